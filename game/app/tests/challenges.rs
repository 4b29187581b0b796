//! Choosing, playing and winning a level's challenges.

use ninefold_content::{Difficulty, Files};
use serde_json::json;

use super::*;

/// On the campaign's map. Its one level is won by doing nothing, with two stars on normal.
fn on_the_map() -> Window {
    let level = json!({
        "name": "Trial", "lives": 4,
        "map": { "width": 9, "height": 5, "paths": [{ "points": [[0, 1], [8, 1]] }] },
        "difficulties": { "hard": { "health": 2, "description": "A wolf joins in." } },
        "challenges": [
            { "id": "purse", "name": "Tight purse", "stars": 2, "earnings": 0, "selling": false, "powers": [] },
            { "id": "last", "name": "Last stand", "stars": 3, "lives": 1 },
        ],
        "waves": [{ "groups": [{ "enemy": "normie", "speed": 9 }, { "enemy": "wolf", "only": ["hard"] }] }],
    });
    let mut files = Files::read(env!("CARGO_MANIFEST_DIR").as_ref()).unwrap();
    files.insert("waves/trial.json", level.to_string().into_bytes());
    files.insert("data/campaign.json", br#"{ "levels": ["trial"] }"#);
    let mut window = Window::new(Arc::new(ninefold_content::Library::load(vec![files]).unwrap()), None);
    window.click("Campaign");
    window
}

fn win(window: &mut Window) {
    window.press(&[Key::N]);
    window.run(6);
    window.expect("Victory");
}

#[test]
fn the_panel_says_what_the_chosen_difficulty_changes() {
    let mut window = on_the_map();
    window.expect("200 gold to start · 4 lives.");
    window.press(&[Key::D]);
    window.expect("Enemies have ×2 health · 1 more group of enemies. A wolf joins in.");
}

#[test]
fn stars_open_a_challenge_and_winning_it_gives_a_badge_and_no_stars() {
    let mut window = on_the_map();
    window.press(&[Key::C, Key::Enter]);
    window.expect("Opens with 2 stars on this level, on any difficulty. You have 0.");
    window.expect("Fixed purse: nothing earns gold");
    window.press(&[Key::Escape, Key::Enter]);
    win(&mut window);

    window.press(&[Key::Enter, Key::D, Key::C, Key::ArrowDown, Key::Enter]);
    window.expect("Opens with 3 stars on this level, on any difficulty. You have 2.");
    window.press(&[Key::ArrowUp, Key::Enter]);
    window.expect("Tight purse · Trial");
    assert_eq!((window.world().level().difficulty(), window.world().level().selling), (Difficulty::Normal, false));
    let catalog = window.world().level().catalog();
    assert!(catalog.powers.iter().all(|(_, power)| !window.texts.contains(&power.name)));
    win(&mut window);
    window.expect("The badge is yours.");

    window.press(&[Key::Enter]);
    window.expect("1 of 2");
    // It has the shape of a level's record, which the first release reads and keeps.
    let record = json!({ "stars": { "normal": 2 }, "endless": {} });
    let progress = serde_json::to_value(&*window.app.shared.profile.progress).unwrap();
    assert_eq!(progress["levels"], json!({ "trial": record, "trial/purse": record }));
}

#[test]
fn a_tower_that_cannot_be_sold_says_so() {
    let prebuilt = r#""prebuilt": [{ "build": "gun", "at": [3, 3] }]"#;
    let mut window = Window::on_a_lane(&format!(
        r#""selling": false, {prebuilt}, "waves": [{{ "groups": [{{ "enemy": "tank" }}] }}]"#
    ));
    window.click_tile(3, 3);
    window.expect("No selling");
    window.press(&[Key::X]);
    assert_eq!(window.world().structures().len(), 1);
}
