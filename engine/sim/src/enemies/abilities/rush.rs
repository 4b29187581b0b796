//! Rearing, and rushing down a straight stretch at a structure.

use ninefold_content::{Distance, Placement, Rush};

use super::Act;
use crate::enemies::horde::Slot;
use crate::map::road::{Position, TILE};
use crate::towers::structure::StructureId;
use crate::world::Turn;

impl Turn<'_> {
    pub(super) fn rear(&mut self, slot: Slot) {
        let Some(rush) = self.state.horde.breed(slot).kit.abilities.rushes else { return };
        self.look_at_structures(rush.farthest);
        let (heading, straight) = self.roads.straight(self.state.horde.spot(slot));
        // It strikes from up to a tile short of its target, so that much of the way need not be road.
        if straight >= rush.nearest.raw() - TILE
            && let Some((ahead, target)) = self.rush_target(self.position(slot), heading, rush)
        {
            self.aim(slot, straight.min(ahead), Some(target));
            self.begin(slot, Act::Rearing, rush.rearing);
        }
    }

    /// The nearest blocker on its line or tower beside it, with how far ahead that is. It may lie past a corner.
    fn rush_target(&self, from: Position, [x, y]: [i32; 2], rush: Rush) -> Option<(i32, StructureId)> {
        let in_sight = self.state.structures.within(from, Distance::from_raw(rush.farthest.raw() + TILE));
        let in_line = in_sight.filter(|structure| !structure.is_down()).filter_map(|structure| {
            let [dx, dy] = from.to(Position::of(structure.at)).map(|part| part as i32);
            let (ahead, aside) = (dx * x + dy * y, (dx * y - dy * x).abs());
            let is_in_line = match self.catalog.towers[structure.tower].placement {
                Placement::Field => aside <= TILE,
                Placement::Blocker => aside == 0,
                Placement::Road => false,
            };
            (is_in_line && (rush.nearest.raw()..=rush.farthest.raw()).contains(&ahead)).then_some((ahead, structure.id))
        });
        in_line.min()
    }

    /// It hits the blocker that stopped it, or its target. With neither in reach, it stands winded.
    pub(super) fn end_rush(&mut self, slot: Slot) {
        let (body, at) = (self.state.horde.body(slot), self.position(slot));
        let Some(rush) = self.state.horde.breed(slot).kit.abilities.rushes else { return self.walk_on(slot) };
        let wanted = body.behaviour().and_then(|behaviour| behaviour.target);
        let in_reach = self.state.structures.within(at, self.catalog.rules.blow_reach);
        let target = in_reach.filter(|structure| !structure.is_down()).map(|it| it.id).find(|&id| Some(id) == wanted);
        let blocker = self.scratch.obstacles.blocker_at(self.state.horde.spot(slot)).filter(|_| body.held);
        match blocker.or(target) {
            Some(victim) => {
                self.walk_on(slot);
                self.strike(slot, victim, rush.force);
            }
            None => self.begin(slot, Act::Winded, rush.winded),
        }
    }
}
