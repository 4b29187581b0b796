//! Seeing to the enemies whose statuses or abilities are due. The others are not looked at.

use ninefold_content::Ticks;

use crate::condition::PULSE;
use crate::damage::{Delivery, Hit, Target};
use crate::horde::Slot;
use crate::world::Turn;

impl Turn<'_> {
    pub(crate) fn upkeep(&mut self) {
        self.with_list(|turn, waking| {
            turn.state.horde.waking(turn.state.now, waking);
            for &slot in waking.iter() {
                if turn.state.horde.is_alive(slot) {
                    turn.tend(slot);
                }
            }
        });
    }

    fn tend(&mut self, slot: Slot) {
        let now = self.state.now;
        if self.state.horde.body(slot).serial.beat(PULSE, now) == now {
            self.pulse(slot);
        }
        if self.state.horde.is_alive(slot) {
            self.use_auras(slot);
            if let Some(condition) = &mut self.state.horde.body_mut(slot).condition {
                condition.expire(now);
            }
            self.reassess(slot);
        }
    }

    fn pulse(&mut self, slot: Slot) {
        let mut previous = None;
        while let Some(condition) = &self.state.horde.body(slot).condition
            && let Some(pulse) = condition.pulse_after(previous, self.catalog)
        {
            previous = Some(pulse.status);
            let damage_type = self.catalog.statuses[pulse.status].damage_type;
            let hit = Hit {
                damage_type,
                amount: pulse.amount,
                delivery: Delivery::OverTime,
                dose: None,
                source: pulse.source,
            };
            self.deal_damage(Target::Enemy(slot), hit);
        }
    }

    /// Works out an enemy's pace and its next alarm, after its birth or any change to its statuses.
    pub(crate) fn reassess(&mut self, slot: Slot) {
        let horde = &mut self.state.horde;
        let (body, breed) = (horde.body(slot), horde.breed(slot));
        let condition = body.condition.as_deref();
        let enemy = &self.catalog.enemies[breed.kind];

        let auras = [enemy.heals, enemy.shields].map(|aura| aura.map(|aura| aura.every));
        let periods =
            auras.into_iter().chain([condition.filter(|condition| condition.hurts()).map(|_| PULSE)]).flatten();
        let beats = periods.map(|period| body.serial.beat(period, self.state.now + Ticks::ONE));
        let wake = beats.chain(condition.and_then(|condition| condition.next_expiry())).min();
        let step = condition.map_or(breed.speed.raw(), |condition| condition.step(breed.speed, self.catalog));

        if step != horde.step(slot) {
            horde.set_step(slot, step);
        }
        if let Some(wake) = wake {
            horde.wake_at(slot, wake);
        }
    }
}
