//! Every command that writes, aimed at every kind of file that the program reads.

use std::collections::BTreeSet;
use std::fs;

use ninefold_content::Document;
use serde_json::json;

use crate::desk::{Desk, lane, repository};

/// The help's names for values that are no paths. One with `=` in it is none either.
const NOT_PATHS: [&str; 17] = [
    "URL",
    "YYYY-MM-DD",
    "ID",
    "KIND",
    "SIZE",
    "N",
    "X",
    "B",
    "D",
    "C",
    "T",
    "S",
    "A..B",
    "ADDR",
    "NAME",
    "SPEC",
    "SHELL",
];

/// The arguments that are only read. `--data` is one for every command.
const READ: [&str; 27] = [
    "play LEVEL",
    "play --load",
    // The editor saves on request only, and has its own tests of that.
    "edit LEVEL",
    "check FILE",
    "spawns LEVEL",
    "sim LEVEL",
    "sim --load",
    "sim --plan",
    "replay FILE",
    "result FILE",
    "host LEVEL",
    "host --load",
    "balance LEVEL",
    "tune LEVEL",
    "solve LEVEL",
    "recipes LEVEL",
    "coach FILE",
    "test LEVEL",
    "shot LEVEL",
    "shot --plan",
    "import FILE",
    "import --onto",
    "export LEVEL",
    "share LEVEL",
    "share --game",
    "pack DIR",
    "install FILE.zip",
];

/// An argument that is written to, a command line with `@` for it, the file that this writes, and the kind of that.
const WRITTEN: [[&str; 4]; 17] = [
    ["fmt FILE", "fmt @", "@", "any JSON, which it only lays out"],
    ["sim --save", "sim in.json --ticks 9 --save @", "@", "game"],
    ["sim --record", "sim in.json --ticks 9 --record @", "@", "game"],
    ["host --record", "host in.json --headless --listen 127.0.0.1:0 --players 1 --ticks 9 --record @", "@", "game"],
    ["join --record", "join HOST --code ABCDEF --headless --record @", "@", "game"],
    ["tune --output", "tune in.json --headroom 2..2 --keep-counts -o @", "@", "level"],
    ["generate --output", "generate --seed 1 --waves 5 --size small --map road -o @", "@", "level"],
    ["daily --output", "daily --date 2027-01-04 -o @", "@", "level"],
    ["solve --output", "solve in.json --effort 1 -o @", "@", "plan"],
    ["coach --output", "coach in.ninefold -o @", "@", "game"],
    ["shot --output", "shot in.json -o @", "@", "picture"],
    ["import --output", "import in.csv --onto in.json -o @", "@", "level"],
    ["export --output", "export in.json -o @", "@", "sheet"],
    ["share --output", "share in.json -o @", "@", "level"],
    ["pack --output", "pack pack -o @", "@", "zip"],
    ["schemas DIR", "schemas @", "@/.vscode/schemas/level.schema.json", "schema"],
    ["schemas DIR", "schemas @", "@/.vscode/settings.json", "settings"],
];

/// The lines under a heading of a help.
fn section<'a>(help: &'a str, heading: &'a str) -> impl Iterator<Item = &'a str> {
    help.lines().skip_while(move |line| *line != heading).skip(1).take_while(|line| !line.is_empty()).map(str::trim)
}

#[test]
fn every_path_that_the_help_offers_is_known_to_be_read_or_written() {
    let (desk, mut offered) = (Desk::new(), BTreeSet::new());
    let help = desk.run("--help").quiet();
    for command in section(&help, "Commands:").filter_map(|line| line.split(' ').next()).filter(|&it| it != "help") {
        let help = desk.run(&format!("{command} -h")).quiet();
        for line in section(&help, "Arguments:").chain(section(&help, "Options:")) {
            let usage = line.split("  ").next().unwrap();
            let Some(value) = usage.split(['<', '>', '[', ']']).nth(1) else { continue };
            let name = usage.split(' ').find(|word| word.starts_with("--")).unwrap_or(value);
            if !NOT_PATHS.contains(&value) && !value.contains('=') && name != "--data" {
                offered.insert(format!("{command} {name}"));
            }
        }
    }
    let known = READ.into_iter().chain(WRITTEN.map(|[argument, ..]| argument)).map(str::to_owned);
    assert_eq!(offered, known.collect());
}

/// A file of each kind.
fn kinds() -> Vec<(&'static str, Vec<u8>)> {
    let shipped = [
        ("level", "waves/cold_snap.json"),
        ("plan", "tests/plans/cold_snap.json"),
        ("map", "data/maps/fen.json"),
        ("table", "data/enemies.json"),
        ("table", "damage_types.json"),
        ("table", "data/mindustry.json"),
        ("game", "tests/stored/format1-first_watch.ninefold"),
        ("table", "data/campaign.json"),
        ("table", "data/boons.json"),
        ("settings", "tests/stored/format1-settings.json"),
        ("settings", "tests/stored/format1-progress.json"),
        ("drawing", "packaging/ninefold.svg"),
    ];
    let level = lane(json!([{ "enemy": "wolf" }])).to_string();
    let texts = [
        ("level", format!("```json\n{level}\n```")),
        ("broken level", level[..40].to_owned()),
        ("sheet", "wave,enemy\n1,wolf\n".to_owned()),
        ("wave list", "[{type:dagger,end:4}]".to_owned()),
        ("link", "https://example.org/#level=eNqrVipPLEstVrKKjq0FABxUBFU".to_owned()),
        ("schema", ninefold_content::schemas()[2].1.to_string()),
        ("settings", json!({ "format": 1, "name": "a draft", "path": null, "stamp": null, "text": level }).to_string()),
    ];
    let utf_16 = format!("\u{feff}{level}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let picture = resvg::tiny_skia::Pixmap::new(2, 2).unwrap().encode_png().unwrap();
    let shipped = shipped.map(|(kind, path)| (kind, fs::read(repository().join(path)).unwrap()));
    let texts = texts.map(|(kind, text)| (kind, text.into_bytes()));
    let empty_zip = [&b"PK\x05\x06"[..], &[0; 18]].concat();
    shipped.into_iter().chain(texts).chain([("level", utf_16), ("picture", picture), ("zip", empty_zip)]).collect()
}

fn desk() -> Desk {
    let desk = Desk::new().with("in.json", lane(json!([{ "enemy": "normie" }]))).with("in.csv", "wave,enemy\n1,tank\n");
    desk.run("sim in.json --record in.ninefold").quiet();
    desk.with("pack/pack.json", json!({ "id": "mine", "name": "Mine", "version": "1.0" }))
        .with("pack/waves/lane.json", lane(json!([{ "enemy": "normie" }])))
}

/// Whether the JSON has kept every key with its value.
fn has_kept_all(before: &[u8], after: &[u8]) -> bool {
    let value = |bytes| Document::parse("", bytes).ok().and_then(|it| it.get(&Default::default()));
    let Some((before, after)) = value(before).zip(value(after)) else { return false };
    before == after || before.as_object().is_some_and(|keys| keys.iter().all(|(key, value)| after[key] == *value))
}

#[test]
fn no_command_destroys_a_file_of_another_kind_and_each_replaces_its_own() {
    let kinds = kinds();
    // A guest that wrongly got past its refusal would find only this.
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    for [argument, line, file, own_kind] in WRITTEN {
        let line = line.replace('@', "out").replace("HOST", &silent.local_addr().unwrap().to_string());
        let (desk, file) = (desk(), file.replace('@', "out"));
        for (kind, before) in kinds.iter().filter(|(kind, _)| (argument, *kind) != ("join --record", "game")) {
            fs::create_dir_all(desk.path(&file).parent().unwrap()).unwrap();
            fs::write(desk.path(&file), before).unwrap();
            let (run, after) = (desk.run(&line), fs::read(desk.path(&file)).unwrap());
            let case = format!("`{line}` on a {kind}: {run:#?}");
            match (argument, *kind == own_kind) {
                ("fmt FILE", _) => assert!(after == *before || has_kept_all(before, &after), "{case}"),
                (_, false) => {
                    assert!(after == *before && run.status == Some(1) && run.out.is_empty(), "{case}");
                    assert!(run.err.replace('\\', "/").starts_with(&file), "{case}");
                }
                // The tests of the window take a picture over a picture.
                ("shot --output", true) if cfg!(target_os = "linux") => {
                    assert!(run.err.contains("no display"), "{case}")
                }
                (_, true) => {
                    assert!(after != *before && run.status == Some(0), "{case}");
                    assert!(own_kind != "settings" || has_kept_all(before, &after), "{case}");
                }
            }
        }
    }
}

#[test]
fn a_picture_does_not_replace_its_level_nor_a_sheet_a_saved_game_whatever_its_name() {
    let desk = desk();
    let level = desk.read("in.json");
    desk.run("shot in.json -o in.json")
        .assert_refused("in.json: error: it is a level, which a picture must not replace");
    assert_eq!(desk.read("in.json"), level);
    for name in ["game.ninefold", "game.csv"] {
        desk.run(&format!("sim in.json --ticks 9 --save {name}")).quiet();
        desk.run(&format!("export in.json -o {name}"))
            .assert_refused("it is a saved game, which a sheet must not replace");
        assert_eq!(desk.json(&format!("replay {name} --headless"))["verified"], true);
    }
}

#[test]
fn an_empty_file_any_csv_and_one_file_named_twice_are_written() {
    let desk = desk().with("empty", "").with("theirs.csv", "Round;Unit\n1;Orc\n");
    for name in ["empty", "theirs.csv"] {
        desk.run(&format!("export in.json -o {name}")).quiet();
        assert!(desk.read(name).contains("normie"));
    }
    desk.run("sim in.json --save game --record ./game").quiet();
    assert!(desk.path("game").exists() && !desk.path("game_2").exists());
}

/// The system kills a program that writes past this limit.
#[cfg(unix)]
#[test]
fn the_temporary_file_of_a_killed_write_is_cleared_by_the_next() {
    let desk = desk();
    let hidden = || {
        let names = desk.path("").read_dir().unwrap().map(|file| file.unwrap().file_name());
        names.filter(|name| name.to_string_lossy().starts_with('.')).count()
    };
    let limited = "ulimit -c 0; ulimit -f 1; exec \"$0\" sim in.json --save game";
    let mut shell = std::process::Command::new("sh");
    let killed =
        shell.args(["-c", limited, env!("CARGO_BIN_EXE_ninefold")]).current_dir(desk.path("")).output().unwrap();
    assert_eq!((killed.status.code(), hidden(), desk.path("game").exists()), (None, 1, false));
    desk.run("export in.json -o other.csv").quiet();
    assert_eq!(hidden(), 0);
}
