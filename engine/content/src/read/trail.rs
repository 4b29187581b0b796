//! The way to a value that is being read. Siblings share it, and it is spelt out only for a problem that is shown.

use std::rc::Rc;

use crate::document::Pointer;
use crate::problem::quoted;

#[derive(Clone)]
pub(super) struct Trail<'a>(Option<(Rc<Self>, Crumb<'a>)>);

#[derive(Clone, Copy)]
pub(super) enum Crumb<'a> {
    Key(&'a str),
    Index(usize),
}

impl<'a> Trail<'a> {
    pub(super) const ROOT: Self = Self(None);

    /// Makes the trails that go one step further.
    pub(super) fn onward(&self) -> impl Fn(Crumb<'a>) -> Self + use<'a> {
        let parent = Rc::new(self.clone());
        move |crumb| Self(Some((Rc::clone(&parent), crumb)))
    }

    pub(super) fn pointer(&self) -> Pointer {
        match &self.0 {
            None => Pointer::root(),
            Some((parent, Crumb::Key(key))) => parent.pointer().key(key.to_string()),
            Some((parent, Crumb::Index(index))) => parent.pointer().index(*index),
        }
    }

    /// What a message calls the value: its key, or the key of the list that it is in.
    pub(super) fn subject(&self) -> String {
        match self.0.as_ref().map(|(parent, crumb)| (&parent.0, crumb)) {
            Some((_, Crumb::Key(key))) => quoted(key),
            Some((Some((_, Crumb::Key(key))), Crumb::Index(_))) => format!("each of {}", quoted(key)),
            _ => "this".to_owned(),
        }
    }
}
