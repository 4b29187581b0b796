//! Where in a text a problem is: its line, its column and the words around it.

use std::ops::Range;
use std::sync::OnceLock;

use crate::problem::{CONTEXT, clipped, printable};

/// The bytes between two landmarks. No excerpt needs more than this on either side.
const STRIDE: usize = 4_096;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Location {
    pub(crate) position: Position,
    pub(crate) excerpt: String,
    /// The fault's bytes within the excerpt.
    pub(crate) fault: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Position {
    /// Bytes from the start of the text.
    pub(crate) offset: usize,
    pub(crate) line: usize,
    pub(crate) column: usize,
}

impl Position {
    pub(crate) const START: Self = Self { offset: 0, line: 1, column: 1 };

    fn moved_to(self, text: &str, offset: usize) -> Self {
        let offset = text.floor_char_boundary(offset);
        let passed = &text[self.offset..offset];
        let line = self.line + passed.bytes().filter(|&byte| byte == b'\n').count();
        let (column, on_the_line) = passed.rsplit_once('\n').map_or((self.column, passed), |(_, last)| (1, last));
        Self { offset, line, column: column + on_the_line.chars().count() }
    }
}

impl Location {
    /// Counts on from a position that is not past the span's start.
    pub(crate) fn find(text: &str, span: Range<usize>, known: Position) -> Self {
        let position = known.moved_to(text, span.start);
        let start = position.offset;
        let before = &text[text.floor_char_boundary(start.saturating_sub(STRIDE))..start];
        let rest = &text[start..text.floor_char_boundary(start + STRIDE)];
        let shown = before.rsplit('\n').next().unwrap_or(before).trim_start();
        let rest = rest.split('\n').next().unwrap_or(rest);
        let (fault, trail) = rest.split_at(rest.floor_char_boundary(span.len()));

        let mut excerpt = match shown.char_indices().rev().nth(CONTEXT) {
            Some((cut, _)) => format!("…{}", printable(&shown[cut..])),
            None => printable(shown),
        };
        let start = excerpt.len();
        excerpt += &clipped(fault);
        let fault_is_whole = fault.chars().nth(CONTEXT).is_none();
        let fault = start..excerpt.len();
        if fault_is_whole {
            excerpt += &clipped(trail.trim_end());
        }
        Self { position, excerpt, fault }
    }
}

/// A file's text, in which a problem is found as quickly at the end as at the start.
#[derive(Debug, Default)]
pub(crate) struct IndexedText {
    text: String,
    landmarks: OnceLock<Vec<Position>>,
}

impl IndexedText {
    pub(crate) fn new(text: String) -> Self {
        Self { text, landmarks: OnceLock::new() }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn locate(&self, span: Range<usize>) -> Location {
        let landmarks = self.landmarks.get_or_init(|| {
            let step = |position: &mut Position, offset| {
                *position = position.moved_to(&self.text, offset);
                Some(*position)
            };
            (0..self.text.len()).step_by(STRIDE).scan(Position::START, step).collect()
        });
        let known = landmarks.get(span.start / STRIDE).or(landmarks.last());
        Location::find(&self.text, span, known.copied().unwrap_or(Position::START))
    }
}
