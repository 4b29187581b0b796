//! Playing a level by a plan, and writing a command down as a step of one.

use ninefold_content::{Plan, PlanAction, PlanItem, PlanStep, TierId, Tile, WaveTime};

use crate::commands::Command;
use crate::commands::refusal::Refusal;
use crate::economy::loot::Holding;
use crate::map::road::Position;
use crate::waves::clock::{Moment, WaveClock};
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
    pub(crate) clock: WaveClock,
}

/// A step that could never work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SkippedStep {
    /// From 0.
    pub index: usize,
    pub at: Option<Tile>,
    pub reason: Refusal,
}

impl Playthrough {
    /// Runs the steps that are due before the first wave, and calls it.
    pub fn new(world: World, plan: Plan) -> Self {
        let mut play = Self::before_first_call(world, plan);
        if play.world.is_waiting() {
            // A world that waits has a wave to wait for.
            let _ = play.world.apply(Command::CallWave, &mut ());
            play.clock.follow(&play.world);
        }
        play
    }

    /// A world after the steps that are due before its next wave, as far as its gold goes. Times within waves, calls, powers and abilities
    /// are left out.
    #[doc(hidden)]
    pub fn prepared(world: World, mut plan: Plan) -> World {
        plan.steps.retain(|step| {
            !matches!(step.action, PlanAction::Call(_) | PlanAction::Use(..) | PlanAction::UseAbility(_))
        });
        plan.steps.iter_mut().for_each(|step| step.time = None);
        Self::before_first_call(world, plan).world
    }

    fn before_first_call(world: World, plan: Plan) -> Self {
        let mut play = Self { clock: WaveClock::new(&world), world, plan, next: 0, begun: false, skipped: Vec::new() };
        play.run_due_steps(&mut (), false);
        play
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
        self.run_due_steps(sink, true);
        self.world.tick(sink);
        self.clock.follow(&self.world);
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

    fn run_due_steps(&mut self, sink: &mut dyn EventSink, may_call: bool) {
        while let Some(step) = self.plan.steps.get(self.next).filter(|_| self.world.outcome().is_none()) {
            let result = match step.wave {
                wave if !self.world.level().has_wave(wave) => Err(Refusal::NoMoreWaves),
                wave if wave.index() > self.world.waves_started() => return,
                wave if step.time.is_some_and(|time| self.is_before(Moment { wave, time })) => return,
                _ if matches!(step.action, PlanAction::Call(_)) && !may_call => return,
                _ => run_step(&mut self.world, step, &mut self.begun, sink),
            };
            self.clock.follow(&self.world);
            match result {
                Err(reason) if reason.passes_with_time() => return,
                Err(reason) => self.skipped.push(SkippedStep { index: self.next, at: step.at, reason }),
                Ok(()) => {}
            }
            (self.next, self.begun) = (self.next + 1, false);
        }
    }

    /// The rest before the first wave is skipped.
    fn is_before(&self, moment: Moment) -> bool {
        let is_skipped = self.world.is_waiting() && matches!(moment.time, WaveTime::Rest(_));
        let now = self.clock.moment();
        now < moment && !(is_skipped && now.wave == moment.wave)
    }
}

/// Does as much of a step as can be done now. It can be called again after a wait.
fn run_step(world: &mut World, step: &PlanStep, begun: &mut bool, sink: &mut dyn EventSink) -> Result<(), Refusal> {
    let at = step.at.unwrap_or_default();
    let held = |PlanItem { item, damage_type }| Holding { item, damage_type };
    let command = match step.action {
        _ if *begun => None,
        PlanAction::Build(tower) => Some(Command::Build { tower, at }),
        PlanAction::Clear => Some(Command::Clear { at }),
        PlanAction::Sell => Some(Command::Sell { at }),
        PlanAction::Upgrade if step.branch.is_none() => Some(Command::Upgrade { at, to: next_level(world, at)? }),
        PlanAction::Upgrade | PlanAction::Adjust => None,
        PlanAction::Call(wave) if wave.index() < world.waves_started() => None,
        PlanAction::Call(wave) if !world.level().has_wave(wave) => return Err(Refusal::NoMoreWaves),
        // An earlier wave has yet to spawn.
        PlanAction::Call(wave) if wave.index() > world.waves_started() => return Err(Refusal::StillSpawning),
        PlanAction::Call(_) => Some(Command::CallWave),
        PlanAction::Use(power, [x, y]) => Some(Command::Use { power, at: Position { x, y } }),
        PlanAction::Attune(power, damage_type) => Some(Command::Attune { power, damage_type }),
        PlanAction::SellItem(item) => Some(Command::SellItem(held(item))),
        PlanAction::Forge(item) => Some(Command::Forge(held(item))),
        PlanAction::SetRune(item) => Some(Command::SetRune { rune: held(item), at }),
        PlanAction::TakeRune => Some(Command::TakeRune { at }),
        PlanAction::Rally([x, y]) => Some(Command::Rally { at, to: Position { x, y } }),
        PlanAction::ChooseHero(hero) => Some(Command::ChooseHero(hero)),
        PlanAction::TakeBoon(boon) => Some(Command::TakeBoon(boon)),
        PlanAction::MoveHero([x, y]) => Some(Command::MoveHero { to: Position { x, y } }),
        PlanAction::UseAbility([x, y]) => Some(Command::UseAbility { at: Position { x, y } }),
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

impl Command {
    /// The step that gives this command at this moment of this world. A plan has one seat, so there is none for a gift.
    pub fn to_step(&self, world: &World, Moment { wave, time }: Moment) -> Option<PlanStep> {
        let item = |Holding { item, damage_type }| PlanItem { item, damage_type };
        let step = |action, at| PlanStep { wave, time: Some(time), at, action, branch: None, target: None };
        Some(match *self {
            Self::Build { tower, at } => step(PlanAction::Build(tower), Some(at)),
            Self::Upgrade { at, to: TierId::Level(_) } => step(PlanAction::Upgrade, Some(at)),
            Self::Upgrade { at, to: TierId::Branch(branch) } => {
                let branches = world.level().catalog().towers[world.structure(at)?.tower].branch_ids();
                PlanStep { branch: branches.get(branch as usize).cloned(), ..step(PlanAction::Upgrade, Some(at)) }
            }
            Self::Clear { at } => step(PlanAction::Clear, Some(at)),
            Self::Sell { at } => step(PlanAction::Sell, Some(at)),
            Self::Retarget { at, targeting } => {
                PlanStep { target: Some(targeting), ..step(PlanAction::Adjust, Some(at)) }
            }
            Self::CallWave => step(PlanAction::Call(world.next_wave()?), None),
            Self::Use { power, at } => step(PlanAction::Use(power, [at.x, at.y]), None),
            Self::Attune { power, damage_type } => step(PlanAction::Attune(power, damage_type), None),
            Self::SellItem(holding) => step(PlanAction::SellItem(item(holding)), None),
            Self::Forge(holding) => step(PlanAction::Forge(item(holding)), None),
            Self::SetRune { rune, at } => step(PlanAction::SetRune(item(rune)), Some(at)),
            Self::TakeRune { at } => step(PlanAction::TakeRune, Some(at)),
            Self::Rally { at, to } => step(PlanAction::Rally([to.x, to.y]), Some(at)),
            Self::ChooseHero(hero) => step(PlanAction::ChooseHero(hero), None),
            Self::TakeBoon(boon) => step(PlanAction::TakeBoon(boon), None),
            Self::MoveHero { to } => step(PlanAction::MoveHero([to.x, to.y]), None),
            Self::UseAbility { at } => step(PlanAction::UseAbility([at.x, at.y]), None),
            Self::Revise(_) | Self::Gift { .. } | Self::Join | Self::Leave | Self::Disband => return None,
        })
    }
}
