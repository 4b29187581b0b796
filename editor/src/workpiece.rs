//! The level being edited: its document, its history and what it compiles to. It knows no widget.

use std::sync::Arc;

use ninefold_content::{
    Catalog, Document, Level, Library, Pointer, Problem, Report, Severity, Spec, WaveNumber, limits,
};
use serde_json::{Value, json};

use crate::history::{History, Snapshot};
use crate::selection::{self, Part, Selection};

pub(crate) struct Workpiece {
    pub(crate) library: Arc<Library>,
    pub(crate) history: History,
    pub(crate) selection: Selection,
    document: Document,
    report: Report,
    catalog: Arc<Catalog>,
    last_good: Option<Arc<Level>>,
}

impl Workpiece {
    pub(crate) fn new(library: Arc<Library>, document: Document) -> Self {
        let checked = library.compile(&document);
        Self {
            library,
            history: History::default(),
            selection: Selection { wave: 0, part: Part::Group(0) }.within(&document),
            document,
            report: checked.report,
            catalog: checked.catalog,
            last_good: checked.level.map(Arc::new),
        }
    }

    pub(crate) fn document(&self) -> &Document {
        &self.document
    }

    pub(crate) fn report(&self) -> &Report {
        &self.report
    }

    pub(crate) fn catalog(&self) -> &Arc<Catalog> {
        &self.catalog
    }

    /// The level as it last compiled. It is stale while the report has an error.
    pub(crate) fn last_good(&self) -> Option<&Arc<Level>> {
        self.last_good.as_ref()
    }

    /// The level as it is now, if it can be played.
    pub(crate) fn level(&self) -> Option<&Arc<Level>> {
        self.last_good().filter(|_| self.report.is_ok())
    }

    /// The first error at or within a value.
    pub(crate) fn error_in(&self, pointer: &Pointer) -> Option<&Problem> {
        let mut problems = self.report.problems().iter();
        problems.find(|problem| problem.severity() == Severity::Error && pointer.contains(problem.pointer()))
    }

    /// A value as text; empty if it is absent.
    pub(crate) fn text(&self, pointer: &Pointer) -> String {
        match self.document.get(pointer) {
            Some(Value::String(text)) => text,
            other => other.map(|value| value.to_string()).unwrap_or_default(),
        }
    }

    pub(crate) fn number(&self, pointer: &Pointer) -> Option<f64> {
        self.text(pointer).trim().parse().ok().filter(|number: &f64| number.is_finite())
    }

    pub(crate) fn spec(&self, group: &Pointer) -> Option<Spec> {
        Spec::parse(&self.text(&group.key("enemy")), &self.catalog).ok()
    }

    /// A wave's own groups and then the recurring ones that visit it, each with its count there.
    pub(crate) fn members(&self, wave: usize) -> impl Iterator<Item = (Part, f64)> {
        let list = selection::groups(wave);
        let own = (0..self.document.count(&list)).map(move |group| {
            let count = self.number(&list.index(group).key("count")).unwrap_or(1.0);
            (Part::Group(group), count.clamp(0.0, limits::GROUP_ENEMIES.into()).floor())
        });
        let visitors = self.last_good().into_iter().flat_map(move |level| level.visitors(WaveNumber::from_index(wave)));
        let still_there = visitors.filter(|(index, _)| *index < self.document.count(&selection::recurring()));
        own.chain(still_there.map(|(index, group)| (Part::Recurring(index), group.count.into())))
    }

    /// Makes one undoable change, or continues the last if that was to the same `field`.
    pub(crate) fn edit(&mut self, field: Option<&Pointer>, change: impl FnOnce(&mut Document)) {
        let before = self.snapshot();
        change(&mut self.document);
        if self.document != before.document {
            self.history.record(before, field);
            self.compile();
        }
    }

    /// Sets a field, or with nothing leaves it to its default.
    pub(crate) fn set(&mut self, field: &Pointer, value: Option<Value>) {
        self.edit(Some(field), |document| match value {
            Some(value) => document.set(field, &value),
            None => document.remove(field),
        });
    }

    pub(crate) fn rename_file(&mut self, file: &str) {
        self.document = self.document.renamed(file);
        self.compile();
    }

    pub(crate) fn undo(&mut self) {
        let earlier = self.history.undo(self.snapshot());
        self.restore(earlier);
    }

    pub(crate) fn redo(&mut self) {
        let later = self.history.redo(self.snapshot());
        self.restore(later);
    }

    /// Adds a wave after the selected one, with a group to start from.
    pub(crate) fn add_wave(&mut self) {
        let wave = (self.selection.wave + 1).min(self.document.count(&selection::waves()));
        self.edit(None, |document| document.insert(&selection::waves(), wave, &json!({ "groups": [fresh_group()] })));
        self.selection = Selection { wave, part: Part::Group(0) };
    }

    pub(crate) fn add_group(&mut self) {
        if self.document.count(&selection::waves()) == 0 {
            return self.add_wave();
        }
        self.append(&selection::groups(self.selection.wave), &fresh_group(), Part::Group);
    }

    pub(crate) fn add_recurring(&mut self) {
        let group = json!({ "enemy": "speedy", "count": 3, "from": self.selection.wave + 1 });
        self.append(&selection::recurring(), &group, Part::Recurring);
    }

    fn append(&mut self, list: &Pointer, item: &Value, part: fn(usize) -> Part) {
        self.edit(None, |document| document.insert(list, usize::MAX, item));
        self.selection = self.selection.with(part(self.document.count(list).saturating_sub(1)));
    }

    pub(crate) fn duplicate(&mut self) {
        if let Some((list, index)) = self.selection.item() {
            self.edit(None, |document| document.duplicate(&list, index));
            self.selection = self.selection.sibling(index + 1);
        }
    }

    pub(crate) fn delete(&mut self) {
        if let Some((list, index)) = self.selection.item() {
            self.edit(None, |document| document.remove(&list.index(index)));
        }
    }

    /// The index that the selected item would have after moving by `offset`, if it can.
    pub(crate) fn neighbour(&self, offset: isize) -> Option<usize> {
        let (list, index) = self.selection.item()?;
        index.checked_add_signed(offset).filter(|&to| to < self.document.count(&list))
    }

    pub(crate) fn shift(&mut self, offset: isize) {
        if let (Some((list, from)), Some(to)) = (self.selection.item(), self.neighbour(offset)) {
            self.edit(None, |document| document.swap(&list, from, to));
            self.selection = self.selection.sibling(to);
        }
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot { document: self.document.clone(), selection: self.selection }
    }

    fn restore(&mut self, snapshot: Option<Snapshot>) {
        if let Some(Snapshot { document, selection }) = snapshot {
            (self.document, self.selection) = (document.renamed(self.document.file()), selection);
            self.compile();
        }
    }

    fn compile(&mut self) {
        let checked = self.library.compile(&self.document);
        (self.report, self.catalog) = (checked.report, checked.catalog);
        self.last_good = checked.level.map(Arc::new).or(self.last_good.take());
        self.selection = self.selection.within(&self.document);
    }
}

fn fresh_group() -> Value {
    json!({ "enemy": "normie", "count": 8 })
}

/// A new level: the least that can be played.
pub(crate) fn fresh_level(file: &str) -> Document {
    Document::from_json(file, &json!({ "format": 1, "map": "meadow", "waves": [{ "groups": [fresh_group()] }] }))
}
