//! Which of the game's keys a key of the keyboard is, on any layout and any system.

use egui::Key;
use macroquad::miniquad::{KeyCode, KeyMods};

/// The keys that write, from the top row down. A key's *place* is what it writes on an American keyboard.
pub(super) const ROWS: [&str; 4] = ["1234567890-=", "qwertyuiop[]", "asdfghjkl;'`", "\\zxcvbnm,./"];

/// A key going down or up, as the system tells of it.
pub(super) struct Stroke {
    pub(super) cap: Cap,
    pub(super) held: KeyMods,
    /// AltGr is down, so the key only types.
    pub(super) is_alt_graph: bool,
    /// What it types, on systems that tell this with the key.
    pub(super) text: String,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) enum Cap {
    /// One that is the same on every layout, such as Enter.
    Named(KeyCode),
    Writing {
        place: char,
        /// What this layout writes with it, in lower case. A dead key has none.
        legend: Option<char>,
        /// The layout has the place's symbol on some key.
        is_place_taken: bool,
    },
}

impl Cap {
    /// `layout` gives each place's legend.
    pub(super) fn at(place: char, layout: impl Fn(char) -> Option<char>) -> Self {
        let legend = |place| layout(place).map(|it| it.to_ascii_lowercase());
        let is_place_taken = ROWS.concat().chars().any(|other| legend(other) == Some(place));
        Self::Writing { place, legend: legend(place), is_place_taken }
    }

    /// Letters follow the layout, or their place where it lacks them. The number row follows its place.
    pub(super) fn key(self, has_command: bool) -> Option<Key> {
        let (place, legend, is_place_taken) = match self {
            Self::Named(code) => return named(code),
            Self::Writing { place, legend, is_place_taken } => (place, legend, is_place_taken),
        };
        let follows_layout = |symbol: char| symbol.is_ascii_alphabetic() || matches!(symbol, ',' | '.');
        let symbol = match legend {
            // The interface's scale, wherever the layout has these signs.
            Some('+' | '=') if has_command => '=',
            Some('-') if has_command => '-',
            Some(legend) if follows_layout(legend) => legend,
            _ if follows_layout(place) && is_place_taken => legend?,
            _ => place,
        };
        Key::from_name(symbol.encode_utf8(&mut [0; 4]))
    }

    /// Whether it is the same key, though the layout may have changed while it was down.
    pub(super) fn is(self, other: Self) -> bool {
        match (self, other) {
            (Self::Writing { place, .. }, Self::Writing { place: other, .. }) => place == other,
            _ => self == other,
        }
    }
}

/// Each place with its PC scan code, which Windows and X11 both go by.
#[cfg(any(windows, target_os = "linux"))]
pub(super) fn scan_codes() -> impl Iterator<Item = (char, u32)> {
    ROWS.into_iter().zip([2, 16, 30, 43]).flat_map(|(row, first)| row.chars().zip(first..))
}

/// miniquad and egui give most keys the same name.
fn named(code: KeyCode) -> Option<Key> {
    let name = format!("{code:?}");
    Key::from_name(match code {
        KeyCode::LeftBracket => "[",
        KeyCode::RightBracket => "]",
        KeyCode::Apostrophe => "'",
        KeyCode::GraveAccent => "`",
        KeyCode::KpAdd => "=",
        KeyCode::KpSubtract => "-",
        KeyCode::KpDivide => "/",
        KeyCode::KpDecimal => ".",
        _ => name.trim_start_matches("Key").trim_start_matches("Kp"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In the order of [`ROWS`], with a space for a dead key.
    const FRENCH: &str = "&é\"'(-è_çà)=azertyuiop $qsdfghjklmù²*wxcvbn,;:!";
    const GERMAN: &str = "1234567890ß qwertzuiopü+asdfghjklöä #yxcvbnm,.-";
    const RUSSIAN: &str = "1234567890-=йцукенгшщзхъфывапролджэё\\ячсмитьбю.";
    const GREEK: &str = "1234567890-=;ςερτυθιοπ[]ασδφγηξκλ '`\\ζχψωβνμ,./";
    const DVORAK: &str = "1234567890[]',.pyfgcrl/=aoeuidhtns-`\\;qjkxbmwvz";

    fn key(layout: &str, place: char, has_command: bool) -> Option<Key> {
        let legend = |place| layout.chars().nth(ROWS.concat().find(place)?).filter(|&it| it != ' ');
        Cap::at(place, legend).key(has_command)
    }

    #[test]
    fn a_shortcut_follows_its_letter_or_its_place_where_the_layout_lacks_the_letter() {
        assert_eq!(key(FRENCH, 'w', true), Some(Key::Z));
        assert_eq!(key(FRENCH, ';', false), Some(Key::M));
        assert_eq!(key(GERMAN, 'y', true), Some(Key::Z));
        assert_eq!(key(RUSSIAN, 's', true), Some(Key::S));
        assert_eq!(key(GREEK, 'q', false), Some(Key::Q));
    }

    #[test]
    fn every_layout_has_each_letter_and_both_replay_keys_exactly_once() {
        for layout in [FRENCH, GERMAN, RUSSIAN, GREEK, DVORAK] {
            let keys: Vec<_> = ROWS.concat().chars().map(|place| key(layout, place, false)).collect();
            for symbol in ('a'..='z').chain([',', '.']) {
                let wanted = Key::from_name(&symbol.to_string());
                assert_eq!(keys.iter().filter(|&&key| key == wanted).count(), 1, "{symbol} in {layout}");
            }
        }
    }

    #[test]
    fn the_tower_keys_and_the_walls_keep_their_places() {
        for layout in [FRENCH, GERMAN, RUSSIAN, GREEK, DVORAK] {
            for place in "`1234567890-=[]".chars() {
                assert_eq!(key(layout, place, false), Key::from_name(&place.to_string()), "{place} in {layout}");
            }
        }
    }

    #[test]
    fn the_scales_shortcuts_follow_the_signs() {
        let keys = [key(FRENCH, '6', true), key(GERMAN, '/', true), key(GERMAN, ']', true), key(FRENCH, '0', true)];
        assert_eq!(keys, [Key::Minus, Key::Minus, Key::Equals, Key::Num0].map(Some));
    }

    #[test]
    fn named_keys_keep_their_names() {
        let keys = [KeyCode::F5, KeyCode::KpEnter, KeyCode::Kp7, KeyCode::Left].map(named);
        assert_eq!(keys, [Key::F5, Key::Enter, Key::Num7, Key::ArrowLeft].map(Some));
    }
}
