//! Why a command cannot be carried out.

use ninefold_content::{Gold, Ticks};
use serde::{Deserialize, Serialize};

/// The words for these are in `ninefold-ui`. A save holds their names, for the steps of a plan that were skipped, and a
/// co-op guest is sent their positions in this list, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    GameOver,
    /// The level does not allow the tower.
    Forbidden,
    OffMap,
    Blocked,
    OnRoad,
    OffRoad,
    /// Something is built on the tile.
    Taken,
    /// With the most that may stand at once.
    TooManyBlockers(u32),
    /// A blocker fell on the tile during this wave.
    Rubble,
    UnderEnemy,
    /// With the gold that is missing.
    NotEnoughGold(Gold),
    NothingThere,
    NoSuchUpgrade,
    NeedsBranch,
    Unsellable,
    StillSpawning,
    NoMoreWaves,
    /// A revision has another map or other tables.
    OtherSetting,
    NoSuchPower,
    /// With the time of fighting that it still needs.
    Recharging(Ticks),
    NoCharges,
    NoFight,
    /// A power's type can be chosen only between waves.
    MidWave,
    FixedType,
    NoSuchItem,
    /// The item has no selling price.
    Priceless,
    Unforgeable,
    NotARune,
    HasRune,
    /// The structure has no attack for a rune to change.
    Unarmed,
    SameType,
    NotYours,
    NoSuchPlayer,
    /// With the most that a player may own at once.
    TooManyKinds(u32),
    NoRune,
    /// The rune is set for good.
    RuneFixed,
    /// A rune can be taken out only between waves.
    RuneInUse,
    NoSoldiers,
    RallyOffRoad,
    OutOfReach,
    NoHero,
    /// The level names the hero, or it has fought already.
    HeroSettled,
    /// With the time until it returns.
    HeroFallen(Ticks),
    /// Walkers could no longer reach a checkpoint. With its number along its path, from 1.
    NoWayToCheckpoint(u32),
    NoWayToExit,
    /// A route would be past the limit on a path's length.
    RouteTooLong,
    /// It would change a part of a route that an enemy on the board has walked.
    RouteInUse,
    /// Walkers can cross the tile, and no tower can stand on it.
    Unbuildable,
    /// The map has plots, and this is none.
    NotAPlot,
    /// The tile has an obstacle that can be cleared.
    Obstacle,
    NothingToClear,
    /// The level does not allow selling structures.
    NoSelling,
    /// The level does not give the player the power.
    PowerForbidden,
    /// The level has a fixed purse.
    NoEarnings,
    /// With the most that a player may own, in a level where none can be sold to make room.
    KindsSettled(u32),
    NotOffered,
    /// The boon is of the next offer, which has not come.
    NoOfferYet,
    /// Another player chooses from this offer.
    AnothersTurn,
    /// The boon would take the last life.
    LastLife,
    /// The tower waits for a trigger.
    Locked,
}

impl Refusal {
    /// Whether waiting may be enough.
    pub fn passes_with_time(self) -> bool {
        matches!(
            self,
            Self::NotEnoughGold(_)
                | Self::UnderEnemy
                | Self::Rubble
                | Self::StillSpawning
                | Self::RuneInUse
                | Self::RouteInUse
                | Self::NoOfferYet
                | Self::Locked
        )
    }
}
