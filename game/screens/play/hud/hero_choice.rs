//! The heroes side by side, to choose one.

use egui::{Align, Button, Key, Layout, Rect, RichText, ScrollArea, Sense, StrokeKind, Ui, UiBuilder, vec2};
use ninefold_content::HeroId;
use ninefold_sim::Command;
use ninefold_ui::input::{Intent, ScreenIntent};
use ninefold_ui::{TARGET, describe, icon, theme};

use super::dialog_buttons::{about_keys, heading_ui};
use super::hero_card::title_ui;
use super::numbers::row_ui;
use super::outlook::{scope, shares_ui};
use super::view::HudView;
use super::widgets::command_ui;
use crate::gameplay::outlook::Outlook;
use crate::gameplay::{ONLY_WATCHING, hero};

const COLUMN: f32 = 272.0;
/// Any more scroll.
const MOST_COLUMNS: usize = 3;

pub(super) fn heroes_ui(ui: &mut Ui, outlook: &Outlook, view: HudView<'_>) -> Option<Intent> {
    let (heroes, chosen) = (&view.skin.catalog.heroes, hero::id(view.world)?);
    let pitch = COLUMN + theme::card().inner_margin.sum().x + ui.spacing().item_spacing.x;
    ui.set_width(pitch * heroes.len().clamp(2, MOST_COLUMNS) as f32);
    let hint = hint(chosen, about_keys(ui, "Left and Right choose. "), view);
    let mut intent = heading_ui(ui, "Choose your hero", &hint);
    let step = ui.input(|it| it.num_presses(Key::ArrowRight) as isize - it.num_presses(Key::ArrowLeft) as isize);
    let open: Vec<_> = heroes.ids().filter(|&id| lock(id, view).is_none()).collect();
    let place = open.iter().position(|&id| id == chosen).filter(|_| step != 0 && !ui.ctx().wants_keyboard_input());
    let stepped = place.map(|place| open[(place as isize + step).rem_euclid(open.len() as isize) as usize]);
    let height = ui.ctx().screen_rect().height() - 150.0;
    ScrollArea::both().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        ui.horizontal_top(|ui| {
            for id in heroes.ids() {
                let edge = if id == chosen { theme::ACCENT } else { theme::LINE };
                let card = theme::card().stroke((1.0, edge)).show(ui, |ui| {
                    ui.with_layout(Layout::top_down(Align::Min), |ui| column_ui(ui, id, id == chosen, outlook, view))
                        .inner
                });
                intent = card.inner.or(intent.take());
                if stepped == Some(id) {
                    card.response.scroll_to_me(None);
                }
            }
        });
    });
    stepped.map(|id| Command::ChooseHero(id).into()).or(intent)
}

fn hint(chosen: HeroId, keys: &str, view: HudView<'_>) -> String {
    match view.world.check(&Command::ChooseHero(chosen)) {
        _ if view.game.is_replay() => ONLY_WATCHING.to_owned(),
        Ok(_) => format!("{keys}You can change your mind until your hero has had a part in a fight."),
        Err(refusal) => describe::refusal(refusal) + ".",
    }
}

/// A tap on a portrait shows its hero, and the button takes that one.
pub(super) fn compact_heroes_ui(ui: &mut Ui, outlook: &Outlook, view: HudView<'_>) -> Option<Intent> {
    let (heroes, chosen, memory) = (&view.skin.catalog.heroes, hero::id(view.world)?, ui.id().with("shown hero"));
    let was_open = ui.memory(|memory| memory.areas().visible_last_frame(&ui.layer_id()));
    let earlier = ui.data(|data| data.get_temp(memory)).filter(|&id| was_open && heroes.get(id).is_some());
    let mut shown = earlier.unwrap_or(chosen);
    let (_, all) = ui.allocate_space(vec2(ui.available_width(), ui.available_height().min(540.0)));
    let is_upright = all.width() < all.height();
    let (side, rest) = if is_upright {
        all.split_top_bottom_at_y(all.top() + 92.0)
    } else {
        all.split_left_right_at_x(all.left() + 236.0)
    };
    let portraits = &mut ui.new_child(UiBuilder::new().max_rect(if is_upright {
        side
    } else {
        side.with_max_x(side.right() - 12.0)
    }));
    theme::list_ui(portraits, "portraits", 5.0, |ui| {
        let across = if is_upright { 3 } else { 1 };
        let places =
            theme::cards_ui(ui, across, heroes.ids(), |ui, id| face_ui(ui, id, id == chosen, is_upright, view));
        for (id, place) in heroes.ids().zip(places) {
            let response = ui.interact(place, memory.with(&heroes[id].name), Sense::click());
            shown = if response.clicked() { id } else { shown };
            if id == shown {
                ui.painter().rect_stroke(place, theme::ROUNDING, (2.0, theme::ACCENT), StrokeKind::Inside);
            }
        }
    });
    ui.data_mut(|data| data.insert_temp(memory, shown));

    let (words, foot) = rest.split_top_bottom_at_y(rest.bottom() - TARGET);
    theme::list_ui(&mut ui.new_child(UiBuilder::new().max_rect(words)), &heroes[shown].name, 5.0, |ui| {
        ui.spacing_mut().interact_size.y = 18.0;
        title_ui(ui, &heroes[shown].name, &heroes[shown].strike, view);
        facts_ui(ui, shown, [0.0; 3], outlook, view);
        ui.label(theme::faint(hint(chosen, "", view)));
    });
    let foot = &mut ui.new_child(UiBuilder::new().max_rect(foot).layout(Layout::top_down_justified(Align::Center)));
    if shown == chosen {
        let is_done = foot.add(theme::primary("Done")).clicked() || theme::is_entered(foot);
        return is_done.then(|| ScreenIntent::CloseDialog.into());
    }
    match lock(shown, view) {
        Some(_) => take_ui(foot, shown, false, view),
        None => {
            command_ui(foot, theme::primary(format!("Take {}", heroes[shown].name)), Command::ChooseHero(shown), view).1
        }
    }
}

/// A portrait with its name beneath it or beside it, marked if it is the player's or locked.
fn face_ui(ui: &mut Ui, id: HeroId, is_chosen: bool, is_stacked: bool, view: HudView<'_>) {
    let mark = match lock(id, view) {
        Some(_) => icon::LOCK,
        None if is_chosen => icon::CHECK_FAT,
        None => "",
    };
    let contents = |ui: &mut Ui| {
        let niche = niche_ui(ui, id, 52.0, is_chosen, view);
        theme::paint_lettering(
            ui.painter(),
            niche.right_bottom(),
            egui::Align2::RIGHT_BOTTOM,
            mark,
            16.0,
            theme::ACCENT,
        );
        ui.add(
            egui::Label::new(theme::bold(&view.skin.catalog.heroes[id].name, if is_stacked { 13.0 } else { 16.0 }))
                .truncate(),
        );
    };
    ui.spacing_mut().interact_size.y = 52.0;
    if is_stacked {
        ui.vertical_centered(contents)
    } else {
        ui.horizontal(contents)
    };
}

/// Returns where it is.
fn niche_ui(ui: &mut Ui, id: HeroId, side: f32, is_chosen: bool, view: HudView<'_>) -> Rect {
    let (niche, radius) = (ui.allocate_exact_size(vec2(side, side), Sense::hover()).0, side / 2.0 - 2.0);
    ui.painter().circle(
        niche.center(),
        radius,
        if is_chosen { theme::CLOTH } else { theme::CHOSEN },
        (2.0, theme::TRIM),
    );
    ui.painter().add(theme::glow(niche.center(), vec2(radius, radius), theme::ACCENT.gamma_multiply(0.6)));
    view.skin.paint_hero(ui.painter(), niche.shrink(3.0), id, egui::Color32::WHITE);
    niche
}

/// The total of stars that would open a hero. One that the player has already is never locked.
fn lock(id: HeroId, view: HudView<'_>) -> Option<u32> {
    view.standing.lock(id, view.skin.catalog).filter(|_| hero::id(view.world) != Some(id))
}

fn take_ui(ui: &mut Ui, id: HeroId, is_chosen: bool, view: HudView<'_>) -> Option<Intent> {
    let (name, size) = (&view.skin.catalog.heroes[id].name, vec2(ui.available_width(), 28.0));
    if let Some(stars) = lock(id, view) {
        let words = format!("{} Opens at {stars} stars. You have {}.", icon::LOCK, view.standing.stars);
        ui.add(
            Button::new(RichText::new(words).color(theme::ACCENT))
                .fill(theme::PANEL)
                .sense(Sense::hover())
                .min_size(size),
        )
        .on_hover_text("Each level of the campaign counts with its best stars, on any difficulty");
        return None;
    }
    let words = if is_chosen { format!("{} Your hero", icon::CHECK_FAT) } else { format!("Take {name}") };
    command_ui(ui, theme::switch(words, is_chosen).min_size(size), Command::ChooseHero(id), view).1
}

fn column_ui(ui: &mut Ui, id: HeroId, is_chosen: bool, outlook: &Outlook, view: HudView<'_>) -> Option<Intent> {
    let hero = &view.skin.catalog.heroes[id];
    ui.set_width(COLUMN - 2.0);
    ui.horizontal(|ui| {
        niche_ui(ui, id, 72.0, is_chosen, view);
        title_ui(ui, &hero.name, &hero.strike, view);
    });
    let intent = take_ui(ui, id, is_chosen, view);
    if lock(id, view).is_some() {
        ui.multiply_opacity(0.55);
    }

    facts_ui(ui, id, [56.0, 56.0, 96.0], outlook, view);
    intent
}

/// Its description, its attack and its ability each have a least height, so that like can stand beside like.
fn facts_ui(ui: &mut Ui, id: HeroId, heights: [f32; 3], outlook: &Outlook, view: HudView<'_>) {
    let (catalog, hero) = (view.skin.catalog, &view.skin.catalog.heroes[id]);
    ui.spacing_mut().item_spacing.y = 1.0;
    let part_ui = |ui: &mut Ui, height, words: RichText| {
        ui.scope(|ui| {
            ui.set_min_height(height);
            ui.label(words);
        });
    };
    part_ui(ui, heights[0], RichText::new(&hero.description).size(13.0));
    ui.label(theme::caption(&scope(outlook)));
    shares_ui(ui, hero.strike.attack.damage_type, outlook, view);
    ui.add_space(6.0);
    ui.label(theme::caption("Attack"));
    part_ui(ui, heights[1], theme::faint(describe::hero_attack(hero, 0, catalog)).color(theme::TEXT));
    ui.horizontal(|ui| {
        view.skin.ability_ui(ui, id, 24.0);
        ui.label(theme::caption(&hero.ability.name));
    });
    part_ui(ui, heights[2], theme::faint(describe::ability(hero, 0, catalog)).color(theme::TEXT));
    for row in describe::hero_numbers(hero, 0, catalog) {
        row_ui(ui, &row.label, &row.value, None);
    }
}
