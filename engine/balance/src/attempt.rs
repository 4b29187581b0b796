//! A bot's game as a search plays it: with a score that tells a near miss from a rout.

use std::cmp::Ordering;
use std::sync::Arc;

use ninefold_content::{Spec, WaveNumber};
use ninefold_sim::{Outcome, World};

use crate::bot::BotGame;
use crate::job::Fuel;
use crate::search::Game;

/// Of the lives that a leak takes, this share counts however little health the enemy had left.
const BARE_LEAK: f64 = 0.4;

#[derive(Clone)]
pub(crate) struct Attempt {
    bot_game: BotGame,
    /// The index of the first wave that is not played.
    end: usize,
    /// It plays on after a defeat, and ends with the wave in which it has lost this many lives. With none, a defeat ends it.
    overdraft: Option<u64>,
    /// It ends as soon as its loss is greater.
    most_loss: f64,
    /// The bytes that the starts of its waves may still take.
    room_for_starts: u64,
    played: Played,
    /// The wave that is being played, and the leaks in it that have been counted.
    wave: Option<PlayedWave>,
    leaked: u64,
}

#[derive(Clone, Default)]
pub(crate) struct Played {
    /// Those that the game began with.
    lives: u32,
    pub(crate) waves: Vec<Arc<PlayedWave>>,
    /// The waves that it has not cleared.
    unplayed: usize,
}

#[derive(Clone)]
pub(crate) struct PlayedWave {
    pub(crate) wave: WaveNumber,
    /// The game as the board was cleared for it.
    pub(crate) start: Option<BotGame>,
    lives_lost: u64,
    /// What the boons that were taken for it gave, or cost.
    boon_lives: i64,
    /// The same, with an enemy that was nearly dead counting for less.
    pub(crate) loss: f64,
    pub(crate) leakers: Vec<Spec>,
    /// How many commands of its list the bot had no gold for.
    pub(crate) unreached: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Score {
    pub(crate) unplayed: usize,
    pub(crate) loss: f64,
}

impl Score {
    /// The better first.
    pub(crate) fn order(self, other: Self) -> Ordering {
        self.unplayed.cmp(&other.unplayed).then(self.loss.total_cmp(&other.loss))
    }
}

impl Attempt {
    /// It ends with a defeat, or once the first `waves` are cleared.
    pub(crate) fn new(bot_game: BotGame, waves: usize) -> Self {
        let played = Played { lives: bot_game.world().lives(), ..Played::default() };
        let (overdraft, most_loss) = (None, f64::INFINITY);
        Self { bot_game, end: waves, overdraft, most_loss, room_for_starts: 0, played, wave: None, leaked: 0 }
    }

    pub(crate) fn with_overdraft(self, lives: u64) -> Self {
        Self { overdraft: Some(lives), ..self }
    }

    /// It ends as soon as it cannot beat this score.
    pub(crate) fn against(self, rival: Score) -> Self {
        Self { most_loss: if rival.unplayed == 0 { rival.loss } else { f64::INFINITY }, ..self }
    }

    pub(crate) fn keeping_starts(self, bytes: u64) -> Self {
        Self { room_for_starts: bytes, ..self }
    }

    /// It goes on from the first `waves` of another game.
    pub(crate) fn after(mut self, other: &Played, waves: usize) -> Self {
        self.played = Played { waves: other.waves[..waves].to_vec(), ..*other };
        let kept = self.played.waves.iter().filter_map(|wave| Some(wave.start.as_ref()?.world().size()));
        self.room_for_starts = self.room_for_starts.saturating_sub(kept.sum());
        self
    }

    fn begin_wave(&mut self) -> PlayedWave {
        self.bot_game.world_mut().forget_past();
        let world = self.bot_game.world();
        self.leaked = world.stats().leaked;
        let left = self.room_for_starts.checked_sub(world.size());
        self.room_for_starts = left.unwrap_or(0);
        let start = left.map(|_| self.bot_game.clone());
        PlayedWave {
            wave: world.current_wave(),
            start,
            lives_lost: 0,
            boon_lives: 0,
            loss: 0.0,
            leakers: Vec::new(),
            unreached: 0,
        }
    }
}

impl Game for Attempt {
    type Result = Played;

    fn world_mut(&mut self) -> &mut World {
        self.bot_game.world_mut()
    }

    fn step(&mut self, fuel: &mut Fuel) -> Option<Played> {
        let Some(wave) = &mut self.wave else {
            fuel.burn(200 + 20 * self.bot_game.world().structures().len());
            self.wave = Some(self.begin_wave());
            return None;
        };
        self.bot_game.step(fuel);
        if self.overdraft.is_some() {
            self.bot_game.world_mut().undo_defeat();
        }
        let world = self.bot_game.world();
        let mut is_over = world.outcome() == Some(Outcome::Lost) || world.limit().is_some();
        if std::mem::replace(&mut self.leaked, world.stats().leaked) != self.leaked {
            wave.count_leaks(world);
            is_over |= self.played.score().loss + wave.loss > self.most_loss;
        }
        if !is_over && world.current_wave() == wave.wave && world.outcome().is_none() {
            return None;
        }
        wave.unreached = self.bot_game.unreached();
        let boons = world.level().boons().iter().filter(|it| it.from == wave.wave);
        wave.boon_lives = boons.map(|it| i64::from(world.level().catalog().boons[it.boon].lives())).sum();
        self.played.unplayed = self.end.saturating_sub(wave.wave.index() + usize::from(!is_over)).max(is_over.into());
        self.played.waves.extend(self.wave.take().map(Arc::new));
        is_over |=
            self.played.unplayed == 0 || self.overdraft.is_some_and(|lives| self.played.net_loss() >= lives.into());
        (is_over || world.outcome().is_some()).then(|| std::mem::take(&mut self.played))
    }
}

impl PlayedWave {
    /// Of lives, by leaks and boons together.
    fn net_loss(&self) -> i128 {
        i128::from(self.lives_lost) - i128::from(self.boon_lives)
    }

    fn count_leaks(&mut self, world: &World) {
        let leaks = || world.stats().leaks().filter(|(_, _, leak)| leak.lives > 0);
        self.lives_lost = leaks().map(|(_, _, leak)| leak.lives).sum();
        self.loss = loss(world);
        self.leakers = leaks().map(|(_, spec, _)| spec).collect();
    }
}

/// The lives that a world's leaks have taken, with an enemy that was nearly dead counting for less.
pub(crate) fn loss(world: &World) -> f64 {
    let share = |health: f64| BARE_LEAK + (1.0 - BARE_LEAK) * health;
    world.stats().leaks().map(|(_, _, it)| it.lives as f64 * share(it.health.to_f64() / it.count.max(1) as f64)).sum()
}

impl Played {
    pub(crate) fn score(&self) -> Score {
        Score { unplayed: self.unplayed, loss: self.waves.iter().map(|wave| wave.loss).sum() }
    }

    pub(crate) fn lives_lost(&self) -> u64 {
        self.waves.iter().map(|wave| wave.lives_lost).sum()
    }

    /// The lives that it has won with.
    pub(crate) fn won(&self) -> Option<u32> {
        let left = (i128::from(self.lives) - self.net_loss()).clamp(0, u32::MAX.into()) as u32;
        (self.unplayed == 0 && self.waves_alive() == self.waves.len() && left > 0).then_some(left)
    }

    fn net_loss(&self) -> i128 {
        self.waves.iter().map(|wave| wave.net_loss()).sum()
    }

    fn waves_alive(&self) -> usize {
        let mut lost = 0;
        let alive = self.waves.iter().take_while(|wave| {
            lost += wave.net_loss();
            lost < self.lives.into()
        });
        alive.count()
    }

    /// How well it did in an endless game: the waves that it cleared alive, and then the less loss the better.
    pub(crate) fn endurance(&self) -> (usize, f64) {
        (self.waves_alive(), -self.score().loss)
    }

    /// How well it did for a player: the waves that it cleared alive, and then the lives that it kept.
    pub(crate) fn merit(&self) -> (usize, u32) {
        (self.waves_alive(), self.won().unwrap_or(0))
    }
}
