//! Which waves are being fought, and how far the latest has spawned.

use ninefold_content::{Level, Schedule, Standing, Ticks, WaveNumber, limits};

use super::values::{Checked, InvalidData, Wave, each, require};
use crate::enemies::horde::{BreedKey, GroupId};
use crate::waves;
use crate::world::State;

stored! {
    pub(super) struct Waves {
        next: Wave,
    }
    optional {
        next_start: Option<Ticks>,
        active: Vec<Wave>,
        spawning: Option<Spawning>,
    }
}

stored! {
    struct Spawning {
        started: Ticks,
        /// For each of its groups, which are the last of the troops.
        spawned: Vec<u32>,
    }
}

impl Waves {
    pub(super) fn of(waves::Waves { next, next_start, active, spawning }: &waves::Waves) -> Self {
        let spawning = spawning.as_ref().map(|waves::Spawning { started, schedule, breeds: _, spawned: _ }| Spawning {
            started: *started,
            spawned: schedule.progress(),
        });
        let active = active.iter().map(|&(wave, _)| Wave::of(wave)).collect();
        Self { next: Wave::of(*next), next_start: *next_start, active, spawning }
    }

    /// The troops must be there already. Each enemy then counts itself into its wave.
    pub(super) fn restore(&self, state: &mut State, level: &Level) -> Checked<()> {
        let (next, active): (_, Vec<_>) = (self.next.restore()?, each("active", &self.active, |wave| wave.restore())?);
        require(level.endless || next.index() <= level.waves.len(), "the level has no such wave")?;
        require(active.iter().chain([&next]).is_sorted_by(|a, b| a < b), "they are out of order")?;
        require(self.next_start.is_none() || level.has_wave(next), "no wave is left to start")?;
        let latest = active.last().copied().filter(|wave| wave.next() == next);
        let spawning = self.spawning.as_ref().map(|spawning| {
            spawning.restore(
                latest.ok_or_else(|| InvalidData::new("the wave that spawns is not being fought"))?,
                state,
                level,
            )
        });
        let (spawning, active) = (spawning.transpose()?, active.into_iter().map(|wave| (wave, 0)).collect());
        state.waves = waves::Waves { next, next_start: self.next_start, active, spawning };
        Ok(())
    }
}

impl Spawning {
    fn restore(&self, wave: WaveNumber, state: &mut State, level: &Level) -> Checked<waves::Spawning> {
        let horde = &mut state.horde;
        let first = horde
            .groups()
            .len()
            .checked_sub(self.spawned.len())
            .ok_or_else(|| InvalidData::new("a troop is missing"))?;
        let troops = horde.groups()[first..].iter().map(|(group, _)| (**group).clone());
        let groups: Vec<_> = troops.zip(self.spawned.iter().copied()).collect();
        require(
            groups.iter().map(|(group, _)| u64::from(group.count)).sum::<u64>() <= limits::LEVEL_ENEMIES,
            "a wave is too large",
        )?;
        require(groups.iter().all(|(group, spawned)| *spawned <= group.count), "more have spawned than there are")?;
        require(groups.iter().any(|(group, spawned)| *spawned < group.count), "no one is left to spawn")?;
        let keys = (first as u32..)
            .zip(&groups)
            .map(|(troop, (group, _))| BreedKey::new(GroupId(troop), group, Standing::default(), wave));
        let known = horde.breeds().len();
        let breeds = keys.map(|key| horde.breed_of(key, level.catalog())).collect();
        require(horde.breeds().len() == known, "a troop has no breed")?;
        let spawned = self.spawned.iter().copied().map(u64::from).sum();
        Ok(waves::Spawning {
            started: self.started,
            breeds,
            spawned,
            schedule: Schedule::resume(level, wave, state.seed, groups),
        })
    }
}
