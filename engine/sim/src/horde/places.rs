//! Where everyone is, and moving them all.
//!
//! Those who were born together mostly walk together. A file of them that keeps step is moved by changing one number, and
//! its members' own places are brought up to date only when something happens to one of them.

use std::ops::Range;

use ninefold_content::PathId;

use super::Slot;
use crate::road::Spot;

/// So many neighbours in the arrays are a file.
pub(super) const FILE: usize = 64;
/// The `left` of a gap, which lies in no stretch.
const GONE: i32 = -1;
/// The `mark` that the next move is sure to reach.
pub(crate) const AT_ONCE: i32 = i32::MAX;

#[derive(Clone, Default)]
pub(super) struct Places {
    /// The distance to the end of the path, before what its file has walked.
    left: Vec<i32>,
    /// What each tick takes off that; negative when walking backwards.
    step: Vec<i32>,
    /// The distance at which more than walking happens: the next obstacle, or the keep.
    mark: Vec<i32>,
    path: Vec<PathId>,
    /// For each file: how far it has walked in step, which is 0 unless it has a lockstep.
    walked: Vec<i32>,
    locksteps: Vec<Option<Lockstep>>,
}

/// A whole file with no gap, on one path and at one pace.
#[derive(Clone, Copy)]
struct Lockstep {
    step: i32,
    path: PathId,
    /// The least and the most of its `left`.
    ends: [i32; 2],
    /// Once it has walked this far, someone has reached a mark.
    room: i32,
}

impl Places {
    /// With the gaps.
    pub(super) fn len(&self) -> usize {
        self.left.len()
    }

    pub(super) fn files(&self) -> usize {
        self.walked.len()
    }

    fn members(&self, file: usize) -> Range<usize> {
        file * FILE..self.len().min((file + 1) * FILE)
    }

    pub(super) fn push(&mut self, spot: Spot, step: i32) {
        if self.len().is_multiple_of(FILE) {
            self.walked.push(0);
            self.locksteps.push(None);
        }
        self.left.push(spot.left);
        self.step.push(step);
        self.mark.push(AT_ONCE);
        self.path.push(spot.path);
    }

    #[inline]
    pub(super) fn is_alive(&self, i: usize) -> bool {
        self.left[i] != GONE
    }

    #[inline]
    pub(super) fn left(&self, i: usize) -> i32 {
        self.left[i] - self.walked[i / FILE]
    }

    #[inline]
    pub(super) fn spot(&self, i: usize) -> Spot {
        Spot { path: self.path[i], left: self.left(i) }
    }

    #[inline]
    pub(super) fn step(&self, i: usize) -> i32 {
        self.step[i]
    }

    /// Of a file in lockstep: its path, and the least and the most that its members have left.
    #[inline]
    pub(super) fn extent(&self, file: usize) -> Option<(PathId, [i32; 2])> {
        self.locksteps[file].map(|lockstep| (lockstep.path, lockstep.ends.map(|end| end - self.walked[file])))
    }

    /// Those of a file's members. A gap's has less than nothing left.
    #[inline]
    pub(super) fn spots(&self, file: usize) -> impl ExactSizeIterator<Item = Spot> {
        let (members, walked) = (self.members(file), self.walked[file]);
        self.left[members.clone()]
            .iter()
            .zip(&self.path[members])
            .map(move |(&left, &path)| Spot { path, left: left - walked })
    }

    #[inline]
    fn break_step(&mut self, file: usize) {
        if self.locksteps[file].take().is_some() {
            let (members, walked) = (self.members(file), std::mem::take(&mut self.walked[file]));
            self.left[members].iter_mut().for_each(|left| *left -= walked);
        }
    }

    pub(super) fn put(&mut self, i: usize, spot: Spot, mark: i32) {
        self.break_step(i / FILE);
        (self.left[i], self.path[i], self.mark[i]) = (spot.left, spot.path, mark);
    }

    /// With `looks`, it looks at the road again with its next move.
    pub(super) fn set_step(&mut self, i: usize, step: i32, looks: bool) {
        self.break_step(i / FILE);
        self.step[i] = step;
        if looks {
            self.mark[i] = AT_ONCE;
        }
    }

    pub(super) fn remove(&mut self, i: usize) {
        self.break_step(i / FILE);
        (self.left[i], self.step[i], self.mark[i]) = (GONE, 0, i32::MIN);
    }

    pub(super) fn clear_marks(&mut self) {
        (0..self.files()).for_each(|file| self.break_step(file));
        self.mark.iter_mut().zip(&self.left).filter(|(_, left)| **left != GONE).for_each(|(mark, _)| *mark = AT_ONCE);
    }

    /// Drops from an array that lies beside these the values of the gaps.
    pub(super) fn keep_living<T>(&self, values: &mut Vec<T>) {
        keep_living(values, &self.left);
    }

    pub(super) fn close_gaps(&mut self) {
        (0..self.files()).for_each(|file| self.break_step(file));
        keep_living(&mut self.step, &self.left);
        keep_living(&mut self.mark, &self.left);
        keep_living(&mut self.path, &self.left);
        self.left.retain(|&left| left != GONE);
        self.walked.truncate(self.len().div_ceil(FILE));
        self.locksteps.truncate(self.walked.len());
    }

    /// Moves everyone a step, and lists those who have reached their mark. Their `left` may be far out of range, or
    /// have wrapped, until they are put in place.
    pub(super) fn advance(&mut self, arrivals: &mut Vec<Slot>) {
        for file in 0..self.files() {
            match self.locksteps[file] {
                Some(Lockstep { step, room, .. }) if step < room - self.walked[file] => self.walked[file] += step,
                _ => self.advance_each(file, arrivals),
            }
        }
    }

    fn advance_each(&mut self, file: usize, arrivals: &mut Vec<Slot>) {
        self.break_step(file);
        let members = self.members(file);
        let (left, step, mark) =
            (&mut self.left[members.clone()], &self.step[members.clone()], &self.mark[members.clone()]);
        // With no branch in it, this is only vector instructions.
        let (mut arrives, mut differs) = (false, false);
        for ((left, own), mark) in left.iter_mut().zip(step).zip(mark) {
            *left = left.wrapping_sub(*own);
            arrives |= *left <= *mark;
            differs |= *own != step[0];
        }
        if arrives {
            sift(members.start, left.iter().zip(mark).map(|(left, mark)| left <= mark), arrivals);
        } else if !differs
            && left.len() == FILE
            && step[0] > 0
            && self.path[members.clone()].iter().all(|&it| it == self.path[members.start])
        {
            let ends = left.iter().fold([i32::MAX, 0], |[least, most], &left| [least.min(left), most.max(left)]);
            let room = left.iter().zip(mark).map(|(left, mark)| left - mark).min().unwrap_or(0);
            self.locksteps[file] = Some(Lockstep { step: step[0], path: self.path[members.start], ends, room });
        }
    }
}

/// Lists the slots of a file, from `first` on, that are chosen. Who is chosen is all but random, so a branch for each
/// would often be guessed wrong; this looks at eight at once.
#[inline]
pub(super) fn sift(first: usize, chosen: impl Iterator<Item = bool>, slots: &mut Vec<Slot>) {
    let mut flags = [0_u8; FILE];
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
