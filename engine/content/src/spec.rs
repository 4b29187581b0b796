//! Enemy specs: `speedy.frost.electric` is a speedy that is immune to frost and to electric.

use std::ops::Range;

use nom::bytes::complete::take_till;
use nom::character::complete::char;
use nom::combinator::opt;
use nom::{IResult, Offset, Parser};

use crate::catalog::{Catalog, DamageMask};
use crate::limits::{self, grouped};
use crate::problem::{Report, quoted};
use crate::read::Place;
use crate::suggest::Unknown;
use crate::table::EnemyId;

/// An enemy and the immunities that it has beyond its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub struct Spec {
    #[doc(hidden)]
    pub base: EnemyId,
    #[doc(hidden)]
    pub immunities: DamageMask,
}

/// A faulty part of a spec.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct SpecError {
    span: Range<usize>,
    message: String,
    suggestion: String,
    replacement: Option<String>,
}

impl SpecError {
    /// The part's bytes within the text that was parsed.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// How to mend it.
    pub fn suggestion(&self) -> &str {
        &self.suggestion
    }

    /// The id that the part was probably meant to be.
    #[doc(hidden)]
    pub fn replacement(&self) -> Option<&str> {
        self.replacement.as_deref()
    }
}

/// More faults than anyone reads in one spec.
const MOST_ERRORS: usize = 16;

/// One part without the spaces around it, and the dot after it if there is one.
fn part(text: &str) -> IResult<&str, (&str, Option<char>)> {
    (take_till(|c| c == '.').map(str::trim), opt(char('.'))).parse(text)
}

fn parts(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let (after, (part, dot)) = part(rest?).ok()?;
        rest = dot.map(|_| after);
        Some(part)
    })
}

impl Spec {
    /// Parses a spec. Letter case, spaces around a part, order and repeats do not matter.
    pub fn parse(text: &str, catalog: &Catalog) -> Result<Self, Vec<SpecError>> {
        Self::read(text, catalog).map_err(|faults| faults.iter().map(|fault| fault.explain(catalog)).collect())
    }

    /// [`Self::parse`] without the search for suggestions, which is wasted on a fault that will only be counted.
    fn read<'a>(text: &'a str, catalog: &'a Catalog) -> Result<Self, Vec<Fault<'a>>> {
        let mut spec = Self::default();
        let mut errors = Vec::new();
        for (i, part) in parts(text).enumerate() {
            let found = if i == 0 {
                catalog.enemies.find(part).map(|base| spec.base = base)
            } else {
                catalog.damage_types.find(part).map(|immunity| spec.immunities = spec.immunities.with(immunity))
            };
            if let Err(unknown) = found {
                let start = text.offset(part);
                errors.push(Fault::Part(UnknownPart {
                    part,
                    span: start..start + part.len(),
                    is_base: i == 0,
                    unknown,
                }));
            }
            if errors.len() == MOST_ERRORS {
                break;
            }
        }
        if errors.is_empty() {
            return Ok(spec);
        }
        // Only repeats can make a sound spec that long, and they do no harm.
        let dots = text.bytes().filter(|&byte| byte == b'.').count();
        Err(if dots > limits::DAMAGE_TYPES { vec![Fault::TooLong { dots, bytes: text.len() }] } else { errors })
    }

    /// The canonical form: lower case, with the immunities in the order of the catalog's damage types.
    pub fn print(self, catalog: &Catalog) -> String {
        let immunities = self.immunities.iter().map(|immunity| catalog.damage_types.name(immunity));
        std::iter::once(catalog.enemies.name(self.base)).chain(immunities).collect::<Vec<_>>().join(".")
    }

    /// Every immunity, built in or added.
    #[doc(hidden)]
    pub fn all_immunities(self, catalog: &Catalog) -> DamageMask {
        self.immunities.union(catalog.enemies[self.base].resist.immunities())
    }
}

impl Place<'_> {
    /// Parses `text`, which stands here, and reports each fault at its own part.
    pub(crate) fn spec(&self, text: &str, catalog: &Catalog, report: &mut Report) -> Option<Spec> {
        let refuse = |fault: &Fault<'_>| {
            self.within(fault.span()).explain(report, || {
                let SpecError { message, suggestion, .. } = fault.explain(catalog);
                (message, suggestion)
            });
        };
        Spec::read(text, catalog).map_err(|faults| faults.iter().for_each(refuse)).ok()
    }
}

enum Fault<'a> {
    Part(UnknownPart<'a>),
    TooLong { dots: usize, bytes: usize },
}

impl Fault<'_> {
    fn span(&self) -> Range<usize> {
        match self {
            Self::Part(part) => part.span.clone(),
            Self::TooLong { bytes, .. } => 0..*bytes,
        }
    }

    fn explain(&self, catalog: &Catalog) -> SpecError {
        match self {
            Self::Part(part) => part.explain(catalog),
            Self::TooLong { dots, .. } => SpecError {
                span: self.span(),
                message: format!(
                    "the spec has {} dots, past the limit of {} damage types",
                    grouped(dots),
                    limits::DAMAGE_TYPES
                ),
                suggestion: "write an enemy and its immunities, as in `speedy.frost.electric`".into(),
                replacement: None,
            },
        }
    }
}

/// A part of a spec that names nothing.
struct UnknownPart<'a> {
    part: &'a str,
    span: Range<usize>,
    is_base: bool,
    unknown: Unknown<'a>,
}

impl UnknownPart<'_> {
    fn message(&self) -> String {
        match (self.is_base, self.part.is_empty()) {
            (true, true) => "the spec names no enemy".into(),
            (false, true) => "the spec has an empty part".into(),
            (_, false) => self.unknown.to_string(),
        }
    }

    fn explain(&self, catalog: &Catalog) -> SpecError {
        let Self { part, is_base, ref unknown, .. } = *self;
        let is_other_kind =
            if is_base { catalog.damage_types.find(part).is_ok() } else { catalog.enemies.find(part).is_ok() };
        let suggestion = match (is_base, part.is_empty()) {
            (true, true) => format!("begin with an enemy: {}", unknown.advice()),
            (false, true) => "remove the dot, or put a damage type after it".into(),
            (true, false) if is_other_kind => "the enemy comes first, then its immunities".into(),
            (false, false) if is_other_kind => {
                format!("{} is an enemy, and only damage types may follow the first dot", quoted(part))
            }
            (_, false) => unknown.advice(),
        };
        let replacement = unknown.nearest().filter(|_| !is_other_kind).map(str::to_owned);
        SpecError { span: self.span.clone(), message: self.message(), suggestion, replacement }
    }
}
