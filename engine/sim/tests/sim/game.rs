//! A world under test, with all that has happened in it. Enemies are named by their order of birth, from 0.

use std::ops::Deref;
use std::sync::Arc;

use ninefold_content::{Catalog, Level, Tile, WaveNumber};
use ninefold_sim::{Act, Command, Delivery, EnemyView, Event, Position, Refusal, Victim, World};

pub(crate) struct Game {
    world: World,
    /// Each event with its tick.
    pub(crate) log: Vec<(u64, Event)>,
}

/// A hit that an enemy took.
#[derive(Clone, Debug)]
pub(crate) struct Wound {
    pub(crate) tick: u64,
    pub(crate) enemy: u64,
    pub(crate) damage_type: String,
    pub(crate) delivery: Delivery,
    pub(crate) dealt: u64,
}

pub(crate) fn tile([x, y]: [i32; 2]) -> Tile {
    Tile::new(x, y)
}

/// A world in which the wave with this index has just started, and those before it never were.
pub(crate) fn called_at(level: Arc<Level>, wave: usize) -> World {
    let gold = level.gold;
    let mut world = World::before_wave(level, WaveNumber::from_index(wave), gold);
    world.apply(Command::CallWave, &mut ()).unwrap();
    world
}

impl Deref for Game {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

impl Game {
    pub(crate) fn new(world: World) -> Self {
        Self { world, log: Vec::new() }
    }

    fn record<T>(&mut self, change: impl FnOnce(&mut World, &mut Vec<Event>) -> T) -> T {
        let (now, mut events) = (self.now().raw(), Vec::new());
        let result = change(&mut self.world, &mut events);
        self.log.extend(events.into_iter().map(|event| (now, event)));
        result
    }

    pub(crate) fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        self.record(|world, events| world.apply(command, events))
    }

    pub(crate) fn build(&mut self, id: &str, at: [i32; 2]) -> Result<(), Refusal> {
        self.apply(Command::Build { tower: self.level().catalog().towers.find(id).unwrap(), at: tile(at) })
    }

    pub(crate) fn catalog(&self) -> &Catalog {
        self.level().catalog()
    }

    /// Uses a power on a tile's centre.
    pub(crate) fn aim(&mut self, id: &str, at: [i32; 2]) -> Result<(), Refusal> {
        self.apply(Command::Use { power: self.catalog().powers.find(id).unwrap(), at: Position::of(tile(at)) })
    }

    /// Runs until such an event comes, and returns its tick.
    pub(crate) fn until(&mut self, wanted: impl Fn(&Event) -> bool) -> u64 {
        loop {
            let (now, seen) = (self.now().raw(), self.log.len());
            assert!(now < 100_000 && self.outcome().is_none(), "it never happens");
            if self.run(1).log[seen..].iter().any(|(_, event)| wanted(event)) {
                return now;
            }
        }
    }

    pub(crate) fn run(&mut self, ticks: u64) -> &mut Self {
        for _ in 0..ticks {
            self.record(|world, events| world.tick(events));
        }
        self
    }

    /// Builds a tower out of the way, and runs the tick in which it fires.
    pub(crate) fn fire(&mut self, id: &str) -> &mut Self {
        self.build(id, [self.structures().len() as i32, 0]).unwrap();
        self.run(1)
    }

    /// Plays to the end, and returns the ticks that the game has lasted.
    pub(crate) fn finish(&mut self) -> u64 {
        while self.outcome().is_none() {
            assert!(self.now().raw() < 100_000, "the game does not end");
            self.run(1);
        }
        self.now().raw()
    }

    pub(crate) fn coins(&self) -> u64 {
        self.gold().coins()
    }

    pub(crate) fn nth(&self, enemy: u64) -> EnemyView<'_> {
        self.enemies().find(|it| it.serial().number() == enemy).unwrap()
    }

    /// An enemy's statuses, each once for every dose.
    pub(crate) fn statuses(&self, enemy: u64) -> Vec<&str> {
        let names = &self.level().catalog().statuses;
        self.nth(enemy).statuses().flat_map(|(status, doses)| vec![names.name(status); doses]).collect()
    }

    /// Runs on, and returns each step that the first enemy took with the number of ticks for which it kept it up.
    pub(crate) fn paces(&mut self, ticks: u64) -> Vec<(i32, usize)> {
        let step = |_| self.nth(0).left().raw() - self.run(1).nth(0).left().raw();
        let steps: Vec<_> = (0..ticks).map(step).collect();
        steps.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())).collect()
    }

    pub(crate) fn wounds(&self) -> Vec<Wound> {
        let wound = |&(tick, event)| match event {
            Event::Hit { victim: Victim::Enemy(serial), damage_type, delivery, dealt, .. } => {
                let damage_type = self.level().catalog().damage_types.name(damage_type).to_owned();
                Some(Wound { tick, enemy: serial.number(), damage_type, delivery, dealt: dealt.raw() })
            }
            _ => None,
        };
        self.log.iter().filter_map(wound).collect()
    }

    /// The amount of each wound that came this way.
    pub(crate) fn dealt(&self, delivery: Delivery) -> Vec<u64> {
        self.wounds().iter().filter(|wound| wound.delivery == delivery).map(|wound| wound.dealt).collect()
    }

    /// Who took each direct hit.
    pub(crate) fn victims(&self) -> Vec<u64> {
        self.wounds().iter().filter(|wound| wound.delivery == Delivery::Direct).map(|wound| wound.enemy).collect()
    }

    /// Each hit that a structure took: its tick, its type and its amount.
    pub(crate) fn harm(&self) -> Vec<(u64, &str, u64)> {
        let harm = |&(tick, event)| match event {
            Event::Hit { victim: Victim::Structure(_), damage_type, dealt, .. } => {
                Some((tick, self.catalog().damage_types.name(damage_type), dealt.raw()))
            }
            _ => None,
        };
        self.log.iter().filter_map(harm).collect()
    }

    /// A structure's health.
    pub(crate) fn health(&self, at: [i32; 2]) -> u64 {
        self.structure(tile(at)).unwrap().health().raw()
    }

    /// Each act that an enemy began, with its tick.
    pub(crate) fn acts(&self, serial: u64) -> Vec<(u64, Act)> {
        let act = |&(tick, event)| match event {
            Event::Began { enemy, act, .. } if enemy.number() == serial => Some((tick, act)),
            _ => None,
        };
        self.log.iter().filter_map(act).collect()
    }

    /// The id of each living enemy's kind, oldest first.
    pub(crate) fn kinds(&self) -> Vec<&str> {
        self.enemies().map(|enemy| self.catalog().enemies.name(enemy.breed().kind)).collect()
    }

    /// The ticks at which such an event came.
    pub(crate) fn when(&self, wanted: impl Fn(&Event) -> bool) -> Vec<u64> {
        self.log.iter().filter(|(_, event)| wanted(event)).map(|&(tick, _)| tick).collect()
    }
}
