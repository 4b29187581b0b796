//! A level's hero, runes, kinds and optional towers, and the content that goes with them.

use egui::{Key, Modifiers};
use ninefold_editor::Request;
use ninefold_sim::Seat;
use serde_json::{Value, json};

use crate::TWO_WAVES;
use crate::driver::Driver;

const LEVEL: &str = r#"{
  "map": { "width": 12, "height": 10, "blocked": [[7, 3]], "paths": [{ "points": [[0, 1], [5, 1], [5, 4]] }] },
  "hero": "huntress", "hero_at": [10, 8], "kinds": 1, "runes": ["fire", "frost", "fire"],
  "towers": ["gun", "cannon", "market"],
  "waves": [{ "groups": [{ "enemy": "normie" }] }, { "name": "Two", "groups": [{ "enemy": "tank.fire:200" }] }]
}"#;

fn click_tile(driver: &mut Driver, [x, y]: [i32; 2]) {
    let at = driver.editor().live_board().unwrap().view.to_screen(egui::pos2(x as f32, y as f32));
    driver.drag(&[at]);
}

fn click_all(driver: &mut Driver, labels: &[&str]) {
    labels.iter().for_each(|label| driver.click(label));
}

#[test]
fn the_hero_is_the_players_choice_or_one_or_none_which_takes_its_tile_along() {
    let mut driver = Driver::new(LEVEL);
    driver.click("Level settings");
    for (label, expected) in [
        ("The player's choice", json!([true, [10, 8]])),
        ("Warden", json!(["warden", [10, 8]])),
        ("No hero", json!([null, null])),
    ] {
        driver.click(label);
        assert_eq!(json!([driver.at("/hero"), driver.at("/hero_at")]), expected);
    }
}

#[test]
fn a_rune_is_removed_alone_and_the_last_takes_its_key_along() {
    let mut driver = Driver::new(LEVEL);
    click_all(&mut driver, &["Level settings", "Remove a rune of fire"]);
    assert_eq!(driver.at("/runes"), json!(["frost", "fire"]));
    click_all(&mut driver, &["Remove a rune of fire", "Remove a rune of frost"]);
    assert_eq!(driver.at("/runes"), Value::Null);
}

#[test]
fn an_optional_tower_is_forbidden_until_it_is_listed() {
    let mut driver = Driver::new(TWO_WAVES);
    let usual = driver.board().level().towers.len();
    click_all(&mut driver, &["Level settings", "Market"]);
    let listed = driver.at("/towers").as_array().unwrap().clone();
    assert!(listed.len() == usual + 1 && listed.contains(&json!("market")) && !listed.contains(&json!("beacon")));
    driver.click("Market");
    assert_eq!(driver.at("/towers"), Value::Null);
}

#[test]
fn the_heros_start_is_picked_on_the_board_and_is_never_a_blocked_tile() {
    let mut driver = Driver::new(LEVEL);
    click_all(&mut driver, &["Level settings", "Pick on the board"]);
    [[2, 6], [7, 3]].into_iter().for_each(|tile| click_tile(&mut driver, tile));
    assert_eq!(driver.at("/hero_at"), json!([2, 6]));
    driver.click("Blocked");
    click_tile(&mut driver, [2, 6]);
    assert_eq!(driver.at("/map/blocked"), json!([[7, 3]]));
    driver.click("Place the hero");
    click_tile(&mut driver, [2, 6]);
    assert_eq!(driver.at("/hero_at"), Value::Null);
}

#[test]
fn a_crop_moves_the_heros_start_in_unless_that_tile_is_blocked() {
    for (start, cropped) in [("[10, 8]", json!([7, 8])), ("[10, 3]", Value::Null)] {
        let mut driver = Driver::new(&LEVEL.replace("[10, 8]", start));
        driver.click("Map tool");
        driver.fill("Width", "8");
        driver.click("Crop to 8 × 10");
        assert_eq!(driver.at("/hero_at"), cropped);
        driver.board();
    }
}

#[test]
fn the_board_and_a_playtest_from_a_later_wave_have_the_hero_and_the_limit() {
    let mut driver = Driver::new(LEVEL);
    driver.click("2  Two");
    assert!(driver.board().hero(Seat::HOST).is_some());
    driver.press(Modifiers::NONE, Key::F5);
    let world = driver.harness.state().requests.iter().find_map(|request| match request {
        Request::Playtest(world) => Some(world),
        _ => None,
    });
    let world = world.unwrap();
    assert!(world.hero(Seat::HOST).is_some() && world.level().kinds == Some(1));
}

#[test]
fn the_board_is_offered_no_bot_for_a_tower_that_cannot_fight() {
    let mut driver = Driver::on_balance_tab(LEVEL);
    assert!(driver.shows("mixed wins"));
    driver.click("Towers on the board");
    assert!(driver.shows("Bot only:cannon") && !driver.shows("Bot only:market"));
}

#[test]
fn a_hero_is_changed_or_added_in_the_level_and_saved_to_a_mod() {
    let mut driver = Driver::new(LEVEL);
    click_all(&mut driver, &["Content", "Heroes"]);
    driver.fill("Damage of huntress", "9");
    assert_eq!(driver.at("/content/heroes/0/attack/damage"), 9);
    driver.fill("New id", "monk");
    driver.click("Add this hero");
    assert_eq!(driver.board().level().catalog().heroes.len(), 4);
    let folder = driver.folder.path().join("mod");
    driver.editor().save_mod_to(folder.clone());
    let saved: Value =
        serde_json::from_str(&std::fs::read_to_string(folder.join("data/heroes.json")).unwrap()).unwrap();
    assert_eq!(saved["heroes"], driver.at("/content/heroes"));
}

#[test]
fn an_enemy_is_given_stages_and_a_split() {
    let mut driver = Driver::new(TWO_WAVES);
    click_all(&mut driver, &["Content", "Form of speedy"]);
    driver.add_key("", "stages");
    driver.fill("Stages 1, Below", "0.6");
    driver.fill("Stages 1, Calls, Count", "4");
    driver.add_key("", "splits");
    for (menu, enemy) in
        [("Splits, Into", None), ("Stages 1, Becomes", Some("tank")), ("Stages 1, Calls, Enemy", Some("normie"))]
    {
        // The menu of a key that has just been added is open already.
        enemy.into_iter().for_each(|_| driver.click(menu));
        driver.find(enemy.unwrap_or("swarm"));
    }
    let stage = json!({ "below": 0.6, "becomes": "tank", "calls": { "enemy": "normie", "count": 4 } });
    assert_eq!(driver.at("/content/enemies/0/stages"), json!([stage]));
    assert_eq!(driver.at("/content/enemies/0/splits/into"), "swarm");
    driver.board();
}
