//! Levels on disk: where one came from, and the dialog that picks a file.

use std::path::{Path, PathBuf};

use egui::{Align2, vec2};
use egui_file_dialog::FileDialog;
use ninefold_content::{Document, Report};

/// A level's document, and its file unless it is built in or new.
#[derive(Clone, Debug)]
pub struct LevelFile {
    pub document: Document,
    pub path: Option<PathBuf>,
}

impl LevelFile {
    pub fn open(path: &Path) -> Result<Self, Report> {
        Ok(Self { document: Document::open(path)?, path: Some(path.to_owned()) })
    }
}

/// A dialog for level files that starts in `folder`, which is made if need be.
pub fn level_dialog(folder: &Path) -> FileDialog {
    // If it cannot be made, the dialog starts in the working folder, and saving there reports its own errors.
    let start = if std::fs::create_dir_all(folder).is_ok() { folder } else { Path::new(".") };
    FileDialog::new()
        .initial_directory(start.to_owned())
        .add_file_filter_extensions("Levels", vec!["json", "JSON"])
        .default_file_filter("Levels")
        .add_save_extension("Level", "json")
        .default_save_extension("Level")
        .default_size(vec2(720.0, 420.0))
        .anchor(Align2::CENTER_CENTER, vec2(0.0, 0.0))
}

/// A file name made from a level's name.
pub(crate) fn file_name(level_name: &str) -> String {
    let words = level_name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("_").to_lowercase().chars().take(48).collect();
    format!("{}.json", if stem.is_empty() { "untitled" } else { &stem })
}
