//! The source's arrows point one way: among the crates, and among the modules of the game, the editor and each client crate.

mod crates;
mod cycles;
mod modules;
mod names;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::desk::repository;

/// The text of each Rust file of a crate, by its path below the folder of `main.rs` or `lib.rs`.
type Sources = BTreeMap<String, String>;

/// The modules of the game that may name the editor's crate, each as a file or a folder.
const EDITOR_USERS: [&str; 2] = ["screens/editor", "cli/editor"];

fn read_sources(folder: &Path) -> Sources {
    let mut sources = Sources::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let (path, name) = (entry.path(), entry.file_name().into_string().unwrap());
        if path.is_dir() {
            sources.extend(read_sources(&path).into_iter().map(|(file, text)| (format!("{name}/{file}"), text)));
        } else if name.ends_with(".rs") {
            sources.insert(name, fs::read_to_string(path).unwrap());
        }
    }
    sources
}

fn made_up(files: &[(&str, &str)]) -> Sources {
    files.iter().map(|&(file, text)| (file.to_owned(), text.to_owned())).collect()
}

fn files_that_may_not_name_the_editor_and_do(game: &Sources) -> Vec<&str> {
    let is_allowed = |file: &str| {
        let mut rests = EDITOR_USERS.iter().filter_map(|module| file.strip_prefix(module));
        rests.any(|rest| rest == ".rs" || rest.starts_with('/'))
    };
    let naming = game.iter().filter(|(_, text)| names::mentions(text, "ninefold_editor"));
    naming.map(|(file, _)| file.as_str()).filter(|file| !is_allowed(file)).collect()
}

#[test]
fn the_modules_of_the_game_the_editor_and_each_client_crate_form_no_cycle() {
    let clients = fs::read_dir(repository().join("client")).unwrap().map(|entry| entry.unwrap().path());
    let clients = clients.filter(|folder| folder.is_dir()).map(|folder| folder.join("src"));
    let mut found = Vec::new();
    for folder in ["game", "editor/src"].map(|folder| repository().join(folder)).into_iter().chain(clients) {
        let cycles = modules::cycles(&read_sources(&folder));
        found.extend(cycles.iter().map(|cycle| format!("In {}: {cycle}", folder.display())));
    }
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

#[test]
fn only_the_editors_screen_and_commands_name_the_editor() {
    let game = read_sources(&repository().join("game"));
    let files = files_that_may_not_name_the_editor_and_do(&game);
    assert!(files.is_empty(), "in game/, only {EDITOR_USERS:?} may name `ninefold_editor`, not {files:#?}");
}

#[test]
fn the_editor_is_noticed_in_any_code_but_not_in_a_comment_or_a_text() {
    let import = "use ninefold_editor::Editor;";
    let game = made_up(&[
        ("cli/editor.rs", import),
        ("cli/mod.rs", "// ninefold_editor\nconst NAME: &str = \"ninefold_editor\";"),
        ("screens/editor/keys.rs", import),
        ("screens/editorial.rs", import),
        ("screens/play.rs", "fn show() { println!(\"{}\", ninefold_editor::NAME); }"),
    ]);
    assert_eq!(files_that_may_not_name_the_editor_and_do(&game), ["screens/editorial.rs", "screens/play.rs"]);
}
