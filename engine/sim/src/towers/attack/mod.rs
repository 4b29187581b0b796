//! Structures attacking. Each mechanism only chooses who is hit and how hard; the pipeline does the rest.

mod beam;
mod missile;
mod targeting;

pub(crate) use beam::Lock;
pub(crate) use missile::Missile;
use ninefold_content::{Attack, Distance, Effects, Factor, Mechanism, Tile};
pub(crate) use targeting::Candidate;

use crate::bounds::Thing;
use crate::combat::damage::{Hit, LETHAL, Source, Target};
use crate::enemies::horde::Slot;
use crate::map::road::Position;
use crate::towers::structure::StructureId;
use crate::world::Turn;
use crate::world::event::Event;

/// So many are hit between two looks at the allowance.
const HITS_AT_ONCE: usize = 1_024;

/// A structure that is ready to attack.
#[derive(Clone, Copy)]
struct Attacker<'a> {
    /// Its place among the structures, which holds while they attack.
    index: usize,
    id: StructureId,
    at: Tile,
    attack: &'a Attack,
    effects: &'a Effects,
}

impl Attacker<'_> {
    fn hit(&self) -> Hit {
        Hit::of(self.attack, self.effects, Source::Structure(self.id))
    }
}

impl Turn<'_> {
    pub(crate) fn fire_structures(&mut self) {
        let now = self.state.now;
        for index in 0..self.state.structures.all().len() {
            let structure = &self.state.structures.all()[index];
            if structure.next_attack > now || structure.reach.is_empty() || self.has_overflowed() {
                continue;
            }
            let Some(attack) = &structure.attack() else { continue };
            let attacker = Attacker {
                index,
                id: structure.id,
                at: structure.at,
                attack,
                effects: &structure.stats(self.catalog).effects,
            };
            self.scratch.index.refresh(&self.state.horde, self.roads);
            self.with_list(|turn, targets| {
                match attack.mechanism {
                    Mechanism::Beam { .. } => turn.lock_on(attacker, targets),
                    Mechanism::Pulse => turn.in_range(attacker, targets),
                    _ => turn.pick_targets(attacker, targets),
                }
                if !targets.is_empty() && turn.has_room_for(targets.len().min(attack.targets as usize), Thing::Missile)
                {
                    let structure = &mut turn.state.structures.all_mut()[index];
                    structure.next_attack = now + structure.reload(attack.cooldown);
                    turn.attack(attacker, targets);
                }
            });
        }
    }

    fn in_range(&mut self, attacker: Attacker<'_>, found: &mut Vec<Slot>) {
        let reach = &self.state.structures.all()[attacker.index].reach;
        let looked = self.scratch.index.gather(&self.state.horde, reach, attacker.attack.air, found);
        self.look_at(looked);
    }

    fn attack(&mut self, attacker: Attacker<'_>, targets: &[Slot]) {
        let (mechanism, hit) = (attacker.attack.mechanism, attacker.hit());
        let has_effects = !attacker.effects.is_empty();
        if let (Mechanism::Pulse, &[first, ..]) = (mechanism, targets) {
            self.emit_fired(attacker.id, attacker.at, attacker.attack, first);
            // It picks no target, so its effects go with the one nearest to the keep.
            let foremost = || targets.iter().copied().min_by_key(|&slot| (self.state.horde.spot(slot).left, slot));
            let origin = has_effects.then(foremost).flatten().map(|slot| (self.position(slot), slot));
            self.hit_all(targets, hit);
            if let Some((at, slot)) = origin {
                self.follow_up(at, Some(slot), attacker.attack.air, attacker.effects, hit);
            }
            return;
        }
        for (i, &slot) in targets.iter().enumerate() {
            // A burst on an earlier target may have killed this one.
            if !self.state.horde.is_alive(slot) || self.has_overflowed() {
                continue;
            }
            self.emit_fired(attacker.id, attacker.at, attacker.attack, slot);
            let (mut hit, origin) = (hit, has_effects.then(|| self.position(slot)));
            if let Mechanism::Beam { ramp, ramp_time } = mechanism {
                let lock = self.state.structures.all()[attacker.index].locks[i];
                hit.amount = hit.amount * lock.growth(ramp, ramp_time, self.state.now);
            }
            match mechanism {
                Mechanism::Shot { flight: Some(flight), .. } | Mechanism::Shell { flight, .. } => {
                    self.launch(attacker, slot, flight);
                    continue;
                }
                Mechanism::Shot { flight: None, splash } if splash > Distance::ZERO => {
                    self.burst(self.position(slot), splash, attacker.attack.air, hit);
                }
                Mechanism::Cone { cosine, .. } => self.hit_cone(attacker, slot, cosine),
                Mechanism::Execute { below } if self.can_execute(slot, below) => {
                    self.deal_damage(Target::Enemy(slot), Hit { amount: LETHAL, ..hit });
                }
                _ => _ = self.deal_damage(Target::Enemy(slot), hit),
            }
            if let Some(at) = origin {
                self.follow_up(at, Some(slot), attacker.attack.air, attacker.effects, hit);
            }
        }
    }

    fn emit_fired(&mut self, by: StructureId, from: Tile, attack: &Attack, target: Slot) {
        self.emit(|turn| Event::Fired { by, from, attack: *attack, target: turn.position(target) });
    }

    fn can_execute(&self, slot: Slot, below: Factor) -> bool {
        let breed = self.state.horde.breed(slot);
        !breed.boss && self.state.horde.body(slot).vitals.health() < breed.health * below
    }

    /// Hits everyone in range whose bearing is within the cone's half angle of the target's.
    fn hit_cone(&mut self, attacker: Attacker<'_>, target: Slot, cosine: i32) {
        let origin = Position::of(attacker.at);
        let bearing = |turn: &Self, slot| origin.to(turn.position(slot)).map(i128::from);
        let [ax, ay] = bearing(self, target);
        // Both sides of `cos(angle) >= cosine`, squared with their signs kept, so that no root is taken.
        let signed_square = |value: i128| value * value.abs();
        let least = signed_square(cosine.into()) * (ax * ax + ay * ay);
        self.with_list(|turn, caught| {
            turn.in_range(attacker, caught);
            caught.retain(|&slot| {
                let [x, y] = bearing(turn, slot);
                signed_square((ax * x + ay * y) * 1024) >= least * (x * x + y * y)
            });
            turn.hit_all(caught, attacker.hit());
        });
    }

    /// Hits everyone within `radius` of a point.
    pub(crate) fn burst(&mut self, at: Position, radius: Distance, air: bool, hit: Hit) {
        if self.has_overflowed() {
            return;
        }
        self.emit(|_| Event::Burst { at, radius, damage_type: hit.damage_type });
        self.with_list(|turn, caught| {
            turn.enemies_near(at, radius, air, caught);
            turn.hit_all(caught, hit);
        });
    }

    pub(crate) fn hit_all(&mut self, slots: &[Slot], hit: Hit) {
        for slots in slots.chunks(HITS_AT_ONCE) {
            if self.has_room_for(slots.len(), Thing::Touch) {
                self.for_each(slots, |turn, slot| _ = turn.deal_damage(Target::Enemy(slot), hit));
            }
        }
    }

    /// Sets off a trap or thorns, if the structure has them, on the walker that touched it.
    pub(crate) fn trigger_trap(&mut self, id: StructureId, slot: Slot) {
        let Some(structure) = self.state.structures.get(id) else { return };
        if let Some(attack) = &structure.attack().filter(|attack| attack.mechanism.is_passive()) {
            let effects = &structure.stats(self.catalog).effects;
            self.emit_fired(id, structure.at, attack, slot);
            self.land(
                self.position(slot),
                Some(slot),
                attack,
                effects,
                Hit::of(attack, effects, Source::Structure(id)),
            );
        }
    }
}
