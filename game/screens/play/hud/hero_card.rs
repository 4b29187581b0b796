//! The cards of a hero and of its ability.

use egui::{RichText, Ui};
use ninefold_content::Strike;
use ninefold_sim::{Career, FighterView, Seat};
use ninefold_ui::input::{Action, Hand};
use ninefold_ui::{describe, short, theme};

use super::hero_plates::progress;
use super::matchups::matchups_ui;
use super::numbers::{numbers_ui, row_ui};
use super::view::HudView;
use super::widgets::meter_ui;

use crate::gameplay::matchup::Matchup;

pub(super) fn hero_ui(ui: &mut Ui, seat: Seat, view: HudView<'_>) {
    let (Some((fighter, career)), catalog) = (view.world.hero(seat), view.skin.catalog) else { return };
    let (hero, level, is_own) = (&catalog.heroes[career.hero], career.level(catalog), seat == view.world.seat());
    ui.horizontal(|ui| {
        view.skin.hero_ui(ui, career.hero, 42.0);
        title_ui(ui, &describe::hero_title(hero, level), &hero.strike, view);
    });
    meters_ui(ui, fighter, career, view);
    if !is_own {
        ui.label(theme::bold(format!("Led by {}", view.player_name(seat)), 13.0).color(theme::SEATS[seat.index()]));
    } else if view.key(Action::Hero).is_empty() {
        let words = (!view.game.is_replay()).then(|| view.pointer.reword("Pick it, then click where it is to stand."));
        words.into_iter().for_each(|words| _ = ui.label(theme::faint(words)));
    } else if !view.game.is_replay() {
        let [pick, send] = [Action::Hero, Action::SendHero].map(|action| view.key(action));
        let first = if view.game.hand() == Hand::Hero(seat) {
            "Click".to_owned()
        } else {
            format!("Pick it ({pick}), then click")
        };
        let words = format!(
            "{first} where it is to stand. At any time, a right click or {send} sends it, and Shift with an arrow dodges."
        );
        ui.label(theme::faint(words).size(12.0));
    }

    ui.spacing_mut().item_spacing.y = 1.0;
    if fighter.statuses().next().is_some() {
        ui.horizontal_wrapped(|ui| {
            for status in fighter.statuses().map(|status| &catalog.statuses[status]) {
                view.skin.typed_ui(ui, status.damage_type, &status.name);
            }
        });
    }
    matchups_ui(ui, &Matchup::of_type(hero.strike.attack.damage_type, view.foes), view.skin);
    numbers_ui(ui, &describe::hero_attack_numbers(hero, level, catalog), None);
    numbers_ui(ui, &describe::hero_numbers(hero, level, catalog), None);
    row_ui(ui, "Dealt", &short(career.dealt.to_f64()), None);
    row_ui(ui, "Kills", &short(career.kills as f64), None);
    let about = [Some(hero.description.clone()), describe::hero_growth(hero)];
    ui.add_space(4.0);
    ui.label(theme::faint(about.into_iter().flatten().collect::<Vec<_>>().join(" ")).size(view.layout.text(11.5)));
}

fn meters_ui(ui: &mut Ui, fighter: FighterView<'_>, career: Career, view: HudView<'_>) {
    let label = match (fighter.returns_in(), fighter.holds().count()) {
        (Some(left), _) => format!("Fallen, back in {} s", short(left.seconds().ceil())),
        _ if fighter.is_immune() => "Immune".to_owned(),
        _ if fighter.is_marching() => "On the way".to_owned(),
        (None, 0) => "Health".to_owned(),
        (None, held) => format!("Holds {}", describe::counted(held, "walker")),
    };
    let [left, full] = [fighter.health(), fighter.profile.body.health].map(|it| short(it.to_f64().ceil()));
    meter_ui(ui, &label, &format!("{left} / {full}"), fighter.health_share().to_f64(), theme::GOOD);
    if describe::hero_growth(&view.skin.catalog.heroes[career.hero]).is_none() {
        return;
    }
    let (value, share) = progress(career, view.skin.catalog).map_or(("Highest".to_owned(), 1.0), |(needed, share)| {
        (format!("{} / {}", short(career.experience.to_f64().floor()), short(needed.to_f64())), share)
    });
    ui.add_space(-3.0);
    meter_ui(ui, "Experience", &value, share, theme::ACCENT);
}

pub(super) fn ability_ui(ui: &mut Ui, view: HudView<'_>) {
    let Some((_, career)) = view.world.hero(view.world.seat()) else { return };
    let (catalog, hero) = (view.skin.catalog, &view.skin.catalog.heroes[career.hero]);
    let (ability, level) = (&hero.ability, career.level(catalog));
    ui.horizontal(|ui| {
        view.skin.ability_ui(ui, career.hero, 42.0);
        title_ui(ui, &ability.name, &ability.strike, view);
    });
    ui.label(RichText::new(&ability.description).size(13.0));
    ui.spacing_mut().item_spacing.y = 1.0;
    numbers_ui(ui, &describe::ability_numbers(hero, level, catalog), None);
    ui.add_space(4.0);
    matchups_ui(ui, &Matchup::of_type(ability.strike.attack.damage_type, view.foes), view.skin);
    ui.label(theme::faint(match view.world.check_ability(career.seat) {
        Ok(()) if !ability.is_aimed() => "It strikes at once, around the hero.".to_owned(),
        Ok(()) if view.pointer.is_finger() => "Tap the board to aim, and again to strike.".to_owned(),
        Ok(()) if view.game.hand() == Hand::Ability => "Click the board. It goes as far as it reaches.".to_owned(),
        Ok(()) => "Pick it, then click the board. You can aim while paused.".to_owned(),
        Err(refusal) => describe::refusal(refusal) + ".",
    }));
    ui.add_space(4.0);
    ui.label(theme::faint(describe::ability(hero, level, catalog)).size(view.layout.text(11.5)));
}

/// A name, over the type of its strike.
pub(super) fn title_ui(ui: &mut Ui, title: &str, strike: &Strike, view: HudView<'_>) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.label(theme::bold(title, 15.5));
        let (damage_type, reach) = (strike.attack.damage_type, if strike.attack.air { "" } else { ", ground only" });
        view.skin.typed_ui(ui, damage_type, &format!("{}{reach}", view.skin.catalog.damage_types[damage_type].name));
    });
}
