//! `ninefold replay --headless`.

use std::path::Path;

use ninefold_content::{Problem, Severity};
use ninefold_sim::{Autopilot, Playthrough, RULES, Replay, Save};

use super::game_report::GameReport;
use super::output::Output;
use crate::failure::{Failure, tell};

pub(super) fn verify(file: &Path, out: Output) -> Result<(), Failure> {
    let Save { world, autopilot } = super::sim::load(file)?;
    let mut replay = Replay::new(world);
    while !replay.is_over() {
        replay.tick(&mut ());
    }
    let world = replay.world();
    let mut report = match &autopilot {
        Some(Autopilot::Plan(bookmark)) => {
            let plan =
                Playthrough::resume(world.clone(), bookmark).map_err(|flaw| Failure::file(file, &flaw.into()))?;
            GameReport::new(world, plan.skipped(), plan.waiting())
        }
        _ => GameReport::new(world, &[], 0),
    };
    report.value["verified"] = (!replay.is_approximate()).into();
    report.value["approximate"] = replay.other_rules().is_some().into();
    report.value["first_difference"] = replay.difference().map(|tick| tick.raw()).into();
    report.lines.extend((!replay.is_approximate()).then(|| "verified: every tick went as it was recorded".to_owned()));
    report.print(out)?;

    let problem = |severity, message: String| Problem::new(severity, &file.display().to_string(), message).into();
    if let Some(rules) = replay.other_rules() {
        let message =
            format!("it was recorded under rules {rules}, and these are rules {RULES}: it plays only approximately");
        tell(&problem(Severity::Warning, message));
    }
    replay.difference().map_or(Ok(()), |tick| {
        let message = format!("it first differs from its recording at tick {tick} ({:.1} s)", tick.seconds());
        Err(Failure::Input(problem(Severity::Error, message)))
    })
}
