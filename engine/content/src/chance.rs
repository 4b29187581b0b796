//! Dice. Each roll of a schedule has a stream of its own, so that no change to a level disturbs another spawn.

#![deny(clippy::float_arithmetic, reason = "a roll must be the same on every machine")]

use std::fmt;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::Serialize;

use crate::quantity::{Amount, Factor, Ticks, WaveNumber};

#[derive(Clone, Debug, Serialize)]
pub struct Dice(Xoshiro256PlusPlus);

/// What a stream is for. The numbers are part of every seed's outcome.
#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    Combat = 0,
    Loot = 1,
    Generation = 2,
    Guardians = 3,
    Band = 4,
    Route = 5,
    Promotion = 6,
    Affixes = 7,
    /// What the balance lab tries next.
    Search = 8,
    Grades = 9,
    Omens = 10,
    Boons = 11,
}

/// Damage that is fixed, or rolled in whole points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Roll {
    pub least: Amount,
    pub most: Amount,
}

impl Roll {
    pub const fn fixed(amount: Amount) -> Self {
        Self { least: amount, most: amount }
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.least == self.most { self.least.fmt(f) } else { write!(f, "{}–{}", self.least, self.most) }
    }
}

impl Dice {
    pub fn new(seed: u64, purpose: Purpose) -> Self {
        Self::for_spawn(seed, purpose, WaveNumber::FIRST, 0, 0)
    }

    pub(crate) fn for_spawn(seed: u64, purpose: Purpose, wave: WaveNumber, group: usize, index: u32) -> Self {
        let stream = Xoshiro256PlusPlus::seed_from_u64;
        let parts = [purpose as u64, wave.number().into(), group as u64, index.into()];
        Self(stream(parts.into_iter().fold(seed, |mixed, part| stream(mixed).random::<u64>() ^ part)))
    }

    /// The generator's state, which it shows only through serde.
    pub fn words(&self) -> [u64; 4] {
        let state = serde_json::to_value(&self.0).unwrap_or_default();
        [0, 1, 2, 3].map(|word| state["s"][word].as_u64().unwrap_or_default())
    }

    pub fn from_words(words: [u64; 4]) -> Self {
        Self(Xoshiro256PlusPlus::from_seed(std::array::from_fn(|byte| words[byte / 8].to_le_bytes()[byte % 8])))
    }

    /// From `least` to `most`, both included.
    pub fn between(&mut self, least: i32, most: i32) -> i32 {
        self.0.random_range(least..=most.max(least))
    }

    /// From 0 to just under `bound`, or 0 if that is 0.
    pub fn below(&mut self, bound: u64) -> u64 {
        self.0.random_range(0..bound.max(1))
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.below(choices.len() as u64) as usize)
    }

    /// One of the choices, each as likely as its weight.
    pub(crate) fn weighted<T>(&mut self, choices: impl Iterator<Item = (T, u32)> + Clone) -> Option<T> {
        let mut lot = self.below(choices.clone().map(|(_, weight)| u64::from(weight)).sum());
        for (choice, weight) in choices {
            match lot.checked_sub(weight.into()) {
                Some(rest) => lot = rest,
                None => return Some(choice),
            }
        }
        None
    }

    pub fn one_in(&mut self, many: u32) -> bool {
        self.below(many.into()) == 0
    }

    pub fn happens(&mut self, chance: Factor) -> bool {
        self.below(Factor::ONE.raw()) < chance.raw()
    }

    pub fn roll(&mut self, roll: Roll) -> Amount {
        match (roll.most - roll.least).raw() / Amount::whole(1).raw() {
            0 => roll.least,
            sides => roll.least + Amount::whole(self.below(sides + 1)),
        }
    }

    /// From half of `time` to one and a half times it.
    pub fn about(&mut self, time: Ticks) -> Ticks {
        Ticks::from_raw(time.raw().div_ceil(2) + self.below(time.raw()))
    }

    /// The wait for something that has an even chance of happening within any `half_life`: that times `-log2` of a
    /// uniform number, whose binary digits come from squaring.
    pub fn decay(&mut self, half_life: Ticks) -> Ticks {
        const DIGITS: u32 = 24;
        let uniform = self.0.random::<u32>().max(1);
        let (mut mantissa, mut log) = (u64::from(uniform << uniform.leading_zeros()), u64::from(uniform.ilog2()));
        for _ in 0..DIGITS {
            mantissa = (mantissa * mantissa) >> 31;
            let digit = mantissa >> 32;
            (mantissa, log) = (mantissa >> digit, log * 2 + digit);
        }
        Ticks::from_raw((half_life.raw().saturating_mul((32 << DIGITS) - log) >> DIGITS) + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_of_what_is_left_decays_in_each_half_life() {
        let mut dice = Dice::new(1, Purpose::Combat);
        let waits: Vec<_> = (0..40_000).map(|_| dice.decay(Ticks::from_raw(900)).raw()).collect();
        for (ticks, left) in [(450, 28_284), (900, 20_000), (1_800, 10_000), (2_700, 5_000)] {
            assert!(waits.iter().filter(|&&wait| wait > ticks).count().abs_diff(left) < 300, "{ticks}");
        }
    }

    #[test]
    fn a_roll_reaches_both_ends_in_whole_points() {
        let (mut dice, roll) = (Dice::new(1, Purpose::Combat), Roll { least: Amount::ZERO, most: Amount::whole(39) });
        let seen: std::collections::BTreeSet<_> = (0..2_000).map(|_| dice.roll(roll)).collect();
        assert!(seen.into_iter().eq((0..40).map(Amount::whole)));
    }
}
