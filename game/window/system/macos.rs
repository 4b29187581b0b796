//! macOS, where miniquad knows a key's place but not its letter, and joins no dead keys.

use std::ffi::c_void;
use std::time::{Duration, Instant};

use macroquad::miniquad::{self, KeyCode, KeyMods};
use objc2::runtime::AnyObject;
use objc2::{class, msg_send};

use crate::window::keys::{Cap, ROWS, Stroke};

/// The places in the order of their virtual key codes. A `_` stands for a key that writes nothing.
const KEY_CODES: &str = "asdfhgzxcv_bqweryt123465=97-80]ou[ip_lj'k;\\,/nm._ `";
/// Between two looks for input.
const NAP: Duration = Duration::from_millis(12);

#[expect(unsafe_code, reason = "no kept crate binds the keyboard's layout")]
#[expect(clippy::duplicated_attributes, reason = "clippy takes the repeated `kind` for a repeated attribute")]
#[link(name = "Carbon", kind = "framework")]
#[link(name = "CoreFoundation", kind = "framework")]
#[link(name = "CoreGraphics", kind = "framework")]
unsafe extern "C" {
    static kTISPropertyUnicodeKeyLayoutData: *const c_void;
    safe fn TISCopyCurrentKeyboardLayoutInputSource() -> *const c_void;
    fn TISGetInputSourceProperty(source: *const c_void, key: *const c_void) -> *const c_void;
    fn CFDataGetBytePtr(data: *const c_void) -> *const u8;
    fn CFRelease(object: *const c_void);
    safe fn LMGetKbdType() -> u8;
    fn UCKeyTranslate(
        layout: *const u8,
        key: u16,
        action: u16,
        modifiers: u32,
        keyboard: u32,
        options: u32,
        dead_key: *mut u32,
        room: usize,
        length: *mut usize,
        text: *mut u16,
    ) -> i32;
    safe fn CGEventSourceSecondsSinceLastEventType(source: i32, kind: u32) -> f64;
}

pub(in crate::window) struct System {
    /// Not zero while an accent waits for its letter.
    dead_key: u32,
    /// The last stroke has brought its own text.
    has_typed: bool,
    is_trackpad: bool,
}

impl System {
    pub(in crate::window) fn open() -> Self {
        Self { dead_key: 0, has_typed: false, is_trackpad: true }
    }

    pub(in crate::window) fn stroke(&mut self, code: KeyCode, held: KeyMods, pressed: bool) -> Stroke {
        let key = Cap::Named(code).key(false).filter(|_| !format!("{code:?}").starts_with("Kp"));
        let place = ROWS.concat().chars().find(|place| egui::Key::from_name(&place.to_string()) == key);
        let cap = place.map_or(Cap::Named(code), |place| Cap::at(place, |it| translate(it, 0, &mut 0)?.chars().next()));
        let typed = place.or((code == KeyCode::Space).then_some(' ')).filter(|_| pressed && !held.logo && !held.ctrl);
        let was_dead = self.dead_key != 0;
        let modifiers = u32::from(held.shift) << 1 | u32::from(held.alt) << 3;
        let text = typed.and_then(|place| translate(place, modifiers, &mut self.dead_key));
        // The state keeps something of a dead key that has been used.
        if text.as_ref().is_some_and(|text| !text.is_empty()) {
            self.dead_key = 0;
        }
        // Otherwise miniquad's character is the better one, since it knows of Caps Lock.
        let text = text.filter(|text| was_dead || text.is_empty());
        self.has_typed = text.is_some();
        Stroke { cap, held, is_alt_graph: false, text: text.unwrap_or_default() }
    }

    pub(in crate::window) fn is_typed(&mut self, _: char) -> bool {
        !self.has_typed
    }

    pub(in crate::window) fn forget_dead_key(&mut self) {
        self.dead_key = 0;
    }

    /// A trackpad reports points, and a wheel ten for each notch.
    #[expect(unsafe_code, reason = "miniquad does not tell the two apart")]
    pub(in crate::window) fn points_per_scroll(&mut self) -> f32 {
        const SCROLL_WHEEL: usize = 22;
        // SAFETY: this is the main thread, the types are AppKit's, and only a wheel's event is asked about its deltas.
        unsafe {
            let app: *mut AnyObject = msg_send![class!(NSApplication), sharedApplication];
            let event: *mut AnyObject = msg_send![app, currentEvent];
            let kind: usize = if event.is_null() { 0 } else { msg_send![event, type] };
            if kind == SCROLL_WHEEL {
                self.is_trackpad = msg_send![event, hasPreciseScrollingDeltas];
            }
        }
        if self.is_trackpad { 1.0 } else { 4.0 }
    }

    #[expect(unsafe_code, reason = "miniquad keeps this to itself")]
    pub(in crate::window) fn is_hidden(&mut self) -> bool {
        const VISIBLE: usize = 1 << 1;
        let view: *mut AnyObject = miniquad::window::apple_view().cast();
        // SAFETY: this is the main thread, the types are AppKit's, and nothing is asked of an object that is absent.
        unsafe {
            let window: *mut AnyObject = if view.is_null() { view } else { msg_send![view, window] };
            let state: usize = if window.is_null() { VISIBLE } else { msg_send![window, occlusionState] };
            state & VISIBLE == 0
        }
    }

    /// Asking AppKit for an event could begin a frame inside this one, so this watches the session's last input. Nor
    /// can it see other events, so miniquad always gets its turn.
    pub(in crate::window) fn wait(&mut self, at_most: Duration) -> bool {
        let (began, is_hidden) = (Instant::now(), self.is_hidden());
        let is_touched = || CGEventSourceSecondsSinceLastEventType(0, u32::MAX) < (began.elapsed() + NAP).as_secs_f64();
        while began.elapsed() < at_most && (is_hidden || !is_touched()) {
            std::thread::sleep(NAP.min(at_most));
        }
        true
    }
}

/// What a key types on the present layout. A dead key types an empty text.
#[expect(unsafe_code, reason = "calls to macOS")]
fn translate(place: char, modifiers: u32, dead_key: &mut u32) -> Option<String> {
    let (key, keyboard) = (KEY_CODES.find(place)? as u16, LMGetKbdType().into());
    let source = Some(TISCopyCurrentKeyboardLayoutInputSource()).filter(|source| !source.is_null())?;
    let (mut text, mut length) = ([0; 8], 0);
    // SAFETY: the layout's data lives until `source` is released, and no more than `text.len()` units are written.
    let is_translated = unsafe {
        let data = TISGetInputSourceProperty(source, kTISPropertyUnicodeKeyLayoutData);
        let (room, into) = (text.len(), text.as_mut_ptr());
        let is_translated = !data.is_null()
            && UCKeyTranslate(
                CFDataGetBytePtr(data),
                key,
                0,
                modifiers,
                keyboard,
                0,
                dead_key,
                room,
                &mut length,
                into,
            ) == 0;
        CFRelease(source);
        is_translated
    };
    text.get(..length).filter(|_| is_translated).map(String::from_utf16_lossy)
}
