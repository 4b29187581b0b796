//! Files that are wrong, and files at and past the limits.

use serde_json::json;

use crate::desk::{Desk, lane};

#[test]
fn a_file_that_is_no_level_gets_a_located_error_from_every_command() {
    let files: [&[u8]; 7] = [
        b"",
        b"[]",
        b"{}",
        b"{ \"waves\": [",
        b"{ 'waves': [] }",
        b"{ \"name\": \"caf\xe9\" }",
        b"\x89PNG\r\n\x1a\n\0",
    ];
    for bytes in files {
        let desk = Desk::new().with_bytes("bad.json", bytes);
        for command in ["sim", "sim --json", "spawns", "spawns --json", "play"] {
            desk.run(&format!("{command} bad.json")).assert_refused("bad.json:1:");
        }
    }
}

#[test]
fn a_number_that_json_cannot_hold_is_refused_with_the_fix() {
    for number in ["NaN", "Infinity", "-Infinity"] {
        let desk = Desk::new().with("level.json", format!("{{ \"gold\": {number} }}"));
        desk.run("sim level.json").assert_refused("write a finite number");
    }
}

#[test]
fn a_folder_is_not_read_as_a_level() {
    Desk::new().with("folder/file", "").run("sim folder").assert_refused("folder: error: cannot be read");
}

#[test]
fn a_file_of_another_format_gets_one_error_that_says_so() {
    let level = lane(json!([{ "enemy": "normie" }]));
    let desk = Desk::new()
        .with("plan.json", json!({ "format": 1, "steps": [] }))
        .with("map.json", &level["map"])
        .with("table.json", json!({ "enemies": [] }))
        .with("level.json", &level)
        .with("mod/data/maps/level.json", &level);
    for (line, words) in [
        ("sim plan.json", "this looks like a plan, but a level needs `waves`"),
        ("sim map.json", "this looks like a map, but a level needs `waves`"),
        ("sim table.json", "this looks like a table, but a level needs `waves`"),
        ("sim cold_snap --plan level.json", "this looks like a level, but a plan needs `steps`"),
        ("levels --data mod", "this looks like a level, but a map needs `width`"),
    ] {
        assert_eq!(desk.run(line).assert_refused(words).matches("error: ").count(), 1, "{line}");
    }
}

#[test]
fn a_mistyped_rank_affix_or_item_is_refused_with_the_nearest_id() {
    let group = json!({ "enemy": "normie", "rank": "elit", "affixes": ["armoured"], "drop": "wip" });
    let problems =
        Desk::new().with("level.json", lane(json!([group]))).run("sim level.json").assert_refused("`elite`?");
    assert!(problems.contains("`armored`?") && problems.contains("`whip`?"), "{problems}");
}

#[test]
fn a_newer_format_is_refused_as_newer() {
    let desk = Desk::new().with("level.json", json!({ "format": 2, "stages": [] }));
    assert!(!desk.run("sim level.json").assert_refused("from a newer Ninefold").contains("unknown key"));
}

#[test]
fn a_file_cannot_steer_the_terminal() {
    let desk = Desk::new().with("level.json", lane(json!([{ "enemy": "\u{1b}[2J" }])));
    assert!(!desk.run("sim level.json").assert_refused("unknown enemy").contains('\u{1b}'));
}

#[test]
fn a_file_past_a_limit_is_refused_with_that_limit() {
    let million = json!({ "enemy": "swarm", "count": 1_000_000 });
    for (text, limit) in [
        (" ".repeat((16 << 20) + 1), "16 MiB"),
        (format!("{{ \"note\": [{}] }}", "0,".repeat(1_000_000)), "1,000,000 values"),
        ("[".repeat(100_000), "32"),
        (json!({ "waves": vec![json!({}); 10_001] }).to_string(), "10,000 waves"),
        (lane(json!([{ "enemy": "swarm", "count": 1_000_001 }])).to_string(), "1,000,000 enemies in a group"),
        (lane(json!(vec![million; 11])).to_string(), "10,000,000 enemies"),
    ] {
        Desk::new().with("level.json", text).run("sim level.json").assert_refused(&format!("the limit of {limit}"));
    }
}

#[test]
fn a_level_at_the_limits_loads_and_plays() {
    let group = json!({ "enemy": "tank", "count": 1_000, "health": 1e6, "bounty": 1e6, "interval": 86_400 });
    let level = json!({
        "map": { "width": 256, "height": 256, "paths": [{ "points": [[0, 0], [255, 0], [255, 255]] }] },
        "gold": 1_000_000_000,
        "lives": 1_000_000_000,
        "waves": vec![json!({ "groups": [group] }); 10_000],
    });
    let result = Desk::new().with("level.json", level).json("sim level.json --ticks 30");
    assert_eq!(json!([result["outcome"], result["spawned"], result["gold"]]), json!(["stopped", 1, 1_000_000_000]));
}

#[test]
fn a_recurring_group_counts_towards_the_limit_only_in_waves_that_let_it_in() {
    // Of the even waves from 4 to 28, those that are no multiple of 3 make nine.
    let level = |to: u32| {
        let waves: Vec<_> =
            (1..=40).map(|n| json!({ "recurring": n % 3 != 0, "groups": [{ "enemy": "swarm" }] })).collect();
        json!({ "waves": waves, "recurring": [{ "enemy": "swarm", "count": 1_000_000, "from": 4, "to": to, "every": 2 }] })
    };
    let desk = Desk::new().with("nine.json", level(31)).with("ten.json", level(32));
    assert_eq!(desk.json("check nine.json")["ok"], true);
    desk.run("sim ten.json").assert_refused("the limit of 10,000,000 enemies");
}

/// The program with its address space capped at 512 MB.
#[cfg(target_os = "linux")]
fn run_capped(desk: &Desk, line: &str) -> crate::desk::Run {
    let program = desk.command(line);
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", r#"ulimit -v 524288 && exec "$@""#, "sh"]).arg(program.get_program()).args(program.get_args());
    shell.current_dir(desk.path("")).env("NINEFOLD_HOME", desk.path("home")).output().unwrap().into()
}

#[test]
#[cfg(target_os = "linux")]
fn each_hostile_size_is_refused_by_its_limit_within_512_mb_in_a_level_a_plan_and_a_mod() {
    let uses = ["sim mod/data/enemies.json", "sim cold_snap --plan mod/data/enemies.json", "levels --data mod"];
    let [level, plan, table] = uses.map(|line| [line]);
    let splitter = json!({ "id": "x", "extends": "tank", "splits": { "into": "swarm", "count": 1e18 } });
    for (text, lines, limit) in [
        (" ".repeat(100_000_000), &uses[..], "16 MiB"),
        ("[".repeat(100_000), &uses, "32"),
        (lane(json!([{ "enemy": "tank", "count": 10_u64.pow(18) }])).to_string(), &level, "1,000,000 enemies"),
        (lane(json!([{ "enemy": ".".repeat(1_000_000) }])).to_string(), &level, "64 damage types"),
        (json!({ "steps": [{ "wave": 1e18, "sell": [1, 1] }] }).to_string(), &plan, "10,000 waves"),
        (json!({ "enemies": [splitter] }).to_string(), &table, "1,000"),
    ] {
        let desk = Desk::new().with("mod/data/enemies.json", text);
        for line in lines {
            run_capped(&desk, line).assert_refused(&format!("the limit of {limit}"));
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_largest_files_within_the_limits_are_answered_within_512_mb() {
    let keys: String = (0..999_000).map(|key| format!("\"{key}\": 0,")).collect();
    for (text, answer) in [
        (format!(r#"{{ "waves": [{{ "groups": [{}] }}] }}"#, "{},".repeat(999_000)), "and 998,900 more problems"),
        (format!(r#"{{ "gold": {{ {keys} }} }}"#), "`gold` must be a number, not an object"),
        (format!(r#"{{ "note": [{}] }}"#, "/**/0/**/,/**/\n".repeat(999_000)), "a level needs `waves`"),
    ] {
        run_capped(&Desk::new().with("level.json", text), "sim level.json").assert_refused(answer);
    }
}
