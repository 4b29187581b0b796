//! Other keyboard layouts. Keys are pressed by their X key codes, as a real keyboard sends them.

use crate::board::LANE;
use crate::desktop::Desktop;
use crate::{
    FIRE, FIRE_CHIP, LEVEL, LIT_FIRE_CHIP, SPEC_FIELD, make_immune_to_fire, open_editor, open_game,
    see_the_fire_chip_lit, wait_for_the_result,
};

/// Presses keys that are named as on an American keyboard, as in `ctrl+z [ e`.
fn press(desktop: &Desktop, keys: &str) {
    let rows = [("1234567890-=", 10), ("qwertyuiop[]", 24), ("asdfghjkl;'`", 38), ("zxcvbnm,./", 52)];
    let code = |key: &str| match key {
        "ctrl" => 37,
        "shift" => 50,
        "alt" => 64,
        "altgr" => 108,
        _ => rows.iter().find_map(|(row, first)| Some(first + row.find(key)?)).unwrap(),
    };
    for chord in keys.split(' ') {
        desktop.press(&chord.split('+').map(|key| code(key).to_string()).collect::<Vec<_>>().join("+"));
    }
}

fn with_layout(layout: &str) -> Desktop {
    let desktop = Desktop::new();
    desktop.set_layout(layout);
    desktop
}

/// Types after the `normie` in the editor's field, and reads the field with `select_all` and Ctrl+C.
fn expect_to_type(desktop: &Desktop, keys: &str, select_all: &str, text: &str) {
    desktop.click(SPEC_FIELD);
    desktop.press("End");
    press(desktop, &format!("{keys} {select_all} ctrl+c"));
    desktop.wait_until("the copy", |desktop| !desktop.clipboard().is_empty());
    assert_eq!(desktop.clipboard(), format!("normie{text}"));
}

fn expect_to_undo_and_redo(desktop: &Desktop, undo: &str, redo: &str) {
    make_immune_to_fire(desktop);
    press(desktop, undo);
    desktop.wait_until("the undo", |desktop| desktop.count(FIRE_CHIP, LIT_FIRE_CHIP) < 100);
    press(desktop, redo);
    see_the_fire_chip_lit(desktop);
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn on_a_french_keyboard_the_number_row_picks_towers_shortcuts_follow_the_letters_and_dead_keys_type() {
    let mut desktop = with_layout("fr");
    open_game(&mut desktop, LEVEL);
    press(&desktop, "4");
    desktop.click(LANE.tile(4, 2));
    desktop.see("the flame tower", LANE.tile(4, 2), FIRE, 100);
    desktop.kill();

    open_editor(&mut desktop, &[]);
    expect_to_undo_and_redo(&desktop, "ctrl+w", "ctrl+y");
    press(&desktop, "ctrl+w");
    expect_to_type(&desktop, "2 [ q shift+[ e shift+1 altgr+0", "ctrl+q", "éâë1@");
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn on_a_german_keyboard_z_undoes_y_redoes_and_accents_type() {
    let mut desktop = with_layout("de");
    open_editor(&mut desktop, &[]);
    expect_to_undo_and_redo(&desktop, "ctrl+y", "ctrl+z");
    press(&desktop, "ctrl+y");
    expect_to_type(&desktop, "= e ` shift+a - ; altgr+q", "ctrl+a", "éÂßö@");
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn on_a_polish_keyboard_alt_graph_types_and_is_never_a_shortcut() {
    let mut desktop = with_layout("pl");
    open_editor(&mut desktop, &[]);
    let keys = "altgr+a altgr+z altgr+c altgr+x altgr+shift+l ctrl+alt+z ctrl+alt+a o";
    expect_to_type(&desktop, keys, "ctrl+a", "ążćźŁo");
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn after_a_switch_to_russian_shortcuts_follow_their_places_and_the_letters_type() {
    let mut desktop = Desktop::new();
    open_editor(&mut desktop, &[]);
    desktop.press("Shift_L");
    desktop.set_layout("ru");
    expect_to_undo_and_redo(&desktop, "ctrl+z", "ctrl+y");
    press(&desktop, "ctrl+s");
    desktop.wait_until("the save", |desktop| desktop.read("level.json").contains("normie.fire"));
    press(&desktop, "ctrl+z");
    expect_to_type(&desktop, "shift+d j k r", "ctrl+a", "Волк");
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn shift_does_not_stay_held_when_it_is_let_go_in_another_window() {
    let mut desktop = Desktop::new();
    open_game(&mut desktop, LEVEL);
    press(&desktop, "4");
    desktop.lose_a_release("Shift_L");
    // With Shift the tower would stay in hand, and the second click would build another.
    desktop.click(LANE.tile(2, 2));
    desktop.click(LANE.tile(4, 2));
    desktop.press("f f f f n");
    let played = wait_for_the_result(&desktop);
    let gold: u32 = played.split_once("gold ").unwrap().1.split(',').next().unwrap().parse().unwrap();
    assert!((130..200).contains(&gold), "{played}");
}
