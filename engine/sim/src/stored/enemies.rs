//! The living and the fallen. An enemy's pace and its next alarm follow from the rest.

use std::collections::BTreeMap;

use ninefold_content::{Amount, Level, Ticks, limits};

use super::blows::Condition;
use super::terms::{Checked, Flaw, Name, Point, require, spot, tally};
use crate::behaviour::{self, Act, Urge};
use crate::damage::Vitals;
use crate::horde::{Body, BreedId, Horde, Particulars, Serial, Slot};
use crate::road::{Spot, TILE};
use crate::structure::StructureId;
use crate::veteran::Ledger;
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
    }
}

fn breed(id: u32, horde: &Horde) -> Checked<BreedId> {
    require((id as usize) < horde.breeds().len(), "there is no such breed").map(|()| BreedId(id))
}

impl Enemy {
    pub(super) fn of(horde: &Horde, slot: Slot, level: &Level) -> Self {
        let (&Body { serial, breed, vitals, held, ref particulars }, Spot { path, left }) =
            (horde.body(slot), horde.spot(slot));
        let (condition, merits, mind) = match particulars.as_deref() {
            Some(Particulars { condition, ledger, mind }) => (
                Condition::of(condition, level.catalog()),
                ledger.0.iter().map(|&(id, merit)| (id.0, merit)).collect(),
                mind.as_deref().map(Mind::of).map(Box::new),
            ),
            None => Default::default(),
        };
        let (health, shield, misses) = (vitals.health(), vitals.shield(), vitals.miss_count());
        let (id, breed, path) = (serial.0, breed.0, Name::of(&level.map.paths, path));
        Self { id, breed, path, left, health, shield, misses, held, condition, merits, mind }
    }

    /// Adds it to those before it. `free` is the lowest id that it may have.
    pub(super) fn restore(&self, free: &mut u64, state: &mut State, level: &Level) -> Checked<()> {
        let (horde, breed) = (&state.horde, breed(self.breed, &state.horde)?);
        require((*free..horde.born).contains(&self.id), "its id is out of order")?;
        require(self.health > Amount::ZERO, "it has no health")?;
        *free = self.id + 1;
        *state
            .waves
            .living(horde.traits(breed).stock.wave)
            .ok_or_else(|| Flaw::new("its wave is not being fought"))? += 1;
        let particulars = Particulars {
            condition: self.condition.restore(level.catalog())?,
            ledger: Ledger(self.merits.iter().map(|&(id, merit)| (StructureId(id), merit)).collect()),
            mind: self.mind.as_deref().map(Mind::restore).transpose()?.map(Box::new),
        };
        let particulars = (!particulars.is_blank()).then(|| Box::new(particulars));
        let vitals = Vitals::restored(self.health, self.shield, self.misses);
        let body = Body { serial: Serial(self.id), breed, vitals, held: self.held, particulars };
        state.horde.place(body, spot(&self.path, self.left, level)?);
        Ok(())
    }
}

stored! {
    struct Mind {
        act: Name,
    }
    optional {
        since: Ticks,
        until: Ticks,
        from: i32,
        goal: i32,
        target: Option<u32>,
        /// When each urge may next begin an act.
        ready: BTreeMap<Name, Ticks>,
        blinks_from: Ticks,
        sparks_from: Ticks,
        phase_ends: Option<Ticks>,
        evolves_at: Option<Ticks>,
        strayed: u32,
        summoned: u32,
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

const URGES: [(&str, Urge); Urge::ALL.len()] = [
    ("raise", Urge::Raise),
    ("mutate", Urge::Mutate),
    ("summon", Urge::Summon),
    ("stomp", Urge::Stomp),
    ("rush", Urge::Rush),
    ("pounce", Urge::Pounce),
    ("pause", Urge::Pause),
];

impl Mind {
    fn of(mind: &behaviour::Mind) -> Self {
        let behaviour::Mind {
            act,
            since,
            until,
            from,
            goal,
            target,
            ready,
            blinks_from,
            sparks_from,
            phase_ends,
            evolves_at,
            strayed,
            summoned,
        } = *mind;
        let ready = Urge::ALL.iter().zip(ready).filter(|&(_, tick)| tick > Ticks::ZERO);
        let ready = ready.map(|(urge, tick)| (Name::word(&URGES, urge), tick)).collect();
        let (act, target) = (Name::word(&ACTS, &act), target.map(|id| id.0));
        Self {
            act,
            since,
            until,
            from,
            goal,
            target,
            ready,
            blinks_from,
            sparks_from,
            phase_ends,
            evolves_at,
            strayed,
            summoned,
        }
    }

    fn restore(&self) -> Checked<behaviour::Mind> {
        let Self { since, until, from, goal, blinks_from, sparks_from, phase_ends, evolves_at, .. } = *self;
        let road = 0..=limits::PATH_TILES as i32 * TILE;
        require(road.contains(&from) && road.contains(&goal), "its dash is not on the road")?;
        let mut ready = [Ticks::ZERO; Urge::ALL.len()];
        for (urge, &tick) in &self.ready {
            ready[urge.meaning(&URGES)? as usize] = tick;
        }
        let (act, target) = (self.act.meaning(&ACTS)?, self.target.map(StructureId));
        let (strayed, summoned) = (tally(self.strayed)?, tally(self.summoned)?);
        Ok(behaviour::Mind {
            act,
            since,
            until,
            from,
            goal,
            target,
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
}

impl Corpse {
    pub(super) fn of(&behaviour::Corpse { breed, spot, at, until }: &behaviour::Corpse, level: &Level) -> Self {
        Self { breed: breed.0, path: Name::of(&level.map.paths, spot.path), left: spot.left, at: Point::of(at), until }
    }

    pub(super) fn restore(&self, horde: &Horde, level: &Level) -> Checked<behaviour::Corpse> {
        let (breed, spot) = (breed(self.breed, horde)?, spot(&self.path, self.left, level)?);
        Ok(behaviour::Corpse { breed, spot, at: self.at.near_map()?, until: self.until })
    }
}
