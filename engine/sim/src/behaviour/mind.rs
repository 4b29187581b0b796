//! What an enemy is doing, and when it may next do something else.

use ninefold_content::{Abilities, Distance, Enemy, Ticks};
use serde::Serialize;

use crate::horde::Breed;
use crate::structure::StructureId;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub enum Act {
    #[default]
    Walking,
    Lying,
    Rising,
    /// Between two fits of crawling.
    Pausing,
    /// Lying in wait, before a pounce.
    Crouching,
    Pouncing,
    Blinking,
    /// The warning before a rush.
    Rearing,
    Rushing,
    Winded,
    Stomping,
    Summoning,
    Raising,
    Mutating,
}

/// An ability that an enemy begins of its own accord. The earlier ones come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Urge {
    Raise,
    Mutate,
    Summon,
    Stomp,
    Rush,
    Pounce,
    Pause,
}

impl Urge {
    pub(crate) const ALL: [Self; 7] =
        [Self::Raise, Self::Mutate, Self::Summon, Self::Stomp, Self::Rush, Self::Pounce, Self::Pause];

    /// Its cooldown, if this enemy has the urge.
    pub(crate) fn respite(self, enemy: &Enemy, abilities: &Abilities) -> Option<Ticks> {
        match self {
            Self::Raise => enemy.raises.map(|it| it.every),
            Self::Mutate => enemy.mutates.map(|it| it.every),
            Self::Summon => enemy.summons.map(|it| it.every),
            Self::Stomp => abilities.stomps.map(|it| it.every),
            Self::Rush => abilities.rushes.map(|it| it.every),
            Self::Pounce => abilities.pounces.map(|it| it.every),
            Self::Pause => abilities.fits.map(|it| it.crawl),
        }
    }
}

impl Act {
    pub(super) fn urge(self) -> Option<Urge> {
        match self {
            Self::Walking | Self::Lying | Self::Rising | Self::Blinking => None,
            Self::Pausing => Some(Urge::Pause),
            Self::Crouching | Self::Pouncing => Some(Urge::Pounce),
            Self::Rearing | Self::Rushing | Self::Winded => Some(Urge::Rush),
            Self::Stomping => Some(Urge::Stomp),
            Self::Summoning => Some(Urge::Summon),
            Self::Raising => Some(Urge::Raise),
            Self::Mutating => Some(Urge::Mutate),
        }
    }

    /// Whether it passes over traps.
    pub(crate) fn is_leap(self) -> bool {
        matches!(self, Self::Pouncing | Self::Blinking)
    }

    pub(crate) fn is_dormant(self) -> bool {
        matches!(self, Self::Lying | Self::Rising)
    }
}

#[derive(Clone, Default, Serialize)]
pub(crate) struct Mind {
    pub(crate) act: Act,
    pub(crate) since: Ticks,
    /// When the act ends, unless it is a dash.
    pub(crate) until: Ticks,
    /// The `left` at which the act began, and at which its dash ends.
    pub(crate) from: i32,
    pub(crate) goal: i32,
    pub(crate) target: Option<StructureId>,
    /// By [`Urge`].
    pub(crate) ready: [Ticks; Urge::ALL.len()],
    pub(crate) blinks_from: Ticks,
    pub(crate) sparks_from: Ticks,
    pub(crate) phase_ends: Option<Ticks>,
    pub(crate) evolves_at: Option<Ticks>,
    pub(crate) strayed: u32,
    pub(crate) summoned: u32,
}

impl Mind {
    /// The `left` at which it will stop, if it is dashing.
    pub(crate) fn dash(&self) -> Option<i32> {
        (self.act.is_leap() || self.act == Act::Rushing).then_some(self.goal)
    }

    /// The distance that it would cover in a tick, before statuses.
    pub(crate) fn speed(&self, breed: &Breed) -> Distance {
        let abilities = &breed.kit.abilities;
        let speed = match self.act {
            Act::Walking => Some(breed.speed),
            Act::Pouncing => abilities.pounces.map(|pounce| pounce.speed),
            Act::Rushing => abilities.rushes.map(|rush| rush.speed),
            // Far more than the way to its goal, so that no slow makes it take a second tick.
            Act::Blinking => Some(Distance::from_raw(i32::MAX / 2)),
            _ => None,
        };
        speed.unwrap_or(Distance::ZERO)
    }

    /// When it next needs seeing to. That may be overdue.
    pub(crate) fn alarm(&self, breed: &Breed) -> Option<Ticks> {
        let own = match self.act {
            Act::Walking => breed.kit.urges.iter().map(|&urge| self.ready[urge as usize]).chain(self.evolves_at).min(),
            _ => Some(self.until),
        };
        own.into_iter().chain(self.phase_ends).min()
    }
}
