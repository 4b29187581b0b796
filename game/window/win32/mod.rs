//! What miniquad leaves undone in a window on Windows. Our window procedure sees each message before miniquad's does.

mod capture;
mod placement;

use std::cell::Cell;
use std::ptr::{null, null_mut};

use macroquad::miniquad;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, DragAcceptFiles, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    DefWindowProcW, FindWindowExW, GetWindowThreadProcessId, PostMessageW, WM_APP, WM_CAPTURECHANGED, WM_IME_NOTIFY,
    WM_SETFOCUS,
};
use windows_sys::w;

/// Our own messages. Moving the window calls miniquad's procedure, which must not happen in the middle of a frame.
const TAKE_USUAL_SIZE: u32 = WM_APP;
const SET_FULL_SCREEN: u32 = WM_APP + 1;

thread_local! {
    static WINDOW: Cell<HWND> = const { Cell::new(null_mut()) };
    /// Whether the input method is on, as miniquad leaves it.
    static IS_TYPING: Cell<bool> = const { Cell::new(true) };
}

/// Call it once, when the window is open.
#[expect(unsafe_code, reason = "miniquad has no hook for messages")]
pub(super) fn adopt() {
    let Some(window) = find() else { return };
    // SAFETY: the window is this thread's, and `procedure` lives as long as the program.
    unsafe {
        SetWindowSubclass(window, Some(procedure), 0, 0);
        // Nothing here takes dropped files, and miniquad aborts on a folder, or on any file that it cannot read.
        DragAcceptFiles(window, false.into());
    }
    WINDOW.set(window);
    post(TAKE_USUAL_SIZE, 0);
}

/// miniquad's own covers the first monitor only, and forgets the window's size.
pub(super) fn set_fullscreen(is_full: bool) {
    post(SET_FULL_SCREEN, is_full.into());
}

/// Turns the input method on only while a text field has the keyboard, since it would swallow the hotkeys.
pub(super) fn follow_typing(ctx: &egui::Context) {
    let field = ctx.output(|output| output.ime);
    if IS_TYPING.replace(field.is_some()) != field.is_some() {
        miniquad::window::set_ime_enabled(field.is_some());
    }
    if let Some(field) = field {
        let caret = field.cursor_rect.left_bottom() * ctx.pixels_per_point();
        miniquad::window::set_ime_position(caret.x as i32, caret.y as i32);
    }
}

#[expect(unsafe_code, reason = "miniquad does not give out its window's handle")]
pub(super) fn find() -> Option<HWND> {
    // SAFETY: the class's name ends in a zero, and a handle that has gone stale only ends the search.
    let next = |after| Some(unsafe { FindWindowExW(null_mut(), after, w!("MINIQUADAPP"), null()) });
    let mut windows = std::iter::successors(next(null_mut()), |&window| next(window)).take_while(|it| !it.is_null());
    windows.find(|&window| {
        let mut owner = 0;
        // SAFETY: `owner` outlives the call.
        unsafe { GetWindowThreadProcessId(window, &mut owner) };
        owner == std::process::id()
    })
}

#[expect(unsafe_code, reason = "a call to Windows")]
fn post(message: u32, value: WPARAM) {
    // SAFETY: our messages carry no pointers.
    unsafe { PostMessageW(WINDOW.get(), message, value, 0) };
}

#[expect(unsafe_code, reason = "Windows calls it")]
unsafe extern "system" fn procedure(window: HWND, message: u32, w: WPARAM, l: LPARAM, _: usize, _: usize) -> LRESULT {
    match message {
        TAKE_USUAL_SIZE => placement::take_usual_size(window, miniquad::window::dpi_scale()),
        SET_FULL_SCREEN if w == 0 => placement::leave_full_screen(window),
        SET_FULL_SCREEN => placement::enter_full_screen(window),
        WM_CAPTURECHANGED => capture::let_go(window),
        // On these, miniquad only opens the input method again that the player has closed.
        // SAFETY: the message goes on as it came.
        WM_IME_NOTIFY | WM_SETFOCUS => return unsafe { DefWindowProcW(window, message, w, l) },
        _ => capture::follow(window, message),
    }
    // SAFETY: the message goes on as it came.
    unsafe { DefSubclassProc(window, message, w, l) }
}
