//! Walking, and what walkers meet on the road: traps, blockers and the keep.

use ninefold_content::{Distance, Factor, Id, PathId, Placement, Spec};

use crate::behaviour::{Act, Mind};
use crate::event::Event;
use crate::horde::{AT_ONCE, Slot};
use crate::road::{Position, Spot, TILE};
use crate::structure::StructureId;
use crate::world::Turn;

/// How far from a blocker's centre walkers stop.
pub(crate) const STANDOFF: i32 = TILE * 7 / 10;

/// For each path, the structures on it from the gate to the keep.
#[derive(Clone, Default)]
pub(crate) struct Obstacles(Vec<Vec<Obstacle>>);

#[derive(Clone, Copy)]
struct Obstacle {
    structure: StructureId,
    blocks: bool,
    /// The `left` at which a walker meets it coming from the gate, and coming from the keep.
    front: i32,
    rear: i32,
}

impl Obstacles {
    fn on(&self, path: PathId) -> &[Obstacle] {
        self.0.get(path.index()).map_or(&[], Vec::as_slice)
    }

    /// The `left` at which a walker from the gate first meets anything.
    pub(crate) fn first_on(&self, path: PathId) -> Option<i32> {
        self.on(path).first().map(|obstacle| obstacle.front)
    }

    /// The blocker that a walker at this spot stands in front of.
    pub(crate) fn blocker_at(&self, spot: Spot) -> Option<StructureId> {
        self.on(spot.path).iter().find(|it| it.blocks && it.front == spot.left).map(|it| it.structure)
    }
}

impl Obstacle {
    /// A trap is behind whoever stands on it; a blocker is still ahead of whoever stands at it.
    fn is_ahead_of(&self, left: i32) -> bool {
        self.front < left || (self.blocks && self.front == left)
    }
}

/// Something that a move led to. Contacts wait until everyone is in place, since a hit can reach bystanders.
#[derive(Clone, Copy)]
pub(crate) enum Contact {
    Trap(Slot, StructureId),
    Blow(Slot, StructureId),
    Keep(Slot),
}

impl Turn<'_> {
    /// Finds the structures on each path again, after one has come or gone.
    pub(crate) fn survey_road(&mut self) {
        let mut obstacles = vec![Vec::new(); self.level.map.paths.len()];
        for structure in self.state.structures.iter() {
            let placement = self.catalog.towers[structure.tower].placement;
            if placement == Placement::Field {
                continue;
            }
            self.roads.within(Position::of(structure.at), Distance::ZERO, &mut self.scratch.stretches);
            for crossing in &self.scratch.stretches {
                let (centre, length) = (crossing.near, self.roads.length(crossing.path));
                let blocks = placement == Placement::Blocker;
                let [front, rear] = if blocks {
                    [(centre + STANDOFF).min(length), centre - STANDOFF]
                } else {
                    [centre.min(length - 1); 2]
                };
                obstacles[crossing.path.index()].push(Obstacle { structure: structure.id, blocks, front, rear });
            }
        }
        for path in &mut obstacles {
            path.sort_by_key(|obstacle| std::cmp::Reverse(obstacle.front));
        }
        self.scratch.obstacles = Obstacles(obstacles);
        self.state.horde.clear_marks();
    }

    pub(crate) fn march(&mut self) {
        self.scratch.index.invalidate();
        self.with_list(|turn, arrivals| {
            turn.state.horde.advance(arrivals);
            for &slot in arrivals.iter() {
                turn.arrive(slot);
            }
        });
    }

    /// Takes one enemy's step again, this time looking at the road.
    fn arrive(&mut self, slot: Slot) {
        let (horde, now) = (&self.state.horde, self.state.now);
        let (spot, step) = (horde.spot(slot), horde.step(slot));
        let from = spot.left.wrapping_add(step);
        let wanted = from.saturating_sub(step);
        let (act, dash) = (horde.body(slot).act(), horde.body(slot).mind().and_then(Mind::dash));
        let mut to = wanted.clamp(dash.unwrap_or(0).min(from), self.roads.length(spot.path));
        let interval = self.kind(slot).attack_interval;
        let obstacles = if horde.breed(slot).flying { &[] } else { self.scratch.obstacles.on(spot.path) };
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
                Contact::Trap(slot, _) | Contact::Blow(slot, _) | Contact::Keep(slot)
                    if !self.state.horde.is_alive(slot) => {}
                Contact::Trap(slot, trap) => self.spring(trap, slot),
                Contact::Blow(slot, blocker) => self.strike(slot, blocker, Factor::ONE),
                Contact::Keep(slot) => self.leak(slot),
            }
        }
        self.scratch.contacts = contacts;
    }

    fn leak(&mut self, slot: Slot) {
        let breed = self.state.horde.breed(slot);
        let (lives, wave, vitals) = (breed.lives, breed.stock.wave, self.state.horde.body(slot).vitals);
        let spec = Spec { base: breed.kind, immunities: breed.immunities };
        let leak = self.state.stats.leaks.entry((wave, spec)).or_default();
        leak.count += 1;
        leak.lives += u64::from(lives);
        leak.health += Factor::ratio(vitals.health().raw(), breed.health.raw());
        leak.misses += u64::from(vitals.miss_count());
        self.emit(|turn| Event::Leaked { at: turn.position(slot), lives });
        self.state.lives = self.state.lives.saturating_sub(lives);
        self.state.stats.leaked += 1;
        self.state.waves.count_gone(wave);
        self.state.horde.remove(slot);
    }
}
