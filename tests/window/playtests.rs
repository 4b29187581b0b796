//! Going to and fro between the editor and a game.

use crate::desktop::{Area, Desktop};
use crate::{
    ACCENT, EDITOR_BOARD, FIRE, LANE, PLAYTEST_BUTTON, make_immune_to_fire, open_game, see_a_new_game, see_the_editor,
    wait_for_the_result,
};

const GAME_BOARD: Area = [70, 50, 1090, 580];
const NEXT_WAVE_CARD: Area = [310, 636, 280, 80];

/// The first wave takes minutes to arrive, so the second is still to come however slow the machine is.
const LEVEL: &str = r#"{
  "map": { "width": 11, "height": 5, "paths": [{ "points": [[0, 1], [10, 1]] }] },
  "waves": [
    { "bonus": 100, "groups": [{ "enemy": "normie.fire", "count": 2, "interval": 120, "speed": 0.5 }] },
    { "groups": [{ "enemy": "normie", "health": 0.1 }] }
  ]
}"#;

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn an_edit_in_the_middle_of_a_game_changes_the_wave_to_come_and_not_the_file() {
    let mut desktop = Desktop::new();
    open_game(&mut desktop, LEVEL);
    desktop.press("n");
    desktop.see("the first wave", GAME_BOARD, FIRE, 200);
    assert_eq!(desktop.count(NEXT_WAVE_CARD, FIRE), 0);

    desktop.press("F2");
    see_the_editor(&desktop);
    make_immune_to_fire(&desktop);
    desktop.press("ctrl+d F2");
    desktop.wait_until("the game", |desktop| desktop.count(PLAYTEST_BUTTON, ACCENT) < 500);
    desktop.see("a halo in the preview of the second wave", NEXT_WAVE_CARD, FIRE, 10);
    desktop.press("space f f f f");
    let played = wait_for_the_result(&desktop);
    // Two of the first wave, and the second's one with its duplicate.
    assert!(played.contains("killed 0, leaked 4"), "{played}");
    assert_eq!(desktop.read("level.json"), LEVEL);
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn a_playtest_from_a_later_wave_has_the_gold_of_those_before_and_leaves_its_towers_on_the_board() {
    let mut desktop = Desktop::new();
    desktop.write("level.json", &LEVEL.replace("normie.fire", "normie"));
    desktop.launch(&["edit", "level.json"]);
    see_the_editor(&desktop);
    assert_eq!(desktop.count(EDITOR_BOARD, FIRE), 0);
    desktop.press("Next F5");
    see_a_new_game(&desktop);
    desktop.click(LANE.shop(3));
    desktop.click(LANE.tile(4, 2));
    desktop.see("the flame tower", LANE.tile(4, 2), FIRE, 100);
    desktop.press("f f f f n");
    let played = wait_for_the_result(&desktop);
    // 200, the first wave's bonus and two bounties, less the tower, and one more bounty.
    assert!(played.starts_with("won") && played.contains("gold 242, killed 1, leaked 0"), "{played}");

    desktop.press("F5");
    see_the_editor(&desktop);
    desktop.see("the tower on the live board", EDITOR_BOARD, FIRE, 50);
}
