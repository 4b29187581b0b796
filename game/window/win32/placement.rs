//! The window's size and place: as it opens, and into and out of full screen.

use std::cell::Cell;
use std::ptr::null_mut;

use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::Graphics::Gdi::{GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    AdjustWindowRect, GWL_STYLE, GetWindowLongW, GetWindowPlacement, SW_MAXIMIZE, SWP_FRAMECHANGED, SWP_NOMOVE,
    SWP_NOSIZE, SWP_NOZORDER, SetWindowLongW, SetWindowPlacement, SetWindowPos, ShowWindow, WINDOWPLACEMENT,
    WS_MAXIMIZE, WS_OVERLAPPEDWINDOW,
};

use crate::scaling::USUAL;

thread_local! {
    /// In full screen: where the window was before.
    static WINDOWED: Cell<Option<WINDOWPLACEMENT>> = const { Cell::new(None) };
}

/// miniquad opens the window in pixels, which on a scaled screen is a fraction of the size that was meant. A screen that
/// is too small for that size gets a maximised window.
#[expect(unsafe_code, reason = "calls to Windows")]
pub(super) fn take_usual_size(window: HWND, scale: f32) {
    let Some(MONITORINFO { rcWork: free, .. }) = monitor(window) else { return };
    let size = (USUAL * scale).round();
    let mut outer = RECT { left: 0, top: 0, right: size.x as i32, bottom: size.y as i32 };
    // SAFETY: `outer` outlives the call.
    unsafe { AdjustWindowRect(&mut outer, WS_OVERLAPPEDWINDOW, false.into()) };
    let spare = [width(free) - width(outer), height(free) - height(outer)];
    if spare.iter().any(|&pixels| pixels < 0) {
        // SAFETY: it takes no pointers.
        unsafe { ShowWindow(window, SW_MAXIMIZE) };
    } else {
        let (left, top) = (free.left + spare[0] / 2, free.top + spare[1] / 2);
        move_to(window, RECT { left, top, right: left + width(outer), bottom: top + height(outer) });
    }
}

/// Covers the monitor that the window is on.
#[expect(unsafe_code, reason = "a call to Windows")]
pub(super) fn enter_full_screen(window: HWND) {
    let mut windowed = WINDOWPLACEMENT { length: size_of::<WINDOWPLACEMENT>() as u32, ..Default::default() };
    // SAFETY: `windowed` outlives the call, and states its size.
    let is_known = unsafe { GetWindowPlacement(window, &mut windowed) } != 0;
    if is_known && let Some(monitor) = monitor(window) {
        WINDOWED.set(Some(windowed));
        restyle(window, |style| style & !(WS_OVERLAPPEDWINDOW | WS_MAXIMIZE));
        move_to(window, monitor.rcMonitor);
    }
}

#[expect(unsafe_code, reason = "calls to Windows")]
pub(super) fn leave_full_screen(window: HWND) {
    let Some(windowed) = WINDOWED.take() else { return };
    restyle(window, |style| style | WS_OVERLAPPEDWINDOW);
    // SAFETY: `windowed` outlives the call, and is as Windows filled it in.
    unsafe {
        SetWindowPlacement(window, &windowed);
        SetWindowPos(window, null_mut(), 0, 0, 0, 0, SWP_FRAMECHANGED | SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER);
    }
}

#[expect(unsafe_code, reason = "calls to Windows")]
fn monitor(window: HWND) -> Option<MONITORINFO> {
    let mut info = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: `info` outlives the call, and states its size.
    (unsafe { GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &mut info) } != 0).then_some(info)
}

#[expect(unsafe_code, reason = "calls to Windows")]
fn restyle(window: HWND, change: impl FnOnce(u32) -> u32) {
    // SAFETY: these calls take no pointers.
    unsafe { SetWindowLongW(window, GWL_STYLE, change(GetWindowLongW(window, GWL_STYLE) as u32) as i32) };
}

#[expect(unsafe_code, reason = "a call to Windows")]
fn move_to(window: HWND, to: RECT) {
    // SAFETY: it takes no pointers.
    unsafe {
        SetWindowPos(window, null_mut(), to.left, to.top, width(to), height(to), SWP_FRAMECHANGED | SWP_NOZORDER)
    };
}

fn width(rect: RECT) -> i32 {
    rect.right - rect.left
}

fn height(rect: RECT) -> i32 {
    rect.bottom - rect.top
}
