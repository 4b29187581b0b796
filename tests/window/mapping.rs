//! From an empty road to a maze: drawing an open field in the editor, and playing it.

use ninefold_sim::{Save, World};
use serde_json::{Value, json};

use crate::board::LANE;
use crate::desktop::{Area, Desktop, Rgb};
use crate::dragging::{MAP_BUTTON, MAP_CLOCK, tile};
use crate::{open_editor, save, see_a_new_game};

const CHOSEN: Rgb = [40, 78, 76];

const OPEN_FIELD_BUTTON: Area = [1101, 177, 82, 22];
const WATER_IN_PALETTE: Area = [1149, 250, 52, 40];
const ROADS_BUTTON: Area = [1036, 177, 54, 22];

fn saved_map(desktop: &Desktop) -> Value {
    let text = save(desktop);
    assert!(text.contains("// A short road."), "{text}");
    serde_json::from_str::<Value>(&text.replace("// A short road.", "")).unwrap()["map"].take()
}

fn saved_game(desktop: &Desktop) -> Option<World> {
    let mut files = std::fs::read_dir(desktop.path("home/saves")).ok()?.flatten();
    files.find_map(|file| Save::read(&file.path()).ok()).map(|save| save.world)
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn an_open_field_is_drawn_and_played_and_a_maze_of_walls_lengthens_its_route() {
    let mut desktop = Desktop::new();
    open_editor(&mut desktop, &[]);
    desktop.click(MAP_BUTTON);
    desktop.see("the map tool", ROADS_BUTTON, CHOSEN, 300);
    desktop.click(OPEN_FIELD_BUTTON);
    desktop.drag(tile(10, 1), tile(10, 4), MAP_CLOCK);
    desktop.click(WATER_IN_PALETTE);
    desktop.press("l");
    desktop.drag(tile(7, 1), tile(7, 4), MAP_CLOCK);
    let map = saved_map(&desktop);
    assert_eq!((&map["open"], &map["paths"][0]["points"]), (&json!(true), &json!([[0, 1], [10, 4]])));
    assert_eq!(map["terrain"], json!(["...........", ".......w...", ".......w...", ".......w...", ".......w..."]));

    desktop.press("F5");
    see_a_new_game(&desktop);
    desktop.press("grave");
    desktop.hold(LANE.tile(3, 0));
    desktop.point_at(LANE.tile(3, 3));
    desktop.release();
    desktop.press("ctrl+s");
    desktop.wait_until("the saved game", |desktop| saved_game(desktop).is_some());
    let world = saved_game(&desktop).unwrap();
    let (_, path) = world.level().map.paths.iter().next().unwrap();
    // Round the top of the water, and then round the foot of the walls too.
    assert_eq!((path.length(), world.roads().routes().next().unwrap().trail.length()), (15, 21));
    assert_eq!(world.structures().len(), 4);
}
