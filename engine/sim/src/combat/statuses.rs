//! An enemy's or a structure's statuses, and the memory of past ones.

use ninefold_content::{Amount, Catalog, Control, Distance, Dose, Factor, StatusId, Ticks};
use smallvec::SmallVec;

use crate::combat::damage::{Landed, Source};
use crate::hash::{Hashed, StateHasher, hashed};

/// Damage over time comes this often.
pub(crate) const PULSE: Ticks = Ticks::from_raw(6);

/// The usual few entries lie in place, since in a crowd each pointer that is followed misses the cache.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Condition {
    /// Sorted by status.
    afflictions: SmallVec<[Affliction; 3]>,
    /// For each status that has controlled it, the share of a dose that the next will last.
    tolerance: SmallVec<[(StatusId, Share); 2]>,
    /// By [`crate::Help`]: no aura of that kind helps it again before this.
    pub(crate) helped_until: [Ticks; 2],
    /// For each status that a reaction remembers, when its last dose ends or ended.
    pub(crate) recent: SmallVec<[(StatusId, Ticks); 1]>,
    /// The ticks for which fighters have held it, and how often it has been pushed.
    pub(crate) held_for: u32,
    pub(crate) pushes: u32,
}

hashed!(struct Condition as "condition" { always { afflictions, tolerance, helped_until } added { recent, held_for, pushes } });

/// A factor of at most 1 in half the room, so that two lie in place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Share(u32);

impl Share {
    fn of(factor: Factor) -> Self {
        Self(factor.min(Factor::ONE).raw() as u32)
    }

    pub(crate) fn factor(self) -> Factor {
        Factor::from_raw(self.0.into())
    }
}

impl Hashed for Share {
    fn hash_into(&self, hasher: &mut StateHasher) {
        self.factor().hash_into(hasher);
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Affliction {
    pub(crate) status: StatusId,
    /// A second.
    pub(crate) damage: Amount,
    pub(crate) speed: Factor,
    /// The last tick that it affects.
    pub(crate) until: Ticks,
    pub(crate) source: Source,
}

hashed!(struct Affliction as "affliction" { always { status, damage, speed, until, source } });

impl Affliction {
    fn speed_change(&self) -> u64 {
        self.speed.raw().abs_diff(Factor::ONE.raw())
    }

    /// Whether `other` could never be the strongest while this is there.
    fn outdoes(&self, other: &Self) -> bool {
        self.status == other.status
            && self.damage >= other.damage
            && self.speed_change() >= other.speed_change()
            && self.until >= other.until
    }
}

/// One pulse of one status.
#[derive(Clone, Copy)]
pub(crate) struct Pulse {
    pub(crate) status: StatusId,
    pub(crate) amount: Amount,
    pub(crate) source: Source,
}

impl Pulse {
    pub(crate) fn amount(per_second: Amount) -> Amount {
        per_second * Factor::ratio(PULSE.raw(), Ticks::PER_SECOND)
    }
}

impl Condition {
    /// Adds a dose, and returns whether it took hold. Only the damage pipeline can make a [`Landed`], so no status
    /// arrives any other way.
    pub(crate) fn add(&mut self, landed: &Landed, boss: bool, now: Ticks, catalog: &Catalog) -> bool {
        let Dose { status, mut duration, damage, speed } = landed.dose();
        let rules = &catalog.statuses[status];
        if rules.control.is_some() {
            let share = if boss { catalog.rules.boss_control } else { Factor::ONE };
            duration = self.tolerate(status, duration * share, now, catalog.rules.control_fade);
        }
        let new = Affliction { status, damage, speed, until: now + duration, source: landed.source() };
        if duration == Ticks::ZERO {
            return false;
        }
        if rules.is_remembered {
            match self.recent.iter_mut().find(|(known, _)| *known == status) {
                Some((_, until)) => *until = new.until.max(*until),
                None => self.recent.push((status, new.until)),
            }
        }
        if rules.stacks == 1 {
            if self.afflictions.iter().any(|old| old.outdoes(&new)) {
                return false;
            }
            self.afflictions.retain(|old| !new.outdoes(old));
        }
        self.afflictions.insert(self.afflictions.partition_point(|old| old.status <= status), new);
        let doses = self.afflictions.iter().enumerate().filter(|(_, dose)| dose.status == status);
        if rules.stacks > 1
            && doses.clone().count() > rules.stacks as usize
            && let Some((weakest, _)) = doses.min_by_key(|(_, dose)| (dose.damage, dose.speed_change(), dose.until))
        {
            self.afflictions.remove(weakest);
        }
        true
    }

    /// Shortens a controlling dose by those before it. Tolerance never fades, so all the doses of a lifetime add up to
    /// a bounded time, and no towers can hold an enemy for ever.
    fn tolerate(&mut self, status: StatusId, duration: Ticks, now: Ticks, fade: Factor) -> Ticks {
        let known = self.tolerance.iter().position(|&(known, _)| known == status).unwrap_or_else(|| {
            self.tolerance.push((status, Share::of(Factor::ONE)));
            self.tolerance.len() - 1
        });
        let share = self.tolerance[known].1.factor();
        let duration = duration * share;
        // A dose that adds nothing to the hold teaches the enemy nothing.
        if self.afflictions.iter().all(|old| old.status != status || old.until < now + duration) {
            self.tolerance[known].1 = Share::of((share * fade).min(share - Factor::from_raw(1)));
        }
        duration
    }

    /// Its doses and its tolerance, for a snapshot.
    pub(crate) fn parts(&self) -> (&[Affliction], &[(StatusId, Share)]) {
        (&self.afflictions, &self.tolerance)
    }

    pub(crate) fn restored(
        mut afflictions: Vec<Affliction>,
        tolerance: &[(StatusId, Factor)],
        helped_until: [Ticks; 2],
    ) -> Self {
        afflictions.sort_by_key(|dose| dose.status);
        let tolerance = tolerance.iter().map(|&(status, share)| (status, Share::of(share))).collect();
        Self { afflictions: afflictions.into(), tolerance, helped_until, ..Self::default() }
    }

    /// Whether nothing has left a trace on it.
    pub(crate) fn is_blank(&self) -> bool {
        let Self { afflictions, tolerance, helped_until, recent, held_for, pushes } = self;
        afflictions.is_empty()
            && tolerance.is_empty()
            && *helped_until == [Ticks::ZERO; 2]
            && recent.is_empty()
            && (*held_for, *pushes) == (0, 0)
    }

    pub(crate) fn clear(&mut self) {
        let Self { afflictions, tolerance, helped_until, recent, held_for, pushes } = self;
        afflictions.clear();
        tolerance.clear();
        recent.clear();
        (*helped_until, *held_for, *pushes) = Default::default();
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.afflictions.is_empty()
    }

    pub(crate) fn has(&self, status: StatusId) -> bool {
        self.afflictions.iter().any(|dose| dose.status == status)
    }

    /// Whether the status has ended less than `within` ago.
    pub(crate) fn has_had(&self, status: StatusId, within: Ticks, now: Ticks) -> bool {
        within > Ticks::ZERO && self.recent.iter().any(|&(known, until)| known == status && now < until + within)
    }

    pub(crate) fn cure(&mut self, status: StatusId) {
        self.recent.retain(|(known, _)| *known != status);
        self.afflictions.retain(|dose| dose.status != status);
    }

    pub(crate) fn expire(&mut self, now: Ticks) {
        self.afflictions.retain(|dose| dose.until > now);
    }

    fn by_status(&self) -> impl Iterator<Item = &[Affliction]> {
        self.afflictions.chunk_by(|a, b| a.status == b.status)
    }

    /// Each status, with its number of doses.
    pub(crate) fn statuses(&self) -> impl Iterator<Item = (StatusId, usize)> {
        self.by_status().map(|doses| (doses[0].status, doses.len()))
    }

    pub(crate) fn is_under(&self, control: Control, catalog: &Catalog) -> bool {
        self.afflictions.iter().any(|dose| catalog.statuses[dose.status].control == Some(control))
    }

    /// What its speed is multiplied by: of each status the strongest dose counts, and different statuses multiply.
    pub(crate) fn pace(&self, catalog: &Catalog) -> Factor {
        if self.is_under(Control::Halt, catalog) {
            return Factor::ZERO;
        }
        let strongest = self.by_status().filter_map(|doses| doses.iter().max_by_key(|dose| dose.speed_change()));
        let pace = strongest.fold(Factor::ONE, |pace, dose| pace * dose.speed);
        pace.max(catalog.rules.slowest).max(Factor::from_raw(1))
    }

    /// The step that it takes, always worked out from its base speed.
    pub(crate) fn step(&self, base: Distance, catalog: &Catalog) -> i32 {
        let pace = self.pace(catalog);
        if pace == Factor::ZERO || base == Distance::ZERO {
            return 0;
        }
        let step = (base * pace).raw().max(1);
        if self.is_under(Control::Reverse, catalog) { -step } else { step }
    }

    /// The pulse of the first status after `previous` that deals damage.
    pub(crate) fn pulse_after(&self, previous: Option<StatusId>, catalog: &Catalog) -> Option<Pulse> {
        self.by_status().filter(|doses| Some(doses[0].status) > previous).find_map(|doses| {
            let strongest = doses.iter().max_by_key(|dose| dose.damage).filter(|dose| dose.damage > Amount::ZERO)?;
            let stacked = || doses.iter().fold(Amount::ZERO, |sum, dose| sum + dose.damage);
            let per_second = if catalog.statuses[strongest.status].stacks > 1 { stacked() } else { strongest.damage };
            Some(Pulse { status: strongest.status, amount: Pulse::amount(per_second), source: strongest.source })
        })
    }

    pub(crate) fn hurts(&self) -> bool {
        self.afflictions.iter().any(|dose| dose.damage > Amount::ZERO)
    }

    pub(crate) fn next_expiry(&self) -> Option<Ticks> {
        self.afflictions.iter().map(|dose| dose.until).min()
    }
}
