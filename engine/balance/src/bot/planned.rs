//! One line of a bot's list.

use ninefold_content::{DamageTypeId, Gold, HeroId, PowerId, Targeting, TierId, Tile, TowerId};
use ninefold_sim::{Command, Holding};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlannedCommand {
    Build { tower: TowerId, at: Tile, price: Gold },
    Upgrade { at: Tile, to: TierId, price: Gold },
    Forge { holding: Holding, price: Gold },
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

    pub(super) fn price(self) -> Gold {
        match self {
            Self::Build { price, .. } | Self::Upgrade { price, .. } | Self::Forge { price, .. } => price,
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
