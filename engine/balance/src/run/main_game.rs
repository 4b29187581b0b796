//! The game that a run really plays. It keeps the start of each wave, from which that wave is measured.

use std::collections::BTreeMap;
use std::sync::Arc;

use ninefold_content::{Distance, Tile};
use ninefold_sim::{Event, EventSink, Position};

use crate::bot::BotGame;
use crate::job::{Fuel, Task};
use crate::results::WaveResult;
use crate::wave_fight::WaveFight;

pub(super) struct MainGame {
    /// Absent only within a step.
    stage: Option<Stage>,
    has_lost: bool,
    /// The waves that have been played and not yet been collected, and how many there may be.
    pub(super) played: Vec<WaveResult>,
    pub(super) room: usize,
}

enum Stage {
    Resting(BotGame),
    Fighting { start: Arc<WaveFight>, fight: WaveFight, counts: DeathsAndLeaks },
}

/// Where enemies left the board.
#[derive(Default)]
struct DeathsAndLeaks {
    deaths: BTreeMap<Tile, u64>,
    leaks: BTreeMap<Tile, u64>,
}

impl MainGame {
    pub(super) fn new(bot_game: BotGame, has_lost: bool) -> Self {
        Self { stage: Some(Stage::Resting(bot_game)), has_lost, played: Vec::new(), room: 0 }
    }

    fn rest(mut bot_game: BotGame, fuel: &mut Fuel) -> Stage {
        while !bot_game.is_about_to_start() {
            if fuel.is_spent() {
                return Stage::Resting(bot_game);
            }
            bot_game.step(fuel);
        }
        bot_game.world_mut().forget_journal();
        let fight = WaveFight::new(bot_game);
        Stage::Fighting { start: Arc::new(fight.clone()), fight, counts: DeathsAndLeaks::default() }
    }

    fn fight(
        &mut self,
        start: Arc<WaveFight>,
        mut fight: WaveFight,
        mut counts: DeathsAndLeaks,
        fuel: &mut Fuel,
    ) -> Stage {
        while !fight.is_over() {
            if fuel.is_spent() {
                return Stage::Fighting { start, fight, counts };
            }
            fight.tick(&mut counts);
            fuel.burn_tick(fight.world());
        }
        self.has_lost |= fight.is_lost();
        self.played.push(WaveResult {
            headroom: None,
            leaked: fight.leaked(),
            lives: if self.has_lost { 0 } else { fight.world().lives() },
            gold: fight.world().gold(),
            deaths: counts.deaths.into_iter().collect(),
            leaks: counts.leaks.into_iter().collect(),
            start: Some(start),
            is_stale: false,
        });
        Stage::Resting(fight.into_bot_game())
    }
}

impl Task for MainGame {
    fn work(&mut self, mut fuel: Fuel) {
        while !fuel.is_spent()
            && self.played.len() < self.room
            && let Some(stage) = self.stage.take()
        {
            self.stage = Some(match stage {
                Stage::Resting(bot_game) => Self::rest(bot_game, &mut fuel),
                Stage::Fighting { start, fight, counts } => self.fight(start, fight, counts, &mut fuel),
            });
        }
    }
}

impl EventSink for DeathsAndLeaks {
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
