//! The examples in the manual.
//!
//! A `jsonc` or a `csv` block is a file, named by the comment on its first line. A `console` block is commands, each
//! followed by its problems and then its result; `…` in those stands for any text.

use std::fs;

use crate::desk::{Desk, repository};

fn page(name: &str) -> String {
    fs::read_to_string(repository().join("docs").join(name)).unwrap().replace("\r\n", "\n")
}

fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

fn fits(line: &str, pattern: &str) -> bool {
    match pattern.split_once('…') {
        Some((start, end)) => line.strip_prefix(start).is_some_and(|rest| rest.ends_with(end)),
        None => line == pattern,
    }
}

fn assert_examples_work(name: &str) {
    let page = page(name);
    assert_eq!(blocks(&page, "json"), [""; 0], "a file must be `jsonc` and begin with its name");
    let sessions = blocks(&page, "console");
    let examples = sessions.iter().flat_map(|session| session.split("$ ninefold ").skip(1));
    let examples: Vec<_> = examples.map(|example| example.split_once('\n').unwrap()).collect();
    assert!(!examples.is_empty());

    let mut desk = Desk::new();
    for (text, mark) in [("jsonc", "// "), ("csv", "# ")]
        .into_iter()
        .flat_map(|(language, mark)| blocks(&page, language).into_iter().map(move |text| (text, mark)))
    {
        let file = text.lines().next().unwrap().strip_prefix(mark).unwrap();
        let argument = file.split('/').next().unwrap();
        assert!(examples.iter().any(|(line, _)| line.split(' ').any(|word| word == argument)), "nothing runs {file}");
        desk = desk.with(file, text);
    }
    for (line, shown) in examples {
        let run = desk.run(line);
        let printed = run.err + &run.out;
        let same = printed.lines().count() == shown.lines().count()
            && printed.lines().zip(shown.lines()).all(|(line, pattern)| fits(line, pattern));
        assert!(same, "`ninefold {line}` printed:\n{printed}\nbut {name} shows:\n{shown}");
    }
}

#[test]
fn the_examples_of_formats_work() {
    assert_examples_work("formats.md");
}

#[test]
fn the_examples_of_commands_work() {
    assert_examples_work("command-line.md");
}

#[test]
fn the_examples_of_rules_work() {
    assert_examples_work("rules.md");
}

#[test]
fn the_examples_of_enemies_work() {
    assert_examples_work("enemies.md");
}

#[test]
fn the_examples_of_endless_play_work() {
    assert_examples_work("endless.md");
}

#[test]
fn the_examples_of_the_lab_work() {
    assert_examples_work("balance.md");
}

#[test]
fn the_examples_of_mods_work() {
    assert_examples_work("modding.md");
}

#[test]
fn the_examples_of_packs_work() {
    assert_examples_work("packs.md");
}

#[test]
fn the_examples_of_import_and_export_work() {
    assert_examples_work("import-export.md");
}

#[test]
fn every_column_of_a_sheet_is_in_the_manual() {
    let (desk, manual) = (Desk::new(), page("import-export.md"));
    desk.run("export cold_snap -o waves.csv").quiet();
    for title in desk.read("waves.csv").lines().next().unwrap().trim_start_matches('\u{feff}').split(',') {
        assert!(manual.contains(&format!("`{title}`")), "{title}");
    }
}

#[test]
fn every_key_of_every_schema_is_in_the_manual() {
    let manual = page("formats.md") + &page("tables.md") + &page("import-export.md");
    for (name, schema) in ninefold_content::schemas() {
        for object in schema["$defs"].as_object().into_iter().flat_map(|all| all.values()).chain([&schema]) {
            for (key, _) in object["properties"].as_object().into_iter().flatten() {
                let forms = [format!("`{key}`"), format!(".{key}`"), format!("\"{key}\"")];
                assert!(forms.iter().any(|form| manual.contains(form)), "{name}: {key}");
            }
        }
    }
}

#[test]
fn every_flag_of_every_command_is_in_the_manual() {
    let manual = page("command-line.md");
    for command in [
        "",
        "play",
        "edit",
        "levels",
        "check",
        "fmt",
        "hit",
        "spawns",
        "sim",
        "shot",
        "balance",
        "tune",
        "generate",
        "daily",
        "result",
        "solve",
        "recipes",
        "coach",
        "test",
        "replay",
        "host",
        "join",
        "import",
        "export",
        "share",
        "pack",
        "install",
        "completions",
    ] {
        let help = Desk::new().run(&format!("{command} --help")).quiet();
        for flag in help.split_whitespace().filter(|word| word.starts_with("--")) {
            assert!(manual.contains(flag), "{command} {flag}");
        }
    }
}

#[test]
fn the_examples_of_results_work() {
    assert_examples_work("daily.md");
}

#[test]
fn the_examples_of_saves_work() {
    assert_examples_work("saves.md");
}
