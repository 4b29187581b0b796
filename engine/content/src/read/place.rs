//! A value being read, together with what a message needs to point at it.

use std::collections::BTreeSet;
use std::ops::Range;

use super::key_path::{KeyPath, Segment};
use super::scalar::Text;
use crate::document::{Document, Kind, Node, Pointer, Span};
use crate::problem::{Problem, Report, Severity, quoted};
use crate::suggest::Unknown;
use crate::table::{Id, Table};

/// The keys that any object may have.
pub(super) const UNREAD: [&str; 2] = ["note", "$schema"];

#[derive(Clone)]
pub(crate) struct Place<'a> {
    document: &'a Document,
    pub(super) node: &'a Node,
    pub(super) key_path: KeyPath<'a>,
    span: Option<Span>,
}

impl<'a> Place<'a> {
    pub(crate) fn root(document: &'a Document) -> Self {
        let node = document.root();
        Self { document, node, key_path: KeyPath::ROOT, span: node.span }
    }

    /// The value at a pointer, for reading it again. A problem there has no key path.
    pub(crate) fn of(document: &'a Document, pointer: &Pointer) -> Option<Self> {
        let node = document.node(pointer.steps())?;
        Some(Self { document, node, key_path: KeyPath::ROOT, span: node.span })
    }

    /// A number as it is written.
    pub(crate) fn digits(&self) -> Option<&'a str> {
        if let Kind::Number(digits) = &self.node.kind { Some(digits) } else { None }
    }

    /// A single value or a short list, and of anything larger only its kind.
    pub(crate) fn outline(&self) -> serde_json::Value {
        self.node.to_shallow_json()
    }

    pub(crate) fn file(&self) -> &str {
        self.document.file()
    }

    fn child(&self, node: &'a Node, key_path: KeyPath<'a>) -> Self {
        Self { document: self.document, node, key_path, span: node.span }
    }

    /// The value of a key, unless it is absent or `null`.
    pub(crate) fn field(&self, key: &'static str) -> Option<Self> {
        let node = self.node.member(key).filter(|node| !matches!(node.kind, Kind::Null))?;
        Some(self.child(node, self.key_path.onward()(Segment::Key(key))))
    }

    /// Where to report a key: at its value, or at the object that lacks it.
    pub(crate) fn at(&self, key: &'static str) -> Self {
        self.field(key)
            .unwrap_or_else(|| Self { key_path: self.key_path.onward()(Segment::Key(key)), ..self.opening() })
    }

    /// The bracket that opens this value.
    pub(crate) fn opening(&self) -> Self {
        self.narrowed(|span| span.start..span.start + 1)
    }

    /// Some bytes of this string. One written with escapes is pointed at whole.
    pub(crate) fn within(&self, part: Range<usize>) -> Self {
        self.narrowed(|span| match &self.node.kind {
            Kind::Text(text) if span.len() == text.len() + 2 => span.start + 1 + part.start..span.start + 1 + part.end,
            _ => span,
        })
    }

    fn narrowed(&self, narrow: impl FnOnce(Range<usize>) -> Range<usize>) -> Self {
        Self { span: self.span.map(|span| narrow(span.into()).into()), ..self.clone() }
    }

    /// Whether the two hold the same. Parts that documents share are not compared.
    pub(crate) fn is_like(&self, other: &Place<'_>) -> bool {
        self.is(other.node) || self.node == other.node
    }

    /// Whether this is that very node, which an edit to a clone of its document has then left alone.
    pub(crate) fn is(&self, node: &Node) -> bool {
        std::ptr::eq(self.node, node)
    }

    pub(crate) fn is_object(&self) -> bool {
        matches!(self.node.kind, Kind::Object(_))
    }

    /// The items of the list under `key`, which may be absent.
    pub(crate) fn list(&self, key: &'static str, report: &mut Report) -> Vec<Self> {
        let Some(list) = self.field(key) else { return Vec::new() };
        if !matches!(list.node.kind, Kind::List(_)) {
            list.error(report, format!("`{key}` must be a list, `[ … ]`"));
        }
        let onward = list.key_path.onward();
        list.node.items().iter().enumerate().map(|(i, item)| list.child(item, onward(Segment::Index(i)))).collect()
    }

    /// Whether `key` holds an empty list.
    pub(crate) fn is_empty_list(&self, key: &'static str) -> bool {
        self.node.member(key).is_some_and(|node| matches!(&node.kind, Kind::List(items) if items.is_empty()))
    }

    /// This object's keys but `note` and `$schema`, each with its own place and its value's. Refuses duplicates.
    pub(crate) fn members(
        &self,
        noun: &str,
        report: &mut Report,
    ) -> impl Iterator<Item = (&'a str, Self, Self)> + use<'a> {
        self.all_members(noun, report).filter(|(key, ..)| !UNREAD.contains(key))
    }

    /// The same with those two, for an object whose keys are the designer's own.
    pub(crate) fn all_members(
        &self,
        noun: &str,
        report: &mut Report,
    ) -> impl Iterator<Item = (&'a str, Self, Self)> + use<'a> {
        if !self.is_object() {
            self.error(report, format!("{noun} must be an object, `{{ … }}`"));
        }
        let (document, members, onward) = (self.document, self.node.members(), self.key_path.onward());
        let places = move |index: usize| {
            let member = &members[index];
            let (node, key_path) = (&*member.value, onward(Segment::Key(&member.key)));
            let value = Self { document, node, key_path, span: node.span };
            (member.key.as_str(), Self { span: member.key_span, ..value.clone() }, value)
        };
        let mut by_key: Vec<_> = (0..members.len()).collect();
        by_key.sort_by_key(|&index| members[index].key.as_str());
        let mut is_repeat = vec![false; members.len()];
        by_key.windows(2).for_each(|pair| is_repeat[pair[1]] = members[pair[0]].key == members[pair[1]].key);
        for (key, place, _) in (0..members.len()).filter(|&index| is_repeat[index]).map(&places) {
            place.explain(report, || (format!("duplicate key {}", quoted(key)), "keep one of them".into()));
        }
        (0..members.len()).filter(move |&index| !is_repeat[index]).map(places)
    }

    /// Looks `id`, which stands here, up in a table.
    pub(crate) fn resolve<I: Id, T>(&self, table: &Table<I, T>, id: &str, report: &mut Report) -> Option<I> {
        table.find(id).map_err(|unknown| self.unknown(report, &unknown)).ok()
    }

    /// Looks up the id under `key`, which may be absent. A value that is not text has been reported by its record.
    pub(crate) fn lookup<I: Id, T>(&self, key: &'static str, table: &Table<I, T>, report: &mut Report) -> Option<I> {
        let place = self.field(key)?;
        place.resolve(table, &place.read::<Text>(&mut Report::default())?.0, report)
    }

    /// Looks up each id of the list under `key`, and refuses one that comes twice.
    pub(crate) fn lookup_all<I: Id, T>(&self, key: &'static str, table: &Table<I, T>, report: &mut Report) -> Vec<I> {
        let (mut found, mut seen) = (Vec::new(), BTreeSet::new());
        for place in self.list(key, report) {
            let Some(id) = place.read(report).and_then(|Text(id)| place.resolve(table, &id, report)) else { continue };
            if seen.insert(id.index()) {
                found.push(id);
            } else {
                place.error(report, format!("the {} {} is listed twice", I::NOUN, quoted(table.name(id))));
            }
        }
        found
    }

    pub(crate) fn unknown(&self, report: &mut Report, unknown: &Unknown<'_>) {
        self.explain(report, || (unknown.to_string(), unknown.advice()));
    }

    /// Warns of each of these keys that is there, since it does nothing `when`.
    pub(crate) fn warn_idle(&self, keys: &[&'static str], when: &str, report: &mut Report) {
        for (key, place) in keys.iter().filter_map(|&key| Some((key, self.field(key)?))) {
            place.warn(report, format!("`{key}` does nothing {when}"));
        }
    }

    pub(crate) fn error(&self, report: &mut Report, message: impl Into<String>) {
        self.add(report, Severity::Error, || self.problem(Severity::Error, message));
    }

    pub(crate) fn error_with(&self, report: &mut Report, message: impl Into<String>, advice: impl FnOnce() -> String) {
        self.explain(report, || (message.into(), advice()));
    }

    /// An error whose message and advice are worked out only if it will be shown.
    pub(crate) fn explain(&self, report: &mut Report, describe: impl FnOnce() -> (String, String)) {
        self.add(report, Severity::Error, || {
            let (message, advice) = describe();
            self.problem(Severity::Error, message).suggesting(advice)
        });
    }

    pub(crate) fn warn(&self, report: &mut Report, message: impl Into<String>) {
        self.add(report, Severity::Warning, || self.problem(Severity::Warning, message));
    }

    pub(crate) fn add(&self, report: &mut Report, severity: Severity, describe: impl FnOnce() -> Problem) {
        report.add(severity, self.document.file(), self.span.map(|span| Range::from(span).start), describe);
    }

    pub(crate) fn problem(&self, severity: Severity, message: impl Into<String>) -> Problem {
        let problem = Problem::new(severity, self.document.file(), message).pointing(self.key_path.pointer());
        match self.span {
            Some(span) => problem.located(self.document.locate(span)),
            None => problem,
        }
    }
}
