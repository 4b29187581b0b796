//! Enemies attacking structures and fighters: blows up close, and blasts thrown from afar.

use ninefold_content::{Amount, Control, Distance, Factor, Placement};

use crate::combat::damage::{Delivery, Hit, Impact, Source, Target};
use crate::enemies::abilities::Act;
use crate::enemies::horde::Slot;
use crate::fighters::FighterId;
use crate::map::road::Position;
use crate::towers::structure::StructureId;
use crate::world::Turn;
use crate::world::event::Event;

/// What an enemy goes for of its own accord. A hero comes before any structure.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Quarry {
    Hero(FighterId),
    Structure(StructureId),
}

impl From<Quarry> for Target {
    fn from(quarry: Quarry) -> Self {
        match quarry {
            Quarry::Hero(id) => Self::Fighter(id),
            Quarry::Structure(id) => Self::Structure(id),
        }
    }
}

impl Turn<'_> {
    /// On its beat, an enemy that is not busy strikes the nearest hero or tower as it passes, or else may cast.
    pub(crate) fn attack_in_passing(&mut self, slot: Slot) {
        let (body, breed, now) = (self.state.horde.body(slot), self.state.horde.breed(slot), self.state.now);
        let is_free = matches!(body.act(), Act::Walking | Act::Pausing) && !body.held && !body.engaged;
        if !is_free
            || body.serial.beat(self.kind(slot).attack_interval, now) != now
            || self.is_under(slot, Control::Halt)
        {
            return;
        }
        let (at, cast, strikes_towers) = (self.position(slot), breed.kit.abilities.casts, breed.strikes_towers);
        let reach = self.catalog.rules.blow_reach;
        self.look_at_structures(cast.map_or(reach, |cast| cast.farthest.max(reach)));
        if let Some((quarry, _)) = strikes_towers.then(|| self.nearest_quarry(at, Distance::ZERO, reach)).flatten() {
            self.strike(slot, quarry.into(), Factor::ONE);
        } else if let Some(cast) = cast
            && let Some((_, aim)) = self.nearest_quarry(at, cast.nearest, cast.farthest)
            && self.state.combat.happens(cast.chance)
        {
            self.add_hazards(cast.blast, at, aim, None);
        }
    }

    /// Of the heroes, or else of the towers that are not knocked out. Ties go to the oldest.
    fn nearest_quarry(&self, from: Position, nearest: Distance, farthest: Distance) -> Option<(Quarry, Position)> {
        let heroes = self.state.fighters.heroes().filter(|it| it.at.is_within(from, farthest));
        let towers = self.state.structures.within(from, farthest);
        let towers = towers.filter(|it| self.catalog.towers[it.tower].placement == Placement::Field && !it.is_down());
        heroes
            .map(|it| (Quarry::Hero(it.id), it.at))
            .chain(towers.map(|it| (Quarry::Structure(it.id), Position::of(it.at))))
            .filter(|&(_, at)| from.distance_squared(at) >= u64::from(nearest.raw().unsigned_abs()).pow(2))
            .min_by_key(|&(quarry, at)| (matches!(quarry, Quarry::Structure(_)), from.distance_squared(at), quarry))
    }

    /// One attack: each of its blows, with what is added to it. `force` multiplies them.
    pub(crate) fn strike(&mut self, slot: Slot, target: Target, force: Factor) {
        let is_in_the_way = match target {
            Target::Structure(id) => match self.state.structures.get(id) {
                Some(structure) => self.catalog.towers[structure.tower].placement == Placement::Blocker,
                None => return,
            },
            _ => true,
        };
        let force = if is_in_the_way { force * self.state.horde.breed(slot).blow_force(self.catalog) } else { force };
        let (enemy, kit) = (self.kind(slot), self.kit(slot));
        self.emit(|turn| {
            let (by, (_, at)) = (turn.state.horde.body(slot).serial, turn.describe(target));
            Event::Blow { by, from: turn.position(slot), at, damage_type: enemy.attack_type }
        });
        if let Target::Structure(id) = target {
            self.trigger_trap(id, slot);
        }
        self.look_at(enemy.blows as usize);
        let mut taken = Amount::ZERO;
        for _ in 0..enemy.blows {
            let amount = kit.blow(self.state.combat.roll(enemy.attack)) * force;
            let plain = Hit::plain(enemy.attack_type, amount, Delivery::Direct, Source::Other);
            let blow = Hit { dose: kit.inflicts.first().copied(), ..plain };
            let added = kit.adds.iter().map(|add| Hit {
                damage_type: add.damage_type,
                amount: add.damage + amount * add.share,
                dose: None,
                ..blow
            });
            // A hit carries one status, so each further one comes with a hit of nothing.
            let doses = kit.inflicts.iter().skip(1).map(|&dose| Hit { amount: Amount::ZERO, dose: Some(dose), ..blow });
            for hit in [blow].into_iter().chain(added).chain(doses) {
                if let Impact::Struck { lost, .. } = self.deal_damage(target, hit) {
                    taken += lost;
                }
            }
        }
        if self.state.horde.is_alive(slot) {
            let full = self.state.horde.breed(slot).health;
            self.state.horde.body_mut(slot).vitals.heal(taken * kit.drains, full);
        }
    }
}
