//! The row of commands along the top.

use std::path::PathBuf;

use egui::{Align, Button, Label, Layout, Ui};
use ninefold_content::Pointer;
use ninefold_exchange::Dialect;
use ninefold_platform::IS_BROWSER;
use ninefold_ui::{icon, theme};

use crate::action::{Action, Exit};
use crate::level::OpenLevel;
use crate::touch::Fit;
use crate::widgets::named;
use crate::widgets::rows::{ROW_ACTIONS, menu_ui};

const FIX_ERRORS_FIRST: &str = "Mend the errors first";

/// The recent files for which the File menu has room.
const TABLET_RECENT: usize = 5;

type Part<'a> = &'a mut dyn FnMut(&mut Ui, &mut Vec<Action>);

pub(crate) struct Toolbar<'a> {
    pub(crate) open_level: &'a OpenLevel,
    pub(crate) file: &'a str,
    pub(crate) recent: &'a [PathBuf],
    pub(crate) dirty: bool,
    pub(crate) exit: Exit,
    /// The file is shown as text.
    pub(crate) is_raw: bool,
    /// No other page has taken the level's place.
    pub(crate) is_on_level: bool,
    pub(crate) played: Played,
}

/// What a playtest would play.
#[derive(Clone, Copy)]
pub(crate) enum Played {
    Level,
    /// A tuning that the board shows.
    Proposal,
    /// The level as it is, while a tuning waits out of sight.
    Untuned,
}

impl Toolbar<'_> {
    /// `proof_ui` adds its part to the Share menu.
    pub(crate) fn ui(&self, ui: &mut Ui, proof_ui: Part<'_>, actions: &mut Vec<Action>) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            if ui.is_tablet() {
                (ui.style_mut().override_font_id, ui.spacing_mut().button_padding.x) =
                    (Some(egui::FontId::proportional(17.0)), 9.0);
            }
            self.files_ui(ui, proof_ui, actions);
            // Text has an undo of its own, on the usual keys.
            if !self.is_raw {
                ui.separator();
                let history = &self.open_level.history;
                for (action, icon, tip, unless) in [
                    (Action::Undo, icon::ARROW_U_UP_LEFT, "Undo", (!history.can_undo()).then_some("Nothing to undo")),
                    (Action::Redo, icon::ARROW_U_UP_RIGHT, "Redo", (!history.can_redo()).then_some("Nothing to redo")),
                    (Action::Help, icon::QUESTION, "Keys and gestures", None),
                ] {
                    action.button_ui(ui, Button::new(icon), tip, unless, actions);
                }
                if ui.is_tablet() && self.is_on_level {
                    let words = format!("{}{}", icon::CHECK_SQUARE, if ui.is_upright() { "" } else { " Several" });
                    let several = theme::switch(words, self.open_level.picks_several);
                    Action::SelectSeveral.button_ui(ui, several, "Select several waves or groups", None, actions);
                }
            }
            ui.style_mut().override_font_id = None;
            ui.separator();
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.playtest_ui(ui, actions);
                if self.dirty {
                    let words = if ui.is_upright() { "" } else { " Unsaved  " };
                    ui.colored_label(theme::ACCENT, format!("{}{words}", icon::PENCIL_SIMPLE));
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    let pack = self.open_level.project().and(self.open_level.library.pack());
                    let name = pack
                        .map_or_else(|| self.open_level.text(&Pointer::root().key("name")), |pack| pack.name.clone());
                    for words in [theme::bold(name, 15.0), theme::faint(self.file)] {
                        if ui.available_width() > ui.either(f32::NEG_INFINITY, 40.0) {
                            ui.add(Label::new(words).truncate());
                        }
                    }
                });
            });
        });
    }

    fn files_ui(&self, ui: &mut Ui, proof_ui: Part<'_>, actions: &mut Vec<Action>) {
        let (back, back_tip) = match self.exit {
            Exit::Menu => ("Menu", "Back to the menu"),
            Exit::Game { .. } => ("Game", "Back to your game, with these waves to come"),
        };
        if ui.is_tablet() {
            Action::Leave.button_ui(ui, Button::new(icon::ARROW_FAT_LEFT), back_tip, None, actions);
            return self.menus_ui(ui, proof_ui, actions);
        }
        for (action, icon, label, tip) in [
            (Action::Leave, icon::ARROW_FAT_LEFT, back, back_tip),
            (Action::New, icon::FILE_PLUS, "New", "New level"),
            (Action::Open, icon::FOLDER_OPEN, "Open", "Open a level"),
            (Action::Save, icon::FLOPPY_DISK, "Save", "Save"),
            (Action::SaveAs, icon::FLOPPY_DISK_BACK, "Save as", "Save under another name"),
        ] {
            if action == Action::SaveAs && self.open_level.project().is_some() {
                continue;
            }
            action.button_ui(ui, Button::new(format!("{icon} {label}")), tip, None, actions);
            match action {
                Action::Leave => drop(ui.separator()),
                Action::Open => self.recent_ui(ui, actions),
                _ => {}
            }
        }
        ui.menu_button(format!("{} Share", icon::EXPORT), |ui| self.share_ui(ui, proof_ui, actions));
        let generate = Button::new(format!("{} Generate", icon::MAGIC_WAND));
        Action::GenerateLevel.button_ui(ui, generate, "Generate a level", None, actions);
    }

    /// A tablet has no room for a button each, and no keys for the rest.
    fn menus_ui(&self, ui: &mut Ui, proof_ui: Part<'_>, actions: &mut Vec<Action>) {
        ui.menu_button("File", |ui| {
            let save_as = self.open_level.project().is_none().then_some(Action::SaveAs);
            menu_ui(ui, [Action::New, Action::GenerateLevel, Action::Open].into_iter().chain(save_as), actions);
            ui.separator();
            self.recent_rows_ui(ui, actions);
        });
        if self.is_on_level && !self.is_raw {
            let edits = ROW_ACTIONS.into_iter().chain([Action::SelectAll]);
            ui.menu_button("Edit", |ui| menu_ui(ui, edits, actions));
        }
        ui.menu_button("Share", |ui| self.share_ui(ui, proof_ui, actions));
        Action::Save.button_ui(ui, Button::new(icon::FLOPPY_DISK), "Save", None, actions);
    }

    fn share_ui(&self, ui: &mut Ui, proof_ui: Part<'_>, actions: &mut Vec<Action>) {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        let asked = actions.len();
        let mut row_ui = |ui: &mut Ui, action: Action, icon, label, tip, unless| {
            action.button_ui(ui, Button::new(format!("{icon} {label}")), tip, unless, actions);
        };
        let tip = "Copy the whole level, to send it to a friend";
        row_ui(ui, Action::CopyLevel, icon::CLIPBOARD_TEXT, "Copy level", tip, None);
        if IS_BROWSER {
            row_ui(ui, Action::CopyLink, icon::LINK, "Copy link", "Copy a link that opens this level", None);
            row_ui(ui, Action::Download, icon::DOWNLOAD_SIMPLE, "Download level", "Download the level's file", None);
        } else {
            row_ui(
                ui,
                Action::Download,
                icon::FILE_ARROW_UP,
                "Write for a friend…",
                "Write one file with all that the level needs",
                self.unless_playable(),
            );
        }
        if self.open_level.project().is_some() {
            row_ui(ui, Action::WriteZip, icon::FILE_ZIP, "Write the pack…", "Write the whole pack as a zip", None);
        }
        ui.separator();
        let tip = "Replace the waves with those of a spreadsheet or a Mindustry list";
        row_ui(ui, Action::Import, icon::UPLOAD_SIMPLE, "Import waves…", tip, self.is_raw.then_some(FIX_ERRORS_FIRST));
        for (dialect, label, tip) in [
            (Dialect::Commas, "Export as CSV…", "Write the waves for a spreadsheet"),
            (Dialect::Semicolons, "Export with semicolons…", "The same, for a spreadsheet that writes 1,5 for 1.5"),
        ] {
            row_ui(ui, Action::Export(dialect), icon::TABLE, label, tip, self.unless_playable());
        }
        let tip = "Write every spawn worked out, for another engine";
        row_ui(ui, Action::ExportResolved, icon::BRACKETS_CURLY, "Export resolved JSON…", tip, self.unless_playable());
        if !self.is_raw {
            ui.separator();
            proof_ui(ui, actions);
        }
        if actions.len() > asked {
            ui.close_menu();
        }
    }

    fn unless_playable(&self) -> Option<&'static str> {
        (self.is_raw || self.open_level.level().is_none()).then_some(FIX_ERRORS_FIRST)
    }

    fn recent_ui(&self, ui: &mut Ui, actions: &mut Vec<Action>) {
        let menu = ui.menu_button(icon::CLOCK_COUNTER_CLOCKWISE, |ui| self.recent_rows_ui(ui, actions));
        named(menu.response, "Recent levels");
    }

    fn recent_rows_ui(&self, ui: &mut Ui, actions: &mut Vec<Action>) {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        if self.recent.is_empty() {
            ui.label(theme::faint("No level has been opened or saved yet."));
        }
        for (index, path) in self.recent.iter().enumerate().take(ui.either(usize::MAX, TABLET_RECENT)) {
            let name = path.file_name().unwrap_or_default().display().to_string();
            if ui.button(name).on_hover_text(path.display().to_string()).clicked() {
                actions.push(Action::OpenRecent(index));
                ui.close_menu();
            }
        }
    }

    fn playtest_ui(&self, ui: &mut Ui, actions: &mut Vec<Action>) {
        let unless = self.unless_playable();
        let (which, tip) = match self.played {
            Played::Level => ("", "Playtest from this wave"),
            Played::Proposal => ("proposed ", "Playtest the proposal from this wave"),
            Played::Untuned => ("untuned ", "Playtest from this wave, without the proposal"),
        };
        let wave = if ui.is_upright() { String::new() } else { format!("wave {}", self.open_level.selection.wave + 1) };
        let button = theme::primary(format!("{} Playtest {which}{wave}", icon::PLAY).trim_end());
        Action::Playtest.button_ui(ui, button, tip, unless, actions);
        Action::PlayFromStart.button_ui(
            ui,
            Button::new(icon::SKIP_BACK),
            "Play a new game, from the start",
            unless,
            actions,
        );
    }
}
