//! A level, and the file that it came from.

use std::io;
use std::path::{Path, PathBuf};

use ninefold_content::{Document, Pointer, Problem, Report, Severity};
use serde_json::Value;

use crate::link;
use crate::names::{file_name, write_under_free_name};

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

    /// The level in some text from the clipboard, or the one that a link in it carries.
    pub fn pasted(text: &str) -> Result<Document, Report> {
        let document = link::level_in(text).unwrap_or_else(|| Document::parse("the clipboard", text.as_bytes()))?;
        if !document.has(&Pointer::root().key("waves")) {
            return Err(Problem::new(Severity::Error, document.file(), "this is no level: it has no `waves`").into());
        }
        Ok(document)
    }

    /// Keeps a level in `folder` under its own name. A revision goes beside the earlier ones.
    pub fn keep(document: &Document, folder: &Path) -> io::Result<Self> {
        let name = match document.get(&Pointer::root().key("name")) {
            Some(Value::String(name)) => name,
            other => other.as_ref().map(Value::to_string).unwrap_or_default(),
        };
        let (wanted, text) = (folder.join(file_name(&name)), document.to_checked_text()?);
        let path =
            write_under_free_name(&wanted, text.as_bytes(), |it| Document::open(it).is_ok_and(|it| it == *document))?;
        Ok(Self { document: document.renamed(&path.display().to_string()), path: Some(path) })
    }
}
