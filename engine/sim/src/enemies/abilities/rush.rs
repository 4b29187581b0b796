//! Rearing, and rushing down a straight stretch at a hero or a structure.

use ninefold_content::{Amount, Control, Distance, Dose, Placement, Rush};

use super::{Act, Quarry};
use crate::combat::damage::{Delivery, Hit, Source, Target};
use crate::enemies::horde::Slot;
use crate::fighters::FighterId;
use crate::map::road::{Heading, Position, TILE};
use crate::world::Turn;

/// A hero this close to its line is rushed at, and one this close to where the rush ends is hit.
const HERO_ASIDE: i32 = TILE * 3 / 4;
pub(crate) const HERO_HIT: Distance = Distance::from_raw(TILE * 4 / 5);

/// It stops this far before a hero, where it can be seen.
const HERO_SHORT: i32 = TILE / 2;

impl Turn<'_> {
    pub(super) fn rear(&mut self, slot: Slot) {
        let Some(rush) = self.state.horde.breed(slot).kit.abilities.rushes else { return };
        self.look_at_structures(rush.farthest);
        let (heading, straight) = self.roads.straight(self.state.horde.spot(slot));
        // It strikes from up to a tile short of its target, so that much of the way need not be road.
        if straight >= rush.nearest.raw() - TILE
            && let Some((ahead, target)) = self.rush_target(self.position(slot), heading, rush)
        {
            let short = if matches!(target, Quarry::Hero(_)) { HERO_SHORT } else { 0 };
            self.aim(slot, straight.min(ahead - short), Some(target));
            self.begin(slot, Act::Rearing, rush.rearing);
        }
    }

    /// The nearest hero on its line, or else the nearest blocker on it or tower beside it, with how far ahead that is. It may lie
    /// past a corner.
    fn rush_target(&self, from: Position, heading: Heading, rush: Rush) -> Option<(i32, Quarry)> {
        let ahead = |at: Position, most_aside: i32| {
            let [ahead, aside] = heading.resolve(from.to(at)).map(|part| part as i32);
            (aside.abs() <= most_aside && (rush.nearest.raw()..=rush.farthest.raw()).contains(&ahead)).then_some(ahead)
        };
        let heroes =
            self.state.fighters.heroes().filter_map(|it| Some((ahead(it.at, HERO_ASIDE)?, Quarry::Hero(it.id))));
        let in_sight = self.state.structures.within(from, Distance::from_raw(rush.farthest.raw() + TILE));
        let in_line = in_sight.filter(|structure| !structure.is_down()).filter_map(|structure| {
            let most_aside = match self.catalog.towers[structure.tower].placement {
                Placement::Field => TILE,
                Placement::Blocker => 0,
                Placement::Road | Placement::Wall => return None,
            };
            Some((ahead(Position::of(structure.at), most_aside)?, Quarry::Structure(structure.id)))
        });
        heroes.min().or_else(|| in_line.min())
    }

    /// It hits the blocker that stopped it, or its target. With neither in reach, it stands winded.
    pub(super) fn end_rush(&mut self, slot: Slot) {
        let (body, at) = (self.state.horde.body(slot), self.position(slot));
        let Some(rush) = self.state.horde.breed(slot).kit.abilities.rushes else { return self.walk_on(slot) };
        let wanted = body.behaviour().and_then(|behaviour| behaviour.target);
        let in_reach = self.state.structures.within(at, self.catalog.rules.blow_reach);
        let target = in_reach.filter(|structure| !structure.is_down()).map(|it| it.id).find(|&id| Some(id) == wanted);
        let blocker = self.scratch.obstacles.blocker_at(self.state.horde.spot(slot)).filter(|_| body.held);
        let prey = body.behaviour().and_then(|behaviour| behaviour.prey);
        let hero = self.state.fighters.heroes().find(|it| Some(it.id) == prey && it.at.is_within(at, HERO_HIT));
        match blocker.or(target).map(Quarry::Structure).or(hero.map(|it| Quarry::Hero(it.id))) {
            Some(victim) => {
                self.walk_on(slot);
                self.strike(slot, victim.into(), rush.force);
                if let Quarry::Hero(id) = victim {
                    self.bowl_over(slot, id, rush);
                }
            }
            None => self.begin(slot, Act::Winded, rush.winded),
        }
    }

    /// A hero who is hit gets the content's first status that halts, so that the enemy gets past.
    fn bowl_over(&mut self, slot: Slot, id: FighterId, rush: Rush) {
        let halting = self.catalog.statuses.iter().find(|(_, status)| status.control == Some(Control::Halt));
        let dose = halting.map(|(_, status)| Dose { duration: rush.winded * rush.force, ..status.dose });
        let hit = Hit::plain(self.kind(slot).attack_type, Amount::ZERO, Delivery::Direct, Source::Other);
        self.deal_damage(Target::Fighter(id), Hit { dose, ..hit });
    }
}
