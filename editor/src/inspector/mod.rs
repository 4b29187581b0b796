//! The panel at the right, in which the selected level, wave or group is changed.

mod form;
mod group;
mod level;
mod number;
mod spec;

use egui::{Align, Button, Layout, ScrollArea, Ui};
use form::Form;
use number::Number;

use crate::action::Action;
use crate::selection::Part;
use crate::skin::{Skin, icon, theme};
use crate::workpiece::Workpiece;

pub(crate) fn inspector_ui(ui: &mut Ui, work: &mut Workpiece, skin: Skin<'_>, actions: &mut Vec<Action>) {
    let selection = work.selection;
    ui.horizontal(|ui| {
        ui.label(theme::bold(selection.title(), 16.0));
        if selection.part != Part::Level {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| item_buttons_ui(ui, work, actions));
        }
    });
    // Each thing has widgets of its own, so that a half-typed value cannot land in the next one selected.
    ui.push_id(selection.pointer(), |ui| {
        ScrollArea::vertical().auto_shrink(false).drag_to_scroll(false).show(ui, |ui| {
            ui.set_width(ui.available_width() - 4.0);
            let mut form = Form { work, object: selection.pointer() };
            match selection.part {
                Part::Level => level::level_ui(ui, &mut form, skin),
                Part::Wave => wave_ui(ui, &mut form),
                Part::Group(_) => group::group_ui(ui, &mut form, skin, false),
                Part::Recurring(_) => group::group_ui(ui, &mut form, skin, true),
            }
        });
    });
}

fn item_buttons_ui(ui: &mut Ui, work: &Workpiece, actions: &mut Vec<Action>) {
    ui.spacing_mut().item_spacing.x = 3.0;
    ui.spacing_mut().button_padding.x = 6.0;
    for (action, icon, tip, unless) in [
        (Action::Delete, icon::TRASH, "Delete", None),
        (Action::Duplicate, icon::COPY, "Duplicate", None),
        (Action::MoveDown, icon::ARROW_FAT_DOWN, "Move later", work.neighbour(1).is_none().then_some("It is the last")),
        (Action::MoveUp, icon::ARROW_FAT_UP, "Move earlier", work.neighbour(-1).is_none().then_some("It is the first")),
    ] {
        action.button_ui(ui, Button::new(icon), tip, unless, actions);
    }
}

fn wave_ui(ui: &mut Ui, form: &mut Form<'_>) {
    form.text_ui(ui, "name", "Name", "Shown in the preview of waves");
    form.text_ui(ui, "hint", "Hint", "Warn of a new immunity here");
    form.numbers_ui(
        ui,
        &[
            Number::points("bonus", "Bonus", 0.0, "Gold for clearing the wave"),
            Number::seconds("rest", "Rest", 10.0, "The pause before the wave"),
        ],
    );
    form.flag_ui(ui, "recurring", "Recurring groups join this wave", true);
    form.text_ui(ui, "note", "Note", "For you; the game ignores it");
    ui.add_space(8.0);
    ui.label(theme::faint("Click a group on the timeline to change who comes. Drag its bar to change when."));
}
