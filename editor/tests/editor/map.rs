use egui::{Key, Modifiers, PointerButton, Pos2};
use serde_json::json;

use crate::TWO_WAVES;
use crate::driver::Driver;

const LEVEL: &str = r#"{
  "map": { "width": 12, "height": 10, "blocked": [[7, 3]], "paths": [
    { "id": "north", "points": [[0, 1], [5, 1], [5, 4]] },
    { "id": "south", "points": [[0, 8], [9, 8]] }
  ] },
  "waves": [{ "groups": [{ "enemy": "normie", "path": "north" }, { "enemy": "tank", "path": "South" }] }],
  "recurring": [{ "enemy": "wolf", "path": "south" }]
}"#;
const NORTH: &str = "/map/paths/0/points";

pub(crate) fn open(level: &str) -> Driver {
    let mut driver = Driver::new(level);
    driver.click("Map tool");
    driver
}

pub(crate) fn on_screen(driver: &mut Driver, [x, y]: [i32; 2]) -> Pos2 {
    driver.editor().live_board().unwrap().view.to_screen(egui::pos2(x as f32, y as f32))
}

/// With one tile, a click.
pub(crate) fn stroke(driver: &mut Driver, tiles: &[[i32; 2]]) {
    let points: Vec<_> = tiles.iter().map(|&tile| on_screen(driver, tile)).collect();
    driver.drag(&points);
}

fn routes(driver: &Driver) -> serde_json::Value {
    driver.board();
    json!([driver.each("/waves/0/groups", "path"), driver.each("/recurring", "path")])
}

#[test]
fn the_first_change_copies_a_named_map_into_the_level_and_one_undo_takes_it_out() {
    let mut driver = open(TWO_WAVES);
    assert!(!driver.editor().is_dirty());
    stroke(&mut driver, &[[20, 10]]);
    let map = driver.saved()["map"].take();
    assert_eq!((&map["width"], &map["paths"][0]["points"][10]), (&json!(21), &json!([20, 10])));
    assert_eq!(map["blocked"].as_array().unwrap().len(), 10);
    driver.undo();
    assert_eq!(driver.at("/map"), json!(null));
}

#[test]
fn a_click_leads_the_path_on_and_frees_what_it_crosses_in_one_step() {
    let mut driver = open(LEVEL);
    stroke(&mut driver, &[[7, 2]]);
    assert_eq!(driver.at(NORTH), json!([[0, 1], [5, 1], [5, 4], [7, 4], [7, 2]]));
    assert_eq!(driver.at("/map/blocked"), json!(null));
    driver.board();
    driver.undo();
    assert!(!driver.editor().is_dirty());
}

#[test]
fn a_dragged_point_takes_its_legs_along_and_frees_only_the_tiles_where_it_ends() {
    let mut driver = open(LEVEL);
    stroke(&mut driver, &[[5, 1], [6, 1], [7, 1], [8, 2]]);
    assert_eq!(driver.at(NORTH), json!([[0, 2], [8, 2], [8, 4]]));
    assert_eq!(driver.at("/map/blocked"), json!([[7, 3]]));
    driver.undo();
    assert!(!driver.editor().is_dirty());
}

#[test]
fn a_right_click_removes_a_point_but_never_the_last_two() {
    let mut driver = open(LEVEL);
    for tile in [[5, 4], [5, 1]] {
        let at = on_screen(&mut driver, tile);
        driver.drag_with(PointerButton::Secondary, &[at]);
        assert_eq!(driver.at(NORTH), json!([[0, 1], [5, 1]]));
    }
}

#[test]
fn a_new_path_is_written_with_its_second_click_and_can_be_reversed() {
    let mut driver = open(LEVEL);
    driver.click("+ New path");
    stroke(&mut driver, &[[11, 0]]);
    assert!(!driver.editor().is_dirty());
    stroke(&mut driver, &[[11, 6]]);
    stroke(&mut driver, &[[9, 6]]);
    driver.click("Reverse path_3");
    assert_eq!(driver.at("/map/paths/2"), json!({ "id": "path_3", "points": [[9, 6], [11, 6], [11, 0]] }));
    assert_eq!(driver.board().level().map.paths.len(), 3);
}

#[test]
fn groups_follow_a_renamed_path_in_one_step_and_a_save_holds_the_name_being_typed() {
    let mut driver = open(LEVEL);
    // On the way, the name is that of the other path.
    driver.fill("Name of path 2", "northeast");
    assert_eq!(driver.saved()["map"]["paths"][1]["id"], "northeast");
    assert_eq!(routes(&driver), json!([["north", "northeast"], ["northeast"]]));
    driver.undo();
    driver.click("Draw paths");
    assert_eq!(routes(&driver), json!([["north", "South"], ["south"]]));
}

#[test]
fn a_name_that_is_taken_or_given_up_leaves_a_path_its_groups() {
    for (name, key) in [("North", Key::Enter), ("all", Key::Enter), (" ", Key::Enter), ("west", Key::Escape)] {
        let mut driver = open(LEVEL);
        driver.fill("Name of path 2", name);
        assert_eq!(driver.shows("There is a path “North” already"), name == "North");
        driver.press(Modifiers::NONE, key);
        assert_eq!(driver.each("/map/paths", "id"), json!(["north", "south"]), "{name}");
        assert_eq!(routes(&driver).to_string().to_lowercase(), json!([["north", "south"], ["south"]]).to_string());
    }
}

#[test]
fn the_groups_of_a_path_that_is_gone_take_the_first() {
    for button in ["Delete south", "Start afresh"] {
        let mut driver = open(LEVEL);
        driver.click(button);
        assert_eq!(routes(&driver), json!([["north", null], [null]]), "{button}");
        driver.undo();
        assert!(!driver.editor().is_dirty());
    }
}

#[test]
fn a_stroke_blocks_all_but_the_road_in_one_step_and_one_from_a_blocked_tile_frees() {
    let mut driver = open(LEVEL);
    driver.click("Blocked");
    stroke(&mut driver, &[[3, 3], [4, 3], [6, 3]]);
    assert_eq!(driver.at("/map/blocked"), json!([[7, 3], [3, 3], [4, 3], [6, 3]]));
    stroke(&mut driver, &[[7, 3], [4, 3]]);
    assert_eq!(driver.at("/map/blocked"), json!([[3, 3]]));
    (0..2).for_each(|_| driver.undo());
    assert!(!driver.editor().is_dirty());
}

#[test]
fn a_click_puts_up_a_tower_where_it_can_stand_and_another_takes_it_away() {
    let mut driver = open(LEVEL);
    driver.click("Towers");
    driver.click("Cannon");
    [[2, 2], [2, 1], [7, 3]].into_iter().for_each(|tile| stroke(&mut driver, &[tile]));
    assert_eq!(driver.at("/prebuilt"), json!([{ "build": "cannon", "at": [2, 2] }]));
    assert_eq!(driver.board().structures().len(), 1);
    stroke(&mut driver, &[[2, 2]]);
    assert!(!driver.editor().is_dirty());
}

#[test]
fn the_size_and_the_theme_show_on_the_board_at_once() {
    let mut driver = open(TWO_WAVES);
    driver.fill("Width", "30");
    driver.fill("Height", "16");
    driver.pick("Theme", "tundra");
    let level = driver.board().level();
    assert_eq!((level.map.width, level.map.height, level.catalog().themes.name(level.map.theme)), (30, 16, "tundra"));
}
