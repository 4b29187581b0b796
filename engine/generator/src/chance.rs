//! The generator's dice.

use ninefold_content::{Dice, Purpose};

/// Each part of a level has dice of its own, so that an option which changes one leaves the others alone.
#[derive(Clone, Copy)]
pub(crate) enum Part {
    Choices,
    Ideas,
    Map,
    Name,
    /// Of the draft with this number.
    Waves(u32),
}

/// The choices in turn from one seed to the next, beginning with this seed's. Dice would often give two days the same.
pub(crate) fn in_turn<T>(seed: u64, choices: &[T]) -> impl Iterator<Item = &T> {
    let (later, first) = choices.split_at(seed.checked_rem(choices.len() as u64).unwrap_or(0) as usize);
    first.iter().chain(later)
}

pub(crate) struct Chance(Dice);

impl Chance {
    pub(crate) fn new(seed: u64, part: Part) -> Self {
        let stream = match part {
            Part::Choices => 0,
            Part::Ideas => 1,
            Part::Map => 2,
            Part::Name => 3,
            Part::Waves(draft) => 4 + u64::from(draft),
        };
        Self(Dice::new(Dice::new(seed, Purpose::Generation).below(u64::MAX) ^ stream, Purpose::Generation))
    }

    /// Both ends are included.
    pub(crate) fn between(&mut self, least: i32, most: i32) -> i32 {
        self.0.between(least, most)
    }

    pub(crate) fn near(&mut self, middle: i32, spread: i32) -> i32 {
        self.between(middle - spread, middle + spread)
    }

    pub(crate) fn one_in(&mut self, many: u32) -> bool {
        self.0.one_in(many)
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        self.0.pick(choices).copied()
    }

    /// Like [`Self::pick`], from a list that is known not to be empty.
    pub(crate) fn among<T: Copy, const N: usize>(&mut self, choices: [T; N]) -> T {
        const { assert!(N > 0) };
        choices[self.0.below(N as u64) as usize]
    }

    pub(crate) fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<_> = items.into_iter().collect();
        (1..items.len()).for_each(|last| items.swap(last, self.0.below(last as u64 + 1) as usize));
        items
    }
}
