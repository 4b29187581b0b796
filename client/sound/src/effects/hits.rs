//! The voices of the damage types, which go by a type's place in the catalog.

use crate::synth::Tone;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Timbre {
    Crack,
    Zap,
    Whoosh,
    Thud,
    Boom,
    Ray,
    Bubbles,
    Glass,
    Warble,
}

/// How a damage type sounds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Voice {
    pub(crate) timbre: Timbre,
    pub(crate) semitones: f32,
    /// A second strike, this many seconds later, tells a borrowed timbre from its owner.
    pub(crate) echo: Option<f32>,
}

impl Voice {
    pub(crate) fn of(place: usize, physical: bool) -> Self {
        use Timbre::*;
        const SHIFTS: [f32; 7] = [5.0, -5.0, 8.0, -3.0, 3.0, -8.0, 11.0];

        if let Some(&timbre) = Timbre::ALL.get(place) {
            return Self { timbre, semitones: 0.0, echo: None };
        }
        let kin: &[_] = if physical { &[Thud, Crack, Boom] } else { &[Ray, Bubbles, Glass, Zap, Warble, Whoosh] };
        let extra = place - Timbre::ALL.len();
        let round = extra / kin.len();
        let echo = 0.05 + 0.03 * (round / SHIFTS.len()) as f32;
        Self { timbre: kin[extra % kin.len()], semitones: SHIFTS[round % SHIFTS.len()], echo: Some(echo) }
    }
}

impl Timbre {
    pub(crate) const ALL: [Self; 9] = [
        Self::Crack,
        Self::Zap,
        Self::Whoosh,
        Self::Thud,
        Self::Boom,
        Self::Ray,
        Self::Bubbles,
        Self::Glass,
        Self::Warble,
    ];

    pub(super) fn recipe(self) -> Vec<Tone> {
        match self {
            Self::Crack => vec![
                Tone::noise(2_200.0, 1.5, 0.045).glide(1_200.0, 0.04),
                Tone::sine(620.0, 0.07).glide(260.0, 0.04).gain(0.9),
                Tone::noise(800.0, 5.0, 0.11).gain(0.35),
            ],
            Self::Zap => vec![
                Tone::metal(1_300.0, 0.09, 7.0, 0.16).glide(800.0, 0.15).vibrato(47.0, 3.0).swell(0.002, 0.02),
                Tone::crackle(3_600.0, 420.0, 0.2).gain(0.9),
            ],
            Self::Whoosh => vec![
                Tone::noise(330.0, 1.3, 0.28).glide(950.0, 0.16).swell(0.05, 0.02),
                Tone::noise(160.0, 2.0, 0.25).swell(0.03, 0.0).gain(0.5),
                Tone::crackle(2_200.0, 70.0, 0.3).swell(0.03, 0.08).gain(0.6),
            ],
            Self::Thud => vec![
                Tone::metal(230.0, 1.0, 1.1, 0.17).glide(105.0, 0.05),
                Tone::sine(330.0, 0.07).gain(0.4),
                Tone::noise(600.0, 1.5, 0.035).gain(0.5),
            ],
            Self::Boom => vec![
                Tone::sine(120.0, 0.4).glide(48.0, 0.18),
                Tone::noise(900.0, 1.0, 0.5).glide(110.0, 0.25).gain(0.9),
                Tone::crackle(1_100.0, 90.0, 0.35).at(0.05).gain(0.3),
            ],
            Self::Ray => vec![
                Tone::metal(1_750.0, 0.5, 0.9, 0.2).glide(620.0, 0.13),
                Tone::sine(1_790.0, 0.18).glide(630.0, 0.13).gain(0.4),
            ],
            Self::Bubbles => [(0.0, 330.0, 1.0), (0.055, 470.0, 0.7), (0.12, 390.0, 0.6)]
                .map(|(at, hertz, gain)| Tone::sine(hertz, 0.085).glide(hertz * 2.3, 0.07).at(at).gain(gain))
                .into_iter()
                .chain([Tone::noise(3_000.0, 2.0, 0.18).swell(0.02, 0.0).gain(0.06)])
                .collect(),
            Self::Glass => vec![
                Tone::sine(2_090.0, 0.28),
                Tone::sine(2_810.0, 0.22).at(0.022).gain(0.6),
                Tone::sine(3_530.0, 0.16).at(0.05).gain(0.45),
                Tone::crackle(4_500.0, 600.0, 0.1).gain(0.6),
            ],
            Self::Warble => vec![
                Tone::metal(560.0, 2.0, 0.5, 0.28).glide(700.0, 0.3).vibrato(13.0, 2.5).swell(0.025, 0.04),
                Tone::sine(840.0, 0.26).glide(700.0, 0.3).vibrato(9.0, 2.0).swell(0.04, 0.02).gain(0.45),
            ],
        }
    }
}
