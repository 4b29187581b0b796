//! Whether a command would work, without changing anything. The HUD greys its buttons with this same check.

use ninefold_content::{Gold, Ground, Placement, Ticks, TierId, Tile, TowerId};
use serde::{Deserialize, Serialize};

use crate::command::Command;
use crate::march::STANDOFF;
use crate::road::Position;
use crate::seat::Seat;
use crate::structure::Structure;
use crate::world::World;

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

#[doc(hidden)]
impl World {
    /// What the command would cost, or why it would be refused. Refusals that waiting cannot mend come first.
    pub fn check(&self, command: &Command) -> Result<Gold, Refusal> {
        self.check_as(self.seat, command)
    }

    pub fn check_as(&self, seat: Seat, command: &Command) -> Result<Gold, Refusal> {
        if self.state.outcome.is_some() {
            return Err(Refusal::GameOver);
        }
        let is_present = |seat| self.state.purses.is_present(seat);
        let built = |at| match self.structure(at) {
            Some(structure) if self.may_tend(seat, structure) => Ok(structure),
            Some(_) => Err(Refusal::NotYours),
            None => Err(Refusal::NothingThere),
        };
        match *command {
            Command::Join => self.check_joining(seat),
            _ if !is_present(seat) => Err(Refusal::NoSuchPlayer),
            Command::Leave if seat == Seat::HOST => Err(Refusal::NoSuchPlayer),
            Command::Leave | Command::Disband => Ok(Gold::ZERO),
            Command::Gift { to, .. } if to == seat || !is_present(to) => Err(Refusal::NoSuchPlayer),
            Command::Gift { gold, .. } => self.afford(seat, gold),
            Command::Revise(ref other) if !self.level.can_take_waves_of(other) => Err(Refusal::OtherSetting),
            Command::Revise(ref other) if self.state.waves.is_waiting() && !other.has_wave(self.current_wave()) => {
                Err(Refusal::NoMoreWaves)
            }
            Command::Revise(_) => Ok(Gold::ZERO),
            Command::Build { tower, at } => self.check_build(seat, tower, at),
            Command::Upgrade { at, to } => self.afford(seat, self.upgrade_price(built(at)?, to)?),
            Command::Sell { at } if built(at)?.owner != seat => Err(Refusal::NotYours),
            Command::Sell { at } if self.is_blocker(built(at)?.tower) => Err(Refusal::Unsellable),
            Command::Sell { at } | Command::Retarget { at, .. } => built(at).map(|_| Gold::ZERO),
            Command::CallWave if self.next_wave().is_none() => Err(Refusal::NoMoreWaves),
            Command::CallWave if self.state.waves.is_spawning() => Err(Refusal::StillSpawning),
            Command::CallWave => Ok(Gold::ZERO),
            Command::Use { power, at } => self.check_aim(power, at).map(|()| Gold::ZERO),
            Command::Attune { power, damage_type } => self.check_attuning(power, damage_type).map(|()| Gold::ZERO),
            Command::SellItem(holding) => {
                self.check_holding(holding)?.sells.map(|_| Gold::ZERO).ok_or(Refusal::Priceless)
            }
            Command::Forge(holding) => {
                self.afford(seat, self.check_holding(holding)?.forges.ok_or(Refusal::Unforgeable)?.cost)
            }
            Command::SetRune { rune, at } => self.check_rune(rune, at).and(built(at)).map(|_| Gold::ZERO),
        }
    }

    /// The part of building that does not depend on the tile.
    pub fn check_tower(&self, tower: TowerId) -> Result<Gold, Refusal> {
        self.afford(self.seat, self.tower_price(tower)?)
    }

    fn tower_price(&self, tower: TowerId) -> Result<Gold, Refusal> {
        if !self.level.towers.contains(&tower) {
            return Err(Refusal::Forbidden);
        }
        let catalog = self.level.catalog();
        let blockers = || self.structures().iter().filter(|structure| self.is_blocker(structure.tower)).count();
        if self.is_blocker(tower) && blockers() >= catalog.rules.blockers as usize {
            return Err(Refusal::TooManyBlockers(catalog.rules.blockers));
        }
        Ok(catalog.towers[tower].levels[0].cost)
    }

    fn check_build(&self, seat: Seat, tower: TowerId, at: Tile) -> Result<Gold, Refusal> {
        let placement = self.level.catalog().towers.get(tower).ok_or(Refusal::Forbidden)?.placement;
        match (self.level.map.ground(at).ok_or(Refusal::OffMap)?, placement) {
            (Ground::Blocked, _) => return Err(Refusal::Blocked),
            (Ground::Road, Placement::Field) => return Err(Refusal::OnRoad),
            (Ground::Free, Placement::Road | Placement::Blocker) => return Err(Refusal::OffRoad),
            _ if self.structure(at).is_some() => return Err(Refusal::Taken),
            _ => {}
        }
        let price = self.afford(seat, self.tower_price(tower)?)?;
        match placement {
            Placement::Blocker if self.rubble().contains(&at) => Err(Refusal::Rubble),
            Placement::Blocker if self.has_walker_on(at) => Err(Refusal::UnderEnemy),
            _ => Ok(price),
        }
    }

    fn upgrade_price(&self, structure: &Structure, to: TierId) -> Result<Gold, Refusal> {
        let tower = &self.level.catalog().towers[structure.tower];
        let reachable = tower.upgrades(structure.tier).any(|upgrade| upgrade == to);
        Ok(tower.tier(to).filter(|_| reachable).ok_or(Refusal::NoSuchUpgrade)?.cost)
    }

    fn afford(&self, seat: Seat, price: Gold) -> Result<Gold, Refusal> {
        let gold = self.state.purses.gold(seat);
        if price <= gold { Ok(price) } else { Err(Refusal::NotEnoughGold(price - gold)) }
    }

    fn is_blocker(&self, tower: TowerId) -> bool {
        self.level.catalog().towers[tower].placement == Placement::Blocker
    }

    fn has_walker_on(&self, tile: Tile) -> bool {
        let horde = &self.state.horde;
        let mut walkers = horde.slots().filter(|&slot| !horde.breed(slot).flying);
        walkers.any(|slot| {
            let [dx, dy] = self.roads.position(horde.spot(slot)).to(Position::of(tile));
            dx.abs() + dy.abs() < STANDOFF.into()
        })
    }

    /// What selling would return: everything, until the structure has shared a tick with an enemy.
    pub fn refund(&self, structure: &Structure) -> Gold {
        let catalog = self.level.catalog();
        if structure.fought_before == self.state.fought {
            return structure.spent;
        }
        Gold::whole((structure.spent * catalog.rules.refund * structure.health_share(catalog)).coins())
    }
}
