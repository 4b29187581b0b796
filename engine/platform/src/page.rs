//! Talking to the web page around the game, whose side is `web/page.js`. Outside a browser nothing answers.

use std::io;

/// What the page collects for the game between frames.
#[derive(Clone, Copy, Debug)]
pub enum Inbox {
    /// Uploads, by what was asked for.
    Level,
    Waves,
    Game,
    Pack,
    Picture,
    /// Text from the clipboard.
    Paste,
    /// The address that the page was opened with, if it has a fragment.
    Link,
    /// The tab has been hidden, and may never run another frame.
    Hidden,
    /// Whether the page now fills the screen: one byte if it does, and none if it does not.
    FullScreen,
    /// A game's file that a script wants played through.
    Verify,
}

pub struct Received {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The oldest thing in an inbox.
pub fn take(inbox: Inbox) -> Option<Received> {
    // Each frame asks several times.
    if !crate::IS_BROWSER {
        return None;
    }
    let mut bytes = ask("take", &format!("{inbox:?}"), &[]).ok()?;
    let name: Vec<_> = bytes.drain(..=bytes.iter().position(|&byte| byte == 0)?).collect();
    Some(Received { name: String::from_utf8_lossy(&name[..name.len() - 1]).into_owned(), bytes })
}

/// Has the browser ask for a file, which then arrives in this inbox. A level or waves are cut off past the size limit.
pub fn ask_for_upload(inbox: Inbox) {
    tell("upload", &format!("{inbox:?}"), &[]);
}

pub fn download(name: &str, bytes: &[u8]) {
    tell("download", name, bytes);
}

pub fn copy(text: &str) {
    tell("copy", text, &[]);
}

/// The browser may ask the player first, so the text arrives in [`Inbox::Paste`] or not at all.
pub fn ask_for_paste() {
    tell("paste", "", &[]);
}

/// Without its fragment.
pub fn address() -> String {
    String::from_utf8_lossy(&ask("address", "", &[]).unwrap_or_default()).into_owned()
}

/// Whether this is a phone or a tablet, whose main pointer is a finger.
pub fn is_handheld() -> bool {
    ask_number("handheld") > 0.0
}

/// Describes the text field that has the focus, as `web/typing.js` reads it. An empty text says that none has.
pub fn follow_text_field(json: &str) {
    tell("typing", json, &[]);
}

/// Takes the loading notice away.
pub fn show_game() {
    tell("ready", "", &[]);
}

/// Shows these words over the game for a while.
pub fn show_notice(words: &str) {
    tell("toast", words, &[]);
}

/// Puts these words in the game's place, for good.
pub fn show_fault(words: &str) {
    tell("stop", words, &[]);
}

/// Answers the oldest [`Inbox::Verify`].
pub fn answer(json: &str) {
    tell("answer", json, &[]);
}

/// How many stereo frames the page needs to keep its sound going. None until the player's first click.
pub fn wanted_sound() -> usize {
    ask_number("wanted") as usize
}

/// Interleaved stereo, at 48 kHz.
pub fn play(samples: &[f32]) {
    tell("play", "", &samples.iter().flat_map(|sample| sample.to_le_bytes()).collect::<Vec<_>>());
}

fn tell(verb: &str, text: &str, bytes: &[u8]) {
    // The page shows the player what it could not do.
    let _ = ask(verb, text, bytes);
}

pub(crate) fn ask_number(verb: &str) -> f64 {
    ask(verb, "", &[]).ok().and_then(|bytes| bytes.try_into().ok()).map_or(0.0, f64::from_le_bytes)
}

/// The first byte of a reply says whether the rest is the answer, or why there is none.
pub(crate) fn ask(verb: &str, text: &str, bytes: &[u8]) -> io::Result<Vec<u8>> {
    match call(verb, text, bytes).split_first() {
        Some((0, answer)) => Ok(answer.to_vec()),
        Some((1, why)) => Err(io::Error::other(String::from_utf8_lossy(why))),
        _ => Err(io::ErrorKind::NotFound.into()),
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn call(_: &str, _: &str, _: &[u8]) -> Vec<u8> {
    Vec::new()
}

#[cfg(target_arch = "wasm32")]
#[expect(unsafe_code, reason = "miniquad's loader cannot run wasm-bindgen, so the page is imported by hand")]
fn call(verb: &str, text: &str, bytes: &[u8]) -> Vec<u8> {
    #[link(wasm_import_module = "env")]
    unsafe extern "C" {
        /// Keeps the reply, and returns its length.
        fn ninefold_ask(verb: *const u8, _: usize, text: *const u8, _: usize, bytes: *const u8, _: usize) -> usize;
        fn ninefold_reply(into: *mut u8);
    }
    // SAFETY: the page reads only the three slices, and then writes just as many bytes as it has said.
    unsafe {
        let length = ninefold_ask(verb.as_ptr(), verb.len(), text.as_ptr(), text.len(), bytes.as_ptr(), bytes.len());
        let mut reply = vec![0; length];
        ninefold_reply(reply.as_mut_ptr());
        reply
    }
}
