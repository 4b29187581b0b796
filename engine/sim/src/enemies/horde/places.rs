//! Where everyone is, and moving them all.
//!
//! Those who were born together mostly walk together. A block of them that keeps step is moved by changing one number, and
//! its members' own places are brought up to date only when something happens to one of them.

use std::ops::Range;

use ninefold_content::LaneId;

use super::Slot;
use crate::hash::{Hashed, StateHasher};
use crate::map::road::Spot;

/// So many neighbours in the arrays are a block.
pub(super) const BLOCK: usize = 64;
/// The `left` of a gap, which lies in no stretch.
const GONE: i32 = -1;
/// The `stop` that the next move is sure to reach.
pub(crate) const AT_ONCE: i32 = i32::MAX;

#[derive(Clone, Default)]
pub(super) struct Places {
    /// The distance to the end of the lane, before what its block has walked.
    left: Vec<i32>,
    /// What each tick takes off that; negative when walking backwards.
    step: Vec<i32>,
    /// The distance at which more than walking happens: the next obstacle, or the keep.
    stop: Vec<i32>,
    lane: Vec<LaneId>,
    /// For each block: how far it has walked in step, which is 0 unless it has a formation.
    walked: Vec<i32>,
    formations: Vec<Option<Formation>>,
}

/// A whole block with no gap, on one lane and at one pace.
#[derive(Clone, Copy)]
struct Formation {
    step: i32,
    lane: LaneId,
    /// The least and the most of its `left`.
    ends: [i32; 2],
    /// Once it has walked this far, someone has reached a stop.
    room: i32,
}

impl Places {
    /// With the gaps.
    pub(super) fn len(&self) -> usize {
        self.left.len()
    }

    pub(super) fn blocks(&self) -> usize {
        self.walked.len()
    }

    fn members(&self, block: usize) -> Range<usize> {
        block * BLOCK..self.len().min((block + 1) * BLOCK)
    }

    pub(super) fn push(&mut self, spot: Spot, step: i32) {
        if self.len().is_multiple_of(BLOCK) {
            self.walked.push(0);
            self.formations.push(None);
        }
        self.left.push(spot.left);
        self.step.push(step);
        self.stop.push(AT_ONCE);
        self.lane.push(spot.lane);
    }

    #[inline]
    pub(super) fn is_alive(&self, i: usize) -> bool {
        self.left[i] != GONE
    }

    #[inline]
    pub(super) fn left(&self, i: usize) -> i32 {
        self.left[i] - self.walked[i / BLOCK]
    }

    #[inline]
    pub(super) fn spot(&self, i: usize) -> Spot {
        Spot { lane: self.lane[i], left: self.left(i) }
    }

    #[inline]
    pub(super) fn step(&self, i: usize) -> i32 {
        self.step[i]
    }

    /// Leaves out the stops and the formations, which follow from the rest.
    #[inline]
    pub(super) fn hash_one(&self, i: usize, hasher: &mut StateHasher) {
        let Self { left, walked, step, lane, stop: _, formations: _ } = self;
        (left[i] - walked[i / BLOCK]).hash_into(hasher);
        (step[i], lane[i]).hash_into(hasher);
    }

    /// Of a block in formation: its lane, and the least and the most that its members have left.
    #[inline]
    pub(super) fn extent(&self, block: usize) -> Option<(LaneId, [i32; 2])> {
        self.formations[block].map(|formation| (formation.lane, formation.ends.map(|end| end - self.walked[block])))
    }

    /// Those of a block's members. A gap's has less than nothing left.
    #[inline]
    pub(super) fn spots(&self, block: usize) -> impl ExactSizeIterator<Item = Spot> {
        let (members, walked) = (self.members(block), self.walked[block]);
        self.left[members.clone()]
            .iter()
            .zip(&self.lane[members])
            .map(move |(&left, &lane)| Spot { lane, left: left - walked })
    }

    #[inline]
    fn break_step(&mut self, block: usize) {
        if self.formations[block].take().is_some() {
            let (members, walked) = (self.members(block), std::mem::take(&mut self.walked[block]));
            self.left[members].iter_mut().for_each(|left| *left -= walked);
        }
    }

    pub(super) fn put(&mut self, i: usize, spot: Spot, stop: i32) {
        self.break_step(i / BLOCK);
        (self.left[i], self.lane[i], self.stop[i]) = (spot.left, spot.lane, stop);
    }

    /// With `looks`, it looks at the road again with its next move.
    pub(super) fn set_step(&mut self, i: usize, step: i32, looks: bool) {
        self.break_step(i / BLOCK);
        self.step[i] = step;
        if looks {
            self.stop[i] = AT_ONCE;
        }
    }

    pub(super) fn remove(&mut self, i: usize) {
        self.break_step(i / BLOCK);
        (self.left[i], self.step[i], self.stop[i]) = (GONE, 0, i32::MIN);
    }

    pub(super) fn clear_stops(&mut self) {
        (0..self.blocks()).for_each(|block| self.break_step(block));
        self.stop.iter_mut().zip(&self.left).filter(|(_, left)| **left != GONE).for_each(|(stop, _)| *stop = AT_ONCE);
    }

    /// Drops from an array that lies beside these the values of the gaps.
    pub(super) fn keep_living<T>(&self, values: &mut Vec<T>) {
        keep_living(values, &self.left);
    }

    pub(super) fn close_gaps(&mut self) {
        (0..self.blocks()).for_each(|block| self.break_step(block));
        keep_living(&mut self.step, &self.left);
        keep_living(&mut self.stop, &self.left);
        keep_living(&mut self.lane, &self.left);
        self.left.retain(|&left| left != GONE);
        self.walked.truncate(self.len().div_ceil(BLOCK));
        self.formations.truncate(self.walked.len());
    }

    /// Moves everyone a step, and lists those who have reached their stop. Their `left` may be far out of range, or
    /// have wrapped, until they are put in place.
    pub(super) fn advance(&mut self, arrivals: &mut Vec<Slot>) {
        for block in 0..self.blocks() {
            match self.formations[block] {
                Some(Formation { step, room, .. }) if step < room - self.walked[block] => self.walked[block] += step,
                _ => self.advance_each(block, arrivals),
            }
        }
    }

    fn advance_each(&mut self, block: usize, arrivals: &mut Vec<Slot>) {
        self.break_step(block);
        let members = self.members(block);
        let (left, step, stop) =
            (&mut self.left[members.clone()], &self.step[members.clone()], &self.stop[members.clone()]);
        // With no branch in it, this is only vector instructions.
        let (mut arrives, mut differs) = (false, false);
        for ((left, own), stop) in left.iter_mut().zip(step).zip(stop) {
            *left = left.wrapping_sub(*own);
            arrives |= *left <= *stop;
            differs |= *own != step[0];
        }
        if arrives {
            sift(members.start, left.iter().zip(stop).map(|(left, stop)| left <= stop), arrivals);
        } else if !differs
            && left.len() == BLOCK
            && step[0] > 0
            && self.lane[members.clone()].iter().all(|&it| it == self.lane[members.start])
        {
            let ends = left.iter().fold([i32::MAX, 0], |[least, most], &left| [least.min(left), most.max(left)]);
            let room = left.iter().zip(stop).map(|(left, stop)| left - stop).min().unwrap_or(0);
            self.formations[block] = Some(Formation { step: step[0], lane: self.lane[members.start], ends, room });
        }
    }
}

/// Lists the slots of a block, from `first` on, that are chosen. Who is chosen is all but random, so a branch for each
/// would often be guessed wrong; this looks at eight at once.
#[inline]
pub(super) fn sift(first: usize, chosen: impl Iterator<Item = bool>, slots: &mut Vec<Slot>) {
    let mut flags = [0_u8; BLOCK];
    flags.iter_mut().zip(chosen).for_each(|(flag, is_chosen)| *flag = is_chosen.into());
    for (eight, first) in flags.as_chunks::<8>().0.iter().zip((first as u32..).step_by(8)) {
        let mut word = u64::from_le_bytes(*eight);
        while word != 0 {
            slots.push(Slot(first + word.trailing_zeros() / 8));
            word &= word - 1;
        }
    }
}

fn keep_living<T>(values: &mut Vec<T>, left: &[i32]) {
    let mut left = left.iter();
    values.retain(|_| left.next() != Some(&GONE));
}
