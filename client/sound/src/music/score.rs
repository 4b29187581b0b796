//! The two tunes, one for the major modes and one for the minor, with their chords.
//!
//! A bar is a chord's root, a space and eight eighths. `1` to `9` and `A` and `B` are steps of the scale, `g` is the
//! step below the tonic, `-` holds a note and `.` rests.

use super::theme::{Degree, Theme};

type Section = [&'static str; 8];

/// A theme, its answer, a chorus and an interlude.
type Tune = [Section; 4];

const MAJOR: Tune = [
    ["1 1-35--31", "4 4-68--6-", "6 6--53-1-", "5 2--32-.g", "1 1-35--68", "4 8--96-4-", "5 5-432-g-", "1 1-----.."],
    ["1 5-358-5-", "4 6-468--6", "2 4--32-46", "5 5-----67", "6 8--76-3-", "4 4-568-6-", "5 5--32-32", "1 1-----.."],
    ["6 8---A-98", "3 7--53-..", "4 6---8-76", "1 5--31-..", "2 2-346-4-", "6 3-568-6-", "4 8--9B-A8", "5 9-----.."],
    ["4 6-------", "1 5---3-..", "2 4-----2-", "6 3-----..", "4 ..468-6-", "1 5-----3-", "2 4---6---", "5 5-----.."],
];

const MINOR: Tune = [
    ["1 5--43-1-", "6 1-231-..", "3 g-35--43", "7 2--12-..", "1 5--43-58", "4 8--76-4-", "7 4-322-g-", "1 1-----.."],
    ["1 1-135-58", "7 7--54-2-", "6 3-136-8-", "3 7--5--..", "4 4-568-6-", "1 5--43-1-", "7 2-342-g-", "1 1-----.."],
    ["4 8---6-8-", "1 A--98-5-", "7 9---7-9-", "3 A--87-5-", "6 6-78A-8-", "4 B--A8-6-", "5 7--57-9-", "7 9-----.."],
    ["6 3-------", "7 4---2-..", "1 3-----5-", "1 1-----..", "4 ..146-4-", "6 3---1---", "4 4---6-4-", "7 2-----.."],
];

/// Who carries the tune in a section.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lead {
    Flute,
    Bells,
    Harp,
    /// The ear gets a rest.
    Nobody,
}

const INTERLUDE: usize = 3;

/// The order of the sections. None comes twice with the same lead.
const FORM: [(usize, Lead); 12] = [
    (0, Lead::Flute),
    (1, Lead::Flute),
    (2, Lead::Flute),
    (1, Lead::Bells),
    (INTERLUDE, Lead::Harp),
    (0, Lead::Nobody),
    (0, Lead::Bells),
    (1, Lead::Harp),
    (INTERLUDE, Lead::Flute),
    (2, Lead::Bells),
    (0, Lead::Harp),
    (INTERLUDE, Lead::Nobody),
];

pub(crate) const BARS: usize = FORM.len() * 8;

pub(crate) struct Bar {
    pub(crate) root: Degree,
    pub(crate) lead: Lead,
    /// Its place in its section of eight.
    pub(crate) number: usize,
    /// Here the accompaniment thins out.
    pub(crate) is_interlude: bool,
    eighths: &'static [u8],
}

impl Bar {
    pub(crate) fn of(theme: Theme, bar: usize) -> Self {
        let (section, lead) = FORM[bar / 8 % FORM.len()];
        let text = if theme.is_major() { MAJOR } else { MINOR }[section][bar % 8].as_bytes();
        let root = text.first().and_then(|&sign| degree(sign)).unwrap_or(Degree(0));
        let eighths = text.get(2..).unwrap_or_default();
        Self { root: theme.consonant(root), lead, number: bar % 8, is_interlude: section == INTERLUDE, eighths }
    }

    /// The note of the tune that starts on this eighth, and how many eighths it lasts.
    pub(crate) fn note(&self, eighth: usize) -> Option<(Degree, usize)> {
        let (&sign, rest) = self.eighths.get(eighth..)?.split_first()?;
        Some((degree(sign)?, 1 + rest.iter().take_while(|&&sign| sign == b'-').count()))
    }
}

fn degree(sign: u8) -> Option<Degree> {
    b"g123456789AB".iter().position(|&known| known == sign).map(|place| Degree(place as i32 - 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bar_is_a_chord_and_eight_eighths() {
        for bar in [MAJOR, MINOR].as_flattened().as_flattened() {
            let (chord, eighths) = bar.split_once(' ').unwrap();
            assert!((1..=7).contains(&chord.parse().unwrap()), "{bar}");
            assert_eq!(eighths.len(), 8, "{bar}");
            assert!(eighths.bytes().all(|sign| degree(sign).is_some() || b"-.".contains(&sign)), "{bar}");
        }
    }

    #[test]
    fn in_every_mode_the_chords_are_consonant_and_the_strong_beats_belong_to_them() {
        for theme in (0..60).map(|number| Theme::of(&format!("mod{number}"))) {
            for bar in (0..BARS).map(|bar| Bar::of(theme, bar)) {
                assert_eq!(theme.pitch(Degree(bar.root.0 + 4)), theme.pitch(bar.root).up(7));
                for (note, _) in [0, 4].into_iter().filter_map(|eighth| bar.note(eighth)) {
                    assert!([0, 2, 4, 6].contains(&(note.0 - bar.root.0).rem_euclid(7)), "{:?}", bar.eighths);
                }
            }
        }
    }
}
