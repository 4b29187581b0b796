//! A command as a replay holds it, and as co-op sends it.

use ninefold_content::{Catalog, Gold, Level, Targeting};
use serde::{Deserialize, Serialize};

use super::values::{Checked, InvalidData, Name, Point, Square, Tier, find};
use crate::commands::Command;
use crate::economy::loot::Holding;
use crate::economy::seats::Seat;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct StoredCommand(Kind);

/// postcard must be able to read it, so no field is ever left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Kind {
    Build {
        tower: Name,
        at: Square,
    },
    Upgrade {
        at: Square,
        to: Tier,
    },
    Sell {
        at: Square,
    },
    Retarget {
        at: Square,
        target: Name,
    },
    CallWave,
    Use {
        power: Name,
        at: Point,
    },
    Attune {
        power: Name,
        r#type: Name,
    },
    SellItem(Item),
    Forge(Item),
    SetRune {
        rune: Item,
        at: Square,
    },
    Gift {
        to: Seat,
        gold: Gold,
    },
    Join,
    Leave,
    Disband,
    /// Takes the level's next revision.
    Revise,
    TakeRune {
        at: Square,
    },
    Rally {
        at: Square,
        to: Point,
    },
    ChooseHero(Name),
    MoveHero {
        to: Point,
    },
    UseAbility {
        at: Point,
    },
    Clear {
        at: Square,
    },
    TakeBoon(Name),
}

stored! {
    pub(super) struct Item {
        id: Name,
        r#type: Option<Name>,
    }
}

impl Item {
    pub(super) fn of(Holding { item, damage_type }: Holding, catalog: &Catalog) -> Self {
        Self { id: Name::of(&catalog.items, item), r#type: damage_type.map(|id| Name::of(&catalog.damage_types, id)) }
    }

    pub(super) fn restore(&self, catalog: &Catalog) -> Checked<Holding> {
        Ok(Holding {
            item: self.id.find(&catalog.items)?,
            damage_type: find(self.r#type.as_ref(), &catalog.damage_types)?,
        })
    }
}

impl StoredCommand {
    pub(super) const REVISE: Self = Self(Kind::Revise);

    /// Any command but a revision, which only a save can hold.
    pub fn of(command: &Command, level: &Level) -> Option<Self> {
        let catalog = level.catalog();
        Some(Self(match *command {
            Command::Build { tower, at } => Kind::Build { tower: Name::of(&catalog.towers, tower), at: Square::of(at) },
            Command::Upgrade { at, to } => Kind::Upgrade { at: Square::of(at), to: Tier::of(to) },
            Command::Sell { at } => Kind::Sell { at: Square::of(at) },
            Command::Retarget { at, targeting } => {
                Kind::Retarget { at: Square::of(at), target: Name::word(&Targeting::NAMES, &targeting) }
            }
            Command::CallWave => Kind::CallWave,
            Command::Use { power, at } => Kind::Use { power: Name::of(&catalog.powers, power), at: Point::of(at) },
            Command::Attune { power, damage_type } => Kind::Attune {
                power: Name::of(&catalog.powers, power),
                r#type: Name::of(&catalog.damage_types, damage_type),
            },
            Command::SellItem(holding) => Kind::SellItem(Item::of(holding, catalog)),
            Command::Forge(holding) => Kind::Forge(Item::of(holding, catalog)),
            Command::SetRune { rune, at } => Kind::SetRune { rune: Item::of(rune, catalog), at: Square::of(at) },
            Command::TakeRune { at } => Kind::TakeRune { at: Square::of(at) },
            Command::Rally { at, to } => Kind::Rally { at: Square::of(at), to: Point::of(to) },
            Command::ChooseHero(hero) => Kind::ChooseHero(Name::of(&catalog.heroes, hero)),
            Command::MoveHero { to } => Kind::MoveHero { to: Point::of(to) },
            Command::UseAbility { at } => Kind::UseAbility { at: Point::of(at) },
            Command::Gift { to, gold } => Kind::Gift { to, gold },
            Command::Clear { at } => Kind::Clear { at: Square::of(at) },
            Command::TakeBoon(boon) => Kind::TakeBoon(Name::of(&catalog.boons, boon)),
            Command::Join => Kind::Join,
            Command::Leave => Kind::Leave,
            Command::Disband => Kind::Disband,
            Command::Revise(_) => return None,
        }))
    }

    /// Resolves its ids. Whether it can be carried out is for the world to say.
    pub fn command(&self, level: &Level) -> Result<Command, InvalidData> {
        let catalog = level.catalog();
        Ok(match &self.0 {
            Kind::Build { tower, at } => Command::Build { tower: tower.find(&catalog.towers)?, at: at.tile() },
            Kind::Upgrade { at, to } => Command::Upgrade { at: at.tile(), to: to.id() },
            Kind::Sell { at } => Command::Sell { at: at.tile() },
            Kind::Retarget { at, target } => {
                Command::Retarget { at: at.tile(), targeting: target.meaning(&Targeting::NAMES)? }
            }
            Kind::CallWave => Command::CallWave,
            Kind::Use { power, at } => Command::Use { power: power.find(&catalog.powers)?, at: at.position() },
            Kind::Attune { power, r#type } => Command::Attune {
                power: power.find(&catalog.powers)?,
                damage_type: r#type.find(&catalog.damage_types)?,
            },
            Kind::SellItem(item) => Command::SellItem(item.restore(catalog)?),
            Kind::Forge(item) => Command::Forge(item.restore(catalog)?),
            Kind::SetRune { rune, at } => Command::SetRune { rune: rune.restore(catalog)?, at: at.tile() },
            Kind::TakeRune { at } => Command::TakeRune { at: at.tile() },
            Kind::Rally { at, to } => Command::Rally { at: at.tile(), to: to.position() },
            Kind::ChooseHero(hero) => Command::ChooseHero(hero.find(&catalog.heroes)?),
            Kind::MoveHero { to } => Command::MoveHero { to: to.position() },
            Kind::UseAbility { at } => Command::UseAbility { at: at.position() },
            &Kind::Gift { to, gold } => Command::Gift { to, gold },
            Kind::Clear { at } => Command::Clear { at: at.tile() },
            Kind::TakeBoon(boon) => Command::TakeBoon(boon.find(&catalog.boons)?),
            Kind::Join => Command::Join,
            Kind::Leave => Command::Leave,
            Kind::Disband => Command::Disband,
            Kind::Revise => return Err(InvalidData::new("a level cannot be revised here")),
        })
    }
}
