//! What is needed of an enemy only when something happens to it.

use ninefold_content::{Amount, Catalog, Factor, Ticks};

use super::{Breed, BreedId, Serial};
use crate::combat::damage::Vitals;
use crate::combat::statuses::Condition;
use crate::enemies::abilities::{Act, Behaviour};
use crate::hash::{Hashed, StateHasher, hashed};
use crate::towers::veteran::Contributions;

#[derive(Clone)]
pub(crate) struct Body {
    pub(crate) serial: Serial,
    pub(crate) breed: BreedId,
    pub(crate) vitals: Vitals,
    /// Something is in its way.
    pub(crate) held: bool,
    /// A fighter holds it.
    pub(crate) engaged: bool,
    pub(crate) extras: Option<Box<Extras>>,
}

hashed!(struct Body as "enemy" { always { serial, breed, vitals, held, extras by hash_unless_blank } derived { engaged } });

/// Blank extras play just as none do, so they hash alike.
fn hash_unless_blank(extras: &Option<Box<Extras>>, hasher: &mut StateHasher) {
    extras.as_deref().filter(|extras| !extras.is_blank()).hash_into(hasher);
}

/// What a plain enemy has none of until it is hit.
#[derive(Clone, Default)]
pub(crate) struct Extras {
    pub(crate) condition: Condition,
    pub(crate) contributions: Contributions,
    pub(crate) behaviour: Option<Box<Behaviour>>,
    /// What the missiles that fly at it are expected to deal.
    pub(crate) incoming: Amount,
}

hashed!(struct Extras as "extras" { always { condition, contributions, behaviour } derived { incoming } });

impl Extras {
    pub(crate) fn is_blank(&self) -> bool {
        let Self { condition, contributions, behaviour, incoming: _ } = self;
        condition.is_blank() && contributions.0.is_empty() && behaviour.is_none()
    }
}

/// More would hold on to the memory of a crowd that has gone.
const MOST_POOLED: usize = 1 << 17;

/// The extras of the dead, kept with their memory for the living, so that a steady fight allocates nothing.
#[derive(Default)]
#[expect(clippy::vec_box, reason = "the boxes are what is kept")]
pub(super) struct ExtrasPool {
    extras: Vec<Box<Extras>>,
    behaviours: Vec<Box<Behaviour>>,
    pub(super) contributions: Vec<Contributions>,
}

impl ExtrasPool {
    pub(super) fn keep(&mut self, extras: Option<Box<Extras>>) {
        if let Some(mut extras) = extras.filter(|_| self.extras.len() < MOST_POOLED) {
            let Extras { condition, contributions, behaviour, incoming } = &mut *extras;
            *incoming = Amount::ZERO;
            condition.clear();
            contributions.clear(&mut self.contributions);
            self.behaviours.extend(behaviour.take());
            self.extras.push(extras);
        }
    }

    pub(super) fn lend(&mut self) -> Box<Extras> {
        self.extras.pop().unwrap_or_default()
    }

    /// Puts a behaviour, or none, in the place of the old one.
    pub(super) fn exchange(&mut self, old: &mut Option<Box<Behaviour>>, new: Option<Behaviour>) {
        self.behaviours.extend(old.take());
        if let Some(new) = new {
            **old.insert(self.behaviours.pop().unwrap_or_default()) = new;
        }
    }
}

/// A copy of a world does without.
impl Clone for ExtrasPool {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Body {
    #[inline]
    pub(crate) fn condition(&self) -> Option<&Condition> {
        self.extras.as_ref().map(|extras| &extras.condition)
    }

    pub(crate) fn condition_mut(&mut self) -> Option<&mut Condition> {
        self.extras.as_mut().map(|extras| &mut extras.condition)
    }

    #[inline]
    pub(crate) fn behaviour(&self) -> Option<&Behaviour> {
        self.extras.as_ref()?.behaviour.as_deref()
    }

    pub(crate) fn behaviour_mut(&mut self) -> Option<&mut Behaviour> {
        self.extras.as_mut()?.behaviour.as_deref_mut()
    }

    /// Whether the missiles that fly at it will kill it.
    #[inline]
    pub(crate) fn is_doomed(&self) -> bool {
        self.extras.as_ref().is_some_and(|extras| extras.incoming >= self.vitals.health() + self.vitals.shield())
    }

    /// For how much longer fighters can hold it.
    pub(crate) fn hold_left(&self, breed: &Breed, catalog: &Catalog) -> Ticks {
        let whole = catalog.rules.hold_time * if breed.boss { catalog.rules.boss_control } else { Factor::ONE };
        whole - Ticks::from_raw(self.condition().map_or(0, |condition| condition.held_for.into()))
    }

    pub(crate) fn act(&self) -> Act {
        self.behaviour().map_or(Act::Walking, |behaviour| behaviour.act)
    }
}
