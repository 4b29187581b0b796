//! The level being edited: its document, its history and what it compiles to. It knows no widget.

mod bulk;
mod clipboard;
mod fixes;
mod generate;
pub(crate) mod grades;
mod history;
mod import;
mod items;
mod messages;
pub(crate) mod renaming;
mod search;
pub(crate) mod selection;
pub(crate) mod tables;
pub(crate) mod totals;
pub(crate) mod variants;
pub(crate) mod work;

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

pub(crate) use bulk::BulkEdit;
pub(crate) use fixes::Fix;
use history::{History, Snapshot};
pub(crate) use import::{Foreign, Reading};
pub(crate) use messages::{entry_around, place_text, problem_text, report_text};
use ninefold_content::{
    Catalog, Checked, Document, Level, Library, Pointer, Problem, RankId, Report, Severity, Spec, WaveNumber, limits,
};
use selection::{Part, Selection};
use serde_json::Value;
use variants::VariantSlot;

use crate::project::Project;

pub(crate) struct OpenLevel {
    pub(crate) library: Arc<Library>,
    pub(crate) history: History,
    pub(crate) selection: Selection,
    /// A field that is to take the focus as soon as it is shown.
    pub(crate) field_to_focus: Option<Pointer>,
    /// Words that narrow the list of waves, and bulk edits.
    pub(crate) query: String,
    /// The fixes that have been tried on the document as it is now, by what they are for.
    pub(crate) known_fixes: HashMap<egui::Id, Vec<Fix>>,
    /// Whether a click chooses as it does with Ctrl, which a tablet lacks.
    pub(crate) picks_several: bool,
    /// The indices that are chosen along with a selection. They lapse when another is made.
    marks: (Selection, BTreeSet<usize>),
    /// Counts the changes to the document.
    revision: u64,
    document: Document,
    report: Report,
    catalog: Arc<Catalog>,
    viewed: VariantSlot,
    last_good: Option<Arc<Level>>,
    /// The pack that the level is a part of.
    project: Option<Project>,
    project_report: Report,
}

impl OpenLevel {
    pub(crate) fn new(library: Arc<Library>, document: Document) -> Self {
        let checked = library.compile(&document);
        Self {
            library,
            history: History::default(),
            selection: Selection { wave: 0, part: Part::Group(0) }.within(&document),
            field_to_focus: None,
            query: String::new(),
            known_fixes: HashMap::new(),
            picks_several: false,
            marks: Default::default(),
            revision: 0,
            document,
            report: checked.report,
            catalog: checked.catalog,
            viewed: VariantSlot::NORMAL,
            last_good: checked.level.map(Arc::new),
            project: None,
            project_report: Report::default(),
        }
    }

    pub(crate) fn document(&self) -> &Document {
        &self.document
    }

    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) fn report(&self) -> &Report {
        &self.report
    }

    pub(crate) fn catalog(&self) -> &Arc<Catalog> {
        &self.catalog
    }

    /// The level as it last compiled, in the variant that is viewed. It is stale while the report has an error.
    pub(crate) fn last_good(&self) -> Option<&Arc<Level>> {
        self.last_good.as_ref()
    }

    /// The level as it is now, if it can be played.
    pub(crate) fn level(&self) -> Option<&Arc<Level>> {
        self.last_good().filter(|_| self.report.is_ok())
    }

    /// Whether a problem lies in the level, and not in a table of the game's that its content has broken.
    pub(crate) fn is_own(&self, problem: &Problem) -> bool {
        problem.file() == self.document.file()
    }

    /// The first error at or within a value.
    pub(crate) fn error_in(&self, pointer: &Pointer) -> Option<&Problem> {
        let mut problems = self.report.problems().iter();
        problems.find(|problem| problem.severity() == Severity::Error && pointer.contains(problem.pointer()))
    }

    /// A value as text; empty if it is absent.
    pub(crate) fn text(&self, pointer: &Pointer) -> String {
        as_text(self.document.get(pointer))
    }

    pub(crate) fn number(&self, pointer: &Pointer) -> Option<f64> {
        as_number(self.document.get(pointer))
    }

    pub(crate) fn spec(&self, group: &Pointer) -> Option<Spec> {
        Spec::parse(&self.text(&group.key("enemy")), &self.catalog).ok()
    }

    pub(crate) fn rank(&self, group: &Pointer) -> Option<RankId> {
        self.catalog.ranks.find(&self.text(&group.key("rank"))).ok()
    }

    /// What a group's `count` is when it is left out.
    pub(crate) fn usual_count(&self, group: &Pointer) -> f64 {
        let is_solitary = || self.spec(group).is_some_and(|spec| self.catalog.enemies[spec.base].solitary);
        self.rank(group).filter(|_| !is_solitary()).map_or(1, |rank| self.catalog.ranks[rank].members[0]).into()
    }

    /// A wave's own groups and then the recurring ones that visit it, each with its count there.
    pub(crate) fn members(&self, wave: usize) -> impl Iterator<Item = (Part, f64)> {
        let list = selection::groups(wave);
        let own = (0..self.document.count(&list)).map(move |group| {
            let pointer = list.index(group);
            let count = self.number(&pointer.key("count")).unwrap_or_else(|| self.usual_count(&pointer));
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
            work::outdate_proof(&before.document, &mut self.document);
            self.record(before, field);
            self.compile();
        }
    }

    /// As an edit, but the document stays just as it is given, with its proof.
    pub(crate) fn replace(&mut self, document: Document) {
        if document != self.document {
            let before = self.snapshot();
            self.document = document;
            self.record(before, None);
            self.compile();
        }
    }

    fn record(&mut self, before: Snapshot, field: Option<&Pointer>) {
        self.project.iter_mut().for_each(|project| project.store(&mut self.document));
        self.history.record(before, field);
    }

    /// As [`Self::edit`] with a whole document, unless that has more errors. Then it gives the first new one, in words.
    pub(crate) fn replace_unless_worse(&mut self, field: Option<&Pointer>, document: Document) -> Result<(), String> {
        let mut document = document.renamed(self.document.file());
        work::outdate_proof(&self.document, &mut document);
        let checked = self.library.recompile(&document, self.last_good.as_deref());
        if checked.report.errors() > self.report.errors() {
            let is_new = |new: &&Problem| self.report.problems().iter().all(|old| old.message() != new.message());
            let errors = || checked.report.problems().iter().filter(|it| it.severity() == Severity::Error);
            return Err(errors().find(is_new).or(errors().next()).map(problem_text).unwrap_or_default());
        }
        if document != self.document {
            let before = self.snapshot();
            self.document = document;
            self.record(before, field);
            self.adopt(checked);
        }
        Ok(())
    }

    pub(crate) fn rename_file(&mut self, file: &str) {
        if file != self.document.file() {
            self.document = self.document.renamed(file);
            self.compile();
        }
    }

    pub(crate) fn undo(&mut self) {
        let earlier = self.history.undo(self.snapshot());
        self.restore(earlier);
    }

    pub(crate) fn redo(&mut self) {
        let later = self.history.redo(self.snapshot());
        self.restore(later);
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot { document: self.document.clone(), selection: self.selection, project: self.project.clone() }
    }

    fn restore(&mut self, snapshot: Option<Snapshot>) {
        let Some(Snapshot { document, selection, project }) = snapshot else { return };
        (self.selection, self.project, self.marks) = (selection, project, Default::default());
        if self.project.is_some() {
            return self.reload_project();
        }
        self.document = document.renamed(self.document.file());
        self.compile();
    }

    fn compile(&mut self) {
        self.adopt(self.library.recompile(&self.document, self.last_good.as_deref()));
    }

    fn adopt(&mut self, checked: Checked) {
        self.revision += 1;
        self.known_fixes.clear();
        (self.report, self.catalog) = (checked.report, checked.catalog);
        let level = checked.level.map(|level| self.as_viewed(&level).unwrap_or(level));
        self.last_good = level.map(Arc::new).or(self.last_good.take());
        self.selection = self.selection.within(&self.document);
        if !self.variant_slots().contains(&self.viewed) {
            self.view(VariantSlot::NORMAL);
        }
    }

    /// A level in the variant that is viewed, unless it is in that already or lacks it.
    fn as_viewed(&self, level: &Level) -> Option<Level> {
        let viewed = &level.variants().get(self.viewed.index())?.variant;
        (*viewed != level.variant().variant).then(|| level.on(viewed.clone()))
    }
}

/// A value as text; empty if it is absent.
pub(crate) fn as_text(value: Option<Value>) -> String {
    match value {
        Some(Value::String(text)) => text,
        other => other.map(|value| value.to_string()).unwrap_or_default(),
    }
}

pub(crate) fn as_number(value: Option<Value>) -> Option<f64> {
    as_text(value).trim().parse().ok().filter(|number: &f64| number.is_finite())
}

/// Sets a field, or with nothing leaves it to its default.
pub(crate) fn put(document: &mut Document, field: &Pointer, value: Option<Value>) {
    match value {
        Some(value) => document.set(field, &value),
        None => document.remove(field),
    }
}

/// A number with at most this many decimals, so that arithmetic leaves no noise in the file.
pub(crate) fn rounded(number: f64, decimals: i32) -> f64 {
    (number * 10_f64.powi(decimals)).round() / 10_f64.powi(decimals)
}
