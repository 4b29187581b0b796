//! Joins dead keys to their letters, by the user's compose table.

use std::ffi::CString;
use std::ptr::NonNull;

use xkbcommon_dl::{
    XkbCommonCompose, xkb_compose_compile_flags, xkb_compose_feed_result, xkb_compose_state, xkb_compose_state_flags,
    xkb_compose_status, xkb_context_flags, xkbcommon_compose_option, xkbcommon_option,
};

/// It lasts as long as the window, so nothing is freed.
pub(super) struct Composer(&'static XkbCommonCompose, NonNull<xkb_compose_state>);

/// What a keysym types by itself.
#[expect(unsafe_code, reason = "a call to libxkbcommon")]
pub(super) fn character(keysym: u32) -> Option<char> {
    // SAFETY: it takes any number.
    char::from_u32(unsafe { (xkbcommon_option()?.xkb_keysym_to_utf32)(keysym) }).filter(|&it| it != '\0')
}

impl Composer {
    #[expect(unsafe_code, reason = "calls to libxkbcommon")]
    pub(super) fn open() -> Option<Self> {
        let (common, compose) = (xkbcommon_option()?, xkbcommon_compose_option()?);
        let variables = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
        let locales = variables.filter(|it| !it.is_empty()).take(1).chain(["en_US.UTF-8".into()]);
        // SAFETY: each pointer is checked before it is passed on, and a locale's name ends in a zero.
        unsafe {
            let context = NonNull::new((common.xkb_context_new)(xkb_context_flags::XKB_CONTEXT_NO_DEFAULT_INCLUDES))?;
            let table = locales.filter_map(|locale| CString::new(locale).ok()).find_map(|locale| {
                let flags = xkb_compose_compile_flags::XKB_COMPOSE_COMPILE_NO_FLAGS;
                NonNull::new((compose.xkb_compose_table_new_from_locale)(context.as_ptr(), locale.as_ptr(), flags))
            })?;
            let flags = xkb_compose_state_flags::XKB_COMPOSE_STATE_NO_FLAGS;
            Some(Self(compose, NonNull::new((compose.xkb_compose_state_new)(table.as_ptr(), flags))?))
        }
    }

    /// What the key types, unless that is just its own character. It is empty while a sequence is under way.
    #[expect(unsafe_code, reason = "calls to libxkbcommon")]
    pub(super) fn feed(&mut self, keysym: u32) -> Option<String> {
        let (Self(library, state), mut text) = (self, [0_u8; 64]);
        // SAFETY: the state is alive, and no more than `text.len()` bytes are written.
        let length = unsafe {
            if (library.xkb_compose_state_feed)(state.as_ptr(), keysym)
                == xkb_compose_feed_result::XKB_COMPOSE_FEED_IGNORED
            {
                return None;
            }
            match (library.xkb_compose_state_get_status)(state.as_ptr()) {
                xkb_compose_status::XKB_COMPOSE_NOTHING | xkb_compose_status::XKB_COMPOSE_CANCELLED => return None,
                _ => (library.xkb_compose_state_get_utf8)(state.as_ptr(), text.as_mut_ptr().cast(), text.len()),
            }
        };
        Some(String::from_utf8_lossy(text.get(..usize::try_from(length).ok()?)?).into_owned())
    }

    #[expect(unsafe_code, reason = "a call to libxkbcommon")]
    pub(super) fn reset(&mut self) {
        // SAFETY: the state is alive.
        unsafe { (self.0.xkb_compose_state_reset)(self.1.as_ptr()) }
    }
}
