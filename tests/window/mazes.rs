//! Building a maze, by a real drag.

use crate::board::{Board, LANE};
use crate::desktop::{Desktop, Rgb};
use crate::{open_game, wait_for_the_result};

const NEW_ROUTE: Rgb = [255, 236, 170];
const REFUSED: Rgb = [232, 134, 126];

/// Walkers cross it along row 2, and must pass `[7, 2]`.
const LEVEL: &str = r#"{
  "map": { "width": 11, "height": 5, "open": true, "paths": [{ "points": [[0, 2], [7, 2], [10, 2]] }] },
  "gold": 100,
  "towers": ["gun"],
  "waves": [{ "groups": [{ "enemy": "normie", "bounty": 0 }] }]
}"#;

const BOARD: Board = Board { wares: 3, ..LANE };

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn a_dragged_line_shows_its_route_stops_short_of_a_seal_and_carries_a_tower() {
    let mut desktop = Desktop::new();
    open_game(&mut desktop, LEVEL);
    desktop.press("grave");
    assert!(desktop.count(BOARD.tile(3, 4), NEW_ROUTE) < 20);
    desktop.hold(BOARD.tile(3, 0));
    desktop.point_at(BOARD.tile(3, 3));
    desktop.see("the new route, round the end of the line", BOARD.tile(3, 4), NEW_ROUTE, 150);
    assert!(desktop.count(BOARD.tile(7, 2), REFUSED) < 20);
    desktop.point_at(BOARD.tile(3, 4));
    desktop.see("the mark on the checkpoint that would be cut off", BOARD.tile(7, 2), REFUSED, 300);
    desktop.release();

    desktop.click(BOARD.shop(0));
    desktop.click(BOARD.tile(3, 3));
    desktop.press("n f f f f");
    let played = wait_for_the_result(&desktop);
    // Four walls and a gun, less the wall that the gun has replaced.
    assert!(played.starts_with("won") && played.contains("gold 35, killed 1, leaked 0"), "{played}");
}
