//! A level, and the file that it came from.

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

    /// Keeps a level from the clipboard, or the one that a link carries, in `folder` under its own name.
    pub fn keep_pasted(text: &str, folder: &Path) -> Result<Self, Report> {
        let document = link::level_in(text).unwrap_or_else(|| Document::parse("the clipboard", text.as_bytes()))?;
        if !document.has(&Pointer::root().key("waves")) {
            return Err(fault(document.file(), "this is no level: it has no `waves`".into()));
        }
        let name = match document.get(&Pointer::root().key("name")) {
            Some(Value::String(name)) => name,
            other => other.as_ref().map(Value::to_string).unwrap_or_default(),
        };
        let wanted = folder.join(file_name(&name));
        let kept = write_under_free_name(
            &wanted,
            |path| Document::open(path).is_ok_and(|it| it == document),
            |path| document.save(path),
        );
        Self::open(&kept.map_err(|error| fault(&wanted.display().to_string(), format!("cannot be written: {error}")))?)
    }
}

fn fault(file: &str, message: String) -> Report {
    Problem::new(Severity::Error, file, message).into()
}
