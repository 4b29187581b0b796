//! The panels of a phone. Held sideways it has a column at each side, and upright rows above and below.
//!
//! There is no shop, since a tile's ring offers its towers.

mod buttons;
mod cell;
mod plates;
mod status;
mod unseen;

use buttons::Buttons;
use egui::{Align2, Rect, Vec2, vec2};
use ninefold_ui::Layout;
pub(super) use unseen::paint_unseen;

use super::dock::{CELL, STATUS_HEIGHT};
use super::panels::{GAP, Panels};
use super::view::HudView;
use super::{replay_bar, top_bar, wave_card, wave_panel};
use crate::screens::play::drawer::Drawer;

const STATUS_WIDTH: f32 = 74.0;
const COLUMN_WIDTH: f32 = 56.0;
/// From this short side on, there is room for the button that leads to the editor.
const ROOM_TO_EDIT: f32 = 480.0;

/// Cuts a piece of this size off a rectangle, at one of its edges.
fn cut(from: &mut Rect, edge: Align2, size: f32) -> Rect {
    let is_column = edge.y() == egui::Align::Center;
    let piece = edge
        .align_size_within_rect(if is_column { vec2(size, from.height()) } else { vec2(from.width(), size) }, *from);
    match edge {
        Align2::LEFT_CENTER => from.min.x = piece.right() + GAP,
        Align2::RIGHT_CENTER => from.max.x = piece.left() - GAP,
        Align2::CENTER_TOP => from.min.y = piece.bottom() + GAP,
        _ => from.max.y = piece.top() - GAP,
    }
    piece
}

/// Returns the row that is free for a boss's bar and the prompts, and the drawer as the buttons have left it.
pub(super) fn panels_ui(panels: &mut Panels<'_>, view: HudView<'_>) -> (Rect, Drawer) {
    let mut buttons = Buttons { view, drawer: view.drawer };
    let can_edit = view.can_edit && panels.room.window.size().min_elem() >= ROOM_TO_EDIT;
    if view.layout == Layout::Upright {
        upright_ui(panels, &mut buttons, can_edit);
    } else {
        sideways_ui(panels, &mut buttons, can_edit);
    }
    let row = panels.room.clear.with_max_y(panels.room.clear.top() + CELL);
    let heading = top_bar::extra_bars_ui(panels, row, view);
    panels.room.clear.min.y = heading.top();
    view.game.viewer().into_iter().for_each(|viewer| replay_bar::replay_buttons_ui(panels, viewer, view));
    (heading, buttons.drawer)
}

fn sideways_ui(panels: &mut Panels<'_>, buttons: &mut Buttons<'_>, can_edit: bool) {
    let (view, mut clear) = (buttons.view, panels.room.clear);
    let mut right = cut(&mut clear, Align2::RIGHT_CENTER, COLUMN_WIDTH);
    let mut next = |edge| cut(&mut right, edge, CELL);
    // A card covers all of this column but its first button.
    buttons.pause_ui(panels, next(Align2::CENTER_TOP));
    buttons.speed_ui(panels, next(Align2::CENTER_TOP));
    buttons.menu_ui(panels, next(Align2::CENTER_TOP));
    if can_edit {
        buttons.edit_ui(panels, next(Align2::CENTER_TOP));
    }
    buttons.go_ui(panels, next(Align2::CENTER_BOTTOM));
    buttons.waves_ui(panels, next(Align2::CENTER_BOTTOM));
    buttons.details_ui(panels, next(Align2::CENTER_BOTTOM));

    let mut left = clear;
    status::status_ui(
        panels,
        cut(&mut left, Align2::CENTER_TOP, STATUS_HEIGHT[0]).with_max_x(clear.left() + STATUS_WIDTH),
        view,
    );
    let used = plates::plates_ui(panels, left, view);
    cut(&mut clear, Align2::LEFT_CENTER, used.x.max(STATUS_WIDTH));
    panels.room.clear = clear;

    if view.drawer == Drawer::Waves {
        let mut row = cut(&mut clear, Align2::CENTER_BOTTOM, wave_card::LOWEST);
        panels.overlaid = row.height() + GAP;
        buttons.all_waves_ui(panels, cut(&mut row, Align2::RIGHT_CENTER, COLUMN_WIDTH));
        wave_panel::cards_ui(panels, row, view);
    }
}

fn upright_ui(panels: &mut Panels<'_>, buttons: &mut Buttons<'_>, can_edit: bool) {
    let (view, mut clear) = (buttons.view, panels.room.clear);
    let mut top = cut(&mut clear, Align2::CENTER_TOP, STATUS_HEIGHT[1]);
    let mut next = || cut(&mut top, Align2::RIGHT_CENTER, CELL - 2.0);
    buttons.menu_ui(panels, next());
    buttons.pause_ui(panels, next());
    buttons.speed_ui(panels, next());
    if can_edit {
        buttons.edit_ui(panels, next());
    }
    status::status_ui(panels, top.with_max_x(top.right().min(top.left() + 280.0)), view);

    let mut bottom = cut(&mut clear, Align2::CENTER_BOTTOM, wave_card::LOWEST);
    buttons.go_ui(panels, cut(&mut bottom, Align2::RIGHT_CENTER, wave_card::LOWEST));
    wave_panel::cards_ui(panels, bottom, view);

    let mut row = clear.with_min_y(clear.bottom() - CELL);
    buttons.waves_ui(panels, cut(&mut row, Align2::RIGHT_CENTER, CELL));
    buttons.details_ui(panels, cut(&mut row, Align2::RIGHT_CENTER, CELL));
    let used = plates::plates_ui(panels, clear.with_max_x(row.right()), view);
    cut(&mut clear, Align2::CENTER_BOTTOM, used.max(Vec2::splat(CELL)).y);
    panels.room.clear = clear;
}
