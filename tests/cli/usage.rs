//! What all commands share: usage, naming a level, and the output stream.

use std::process::Stdio;

use serde_json::json;

use crate::desk::{Desk, Run, lane};

#[test]
fn wrong_usage_exits_with_2_and_prints_no_result() {
    for line in [
        "dance",
        "levels --loud",
        "sim",
        "sim cold_snap --ticks soon",
        "sim cold_snap --ticks -1",
        "spawns cold_snap --waves 1.5",
        "hit normie --type fire",
        "hit normie --type fire --amount lots",
        "fmt",
        "shot cold_snap",
        "import waves.csv",
        "export cold_snap",
        "completions dos",
    ] {
        let run = Desk::new().run(line);
        assert!(run.status == Some(2) && run.out.is_empty() && run.err.starts_with("error: "), "{line}: {run:#?}");
    }
}

#[test]
fn help_lists_every_command() {
    let help = Desk::new().run("--help").quiet();
    for command in ["play", "edit", "levels", "check", "fmt", "hit", "spawns", "sim", "shot"] {
        assert!(help.contains(&format!("\n  {command} ")), "{command}: {help}");
    }
}

#[test]
fn each_shell_completes_the_listed_commands_and_their_flags() {
    for shell in ["bash", "zsh", "fish", "elvish", "PowerShell"] {
        let script = Desk::new().run(&format!("completions {shell}")).quiet();
        assert!(["import", "map-enemy", "data"].iter().all(|word| script.contains(word)), "{shell}: {script}");
        assert!(!script.contains("time-frames"), "{shell}");
        assert_eq!(Desk::new().json(&format!("completions {shell}"))["script"], script);
    }
}

#[test]
fn the_version_is_the_packages() {
    assert_eq!(Desk::new().run("--version").quiet(), format!("ninefold {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn json_may_be_asked_for_before_the_command() {
    let desk = Desk::new();
    assert_eq!(desk.run("--json levels").value(), desk.json("levels"));
}

#[test]
fn content_in_the_working_folder_is_not_read() {
    let littered = Desk::new().with("damage_types.json", "junk").with("waves/cold_snap.json", "junk");
    assert_eq!(littered.json("sim cold_snap"), Desk::new().json("sim cold_snap"));
}

#[test]
fn a_file_hides_the_built_in_level_of_its_name_but_a_folder_does_not() {
    let first = |desk: Desk| desk.json("spawns cold_snap")[0]["enemy"].clone();
    let level = lane(json!([{ "enemy": "tank" }]));
    assert_eq!(first(Desk::new().with("cold_snap", &level)), "tank");
    assert_eq!(first(Desk::new().with("cold_snap/level.json", &level)), "normie");
}

#[test]
fn a_mistyped_level_gets_a_suggestion() {
    let desk = Desk::new().with("mine.json", "{}");
    desk.run("sim coldsnap").assert_refused("did you mean `cold_snap`?");
    desk.run("sim mine").assert_refused("did you mean `mine.json`?");
}

/// Runs a command whose reader has gone before it starts.
fn into_a_closed_pipe(desk: &Desk, line: &str) -> Run {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    desk.command(line).stdout(writer).stderr(Stdio::piped()).output().unwrap().into()
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let desk = Desk::new().with("horde.json", lane(json!([{ "enemy": "swarm", "count": 1_000_000, "interval": 0 }])));
    for line in
        ["spawns horde.json", "spawns horde.json --json", "levels", "check", "sim cold_snap --json", "completions zsh"]
    {
        assert_eq!(into_a_closed_pipe(&desk, line).quiet(), "", "{line}");
    }
}

#[test]
fn a_closed_pipe_does_not_hide_a_failed_check() {
    assert_eq!(into_a_closed_pipe(&Desk::new(), "check absent.json").status, Some(1));
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_written_is_a_failure() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    Run::from(Desk::new().command("levels").stdout(full).output().unwrap()).assert_refused("cannot write the output");
}
