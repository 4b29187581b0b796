//! Enemies that heal or shield those around them.

use ninefold_content::{Amount, Aura, Control, Factor};

use crate::bounds::Thing;
use crate::enemies::horde::{Need, Slot};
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
        let need = match help {
            _ if amount == Amount::ZERO && aura.share == Factor::ZERO => return,
            Help::Healing => Need::Healing,
            Help::Shielding => Need::ShieldOf(amount),
        };
        self.with_list(|turn, needy| {
            turn.in_need(need, at, aura.radius, needy);
            needy.retain(|&slot| slot != helper);
            for &slot in needy.iter() {
                if turn.has_room_for(1, Thing::Touch) {
                    turn.help(slot, amount, aura, help);
                }
            }
            if !needy.is_empty() {
                turn.emit(|_| Event::Helped { at, radius: aura.radius, help });
            }
        });
    }

    /// Each enemy is helped once a period however many helpers surround it, so auras never stack.
    fn help(&mut self, slot: Slot, amount: Amount, aura: Aura, help: Help) {
        let full = self.state.horde.breed(slot).health;
        let vitals = &mut self.state.horde.body_mut(slot).vitals;
        match help {
            Help::Healing => vitals.heal(amount + full * aura.share, full),
            Help::Shielding => vitals.raise_shield(amount),
        }
        self.state.horde.extras(slot).condition.helped_until[help as usize] = self.state.now + aura.every;
    }
}
