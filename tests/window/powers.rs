//! Powers and loot, by real keys and clicks.

use crate::board::{Board, LANE};
use crate::desktop::{Area, Desktop};
use crate::{ACCENT, open_game, wait_for_the_result};

const STRIKE_PLATE: Area = [9, 557, 56, 70];
const WAND_PLATE: Area = [9, 413, 56, 70];
/// Without a wand, the loot begins here.
const FIRST_LOOT: Area = [9, 439, 56, 44];
const FIRE_CHIP: Area = [174, 334, 40, 24];
const FORGE_BUTTON: Area = [90, 528, 200, 20];
const BOARD: Board = Board { wares: 0, ..LANE };

/// No tower can be built and the enemies barely move, so only powers can win it. The first is immune to the type that
/// Strike starts with, and the second comes while Strike recharges.
const LEVEL: &str = r#"{
  "map": { "width": 11, "height": 5, "paths": [{ "points": [[0, 1], [10, 1]] }] },
  "gold": 400,
  "towers": [],
  "waves": [
    { "groups": [{ "enemy": "normie.explosion", "speed": 0.01, "drop": "whip" }] },
    { "rest": 0, "groups": [{ "enemy": "normie", "speed": 0.01, "health": 0.1 }] }
  ]
}"#;

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn a_strike_of_a_chosen_type_and_a_wand_forged_from_its_loot_win_without_a_tower() {
    let mut desktop = Desktop::new();
    open_game(&mut desktop, LEVEL);
    desktop.click(STRIKE_PLATE);
    desktop.click(FIRE_CHIP);
    desktop.press("Escape n");
    desktop.see("Strike to be ready", STRIKE_PLATE, ACCENT, 40);
    desktop.press("space w Left Left Left Left Left Left Return space");

    desktop.see("the dot that marks new loot", FIRST_LOOT, ACCENT, 25);
    desktop.click(FIRST_LOOT);
    desktop.click(FORGE_BUTTON);
    desktop.see("the wand to be ready", WAND_PLATE, ACCENT, 40);
    desktop.press("e");
    desktop.click(BOARD.tile(0, 1));
    let played = wait_for_the_result(&desktop);
    // 400, less the forging, and two bounties.
    assert!(played.starts_with("won") && played.contains("gold 8, killed 2, leaked 0"), "{played}");
    assert!(played.contains("misses 0"), "{played}");
}
