//! The panel at the right, in which what is selected is changed.

mod bulk;
mod completion;
mod grades;
mod group;
mod level;
mod mending;
mod player;
mod rank;
mod spec;
mod summary;
mod variants;
mod wave;

use egui::{Align, Button, Frame, Layout, TopBottomPanel, Ui};
use ninefold_ui::{Skin, icon, theme};

use crate::action::Action;
use crate::level::OpenLevel;
use crate::level::selection::Part;
use crate::panels::map::MapTool;
use crate::panels::problems;
use crate::touch::{self, Fit};
use crate::widgets::form::Form;

pub(crate) fn inspector_ui(
    ui: &mut Ui,
    open_level: &mut OpenLevel,
    map: &mut MapTool,
    skin: Skin<'_>,
    actions: &mut Vec<Action>,
) {
    let (selection, chosen) = (open_level.selection, open_level.chosen().len());
    ui.horizontal(|ui| {
        let noun = if selection.part == Part::Wave { "waves" } else { "groups" };
        let title = if chosen > 1 { format!("{chosen} {noun}") } else { selection.title() };
        // Four buttons for a finger leave little room.
        ui.label(theme::bold(title, if chosen > 0 && ui.is_tablet() && !ui.is_upright() { 12.0 } else { 16.0 }));
        if chosen > 0 {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| item_buttons_ui(ui, open_level, actions));
        }
    });
    let has_grown = errors_ui(ui, open_level);
    // Each thing has widgets of its own, so that a half-typed value cannot land in the next one selected.
    ui.push_id(selection.pointer(), |ui| {
        touch::list(ui, "fields").auto_shrink(false).show(ui, |ui| {
            ui.set_width(ui.available_width() - 4.0);
            let mut form = Form::new(open_level, selection.pointer());
            match selection.part {
                _ if chosen > 1 => bulk::bulk_ui(ui, open_level, skin),
                Part::Level => level::level_ui(ui, &mut form, map, skin),
                Part::Map => map.panel_ui(ui, open_level, skin, actions),
                Part::Variants => variants::variants_ui(ui, open_level, skin),
                Part::Wave => wave::wave_ui(ui, &mut form, skin),
                Part::Group(_) => group::group_ui(ui, &mut form, skin, false),
                Part::Recurring(_) => group::group_ui(ui, &mut form, skin, true),
            }
            // Reading a response in the frame of a tap elsewhere takes its focus, which that tap may just have given it.
            let focused = ui.memory(|memory| memory.focused()).filter(|_| has_grown);
            if let Some(field) = focused
                .and_then(|id| ui.ctx().read_response(id))
                .filter(|field| ui.min_rect().contains_rect(field.rect))
            {
                ui.scroll_to_rect(field.rect, None);
            }
        });
    });
}

/// Errors stand at the foot, so that no field or button moves as they come and go. Returns whether they take more room
/// than before, and so may have covered the field that is being typed in.
fn errors_ui(ui: &mut Ui, open_level: &mut OpenLevel) -> bool {
    let (errors, id) = (problems::of_selection(open_level), ui.id().with("errors"));
    let frame = if errors.is_empty() { Frame::NONE } else { theme::card() };
    let foot = TopBottomPanel::bottom(id).frame(frame).show_separator_line(false).min_height(0.0);
    let room = ui.available_height();
    foot.show_inside(ui, |ui| {
        if !errors.is_empty() {
            ui.set_width(ui.available_width());
            problems::brief_ui(ui, open_level, &errors);
        }
    });
    let height = room - ui.available_height();
    ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, height), height)) < height
}

fn item_buttons_ui(ui: &mut Ui, open_level: &OpenLevel, actions: &mut Vec<Action>) {
    ui.spacing_mut().item_spacing.x = ui.either(3.0, 2.0);
    ui.spacing_mut().button_padding.x = 6.0;
    for (action, icon, tip, unless) in [
        (Action::Delete, icon::TRASH, "Delete", None),
        (Action::Duplicate, icon::COPY, "Duplicate", None),
        (
            Action::MoveDown,
            icon::ARROW_FAT_DOWN,
            "Move later",
            open_level.neighbour(1).is_none().then_some("It is the last"),
        ),
        (
            Action::MoveUp,
            icon::ARROW_FAT_UP,
            "Move earlier",
            open_level.neighbour(-1).is_none().then_some("It is the first"),
        ),
    ] {
        action.button_ui(ui, Button::new(icon), tip, unless, actions);
    }
}
