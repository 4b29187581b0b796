//! Whether a command would work, without changing anything. The HUD greys its buttons with this same check.

use std::sync::Arc;

use ninefold_content::Gold;

use super::Command;
use super::refusal::Refusal;
use crate::economy::seats::Seat;
use crate::map::road::Roads;
use crate::map::routing::Rerouting;
use crate::world::World;

#[doc(hidden)]
impl World {
    /// What the command would cost, or why it would be refused. Refusals that waiting cannot mend come first.
    pub fn check(&self, command: &Command) -> Result<Gold, Refusal> {
        self.check_as(self.seat, command)
    }

    pub fn check_as(&self, seat: Seat, command: &Command) -> Result<Gold, Refusal> {
        self.weigh(seat, command).map(|(price, _)| price)
    }

    /// Its price, and the roads as they would be after it.
    pub(super) fn weigh(&self, seat: Seat, command: &Command) -> Result<(Gold, Arc<Roads>), Refusal> {
        let (price, mut rerouting) = (self.price(seat, command), Rerouting::of(self));
        if price.err().is_none_or(Refusal::passes_with_time) {
            rerouting.follow(command)?;
        }
        Ok((price?, rerouting.roads))
    }

    /// By every rule but those of routes.
    pub(crate) fn price(&self, seat: Seat, command: &Command) -> Result<Gold, Refusal> {
        if self.state.outcome.is_some() {
            return Err(Refusal::GameOver);
        }
        let is_present = |seat| self.state.purses.is_present(seat);
        let built = |at| match self.structure(at) {
            Some(structure) if self.may_manage(seat, structure) => Ok(structure),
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
            Command::Clear { at } => self.afford(seat, self.clearing_price(at)?),
            Command::Upgrade { at, to } => self.afford(seat, self.upgrade_price(built(at)?, to)?),
            Command::Sell { at } => self.check_selling(seat, built(at)?).map(|()| Gold::ZERO),
            Command::Retarget { at, .. } => built(at).map(|_| Gold::ZERO),
            Command::CallWave if self.next_wave().is_none() => Err(Refusal::NoMoreWaves),
            Command::CallWave if self.state.waves.is_spawning() => Err(Refusal::StillSpawning),
            Command::CallWave => Ok(Gold::ZERO),
            Command::Use { power, at } => self.check_aim(power, at).map(|()| Gold::ZERO),
            Command::Attune { power, damage_type } => self.check_attuning(power, damage_type).map(|()| Gold::ZERO),
            Command::SellItem(holding) => self.item_price(holding).map(|_| Gold::ZERO),
            Command::Forge(holding) => {
                let forging = self.check_holding(holding)?.forges.ok_or(Refusal::Unforgeable)?;
                self.allowed_power(forging.power)?;
                self.afford(seat, forging.cost)
            }
            Command::SetRune { rune, at } => self.check_rune(rune, at).and(built(at)).map(|_| Gold::ZERO),
            Command::TakeRune { at } => self.check_taking_rune(built(at)?).map(|()| Gold::ZERO),
            Command::Rally { at, to } => self.check_rally(built(at)?, to).map(|()| Gold::ZERO),
            Command::ChooseHero(hero) => self.check_hero_choice(seat, hero).map(|()| Gold::ZERO),
            Command::TakeBoon(boon) => self.check_boon(seat, boon).map(|()| Gold::ZERO),
            Command::MoveHero { to } => self.check_hero_move(seat, to).map(|()| Gold::ZERO),
            Command::UseAbility { at } => self.check_ability_at(seat, at).map(|()| Gold::ZERO),
        }
    }
}
