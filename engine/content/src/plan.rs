//! A build order.

use crate::catalog::{Catalog, Targeting};
use crate::document::Document;
use crate::level::Level;
use crate::problem::Report;
use crate::quantity::{Tile, WaveNumber};
use crate::read::scalar::{Aim, Format, NthWave, Point, Text};
use crate::read::{Nested, Place, record};
use crate::suggest::Unknown;
use crate::table::{TowerId, canonical};

/// Steps that build, upgrade and sell, to be run in order.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Plan {
    #[doc(hidden)]
    pub steps: Vec<PlanStep>,
}

#[derive(Clone, Debug)]
pub struct PlanStep {
    /// It waits until this wave is next.
    pub wave: WaveNumber,
    pub at: Tile,
    pub action: PlanAction,
    /// The branch that the structure ends on. Which tower that is shows only when the step runs.
    pub branch: Option<String>,
    pub target: Option<Targeting>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanAction {
    Build(TowerId),
    Upgrade,
    Sell,
    /// Only `branch` or `target`.
    Adjust,
}

record! {
    /// A build order for `ninefold sim --plan`.
    #[schemars(rename = "Plan")]
    PlanRecord is "a plan", requires "steps";
    format: Format,
    steps: Nested<Vec<StepRecord>>,
}

record! {
    /// One of `build` with `at`, `upgrade` or `sell`; or `at` with only `branch` or `target`.
    #[schemars(rename = "Step")]
    StepRecord is "a step";
    /// The step waits until this wave is next. By default 1.
    wave: NthWave,
    /// A tower's id.
    build: Text,
    at: Point,
    upgrade: Point,
    sell: Point,
    /// Buys every upgrade up to and including this branch.
    branch: Text,
    target: Aim,
}

impl Plan {
    /// Checks a plan against the content of the level that it will be played on.
    pub fn compile(document: &Document, level: &Level) -> Result<Self, Report> {
        let mut report = Report::default();
        let place = Place::root(document);
        if !place.is_readable_format(&mut report) || place.is_mix_up::<PlanRecord>(&mut report) {
            return Err(report);
        }
        place.record::<PlanRecord>(&mut report);
        let places = place.list("steps", &mut report);
        let catalog = level.catalog();
        let mut branches: Vec<_> = catalog.towers.iter().flat_map(|(_, tower)| tower.branch_ids()).cloned().collect();
        branches.sort();
        let steps = places.iter().filter_map(|step| read_step(step, catalog, &branches, &mut report)).collect();
        if report.is_ok() { Ok(Self { steps }) } else { Err(report) }
    }
}

/// `branches` are those of all towers, sorted.
fn read_step(place: &Place<'_>, catalog: &Catalog, branches: &[String], report: &mut Report) -> Option<PlanStep> {
    let record: StepRecord = place.record(report);
    let tower = record.build.and_then(|id| place.at("build").resolve(&catalog.towers, &id.0, report));
    let branch = record.branch.map(|id| canonical(&id.0));
    if let Some(branch) = &branch {
        let own = tower.map(|tower| catalog.towers[tower].branch_ids());
        if !own.map_or_else(|| branches.binary_search(branch).is_ok(), |own| own.contains(branch)) {
            place.at("branch").unknown(report, &Unknown::new("branch", branch, own.unwrap_or(branches)));
        }
    }

    let has = |key| place.field(key).is_some();
    let adjusts = has("branch") || has("target");
    let (action, at) = match ["build", "at", "upgrade", "sell"].map(has) {
        [true, true, false, false] => (PlanAction::Build(tower?), record.at),
        [false, false, true, false] => (PlanAction::Upgrade, record.upgrade),
        [false, false, false, true] if !adjusts => (PlanAction::Sell, record.sell),
        [false, true, false, false] if adjusts => (PlanAction::Adjust, record.at),
        // What it lacks may be the key that was just reported as misspelt.
        _ if !place.has_shape_of::<StepRecord>() => return None,
        [true, false, false, false] => {
            place.at("at").error(report, "a step that builds needs `at`");
            return None;
        }
        _ => {
            let forms = r#"write { "build": "gun", "at": [3, 4] }, { "upgrade": [3, 4] } or { "sell": [3, 4] }"#;
            place.opening().error_with(report, "a step must do exactly one thing", || forms.into());
            return None;
        }
    };
    let wave = record.wave.map_or(WaveNumber::FIRST, |wave| wave.0);
    Some(PlanStep { wave, at: at?.0, action, branch, target: record.target.map(|target| target.0) })
}
