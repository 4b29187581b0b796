//! A pack as a project: its files, its pages, its pictures, its proofs and its exports.

use std::fs;
use std::path::{Path, PathBuf};

use egui::{Key, Modifiers};
use ninefold_content::{Archive, Bot, Files, Library};
use ninefold_editor::{Editor, Request};
use ninefold_platform::Home;
use ninefold_ui::Picked;
use serde_json::{Value, json};

use crate::TWO_WAVES;
use crate::driver::{Driver, game_files, library};

const SVG: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>"#;

fn files() -> Archive {
    let level = |enemy| format!(r#"{{ "map": "pit", "waves": [{{ "groups": [{{ "enemy": "{enemy}" }}] }}] }}"#);
    let mut archive = Archive::default();
    for (file, text) in [
        ("pack.json", r#"{"id":"mine","name":"Mine","version":"1"}"#.to_owned()),
        ("damage_types.json", r#"{"damage_types":[{"id":"acid","color":[1,2,3]}]}"#.to_owned()),
        // In a file of another table, as any may be.
        (
            "data/Items.json",
            "{ // Mine.\n\"enemies\":[{\"id\":\"imp\",\"health\":9,\"speed\":1,\"resist\":{\"acid\":2}}]}".to_owned(),
        ),
        ("data/campaign.json", r#"{"levels":["one","two"]}"#.to_owned()),
        ("data/maps/pit.json", r#"{"format":1,"width":9,"height":3,"paths":[{"points":[[0,1],[8,1]]}]}"#.to_owned()),
        ("data/art/glyphs/acid.svg", SVG.to_owned()),
        ("waves/one.json", level("imp")),
        ("waves/two.json", level("imp.acid:50")),
    ] {
        archive.insert(file, text.into_bytes());
    }
    archive
}

fn root(driver: &Driver) -> PathBuf {
    driver.folder.path().join("mine")
}

fn open() -> Driver {
    let mut driver = Driver::new(TWO_WAVES);
    let folder = root(&driver);
    ninefold_storage::write_project(&folder, &Archive::default(), &files(), &driver.home()).unwrap();
    driver.editor().open(&folder).unwrap();
    driver.settle();
    driver
}

fn save(driver: &mut Driver) {
    driver.press(Modifiers::COMMAND, Key::S);
}

fn text(driver: &Driver, file: &str) -> String {
    fs::read_to_string(root(driver).join(file)).unwrap()
}

fn read(driver: &Driver, file: &str) -> Value {
    serde_json::from_str(&text(driver, file).replace("// Mine.", "")).unwrap()
}

/// The files on the disk that are no longer as they began.
fn changed(driver: &Driver) -> Vec<String> {
    let (before, now) = (files(), Archive::open(&root(driver)).unwrap());
    let all: std::collections::BTreeSet<_> = before.0.keys().chain(now.0.keys()).collect();
    all.into_iter().filter(|&file| before.0.get(file) != now.0.get(file)).cloned().collect()
}

fn click_all(driver: &mut Driver, labels: &[&str]) {
    labels.iter().for_each(|label| driver.click(label));
}

fn enter(driver: &mut Driver, label: &str, text: &str) {
    driver.fill(label, text);
    driver.press(Modifiers::NONE, Key::Enter);
}

#[test]
fn each_thing_is_saved_where_it_came_from_and_nothing_else_is_touched() {
    let mut driver = open();
    click_all(&mut driver, &["Tables page", "Table enemies"]);
    enter(&mut driver, "Health", "77");
    click_all(&mut driver, &["Levels page", "Map tool"]);
    enter(&mut driver, "Height", "5");
    driver.pick("The pack's levels and maps", "2  two");
    let level = driver.board().level();
    assert_eq!(
        (level.map.height, level.catalog().enemies[level.waves[0].groups[0].spec.base].health.to_f64()),
        (5, 77.0)
    );
    save(&mut driver);
    assert_eq!(changed(&driver), ["data/Items.json", "data/maps/pit.json"]);
    assert!(text(&driver, "data/Items.json").contains("// Mine.") && !driver.editor().is_dirty());
    (0..2).for_each(|_| driver.undo());
    save(&mut driver);
    assert_eq!(changed(&driver), [""; 0]);
}

#[test]
fn a_renaming_reaches_every_file_and_the_glyph() {
    let mut driver = open();
    click_all(&mut driver, &["Tables page", "Table damage_types"]);
    enter(&mut driver, "Id", "lye");
    click_all(&mut driver, &["Levels page", "Rename this level's file"]);
    driver.find("first");
    save(&mut driver);
    assert_eq!(read(&driver, "waves/two.json")["waves"][0]["groups"][0]["enemy"], "imp.lye:50");
    assert_eq!(read(&driver, "data/Items.json")["enemies"][0]["resist"], json!({ "lye": 2 }));
    assert_eq!(read(&driver, "data/campaign.json")["levels"], json!(["first", "two"]));
    let is_there = |file| root(&driver).join(file).exists();
    assert_eq!(
        ["data/art/glyphs/lye.svg", "data/art/glyphs/acid.svg", "waves/first.json", "waves/one.json"].map(is_there),
        [true, false, true, false]
    );
}

#[test]
fn a_level_that_is_added_joins_the_campaign_and_one_that_is_deleted_goes_to_the_bin() {
    let mut driver = open();
    click_all(&mut driver, &["Delete this level", "Add a level"]);
    driver.find("The Third");
    driver.click("Campaign page");
    let from = driver.centre("The Third on the map");
    driver.drag(&[from, from + egui::vec2(0.0, 30.0), from + egui::vec2(0.0, 90.0)]);
    save(&mut driver);
    let chapters = read(&driver, "data/campaign.json")["levels"].take();
    assert!(
        chapters[0]["level"] == "two" && chapters[1]["level"] == "the_third" && chapters[0]["at"].is_array(),
        "{chapters}"
    );
    assert_eq!(ninefold_storage::bin::list(&driver.home().projects())[0].name(), "waves-one.json");
}

#[test]
fn another_programs_changes_are_taken_in_and_one_that_clashes_is_kept_in_the_bin() {
    let mut driver = open();
    enter(&mut driver, "Count", "5");
    let (theirs, table) = (
        text(&driver, "waves/one.json").replace("imp", "tank"),
        text(&driver, "data/Items.json").replace(":9", ":123"),
    );
    fs::write(root(&driver).join("waves/one.json"), &theirs).unwrap();
    fs::write(root(&driver).join("data/Items.json"), table).unwrap();
    driver.wait();
    assert!(driver.shows("waves/one.json changed on disk, and so has your version") && driver.shows("123 health"));
    save(&mut driver);
    assert_eq!(read(&driver, "waves/one.json")["waves"][0]["groups"][0], json!({ "enemy": "imp", "count": 5 }));
    assert_eq!(fs::read_to_string(ninefold_storage::bin::list(&driver.home().projects())[0].path()).unwrap(), theirs);
}

#[test]
fn a_file_that_does_not_parse_is_named_and_never_written_over() {
    let mut driver = open();
    fs::write(root(&driver).join("data/towers.json"), "{ \"towers\": [").unwrap();
    driver.wait();
    click_all(&mut driver, &["Tables page", "Add an entry"]);
    driver.find("mine");
    driver.click("Pack page");
    save(&mut driver);
    assert!(driver.shows("data/towers.json, line 1") && text(&driver, "data/towers.json") == "{ \"towers\": [");
}

#[test]
fn unsaved_work_in_several_files_outlives_a_crash() {
    let mut driver = open();
    enter(&mut driver, "Count", "5");
    driver.click("Pack page");
    enter(&mut driver, "Version", "2");
    driver.wait();
    let mut driver = driver.restart();
    driver.click("Recover it");
    save(&mut driver);
    assert_eq!(changed(&driver), ["pack.json", "waves/one.json"]);
}

#[test]
fn a_zip_is_edited_in_place_and_written_and_installed_only_while_it_is_sound() {
    let mut driver = Driver::new(TWO_WAVES);
    let [zip, sent] = ["mine.zip", "sent.zip"].map(|name| driver.folder.path().join(name));
    fs::write(&zip, files().to_zip().unwrap()).unwrap();
    driver.editor().open(&zip).unwrap();
    driver.settle();
    enter(&mut driver, "Spec", "nobody");
    driver.editor().write_zip(&sent);
    assert!(!sent.exists());
    enter(&mut driver, "Spec", "tank");
    save(&mut driver);
    driver.editor().write_zip(&sent);
    assert!(Archive::open(&zip).unwrap() == Archive::open(&sent).unwrap() && Archive::open(&zip).unwrap() != files());
    click_all(&mut driver, &["Pack page", "Install the pack as it is now"]);
    assert!(matches!(&driver.harness.state().requests[..], [Request::PlayPack(id)] if id == "mine"));
}

#[test]
fn a_blank_project_has_nothing_of_the_games_and_can_be_played_and_added_to() {
    let Driver { folder, .. } = Driver::new(TWO_WAVES);
    let mut editor = Editor::new(library(), Home::new(folder.path().to_owned()));
    editor.ask_for_new_pack(None);
    let mut driver = Driver::with(editor, folder);
    driver.fill("The pack's name", "My World");
    click_all(&mut driver, &["Start blank", "Make it", "Add a wave", "Add a group that repeats", "Add a level"]);
    driver.find("Second");
    driver.click("Tables page");
    for table in ["damage_types", "statuses", "enemies", "towers", "powers", "heroes"] {
        click_all(&mut driver, &[&format!("Table {table}"), "Add an entry"]);
        driver.find("extra");
        driver.board();
    }
    save(&mut driver);
    let made =
        Library::load(vec![game_files(), Files::read(&driver.home().projects().join("my_world")).unwrap()]).unwrap();
    let ids = |table| made.catalog().entries(table).into_iter().map(|(id, _)| id).collect::<Vec<_>>().join(" ");
    assert_eq!(
        ["damage_types", "enemies", "towers", "boons"].map(ids),
        ["plain extra", "walker extra", "turret extra", ""]
    );
    assert_eq!((made.campaign().len(), made.check_own_levels().to_string()), (2, String::new()));
}

fn example(file: &str) -> Picked {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../packs/saltmarsh/data/art").join(file);
    ninefold_ui::Upload::Picture.read(&path)
}

#[test]
fn a_picture_goes_into_the_project_or_into_a_level_by_itself_and_a_bad_one_is_refused() {
    let mut driver = open();
    driver.editor().import_picture(example("enemies/crab.png"));
    driver.settle();
    driver.fill("Name of picture 1", "../imp");
    assert!(driver.shows("A name starts with one of"));
    driver.fill("Name of picture 1", "enemies/imp");
    driver.click("Import 1 picture");
    save(&mut driver);
    assert!(
        changed(&driver) == ["data/art/enemies/imp.png"]
            && driver.board().level().catalog().art.get("enemies/imp").is_some()
    );

    let mut driver = Driver::new(TWO_WAVES);
    driver.editor().import_picture(Picked { name: "a.png".into(), bytes: Ok(b"GIF89a".to_vec()) });
    driver.settle();
    assert!(driver.shows("a.png cannot be imported"));
    driver.editor().import_picture(Picked { name: "Tank.SVG".into(), bytes: Ok(SVG.into()) });
    driver.settle();
    driver.click("Import 1 picture");
    assert!(driver.at("/pictures")["enemies/tank.svg"].is_string());
}

#[test]
fn a_win_becomes_the_proof_which_goes_to_a_friend_and_which_an_edit_clears() {
    let mut driver = open();
    driver.press(Modifiers::SHIFT, Key::F5);
    let Some(Request::Playtest(mut world)) = driver.harness.state_mut().requests.pop() else { unreachable!() };
    world.record();
    let mut game = ninefold_balance::BotGame::new(*world, Bot::Mixed);
    while game.world().outcome().is_none() {
        game.tick(&mut ());
    }
    driver.editor().note_win(game.world().clone());
    driver.pick("Share", "Keep your last win");
    save(&mut driver);
    assert!(changed(&driver) == ["waves/one.json"] && read(&driver, "waves/one.json")["map"] == "pit");

    let sent = driver.folder.path().join("sent.json");
    driver.editor().share_to(&sent);
    let mut friend = Driver::new(&fs::read_to_string(sent).unwrap());
    friend.click("Share");
    while friend.shows("Replaying its proof") {
        friend.settle();
    }
    assert!(friend.shows("Proved winnable"));

    enter(&mut driver, "Count", "2");
    assert!(driver.at("/proof").is_null());
    driver.undo();
    assert!(driver.at("/proof").is_string());
}

#[test]
fn a_save_exports_each_level_that_asks_for_it_with_the_tables_as_they_are_now() {
    let mut driver = open();
    driver.harness.set_size(egui::vec2(1280.0, 2000.0));
    driver.settle();
    click_all(&mut driver, &["Level settings", "Export the resolved waves on each save"]);
    driver.pick("The pack's levels and maps", "2  two");
    click_all(&mut driver, &["Tables page", "Table enemies"]);
    enter(&mut driver, "Health", "77");
    save(&mut driver);
    assert_eq!(read(&driver, "exports/one.json")["waves"][0]["spawns"][0]["health"], 77.0);
    assert!(
        root(&driver).join("exports/resolved.schema.json").exists() && !root(&driver).join("exports/two.json").exists()
    );

    let mut driver = Driver::new(&TWO_WAVES.replacen('{', r#"{ "export": "level.json","#, 1));
    enter(&mut driver, "Count", "2");
    assert!(
        driver.saved()["waves"].is_array() && driver.shows("it is a level, which a resolved export must not replace")
    );
}
