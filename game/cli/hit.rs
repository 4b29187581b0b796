//! `ninefold hit`.

use std::ops::Range;

use ninefold_content::{
    Amount, Catalog, DamageTypeId, Document, Library, Problem, Report, Severity, Spec, StatusId, Unknown, limits,
};
use ninefold_sim::TestHit;
use serde_json::json;

use super::output::{Output, number};
use crate::assets;
use crate::failure::Failure;

#[derive(clap::Args)]
pub(super) struct Args {
    /// An enemy with its immunities and percentages, such as speedy.frost.energy:250
    spec: String,
    /// The hit's damage type
    #[arg(long = "type", value_name = "T")]
    damage_type: String,
    /// The hit's damage
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    amount: f64,
    /// A status that the hit carries, such as burn
    #[arg(long, value_name = "S")]
    status: Option<String>,
}

pub(super) fn run(library: &Library, args: &Args, out: Output) -> Result<(), Failure> {
    let catalog = library.catalog();
    let (spec, damage_type, status) = resolve(args, catalog)?;
    let spec = spec.print(catalog);
    let range = Document::from_json("SPEC", &json!({ "waves": [{ "groups": [{ "enemy": spec }] }] }));
    let (level, _) = assets::compile(library, &range)?;
    let group = level.waves[0].groups[0].clone();
    let trial = ninefold_sim::test_hit(level, &group, damage_type, Amount::from_f64(args.amount), status);

    let status = trial.status.map(|status| catalog.statuses.name(status));
    let effect = match status {
        None if trial.miss => "MISS, no status".to_owned(),
        None => format!("{} damage, no status", trial.damage),
        Some(status) if trial.status_tick == Amount::ZERO => format!("{} damage, and {status}", trial.damage),
        Some(status) => format!(
            "{} damage, and {status} for {} every {} s",
            trial.damage,
            trial.status_tick,
            TestHit::PULSE.seconds()
        ),
    };
    let value = json!({
        "spec": spec,
        "damage": number(trial.damage.to_f64()),
        "miss": trial.miss,
        "status": status,
        "status_tick": number(trial.status_tick.to_f64()),
    });
    Ok(out.finish(&value, [format!("{spec}: {effect}")])?)
}

/// Looks the arguments up, and reports all their faults at once.
fn resolve(args: &Args, catalog: &Catalog) -> Result<(Spec, DamageTypeId, Option<StatusId>), Report> {
    let mut report = Report::default();
    let spec = Spec::parse(&args.spec, catalog).map_err(|errors| {
        for error in errors {
            report.merge(fault("SPEC", &args.spec, error.span(), &error, error.suggestion()));
        }
    });
    let mut refuse = |name, id: &str, unknown: Unknown<'_>| {
        report.merge(fault(name, id, 0..id.len(), &unknown, &unknown.advice()));
    };
    let damage_type =
        catalog.damage_types.find(&args.damage_type).map_err(|it| refuse("--type", &args.damage_type, it));
    let status = args.status.as_ref().map(|id| catalog.statuses.find(id).map_err(|it| refuse("--status", id, it)));
    if !(0.0..=limits::POINTS.into()).contains(&args.amount) {
        let amount = format!("{:?}", args.amount);
        let amount = amount.strip_suffix(".0").unwrap_or(&amount);
        let advice = format!("give a number from 0 to the limit of {}", limits::grouped(limits::POINTS));
        report.merge(fault("--amount", amount, 0..amount.len(), &"the amount is out of range", &advice));
    }
    match (spec, damage_type, status.transpose()) {
        (Ok(spec), Ok(damage_type), Ok(status)) if report.is_ok() => Ok((spec, damage_type, status)),
        _ => Err(report),
    }
}

/// A fault in the value of an argument, shown as one in a file would be.
fn fault(name: &str, value: &str, span: Range<usize>, message: &impl ToString, advice: &str) -> Report {
    Problem::new(Severity::Error, name, message.to_string()).at(value, span).suggesting(advice).into()
}
