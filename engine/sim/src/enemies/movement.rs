//! Walking, and what walkers meet on the road: traps, blockers and the keep.

use ninefold_content::Factor;

use crate::bounds::Thing;
use crate::combat::damage::Target;
use crate::enemies::abilities::{Act, Behaviour};
use crate::enemies::horde::{AT_ONCE, Slot};
use crate::map::obstacles::Obstacle;
use crate::map::road::Spot;
use crate::towers::structure::StructureId;
use crate::world::Turn;

/// Something that a move led to. Contacts wait until everyone is in place, since a hit can reach bystanders.
#[derive(Clone, Copy)]
pub(crate) enum Contact {
    Trap(Slot, StructureId),
    Blow(Slot, StructureId),
    Keep(Slot),
}

impl Turn<'_> {
    pub(crate) fn move_enemies(&mut self) {
        self.scratch.index.invalidate();
        self.with_list(|turn, arrivals| {
            turn.state.horde.advance(arrivals);
            turn.scratch.effort += arrivals.len();
            for &slot in arrivals.iter() {
                let before = turn.scratch.contacts.len();
                turn.arrive(slot);
                turn.has_room_for(turn.scratch.contacts.len() - before, Thing::Contact);
            }
        });
    }

    /// Takes one enemy's step again, this time looking at the road.
    fn arrive(&mut self, slot: Slot) {
        let (horde, now) = (&self.state.horde, self.state.now);
        let (spot, step) = (horde.spot(slot), horde.step(slot));
        let from = spot.left.wrapping_add(step);
        let wanted = from.saturating_sub(step);
        let (act, dash) = (horde.body(slot).act(), horde.body(slot).behaviour().and_then(Behaviour::dash));
        let mut to = wanted.clamp(dash.unwrap_or(0).min(from), self.roads.length(spot.lane));
        let interval = self.kind(slot).attack_interval;
        let meets_nothing = horde.breed(slot).flying || self.has_overflowed();
        let obstacles = if meets_nothing { &[] } else { self.scratch.obstacles.on(spot.lane) };
        let (behind, ahead) = obstacles.split_at(obstacles.partition_point(|obstacle| !obstacle.is_ahead_of(from)));
        let works =
            |obstacle: &&Obstacle| self.state.structures.get(obstacle.structure).is_some_and(|it| it.works(now));

        let mut held = step < 0 && to < wanted;
        let contacts = &mut self.scratch.contacts;
        if step > 0 {
            let reach = to;
            for obstacle in ahead.iter().take_while(|obstacle| obstacle.front >= reach).filter(works) {
                if obstacle.blocks {
                    (to, held) = (obstacle.front, true);
                    if act == Act::Walking && horde.body(slot).serial.beat(interval, now) == now {
                        contacts.push(Contact::Blow(slot, obstacle.structure));
                    }
                    break;
                } else if !act.is_leap() {
                    contacts.push(Contact::Trap(slot, obstacle.structure));
                }
            }
            if to == 0 && !held {
                contacts.push(Contact::Keep(slot));
            }
        } else if step < 0 {
            let reach = to;
            for obstacle in behind.iter().rev().take_while(|obstacle| obstacle.rear <= reach).filter(works) {
                if obstacle.blocks && obstacle.rear >= from {
                    (to, held) = (obstacle.rear, true);
                    break;
                } else if !obstacle.blocks && obstacle.rear > from {
                    contacts.push(Contact::Trap(slot, obstacle.structure));
                }
            }
        }
        let next = ahead.iter().find(|obstacle| obstacle.is_ahead_of(to)).map_or(0, |obstacle| obstacle.front);
        let next = next.max(self.next_turning(slot, to).unwrap_or(0));
        self.state.horde.put(slot, to, if step < 0 || dash.is_some() { AT_ONCE } else { next }, held);
        if let Some(centre) = self.next_turning(slot, from).filter(|&centre| (1..=centre).contains(&to) && !held) {
            self.stray(slot, Spot { left: centre, ..spot });
        }
    }

    pub(crate) fn make_contacts(&mut self) {
        let mut contacts = std::mem::take(&mut self.scratch.contacts);
        for contact in contacts.drain(..) {
            match contact {
                _ if self.has_overflowed() => {}
                Contact::Trap(slot, _) | Contact::Blow(slot, _) | Contact::Keep(slot)
                    if !self.state.horde.is_alive(slot) => {}
                Contact::Trap(slot, trap) => self.trigger_trap(trap, slot),
                Contact::Blow(slot, blocker) => self.strike(slot, Target::Structure(blocker), Factor::ONE),
                Contact::Keep(slot) => self.leak(slot),
            }
        }
        self.scratch.contacts = contacts;
    }
}
