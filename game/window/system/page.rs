//! A web page, whose side is `web/keys.js` and `web/rest.js`.

use std::time::Duration;

use macroquad::miniquad::{KeyCode, KeyMods};

use crate::window::keys::{Cap, Stroke};

/// Before a key that writes, the page sends its place and its legend as characters of these two private planes. That
/// keeps them in order with the other events.
const PLACES: u32 = 0x10;
const LEGENDS: u32 = 0xF;
const SOUND_LASTS: Duration = Duration::from_millis(60);

#[expect(unsafe_code, reason = "miniquad's loader cannot run wasm-bindgen, so the page is imported by hand")]
#[link(wasm_import_module = "env")]
// SAFETY: it takes any number, and touches none of our memory.
unsafe extern "C" {
    safe fn ninefold_rest(milliseconds: u32);
}

#[derive(Default)]
pub(in crate::window) struct System {
    place: Option<char>,
    legend: Option<char>,
}

impl System {
    pub(in crate::window) fn open() -> Self {
        Self::default()
    }

    pub(in crate::window) fn stroke(&mut self, code: KeyCode, held: KeyMods, _: bool) -> Stroke {
        let Self { place, legend } = std::mem::take(self);
        // A browser tells only of the key in hand. If that writes ASCII, the layout is taken to have all the letters.
        let is_latin = legend.is_some_and(|legend| legend.is_ascii());
        let layout =
            |other: char| if Some(other) == place { legend } else { place.filter(|it| is_latin && it.is_alphabetic()) };
        let cap = place.map_or(Cap::Named(code), |place| Cap::at(place, layout));
        // The page spells AltGr as Windows does.
        Stroke { cap, held, is_alt_graph: held.ctrl && held.alt, text: String::new() }
    }

    pub(in crate::window) fn is_typed(&mut self, character: char) -> bool {
        let (plane, symbol) = (u32::from(character) >> 16, char::from_u32(u32::from(character) & 0xFFFF));
        match plane {
            PLACES => self.place = symbol,
            LEGENDS => self.legend = symbol,
            _ => return true,
        }
        false
    }

    pub(in crate::window) fn forget_dead_key(&mut self) {}

    pub(in crate::window) fn points_per_scroll(&mut self) -> f32 {
        0.4
    }

    /// A hidden tab gets no frames.
    pub(in crate::window) fn is_hidden(&mut self) -> bool {
        false
    }

    /// A page must not block, so this returns at once, and the next frame comes that much later.
    pub(in crate::window) fn wait(&mut self, at_most: Duration) -> bool {
        // Sound is mixed in frames too, and only a little ahead.
        let at_most = if ninefold_platform::page::wanted_sound() > 0 { at_most.min(SOUND_LASTS) } else { at_most };
        ninefold_rest(at_most.as_millis() as u32);
        true
    }
}
