//! Undo and redo, as snapshots. Documents share all that an edit leaves alone, so a snapshot is small.

use ninefold_content::{Document, Pointer};

use super::selection::Selection;
use crate::project::Project;

#[derive(Clone)]
pub(crate) struct Snapshot {
    pub(crate) document: Document,
    pub(crate) selection: Selection,
    pub(crate) project: Option<Project>,
}

#[derive(Default)]
pub(crate) struct History {
    undo: Vec<Snapshot>,
    redo: Vec<Snapshot>,
    /// The field whose further edits belong to the last step.
    open: Option<Pointer>,
    /// How many steps there were when the pointer was last pressed.
    at_press: usize,
}

impl History {
    /// Remembers the state before an edit. A run of edits to one `field` is one step.
    pub(crate) fn record(&mut self, before: Snapshot, field: Option<&Pointer>) {
        if field.is_none() || field != self.open.as_ref() {
            self.undo.push(before);
        }
        self.open = field.cloned();
        self.redo.clear();
    }

    /// Ends the present step.
    pub(crate) fn end_step(&mut self) {
        self.open = None;
    }

    /// What follows is a new step, and the work of this press.
    pub(crate) fn note_press(&mut self) {
        self.end_step();
        self.at_press = self.undo.len();
    }

    pub(crate) fn steps_since_press(&self) -> usize {
        self.undo.len().saturating_sub(self.at_press)
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub(crate) fn undo(&mut self, present: Snapshot) -> Option<Snapshot> {
        self.end_step();
        self.undo.pop().inspect(|_| self.redo.push(present))
    }

    pub(crate) fn redo(&mut self, present: Snapshot) -> Option<Snapshot> {
        self.end_step();
        self.redo.pop().inspect(|_| self.undo.push(present))
    }
}
