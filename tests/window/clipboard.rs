//! The system clipboard, as another program sees it.

use crate::desktop::{Area, Desktop};
use crate::{
    FIRE, SPEC_FIELD, WAVE_LIST, make_immune_to_fire, open_editor, save, see_a_list_of_levels, see_a_new_game,
    see_the_fire_chip_lit, see_the_title, wait_for_the_result,
};

const SHARE_BUTTON: Area = [442, 8, 70, 27];
const COPY_LEVEL_BUTTON: Area = [446, 50, 84, 22];
const PASTE_LEVEL_BUTTON: Area = [173, 668, 147, 32];

fn wait_for_a_copy(desktop: &Desktop) -> String {
    desktop.wait_until("the copy", |desktop| !desktop.clipboard().is_empty());
    desktop.clipboard()
}

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn text_copied_in_the_editor_stays_on_the_system_clipboard() {
    let mut desktop = Desktop::new();
    open_editor(&mut desktop, &[]);
    desktop.click(SPEC_FIELD);
    desktop.press("ctrl+a ctrl+c End");
    desktop.type_text(".fire");
    see_the_fire_chip_lit(&desktop);
    assert_eq!(desktop.clipboard(), "normie");
    // A Wayland desktop asks this before it passes a copy on to its own programs.
    assert!(desktop.clipboard_as("TARGETS").lines().any(|target| target == "UTF8_STRING"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn copying_nothing_leaves_the_clipboard_as_it_was() {
    let mut desktop = Desktop::new();
    desktop.set_clipboard(".fire");
    open_editor(&mut desktop, &[]);
    desktop.click(SPEC_FIELD);
    desktop.press("End ctrl+c ctrl+v");
    see_the_fire_chip_lit(&desktop);
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn a_copied_group_is_json_on_the_system_clipboard() {
    let mut desktop = Desktop::new();
    open_editor(&mut desktop, &[]);
    desktop.press("ctrl+c");
    let copied = without_spaces(&wait_for_a_copy(&desktop));
    assert_eq!(copied, r#"{"groups":[{"enemy":"normie","count":3,"interval":4}]}"#);
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn waves_that_another_program_copied_are_pasted_after_the_selected_one() {
    let mut desktop = Desktop::new();
    let waves = r#"{"groups":[{"enemy":"tank.fire"}]},{"groups":[{"enemy":"speedy","count":7}]}"#;
    desktop.set_clipboard(&format!(r#"{{ "waves": [{waves}] }}"#));
    open_editor(&mut desktop, &[]);
    desktop.press("ctrl+v");
    desktop.see("the pasted wave's halo", WAVE_LIST, FIRE, 10);
    let saved = without_spaces(&save(&desktop));
    assert!(saved.contains(&format!(r#""interval":4}}]}},{waves}]"#)), "{saved}");
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn a_level_copied_in_the_editor_is_pasted_in_the_menu_and_played() {
    let mut desktop = Desktop::new();
    open_editor(&mut desktop, &[]);
    make_immune_to_fire(&desktop);
    desktop.click(SHARE_BUTTON);
    desktop.click(COPY_LEVEL_BUTTON);
    let copied = wait_for_a_copy(&desktop);
    assert_eq!(without_spaces(&copied), without_spaces(&save(&desktop)).replacen('{', r#"{"name":"level","#, 1));
    desktop.press("F2");
    see_the_title(&desktop);
    desktop.press("Down Return");
    see_a_list_of_levels(&desktop);
    desktop.click(PASTE_LEVEL_BUTTON);
    desktop.wait_until("the level to be kept", |desktop| desktop.read_all("home/levels") == [copied.as_str()]);

    desktop.press("Return");
    see_a_new_game(&desktop);
    desktop.press("f f f f n");
    let played = wait_for_the_result(&desktop);
    assert!(played.contains("killed 0, leaked 3"), "{played}");
}
