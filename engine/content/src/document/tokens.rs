//! A text's tokens, from jsonc-parser's scanner, with the comments between them set aside.

use std::ops::Range;

use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};

use super::comments::CommentList;
use crate::limits;
use crate::table::is_invisible;

const GRAMMAR: ScannerOptions = ScannerOptions {
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

/// Something that JSON does not allow.
pub(super) struct SyntaxError {
    cause: Cause,
    pub(super) span: Range<usize>,
    /// The string that ends just where the scanner stopped. A quote in it may be the cause.
    pub(super) after_string: Option<Range<usize>>,
}

enum Cause {
    BadToken(ParseError),
    BadOrder(ParseErrorKind),
}

impl SyntaxError {
    pub(super) fn kind(&self) -> &ParseErrorKind {
        match &self.cause {
            Cause::BadToken(error) => error.kind(),
            Cause::BadOrder(kind) => kind,
        }
    }
}

pub(super) struct Tokens<'a> {
    text: &'a str,
    scanner: Scanner<'a>,
    /// Where in the text the scanner began.
    base: usize,
    last_string: Option<Range<usize>>,
    earlier_string: Option<Range<usize>>,
    /// While comments still belong to the value before them: how far its line is known to go.
    line_reaches: Option<usize>,
    trailing: CommentList,
    pending: CommentList,
}

impl<'a> Tokens<'a> {
    /// Spans count from the start of `text`, whatever part of it is scanned.
    pub(super) fn new(text: &'a str, part: Range<usize>) -> Self {
        Self {
            text: &text[..part.end],
            scanner: Scanner::new(&text[part.clone()], &GRAMMAR),
            base: part.start,
            last_string: None,
            earlier_string: None,
            line_reaches: None,
            trailing: CommentList::default(),
            pending: CommentList::default(),
        }
    }

    /// The next token that is no comment.
    pub(super) fn next(&mut self) -> Result<Option<Token<'a>>, Box<SyntaxError>> {
        self.earlier_string = self.last_string.take();
        loop {
            match self.scanner.scan() {
                Ok(Some(Token::CommentLine(_) | Token::CommentBlock(_))) => self.set_comment_aside(),
                Ok(token) => {
                    self.last_string = matches!(token, Some(Token::String(_))).then(|| self.span());
                    return Ok(token);
                }
                Err(_) if self.text[self.span().start..].starts_with(is_invisible) => {
                    let rest = self.text[self.span().start..].trim_start_matches(is_blank);
                    (self.base, self.scanner) = (self.text.len() - rest.len(), Scanner::new(rest, &GRAMMAR));
                }
                Err(fault) => {
                    let span = self.base + fault.range().start..self.base + fault.range().end;
                    return Err(self.blame(Cause::BadToken(fault), span));
                }
            }
        }
    }

    /// Of the last token.
    pub(super) fn span(&self) -> Range<usize> {
        self.base + self.scanner.token_start()..self.base + self.scanner.token_end()
    }

    pub(super) fn error(&self, kind: ParseErrorKind) -> Box<SyntaxError> {
        self.error_at(kind, self.span())
    }

    pub(super) fn error_at(&self, kind: ParseErrorKind, span: Range<usize>) -> Box<SyntaxError> {
        self.blame(Cause::BadOrder(kind), span)
    }

    fn blame(&self, cause: Cause, span: Range<usize>) -> Box<SyntaxError> {
        let after_string = self.earlier_string.clone().filter(|string| string.end == self.span().start);
        Box::new(SyntaxError { cause, span, after_string })
    }

    fn set_comment_aside(&mut self) {
        let span = self.span();
        let is_on_the_line = |&from: &usize| !self.text[from..span.start].contains('\n');
        self.line_reaches = self.line_reaches.filter(is_on_the_line).map(|_| span.start);
        let list = if self.line_reaches.is_some() { &mut self.trailing } else { &mut self.pending };
        list.push(&self.text[span]);
    }

    /// Keeps the comments on the rest of this line for [`Self::take_trailing`].
    pub(super) fn watch_line(&mut self) {
        self.line_reaches = Some(self.span().end);
    }

    pub(super) fn take_trailing(&mut self) -> CommentList {
        self.line_reaches = None;
        std::mem::take(&mut self.trailing)
    }

    /// The other comments that have been passed.
    pub(super) fn take_pending(&mut self) -> CommentList {
        std::mem::take(&mut self.pending)
    }
}

/// Up to the first bad token.
pub(super) fn count_values(text: &str) -> usize {
    let (mut tokens, mut values) = (Tokens::new(text, 0..text.len()), 0_usize);
    // A key counts until its colon comes, so the count may be one too high.
    while let (Ok(Some(token)), true) = (tokens.next(), values <= limits::VALUES + 1) {
        match token {
            Token::Colon => values = values.saturating_sub(1),
            Token::Comma | Token::CloseBrace | Token::CloseBracket => {}
            _ => values += 1,
        }
    }
    values
}

pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}
