//! The loop of the game: waves start, spawn, clear and rest, until it is won or lost.

pub(crate) mod clock;
pub(crate) mod forecast;
mod head_start;
pub(crate) mod triggers;
mod view;

use ninefold_content::{Gold, Level, Schedule, Ticks, WaveNumber, health_multiplier};

use crate::bounds::Thing;
use crate::enemies::horde::BreedId;
use crate::hash::hashed;
use crate::world::event::Event;
use crate::world::{Outcome, Turn};

#[derive(Clone, Default)]
pub(crate) struct Waves {
    /// The first that has not started. It may lie past the level's last.
    pub(crate) next: WaveNumber,
    /// When that starts by itself. Set once the one before it is cleared.
    pub(crate) next_start: Option<Ticks>,
    /// Those that have started and are not cleared, with their living enemies.
    pub(crate) active: Vec<(WaveNumber, u64)>,
    /// The latest wave, while it has anyone left to spawn.
    pub(crate) spawning: Option<Spawning>,
}

hashed!(struct Waves as "waves" { always { next, next_start, active, spawning } });

#[derive(Clone)]
pub(crate) struct Spawning {
    pub(crate) started: Ticks,
    /// Of the plain members of each of the schedule's groups.
    pub(crate) breeds: Vec<BreedId>,
    pub(crate) spawned: u64,
    /// Follows from the groups and `spawned`.
    pub(crate) schedule: Schedule,
}

hashed! {
    struct Spawning as "spawning" {
        always { started, breeds, spawned }
        derived { schedule }
    }
}

impl Waves {
    pub(crate) fn next(&self, level: &Level) -> Option<WaveNumber> {
        level.has_wave(self.next).then_some(self.next)
    }

    pub(crate) fn started(&self) -> usize {
        self.next.index()
    }

    pub(crate) fn is_spawning(&self) -> bool {
        self.spawning.is_some()
    }

    /// Whether every wave that has started is cleared.
    pub(crate) fn is_between(&self) -> bool {
        self.active.is_empty()
    }

    /// Whether no wave is running or due, as before the first is called.
    pub(crate) fn is_waiting(&self) -> bool {
        self.is_between() && self.next_start.is_none()
    }

    /// Whether the next wave starts by itself in this tick.
    pub(crate) fn is_due(&self, now: Ticks) -> bool {
        self.next_start.is_some_and(|start| start <= now)
    }

    pub(crate) fn countdown(&self, now: Ticks) -> Option<Ticks> {
        self.next_start.map(|start| start - now)
    }

    /// Gold for the rest that calling the next wave now would skip. Waiting never adds to it, so stalling earns nothing.
    pub(crate) fn reward(&self, level: &Level, seed: u64, now: Ticks, on_the_board: Gold) -> Gold {
        let Some(next) = self.next(level).filter(|_| !self.is_waiting()) else { return Gold::ZERO };
        let skipped = self.countdown(now).or_else(|| Some(level.wave(next, seed)?.rest)).unwrap_or_default();
        level.early_call_reward(skipped, on_the_board)
    }

    /// Makes `wave` the next, as if those before it had never been.
    pub(crate) fn skip_to(&mut self, wave: WaveNumber) {
        self.next = wave;
    }

    pub(crate) fn living(&mut self, wave: WaveNumber) -> Option<&mut u64> {
        let index = self.active.binary_search_by_key(&wave, |&(active, _)| active).ok()?;
        Some(&mut self.active[index].1)
    }

    pub(crate) fn count_gone(&mut self, wave: WaveNumber) {
        if let Some(living) = self.living(wave) {
            *living -= 1;
        }
    }
}

impl Turn<'_> {
    pub(crate) fn start_wave(&mut self, reward: Gold) {
        let wave = self.state.waves.next;
        let (level, seed) = (self.level, self.state.seed);
        let fits = self.has_room_for(level.groups(wave, seed).count(), Thing::Breed);
        let schedule =
            if fits { Schedule::new(level, wave, seed) } else { Schedule::resume(level, wave, seed, Vec::new()) };
        let (mut groups, horde) = (schedule.groups().to_vec(), &mut self.state.horde);
        groups.iter_mut().for_each(|group| group.health = group.health * self.toughness);
        let health = health_multiplier(&groups);
        let breeds = groups.iter().map(|group| horde.register_group(group, wave, health, self.catalog)).collect();
        let waves = &mut self.state.waves;
        waves.spawning =
            schedule.next_due().map(|_| Spawning { started: self.state.now, breeds, spawned: 0, schedule });
        waves.active.push((wave, 0));
        (waves.next, waves.next_start) = (wave.next(), None);
        if waves.is_spawning() {
            self.promise_income(wave);
        }
        self.state.purses.earn(reward);
        self.emit(|_| Event::WaveStarted { wave, reward });
        self.arm_triggers(wave);
    }

    /// Clears the waves that are over, and ends the game if it is.
    pub(crate) fn settle_waves(&mut self) {
        if self.state.lives == 0 {
            return self.end(Outcome::Lost);
        }
        loop {
            let waves = &mut self.state.waves;
            let is_over = |&(wave, living): &(WaveNumber, u64)| {
                living == 0 && !(waves.is_spawning() && wave.next() == waves.next)
            };
            let Some(over) = waves.active.iter().position(is_over) else { return };
            let (wave, _) = waves.active.remove(over);
            self.clear_wave(wave);
        }
    }

    fn clear_wave(&mut self, wave: WaveNumber) {
        let bonus = self.level.bonus(wave, self.state.seed);
        self.state.purses.earn(bonus);
        self.state.stats.waves_cleared += 1;
        self.emit(|_| Event::WaveCleared { wave, bonus });
        self.pay_income(wave);

        let waves = &mut self.state.waves;
        let next = waves.next(self.level);
        if let Some(next) =
            next.filter(|&next| next == wave.next()).and_then(|next| self.level.wave(next, self.state.seed))
        {
            waves.next_start = Some(self.state.now + next.rest);
        }
        self.state.rubble.clear_before(waves.active.first().map_or(waves.next, |&(oldest, _)| oldest));
        if waves.active.is_empty() {
            self.state.horde.forget_breeds();
            (self.state.corpses, self.state.sleepers) = Default::default();
            self.repair_structures();
            if next.is_none() {
                self.end(Outcome::Won);
            }
        }
    }

    /// After the waves to come have changed: there may now be a next one, or none.
    pub(crate) fn replan(&mut self) {
        let waves = &mut self.state.waves;
        if waves.is_waiting() {
            return;
        }
        let is_resting = waves.active.last().is_none_or(|&(wave, _)| wave.next() != waves.next);
        let next = self.level.wave(waves.next, self.state.seed).filter(|_| is_resting);
        waves.next_start = next.map(|next| waves.next_start.unwrap_or(self.state.now + next.rest));
        if waves.is_waiting() {
            self.end(Outcome::Won);
        }
    }

    pub(crate) fn end(&mut self, outcome: Outcome) {
        self.state.outcome = Some(outcome);
        self.emit(|_| Event::Ended(outcome));
    }
}
