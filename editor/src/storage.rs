//! Levels on disk: where one came from, and the dialog that picks a file.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use egui::{Align2, Context, Key, vec2};
use egui_file_dialog::{DialogState, FileDialog};
use ninefold_content::{Document, Pointer, Problem, Report, Severity};
use serde::{Deserialize, Serialize};

use crate::skin::theme;
use crate::workpiece::as_text;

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

    /// Keeps a level from the clipboard in `folder`, under its own name or the first free one like it.
    pub fn keep_pasted(text: &str, folder: &Path) -> Result<Self, Report> {
        let fault = |file: &str, message: String| Report::from(Problem::new(Severity::Error, file, message));
        let document = Document::parse("the clipboard", unfenced(text).as_bytes())?;
        if !document.has(&Pointer::root().key("waves")) {
            return Err(fault(document.file(), "this is no level: it has no `waves`".into()));
        }
        let name = PathBuf::from(file_name(&as_text(document.get(&Pointer::root().key("name")))));
        let mut path = folder.join(&name);
        for number in 2.. {
            if !path.exists() || Document::open(&path).is_ok_and(|known| known == document) {
                break;
            }
            path.set_file_name(format!("{}_{number}.json", name.with_extension("").display()));
        }
        let saved =
            std::fs::create_dir_all(folder).and_then(|()| if path.exists() { Ok(()) } else { document.save(&path) });
        saved.map_err(|error| fault(&path.display().to_string(), format!("cannot be written: {error}")))?;
        Self::open(&path)
    }
}

/// What tells one state of a file from another, without reading it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Stamp {
    bytes: u64,
    modified: Option<SystemTime>,
}

impl Stamp {
    pub(crate) fn of(path: &Path) -> Option<Self> {
        let file = path.metadata().ok()?;
        Some(Self { bytes: file.len(), modified: file.modified().ok().filter(|&time| time >= SystemTime::UNIX_EPOCH) })
    }
}

/// Text without the code fence that a chat puts around it.
pub(crate) fn unfenced(text: &str) -> &str {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let fenced = text.strip_prefix("```").and_then(|text| text.strip_suffix("```"));
    fenced.map_or(text, |text| text.trim_start_matches(char::is_alphanumeric).trim())
}

/// A dialog for level files that starts in `folder`, which is made if need be.
pub fn level_dialog(folder: &Path) -> FileDialog {
    // If it cannot be made, the dialog starts in the working folder, and saving there reports its own errors.
    let start = if std::fs::create_dir_all(folder).is_ok() { folder } else { Path::new(".") };
    FileDialog::new()
        .initial_directory(start.to_owned())
        .add_file_filter_extensions("JSON files", vec!["json", "JSON"])
        .default_file_filter("JSON files")
        .add_save_extension("Level", "json")
        .default_save_extension("Level")
        .default_size(vec2(720.0, 420.0))
        .anchor(Align2::CENTER_CENTER, vec2(0.0, 0.0))
}

/// Shows a file dialog for one frame.
pub fn dialog_ui(ctx: &Context, dialog: &mut FileDialog) -> DialogState {
    // Its first Escape would only leave the name's field.
    if ctx.input(|input| input.key_pressed(Key::Escape)) {
        return DialogState::Cancelled;
    }
    let usual = ctx.style();
    ctx.style_mut(|style| {
        // It counts on egui's own spacing and widens in every frame with less, and it writes in the selection's colour.
        style.spacing.item_spacing.x = egui::Spacing::default().item_spacing.x;
        style.visuals.selection.bg_fill = theme::CHOSEN.lerp_to_gamma(theme::ACCENT, 0.4);
        style.visuals.selection.stroke.color = theme::TEXT;
    });
    let state = dialog.update(ctx).state();
    ctx.set_style(usual);
    state
}

/// Whether the menu and the dialog list a file of this name.
pub fn is_level_name(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
}

/// A file name made from a level's name.
pub fn file_name(level_name: &str) -> String {
    let words = level_name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("_").to_lowercase().chars().take(48).collect();
    format!("{}.json", if stem.is_empty() { "untitled" } else { &stem })
}
