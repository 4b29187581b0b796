//! The card of a power, where its type is chosen too.

use std::collections::BTreeMap;

use egui::{RichText, Ui, Vec2, vec2};
use ninefold_content::{Effect, EnemyId, PowerId, Roll};
use ninefold_sim::Command;
use ninefold_ui::input::{Action, Hand, Intent};
use ninefold_ui::{Grade, TARGET, describe, sentence, short, theme};

use super::matchups::{self, matchups_ui, paint_tags};
use super::numbers::row_ui;
use super::view::HudView;
use super::widgets::command_ui;
use crate::gameplay::matchup::Matchup;

/// The kinds of enemy that get a row of their own.
const MOST_KINDS: usize = 6;

pub(super) fn can_attune(power: PowerId, view: HudView<'_>) -> bool {
    let damage_type = view.world.power(power).and_then(|power| power.damage_type);
    damage_type.is_some_and(|damage_type| view.world.check(&Command::Attune { power, damage_type }).is_ok())
}

pub(super) fn power_ui(ui: &mut Ui, id: PowerId, view: HudView<'_>) -> Option<Intent> {
    let (power, state) = (&view.skin.catalog.powers[id], view.world.power(id)?);
    ui.horizontal(|ui| {
        view.skin.picture_ui(ui, view.skin.sprites.power(id), 42.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.label(theme::bold(&power.name, 15.5));
            if let Some(damage_type) = state.damage_type {
                view.skin.typed_ui(ui, damage_type, &view.skin.catalog.damage_types[damage_type].name);
            }
        });
    });
    ui.label(RichText::new(&power.description).size(13.0));
    let intent = matches!(power.effect, Effect::Hurt { chosen: true, .. }).then(|| attunement_ui(ui, id, view));

    ui.spacing_mut().item_spacing.y = 1.0;
    match power.effect {
        Effect::Protect(lasts) => row_ui(ui, "Immune for", &describe::seconds(lasts), None),
        Effect::Hurt { damage, victims, .. } => {
            damage_ui(ui, id, damage, view);
            row_ui(ui, "Hits", &sentence(describe::victims(victims)), None);
        }
    }
    row_ui(ui, "Radius", &describe::tiles(power.radius), None);
    match power.recharge {
        Some(recharge) => row_ui(ui, "Recharges in", &format!("{} of fighting", describe::seconds(recharge)), None),
        None => row_ui(ui, "Charges", &short(state.charges as f64), None),
    }
    ui.add_space(4.0);
    matchups_ui(ui, &Matchup::of_power(id, view.foes, view.world), view.skin);
    ui.label(theme::faint(match view.world.check_power(id) {
        Ok(()) if view.pointer.is_finger() => "Tap the board to aim, and again to use it.".to_owned(),
        Ok(()) if view.game.hand() == Hand::Aiming(id) => "Click the board. Hold Shift to keep it in hand.".to_owned(),
        Ok(()) => "Pick it, then click the board. You can aim while paused.".to_owned(),
        Err(refusal) => describe::refusal(refusal) + ".",
    }));
    intent.flatten()
}

/// What it would deal to each kind of foe, after growth, resistance and armour.
fn damage_ui(ui: &mut Ui, power: PowerId, plain: Roll, view: HudView<'_>) {
    let (catalog, mut kinds) = (view.skin.catalog, BTreeMap::<EnemyId, Vec<Option<Roll>>>::new());
    for (breed, dealt) in view.world.power_damage(power, view.foes) {
        kinds.entry(breed.kind).or_default().push(dealt);
    }
    let against = view.foes.coming_wave.map_or("in this fight".to_owned(), |wave| format!("to wave {wave}"));
    if !kinds.is_empty() {
        ui.label(theme::caption(&format!("Damage {against}")));
    }
    for (&kind, dealt) in kinds.iter().take(MOST_KINDS) {
        row_ui(ui, &catalog.enemies[kind].name, &span(dealt), None);
    }
    let others: Vec<_> = kinds.values().skip(MOST_KINDS).flatten().copied().collect();
    if !others.is_empty() {
        row_ui(ui, "Others", &span(&others), None);
    }
    ui.add_space(4.0);
    row_ui(ui, "Base damage", &describe::roll(plain), None);
    let most = describe::percent(catalog.rules.power_share);
    let growth =
        format!("It grows with a wave's health, up to {most} of an enemy's own. Resistance and armour are counted.");
    ui.label(theme::faint(growth).size(view.layout.text(11.5)));
}

/// "35", "35–94", "MISS", "35 or MISS".
fn span(dealt: &[Option<Roll>]) -> String {
    let widened = |all: Roll, one: Roll| Roll { least: all.least.min(one.least), most: all.most.max(one.most) };
    let hits = dealt.iter().flatten().copied().reduce(widened).map(describe::roll);
    let misses = dealt.iter().any(Option::is_none).then(|| "MISS".to_owned());
    hits.into_iter().chain(misses).collect::<Vec<_>>().join(" or ")
}

fn attunement_ui(ui: &mut Ui, power: PowerId, view: HudView<'_>) -> Option<Intent> {
    let mut intent = None;
    let now = view.world.power(power).and_then(|power| power.damage_type);
    ui.label(theme::caption(&view.with_key("Type", Action::Target)));
    let least = if view.layout.is_compact() { Vec2::splat(TARGET) } else { vec2(41.0, 28.0) };
    ui.add_space(-3.0);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(3.0);
        for (damage_type, it) in view.skin.catalog.damage_types.iter() {
            let command = Command::Attune { power, damage_type };
            let button = theme::switch("", now == Some(damage_type)).min_size(least);
            let (response, clicked) = command_ui(ui, button, command, view);
            intent = clicked.or(intent.take());
            let mut painter = ui.painter().clone();
            painter.set_opacity(if response.enabled() || now == Some(damage_type) { 1.0 } else { 0.35 });
            view.skin.paint_badge(&painter, response.rect.center(), 19.0, damage_type);
            let matchups = Matchup::of_type(damage_type, view.foes);
            if matchups.iter().any(|it| it.grade == Grade::Immune) {
                let slash = vec2(12.0, -10.0);
                let ends = [response.rect.center() - slash, response.rect.center() + slash];
                painter.line_segment(ends, (5.0, theme::BACKDROP));
                painter.line_segment(ends, (2.0, theme::BAD));
            } else {
                paint_tags(&painter, response.rect.translate(vec2(1.0, -2.0)), &matchups, view.skin);
            }
            response.on_hover_text(matchups::note(&matchups, view.skin).map_or(it.name.clone(), |(words, _)| words));
        }
    });
    intent
}
