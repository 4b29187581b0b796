//! `ninefold balance`.

use std::path::PathBuf;

use ninefold_balance::{Analysis, BotResult, Fate, Finding, WaveResult};
use ninefold_content::{Bot, Catalog, Library};
use serde_json::{Value, json};

use super::output::{Output, counted, number, table};
use crate::failure::Failure;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A file, or a name from `ninefold levels`
    level: PathBuf,
    #[command(flatten)]
    difficulty: super::DifficultyArg,
    /// Report on this bot: mixed, naive, none or only:TOWER. It can be repeated; by default all are
    #[arg(long, value_name = "B")]
    bot: Vec<String>,
    /// Play this many waves; an endless level stops after 100 unless told
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000))]
    waves: Option<u32>,
}

pub(super) fn run(library: &Library, args: &Args, out: Output) -> Result<(), Failure> {
    let level = args.difficulty.load(library, &args.level)?;
    let mut bots = Vec::new();
    for name in &args.bot {
        let bot = super::sim::find_bot(name, &level)?;
        bots.extend((!bots.contains(&bot)).then_some(bot));
    }
    if bots.is_empty() {
        bots.extend(Bot::all(level.towers.iter().copied()));
    }
    let waves = level.waves_to_play(args.waves.map(|waves| waves as usize));
    let mut analysis = Analysis::of_bots(level, waves, &bots);
    super::progress::finish(&mut analysis, "playing");

    let results = analysis.results();
    let (catalog, findings) = (results.level.catalog(), &results.findings);
    let bots: Vec<_> = bots.iter().filter_map(|&bot| results.of(bot)).collect();
    let value = json!({
        "bots": bots.iter().map(|result| bot_json(result, catalog)).collect::<Vec<_>>(),
        "findings": findings.iter().map(finding_json).collect::<Vec<_>>(),
    });

    let mut lines = headroom_table(&bots, results.waves, catalog);
    lines.push(String::new());
    lines.extend(bots.iter().filter_map(|result| Some(format!("{} {}", result.bot.name(catalog), result.fate?))));
    let halt = results.halt().map(|(bot, halt)| (bot.name(catalog), halt));
    lines.extend(halt.map(|(bot, halt)| format!("{bot} is measured no further: {halt}")));
    lines.push(String::new());
    for finding in findings {
        lines.push(format!("wave {}: {}: {}", finding.wave, finding.kind, finding.message));
        lines.extend(finding.fix.as_ref().map(|fix| format!("  fix: {}", fix.words)));
    }
    lines.push(counted(findings.len(), "finding"));
    Ok(out.finish(&value, lines)?)
}

fn bot_json(result: &BotResult, catalog: &Catalog) -> Value {
    let wave = |(index, wave): (usize, &WaveResult)| {
        let headroom = wave.headroom.map(|headroom| number(headroom.factor()));
        json!({ "wave": index + 1, "leaked": wave.leaked, "headroom": headroom, "lives": wave.lives, "gold": wave.gold.coins() })
    };
    let mut value = json!({
        "bot": result.bot.name(catalog),
        "outcome": result.fate.map(Fate::outcome),
        "waves": result.waves.iter().enumerate().map(wave).collect::<Vec<_>>(),
    });
    if let Some(halt) = result.halt {
        value["limit"] = json!({ "wave": halt.wave.number(), "message": halt.limit.to_string() });
    }
    value
}

fn finding_json(finding: &Finding) -> Value {
    let fix = finding.fix.as_ref().map(|fix| &fix.words);
    json!({ "kind": finding.kind.to_string(), "wave": finding.wave.number(), "message": finding.message, "fix": fix })
}

fn headroom_table(bots: &[&BotResult], waves: usize, catalog: &Catalog) -> Vec<String> {
    let title = |result: &&BotResult| result.bot.name(catalog).trim_start_matches("only:").to_owned();
    let row = |index: usize| {
        let cell = move |result: &&BotResult| {
            let headroom =
                result.waves.get(index).and_then(|wave| wave.headroom).map(|it| format!("{:.2}", it.factor()));
            let is_reached =
                index.checked_sub(1).and_then(|before| result.waves.get(before)).is_none_or(|it| it.lives > 0);
            headroom.map(|words| if is_reached { words + " " } else { format!("({words})") }).unwrap_or_default()
        };
        [(index + 1).to_string()].into_iter().chain(bots.iter().map(cell)).collect()
    };
    let head = ["wave".to_owned()].into_iter().chain(bots.iter().map(|result| title(result) + " ")).collect();
    let mut lines = vec!["Headroom: below 1 the wave leaks. In brackets, the bot has lost already.".to_owned()];
    lines.extend(table([head].into_iter().chain((0..waves).map(row)).collect()));
    lines
}
