//! From an empty home to a pack's second level.

use crate::board::Board;
use crate::desktop::{Area, Desktop, Rgb};
use crate::{ACCENT, see_a_list_of_levels, see_a_new_game, see_the_title, wait_for_the_result};

const INSTALL_FROM_A_ZIP: Area = [1040, 12, 220, 22];
const FIRST_FILE: Area = [470, 224, 60, 14];
const OPEN_BUTTON: Area = [910, 590, 60, 18];
const REMOVE_BUTTON: Area = [820, 198, 120, 22];
const NEXT_LEVEL_BUTTON: Area = [214, 656, 200, 28];
const FIRST_LEVELS_STARS: Area = [176, 467, 60, 12];
const SECOND_LEVEL: Area = [183, 151, 30, 36];
const LIGHTHOUSE: Area = [238, 410, 40, 56];
const FIRST_WAVES_CARD: Area = [162, 656, 46, 44];
const RAISED: Rgb = [88, 62, 41];
/// Of the pack's own pictures.
const LIGHTHOUSE_RED: Rgb = [181, 82, 74];
const CRAB: Rgb = [217, 138, 98];

const BOARD: Board = Board { tiles: egui::vec2(21.0, 12.0), wares: 4 };

fn open_the_packs(desktop: &mut Desktop) {
    desktop.launch(&[]);
    see_the_title(desktop);
    desktop.press("Down Down Down Down Down Return");
    desktop.see("the Packs screen", INSTALL_FROM_A_ZIP, ACCENT, 2_000);
}

fn see_the_star_and_the_art(desktop: &Desktop) {
    desktop.see("a star", FIRST_LEVELS_STARS, ACCENT, 20);
    desktop.see("the second level to be open", SECOND_LEVEL, ACCENT, 450);
    desktop.see("the lighthouse", LIGHTHOUSE, LIGHTHOUSE_RED, 40);
    desktop.press("Return");
    see_a_new_game(desktop);
    desktop.see("a crab", FIRST_WAVES_CARD, CRAB, 30);
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn a_pack_is_installed_and_its_first_level_won_and_its_star_and_art_outlive_a_restart() {
    let mut desktop = Desktop::new();
    // That is where the dialog opens.
    std::fs::create_dir_all(desktop.path("home/projects")).unwrap();
    let pack = concat!(env!("CARGO_MANIFEST_DIR"), "/packs/saltmarsh");
    assert!(desktop.ninefold(&["pack", pack, "-o", "home/projects/sent.zip"]).output().unwrap().status.success());
    open_the_packs(&mut desktop);
    desktop.click(INSTALL_FROM_A_ZIP);
    desktop.wait_until("the pack to be installed", |desktop| {
        [FIRST_FILE, OPEN_BUTTON].into_iter().for_each(|area| desktop.click(area));
        desktop.path("home/packs/saltmarsh.zip").exists()
    });
    std::fs::remove_file(desktop.path("home/projects/sent.zip")).unwrap();
    desktop.see("the button that removes it", REMOVE_BUTTON, RAISED, 1_000);

    desktop.press("Return");
    see_a_list_of_levels(&desktop);
    assert_eq!(desktop.count(FIRST_LEVELS_STARS, ACCENT), 0);
    desktop.press("d d Return");
    see_a_new_game(&desktop);
    for (key, at) in [("3", BOARD.tile(11, 6)), ("2", BOARD.tile(12, 5)), ("1", BOARD.tile(12, 6))] {
        desktop.press(key);
        desktop.click(at);
    }
    desktop.press("f f f f n");
    // The gun stays selected, and takes each upgrade as soon as there is gold for it.
    desktop.wait_until("the game to end", |desktop| {
        desktop.press("u");
        !desktop.read("stdout").is_empty()
    });
    assert!(wait_for_the_result(&desktop).starts_with("won"));
    desktop.see("the button to the next level", NEXT_LEVEL_BUTTON, ACCENT, 3_000);
    desktop.click(NEXT_LEVEL_BUTTON);
    see_the_star_and_the_art(&desktop);
    desktop.close_window();
    desktop.expect_a_clean_exit();

    open_the_packs(&mut desktop);
    desktop.press("Return");
    see_the_star_and_the_art(&desktop);
}
