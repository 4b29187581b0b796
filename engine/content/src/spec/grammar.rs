//! The syntax of a spec. It knows no ids.
//!
//! ```text
//! spec       = part { "." part }
//! part       = name [ ":" percentage ]
//! percentage = digits [ "%" ]
//! ```
//!
//! Spaces may stand around any of these.

use nom::branch::alt;
use nom::bytes::complete::{take_till, take_while};
use nom::character::complete::{char, digit1, one_of};
use nom::combinator::{all_consuming, opt, success};
use nom::sequence::{delimited, preceded, terminated};
use nom::{IResult, Parser};

use crate::table::canonical;

/// An East Asian keyboard types the second.
const COLONS: &str = ":：";

/// Each is a slice of the text, without the spaces around it.
#[derive(Clone, Copy)]
pub(super) struct Part<'a> {
    pub(super) name: &'a str,
    /// Whatever follows the colon, so that a faulty percentage hides no later part.
    pub(super) grade: Option<&'a str>,
}

fn part(text: &str) -> IResult<&str, Part<'_>> {
    let name = take_till(|c| c == '.' || COLONS.contains(c)).map(str::trim);
    let grade = preceded(one_of(COLONS), take_till(|c| c == '.').map(str::trim));
    (name, opt(grade)).map(|(name, grade)| Part { name, grade }).parse(text)
}

/// One by one, since a text may be very long.
pub(super) fn parts(text: &str) -> impl Iterator<Item = Part<'_>> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let goes_on = alt((char('.').map(|_| true), success(false)));
        let (after, (part, goes_on)) = (part, goes_on).parse(rest?).ok()?;
        rest = goes_on.then_some(after);
        Some(part)
    })
}

/// One that is too large for the type gives its largest value.
pub(super) fn percentage(grade: &str) -> Option<u16> {
    let spaces = || take_while(char::is_whitespace);
    let digits = terminated(delimited(spaces(), digit1, spaces()), opt(char('%')));
    let grade = canonical(grade);
    let parsed: IResult<_, &str> = all_consuming(digits).parse(grade.as_str());
    parsed.ok().map(|(_, digits)| digits.parse().unwrap_or(u16::MAX))
}
