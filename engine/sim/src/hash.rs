//! A fingerprint of the whole state, the same on every machine.

use std::fmt;

use postcard::ser_flavors::Flavor;
use xxhash_rust::xxh64::Xxh64;

use crate::world::World;

/// XXH64 of a world's state. Two games with equal hashes have, short of a collision, gone the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        // Encoding fails only for a sequence of unknown length or a full buffer, and there is neither.
        WorldHash(postcard::serialize_with_flavor(&self.state, Digest(Xxh64::new(0))).unwrap_or_default())
    }
}

struct Digest(Xxh64);

impl Flavor for Digest {
    type Output = u64;

    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.try_extend(&[byte])
    }

    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        self.0.update(bytes);
        Ok(())
    }

    fn finalize(self) -> postcard::Result<u64> {
        Ok(self.0.digest())
    }
}
