//! The band. Each instrument is synthesised once an octave, and a note is played from the nearest clip.

use std::sync::LazyLock;

use crate::synth::{Clip, Decibels, Pitch, Player, Tone, Wave};

pub(crate) const BRASS: Wave = Wave::Harmonics(&[1.0, 0.8, 0.6, 0.42, 0.28, 0.17, 0.1, 0.05]);
const HORN: Wave = Wave::Harmonics(&[1.0, 0.65, 0.38, 0.2, 0.1, 0.04]);
const BOWED: Wave = Wave::Harmonics(&[1.0, 0.5, 0.33, 0.2, 0.15, 0.1, 0.07, 0.05, 0.03, 0.02]);
const FLUTE: Wave = Wave::Harmonics(&[1.0, 0.26, 0.12, 0.03]);
const BASS: Wave = Wave::Harmonics(&[1.0, 0.7, 0.4, 0.2, 0.1]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Instrument {
    Strings,
    /// Strings, with a short bouncing bow.
    Spiccato,
    Harp,
    Flute,
    Bells,
    Horn,
    Bass,
    Kettledrum,
    Drum,
    Snare,
    Shaker,
}
use Instrument::*;

/// The pitch at which a drum sounds as it was made.
pub(crate) const UNTUNED: Pitch = Pitch(60);

const ALL: [Instrument; 11] = [Strings, Spiccato, Harp, Flute, Bells, Horn, Bass, Kettledrum, Drum, Snare, Shaker];

pub(crate) static CLIPS: LazyLock<[Vec<Clip>; ALL.len()]> = LazyLock::new(|| {
    ALL.map(|instrument| {
        let Voicing { roots, loudness, .. } = instrument.voicing();
        roots.iter().map(|&root| Clip::render(&instrument.recipe(Pitch(root)), loudness)).collect()
    })
});

/// An instrument's range, loudness and place in the stereo image.
struct Voicing {
    roots: &'static [i32],
    loudness: Decibels,
    pan: f32,
    /// The seconds in which a note dies once it is let go.
    release: f32,
}

impl Instrument {
    /// `spread` moves the note from the instrument's own place, to the left or the right.
    pub(super) fn play(self, pitch: Pitch, seconds: f32, gain: f32, spread: f32) -> Option<Player> {
        let Voicing { roots, pan, release, .. } = self.voicing();
        let (root, clip) = roots.iter().zip(&CLIPS[self as usize]).min_by_key(|(root, _)| root.abs_diff(pitch.0))?;
        Some(Player::new(clip, (pitch.0 - root) as f32, gain, pan + spread).held(seconds, release))
    }

    fn voicing(self) -> Voicing {
        let (roots, loudness, pan, release): (&[i32], _, _, _) = match self {
            Strings => (&[54, 64], -38.0, 0.0, 0.9),
            Spiccato => (&[50, 62], -35.0, 0.35, 0.12),
            Harp => (&[52, 64, 76], -34.0, -0.3, 1.2),
            Flute => (&[64, 76], -30.0, 0.15, 0.16),
            Bells => (&[76, 88], -31.0, 0.25, 1.2),
            Horn => (&[52, 64, 76], -30.0, -0.15, 0.18),
            Bass => (&[43], -34.0, 0.0, 0.2),
            Kettledrum => (&[45], -29.0, -0.1, 0.8),
            Drum => (&[UNTUNED.0], -32.0, 0.05, 0.4),
            Snare => (&[UNTUNED.0], -37.0, -0.2, 0.3),
            Shaker => (&[UNTUNED.0], -45.0, 0.45, 0.2),
        };
        Voicing { roots, loudness: Decibels(loudness), pan, release }
    }

    fn recipe(self, pitch: Pitch) -> Vec<Tone> {
        let hertz = pitch.hertz();
        // Players who are a little out of tune with each other, and each with a vibrato of their own.
        let section = |wave, decay| {
            [(1.0, 4.7, 1.0), (0.9968, 5.3, 0.45), (1.0041, 5.9, 0.4)]
                .map(|(detune, shake, gain)| Tone::new(wave, hertz * detune, decay).vibrato(shake, 0.07).gain(gain))
        };
        match self {
            Strings => section(BOWED, 1.5).map(|tone| tone.swell(0.5, 3.5)).into(),
            Spiccato => section(BOWED, 0.3).map(|tone| tone.swell(0.012, 0.03)).into(),
            Horn => section(HORN, 3.0).map(|tone| tone.swell(0.06, 1.5)).into(),
            // The upper partials of a plucked string die first.
            Harp => [(1.0, 1.0), (2.0, 0.5), (3.003, 0.24), (4.008, 0.12), (5.015, 0.06), (7.03, 0.02)]
                .map(|(partial, gain)| Tone::sine(hertz * partial, 2.4 / partial).swell(0.004, 0.0).gain(gain))
                .into(),
            Flute => vec![
                Tone::new(FLUTE, hertz, 4.0).vibrato(4.9, 0.1).swell(0.055, 1.0),
                Tone::noise(hertz * 2.0, 9.0, 3.0).swell(0.04, 0.0).gain(0.04),
                Tone::noise(2_400.0, 1.5, 0.09).swell(0.015, 0.0).gain(0.06),
            ],
            Bells => bell(pitch, 2.2).into(),
            Bass => vec![Tone::new(BASS, hertz, 5.0).swell(0.014, 0.0)],
            Kettledrum => kettledrum(pitch).into(),
            Drum => vec![Tone::metal(150.0, 1.0, 0.7, 0.35).glide(72.0, 0.06), Tone::noise(420.0, 1.2, 0.08).gain(0.3)],
            Snare => vec![Tone::noise(2_300.0, 0.9, 0.17), Tone::sine(240.0, 0.09).glide(185.0, 0.03).gain(1.2)],
            Shaker => vec![Tone::noise(6_000.0, 2.5, 0.08).swell(0.012, 0.0)],
        }
    }
}

pub(crate) fn bell(pitch: Pitch, ring: f32) -> [Tone; 3] {
    [(1.0, 1.0, 1.0), (2.0, 0.5, 0.22), (4.02, 0.2, 0.12)]
        .map(|(partial, lasts, gain)| Tone::sine(pitch.hertz() * partial, ring * lasts).gain(gain))
}

pub(crate) fn kettledrum(pitch: Pitch) -> [Tone; 4] {
    let hertz = pitch.hertz();
    let mode = |partial: f32, decay| Tone::sine(hertz * partial * 1.06, decay).glide(hertz * partial, 0.05);
    [mode(1.0, 1.0), mode(1.5, 0.7).gain(0.5), mode(1.99, 0.5).gain(0.35), Tone::noise(350.0, 1.0, 0.1).gain(0.5)]
}
