//! What a designer can ask of an import.

use std::collections::BTreeMap;
use std::num::IntErrorKind;
use std::str::FromStr;

use ninefold_content::{Catalog, Problem, Report, Severity, Spec, canonical, limits, quoted};

use crate::faults::Faults;

const FLAG: &str = "--map-enemy";

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// How many waves a Mindustry list is expanded to, or the most that are taken from a sheet.
    pub waves: Option<WaveCount>,
    /// Of two for the same name, the later holds.
    pub substitutions: Vec<Substitution>,
}

/// From 1 to the limit of waves in a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WaveCount(usize);

impl WaveCount {
    pub fn new(waves: usize) -> Option<Self> {
        (1..=limits::WAVES).contains(&waves).then_some(Self(waves))
    }

    pub fn get(self) -> usize {
        self.0
    }
}

impl FromStr for WaveCount {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let limit = limits::grouped(limits::WAVES);
        let too_many = || format!("that is past the limit of {limit} waves");
        match text.trim().parse() {
            Ok(waves @ 1..) => Self::new(waves).ok_or_else(too_many),
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => Err(too_many()),
            _ => Err(format!("write a whole number from 1 to the limit of {limit} waves")),
        }
    }
}

/// `THEIRS=SPEC`: the enemy that takes the place of a Mindustry unit, or of a name in a sheet's `enemy` column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Substitution {
    theirs: String,
    spec: String,
}

impl FromStr for Substitution {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.rsplit_once('=').map(|(theirs, spec)| (canonical(theirs), spec.trim().to_owned())) {
            Some((theirs, spec)) if !theirs.is_empty() && !spec.is_empty() => Ok(Self { theirs, spec }),
            _ => Err("write their name, `=` and our spec, such as dagger=speedy.fire".to_owned()),
        }
    }
}

/// The substitutions, checked against a level's content.
#[derive(Default)]
pub(crate) struct Substitutes(BTreeMap<String, Substitute>);

struct Substitute {
    spec: String,
    is_used: bool,
}

impl Substitutes {
    pub(crate) fn new(substitutions: &[Substitution], catalog: &Catalog) -> Result<Self, Report> {
        let (mut checked, mut report) = (BTreeMap::new(), Report::default());
        for Substitution { theirs, spec } in substitutions {
            match Spec::parse(spec, catalog) {
                Ok(spec) => {
                    checked.insert(theirs.clone(), Substitute { spec: spec.print(catalog), is_used: false });
                }
                Err(errors) => errors.iter().for_each(|error| {
                    let problem = Problem::new(Severity::Error, FLAG, error.to_string());
                    report.merge(problem.suggesting(error.suggestion()).into());
                }),
            }
        }
        if report.is_ok() { Ok(Self(checked)) } else { Err(report) }
    }

    pub(crate) fn spec_for(&mut self, theirs: &str) -> Option<&str> {
        let substitute = self.0.get_mut(&canonical(theirs))?;
        substitute.is_used = true;
        Some(&substitute.spec)
    }

    /// A mistyped name would otherwise do nothing, and say nothing.
    pub(crate) fn warn_of_unused(&self, faults: &mut Faults<'_>) {
        for (theirs, _) in self.0.iter().filter(|(_, substitute)| !substitute.is_used) {
            let message = format!("no group has the enemy {}", quoted(theirs));
            faults.report.merge(Problem::new(Severity::Warning, FLAG, message).into());
        }
    }
}
