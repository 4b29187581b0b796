//! Reading a plan's file.

use super::{Plan, PlanAction, PlanItem, PlanStep, WaveTime};
use crate::catalog::Catalog;
use crate::document::Document;
use crate::level::Level;
use crate::problem::{Report, quoted};
use crate::quantity::WaveNumber;
use crate::read::scalar::{Aim, ExactTime, Format, NthWave, Point, Spot, Text};
use crate::read::{Nested, Place, record};
use crate::suggest::Unknown;
use crate::table::canonical;

/// The keys that say what a step does, each with the keys that it needs, and those that it may have besides its time.
const ACTIONS: [(&str, &[&str], &[&str]); 16] = [
    ("build", &["at"], &["branch", "target"]),
    ("upgrade", &[], &["branch", "target"]),
    ("sell", &[], &[]),
    ("call", &[], &[]),
    ("use", &["aim"], &[]),
    ("attune", &["type"], &[]),
    ("sell_item", &[], &["type"]),
    ("forge", &[], &["type"]),
    ("set", &["type", "at"], &[]),
    ("take_rune", &[], &[]),
    ("rally", &["at"], &[]),
    ("hero", &[], &[]),
    ("move", &[], &[]),
    ("ability", &[], &[]),
    ("clear", &[], &[]),
    ("boon", &[], &[]),
];
const DETAILS: [&str; 5] = ["at", "branch", "target", "aim", "type"];

record! {
    /// A player's commands, for `ninefold sim --plan`.
    #[schemars(rename = "Plan")]
    PlanRecord is "a plan", requires "steps";
    format: Format,
    steps: Nested<Vec<StepRecord>>,
}

record! {
    /// One of `build`, `upgrade`, `sell`, `call`, `use`, `attune`, `sell_item`, `forge`, `set`, `take_rune`, `rally`,
    /// `hero`, `move`, `ability`, `clear` and `boon`; or `at` with only `branch` or `target`.
    #[schemars(rename = "Step")]
    StepRecord is "a step";
    /// The step waits until this wave is next. By default 1.
    wave: NthWave,
    /// The step also waits until so many seconds after its wave has started.
    time: ExactTime,
    /// The step also waits until so many seconds after the board was cleared for its wave.
    rest: ExactTime,
    /// A tower's id.
    build: Text => Tower,
    at: Point,
    upgrade: Point,
    sell: Point,
    /// Pays to clear the obstacle on this tile.
    clear: Point,
    /// Buys every upgrade up to and including this branch.
    branch: Text => Branch,
    target: Aim,
    /// Calls this wave, unless it has started.
    call: NthWave,
    /// A power's id. It is used at `aim`.
    r#use: Text => Power,
    aim: Spot,
    /// A power's id. It is given the damage type `type`.
    attune: Text => Power,
    /// An item's id.
    sell_item: Text => Item,
    /// An item's id.
    forge: Text => Item,
    /// A rune's id. The one of the damage type `type` is set into the tower at `at`.
    set: Text => Item,
    /// Takes the rune out of the tower on this tile.
    take_rune: Point,
    /// Sends the soldiers of the structure at `at` to this point.
    rally: Spot,
    /// Chooses this hero.
    hero: Text => Hero,
    /// Sends the hero to this point.
    r#move: Spot,
    /// Uses the hero's ability at this point. One that is not aimed ignores the point.
    ability: Spot,
    /// Takes this boon, once an offer has come.
    boon: Text => Boon,
    /// A damage type's id.
    r#type: Text => DamageType,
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

    let damage_type = record.r#type.and_then(|id| place.at("type").resolve(&catalog.damage_types, &id.0, report));
    let mut power = |key, id: Option<Text>| place.at(key).resolve(&catalog.powers, &id?.0, report);
    let (used, attuned) = (power("use", record.r#use), power("attune", record.attune));
    let mut item = |key, id: Option<Text>| {
        Some(PlanItem { item: place.at(key).resolve(&catalog.items, &id?.0, report)?, damage_type })
    };
    let (sold, forged, set) =
        (item("sell_item", record.sell_item), item("forge", record.forge), item("set", record.set));

    let hero = place.lookup("hero", &catalog.heroes, report);
    let boon = place.lookup("boon", &catalog.boons, report);
    let (action, at) = match action_key(place, report)? {
        "build" => (PlanAction::Build(tower?), record.at),
        "upgrade" => (PlanAction::Upgrade, record.upgrade),
        "sell" => (PlanAction::Sell, record.sell),
        "clear" => (PlanAction::Clear, record.clear),
        "call" => (PlanAction::Call(record.call.as_ref()?.0), None),
        "use" => (PlanAction::Use(used?, record.aim?.0), None),
        "attune" => (PlanAction::Attune(attuned?, damage_type?), None),
        "sell_item" => (PlanAction::SellItem(sold?), None),
        "forge" => (PlanAction::Forge(forged?), None),
        "set" => (PlanAction::SetRune(set?), record.at),
        "take_rune" => (PlanAction::TakeRune, record.take_rune),
        "rally" => (PlanAction::Rally(record.rally?.0), record.at),
        "hero" => (PlanAction::ChooseHero(hero?), None),
        "boon" => (PlanAction::TakeBoon(boon?), None),
        "move" => (PlanAction::MoveHero(record.r#move?.0), None),
        "ability" => (PlanAction::UseAbility(record.ability?.0), None),
        _ => (PlanAction::Adjust, record.at),
    };
    let time = match (record.rest, record.time) {
        (Some(_), Some(_)) => {
            place.at("rest").error(report, "a step waits for a `time` or for a `rest`, not both");
            return None;
        }
        (rest, time) => rest.map(|it| WaveTime::Rest(it.0.ticks())).or(time.map(|it| WaveTime::Fight(it.0.ticks()))),
    };
    let wave = record.wave.or(record.call).map_or(WaveNumber::FIRST, |wave| wave.0);
    Some(PlanStep { wave, time, at: at.map(|at| at.0), action, branch, target: record.target.map(|target| target.0) })
}

/// The key that says what a step does, or `at` if it only adjusts a tower.
fn action_key(place: &Place<'_>, report: &mut Report) -> Option<&'static str> {
    let has = |key: &'static str| place.field(key).is_some();
    let mut actions = ACTIONS.into_iter().filter(|&(key, ..)| has(key));
    let action = match (actions.next(), actions.next()) {
        (None, _) if has("at") && (has("branch") || has("target")) => {
            Some(("at", &["at"][..], &["branch", "target"][..]))
        }
        (action, other) => action.filter(|_| other.is_none()),
    };
    let fits = |(_, needed, allowed): &(&str, &[&str], &[&str])| {
        DETAILS.into_iter().all(|key| !has(key) || needed.contains(&key) || allowed.contains(&key))
    };
    let lacking = action.filter(fits).map(|(key, needed, _)| (key, needed.iter().find(|key| !has(key))));
    match lacking {
        Some((key, None)) => return Some(key),
        // What it lacks may be the key that was just reported as misspelt.
        _ if !place.has_shape_of::<StepRecord>() => {}
        Some(("build", _)) => place.at("at").error(report, "a step that builds needs `at`"),
        Some((key, Some(needed))) => {
            place.at(needed).error(report, format!("a step with {} needs {}", quoted(key), quoted(needed)));
        }
        None => {
            let forms = r#"write { "build": "gun", "at": [3, 4] }, { "upgrade": [3, 4] } or { "sell": [3, 4] }"#;
            place.opening().error_with(report, "a step must do exactly one thing", || forms.into());
        }
    }
    None
}
