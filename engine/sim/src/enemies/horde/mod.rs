//! Every enemy on the board.
//!
//! What each tick touches lies in dense arrays, apart from the rest. The arrays are always in the order of birth: the
//! dead leave gaps, which are closed now and then. So no result depends on the layout, and an id is found by bisection.

mod body;
mod breed;
mod breed_key;
mod buckets;
mod index;
mod kit;
mod needy;
mod places;
mod sample;

use std::collections::BTreeSet;

use body::ExtrasPool;
pub(crate) use body::{Body, Extras};
pub use breed::Breed;
pub(crate) use breed_key::{BreedId, BreedKey, GroupId};
pub(crate) use index::Index;
pub use kit::Kit;
pub(crate) use needy::{Need, Needy};
use ninefold_content::{Amount, Gold, Ticks};
pub(crate) use places::AT_ONCE;
use places::{BLOCK, Places, sift};

use crate::combat::damage::Vitals;
use crate::enemies::abilities::Behaviour;
use crate::hash::{Hashed, StateHasher, hashed};
use crate::map::road::Spot;
use crate::towers::structure::StructureId;
use crate::world::Turn;
use crate::world::event::Help;

const VAST: usize = 1 << 20;

/// An enemy's id for life: its place in the order of birth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Serial(pub(crate) u64);

hashed!(struct Serial(_));

impl Serial {
    pub fn number(self) -> u64 {
        self.0
    }

    /// The first tick from `earliest` on that is this enemy's turn, when each has a turn once every `period`.
    pub(crate) fn beat(self, period: Ticks, earliest: Ticks) -> Ticks {
        let late = earliest.raw().wrapping_add(self.0) % period.raw();
        earliest + Ticks::from_raw((period.raw() - late) % period.raw())
    }
}

/// Where an enemy lies in the arrays. It holds until the end of the tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Slot(u32);

impl Slot {
    fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Default)]
pub(crate) struct Horde {
    places: Places,
    /// The low bits of the next tick at which a status or an ability needs seeing to. A false alarm does no harm.
    wake: Vec<u32>,
    bodies: Vec<Body>,
    /// No healer can help it before this tick, so one in a crowd need not fetch its body. Any change to that forgets it.
    healable: Vec<u32>,
    bosses: BTreeSet<Serial>,
    breed_table: breed_key::BreedTable,
    pool: ExtrasPool,
    /// No one needs waking after this.
    last_wake: Ticks,
    living: usize,
    /// The bounties of the living, in the units of [`Gold`]. It is too wide to saturate, so it is the same after loading.
    worth: u128,
    pub(crate) born: u64,
}

impl Horde {
    pub(crate) fn living(&self) -> usize {
        self.living
    }

    /// The bounties of the living.
    pub(crate) fn worth(&self) -> Gold {
        Gold::from_raw(self.worth.try_into().unwrap_or(u64::MAX))
    }

    pub(crate) fn add(&mut self, breed: BreedId, spot: Spot) -> Slot {
        let &Breed { health, shield, .. } = self.breed_by_id(breed);
        let vitals = Vitals::new(health, shield);
        self.born += 1;
        self.place(
            Body { serial: Serial(self.born - 1), breed, vitals, held: false, engaged: false, extras: None },
            spot,
        )
    }

    /// Its serial must be the highest.
    pub(crate) fn place(&mut self, body: Body, spot: Spot) -> Slot {
        self.places.push(spot, self.breed_by_id(body.breed).speed.raw());
        self.wake.push(u32::MAX);
        self.healable.push(0);
        self.bosses.extend(self.breed_by_id(body.breed).boss.then_some(body.serial));
        // Doubling the largest array of a vast horde would set aside far more than the board is allowed.
        if self.bodies.len() == self.bodies.capacity() && self.bodies.len() >= VAST {
            self.bodies.reserve_exact(self.bodies.len() / 8);
        }
        self.worth += u128::from(self.breed_by_id(body.breed).bounty.raw());
        self.bodies.push(body);
        self.living += 1;
        Slot(self.bodies.len() as u32 - 1)
    }

    /// Takes an enemy off the board. Its body can be read until the end of the tick.
    pub(crate) fn remove(&mut self, slot: Slot) {
        self.places.remove(slot.index());
        if self.breed(slot).boss {
            self.bosses.remove(&self.bodies[slot.index()].serial);
        }
        self.pool.keep(self.bodies[slot.index()].extras.take());
        self.worth -= u128::from(self.breed(slot).bounty.raw());
        self.living -= 1;
    }

    /// Gives an enemy a new form, or a new phase.
    pub(crate) fn set_breed(&mut self, slot: Slot, breed: BreedId) {
        self.worth -= u128::from(self.breed(slot).bounty.raw());
        self.worth += u128::from(self.breed_by_id(breed).bounty.raw());
        self.body_mut(slot).breed = breed;
        let serial = self.body(slot).serial;
        if self.breed_by_id(breed).boss {
            self.bosses.insert(serial)
        } else {
            self.bosses.remove(&serial)
        };
    }

    /// Closes the gaps once they are a quarter of the arrays.
    pub(crate) fn compact(&mut self) {
        if (self.places.len() - self.living) * 4 > self.places.len() {
            self.places.keep_living(&mut self.wake);
            self.places.keep_living(&mut self.bodies);
            self.places.keep_living(&mut self.healable);
            self.places.close_gaps();
        }
    }

    /// Moves everyone a step, and lists those who have reached their stop. Each of those must then be put in place.
    pub(crate) fn advance(&mut self, arrivals: &mut Vec<Slot>) {
        self.places.advance(arrivals);
    }

    /// `stop` is the `left` at which more than walking happens.
    pub(crate) fn put(&mut self, slot: Slot, left: i32, stop: i32, held: bool) {
        self.places.put(slot.index(), Spot { left, ..self.spot(slot) }, stop);
        self.bodies[slot.index()].held = held;
    }

    /// Moves an enemy to another path. It looks at that road with its next step.
    pub(crate) fn divert(&mut self, slot: Slot, spot: Spot) {
        self.places.put(slot.index(), spot, AT_ONCE);
        self.bodies[slot.index()].held = false;
    }

    /// Has everyone look at the road again, after it has changed.
    pub(crate) fn clear_stops(&mut self) {
        self.places.clear_stops();
    }

    pub(crate) fn set_step(&mut self, slot: Slot, step: i32) {
        // One that only walks on at another pace is still bound for the same stop.
        self.places.set_step(slot.index(), step, step < 0 || self.body(slot).behaviour().is_some());
    }

    /// Gives it some if it has none yet.
    #[inline]
    pub(crate) fn extras(&mut self, slot: Slot) -> &mut Extras {
        self.bodies[slot.index()].extras.get_or_insert_with(|| self.pool.lend())
    }

    pub(crate) fn add_contribution(&mut self, slot: Slot, id: StructureId, contribution: Amount) {
        let extras = self.bodies[slot.index()].extras.get_or_insert_with(|| self.pool.lend());
        extras.contributions.add(id, contribution, &mut self.pool.contributions);
    }

    pub(crate) fn set_behaviour(&mut self, slot: Slot, behaviour: Option<Behaviour>) {
        let extras = self.bodies[slot.index()].extras.get_or_insert_with(|| self.pool.lend());
        self.pool.exchange(&mut extras.behaviour, behaviour);
    }

    /// Reads a little of each one's extras. They lie all over memory, and fetching several at once takes hardly longer
    /// than fetching one.
    #[inline]
    fn fetch(&self, slots: &[Slot]) {
        let all = slots.iter().filter_map(|&slot| self.body(slot).extras.as_deref());
        let read = |it: &Extras| {
            it.contributions.0.last().map_or(0, |entry| entry.1.raw())
                ^ it.condition.parts().0.last().map_or(0, |dose| dose.until.raw())
                ^ u64::from(it.behaviour.is_some())
        };
        std::hint::black_box(all.fold(0, |sum, it| sum ^ read(it)));
    }

    pub(crate) fn wake_at(&mut self, slot: Slot, tick: Ticks) {
        self.wake[slot.index()] = tick.raw() as u32;
        self.last_wake = self.last_wake.max(tick);
    }

    /// Lists those who asked to be woken now.
    pub(crate) fn waking(&self, now: Ticks, waking: &mut Vec<Slot>) {
        if now > self.last_wake {
            return;
        }
        for (block, wake) in self.wake.chunks(BLOCK).enumerate() {
            sift(block * BLOCK, wake.iter().map(|&wake| wake == now.raw() as u32), waking);
        }
    }

    #[inline]
    pub(crate) fn is_alive(&self, slot: Slot) -> bool {
        self.places.is_alive(slot.index())
    }

    #[inline]
    pub(crate) fn spot(&self, slot: Slot) -> Spot {
        self.places.spot(slot.index())
    }

    pub(crate) fn step(&self, slot: Slot) -> i32 {
        self.places.step(slot.index())
    }

    /// Where an enemy will be after `numerator / denominator` ticks, if nothing changes its pace.
    #[inline]
    pub(crate) fn spot_after(&self, slot: Slot, numerator: u64, denominator: u64) -> Spot {
        let step = if self.body(slot).held { 0 } else { i64::from(self.step(slot)) };
        let spot = self.spot(slot);
        let left = i64::from(spot.left).saturating_sub(step.saturating_mul(numerator as i64) / denominator as i64);
        let goal = self.body(slot).behaviour().and_then(Behaviour::dash).unwrap_or(0);
        Spot { left: left.clamp(goal.min(spot.left).into(), i32::MAX.into()) as i32, ..spot }
    }

    #[inline]
    pub(crate) fn body(&self, slot: Slot) -> &Body {
        &self.bodies[slot.index()]
    }

    pub(crate) fn body_mut(&mut self, slot: Slot) -> &mut Body {
        self.healable[slot.index()] = 0;
        &mut self.bodies[slot.index()]
    }

    /// Whether it is wounded, and has not been healed too lately.
    #[inline]
    fn needs_healing(&mut self, slot: Slot, now: Ticks) -> bool {
        let is_due = |horde: &Self| u64::from(horde.healable[slot.index()]) <= now.raw();
        if is_due(self) {
            let body = self.body(slot);
            let until = match body.condition() {
                _ if body.vitals.health() >= self.breed(slot).health => Ticks::MAX,
                Some(condition) => condition.helped_until[Help::Healing as usize],
                None => Ticks::ZERO,
            };
            self.healable[slot.index()] = until.raw().try_into().unwrap_or(u32::MAX);
        }
        is_due(self)
    }

    #[inline]
    pub(crate) fn breed(&self, slot: Slot) -> &Breed {
        self.breed_by_id(self.body(slot).breed)
    }

    /// The living enemy with this id.
    pub(crate) fn find(&self, serial: Serial) -> Option<Slot> {
        let found = self.bodies.binary_search_by_key(&serial, |body| body.serial).ok();
        found.map(|i| Slot(i as u32)).filter(|&slot| self.is_alive(slot))
    }

    #[cfg(test)]
    pub(crate) fn blocks_in_step(&self) -> usize {
        (0..self.places.blocks()).filter_map(|block| self.places.extent(block)).count()
    }

    /// Oldest first.
    pub(crate) fn bosses(&self) -> impl Iterator<Item = Slot> {
        self.bosses.iter().filter_map(|&serial| self.find(serial))
    }

    /// The living, oldest first.
    pub(crate) fn slots(&self) -> impl Iterator<Item = Slot> {
        (0..self.places.len() as u32).map(Slot).filter(|&slot| self.is_alive(slot))
    }
}

/// Leaves out the gaps and the alarms, which follow from the rest.
impl Hashed for Horde {
    fn hash_into(&self, hasher: &mut StateHasher) {
        let Self {
            places,
            bodies,
            breed_table,
            living,
            born,
            wake: _,
            healable: _,
            bosses: _,
            pool: _,
            last_wake: _,
            worth: _,
        } = self;
        // The length of a list whose first entry is what all share, and whose others are the enemies.
        (living + 1).hash_into(hasher);
        (born, breed_table).hash_into(hasher);
        for slot in self.slots() {
            places.hash_one(slot.index(), hasher);
            bodies[slot.index()].hash_into(hasher);
        }
    }
}

impl Turn<'_> {
    /// Does something to each of a list in turn.
    #[inline]
    pub(crate) fn for_each(&mut self, slots: &[Slot], mut work: impl FnMut(&mut Self, Slot)) {
        const BATCH: usize = 32;
        for batch in slots.chunks(BATCH) {
            if slots.len() > BATCH {
                self.state.horde.fetch(batch);
            }
            batch.iter().for_each(|&slot| work(self, slot));
        }
    }
}
