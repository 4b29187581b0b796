//! Shots and shells in flight. They follow their target, so what can be targeted can be hit.

use ninefold_content::{Attack, Distance, Ticks, Tile};

use super::Attacker;
use crate::combat::damage::{Hit, Target};
use crate::enemies::horde::{Serial, Slot};
use crate::hash::hashed;
use crate::map::road::Position;
use crate::towers::structure::StructureId;
use crate::world::Turn;

/// It carries its attack, since the structure may be sold or changed before it lands.
#[derive(Clone, Copy)]
pub(crate) struct Missile {
    pub(crate) by: StructureId,
    pub(crate) attack: Attack,
    pub(crate) splash: Distance,
    pub(crate) from: Tile,
    pub(crate) target: Serial,
    /// Where it lands if the target has gone.
    pub(crate) aim: Position,
    pub(crate) launched: Ticks,
    pub(crate) lands: Ticks,
}

hashed!(struct Missile as "missile" { always { by, attack, splash, from, target, aim, launched, lands } });

impl Turn<'_> {
    pub(super) fn launch(&mut self, attacker: Attacker<'_>, target: Slot, flight: Distance, splash: Distance) {
        let distance = Position::of(attacker.at).distance_squared(self.position(target)).isqrt();
        let ticks = distance.div_ceil(flight.raw().unsigned_abs().into()).max(1);
        self.state.missiles.push(Missile {
            by: attacker.id,
            attack: *attacker.attack,
            splash,
            from: attacker.at,
            target: self.state.horde.body(target).serial,
            aim: self.roads.position(self.state.horde.spot_after(target, ticks, 1)),
            launched: self.state.now,
            lands: self.state.now + Ticks::from_raw(ticks),
        });
    }

    pub(crate) fn land_missiles(&mut self) {
        let mut missiles = std::mem::take(&mut self.state.missiles);
        let now = self.state.now;
        for missile in missiles.extract_if(.., |missile| missile.lands <= now) {
            let attack = &missile.attack;
            let (hit, target) = (Hit::of(attack, missile.by), self.state.horde.find(missile.target));
            if missile.splash > Distance::ZERO {
                self.burst(target.map_or(missile.aim, |slot| self.position(slot)), missile.splash, attack.air, hit);
            } else if let Some(slot) = target {
                self.deal_damage(Target::Enemy(slot), hit);
            }
        }
        self.state.missiles = missiles;
    }
}
