//! Playing a result's moves again, a slice at a time and within limits.

use std::sync::Arc;

use ninefold_balance::{Fuel, Job};
use ninefold_content::{Level, Library, Unbundled};
use ninefold_generator::DailyGeneration;
use ninefold_sim::{Allowance, Command, World};

use crate::findings::{Doubt, Fault, Remark};
use crate::limits;
use crate::result::SharedResult;
use crate::score::Score;
use crate::setting::LevelKind;

/// What recording a tick costs, and what checking a move does, beside what is on the board.
const TICK_FUEL: usize = 200;
const MOVE_FUEL: usize = 500;
/// The share of the progress that generating a daily level takes.
const GENERATING: f32 = 0.9;

pub struct Verification {
    result: SharedResult,
    stage: Stage,
}

enum Stage {
    Starting(Arc<Library>),
    Generating(Arc<Library>, Box<DailyGeneration>),
    Playing(Box<Playing>),
    Done(Box<Result<Replayed, Fault>>),
}

/// What a result's moves have come to.
#[derive(Clone)]
pub struct Replayed {
    /// With its recording, as far as it got.
    pub world: World,
    /// As it was before any revision.
    pub level: Arc<Level>,
    pub kind: LevelKind,
    pub claimed: Score,
    /// Absent if the result is verified.
    pub doubt: Option<Doubt>,
    pub remarks: Vec<Remark>,
}

struct Playing {
    world: World,
    levels: Unbundled,
    kind: LevelKind,
    is_same_version: bool,
    next_move: usize,
    /// The tick of the move before that.
    moved_at: u64,
    /// What one move may cost in the search for new routes.
    rerouting: usize,
    burnt: u64,
    checkpoint_bytes: u64,
}

impl Verification {
    /// `library` is the game's own content, with no mod.
    pub fn new(result: SharedResult, library: Arc<Library>) -> Self {
        Self { result, stage: Stage::Starting(library) }
    }

    /// Of a result that is about this very level.
    pub(crate) fn against(result: SharedResult, level: Arc<Level>) -> Self {
        let levels = Unbundled { versions: vec![level], drafts: Vec::new() };
        let stage = Stage::playing(levels, result.seed, LevelKind::Carried, true);
        Self { result, stage: stage.unwrap_or_else(|fault| Stage::Done(Box::new(Err(fault)))) }
    }

    /// There is one once the job is done.
    pub fn outcome(&self) -> Option<Result<Replayed, Fault>> {
        if let Stage::Done(outcome) = &self.stage { Some(*outcome.clone()) } else { None }
    }

    /// What follows the stage that has nothing more to do.
    fn next_stage(&self, library: &Arc<Library>) -> Result<Stage, Fault> {
        let (kind, unplayable) = (self.result.setting.kind()?, |error: _| Fault::Unplayable(format!("{error}")));
        let daily = match (&self.stage, kind) {
            (Stage::Generating(_, generation), _) => generation.result().transpose().map_err(unplayable)?,
            (_, LevelKind::Daily(daily)) => {
                let generation = DailyGeneration::new(Arc::clone(library), daily).map_err(unplayable)?;
                return Ok(Stage::Generating(Arc::clone(library), Box::new(generation)));
            }
            _ => None,
        };
        let (levels, is_same_version) = self.result.setting.restore(library, daily.as_deref(), self.result.seed)?;
        Stage::playing(levels, self.result.seed, kind, is_same_version)
    }
}

impl Stage {
    fn playing(levels: Unbundled, seed: u64, kind: LevelKind, is_same_version: bool) -> Result<Self, Fault> {
        let level = levels.versions.first().ok_or(Fault::Damaged)?;
        let (map, mut world) = (&level.map, World::within(Arc::clone(level), seed, limits::ALLOWANCE));
        let legs: usize = map.paths.iter().map(|(_, path)| path.points.len()).sum();
        let rerouting = if map.open { legs * (map.width * map.height) as usize } else { 0 };
        world.record();
        let (next_move, moved_at, burnt, checkpoint_bytes) = Default::default();
        let playing =
            Playing { world, levels, kind, is_same_version, next_move, moved_at, rerouting, burnt, checkpoint_bytes };
        Ok(Self::Playing(Box::new(playing)))
    }
}

impl Job for Verification {
    fn work(&mut self, mut fuel: Fuel) -> u64 {
        match &mut self.stage {
            Stage::Done(_) => {}
            Stage::Generating(_, generation) if !generation.is_done() => return generation.work(fuel),
            Stage::Starting(library) | Stage::Generating(library, _) => {
                let library = Arc::clone(library);
                self.stage = self.next_stage(&library).unwrap_or_else(|fault| Stage::Done(Box::new(Err(fault))));
            }
            Stage::Playing(playing) => loop {
                if let Err(doubt) = playing.step(&self.result, &mut fuel) {
                    self.stage = Stage::Done(Box::new(Ok(playing.ended(&self.result, doubt))));
                    break;
                } else if fuel.is_spent() {
                    break;
                }
            },
        }
        fuel.burnt() as u64
    }

    fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done(_))
    }

    fn progress(&self) -> f32 {
        match &self.stage {
            Stage::Starting(_) => 0.0,
            Stage::Generating(_, generation) => GENERATING * generation.progress(),
            Stage::Playing(playing) => {
                let done = if matches!(playing.kind, LevelKind::Daily(_)) { GENERATING } else { 0.0 };
                done + (1.0 - done) * playing.world.now().raw() as f32 / self.result.ticks.max(1) as f32
            }
            Stage::Done(_) => 1.0,
        }
    }
}

impl Playing {
    /// Makes one move, or else plays one tick. The error is the end, with the doubt if there is one.
    fn step(&mut self, result: &SharedResult, fuel: &mut Fuel) -> Result<(), Option<Doubt>> {
        let mismatch = Some(if self.is_same_version { Doubt::Edited } else { Doubt::OtherVersion });
        let (now, waves, burnt) = (self.world.now().raw(), self.world.waves_started(), fuel.burnt());
        let next = result.waits.get(self.next_move).map(|&wait| self.moved_at + u64::from(wait));
        if next == Some(now) {
            fuel.burn(MOVE_FUEL + self.rerouting + self.world.structures().len() + self.world.enemy_count());
            self.make_move(result).ok_or(mismatch)?;
        } else if now < result.ticks && self.world.outcome().is_none() {
            self.world.tick(&mut ());
            fuel.burn_tick(&self.world);
            fuel.burn(TICK_FUEL);
        } else {
            let holds = next.is_none() && now == result.ticks && Score::of(&self.world) == Some(result.score);
            return Err(mismatch.filter(|_| !holds));
        }
        self.burnt += (fuel.burnt() - burnt) as u64;
        if self.world.waves_started() > waves {
            self.checkpoint_bytes += self.world.size();
        }
        let is_within = self.burnt <= limits::FUEL && self.checkpoint_bytes <= limits::CHECKPOINT_BYTES;
        if is_within && self.world.overflow().is_none() { Ok(()) } else { Err(Some(Doubt::TooMuchWork)) }
    }

    /// Nothing, if it is refused.
    fn make_move(&mut self, result: &SharedResult) -> Option<()> {
        let command = match result.commands.get(self.next_move)? {
            Some(stored) => stored.command(self.world.level()).ok()?,
            None => Command::Revise(Arc::clone(self.levels.drafts.get(self.world.level().revisions())?)),
        };
        let seat = *result.seats.get(self.next_move)?;
        (self.next_move, self.moved_at) = (self.next_move + 1, self.world.now().raw());
        self.world.apply_as(seat, command, &mut ()).ok()
    }

    fn ended(&self, result: &SharedResult, doubt: Option<Doubt>) -> Replayed {
        let mut world = self.world.clone();
        world.allow(Allowance::GAME);
        let level = Arc::clone(self.levels.versions.first().unwrap_or(world.level()));
        let players = result.seats.iter().max().map_or(1, |seat| seat.index() + 1);
        let remarks = [
            (result.setting.content.is_some(), Remark::OtherContent),
            (!self.levels.drafts.is_empty(), Remark::Revised),
            (result.seed != level.seed(), Remark::OtherSeed(result.seed)),
            (players > 1, Remark::Players(players)),
            (result.rewinds > 0, Remark::Rewound(result.rewinds)),
            (!self.is_same_version && doubt.is_none(), Remark::OtherVersion),
        ];
        let remarks = remarks.into_iter().filter_map(|(holds, remark)| holds.then_some(remark)).collect();
        Replayed { world, level, kind: self.kind, claimed: result.score, doubt, remarks }
    }
}

impl Replayed {
    /// A new game of the same level, with the same seed.
    pub fn new_game(&self) -> World {
        World::new(Arc::clone(&self.level), self.world.seed())
    }

    /// The score, if it is verified and a new game can be compared with it.
    pub fn score_to_beat(&self) -> Option<Score> {
        (self.doubt.is_none() && !self.remarks.contains(&Remark::Revised)).then_some(self.claimed)
    }
}
