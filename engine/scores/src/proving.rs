//! The long work around a proof: finding a winning game, and checking one that a level has brought.

use std::fmt;
use std::sync::Arc;

use ninefold_balance::{Fuel, Job, Margin, Search, Solution, Transcript, WorkStatus, Worker};
use ninefold_content::{Bot, Difficulty, Effort, Level};
use ninefold_sim::{Playthrough, Seat, World};

use crate::findings::{Doubt, Fault};
use crate::limits;
use crate::proof::LevelProof;
use crate::score::Score;
use crate::verification::Verification;

/// Replays a level's proof, and then measures the level. Nothing that it gives is taken from the sender's word.
pub struct ProofCheck(Step);

enum Step {
    Replaying(Box<Verification>),
    /// With the fuel that is burnt.
    Measuring(Score, Search<Vec<(Bot, Margin)>>, u64),
    Done(Result<Proved, Disproof>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Proved {
    /// The score of the game that proves it.
    pub par: Score,
    /// Absent, if measuring took more work than a level may ask for.
    pub difficulty: Option<Measure>,
}

/// How hard a level is, by the margin of the bot `mixed`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Measure(pub Margin);

/// Why a level's proof does not hold. It reads as a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Disproof {
    #[error("it is damaged, or from a newer Ninefold")]
    Damaged,
    #[error("the level has been edited since")]
    Outdated,
    #[error("its moves do not win the level as they claim")]
    Fails,
    #[error("replaying it takes more work or memory than a level may ask for")]
    TooMuchWork,
}

impl Measure {
    /// Each with the least margin that has it.
    const WORDS: [(f64, &str); 4] = [(1.8, "gentle"), (1.2, "moderate"), (0.9, "hard"), (0.0, "very hard")];

    pub fn word(self) -> &'static str {
        Self::WORDS.into_iter().find(|&(least, _)| self.0.factor() >= least).map_or("", |(_, word)| word)
    }
}

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} (margin {})", self.word(), self.0)
    }
}

impl fmt::Display for Proved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("proved winnable")?;
        self.difficulty.iter().try_for_each(|measure| write!(f, ", {measure}"))?;
        write!(f, ", par {}", self.par)
    }
}

/// A [`ProofCheck`] that a window waits for.
pub enum ProofStatus {
    Absent,
    Checking(Box<Worker<ProofCheck>>),
    Proved(Proved),
    Disproved(Disproof),
}

impl ProofStatus {
    pub fn of(level: &Level) -> Self {
        ProofCheck::of(level).map_or(Self::Absent, |check| Self::Checking(Box::new(Worker::start(check))))
    }

    /// To be called in each frame.
    pub fn poll(&mut self) {
        let Self::Checking(worker) = self else { return };
        let outcome = match worker.poll() {
            WorkStatus::Working(_) => return,
            WorkStatus::Done(check) => check.outcome(),
            WorkStatus::Failed => None,
        };
        *self = outcome.unwrap_or(Err(Disproof::Fails)).map_or_else(Self::Disproved, Self::Proved);
    }
}

impl ProofCheck {
    /// Nothing, if the level has no proof.
    pub fn of(level: &Level) -> Option<Self> {
        let is_alone = |proof: &LevelProof| proof.0.seats.iter().all(|&seat| seat == Seat::HOST);
        Some(Self(match LevelProof::read(level.source())? {
            Err(_) => Step::Done(Err(Disproof::Damaged)),
            Ok(proof) if !proof.is_of(level.source()) => Step::Done(Err(Disproof::Outdated)),
            Ok(proof) if !proof.0.score.is_win() || proof.0.seed != level.seed() || !is_alone(&proof) => {
                Step::Done(Err(Disproof::Fails))
            }
            Ok(proof) => {
                Step::Replaying(Box::new(Verification::against(proof.0, Arc::new(level.on(Difficulty::Normal)))))
            }
        }))
    }

    /// There is one once the job is done.
    pub fn outcome(&self) -> Option<Result<Proved, Disproof>> {
        if let Step::Done(outcome) = self.0 { Some(outcome) } else { None }
    }

    fn next_step(&self) -> Option<Step> {
        match &self.0 {
            Step::Replaying(verification) => Some(match verification.outcome()?.map(|it| (it.doubt, it)) {
                Ok((None, replayed)) => {
                    let waves = replayed.level.waves_to_play(None);
                    Step::Measuring(
                        replayed.claimed,
                        Margin::search(replayed.level, waves, vec![Bot::Mixed], limits::ALLOWANCE),
                        0,
                    )
                }
                Ok((Some(Doubt::TooMuchWork), _)) | Err(Fault::TooLong) => Step::Done(Err(Disproof::TooMuchWork)),
                _ => Step::Done(Err(Disproof::Fails)),
            }),
            Step::Measuring(par, search, burnt) if search.is_done() || *burnt > limits::FUEL => {
                let margin = search.found().and_then(|margins| Some(margins.first()?.1));
                Some(Step::Done(Ok(Proved { par: *par, difficulty: margin.map(Measure) })))
            }
            Step::Measuring(..) | Step::Done(_) => None,
        }
    }
}

impl Job for ProofCheck {
    fn work(&mut self, fuel: Fuel) -> u64 {
        let burnt = match &mut self.0 {
            Step::Replaying(verification) => verification.work(fuel),
            Step::Measuring(_, search, before) => {
                let burnt = search.work(fuel);
                *before += burnt;
                burnt
            }
            Step::Done(_) => 0,
        };
        if let Some(next) = self.next_step() {
            self.0 = next;
        }
        burnt
    }

    fn is_done(&self) -> bool {
        matches!(self.0, Step::Done(_))
    }

    fn progress(&self) -> f32 {
        match &self.0 {
            Step::Replaying(verification) => verification.progress() / 2.0,
            Step::Measuring(..) => 0.5,
            Step::Done(_) => 1.0,
        }
    }
}

/// Lets `expert` search for its best game of a level on normal, and records that.
pub struct ExpertsGame {
    start: World,
    solving: Search<Solution>,
    writing: Option<Search<Transcript>>,
    /// Its plan is played once more, so that the recording holds nothing but a player's moves.
    playing: Option<Playthrough>,
}

impl ExpertsGame {
    pub fn new(level: &Level, effort: Effort) -> Self {
        // A game that took more would be refused by whoever replays it.
        let allowance = limits::ALLOWANCE;
        let start = World::within(Arc::new(level.on(Difficulty::Normal)), level.seed(), allowance);
        let solving = Solution::search(start.clone(), level.waves_to_play(None), effort, allowance);
        Self { start, solving, writing: None, playing: None }
    }

    /// Won or lost. There is one once the job is done.
    pub fn game(&self) -> Option<&World> {
        self.playing.as_ref().map(Playthrough::world).filter(|_| self.is_done())
    }
}

impl Job for ExpertsGame {
    fn work(&mut self, mut fuel: Fuel) -> u64 {
        match (&mut self.writing, &mut self.playing) {
            (None, _) if !self.solving.is_done() => return self.solving.work(fuel),
            (None, _) => {
                let (start, waves) = (self.start.clone(), self.start.level().waves_to_play(None));
                let game = match self.solving.found() {
                    Some(solution) => solution.player(start),
                    None => ninefold_balance::BotGame::new(start, Bot::Mixed),
                };
                self.writing = Some(Transcript::search(game, waves, limits::ALLOWANCE));
            }
            (Some(writing), None) if !writing.is_done() => return writing.work(fuel),
            (Some(writing), None) => {
                let mut world = self.start.clone();
                world.record();
                self.playing = Some(Playthrough::new(world, writing.found().map(|it| it.plan).unwrap_or_default()));
            }
            (_, Some(playing)) => {
                while !fuel.is_spent() && !has_ended(playing.world()) {
                    playing.tick(&mut ());
                    fuel.burn_tick(playing.world());
                }
            }
        }
        fuel.burnt() as u64
    }

    fn is_done(&self) -> bool {
        self.playing.as_ref().is_some_and(|playing| has_ended(playing.world()))
    }

    fn progress(&self) -> f32 {
        if self.is_done() { 1.0 } else { 0.98 * self.solving.progress() }
    }
}

/// An endless level cannot be won, so it is not played.
fn has_ended(world: &World) -> bool {
    world.outcome().is_some() || world.limit().is_some() || world.level().endless
}
