//! Printing on Windows, where the program is given no console, so that a double-click opens none.

use std::io::stderr;
use std::os::windows::io::AsRawHandle;

use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
    SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};
use windows_sys::w;

/// Joins the console of the terminal that started the program, if one did. A stream that goes to a file or a pipe stays
/// there.
#[expect(unsafe_code, reason = "the standard library cannot attach a console")]
pub(crate) fn attach() {
    // SAFETY: these calls take no pointers, and any value may be asked about as a handle. No other thread runs yet.
    unsafe {
        let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|stream| {
            let handle = GetStdHandle(stream);
            (GetFileType(handle) != FILE_TYPE_UNKNOWN).then_some((stream, handle))
        });
        AttachConsole(ATTACH_PARENT_PROCESS);
        for (stream, handle) in streams.into_iter().flatten() {
            SetStdHandle(stream, handle);
        }
    }
}

/// Shows an error in a dialog if standard error leads nowhere, as after a double-click.
#[expect(unsafe_code, reason = "the standard library has no dialogs")]
pub(crate) fn show_if_unseen(error: &str) {
    if stderr().as_raw_handle().is_null() {
        let text: Vec<_> = error.encode_utf16().chain([0]).collect();
        // SAFETY: both texts end in a zero, and outlive the call.
        unsafe { MessageBoxW(std::ptr::null_mut(), text.as_ptr(), w!("Ninefold"), MB_ICONERROR) };
    }
}
