//! Playing a level by a build order.

use ninefold_content::{Plan, PlanAction, PlanStep, TierId, Tile};

use crate::commands::Command;
use crate::commands::refusal::Refusal;
use crate::world::World;
use crate::world::event::EventSink;

/// A world that plays itself: it calls the first wave at once, and runs a plan's steps as they fall due.
#[derive(Clone)]
pub struct Playthrough {
    pub(crate) world: World,
    pub(crate) plan: Plan,
    pub(crate) next: usize,
    /// Whether the next step's main action is done, so that only its branch and target are left.
    pub(crate) begun: bool,
    pub(crate) skipped: Vec<SkippedStep>,
}

/// A step that could never work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SkippedStep {
    /// From 0.
    pub index: usize,
    pub at: Tile,
    pub reason: Refusal,
}

impl Playthrough {
    /// Runs the steps that are due before the first wave, and calls it.
    pub fn new(world: World, plan: Plan) -> Self {
        let mut play = Self { world, plan, next: 0, begun: false, skipped: Vec::new() };
        play.run_due_steps(&mut ());
        if play.world.is_waiting() {
            // A world that waits has a wave to wait for.
            let _ = play.world.apply(Command::CallWave, &mut ());
        }
        play
    }

    /// A world after the steps that are due before its next wave, as far as its gold goes.
    #[doc(hidden)]
    pub fn prepared(world: World, plan: Plan) -> World {
        let mut play = Self { world, plan, next: 0, begun: false, skipped: Vec::new() };
        play.run_due_steps(&mut ());
        play.world
    }

    /// Plays until the game ends or has lasted `ticks`, at 30 a second. With `u64::MAX`, it also stops in a wave that does not end.
    pub fn run(&mut self, ticks: u64) {
        self.run_waves(ticks, u32::MAX);
    }

    /// Like [`Self::run`], but also stops once `waves` are cleared, which is how an endless level is brought to an end.
    pub fn run_waves(&mut self, ticks: u64, waves: u32) {
        while self.world.outcome().is_none()
            && self.world.goes_on_until(ticks)
            && self.world.stats().waves_cleared < waves
        {
            self.tick(&mut ());
        }
    }

    /// The world as it stands.
    pub fn world(&self) -> &World {
        &self.world
    }

    #[doc(hidden)]
    pub fn tick(&mut self, sink: &mut dyn EventSink) {
        self.run_due_steps(sink);
        self.world.tick(sink);
    }

    #[doc(hidden)]
    pub fn skipped(&self) -> &[SkippedStep] {
        &self.skipped
    }

    /// The steps that have neither run nor been skipped.
    #[doc(hidden)]
    pub fn waiting(&self) -> usize {
        self.plan.steps.len() - self.next
    }

    fn run_due_steps(&mut self, sink: &mut dyn EventSink) {
        while let Some(step) = self.plan.steps.get(self.next).filter(|_| self.world.outcome().is_none()) {
            let result = match step.wave {
                wave if !self.world.level().has_wave(wave) => Err(Refusal::NoMoreWaves),
                wave if wave.index() > self.world.waves_started() => return,
                _ => run_step(&mut self.world, step, &mut self.begun, sink),
            };
            match result {
                Err(reason) if reason.passes_with_time() => return,
                Err(reason) => self.skipped.push(SkippedStep { index: self.next, at: step.at, reason }),
                Ok(()) => {}
            }
            (self.next, self.begun) = (self.next + 1, false);
        }
    }
}

/// Does as much of a step as can be done now. It can be called again after a wait.
fn run_step(world: &mut World, step: &PlanStep, begun: &mut bool, sink: &mut dyn EventSink) -> Result<(), Refusal> {
    let at = step.at;
    let command = match step.action {
        _ if *begun => None,
        PlanAction::Build(tower) => Some(Command::Build { tower, at }),
        PlanAction::Sell => Some(Command::Sell { at }),
        PlanAction::Upgrade if step.branch.is_none() => Some(Command::Upgrade { at, to: next_level(world, at)? }),
        PlanAction::Upgrade | PlanAction::Adjust => None,
    };
    if let Some(command) = command {
        world.apply(command, sink)?;
    }
    *begun = true;
    if let Some(targeting) = step.target {
        world.apply(Command::Retarget { at, targeting }, sink)?;
    }
    let Some(branch) = &step.branch else { return Ok(()) };
    loop {
        let structure = world.structure(at).ok_or(Refusal::NothingThere)?;
        let branch =
            world.level().catalog().towers[structure.tower].find_branch(branch).or(Err(Refusal::NoSuchUpgrade))?;
        if structure.tier == branch {
            return Ok(());
        }
        world.apply(Command::Upgrade { at, to: next_level(world, at).unwrap_or(branch) }, sink)?;
    }
}

fn next_level(world: &World, at: Tile) -> Result<TierId, Refusal> {
    let structure = world.structure(at).ok_or(Refusal::NothingThere)?;
    match world.level().catalog().towers[structure.tower].upgrades(structure.tier).next() {
        Some(level @ TierId::Level(_)) => Ok(level),
        Some(TierId::Branch(_)) => Err(Refusal::NeedsBranch),
        None => Err(Refusal::NoSuchUpgrade),
    }
}
