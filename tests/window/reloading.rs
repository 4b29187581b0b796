//! A mod that changes while the window is open.

use crate::desktop::{Area, Desktop, Rgb};
use crate::{ACID, EDITOR_BOARD, open_editor};

const MAGENTA: Rgb = [255, 0, 255];
const BAD: Rgb = [232, 134, 126];
const ERRORS_HEADLINE: Area = [240, 56, 800, 40];

fn picture([red, green, blue]: Rgb) -> String {
    let square = format!(r#"<rect width="9" height="9" fill="rgb({red},{green},{blue})"/>"#);
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{square}</svg>"#)
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn the_board_takes_a_mods_new_picture_and_keeps_the_last_good_one_while_a_file_is_broken() {
    let mut desktop = Desktop::new();
    desktop.write("mod/data/art/enemies/normie.svg", &picture(ACID));
    open_editor(&mut desktop, &["--data", "mod"]);
    desktop.see("the mod's picture", EDITOR_BOARD, ACID, 800);

    desktop.write("mod/data/enemies.json", r#"{ "enemies": [{ "id": "golem", "helth": 1 }] }"#);
    desktop.write("mod/data/art/enemies/normie.svg", &picture(MAGENTA));
    desktop.wait_until("the error", |desktop| desktop.read("stderr").contains("enemies.json:1:"));
    desktop.see("the errors", ERRORS_HEADLINE, BAD, 200);
    assert_eq!(desktop.count(EDITOR_BOARD, MAGENTA), 0);

    desktop.write("mod/data/enemies.json", r#"{ "enemies": [] }"#);
    desktop.see("the new picture", EDITOR_BOARD, MAGENTA, 800);
    assert_eq!(desktop.count(ERRORS_HEADLINE, BAD), 0);
}
