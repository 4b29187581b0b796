//! Playing a person's commands again in a game that has been changed.
//!
//! Each command keeps its time within its wave. A purchase that the gold no longer covers waits for it, and holds up the purchases
//! after it. With nothing changed, that is the recorded game, tick for tick.

use std::collections::VecDeque;
use std::sync::Arc;

use ninefold_content::{Bot, Spec, Ticks, WaveNumber, WaveTime};
use ninefold_sim::{Command, Moment, Move, Outcome, Refusal, Seat, WaveClock, World, WorldHash};

use crate::attempt;
use crate::bot::{Aiming, PowerUse};
use crate::job::Fuel;
use crate::search::Game;

#[derive(Clone)]
pub(super) struct Cue {
    pub(super) moment: Moment,
    pub(super) seat: Seat,
    pub(super) command: Command,
    /// The first wave that had not started, which is the one that a call is for.
    pub(super) next_wave: usize,
    /// The change that it comes of, by its index.
    pub(super) change: Option<usize>,
}

/// The game as a wave became the one at hand.
#[derive(Clone)]
pub(super) struct Checkpoint {
    pub(super) world: World,
    pub(super) clock: WaveClock,
    /// The cues that had been given.
    pub(super) given: usize,
}

/// A recorded game, read through once.
#[derive(Clone, Default)]
pub(super) struct Story {
    pub(super) cues: Vec<Cue>,
    /// The first is the beginning. Of a very large game, only some of the later ones are kept.
    pub(super) checkpoints: Vec<Checkpoint>,
    pub(super) end: Option<WorldHash>,
}

#[derive(Clone)]
pub(super) struct Reading {
    world: World,
    clock: WaveClock,
    moves: VecDeque<Move>,
    end: Ticks,
    story: Story,
    /// The bytes that its checkpoints may take.
    room: u64,
}

#[derive(Clone)]
pub(super) struct Rerun {
    world: World,
    clock: WaveClock,
    cues: Arc<[Cue]>,
    given: usize,
    /// Purchases that are due and wait for gold, by their index.
    owed: VecDeque<usize>,
    /// It ends once the board is clear after this wave, or as a later one comes if it `stops_at_once`.
    last_wave: WaveNumber,
    stops_at_once: bool,
    /// A trial goes on after a defeat, and ends once its loss is greater than this.
    most_loss: Option<f64>,
    /// The change that has powers used for the player, and in which wave.
    powers: Option<(usize, WaveNumber, PowerUse)>,
    lives: u32,
    done: Vec<Done>,
}

/// A command of a change that has been carried out.
#[derive(Clone, Copy)]
pub(super) struct Done {
    pub(super) change: usize,
    pub(super) tick: Ticks,
    pub(super) moment: Moment,
}

pub(super) struct Ending {
    /// The lives that are left, if it has come through.
    pub(super) lives: Option<u32>,
    pub(super) loss: f64,
    pub(super) done: Vec<Done>,
    /// Unless it was a trial.
    pub(super) world: Option<World>,
}

impl Reading {
    pub(super) fn new(game: &World, room: u64) -> Option<Self> {
        let world = game.beginning()?;
        let (moves, story) = (game.journal().iter().cloned().collect(), Story::default());
        Some(Self { clock: WaveClock::new(&world), world, moves, end: game.now(), story, room })
    }

    fn note_checkpoint(&mut self) {
        let checkpoints = &mut self.story.checkpoints;
        if checkpoints.last().is_some_and(|last| last.world.current_wave() == self.world.current_wave()) {
            return;
        }
        let mut world = self.world.clone();
        world.forget_past();
        checkpoints.push(Checkpoint { world, clock: self.clock, given: self.story.cues.len() });
        while checkpoints.len() > 2 && checkpoints.iter().map(|it| it.world.size()).sum::<u64>() > self.room {
            checkpoints.remove(1);
        }
    }
}

impl Game for Reading {
    type Result = Story;

    fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    fn step(&mut self, fuel: &mut Fuel) -> Option<Story> {
        self.note_checkpoint();
        if let Some(Move { seat, command, .. }) = self.moves.pop_front_if(|it| it.tick <= self.world.now()) {
            let (moment, next_wave) = (self.clock.moment(), self.world.waves_started());
            self.story.cues.push(Cue { moment, seat, command: command.clone(), next_wave, change: None });
            // A refusal shows in the hash at the end.
            let _ = self.world.apply_as(seat, command, &mut ());
        } else if self.world.now() < self.end && self.world.outcome().is_none() {
            self.world.tick(&mut ());
        } else {
            return Some(Story { end: Some(self.world.hash()), ..std::mem::take(&mut self.story) });
        }
        self.clock.follow(&self.world);
        fuel.burn_tick(&self.world);
        None
    }
}

impl Rerun {
    pub(super) fn new(Checkpoint { world, clock, given }: Checkpoint, cues: Arc<[Cue]>, last_wave: WaveNumber) -> Self {
        let (lives, (owed, done, most_loss, powers)) = (world.lives(), Default::default());
        Self { world, clock, cues, given, owed, last_wave, stops_at_once: false, most_loss, powers, lives, done }
    }

    pub(super) fn into_trial(self, most_loss: f64) -> Self {
        Self { most_loss: Some(most_loss), ..self }
    }

    pub(super) fn stopping_at_once(self) -> Self {
        Self { stops_at_once: true, ..self }
    }

    pub(super) fn using_powers(self, powers: Option<(usize, WaveNumber)>) -> Self {
        Self { powers: powers.map(|(change, wave)| (change, wave, PowerUse::aiming(Aiming::default()))), ..self }
    }

    fn give(&mut self, seat: Seat, command: Command, change: Option<usize>) -> Result<(), Refusal> {
        let (tick, moment) = (self.world.now(), self.clock.moment());
        self.world.apply_as(seat, command, &mut ())?;
        self.clock.follow(&self.world);
        self.done.extend(change.map(|change| Done { change, tick, moment }));
        Ok(())
    }

    fn give_cue(&mut self, index: usize) -> Result<(), Refusal> {
        let Cue { seat, ref command, next_wave, change, .. } = self.cues[index];
        if matches!(command, Command::CallWave) && next_wave != self.world.waves_started() {
            return Ok(());
        }
        self.give(seat, command.clone(), change)
    }

    fn pay_what_is_owed(&mut self) {
        while let Some(&index) = self.owed.front()
            && !matches!(self.give_cue(index), Err(Refusal::NotEnoughGold(_) | Refusal::UnderEnemy))
        {
            self.owed.pop_front();
        }
    }

    fn is_through(&self) -> bool {
        let is_clear = matches!(self.clock.moment().time, WaveTime::Rest(_));
        let is_past = self.world.current_wave() > self.last_wave && (is_clear || self.stops_at_once);
        is_past || self.world.outcome() == Some(Outcome::Won)
    }

    fn end(&mut self) -> Ending {
        let lost: u64 = self.world.stats().leaks().map(|(_, _, leak)| leak.lives).sum();
        let left = if self.most_loss.is_some() {
            u64::from(self.lives).saturating_sub(lost) as u32
        } else {
            self.world.lives()
        };
        Ending {
            lives: (self.is_through() && left > 0).then_some(left),
            loss: if self.is_through() { attempt::loss(&self.world) } else { f64::INFINITY },
            done: std::mem::take(&mut self.done),
            world: self.most_loss.is_none().then(|| self.world.clone()),
        }
    }
}

impl Game for Rerun {
    type Result = Ending;

    fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    fn step(&mut self, fuel: &mut Fuel) -> Option<Ending> {
        if self.is_through() || self.world.outcome().is_some() || self.world.limit().is_some() {
            return Some(self.end());
        }
        self.pay_what_is_owed();
        if let Some(cue) = self.cues.get(self.given).filter(|cue| cue.moment <= self.clock.moment()) {
            if is_purchase(&cue.command) {
                self.owed.push_back(self.given);
            } else {
                // A power that now has nothing to hit is not used.
                let _ = self.give_cue(self.given);
            }
            self.given += 1;
            return None;
        }
        if let Some((change, wave, power_use)) = &mut self.powers
            && *wave == self.world.current_wave()
            && let (change, Some(command)) = (*change, power_use.react(&self.world, Bot::Mixed))
        {
            let _ = self.give(Seat::HOST, command, Some(change));
        }
        let leaked = self.world.stats().leaked;
        self.world.tick(&mut ());
        self.clock.follow(&self.world);
        fuel.burn_tick(&self.world);
        let most_loss = self.most_loss?;
        self.world.undo_defeat();
        (leaked != self.world.stats().leaked && attempt::loss(&self.world) > most_loss).then(|| self.end())
    }
}

/// Whether it takes gold, or needs a structure that does.
fn is_purchase(command: &Command) -> bool {
    use Command::{Build, Forge, Gift, Rally, Retarget, Sell, SetRune, TakeRune, Upgrade};
    matches!(
        command,
        Build { .. }
            | Upgrade { .. }
            | Sell { .. }
            | Retarget { .. }
            | SetRune { .. }
            | TakeRune { .. }
            | Rally { .. }
            | Forge(_)
            | Gift { .. }
    )
}

/// The enemies that took lives in a game, from a wave on.
pub(super) fn leakers(game: &World, from: WaveNumber) -> Vec<Spec> {
    game.stats().leaks().filter(|&(wave, _, leak)| wave >= from && leak.lives > 0).map(|(_, spec, _)| spec).collect()
}
