//! Taking values out of one document and putting them into another, with their comments.

use std::sync::Arc;

use super::node::{Kind, Member, Node};
use super::{Document, Pointer, Step};

impl Node {
    /// A copy that points into no text, and so can stand in any document.
    pub(super) fn detached(&self) -> Arc<Self> {
        let member =
            |member: &Member| Member { key: member.key.clone(), key_span: None, value: member.value.detached() };
        let kind = match &self.kind {
            Kind::List(items) => Kind::List(items.iter().map(|item| item.detached()).collect()),
            Kind::Object(members) => Kind::Object(members.iter().map(member).collect()),
            scalar => scalar.clone(),
        };
        Arc::new(Self { kind, span: None, comments: self.comments.clone() })
    }
}

#[doc(hidden)]
impl Document {
    /// A document that has, under their own key, these items of a list.
    pub fn excerpt(&self, list: &Pointer, indices: &[usize]) -> Self {
        let items = indices.iter().filter_map(|&index| self.node(list.index(index).steps())).map(Node::detached);
        self.holding([(list, Arc::new(Node::new(Kind::List(items.collect()))))])
    }

    /// A document that has these values, each under its own key.
    pub fn selection(&self, values: &[Pointer]) -> Self {
        self.holding(values.iter().filter_map(|value| Some((value, self.node(value.steps())?.detached()))))
    }

    fn holding<'a>(&self, values: impl IntoIterator<Item = (&'a Pointer, Arc<Node>)>) -> Self {
        let member = |(pointer, value): (&Pointer, _)| match pointer.steps().last()? {
            Step::Key(key) => Some(Member { key: key.as_ref().into(), key_span: None, value }),
            Step::Index(_) => None,
        };
        let root = Node::new(Kind::Object(values.into_iter().filter_map(member).collect()));
        Self { file: Arc::clone(&self.file), text: Arc::default(), root: Arc::new(root) }
    }

    /// The object at `pointer` as a document of its own.
    pub fn part(&self, pointer: &Pointer, file: &str) -> Option<Self> {
        let root = self.node(pointer.steps()).filter(|node| matches!(node.kind, Kind::Object(_)))?.detached();
        Some(Self { file: file.into(), text: Arc::default(), root })
    }

    /// Puts the whole of another document at `pointer`.
    pub fn set_part(&mut self, pointer: &Pointer, part: &Self) {
        self.node_mut(pointer.steps()).into_iter().for_each(|node| *node = Arc::unwrap_or_clone(part.root.detached()));
    }

    /// Inserts these values of another document into the list at `list`, at its end if `index` is past that.
    pub fn graft(&mut self, list: &Pointer, index: usize, source: &Self, values: &[Pointer]) {
        if let Some(items) = self.list_mut(list) {
            let index = index.min(items.len());
            items
                .splice(index..index, values.iter().filter_map(|value| source.node(value.steps())).map(Node::detached));
        }
    }
}
