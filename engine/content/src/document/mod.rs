//! A file as its author wrote it: values, comments, unknown keys and mistakes.

mod comments;
mod diagnose;
mod edit;
mod excerpt;
mod fence;
mod node;
mod overlay;
mod parse;
mod pointer;
mod print;
mod source;
mod tokens;

use std::io;
use std::path::Path;
use std::sync::Arc;

pub use fence::unfenced;
pub(crate) use node::{Kind, Node, Span};
pub use pointer::{Pointer, Step};

use crate::disk;
use crate::location::{IndexedText, Location};
use crate::problem::{Problem, Report};

/// A JSON file that may or may not be valid content. A clone is cheap, and shares every part that is not edited.
#[derive(Clone, Debug)]
pub struct Document {
    /// The file's name in messages.
    file: Arc<str>,
    /// The text that the nodes' spans point into.
    text: Arc<IndexedText>,
    root: Arc<Node>,
}

impl Document {
    /// Parses JSON with comments and trailing commas, in UTF-8 or UTF-16, bare or in a code fence. `file` names it in
    /// messages.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Self, Report> {
        let text = source::read(file, bytes).map_err(|problem| *problem)?;
        let root = parse::parse(file, &text).map_err(|problem| *problem)?;
        Ok(Self { file: file.into(), text: Arc::new(IndexedText::new(text)), root: Arc::new(root) })
    }

    /// Reads and parses a file.
    pub fn open(path: &Path) -> Result<Self, Report> {
        Self::parse(&path.display().to_string(), &disk::read(path).map_err(|problem| *problem)?)
    }

    /// The document in the editor's stable layout: keys in a fixed order, one group to a line, comments kept.
    pub fn to_text(&self) -> String {
        print::print(&self.root)
    }

    /// Writes [`Self::to_text`] to a file, whole or not at all. Text that could not be read back is refused.
    pub fn save(&self, path: &Path) -> io::Result<()> {
        disk::write_atomically(path, self.to_checked_text()?.as_bytes())
    }

    /// [`Self::to_text`], unless that could not be read back.
    #[doc(hidden)]
    pub fn to_checked_text(&self) -> io::Result<String> {
        let text = self.to_text();
        if let Err(report) = Self::parse(&self.file, text.as_bytes()) {
            let reason = report.problems().first().map_or("", Problem::message);
            return Err(io::Error::new(io::ErrorKind::InvalidData, format!("it could not be read back: {reason}")));
        }
        Ok(text)
    }

    /// The file's name in messages.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The same contents under another file name.
    #[doc(hidden)]
    pub fn renamed(&self, file: &str) -> Self {
        Self { file: file.into(), ..self.clone() }
    }

    #[doc(hidden)]
    pub fn from_json(file: &str, value: &serde_json::Value) -> Self {
        Self { file: file.into(), text: Arc::default(), root: Arc::new(Node::from_json(value)) }
    }

    pub(crate) fn root(&self) -> &Node {
        &self.root
    }

    pub(crate) fn text(&self) -> &str {
        self.text.text()
    }

    pub(crate) fn locate(&self, span: Span) -> Location {
        self.text.locate(span.into())
    }
}

/// The values that parsing would build, counted to just past the limit and not built. Nothing, if it is not text.
pub(crate) fn count_values(bytes: &[u8]) -> Option<usize> {
    let text = source::read("", bytes).ok()?;
    Some(tokens::count_values(unfenced(&text)))
}

/// Documents are equal when they hold the same values and comments, wherever those stood in a file and in whatever order
/// their keys are.
impl PartialEq for Document {
    fn eq(&self, other: &Self) -> bool {
        self.root == other.root
    }
}
