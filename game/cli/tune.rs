//! `ninefold tune`.

use std::path::PathBuf;
use std::sync::Arc;

use ninefold_balance::{Counts, Curve, Headroom, TunedWave, Tuning};
use ninefold_content::{Library, Problem, Report, Severity};
use ninefold_storage::FileKind;
use serde_json::json;

use super::bots::EffortArg;
use super::output::{Output, counted, number, table};
use super::target::Target;
use crate::assets;
use crate::failure::{Failure, tell};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A file, or a name from `ninefold levels`
    level: PathBuf,
    /// The headroom wanted at the first wave and at the last, such as 2..1.2
    #[arg(long, value_name = "A..B", value_parser = ends, allow_hyphen_values = true)]
    headroom: [Headroom; 2],
    /// The bot whose headroom is fitted
    #[arg(long, value_name = "B", default_value = "mixed")]
    bot: String,
    #[command(flatten)]
    effort: EffortArg,
    /// Change only health, even if an enemy's must then fall from one wave to the next
    #[arg(long)]
    keep_counts: bool,
    /// Where to save the tuned level
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

fn ends(text: &str) -> Result<[Headroom; 2], String> {
    let (least, most) = (Headroom::LEAST, Headroom::MOST);
    let end = |text: &str| text.trim().parse().ok().filter(|it| (least.factor()..=most.factor()).contains(it));
    let ends = text.split_once("..").and_then(|(first, last)| Some([end(first)?, end(last)?].map(Headroom::new)));
    ends.ok_or_else(|| format!("write two numbers from {least} to {most}, such as 2..1.2"))
}

pub(super) fn run(library: Library, args: &Args, out: Output) -> Result<(), Failure> {
    let target = Target::claim(&args.output, FileKind::Level)?;
    let document = assets::find_level(&library, &args.level)?.document;
    let (level, warnings) = assets::compile(&library, &document)?;
    tell(&warnings);
    let refuse = |message: &str| Failure::from(Report::from(Problem::new(Severity::Error, document.file(), message)));
    if level.waves.is_empty() {
        return Err(refuse("it has no authored waves to tune"));
    }
    let curve = Curve::line(args.headroom[0], args.headroom[1], level.waves.len());
    let counts = if args.keep_counts { Counts::Kept } else { Counts::Free };
    let bot = args.effort.find_bot(&args.bot, &level)?;
    let mut tuning = Tuning::new(Arc::new(library), document.clone(), level, curve, counts).aiming_at(bot);
    super::progress::finish(&mut tuning, "tuning");
    if let Some(halt) = tuning.halt() {
        return Err(refuse(&format!("it cannot be tuned: {halt}")));
    }
    let proposal = tuning.proposal().ok_or_else(|| refuse("its waves could not all be measured"))?;
    target.write_document(&proposal.document)?;

    let wave_json = |(index, wave): (usize, &TunedWave)| {
        let [before, wanted, headroom] = [wave.before, wave.wanted, wave.after].map(|it| number(it.factor()));
        json!({
            "wave": index + 1, "before": before, "wanted": wanted, "headroom": headroom,
            "health": number(wave.health), "enemies": wave.enemies[1], "locked": wave.is_locked,
        })
    };
    let row = |(index, wave): (usize, &TunedWave)| {
        let [before, wanted, after] = [wave.before, wave.wanted, wave.after].map(|it| format!("{:.2}", it.factor()));
        let enemies = format!("{} -> {}", wave.enemies[0], wave.enemies[1]);
        let remark = if wave.is_locked {
            "locked"
        } else if wave.is_on_curve() {
            ""
        } else {
            "missed"
        };
        vec![(index + 1).to_string(), before, wanted, after, format!("x{}", wave.health), enemies, remark.to_owned()]
    };
    let head = ["wave", "before", "wanted", "after", "health", "enemies", ""].map(str::to_owned).to_vec();
    let (waves, file) = (|| proposal.waves.iter().enumerate(), args.output.display().to_string());
    let fitted = proposal.waves.iter().filter(|wave| wave.is_on_curve()).count();
    let mut lines = table([head].into_iter().chain(waves().map(row)).collect());
    lines.push(format!("saved {file}: {fitted} of {} within 15% of the curve", counted(proposal.waves.len(), "wave")));
    let warnings = proposal.warnings();
    lines.extend(warnings.iter().map(|warning| format!("warning: {warning}")));
    let claims: Vec<_> = proposal.broken_claims.iter().map(|(index, _)| index + 1).collect();
    let waves: Vec<_> = waves().map(wave_json).collect();
    Ok(out.finish(&json!({ "file": file, "waves": waves, "warnings": warnings, "broken_claims": claims }), lines)?)
}
