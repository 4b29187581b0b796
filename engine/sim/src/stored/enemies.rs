//! The living and the fallen. An enemy's pace and its next alarm follow from the rest.

use std::collections::BTreeMap;

use ninefold_content::{Amount, Level, Ticks, limits};

use super::combat::Condition;
use super::values::{Checked, InvalidData, Name, Point, counter, lane_of, require, spot};
use crate::combat::damage::Vitals;
use crate::enemies::abilities::{self, Act, TimedAbility};
use crate::enemies::horde::{Body, BreedId, Extras, Horde, Serial, Slot};
use crate::fighters::FighterId;
use crate::map::road::{Roads, Spot, TILE};
use crate::towers::structure::StructureId;
use crate::towers::veteran::Contributions;
use crate::world::State;

stored! {
    pub(super) struct Enemy {
        id: u64,
        breed: u32,
        path: Name,
        left: i32,
        health: Amount,
    }
    optional {
        shield: Amount,
        misses: u32,
        held: bool,
        condition: Condition,
        /// What each structure has done to it.
        merits: Vec<(u32, Amount)>,
        mind: Option<Box<Mind>>,
        /// It is in its path's lane for flyers.
        air: bool,
    }
}

fn breed(id: u32, horde: &Horde) -> Checked<BreedId> {
    require((id as usize) < horde.breeds().len(), "there is no such breed").map(|()| BreedId(id))
}

impl Enemy {
    pub(super) fn of(horde: &Horde, slot: Slot, level: &Level) -> Self {
        let (&Body { serial, breed, vitals, held, engaged: _, ref extras }, Spot { lane, left }) =
            (horde.body(slot), horde.spot(slot));
        let (condition, merits, mind) = match extras.as_deref() {
            Some(Extras { condition, contributions, behaviour, incoming: _ }) => (
                Condition::of(condition, level.catalog()),
                contributions.0.iter().map(|&(id, contribution)| (id.0, contribution)).collect(),
                behaviour.as_deref().map(Mind::of).map(Box::new),
            ),
            None => Default::default(),
        };
        let (health, shield, misses) = (vitals.health(), vitals.shield(), vitals.miss_count());
        let (id, breed, (path, air)) = (serial.0, breed.0, lane_of(lane, level));
        Self { id, breed, path, air, left, health, shield, misses, held, condition, merits, mind }
    }

    /// Adds it to those before it. `free` is the lowest id that it may have.
    pub(super) fn restore(&self, free: &mut u64, state: &mut State, roads: &Roads, level: &Level) -> Checked<()> {
        let (horde, breed) = (&state.horde, breed(self.breed, &state.horde)?);
        require((*free..horde.born).contains(&self.id), "its id is out of order")?;
        require(self.health > Amount::ZERO, "it has no health")?;
        *free = self.id + 1;
        *state
            .waves
            .living(horde.breed_by_id(breed).key.wave)
            .ok_or_else(|| InvalidData::new("its wave is not being fought"))? += 1;
        let extras = Extras {
            condition: self.condition.restore(level.catalog())?,
            contributions: Contributions(
                self.merits.iter().map(|&(id, contribution)| (StructureId(id), contribution)).collect(),
            ),
            behaviour: self.mind.as_deref().map(Mind::restore).transpose()?.map(Box::new),
            incoming: Amount::ZERO,
        };
        let extras = (!extras.is_blank()).then(|| Box::new(extras));
        let vitals = Vitals::restored(self.health, self.shield, self.misses);
        let body = Body { serial: Serial(self.id), breed, vitals, held: self.held, engaged: false, extras };
        let spot = spot(&self.path, self.air, self.left, roads, level)?;
        require(state.horde.breed_by_id(breed).flying || !roads.is_air(spot.lane), "it walks, and is in the air")?;
        state.horde.place(body, spot);
        Ok(())
    }
}

stored! {
    /// An enemy's behaviour.
    struct Mind {
        act: Name,
    }
    optional {
        since: Ticks,
        until: Ticks,
        from: i32,
        goal: i32,
        target: Option<u32>,
        /// When each timed ability may next begin an act.
        ready: BTreeMap<Name, Ticks>,
        blinks_from: Ticks,
        sparks_from: Ticks,
        phase_ends: Option<Ticks>,
        evolves_at: Option<Ticks>,
        strayed: u32,
        summoned: u32,
        /// The hero that it rushes at.
        prey: Option<u32>,
    }
}

const ACTS: [(&str, Act); 14] = [
    ("walking", Act::Walking),
    ("lying", Act::Lying),
    ("rising", Act::Rising),
    ("pausing", Act::Pausing),
    ("crouching", Act::Crouching),
    ("pouncing", Act::Pouncing),
    ("blinking", Act::Blinking),
    ("rearing", Act::Rearing),
    ("rushing", Act::Rushing),
    ("winded", Act::Winded),
    ("stomping", Act::Stomping),
    ("summoning", Act::Summoning),
    ("raising", Act::Raising),
    ("mutating", Act::Mutating),
];

fn timed_abilities() -> [(&'static str, TimedAbility); TimedAbility::ALL.len()] {
    TimedAbility::ALL.map(|ability| (ability.name(), ability))
}

impl Mind {
    fn of(behaviour: &abilities::Behaviour) -> Self {
        let abilities::Behaviour {
            act,
            since,
            until,
            from,
            goal,
            target,
            prey,
            ready,
            blinks_from,
            sparks_from,
            phase_ends,
            evolves_at,
            strayed,
            summoned,
        } = *behaviour;
        let ready = TimedAbility::ALL.iter().zip(ready).filter(|&(_, tick)| tick > Ticks::ZERO);
        let ready = ready.map(|(ability, tick)| (Name::word(&timed_abilities(), ability), tick)).collect();
        let (act, target, prey) = (Name::word(&ACTS, &act), target.map(|id| id.0), prey.map(|id| id.0));
        Self {
            act,
            since,
            until,
            from,
            goal,
            target,
            prey,
            ready,
            blinks_from,
            sparks_from,
            phase_ends,
            evolves_at,
            strayed,
            summoned,
        }
    }

    fn restore(&self) -> Checked<abilities::Behaviour> {
        let Self { since, until, from, goal, blinks_from, sparks_from, phase_ends, evolves_at, .. } = *self;
        let road = 0..=limits::PATH_TILES as i32 * TILE;
        require(road.contains(&from) && road.contains(&goal), "its dash is not on the road")?;
        let mut ready = [Ticks::ZERO; TimedAbility::ALL.len()];
        for (ability, &tick) in &self.ready {
            ready[ability.meaning(&timed_abilities())? as usize] = tick;
        }
        let (act, target, prey) = (self.act.meaning(&ACTS)?, self.target.map(StructureId), self.prey.map(FighterId));
        let (strayed, summoned) = (counter(self.strayed)?, counter(self.summoned)?);
        Ok(abilities::Behaviour {
            act,
            since,
            until,
            from,
            goal,
            target,
            prey,
            ready,
            blinks_from,
            sparks_from,
            phase_ends,
            evolves_at,
            strayed,
            summoned,
        })
    }
}

stored! {
    pub(super) struct Corpse {
        breed: u32,
        path: Name,
        left: i32,
        at: Point,
        until: Ticks,
    }
    optional {
        air: bool,
    }
}

impl Corpse {
    pub(super) fn of(&abilities::Corpse { breed, spot, at, until }: &abilities::Corpse, level: &Level) -> Self {
        let (path, air) = lane_of(spot.lane, level);
        Self { breed: breed.0, path, air, left: spot.left, at: Point::of(at), until }
    }

    pub(super) fn restore(&self, horde: &Horde, roads: &Roads, level: &Level) -> Checked<abilities::Corpse> {
        let (breed, spot) = (breed(self.breed, horde)?, spot(&self.path, self.air, self.left, roads, level)?);
        Ok(abilities::Corpse { breed, spot, at: self.at.near_map()?, until: self.until })
    }
}
