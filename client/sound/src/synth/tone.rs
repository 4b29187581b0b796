//! One ingredient of a sound: a wave with a pitch curve and an envelope. All times are in seconds.

use std::f32::consts::TAU;

use super::wave::Oscillator;
use super::{RATE, Random, Wave, ratio};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Tone {
    wave: Wave,
    from: f32,
    to: f32,
    glide: f32,
    start: f32,
    attack: f32,
    hold: f32,
    decay: f32,
    gain: f32,
    vibrato_hertz: f32,
    vibrato_semitones: f32,
}

/// The pitch is worked out once in this many frames.
const PITCH_STRIDE: usize = 8;

impl Tone {
    /// A tone that is struck, and dies away in `decay`.
    pub(crate) fn new(wave: Wave, hertz: f32, decay: f32) -> Self {
        Self {
            wave,
            from: hertz,
            to: hertz,
            glide: 1.0,
            start: 0.0,
            attack: 0.002,
            hold: 0.0,
            decay,
            gain: 1.0,
            vibrato_hertz: 0.0,
            vibrato_semitones: 0.0,
        }
    }

    pub(crate) fn sine(hertz: f32, decay: f32) -> Self {
        Self::new(Wave::Sine, hertz, decay)
    }

    pub(crate) fn noise(hertz: f32, focus: f32, decay: f32) -> Self {
        Self::new(Wave::Noise { focus }, hertz, decay)
    }

    pub(crate) fn metal(hertz: f32, ratio: f32, depth: f32, decay: f32) -> Self {
        Self::new(Wave::Modulated { ratio, depth }, hertz, decay)
    }

    pub(crate) fn crackle(hertz: f32, per_second: f32, decay: f32) -> Self {
        Self::new(Wave::Crackle { per_second, focus: 3.0 }, hertz, decay)
    }

    pub(crate) fn glide(self, to: f32, glide: f32) -> Self {
        Self { to, glide, ..self }
    }

    pub(crate) fn at(self, start: f32) -> Self {
        Self { start, ..self }
    }

    pub(crate) fn swell(self, attack: f32, hold: f32) -> Self {
        Self { attack, hold, ..self }
    }

    pub(crate) fn gain(self, gain: f32) -> Self {
        Self { gain: self.gain * gain, ..self }
    }

    pub(crate) fn vibrato(self, vibrato_hertz: f32, vibrato_semitones: f32) -> Self {
        Self { vibrato_hertz, vibrato_semitones, ..self }
    }

    pub(super) fn end(&self) -> f32 {
        self.start + self.attack + self.hold + self.decay
    }

    pub(super) fn add_to(&self, samples: &mut [f32], random: &mut Random) {
        let mut oscillator = Oscillator::new(self.wave);
        let mut hertz = self.from;
        let span = samples.iter_mut().take((self.end() * RATE) as usize).skip((self.start * RATE) as usize);
        for (index, sample) in span.enumerate() {
            let time = index as f32 / RATE;
            if index % PITCH_STRIDE == 0 {
                let vibrato = ratio(self.vibrato_semitones * (TAU * self.vibrato_hertz * time).sin());
                hertz = self.from * (self.to / self.from).powf((time / self.glide).min(1.0)) * vibrato;
            }
            let level = self.level(time);
            *sample += oscillator.next(hertz, level, random) * level * self.gain;
        }
    }

    fn level(&self, time: f32) -> f32 {
        if time < self.attack {
            let risen = time / self.attack;
            return risen * risen * (3.0 - 2.0 * risen);
        }
        // Nearly an exponential decay, but one that arrives at zero.
        let left = 1.0 - ((time - self.attack - self.hold) / self.decay).clamp(0.0, 1.0);
        left * left * left
    }
}
