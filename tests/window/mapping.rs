//! From an empty road to a maze: drawing an open field in the editor, and playing it.

use serde_json::{Value, json};

use crate::desktop::{Area, Desktop, Rgb};
use crate::dragging::{MAP_BUTTON, MAP_CLOCK, tile};
use crate::{open_editor, save, see_a_new_game, see_the_editor, wait_for_the_result};

const CHOSEN: Rgb = [78, 70, 56];

const OPEN_FIELD_BUTTON: Area = [1090, 177, 82, 22];
const WATER_IN_PALETTE: Area = [1146, 250, 56, 40];
const ROADS_BUTTON: Area = [1024, 177, 54, 22];

fn game_tile(x: i16, y: i16) -> Area {
    [83 + 78 * x, 135 + 78 * y, 78, 78]
}

fn saved_map(desktop: &Desktop) -> Value {
    let text = save(desktop);
    assert!(text.contains("// A short road."), "{text}");
    serde_json::from_str::<Value>(&text.replace("// A short road.", "")).unwrap()["map"].take()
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

    let seconds_of_a_game = |has_walls: bool| {
        let earlier = desktop.read("stdout").len();
        desktop.press("shift+F5");
        see_a_new_game(&desktop);
        if has_walls {
            desktop.press("grave");
            desktop.hold(game_tile(3, 0));
            desktop.point_at(game_tile(3, 3));
            desktop.release();
        }
        desktop.press("n f f f f");
        desktop.wait_until("the game to end", |desktop| desktop.read("stdout").len() > earlier);
        let played = wait_for_the_result(&desktop).split_off(earlier);
        desktop.press("F5");
        see_the_editor(&desktop);
        assert!(played.contains(if has_walls { "gold 180," } else { "gold 200," }), "{played}");
        played.split(' ').nth(2).unwrap().parse::<f64>().unwrap()
    };
    // The last enemy sets out after 8 seconds. It walks 15 tiles round the water, and 21 round the walls too.
    let [plain, maze] = [false, true].map(|has_walls| seconds_of_a_game(has_walls) - 8.0);
    assert!((maze / plain - 21.0 / 15.0).abs() < 0.03, "{plain} s, and {maze} s with the walls");
}
