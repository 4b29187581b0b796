//! `ninefold spawns`. It streams, since a level can hold ten million enemies.

use std::io::{self, Write};
use std::path::PathBuf;

use ninefold_content::{Level, Library, Schedule, WaveNumber, printable};
use serde::Serialize;

use super::output::Output;
use crate::failure::Failure;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A file, or a name from `ninefold levels`
    level: PathBuf,
    /// The game's seed. Authored waves spawn alike for every seed
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Stop after this many waves
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    waves: Option<usize>,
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
    affixes: &'a [&'a str],
    boss: bool,
}

pub(super) fn run(library: &Library, args: &Args, mut out: Output) -> Result<(), Failure> {
    let level = super::load_level(library, &args.level)?;
    let (waves, stream) = (args.waves.unwrap_or(usize::MAX), &mut out.stream);
    if out.json {
        let mut separator = "";
        write!(stream, "[")?;
        each_row(&level, waves, |row| {
            write!(stream, "{}\n  ", std::mem::replace(&mut separator, ","))?;
            Ok(serde_json::to_writer(&mut *stream, &row)?)
        })?;
        writeln!(stream, "\n]")?;
    } else {
        writeln!(stream, "wave      time  {:12}  enemy", "path")?;
        each_row(&level, waves, |Row { wave, time, enemy, path, boss, .. }| {
            writeln!(
                stream,
                "{wave:4}  {time:8.3}  {:12}  {enemy}{}",
                printable(path),
                if boss { " (boss)" } else { "" }
            )
        })?;
    }
    Ok(stream.flush()?)
}

fn each_row(level: &Level, waves: usize, mut print: impl FnMut(Row<'_>) -> io::Result<()>) -> io::Result<()> {
    for wave in (0..waves.min(level.waves.len())).map(WaveNumber::from_index) {
        let schedule = Schedule::new(level, wave);
        let groups: Vec<_> =
            schedule.groups().iter().map(|group| (group.spec.print(level.catalog()), group.boss)).collect();
        for spawn in schedule {
            let (enemy, boss) = &groups[spawn.group];
            let (time, tick, path) = (spawn.due.seconds(), spawn.due.raw(), level.map.paths.name(spawn.path));
            print(Row { wave: wave.number(), time, tick, enemy, path, rank: None, affixes: &[], boss: *boss })?;
        }
    }
    Ok(())
}
