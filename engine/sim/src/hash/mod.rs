//! The hash of a world, which is the same on every machine and in every release.
//!
//! Stored games hold hashes, so a game that was possible in an earlier release must hash as it did then. Each type of the
//! state therefore lists its fields in a [`hashed!`] beside it, and does not compile while one is missing:
//!
//! | List | Holds | In the hash |
//! |---|---|---|
//! | `always` | The fields that the type was released with | Always, in the order of the list, which never changes |
//! | `added` | Every later field | With its name, and only while it differs from its `Default` |
//! | `derived` | Caches, and what follows from the other fields or the level | Never |
//!
//! # Adding state for a new rule
//!
//! 1. Switch the rule on by a key in the tables whose default is the old behaviour. A stored game holds its own tables,
//!    which lack the key, so it plays as it did. Leave [`RULES`](crate::RULES) as it is.
//! 2. Add the field. It must keep its `Default` while the rule is off, and that goes for a mere counter too. So a
//!    multiplier or a new stream of dice is an `Option`, and a figure for each entry of a table is a `BTreeMap`. A rule
//!    that is off must not roll the existing dice either.
//! 3. Name the field in `added`. Once released it keeps that name. A new type lists its own fields in `always`, and a new
//!    variant takes the next free number. Types of the content crate are listed in `content.rs`. A new dense array of the
//!    horde is hashed for each enemy, by a call to [`StateHasher::added`].
//! 4. In `stored`, add it to the `optional` fields of its record, and check it in `restore`. It is then not written while
//!    it has its default, and is given that default when a file lacks it.
//! 5. Run the tests. Those of `released` fail if an old game plays, hashes or saves differently. Use the rule in the
//!    `parade`, so that those of `snapshots` prove that the field is both stored and hashed.

mod content;
mod hasher;
mod macros;
#[cfg(test)]
mod tests;

use std::fmt;

use hasher::digest;
pub(crate) use hasher::{Hashed, StateHasher};
pub(crate) use macros::hashed;
use serde::{Deserialize, Serialize};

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
    /// Hashes the state. The result is the same for any word size and byte order.
    pub fn hash(&self) -> WorldHash {
        WorldHash(digest(&self.state))
    }

    /// Sixteen bits by which a replay checks a tick. A crowd is hashed only every so many ticks, so that recording costs
    /// about the same for any number; between those, its totals stand for it.
    pub(crate) fn mark(&self) -> Mark {
        let state = &self.state;
        let things = state.horde.living()
            + state.structures.all().len()
            + state.missiles.len()
            + state.hazards.len()
            + state.patches.len()
            + state.fighters.all.len();
        let is_full = state.now.raw().is_multiple_of(things as u64 / HASHED_A_TICK + 1);
        let totals = (&state.stats, &state.purses, state.lives, &state.combat);
        Mark(if is_full { digest(state) } else { digest(&totals) } as u16)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mark(pub(crate) u16);
