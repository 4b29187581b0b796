//! A folder of content held in memory: the game's own, or a mod's.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::catalog::TABLES;
use crate::disk;
use crate::document::Document;
use crate::problem::{Problem, Report, Severity, quoted};
use crate::suggest::nearest;
use crate::table::folded;

/// Files by their paths from the content's root, such as `data/enemies.json`.
#[derive(Clone, Debug, Default)]
pub struct Files {
    /// Where they came from, for messages.
    folder: PathBuf,
    files: BTreeMap<String, Cow<'static, [u8]>>,
    /// How the disk spells each path, which may be in another case.
    spellings: BTreeMap<String, PathBuf>,
}

/// `data/art/enemies/` is as deep as content goes. The bound also ends a loop of links.
const DEEPEST: usize = 3;

impl Files {
    /// Adds a file. `path` has `/` between its parts.
    pub fn insert(&mut self, path: &str, bytes: impl Into<Cow<'static, [u8]>>) {
        self.files.insert(path.to_owned(), bytes.into());
    }

    /// Reads the JSON and SVG files at the top of a folder and under its `data/` and `waves/`.
    pub fn read(folder: &Path) -> Result<Self, Report> {
        let mut files = Self { folder: folder.to_owned(), ..Self::default() };
        let mut report = Report::default();
        files.read_below(folder, "", &mut report);
        if report.is_ok() { Ok(files) } else { Err(report) }
    }

    fn read_below(&mut self, folder: &Path, prefix: &str, report: &mut Report) {
        let entries = match std::fs::read_dir(folder) {
            Ok(entries) => entries,
            Err(error) => return report.merge(disk::unreadable(folder, &error).into()),
        };
        for entry in entries.flatten() {
            let name = folded(&entry.file_name().display().to_string());
            let (path, key) = (entry.path(), format!("{prefix}{name}"));
            if name.starts_with('.') {
                continue;
            } else if path.is_dir() {
                let is_content = !prefix.is_empty() || name == "data" || name == "waves";
                if is_content && prefix.matches('/').count() < DEEPEST {
                    self.read_below(&path, &format!("{key}/"), report);
                }
            } else if name.contains(".json") || name.ends_with(".svg") {
                match disk::read(&path) {
                    Ok(bytes) => self.insert(&key, bytes),
                    Err(problem) => report.merge((*problem).into()),
                }
                self.spellings.insert(key, path);
            }
        }
    }

    pub(super) fn label(&self, path: &str) -> String {
        self.spellings.get(path).unwrap_or(&self.folder.join(path)).display().to_string()
    }

    pub(super) fn parse(&self, path: &str) -> Option<Result<Document, Report>> {
        self.files.get(path).map(|bytes| Document::parse(&self.label(path), bytes))
    }

    /// The files below `folder` that end in `extension`: the name between the two, the path and the bytes.
    pub(super) fn below<'a>(
        &'a self,
        folder: &'a str,
        extension: &'a str,
    ) -> impl Iterator<Item = (&'a str, &'a str, &'a [u8])> {
        self.files.iter().filter_map(move |(path, bytes)| {
            Some((path.strip_prefix(folder)?.strip_suffix(extension)?, path.as_str(), &**bytes))
        })
    }

    /// Warns of each file that nothing reads: a misplaced table would otherwise be a mod that silently does nothing.
    pub(super) fn check_layout(&self, report: &mut Report) {
        let tables = || TABLES.into_iter().chain([super::campaign::PATH]);
        let mut any_read = false;
        for path in self.files.keys() {
            let is_under = |folder, extension| path.starts_with(folder) && path.ends_with(extension);
            if tables().any(|table| table == path)
                || is_under("waves/", ".json")
                || is_under("data/maps/", ".json")
                || is_under("data/art/", ".svg")
            {
                any_read = true;
                continue;
            }
            let name = path.rsplit('/').next().unwrap_or(path);
            let meant = tables().find(|table| table.ends_with(name)).or_else(|| nearest(path, tables()));
            // Levels and plans may lie beside a mod.
            if meant.is_some() || path.contains('/') {
                let problem = Problem::new(Severity::Warning, &self.label(path), "the game does not read this file");
                let advice = meant.map(|meant| format!("did you mean {}?", quoted(meant)));
                let advice =
                    advice.unwrap_or_else(|| format!("tables go in {}", tables().collect::<Vec<_>>().join(", ")));
                report.merge(problem.suggesting(advice).into());
            }
        }
        if !any_read {
            let problem =
                Problem::new(Severity::Warning, &self.folder.display().to_string(), "this folder holds no content");
            report.merge(problem.suggesting("a mod has `damage_types.json`, `data/` or `waves/` at its top").into());
        }
    }
}
