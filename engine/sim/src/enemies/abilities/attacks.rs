//! Enemies attacking structures: blows up close, and blasts thrown from afar.

use ninefold_content::{Amount, Control, Distance, Factor, Placement};

use crate::combat::damage::{Delivery, Hit, Impact, Source, Target};
use crate::enemies::abilities::Act;
use crate::enemies::horde::Slot;
use crate::map::road::Position;
use crate::towers::structure::{Structure, StructureId};
use crate::world::Turn;
use crate::world::event::Event;

impl Turn<'_> {
    /// On its beat, an enemy that is not busy strikes the nearest tower as it passes, or else may cast.
    pub(crate) fn attack_in_passing(&mut self, slot: Slot) {
        let (body, breed, now) = (self.state.horde.body(slot), self.state.horde.breed(slot), self.state.now);
        let is_free = matches!(body.act(), Act::Walking | Act::Pausing) && !body.held;
        if !is_free
            || body.serial.beat(self.kind(slot).attack_interval, now) != now
            || self.is_under(slot, Control::Halt)
        {
            return;
        }
        let (at, cast, strikes_towers) = (self.position(slot), breed.kit.abilities.casts, breed.strikes_towers);
        let reach = self.catalog.rules.blow_reach;
        self.look_at_structures(cast.map_or(reach, |cast| cast.farthest.max(reach)));
        if let Some(tower) = strikes_towers.then(|| self.nearest_tower(at, Distance::ZERO, reach)).flatten() {
            self.strike(slot, tower.id, Factor::ONE);
        } else if let Some(cast) = cast
            && let Some(aim) = self.nearest_tower(at, cast.nearest, cast.farthest).map(|tower| Position::of(tower.at))
            && self.state.combat.happens(cast.chance)
        {
            self.add_hazards(cast.blast, at, aim, None);
        }
    }

    /// Of the towers that are not knocked out. Ties go to the oldest.
    fn nearest_tower(&self, from: Position, nearest: Distance, farthest: Distance) -> Option<&Structure> {
        let distance = |structure: &Structure| from.distance_squared(Position::of(structure.at));
        let towers = self.state.structures.within(from, farthest);
        towers
            .filter(|it| self.catalog.towers[it.tower].placement == Placement::Field && !it.is_down())
            .filter(|it| distance(it) >= u64::from(nearest.raw().unsigned_abs()).pow(2))
            .min_by_key(|it| (distance(it), it.id))
    }

    /// One attack: each of its blows, with what is added to it. `force` multiplies them.
    pub(crate) fn strike(&mut self, slot: Slot, id: StructureId, force: Factor) {
        let Some(at) = self.state.structures.get(id).map(|structure| structure.at) else { return };
        let (enemy, kit, target) = (self.kind(slot), self.kit(slot), Target::Structure(id));
        self.emit(|turn| {
            let by = turn.state.horde.body(slot).serial;
            Event::Blow { by, from: turn.position(slot), at, damage_type: enemy.attack_type }
        });
        self.trigger_trap(id, slot);

        self.look_at(enemy.blows as usize);
        let mut taken = Amount::ZERO;
        for _ in 0..enemy.blows {
            let amount = kit.blow(self.state.combat.roll(enemy.attack)) * force;
            let (dose, delivery, source) = (kit.inflicts.first().copied(), Delivery::Direct, Source::Other);
            let blow = Hit { damage_type: enemy.attack_type, amount, delivery, dose, source };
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
