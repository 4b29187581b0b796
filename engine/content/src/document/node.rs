//! One value of a document, with its comments and its place in the text.

use std::ops::Range;
use std::sync::Arc;

use compact_str::CompactString;
use serde_json::Value;

use super::comments::Comments;

/// A file can hold a million, so it is kept small.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) kind: Kind,
    /// Absent from what an edit made.
    pub(crate) span: Option<Span>,
    pub(super) comments: Option<Box<Comments>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Null,
    Flag(bool),
    /// As written, so that saving changes no digit.
    Number(CompactString),
    Text(CompactString),
    List(Vec<Arc<Node>>),
    Object(Vec<Member>),
}

#[derive(Clone, Debug)]
pub(crate) struct Member {
    pub(crate) key: CompactString,
    pub(crate) key_span: Option<Span>,
    pub(crate) value: Arc<Node>,
}

/// Some bytes of a file's text, whose length the limit on files keeps far within 32 bits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    start: u32,
    end: u32,
}

impl From<Range<usize>> for Span {
    fn from(range: Range<usize>) -> Self {
        Self { start: range.start as u32, end: range.end as u32 }
    }
}

impl From<Span> for Range<usize> {
    fn from(span: Span) -> Self {
        span.start as usize..span.end as usize
    }
}

impl Node {
    pub(crate) fn new(kind: Kind) -> Self {
        Self { kind, span: None, comments: None }
    }

    pub(super) fn written(kind: Kind, span: Range<usize>, comments: Comments) -> Self {
        Self { kind, span: Some(span.into()), comments: comments.boxed() }
    }

    pub(super) fn comments(&self) -> &Comments {
        self.comments.as_deref().unwrap_or(Comments::NONE)
    }

    pub(super) fn edit_comments(&mut self, edit: impl FnOnce(&mut Comments)) {
        let mut comments = self.comments.take().map(|boxed| *boxed).unwrap_or_default();
        edit(&mut comments);
        self.comments = comments.boxed();
    }

    pub(crate) fn member(&self, key: &str) -> Option<&Node> {
        self.members().iter().find(|member| member.key == key).map(|member| &*member.value)
    }

    pub(crate) fn members(&self) -> &[Member] {
        if let Kind::Object(members) = &self.kind { members } else { &[] }
    }

    pub(crate) fn items(&self) -> &[Arc<Node>] {
        if let Kind::List(items) = &self.kind { items } else { &[] }
    }

    pub(crate) fn children(&self) -> impl Iterator<Item = &Node> {
        self.items().iter().chain(self.members().iter().map(|member| &member.value)).map(|child| &**child)
    }

    pub(crate) fn from_json(value: &Value) -> Self {
        let child = |value| Arc::new(Self::from_json(value));
        Self::new(match value {
            Value::Null => Kind::Null,
            Value::Bool(flag) => Kind::Flag(*flag),
            Value::Number(number) => Kind::Number(number.to_string().trim_end_matches(".0").into()),
            Value::String(text) => Kind::Text(text.into()),
            Value::Array(items) => Kind::List(items.iter().map(child).collect()),
            Value::Object(members) => {
                let member =
                    |(key, value): (&String, _)| Member { key: key.into(), key_span: None, value: child(value) };
                Kind::Object(members.iter().map(member).collect())
            }
        })
    }

    /// As much as it takes to read a single value or a short list, or to refuse anything else, however large it is.
    pub(crate) fn to_shallow_json(&self) -> Value {
        /// One more than a colour has.
        const MOST_ITEMS: usize = 4;
        let outline = |node: &Self| match node.kind {
            Kind::List(_) => Value::Array(Vec::new()),
            Kind::Object(_) => Value::Object(serde_json::Map::new()),
            _ => node.to_json(),
        };
        match &self.kind {
            Kind::List(items) => items.iter().take(MOST_ITEMS).map(|item| outline(item)).collect(),
            _ => outline(self),
        }
    }

    pub(crate) fn to_json(&self) -> Value {
        match &self.kind {
            Kind::Null => Value::Null,
            Kind::Flag(flag) => Value::Bool(*flag),
            // One too large for serde_json goes on as text, to be refused by its field's limit.
            Kind::Number(digits) => digits.parse().map_or_else(|_| Value::String(digits.to_string()), Value::Number),
            Kind::Text(text) => Value::String(text.to_string()),
            Kind::List(items) => items.iter().map(|item| item.to_json()).collect(),
            Kind::Object(members) => {
                members.iter().map(|member| (member.key.to_string(), member.value.to_json())).collect()
            }
        }
    }
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        fn by_key(node: &Node) -> Vec<&Member> {
            let mut members: Vec<_> = node.members().iter().collect();
            members.sort_by_key(|member| &member.key);
            members
        }
        self.comments == other.comments
            && match (&self.kind, &other.kind) {
                (Kind::Object(ours), Kind::Object(theirs)) => {
                    ours.len() == theirs.len() && by_key(self) == by_key(other)
                }
                (ours, theirs) => ours == theirs,
            }
    }
}

// `Eq` lets `Arc` skip the parts that two documents share.
impl Eq for Node {}

impl PartialEq for Member {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key && self.value == other.value
    }
}

impl Eq for Member {}
