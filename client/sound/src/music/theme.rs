//! The key, the mode and the tempo that a map's theme gives the music.

use crate::synth::{BLOCK_SECONDS, Pitch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Theme {
    pub(crate) tonic: Pitch,
    pub(crate) mode: Mode,
    beats_a_minute: u32,
}

/// Each number is the step of the major scale on which the mode begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Ionian = 0,
    Dorian = 1,
    Phrygian = 2,
    Mixolydian = 4,
    Aeolian = 5,
}

/// Steps of the scale above the tonic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Degree(pub(crate) i32);

impl Default for Theme {
    fn default() -> Self {
        Self::new(65, Mode::Ionian, 104)
    }
}

impl Theme {
    fn new(tonic: i32, mode: Mode, beats_a_minute: u32) -> Self {
        Self { tonic: Pitch(tonic), mode, beats_a_minute }
    }

    pub(crate) fn of(id: &str) -> Self {
        match id {
            "meadow" => Self::default(),
            "tundra" => Self::new(64, Mode::Aeolian, 92),
            "desert" => Self::new(62, Mode::Phrygian, 108),
            "marsh" => Self::new(60, Mode::Dorian, 96),
            _ => {
                // A hash of our own, so that a mod sounds the same in every build.
                let hash = id.bytes().fold(7_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(16_777_619)) >> 4;
                let modes = [Mode::Ionian, Mode::Dorian, Mode::Phrygian, Mode::Mixolydian, Mode::Aeolian];
                Self::new(60 + (hash % 6) as i32, modes[(hash / 6 % 5) as usize], 92 + hash / 30 % 5 * 4)
            }
        }
    }

    pub(crate) fn pitch(self, degree: Degree) -> Pitch {
        let first = self.mode as i32;
        self.tonic.up(major(first + degree.0) - major(first))
    }

    pub(crate) fn is_major(self) -> bool {
        self.pitch(Degree(2)) == self.tonic.up(4)
    }

    /// Each mode has one diminished chord, too sour to rest on. The chord a third below shares two of its notes.
    pub(crate) fn consonant(self, root: Degree) -> Degree {
        if (self.mode as i32 + root.0).rem_euclid(7) == 6 { Degree(root.0 - 2) } else { root }
    }

    /// The least shift, in semitones, that puts C, D, E, G and A all in this key.
    pub(crate) fn jingle_shift(self) -> i32 {
        let parent = self.tonic.0 - major(self.mode as i32);
        let shifts = [0, 5, 7].map(|step| (parent + step + 6).rem_euclid(12) - 6);
        shifts.into_iter().min_by_key(|shift| shift.abs()).unwrap_or(0)
    }

    pub(crate) fn blocks_a_sixteenth(self) -> u32 {
        (15.0 / self.beats_a_minute as f32 / BLOCK_SECONDS).round() as u32
    }
}

/// Semitones above the tonic of a major scale.
fn major(step: i32) -> i32 {
    [0, 2, 4, 5, 7, 9, 11][step.rem_euclid(7) as usize] + 12 * step.div_euclid(7)
}
