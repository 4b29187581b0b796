//! A panic in the window. The Insert key plants one.

use crate::desktop::{Area, Desktop};
use crate::{ACCENT, LANE, LEVEL, make_immune_to_fire, open_editor, open_game};

const HEADLINE: Area = [60, 66, 600, 40];

/// Returns the file that the program names on the line with these words.
fn crash(desktop: &mut Desktop, words: &str) -> String {
    desktop.press("Insert");
    desktop.wait_until("the last words", |desktop| desktop.read("stderr").contains("crash.txt"));
    desktop.see("the notice of the fault", HEADLINE, ACCENT, 300);
    desktop.press("Escape");
    assert_eq!(desktop.wait_for_the_exit(), Some(101));
    assert!(desktop.read("home/crash.txt").contains("a planted fault"));
    let said = desktop.read("stderr");
    said.lines().find_map(|line| line.split_once(words)).expect(&said).1.to_owned()
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn a_panic_in_a_game_leaves_a_save_of_that_moment_and_says_where() {
    let mut desktop = Desktop::new();
    open_game(&mut desktop, LEVEL);
    desktop.click(LANE.shop(0));
    desktop.click(LANE.tile(4, 2));
    let save = crash(&mut desktop, "under Saved games, as ");
    let output = desktop.ninefold(&["sim", "--load", &save, "--json"]).output().unwrap();
    let result: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(result["towers"]["gun"].as_f64() > Some(0.0), "{result}");
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn a_panic_in_the_editor_leaves_the_unsaved_work_and_says_where() {
    let mut desktop = Desktop::new();
    open_editor(&mut desktop, &[]);
    make_immune_to_fire(&desktop);
    let copy = crash(&mut desktop, "under Recover unsaved work, as ");
    assert!(desktop.read(&copy).contains("normie.fire"));
}
