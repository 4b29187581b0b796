//! `ninefold balance`.

use std::path::PathBuf;
use std::sync::Arc;

use ninefold_balance::{Analysis, BotResult, Fate, Finding, LAB, Margin, WaveResult};
use ninefold_content::{Bot, Catalog, Library};
use serde_json::{Value, json};

use super::bots::EffortArg;
use super::output::{Output, counted, number, table};
use crate::failure::Failure;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A file, or a name from `ninefold levels`
    level: PathBuf,
    #[command(flatten)]
    variant: super::VariantArg,
    /// Report on this bot: mixed, naive, none, expert, only:TOWER or recipe:BRANCH,… It can be repeated; by default all the quick ones are
    #[arg(long, value_name = "B")]
    bot: Vec<String>,
    /// Also find the largest factor on all health at which each bot wins. Unless bots are named, this adds expert
    #[arg(long)]
    margin: bool,
    #[command(flatten)]
    effort: EffortArg,
    /// Play this many waves; an endless level stops after 100 unless told
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000))]
    waves: Option<u32>,
}

pub(super) fn run(library: &Library, args: &Args, out: Output) -> Result<(), Failure> {
    let level = args.variant.load(library, &args.level)?;
    let mut bots = Vec::new();
    for name in &args.bot {
        let bot = args.effort.find_bot(name, &level)?;
        bots.extend((!bots.contains(&bot)).then_some(bot));
    }
    if bots.is_empty() {
        bots.extend(args.margin.then_some(Bot::Expert(args.effort.get())).into_iter().chain(level.quick_bots()));
    }
    let waves = level.waves_to_play(args.waves.map(|waves| waves as usize));
    let mut analysis = Analysis::of_bots(level, waves, &bots);
    super::progress::finish(&mut analysis, "playing");

    let results = analysis.results();
    let mut margins: Vec<_> = bots.iter().filter_map(|&bot| Some((bot, analysis.solution(bot)?.margin))).collect();
    if args.margin {
        let others = bots.iter().copied().filter(|&bot| analysis.solution(bot).is_none()).collect();
        let mut search = Margin::search(Arc::clone(&results.level), waves, others, LAB);
        super::progress::finish(&mut search, "margins");
        margins.extend(search.found().into_iter().flatten());
    }
    let margin = |bot| margins.iter().find(|it| it.0 == bot).map(|it| it.1);
    let (catalog, findings) = (results.level.catalog(), &results.findings);
    let bots: Vec<_> = bots.iter().filter_map(|&bot| results.of(bot)).collect();
    let value = json!({
        "bots": bots.iter().map(|result| bot_json(result, margin(result.bot), catalog)).collect::<Vec<_>>(),
        "findings": findings.iter().map(finding_json).collect::<Vec<_>>(),
    });

    let mut lines = headroom_table(&bots, results.waves, catalog);
    lines.push(String::new());
    lines.extend(bots.iter().filter_map(|result| {
        let margin = margin(result.bot).map(|margin| format!("; its margin is {margin}"));
        Some(format!("{} {}{}", label(result.bot, catalog), result.fate?, margin.unwrap_or_default()))
    }));
    let halt = results.halt().map(|(bot, halt)| (bot.name(catalog), halt));
    lines.extend(halt.map(|(bot, halt)| format!("{bot} is measured no further: {halt}")));
    lines.push(String::new());
    for finding in findings {
        let place = if finding.kind.is_of_level() { "the level".to_owned() } else { format!("wave {}", finding.wave) };
        lines.push(format!("{place}: {}: {}", finding.kind, finding.message));
        lines.extend(finding.fix.as_ref().map(|fix| format!("  fix: {}", fix.words)));
    }
    lines.push(counted(findings.len(), "finding"));
    Ok(out.finish(&value, lines)?)
}

/// A script asks for `expert`, whatever the effort.
fn label(bot: Bot, catalog: &Catalog) -> String {
    if let Bot::Expert(_) = bot { "expert".to_owned() } else { bot.name(catalog) }
}

fn bot_json(result: &BotResult, margin: Option<Margin>, catalog: &Catalog) -> Value {
    let wave = |(index, wave): (usize, &WaveResult)| {
        let headroom = wave.headroom.map(|headroom| number(headroom.factor()));
        json!({ "wave": index + 1, "leaked": wave.leaked, "headroom": headroom, "lives": wave.lives, "gold": wave.gold.coins() })
    };
    let mut value = json!({
        "bot": label(result.bot, catalog),
        "outcome": result.fate.map(Fate::outcome),
        "waves": result.waves.iter().enumerate().map(wave).collect::<Vec<_>>(),
    });
    if let Some(margin) = margin {
        value["margin"] = number(margin.factor());
    }
    if let Some(halt) = result.halt {
        value["limit"] = json!({ "wave": halt.wave.number(), "message": halt.limit.to_string() });
    }
    value
}

fn finding_json(finding: &Finding) -> Value {
    let fix = finding.fix.as_ref().map(|fix| &fix.words);
    let scope = if finding.kind.is_of_level() { "level" } else { "wave" };
    json!({ "kind": finding.kind.to_string(), "wave": finding.wave.number(), "message": finding.message, "fix": fix, "scope": scope })
}

fn headroom_table(bots: &[&BotResult], waves: usize, catalog: &Catalog) -> Vec<String> {
    let title = |result: &&BotResult| match result.bot {
        Bot::Recipe(_) => "recipe".to_owned(),
        bot => label(bot, catalog).trim_start_matches("only:").to_owned(),
    };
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
