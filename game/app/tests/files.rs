//! Deleting a game, and leaving one that cannot be saved.

use std::fs;
use std::path::PathBuf;

use ninefold_sim::Save;
use ninefold_ui::icon;

use super::screens::{GAME, TITLE, in_a_game};
use super::*;
use crate::assets::testing::{library, stored_game};
use crate::saves::{SaveFolder, unfinished};

const QUESTION: &str = "If you go now, you lose";

/// A game with a wave called, and the file that is in the way of its saves.
fn game_that_cannot_be_saved() -> (Window, PathBuf) {
    let mut window = in_a_game();
    let obstacle = window.home().games();
    fs::write(&obstacle, "in the way").unwrap();
    window.press(&[Key::N]);
    (window, obstacle)
}

#[test]
fn leaving_a_game_that_cannot_be_saved_asks_first_and_tries_again() {
    let (mut window, obstacle) = game_that_cannot_be_saved();
    window.press(&[Key::Escape]);
    window.click("Leave");
    window.expect(QUESTION);
    window.click("Try again");
    window.click("Stay");
    window.expect("Resume");
    window.click("Leave");
    let hash = window.world().hash();

    fs::remove_file(obstacle).unwrap();
    window.press(&[Key::Enter]);
    window.expect(TITLE);
    assert_eq!(Save::read(&unfinished(&window.home()).unwrap().0.path).unwrap().world.hash(), hash);
}

#[test]
fn restarting_and_quitting_ask_too_and_go_on_if_the_player_says_so() {
    let (mut window, _) = game_that_cannot_be_saved();
    window.press(&[Key::Escape]);
    window.click("Restart");
    assert_eq!(window.world().waves_started(), 1);
    window.click("Go on without saving");
    assert_eq!(window.world().waves_started(), 0);

    window.press(&[Key::N, Key::H]);
    window.close();
    assert!(!window.has_quit);
    window.click("Quit without saving");
    assert!(window.has_quit);
}

#[test]
fn quitting_asks_about_the_editors_work_and_about_the_game_whichever_is_in_front() {
    for is_editor_in_front in [true, false] {
        let (mut window, _) = game_that_cannot_be_saved();
        window.add_a_group();
        window.expect(GAME);
        let mut answers = ["Quit without saving", "Discard"];
        if is_editor_in_front {
            window.press(&[Key::F2]);
            answers.reverse();
        }
        window.close();
        for answer in answers {
            assert!(!window.has_quit);
            window.click(answer);
        }
        assert!(window.has_quit);
    }
}

#[test]
fn a_double_click_on_the_bin_deletes_one_game_which_can_be_brought_back_then_or_later() {
    let mut window = Window::new(library(), None);
    let home = window.home();
    let files = || {
        let files = SaveFolder::Games.list(&home).into_iter();
        files.map(|game| (fs::read(&game.path).unwrap(), game.path)).collect::<Vec<_>>()
    };
    for name in ["first_watch", "first_watch-endless"] {
        SaveFolder::Games.add(&home, stored_game(name)).unwrap();
    }
    let both = files();
    window.press(&[Key::ArrowDown, Key::ArrowDown, Key::ArrowDown, Key::Enter]);
    for is_later in [false, true] {
        let bin = window.place_of(icon::TRASH);
        (0..2).for_each(|_| window.click_at(bin));
        assert!(files() == both[1..]);
        if is_later {
            window.click("Bin");
            let empty = window.place_of("Empty the bin");
            (0..2).for_each(|_| window.click_at(empty));
        }
        window.click("Bring back");
        assert!(files() == both);
    }

    window.click(icon::TRASH);
    window.click("Delete for good");
    window.expect("It is empty.");
    assert!(files() == both[1..] && ninefold_storage::bin::list(&home.games()).is_empty());
}

#[test]
fn settings_that_could_not_be_written_are_tried_again_and_a_reset_of_the_keys_can_be_undone() {
    let mut window = Window::new(library(), None);
    let (obstacle, action) = (window.home().mods(), Action::Sell);
    let home = Home::new(obstacle.clone());
    window.app.shared.profile = Profile::of(&home);
    fs::write(&obstacle, "in the way").unwrap();
    window.app.settings_mut().keys.bind(action, Key::J);
    window.settle();
    window.expect("settings.json cannot be written");
    fs::remove_file(obstacle).unwrap();
    window.frame(crate::profile::RETRY_SECONDS, Vec::new());
    let stored_key = || Profile::of(&home).settings.keys.name(action).to_owned();
    assert_eq!(stored_key(), "J");

    window.click("Settings");
    window.click("Usual keys");
    assert_eq!(stored_key(), "X");
    window.click("Undo");
    assert_eq!(stored_key(), "J");
}
