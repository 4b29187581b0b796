//! Synthesis: tones are summed into clips once, and players then read the clips at any pitch.

mod clip;
mod player;
mod tone;
mod wave;

pub(crate) use clip::Clip;
pub(crate) use player::Player;
use rand::RngExt;
pub(crate) use rand::rngs::Xoshiro256PlusPlus as Random;
pub(crate) use tone::Tone;
pub(crate) use wave::Wave;

/// Frames a second.
pub(crate) const RATE: f32 = 48_000.0;
/// The frames that are mixed at a time. Notes start, and gains turn, only between blocks.
pub(crate) const BLOCK: usize = 64;
pub(crate) const BLOCK_SECONDS: f32 = BLOCK as f32 / RATE;

/// Left and right.
pub(crate) type Frame = [f32; 2];
pub(crate) type Block = [Frame; BLOCK];
pub(crate) const SILENCE: Block = [[0.0; 2]; BLOCK];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Decibels(pub(crate) f32);

impl Decibels {
    pub(crate) fn gain(self) -> f32 {
        10_f32.powf(self.0 / 20.0)
    }
}

/// A note as MIDI numbers it: 60 is middle C.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pitch(pub(crate) i32);

impl Pitch {
    pub(crate) fn hertz(self) -> f32 {
        440.0 * ratio((self.0 - 69) as f32)
    }

    pub(crate) fn up(self, semitones: i32) -> Self {
        Self(self.0 + semitones)
    }

    /// The same note in the octave that starts at `floor`.
    pub(crate) fn above(self, floor: Self) -> Self {
        floor.up((self.0 - floor.0).rem_euclid(12))
    }
}

pub(crate) fn ratio(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}

/// A number within `reach` of zero.
pub(crate) fn jitter(random: &mut Random, reach: f32) -> f32 {
    (random.random::<f32>() * 2.0 - 1.0) * reach
}

/// A gain that moves in straight lines, because one that jumps clicks.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Fader(pub(crate) f32);

impl Fader {
    /// Moves by one block, at the speed that goes from 0 to 1 in `seconds`, and scales the block as it goes.
    pub(crate) fn apply(&mut self, block: &mut Block, target: f32, seconds: f32) {
        let most = BLOCK_SECONDS / seconds;
        self.ramp(block, target.max(self.0 - most).min(self.0 + most));
    }

    pub(crate) fn ramp(&mut self, block: &mut Block, to: f32) {
        let step = (to - self.0) / BLOCK as f32;
        for (index, frame) in block.iter_mut().enumerate() {
            let gain = self.0 + step * (index + 1) as f32;
            *frame = frame.map(|sample| sample * gain);
        }
        self.0 = to;
    }
}

pub(crate) fn add(sum: &mut Block, block: &Block) {
    sum.as_flattened_mut().iter_mut().zip(block.as_flattened()).for_each(|(sum, sample)| *sum += sample);
}
