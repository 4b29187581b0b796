//! The system's fonts, for letters that our own lack. They are not looked at until such a letter shows.

use std::collections::BTreeSet;
use std::sync::{LazyLock, Mutex};

use ab_glyph::{Font, FontRef};
use fontdb::{Database, Style, Weight};

/// A font stays in memory once it is taken, and a vain search reads every font, so both are limited.
const MOST_TAKEN: usize = 8;
const MOST_VAIN: usize = 32;

#[derive(Clone, Copy)]
pub struct Face {
    pub bytes: &'static [u8],
    /// Within its file.
    pub index: u32,
}

#[derive(Default)]
struct Case {
    installed: Database,
    taken: Vec<Face>,
    vain: BTreeSet<char>,
}

/// A font of coloured bitmaps has the letter, but no outline to draw.
fn draws(bytes: &[u8], index: u32, letter: char) -> bool {
    FontRef::try_from_slice_and_index(bytes, index).is_ok_and(|font| {
        let id = font.glyph_id(letter);
        id.0 != 0 && font.units_per_em().is_some() && (letter.is_whitespace() || font.outline(id).is_some())
    })
}

impl Face {
    pub(super) fn font(self) -> Option<FontRef<'static>> {
        FontRef::try_from_slice_and_index(self.bytes, self.index).ok()
    }

    pub fn with(letter: char) -> Option<Self> {
        static CASE: LazyLock<Mutex<Case>> = LazyLock::new(|| {
            let mut case = Case::default();
            case.installed.load_system_fonts();
            Mutex::new(case)
        });
        CASE.lock().ok()?.find(letter)
    }
}

impl Case {
    fn find(&mut self, letter: char) -> Option<Face> {
        let known = self.taken.iter().find(|face| draws(face.bytes, face.index, letter)).copied();
        if known.is_some()
            || self.taken.len() >= MOST_TAKEN
            || self.vain.len() >= MOST_VAIN
            || self.vain.contains(&letter)
        {
            return known;
        }
        // The plainest first, since it stands beside a plain sans-serif.
        let mut faces: Vec<_> = self.installed.faces().collect();
        faces.sort_by_key(|face| {
            let name = &face.post_script_name;
            (
                face.style != Style::Normal,
                face.weight.0.abs_diff(Weight::NORMAL.0),
                name.contains("Serif"),
                face.monospaced,
                name,
            )
        });
        let take =
            |bytes: &[u8], index| draws(bytes, index, letter).then(|| Face { bytes: bytes.to_vec().leak(), index });
        let found = faces.iter().find_map(|face| self.installed.with_face_data(face.id, take)?);
        self.taken.extend(found);
        self.vain.extend(found.is_none().then_some(letter));
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_font_is_taken_once_and_only_for_a_letter_that_it_draws() {
        let mut case = Case::default();
        case.installed.load_font_data(b"no font".to_vec());
        case.installed.load_font_data(notosans::BOLD_TTF.to_vec());
        case.installed.load_font_data(notosans::REGULAR_TTF.to_vec());
        assert!(case.find('鬼').is_none() && case.taken.is_empty());
        assert!(['Ж', 'λ'].into_iter().all(|letter| case.find(letter).unwrap().bytes == notosans::REGULAR_TTF));
        assert_eq!(case.taken.len(), 1);
    }
}
