//! The row of commands along the top.

use egui::{Align, Button, Label, Layout, Ui};
use ninefold_content::Pointer;

use crate::action::Action;
use crate::editor::Exit;
use crate::skin::{icon, theme};
use crate::workpiece::Workpiece;

pub(crate) struct Toolbar<'a> {
    pub(crate) work: &'a Workpiece,
    pub(crate) file: &'a str,
    pub(crate) dirty: bool,
    pub(crate) exit: Exit,
    /// The file is shown as text.
    pub(crate) is_raw: bool,
}

impl Toolbar<'_> {
    pub(crate) fn ui(&self, ui: &mut Ui, actions: &mut Vec<Action>) {
        let history = &self.work.history;
        let (back, back_tip) = match self.exit {
            Exit::Menu => ("Menu", "Back to the menu"),
            Exit::Game => ("Game", "Back to your game, which goes on as it was"),
        };
        let commands = [
            (Action::Leave, icon::ARROW_FAT_LEFT, back, back_tip, None),
            (Action::New, icon::FILE_PLUS, "New", "New level", None),
            (Action::Open, icon::FOLDER_OPEN, "Open", "Open a level", None),
            (Action::Save, icon::FLOPPY_DISK, "Save", "Save", None),
            (Action::SaveAs, icon::FLOPPY_DISK_BACK, "Save as", "Save under another name", None),
            (Action::Undo, icon::ARROW_U_UP_LEFT, "Undo", "Undo", (!history.can_undo()).then_some("Nothing to undo")),
            (Action::Redo, icon::ARROW_U_UP_RIGHT, "Redo", "Redo", (!history.can_redo()).then_some("Nothing to redo")),
        ];
        ui.horizontal(|ui| {
            for (action, icon, label, tip, unless) in commands {
                // Text has an undo of its own, on the usual keys.
                if self.is_raw && matches!(action, Action::Undo | Action::Redo) {
                    continue;
                }
                if matches!(action, Action::New | Action::Undo) {
                    ui.separator();
                }
                action.button_ui(ui, Button::new(format!("{icon} {label}")), tip, unless, actions);
            }
            ui.separator();
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let unless = (self.is_raw || self.work.level().is_none()).then_some("Mend the errors first");
                let button = theme::primary(format!("{} Playtest  F5", icon::PLAY));
                Action::Playtest.button_ui(ui, button, "Playtest", unless, actions);
                if self.dirty {
                    ui.colored_label(theme::ACCENT, format!("{} Unsaved changes", icon::PENCIL_SIMPLE));
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    let name = self.work.text(&Pointer::root().key("name"));
                    ui.add(Label::new(theme::bold(name, 15.0)).truncate());
                    ui.add(Label::new(theme::faint(self.file)).truncate());
                });
            });
        });
    }
}
