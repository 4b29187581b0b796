//! The panels that stand on the board's edges, and what floats over it. Each is a function that reads a [`HudView`] and returns intents.

mod aftermath;
mod banners;
mod boons;
mod boss_bar;
mod cards;
mod coach;
mod compact;
mod cursor_note;
mod dial;
mod dialog_buttons;
mod dialogs;
mod dock;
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
mod next_step;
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
use dock::Dock;
use egui::{Context, LayerId, Rect};
use ninefold_render::{centre, paint_gate_signs};
use ninefold_ui::Room;
use ninefold_ui::input::Intent;
use panels::Panels;
pub(super) use view::HudView;

use super::drawer::Drawer;
use super::ring::{Offer, Ring};

/// What a frame of the HUD has come to.
pub(super) struct Shown {
    pub(super) room: Room,
    /// The panels and the ring's buttons, which take the pointer from the board.
    pub(super) covered: Vec<Rect>,
    pub(super) intents: Vec<Intent>,
    /// What was clicked in the ring.
    pub(super) chosen: Option<Offer>,
    pub(super) drawer: Drawer,
}

pub(super) fn ui(ctx: &Context, view: HudView<'_>, modal: Option<Modal<'_>>) -> Shown {
    // On a desk the gates' signs go under the panels. A phone's panels would hide them, so there they keep between those.
    let (map, painter) = (&view.world.level().map, ctx.layer_painter(LayerId::background()));
    if !view.layout.is_compact() {
        paint_gate_signs(&painter, view.game.viewport().view(map), view.world, false);
    }

    let mut panels = Panels::new(ctx);
    let (heading, drawer) = if view.layout.is_compact() {
        compact::panels_ui(&mut panels, view)
    } else {
        (desk_ui(&mut panels, view), Drawer::Closed)
    };

    let Panels { room, mut covered, mut intents, plates, overlaid, .. } = panels;
    let board = view.game.viewport().view_in(room, map);
    let tile = Ring::tile(view.game).filter(|_| view.layout.is_compact()).map(|at| board.to_screen(centre(at)));
    let beside_dock = tile.map(|at| Dock::away_from(at, room.window, room.clear, view.layout).rest);
    let ring = ring::lay_out(board, beside_dock.unwrap_or(room.clear), view);
    let free = room.clear.with_max_y(room.clear.bottom() - overlaid);
    let free = banners::banners_ui(ctx, board, banners::Places { heading, clear: free }, ring.is_some(), view);
    if view.layout.is_compact() {
        paint_gate_signs(&painter.with_clip_rect(free), board, view.world, false);
        compact::paint_unseen(ctx, board, room.clear, free, view);
    }
    let answer = ring.as_ref().map(|ring| ring.ui(ctx, view)).unwrap_or_default();
    covered.extend(ring.iter().flat_map(ring::Placed::buttons));
    intents.extend(answer.preview(view).map(Intent::from));
    let places = cards::Places { board, clear: room.clear, plates: &plates, ring: ring.map(|ring| ring.bounds()) };
    match modal {
        Some(modal) => intents.extend(dialogs::modal_ui(ctx, &modal, view)),
        None if view.layout.is_compact() => intents.extend(cards::docked_ui(ctx, &places, answer.pointed, view)),
        None => intents.extend(cards::card_ui(ctx, &places, answer.pointed, view)),
    }
    Shown { room, covered, intents, chosen: answer.chosen, drawer }
}

/// Returns the free part of the top row.
fn desk_ui(panels: &mut Panels<'_>, view: HudView<'_>) -> Rect {
    let heading = top_bar::top_bar_ui(panels, view);
    wave_panel::waves_ui(panels, view);
    match view.game.viewer() {
        Some(viewer) => replay_bar::replay_buttons_ui(panels, viewer, view),
        None => shop::shop_ui(panels, view),
    }
    inventory::inventory_ui(panels, view);
    heading
}
