//! Changing paths where they cross or fork.

use ninefold_content::Distance;

use super::Act;
use crate::enemies::horde::Slot;
use crate::map::road::{Spot, Stretch, TILE};
use crate::world::Turn;
use crate::world::event::Event;

impl Turn<'_> {
    /// The `left` of the next tile's centre after `left`, if this enemy might still change paths there.
    pub(crate) fn next_turning(&self, slot: Slot, left: i32) -> Option<i32> {
        let behaviour = self.state.horde.body(slot).behaviour().filter(|behaviour| behaviour.act == Act::Walking)?;
        let stray = self.state.horde.breed(slot).kit.abilities.strays?;
        Some((left - 1) / TILE * TILE).filter(|&centre| centre > 0 && behaviour.strayed < stray.times)
    }

    /// Perhaps takes another path that leaves the centre which it has just passed in another direction, but not backwards.
    pub(crate) fn stray(&mut self, slot: Slot, centre: Spot) {
        self.look_at(self.roads.legs());
        let (roads, at) = (self.roads, self.roads.position(centre));
        let onwards = roads.straight(centre).0;
        let backwards = roads.straight(Spot { left: centre.left + 1, ..centre }).0.map(|part| -part);
        roads.within(at, Distance::ZERO, &mut self.scratch.stretches);
        let spot = |stretch: &Stretch| Spot { path: stretch.path, left: stretch.near };
        self.scratch.stretches.retain(|other| {
            other.path != centre.path
                && other.near > 0
                && ![onwards, backwards].contains(&roads.straight(spot(other)).0)
        });

        let (dice, others) = (&mut self.state.combat, &self.scratch.stretches);
        let strays = self.state.horde.breed(slot).kit.abilities.strays;
        if !others.is_empty()
            && strays.is_some_and(|strays| dice.happens(strays.chance))
            && let Some(to) = dice.pick(others).map(spot)
            && let Some(behaviour) = self.state.horde.body_mut(slot).behaviour_mut()
        {
            behaviour.strayed += 1;
            self.state.horde.divert(slot, to);
            self.emit(|turn| Event::Strayed { enemy: turn.state.horde.body(slot).serial, at, path: to.path });
        }
    }
}
