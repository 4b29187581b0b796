//! The powers that the player aims. They recharge by the time that enemies have spent on the road.

use ninefold_content::{Catalog, DamageTypeId, Effect, Id, Power, PowerId, Ticks};

use crate::combat::hazard::AreaHit;
use crate::commands::refusal::Refusal;
use crate::hash::hashed;
use crate::map::road::Position;
use crate::world::event::Event;
use crate::world::{Turn, World};

#[derive(Clone, Copy, Debug)]
pub(crate) struct PowerState {
    /// By the world's `fought`.
    pub(crate) ready_at: Ticks,
    pub(crate) charges: u64,
    /// Of one that hurts.
    pub(crate) damage_type: Option<DamageTypeId>,
}

hashed!(struct PowerState as "power" { always { ready_at, charges, damage_type } });

impl PowerState {
    pub(crate) fn all(catalog: &Catalog) -> Vec<Self> {
        let state = |effect| {
            let damage_type = if let Effect::Hurt { damage_type, .. } = effect { Some(damage_type) } else { None };
            Self { ready_at: Ticks::ZERO, charges: 0, damage_type }
        };
        catalog.powers.iter().map(|(_, power)| state(power.effect)).collect()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct PowerView {
    /// The fighting that it still needs to recharge.
    pub recharging: Ticks,
    pub charges: u64,
    /// Of one that hurts.
    pub damage_type: Option<DamageTypeId>,
}

#[doc(hidden)]
impl World {
    pub fn power(&self, power: PowerId) -> Option<PowerView> {
        let state = self.state.powers.get(power.index())?;
        Some(PowerView {
            recharging: state.ready_at - self.state.fought,
            charges: state.charges,
            damage_type: state.damage_type,
        })
    }

    pub(crate) fn allowed_power(&self, id: PowerId) -> Result<&Power, Refusal> {
        let power = self.level.catalog().powers.get(id).ok_or(Refusal::NoSuchPower)?;
        self.level.powers.binary_search(&id).map(|_| power).map_err(|_| Refusal::PowerForbidden)
    }

    /// The part of using a power that does not depend on where it is aimed.
    pub fn check_power(&self, id: PowerId) -> Result<(), Refusal> {
        let (power, state) = (self.allowed_power(id)?, self.state.powers[id.index()]);
        match power.recharge {
            None if state.charges == 0 => Err(Refusal::NoCharges),
            Some(_) if self.state.fought < state.ready_at => {
                Err(Refusal::Recharging(state.ready_at - self.state.fought))
            }
            _ if self.enemy_count() == 0 && self.state.hazards.is_empty() => Err(Refusal::NoFight),
            _ => Ok(()),
        }
    }

    pub(crate) fn check_aim(&self, id: PowerId, at: Position) -> Result<(), Refusal> {
        self.check_power(id)?;
        self.level.map.ground(at.tile()).ok_or(Refusal::OffMap)?;
        let power = &self.level.catalog().powers[id];
        let covers_nothing = || {
            self.state.structures.under(at, power.radius).next().is_none()
                && self.state.fighters.under(at, power.radius).next().is_none()
        };
        if matches!(power.effect, Effect::Protect(_)) && covers_nothing() { Err(Refusal::NothingThere) } else { Ok(()) }
    }

    pub(crate) fn check_attuning(&self, id: PowerId, damage_type: DamageTypeId) -> Result<(), Refusal> {
        let catalog = self.level.catalog();
        match self.allowed_power(id)?.effect {
            Effect::Hurt { chosen: true, .. } if catalog.damage_types.get(damage_type).is_some() => {
                if self.state.waves.is_between() { Ok(()) } else { Err(Refusal::MidWave) }
            }
            _ => Err(Refusal::FixedType),
        }
    }
}

impl Turn<'_> {
    pub(crate) fn use_power(&mut self, id: PowerId, at: Position) {
        let (power, state) = (&self.catalog.powers[id], &mut self.state.powers[id.index()]);
        match power.recharge {
            Some(recharge) => state.ready_at = self.state.fought + recharge,
            None => state.charges -= 1,
        }
        let (radius, attuned) = (power.radius, state.damage_type);
        self.emit(|_| Event::Used { power: id, at, radius, damage_type: attuned });
        match power.effect {
            Effect::Protect(lasts) => {
                let covered: Vec<_> = self.state.structures.under(at, radius).map(|structure| structure.id).collect();
                covered.into_iter().for_each(|id| self.protect(id, lasts));
                for fighter in self.state.fighters.all.iter_mut().filter(|it| it.is_under(at, radius)) {
                    fighter.immune_until = fighter.immune_until.max(self.state.now + lasts);
                }
            }
            Effect::Hurt { damage_type, damage, victims, .. } => {
                // The gaps in the horde may have been closed since it was last sorted.
                self.scratch.index.invalidate();
                let damage_type = attuned.unwrap_or(damage_type);
                self.hit_area(AreaHit { at, radius, victims, damage_type, damage, dose: None, grows: true });
                self.settle_deaths();
                self.keep_within_allowance();
            }
        }
    }
}
