//! The window commands where there is no display. Other systems always have one.

#![cfg(target_os = "linux")]

use crate::desk::Desk;

#[test]
fn a_window_command_says_so_in_one_line_that_names_sim() {
    let desk = Desk::new();
    for line in [
        "",
        "play cold_snap",
        "edit",
        "edit new.json",
        "shot cold_snap -o shot.png",
        "shot cold_snap --editor -o shot.png",
    ] {
        let problem = desk.run(line).assert_refused("`ninefold sim LEVEL`");
        assert!(problem.lines().count() == 1 && problem.contains("no display"), "{line}: {problem}");
    }
    assert_eq!(desk.path("").read_dir().unwrap().count(), 0);
}

#[test]
fn bad_input_is_reported_before_the_display_is_missed() {
    let desk = Desk::new().with("empty.json", "{}");
    desk.run("play empty.json").assert_refused("empty.json:1:1: error: a level needs `waves`");
    desk.run("edit coldsnap").assert_refused("did you mean `cold_snap`?");
    desk.run("shot cold_snap --plan empty.json -o shot.png").assert_refused("a plan needs `steps`");
    desk.run("shot cold_snap --editor --plan empty.json -o shot.png").assert_refused("a plan needs `steps`");
}
