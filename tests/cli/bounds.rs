//! Levels that ask for more time or memory than there is, each run with at most 2 GB.

#![cfg(target_os = "linux")]

use std::process::Command;

use crate::desk::{Desk, Run, repository};
use crate::monsters;

const TOO_FULL: &str = "in wave 1, what is on the board at once, offspring included, passes the limit of";
const ENDLESS: &str = "in wave 1, the wave does not end: enemies stand at a blocker";

fn desk(fault: &str) -> Desk {
    let file = repository().join("tests/faults").join(fault).with_extension("json");
    Desk::new().with("level.json", std::fs::read_to_string(file).unwrap())
}

/// A run that takes more memory, or several minutes of the processor, is killed and has no status.
fn within(desk: &Desk, megabytes: u32, line: &str) -> Run {
    let (program, limits) =
        (desk.command(line), format!(r#"ulimit -v {} && ulimit -t 300 && exec "$@""#, megabytes << 10));
    let mut shell = Command::new("sh");
    shell.args(["-c", &limits, "sh"]).arg(program.get_program()).args(program.get_args()).current_dir(desk.path(""));
    // Each thread sets addresses aside, which would count.
    shell.env("RAYON_NUM_THREADS", "2").env("NINEFOLD_HOME", desk.path("home")).output().unwrap().into()
}

fn capped(desk: &Desk, line: &str) -> Run {
    within(desk, 2_048, line)
}

#[test]
fn a_hundred_million_offspring_are_warned_of_and_stopped_by_name() {
    let desk = desk("summoners");
    let check = capped(&desk, "check level.json");
    assert!(check.status == Some(0) && check.err.contains("wave 1 can come to 100,100,000"), "{check:#?}");
    let sim = capped(&desk, "sim level.json --json --save game.ninefold");
    assert!(sim.status == Some(1) && sim.err.contains(&format!("{TOO_FULL} 1,000 MB")), "{sim:#?}");
    assert_eq!(sim.value()["outcome"], "stopped");
    assert_eq!(capped(&desk, "sim --load game.ninefold --json").value()["hash"], sim.value()["hash"]);
    capped(&desk, "tune level.json --headroom 2..1 -o tuned.json").assert_refused(&format!("{TOO_FULL} 500 MB"));
}

#[test]
fn a_million_enemies_are_balanced_in_little_more_than_a_game_takes() {
    // A tower that touches the whole crowd makes each game four times as large, and this test ten times as long.
    let level = std::fs::read_to_string(repository().join("tests/faults/million.json")).unwrap();
    let desk = Desk::new().with("level.json", level.replacen('{', r#"{ "towers": ["gun", "dart"],"#, 1));
    let run = within(&desk, 384, "balance level.json --bot mixed --bot only:gun --json");
    assert_eq!(run.status, Some(0), "{run:#?}");
    let value = run.value();
    let bots = value["bots"].as_array().unwrap();
    assert!(
        bots.len() == 2 && bots.iter().all(|bot| bot["outcome"] == "won" && bot["waves"][0]["headroom"].is_number())
    );
}

#[test]
fn thirty_thousand_healers_play_to_the_end_within_the_cap() {
    let result = capped(&desk("healers"), "sim level.json --json").value();
    assert_eq!(result["leaked"], 30_000);
}

#[test]
fn every_command_says_that_a_stalemate_does_not_end() {
    let desk = desk("stalemate");
    let test = capped(&desk, "test level.json");
    assert!(test.status == Some(1) && test.out.contains(&format!("FAILED: `none` wins: {ENDLESS}")), "{test:#?}");
    let sim = capped(&desk, "sim level.json");
    assert!(sim.status == Some(1) && sim.out.starts_with("stopped") && sim.err.contains(ENDLESS), "{sim:#?}");
    let balance = capped(&desk, "balance level.json --bot mixed").quiet();
    assert!(balance.contains("mixed is stopped in wave 1") && balance.contains(ENDLESS), "{balance}");
    capped(&desk, "tune level.json --headroom 2..1 -o tuned.json").assert_refused(ENDLESS);
    capped(&desk, "solve level.json -o plan.json --effort 1").assert_refused(ENDLESS);
    assert_eq!(desk.json("sim level.json --ticks 3000000")["ticks"], 3_000_000);
}

#[test]
fn a_cooldown_of_a_twentieth_of_a_second_is_warned_of_with_the_rate_that_is_played() {
    let run = capped(&desk("fire_rate"), "sim level.json --ticks 1800 --json");
    assert!(run.err.contains("15 times a second and not 20"), "{run:#?}");
    assert_eq!(run.value()["damage"]["energy"], 15 * 60);
}

#[test]
fn no_command_aborts_on_random_monsters() {
    for seed in 0..4 {
        let desk = Desk::new().with("level.json", monsters::level(seed, &[2, 30, 300]));
        assert_eq!(capped(&desk, "check level.json").status, Some(0), "seed {seed}");
        let searches = ["solve --effort 1 -o plan.json", "balance --margin --bot mixed", "sim --record game.ninefold"];
        let lines = ["sim", "balance", "test", "tune --headroom 2..1 -o tuned.json"].into_iter().chain(searches);
        for line in lines.map(|line| format!("{line} level.json")).chain(["coach game.ninefold".to_owned()]) {
            let run = capped(&desk, &line);
            let names_a_limit = [&run.out, &run.err].iter().any(|text| text.contains("the limit of"));
            assert!(run.status == Some(0) || (run.status == Some(1) && names_a_limit), "seed {seed}, {line}: {run:#?}");
        }
    }
}
