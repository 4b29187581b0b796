//! What tiles are worth, and the warning of one spot that covers everything.

use egui::Key;
use ninefold_storage::LevelFile;
use serde_json::json;

use crate::TWO_WAVES;
use crate::driver::{Driver, library};
use crate::map::{on_screen, open, stroke};
use crate::map_painting::key;

const WARNING: &str = "One spot covers everything";

fn says(driver: &mut Driver, tile: [i32; 2], words: &str) -> bool {
    let at = on_screen(driver, tile);
    driver.hover(at);
    driver.shows(words)
}

#[test]
fn a_tile_is_worth_the_road_in_range_by_its_enemies_its_pace_and_the_tiles_bonus() {
    let mut driver = open(
        r#"{ "map": { "width": 40, "height": 16, "legend": { "m": "mud", "l": "ley_stone", "h": "high_ground" },
          "terrain": ["......mmmmmmmmmm", "", "", "....................l.....h"],
          "paths": [{ "points": [[0, 0], [39, 0]] }, { "id": "south", "points": [[0, 15], [39, 15]] }] },
        "waves": [{ "groups": [{ "enemy": "normie", "count": 3 }, { "enemy": "normie", "path": "south" }] }] }"#,
    );
    key(&mut driver, Key::H);
    driver.fill("Range of the heat map", "5");
    key(&mut driver, Key::Enter);
    // Three tiles from a road, a range of 5 takes in 8 tiles of it, and one of 6.25 takes in 11.
    for (tile, worth) in
        [([32, 3], 6.0), ([32, 12], 2.0), ([10, 3], 10.0), ([20, 3], 7.5), ([26, 3], 8.2), ([9, 8], 0.0)]
    {
        assert!(says(&mut driver, tile, &format!("worth {worth:.1}")), "{tile:?}");
    }
    assert!(says(&mut driver, [3, 0], "no tower can stand here"));
}

#[test]
fn the_warning_is_for_roads_that_merge_in_one_corner() {
    let mut driver = open(TWO_WAVES);
    let merging = ["brood_hollow", "cold_snap", "menagerie", "nine_veils", "ninefold_gate"].map(|id| (id, true));
    for (id, warns) in
        merging.into_iter().chain(["high_pass", "two_fords", "fallow_field", "first_watch"].map(|id| (id, false)))
    {
        driver.editor().load(LevelFile { document: library().level(id).unwrap().unwrap(), path: None });
        driver.settle();
        driver.click("Map tool");
        assert_eq!(driver.shows(WARNING), warns, "{id}");
    }
    for [width, height] in [[20, 12], [8, 6], [64, 64]] {
        let path = json!({ "points": [[0, height / 2], [width - 1, height / 2]] });
        let map = json!({ "width": width, "height": height, "open": true, "paths": [path] });
        assert!(
            !open(&json!({ "map": map, "waves": [{ "groups": [{ "enemy": "normie" }] }] }).to_string()).shows(WARNING)
        );
    }
}

#[test]
fn the_warning_points_at_a_tile_that_covers_most_of_the_walk_until_that_is_water() {
    let map = json!({ "width": 5, "height": 5, "paths": [{ "points": [[0, 0], [4, 0], [4, 4], [0, 4]] }] });
    let mut driver = open(&json!({ "map": map, "waves": [{ "groups": [{ "enemy": "normie" }] }] }).to_string());
    assert!(says(&mut driver, [2, 2], "a tower at [2, 2] covers"));
    ["Water", "Fill"].into_iter().for_each(|it| driver.click(it));
    stroke(&mut driver, &[[2, 2]]);
    assert!(!driver.shows(WARNING));
}

#[test]
fn the_largest_map_is_filled_and_measured_to_its_last_corner() {
    let map = json!({ "width": 256, "height": 256, "paths": [{ "points": [[0, 0], [255, 0], [255, 255], [0, 255]] }] });
    let mut driver = open(&json!({ "map": map, "waves": [{ "groups": [{ "enemy": "normie" }] }] }).to_string());
    ["Ley stone", "Fill", "Heat map"].into_iter().for_each(|it| driver.click(it));
    stroke(&mut driver, &[[100, 100]]);
    driver.wait();
    assert!(says(&mut driver, [100, 1], "Ley stone  ·  worth 5.7"));
}
