//! From the title screen to the first level's stars.

use crate::board::{Board, speed_up};
use crate::desktop::{Area, Desktop};
use crate::{
    ACCENT, PLAY_BUTTON, START_BUTTON, TITLES_FIRST_ROW, see_a_list_of_levels, see_a_new_game, see_the_title,
    wait_for_the_result,
};

const BOARD: Board = Board { tiles: egui::vec2(18.0, 10.0), wares: 2 };
const EASY_BUTTON: Area = [904, 568, 108, 40];

const THIRD_STAR: Area = [690, 264, 76, 76];
const CONTINUE_BUTTON: Area = [214, 656, 200, 28];
/// On the campaign's map.
const FIRST_LEVELS_STARS: Area = [96, 530, 60, 18];
const SECOND_LEVEL: Area = [242, 482, 30, 36];

fn open_the_campaign(desktop: &mut Desktop, choose: impl Fn(&Desktop)) {
    desktop.launch(&[]);
    see_the_title(desktop);
    choose(desktop);
    see_a_list_of_levels(desktop);
}

fn see_the_stars_on_the_map(desktop: &Desktop) {
    desktop.see("three stars", FIRST_LEVELS_STARS, ACCENT, 120);
    desktop.see("the second level to be open", SECOND_LEVEL, ACCENT, 450);
}

/// Each step is given as one device does it.
fn win_the_first_level([campaign, play_on_easy, fight, upgrade, go_on]: [&dyn Fn(&Desktop); 5]) {
    let mut desktop = Desktop::new();
    open_the_campaign(&mut desktop, campaign);
    assert_eq!([FIRST_LEVELS_STARS, SECOND_LEVEL].map(|area| desktop.count(area, ACCENT) > 100), [false; 2]);
    play_on_easy(&desktop);
    see_a_new_game(&desktop);
    fight(&desktop);
    // The cannon takes each upgrade as soon as there is gold for it.
    desktop.wait_until("the game to end", |desktop| {
        upgrade(desktop);
        !desktop.read("stdout").is_empty()
    });
    let played = wait_for_the_result(&desktop);
    assert!(played.starts_with("won") && played.contains("waves 10/10") && played.contains("leaked 0"), "{played}");
    // The road under the star has much the same colour, so the dialog must be there first.
    desktop.see("the result", CONTINUE_BUTTON, ACCENT, 3_000);
    desktop.see("the third star", THIRD_STAR, ACCENT, 600);
    go_on(&desktop);
    see_the_stars_on_the_map(&desktop);
    desktop.close_window();
    desktop.expect_a_clean_exit();

    open_the_campaign(&mut desktop, campaign);
    see_the_stars_on_the_map(&desktop);
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn the_mouse_alone_wins_the_first_level_and_its_stars_outlive_a_restart() {
    let click = |area| move |desktop: &Desktop| desktop.click(area);
    let play = |desktop: &Desktop| [EASY_BUTTON, PLAY_BUTTON].into_iter().for_each(|area| desktop.click(area));
    let fight = |desktop: &Desktop| {
        let gun = [BOARD.tile(5, 3), BOARD.ring((5, 3), 0.0, 2.0)];
        let cannon = [BOARD.tile(6, 4), BOARD.ring((6, 4), 1.0, 2.0)];
        gun.into_iter().chain(cannon).for_each(|area| desktop.click(area));
        speed_up(desktop);
        desktop.click(START_BUTTON);
    };
    // The next level is at the top of the ring. The branches are not, and the cannon wins without one.
    let upgrade = |desktop: &Desktop| {
        [BOARD.tile(6, 4), BOARD.ring((6, 4), 0.0, 3.0)].into_iter().for_each(|area| desktop.click(area));
    };
    win_the_first_level([&click(TITLES_FIRST_ROW), &play, &fight, &upgrade, &click(CONTINUE_BUTTON)]);
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn the_keyboard_alone_wins_the_first_level_and_its_stars_outlive_a_restart() {
    let press = |keys| move |desktop: &Desktop| desktop.press(keys);
    // The first arrow puts the cursor in the middle of the map.
    let fight = "1 Left Left Left Left Left Up Up Return 2 Right Down Return f f f f n";
    win_the_first_level([&press("Return"), &press("d d Return"), &press(fight), &press("u"), &press("Return")]);
}
