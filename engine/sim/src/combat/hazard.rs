//! Enemies' blasts: they lie on the ground as a warning, and then go off.

use ninefold_content::{Amount, Blast, DamageTypeId, Distance, Dose, Factor, Roll, Ticks, Victims};
use smallvec::SmallVec;

use crate::bounds::Thing;
use crate::combat::damage::{Delivery, Hit, Source, Target};
use crate::enemies::horde::Serial;
use crate::hash::hashed;
use crate::map::road::Position;
use crate::world::event::Event;
use crate::world::{Turn, World};

#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Hazard {
    pub blast: Blast,
    /// Where it was thrown from.
    pub from: Position,
    pub at: Position,
    /// It first goes off `blast.delay` after this.
    pub made: Ticks,
    pub(crate) next: Ticks,
    /// It comes to nothing if this enemy has gone.
    pub(crate) owner: Option<Serial>,
}

hashed!(struct Hazard as "hazard" { always { blast, from, at, made, next, owner } });

/// One hit on all within a circle, rolled for each.
#[derive(Clone, Copy)]
pub(crate) struct AreaHit {
    pub(crate) at: Position,
    pub(crate) radius: Distance,
    pub(crate) victims: Victims,
    pub(crate) damage_type: DamageTypeId,
    pub(crate) damage: Roll,
    pub(crate) dose: Option<Dose>,
    /// Whether, against enemies, it grows with their wave's health multiplier.
    pub(crate) grows: bool,
}

#[doc(hidden)]
impl World {
    pub fn hazards(&self) -> &[Hazard] {
        &self.state.hazards
    }
}

impl Turn<'_> {
    pub(crate) fn add_hazards(&mut self, blast: Blast, from: Position, aim: Position, owner: Option<Serial>) {
        if !self.has_room_for(blast.count as usize, Thing::Hazard) {
            return;
        }
        let (now, scatter) = (self.state.now, blast.scatter.raw());
        for _ in 0..blast.count {
            let mut wander = |along: Distance| match scatter {
                0 => along,
                _ => Distance::from_raw(along.raw() + self.state.combat.between(-scatter, scatter)),
            };
            let at = Position { x: wander(aim.x), y: wander(aim.y) };
            self.state.hazards.push(Hazard { blast, from, at, made: now, next: now + blast.delay, owner });
        }
    }

    /// Those that it kills are only queued, so a chain of blasts takes no stack.
    pub(crate) fn set_off_hazards(&mut self) {
        let now = self.state.now;
        // A hit may answer with more hazards, which are added at the end.
        let mut kept = 0;
        let mut index = 0;
        self.look_at(self.state.hazards.len());
        while let Some(mut hazard) = self.state.hazards.get(index).copied().filter(|_| !self.has_overflowed()) {
            index += 1;
            let Blast { damage_type, damage, radius, dose, victims, delay, lingers, every, .. } = hazard.blast;
            if hazard.owner.is_some_and(|owner| self.state.horde.find(owner).is_none()) {
                continue;
            }
            // A command sets off only the blasts that it causes. The others keep their whole warning.
            if hazard.next < self.next_upkeep || (hazard.made == now && hazard.next == now) {
                let at = hazard.at;
                self.emit(|_| Event::Blasted { at, radius, damage_type });
                self.hit_area(AreaHit { at, radius, victims, damage_type, damage, dose, grows: false });
                hazard.next = now + every;
                if hazard.next >= hazard.made + delay + lingers {
                    continue;
                }
            }
            self.state.hazards[kept] = hazard;
            kept += 1;
        }
        self.state.hazards.truncate(kept);
    }

    pub(crate) fn hit_area(&mut self, area: AreaHit) {
        let AreaHit { at, radius, victims, damage_type, damage, dose, grows } = area;
        let hit = |amount: Amount| Hit { dose, ..Hit::plain(damage_type, amount, Delivery::Direct, Source::Other) };
        if victims != Victims::Enemies {
            self.look_at_structures(radius);
            self.look_at(self.state.fighters.all.len());
            let structures = self.state.structures.under(at, radius).map(|it| Target::Structure(it.id));
            let fighters = self.state.fighters.under(at, radius).map(|it| Target::Fighter(it.id));
            for target in structures.chain(fighters).collect::<SmallVec<[_; 32]>>() {
                let amount = self.state.combat.roll(damage);
                self.deal_damage(target, hit(amount));
            }
        }
        if victims == Victims::Structures {
            return;
        }
        if damage.least == damage.most && !grows {
            self.blast_enemies(at, radius, hit(damage.least));
        } else {
            self.end_volley();
            self.with_list(|turn, caught| {
                turn.enemies_near(at, radius, true, caught);
                for &slot in caught.iter() {
                    if !turn.has_room_for(1, Thing::Touch) {
                        return;
                    }
                    let (plain, horde) = (turn.state.combat.roll(damage), &turn.state.horde);
                    let breed = horde.breed(slot);
                    let grown = || {
                        let amount = breed.power_hit(plain, horde.wave_health(breed.key.group_id), turn.catalog);
                        Hit {
                            source: Source::Power(Factor::ratio(plain.raw(), amount.raw()).raw() as u32),
                            ..hit(amount)
                        }
                    };
                    turn.deal_damage(Target::Enemy(slot), if grows { grown() } else { hit(plain) });
                }
            });
        }
    }
}
