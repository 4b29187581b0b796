//! Where a plan or a bot had got to when its game was saved.

use ninefold_content::{Distance, Gold, Plan, PlanAction, PlanItem, PlanStep, Targeting, Ticks, WaveTime};
use serde::{Deserialize, Serialize};

use super::command::{Item, StoredCommand};
use super::values::{Checked, InvalidData, Name, Point, Square, Wave, each, require};
use crate::commands::plan::{Playthrough, SkippedStep};
use crate::commands::refusal::Refusal;
use crate::economy::loot::Holding;
use crate::map::road::Position;
use crate::waves::clock::WaveClock;
use crate::world::World;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Autopilot {
    Plan(PlanBookmark),
    Bot(BotBookmark),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BotBookmark {
    pub name: String,
    /// The wave that its commands are for, counted from 1.
    pub planned: Option<u32>,
    /// Each with the gold that it waits for.
    #[serde(rename = "orders")]
    pub commands: Vec<(StoredCommand, Gold)>,
    pub has_struck: bool,
}

stored! {
    pub struct PlanBookmark {
        steps: Vec<Step>,
        /// How many have run or been skipped.
        done: usize,
    }
    optional {
        begun: bool,
        /// Each by its index.
        skipped: Vec<(usize, Refusal)>,
        /// When the present wave or rest began, if any step is timed.
        since: Option<Ticks>,
    }
}

stored! {
    struct Step {
        wave: Wave,
        at: Option<Square>,
        action: Action,
    }
    optional {
        branch: Option<String>,
        target: Option<Name>,
        time: Option<Time>,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Time {
    Rest(Ticks),
    Fight(Ticks),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Action {
    Build(Name),
    Upgrade,
    Sell,
    Adjust,
    Call(Wave),
    Use(Name, Point),
    Attune(Name, Name),
    SellItem(Item),
    Forge(Item),
    SetRune(Item),
    TakeRune,
    Rally(Point),
    ChooseHero(Name),
    MoveHero(Point),
    UseAbility(Point),
    Clear,
    TakeBoon(Name),
}

#[doc(hidden)]
impl Playthrough {
    pub fn bookmark(&self) -> PlanBookmark {
        let Self { world, plan, next, begun, skipped, clock } = self;
        let catalog = world.level.catalog();
        let item = |PlanItem { item, damage_type }| Item::of(Holding { item, damage_type }, catalog);
        let point = |[x, y]: [Distance; 2]| Point::of(Position { x, y });
        let step = |PlanStep { wave, time, at, action, branch, target }: &PlanStep| {
            let action = match *action {
                PlanAction::Build(tower) => Action::Build(Name::of(&catalog.towers, tower)),
                PlanAction::Upgrade => Action::Upgrade,
                PlanAction::Sell => Action::Sell,
                PlanAction::Clear => Action::Clear,
                PlanAction::Adjust => Action::Adjust,
                PlanAction::Call(wave) => Action::Call(Wave::of(wave)),
                PlanAction::Use(power, at) => Action::Use(Name::of(&catalog.powers, power), point(at)),
                PlanAction::Attune(power, id) => {
                    Action::Attune(Name::of(&catalog.powers, power), Name::of(&catalog.damage_types, id))
                }
                PlanAction::SellItem(it) => Action::SellItem(item(it)),
                PlanAction::Forge(it) => Action::Forge(item(it)),
                PlanAction::SetRune(it) => Action::SetRune(item(it)),
                PlanAction::TakeRune => Action::TakeRune,
                PlanAction::Rally(to) => Action::Rally(point(to)),
                PlanAction::ChooseHero(hero) => Action::ChooseHero(Name::of(&catalog.heroes, hero)),
                PlanAction::TakeBoon(boon) => Action::TakeBoon(Name::of(&catalog.boons, boon)),
                PlanAction::MoveHero(to) => Action::MoveHero(point(to)),
                PlanAction::UseAbility(at) => Action::UseAbility(point(at)),
            };
            let time = time.map(|time| match time {
                WaveTime::Rest(ticks) => Time::Rest(ticks),
                WaveTime::Fight(ticks) => Time::Fight(ticks),
            });
            let target = target.map(|target| Name::word(&Targeting::NAMES, &target));
            Step { wave: Wave::of(*wave), at: at.map(Square::of), action, branch: branch.clone(), target, time }
        };
        let skipped = skipped.iter().map(|step| (step.index, step.reason)).collect();
        let since = plan.steps.iter().any(|step| step.time.is_some()).then_some(clock.began);
        PlanBookmark { steps: plan.steps.iter().map(step).collect(), done: *next, begun: *begun, skipped, since }
    }

    pub fn resume(world: World, bookmark: &PlanBookmark) -> Result<Self, InvalidData> {
        let (mut plan, catalog) = (Plan::default(), world.level.catalog());
        let item = |it: &Item| it.restore(catalog).map(|Holding { item, damage_type }| PlanItem { item, damage_type });
        let point = |point: &Point| [point.position().x, point.position().y];
        plan.steps = each("steps", &bookmark.steps, |Step { wave, at, action, branch, target, time }| {
            let action = match action {
                Action::Build(tower) => PlanAction::Build(tower.find(&catalog.towers)?),
                Action::Upgrade => PlanAction::Upgrade,
                Action::Sell => PlanAction::Sell,
                Action::Clear => PlanAction::Clear,
                Action::Adjust => PlanAction::Adjust,
                Action::Call(wave) => PlanAction::Call(wave.restore()?),
                Action::Use(power, at) => PlanAction::Use(power.find(&catalog.powers)?, point(at)),
                Action::Attune(power, id) => {
                    PlanAction::Attune(power.find(&catalog.powers)?, id.find(&catalog.damage_types)?)
                }
                Action::SellItem(it) => PlanAction::SellItem(item(it)?),
                Action::Forge(it) => PlanAction::Forge(item(it)?),
                Action::SetRune(it) => PlanAction::SetRune(item(it)?),
                Action::TakeRune => PlanAction::TakeRune,
                Action::Rally(to) => PlanAction::Rally(point(to)),
                Action::ChooseHero(hero) => PlanAction::ChooseHero(hero.find(&catalog.heroes)?),
                Action::TakeBoon(boon) => PlanAction::TakeBoon(boon.find(&catalog.boons)?),
                Action::MoveHero(to) => PlanAction::MoveHero(point(to)),
                Action::UseAbility(at) => PlanAction::UseAbility(point(at)),
            };
            require(at.is_some() == action.needs_tile(), "a step's tile does not go with its action")?;
            let time = time.map(|time| match time {
                Time::Rest(ticks) => WaveTime::Rest(ticks),
                Time::Fight(ticks) => WaveTime::Fight(ticks),
            });
            let target = target.as_ref().map(|target| target.meaning(&Targeting::NAMES)).transpose()?;
            Ok(PlanStep {
                wave: wave.restore()?,
                time,
                at: at.map(|at| at.tile()),
                action,
                branch: branch.clone(),
                target,
            })
        })?;
        require(bookmark.done <= plan.steps.len(), "the plan has fewer steps than are done")?;
        let skipped = each("skipped", &bookmark.skipped, |&(index, reason)| -> Checked<_> {
            let step = plan.steps.get(index).ok_or_else(|| InvalidData::new("the plan has no such step"))?;
            Ok(SkippedStep { index, at: step.at, reason })
        })?;
        let mut clock = WaveClock::new(&world);
        clock.began = bookmark.since.unwrap_or(clock.began);
        Ok(Self { world, plan, next: bookmark.done, begun: bookmark.begun, skipped, clock })
    }
}
