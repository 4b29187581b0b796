//! One clip as it is being played.

use std::f32::consts::FRAC_PI_4;

use super::{Block, Clip, Frame, RATE, ratio};

#[derive(Clone, Copy)]
pub(crate) struct Player {
    samples: &'static [f32],
    /// Negative while it waits to begin.
    position: f64,
    speed: f64,
    gains: Frame,
    /// The frames until it has been let go and has faded out, and the length of that fade.
    left: f32,
    release: f32,
}

impl Player {
    /// `pan` is from -1 at the left to 1 at the right.
    pub(crate) fn new(clip: &'static Clip, semitones: f32, gain: f32, pan: f32) -> Self {
        let (right, left) = ((pan + 1.0) * FRAC_PI_4).sin_cos();
        Self {
            samples: clip.samples(),
            position: 0.0,
            speed: ratio(semitones).into(),
            gains: [left, right].map(|side| side * gain * std::f32::consts::SQRT_2),
            left: f32::INFINITY,
            release: 1.0,
        }
    }

    pub(crate) fn delayed(self, seconds: f32) -> Self {
        Self { position: -f64::from(seconds * RATE) * self.speed, ..self }
    }

    /// It plays on for `hold` seconds, and then fades out in `release`.
    pub(crate) fn held(self, hold: f32, release: f32) -> Self {
        Self { left: (hold + release) * RATE, release: release * RATE, ..self }
    }

    /// Says whether there is more to come.
    pub(crate) fn add_to(&mut self, block: &mut Block) -> bool {
        for frame in block {
            let fade = (self.left / self.release).clamp(0.0, 1.0);
            let sample = self.sample() * fade * fade;
            frame[0] += sample * self.gains[0];
            frame[1] += sample * self.gains[1];
            self.position += self.speed;
            self.left -= 1.0;
        }
        self.left > 0.0 && self.position < self.samples.len() as f64
    }

    /// A cubic through four samples: a straight line between two would add a fizz to high notes.
    fn sample(&self) -> f32 {
        let index = self.position as usize;
        let Some(&[a, b, c, d]) = self.samples.get(index..index + 4).filter(|_| self.position >= 0.0) else {
            return 0.0;
        };
        let t = (self.position - index as f64) as f32;
        b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
    }
}
