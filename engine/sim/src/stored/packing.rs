//! Making a game's file in small steps, for a page, which has no thread to do it on.

use std::io::Write;

use flate2::write::GzEncoder;

use super::envelope::{self, FileError};
use super::save::{Checkpoint, Save};
use crate::world::World;

/// How much text one step compresses.
const STEP_BYTES: usize = 1 << 15;
/// Where a recording's waves go. No key of these names follows, and within a string the quotes would be escaped.
const BEFORE_WAVES: &str = r#""waves":["#;
const AFTER_WAVES: &str = r#"],"marks":"#;

/// The work of [`Save::to_bytes`]. Most of a long game's file is the snapshots before its waves, which it takes one by one.
pub struct Packing {
    save: Save,
    encoder: GzEncoder<Vec<u8>>,
    /// The part of the text that is being compressed, and how much of it is done.
    part: (Vec<u8>, usize),
    next: Next,
    /// What follows the waves.
    ending: Vec<u8>,
    /// Of all the parts so far.
    length: usize,
}

#[derive(Clone, Copy)]
enum Next {
    Beginning,
    Wave(usize),
    Trailer,
    /// Whatever is unusual, such as a text that packs too well, is left to [`Save::to_bytes`].
    AllAtOnce,
}

impl Packing {
    pub fn new(world: World) -> Self {
        let (save, encoder) = (Save { world, autopilot: None }, GzEncoder::new(Vec::new(), envelope::EFFORT));
        Self { save, encoder, part: Default::default(), next: Next::Beginning, ending: Vec::new(), length: 0 }
    }

    /// Does a little, and gives the file once it is whole.
    pub fn step(&mut self) -> Option<Result<Vec<u8>, FileError>> {
        let (part, done) = &mut self.part;
        if let Some(piece) = part[*done..].chunks(STEP_BYTES).next() {
            *done += piece.len();
            // Writing to memory does not fail.
            return self.encoder.write_all(piece).err().map(|error| Err(FileError::Unwritable(error)));
        }
        let part = match std::mem::replace(&mut self.next, Next::AllAtOnce) {
            Next::Beginning => self.beginning(),
            Next::Wave(index) => self.wave(index),
            Next::Trailer => {
                let packed = self.encoder.try_finish().ok().map(|()| std::mem::take(self.encoder.get_mut()));
                return packed.filter(|packed| envelope::is_within_limits(self.length, packed.len())).map(Ok);
            }
            Next::AllAtOnce => return Some(self.save.to_bytes()),
        }?;
        self.length += part.len();
        self.part = (part, 0);
        None
    }

    fn beginning(&mut self) -> Option<Vec<u8>> {
        let mut text = self.save.text(0).ok()?;
        let gap = str::from_utf8(&text).ok()?.rfind(&format!("{BEFORE_WAVES}{AFTER_WAVES}"))?;
        (self.ending, self.next) = (text.split_off(gap + BEFORE_WAVES.len()), Next::Wave(0));
        Some(text)
    }

    fn wave(&mut self, index: usize) -> Option<Vec<u8>> {
        let Some(point) = self.save.world.recording.as_ref()?.waves.get(index) else {
            self.next = Next::Trailer;
            return Some(std::mem::take(&mut self.ending));
        };
        let mut text = if index == 0 { Vec::new() } else { vec![b','] };
        serde_json::to_writer(&mut text, &Checkpoint::of(point)).ok()?;
        self.next = Next::Wave(index + 1);
        Some(text)
    }
}
