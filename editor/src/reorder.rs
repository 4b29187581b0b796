//! Rows that are chosen by clicking, moved by dragging, and have a menu.

use egui::{Button, CursorIcon, Response, Stroke, Ui};
use ninefold_ui::theme;

use crate::action::Action;
use crate::selection::Selection;
use crate::workpiece::Workpiece;

/// Gives a row its clicks, its menu and, if its list is shown whole and rows are `pitch` apart, its dragging.
pub(crate) fn handle_ui(
    ui: &Ui,
    row: &Response,
    item: Selection,
    pitch: Option<f32>,
    work: &mut Workpiece,
    actions: &mut Vec<Action>,
) {
    if row.clicked() {
        work.pick(item, ui.input(|input| input.modifiers));
    } else if (row.secondary_clicked() || row.drag_started()) && !work.is_chosen(item) {
        work.choose(item, None);
    }
    row.context_menu(|ui| menu_ui(ui, actions));

    let (Some(pitch), Some(pointer)) = (pitch, row.interact_pointer_pos()) else { return };
    let offset = ((pointer.y - row.rect.center().y) / pitch).round();
    if row.drag_stopped() {
        work.shift(offset as isize);
    } else if row.dragged() {
        ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        if offset != 0.0 {
            let y = row.rect.center().y + (offset + offset.signum() / 2.0) * pitch;
            let painter = ui.painter().clone().with_layer_id(egui::LayerId::new(egui::Order::Foreground, row.id));
            painter.hline(ui.max_rect().x_range(), y, Stroke::new(2.0_f32, theme::ACCENT));
        }
    }
}

fn menu_ui(ui: &mut Ui, actions: &mut Vec<Action>) {
    for action in [Action::Cut, Action::Copy, Action::Paste, Action::Duplicate, Action::Delete] {
        if ui.add(Button::new(action.words()).shortcut_text(theme::faint(action.keys(ui.ctx())))).clicked() {
            actions.push(action);
            ui.close_menu();
        }
    }
}
