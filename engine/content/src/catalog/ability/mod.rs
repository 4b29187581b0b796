//! The mechanisms that an enemy or an affix can have. Any of them can stand in either table.

mod harm;
mod movement;
mod survival;

pub use harm::{Addition, Cast, Repeater};
use harm::{AdditionRecord, CastRecord, RepeaterRecord};
pub use movement::{Blink, Fits, Pounce, Rush, Sleep, Stray};
use movement::{BlinkRecord, FitsRecord, PounceRecord, RushRecord, SleepRecord, StrayRecord};
pub use survival::{Aura, Phases};
use survival::{AuraRecord, HealingRecord, PhasesRecord};

use super::blast::BlastRecord;
use super::status::DoseRecord;
use super::{Blast, Catalog, Dose};
use crate::problem::Report;
use crate::quantity::{Amount, Factor};
use crate::read::scalar::{Points, Share};
use crate::read::{Nested, OrOff, Place, record};

/// Declares each ability once: its key, what it compiles to, how it is written, and its reader.
macro_rules! abilities {
    ($($(#[$doc:meta])* $key:ident: $type:ty, $written:ty, $read:expr;)+) => {
        #[derive(Clone, Debug, Default)]
        pub struct Abilities {
            $($(#[$doc])* pub $key: Option<$type>,)+
        }

        /// What one entry says: for each ability nothing, `false`, or its numbers.
        #[derive(Clone, Default)]
        pub(super) struct AbilityChanges {
            $($key: Option<Option<$type>>,)+
        }

        record! {
            #[schemars(rename = "Abilities")]
            AbilityRecord is "an ability";
            $($(#[$doc])* $key: Nested<OrOff<$written>>,)+
        }

        impl Abilities {
            /// These abilities, with an entry's own laid over them.
            pub(super) fn with(self, changes: &AbilityChanges) -> Self {
                Self { $($key: changes.$key.clone().unwrap_or(self.$key),)+ }
            }

            /// These abilities, and of `other` those that these lack.
            pub fn or(self, other: &Self) -> Self {
                Self { $($key: self.$key.or_else(|| other.$key.clone()),)+ }
            }

            /// Those of these abilities that `other` has too.
            pub fn among(self, other: &Self) -> Self {
                Self { $($key: self.$key.filter(|_| other.$key.is_some()),)+ }
            }
        }

        impl AbilityChanges {
            pub(super) fn read(entry: &Place<'_>, catalog: &Catalog, report: &mut Report) -> Self {
                Self { $($key: entry.switch(stringify!($key), |place| {
                    let read: fn(&Place<'_>, &Catalog, &mut Report) -> Option<$type> = $read;
                    read(place, catalog, report)
                }),)+ }
            }
        }
    };
}

abilities! {
    /// Heals those around it.
    heals: Aura, HealingRecord, Aura::read_healing;
    /// Tops up the shields of those around it to `amount`.
    shields: Aura, AuraRecord, Aura::read;
    /// The health that it regains in a second.
    regenerates: Amount, Points, |place, _, report| place.read(report).map(|Points(amount)| amount);
    /// The share of its full health that it regains in a second.
    recovers: Factor, Share, |place, _, report| place.read(report).map(|Share(share)| share);
    /// Changes its immunities in turn.
    phases: Phases, PhasesRecord, Phases::read;
    /// The share of its blows' damage that it regains.
    drains: Factor, Share, |place, _, report| place.read(report).map(|Share(share)| share);
    /// A second hit that comes with each blow.
    adds: Addition, AdditionRecord, Addition::read;
    /// A status that its blows give.
    inflicts: Dose, DoseRecord, Dose::read_for_structures;
    /// A blast that it throws at a structure, in place of a blow.
    casts: Cast, CastRecord, Cast::read;
    /// A blast around itself, for which it stands still.
    stomps: Repeater, RepeaterRecord, Repeater::read;
    /// A blast with which it answers a hit.
    sparks: Repeater, RepeaterRecord, Repeater::read;
    /// A blast where it dies.
    bursts: Blast, BlastRecord, Blast::read;
    /// Lies on the road until it is woken.
    sleeps: Sleep, SleepRecord, Sleep::read;
    /// Moves in fits and pauses.
    fits: Fits, FitsRecord, Fits::read;
    /// Lies in wait, and then leaps ahead.
    pounces: Pounce, PounceRecord, Pounce::read;
    /// Rears, and rushes at a structure ahead.
    rushes: Rush, RushRecord, Rush::read;
    /// Changes paths at crossings.
    strays: Stray, StrayRecord, Stray::read;
    /// Jumps along its path when it is hit.
    blinks: Blink, BlinkRecord, Blink::read;
}

/// Refuses a range whose ends are the wrong way round.
fn check_range<T: PartialOrd>(place: &Place<'_>, nearest: T, farthest: T, report: &mut Report) {
    if farthest < nearest {
        place.at("farthest").error(report, "`farthest` is less than `nearest`");
    }
}
