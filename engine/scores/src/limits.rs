//! The most that a result may ask of whoever receives it. Every limit is inclusive.

use ninefold_sim::Allowance;

/// Of the whole text that is searched for a result. Chromium opens no longer address.
pub const TEXT_BYTES: usize = 2 << 20;
pub(crate) const UNPACKED_BYTES: usize = 1 << 20;
/// The codes in one text that are tried.
pub(crate) const CODES: usize = 8;
pub(crate) const MOVES: usize = 50_000;
/// Of the game's time.
pub(crate) const HOURS: u64 = 24;
/// For the whole replay, in the lab's units: each is about one enemy for one tick.
pub(crate) const FUEL: u64 = 1_000_000_000;
/// For the board, and for one tick.
pub(crate) const ALLOWANCE: Allowance = Allowance { megabytes: 64, steps: 3_000_000 };
/// For the copies of the board that the replay keeps, one for each wave.
pub(crate) const CHECKPOINT_BYTES: u64 = 256_000_000;
