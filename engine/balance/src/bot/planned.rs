//! One line of a bot's list.

use ninefold_content::{DamageTypeId, Gold, HeroId, PowerId, Targeting, TierId, Tile, TowerId};
use ninefold_sim::{Command, Holding, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlannedCommand {
    Build { tower: TowerId, at: Tile, price: Gold },
    Upgrade { at: Tile, to: TierId, price: Gold },
    Forge { holding: Holding, price: Gold },
    Clear { at: Tile, price: Gold },
    Sell(Tile),
    Retarget(Tile, Targeting),
    SellItem(Holding),
    SetRune(Holding, Tile),
    TakeRune(Tile),
    ChooseHero(HeroId),
    Attune(PowerId, DamageTypeId),
    CallWave,
}

impl PlannedCommand {
    /// The order that gives this command, if a bot's list can hold it.
    pub(super) fn of(command: &Command, price: Gold) -> Option<Self> {
        Some(match *command {
            Command::Build { tower, at } => Self::Build { tower, at, price },
            Command::Upgrade { at, to } => Self::Upgrade { at, to, price },
            Command::Forge(holding) => Self::Forge { holding, price },
            Command::Clear { at } => Self::Clear { at, price },
            Command::Sell { at } => Self::Sell(at),
            Command::Retarget { at, targeting } => Self::Retarget(at, targeting),
            Command::SellItem(holding) => Self::SellItem(holding),
            Command::SetRune { rune, at } => Self::SetRune(rune, at),
            Command::Attune { power, damage_type } => Self::Attune(power, damage_type),
            Command::TakeRune { at } => Self::TakeRune(at),
            Command::ChooseHero(hero) => Self::ChooseHero(hero),
            Command::CallWave => Self::CallWave,
            _ => return None,
        })
    }

    /// What must be done to a tile before a tower can stand on it.
    pub(super) fn clearing(world: &World, at: Tile) -> Option<Self> {
        Some(Self::Clear { at, price: world.terrain(at)?.clear? })
    }

    /// The wall that fills the gap which a tower leaves in a maze when it is sold.
    pub(super) fn filling(world: &World, at: Tile) -> Option<Self> {
        let (level, tower) = (world.level(), world.level().wall()?);
        let was_in_the_way =
            world.structure(at).is_none_or(|it| !level.catalog().towers[it.tower].placement.is_on_road());
        was_in_the_way.then(|| Self::Build { tower, at, price: level.catalog().towers[tower].levels[0].cost })
    }

    pub(super) fn price(self) -> Gold {
        match self {
            Self::Build { price, .. }
            | Self::Upgrade { price, .. }
            | Self::Forge { price, .. }
            | Self::Clear { price, .. } => price,
            _ => Gold::ZERO,
        }
    }
}

impl From<PlannedCommand> for Command {
    fn from(command: PlannedCommand) -> Self {
        match command {
            PlannedCommand::Build { tower, at, .. } => Self::Build { tower, at },
            PlannedCommand::Upgrade { at, to, .. } => Self::Upgrade { at, to },
            PlannedCommand::Forge { holding, .. } => Self::Forge(holding),
            PlannedCommand::Clear { at, .. } => Self::Clear { at },
            PlannedCommand::Sell(at) => Self::Sell { at },
            PlannedCommand::Retarget(at, targeting) => Self::Retarget { at, targeting },
            PlannedCommand::SellItem(holding) => Self::SellItem(holding),
            PlannedCommand::SetRune(rune, at) => Self::SetRune { rune, at },
            PlannedCommand::Attune(power, damage_type) => Self::Attune { power, damage_type },
            PlannedCommand::TakeRune(at) => Self::TakeRune { at },
            PlannedCommand::ChooseHero(hero) => Self::ChooseHero(hero),
            PlannedCommand::CallWave => Self::CallWave,
        }
    }
}
