//! The system's clipboard, or the browser's.

#[cfg(not(target_arch = "wasm32"))]
pub(super) struct Clipboard(Option<arboard::Clipboard>);

#[cfg(not(target_arch = "wasm32"))]
impl Clipboard {
    /// On X11 it must stay open, since whoever has copied a text hands it out.
    pub(super) fn open() -> Self {
        Self(arboard::Clipboard::new().ok())
    }

    pub(super) fn copy(&mut self, text: &str) {
        // Another program is holding the clipboard, and the player can try again.
        let _ = self.0.as_mut().map(|clipboard| clipboard.set_text(text));
    }

    /// Empty if it holds no text.
    pub(super) fn paste(&mut self) -> Option<String> {
        Some(self.0.as_mut().and_then(|clipboard| clipboard.get_text().ok()).unwrap_or_default().replace("\r\n", "\n"))
    }
}

#[cfg(target_arch = "wasm32")]
pub(super) struct Clipboard;

#[cfg(target_arch = "wasm32")]
impl Clipboard {
    pub(super) fn open() -> Self {
        Self
    }

    pub(super) fn copy(&mut self, text: &str) {
        ninefold_platform::page::copy(text);
    }

    /// The text arrives later, if the browser allows it.
    pub(super) fn paste(&mut self) -> Option<String> {
        ninefold_platform::page::ask_for_paste();
        None
    }
}
