//! The palette, and the shapes that it is painted with.

use egui::{Event, Key, Modifiers, PointerButton};
use ninefold_content::Tile;
use serde_json::json;

use crate::driver::{Driver, library};
use crate::map::{on_screen, open, stroke};

const LEVEL: &str = r#"{
  // Mine.
  "map": { "width": 7, "height": 5, "paths": [{ "points": [[0, 4], [6, 4]] }] },
  "waves": [{ "groups": [{ "enemy": "normie" }] }]
}"#;

pub(crate) fn key(driver: &mut Driver, key: Key) {
    driver.press(Modifiers::NONE, key);
}

pub(crate) fn rows(driver: &Driver) -> String {
    driver.board();
    let rows = driver.at("/map/terrain").as_array().cloned().unwrap_or_default();
    rows.iter().map(|row| row.as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_shape_is_written_when_the_hand_lets_go_and_is_one_undo_step() {
    for (tool, through, painted) in [
        (Key::B, [[0, 0], [2, 0], [2, 2]], "www.... ..w.... ..w.... ....... ......."),
        (Key::L, [[0, 0], [5, 3], [2, 2]], "ww..... .ww.... ..w.... ....... ......."),
        (Key::R, [[3, 2], [6, 0], [1, 1]], "....... .www... .www... ....... ......."),
        (Key::O, [[1, 0], [2, 2], [4, 2]], ".wwww.. .w..w.. .wwww.. ....... ......."),
        (Key::F, [[1, 0], [2, 2], [4, 2]], "wwwwwww wwwwwww wwwwwww wwwwwww ......."),
    ] {
        let mut driver = open(LEVEL);
        driver.click("Water");
        key(&mut driver, tool);
        let points = through.map(|tile| on_screen(&mut driver, tile));
        driver.hover(points[0]);
        driver.button(PointerButton::Primary, points[0], true);
        points.into_iter().for_each(|point| driver.send(Event::PointerMoved(point)));
        assert!(!driver.editor().is_dirty());
        driver.button(PointerButton::Primary, points[2], false);
        driver.settle();
        assert_eq!((rows(&driver).as_str(), driver.at("/map/legend")), (painted, json!({ "w": "water" })));
        driver.undo();
        assert!(!driver.editor().is_dirty());
    }
}

#[test]
fn a_wide_brush_is_mirrored_and_the_eraser_leaves_no_empty_key() {
    let mut driver = open(LEVEL);
    let original = driver.document().to_text();
    driver.click("Mud");
    key(&mut driver, Key::CloseBracket);
    driver.click("Paint both left and right");
    stroke(&mut driver, &[[0, 1]]);
    assert_eq!(rows(&driver), "....... mm...mm mm...mm ....... .......");
    for (page, ink) in [("Ground", "Plot"), ("Props", "Oak"), ("Ground", "Blocked"), ("Towers", "Gun")] {
        [page, ink].into_iter().for_each(|it| driver.click(it));
        stroke(&mut driver, &[[2, if ink == "Blocked" { 2 } else { 0 }]]);
    }
    assert!(["/map/plots", "/map/props", "/map/blocked", "/prebuilt"].iter().all(|it| driver.at(it).is_array()));
    [Key::E, Key::R].into_iter().for_each(|it| key(&mut driver, it));
    stroke(&mut driver, &[[0, 0], [6, 4]]);
    assert_eq!(driver.document().to_text(), original);
}

#[test]
fn the_designers_symbols_and_comments_stay_and_so_do_symbols_that_the_legend_lacks() {
    let terrain =
        r#""legend": { "~": "Water" /* Wet. */, "w": "mud" }, "terrain": ["~~", /* Second. */ " w"], "width""#;
    let mut driver = open(&LEVEL.replace(r#""width""#, terrain));
    driver.click("Pipette");
    stroke(&mut driver, &[[0, 0]]);
    stroke(&mut driver, &[[3, 1]]);
    assert_eq!(rows(&driver), "~~..... .w.~... ....... ....... .......");
    let text = driver.saved_text();
    assert!(["// Mine.", "/* Wet. */", "/* Second. */", "\"Water\""].iter().all(|it| text.contains(it)), "{text}");

    let mut driver = open(&text.replace("~~.", "~~?"));
    ["Arrange", "Left to right"].into_iter().for_each(|it| driver.click(it));
    assert_eq!((driver.at("/map/terrain/0"), driver.at("/map/legend/?")), (json!("....?~~"), json!(null)));
}

#[test]
fn the_first_plot_keeps_prebuilt_towers_standing_and_water_spares_them() {
    let mut driver = open(&LEVEL.replace(r#""waves""#, r#""prebuilt": [{ "build": "gun", "at": [1, 1] }], "waves""#));
    driver.click("Plot");
    stroke(&mut driver, &[[5, 3], [5, 4]]);
    assert_eq!(driver.at("/map/plots"), json!([[5, 3], [1, 1]]));
    assert!(driver.shows("towers can stand nowhere else"));
    driver.click("Water");
    stroke(&mut driver, &[[0, 1], [2, 1]]);
    assert!(rows(&driver).starts_with("....... w.w....") && driver.shows("A tower stands there"));
}

#[test]
fn the_palette_has_every_terrain_and_prop_and_a_levels_own_terrain_too() {
    let mut driver = open(LEVEL);
    assert!(library().catalog().terrain.iter().all(|(_, terrain)| driver.shows(&terrain.name)));
    ["Content", "Terrain"].into_iter().for_each(|it| driver.click(it));
    driver.fill("New id", "tar");
    key(&mut driver, Key::Enter);
    driver.wait();
    driver.fill("Pace of tar", "0.5");
    key(&mut driver, Key::Enter);
    driver.click("Tar");
    stroke(&mut driver, &[[3, 4]]);
    assert_eq!(driver.board().terrain(Tile::new(3, 4)).unwrap().pace.to_f64(), 0.5);
    driver.click("Props");
    assert!(driver.shows("Dead tree") && !driver.shows("Gate") && !driver.shows("Keep"));
}

#[test]
fn the_first_stroke_copies_all_of_a_named_map() {
    for id in ["high_pass", "fallow_field"] {
        let mut driver = open(&json!({ "map": id, "waves": [{ "groups": [{ "enemy": "normie" }] }] }).to_string());
        let mut before = (*driver.board().level().map).clone();
        ["Props", "Oak"].into_iter().for_each(|it| driver.click(it));
        stroke(&mut driver, &[[2, 10]]);
        before.props.push(ninefold_content::Prop { art: "oak".into(), at: Tile::new(2, 10) });
        assert!(*driver.board().level().map == before, "{id}");
    }
}
