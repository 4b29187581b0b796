//! miniquad's own connection to the X server, on which we see each event just before miniquad does.

use std::collections::VecDeque;
use std::ffi::{c_int, c_ulong};
use std::ptr::{NonNull, null_mut};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use x11_dl::glx::Glx;
use x11_dl::xlib::{self, Display, XEvent, XKeyEvent, Xlib, xEvent};

use crate::window::keys::scan_codes;

type Decoder = unsafe extern "C" fn(*mut Display, *mut XEvent, *mut xEvent) -> c_int;

const WATCHED: [c_int; 7] = [
    xlib::KeyPress,
    xlib::KeyRelease,
    xlib::EnterNotify,
    xlib::MapNotify,
    xlib::UnmapNotify,
    xlib::VisibilityNotify,
    xlib::PropertyNotify,
];
/// An X key code is the PC's scan code plus this, and no key has this code itself.
const FIRST_CODE: u32 = 8;

#[derive(Clone, Copy)]
pub(super) struct KeyEvent {
    pub(super) code: u32,
    /// The modifiers and the layout in force.
    pub(super) state: u32,
}

/// What the events have told.
struct Seen {
    /// Xlib's own, which is one and the same for all that we watch.
    decoder: Option<Decoder>,
    /// One for each key event that miniquad has yet to pass on.
    keys: VecDeque<KeyEvent>,
    is_unmapped: bool,
    is_covered: bool,
    /// The window, once one of its properties has changed.
    changed: Option<xlib::Window>,
}

static SEEN: Mutex<Seen> =
    Mutex::new(Seen { decoder: None, keys: VecDeque::new(), is_unmapped: false, is_covered: false, changed: None });

fn seen() -> MutexGuard<'static, Seen> {
    SEEN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Each place with its X key code.
pub(super) fn key_codes() -> impl Iterator<Item = (char, u32)> {
    scan_codes().map(|(place, scan_code)| (place, scan_code + FIRST_CODE))
}

/// Xlib calls it with its lock held, so it must not call Xlib. Returns whether the event goes on.
#[expect(unsafe_code, reason = "Xlib calls it")]
unsafe extern "C" fn watch(display: *mut Display, event: *mut XEvent, wire: *mut xEvent) -> c_int {
    let mut seen = seen();
    // SAFETY: the decoder gets what it would have got, and fills the member of the union that the type names.
    unsafe {
        if seen.decoder.is_none_or(|decode| decode(display, event, wire) == xlib::False) {
            return xlib::False;
        }
        let event = &mut *event;
        match event.get_type() {
            kind @ (xlib::KeyPress | xlib::KeyRelease) => {
                let XKeyEvent { keycode: code, state, .. } = event.key;
                seen.keys.push_back(KeyEvent { code, state });
                // macroquad would empty the clipboard on Ctrl+C and Ctrl+X.
                if key_codes().any(|(_, other)| other == code)
                    && kind == xlib::KeyPress
                    && state & xlib::ControlMask != 0
                {
                    event.key.keycode = FIRST_CODE;
                }
            }
            // macroquad would take a drag that comes back into the window for a release.
            xlib::EnterNotify => {
                return (event.crossing.state & (xlib::Button1Mask | xlib::Button2Mask | xlib::Button3Mask) == 0)
                    .into();
            }
            xlib::VisibilityNotify => seen.is_covered = event.visibility.state == xlib::VisibilityFullyObscured,
            xlib::PropertyNotify => seen.changed = Some(event.property.window),
            kind => seen.is_unmapped = kind == xlib::UnmapNotify,
        }
    }
    xlib::True
}

pub(super) struct Connection {
    xlib: Box<Xlib>,
    /// miniquad closes it only after the last frame.
    display: NonNull<Display>,
    is_iconic: bool,
}

impl Connection {
    /// Nothing where miniquad has had to do without GLX, which alone gives the connection away.
    #[expect(unsafe_code, reason = "miniquad has no hook for events")]
    pub(super) fn open() -> Option<Self> {
        let (xlib, glx) = (Box::new(Xlib::open().ok()?), Glx::open().ok()?);
        // SAFETY: the display is checked, and no event is decoded before the decoder is stored.
        unsafe {
            let display = NonNull::new((glx.glXGetCurrentDisplay)())?;
            let decoders = WATCHED.map(|kind| (xlib.XESetWireToEvent)(display.as_ptr(), kind, Some(watch)));
            seen().decoder = decoders[0];
            Some(Self { xlib, display, is_iconic: false })
        }
    }

    pub(super) fn next_key(&self) -> Option<KeyEvent> {
        seen().keys.pop_front()
    }

    #[expect(unsafe_code, reason = "a call to Xlib")]
    pub(super) fn keysym(&self, KeyEvent { code: keycode, state }: KeyEvent) -> u32 {
        let mut keysym = 0;
        // SAFETY: zeroes make a valid event, the display is open, and there is no room for text to be written to.
        unsafe {
            let mut event = XKeyEvent { display: self.display.as_ptr(), keycode, state, ..std::mem::zeroed() };
            (self.xlib.XLookupString)(&mut event, null_mut(), 0, &mut keysym, null_mut());
        }
        keysym as u32
    }

    /// A window manager that composites may leave a minimised window mapped, and only mark it as an icon.
    pub(super) fn is_hidden(&mut self) -> bool {
        const ICONIC: c_ulong = 3;
        let changed = seen().changed.take();
        if let Some(window) = changed {
            self.is_iconic = self.state_of(window) == Some(ICONIC);
        }
        let seen = seen();
        seen.is_unmapped || seen.is_covered || self.is_iconic
    }

    #[expect(unsafe_code, reason = "calls to Xlib")]
    fn state_of(&self, window: xlib::Window) -> Option<c_ulong> {
        let (display, mut kind, mut format, mut count, mut left, mut data) =
            (self.display.as_ptr(), 0, 0, 0, 0, null_mut());
        // SAFETY: the display is open, and the data is read only if Xlib says that it holds a long.
        unsafe {
            let name = (self.xlib.XInternAtom)(display, c"WM_STATE".as_ptr(), xlib::False);
            (self.xlib.XGetWindowProperty)(
                display,
                window,
                name,
                0,
                1,
                xlib::False,
                name,
                &mut kind,
                &mut format,
                &mut count,
                &mut left,
                &mut data,
            );
            let data = NonNull::new(data)?;
            let state = (format == 32 && count > 0).then(|| data.cast::<c_ulong>().read());
            (self.xlib.XFree)(data.as_ptr().cast());
            state
        }
    }

    #[expect(unsafe_code, reason = "calls to Xlib and the system")]
    pub(super) fn wait(&self, at_most: Duration) -> bool {
        let (display, began) = (self.display.as_ptr(), Instant::now());
        loop {
            // SAFETY: the display is open, and both structures outlive the calls that fill them.
            unsafe {
                // miniquad asks for the mouse's raw motion anywhere on the screen, which is nothing to wake for.
                while (self.xlib.XCheckTypedEvent)(display, xlib::GenericEvent, &mut XEvent { pad: [0; 24] }) != 0 {}
                if (self.xlib.XQLength)(display) > 0 {
                    return true;
                }
                let Some(left) = at_most.checked_sub(began.elapsed()) else { return false };
                let fd = (self.xlib.XConnectionNumber)(display);
                libc::poll(
                    &mut libc::pollfd { fd, events: libc::POLLIN, revents: 0 },
                    1,
                    left.as_millis() as c_int + 1,
                );
            }
        }
    }
}
