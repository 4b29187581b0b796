//! The daily level, and a result on its way through the system clipboard.

use crate::desktop::{Area, Desktop, Rgb};
use crate::{ACCENT, LEVEL, open_game, see_a_new_game, see_the_title, wait_for_the_result};

const GOOD: Rgb = [156, 202, 150];
const PASTE_BUTTON: Area = [990, 662, 258, 26];
const VERDICT: Area = [580, 340, 370, 60];
const BEAT_IT_BUTTON: Area = [334, 430, 195, 28];
const SCORE_TO_BEAT: Area = [500, 6, 340, 24];
const PLAY_THE_DAY_BUTTON: Area = [984, 523, 272, 42];

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn a_copied_result_is_pasted_on_the_title_verified_and_played_against() {
    let mut desktop = Desktop::new();
    open_game(&mut desktop, LEVEL);
    desktop.press("f f f f n");
    wait_for_the_result(&desktop);
    desktop.wait_until("the copy", |desktop| {
        desktop.press("ctrl+c");
        desktop.clipboard().contains("#result=")
    });
    let message = desktop.clipboard();
    assert!(message.starts_with("Ninefold · level · 1 wave, 17 lives, 0:"), "{message}");
    desktop.press("Escape");
    see_the_title(&desktop);

    desktop.set_clipboard(&format!("Look at this:\n> {}\nYour turn!", message.replace('\n', "\n> ")));
    desktop.click(PASTE_BUTTON);
    desktop.see("the word Verified", VERDICT, GOOD, 100);
    desktop.click(BEAT_IT_BUTTON);
    see_a_new_game(&desktop);
    desktop.see("the score to beat", SCORE_TO_BEAT, ACCENT, 50);
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn a_days_level_is_generated_in_the_window_and_its_score_is_kept() {
    let mut desktop = Desktop::new();
    desktop.launch(&["daily", "--date", "2027-01-04"]);
    desktop.see("the Play button", PLAY_THE_DAY_BUTTON, ACCENT, 9_000);
    desktop.click(PLAY_THE_DAY_BUTTON);
    see_a_new_game(&desktop);
    desktop.press("f f f f n");
    assert!(wait_for_the_result(&desktop).starts_with("lost"));
    desktop.wait_until("the score to be kept", |desktop| desktop.read("home/scores.json").contains("2027-01-04"));
}
