//! The dice that a search chooses with. They are always thrown alike, so a search finds the same every time.

use ninefold_content::{Dice, Purpose};

pub(crate) struct Random(Dice);

impl Random {
    pub(crate) fn new() -> Self {
        Self(Dice::new(0, Purpose::Search))
    }

    /// From 0 to just under `bound`, or 0 if that is 0.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0.below(bound as u64) as usize
    }

    pub(crate) fn one_in(&mut self, many: u32) -> bool {
        self.0.one_in(many)
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        self.0.pick(choices).copied()
    }

    /// An index, with odds in proportion to its weight. Nothing, if no weight is above 0.
    pub(crate) fn weighted(&mut self, weights: &[f64]) -> Option<usize> {
        const STEPS: u64 = 1 << 30;
        let mut left = weights.iter().sum::<f64>() * self.0.below(STEPS) as f64 / STEPS as f64;
        weights.iter().position(|&weight| {
            left -= weight;
            left < 0.0
        })
    }

    /// The seed of a game with other dice than this one.
    pub(crate) fn other_seed(&mut self, seed: u64) -> u64 {
        seed ^ (1 + self.0.below(u64::MAX))
    }
}
