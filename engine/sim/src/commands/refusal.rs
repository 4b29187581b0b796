//! Why a command cannot be carried out.

use ninefold_content::{Gold, Ticks};
use serde::{Deserialize, Serialize};

/// A save holds these names, for the steps of a plan that were skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("this level does not allow that tower")]
    Forbidden,
    #[error("that tile is outside the map")]
    OffMap,
    #[error("that tile is blocked")]
    Blocked,
    #[error("a tower cannot stand on the road")]
    OnRoad,
    #[error("this must be built on the road")]
    OffRoad,
    #[error("that tile is taken")]
    Taken,
    #[error("at most {0} barricades can stand at once")]
    TooManyBlockers(u32),
    #[error("a barricade fell here during this wave")]
    Rubble,
    #[error("an enemy is in the way")]
    UnderEnemy,
    #[error("needs {} more gold", .0.raw().div_ceil(Gold::whole(1).raw()))]
    NotEnoughGold(Gold),
    #[error("nothing is built there")]
    NothingThere,
    #[error("it has no such upgrade")]
    NoSuchUpgrade,
    #[error("after its last level it needs a branch")]
    NeedsBranch,
    #[error("a barricade cannot be sold")]
    Unsellable,
    #[error("the wave before is still arriving")]
    StillSpawning,
    #[error("there are no more waves")]
    NoMoreWaves,
    #[error("a game cannot change its map or its content")]
    OtherSetting,
    #[error("there is no such power")]
    NoSuchPower,
    #[error("ready after {} s more of fighting", .0.raw().div_ceil(Ticks::PER_SECOND))]
    Recharging(Ticks),
    #[error("it has no charges")]
    NoCharges,
    #[error("no enemy is on the road")]
    NoFight,
    #[error("its type can be chosen only between waves")]
    MidWave,
    #[error("it cannot have that type")]
    FixedType,
    #[error("you have no such item")]
    NoSuchItem,
    #[error("this item cannot be sold")]
    Priceless,
    #[error("this item cannot be forged")]
    Unforgeable,
    #[error("this item is not a rune")]
    NotARune,
    #[error("it has a rune already")]
    HasRune,
    #[error("it has no attack for a rune to change")]
    Unarmed,
    #[error("it deals that type already")]
    SameType,
    #[error("it belongs to another player")]
    NotYours,
    #[error("there is no such player")]
    NoSuchPlayer,
}

impl Refusal {
    /// Whether waiting may be enough.
    pub fn passes_with_time(self) -> bool {
        matches!(self, Self::NotEnoughGold(_) | Self::UnderEnemy | Self::Rubble | Self::StillSpawning)
    }
}
