//! Enemies that heal or shield those around them.

use ninefold_content::{Amount, Aura, Control};

use crate::enemies::horde::Slot;
use crate::world::Turn;
use crate::world::event::{Event, Help};

impl Turn<'_> {
    pub(crate) fn use_auras(&mut self, slot: Slot) {
        let abilities = &self.state.horde.breed(slot).kit.abilities;
        for (aura, help) in [(abilities.heals, Help::Healing), (abilities.shields, Help::Shielding)] {
            let (body, now) = (self.state.horde.body(slot), self.state.now);
            if let Some(aura) = aura
                && body.serial.beat(aura.every, now) == now
                && !body.act().is_dormant()
                && !self.is_under(slot, Control::Halt)
            {
                self.use_aura(slot, aura, help);
            }
        }
    }

    fn use_aura(&mut self, helper: Slot, aura: Aura, help: Help) {
        let at = self.position(helper);
        let amount = self.state.horde.breed(helper).aura(aura).amount;
        self.with_list(|turn, near| {
            turn.enemies_near(at, aura.radius, true, near);
            if help == Help::Healing {
                near.retain(|&slot| turn.state.horde.may_need_healing(slot, turn.state.now));
            }
            let helped = near.iter().filter(|&&slot| slot != helper && turn.help(slot, amount, aura, help)).count();
            if helped > 0 {
                turn.emit(|_| Event::Helped { at, radius: aura.radius, help });
            }
        });
    }

    /// Each enemy is helped once a period however many helpers surround it, so auras never stack.
    fn help(&mut self, slot: Slot, amount: Amount, aura: Aura, help: Help) -> bool {
        let (full, now) = (self.state.horde.breed(slot).health, self.state.now);
        let body = self.state.horde.body_mut(slot);
        if body.condition().is_some_and(|condition| now < condition.helped_until[help as usize]) {
            return false;
        }
        let helped = match help {
            Help::Healing => body.vitals.heal(amount, full),
            Help::Shielding => body.vitals.raise_shield(amount),
        };
        if helped {
            self.state.horde.extras(slot).condition.helped_until[help as usize] = now + aura.every;
        }
        helped
    }
}
