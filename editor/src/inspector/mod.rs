//! The panel at the right, in which what is selected is changed.

mod bulk;
mod completion;
mod group;
mod level;
mod rank;
mod spec;
mod summary;
mod wave;

use egui::{Align, Button, Layout, ScrollArea, Ui};
use ninefold_ui::{Skin, icon, theme};
pub(crate) use spec::paint_tile;

use crate::action::Action;
use crate::form::Form;
use crate::map::MapTool;
use crate::selection::Part;
use crate::workpiece::Workpiece;

pub(crate) fn inspector_ui(
    ui: &mut Ui,
    work: &mut Workpiece,
    map: &mut MapTool,
    skin: Skin<'_>,
    actions: &mut Vec<Action>,
) {
    let (selection, chosen) = (work.selection, work.chosen().len());
    ui.horizontal(|ui| {
        let noun = if selection.part == Part::Wave { "waves" } else { "groups" };
        ui.label(theme::bold(if chosen > 1 { format!("{chosen} {noun}") } else { selection.title() }, 16.0));
        if chosen > 0 {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| item_buttons_ui(ui, work, actions));
        }
    });
    // Each thing has widgets of its own, so that a half-typed value cannot land in the next one selected.
    ui.push_id(selection.pointer(), |ui| {
        ScrollArea::vertical().auto_shrink(false).drag_to_scroll(false).show(ui, |ui| {
            ui.set_width(ui.available_width() - 4.0);
            let mut form = Form::new(work, selection.pointer());
            match selection.part {
                _ if chosen > 1 => bulk::bulk_ui(ui, work, skin),
                Part::Level => level::level_ui(ui, &mut form, skin),
                Part::Map => map.panel_ui(ui, work, skin),
                Part::Wave => wave::wave_ui(ui, &mut form, skin),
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
