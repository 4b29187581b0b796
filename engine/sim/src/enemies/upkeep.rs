//! Seeing to the enemies whose statuses or abilities are due. The others are not looked at.

use ninefold_content::{Amount, Distance, Ticks};

use crate::combat::damage::{Delivery, Hit, Target};
use crate::combat::statuses::{PULSE, Pulse};
use crate::enemies::horde::Slot;
use crate::world::Turn;

impl Turn<'_> {
    pub(crate) fn upkeep(&mut self) {
        self.with_list(|turn, waking| {
            turn.state.horde.waking(turn.state.now, waking);
            turn.scratch.effort += waking.len();
            turn.for_each(waking, |turn, slot| {
                if turn.state.horde.is_alive(slot) && !turn.has_overflowed() {
                    turn.update_enemy(slot);
                }
            });
        });
        self.scratch.needy.forget();
        self.scratch.graveyard.forget();
    }

    fn update_enemy(&mut self, slot: Slot) {
        let now = self.state.now;
        let is_pulse = self.state.horde.body(slot).serial.beat(PULSE, now) == now;
        if is_pulse {
            self.pulse(Target::Enemy(slot));
        }
        if self.state.horde.is_alive(slot) && !self.state.horde.breed(slot).is_plain {
            if is_pulse {
                self.regenerate(slot);
            }
            self.use_auras(slot);
            self.attack_in_passing(slot);
        }
        self.behave(slot);
        if self.state.horde.is_alive(slot) {
            if let Some(condition) = self.state.horde.body_mut(slot).condition_mut() {
                condition.expire(now);
            }
            self.refresh_enemy(slot);
        }
    }

    /// One pulse of each status that deals damage.
    pub(crate) fn pulse(&mut self, target: Target) {
        let mut previous = None;
        while let Some(condition) = match target {
            Target::Enemy(slot) => self.state.horde.body(slot).condition(),
            Target::Structure(id) => self.state.structures.get(id).map(|structure| &structure.condition),
            Target::Fighter(id) => self.state.fighters.get(id).map(|fighter| &fighter.condition),
        } && let Some(Pulse { status, amount, source }) = condition.pulse_after(previous, self.catalog)
        {
            previous = Some(status);
            let damage_type = self.catalog.statuses[status].damage_type;
            self.deal_damage(target, Hit::plain(damage_type, amount, Delivery::OverTime, source));
        }
    }

    fn regenerate(&mut self, slot: Slot) {
        let breed = self.state.horde.breed(slot);
        let (amount, full) = (Pulse::amount(breed.kit.regenerates), breed.health);
        self.state.horde.body_mut(slot).vitals.heal(amount, full);
    }

    /// Works out an enemy's pace and its next alarm, after its birth or any change to its statuses or its act.
    pub(crate) fn refresh_enemy(&mut self, slot: Slot) {
        let horde = &self.state.horde;
        let (body, breed) = (horde.body(slot), horde.breed(slot));
        let (condition, behaviour) = (body.condition(), body.behaviour());

        let pulse = condition.filter(|condition| condition.hurts()).map(|_| body.serial.beat(PULSE, self.next_upkeep));
        let alarms = [
            pulse,
            condition.and_then(|condition| condition.next_expiry()),
            behaviour.and_then(|behaviour| behaviour.alarm(breed)),
            self.is_due_a_stage(slot).then_some(Ticks::ZERO),
            if breed.is_plain { None } else { self.next_beat(slot) },
        ];
        let speed = if body.engaged {
            Distance::ZERO
        } else {
            behaviour.map_or(breed.speed, |behaviour| behaviour.speed(breed))
        };
        let step = condition.map_or(speed.raw(), |condition| condition.step(speed, self.catalog));

        let horde = &mut self.state.horde;
        if step != horde.step(slot) {
            horde.set_step(slot, step);
        }
        let wake = alarms.into_iter().fold(Ticks::MAX, |soonest, alarm| soonest.min(alarm.unwrap_or(Ticks::MAX)));
        if wake < Ticks::MAX {
            horde.wake_at(slot, wake.max(self.next_upkeep));
        }
    }

    /// The next turn of any ability that keeps a steady beat.
    fn next_beat(&self, slot: Slot) -> Option<Ticks> {
        let (serial, breed) = (self.state.horde.body(slot).serial, self.state.horde.breed(slot));
        let abilities = &breed.kit.abilities;
        let periods = [
            abilities.heals.map(|aura| aura.every),
            abilities.shields.map(|aura| aura.every),
            (breed.kit.regenerates > Amount::ZERO).then_some(PULSE),
            (breed.strikes_towers || abilities.casts.is_some()).then(|| self.kind(slot).attack_interval),
        ];
        periods.into_iter().flatten().map(|period| serial.beat(period, self.next_upkeep)).min()
    }
}
