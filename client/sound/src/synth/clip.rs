//! A finished sound, brought to a chosen loudness.

use std::f32::consts::TAU;

use rand::SeedableRng;

use super::{Decibels, RATE, Random, Tone};

/// Mono, and silent at both ends.
pub(crate) struct Clip(Box<[f32]>);

/// The ear sums about this many frames into one impression of loudness.
const EAR_WINDOW: usize = 4_800;
/// Room for the filters to settle in, and the length of the last fade.
const TAIL: usize = 480;
const HIGHEST_PEAK: f32 = 0.7;

impl Clip {
    /// `loudness` is that of the loudest tenth of a second, so that a recipe need only balance its own tones.
    pub(crate) fn render(tones: &[Tone], loudness: Decibels) -> Self {
        let seconds = tones.iter().map(Tone::end).fold(0.0, f32::max);
        let mut samples = vec![0.0; (seconds * RATE) as usize + TAIL];
        let mut random = Random::seed_from_u64(9);
        tones.iter().for_each(|tone| tone.add_to(&mut samples, &mut random));

        // Hiss tires the ear, and an offset thumps.
        let (mut mellow, mut offset) = ([LowPass::new(7_500.0); 2], LowPass::new(30.0));
        for sample in &mut samples {
            let soft = mellow.iter_mut().fold(*sample, |sample, filter| filter.next(sample));
            *sample = soft - offset.next(soft);
        }
        for (left, sample) in samples.iter_mut().rev().take(TAIL).enumerate() {
            *sample *= left as f32 / TAIL as f32;
        }

        let peak = samples.iter().fold(f32::EPSILON, |peak, sample| peak.max(sample.abs()));
        let gain = (loudness.gain() / perceived_level(&samples)).min(HIGHEST_PEAK / peak);
        Self(samples.into_iter().map(|sample| sample * gain).collect())
    }

    pub(crate) fn samples(&self) -> &[f32] {
        &self.0
    }
}

/// The greatest level in any window, with the bass counting for less and the treble for more, as they do to the ear.
fn perceived_level(samples: &[f32]) -> f32 {
    let (mut bass, mut body) = (LowPass::new(110.0), LowPass::new(1_800.0));
    let mut power = |sample: f32| (sample - bass.next(sample) + 0.7 * (sample - body.next(sample))).powi(2);
    let slices: Vec<f32> = samples.chunks(EAR_WINDOW / 10).map(|slice| slice.iter().map(|&s| power(s)).sum()).collect();
    let windows = (0..slices.len()).map(|first| slices.iter().skip(first).take(10).sum());
    (windows.fold(f32::EPSILON, f32::max) / EAR_WINDOW as f32).sqrt()
}

#[derive(Clone, Copy)]
struct LowPass {
    pull: f32,
    level: f32,
}

impl LowPass {
    fn new(hertz: f32) -> Self {
        Self { pull: 1.0 - (-TAU * hertz / RATE).exp(), level: 0.0 }
    }

    fn next(&mut self, sample: f32) -> f32 {
        self.level += self.pull * (sample - self.level);
        self.level
    }
}
