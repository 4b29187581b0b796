//! The panels that stand on the board's edges, and what floats over it. Each is a function that reads a [`HudView`] and returns intents.

mod aftermath;
mod banners;
mod boons;
mod boss_bar;
mod cards;
mod coach;
mod cursor_note;
mod dial;
mod dialog_buttons;
mod dialogs;
mod enemy_card;
mod group_tip;
mod hero_card;
mod hero_choice;
mod hero_plates;
mod inventory;
mod item_card;
mod legend;
mod matchups;
mod maze;
mod numbers;
mod outlook;
mod panels;
mod power_card;
mod replay_bar;
mod result;
mod rewind;
mod ring;
mod ring_card;
mod ring_places;
mod score;
mod shop;

mod team_bar;
mod terrain_card;
#[cfg(test)]
mod tests;
mod threat;
mod top_bar;
mod tower_card;
mod tower_roles;
mod tower_state;
mod view;
mod wave_card;
mod wave_card_places;
mod wave_list;
mod wave_panel;
mod widgets;

pub(super) use dialogs::Modal;
use egui::{Context, LayerId, Rect};
use ninefold_render::paint_gate_signs;
use ninefold_ui::Room;
use ninefold_ui::input::Intent;
use panels::Panels;
pub(super) use view::HudView;

use super::ring::Offer;

/// What a frame of the HUD has come to.
pub(super) struct Shown {
    pub(super) room: Room,
    /// The panels and the ring's buttons, which take the pointer from the board.
    pub(super) covered: Vec<Rect>,
    pub(super) intents: Vec<Intent>,
    /// What was clicked in the ring.
    pub(super) chosen: Option<Offer>,
}

pub(super) fn ui(ctx: &Context, view: HudView<'_>, modal: Option<Modal<'_>>) -> Shown {
    // These belong to the board, and so go under the panels.
    let map = &view.world.level().map;
    paint_gate_signs(&ctx.layer_painter(LayerId::background()), view.game.viewport().view(map), map, false);

    let mut panels = Panels::new(ctx);
    let heading = top_bar::top_bar_ui(&mut panels, view);
    wave_panel::waves_ui(&mut panels, view);
    match view.game.viewer() {
        Some(viewer) => replay_bar::replay_buttons_ui(&mut panels, viewer, view),
        None => shop::shop_ui(&mut panels, view),
    }
    inventory::inventory_ui(&mut panels, view);

    let Panels { room, mut covered, mut intents, plates, .. } = panels;
    let board = view.game.viewport().view_in(room, map);
    let ring = ring::lay_out(board, room.clear, view);
    banners::banners_ui(ctx, board, banners::Places { heading, clear: room.clear }, ring.is_some(), view);
    let answer = ring.as_ref().map(|ring| ring.ui(ctx, view)).unwrap_or_default();
    covered.extend(ring.iter().flat_map(ring::Placed::buttons));
    intents.extend(answer.preview(view).map(Intent::from));
    let places = cards::Places { board, clear: room.clear, plates: &plates, ring: ring.map(|ring| ring.bounds()) };
    match modal {
        Some(modal) => intents.extend(dialogs::modal_ui(ctx, &modal, view)),
        None => intents.extend(cards::card_ui(ctx, &places, answer.pointed, view)),
    }
    Shown { room, covered, intents, chosen: answer.chosen }
}
