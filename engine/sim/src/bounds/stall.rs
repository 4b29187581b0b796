//! Noticing a wave that does not end. It changes nothing in the game, which a player may still get moving by a sale.

use std::fmt;

use ninefold_content::{Amount, Catalog, Placement, Ticks, limits};

use crate::world::State;

const HOUR: Ticks = Ticks::SECOND.times(3_600);
const DAY: Ticks = HOUR.times(24);
const LONGEST_WAVE: Ticks = DAY.times(limits::WAVE_DAYS);
const LOOK_EVERY: u64 = 60 * Ticks::PER_SECOND;
/// A standstill is judged once it has lasted this long, times the enemies and structures in it, so any size costs alike.
const TRIAL: Ticks = DAY.times(2);
/// A crowd at a blocker is given this long, shared among its members, but at least an hour.
const CROWDS_PATIENCE: Ticks = DAY.times(3_000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stall {
    /// Enemies stand at a blocker, and neither it nor they would fall within this time.
    Held(Ticks),
    Overlong,
}

impl fmt::Display for Stall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = |time: Ticks| match time.raw() / HOUR.raw() {
            1 => "an hour".to_owned(),
            hours @ ..48 => format!("{hours} hours"),
            hours => format!("{} days", hours / 24),
        };
        match *self {
            Self::Held(patience) => write!(
                f,
                "the wave does not end: enemies stand at a blocker, and neither it nor they would fall within the limit of {}",
                words(patience)
            ),
            Self::Overlong => write!(f, "the wave does not end within the limit of {}", words(LONGEST_WAVE)),
        }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Watch {
    /// The waves that were cleared at the last look, and since when.
    cleared: Option<(u32, Ticks)>,
    /// The spawned, the living and the structures at the last look.
    counts: (u64, usize, usize),
    standstill: Option<Reading>,
    stall: Option<Stall>,
}

#[derive(Clone)]
struct Reading {
    at: Ticks,
    /// Of all enemies together.
    road_left: u64,
    health: Amount,
    is_anyone_held: bool,
    blockers: Vec<Amount>,
}

impl Watch {
    pub(super) fn stall(&self) -> Option<Stall> {
        self.stall
    }

    /// Follows each tick.
    #[inline]
    pub(crate) fn follow(&mut self, state: &State, catalog: &Catalog) {
        if state.now.raw().is_multiple_of(LOOK_EVERY) || self.stall.is_some() {
            self.look(state, catalog);
        }
    }

    fn look(&mut self, state: &State, catalog: &Catalog) {
        let (now, living, structures) = (state.now, state.horde.living(), state.structures.all().len());
        self.cleared.take_if(|&mut (cleared, _)| cleared != state.stats.waves_cleared || state.waves.is_between());
        let &mut (_, since) = self.cleared.get_or_insert((state.stats.waves_cleared, now));
        let counts = (state.stats.spawned, living, structures);
        if std::mem::replace(&mut self.counts, counts) != counts || living == 0 || state.waves.is_spawning() {
            (self.standstill, self.stall) = (None, None);
        } else if self.standstill.as_ref().is_none_or(|it| (now - it.at).times((living + structures) as u64) >= TRIAL) {
            let reading = Reading::of(state, catalog);
            let patience = Ticks::from_raw(CROWDS_PATIENCE.raw() / living as u64).clamp(HOUR, LONGEST_WAVE);
            let is_held = self.standstill.as_ref().is_some_and(|earlier| reading.is_stuck_since(earlier, patience));
            (self.standstill, self.stall) = (Some(reading), is_held.then_some(Stall::Held(patience)));
        }
        if now - since > LONGEST_WAVE {
            self.stall = Some(Stall::Overlong);
        }
    }
}

impl Reading {
    fn of(state: &State, catalog: &Catalog) -> Self {
        let horde = &state.horde;
        let vitals = horde.slots().map(|slot| horde.body(slot).vitals);
        let blockers = state.structures.iter().filter(|it| catalog.towers[it.tower].placement == Placement::Blocker);
        Self {
            at: state.now,
            road_left: horde.slots().map(|slot| u64::from(horde.spot(slot).left.unsigned_abs())).sum(),
            health: vitals.fold(Amount::ZERO, |sum, it| sum + it.health() + it.shield()),
            is_anyone_held: horde.slots().any(|slot| horde.body(slot).held),
            blockers: blockers.map(|it| it.health()).collect(),
        }
    }

    /// Whether no one has moved, and neither a blocker nor the crowd would fall within `patience` at the rate since then.
    fn is_stuck_since(&self, earlier: &Self, patience: Ticks) -> bool {
        let lasts = |(before, now): (&Amount, &Amount)| {
            u128::from(now.raw()) * u128::from((self.at - earlier.at).raw())
                > u128::from((*before - *now).raw()) * u128::from(patience.raw())
        };
        self.is_anyone_held
            && self.road_left == earlier.road_left
            && earlier.blockers.iter().zip(&self.blockers).chain([(&earlier.health, &self.health)]).all(lasts)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::world::fixture::world;
    use crate::{Command, Limit};

    #[test]
    fn a_wave_that_outlasts_a_month_is_given_up() {
        let map = json!({ "width": 9, "height": 1, "paths": [{ "points": [[0, 0], [8, 0]] }] });
        let groups = json!([{ "enemy": "normie", "count": 99, "interval": 86_400 }]);
        let mut world = world(&json!({ "map": map, "waves": [{ "groups": groups }] }));
        world.apply(Command::CallWave, &mut ()).unwrap();
        let limits = [0, 30, 31].map(|days| {
            world.state.now = DAY.times(days);
            world.watch.follow(&world.state, world.level.catalog());
            world.limit()
        });
        assert_eq!(limits, [None, None, Some(Limit::Stall(Stall::Overlong))]);
    }
}
