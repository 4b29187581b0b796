//! The heroes side by side, to choose one.

use egui::{Align, Button, Key, Layout, RichText, ScrollArea, Sense, Ui, vec2};
use ninefold_content::HeroId;
use ninefold_sim::Command;
use ninefold_ui::input::Intent;
use ninefold_ui::{describe, icon, theme};

use super::dialog_buttons::heading_ui;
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
    let hint = match view.world.check(&Command::ChooseHero(chosen)) {
        _ if view.game.is_replay() => ONLY_WATCHING.to_owned(),
        Ok(_) => {
            "Left and Right choose. You can change your mind until your hero has had a part in a fight.".to_owned()
        }
        Err(refusal) => describe::refusal(refusal) + ".",
    };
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
    let (catalog, hero) = (view.skin.catalog, &view.skin.catalog.heroes[id]);
    ui.set_width(COLUMN - 2.0);
    ui.horizontal(|ui| {
        let (niche, _) = ui.allocate_exact_size(vec2(72.0, 72.0), Sense::hover());
        ui.painter().circle(
            niche.center(),
            34.0,
            if is_chosen { theme::CLOTH } else { theme::CHOSEN },
            (2.0, theme::TRIM),
        );
        ui.painter().add(theme::glow(niche.center(), vec2(34.0, 34.0), theme::ACCENT.gamma_multiply(0.6)));
        view.skin.paint_hero(ui.painter(), niche.shrink(3.0), id, egui::Color32::WHITE);
        title_ui(ui, &hero.name, &hero.strike, view);
    });
    let intent = take_ui(ui, id, is_chosen, view);
    if lock(id, view).is_some() {
        ui.multiply_opacity(0.55);
    }

    ui.spacing_mut().item_spacing.y = 1.0;
    // Each part has its own least height, so that like stands beside like.
    let part_ui = |ui: &mut Ui, height, words: RichText| {
        ui.scope(|ui| {
            ui.set_min_height(height);
            ui.label(words);
        });
    };
    part_ui(ui, 56.0, RichText::new(&hero.description).size(13.0));
    ui.label(theme::caption(&scope(outlook)));
    shares_ui(ui, hero.strike.attack.damage_type, outlook, view);
    ui.add_space(6.0);
    ui.label(theme::caption("Attack"));
    part_ui(ui, 56.0, theme::faint(describe::hero_attack(hero, 0, catalog)).color(theme::TEXT));
    ui.horizontal(|ui| {
        view.skin.ability_ui(ui, id, 24.0);
        ui.label(theme::caption(&hero.ability.name));
    });
    part_ui(ui, 96.0, theme::faint(describe::ability(hero, 0, catalog)).color(theme::TEXT));
    for row in describe::hero_numbers(hero, 0, catalog) {
        row_ui(ui, &row.label, &row.value, None);
    }
    intent
}
