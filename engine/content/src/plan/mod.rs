//! A plan: a player's commands, written down to be given again.

mod read;
mod write;

pub(crate) use read::PlanRecord;

use crate::catalog::Targeting;
use crate::quantity::{Distance, Ticks, Tile, WaveNumber};
use crate::table::{BoonId, DamageTypeId, HeroId, ItemId, PowerId, TowerId};

/// Steps that build, upgrade, sell, call waves, command the hero, and use powers and loot, to be run in order.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Plan {
    #[doc(hidden)]
    pub steps: Vec<PlanStep>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlanStep {
    /// It waits until this wave is next.
    pub wave: WaveNumber,
    /// And then for this time in that wave.
    pub time: Option<WaveTime>,
    /// Every action on a structure has one.
    pub at: Option<Tile>,
    pub action: PlanAction,
    /// The branch that the structure ends on. Which tower that is shows only when the step runs.
    pub branch: Option<String>,
    pub target: Option<Targeting>,
}

/// A time in the course of one wave. The earlier is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum WaveTime {
    /// Since the board was cleared for it.
    Rest(Ticks),
    /// Since it started.
    Fight(Ticks),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanAction {
    Build(TowerId),
    Upgrade,
    Sell,
    /// Only `branch` or `target`.
    Adjust,
    /// It does nothing if that wave has started.
    Call(WaveNumber),
    Use(PowerId, [Distance; 2]),
    Attune(PowerId, DamageTypeId),
    SellItem(PlanItem),
    Forge(PlanItem),
    SetRune(PlanItem),
    TakeRune,
    Rally([Distance; 2]),
    ChooseHero(HeroId),
    MoveHero([Distance; 2]),
    UseAbility([Distance; 2]),
    Clear,
    TakeBoon(BoonId),
}

/// Only a rune has a damage type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlanItem {
    pub item: ItemId,
    pub damage_type: Option<DamageTypeId>,
}

impl PlanAction {
    pub fn needs_tile(self) -> bool {
        matches!(
            self,
            Self::Build(_)
                | Self::Upgrade
                | Self::Sell
                | Self::Adjust
                | Self::SetRune(_)
                | Self::TakeRune
                | Self::Rally(_)
                | Self::Clear
        )
    }
}
