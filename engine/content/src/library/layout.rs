//! Which files of a folder the game reads, what to say of the others, and the limits on a folder as a whole.

use super::pack::MANIFEST;
use super::{campaign, mindustry};
use crate::art::ART_FOLDER;
use crate::catalog::TABLES;
use crate::document::count_values;
use crate::limits::{self, grouped};
use crate::problem::quoted;
use crate::shape::FileShape;
use crate::suggest::nearest;

/// The folder of the plans that the levels' claims name. It holds no content.
const PROOFS: &str = "waves/proofs/";
/// How the names begin of the texts for people that go along with a pack.
const PAPERS: [&str; 5] = ["readme", "license", "licence", "credits", "changelog"];
const MAPS: &str = "data/maps/";
/// The folders whose files may have any name, with their extension.
const COLLECTIONS: [(&str, &str); 4] =
    [("waves/", ".json"), (MAPS, ".json"), (ART_FOLDER, ".svg"), (ART_FOLDER, ".png")];
const PICTURE_EXTENSIONS: [&str; 9] = [".svg", ".png", ".svgz", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tga"];

fn tables() -> impl Iterator<Item = &'static str> {
    TABLES.into_iter().chain([campaign::CAMPAIGN, mindustry::PATH])
}

pub(super) fn is_read(path: &str) -> bool {
    let is_collected =
        COLLECTIONS.iter().any(|(folder, extension)| path.starts_with(folder) && path.ends_with(extension));
    tables().chain([MANIFEST]).any(|table| table == path) || (is_collected && !path.starts_with(PROOFS))
}

/// Whether it goes into a pack's zip.
pub(super) fn is_packed(path: &str) -> bool {
    is_read(path) || FileShape::of(path).is_some() || PAPERS.iter().any(|start| path.starts_with(start))
}

impl FileShape {
    /// That of the file at this path within a mod, in lower case.
    pub fn of(path: &str) -> Option<Self> {
        Some(match path {
            _ if !path.ends_with(".json") => return None,
            MANIFEST => Self::Pack,
            campaign::CAMPAIGN => Self::Campaign,
            mindustry::PATH => Self::Mindustry,
            _ if TABLES.contains(&path) => Self::Content,
            _ if path.starts_with(PROOFS) => Self::Plan,
            _ if path.starts_with("waves/") => Self::Level,
            _ if path.starts_with(MAPS) => Self::Map,
            _ => return None,
        })
    }
}

/// Whether it is read, or may have been meant to be. A picture at the top may be a pack's.
pub(super) fn is_worth_a_look(path: &str) -> bool {
    let is_picture = path.ends_with(".svg") || (path.ends_with(".png") && !path.contains('/')) || is_meant_as_art(path);
    !path.starts_with(PROOFS) && (path.contains(".json") || is_picture || meant_name(path).is_some())
}

/// A picture outside `data/` may be a screenshot.
fn is_meant_as_art(path: &str) -> bool {
    path.starts_with("data/") && PICTURE_EXTENSIONS.iter().any(|extension| path.ends_with(extension))
}

/// The path that would be read, of a file with the extension that a text editor gave it.
fn meant_name(path: &str) -> Option<String> {
    let stem = [".txt", ".rtf", ".json", ".jsonc", ".json5"].iter().find_map(|ending| path.strip_suffix(ending))?;
    // Any other text file in `waves/` may be a note.
    let as_json = format!("{stem}.json");
    let is_meant = is_read(&as_json) && (path.contains(".json") || tables().any(|table| table == as_json));
    is_read(stem).then(|| stem.to_owned()).or(is_meant.then_some(as_json))
}

/// What to do about a file that is not read. A level or a plan may lie beside a mod, and gets no advice.
pub(super) fn advice(path: &str) -> Option<String> {
    if let Some(meant) = meant_name(path) {
        return Some(format!(
            "rename it to {}; Windows hides a file's last extension unless told not to",
            quoted(&meant)
        ));
    }
    if is_meant_as_art(path) {
        return Some(format!("pictures are SVG or PNG files, and go under {}", quoted(ART_FOLDER)));
    }
    let name = path.rsplit('/').next().unwrap_or(path);
    match tables().find(|table| table.ends_with(name)).or_else(|| nearest(path, tables())) {
        Some(meant) => Some(format!("did you mean {}?", quoted(meant))),
        None => path.contains('/').then(|| format!("tables go in {}", tables().collect::<Vec<_>>().join(", "))),
    }
}

/// What a folder's files add up to. Its tables and maps are all in memory at once, so they share one file's limits.
#[derive(Default)]
pub(super) struct FolderSize {
    bytes: usize,
    table_bytes: usize,
    values: usize,
    maps: usize,
    png_bytes: usize,
}

impl FolderSize {
    /// Whether there is still room for this PNG.
    pub(super) fn add_png(&mut self, bytes: &[u8]) -> bool {
        self.png_bytes += bytes.len();
        self.png_bytes <= limits::PNG_BYTES && bytes.len() <= limits::FILE_BYTES
    }

    /// Gives the limit that this file takes the folder past.
    pub(super) fn add(&mut self, path: &str, bytes: &[u8]) -> Result<(), String> {
        self.bytes += bytes.len();
        self.maps += usize::from(path.starts_with(MAPS));
        let values = (path.ends_with(".json") && !path.starts_with("waves/")).then(|| count_values(bytes));
        if let Some(values) = values.flatten() {
            (self.table_bytes, self.values) = (self.table_bytes + bytes.len(), self.values + values);
        }
        let passed = [
            (self.bytes > limits::MOD_BYTES, format!("{} MiB", limits::MOD_BYTES >> 20)),
            (self.maps > limits::MAPS, format!("{} maps", grouped(limits::MAPS))),
            (self.table_bytes > limits::FILE_BYTES, format!("{} MiB of tables and maps", limits::FILE_BYTES >> 20)),
            (self.values > limits::VALUES, format!("{} values in tables and maps", grouped(limits::VALUES))),
        ];
        passed.into_iter().find(|(is_past, _)| *is_past).map_or(Ok(()), |(_, limit)| Err(limit))
    }
}
