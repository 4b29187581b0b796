//! The game itself: the front of a run, which leaves each wave behind to be measured.

use std::collections::BTreeMap;
use std::sync::Arc;

use ninefold_content::{Distance, Tile};
use ninefold_sim::{Event, EventSink, Position};

use crate::bot::Pilot;
use crate::bout::Bout;
use crate::job::{Fuel, Task};
use crate::results::WaveResult;

pub(super) struct Frontier {
    /// Absent only within a step.
    stage: Option<Stage>,
    has_lost: bool,
    /// The waves that have been played and not yet been collected, and how many there may be.
    pub(super) played: Vec<WaveResult>,
    pub(super) room: usize,
}

enum Stage {
    Resting(Pilot),
    Fighting { start: Arc<Bout>, bout: Bout, toll: Toll },
}

/// Where enemies left the board.
#[derive(Default)]
struct Toll {
    deaths: BTreeMap<Tile, u64>,
    leaks: BTreeMap<Tile, u64>,
}

impl Frontier {
    pub(super) fn new(pilot: Pilot, has_lost: bool) -> Self {
        Self { stage: Some(Stage::Resting(pilot)), has_lost, played: Vec::new(), room: 0 }
    }

    fn rest(mut pilot: Pilot, fuel: &mut Fuel) -> Stage {
        while !pilot.is_poised() {
            if fuel.is_spent() {
                return Stage::Resting(pilot);
            }
            pilot.step(fuel);
        }
        pilot.world_mut().forget_journal();
        let bout = Bout::new(pilot);
        Stage::Fighting { start: Arc::new(bout.clone()), bout, toll: Toll::default() }
    }

    fn fight(&mut self, start: Arc<Bout>, mut bout: Bout, mut toll: Toll, fuel: &mut Fuel) -> Stage {
        while !bout.is_over() {
            if fuel.is_spent() {
                return Stage::Fighting { start, bout, toll };
            }
            bout.tick(&mut toll);
            fuel.burn_tick(bout.world());
        }
        self.has_lost |= bout.is_lost();
        self.played.push(WaveResult {
            headroom: None,
            leaked: bout.leaked(),
            lives: if self.has_lost { 0 } else { bout.world().lives() },
            gold: bout.world().gold(),
            deaths: toll.deaths.into_iter().collect(),
            leaks: toll.leaks.into_iter().collect(),
            start: Some(start),
            is_stale: false,
        });
        Stage::Resting(bout.into_pilot())
    }
}

impl Task for Frontier {
    fn work(&mut self, mut fuel: Fuel) {
        while !fuel.is_spent()
            && self.played.len() < self.room
            && let Some(stage) = self.stage.take()
        {
            self.stage = Some(match stage {
                Stage::Resting(pilot) => Self::rest(pilot, &mut fuel),
                Stage::Fighting { start, bout, toll } => self.fight(start, bout, toll, &mut fuel),
            });
        }
    }
}

impl EventSink for Toll {
    fn emit(&mut self, event: Event) {
        let (tiles, Position { x, y }) = match event {
            Event::Died { at, .. } => (&mut self.deaths, at),
            Event::Leaked { at, .. } => (&mut self.leaks, at),
            _ => return,
        };
        let [x, y] = [x, y].map(|along| (along.raw() + Distance::TILE.raw() / 2) / Distance::TILE.raw());
        *tiles.entry(Tile::new(x, y)).or_default() += 1;
    }
}
