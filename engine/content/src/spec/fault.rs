//! What can be wrong with a spec, and how to say it.

use std::ops::Range;

use super::SpecError;
use crate::catalog::Catalog;
use crate::limits::{self, grouped};
use crate::problem::quoted;
use crate::suggest::Unknown;
use crate::table::DamageTypeId;

pub(super) struct Fault<'a> {
    /// The faulty piece, and its bytes within the spec.
    pub(super) piece: &'a str,
    pub(super) span: Range<usize>,
    pub(super) kind: Kind<'a>,
}

pub(super) enum Kind<'a> {
    UnknownEnemy(Unknown<'a>),
    UnknownType(Unknown<'a>),
    /// The enemy itself has a percentage.
    GradedEnemy,
    NoPercentage,
    /// The piece is what follows the point in a percentage such as `12.5`.
    Fraction,
    TooHigh,
    /// With the percentage that the type has already.
    TwoValues(DamageTypeId, u16),
    TooManyGrades,
    TooLong {
        dots: usize,
    },
}

const EXAMPLE: &str = "as in `frost:200` for double damage, or `frost:50` for half";

impl Fault<'_> {
    pub(super) fn explain(&self, catalog: &Catalog) -> SpecError {
        let piece = self.piece;
        let (mut replacement, graded) = (None, with_colon(piece, catalog));
        let (message, suggestion) = match &self.kind {
            Kind::UnknownEnemy(unknown) if piece.is_empty() => {
                ("the spec names no enemy".into(), format!("begin with an enemy: {}", unknown.advice()))
            }
            Kind::UnknownType(_) if piece.is_empty() => {
                ("the spec has an empty part".into(), "remove the dot, or put a damage type after it".into())
            }
            Kind::UnknownEnemy(unknown) if catalog.damage_types.find(piece).is_ok() => {
                (unknown.to_string(), "the enemy comes first, then its immunities".into())
            }
            Kind::UnknownType(unknown) if catalog.enemies.find(piece).is_ok() => (
                unknown.to_string(),
                format!("{} is an enemy, and only damage types may follow the first dot", quoted(piece)),
            ),
            Kind::UnknownType(_) if graded.is_some() => {
                let advice = format!("write {}", quoted(graded.as_deref().unwrap_or_default()));
                replacement = graded;
                ("a colon must stand between a damage type and its percentage".into(), advice)
            }
            Kind::UnknownEnemy(unknown) | Kind::UnknownType(unknown) => {
                replacement = unknown.nearest().map(str::to_owned);
                (unknown.to_string(), unknown.advice())
            }
            Kind::GradedEnemy => {
                ("only a damage type can have a percentage".into(), format!("put it after a type, {EXAMPLE}"))
            }
            Kind::NoPercentage if piece.is_empty() => {
                ("a percentage must follow the colon".into(), format!("write a whole number, {EXAMPLE}"))
            }
            Kind::NoPercentage => {
                (format!("{} is not a percentage", quoted(piece)), format!("write a whole number, {EXAMPLE}"))
            }
            Kind::Fraction => (
                "a percentage must be a whole number, since a dot begins the next part".into(),
                format!("write it {EXAMPLE}"),
            ),
            Kind::TooHigh => (
                format!("{} is past the limit of {}%", quoted(piece), grouped(limits::PERCENT)),
                format!("100 is normal damage; write it {EXAMPLE}"),
            ),
            &Kind::TwoValues(damage_type, earlier) => {
                let name = quoted(catalog.damage_types.name(damage_type));
                let earlier = if earlier == 0 { "immune".to_owned() } else { format!("{earlier}%") };
                (format!("{name} has two values: it is already {earlier}"), "keep one of them".into())
            }
            Kind::TooManyGrades => (
                format!("this is past the limit of {} percentages in a spec", limits::GRADES),
                "give the enemy a `resist` of its own".into(),
            ),
            Kind::TooLong { dots } => (
                format!("the spec has {} dots, past the limit of {} damage types", grouped(dots), limits::DAMAGE_TYPES),
                "write an enemy and its immunities, as in `speedy.frost.electric`".into(),
            ),
        };
        SpecError { span: self.span.clone(), message, suggestion, replacement }
    }
}

/// `frost 200%` as `frost:200`. The nearest id would be `frost`, which turns a weakness into an immunity.
fn with_colon(piece: &str, catalog: &Catalog) -> Option<String> {
    let bare = piece.trim_end_matches(['%', ' ']);
    let name = bare.trim_end_matches(|c: char| c.is_ascii_digit());
    let percent: u16 = bare[name.len()..].parse().ok()?;
    let damage_type = catalog.damage_types.find(name.trim_end_matches([' ', '='])).ok()?;
    Some(format!("{}:{percent}", catalog.damage_types.name(damage_type)))
}
