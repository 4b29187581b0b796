//! `ninefold recipes`.

use std::path::PathBuf;
use std::sync::Arc;

use ninefold_balance::{LAB, Margin, PartWorth, RecipeResult, Recipes};
use ninefold_content::{Bot, Difficulty, Library, Variant};
use serde_json::json;

use super::bots::EffortArg;
use super::output::{Output, counted, number, table};
use crate::assets;
use crate::failure::{Failure, tell};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Files, or names from `ninefold levels`; by default the campaign
    #[arg(value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    #[command(flatten)]
    effort: EffortArg,
    /// Count the wins at this difficulty
    #[arg(long, value_name = "D", ignore_case = true, value_parser = super::one_of(Difficulty::NAMES), default_value = "hard")]
    difficulty: Difficulty,
    /// Count the wins in this challenge, which each of the levels must have
    #[arg(long, value_name = "ID", conflicts_with = "difficulty")]
    challenge: Option<String>,
    /// Play this many waves; an endless level stops after 100 unless told
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000))]
    waves: Option<u32>,
}

pub(super) fn run(library: &Library, args: &Args, out: Output) -> Result<(), Failure> {
    let (mut names, mut levels) = (Vec::new(), Vec::new());
    let mut variant = Variant::from(args.difficulty);
    let campaign = library.campaign().iter().filter(|_| args.levels.is_empty());
    let built_in = campaign.filter_map(|id| Some((id.clone(), library.level(id)?)));
    let named =
        args.levels.iter().map(|it| (it.display().to_string(), assets::find_level(library, it).map(|it| it.document)));
    for (name, document) in built_in.chain(named) {
        let (level, warnings) = assets::compile(library, &document?)?;
        tell(&warnings);
        if let Some(id) = &args.challenge {
            variant = super::find_challenge(&level, id)?;
        }
        names.push(name);
        levels.push((Arc::clone(&level), super::waves_to_run(&level, args.waves) as usize));
    }
    let first = levels.first().ok_or_else(|| Failure::at("recipes", "there is no campaign, so name some levels"))?;
    let catalog = Arc::clone(first.0.shared_catalog());
    let mut search = Recipes::search(levels, variant.clone(), args.effort.get(), LAB);
    super::progress::finish(&mut search, "searching");
    let Recipes { recipe, levels, worths } = search
        .found()
        .ok_or_else(|| Failure::at(names.join(", "), "there is no tower to build, so there is no recipe"))?;

    let (bot, wins) = (Bot::Recipe(recipe).name(&catalog), levels.iter().filter_map(|it| it.lives).count());
    let margin = |result: &RecipeResult| result.margin.unwrap_or(Margin::NONE).factor();
    let level_json = |(name, result): (&String, &RecipeResult)| {
        let outcome = if result.lives.is_some() { "won" } else { "lost" };
        json!({ "level": name, "outcome": outcome, "lives": result.lives.unwrap_or(0), "margin": number(margin(result)) })
    };
    let worth_json = |it: &PartWorth| {
        let [with, without] = [it.with, it.without].map(|margin| number(margin.factor()));
        json!({ "kind": it.part.name(), "id": it.id, "listed": it.is_listed, "with": with, "without": without })
    };
    let mut value = json!({
        "bot": bot,
        "recipe": recipe.ingredients().map(|it| it.name(&catalog)).collect::<Vec<_>>(),
        "difficulty": variant.difficulty().to_string(),
        "wins": wins,
        "levels": names.iter().zip(&levels).map(level_json).collect::<Vec<_>>(),
        "worth": worths.iter().map(worth_json).collect::<Vec<_>>(),
    });

    if let Some(id) = variant.challenge() {
        value["challenge"] = id.into();
    }

    let head = |titles: &[&str]| [titles.iter().map(|&it| it.to_owned()).collect::<Vec<_>>()];
    let level_row = |(name, result): (&String, &RecipeResult)| {
        vec![
            name.clone(),
            result.lives.map_or("lost".to_owned(), |it| it.to_string()),
            format!("{:.2}", margin(result)),
        ]
    };
    let worth_row = |it: &PartWorth| {
        let [with, without] = [it.with, it.without].map(|margin| format!("{:.2}", margin.factor()));
        let remark = if it.is_listed { "" } else { "not in the list" };
        vec![it.part.name().to_owned(), it.id.clone(), with, without, format!("{:+}%", it.percent()), remark.to_owned()]
    };
    let mut lines = vec![bot, format!("wins {wins} of {} {variant}", counted(levels.len(), "level")), String::new()];
    lines.extend(table(
        head(&["level", "lives", "margin"]).into_iter().chain(names.iter().zip(&levels).map(level_row)).collect(),
    ));
    lines.extend([
        String::new(),
        "The list's mean margin with and without each part. A branch is set against its tower's other one.".to_owned(),
    ]);
    lines.extend(table(
        head(&["", "", "with", "without", "worth", ""]).into_iter().chain(worths.iter().map(worth_row)).collect(),
    ));
    Ok(out.finish(&value, lines)?)
}
