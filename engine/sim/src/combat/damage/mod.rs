//! The one path that all damage takes.
//!
//! [`Vitals`] can be lowered, and a [`Landed`] made, only within this module.

mod defence;
mod reaction;
#[cfg(test)]
mod tests;
mod vitals;
mod volley;

pub(crate) use defence::Defence;
use ninefold_content::{Amount, Attack, DamageTypeId, Distance, Dose, Effects, Id, StatusId};
pub(crate) use vitals::Vitals;
pub(crate) use volley::Volley;

use crate::economy::seats::Seat;
use crate::enemies::death::Death;
use crate::enemies::horde::{Serial, Slot};
use crate::fighters::{CALM, FighterId};
use crate::hash::hashed;
use crate::map::road::Position;
use crate::towers::structure::StructureId;
use crate::world::event::Event;
use crate::world::{State, Turn};

/// An execution's amount. It has no bound, so neither resistance nor armour lessens it.
pub(crate) const LETHAL: Amount = Amount::MAX;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    pub(crate) damage_type: DamageTypeId,
    pub(crate) amount: Amount,
    pub(crate) delivery: Delivery,
    pub(crate) dose: Option<Dose>,
    pub(crate) push: Distance,
    pub(crate) source: Source,
}

/// How damage arrives. Only a direct hit meets armour or sets off a reaction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Direct,
    OverTime,
    Reaction,
}

/// Who gets the credit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Structure(StructureId),
    Other,
    /// A power, with the millionths of its hit that are not growth.
    Power(u32),
    Hero(Seat),
}

hashed!(enum Source as "source" { Structure(id) = 0, Other = 1, Power(plain) = 2, Hero(seat) = 3 });

#[derive(Clone, Copy, Debug)]
pub(crate) enum Target {
    Enemy(Slot),
    Structure(StructureId),
    Fighter(FighterId),
}

/// A target as events name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Victim {
    Enemy(Serial),
    Structure(StructureId),
    Fighter(FighterId),
}

/// What a hit did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Impact {
    /// The target had already gone, or is knocked out.
    Wasted,
    Missed,
    /// `dealt` is before any cap by health, and `lost` after it.
    Struck {
        dealt: Amount,
        lost: Amount,
        status: Option<StatusId>,
    },
}

/// Proof that a dose has passed [`Defence::effect_blocked`].
pub(crate) struct Landed {
    dose: Dose,
    source: Source,
}

impl Landed {
    pub(crate) fn dose(&self) -> Dose {
        self.dose
    }

    pub(crate) fn source(&self) -> Source {
        self.source
    }
}

impl Hit {
    /// With no status and no push.
    pub(crate) fn plain(damage_type: DamageTypeId, amount: Amount, delivery: Delivery, source: Source) -> Self {
        Self { damage_type, amount, delivery, dose: None, push: Distance::ZERO, source }
    }

    pub(crate) fn of(attack: &Attack, effects: &Effects, source: Source) -> Self {
        let plain = Self::plain(attack.damage_type, attack.damage, Delivery::Direct, source);
        Self { dose: attack.dose, push: effects.push, ..plain }
    }
}

impl Turn<'_> {
    /// Immunity, resistance, armour, shield, health, status.
    pub(crate) fn deal_damage(&mut self, target: Target, hit: Hit) -> Impact {
        let Some(defence) = self.defence(target) else { return Impact::Wasted };
        let damage_type = hit.damage_type;
        let (reduced, resist) = (defence.reduce(&hit), defence.resistance(damage_type));
        let landed = hit.dose.filter(|dose| !defence.effect_blocked(damage_type, dose.status));
        let Some(vitals) = self.vitals(target) else { return Impact::Wasted };
        let Some(dealt) = reduced else {
            vitals.count_misses(1);
            let at_stake = vitals.at_stake(hit.amount);
            if let Target::Enemy(_) = target {
                self.state.stats.misses += 1;
                self.state.stats.wasted[damage_type.index()] += at_stake;
            }
            self.emit(|turn| {
                let (victim, at) = turn.describe(target);
                Event::Missed { victim, at, damage_type }
            });
            return Impact::Missed;
        };

        let lost = vitals.absorb(dealt);
        let fatal = vitals.health() == Amount::ZERO;
        self.emit(|turn| {
            let (victim, at) = turn.describe(target);
            Event::Hit { victim, at, damage_type, delivery: hit.delivery, dealt, lost, resist }
        });
        let proof = landed.map(|dose| Landed { dose, source: hit.source });
        match target {
            Target::Enemy(slot) => {
                self.credit(slot, &hit, lost, fatal);
                self.afflict(slot, &hit, fatal, proof);
            }
            Target::Structure(id) if fatal => self.knock_out_or_break(id),
            Target::Structure(id) => self.afflict_structure(id, proof),
            Target::Fighter(id) => self.afflict_fighter(id, fatal, proof),
        }
        Impact::Struck { dealt, lost, status: landed.map(|dose| dose.status) }
    }

    fn defence(&self, target: Target) -> Option<Defence<'_>> {
        let State { horde, structures, now, .. } = &*self.state;
        match target {
            Target::Enemy(slot) => horde.is_alive(slot).then(|| Defence::of_enemy(horde.breed(slot), self.catalog)),
            Target::Structure(id) => {
                structures.get(id).filter(|it| !it.is_down()).map(|it| Defence::of_structure(it, *now, self.catalog))
            }
            Target::Fighter(id) => {
                let fighter = self.state.fighters.get(id).filter(|it| it.is_up())?;
                let armor = fighter.profile(self.state, self.catalog)?.body.armor;
                Some(Defence::of_fighter(armor, *now < fighter.immune_until, self.catalog))
            }
        }
    }

    fn vitals(&mut self, target: Target) -> Option<&mut Vitals> {
        match target {
            Target::Enemy(slot) => Some(&mut self.state.horde.body_mut(slot).vitals),
            Target::Structure(id) => self.state.structures.get_mut(id).map(|structure| &mut structure.vitals),
            Target::Fighter(id) => self.state.fighters.get_mut(id).map(|fighter| &mut fighter.vitals),
        }
    }

    pub(crate) fn describe(&self, target: Target) -> (Victim, Position) {
        match target {
            Target::Enemy(slot) => (Victim::Enemy(self.state.horde.body(slot).serial), self.position(slot)),
            Target::Structure(id) => {
                (Victim::Structure(id), self.state.structures.get(id).map(|it| Position::of(it.at)).unwrap_or_default())
            }
            Target::Fighter(id) => {
                (Victim::Fighter(id), self.state.fighters.get(id).map(|it| it.at).unwrap_or_default())
            }
        }
    }

    fn credit(&mut self, slot: Slot, hit: &Hit, lost: Amount, fatal: bool) {
        if fatal {
            self.share_experience(slot, hit.source, lost);
        } else {
            self.note_contribution(slot, hit.source, lost);
        }
        self.state.stats.add_damage(hit.damage_type, lost);
        if let Source::Structure(id) = hit.source
            && let Some(structure) = self.state.structures.get_mut(id)
        {
            structure.dealt += lost;
            structure.kills += u64::from(fatal);
        } else if let Source::Hero(seat) = hit.source
            && let Some(career) = self.state.fighters.career_mut(seat)
        {
            career.dealt += lost;
            career.kills += u64::from(fatal);
        }
    }

    /// What follows a hit on an enemy: its death, reactions with the statuses that it had, the new status, and its answer.
    fn afflict(&mut self, slot: Slot, hit: &Hit, fatal: bool, landed: Option<Landed>) {
        let spot = self.state.horde.spot(slot);
        let reaction = self.reaction_to(slot, hit);
        if fatal {
            self.scratch.deaths.push(Death { slot, spot });
            self.state.horde.remove(slot);
        }
        if let Some(reaction) = reaction {
            self.react(slot, spot, reaction, hit);
        }
        if !self.state.horde.is_alive(slot) {
            return;
        }
        self.note_needs(slot);
        if let Some(landed) = landed {
            let (boss, full) = (self.state.horde.breed(slot).boss, self.state.horde.breed(slot).health);
            let condition = &mut self.state.horde.extras(slot).condition;
            if condition.add(&landed, boss, self.state.now, self.catalog) {
                self.note_contribution(slot, hit.source, full * self.catalog.rules.status_credit);
                self.break_dash(slot);
                self.refresh_enemy(slot);
            }
        }
        if self.is_due_a_stage(slot) {
            self.refresh_enemy(slot);
        }
        if hit.push > Distance::ZERO {
            self.scratch.pushes.push((slot, hit.push));
        }
        if hit.delivery == Delivery::Direct {
            self.respond_to_hit(slot);
        }
    }

    #[cold]
    fn afflict_fighter(&mut self, id: FighterId, fatal: bool, landed: Option<Landed>) {
        let Some(fighter) = self.state.fighters.get_mut(id) else { return };
        fighter.calm_from = self.state.now + CALM;
        if fatal {
            self.fell(id);
        } else if let Some(landed) = landed {
            fighter.condition.add(&landed, false, self.state.now, self.catalog);
        }
    }

    fn afflict_structure(&mut self, id: StructureId, landed: Option<Landed>) {
        if let (Some(landed), Some(structure)) = (landed, self.state.structures.get_mut(id)) {
            structure.condition.add(&landed, false, self.state.now, self.catalog);
            self.state.structures.any_impaired = true;
        }
    }
}
