//! The stable layout. Where lines break depends on what a value is and never on its width, so an edit to one group
//! changes one line.

use super::comments::CommentList;
use super::node::{Kind, Member, Node};
use crate::catalog::ContentRecord;
use crate::level::{
    ChallengeRecord, DifficultiesRecord, GroupRecord, LevelRecord, RepeatRecord, VariantRecord, WaveRecord,
};
use crate::map::{MapRecord, PathRecord};
use crate::read::Record;

pub(super) fn print(root: &Node) -> String {
    let mut printer = Printer::default();
    printer.lines(&root.comments().before, 0);
    printer.value(root, Role::of_file(root), 0);
    printer.text.push('\n');
    printer.lines(&root.comments().after, 0);
    printer.text
}

/// What a value is within a level. The items of a list have the list's role.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Level,
    Wave,
    Group,
    Map,
    Path,
    /// A map's terrain, which is a picture.
    Rows,
    Content,
    Difficulties,
    Variant,
    /// A file of a mod's tables, and one of its entries.
    Tables,
    Entry,
    Other,
}

impl Role {
    fn of_file(root: &Node) -> Self {
        let has = |key: &&str| *key != "format" && root.member(key).is_some();
        match () {
            () if has(&"waves") => Self::Level,
            () if has(&"paths") => Self::Map,
            () if ContentRecord::KEYS.iter().any(has) && !has(&"levels") => Self::Tables,
            () => Self::Level,
        }
    }

    fn of(self, key: &str) -> Self {
        match (self, key) {
            (Self::Tables, "rules" | "generation") | (Self::Level, "pictures") => Self::Content,
            (Self::Tables, _) => Self::Entry,
            (Self::Level, "waves") => Self::Wave,
            (Self::Level, "recurring") | (Self::Wave, "groups") => Self::Group,
            (Self::Level, "difficulties") => Self::Difficulties,
            (Self::Level, "challenges") | (Self::Difficulties, _) => Self::Variant,
            (Self::Level, "map") => Self::Map,
            (Self::Level, "content") => Self::Content,
            (Self::Map, "paths") => Self::Path,
            (Self::Map, "terrain") => Self::Rows,
            _ => Self::Other,
        }
    }

    /// Known keys in the order of their record, then unknown ones as they were written.
    fn sorted(self, members: &[Member]) -> Vec<&Member> {
        let records: &[&[&str]] = match self {
            Self::Level => &[LevelRecord::KEYS],
            Self::Wave => &[WaveRecord::KEYS],
            Self::Group => &[GroupRecord::KEYS, RepeatRecord::KEYS],
            Self::Difficulties => &[DifficultiesRecord::KEYS],
            Self::Variant => &[ChallengeRecord::KEYS, VariantRecord::KEYS],
            Self::Map => &[MapRecord::KEYS],
            Self::Path => &[PathRecord::KEYS],
            Self::Rows | Self::Content | Self::Tables | Self::Entry | Self::Other => return members.iter().collect(),
        };
        let front: &[&str] = if self == Self::Group { &[] } else { &["$schema", "format", "id", "name", "note"] };
        let order = || front.iter().chain(records.iter().copied().flatten());
        let mut sorted: Vec<_> = members.iter().collect();
        sorted.sort_by_key(|member| order().position(|key| *key == member.key).unwrap_or(usize::MAX));
        sorted
    }
}

fn holds_comments(node: &Node) -> bool {
    let commented = |child: &Node| !child.comments().before.is_empty() || !child.comments().after.is_empty();
    !node.comments().closing.is_empty() || node.children().any(|child| commented(child) || holds_comments(child))
}

#[derive(Default)]
struct Printer {
    text: String,
}

impl Printer {
    fn value(&mut self, node: &Node, role: Role, depth: usize) {
        let spread = match &node.kind {
            Kind::Object(members) if role == Role::Entry => {
                members.iter().flat_map(|it| it.value.items()).any(|item| matches!(item.kind, Kind::Object(_)))
            }
            Kind::Object(members) => {
                !members.is_empty()
                    && matches!(
                        role,
                        Role::Tables | Role::Level | Role::Wave | Role::Map | Role::Content | Role::Difficulties
                    )
            }
            Kind::List(items) => items.iter().any(|item| role == Role::Rows || matches!(item.kind, Kind::Object(_))),
            _ => false,
        };
        if spread || holds_comments(node) { self.spread(node, role, depth) } else { self.inline(node, role) }
    }

    fn spread(&mut self, node: &Node, role: Role, depth: usize) {
        let is_list = matches!(node.kind, Kind::List(_));
        let children = children(node, role);
        self.text += if is_list { "[\n" } else { "{\n" };
        for (i, &(key, child, role)) in children.iter().enumerate() {
            self.lines(&child.comments().before, depth + 1);
            self.indent(depth + 1);
            self.key(key);
            self.value(child, role, depth + 1);
            if i + 1 < children.len() {
                self.text.push(',');
            }
            for comment in child.comments().after.iter() {
                self.text.push(' ');
                self.text += comment;
            }
            self.text.push('\n');
        }
        self.lines(&node.comments().closing, depth + 1);
        self.indent(depth);
        self.text.push(if is_list { ']' } else { '}' });
    }

    fn inline(&mut self, node: &Node, role: Role) {
        let (open, close) = match &node.kind {
            Kind::Number(digits) => return self.text += digits,
            Kind::Object(members) if members.is_empty() => ("{", "}"),
            Kind::Object(_) => ("{ ", " }"),
            Kind::List(_) => ("[", "]"),
            Kind::Null | Kind::Flag(_) | Kind::Text(_) => return self.text += &node.to_json().to_string(),
        };
        self.text += open;
        for (i, (key, child, role)) in children(node, role).into_iter().enumerate() {
            self.text += if i == 0 { "" } else { ", " };
            self.key(key);
            self.inline(child, role);
        }
        self.text += close;
    }

    fn key(&mut self, key: Option<&str>) {
        if let Some(key) = key {
            self.text += &format!("{}: ", serde_json::Value::from(key));
        }
    }

    fn lines(&mut self, comments: &CommentList, depth: usize) {
        for comment in comments.iter() {
            self.indent(depth);
            self.text += comment;
            self.text.push('\n');
        }
    }

    fn indent(&mut self, depth: usize) {
        self.text.extend(std::iter::repeat_n("  ", depth));
    }
}

fn children(node: &Node, role: Role) -> Vec<(Option<&str>, &Node, Role)> {
    let members = role.sorted(node.members()).into_iter();
    let members = members.map(|member| (Some(member.key.as_str()), &*member.value, role.of(&member.key)));
    node.items().iter().map(|item| (None, &**item, role)).chain(members).collect()
}
