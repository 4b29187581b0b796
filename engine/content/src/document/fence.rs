//! The code fence that a chat puts around a file, and the talk around that.

use std::ops::Range;

use jsonc_parser::tokens::Token;

use super::tokens::{Tokens, is_blank};

/// More than any message holds. Each is scanned, so their number bounds the work.
const MOST_BLOCKS: usize = 16;
const MARKS: [&str; 2] = ["```", "~~~"];

/// The bytes of a fenced block.
pub(super) struct Block {
    /// With the fences and the name of the language.
    pub(super) whole: Range<usize>,
    pub(super) inside: Range<usize>,
}

/// A second block of JSON, when nothing says which of the two is meant. It holds that block's opening fence.
pub(super) struct SecondBlock(pub(super) Range<usize>);

/// Text without a chat's code fence, the talk around that, and the spaces at its ends.
pub fn unfenced(text: &str) -> &str {
    let text = text.trim_matches(is_blank);
    find(text).ok().flatten().map_or(text, |block| text[block.inside].trim_matches(is_blank))
}

/// The one block that holds an object, or else the first block.
pub(super) fn find(text: &str) -> Result<Option<Block>, SecondBlock> {
    let first = if is_object(text) {
        // Whoever starts to copy at the brace may still take the closing fence along.
        fence_at(text, json_end(text, 0)).map(|fence| Block { whole: 0..fence.end, inside: 0..fence.start })
    } else {
        block_from(text, 0)
    };
    let blocks = std::iter::successors(first, |block| block_from(text, block.whole.end)).take(MOST_BLOCKS);
    let (objects, others): (Vec<_>, Vec<_>) = blocks.partition(|block| is_object(&text[block.inside.clone()]));
    match &objects[..] {
        [_, second, ..] => Err(SecondBlock(second.whole.start..second.inside.start)),
        _ => Ok(objects.into_iter().chain(others).next()),
    }
}

/// A block that is never closed runs to the end, as in Markdown.
fn block_from(text: &str, from: usize) -> Option<Block> {
    let opening = next_fence(text, from, &MARKS)?;
    let rest = &text[opening.end..];
    let after_word = rest.trim_start_matches(' ').trim_start_matches(|c: char| c.is_ascii_alphanumeric());
    let names_language = after_word.trim_start_matches([' ', '\t']).starts_with(['\r', '\n', '{', '[']);
    let start = if names_language { text.len() - after_word.len() } else { opening.end };
    let closing = next_fence(text, start, &[&text[opening.start..][..3]]).unwrap_or(text.len()..text.len());
    Some(Block { whole: opening.start..closing.end, inside: start..closing.start })
}

/// Skips what reads as JSON, since a string or a comment may hold a fence's marks.
fn next_fence(text: &str, from: usize, marks: &[&str]) -> Option<Range<usize>> {
    let from = json_end(text, from);
    let is_mark = |&at: &usize| marks.iter().any(|mark| text.as_bytes()[at..].starts_with(mark.as_bytes()));
    fence_at(text, (from..text.len()).find(is_mark)?)
}

fn fence_at(text: &str, start: usize) -> Option<Range<usize>> {
    let mark = MARKS.into_iter().find(|mark| text[start..].starts_with(mark))?;
    Some(start..text.len() - text[start..].trim_start_matches(&mark[..1]).len())
}

/// Where the tokens of JSON that begin at `from` give out.
fn json_end(text: &str, from: usize) -> usize {
    let mut tokens = Tokens::new(text, from..text.len());
    while matches!(tokens.next(), Ok(Some(token)) if !matches!(token, Token::Word(_))) {}
    tokens.span().start
}

fn is_object(text: &str) -> bool {
    matches!(Tokens::new(text, 0..text.len()).next(), Ok(Some(Token::OpenBrace)))
}
