//! Saved games and settings, with two windows on one home folder, and under a double click.

use std::fs;

use ninefold_sim::{Save, World};

use crate::desktop::{Area, Desktop};
use crate::{LANE, LEVEL, open_game, see_a_new_game, see_the_title};

const FIRST_ROWS_BIN: Area = [944, 196, 22, 22];
const FIRST_ROWS_BRING_BACK: Area = [850, 196, 60, 22];

fn games(desktop: &Desktop) -> Vec<World> {
    let files = fs::read_dir(desktop.path("home/games")).unwrap().map(|file| file.unwrap().path());
    let files = files.filter(|file| file.extension().is_some_and(|extension| extension == "ninefold"));
    files.map(|file| Save::read(&file).unwrap().world).collect()
}

/// Of each saved game, in rising order.
fn towers(desktop: &Desktop) -> Vec<usize> {
    let mut towers: Vec<_> = games(desktop).iter().map(|world| world.structures().len()).collect();
    towers.sort_unstable();
    towers
}

fn build(desktop: &Desktop, tile: Area) {
    desktop.click(LANE.shop(0));
    desktop.click(tile);
}

fn quit(desktop: &mut Desktop) {
    desktop.close_window();
    desktop.expect_a_clean_exit();
}

fn save_a_game_with_one_tower(desktop: &mut Desktop) {
    open_game(desktop, LEVEL);
    build(desktop, LANE.tile(4, 2));
    quit(desktop);
}

fn continue_the_last_game(desktop: &mut Desktop) {
    desktop.launch(&[]);
    see_the_title(desktop);
    desktop.press("Return");
    see_a_new_game(desktop);
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn a_game_that_is_continued_in_two_windows_is_kept_twice_and_their_settings_merge() {
    let mut first = Desktop::new();
    let mut stale = first.beside();
    let settings = |desktop: &Desktop| desktop.read("home/settings.json").parse().unwrap_or(serde_json::Value::Null);
    save_a_game_with_one_tower(&mut first);
    // As version 0.1.0 leaves it when it is killed.
    first.write("home/games/.ninefoldAb3xYz", "half a game");
    continue_the_last_game(&mut first);
    continue_the_last_game(&mut stale);
    assert!(!first.path("home/games/.ninefoldAb3xYz").exists());

    build(&first, LANE.tile(5, 2));
    first.press("m");
    first.wait_until("the mute", |desktop| settings(desktop)["muted"] == true);
    quit(&mut first);
    stale.press("ctrl+minus");
    stale.wait_until("the scale", |desktop| settings(desktop)["scale"] == 90);
    quit(&mut stale);
    assert_eq!((towers(&first), &settings(&first)["muted"]), (vec![1, 2], &true.into()));

    // Continue goes on with the game that was played, though the other's file is the later one.
    fs::remove_file(first.path("home/settings.json")).unwrap();
    continue_the_last_game(&mut first);
    build(&first, LANE.tile(6, 2));
    quit(&mut first);
    assert_eq!(towers(&first), [1, 3]);
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn a_game_whose_bin_is_double_clicked_can_be_brought_back() {
    let mut desktop = Desktop::new();
    (0..2).for_each(|_| save_a_game_with_one_tower(&mut desktop));
    desktop.launch(&[]);
    see_the_title(&desktop);
    desktop.press("Down Down Down Down Return");
    desktop.wait_until("the list", |desktop| desktop.count(crate::TITLES_FIRST_ROW, crate::ACCENT) < 100);
    desktop.double_click(FIRST_ROWS_BIN);
    desktop.wait_until("the game to go", |desktop| desktop.path("home/games/deleted").exists());
    desktop.press("Shift_L");
    assert_eq!(towers(&desktop), [1]);
    desktop.click(FIRST_ROWS_BRING_BACK);
    desktop.wait_until("the game to come back", |desktop| towers(desktop) == [1, 1]);
}
