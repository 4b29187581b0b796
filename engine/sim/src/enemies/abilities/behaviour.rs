//! What an enemy is doing, and when it may next do something else.

use ninefold_content::{Abilities, Distance, Enemy, Ticks};

use crate::enemies::horde::Breed;
use crate::fighters::FighterId;
use crate::hash::{Hashed, StateHasher, hashed};
use crate::towers::structure::StructureId;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

hashed! {
    enum Act as "act" {
        Walking = 0,
        Lying = 1,
        Rising = 2,
        Pausing = 3,
        Crouching = 4,
        Pouncing = 5,
        Blinking = 6,
        Rearing = 7,
        Rushing = 8,
        Winded = 9,
        Stomping = 10,
        Summoning = 11,
        Raising = 12,
        Mutating = 13,
    }
}

/// An ability that an enemy begins of its own accord. The earlier ones come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TimedAbility {
    Raise,
    Mutate,
    Summon,
    Stomp,
    Rush,
    Pounce,
    Pause,
}

impl TimedAbility {
    /// In the order of the variants.
    pub(crate) const ALL: [Self; 7] =
        [Self::Raise, Self::Mutate, Self::Summon, Self::Stomp, Self::Rush, Self::Pounce, Self::Pause];

    /// Every enemy with a behaviour has a time for each of these, whether or not it has the ability, and hashes them in this
    /// order. The list never changes: for any other ability, an enemy that lacks it has 0, which is left out.
    pub(super) const ALWAYS_HASHED: [Self; 7] =
        [Self::Raise, Self::Mutate, Self::Summon, Self::Stomp, Self::Rush, Self::Pounce, Self::Pause];

    /// As a save and the hash know it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Raise => "raise",
            Self::Mutate => "mutate",
            Self::Summon => "summon",
            Self::Stomp => "stomp",
            Self::Rush => "rush",
            Self::Pounce => "pounce",
            Self::Pause => "pause",
        }
    }

    /// Its cooldown, if this enemy has the ability.
    pub(crate) fn cooldown(self, enemy: &Enemy, abilities: &Abilities) -> Option<Ticks> {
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
    pub(super) fn ability(self) -> Option<TimedAbility> {
        match self {
            Self::Walking | Self::Lying | Self::Rising | Self::Blinking => None,
            Self::Pausing => Some(TimedAbility::Pause),
            Self::Crouching | Self::Pouncing => Some(TimedAbility::Pounce),
            Self::Rearing | Self::Rushing | Self::Winded => Some(TimedAbility::Rush),
            Self::Stomping => Some(TimedAbility::Stomp),
            Self::Summoning => Some(TimedAbility::Summon),
            Self::Raising => Some(TimedAbility::Raise),
            Self::Mutating => Some(TimedAbility::Mutate),
        }
    }

    /// Whether it passes over traps.
    pub(crate) fn is_leap(self) -> bool {
        matches!(self, Self::Pouncing | Self::Blinking)
    }

    /// Whether it is a dash, or the wind-up to one.
    pub(crate) fn is_dash(self) -> bool {
        self.is_leap() || matches!(self, Self::Crouching | Self::Rearing | Self::Rushing)
    }

    pub(crate) fn is_dormant(self) -> bool {
        matches!(self, Self::Lying | Self::Rising)
    }
}

#[derive(Clone, Default)]
pub(crate) struct Behaviour {
    pub(crate) act: Act,
    pub(crate) since: Ticks,
    /// When the act ends, unless it is a dash.
    pub(crate) until: Ticks,
    /// The `left` at which the act began, and at which its dash ends.
    pub(crate) from: i32,
    pub(crate) goal: i32,
    /// What it rushes at: a structure, or a hero.
    pub(crate) target: Option<StructureId>,
    pub(crate) prey: Option<FighterId>,
    /// By [`TimedAbility`].
    pub(crate) ready: [Ticks; TimedAbility::ALL.len()],
    pub(crate) blinks_from: Ticks,
    pub(crate) sparks_from: Ticks,
    pub(crate) phase_ends: Option<Ticks>,
    pub(crate) evolves_at: Option<Ticks>,
    pub(crate) strayed: u32,
    pub(crate) summoned: u32,
}

hashed! {
    struct Behaviour as "behaviour" {
        always {
            act, since, until, from, goal, target, ready by hash_ready, blinks_from, sparks_from, phase_ends,
            evolves_at, strayed, summoned,
        }
        added { prey }
    }
}

fn hash_ready(ready: &[Ticks; TimedAbility::ALL.len()], hasher: &mut StateHasher) {
    TimedAbility::ALWAYS_HASHED.iter().for_each(|&ability| ready[ability as usize].hash_into(hasher));
    for ability in TimedAbility::ALL.into_iter().filter(|ability| !TimedAbility::ALWAYS_HASHED.contains(ability)) {
        hasher.added(ability.name(), &ready[ability as usize]);
    }
}

impl Behaviour {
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
            Act::Walking => breed
                .kit
                .timed_abilities
                .iter()
                .map(|&ability| self.ready[ability as usize])
                .chain(self.evolves_at)
                .min(),
            _ => Some(self.until),
        };
        own.into_iter().chain(self.phase_ends).min()
    }
}
