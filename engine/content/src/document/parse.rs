//! From text to nodes. jsonc-parser does the parsing; this adds the limits and gives each comment to a value.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use jsonc_parser::common::Ranged;
use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::tokens::Token;
use jsonc_parser::{CollectOptions, ParseOptions, Scanner, ScannerOptions, ast};

use super::node::{Kind, Member, Node};
use crate::limits;
use crate::problem::{Problem, Severity};

const GRAMMAR: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

pub(super) fn parse(file: &str, text: &str) -> Result<Node, Box<Problem>> {
    let error = |message: String, span| Problem::new(Severity::Error, file, message).at(text, span);
    let comments = survey(text).map_err(|(message, span)| error(message, span))?;
    let parsed = jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &GRAMMAR).map_err(|fault| {
        let message = fault.kind().to_string();
        let (first, rest) = message.split_at(message.ceil_char_boundary(1));
        let problem = error(format!("not valid JSON: {}{rest}", first.to_lowercase()), span(&fault.range()));
        match advice(text, &fault) {
            Some(advice) => problem.suggesting(advice),
            None => problem,
        }
    })?;
    let Some(root) = parsed.value else {
        return Err(Box::new(error("the file is empty".into(), 0..0)));
    };
    if root.as_object().is_none() {
        return Err(Box::new(error("the file must hold one object, `{ … }`".into(), span(&root.range()))));
    }

    let mut tree = Tree { text, comments };
    let mut root = tree.node(&root);
    root.comments.after = tree.comments_before(text.len());
    Ok(root)
}

fn span(range: &jsonc_parser::common::Range) -> Range<usize> {
    range.start..range.end
}

/// Finds the comments, and refuses a file past the limits before any tree is built for it.
fn survey(text: &str) -> Result<VecDeque<Range<usize>>, (String, Range<usize>)> {
    let mut scanner = Scanner::new(text, &ScannerOptions::default());
    let mut comments = VecDeque::new();
    let (mut depth, mut values) = (0_usize, 0_usize);
    // A bad token ends the survey; the parser reports it.
    while let Ok(Some(token)) = scanner.scan() {
        let span = scanner.token_start()..scanner.token_end();
        // A string may yet prove to be a key, so it is judged at the token after it.
        let is_string = matches!(token, Token::String(_));
        match token {
            Token::CommentLine(_) | Token::CommentBlock(_) => {
                comments.push_back(span);
                continue;
            }
            Token::OpenBrace | Token::OpenBracket => (depth, values) = (depth + 1, values + 1),
            Token::CloseBrace | Token::CloseBracket => depth = depth.saturating_sub(1),
            Token::Colon => values = values.saturating_sub(1),
            Token::Comma => {}
            _ => values += 1,
        }
        if depth > limits::NESTING {
            return Err((format!("this is nested deeper than the limit of {}", limits::NESTING), span));
        }
        if values > limits::VALUES + usize::from(is_string) {
            return Err((
                format!("the file holds more than the limit of {} values", limits::grouped(limits::VALUES)),
                span,
            ));
        }
    }
    Ok(comments)
}

fn advice(text: &str, fault: &ParseError) -> Option<&'static str> {
    let rest = text.get(fault.range().start..).unwrap_or_default();
    Some(match fault.kind() {
        _ if rest.starts_with(['“', '”', '„', '‘', '’', '\'']) => {
            "use straight double quotes, \"like these\""
        }
        _ if rest.starts_with('`') => "remove the code fence around the JSON",
        _ if rest.starts_with('#') => "a comment begins with `//`",
        _ if ["NaN", "Infinity", "-Infinity"].iter().any(|word| rest.starts_with(word)) => {
            "write a finite number, or `null` for the default"
        }
        ParseErrorKind::ExpectedComma => "put a comma between the two values",
        ParseErrorKind::ExpectedStringObjectProperty if rest.starts_with(|c: char| c.is_ascii_digit()) => {
            "a decimal takes a point, as in 1.5, and a key takes double quotes"
        }
        ParseErrorKind::ExpectedStringObjectProperty | ParseErrorKind::UnexpectedWord => "put text in double quotes",
        ParseErrorKind::BareDecimalPointNumbersNotAllowed => "write a digit on each side of the point, as in 0.5",
        ParseErrorKind::UnterminatedArray => "close it with `]`",
        ParseErrorKind::UnterminatedObject => "close it with `}`",
        _ => return None,
    })
}

/// Builds nodes in the order of the text, so the next comment to place is always at the front.
struct Tree<'a> {
    text: &'a str,
    comments: VecDeque<Range<usize>>,
}

impl Tree<'_> {
    fn node(&mut self, value: &ast::Value<'_>) -> Node {
        let whole = span(&value.range());
        let before = self.comments_before(whole.start);
        let mut node = Node::new(match value {
            ast::Value::NullKeyword(_) => Kind::Null,
            ast::Value::BooleanLit(flag) => Kind::Flag(flag.value),
            ast::Value::NumberLit(number) => Kind::Number(number.value.to_owned()),
            ast::Value::StringLit(text) => Kind::Text(text.value.to_string()),
            ast::Value::Array(list) => {
                let ends = list.elements.iter().skip(1).map(Ranged::start).chain([whole.end]);
                Kind::List(list.elements.iter().zip(ends).map(|(item, next)| self.child(item, next)).collect())
            }
            ast::Value::Object(object) => {
                let ends = object.properties.iter().skip(1).map(Ranged::start).chain([whole.end]);
                let member = |(property, next): (&ast::ObjectProp<'_>, _)| Member {
                    key: property.name.as_str().to_owned(),
                    key_span: Some(span(&property.name.range())),
                    value: self.child(&property.value, next),
                };
                Kind::Object(object.properties.iter().zip(ends).map(member).collect())
            }
        });
        node.comments.before = before;
        node.comments.closing = self.comments_before(whole.end);
        node.span = Some(whole);
        node
    }

    /// A node with the comments that follow it on its line, up to the sibling or bracket at `next`.
    fn child(&mut self, value: &ast::Value<'_>, next: usize) -> Arc<Node> {
        let mut node = self.node(value);
        if self.comments.front().is_some_and(|comment| comment.start < next) {
            let line_end = self.text[value.end()..next].find('\n').map_or(next, |newline| value.end() + newline);
            node.comments.after = self.comments_before(line_end);
        }
        Arc::new(node)
    }

    fn comments_before(&mut self, offset: usize) -> Vec<String> {
        let count = self.comments.partition_point(|comment| comment.start < offset);
        self.comments.drain(..count).map(|comment| self.text[comment].trim_end().to_owned()).collect()
    }
}
