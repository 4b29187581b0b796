//! Oscillators: the raw material of a tone.

use std::f32::consts::{PI, TAU};

use rand::RngExt;

use super::{RATE, Random, jitter};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Wave {
    Sine,
    /// The strength of each harmonic. The upper ones come with loudness, as in a blown or bowed instrument.
    Harmonics(&'static [f32]),
    /// A sine whose phase another bends, at `ratio` times its frequency: bells, metal and buzzes.
    Modulated {
        ratio: f32,
        depth: f32,
    },
    /// Noise around the tone's frequency. A higher `focus` narrows the band.
    Noise {
        focus: f32,
    },
    /// Sparks that ring at the tone's frequency.
    Crackle {
        per_second: f32,
        focus: f32,
    },
}

pub(super) struct Oscillator {
    wave: Wave,
    /// In turns.
    phase: f32,
    modulator: f32,
    filter: [f32; 2],
}

impl Oscillator {
    pub(super) fn new(wave: Wave) -> Self {
        Self { wave, phase: 0.0, modulator: 0.0, filter: [0.0; 2] }
    }

    /// `brightness` is from 0 to 1.
    pub(super) fn next(&mut self, hertz: f32, brightness: f32, random: &mut Random) -> f32 {
        self.phase = next_phase(self.phase, hertz);
        let angle = TAU * self.phase;
        match self.wave {
            Wave::Sine => angle.sin(),
            Wave::Harmonics(strengths) => {
                // Each harmonic follows from the two below it, which saves a sine for each.
                let (sine, cosine) = angle.sin_cos();
                let (mut below, mut harmonic, mut weight, mut sum) = (0.0, sine, 1.0, 0.0);
                for strength in strengths {
                    sum += strength * weight * harmonic;
                    (below, harmonic) = (harmonic, 2.0 * cosine * harmonic - below);
                    weight *= 0.55 + 0.45 * brightness;
                }
                sum
            }
            Wave::Modulated { ratio, depth } => {
                self.modulator = next_phase(self.modulator, hertz * ratio);
                (angle + depth * brightness * (TAU * self.modulator).sin()).sin()
            }
            Wave::Noise { focus } => self.band_pass(jitter(random, 2.0), hertz, focus),
            Wave::Crackle { per_second, focus } => {
                let sparks = random.random::<f32>() < per_second / RATE;
                self.band_pass(if sparks { jitter(random, 30.0) } else { 0.0 }, hertz, focus)
            }
        }
    }

    /// A state-variable band-pass, which stays stable while it sweeps. A band of any width has about the same power.
    fn band_pass(&mut self, input: f32, hertz: f32, focus: f32) -> f32 {
        let pitch_mode = (PI * hertz / RATE).tan();
        let [first, second] = self.filter;
        let band = (first + pitch_mode * (input - second)) / (1.0 + pitch_mode * (pitch_mode + 1.0 / focus));
        self.filter = [2.0 * band - first, second + 2.0 * pitch_mode * band];
        band * 0.6 / (pitch_mode * focus).sqrt()
    }
}

fn next_phase(phase: f32, hertz: f32) -> f32 {
    let phase = phase + hertz / RATE;
    if phase >= 1.0 { phase - 1.0 } else { phase }
}
