//! Finding those whom an ability would do something to, when many in one crowd have that ability.
//!
//! If each healer looked at everyone around it, a packed crowd would cost its square. So the first to ask about a tile lists
//! those on it who have the need, by their place on the road. Later searches see only them, and strike off whoever no longer has
//! it. A plain search finds the same enemies.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use ninefold_content::{Amount, DamageTypeId, Distance, PathId, Ticks};

use super::{Horde, Index, Slot};
use crate::map::road::{Position, Stretch, TILE};
use crate::world::Turn;
use crate::world::event::Help;

/// A small crowd is never worth a list.
const FEW: usize = 512;
/// All the lists together hold at most so many entries for each enemy.
const MOST_LISTED: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Need {
    /// It is wounded, and has not been healed lately.
    Healing,
    /// Its shield is below this, and has not been raised lately.
    ShieldOf(Amount),
    /// It has a later form.
    Evolution,
    /// It is not immune to this.
    OpenTo(DamageTypeId),
}

/// It holds only while no one moves.
#[derive(Default)]
pub(crate) struct Needy {
    /// How many enemies the searches for each need have looked at. Sorted.
    looked: Vec<(Need, usize)>,
    lists: Vec<List>,
}

/// Everyone on the surveyed tiles who has a need, and some who have had it.
struct List {
    need: Need,
    /// By path, counted from the keep. It is `None` once the whole horde has been surveyed.
    surveyed: Option<BTreeSet<(PathId, i32)>>,
    entries: BTreeSet<(PathId, i32, Slot)>,
}

impl Need {
    #[inline]
    fn is_of(self, slot: Slot, horde: &mut Horde, now: Ticks) -> bool {
        horde.is_alive(slot)
            && match self {
                Self::Healing => horde.needs_healing(slot, now),
                Self::ShieldOf(amount) => {
                    let body = horde.body(slot);
                    body.vitals.shield() < amount
                        && body.condition().is_none_or(|it| it.helped_until[Help::Shielding as usize] <= now)
                }
                Self::Evolution => horde.breed(slot).kit.next_form.is_some(),
                Self::OpenTo(damage_type) => !horde.breed(slot).immunities.contains(damage_type),
            }
    }
}

impl Needy {
    pub(crate) fn forget(&mut self) {
        self.looked.clear();
        self.lists.clear();
    }

    fn looked(&mut self, need: Need) -> &mut usize {
        let index = self.looked.partition_point(|&(other, _)| other < need);
        if self.looked.get(index).is_none_or(|&(other, _)| other != need) {
            self.looked.insert(index, (need, 0));
        }
        &mut self.looked[index].1
    }
}

impl List {
    fn offer(&mut self, slot: Slot, horde: &mut Horde, now: Ticks) {
        if self.need.is_of(slot, horde, now) {
            let spot = horde.spot(slot);
            self.entries.insert((spot.path, spot.left, slot));
        }
    }

    /// Adds those of a part of a path to `found` until it holds `most`: the nearest to the keep first, and of them the oldest.
    fn read(
        &mut self,
        (path, part): (PathId, RangeInclusive<i32>),
        most: usize,
        (horde, now): (&mut Horde, Ticks),
        found: &mut Vec<Slot>,
    ) {
        let (mut from, to) = ((path, *part.start(), Slot(0)), (path, *part.end(), Slot(u32::MAX)));
        while found.len() < most
            && from <= to
            && let Some(&entry @ (_, left, slot)) = self.entries.range(from..=to).next()
        {
            if self.need.is_of(slot, horde, now) {
                found.push(slot);
            } else {
                self.entries.remove(&entry);
            }
            from = (path, left, Slot(slot.0 + 1));
        }
    }

    /// The `left` of the last entry of a path that has less than `end`.
    fn before(&self, path: PathId, end: i32) -> Option<i32> {
        self.entries.range(..(path, end, Slot(0))).next_back().filter(|entry| entry.0 == path).map(|entry| entry.1)
    }
}

impl Turn<'_> {
    /// Follows anything that may give an enemy a need: its birth, a wound, or a new form.
    #[inline]
    pub(crate) fn note_needs(&mut self, slot: Slot) {
        for list in &mut self.scratch.needy.lists {
            list.offer(slot, &mut self.state.horde, self.state.now);
        }
    }

    /// Lists everyone within `radius` of a point, and counts that towards a list of those with the need.
    pub(crate) fn search_for(&mut self, need: Need, centre: Position, radius: Distance, found: &mut Vec<Slot>) {
        let looked = self.enemies_near(centre, radius, true, found);
        *self.scratch.needy.looked(need) += looked;
    }

    /// Whether the searches for a need have cost more than listing the whole horde would.
    pub(crate) fn is_much_sought(&mut self, need: Need) -> bool {
        *self.scratch.needy.looked(need) > 2 * self.state.horde.living() + FEW
    }

    /// The index of a need's list, which then covers the stretches within `radius` of a point.
    pub(crate) fn list_of(&mut self, need: Need, centre: Position, radius: Distance) -> Option<usize> {
        let (is_much_sought, living) = (self.is_much_sought(need), self.state.horde.living());
        let lists = &mut self.scratch.needy.lists;
        let list = lists.iter().position(|list| list.need == need).or_else(|| {
            let has_room = lists.iter().map(|list| list.entries.len()).sum::<usize>() <= (MOST_LISTED - 1) * living;
            (has_room && (living > FEW || is_much_sought)).then(|| {
                lists.push(List { need, surveyed: Some(BTreeSet::new()), entries: BTreeSet::new() });
                lists.len() - 1
            })
        })?;
        self.roads.within(centre, radius, &mut self.scratch.stretches);
        self.with_list(|turn, unseen| {
            let (scratch, horde, now) = (&mut *turn.scratch, &mut turn.state.horde, turn.state.now);
            let List { surveyed, entries, .. } = &mut scratch.needy.lists[list];
            let mut looked = 0;
            // Each birth has the index sorted again, so tile by tile may come to more than everyone at once.
            if surveyed.take_if(|_| is_much_sought).is_some() {
                unseen.extend(horde.slots());
            } else if let Some(surveyed) = surveyed {
                let tiles = scratch.stretches.iter().flat_map(|&it| Index::tiles(it).map(move |tile| (it.path, tile)));
                for (path, tile) in tiles {
                    looked += 1;
                    if surveyed.insert((path, tile)) {
                        looked += scratch.index.refresh(horde, turn.roads);
                        let whole = Stretch { path, near: tile * TILE, far: tile * TILE + (TILE - 1) };
                        scratch.index.gather(horde, &[whole], true, unseen);
                    }
                }
            }
            looked += unseen.len();
            unseen.retain(|&slot| need.is_of(slot, horde, now));
            let found = unseen.iter().map(|&slot| (horde.spot(slot).path, horde.spot(slot).left, slot));
            // Building a set in one go is much quicker than adding to one.
            if entries.is_empty() {
                *entries = found.collect()
            } else {
                entries.extend(found)
            }
            *scratch.needy.looked(need) += looked;
            turn.look_at(looked);
        });
        Some(list)
    }

    /// Lists those within `radius` of a point who have a need, in the order of [`Self::enemies_near`].
    pub(crate) fn in_need(&mut self, need: Need, centre: Position, radius: Distance, found: &mut Vec<Slot>) {
        let Some(list) = self.list_of(need, centre, radius) else {
            self.search_for(need, centre, radius, found);
            return found.retain(|&slot| need.is_of(slot, &mut self.state.horde, self.state.now));
        };
        let (list, horde) = (&mut self.scratch.needy.lists[list], &mut self.state.horde);
        for stretch in &self.scratch.stretches {
            let before = found.len();
            list.read((stretch.path, stretch.near..=stretch.far), usize::MAX, (horde, self.state.now), found);
            found[before..].sort_unstable_by_key(|&slot| (horde.spot(slot).left / TILE, slot));
        }
        self.look_at(self.roads.legs() + found.len());
    }

    /// Lists the `count` nearest within `radius` of an enemy, other than itself, who have a need. Ties go to the oldest.
    pub(crate) fn nearest_in_need(
        &mut self,
        need: Need,
        to: Slot,
        radius: Distance,
        count: usize,
        found: &mut Vec<Slot>,
    ) {
        let centre = self.position(to);
        match self.list_of(need, centre, radius) {
            Some(list) => self.read_outwards(list, centre, radius, count + 1, found),
            None => self.in_need(need, centre, radius, found),
        }
        found.retain(|&slot| slot != to);
        let nearness = |&slot: &Slot| (centre.distance_squared(self.position(slot)), slot);
        found.sort_unstable_by_key(nearness);
        // One on a corner is on two legs.
        found.dedup();
        found.truncate(count);
    }

    /// Along a straight leg, distance only grows from its nearest spot. So the first `count` each way hold all that matter.
    fn read_outwards(&mut self, list: usize, centre: Position, radius: Distance, count: usize, found: &mut Vec<Slot>) {
        let (list, horde, now) = (&mut self.scratch.needy.lists[list], &mut self.state.horde, self.state.now);
        for (stretch, nearest) in self.roads.legs_within(centre, radius) {
            list.read((stretch.path, nearest..=stretch.far), found.len() + count, (horde, now), found);
            let (mut end, most) = (nearest, found.len() + count);
            while found.len() < most
                && let Some(left) = list.before(stretch.path, end).filter(|&left| left >= stretch.near)
            {
                list.read((stretch.path, left..=left), most, (horde, now), found);
                end = left;
            }
        }
        self.look_at(self.roads.legs() + found.len());
    }
}

#[cfg(test)]
mod tests;
