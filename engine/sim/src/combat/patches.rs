//! Pools and mines: what attacks leave on the ground for walkers.

use ninefold_content::{Amount, DamageTypeId, Distance, Dose, Patch, Ticks};

use crate::bounds::Thing;
use crate::combat::damage::{Delivery, Hit, Source};
use crate::hash::hashed;
use crate::map::road::{Position, TILE};
use crate::world::event::Event;
use crate::world::{Turn, World};

/// A walker this close sets off any mine. A large one is set off from half its radius.
const TRIGGER: i32 = TILE / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LaidPatch {
    pub at: Position,
    pub radius: Distance,
    pub damage_type: DamageTypeId,
    pub(crate) amount: Amount,
    pub dose: Option<Dose>,
    pub(crate) source: Source,
    pub every: Ticks,
    /// When a pool next hits, or from when a mine is armed.
    pub next: Ticks,
    pub until: Option<Ticks>,
    /// How often a mine can still go off. A pool has none.
    pub charges: Option<u32>,
}

hashed! {
    struct LaidPatch as "patch" { always { at, radius, damage_type, amount, dose, source, every, next, until, charges } }
}

#[doc(hidden)]
impl World {
    /// Oldest first.
    pub fn patches(&self) -> &[LaidPatch] {
        &self.state.patches
    }
}

impl Turn<'_> {
    /// With too many of its kind from one attacker, the oldest goes.
    pub(super) fn lay(&mut self, at: Position, patch: &Patch, hit: &Hit) {
        self.look_at(self.state.patches.len());
        if !self.has_room_for(1, Thing::Hazard) {
            return;
        }
        let (now, is_mine, patches) = (self.state.now, patch.charges.is_some(), &mut self.state.patches);
        let is_alike = |other: &LaidPatch| other.source == hit.source && other.charges.is_some() == is_mine;
        if patches.iter().filter(|other| is_alike(other)).count() >= patch.most as usize
            && let Some(oldest) = patches.iter().position(is_alike)
        {
            patches.remove(oldest);
        }
        patches.push(LaidPatch {
            at,
            radius: patch.radius,
            damage_type: patch.damage_type.unwrap_or(hit.damage_type),
            amount: patch.amount(hit.amount),
            dose: patch.dose,
            source: hit.source,
            every: patch.every,
            next: if is_mine { now + patch.every } else { now },
            until: patch.lasts.map(|lasts| now + lasts),
            charges: patch.charges,
        });
        self.emit(|_| Event::Laid { at, is_mine });
    }

    /// A pool deals damage over time, and a mine a direct hit.
    pub(crate) fn set_off_patches(&mut self) {
        let now = self.state.now;
        for index in 0..self.state.patches.len() {
            let LaidPatch { at, radius, damage_type, amount, dose, source, every, next, charges, .. } =
                self.state.patches[index];
            if now < next || self.has_overflowed() {
                continue;
            }
            let trigger = Distance::from_raw(TRIGGER.max(radius.raw() / 2));
            self.with_list(|turn, caught| {
                turn.enemies_near(at, if charges.is_some() { trigger } else { radius }, false, caught);
                if caught.is_empty() {
                    return;
                }
                let patch = &mut turn.state.patches[index];
                (patch.next, patch.charges) = (now + every, charges.map(|charges| charges - 1));
                let hit = |delivery| Hit { dose, ..Hit::plain(damage_type, amount, delivery, source) };
                match charges {
                    Some(_) => turn.burst(at, radius.max(trigger), false, hit(Delivery::Direct)),
                    None => turn.hit_all(caught, hit(Delivery::OverTime)),
                }
            });
        }
    }

    pub(crate) fn clear_spent_patches(&mut self) {
        let now = self.state.now;
        self.state.patches.retain(|patch| patch.charges != Some(0) && patch.until.is_none_or(|until| now < until));
    }
}
