//! From frames to ticks. A higher speed runs more ticks, never longer ones.

use std::time::Duration;

use ninefold_content::Ticks;
use ninefold_net::Tempo;
use ninefold_platform::clock::Instant;

/// A longer frame is a stall, such as a dragged window, and the game does not race to make it up.
const LONGEST_FRAME: f32 = 0.25;
/// The most of a frame that ticks may take, so that input never lags behind a horde.
pub(super) const FRAME_BUDGET: Duration = Duration::from_millis(30);

#[derive(Clone)]
pub(crate) struct Clock {
    pub(crate) speed: f32,
    pub(crate) paused: bool,
    /// Ticks that are due; between frames, less than one.
    owed: f32,
    running: Lap,
    /// The last whole one.
    pub(crate) lap: Lap,
    /// Laps in a row that fell short. A single one may be a stall.
    short_laps: u8,
}

/// What about a second of play took.
#[derive(Clone, Copy, Default)]
pub(crate) struct Lap {
    pub(crate) seconds: f32,
    pub(crate) frames: u32,
    pub(crate) ticks: u32,
    pub(crate) ticking: Duration,
    due: f32,
}

impl Default for Clock {
    fn default() -> Self {
        Self { speed: 1.0, paused: false, owed: 0.0, running: Lap::default(), lap: Lap::default(), short_laps: 0 }
    }
}

impl Clock {
    /// Calls `tick` for each tick that falls in a frame of this length. What does not fit the budget is dropped, which
    /// slows the game down and changes nothing in it.
    pub(super) fn advance(&mut self, seconds: f32, mut tick: impl FnMut()) {
        if self.paused {
            return;
        }
        self.owed += seconds.min(LONGEST_FRAME) * self.speed * Ticks::PER_SECOND as f32;
        let started = Instant::now();
        while self.owed >= 1.0 {
            tick();
            self.running.ticks += 1;
            self.owed = if started.elapsed() < FRAME_BUDGET { self.owed - 1.0 } else { self.owed.fract() };
        }
        self.count_frame(seconds, started.elapsed());
    }

    fn count_frame(&mut self, seconds: f32, ticking: Duration) {
        let lap = &mut self.running;
        (lap.seconds, lap.frames, lap.ticking) = (lap.seconds + seconds, lap.frames + 1, lap.ticking + ticking);
        lap.due += seconds * self.speed * Ticks::PER_SECOND as f32;
        if lap.seconds >= 1.0 {
            self.short_laps = if (lap.ticks as f32) < 0.85 * lap.due { self.short_laps.saturating_add(1) } else { 0 };
            self.lap = std::mem::take(lap);
        }
    }

    /// The speed that the machine reaches, if it keeps falling short of the chosen one.
    pub(crate) fn shortfall(&self) -> Option<f32> {
        let reached = self.lap.ticks as f32 / self.lap.seconds / Ticks::PER_SECOND as f32;
        (self.short_laps > 1 && !self.paused && reached < self.speed).then_some(reached)
    }

    pub(super) fn tick_share(&self) -> f32 {
        self.owed
    }

    /// Moves along [`Tempo::SPEEDS`], stopping at its ends.
    pub(super) fn shift(&mut self, by: isize) {
        let index = Tempo::SPEEDS.iter().position(|&speed| speed == self.speed).unwrap_or(0);
        self.speed = Tempo::SPEEDS[index.saturating_add_signed(by).min(Tempo::SPEEDS.len() - 1)];
    }
}

#[cfg(test)]
mod tests {
    use ninefold_content::{Id, Tile, TowerId};
    use ninefold_render::Effects;
    use ninefold_sim::{Command, World, WorldHash};
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::assets;

    const TICKS: usize = 1_500;

    /// Plays seeded commands through the clock, with frames of uneven length, and hashes the world now and then.
    fn play(seed: u64, speed: f32) -> (Vec<WorldHash>, u64) {
        let library = assets::library(None).unwrap();
        let (level, _) = assets::compile(&library, &library.level("cold_snap").unwrap().unwrap()).unwrap();
        let (mut world, mut effects) = (World::new(level, seed), Effects::default());
        let [mut commands, mut frames] = [seed, speed.to_bits().into()].map(Xoshiro256PlusPlus::seed_from_u64);
        let (mut clock, mut ticks, mut hashes) = (Clock { speed, ..Clock::default() }, 0, Vec::new());
        while ticks < TICKS {
            let frame = frames.random_range(0.002..0.05);
            effects.age(frame, frame);
            clock.advance(frame, || {
                if ticks < TICKS {
                    let at = Tile::new(commands.random_range(5..20), commands.random_range(4..10));
                    let tower = TowerId::from_index(commands.random_range(0..11_u32) as usize);
                    let command =
                        if commands.random_ratio(1, 20) { Command::CallWave } else { Command::Build { tower, at } };
                    let _ = world.apply(command, &mut effects);
                    world.tick(&mut effects);
                    hashes.extend((ticks % 100 == 99).then(|| world.hash()));
                }
                ticks += 1;
            });
        }
        (hashes, world.stats().killed)
    }

    #[test]
    fn equal_commands_give_equal_hashes_at_every_speed() {
        for seed in 0..6 {
            let (hashes, killed) = play(seed, 1.0);
            assert!(killed > 0, "seed {seed} had no fight");
            assert_eq!(play(seed, 16.0).0, hashes);
            assert_eq!(play(seed, 0.25).0, hashes);
            assert_ne!(play(seed + 100, 16.0).0, hashes);
        }
    }

    #[test]
    fn a_machine_that_keeps_falling_short_is_noticed_but_a_single_stall_is_not() {
        let mut clock = Clock::default();
        let mut run = |frames, seconds| {
            (0..frames).for_each(|_| clock.advance(seconds, || {}));
            clock.shortfall()
        };
        assert_eq!([run(1, 5.0), run(8, 0.125)], [None; 2]);
        assert!(run(4, 0.5).is_some_and(|reached| reached <= 0.5));
        assert_eq!(run(8, 0.125), None);
    }

    #[test]
    fn a_paused_clock_runs_no_tick_and_owes_none_afterwards() {
        let (mut clock, mut ticks) = (Clock { paused: true, ..Clock::default() }, 0);
        clock.advance(0.2, || ticks += 1);
        clock.paused = false;
        clock.advance(0.04, || ticks += 1);
        assert_eq!(ticks, 1);
    }
}
