//! Selecting, copying, mirroring and cropping.

use egui::{Event, Key};
use ninefold_storage::LevelFile;
use serde_json::json;

use crate::driver::library;
use crate::map::{open, stroke};
use crate::map_painting::{key, rows};

const LEVEL: &str = r#"{
  "map": { "width": 6, "height": 4, "paths": [{ "points": [[0, 3], [5, 3]] }],
    "legend": { "w": "water" }, "terrain": ["ww", "w"], "props": [{ "art": "oak", "at": [2, 0] } /* Old. */], "plots": [[1, 1]] },
  "hero": true, "hero_at": [4, 2], "prebuilt": [{ "build": "gun", "at": [1, 1], "level": 2 }],
  "prompts": [{ "text": "Here", "at": [1, 1] }],
  "waves": [{ "groups": [{ "enemy": "normie" }] }]
}"#;

const PLACES: [&str; 5] = ["/map/props/0/at", "/map/plots/0", "/prebuilt/0/at", "/prompts/0/at", "/hero_at"];

#[test]
fn a_copy_is_mirrored_in_hand_and_put_down_with_all_that_stands_on_it() {
    let mut driver = open(LEVEL);
    key(&mut driver, Key::S);
    stroke(&mut driver, &[[0, 0], [2, 1]]);
    let text = driver.clipboard_after(Event::Copy);
    driver.paste(&text);
    key(&mut driver, Key::X);
    assert!(!driver.editor().is_dirty());
    stroke(&mut driver, &[[4, 0]]);
    assert_eq!(rows(&driver), "ww..ww w....w ...... ......");
    assert_eq!(driver.each("/map/props", "at"), json!([[2, 0], [3, 0]]));
    assert_eq!(driver.at("/prebuilt/1"), json!({ "build": "gun", "at": [4, 1], "level": 2 }));
    driver.clipboard_after(Event::Cut);
    assert_eq!((rows(&driver).as_str(), driver.board().structures().len()), ("ww.... w..... ...... ......", 1));
}

#[test]
fn the_prebuilt_towers_of_difficulties_and_challenges_move_with_the_ground() {
    let own = r#""prebuilt": [{ "build": "cannon", "at": [1, 1] }]"#;
    let variants =
        format!(r#""difficulties": {{ "easy": {{ {own} }} }}, "challenges": [{{ "id": "a", {own} }}], "waves""#);
    let mut driver = open(&LEVEL.replace(r#""waves""#, &variants));
    key(&mut driver, Key::S);
    stroke(&mut driver, &[[0, 0], [2, 1]]);
    stroke(&mut driver, &[[1, 0], [2, 1]]);
    for variant in ["/difficulties/easy", "/challenges/0"] {
        assert_eq!(driver.at(&format!("{variant}/prebuilt")), json!([{ "build": "cannon", "at": [2, 2] }]));
    }
}

#[test]
fn a_selection_is_dragged_in_one_step_unless_a_tower_would_land_on_the_road() {
    let mut driver = open(LEVEL);
    key(&mut driver, Key::S);
    stroke(&mut driver, &[[0, 0], [2, 1]]);
    stroke(&mut driver, &[[1, 0], [1, 2]]);
    assert!(driver.shows("Not done") && !driver.editor().is_dirty());
    stroke(&mut driver, &[[1, 0], [2, 1]]);
    assert_eq!(rows(&driver), "...... .ww... .w.... ......");
    assert_eq!(json!(PLACES.map(|it| driver.at(it))), json!([[3, 1], [2, 2], [2, 2], [2, 2], [4, 2]]));
    driver.undo();
    assert!(!driver.editor().is_dirty());
}

#[test]
fn mirroring_the_whole_map_takes_everything_along() {
    let mut driver = open(LEVEL);
    ["Arrange", "Left to right", "Top to bottom"].into_iter().for_each(|it| driver.click(it));
    assert_eq!(rows(&driver), "...... ...... .....w ....ww");
    assert_eq!(json!(PLACES.map(|it| driver.at(it))), json!([[3, 3], [4, 2], [4, 2], [4, 2], [1, 1]]));
    assert_eq!(driver.at("/map/paths/0/points"), json!([[5, 0], [0, 0]]));
    assert!(driver.saved_text().contains("/* Old. */"));
}

#[test]
fn an_edge_grows_with_its_gate_and_a_crop_keeps_the_rest_in_step() {
    let mut driver = open(LEVEL);
    ["Arrange", "Grow the left edge", "Grow the top edge"].into_iter().for_each(|it| driver.click(it));
    assert_eq!(rows(&driver), "....... .ww.... .w..... ....... .......");
    assert_eq!(json!(PLACES.map(|it| driver.at(it))), json!([[3, 1], [2, 2], [2, 2], [2, 2], [5, 3]]));
    assert_eq!(driver.at("/map/paths/0/points"), json!([[0, 4], [6, 4]]));
    stroke(&mut driver, &[[1, 2], [4, 4]]);
    driver.click("Crop to selection");
    assert_eq!(rows(&driver), "w... .... ....");
    assert_eq!(json!(PLACES.map(|it| driver.at(it))), json!([null, [1, 0], [1, 0], [1, 0], [3, 1]]));
}

#[test]
fn every_built_in_map_can_be_mirrored_cropped_and_turned_into_the_other_kind() {
    let mut driver = open(LEVEL);
    for id in library().level_ids() {
        driver.editor().load(LevelFile { document: library().level(&id).unwrap().unwrap(), path: None });
        driver.settle();
        ["Map tool", "Arrange"].into_iter().for_each(|it| driver.click(it));
        let kinds = if driver.board().level().map.open { ["Roads", "Open field"] } else { ["Open field", "Roads"] };
        for button in ["Left to right", "Crop the top edge", "Grow the right edge"].into_iter().chain(kinds) {
            let before = driver.board().level().map.clone();
            driver.click(button);
            assert!(driver.board().level().map != before, "{id}: {button}");
        }
    }
}
