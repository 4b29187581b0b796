//! What each effect is made of.
//!
//! Those with notes keep to C, D, E, G and A, which a shift of two semitones at most fits into any key.

use super::Sound;
use crate::music::instrument::{BRASS, bell, kettledrum};
use crate::synth::{Pitch, Tone};

pub(super) fn recipe(sound: Sound) -> Vec<Tone> {
    match sound {
        // A dry glance and a puff of air: unlike any hit, it has no body.
        Sound::Miss => vec![
            Tone::metal(1_180.0, 1.41, 0.5, 0.06),
            Tone::metal(880.0, 1.41, 0.4, 0.09).at(0.07).gain(0.85),
            Tone::noise(3_000.0, 5.0, 0.16).glide(1_100.0, 0.18).swell(0.03, 0.0).gain(0.12),
        ],
        Sound::Death => vec![
            Tone::metal(400.0, 1.0, 1.3, 0.15).glide(130.0, 0.12).swell(0.004, 0.01),
            Tone::noise(1_000.0, 2.0, 0.13).glide(350.0, 0.1).gain(0.45),
            Tone::sine(2_640.0, 0.12).at(0.07).gain(0.08),
        ],
        Sound::Reaction => vec![
            Tone::noise(700.0, 3.0, 0.22).glide(3_200.0, 0.14).swell(0.02, 0.0),
            Tone::metal(520.0, 1.5, 2.0, 0.25).glide(1_040.0, 0.06).gain(0.8),
        ],
        Sound::Leak => [
            vec![Tone::sine(130.0, 0.4).glide(55.0, 0.15), Tone::noise(500.0, 1.0, 0.12).gain(0.5)],
            vec![Tone::metal(Pitch(57).hertz(), 2.76, 2.2, 1.1).gain(0.6)],
            brass(&[(0.0, 64, 0.1), (0.17, 57, 0.22)], 0.5),
        ]
        .concat(),
        Sound::Warning => [0.0, 0.17, 0.34]
            .into_iter()
            .flat_map(|at| {
                let call = |note| Tone::new(BRASS, Pitch(note - 3).hertz(), 0.1).glide(Pitch(note).hertz(), 0.04);
                [call(74), call(79).gain(0.6)].map(|tone| tone.swell(0.012, 0.06).at(at).gain(0.7 + at))
            })
            .collect(),
        Sound::Blast => vec![
            Tone::sine(105.0, 0.8).glide(38.0, 0.35),
            Tone::noise(1_800.0, 0.8, 0.16).glide(500.0, 0.1).gain(0.6),
            Tone::noise(600.0, 1.0, 1.0).glide(80.0, 0.6).swell(0.008, 0.04),
            Tone::crackle(1_400.0, 70.0, 0.8).at(0.1).gain(0.4),
        ],
        Sound::Omen => [(147.0, 1.0), (156.0, 0.7), (311.0, 0.3)]
            .map(|(hertz, gain)| Tone::metal(hertz, 2.0, 2.0, 0.5).glide(hertz * 1.4, 0.8).gain(gain))
            .map(|tone| tone.vibrato(7.0, 0.5).swell(0.35, 0.05))
            .into(),
        Sound::Veteran => [
            vec![
                Tone::new(BRASS, Pitch(48).hertz(), 0.6).glide(Pitch(72).hertz(), 1.1).swell(1.1, 0.0).gain(0.25),
                Tone::noise(500.0, 6.0, 0.6).glide(5_000.0, 1.4).swell(1.1, 0.0).gain(0.14),
            ],
            chimes(0.0, 0.125, &[60, 64, 67, 69, 72, 74, 76, 79, 81], 0.45, 0.45),
            chimes(1.15, 0.02, &[84, 88, 91], 0.8, 0.6),
        ]
        .concat(),
        Sound::Build => [knock(0.0, 190.0), knock(0.11, 230.0), knock(0.22, 150.0), rubble(0.22, 0.2, 0.2)].concat(),
        // A stone that is slid into place.
        Sound::Wall => [
            vec![Tone::noise(900.0, 2.0, 0.09).glide(500.0, 0.08).swell(0.03, 0.0).gain(0.4)],
            knock(0.07, 125.0),
            vec![Tone::metal(1_350.0, 2.3, 0.8, 0.04).at(0.07).gain(0.25)],
        ]
        .concat(),
        // Two blows of a pick, and a heap that slides away.
        Sound::Clearing => [
            [(0.0, 1_500.0), (0.16, 1_280.0)].map(|(at, hertz)| Tone::metal(hertz, 2.76, 1.2, 0.09).at(at)).into(),
            knock(0.16, 140.0),
            rubble(0.22, 0.6, 0.6),
        ]
        .concat(),
        // A chain that rattles, a hinge that groans, and a gate that hits its stop.
        Sound::Opening => [
            vec![
                Tone::crackle(2_400.0, 45.0, 0.9).swell(0.1, 0.4).gain(1.2),
                Tone::new(BRASS, 82.0, 0.3).glide(128.0, 0.9).vibrato(17.0, 0.8).swell(0.25, 0.5).gain(0.4),
                Tone::sine(95.0, 0.6).glide(48.0, 0.25).at(1.0),
            ],
            knock(1.0, 105.0),
        ]
        .concat(),
        Sound::Upgrade => [knock(0.0, 220.0), chimes(0.07, 0.07, &[72, 76, 79, 84], 0.5, 0.6)].concat(),
        Sound::Sell => [(0.0, 2_350.0), (0.06, 1_980.0), (0.1, 2_640.0), (0.17, 1_760.0), (0.26, 2_090.0)]
            .map(|(at, hertz)| Tone::metal(hertz, 1.47, 0.7, 0.18).at(at).gain(1.0 - 2.0 * at))
            .into_iter()
            .chain(knock(0.0, 170.0))
            .collect(),
        Sound::KnockOut => vec![
            Tone::metal(310.0, 2.3, 3.0, 0.25),
            Tone::noise(1_200.0, 1.0, 0.1).gain(0.6),
            Tone::new(BRASS, 440.0, 0.5).glide(80.0, 0.65).vibrato(15.0, 1.0).swell(0.03, 0.2).at(0.05).gain(0.5),
        ],
        Sound::Recovery => [
            vec![Tone::new(BRASS, 130.0, 0.15).glide(Pitch(67).hertz(), 0.22).swell(0.2, 0.0).gain(0.5)],
            chimes(0.22, 0.0, &[79], 0.4, 1.0),
        ]
        .concat(),
        Sound::Crumble => [knock(0.0, 120.0), knock(0.13, 160.0), rubble(0.0, 0.55, 0.7)].concat(),
        Sound::WaveStart => {
            [brass(&[(0.0, 55, 0.14), (0.22, 62, 0.6), (0.22, 55, 0.6)], 0.5), drumbeats(&[0.0, 0.22], 43)].concat()
        }
        Sound::WaveCleared => [
            chimes(0.0, 0.1, &[67, 72, 76, 79], 0.8, 0.8),
            brass(&[(0.3, 60, 0.25), (0.3, 64, 0.25), (0.3, 67, 0.25)], 0.16),
        ]
        .concat(),
        Sound::Loot => chimes(0.0, 0.055, &[81, 86, 93], 0.4, 1.0),
        Sound::Ward => [60, 67, 74, 79]
            .map(|note| Tone::metal(Pitch(note).hertz(), 2.005, 0.6, 0.9).vibrato(6.0, 0.1).swell(0.18, 0.1))
            .into_iter()
            .chain([Tone::noise(900.0, 5.0, 0.5).glide(3_500.0, 0.4).swell(0.15, 0.0).gain(0.5)])
            .collect(),
        Sound::HeroFall => [
            brass(&[(0.0, 67, 0.12), (0.2, 64, 0.12), (0.42, 57, 0.4), (0.42, 45, 0.4)], 0.5),
            drumbeats(&[0.42], 45),
            clatter(0.0),
        ]
        .concat(),
        Sound::HeroReturn => {
            [brass(&[(0.0, 60, 0.06), (0.12, 67, 0.3)], 0.5), chimes(0.12, 0.06, &[79, 84], 0.5, 0.4)].concat()
        }
        Sound::HeroLevel => [
            brass(&[(0.0, 60, 0.05), (0.1, 64, 0.05), (0.2, 67, 0.05), (0.3, 72, 0.35), (0.3, 64, 0.35)], 0.5),
            sparkle(0.3, 0.7),
        ]
        .concat(),
        Sound::Slam => [
            vec![Tone::sine(85.0, 0.7).glide(42.0, 0.3).vibrato(11.0, 1.5), Tone::noise(160.0, 1.5, 0.9).gain(0.8)],
            knock(0.0, 95.0),
            rubble(0.1, 0.7, 0.3),
        ]
        .concat(),
        // A whistle through the air, and jaws that snap.
        Sound::Throw => vec![
            Tone::noise(700.0, 6.0, 0.16).glide(1_600.0, 0.16).swell(0.09, 0.0),
            Tone::metal(760.0, 1.41, 1.2, 0.1).at(0.18),
            Tone::metal(1_010.0, 1.41, 1.0, 0.18).at(0.23).gain(0.8),
        ],
        Sound::Leap => vec![
            Tone::metal(600.0, 0.5, 3.0, 0.14).glide(3_600.0, 0.12).swell(0.05, 0.0).gain(0.6),
            Tone::noise(3_800.0, 1.2, 0.3).at(0.12),
            Tone::crackle(3_200.0, 260.0, 0.6).at(0.12).gain(1.6),
            Tone::noise(420.0, 1.0, 0.7).glide(160.0, 0.6).at(0.14).gain(0.35),
        ],
        Sound::Order => brass(&[(0.0, 62, 0.01), (0.07, 67, 0.03)], 0.6),
        // Stone that splits, and a roar.
        // Three cards are turned over, each with its bell.
        Sound::Offer => [(0.0, 69), (0.22, 74), (0.44, 81)]
            .into_iter()
            .flat_map(|(at, note)| {
                let card = Tone::noise(1_600.0, 3.0, 0.08).glide(4_200.0, 0.08).swell(0.03, 0.0).at(at).gain(0.3);
                [vec![card], chimes(at + 0.06, 0.0, &[note], 0.9, 0.8)].concat()
            })
            .collect(),
        // A seal is pressed, and a chord opens over it.
        Sound::Boon => [
            drumbeats(&[0.0], 48),
            brass(&[(0.05, 60, 0.45), (0.05, 67, 0.45), (0.05, 74, 0.45)], 0.25),
            chimes(0.15, 0.06, &[84, 91, 96], 0.7, 0.45),
        ]
        .concat(),
        Sound::Stage => [
            vec![Tone::noise(2_200.0, 1.0, 0.08).gain(0.7), Tone::sine(90.0, 0.5).glide(45.0, 0.3)],
            [73.0, 78.0, 110.0]
                .map(|hertz| Tone::new(BRASS, hertz, 0.6).glide(hertz * 1.5, 0.6).vibrato(23.0, 1.2))
                .map(|tone| tone.swell(0.15, 0.35).at(0.1).gain(0.45))
                .into(),
            rubble(0.0, 0.6, 0.6),
        ]
        .concat(),
        Sound::Income => [(0.0, 91), (0.07, 96), (0.13, 93), (0.2, 100)]
            .map(|(at, note)| Tone::metal(Pitch(note).hertz(), 1.47, 0.5, 0.22).at(at))
            .into(),
        Sound::RuneTaken => [chimes(0.0, 0.07, &[84, 79, 72], 0.35, 0.6), knock(0.2, 260.0)].concat(),
        Sound::Chain => [(0.0, 1_500.0), (0.05, 1_900.0), (0.1, 2_400.0)]
            .map(|(at, hertz)| Tone::metal(hertz, 0.5, 2.0, 0.05).glide(hertz * 0.7, 0.04).at(at).gain(1.0 - 4.0 * at))
            .into(),
        Sound::Push => vec![
            Tone::noise(900.0, 2.5, 0.22).glide(220.0, 0.2).swell(0.03, 0.0),
            Tone::sine(150.0, 0.1).glide(80.0, 0.08).gain(0.5),
        ],
        Sound::Pool => vec![
            Tone::noise(1_300.0, 2.0, 0.14).glide(500.0, 0.12).gain(0.6),
            Tone::sine(260.0, 0.08).glide(560.0, 0.06).at(0.04),
            Tone::sine(340.0, 0.07).glide(760.0, 0.05).at(0.13).gain(0.6),
        ],
        Sound::Mine => [knock(0.0, 330.0), vec![Tone::metal(2_100.0, 1.41, 0.6, 0.03).at(0.09).gain(0.6)]].concat(),
        Sound::Clash => vec![Tone::metal(1_650.0, 2.76, 1.1, 0.12), Tone::noise(3_400.0, 2.0, 0.03).gain(0.6)],
        Sound::SoldierFall => [knock(0.0, 130.0), clatter(0.04)].concat(),
        Sound::Click => vec![Tone::sine(900.0, 0.045).glide(640.0, 0.02), Tone::noise(2_400.0, 2.0, 0.012).gain(0.3)],
        Sound::Refused => [(0.0, 55), (0.11, 52)]
            .map(|(at, note)| Tone::metal(Pitch(note).hertz(), 2.0, 1.6, 0.09).swell(0.006, 0.04).at(at))
            .into(),
        Sound::Star => [chimes(0.0, 0.045, &[79, 84, 91], 0.9, 1.0), sparkle(0.05, 0.6)].concat(),
        Sound::Ping => [chimes(0.0, 0.0, &[81], 0.4, 1.0), chimes(0.16, 0.0, &[81], 0.6, 0.5)].concat(),
        Sound::Victory => [
            brass(&[(0.0, 55, 0.08), (0.15, 60, 0.08), (0.3, 64, 0.08), (0.45, 67, 0.3), (0.45, 60, 0.3)], 0.6),
            brass(&[(0.9, 64, 0.08), (1.05, 69, 0.16), (1.05, 60, 0.16), (1.35, 67, 0.16), (1.35, 62, 0.16)], 0.55),
            brass(&[(1.65, 72, 1.1), (1.65, 67, 1.1), (1.65, 64, 1.1), (1.65, 48, 1.1)], 0.45),
            chimes(1.65, 0.09, &[84, 88, 91, 96], 1.4, 0.25),
            drumbeats(&[0.45, 1.35, 1.5, 1.65], 48),
            sparkle(1.65, 1.3),
        ]
        .concat(),
        Sound::Defeat => [
            brass(&[(0.0, 64, 0.35), (0.5, 62, 0.35), (1.0, 60, 0.35), (0.0, 57, 0.85), (1.0, 52, 0.35)], 0.5),
            brass(&[(1.55, 57, 1.0), (1.55, 52, 1.0), (1.55, 45, 1.0)], 0.45),
            vec![Tone::metal(Pitch(45).hertz(), 2.76, 1.8, 2.0).at(1.55).gain(0.5)],
            drumbeats(&[0.0, 1.55], 45),
        ]
        .concat(),
    }
}

/// Each call is a start, a note and a length. Two players, a little apart, make it a section.
fn brass(calls: &[(f32, i32, f32)], gain: f32) -> Vec<Tone> {
    let call = |&(at, note, hold): &(f32, i32, f32)| {
        [(1.0, 1.0), (1.004, 0.35)].map(|(detune, share)| {
            let hertz = Pitch(note).hertz() * detune;
            let tone = Tone::new(BRASS, hertz * 0.97, 0.15 + hold * 0.7).glide(hertz, 0.04);
            tone.vibrato(5.2, 0.06).swell(0.035, hold).at(at).gain(gain * share)
        })
    };
    calls.iter().flat_map(call).collect()
}

fn chimes(start: f32, apart: f32, notes: &[i32], ring: f32, gain: f32) -> Vec<Tone> {
    let chime = |(index, &note)| bell(Pitch(note), ring).map(|tone| tone.at(start + apart * index as f32).gain(gain));
    notes.iter().enumerate().flat_map(chime).collect()
}

fn drumbeats(starts: &[f32], note: i32) -> Vec<Tone> {
    starts.iter().flat_map(|&at| kettledrum(Pitch(note)).map(|tone| tone.at(at).gain(0.7))).collect()
}

/// A mallet on timber.
fn knock(at: f32, hertz: f32) -> Vec<Tone> {
    let body = Tone::sine(hertz * 1.4, 0.13).glide(hertz, 0.02);
    [body, Tone::sine(hertz * 3.1, 0.06).gain(0.5), Tone::noise(1_500.0, 1.5, 0.03).gain(0.45)].map(|t| t.at(at)).into()
}

fn rubble(at: f32, decay: f32, gain: f32) -> Vec<Tone> {
    let stones = Tone::crackle(1_100.0, 160.0, decay).glide(500.0, decay).gain(2.0);
    [stones, Tone::noise(300.0, 1.0, decay)].map(|tone| tone.at(at).gain(gain)).into()
}

/// Armour that hits the ground.
fn clatter(start: f32) -> Vec<Tone> {
    let pieces = [(0.0, 820.0), (0.09, 640.0), (0.15, 710.0)];
    pieces.map(|(at, hertz)| Tone::metal(hertz, 2.3, 1.6, 0.1).at(start + at).gain(0.6 - 2.0 * at)).into()
}

fn sparkle(at: f32, decay: f32) -> Vec<Tone> {
    vec![Tone::noise(6_000.0, 3.0, decay).swell(0.02, 0.0).at(at).gain(0.08)]
}
