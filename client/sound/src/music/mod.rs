//! Plays the score, in layers that fade in and out with the mood.

pub(crate) mod instrument;
mod parts;
pub(crate) mod score;
pub(crate) mod theme;

use rand::SeedableRng;
pub(crate) use theme::Theme;

use self::parts::{Layer, Note};
use self::score::{BARS, Bar};
use crate::synth::{BLOCK_SECONDS, Block, Fader, Player, Random, SILENCE, add, jitter};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Title,
    /// Between waves.
    Calm,
    Battle,
    Boss,
}

pub(crate) struct Music {
    theme: Theme,
    channels: [Channel; Layer::ALL.len()],
    /// The next sixteenth of the loop, and the blocks until it is due.
    step: usize,
    wait: u32,
    random: Random,
}

/// One layer's notes and its level.
struct Channel {
    players: Vec<Player>,
    level: Fader,
}

const VOICES_A_LAYER: usize = 24;
/// A fight arrives quickly and ebbs slowly.
const FADE_IN_SECONDS: f32 = 1.5;
const FADE_OUT_SECONDS: f32 = 4.0;
const THEME_CHANGE_SECONDS: f32 = 0.8;

impl Music {
    pub(crate) fn new() -> Self {
        Self {
            theme: Theme::default(),
            channels: Layer::ALL.map(|_| Channel { players: Vec::with_capacity(VOICES_A_LAYER), level: Fader(0.0) }),
            step: 0,
            wait: 0,
            random: Random::seed_from_u64(2),
        }
    }

    pub(crate) fn render(&mut self, mood: Mood, theme: Theme) -> Block {
        // Two keys at once would clash, so the old one fades out first.
        if theme != self.theme && self.channels.iter().all(|channel| channel.level.0 == 0.0) {
            self.channels.iter_mut().for_each(|channel| channel.players.clear());
            (self.theme, self.step, self.wait) = (theme, 0, 0);
        }
        if self.wait == 0 {
            self.start_notes(mood);
            (self.step, self.wait) = ((self.step + 1) % (BARS * 16), self.theme.blocks_a_sixteenth());
        }
        self.wait -= 1;

        let mut sum = SILENCE;
        for (layer, channel) in Layer::ALL.into_iter().zip(&mut self.channels) {
            let (target, seconds) = match layer.level(mood) {
                _ if theme != self.theme => (0.0, THEME_CHANGE_SECONDS),
                level if level > channel.level.0 => (level, FADE_IN_SECONDS),
                level => (level, FADE_OUT_SECONDS),
            };
            let mut block = SILENCE;
            channel.players.retain_mut(|player| player.add_to(&mut block));
            channel.level.apply(&mut block, target, seconds);
            add(&mut sum, &block);
        }
        sum
    }

    fn start_notes(&mut self, mood: Mood) {
        let bar = Bar::of(self.theme, self.step / 16);
        let sixteenth = self.theme.blocks_a_sixteenth() as f32 * BLOCK_SECONDS;
        let random = &mut self.random;
        for (layer, channel) in Layer::ALL.into_iter().zip(&mut self.channels) {
            if channel.level.0 == 0.0 && layer.level(mood) == 0.0 {
                continue;
            }
            layer.notes(self.theme, &bar, self.step % 16, |Note { instrument, pitch, sixteenths, force }| {
                // No two notes have quite the same force or timing, and each pitch has a place of its own.
                let spread = (pitch.0 * 5 % 12) as f32 / 24.0 - 0.23;
                let gain = force * (1.0 + jitter(random, 0.1));
                let player = instrument.play(pitch, sixteenths as f32 * sixteenth, gain, spread);
                if channel.players.len() < VOICES_A_LAYER {
                    channel.players.extend(player.map(|player| player.delayed(0.004 + jitter(random, 0.004))));
                }
            });
        }
    }
}
