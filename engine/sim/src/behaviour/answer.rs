//! What an enemy does when it is hit: it wakes, throws sparks, or blinks ahead.

use ninefold_content::{Control, Ticks};

use super::Act;
use crate::event::Event;
use crate::horde::Slot;
use crate::road::Spot;
use crate::world::Turn;

impl Turn<'_> {
    /// Follows a direct hit that a living enemy was not immune to.
    pub(crate) fn answer_hit(&mut self, slot: Slot) {
        match self.state.horde.body(slot).mind().map(|mind| mind.act) {
            Some(Act::Lying) => self.rise(slot),
            Some(act) if !act.is_dormant() && !self.is_under(slot, Control::Halt) => {
                self.throw_sparks(slot);
                self.blink(slot);
            }
            _ => {}
        }
    }

    fn throw_sparks(&mut self, slot: Slot) {
        let (sparks, now) = (self.state.horde.breed(slot).kit.abilities.sparks, self.state.now);
        if let (Some(sparks), Some(mind)) = (sparks, self.state.horde.body_mut(slot).mind_mut())
            && mind.sparks_from <= now
        {
            mind.sparks_from = now + sparks.every;
            let at = self.position(slot);
            self.loose(sparks.blast, at, at, None);
        }
    }

    fn blink(&mut self, slot: Slot) {
        let blinks = self.state.horde.breed(slot).kit.abilities.blinks;
        let Some(blink) = blinks.filter(|_| self.can_dash(slot) && self.has_room(slot)) else {
            return;
        };
        if let Some(mind) = self.state.horde.body_mut(slot).mind_mut()
            && mind.blinks_from <= self.state.now
        {
            mind.blinks_from = self.state.now + blink.every;
            self.aim(slot, blink.distance.raw(), None);
            self.begin(slot, Act::Blinking, Ticks::ZERO);
        }
    }

    pub(super) fn end_blink(&mut self, slot: Slot) {
        self.emit(|turn| {
            let (spot, mind) = (turn.state.horde.spot(slot), turn.state.horde.body(slot).mind());
            let from = Spot { left: mind.map_or(spot.left, |mind| mind.from), ..spot };
            Event::Blinked { from: turn.roads.position(from), to: turn.roads.position(spot) }
        });
    }
}
