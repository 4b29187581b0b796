//! The arrangement: what each layer plays over a bar of the score, and which layers a mood has.

use super::Mood;
use super::instrument::{Instrument, UNTUNED};
use super::score::{Bar, Lead};
use super::theme::{Degree, Theme};
use crate::synth::Pitch;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layer {
    Chords,
    Arpeggio,
    Tune,
    Horns,
    Pulse,
    Drums,
    Menace,
}

pub(super) struct Note {
    pub(super) instrument: Instrument,
    pub(super) pitch: Pitch,
    pub(super) sixteenths: usize,
    pub(super) force: f32,
}

impl Layer {
    pub(super) const ALL: [Self; 7] =
        [Self::Chords, Self::Arpeggio, Self::Tune, Self::Horns, Self::Pulse, Self::Drums, Self::Menace];

    pub(super) fn level(self, mood: Mood) -> f32 {
        let levels = match mood {
            Mood::Title => [1.0, 1.0, 1.0, 0.6, 0.0, 0.35, 0.0],
            Mood::Calm => [0.75, 0.9, 0.75, 0.0, 0.0, 0.0, 0.0],
            Mood::Battle => [0.85, 0.55, 0.75, 0.8, 1.0, 1.0, 0.0],
            Mood::Boss => [0.9, 0.0, 0.35, 0.9, 1.0, 1.0, 1.0],
        };
        levels[self as usize]
    }

    /// Hands over the notes that start on this sixteenth of the bar.
    pub(super) fn notes(self, theme: Theme, bar: &Bar, step: usize, mut take: impl FnMut(Note)) {
        use Instrument::*;

        let mut play = |instrument, pitch, sixteenths, force| take(Note { instrument, pitch, sixteenths, force });
        let chord = |above_root: i32| theme.pitch(Degree(bar.root.0 + above_root));
        // A figure keeps its shape, from the root that is nearest above `floor`.
        let figure = |floor: i32, above_root| chord(above_root).up(chord(0).above(Pitch(floor)).0 - chord(0).0);
        let eighth = step.is_multiple_of(2).then_some(step / 2);
        let tune = eighth.and_then(|eighth| bar.note(eighth)).map(|(note, eighths)| (theme.pitch(note), 2 * eighths));
        let accent = if step.is_multiple_of(8) { 1.0 } else { 0.8 };
        let closing = bar.number == 7;

        match self {
            Self::Chords if step == 0 => {
                // Kept within one octave, each voice moves to the next chord by the shortest way.
                for above_root in [0, 2, 4] {
                    play(Strings, chord(above_root).above(theme.tonic.up(-10)), 16, 1.0);
                }
                play(Bass, figure(38, 0), 15, 0.9);
            }
            Self::Chords => {}
            Self::Arpeggio => {
                let shape: &[i32] = match bar.number % 4 {
                    _ if bar.is_interlude => &[0, 4, 9, 7],
                    1 => &[0, 4, 7, 9, 7, 4, 9, 7],
                    3 => &[0, 4, 7, 9, 11],
                    _ => &[0, 4, 7, 4, 9, 4, 7, 4],
                };
                let apart = if bar.is_interlude { 4 } else { 2 };
                if let Some(&above_root) = shape.get(step / apart).filter(|_| step.is_multiple_of(apart)) {
                    play(Harp, figure(48, above_root), 3, accent * 0.9);
                }
            }
            Self::Tune => match (tune, bar.lead) {
                (Some((pitch, length)), Lead::Flute) => play(Flute, pitch, length, accent),
                (Some((pitch, length)), Lead::Bells) => play(Bells, pitch.up(12), length, accent),
                (Some((pitch, length)), Lead::Harp) => play(Harp, pitch, length, accent * 1.8),
                _ => {}
            },
            // The horns double the tune an octave below, but under the flute they only hold the chord's third.
            Self::Horns => match (tune, bar.lead) {
                (_, Lead::Flute) if step == 0 => play(Horn, chord(2).above(Pitch(53)), 12, 0.6),
                (Some((pitch, length)), Lead::Bells | Lead::Harp) => play(Horn, pitch.up(-12), length, accent),
                _ => {}
            },
            Self::Pulse => {
                if let Some(eighth) = eighth.filter(|eighth| !bar.is_interlude || eighth % 2 == 0) {
                    let force = if eighth % 3 == 0 { 1.0 } else { 0.6 };
                    play(Spiccato, figure(48, [0, 0, 4, 7, 0, 4, 7, 4][eighth]), 1, force);
                }
                if step == 6 || step == 12 {
                    play(Bass, figure(38, if step == 6 { 7 } else { 4 }), 2, 0.7);
                }
            }
            Self::Drums => {
                let [drum, snare] = match bar.number % 2 {
                    _ if closing => [b"9.....6.8...7...", b"....7...4.456789"],
                    _ if bar.is_interlude => [b"8.......5.......", b"................"],
                    0 => [b"9.....6.8.......", b"....8.......8..."],
                    _ => [b"9.....6.8.5.....", b"....8..3....8.44"],
                };
                for (instrument, beats) in [(Drum, drum), (Snare, snare), (Shaker, b"5.9.5.945.9.5.94")] {
                    if let Some(force) = force(beats, step) {
                        play(instrument, UNTUNED, 2, force);
                    }
                }
            }
            Self::Menace => {
                if let Some(force) = force(if closing { b"9..6..7.4455678." } else { b"9..6..7.....6.5." }, step) {
                    play(Kettledrum, figure(40, 0), 2, force);
                }
                if let Some(force) = force(b"9..7..8.........", step) {
                    for above_root in [0, 4] {
                        play(Horn, figure(43, above_root), if step == 6 { 5 } else { 1 }, force * 0.6);
                    }
                }
                play(Spiccato, figure(57, [7, 4, 2, 4][step % 4]), 1, accent * 0.5);
            }
        }
    }
}

/// A digit is a stroke of that force, in ninths.
fn force(beats: &[u8; 16], step: usize) -> Option<f32> {
    char::from(*beats.get(step)?).to_digit(10).map(|ninths| ninths as f32 / 9.0)
}
