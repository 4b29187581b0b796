//! Picking a file among those that the browser has stored, and moving files in and out of there.

use std::path::{Path, PathBuf};

use egui::text::{CCursor, CCursorRange};
use egui::{Align, Button, Context, Id, Layout, Modal, RichText, ScrollArea, TextEdit, Ui};
use ninefold_platform::disk;
use ninefold_platform::page::{self, Inbox};
use ninefold_storage::{is_level_name, keep_upload, plain_name};

use super::{Choice, ChooserMode, delete_ui, download_ui};
use crate::{icon, theme};

pub struct Chooser {
    title: String,
    folder: PathBuf,
    files: Vec<PathBuf>,
    /// As typed, if the dialog is for saving.
    name: Option<String>,
    is_new: bool,
    to_confirm: Option<PathBuf>,
    fault: Option<String>,
}

fn stored(folder: &Path) -> Vec<PathBuf> {
    let mut files = disk::list(folder);
    files.retain(|path| is_level_name(path));
    files.sort();
    files
}

impl Chooser {
    pub fn new(title: &str, folder: &Path, mode: &ChooserMode) -> Self {
        let name =
            if let ChooserMode::Save(name) = mode { Some(name.trim_end_matches(".json").to_owned()) } else { None };
        let (title, files, folder) = (title.to_owned(), stored(folder), folder.to_owned());
        Self { title, folder, files, name, is_new: true, to_confirm: None, fault: None }
    }

    pub fn ui(&mut self, ctx: &Context) -> Choice {
        if let Some(upload) = page::take(Inbox::Level).filter(|_| self.name.is_none()) {
            match keep_upload(&upload, &self.folder, "json") {
                Ok(path) => return Choice::Picked(path),
                Err(error) => self.fault = Some(format!("It cannot be stored: {error}.")),
            }
        }
        let modal = Modal::new(Id::new("chooser")).frame(theme::dialog()).show(ctx, |ui| {
            ui.set_width(520.0);
            ui.label(theme::bold(&self.title, 22.0));
            ui.label(theme::faint("These are stored in this browser only. Download a level to keep it safe."));
            ui.add_space(6.0);
            let list = ScrollArea::vertical().auto_shrink(false).max_height(260.0).min_scrolled_height(260.0);
            let picked = list.show(ui, |ui| self.files_ui(ui)).inner;
            if let Some(fault) = &self.fault {
                ui.label(RichText::new(fault).size(12.5).color(theme::BAD));
            }
            ui.add_space(6.0);
            let chosen =
                ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.foot_ui(ui)));
            picked.map_or(chosen.inner.inner, Choice::Picked)
        });
        if modal.should_close() { Choice::Cancelled } else { modal.inner }
    }

    fn files_ui(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        if self.files.is_empty() {
            ui.label(theme::faint("There are none yet."));
        }
        let mut picked = None;
        for path in self.files.clone() {
            let name = path.file_stem().unwrap_or_default().display().to_string();
            ui.horizontal(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if delete_ui(ui, &path, &mut self.to_confirm) {
                        self.fault = disk::remove(&path).err().map(|error| format!("It cannot be deleted: {error}."));
                        self.files = stored(&self.folder);
                    }
                    download_ui(ui, &path);
                    let row = Layout::left_to_right(Align::Center).with_main_justify(true).with_main_align(Align::Min);
                    if ui.with_layout(row, |ui| ui.add(Button::new(&name).truncate())).inner.clicked() {
                        match &mut self.name {
                            Some(typed) => *typed = name,
                            None => picked = Some(path),
                        }
                    }
                });
            });
        }
        picked
    }

    /// From right to left.
    fn foot_ui(&mut self, ui: &mut Ui) -> Choice {
        if ui.button("Cancel").clicked() {
            return Choice::Cancelled;
        }
        let Some(name) = &mut self.name else {
            if ui.add(theme::primary(format!("{} Upload a file", icon::UPLOAD_SIMPLE))).clicked() {
                page::ask_for_upload(Inbox::Level);
            }
            return Choice::Pending;
        };
        let path = |name: &str| self.folder.join(plain_name(name, "json"));
        let was_taken = disk::exists(&path(name));
        let is_clicked = ui.add(theme::primary(if was_taken { "Replace" } else { "Save" })).clicked();
        let mut field = TextEdit::singleline(name).id_salt("name").desired_width(f32::INFINITY).show(ui);
        // A new dialog is measured before it is shown, and takes no focus until then.
        if ui.is_visible() && !ui.is_sizing_pass() && std::mem::take(&mut self.is_new) {
            field.response.request_focus();
            let all = CCursorRange::two(CCursor::new(0), CCursor::new(name.chars().count()));
            field.state.cursor.set_char_range(Some(all));
            field.state.store(ui.ctx(), field.response.id);
        }
        // Only a click replaces a file.
        let is_entered = field.response.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        if is_clicked || (is_entered && !disk::exists(&path(name))) {
            Choice::Picked(path(name))
        } else {
            Choice::Pending
        }
    }
}
