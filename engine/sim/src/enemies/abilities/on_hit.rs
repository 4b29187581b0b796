//! What an enemy does when it is hit: it wakes, throws sparks, or blinks ahead.

use ninefold_content::{Control, Ticks};

use super::Act;
use crate::enemies::horde::Slot;
use crate::map::road::Spot;
use crate::world::Turn;
use crate::world::event::Event;

impl Turn<'_> {
    /// Follows a direct hit that a living enemy was not immune to.
    pub(crate) fn respond_to_hit(&mut self, slot: Slot) {
        match self.state.horde.body(slot).behaviour().map(|behaviour| behaviour.act) {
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
        if let (Some(sparks), Some(behaviour)) = (sparks, self.state.horde.body_mut(slot).behaviour_mut())
            && behaviour.sparks_from <= now
        {
            behaviour.sparks_from = now + sparks.every;
            let at = self.position(slot);
            self.add_hazards(sparks.blast, at, at, None);
        }
    }

    fn blink(&mut self, slot: Slot) {
        let blinks = self.state.horde.breed(slot).kit.abilities.blinks;
        let Some(blink) = blinks.filter(|_| self.can_dash(slot) && self.has_room(slot)) else {
            return;
        };
        if let Some(behaviour) = self.state.horde.body_mut(slot).behaviour_mut()
            && behaviour.blinks_from <= self.state.now
        {
            behaviour.blinks_from = self.state.now + blink.every;
            self.aim(slot, blink.distance.raw(), None);
            self.begin(slot, Act::Blinking, Ticks::ZERO);
        }
    }

    pub(super) fn end_blink(&mut self, slot: Slot) {
        self.emit(|turn| {
            let (spot, behaviour) = (turn.state.horde.spot(slot), turn.state.horde.body(slot).behaviour());
            let from = Spot { left: behaviour.map_or(spot.left, |behaviour| behaviour.from), ..spot };
            Event::Blinked { from: turn.roads.position(from), to: turn.roads.position(spot) }
        });
    }
}
