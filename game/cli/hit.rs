//! `ninefold hit`.

use ninefold_content::{Amount, Document, Library, Problem, Report, Severity, Spec, limits};
use serde_json::json;

use super::output::{Output, number};
use crate::assets;
use crate::failure::Failure;

#[derive(clap::Args)]
pub(super) struct Args {
    /// An enemy and its immunities, such as speedy.frost.electric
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
    let spec = Spec::parse(&args.spec, catalog).map_err(|errors| {
        errors.into_iter().fold(Report::default(), |mut report, error| {
            let problem = Problem::new(Severity::Error, "SPEC", error.to_string()).at(&args.spec, error.span());
            report.merge(problem.suggesting(error.suggestion()).into());
            report
        })
    })?;
    let damage_type = catalog.damage_types.find(&args.damage_type);
    let damage_type = damage_type.map_err(|unknown| Failure::unknown("--type", &args.damage_type, &unknown))?;
    let status =
        args.status.as_ref().map(|id| catalog.statuses.find(id).map_err(|it| Failure::unknown("--status", id, &it)));
    if !(0.0..=limits::POINTS.into()).contains(&args.amount) {
        let advice = format!("give a number from 0 to the limit of {}", limits::grouped(limits::POINTS));
        return Err(Failure::argument(
            "--amount",
            &format!("{:?}", args.amount),
            "the amount is out of range",
            &advice,
        ));
    }

    let spec = spec.print(catalog);
    let range = Document::from_json("SPEC", &json!({ "waves": [{ "groups": [{ "enemy": spec }] }] }));
    let (level, _) = assets::compile(library, &range)?;
    let group = level.waves[0].groups[0].clone();
    let trial = ninefold_sim::trial(level, &group, damage_type, Amount::from_f64(args.amount), status.transpose()?);

    let status = trial.status.map(|status| catalog.statuses.name(status));
    let effect = match status {
        None if trial.miss => "MISS, no status".to_owned(),
        None => format!("{} damage, no status", trial.damage),
        Some(status) if trial.status_tick == Amount::ZERO => format!("{} damage, and {status}", trial.damage),
        Some(status) => format!("{} damage, and {status} for {} a tick", trial.damage, trial.status_tick),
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
