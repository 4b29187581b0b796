//! The way from a document's root to one of its values.

use std::borrow::Cow;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pointer(Vec<Step>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Key(Cow<'static, str>),
    Index(usize),
}

impl Pointer {
    pub fn root() -> Self {
        Self::default()
    }

    pub fn key(&self, key: impl Into<Cow<'static, str>>) -> Self {
        self.then(Step::Key(key.into()))
    }

    pub fn index(&self, index: usize) -> Self {
        self.then(Step::Index(index))
    }

    fn then(&self, step: Step) -> Self {
        Self(self.0.iter().cloned().chain([step]).collect())
    }

    pub fn step(mut self, step: &Step) -> Self {
        self.0.push(step.clone());
        self
    }

    pub fn steps(&self) -> &[Step] {
        &self.0
    }

    /// The list that this is an item of, and its index there.
    pub fn item(&self) -> Option<(Self, usize)> {
        let (Step::Index(index), list) = self.0.split_last()? else { return None };
        Some((Self(list.to_vec()), *index))
    }

    /// Whether `other` is this value or lies within it.
    pub fn contains(&self, other: &Self) -> bool {
        other.0.starts_with(&self.0)
    }
}
