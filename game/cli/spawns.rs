//! `ninefold spawns`. It streams, since a level can hold ten million enemies.

use std::io::{self, Write};
use std::path::PathBuf;

use ninefold_content::{Group, Level, Library, Schedule, WaveNumber, printable};
use serde::Serialize;
use serde_json::{Map, Value};

use super::output::Output;
use crate::failure::Failure;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A file, or a name from `ninefold levels`
    level: PathBuf,
    #[command(flatten)]
    variant: super::VariantArg,
    /// Roll ranks, affixes and generated waves with this seed instead of the level's
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Stop after this many waves; an endless level stops after 100 unless told
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    waves: Option<u32>,
}

#[derive(Serialize)]
struct Row<'a> {
    wave: u32,
    /// Seconds from the start of the wave.
    time: f64,
    tick: u64,
    enemy: &'a str,
    path: &'a str,
    rank: Option<&'a str>,
    affixes: Vec<&'a str>,
    boss: bool,
    /// The spec's percentages, by damage type.
    #[serde(skip_serializing_if = "Map::is_empty")]
    grades: &'a Map<String, Value>,
}

pub(super) fn run(library: &Library, args: &Args, mut out: Output) -> Result<(), Failure> {
    let level = args.variant.load(library, &args.level)?;
    let (seed, waves) = (args.seed.unwrap_or(level.seed()), super::waves_to_run(&level, args.waves));
    let stream = &mut out.stream;
    if out.json {
        let mut separator = "";
        write!(stream, "[")?;
        each_row(&level, seed, waves, |row| {
            write!(stream, "{}\n  ", std::mem::replace(&mut separator, ","))?;
            Ok(serde_json::to_writer(&mut *stream, &row)?)
        })?;
        writeln!(stream, "\n]")?;
    } else {
        writeln!(stream, "wave      time  {:12}  enemy", "path")?;
        each_row(&level, seed, waves, |Row { wave, time, enemy, path, rank, affixes, boss, .. }| {
            let notes: Vec<_> = boss.then_some("boss").into_iter().chain(rank).chain(affixes).collect();
            let notes = if notes.is_empty() { String::new() } else { format!(" ({})", notes.join(", ")) };
            writeln!(stream, "{wave:4}  {time:8.3}  {:12}  {enemy}{notes}", printable(path))
        })?;
    }
    Ok(stream.flush()?)
}

fn each_row(level: &Level, seed: u64, waves: u32, mut print: impl FnMut(Row<'_>) -> io::Result<()>) -> io::Result<()> {
    let catalog = level.catalog();
    for wave in (0..waves as usize).map(WaveNumber::from_index).take_while(|&wave| level.has_wave(wave)) {
        let schedule = Schedule::new(level, wave, seed);
        let grade = |(damage_type, percent): (_, u16)| (catalog.damage_types.name(damage_type).into(), percent.into());
        let with_words = |it: &Group| (it.spec.print(catalog), it.spec.grades.iter().map(grade).collect(), it.clone());
        let groups: Vec<(_, Map<_, _>, _)> = schedule.groups().iter().map(with_words).collect();
        for spawn in schedule {
            let (enemy, grades, group) = &groups[spawn.group];
            print(Row {
                wave: wave.number(),
                time: spawn.due.seconds(),
                tick: spawn.due.raw(),
                enemy,
                path: level.map.paths.name(spawn.path),
                rank: spawn.standing.rank.map(|rank| catalog.ranks.name(rank)),
                affixes: spawn.standing.affixes.iter().map(|&affix| catalog.affixes.name(affix)).collect(),
                boss: group.is_boss(&spawn.standing, catalog),
                grades,
            })?;
        }
    }
    Ok(())
}
