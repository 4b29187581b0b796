//! Rows that are chosen by clicking, moved by dragging, and have a menu.

use egui::{Button, CursorIcon, Rect, Response, Stroke, Ui, vec2};
use ninefold_ui::theme;

use crate::action::Action;
use crate::level::OpenLevel;
use crate::level::selection::Selection;
use crate::touch::{self, Fit};

pub(crate) const ROW_ACTIONS: [Action; 5] =
    [Action::Cut, Action::Copy, Action::Paste, Action::Duplicate, Action::Delete];

/// Gives a row its clicks, its menu and, if its list is shown whole and rows are `pitch` apart, its dragging.
pub(crate) fn interact_ui(
    ui: &Ui,
    row: &Response,
    item: Selection,
    pitch: Option<f32>,
    open_level: &mut OpenLevel,
    actions: &mut Vec<Action>,
) {
    let gripped = pitch.map(|_| touch::with_grip(ui, row, || format!("Grip of {}", item.title())));
    let row = gripped.as_ref().unwrap_or(row);
    if row.clicked() {
        open_level.pick(item, ui.input(|input| input.modifiers));
    } else if (row.secondary_clicked() || row.drag_started()) && !open_level.is_chosen(item) {
        open_level.choose(item, None);
    }
    row.context_menu(|ui| menu_ui(ui, ROW_ACTIONS, actions));

    let (Some(pitch), Some(pointer)) = (pitch, row.interact_pointer_pos()) else { return };
    let offset = ((pointer.y - row.rect.center().y) / pitch).round();
    // A drag also stops when the list takes it over.
    if row.drag_stopped() && ui.input(|input| input.pointer.any_released()) {
        open_level.shift(offset as isize);
    } else if row.dragged() {
        ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        if offset != 0.0 {
            let y = row.rect.center().y + (offset + offset.signum() / 2.0) * pitch;
            let painter = ui.painter().clone().with_layer_id(egui::LayerId::new(egui::Order::Foreground, row.id));
            painter.hline(ui.max_rect().x_range(), y, Stroke::new(2.0_f32, theme::ACCENT));
        }
    }
}

/// A row for each action, with its keys unless a finger has opened the menu.
pub(crate) fn menu_ui(ui: &mut Ui, rows: impl IntoIterator<Item = Action>, actions: &mut Vec<Action>) {
    ui.set_min_width(ui.either(0.0, 160.0));
    for action in rows {
        let keys = if ui.is_finger() { String::new() } else { action.keys(ui.ctx()) };
        if ui.add(Button::new(action.words()).shortcut_text(theme::faint(keys))).clicked() {
            actions.push(action);
            ui.close_menu();
        }
    }
}

/// Scrolls a list to its selected row whenever that changes. The row may be far outside those that are laid out.
pub(crate) fn scroll_to_selected(ui: &mut Ui, selected: Option<usize>, shown: &std::ops::Range<usize>, height: f32) {
    let id = ui.id().with("followed");
    let before = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, None), selected));
    if let Some(row) = selected.filter(|_| before != selected) {
        let below = (row as f32 - shown.start as f32) * (height + ui.spacing().item_spacing.y);
        ui.scroll_to_rect(Rect::from_min_size(ui.cursor().min + vec2(0.0, below), vec2(1.0, height)), None);
    }
}
