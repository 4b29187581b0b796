//! A room around the sound: eight delay lines that feed each other.

use crate::synth::{Block, RATE};

/// In frames. They are primes, so that their echoes seldom coincide.
const LENGTHS: [usize; 8] = [1_123, 1_409, 1_693, 2_003, 2_381, 2_741, 3_137, 3_571];
/// The share of the treble that outlives each reflection.
const BRIGHTNESS: f32 = 0.45;
/// Anything fainter becomes zero: the tail then ends, and never reaches the slow denormal numbers.
const FLOOR: f32 = 1e-7;

pub(super) struct Reverb {
    lines: [Line; LENGTHS.len()],
    wet: f32,
    /// The input's bass, which is kept out because it would boom.
    bass: [f32; 2],
}

struct Line {
    samples: Box<[f32]>,
    cursor: usize,
    feedback: f32,
    dulled: f32,
}

impl Reverb {
    /// The tail falls by 60 dB in `seconds`.
    pub(super) fn new(seconds: f32, wet: f32) -> Self {
        let line = |length: usize| Line {
            samples: vec![0.0; length].into(),
            cursor: 0,
            feedback: 0.001_f32.powf(length as f32 / RATE / seconds),
            dulled: 0.0,
        };
        Self { lines: LENGTHS.map(line), wet, bass: [0.0; 2] }
    }

    pub(super) fn apply(&mut self, block: &mut Block) {
        for frame in block {
            let mut input = *frame;
            for (input, bass) in input.iter_mut().zip(&mut self.bass) {
                *bass = floored(*bass + 0.03 * (*input - *bass));
                *input -= *bass;
            }
            let mut sum = 0.0;
            for line in &mut self.lines {
                line.dulled = floored(line.dulled + BRIGHTNESS * (line.samples[line.cursor] - line.dulled));
                sum += line.dulled;
            }
            // A Householder reflection: every line hears all the others, and no energy is added.
            let shared = sum * 2.0 / LENGTHS.len() as f32;
            for (index, line) in self.lines.iter_mut().enumerate() {
                let sign = if index & 2 == 0 { 0.5 } else { -0.5 };
                frame[index % 2] += line.dulled * sign * self.wet * 2.0;
                line.samples[line.cursor] = (line.dulled - shared) * line.feedback + input[index / 4] * sign;
                line.cursor = if line.cursor + 1 == line.samples.len() { 0 } else { line.cursor + 1 };
            }
        }
    }
}

fn floored(sample: f32) -> f32 {
    if sample.abs() < FLOOR { 0.0 } else { sample }
}
