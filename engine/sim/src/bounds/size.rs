//! What a board weighs. The weights are fixed, so that they are the same for any word size, and err on the heavy side.

use crate::enemies::horde::Extras;
use crate::world::State;

/// With its share of the index and of a tick's lists.
const ENEMY: u64 = 96;
const EXTRAS: u64 = 320;
const BEHAVIOUR: u64 = 192;
/// Each dose of a status, and each tower that has hurt it, beyond those that its extras have room for.
const DOSE: u64 = 80;
const CONTRIBUTION: u64 = 32;
const BREED: u64 = 2_560;
const HAZARD: u64 = 320;
const MISSILE: u64 = 352;
const FIGHTER: u64 = 640;
const STRUCTURE: u64 = 640;
/// A stretch in a structure's reach, a lock of its beam, or a contact.
const ENTRY: u64 = 24;
/// About so many enemies are weighed, and stand for all.
const SAMPLE: usize = 256;

/// What a tick may add to the board.
#[derive(Clone, Copy)]
pub(crate) enum Thing {
    Enemy,
    /// A hit or an aura may give an enemy extras.
    Touch,
    Breed,
    /// A blast, a pool or a mine.
    Hazard,
    Fighter,
    Missile,
    Contact,
}

impl Thing {
    pub(super) const fn most_bytes(self) -> u64 {
        match self {
            Self::Enemy => ENEMY + EXTRAS + BEHAVIOUR,
            Self::Touch => EXTRAS,
            Self::Breed => BREED,
            Self::Hazard => HAZARD,
            Self::Fighter => FIGHTER,
            Self::Missile => MISSILE,
            Self::Contact => ENTRY,
        }
    }
}

impl State {
    pub(super) fn size(&self) -> u64 {
        let (horde, count) = (&self.horde, |length: usize| length as u64);
        let halvings = (horde.living() / SAMPLE).checked_ilog2().unwrap_or(0);
        let (sampled, extras) = horde.sample(halvings).fold((0, 0), |(sampled, sum), slot| {
            (sampled + 1, sum + horde.body(slot).extras.as_deref().map_or(0, extras_size))
        });
        let structures = self.structures.iter().map(|it| {
            STRUCTURE + ENTRY * count(it.reach.len() + it.locks.len()) + DOSE * count(it.condition.parts().0.len())
        });
        count(horde.living()) * (ENEMY + extras / count(sampled).max(1))
            + BREED * count(horde.breeds().len())
            + HAZARD * count(self.hazards.len() + self.patches.len())
            + FIGHTER * count(self.fighters.all.len())
            + MISSILE * count(self.missiles.len())
            + structures.sum::<u64>()
    }
}

/// Blank ones are not saved, so they must weigh nothing.
fn extras_size(extras: &Extras) -> u64 {
    if extras.is_blank() {
        return 0;
    }
    let beyond = |length: usize, room: usize| if length > room { length as u64 } else { 0 };
    let (doses, tolerance) = extras.condition.parts();
    EXTRAS
        + BEHAVIOUR * u64::from(extras.behaviour.is_some())
        + DOSE * beyond(doses.len(), 3)
        + CONTRIBUTION * (beyond(extras.contributions.0.len(), 6) + beyond(tolerance.len(), 1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::enemies::abilities::Behaviour;
    use crate::enemies::horde::{Body, Breed, Kit};

    #[test]
    fn nothing_takes_more_than_it_weighs() {
        // A list that doubles as it grows may take twice what it holds.
        let sizes = [
            (ENEMY, size_of::<Body>() + 24),
            (EXTRAS, size_of::<Extras>()),
            (BEHAVIOUR, size_of::<Behaviour>()),
            (DOSE, 2 * size_of::<crate::combat::statuses::Affliction>()),
            (BREED, 2 * size_of::<Breed>() + size_of::<Kit>() + 2 * size_of::<ninefold_content::Group>()),
            (HAZARD, 2 * size_of::<crate::Hazard>()),
            (MISSILE, 2 * size_of::<crate::towers::attack::Missile>()),
            (STRUCTURE, size_of::<crate::Structure>()),
        ];
        assert!(sizes.iter().all(|&(weight, bytes)| bytes as u64 <= weight), "{sizes:?}");
    }
}
