//! A project's files in memory. A clone shares them, so each step of undo can hold them all.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ninefold_content::{Archive, Bytes, Document, FileShape};
use serde_json::json;

/// By their paths from the pack's top, in lower case.
#[derive(Clone, PartialEq)]
pub(crate) struct ProjectFiles {
    folder: Arc<Path>,
    files: Arc<BTreeMap<String, File>>,
}

#[derive(Clone)]
struct File {
    /// As it is spelt on the disk.
    path: String,
    bytes: Bytes,
    /// Absent for a picture, and for JSON that does not parse.
    document: Option<Document>,
}

/// Layout does not count, so an edit that is taken back by hand leaves nothing to save.
impl PartialEq for File {
    fn eq(&self, other: &Self) -> bool {
        self.bytes == other.bytes || (self.document.is_some() && self.document == other.document)
    }
}

pub(crate) fn level_file(id: &str) -> String {
    format!("waves/{id}.json")
}

pub(crate) fn map_file(id: &str) -> String {
    format!("data/maps/{id}.json")
}

/// The id of the level or the map in a file.
pub(crate) fn id_of(file: &str) -> &str {
    file.rsplit('/').next().unwrap_or(file).trim_end_matches(".json")
}

impl ProjectFiles {
    pub(crate) fn new(folder: &Path, archive: &Archive) -> Self {
        let mut files = Self { folder: folder.into(), files: Arc::default() };
        archive.0.iter().for_each(|(path, bytes)| files.put(path, Some(Arc::clone(bytes))));
        files
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    pub(crate) fn archive(&self) -> Archive {
        Archive(self.files.values().map(|it| (it.path.clone(), Arc::clone(&it.bytes))).collect())
    }

    fn spelling(&self, file: &str) -> String {
        self.files.get(&file.to_lowercase()).map_or(file, |it| &it.path).to_owned()
    }

    /// What problems call a file.
    pub(crate) fn label(&self, file: &str) -> String {
        self.path(file).display().to_string()
    }

    pub(crate) fn path(&self, file: &str) -> PathBuf {
        self.folder.join(self.spelling(file))
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    pub(crate) fn of_shape(&self, shape: FileShape) -> impl Iterator<Item = &str> {
        self.names().filter(move |file| FileShape::of(file) == Some(shape))
    }

    pub(crate) fn bytes(&self, file: &str) -> Option<&Bytes> {
        self.files.get(file).map(|it| &it.bytes)
    }

    pub(crate) fn document(&self, file: &str) -> Option<&Document> {
        self.files.get(file)?.document.as_ref()
    }

    /// Adds, replaces or removes a file.
    pub(crate) fn put(&mut self, file: &str, bytes: Option<Bytes>) {
        let (key, path) = (file.to_lowercase(), self.spelling(file));
        let Some(bytes) = bytes else { return drop(Arc::make_mut(&mut self.files).remove(&key)) };
        let document = FileShape::of(&key).and_then(|_| Document::parse(&self.label(file), &bytes).ok());
        Arc::make_mut(&mut self.files).insert(key, File { path, bytes, document });
    }

    /// A file that is absent starts empty. One that does not parse is left alone.
    pub(crate) fn edit(&mut self, file: &str, change: impl FnOnce(&mut Document)) {
        let fresh = || Document::from_json(file, &json!({ "format": 1 }));
        let Some(before) = self.files.get(file).map_or_else(|| Some(fresh()), |it| it.document.clone()) else { return };
        let mut document = before.clone();
        change(&mut document);
        if document != before {
            let (path, bytes) = (self.spelling(file), Arc::new(document.to_text().into_bytes().into()));
            let document = Some(document.renamed(&self.label(file)));
            Arc::make_mut(&mut self.files).insert(file.to_owned(), File { path, bytes, document });
        }
    }

    /// The files that only one of the two has, or that differ.
    pub(crate) fn differences(&self, other: &Self) -> BTreeSet<String> {
        let all = self.files.keys().chain(other.files.keys());
        all.filter(|&file| self.files.get(file) != other.files.get(file)).cloned().collect()
    }

    /// Makes one file as the other has it.
    pub(crate) fn take(&mut self, file: &str, other: &Self) {
        let files = Arc::make_mut(&mut self.files);
        files.remove(file);
        files.extend(other.files.get(file).map(|it| (file.to_owned(), it.clone())));
    }
}
