//! Holding on to the mouse while a button is down, so that a drag ends even if it is released outside the window.

use std::cell::Cell;

use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{GetCapture, ReleaseCapture, SetCapture};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    PostMessageW, WM_LBUTTONDOWN, WM_LBUTTONUP, WM_MBUTTONDOWN, WM_MBUTTONUP, WM_RBUTTONDOWN, WM_RBUTTONUP,
};

/// The messages for each button's press and release.
const BUTTONS: [[u32; 2]; 3] =
    [[WM_LBUTTONDOWN, WM_LBUTTONUP], [WM_RBUTTONDOWN, WM_RBUTTONUP], [WM_MBUTTONDOWN, WM_MBUTTONUP]];

thread_local! {
    static HELD: Cell<[bool; 3]> = const { Cell::new([false; 3]) };
}

/// Takes any message, and heeds those of the buttons.
#[expect(unsafe_code, reason = "calls to Windows")]
pub(super) fn follow(window: HWND, message: u32) {
    let Some(button) = BUTTONS.iter().position(|messages| messages.contains(&message)) else { return };
    let mut held = HELD.get();
    held[button] = message == BUTTONS[button][0];
    HELD.set(held);
    // SAFETY: these calls take no pointers.
    unsafe {
        if !held.contains(&true) {
            ReleaseCapture();
        } else if GetCapture() != window {
            SetCapture(window);
        }
    }
}

/// Another window has taken the mouse, as Alt+Tab does, so the releases will never come by themselves.
#[expect(unsafe_code, reason = "a call to Windows")]
pub(super) fn let_go(window: HWND) {
    for ([_, release], _) in BUTTONS.into_iter().zip(HELD.take()).filter(|&(_, is_held)| is_held) {
        // SAFETY: the message carries no pointers. It needs no position, since miniquad uses that of the last move.
        unsafe { PostMessageW(window, release, 0, 0) };
    }
}
