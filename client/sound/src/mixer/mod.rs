//! Joins effects and music into one stream of samples. Once it is made it neither allocates nor locks.

mod limiter;
mod reverb;

use std::sync::LazyLock;

use self::limiter::Limiter;
use self::reverb::Reverb;
use crate::effects::{self, Cues, Effects};
use crate::music::{Mood, Music, Theme, instrument};
use crate::synth::{BLOCK, Block, Fader, SILENCE, add};

/// Each is a slider's position, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    pub effects: f32,
    pub music: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { effects: 1.0, music: 1.0 }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Settings {
    pub(crate) volumes: Volumes,
    pub(crate) mood: Mood,
    pub(crate) theme: Theme,
}

pub(crate) struct Mixer {
    settings: Settings,
    effects: Effects,
    music: Music,
    room: Reverb,
    hall: Reverb,
    /// For effects and for music. They start where the first settings put them.
    faders: Option<[Fader; 2]>,
    /// Lowers the music under a fanfare.
    hush: Fader,
    limiter: Limiter,
    block: Block,
    /// The samples of `block` that have been handed out.
    spent: usize,
}

const VOLUME_SECONDS: f32 = 0.06;

impl Mixer {
    /// Synthesises every clip, which would otherwise happen in the first call that needs one.
    pub(crate) fn prepare() {
        LazyLock::force(&effects::SOUNDS);
        LazyLock::force(&effects::HITS);
        LazyLock::force(&instrument::CLIPS);
    }

    pub(crate) fn new() -> Self {
        Self {
            settings: Settings::default(),
            effects: Effects::new(),
            music: Music::new(),
            room: Reverb::new(0.8, 0.16),
            hall: Reverb::new(2.2, 0.3),
            faders: None,
            hush: Fader(1.0),
            limiter: Limiter::new(),
            block: SILENCE,
            spent: 2 * BLOCK,
        }
    }

    pub(crate) fn set(&mut self, settings: Settings) {
        self.settings = settings;
    }

    pub(crate) fn play(&mut self, cues: &Cues) {
        self.effects.play(cues, self.settings.theme.jingle_shift() as f32);
    }

    /// Fills a buffer of any length with interleaved stereo.
    pub(crate) fn render(&mut self, samples: &mut [f32]) {
        for sample in samples {
            if self.spent == 2 * BLOCK {
                (self.block, self.spent) = (self.mix(), 0);
            }
            *sample = self.block.as_flattened()[self.spent];
            self.spent += 1;
        }
    }

    fn mix(&mut self) -> Block {
        let Settings { volumes, mood, theme } = self.settings;
        let gains = [volumes.effects, volumes.music].map(gain);
        let [effects_fader, music_fader] = self.faders.get_or_insert(gains.map(Fader));

        let mut sum = self.effects.render();
        self.room.apply(&mut sum);
        effects_fader.apply(&mut sum, gains[0], VOLUME_SECONDS);

        // Music that nobody can hear waits where it is.
        if gains[1] > 0.0 || music_fader.0 > 0.0 {
            let mut music = self.music.render(mood, theme);
            self.hall.apply(&mut music);
            let (level, seconds) = if self.effects.in_finale() && gains[0] > 0.0 { (0.15, 0.3) } else { (1.0, 2.5) };
            self.hush.apply(&mut music, level, seconds);
            music_fader.apply(&mut music, gains[1], VOLUME_SECONDS);
            add(&mut sum, &music);
        }
        self.limiter.pass(sum)
    }
}

/// Squared, half the slider is 12 dB down, which sounds about half as loud. What is not a number is silence.
fn gain(volume: f32) -> f32 {
    if volume > 0.0 { volume.min(1.0).powi(2) } else { 0.0 }
}
