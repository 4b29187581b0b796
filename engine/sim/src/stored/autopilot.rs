//! Where a plan or a bot had got to when its game was saved.

use ninefold_content::{Gold, Plan, PlanAction, PlanStep, Targeting};
use serde::{Deserialize, Serialize};

use super::command::StoredCommand;
use super::values::{Checked, InvalidData, Name, Square, Wave, each, require};
use crate::commands::plan::{Playthrough, SkippedStep};
use crate::commands::refusal::Refusal;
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
    }
}

stored! {
    struct Step {
        wave: Wave,
        at: Square,
        action: Action,
    }
    optional {
        branch: Option<String>,
        target: Option<Name>,
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Action {
    Build(Name),
    Upgrade,
    Sell,
    Adjust,
}

#[doc(hidden)]
impl Playthrough {
    pub fn bookmark(&self) -> PlanBookmark {
        let Self { world, plan, next, begun, skipped } = self;
        let step = |PlanStep { wave, at, action, branch, target }: &PlanStep| {
            let action = match *action {
                PlanAction::Build(tower) => Action::Build(Name::of(&world.level.catalog().towers, tower)),
                PlanAction::Upgrade => Action::Upgrade,
                PlanAction::Sell => Action::Sell,
                PlanAction::Adjust => Action::Adjust,
            };
            let target = target.map(|target| Name::word(&Targeting::NAMES, &target));
            Step { wave: Wave::of(*wave), at: Square::of(*at), action, branch: branch.clone(), target }
        };
        let skipped = skipped.iter().map(|step| (step.index, step.reason)).collect();
        PlanBookmark { steps: plan.steps.iter().map(step).collect(), done: *next, begun: *begun, skipped }
    }

    pub fn resume(world: World, bookmark: &PlanBookmark) -> Result<Self, InvalidData> {
        let mut plan = Plan::default();
        plan.steps = each("steps", &bookmark.steps, |Step { wave, at, action, branch, target }| {
            let action = match action {
                Action::Build(tower) => PlanAction::Build(tower.find(&world.level.catalog().towers)?),
                Action::Upgrade => PlanAction::Upgrade,
                Action::Sell => PlanAction::Sell,
                Action::Adjust => PlanAction::Adjust,
            };
            let target = target.as_ref().map(|target| target.meaning(&Targeting::NAMES)).transpose()?;
            Ok(PlanStep { wave: wave.restore()?, at: at.tile(), action, branch: branch.clone(), target })
        })?;
        require(bookmark.done <= plan.steps.len(), "the plan has fewer steps than are done")?;
        let skipped = each("skipped", &bookmark.skipped, |&(index, reason)| -> Checked<_> {
            let step = plan.steps.get(index).ok_or_else(|| InvalidData::new("the plan has no such step"))?;
            Ok(SkippedStep { index, at: step.at, reason })
        })?;
        Ok(Self { world, plan, next: bookmark.done, begun: bookmark.begun, skipped })
    }
}
