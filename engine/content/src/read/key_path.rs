//! The way to a value that is being read. Siblings share it, and it is spelt out only for a problem that is shown.

use std::rc::Rc;

use crate::document::Pointer;
use crate::problem::quoted;

#[derive(Clone)]
pub(super) struct KeyPath<'a>(Option<(Rc<Self>, Segment<'a>)>);

#[derive(Clone, Copy)]
pub(super) enum Segment<'a> {
    Key(&'a str),
    Index(usize),
}

impl<'a> KeyPath<'a> {
    pub(super) const ROOT: Self = Self(None);

    /// Makes the trails that go one step further.
    pub(super) fn onward(&self) -> impl Fn(Segment<'a>) -> Self + use<'a> {
        let parent = Rc::new(self.clone());
        move |segment| Self(Some((Rc::clone(&parent), segment)))
    }

    pub(super) fn pointer(&self) -> Pointer {
        match &self.0 {
            None => Pointer::root(),
            Some((parent, Segment::Key(key))) => parent.pointer().key(key.to_string()),
            Some((parent, Segment::Index(index))) => parent.pointer().index(*index),
        }
    }

    /// What a message calls the value: its key, or the key of the list that it is in.
    pub(super) fn subject(&self) -> String {
        match self.0.as_ref().map(|(parent, segment)| (&parent.0, segment)) {
            Some((_, Segment::Key(key))) => quoted(key),
            Some((Some((_, Segment::Key(key))), Segment::Index(_))) => format!("each of {}", quoted(key)),
            _ => "this".to_owned(),
        }
    }
}
