//! A beam stays on its target for as long as it can, and grows meanwhile.

use ninefold_content::{Factor, Ticks};

use super::Attacker;
use crate::combat::damage::Defence;
use crate::enemies::horde::{Serial, Slot};
use crate::hash::hashed;
use crate::map::road::Position;
use crate::world::Turn;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Lock {
    pub(crate) target: Serial,
    pub(crate) since: Ticks,
}

hashed!(struct Lock as "lock" { always { target, since } });

impl Lock {
    /// From 0 when it locks on to 1 after `ramp_time`.
    pub(crate) fn charge(&self, ramp_time: Ticks, now: Ticks) -> Factor {
        Factor::ratio((now - self.since).raw(), ramp_time.raw()).min(Factor::ONE)
    }

    pub(super) fn growth(&self, ramp: Factor, ramp_time: Ticks, now: Ticks) -> Factor {
        let charge = self.charge(ramp_time, now);
        (Factor::ONE - charge) + ramp * charge
    }
}

impl Turn<'_> {
    /// Keeps the locks that hold and fills the rest. `targets` ends up in the order of the structure's locks.
    pub(super) fn lock_on(&mut self, attacker: Attacker<'_>, targets: &mut Vec<Slot>) {
        let mut locks = std::mem::take(&mut self.state.structures.all_mut()[attacker.index].locks);
        let (horde, attack) = (&self.state.horde, attacker.attack);
        locks.retain(|lock| {
            let kept = horde.find(lock.target).filter(|&slot| {
                // An immune target is chosen afresh each time, so that the beam leaves it for the first that it can hurt.
                self.position(slot).is_within(Position::of(attacker.at), attack.range)
                    && !Defence::of_enemy(horde.breed(slot), self.catalog).is_immune(attack.damage_type)
            });
            targets.extend(kept);
            kept.is_some()
        });
        self.pick_targets(attacker, targets);
        let fresh = targets[locks.len()..].iter().map(|&slot| self.state.horde.body(slot).serial);
        locks.extend(fresh.map(|target| Lock { target, since: self.state.now }));
        self.state.structures.all_mut()[attacker.index].locks = locks;
    }
}
