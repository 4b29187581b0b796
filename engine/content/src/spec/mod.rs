//! Enemy specs: `speedy.frost.fire:200` is a speedy that is immune to frost, and takes double damage from fire.

mod fault;
mod grades;
mod grammar;

use std::ops::Range;

use fault::{Fault, Kind};
pub use grades::Grades;
use grammar::Part;
use nom::Offset;

use crate::catalog::{Catalog, DamageMask, Resistances};
use crate::limits;
use crate::problem::Report;
use crate::quantity::Factor;
use crate::read::Place;
use crate::table::{DamageTypeId, EnemyId};

/// An enemy, with the immunities, resistances and weaknesses that it has in place of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub struct Spec {
    #[doc(hidden)]
    pub base: EnemyId,
    #[doc(hidden)]
    pub immunities: DamageMask,
    /// Of a type that is among the immunities too, the immunity holds.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Grades::is_empty")]
    pub grades: Grades,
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

impl Spec {
    /// Parses a spec. Letter case, spaces around a part, order and repeats do not matter.
    pub fn parse(text: &str, catalog: &Catalog) -> Result<Self, Vec<SpecError>> {
        Self::read(text, catalog).map_err(|faults| faults.iter().map(|fault| fault.explain(catalog)).collect())
    }

    /// [`Self::parse`] without the search for suggestions, which is wasted on a fault that will only be counted.
    fn read<'a>(text: &'a str, catalog: &'a Catalog) -> Result<Self, Vec<Fault<'a>>> {
        let mut spec = Self::default();
        let mut faults = Vec::new();
        let fault = |(piece, kind): (&'a str, _)| {
            let start = text.offset(piece);
            Fault { piece, span: start..start + piece.len(), kind }
        };
        let mut previous: Option<Part<'_>> = None;
        for part in grammar::parts(text) {
            let found = match previous.replace(part) {
                None => spec.set_base(part, catalog),
                Some(before) => spec.add(part, before, catalog),
            };
            faults.extend(found.err().map(fault));
            if faults.len() == MOST_ERRORS {
                break;
            }
        }
        if faults.is_empty() {
            return Ok(spec);
        }
        // Only repeats can make a sound spec that long, and they do no harm.
        let dots = text.bytes().filter(|&byte| byte == b'.').count();
        Err(if dots > limits::DAMAGE_TYPES { vec![fault((text, Kind::TooLong { dots }))] } else { faults })
    }

    fn set_base<'a>(&mut self, part: Part<'a>, catalog: &'a Catalog) -> Result<(), (&'a str, Kind<'a>)> {
        self.base = catalog.enemies.find(part.name).map_err(|unknown| (part.name, Kind::UnknownEnemy(unknown)))?;
        part.grade.map_or(Ok(()), |grade| Err((grade, Kind::GradedEnemy)))
    }

    fn add<'a>(&mut self, part: Part<'a>, before: Part<'_>, catalog: &'a Catalog) -> Result<(), (&'a str, Kind<'a>)> {
        let Part { name, grade } = part;
        let damage_type = catalog.damage_types.find(name).map_err(|unknown| {
            let is_fraction = before.grade.is_some() && grammar::percentage(name).is_some();
            (name, if is_fraction { Kind::Fraction } else { Kind::UnknownType(unknown) })
        })?;
        let percent = grade.map_or(Ok(0), |grade| match grammar::percentage(grade) {
            None => Err((grade, Kind::NoPercentage)),
            Some(percent) if percent > limits::PERCENT => Err((grade, Kind::TooHigh)),
            Some(percent) => Ok(percent),
        })?;
        if let Some(earlier) = self.percent(damage_type).filter(|&earlier| earlier != percent) {
            return Err((name, Kind::TwoValues(damage_type, earlier)));
        }
        *self = self.taking(damage_type, Some(percent)).ok_or((name, Kind::TooManyGrades))?;
        Ok(())
    }

    /// The canonical form: lower case, with the parts in the order of the catalog's damage types.
    pub fn print(self, catalog: &Catalog) -> String {
        let part = |(damage_type, percent)| match (catalog.damage_types.name(damage_type), percent) {
            (name, 0) => format!(".{name}"),
            (name, percent) => format!(".{name}:{percent}"),
        };
        catalog.enemies.name(self.base).to_owned() + &self.parts().map(part).collect::<String>()
    }
}

#[doc(hidden)]
impl Spec {
    /// An enemy as the bestiary has it.
    pub fn plain(base: EnemyId) -> Self {
        Self { base, ..Self::default() }
    }

    /// Each type that it names, in the catalog's order, with its percentage.
    pub fn parts(self) -> impl Iterator<Item = (DamageTypeId, u16)> {
        let named = self.immunities.union(self.grades.iter().map(|(damage_type, _)| damage_type).collect());
        named.iter().filter_map(move |damage_type| Some((damage_type, self.percent(damage_type)?)))
    }

    /// What it says of a type, if anything. An immunity is 0.
    pub fn percent(self, damage_type: DamageTypeId) -> Option<u16> {
        if self.immunities.contains(damage_type) { Some(0) } else { self.grades.get(damage_type) }
    }

    /// With what it says of one type changed or removed. Nothing, if that would pass a limit.
    pub fn taking(self, damage_type: DamageTypeId, percent: Option<u16>) -> Option<Self> {
        let others = self.immunities.without(damage_type);
        let immunities = if percent == Some(0) { others.with(damage_type) } else { others };
        Some(Self { immunities, grades: self.grades.with(damage_type, percent.filter(|&it| it > 0))?, ..self })
    }

    /// The enemy's own resistances, with the spec's parts in their place.
    pub fn resistances(self, catalog: &Catalog) -> Resistances {
        let parts = self.parts().map(|(damage_type, percent)| (damage_type, Factor::ratio(percent.into(), 100)));
        catalog.enemies[self.base].resist.clone().replaced(parts)
    }

    /// Every immunity, built in or added.
    pub fn all_immunities(self, catalog: &Catalog) -> DamageMask {
        let own = catalog.enemies[self.base].resist.immunities();
        self.grades.iter().fold(own, |own, (damage_type, _)| own.without(damage_type)).union(self.immunities)
    }
}

impl Place<'_> {
    /// Parses `text`, which stands here, and reports each fault at its own part.
    pub(crate) fn spec(&self, text: &str, catalog: &Catalog, report: &mut Report) -> Option<Spec> {
        let refuse = |fault: &Fault<'_>| {
            self.within(fault.span.clone()).explain(report, || {
                let SpecError { message, suggestion, .. } = fault.explain(catalog);
                (message, suggestion)
            });
        };
        Spec::read(text, catalog).map_err(|faults| faults.iter().for_each(refuse)).ok()
    }
}
