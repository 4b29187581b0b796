//! A window that nobody is looking at.

use crate::desktop::{Area, Desktop};
use crate::{ACCENT, LEVEL, open_game, wait_for_the_result};

const BELOW_THE_RESULT: Area = [180, 560, 400, 150];

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn a_game_waits_while_its_window_is_hidden_and_goes_on_when_it_shows() {
    let (mut hidden, mut shown) = (Desktop::new(), Desktop::new());
    open_game(&mut hidden, LEVEL);
    hidden.press("f f n");
    hidden.hide_window();
    // The same game, begun later, is the measure of how long it would have taken.
    open_game(&mut shown, LEVEL);
    shown.press("f f n");
    wait_for_the_result(&shown);
    assert_eq!(hidden.read("stdout"), "");
    hidden.show_window();
    assert!(wait_for_the_result(&hidden).contains("leaked 3"));
    hidden.see("the button that leaves", BELOW_THE_RESULT, ACCENT, 4_000);
}
