//! Settings that are changed in the dialog, and hold in the next run.

use crate::desktop::{Area, Desktop};
use crate::{ACCENT, LEVEL, open_game, see_a_new_game, see_the_title, wait_for_the_result};

const MUSIC_SLIDER: Area = [240, 206, 100, 20];
const CALL_KEY: Area = [618, 266, 72, 21];

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn a_volume_and_a_key_that_are_changed_hold_after_a_restart() {
    let mut desktop = Desktop::new();
    let settings = |desktop: &Desktop| desktop.read("home/settings.json").parse().unwrap_or(serde_json::Value::Null);
    desktop.launch(&[]);
    see_the_title(&desktop);
    desktop.press("Down Down Down Down Down Down Down Return");
    desktop.see("the settings", MUSIC_SLIDER, ACCENT, 400);
    desktop.click(MUSIC_SLIDER);
    desktop.wait_until("the volume", |desktop| settings(desktop)["music"].as_u64().is_some_and(|it| it < 50));
    desktop.click(CALL_KEY);
    desktop.press("m");
    desktop.wait_until("the key", |desktop| settings(desktop)["keys"]["call"] == "M");
    assert!(settings(&desktop)["keys"]["mute"] == "N" && settings(&desktop)["muted"] == false);
    desktop.kill();

    open_game(&mut desktop, LEVEL);
    desktop.press("n");
    desktop.wait_until("the mute", |desktop| settings(desktop)["muted"] == true);
    see_a_new_game(&desktop);
    desktop.press("f f f f m");
    assert!(wait_for_the_result(&desktop).contains("leaked 3"));
}
