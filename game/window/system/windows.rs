//! Windows, where miniquad knows a key's place but not its letter.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::ptr::null;
use std::time::Duration;

use macroquad::miniquad::{KeyCode, KeyMods};
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    IsIconic, MWMO_INPUTAVAILABLE, MsgWaitForMultipleObjectsEx, QS_ALLINPUT, WM_KEYDOWN, WM_KEYUP, WM_SYSKEYDOWN,
    WM_SYSKEYUP,
};

use crate::window::keys::{Cap, Stroke, scan_codes};
use crate::window::win32;

/// The bits of a key's message that hold its scan code.
const SCAN_CODE: LPARAM = 0x1FF << 16;

thread_local! {
    /// For each key event that miniquad has yet to pass on, the place of its key if that writes.
    static PLACES: RefCell<VecDeque<Option<char>>> = RefCell::default();
}

pub(in crate::window) struct System(Option<HWND>);

impl System {
    #[expect(unsafe_code, reason = "miniquad has no hook for messages")]
    pub(in crate::window) fn open() -> Self {
        // SAFETY: the window is this thread's, and `note_key` lives as long as the program.
        Self(win32::find().inspect(|&window| _ = unsafe { SetWindowSubclass(window, Some(note_key), 0, 0) }))
    }

    pub(in crate::window) fn stroke(&mut self, code: KeyCode, held: KeyMods, _: bool) -> Stroke {
        let place = PLACES.with_borrow_mut(VecDeque::pop_front).flatten();
        let cap = place.map_or(Cap::Named(code), |place| Cap::at(place, legend));
        Stroke { cap, held, is_alt_graph: held.ctrl && held.alt, text: String::new() }
    }

    /// Windows has already joined a dead key to its letter.
    pub(in crate::window) fn is_typed(&mut self, _: char) -> bool {
        true
    }

    pub(in crate::window) fn forget_dead_key(&mut self) {}

    pub(in crate::window) fn points_per_scroll(&mut self) -> f32 {
        40.0 / 120.0
    }

    #[expect(unsafe_code, reason = "a call to Windows")]
    pub(in crate::window) fn is_hidden(&mut self) -> bool {
        // SAFETY: it takes any handle.
        self.0.is_some_and(|window| unsafe { IsIconic(window) } != 0)
    }

    #[expect(unsafe_code, reason = "a call to Windows")]
    pub(in crate::window) fn wait(&mut self, at_most: Duration) -> bool {
        // SAFETY: there are no handles to read.
        unsafe {
            MsgWaitForMultipleObjectsEx(0, null(), at_most.as_millis() as u32, QS_ALLINPUT, MWMO_INPUTAVAILABLE) == 0
        }
    }
}

#[expect(unsafe_code, reason = "calls to Windows")]
fn legend(place: char) -> Option<char> {
    let (_, scan_code) = scan_codes().find(|&(other, _)| other == place)?;
    // SAFETY: both take any number. A dead key has its top bit set, which makes it no character.
    let symbol = unsafe { MapVirtualKeyW(MapVirtualKeyW(scan_code, MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR) };
    char::from_u32(symbol).filter(|&symbol| symbol != '\0')
}

/// miniquad is not told which key it is if that writes, since macroquad empties the clipboard on Ctrl+C and Ctrl+X.
#[expect(unsafe_code, reason = "Windows calls it")]
unsafe extern "system" fn note_key(
    window: HWND,
    message: u32,
    w: WPARAM,
    mut l: LPARAM,
    _: usize,
    _: usize,
) -> LRESULT {
    if matches!(message, WM_KEYDOWN | WM_KEYUP | WM_SYSKEYDOWN | WM_SYSKEYUP) {
        let place = scan_codes().find(|&(_, code)| (code as LPARAM) << 16 == l & SCAN_CODE).map(|(place, _)| place);
        PLACES.with_borrow_mut(|places| places.push_back(place));
        if place.is_some() {
            l &= !SCAN_CODE;
        }
    }
    // SAFETY: a key's message carries no pointers, and any other goes on as it came.
    unsafe { DefSubclassProc(window, message, w, l) }
}
