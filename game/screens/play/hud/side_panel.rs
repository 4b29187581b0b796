//! The panel at the right: the shop, and under it the card of whatever is in hand or inspected.

use egui::{Key, ScrollArea, Ui, Vec2};
use ninefold_ui::input::{Action, Dialog, Hand, Inspected, Intent, MatchIntent, ScreenIntent};
use ninefold_ui::{Grade, Skin, icon, theme};

use super::enemy_card::enemy_ui;
use super::hero_card::{ability_ui, hero_ui};
use super::item_card::item_ui;
use super::maze::razing_ui;
use super::power_card::power_ui;
use super::shop::shop_ui;
use super::terrain_card::terrain_ui;
use super::tower_card::{offer_ui, structure_ui};
use super::view::HudView;
use crate::gameplay::hero;

pub(super) fn side_panel_ui(ui: &mut Ui, view: HudView<'_>) -> Vec<Intent> {
    let shown = ScrollArea::vertical().auto_shrink(false).drag_to_scroll(false).show(ui, |ui| {
        let pages = ui.input(|it| it.num_presses(Key::PageUp) as f32 - it.num_presses(Key::PageDown) as f32);
        if pages != 0.0 {
            ui.scroll_with_delta(Vec2::Y * pages * ui.clip_rect().height() / 2.0);
        }
        let mut intents = shop_ui(ui, view);
        let in_shop = intents.iter().rev().find_map(|intent| match intent {
            Intent::Match(MatchIntent::Inspect(Inspected::Card(card))) => Some(*card),
            _ => None,
        });
        ui.add_space(2.0);
        intents.extend(theme::card().show(ui, |ui| card_ui(ui, in_shop.unwrap_or(view.game.card()), view)).inner);
        intents
    });
    shown.inner
}

fn card_ui(ui: &mut Ui, card: Hand, view: HudView<'_>) -> Vec<Intent> {
    ui.set_width(ui.available_width());
    match card {
        Hand::Hero(seat) => return hero_ui(ui, seat, view).into_iter().collect(),
        Hand::Structure(at) | Hand::Rallying(at) => return structure_ui(ui, at, view),
        Hand::Aiming(power) => return power_ui(ui, power, view).into_iter().collect(),
        Hand::Holding(holding) => return item_ui(ui, holding, view),
        Hand::Terrain(at) => return terrain_ui(ui, at, view).into_iter().collect(),
        Hand::Razing => razing_ui(ui, view),
        Hand::Placing(tower) => offer_ui(ui, tower, view),
        Hand::Enemy(serial) => enemy_ui(ui, serial, view),
        Hand::Ability => ability_ui(ui, view),
        Hand::Empty => {
            let intents = preparations_ui(ui, view);
            advice_ui(ui, view.skin);
            return intents;
        }
    }
    Vec::new()
}

/// What is best done before anything is built.
fn preparations_ui(ui: &mut Ui, view: HudView<'_>) -> Vec<Intent> {
    let offers = [
        (view.world.is_waiting(), icon::BINOCULARS, "See every wave", Action::Waves, Dialog::Waves),
        (hero::is_open(view.world), icon::SWORD, "Choose your hero", Action::ChooseHero, Dialog::Heroes),
    ];
    let mut intents = Vec::new();
    for (_, icon, words, action, dialog) in offers.into_iter().filter(|&(is_due, ..)| is_due && !view.game.is_replay())
    {
        let button = theme::primary(format!("{icon} {words}  ({})", view.key(action)));
        if ui.add_sized(Vec2::new(ui.available_width(), 28.0), button).clicked() {
            intents.push(ScreenIntent::Show(dialog).into());
        }
    }
    intents
}

/// Fills the card while nothing is selected.
fn advice_ui(ui: &mut Ui, skin: Skin<'_>) {
    ui.label(theme::faint("Pick a tower to build, or click a tower or an enemy on the board."));
    ui.add_space(4.0);
    ui.label(theme::caption("Damage types"));
    ui.spacing_mut().interact_size.y = 18.0;
    egui::Grid::new("types").min_col_width(104.0).show(ui, |ui| {
        for (i, (id, damage_type)) in skin.catalog.damage_types.iter().enumerate() {
            skin.typed_ui(ui, id, &damage_type.name);
            if i % 2 == 1 {
                ui.end_row();
            }
        }
    });
    ui.add_space(4.0);
    let Some(example) = skin.catalog.damage_types.ids().next() else { return };
    for grade in Grade::ALL {
        ui.horizontal(|ui| {
            let (_, room) = ui.allocate_space(Vec2::splat(18.0));
            skin.paint_grade(ui.painter(), room.center(), 13.0, example, grade);
            ui.label(theme::faint(match grade {
                Grade::Immune => "Immune, with a halo: hits MISS",
                Grade::Weak => "Weak: it takes more",
                Grade::Resistant => "Resistant: it takes less",
            }));
        });
    }
}
