//! A folder of content held in memory: the game's own, or a mod's.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Archive;
use super::layout::{self, FolderSize};
use super::pack::picture_path;
use crate::art::{ART_FOLDER, Bytes, PictureFile, PictureFormat};
use crate::document::Document;
use crate::problem::{Problem, Report, Severity, quoted};
use crate::table::folded;
use crate::{disk, limits};

/// Files by their paths from the content's root, such as `data/enemies.json`.
#[derive(Clone, Debug, Default)]
pub struct Files {
    /// Where they came from, for messages.
    pub(super) folder: PathBuf,
    files: BTreeMap<String, Bytes>,
    /// How the disk spells each path, which may be in another case.
    spellings: BTreeMap<String, PathBuf>,
    /// Files that differ from another only in their letter case, each with the path that they share.
    twins: Vec<(PathBuf, String)>,
}

/// `data/art/enemies/` is as deep as content goes. The bound also ends a loop of links.
const DEEPEST: usize = 3;

impl Files {
    /// Adds a file. `path` has `/` between its parts.
    pub fn insert(&mut self, path: &str, bytes: impl Into<Cow<'static, [u8]>>) {
        self.insert_shared(path, Arc::new(bytes.into()));
    }

    pub(super) fn insert_shared(&mut self, path: &str, bytes: Bytes) {
        self.files.insert(path.to_owned(), bytes);
    }

    /// Reads the JSON files and the pictures at the top of a folder and under its `data/` and `waves/`. It may be zipped.
    pub fn read(folder: &Path) -> Result<Self, Report> {
        if ninefold_platform::disk::is_file(folder) {
            return Archive::open(folder)?.files(folder);
        }
        let mut report = Report::default();
        let found = find_below(folder, "", &mut report);
        gather(folder, found, report, |path| disk::read(path).map(|bytes| Arc::new(bytes.into())))
    }

    /// The files that [`Self::read`] would read.
    #[doc(hidden)]
    pub fn paths(folder: &Path) -> impl Iterator<Item = PathBuf> {
        let found =
            find_below(folder, "", &mut Report::default()).into_iter().filter(|(key, _)| layout::is_worth_a_look(key));
        found.map(|(_, path)| path).chain(ninefold_platform::disk::is_file(folder).then(|| folder.to_owned()))
    }

    pub(super) fn bytes(&self, path: &str) -> Option<&Bytes> {
        self.files.get(path)
    }

    /// Each with its name below `data/art/`.
    pub(super) fn pictures(&self) -> impl Iterator<Item = (String, PictureFile)> {
        PictureFormat::ALL.into_iter().flat_map(move |format| {
            self.below(ART_FOLDER, format.extension()).map(move |(name, path, bytes)| {
                (name.to_owned(), PictureFile { label: self.label(path), format, bytes: Arc::clone(bytes) })
            })
        })
    }

    /// Where a file is on the disk, or would be.
    pub(super) fn on_disk(&self, path: &str) -> PathBuf {
        self.spellings.get(path).cloned().unwrap_or_else(|| self.folder.join(path))
    }

    pub(super) fn label(&self, path: &str) -> String {
        self.on_disk(path).display().to_string()
    }

    pub(super) fn parse(&self, path: &str) -> Option<Result<Document, Report>> {
        self.files.get(path).map(|bytes| Document::parse(&self.label(path), bytes))
    }

    /// The files below `folder` that end in `extension`: the name between the two, the path and the bytes.
    pub(super) fn below<'a>(
        &'a self,
        folder: &'a str,
        extension: &'a str,
    ) -> impl Iterator<Item = (&'a str, &'a str, &'a Bytes)> {
        self.files.iter().filter_map(move |(path, bytes)| {
            Some((path.strip_prefix(folder)?.strip_suffix(extension)?, path.as_str(), bytes))
        })
    }

    /// Warns of each file that nothing reads: a misplaced table would otherwise be a mod that silently does nothing.
    pub(super) fn check_layout(&self, report: &mut Report) {
        let unread = |file: &str| Problem::new(Severity::Warning, file, "the game does not read this file");
        let strays = self.files.keys().filter(|path| !layout::is_read(path));
        for (path, advice) in strays.filter_map(|path| Some((path, layout::advice(path)?))) {
            report.merge(unread(&self.label(path)).suggesting(advice).into());
        }
        for path in self.spellings.keys().filter(|&path| !self.files.contains_key(path)) {
            let (one, all) = (limits::FILE_BYTES >> 20, limits::PNG_BYTES >> 20);
            let advice = format!("a PNG must be readable and at most {one} MiB, and all together at most {all} MiB");
            report.merge(unread(&self.label(path)).suggesting(advice).into());
        }
        for (name, path, _) in self.below(ART_FOLDER, ".png") {
            if self.files.contains_key(&format!("{}{name}.svg", ART_FOLDER)) {
                let advice = "the SVG file of the same name is drawn; keep one of them";
                report.merge(unread(&self.label(path)).suggesting(advice).into());
            }
        }
        for (twin, path) in self.twins.iter().filter(|(_, path)| layout::is_read(path)) {
            let advice = format!("another file is {} too, but for its letter case; keep one of them", quoted(path));
            report.merge(unread(&twin.display().to_string()).suggesting(advice).into());
        }
        if !self.files.keys().any(|path| layout::is_read(path)) {
            let problem =
                Problem::new(Severity::Warning, &self.folder.display().to_string(), "this folder holds no content");
            report.merge(problem.suggesting("a mod has `damage_types.json`, `data/` or `waves/` at its top").into());
        }
    }
}

/// Takes in the files that have been `found`, each with its path from the content's root, within the limits on a mod.
pub(super) fn gather(
    folder: &Path,
    mut found: Vec<(String, PathBuf)>,
    mut report: Report,
    read: impl Fn(&Path) -> Result<Bytes, Box<Problem>>,
) -> Result<Files, Report> {
    let (mut files, mut size) = (Files { folder: folder.to_owned(), ..Files::default() }, FolderSize::default());
    // Of twins, the one in lower case then comes last, and is the one that is read.
    found.sort();
    for (key, path) in found.into_iter().filter(|(key, _)| layout::is_worth_a_look(key)) {
        files.twins.extend(files.spellings.insert(key.clone(), path).map(|twin| (twin, key)));
    }
    for (key, path) in &files.spellings {
        let bytes = if layout::is_read(key) { read(path) } else { Ok(Bytes::default()) };
        // No PNG is worth refusing a mod for. One that is not taken stays out of `files`, and is warned of.
        if key.ends_with(".png") {
            files.files.extend(bytes.ok().filter(|it| size.add_png(it)).map(|it| (key.clone(), it)));
            continue;
        }
        let Ok(bytes) = bytes.map_err(|problem| report.merge((*problem).into())) else { continue };
        if let Err(limit) = size.add(key, &bytes) {
            let (file, message) = (path.display().to_string(), format!("this takes the mod past the limit of {limit}"));
            if key.ends_with(".json") {
                // One that is too large by itself is refused at its own place.
                Document::parse(&file, &bytes)?;
            }
            return Err(Problem::new(Severity::Error, &file, message).into());
        }
        files.files.insert(key.clone(), bytes);
    }
    let cover = files.manifest().and_then(|manifest| picture_path(&manifest.ok()?));
    files.files.extend(cover.and_then(|key| Some((key.clone(), read(files.spellings.get(&key)?).ok()?))));
    if report.is_ok() { Ok(files) } else { Err(report) }
}

/// Each file's path from the content's root, and on the disk.
pub(super) fn find_below(folder: &Path, prefix: &str, report: &mut Report) -> Vec<(String, PathBuf)> {
    let entries = std::fs::read_dir(folder).map_err(|error| report.merge(disk::unreadable(folder, &error).into()));
    let mut found = Vec::new();
    for entry in entries.into_iter().flatten().flatten() {
        let name = folded(&entry.file_name().display().to_string());
        let (path, key) = (entry.path(), format!("{prefix}{name}"));
        if name.starts_with('.') {
            continue;
        } else if path.is_dir() {
            let is_content = !prefix.is_empty() || name == "data" || name == "waves";
            if is_content && prefix.matches('/').count() < DEEPEST {
                found.extend(find_below(&path, &format!("{key}/"), report));
            }
        } else {
            found.push((key, path));
        }
    }
    found
}
