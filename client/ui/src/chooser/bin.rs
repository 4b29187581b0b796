//! The levels that have been deleted from a folder, and the way back for each.

use std::io;
use std::path::{Path, PathBuf};

use egui::{Align, CollapsingHeader, Label, Layout, RichText, Ui};
use ninefold_storage::bin::{self, Deleted};

use crate::{icon, theme};

pub struct BinView {
    folder: PathBuf,
    /// The latest first.
    deleted: Vec<Deleted>,
    /// Those that have been deleted through this view, each with where it was.
    fresh: Vec<(PathBuf, Deleted)>,
    fault: Option<String>,
}

impl BinView {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), deleted: bin::list(folder), fresh: Vec::new(), fault: None }
    }

    /// A button that moves a file to the bin. Returns whether it has.
    pub fn delete_ui(&mut self, ui: &mut Ui, path: &Path) -> bool {
        let is_clicked = super::icon_ui(ui, icon::TRASH, "Delete");
        let deleted = is_clicked.then(|| self.note("deleted", bin::put(path))).flatten();
        deleted.map(|deleted| self.fresh.push((path.to_owned(), deleted))).is_some()
    }

    /// Where the file was that this view has deleted last.
    pub fn latest(&self) -> Option<PathBuf> {
        self.fresh.last().map(|(path, _)| path.clone())
    }

    pub fn has_deleted(&self, path: &Path) -> bool {
        self.fresh.iter().any(|(origin, _)| origin == path)
    }

    /// Says that this view has deleted a file, and offers to undo that. Returns where the file is, once it is back.
    pub fn undo_ui(&mut self, ui: &mut Ui, path: &Path) -> Option<PathBuf> {
        let (_, deleted) = self.fresh.iter().rfind(|(origin, _)| origin == path)?.clone();
        // At the left, so that the second half of a double click on the bin does not land on it.
        let row = ui.horizontal(|ui| {
            let is_clicked = ui.button(format!("{} Undo", icon::ARROW_U_UP_LEFT)).clicked();
            ui.add(Label::new(theme::faint(format!("Deleted {}", deleted.name()))).truncate());
            is_clicked
        });
        row.inner.then(|| self.restore(&deleted))?
    }

    /// All that the bin holds. Returns where a file is that has been brought back.
    pub fn list_ui(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        let row_ui = |ui: &mut Ui, deleted: &Deleted| {
            let is_clicked = ui.button("Bring back").clicked();
            let name = Label::new(theme::faint(deleted.name())).truncate();
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(name));
            is_clicked
        };
        let rows_ui = |ui: &mut Ui| {
            let row = Layout::right_to_left(Align::Center);
            let is_picked = |it: &&Deleted| ui.horizontal(|ui| ui.with_layout(row, |ui| row_ui(ui, it)).inner).inner;
            self.deleted.iter().filter(is_picked).last().cloned()
        };
        let title = theme::faint(format!("Bin ({})", self.deleted.len()));
        let list = CollapsingHeader::new(title).id_salt("deleted");
        let picked = (!self.deleted.is_empty()).then(|| list.show(ui, rows_ui).body_returned)???;
        self.restore(&picked)
    }

    /// Why the last attempt has failed, if it has.
    pub fn fault_ui(&self, ui: &mut Ui) {
        self.fault.iter().for_each(|fault| drop(ui.label(RichText::new(fault).size(12.5).color(theme::BAD))));
    }

    fn restore(&mut self, deleted: &Deleted) -> Option<PathBuf> {
        let path = self.note("brought back", deleted.restore())?;
        self.fresh.retain(|(_, other)| other != deleted);
        Some(path)
    }

    fn note<T>(&mut self, verb: &str, outcome: io::Result<T>) -> Option<T> {
        self.fault = outcome.as_ref().err().map(|error| format!("It cannot be {verb}: {error}."));
        self.deleted = bin::list(&self.folder);
        outcome.ok()
    }
}
