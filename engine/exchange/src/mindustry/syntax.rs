//! The syntax of a wave list: JSON in which quotes are optional, and a line end can stand for a comma.

use std::cell::Cell;

use ninefold_content::limits;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_till1, take_until, take_while1};
use nom::character::complete::{anychar, char};
use nom::combinator::{opt, recognize};
use nom::error::{ErrorKind, ParseError};
use nom::multi::many0_count;
use nom::{Finish, Input, Offset, Parser};

/// All of these are slices of the text, and so know their places.
pub(super) struct Object<'a> {
    pub(super) brace: &'a str,
    pub(super) members: Vec<Member<'a>>,
}

/// Each as it is written, with any quotes or brackets.
pub(super) struct Member<'a> {
    pub(super) key: &'a str,
    pub(super) value: &'a str,
}

pub(super) struct Fault<'a> {
    /// The text from the fault on.
    pub(super) rest: &'a str,
    pub(super) cause: Cause,
}

#[derive(Clone, Copy)]
pub(super) enum Cause {
    Expected(&'static str),
    Unclosed(char),
    TooDeep,
    TooMany,
}

impl<'a> ParseError<&'a str> for Fault<'a> {
    fn from_error_kind(rest: &'a str, _: ErrorKind) -> Self {
        Self { rest, cause: Cause::Expected("a value") }
    }

    fn append(_: &'a str, _: ErrorKind, other: Self) -> Self {
        other
    }
}

type Parsed<'a, T> = nom::IResult<&'a str, T, Fault<'a>>;

pub(super) const OTHER_QUOTES: [char; 6] = ['\'', '“', '”', '„', '‘', '’'];

fn fail<T>(rest: &str, cause: Cause) -> Parsed<'_, T> {
    Err(nom::Err::Failure(Fault { rest, cause }))
}

fn expect<'a, T>(
    input: &'a str,
    what: &'static str,
    mut parser: impl Parser<&'a str, Output = T, Error = Fault<'a>>,
) -> Parsed<'a, T> {
    parser.parse(input).or_else(|error| match error {
        nom::Err::Failure(_) => Err(error),
        _ => fail(input, Cause::Expected(what)),
    })
}

/// Spaces and comments.
fn gap(input: &str) -> Parsed<'_, &str> {
    // Mindustry's own lists have none, and may have a million places for one.
    if !input.starts_with(|c: char| c == '/' || c.is_whitespace()) {
        return Ok(input.take_split(0));
    }
    let line = recognize((tag("//"), take_till(|c| c == '\n')));
    let block = recognize((tag("/*"), take_until("*/"), tag("*/")));
    recognize(many0_count(alt((take_while1(char::is_whitespace), line, block)))).parse(input)
}

/// A word, with or without quotes.
fn word(input: &str) -> Parsed<'_, &str> {
    if input.starts_with('"') {
        let piece = alt((take_till1(|c| matches!(c, '"' | '\\' | '\n')), recognize((char('\\'), anychar))));
        let quoted: Parsed<'_, _> = recognize((char('"'), many0_count(piece), char('"'))).parse(input);
        return quoted.or_else(|_| fail(input, Cause::Unclosed('"')));
    }
    let ends = |c: char| {
        matches!(c, ',' | ':' | '[' | ']' | '{' | '}' | '"' | '/')
            || c.is_whitespace()
            || (!c.is_ascii_alphanumeric() && OTHER_QUOTES.contains(&c))
    };
    take_till1(ends).parse(input)
}

/// What follows the list's opening bracket.
pub(super) fn inside_list(text: &str) -> Option<&str> {
    (gap, char('['), gap).parse(text).ok().map(|(rest, _)| rest)
}

/// The first key of the list's first group.
pub(super) fn first_key(text: &str) -> Option<&str> {
    (char('{'), gap, word).parse(inside_list(text)?).ok().map(|(_, (.., key))| key)
}

pub(super) fn groups(text: &str) -> Result<Vec<Object<'_>>, Fault<'_>> {
    let (syntax, mut groups) = (Syntax { values: Cell::new(1) }, Vec::new());
    let (start, _) = gap(text).finish()?;
    let list = syntax.sequence(start, ('[', ']'), 1, |input| {
        // A value in a group's place is read first, so that one past a limit is refused by that name.
        if !input.starts_with('{') {
            syntax.value(input, 1)?;
            return fail(input, Cause::Expected("a group, such as `{type:dagger}`"));
        }
        let mut members = Vec::new();
        syntax.count(input)?;
        let (rest, ()) = syntax.sequence(input, ('{', '}'), 2, |input| {
            syntax.member(input, 2).map(|(rest, member)| (rest, members.push(member)))
        })?;
        groups.push(Object { brace: &input[..1], members });
        Ok((rest, ()))
    });
    match list.and_then(|(rest, ())| gap(rest)).finish()? {
        ("", _) => Ok(groups),
        (rest, _) => Err(Fault { rest, cause: Cause::Expected("nothing after the list") }),
    }
}

struct Syntax {
    values: Cell<usize>,
}

impl Syntax {
    fn count<'a>(&self, input: &'a str) -> Parsed<'a, ()> {
        self.values.set(self.values.get() + 1);
        if self.values.get() > limits::VALUES { fail(input, Cause::TooMany) } else { Ok((input, ())) }
    }

    /// `depth` is that of what holds it.
    fn value<'a>(&self, input: &'a str, depth: usize) -> Parsed<'a, &'a str> {
        self.count(input)?;
        let depth = depth + 1;
        let (rest, ()) = match input.as_bytes().first() {
            Some(b'[') => {
                self.sequence(input, ('[', ']'), depth, |it| self.value(it, depth).map(|(rest, _)| (rest, ())))?
            }
            Some(b'{') => {
                self.sequence(input, ('{', '}'), depth, |it| self.member(it, depth).map(|(rest, _)| (rest, ())))?
            }
            _ => return expect(input, "a value", word),
        };
        Ok(input.take_split(input.offset(rest)))
    }

    fn member<'a>(&self, input: &'a str, depth: usize) -> Parsed<'a, Member<'a>> {
        let (rest, key) = expect(input, "a field's name", word)?;
        let (rest, _) = expect(gap(rest)?.0, "`:`", char(':'))?;
        let (rest, value) = self.value(gap(rest)?.0, depth)?;
        Ok((rest, Member { key, value }))
    }

    /// Items between brackets. The last may have a comma after it.
    fn sequence<'a>(
        &self,
        input: &'a str,
        (open, close): (char, char),
        depth: usize,
        mut item: impl FnMut(&'a str) -> Parsed<'a, ()>,
    ) -> Parsed<'a, ()> {
        if depth > limits::NESTING {
            return fail(input, Cause::TooDeep);
        }
        let (mut rest, _) = (char(open), gap).parse(input)?;
        let mut is_parted = true;
        loop {
            match rest.strip_prefix(close) {
                Some(after) => return Ok((after, ())),
                None if rest.is_empty() => return fail(input, Cause::Unclosed(close)),
                None if !is_parted => {
                    return fail(rest, Cause::Expected(if close == ']' { "`,` or `]`" } else { "`,` or `}`" }));
                }
                None => {}
            }
            let (after, (space, comma, _)) = (gap, opt(char(',')), gap).parse(item(rest)?.0)?;
            (rest, is_parted) = (after, comma.is_some() || space.contains('\n'));
        }
    }
}
