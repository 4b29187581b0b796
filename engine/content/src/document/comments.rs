//! The comments around a value.

use super::source::unpadded;

/// Each comment is kept with its `//` or `/* */`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Comments {
    /// On the lines above the value.
    pub(super) before: CommentList,
    /// At the end of the value's last line.
    pub(super) after: CommentList,
    /// Above the closing bracket.
    pub(super) closing: CommentList,
}

/// Comments in a row. They share one string, since a file can hold millions.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct CommentList(String);

impl CommentList {
    /// Ends each one. Decoding leaves none in a text.
    const END: char = '\r';

    /// Lines of plain text as comments.
    pub(super) fn of_prose(prose: &str) -> Self {
        let mut list = Self::default();
        for line in prose.lines().map(|line| unpadded(line).trim_start()).filter(|line| !line.is_empty()) {
            list.0 += if line.starts_with("//") { "" } else { "// " };
            list.push(line);
        }
        list
    }

    /// Any comment may come to end a file, so it keeps nothing that a file's end would lose.
    pub(super) fn push(&mut self, comment: &str) {
        let comment = unpadded(comment);
        self.0.reserve(comment.len() + 1);
        self.0 += comment;
        self.0.push(Self::END);
    }

    pub(super) fn append(&mut self, more: Self) {
        if self.is_empty() {
            *self = more;
        } else {
            self.0 += &more.0;
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.split_terminator(Self::END)
    }
}

impl Comments {
    pub(super) const NONE: &Self = &Self {
        before: CommentList(String::new()),
        after: CommentList(String::new()),
        closing: CommentList(String::new()),
    };

    /// Most values have none, and then take no room for them.
    pub(super) fn boxed(self) -> Option<Box<Self>> {
        (self != *Self::NONE).then(|| Box::new(self))
    }
}
