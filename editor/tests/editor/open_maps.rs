//! Open fields, and paths for flyers or for later waves, all over the editor.

use egui::{Key, Modifiers, PointerButton};
use ninefold_balance::TowersByWave;
use ninefold_content::{Distance, Tile};
use ninefold_editor::Request;
use ninefold_sim::Command;
use serde_json::json;

use crate::driver::Driver;
use crate::map::{on_screen, open, stroke};
use crate::map_painting::{key, rows};

const FIELD: &str = r#"{
  "map": { "width": 7, "height": 5, "open": true, "paths": [{ "points": [[0, 2], [6, 2]] }] },
  "gold": 2000, "waves": [{ "groups": [{ "enemy": "normie" }] }, { "groups": [{ "enemy": "normie" }] }]
}"#;
const POINTS: &str = "/map/paths/0/points";

fn with(keys: &str) -> String {
    FIELD.replace(r#""width""#, &format!(r#"{keys}, "width""#))
}

fn walk(driver: &Driver) -> u64 {
    driver.board().roads().routes().next().unwrap().trail.length()
}

#[test]
fn a_river_across_the_field_is_painted_but_for_a_ford_and_never_over_a_point() {
    let mut driver = open(FIELD);
    driver.click("Water");
    stroke(&mut driver, &[[3, 0], [3, 4]]);
    assert_eq!(rows(&driver), "...w... ...w... ....... ...w... ...w...");
    assert!(driver.shows("Walkers need a way through, so [3, 2] stays open"));
    stroke(&mut driver, &[[6, 1], [6, 2]]);
    assert_eq!(rows(&driver), "...w... ...w..w ....... ...w... ...w...");
    assert!(driver.shows("able to stand on a path's points"));
}

#[test]
fn walls_are_painted_as_a_line_and_lengthen_the_route() {
    let mut driver = open(FIELD);
    ["Towers", "Wall", "Line"].into_iter().for_each(|it| driver.click(it));
    stroke(&mut driver, &[[3, 0], [3, 3]]);
    assert_eq!((driver.board().structures().len(), walk(&driver)), (4, 10));
    driver.click("Roads");
    assert_eq!((driver.at("/prebuilt"), driver.at("/map/open"), walk(&driver)), (json!(null), json!(null), 10));
    assert!(!driver.shows("Wall") && driver.shows("could not stay"));
}

#[test]
fn a_checkpoint_is_added_dragged_and_removed_and_stops_short_of_water() {
    let mut driver = open(&with(r#""legend": { "w": "water" }, "terrain": ["....w"]"#));
    stroke(&mut driver, &[[2, 4]]);
    assert_eq!((driver.at(POINTS), walk(&driver)), (json!([[0, 2], [2, 4], [6, 2]]), 10));
    stroke(&mut driver, &[[2, 4], [3, 3], [4, 1], [4, 0]]);
    assert_eq!((driver.at(POINTS), walk(&driver)), (json!([[0, 2], [4, 1], [6, 2]]), 8));
    assert!(driver.shows("cannot stand on [4, 0]"));
    let at = on_screen(&mut driver, [4, 1]);
    driver.drag_with(PointerButton::Secondary, &[at]);
    assert_eq!(driver.at(POINTS), json!([[0, 2], [6, 2]]));
    (0..3).for_each(|_| driver.undo());
    assert!(!driver.editor().is_dirty());
}

#[test]
fn a_road_leaves_its_bridge_and_its_cutting_to_the_open_field() {
    let terrain = r#""legend": { "w": "water", "c": "cliff" }, "terrain": [".w.c", ".w.c", ".w.c", ".w.c", ".w.c"]"#;
    let roads = with(terrain).replace(r#""open": true,"#, "").replace("[6, 2]", "[2, 2], [2, 0], [6, 0]");
    let mut driver = open(&roads);
    driver.click("Open field");
    assert_eq!(rows(&driver), ".w..... .w.c... .b.c... .w.c... .w.c...");
    assert_eq!(driver.at(POINTS), json!([[0, 2], [6, 0]]));
}

#[test]
fn a_road_from_beside_the_top_edge_heads_inward_and_may_slant_only_for_flyers() {
    let mut driver = open(&FIELD.replace(r#""open": true,"#, ""));
    driver.click("+ New path");
    let gate = on_screen(&mut driver, [2, 0]) - egui::vec2(0.0, driver.editor().live_board().unwrap().view.tile * 0.7);
    driver.drag(&[gate]);
    stroke(&mut driver, &[[6, 4]]);
    assert_eq!(driver.at("/map/paths/1/points"), json!([[2, 0], [2, 4], [6, 4]]));
    driver.click("Flyers only on path_2");
    stroke(&mut driver, &[[2, 4], [3, 3], [4, 1]]);
    driver.fill("path_2 opens at wave", "2");
    key(&mut driver, Key::Enter);
    assert_eq!(
        driver.at("/map/paths/1"),
        json!({ "id": "path_2", "air": true, "opens": 2, "points": [[2, 0], [4, 1], [6, 4]] })
    );
    driver.click("Delete main");
    assert!(driver.shows("Not done") && driver.board().level().map.paths.len() == 2);
    driver.click("Flyers only on path_2");
    assert!(driver.board().level().map.paths.iter().all(|(_, path)| !path.air));
}

#[test]
fn a_group_is_offered_the_paths_that_it_can_take_and_a_closed_one_can_be_opened() {
    let more = r#"}, { "id": "sky", "air": true, "points": [[0, 0], [6, 2]] }, { "id": "late", "opens": 2, "points": [[0, 4], [6, 2]] }] },"#;
    let mut driver = Driver::new(&FIELD.replacen("}] },", more, 1));
    driver.click("Path");
    assert!(!driver.shows("sky"));
    driver.click("late, opens at wave 2");
    driver.click("Open it at wave 1");
    assert_eq!((driver.at("/waves/0/groups/0/path"), driver.at("/map/paths/2/opens")), (json!("late"), json!(null)));
    driver.board();

    let mut driver = Driver::new(&FIELD.replacen("}] },", more, 1).replace("normie", "flyer"));
    driver.pick("Path", "sky, for flyers");
    assert_eq!(driver.at("/waves/0/groups/0/path"), "sky");
    driver.board();
}

#[test]
fn a_file_without_a_way_through_is_offered_a_bridge() {
    let mut driver = open(&with(r#""legend": { "w": "water" }, "terrain": ["..ww", "..ww", "..ww", "..ww", "...w"]"#));
    driver.click(&format!("{} Clear a way", ninefold_ui::icon::WRENCH));
    assert_eq!(rows(&driver), "..ww... ..ww... ..ww... ..ww... ...b...");
}

#[test]
fn the_board_rebuilds_a_playtests_maze_with_its_traps_and_its_clearings() {
    let mut driver = Driver::new(&with(r#""legend": { "r": "rocks" }, "terrain": ["...r", "", "", "", "....r"]"#));
    driver.press(Modifiers::NONE, Key::F5);
    let Some(Request::Playtest(mut world)) = driver.harness.state_mut().requests.pop() else { unreachable!() };
    let towers = &world.level().catalog().towers;
    let (wall, trap) = (world.level().wall().unwrap(), towers.find("spikes").unwrap());
    // One is cleared for a wall, and the other for the way round.
    for at in [Tile::new(3, 0), Tile::new(4, 4)] {
        world.apply(Command::Clear { at }, &mut ()).unwrap();
    }
    for (tower, y) in [(wall, 0), (wall, 1), (wall, 2), (wall, 3), (trap, 4)] {
        world.apply(Command::Build { tower, at: Tile::new(3, y) }, &mut ()).unwrap();
    }
    let mut played = TowersByWave::default();
    played.record(&world);
    driver.editor().set_playtest_towers(played);
    driver.settle();
    assert_eq!((driver.board().structures().len(), driver.board().cleared().len()), (5, 2));
    assert_eq!(driver.board().roads().routes().next().unwrap().length, Distance::from_tiles(10.0));
}

#[test]
fn a_watched_bot_builds_a_maze_and_a_playtest_starts_with_it() {
    let mut driver = Driver::on_balance_tab(&FIELD.replace(r#""normie""#, r#""tank", "count": 20"#));
    assert!(!driver.shows("only:wall"));
    driver.click("Watch");
    driver.finish_playing();
    let (maze, structures) = (walk(&driver), driver.board().structures().len());
    assert!(maze > 6, "{maze}");
    driver.press(Modifiers::NONE, Key::F5);
    let Some(Request::Playtest(world)) = driver.harness.state_mut().requests.pop() else { unreachable!() };
    assert_eq!((world.roads().routes().next().unwrap().trail.length(), world.structures().len()), (maze, structures));
}
