//! A fingerprint of the whole state, the same on every machine.

use std::fmt;

use postcard::ser_flavors::Flavor;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::Xxh64;

use crate::world::World;

const HASHED_A_TICK: u64 = 256;

/// XXH64 of a world's state. Two games with equal hashes have, short of a collision, gone the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WorldHash(u64);

impl fmt::Display for WorldHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl World {
    /// Hashes the state. postcard's encoding is the same for any word size and byte order, and deriving it means that
    /// a new field is covered unless someone opts it out.
    pub fn hash(&self) -> WorldHash {
        WorldHash(digest(&self.state))
    }

    /// Sixteen bits by which a replay checks a tick. A crowd is hashed only every so many ticks, so that recording costs
    /// about the same for any number; between those, its totals stand for it.
    pub(crate) fn mark(&self) -> Mark {
        let state = &self.state;
        let things = state.horde.living() + state.structures.all().len() + state.missiles.len() + state.hazards.len();
        let is_full = state.now.raw().is_multiple_of(things as u64 / HASHED_A_TICK + 1);
        let totals = (&state.stats, &state.purses, state.lives, &state.combat);
        Mark(if is_full { digest(state) } else { digest(&totals) } as u16)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mark(pub(crate) u16);

fn digest(value: &impl Serialize) -> u64 {
    let digest = Digest { hasher: Xxh64::new(0), pending: [0; PENDING], filled: 0 };
    // Encoding fails only for a sequence of unknown length or a full buffer, and there is neither.
    postcard::serialize_with_flavor(value, digest).unwrap_or_default()
}

/// The encoding comes a byte or two at a time, and the hasher is several times faster when it is fed more.
const PENDING: usize = 1_024;

struct Digest {
    hasher: Xxh64,
    pending: [u8; PENDING],
    filled: usize,
}

impl Flavor for Digest {
    type Output = u64;

    #[inline]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        if self.filled >= PENDING {
            self.hasher.update(&self.pending);
            self.filled = 0;
        }
        self.pending[self.filled] = byte;
        self.filled += 1;
        Ok(())
    }

    fn finalize(mut self) -> postcard::Result<u64> {
        self.hasher.update(&self.pending[..self.filled]);
        Ok(self.hasher.digest())
    }
}
