//! Unsaved work, when the window is closed and when the program is killed.

use crate::desktop::{Area, Desktop};
use crate::{ACCENT, LEVEL, make_immune_to_fire, open_editor, save, see_a_new_game, see_the_fire_chip_lit};

const SAVE_CHANGES_BUTTON: Area = [460, 360, 140, 50];
const DISCARD_BUTTON: Area = [596, 380, 66, 24];
const CHOSEN: crate::desktop::Rgb = [40, 78, 76];
const MENU_RECOVER_BUTTON: Area = [36, 439, 300, 38];
const EDITOR_RECOVER_BUTTON: Area = [386, 50, 92, 27];

fn close_and_be_asked(desktop: &Desktop) {
    desktop.close_window();
    desktop.see("the Save changes button", SAVE_CHANGES_BUTTON, ACCENT, 1_500);
}

fn wait_for_the_autosave(desktop: &Desktop) {
    desktop.wait_until("the autosave", |desktop| desktop.read_all("home/recovery").concat().contains("normie.fire"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn closing_the_window_with_unsaved_work_can_be_cancelled_and_discarding_leaves_nothing_behind() {
    let mut desktop = Desktop::new();
    open_editor(&mut desktop, &[]);
    make_immune_to_fire(&desktop);
    wait_for_the_autosave(&desktop);
    close_and_be_asked(&desktop);
    desktop.press("Escape");
    desktop.wait_until("the question to go", |desktop| desktop.count(SAVE_CHANGES_BUTTON, ACCENT) < 500);
    see_the_fire_chip_lit(&desktop);

    close_and_be_asked(&desktop);
    desktop.click(DISCARD_BUTTON);
    desktop.expect_a_clean_exit();
    assert_eq!(desktop.read("level.json"), LEVEL);
    assert_eq!(desktop.read_all("home/recovery"), [""; 0]);
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn closing_the_window_during_a_playtest_asks_before_unsaved_work_is_lost() {
    let mut desktop = Desktop::new();
    open_editor(&mut desktop, &[]);
    make_immune_to_fire(&desktop);
    desktop.press("F5");
    see_a_new_game(&desktop);
    close_and_be_asked(&desktop);
    assert_eq!(desktop.read("level.json"), LEVEL);
    desktop.press("Return");
    desktop.expect_a_clean_exit();
    assert!(desktop.read("level.json").contains(r#""normie.fire""#));
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn after_a_kill_the_menu_and_the_editor_offer_the_work_back_until_it_is_saved() {
    let mut desktop = Desktop::new();
    open_editor(&mut desktop, &[]);
    make_immune_to_fire(&desktop);
    wait_for_the_autosave(&desktop);

    // The second kill is of an editor that holds recovered work.
    for (arguments, button, fill) in
        [(&[][..], MENU_RECOVER_BUTTON, CHOSEN), (&["edit", "level.json"], EDITOR_RECOVER_BUTTON, ACCENT)]
    {
        desktop.kill();
        desktop.launch(arguments);
        desktop.see("the offer", button, fill, 1_200);
        desktop.click(button);
        see_the_fire_chip_lit(&desktop);
        assert_eq!(desktop.read("level.json"), LEVEL);
    }
    let saved = save(&desktop);
    assert!(saved.contains(r#""normie.fire""#) && saved.contains("// A short road."), "{saved}");
    desktop.close_window();
    desktop.expect_a_clean_exit();
    assert_eq!(desktop.read_all("home/recovery"), [""; 0]);
}
