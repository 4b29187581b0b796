//! X11, and Wayland through XWayland. miniquad knows only a key's unshifted symbol there, and joins no dead keys.

mod compose;
mod connection;

use std::time::Duration;

use compose::{Composer, character};
use connection::{Connection, KeyEvent, key_codes};
use macroquad::miniquad::{KeyCode, KeyMods};
use x11_dl::keysym::{XK_ISO_Level3_Shift, XK_Mode_switch, XK_Multi_key, XK_dead_grave};
use x11_dl::xlib::Mod5Mask;

use crate::window::keys::{Cap, Stroke};

/// The bits of an event's state that choose among the user's layouts.
const LAYOUT: u32 = 0b11 << 13;
const DEAD_KEYS: std::ops::Range<u32> = XK_dead_grave..XK_dead_grave + 0x50;

pub(in crate::window) struct System {
    /// Without it, keys go by miniquad's names, and the window draws on at rest.
    connection: Option<Connection>,
    /// Its table takes a while to read, so that waits for the first dead key.
    composer: Option<Composer>,
}

impl System {
    pub(in crate::window) fn open() -> Self {
        Self { connection: Connection::open(), composer: None }
    }

    pub(in crate::window) fn stroke(&mut self, code: KeyCode, held: KeyMods, pressed: bool) -> Stroke {
        let Some((connection, event)) = self.connection.as_ref().and_then(|it| Some((it, it.next_key()?))) else {
            return Stroke { cap: Cap::Named(code), held, is_alt_graph: false, text: String::new() };
        };
        let layout = |place| {
            let (_, code) = key_codes().find(|&(other, _)| other == place)?;
            character(connection.keysym(KeyEvent { code, state: event.state & LAYOUT }))
        };
        let keysym = connection.keysym(event);
        let cap = match key_codes().find(|&(_, code)| code == event.code) {
            // miniquad takes these for Alt.
            _ if [XK_ISO_Level3_Shift, XK_Mode_switch].contains(&keysym) => Cap::Named(KeyCode::Unknown),
            Some((place, _)) => Cap::at(place, layout),
            None => Cap::Named(code),
        };
        let text = if pressed { self.text_of(keysym) } else { String::new() };
        Stroke { cap, held, is_alt_graph: event.state & Mod5Mask != 0, text }
    }

    fn text_of(&mut self, keysym: u32) -> String {
        if self.composer.is_none() && (DEAD_KEYS.contains(&keysym) || keysym == XK_Multi_key) {
            self.composer = Composer::open();
        }
        let composed = self.composer.as_mut().and_then(|composer| composer.feed(keysym));
        composed.or_else(|| character(keysym).map(String::from)).unwrap_or_default()
    }

    pub(in crate::window) fn is_typed(&mut self, _: char) -> bool {
        self.connection.is_none()
    }

    pub(in crate::window) fn forget_dead_key(&mut self) {
        self.composer.iter_mut().for_each(Composer::reset);
    }

    pub(in crate::window) fn points_per_scroll(&mut self) -> f32 {
        40.0
    }

    pub(in crate::window) fn is_hidden(&mut self) -> bool {
        self.connection.as_mut().is_some_and(Connection::is_hidden)
    }

    pub(in crate::window) fn wait(&mut self, at_most: Duration) -> bool {
        self.connection.as_ref().is_none_or(|connection| connection.wait(at_most))
    }
}
