//! Packs in the menus: their campaigns, their stars, their triggers and their proofs.

use std::path::Path;

use ninefold_content::{Archive, Difficulty};
use serde_json::{Value, json};

use super::*;

/// Three short levels that a prebuilt gun wins. The last is open from the start, but for its stars.
fn errand(version: &str) -> Archive {
    let level = |name: &str| {
        json!({
         "name": name, "map": { "width": 9, "height": 3, "paths": [{ "points": [[0, 1], [8, 1]] }] },
         "prebuilt": [{ "build": "gun", "at": [4, 0] }], "towers": ["gun"],
         "triggers": [{ "time": 0.5, "speaker": "A scout", "say": "Imps!", "gold": 12, "tower": "cannon" }],
         "waves": [{ "groups": [{ "enemy": "imp" }] }],
        })
    };
    let chapters = json!([{ "level": "first_watch", "after": "Wet feet." }, { "level": "hill", "before": "A slope." }, { "level": "peak", "open": true, "stars": 6 }]);
    let files: [(_, Value); 6] = [
        ("pack.json", json!({ "id": "errand", "name": "An errand", "version": version })),
        ("data/enemies.json", json!({ "enemies": [{ "id": "imp", "health": 9, "speed": 1 }] })),
        ("data/campaign.json", json!({ "levels": chapters })),
        // It shares an id with a built-in level.
        ("waves/first_watch.json", level("Ford")),
        ("waves/hill.json", level("Hill")),
        ("waves/peak.json", level("Peak")),
    ];
    let mut archive = Archive::default();
    files.into_iter().for_each(|(file, value)| archive.insert(file, value.to_string().into_bytes()));
    archive
}

fn install(window: &Window, archive: Archive) {
    let shelf = assets::shelf(&window.home());
    shelf.install(&shelf.receive(Path::new("a.zip"), archive, &|_| Default::default()).unwrap()).unwrap();
}

fn in_the_first_level() -> Window {
    let mut window = Window::new(assets::testing::library(), None);
    install(&window, errand("1"));
    window.click("Packs");
    window.press(&[Key::Enter, Key::Enter]);
    window
}

fn win(window: &mut Window) {
    window.press(&[Key::N]);
    window.run(10);
    window.expect("Victory");
}

#[test]
fn a_packs_stars_open_its_levels_outlive_an_update_and_a_removal_and_are_not_the_games() {
    let mut window = in_the_first_level();
    win(&mut window);
    window.expect("Wet feet.");
    window.click("Next level");
    window.expect("A slope.");
    window.press(&[Key::ArrowRight]);
    window.expect("Win 6 stars in all to go on.");
    install(&window, errand("2"));
    window.press(&[Key::Escape]);
    assert!(window.shows("Version 2") && window.shows("3 / 9") && window.app.library().pack().is_none());
    window.click("Remove");
    assert!(!window.shows("Version 2"));
    window.click("Removed and replaced (2)");
    window.run(1);
    window.click("Bring back");
    assert!(window.shows("Version 2") && window.shows("3 / 9"));
    let stars = |key| window.app.shared.profile.progress.stars(key, Difficulty::Normal).count();
    assert_eq!([stars("errand:first_watch"), stars("first_watch")], [3, 0]);
}

#[test]
fn a_game_that_is_continued_from_the_title_earns_its_stars_and_leads_to_the_packs_next_level() {
    let mut window = in_the_first_level();
    window.press(&[Key::N]);
    window.run(1);
    window.press(&[Key::Escape]);
    window.click("Leave");
    window.press(&[Key::Escape, Key::Escape]);
    window.click("Continue Ford");
    window.press(&[Key::Space]);
    window.run(10);
    window.click("Next level");
    assert!(window.shows("A slope.") && window.shows("3 / 9"));
}

#[test]
fn a_trigger_says_its_line_and_what_it_has_given() {
    let mut window = in_the_first_level();
    window.press(&[Key::N]);
    assert!(!window.shows("Imps!"));
    window.run(1);
    ["A scout", "Imps!", "+12 gold", "You can now build: Cannon"].into_iter().for_each(|words| window.expect(words));
}

#[test]
fn with_a_pack_from_the_command_line_the_built_in_campaign_keeps_its_content_and_its_stars() {
    let folder = tempfile::tempdir().unwrap();
    let zip = folder.path().join("errand.zip");
    std::fs::write(&zip, errand("1").to_zip().unwrap()).unwrap();
    let mut window = Window::new(assets::library(Some(&*zip)).unwrap().into(), None);
    window.click("Campaign");
    assert!(window.shows("First Watch") && window.shows("0 / 54") && !window.app.library().is_modded());
    window.press(&[Key::Escape]);
    window.click("An errand");
    window.press(&[Key::Enter]);
    win(&mut window);
    window.expect("Next level");
}

#[test]
fn the_example_installs_with_one_key_and_a_level_is_shown_as_proved_only_while_its_proof_holds() {
    let verdict = |archive: Option<Archive>| {
        let mut window = Window::new(assets::testing::library(), None);
        archive.iter().for_each(|archive| install(&window, archive.clone()));
        window.click("Packs");
        window.press(&[Key::Enter; 2][..if archive.is_some() { 1 } else { 2 }]);
        while window.shows("Replaying its proof") {
            std::thread::yield_now();
            window.settle();
        }
        window.texts.into_iter().find(|text| text.to_lowercase().contains("proved")).unwrap()
    };
    assert!(verdict(None).contains("Proved winnable  ·  Measured: gentle"));
    // The level is as it was, and its enemies are not.
    let mut changed = assets::example_pack();
    let enemies = String::from_utf8_lossy(&changed.0["data/enemies.json"]).replace("\"health\": 45", "\"health\": 450");
    changed.insert("data/enemies.json", enemies.into_bytes());
    assert!(verdict(Some(changed)).contains("Not proved: its moves do not win"));
}
