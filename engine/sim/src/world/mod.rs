//! The world, and the order of things within a tick.

pub(crate) mod event;
mod experiment;
#[cfg(test)]
pub(crate) mod fixture;
pub(crate) mod stats;

use std::collections::BTreeSet;
use std::sync::Arc;

use ninefold_content::{Catalog, Dice, Distance, Enemy, Factor, Level, Prebuilt, Purpose, TakenBoon, Ticks, Tile};
use serde::{Deserialize, Serialize};

use crate::bounds::{Allowance, Overflow, Spent, Watch};
use crate::combat::damage::Volley;
use crate::combat::hazard::Hazard;
use crate::combat::patches::LaidPatch;
use crate::combat::powers::PowerState;
use crate::commands::Move;
use crate::economy::loot::Satchel;
use crate::economy::purses::Purses;
use crate::economy::seats::Seat;
use crate::enemies::abilities::{Corpses, Graveyard, Sleepers};
use crate::enemies::death::Death;
use crate::enemies::horde::{Horde, Index, Kit, Needy, Slot};
use crate::enemies::movement::Contact;
use crate::fighters::Fighters;
use crate::hash::hashed;
use crate::map::obstacles::Obstacles;
use crate::map::road::{Roads, Stretch};
use crate::map::rubble::Rubble;
use crate::replay::recording::Recording;
use crate::towers::attack::Missile;
use crate::towers::structure::Structures;
use crate::waves::Waves;
use crate::waves::triggers::Triggers;
use crate::world::event::{Event, EventSink};
use crate::world::stats::Stats;

/// One game of one level.
#[derive(Clone)]
pub struct World {
    pub(crate) level: Arc<Level>,
    pub(crate) roads: Arc<Roads>,
    pub(crate) state: State,
    pub(crate) journal: Vec<Move>,
    /// If the game is being recorded.
    pub(crate) recording: Option<Box<Recording>>,
    pub(crate) seat: Seat,
    /// 1, except in an experiment.
    pub(crate) toughness: Factor,
    pub(crate) allowance: Allowance,
    pub(crate) watch: Watch,
    pub(crate) scratch: Scratch,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// Every wave was cleared with a life to spare.
    Won,
    /// The last life was taken, or the board passed the limits of a game.
    Lost,
}

hashed!(enum Outcome as "outcome" { Won = 0, Lost = 1 });

/// All that changes in play. The world's hash is the hash of this.
#[derive(Clone)]
pub(crate) struct State {
    /// The ticks that have passed.
    pub(crate) now: Ticks,
    /// Those of them in which an enemy was on the board.
    pub(crate) fought: Ticks,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) purses: Purses,
    pub(crate) lives: u32,
    pub(crate) seed: u64,
    pub(crate) combat: Dice,
    pub(crate) loot: Dice,
    pub(crate) waves: Waves,
    pub(crate) horde: Horde,
    pub(crate) structures: Structures,
    pub(crate) rubble: Rubble,
    /// The tiles whose obstacles have been cleared.
    pub(crate) cleared: BTreeSet<Tile>,
    pub(crate) missiles: Vec<Missile>,
    pub(crate) hazards: Vec<Hazard>,
    pub(crate) patches: Vec<LaidPatch>,
    pub(crate) fighters: Fighters,
    pub(crate) corpses: Corpses,
    pub(crate) sleepers: Sleepers,
    /// For each of the catalog's.
    pub(crate) powers: Vec<PowerState>,
    pub(crate) satchel: Satchel,
    /// The level has them too.
    pub(crate) boons: Vec<TakenBoon>,
    pub(crate) triggers: Triggers,
    pub(crate) stats: Stats,
    /// Once it is set, the game ends with this tick.
    pub(crate) overflow: Option<Overflow>,
}

hashed! {
    struct State as "world" {
        always {
            now, fought, outcome, purses, lives, seed, combat, loot, waves, horde, structures, rubble, missiles,
            hazards, corpses, sleepers, powers, satchel, stats,
        }
        added { overflow, patches, fighters, cleared, boons, triggers }
    }
}

/// What is worked out from the state, and buffers kept so that a tick need not allocate them.
#[derive(Default)]
pub(crate) struct Scratch {
    pub(crate) index: Index,
    pub(crate) needy: Needy,
    pub(crate) volley: Volley,
    pub(crate) graveyard: Graveyard,
    pub(crate) obstacles: Obstacles,
    pub(crate) contacts: Vec<Contact>,
    pub(crate) deaths: Vec<Death>,
    pub(crate) pushes: Vec<(Slot, Distance)>,
    pub(crate) stretches: Vec<Stretch>,
    pub(crate) candidates: Vec<crate::towers::attack::Candidate>,
    /// Several, since a hit on one of a list can set off a burst with a list of its own.
    lists: Vec<Vec<Slot>>,
    /// Of the latest tick.
    pub(crate) effort: usize,
}

/// A copy does without the buffers, which are as large as the largest crowd so far.
impl Clone for Scratch {
    fn clone(&self) -> Self {
        Self { obstacles: self.obstacles.clone(), ..Self::default() }
    }
}

/// The world, opened for one tick or one command. Each rule adds its methods to this in a file of its own.
pub(crate) struct Turn<'a> {
    pub(crate) level: &'a Level,
    pub(crate) catalog: &'a Catalog,
    pub(crate) roads: &'a Roads,
    pub(crate) state: &'a mut State,
    pub(crate) scratch: &'a mut Scratch,
    /// The first tick whose alarms have not been read yet.
    pub(crate) next_upkeep: Ticks,
    pub(crate) toughness: Factor,
    pub(crate) allowance: Allowance,
    pub(crate) spent: Spent,
    sink: Option<&'a mut dyn EventSink>,
}

impl State {
    pub(crate) fn new(level: &Level, seed: u64) -> Self {
        Self {
            now: Ticks::ZERO,
            fought: Ticks::ZERO,
            outcome: None,
            purses: Purses::new(level.gold),
            lives: level.lives,
            seed,
            combat: Dice::new(seed, Purpose::Combat),
            loot: Dice::new(seed, Purpose::Loot),
            waves: Waves::default(),
            horde: Horde::default(),
            structures: Structures::default(),
            rubble: Rubble::default(),
            cleared: BTreeSet::new(),
            missiles: Vec::new(),
            hazards: Vec::new(),
            patches: Vec::new(),
            fighters: Fighters::default(),
            corpses: Corpses::default(),
            sleepers: Sleepers::default(),
            powers: PowerState::all(level.catalog()),
            satchel: Satchel::at_start(level),
            boons: Vec::new(),
            triggers: Triggers::default(),
            stats: Stats::new(level.catalog()),
            overflow: None,
        }
    }
}

impl World {
    /// A world before its first wave.
    pub fn new(level: Arc<Level>, seed: u64) -> Self {
        Self::within(level, seed, Allowance::GAME)
    }

    /// The same, with another allowance than a game's.
    #[doc(hidden)]
    pub fn within(level: Arc<Level>, seed: u64, allowance: Allowance) -> Self {
        let level = level.with_boons(&[]);
        let state = State::new(&level, seed);
        let mut roads = Arc::new(Roads::new(&level.map));
        if level.map.open {
            // A level whose prebuilt structures leave no way does not compile.
            roads =
                roads.over(&Prebuilt::field(&level.prebuilt, &level.map, level.catalog()), &level.map).unwrap_or(roads);
        }
        let mut world = Self { allowance, ..Self::of(roads, level, state) };
        world.turn(&mut ()).summon_hero(Seat::HOST);
        world.turn(&mut ()).add_prebuilt();
        world
    }

    /// A world in this state, with no past.
    pub(crate) fn of(roads: Arc<Roads>, level: Arc<Level>, state: State) -> Self {
        let (journal, scratch, watch) = Default::default();
        let (recording, seat, toughness, allowance) = (None, Seat::HOST, Factor::ONE, Allowance::GAME);
        let mut world = Self { level, roads, state, journal, recording, seat, toughness, allowance, watch, scratch };
        world.turn(&mut ()).find_obstacles();
        world.turn(&mut ()).settle_auras();
        world
    }

    /// Advances by a thirtieth of a second. A game that has ended stands still.
    #[doc(hidden)]
    pub fn tick(&mut self, sink: &mut dyn EventSink) {
        if self.state.outcome.is_none() {
            if self.state.waves.is_due(self.state.now) {
                self.note_wave_start();
            }
            self.turn(sink).tick();
            self.watch.follow(&self.state, self.level.catalog());
            self.note_tick();
        }
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome
    }

    /// The lives that are left.
    pub fn lives(&self) -> u32 {
        self.state.lives
    }

    /// The ticks that have passed.
    #[doc(hidden)]
    pub fn now(&self) -> Ticks {
        self.state.now
    }

    #[doc(hidden)]
    pub fn seed(&self) -> u64 {
        self.state.seed
    }

    /// The level being played.
    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    pub(crate) fn turn<'a>(&'a mut self, sink: &'a mut dyn EventSink) -> Turn<'a> {
        Turn {
            level: &self.level,
            catalog: self.level.catalog(),
            roads: &self.roads,
            next_upkeep: self.state.now,
            toughness: self.toughness,
            allowance: self.allowance,
            spent: Spent::default(),
            state: &mut self.state,
            scratch: &mut self.scratch,
            sink: sink.listens().then_some(sink),
        }
    }
}

impl<'a> Turn<'a> {
    fn tick(&mut self) {
        (self.next_upkeep, self.scratch.effort) = (self.state.now + Ticks::ONE, 0);
        self.fire_due_triggers();
        self.spawn_due();
        self.update_structures();
        if self.state.horde.living() > 0 || !self.state.missiles.is_empty() || !self.state.hazards.is_empty() {
            self.fight();
            // What the last enemy left behind has now done its worst.
            if self.state.waves.is_between() && self.state.hazards.is_empty() {
                self.repair_structures();
            }
        } else {
            self.run_fighters();
        }
        self.clear_spent_patches();
        self.state.now += Ticks::ONE;
        if self.keep_within_allowance() {
            self.settle_waves();
        }
        self.settle_auras();
        self.scratch.effort = self.scratch.effort.saturating_add(self.spent.steps.try_into().unwrap_or(usize::MAX));
    }

    /// Everyone moves before anyone is hit, so one index serves the whole tick.
    fn fight(&mut self) {
        if self.state.horde.living() > 0 {
            self.state.fought += Ticks::ONE;
        }
        self.move_enemies();
        self.upkeep();
        self.make_contacts();
        self.run_fighters();
        self.set_off_patches();
        self.land_missiles();
        self.fire_structures();
        self.settle_deaths();
        self.state.horde.compact();
        self.state.stats.enemy_ticks += self.state.horde.living() as u64;
    }

    /// An enemy's entry in the bestiary.
    pub(crate) fn kind(&self, slot: Slot) -> &'a Enemy {
        &self.catalog.enemies[self.state.horde.breed(slot).kind]
    }

    /// What an enemy can do, in a form that can be held while the world changes.
    pub(crate) fn kit(&self, slot: Slot) -> Arc<Kit> {
        Arc::clone(&self.state.horde.breed(slot).kit)
    }

    /// Tells the caller, if it listens. A headless run never works an event out.
    pub(crate) fn emit(&mut self, event: impl FnOnce(&Self) -> Event) {
        if self.sink.is_some() {
            let event = event(self);
            if let Some(sink) = &mut self.sink {
                sink.emit(event);
            }
        }
    }

    /// Lends an empty list for the length of `work`.
    pub(crate) fn with_list(&mut self, work: impl FnOnce(&mut Self, &mut Vec<Slot>)) {
        let mut list = self.scratch.lists.pop().unwrap_or_default();
        work(self, &mut list);
        list.clear();
        self.scratch.lists.push(list);
    }
}
