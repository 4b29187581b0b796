//! From tokens to nodes, within the limits. jsonc-parser's own tree would take three times the memory of ours.

use std::ops::Range;
use std::sync::Arc;

use jsonc_parser::errors::ParseErrorKind;
use jsonc_parser::tokens::Token;

use super::comments::{CommentList, Comments};
use super::diagnose;
use super::fence::{self, SecondBlock};
use super::node::{Kind, Member, Node};
use super::tokens::{SyntaxError, Tokens};
use crate::limits::{self, grouped};
use crate::problem::{Problem, Severity};

enum Fault {
    Syntax(Box<SyntaxError>),
    TooDeep(Range<usize>),
    TooMany(Range<usize>),
    Empty,
    NoObject(Range<usize>),
    SecondBlock(SecondBlock),
}

impl From<Box<SyntaxError>> for Fault {
    fn from(error: Box<SyntaxError>) -> Self {
        Self::Syntax(error)
    }
}

pub(super) fn parse(file: &str, text: &str) -> Result<Node, Box<Problem>> {
    let error = |message: &str, span| Problem::new(Severity::Error, file, message).at(text, span);
    let explain = |fault| match fault {
        Fault::Syntax(error) => diagnose::explain(file, text, &error),
        Fault::TooDeep(span) => error(&format!("this is nested deeper than the limit of {}", limits::NESTING), span),
        Fault::TooMany(span) => {
            error(&format!("the file holds more than the limit of {} values", grouped(limits::VALUES)), span)
        }
        Fault::Empty => error("the file is empty", 0..0),
        Fault::NoObject(span) => error("the file must hold one object, `{ … }`", span),
        Fault::SecondBlock(SecondBlock(span)) => {
            error("this is a second code block of JSON", span).suggesting("put each in a file of its own")
        }
    };
    root(text, 0..text.len()).or_else(|fault| fenced_root(text, fault)).map_err(|fault| Box::new(explain(fault)))
}

/// The talk around the fence becomes comments, so that saving loses none of it.
fn fenced_root(text: &str, unfenced_fault: Fault) -> Result<Node, Fault> {
    let block = fence::find(text).map_err(Fault::SecondBlock)?.ok_or(unfenced_fault)?;
    let mut root = root(text, block.inside)?;
    root.edit_comments(|comments| {
        let inner = std::mem::replace(&mut comments.before, CommentList::of_prose(&text[..block.whole.start]));
        comments.before.append(inner);
        comments.after.append(CommentList::of_prose(&text[block.whole.end..]));
    });
    Ok(root)
}

fn root(text: &str, part: Range<usize>) -> Result<Node, Fault> {
    let mut tree = Tree { tokens: Tokens::new(text, part), depth: 0, values: 0 };
    let first = tree.tokens.next()?.ok_or(Fault::Empty)?;
    let start = tree.tokens.span().start;
    let mut root = tree.node(first)?;
    let whole = start..tree.tokens.span().end;
    if tree.tokens.next()?.is_some() {
        return Err(tree.tokens.error(ParseErrorKind::MultipleRootJsonValues).into());
    }
    if !matches!(root.kind, Kind::Object(_)) {
        return Err(Fault::NoObject(whole));
    }
    root.edit_comments(|comments| comments.after = tree.tokens.take_pending());
    Ok(root)
}

struct Tree<'a> {
    tokens: Tokens<'a>,
    depth: usize,
    values: usize,
}

impl<'a> Tree<'a> {
    /// The value that begins with the token just read.
    fn node(&mut self, token: Token<'a>) -> Result<Node, Fault> {
        let (start, before) = (self.tokens.span().start, self.tokens.take_pending());
        self.values += 1;
        if self.values > limits::VALUES {
            return Err(Fault::TooMany(self.tokens.span()));
        }
        let misplaced = |kind| Err(self.tokens.error(kind).into());
        let kind = match token {
            Token::Null => Kind::Null,
            Token::Boolean(flag) => Kind::Flag(flag),
            Token::Number(digits) => Kind::Number(digits.into()),
            Token::String(text) => Kind::Text(text.into()),
            Token::OpenBracket => {
                Kind::List(self.enclosed(&Token::CloseBracket, ParseErrorKind::UnterminatedArray, Self::item)?)
            }
            Token::OpenBrace => {
                Kind::Object(self.enclosed(&Token::CloseBrace, ParseErrorKind::UnterminatedObject, Self::member)?)
            }
            Token::CloseBracket => return misplaced(ParseErrorKind::UnexpectedCloseBracket),
            Token::CloseBrace => return misplaced(ParseErrorKind::UnexpectedCloseBrace),
            Token::Comma => return misplaced(ParseErrorKind::UnexpectedComma),
            Token::Colon => return misplaced(ParseErrorKind::UnexpectedColon),
            _ => return misplaced(ParseErrorKind::UnexpectedWord),
        };
        let comments = Comments { before, after: CommentList::default(), closing: self.tokens.take_pending() };
        Ok(Node::written(kind, start..self.tokens.span().end, comments))
    }

    /// What lies between the bracket just read and `close`. `part` reads one, and gives the token after its comma.
    fn enclosed<T>(
        &mut self,
        close: &Token<'_>,
        unclosed: ParseErrorKind,
        part: impl Fn(&mut Self, Token<'a>) -> Result<(T, Option<Token<'a>>), Fault>,
    ) -> Result<Vec<T>, Fault> {
        let opening = self.tokens.span();
        self.depth += 1;
        if self.depth > limits::NESTING {
            return Err(Fault::TooDeep(opening));
        }
        let (mut parts, mut next) = (Vec::new(), self.tokens.next()?);
        while next.as_ref() != Some(close) {
            let Some(token) = next else {
                return Err(self.tokens.error_at(unclosed, opening.start..self.tokens.span().end).into());
            };
            let (read, after) = part(self, token)?;
            parts.push(read);
            next = after;
        }
        self.depth -= 1;
        parts.shrink_to_fit();
        Ok(parts)
    }

    /// A value with the comments that follow it on its line.
    fn item(&mut self, token: Token<'a>) -> Result<(Arc<Node>, Option<Token<'a>>), Fault> {
        let mut node = self.node(token)?;
        let end = self.tokens.span().end;
        self.tokens.watch_line();
        let next = match self.tokens.next()? {
            Some(Token::Comma) => self.tokens.next()?,
            last @ (None | Some(Token::CloseBrace | Token::CloseBracket | Token::Colon)) => last,
            Some(_) => return Err(self.tokens.error_at(ParseErrorKind::ExpectedComma, end..end).into()),
        };
        let after = self.tokens.take_trailing();
        if !after.is_empty() {
            node.edit_comments(|comments| comments.after = after);
        }
        Ok((Arc::new(node), next))
    }

    fn member(&mut self, token: Token<'a>) -> Result<(Member, Option<Token<'a>>), Fault> {
        let key = match token {
            Token::String(key) => key.into(),
            Token::Word(_) | Token::Number(_) | Token::Boolean(_) | Token::Null => {
                return Err(self.tokens.error(ParseErrorKind::ExpectedStringObjectProperty).into());
            }
            _ => return Err(self.tokens.error(ParseErrorKind::UnexpectedTokenInObject).into()),
        };
        let key_span = Some(self.tokens.span().into());
        if self.tokens.next()? != Some(Token::Colon) {
            return Err(self.tokens.error(ParseErrorKind::ExpectedColonAfterObjectKey).into());
        }
        let first = self.tokens.next()?.ok_or_else(|| self.tokens.error(ParseErrorKind::ExpectedObjectValue))?;
        let (value, next) = self.item(first)?;
        Ok((Member { key, key_span, value }, next))
    }
}
