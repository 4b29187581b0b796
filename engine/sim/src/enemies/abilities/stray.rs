//! Changing paths where they cross or fork.

use ninefold_content::Distance;

use super::Act;
use crate::enemies::horde::Slot;
use crate::map::road::{Spot, Stretch};
use crate::world::Turn;
use crate::world::event::Event;

impl Turn<'_> {
    /// The `left` of the next tile's centre after `left`, if this enemy might still change paths there.
    pub(crate) fn next_turning(&self, slot: Slot, left: i32) -> Option<i32> {
        let behaviour = self.state.horde.body(slot).behaviour().filter(|behaviour| behaviour.act == Act::Walking)?;
        let stray = self.state.horde.breed(slot).kit.abilities.strays?;
        Some(self.roads.next_centre(Spot { left, ..self.state.horde.spot(slot) }))
            .filter(|&centre| centre > 0 && behaviour.strayed < stray.times)
    }

    /// Perhaps takes another path that leaves the centre which it has just passed in another direction, but not backwards.
    pub(crate) fn stray(&mut self, slot: Slot, centre: Spot) {
        self.look_at(self.roads.legs());
        let (roads, at) = (self.roads, self.roads.position(centre));
        let onwards = roads.straight(centre).0;
        let backwards = roads.straight(Spot { left: centre.left + 1, ..centre }).0.reversed();
        let mut others = std::mem::take(&mut self.scratch.stretches);
        roads.within(at, Distance::ZERO, &mut others);
        let spot = |stretch: &Stretch| Spot { lane: stretch.lane, left: stretch.near };
        let flying = self.state.horde.breed(slot).flying;
        others.retain(|other| {
            let path = roads.path(other.lane);
            let may_take = roads.lane_for(path, flying) == other.lane && (flying || !roads.is_air(other.lane));
            other.lane != centre.lane
                && other.near > 0
                && may_take
                && self.has_opened(path)
                && ![onwards, backwards].contains(&roads.straight(spot(other)).0)
        });
        self.scratch.stretches = others;

        let (dice, others) = (&mut self.state.combat, &self.scratch.stretches);
        let strays = self.state.horde.breed(slot).kit.abilities.strays;
        if !others.is_empty()
            && strays.is_some_and(|strays| dice.happens(strays.chance))
            && let Some(to) = dice.pick(others).map(spot)
            && let Some(behaviour) = self.state.horde.body_mut(slot).behaviour_mut()
        {
            behaviour.strayed += 1;
            self.state.horde.divert(slot, to);
            self.emit(|turn| Event::Strayed {
                enemy: turn.state.horde.body(slot).serial,
                at,
                path: roads.path(to.lane),
            });
        }
    }
}
