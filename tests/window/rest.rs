//! A window that nobody is looking at.

use crate::desktop::{Area, Desktop};
use crate::{ACCENT, LEVEL, open_game, wait_for_the_result};

const BELOW_THE_RESULT: Area = [180, 560, 400, 150];

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn a_game_waits_while_its_window_is_hidden_and_goes_on_when_it_shows() {
    let start = || {
        let mut desktop = Desktop::new();
        open_game(&mut desktop, LEVEL);
        desktop.press("f f n");
        desktop
    };
    let unmapped = start();
    unmapped.hide_window();
    let icon = start();
    icon.mark_window_as_icon(true);
    // The same game, begun later, is the measure of how long they would have taken.
    wait_for_the_result(&start());
    assert_eq!([unmapped.read("stdout"), icon.read("stdout")], ["", ""]);
    unmapped.show_window();
    icon.mark_window_as_icon(false);
    for desktop in [unmapped, icon] {
        assert!(wait_for_the_result(&desktop).contains("leaked 3"));
        desktop.see("the button that leaves", BELOW_THE_RESULT, ACCENT, 4_000);
    }
}
