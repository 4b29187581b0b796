//! The dialog that picks a file: among the system's folders, or among what a browser has stored.

mod bin;
mod pick;
#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
mod system;

use std::path::{Path, PathBuf};

pub use bin::BinView;
use egui::{Button, RichText, Ui};
use ninefold_platform::{disk, page};
use ninefold_storage::UserFile;
pub use pick::{FilePick, Picked, Upload};
pub use system::Chooser;

use crate::{icon, theme};

/// A browser has only the first two. It uploads and downloads the others with no dialog of ours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChooserMode {
    /// A level or a plan.
    Open,
    /// With the name to offer. If that is taken, a free one like it is offered.
    Save(String),
    Import,
    /// With the name to offer, whose extension is that of the files to show.
    Export(String),
    Folder,
    Upload(Upload),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Pending,
    Picked(PathBuf),
    Cancelled,
}

/// A button that takes two clicks. `to_confirm` is the file whose button has had one.
pub fn delete_ui(ui: &mut Ui, path: &Path, to_confirm: &mut Option<PathBuf>) -> bool {
    if to_confirm.as_deref() == Some(path) {
        let button = ui.add(Button::new(RichText::new("Delete for good").color(theme::BAD)));
        to_confirm.take_if(|_| button.clicked_elsewhere());
        return button.clicked();
    }
    if icon_ui(ui, icon::TRASH, "Delete") {
        *to_confirm = Some(path.to_owned());
    }
    false
}

/// A button that is square where the controls are sized for a finger. Returns whether it is clicked.
fn icon_ui(ui: &mut Ui, icon: &str, tip: &str) -> bool {
    let side = ui.spacing().interact_size.y;
    ui.add(Button::new(icon).min_size(egui::vec2(side, 0.0))).on_hover_text(tip).clicked()
}

fn free_name(folder: &Path, wanted: &str) -> String {
    UserFile::free(&folder.join(wanted)).path().file_name().unwrap_or_default().display().to_string()
}

/// A button that hands the player a file that the browser has stored.
pub fn download_ui(ui: &mut Ui, path: &Path) {
    if icon_ui(ui, icon::DOWNLOAD_SIMPLE, "Download")
        && let Ok(bytes) = disk::read(path, u64::MAX)
    {
        page::download(&path.file_name().unwrap_or_default().to_string_lossy(), &bytes);
    }
}
