//! Picking a file among those that the browser has stored, and moving files in and out of there.

use std::path::{Path, PathBuf};

use egui::text::{CCursor, CCursorRange};
use egui::{Align, Button, Context, Id, Label, Layout, Modal, RichText, ScrollArea, TextEdit, Ui};
use ninefold_platform::disk;
use ninefold_platform::page::{self, Inbox};
use ninefold_storage::{is_level_name, keep_upload, plain_name};

use super::{BinView, Choice, ChooserMode, download_ui, free_name};
use crate::{TARGET, icon, theme};

const WIDTH: f32 = 520.0;
const ONLY_HERE: &str = "These are stored in this browser only. Download a level to keep it safe.";

pub struct Chooser {
    title: String,
    folder: PathBuf,
    /// One that is deleted keeps its row, so that no other moves under the pointer.
    files: Vec<PathBuf>,
    bin: BinView,
    /// As typed, if the dialog is for saving.
    name: Option<String>,
    is_new: bool,
    /// The file about which the dialog is asking.
    to_replace: Option<PathBuf>,
    fault: Option<String>,
}

fn stored(folder: &Path) -> Vec<PathBuf> {
    let mut files = disk::list(folder);
    files.retain(|path| is_level_name(path));
    files.sort();
    files
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().display().to_string()
}

impl Chooser {
    pub fn new(title: &str, folder: &Path, mode: &ChooserMode) -> Self {
        let name =
            if let ChooserMode::Save(name) = mode { Some(stem(Path::new(&free_name(folder, name)))) } else { None };
        let (title, files, folder) = (title.to_owned(), stored(folder), folder.to_owned());
        Self { title, bin: BinView::new(&folder), folder, files, name, is_new: true, to_replace: None, fault: None }
    }

    pub fn ui(&mut self, ctx: &Context) -> Choice {
        if let Some(upload) = page::take(Inbox::Level).filter(|_| self.name.is_none()) {
            match keep_upload(&upload, &self.folder, "json") {
                Ok(path) => return Choice::Picked(path),
                Err(error) => self.fault = Some(format!("It cannot be stored: {error}.")),
            }
        }
        if crate::Layout::of(ctx).is_compact() {
            let title = self.title.clone();
            let sheet = theme::Sheet::new("chooser", &title, WIDTH).show(ctx, |ui| self.compact_ui(ui));
            return if sheet.is_closed || sheet.is_escaped { Choice::Cancelled } else { sheet.inner };
        }
        let modal = Modal::new(Id::new("chooser")).frame(theme::dialog()).show(ctx, |ui| {
            ui.set_width(WIDTH);
            ui.label(theme::bold(&self.title, 22.0));
            ui.label(theme::faint(ONLY_HERE));
            ui.add_space(6.0);
            let list = ScrollArea::vertical().auto_shrink(false).max_height(260.0).min_scrolled_height(260.0);
            let picked = list.show(ui, |ui| self.files_ui(ui)).inner;
            self.faults_ui(ui);
            ui.add_space(6.0);
            let chosen = self.foot_row_ui(ui);
            picked.map_or(chosen, Choice::Picked)
        });
        if modal.should_close() { Choice::Cancelled } else { modal.inner }
    }

    /// All but the buttons at the foot scroll.
    fn compact_ui(&mut self, ui: &mut Ui) -> Choice {
        let picked = theme::list_ui(ui, "files", TARGET + 2.0 * ui.spacing().item_spacing.y, |ui| {
            self.faults_ui(ui);
            let picked = self.files_ui(ui);
            ui.label(theme::faint(ONLY_HERE));
            picked
        });
        let chosen = self.foot_row_ui(ui);
        picked.map_or(chosen, Choice::Picked)
    }

    fn faults_ui(&self, ui: &mut Ui) {
        self.bin.fault_ui(ui);
        if let Some(fault) = &self.fault {
            ui.label(RichText::new(fault).size(12.5).color(theme::BAD));
        }
    }

    fn foot_row_ui(&mut self, ui: &mut Ui) -> Choice {
        ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.foot_ui(ui)).inner).inner
    }

    fn files_ui(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        if self.files.is_empty() {
            ui.label(theme::faint("There are none yet."));
        }
        let (mut picked, mut restored) = (None, None);
        for path in self.files.clone() {
            if self.bin.has_deleted(&path) {
                restored = self.bin.undo_ui(ui, &path).or(restored);
                continue;
            }
            let name = stem(&path);
            ui.horizontal(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    self.bin.delete_ui(ui, &path);
                    download_ui(ui, &path);
                    let row = Layout::left_to_right(Align::Center).with_main_justify(true).with_main_align(Align::Min);
                    if ui.with_layout(row, |ui| ui.add(Button::new(&name).truncate())).inner.clicked() {
                        match &mut self.name {
                            Some(typed) => (*typed, self.to_replace) = (name, None),
                            None => picked = Some(path),
                        }
                    }
                });
            });
        }
        self.files.extend(self.bin.list_ui(ui).or(restored));
        self.files.sort();
        self.files.dedup();
        picked
    }

    /// From right to left. The safe answer lies where the button was that has led here.
    fn question_ui(&mut self, ui: &mut Ui, path: PathBuf) -> Choice {
        if ui.add(theme::primary("Choose another name")).clicked() {
            (self.to_replace, self.is_new) = (None, true);
        }
        let is_replaced = ui.button(RichText::new("Replace").color(theme::BAD)).clicked();
        let words = Label::new(format!("There is a level “{}” already.", stem(&path))).truncate();
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(words));
        if is_replaced { Choice::Picked(path) } else { Choice::Pending }
    }

    /// From right to left.
    fn foot_ui(&mut self, ui: &mut Ui) -> Choice {
        if let Some(path) = self.to_replace.clone() {
            return self.question_ui(ui, path);
        }
        if ui.button("Cancel").clicked() {
            return Choice::Cancelled;
        }
        let Some(name) = &mut self.name else {
            if ui.add(theme::primary(format!("{} Upload a file", icon::UPLOAD_SIMPLE))).clicked() {
                page::ask_for_upload(Inbox::Level);
            }
            return Choice::Pending;
        };
        let is_clicked = ui.add(theme::primary("Save")).clicked();
        let margin = egui::vec2(4.0, if ui.spacing().interact_size.y < TARGET { 2.0 } else { 12.0 });
        let mut field = TextEdit::singleline(name).id_salt("name").margin(margin).desired_width(f32::INFINITY).show(ui);
        // A new dialog is measured before it is shown, and takes no focus until then.
        if ui.is_visible() && !ui.is_sizing_pass() && std::mem::take(&mut self.is_new) {
            field.response.request_focus();
            let all = CCursorRange::two(CCursor::new(0), CCursor::new(name.chars().count()));
            field.state.cursor.set_char_range(Some(all));
            field.state.store(ui.ctx(), field.response.id);
        }
        let is_entered = field.response.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        match (is_clicked || is_entered).then(|| self.folder.join(plain_name(name, "json"))) {
            Some(path) if !disk::exists(&path) => return Choice::Picked(path),
            taken => self.to_replace = taken,
        }
        Choice::Pending
    }
}
