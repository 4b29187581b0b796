//! The fixed-point quantities that files compile to and the simulation counts in.

use std::fmt;
use std::ops::{Add, AddAssign, Mul, Sub};

use serde::{Deserialize, Serialize};

const MILLION: u64 = 1_000_000;

/// `value × numerator / denominator`, rounded to nearest with ties up, and saturating.
#[inline]
fn scale(value: u64, numerator: u64, denominator: u64) -> u64 {
    match value.checked_mul(numerator).and_then(|product| product.checked_add(denominator / 2)) {
        Some(product) => product / denominator,
        None => {
            let product = u128::from(value) * u128::from(numerator) + u128::from(denominator / 2);
            u64::try_from(product / u128::from(denominator)).unwrap_or(u64::MAX)
        }
    }
}

/// Defines a quantity that is never negative and saturates at both ends. `$unit` raw steps make a whole one.
macro_rules! quantity {
    ($(#[$doc:meta])* $name:ident, $unit:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $name(u64);

        impl $name {
            pub const ZERO: Self = Self(0);
            pub const MAX: Self = Self(u64::MAX);

            pub const fn whole(units: u64) -> Self {
                Self(units.saturating_mul($unit))
            }

            pub const fn from_raw(raw: u64) -> Self {
                Self(raw)
            }

            pub const fn raw(self) -> u64 {
                self.0
            }

            /// The nearest value; what is negative or not a number gives zero.
            pub fn from_f64(value: f64) -> Self {
                Self((value * $unit as f64).round() as u64)
            }

            pub fn to_f64(self) -> f64 {
                self.0 as f64 / $unit as f64
            }

            pub const fn times(self, count: u64) -> Self {
                Self(self.0.saturating_mul(count))
            }
        }

        impl Add for $name {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self(self.0.saturating_add(other.0))
            }
        }

        impl AddAssign for $name {
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl Sub for $name {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0.saturating_sub(other.0))
            }
        }

        impl Mul<Factor> for $name {
            type Output = Self;
            #[inline]
            fn mul(self, factor: Factor) -> Self {
                Self(scale(self.0, factor.0, MILLION))
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.to_f64().fmt(f)
            }
        }
    };
}

quantity!(
    /// A multiplier or a share, in millionths.
    Factor,
    MILLION
);
quantity!(
    /// Health, shield, armour or damage, in thousandths.
    Amount,
    1_000_u64
);
quantity!(
    /// Money, in thousandths, so that half a bounty twice is one bounty.
    Gold,
    1_000_u64
);
quantity!(
    /// What towers learn from kills, in thousandths.
    Experience,
    1_000_u64
);
quantity!(
    /// A time as written, in microseconds.
    Seconds,
    MILLION
);
quantity!(
    /// A time as played: a duration, or a moment counted from the start of the game.
    Ticks,
    1_u64
);

impl Factor {
    pub const ONE: Self = Self(MILLION);

    /// `part / whole`; a part of nothing is all of it.
    #[inline]
    pub fn ratio(part: u64, whole: u64) -> Self {
        if whole == 0 { Self::ONE } else { Self(scale(part, MILLION, whole)) }
    }

    pub const fn floor(self) -> u64 {
        self.0 / MILLION
    }

    pub fn pow(self, exponent: u32) -> Self {
        let bits = (0..u32::BITS - exponent.leading_zeros()).rev().map(|bit| exponent >> bit & 1 == 1);
        bits.fold(Self::ONE, |power, is_set| power * power * if is_set { self } else { Self::ONE })
    }
}

impl Gold {
    /// The coins that can be spent.
    pub const fn coins(self) -> u64 {
        self.0 / 1_000
    }
}

impl Seconds {
    /// The nearest tick, ties up.
    pub fn ticks(self) -> Ticks {
        Ticks(scale(self.0, Ticks::PER_SECOND, MILLION))
    }
}

impl Ticks {
    pub const PER_SECOND: u64 = 30;
    pub const ONE: Self = Self(1);
    pub const SECOND: Self = Self(Self::PER_SECOND);

    pub fn seconds(self) -> f64 {
        self.0 as f64 / Self::PER_SECOND as f64
    }
}

/// A length on the board. A tile is 30,000 units, so a speed in thousandths of a tile a second is whole units a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Distance(i32);

impl Distance {
    pub const ZERO: Self = Self(0);
    pub const TILE: Self = Self(30_000);
    /// The most that any range or radius may be.
    pub const FARTHEST: Self = Self(crate::limits::REACH as i32 * Self::TILE.0);

    pub const fn from_raw(raw: i32) -> Self {
        Self(raw)
    }

    pub const fn raw(self) -> i32 {
        self.0
    }

    pub fn from_tiles(tiles: f64) -> Self {
        Self((tiles * f64::from(Self::TILE.0)).round() as i32)
    }

    pub fn tiles(self) -> f64 {
        f64::from(self.0) / f64::from(Self::TILE.0)
    }
}

impl Mul<Factor> for Distance {
    type Output = Self;
    #[inline]
    fn mul(self, factor: Factor) -> Self {
        let size = i32::try_from(scale(u64::from(self.0.unsigned_abs()), factor.0, MILLION)).unwrap_or(i32::MAX);
        Self(size * self.0.signum())
    }
}

/// A square of the map, counted from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tile {
    pub x: i32,
    pub y: i32,
}

impl Tile {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.x, self.y)
    }
}

/// A wave's place in its level. Shown, it counts from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct WaveNumber(u32);

impl WaveNumber {
    pub const FIRST: Self = Self(0);

    /// It saturates at the last wave that has a number.
    pub const fn from_index(index: usize) -> Self {
        Self(if index < u32::MAX as usize { index as u32 } else { u32::MAX - 1 })
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn number(self) -> u32 {
        self.0 + 1
    }

    pub const fn next(self) -> Self {
        Self::from_index(self.index() + 1)
    }
}

impl fmt::Display for WaveNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_rounds_to_the_nearest_tick_with_ties_up() {
        let ticks = |seconds| Seconds::from_f64(seconds).ticks().raw();
        assert_eq!([ticks(0.016), ticks(0.017), ticks(0.05), ticks(0.15), ticks(86_400.0)], [0, 1, 2, 5, 2_592_000]);
    }

    #[test]
    fn products_saturate() {
        assert_eq!(Amount::MAX * Factor::whole(2), Amount::MAX);
        assert_eq!(Amount::whole(1_000_000_000) * Factor::whole(1_000_000), Amount::whole(1_000_000_000_000_000));
        assert_eq!((Distance::TILE * Factor::whole(1_000_000)).raw(), i32::MAX);
        assert_eq!(Amount::whole(1) - Amount::whole(2), Amount::ZERO);
    }
}
