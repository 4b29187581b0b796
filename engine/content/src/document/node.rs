//! One value of a document, with its comments and its place in the text.

use std::ops::Range;
use std::sync::Arc;

use serde_json::Value;

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) kind: Kind,
    /// Absent from what an edit made.
    pub(crate) span: Option<Range<usize>>,
    pub(crate) comments: Comments,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Null,
    Flag(bool),
    /// As written, so that saving changes no digit.
    Number(String),
    Text(String),
    List(Vec<Arc<Node>>),
    Object(Vec<Member>),
}

#[derive(Clone, Debug)]
pub(crate) struct Member {
    pub(crate) key: String,
    pub(crate) key_span: Option<Range<usize>>,
    pub(crate) value: Arc<Node>,
}

/// Each comment is kept with its `//` or `/* */`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Comments {
    /// On the lines above the value.
    pub(crate) before: Vec<String>,
    /// At the end of the value's last line.
    pub(crate) after: Vec<String>,
    /// Above the closing bracket.
    pub(crate) closing: Vec<String>,
}

impl Node {
    pub(crate) fn new(kind: Kind) -> Self {
        Self { kind, span: None, comments: Comments::default() }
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
            Value::Number(number) => Kind::Number(number.to_string().trim_end_matches(".0").to_owned()),
            Value::String(text) => Kind::Text(text.clone()),
            Value::Array(items) => Kind::List(items.iter().map(child).collect()),
            Value::Object(members) => {
                let member =
                    |(key, value): (&String, _)| Member { key: key.clone(), key_span: None, value: child(value) };
                Kind::Object(members.iter().map(member).collect())
            }
        })
    }

    pub(crate) fn to_json(&self) -> Value {
        match &self.kind {
            Kind::Null => Value::Null,
            Kind::Flag(flag) => Value::Bool(*flag),
            // One too large for serde_json goes on as text, to be refused by its field's limit.
            Kind::Number(digits) => digits.parse().map_or_else(|_| Value::String(digits.clone()), Value::Number),
            Kind::Text(text) => Value::String(text.clone()),
            Kind::List(items) => items.iter().map(|item| item.to_json()).collect(),
            Kind::Object(members) => {
                members.iter().map(|member| (member.key.clone(), member.value.to_json())).collect()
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
