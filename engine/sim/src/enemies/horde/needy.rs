//! Finding those whom an ability would do something to, when many in one crowd have that ability.
//!
//! If each healer looked at everyone around it, a packed crowd would cost its square. So the first to ask about a tile notes who
//! on it has the need, and the second lists those who still do by their place on the road. Later searches see only the list, and
//! strike off whoever no longer has the need. A plain search finds the same enemies.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Range, RangeInclusive};

use ninefold_content::{Amount, DamageTypeId, Distance, LaneId, Ticks};

use super::{Horde, Index, Slot};
use crate::map::road::{Position, Stretch, TILE};
use crate::world::Turn;
use crate::world::event::Help;

/// A small crowd is never worth a list.
const FEW: usize = 512;
/// Making and reading an entry of a list costs about so many looks at an enemy.
const LOOKS_AN_ENTRY: usize = 8;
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
    /// Each tile of a lane, with its part of `noted` until that is entered. It is `None` once the whole horde is entered.
    surveyed: Option<BTreeMap<(LaneId, i32), Range<usize>>>,
    noted: Vec<Slot>,
    entries: BTreeSet<(LaneId, i32, Slot)>,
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
    fn new(need: Need) -> Self {
        Self { need, surveyed: Some(BTreeMap::new()), noted: Vec::new(), entries: BTreeSet::new() }
    }

    fn offer(&mut self, slot: Slot, horde: &mut Horde, now: Ticks) {
        if self.need.is_of(slot, horde, now) {
            let spot = horde.spot(slot);
            self.entries.insert((spot.lane, spot.left, slot));
        }
    }

    /// Enters those who were noted on a tile, and still have the need.
    fn enter(&mut self, tile: (LaneId, i32), horde: &mut Horde, now: Ticks) {
        let part = self.surveyed.as_mut().and_then(|surveyed| surveyed.get_mut(&tile)).map(std::mem::take);
        part.unwrap_or_default().for_each(|index| self.offer(self.noted[index], horde, now));
    }

    /// Adds those of a part of a lane to `found` until it holds `most`: the nearest to the keep first, and of them the oldest.
    fn read(
        &mut self,
        (lane, part): (LaneId, RangeInclusive<i32>),
        most: usize,
        (horde, now): (&mut Horde, Ticks),
        found: &mut Vec<Slot>,
    ) {
        let (mut from, to) = ((lane, *part.start(), Slot(0)), (lane, *part.end(), Slot(u32::MAX)));
        while found.len() < most
            && from <= to
            && let Some(&entry @ (_, left, slot)) = self.entries.range(from..=to).next()
        {
            if self.need.is_of(slot, horde, now) {
                found.push(slot);
            } else {
                self.entries.remove(&entry);
            }
            from = (lane, left, Slot(slot.0 + 1));
        }
    }

    /// The `left` of the last entry of a lane that has less than `end`.
    fn before(&self, lane: LaneId, end: i32) -> Option<i32> {
        self.entries.range(..(lane, end, Slot(0))).next_back().filter(|entry| entry.0 == lane).map(|entry| entry.1)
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

    /// Lists everyone within `radius` of a point, and counts the looks that were in vain towards a list of those with the need.
    pub(crate) fn search_for(&mut self, need: Need, centre: Position, radius: Distance, found: &mut Vec<Slot>) {
        let looked = self.enemies_near(centre, radius, true, found);
        let useful = found.iter().filter(|&&slot| need.is_of(slot, &mut self.state.horde, self.state.now)).count();
        *self.scratch.needy.looked(need) += looked.saturating_sub(useful);
    }

    /// Whether the searches for a need have cost more than listing the whole horde would.
    pub(crate) fn is_much_sought(&mut self, need: Need) -> bool {
        *self.scratch.needy.looked(need) > LOOKS_AN_ENTRY * self.state.horde.living() + FEW
    }

    /// The index of a need's list, unless the crowd is too small for one or the lists are full.
    pub(crate) fn list_of(&mut self, need: Need) -> Option<usize> {
        let (is_much_sought, living) = (self.is_much_sought(need), self.state.horde.living());
        let (lists, horde, now) = (&mut self.scratch.needy.lists, &mut self.state.horde, self.state.now);
        let index = lists.iter().position(|list| list.need == need).or_else(|| {
            let listed = lists.iter().map(|list| list.noted.len().max(list.entries.len())).sum::<usize>();
            (listed <= (MOST_LISTED - 1) * living && (living > FEW || is_much_sought)).then(|| {
                lists.push(List::new(need));
                lists.len() - 1
            })
        })?;
        // Each birth has the index sorted again, so tile by tile may come to more than everyone at once.
        if lists[index].surveyed.take_if(|_| is_much_sought).is_some() {
            let entries = (0..horde.places.len() as u32).map(Slot).filter_map(|slot| {
                need.is_of(slot, horde, now).then(|| horde.spot(slot)).map(|spot| (spot.lane, spot.left, slot))
            });
            (lists[index].noted, lists[index].entries) = (Vec::new(), entries.collect());
            self.look_at(living);
        }
        Some(index)
    }

    /// Notes who on a tile has a list's need, oldest first, and returns where. The second time it does nothing.
    fn survey(&mut self, list: usize, (lane, tile): (LaneId, i32)) -> Option<Range<usize>> {
        let (index, horde, now) = (&mut self.scratch.index, &mut self.state.horde, self.state.now);
        let &mut List { need, ref mut surveyed, ref mut noted, .. } = &mut self.scratch.needy.lists[list];
        let Entry::Vacant(place) = surveyed.as_mut()?.entry((lane, tile)) else { return None };
        let (whole, start) = (Stretch { lane, near: tile * TILE, far: tile * TILE + (TILE - 1) }, noted.len());
        let looked = 1 + index.refresh(horde, self.roads) + index.gather(horde, &[whole], true, noted);
        noted.extract_if(start.., |slot| !need.is_of(*slot, horde, now)).for_each(drop);
        let part = place.insert(start..noted.len()).clone();
        *self.scratch.needy.looked(need) += looked;
        self.look_at(looked);
        Some(part)
    }

    /// Lists those within `radius` of a point who have a need, in the order of [`Self::enemies_near`].
    pub(crate) fn in_need(&mut self, need: Need, centre: Position, radius: Distance, found: &mut Vec<Slot>) {
        let Some(list) = self.list_of(need) else {
            self.search_for(need, centre, radius, found);
            return found.retain(|&slot| need.is_of(slot, &mut self.state.horde, self.state.now));
        };
        self.roads.within(centre, radius, &mut self.scratch.stretches);
        for index in 0..self.scratch.stretches.len() {
            let stretch @ Stretch { lane, near, far } = self.scratch.stretches[index];
            for tile in Index::tiles(stretch) {
                let (noted, before) = (self.survey(list, (lane, tile)), found.len());
                let (list, horde, now) = (&mut self.scratch.needy.lists[list], &mut self.state.horde, self.state.now);
                let part = near.max(tile * TILE)..=far.min(tile * TILE + (TILE - 1));
                if let Some(noted) = noted {
                    found.extend(list.noted[noted].iter().filter(|&&slot| part.contains(&horde.spot(slot).left)));
                } else {
                    list.enter((lane, tile), horde, now);
                    list.read((lane, part), usize::MAX, (horde, now), found);
                    found[before..].sort_unstable();
                }
                self.look_at(1);
            }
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
        match self.list_of(need) {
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
        for (stretch, nearest) in self.roads.legs_within(centre, radius) {
            for tile in Index::tiles(stretch).map(|tile| (stretch.lane, tile)) {
                self.survey(list, tile);
                self.scratch.needy.lists[list].enter(tile, &mut self.state.horde, self.state.now);
                self.look_at(1);
            }
            let (list, horde, now) = (&mut self.scratch.needy.lists[list], &mut self.state.horde, self.state.now);
            list.read((stretch.lane, nearest..=stretch.far), found.len() + count, (horde, now), found);
            let (mut end, most) = (nearest, found.len() + count);
            while found.len() < most
                && let Some(left) = list.before(stretch.lane, end).filter(|&left| left >= stretch.near)
            {
                list.read((stretch.lane, left..=left), most, (horde, now), found);
                end = left;
            }
        }
        self.look_at(self.roads.legs() + found.len());
    }
}

#[cfg(test)]
mod tests;
