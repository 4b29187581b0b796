//! What is needed of an enemy only when something happens to it.

use serde::{Serialize, Serializer};

use super::{BreedId, Serial};
use crate::behaviour::{Act, Mind};
use crate::condition::Condition;
use crate::damage::Vitals;
use crate::veteran::Ledger;

#[derive(Clone, Serialize)]
pub(crate) struct Body {
    pub(crate) serial: Serial,
    pub(crate) breed: BreedId,
    pub(crate) vitals: Vitals,
    /// Something is in its way.
    pub(crate) held: bool,
    #[serde(serialize_with = "unless_blank")]
    pub(crate) particulars: Option<Box<Particulars>>,
}

/// Blank particulars play just as none do, so they hash alike.
fn unless_blank<S: Serializer>(particulars: &Option<Box<Particulars>>, serializer: S) -> Result<S::Ok, S::Error> {
    particulars.as_ref().filter(|particulars| !particulars.is_blank()).serialize(serializer)
}

/// What a plain enemy has none of until it is hit.
#[derive(Clone, Default, Serialize)]
pub(crate) struct Particulars {
    pub(crate) condition: Condition,
    pub(crate) ledger: Ledger,
    pub(crate) mind: Option<Box<Mind>>,
}

impl Particulars {
    pub(crate) fn is_blank(&self) -> bool {
        let Self { condition, ledger, mind } = self;
        condition.is_blank() && ledger.0.is_empty() && mind.is_none()
    }
}

/// The particulars of the dead, kept with their memory for the living, so that a steady fight allocates nothing.
#[derive(Default)]
#[expect(clippy::vec_box, reason = "the boxes are what is kept")]
pub(super) struct Spares {
    particulars: Vec<Box<Particulars>>,
    minds: Vec<Box<Mind>>,
}

impl Spares {
    pub(super) fn keep(&mut self, particulars: Option<Box<Particulars>>) {
        if let Some(mut particulars) = particulars {
            particulars.condition.clear();
            particulars.ledger.clear();
            self.minds.extend(particulars.mind.take());
            self.particulars.push(particulars);
        }
    }

    pub(super) fn lend(&mut self) -> Box<Particulars> {
        self.particulars.pop().unwrap_or_default()
    }

    /// Puts a mind, or none, in the place of the old one.
    pub(super) fn exchange(&mut self, old: &mut Option<Box<Mind>>, new: Option<Mind>) {
        self.minds.extend(old.take());
        if let Some(new) = new {
            **old.insert(self.minds.pop().unwrap_or_default()) = new;
        }
    }
}

/// A copy of a world does without.
impl Clone for Spares {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Body {
    #[inline]
    pub(crate) fn condition(&self) -> Option<&Condition> {
        self.particulars.as_ref().map(|particulars| &particulars.condition)
    }

    pub(crate) fn condition_mut(&mut self) -> Option<&mut Condition> {
        self.particulars.as_mut().map(|particulars| &mut particulars.condition)
    }

    #[inline]
    pub(crate) fn mind(&self) -> Option<&Mind> {
        self.particulars.as_ref()?.mind.as_deref()
    }

    pub(crate) fn mind_mut(&mut self) -> Option<&mut Mind> {
        self.particulars.as_mut()?.mind.as_deref_mut()
    }

    pub(crate) fn act(&self) -> Act {
        self.mind().map_or(Act::Walking, |mind| mind.act)
    }
}
