//! The game that a run really plays. It keeps the start of each wave, from which that wave is measured.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use ninefold_content::{Bot, Distance, Level, Tile};
use ninefold_sim::{Event, EventSink, Limit, Overflow, Position, World};

use crate::bot::BotGame;
use crate::expert::Solution;
use crate::job::{Fuel, Task};
use crate::results::WaveResult;
use crate::room::{Demand, Room};
use crate::wave_fight::WaveFight;

pub(super) struct MainGame {
    /// Absent within a step, and once there is no more to play.
    stage: Option<Stage>,
    room: Room,
    has_lost: bool,
    /// The waves that have been played and not yet been collected, each with the room that it took, and how many there may be.
    pub(super) played: Vec<(WaveResult, Room)>,
    pub(super) most_played: usize,
    /// What has stopped it in the wave after those.
    pub(super) limit: Option<Limit>,
}

enum Stage {
    /// With many bots, most wait like this.
    Unbegun(Arc<Level>, Bot, Option<Solution>),
    Resting(BotGame),
    Ready(Arc<WaveFight>),
    Fighting {
        start: Arc<WaveFight>,
        fight: WaveFight,
        counts: DeathsAndLeaks,
    },
}

/// Where enemies left the board.
#[derive(Default)]
struct DeathsAndLeaks {
    deaths: BTreeMap<Tile, u64>,
    leaks: BTreeMap<Tile, u64>,
}

impl MainGame {
    pub(super) fn new(level: Arc<Level>, bot: Bot, solution: Option<Solution>, room: Room) -> Self {
        Self::at(Stage::Unbegun(level, bot, solution), false, room)
    }

    pub(super) fn resumed(bot_game: BotGame, has_lost: bool, room: Room) -> Self {
        Self::at(Stage::Resting(bot_game), has_lost, room)
    }

    fn at(stage: Stage, has_lost: bool, room: Room) -> Self {
        Self { stage: Some(stage), room, has_lost, played: Vec::new(), most_played: 0, limit: None }
    }

    pub(super) fn has_begun(&self) -> bool {
        !matches!(self.stage, Some(Stage::Unbegun(..)))
    }

    /// Drops a game that will not be played any further.
    pub(super) fn retire(&mut self) {
        self.stage = None;
    }

    fn rest(&mut self, mut bot_game: BotGame, fuel: &mut Fuel) -> Result<Stage, Limit> {
        bot_game.world_mut().allow(self.room.resting());
        while !bot_game.is_about_to_start() {
            bot_game.world().limit().map_or(Ok(()), Err)?;
            if fuel.is_spent() {
                return Ok(Stage::Resting(bot_game));
            }
            bot_game.step(fuel);
        }
        bot_game.world_mut().forget_past();
        Ok(Stage::Ready(Arc::new(WaveFight::new(bot_game).within(self.room.whole()))))
    }

    fn fight(
        &mut self,
        start: Arc<WaveFight>,
        mut fight: WaveFight,
        mut counts: DeathsAndLeaks,
        fuel: &mut Fuel,
    ) -> Result<Stage, Limit> {
        while !fight.is_over() {
            if fuel.is_spent() {
                return Ok(Stage::Fighting { start, fight, counts });
            }
            fight.tick(&mut counts);
            fuel.burn_tick(fight.world());
        }
        if self.room.grow_for(fight.world()) {
            fuel.give_up();
            return Ok(Stage::Ready(start));
        }
        fight.world().limit().map_or(Ok(()), Err)?;
        self.has_lost |= fight.is_lost();
        let result = WaveResult {
            headroom: None,
            leaked: fight.leaked(),
            lives: if self.has_lost { 0 } else { fight.world().lives() },
            gold: fight.world().gold(),
            towers: fight.world().structures().iter().map(|it| it.tower).collect::<BTreeSet<_>>().into_iter().collect(),
            deaths: counts.deaths.into_iter().collect(),
            leaks: counts.leaks.into_iter().collect(),
            start: Some(start),
            is_stale: false,
        };
        self.played.push((result, self.room));
        self.room = self.room.afresh();
        let resting = self.room.resting();
        if !resting.holds(fight.world().size()) {
            return Err(Limit::Overflow(Overflow::Megabytes(resting.megabytes)));
        }
        // A copy leaves behind the memory that the wave took.
        Ok(Stage::Resting(fight.bot_game().clone()))
    }
}

impl Task for MainGame {
    fn work(&mut self, fuel: &mut Fuel) {
        while !fuel.is_spent()
            && self.played.len() < self.most_played
            && let Some(stage) = self.stage.take()
        {
            let next = match stage {
                Stage::Unbegun(level, bot, solution) => {
                    let world = World::within(Arc::clone(&level), level.seed(), self.room.resting());
                    Ok(Stage::Resting(match solution {
                        Some(solution) => solution.player(world),
                        None => BotGame::new(world, bot),
                    }))
                }
                Stage::Resting(bot_game) => self.rest(bot_game, fuel),
                Stage::Ready(start) => {
                    let fight = WaveFight::clone(&start).within(self.room.allowance());
                    Ok(Stage::Fighting { start, fight, counts: DeathsAndLeaks::default() })
                }
                Stage::Fighting { start, fight, counts } => self.fight(start, fight, counts, fuel),
            };
            (self.limit, self.stage) = (next.as_ref().err().copied(), next.ok());
        }
    }

    fn demand(&self) -> Demand {
        self.room.demand(matches!(self.stage, Some(Stage::Fighting { .. })))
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
