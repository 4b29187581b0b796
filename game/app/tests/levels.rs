//! Levels that friends have sent, in the list of the player's own.

use ninefold_storage::link;
use ninefold_ui::icon;

use super::*;
use crate::assets::testing::library;

fn after_pasting(texts: &[String]) -> Window {
    let mut window = Window::new(library(), None);
    window.press(&[Key::ArrowDown, Key::Enter]);
    for text in texts {
        window.frame(0.0, vec![Event::Paste(text.clone())]);
        window.settle();
    }
    window
}

fn fen(enemy: &str) -> String {
    format!(r#"{{ "name": "Fen", "waves": [{{ "groups": [{{ "enemy": "{enemy}" }}] }}] }}"#)
}

#[test]
fn revisions_of_a_level_are_told_apart_and_the_same_link_twice_is_one_level() {
    let message = |enemy| format!("Try {} and tell me", link::to("https://example.org/", &fen(enemy)));
    let window = after_pasting(&["tank", "wolf", "tank"].map(message));
    let versions: Vec<_> = window.texts.iter().filter(|text| text.starts_with("just now")).collect();
    assert_eq!(versions, ["just now · fen.json", "just now · fen_2.json"]);
}

#[test]
fn a_level_with_errors_is_deleted_by_one_half_of_a_double_click_and_comes_back() {
    let mut window = after_pasting(&[fen("tank"), fen("golem")]);
    let files = ["fen.json", "fen_2.json"].map(|name| window.home().levels().join(name));
    window.expect("has errors");
    let bin = window.place_of(icon::TRASH);
    (0..2).for_each(|_| window.click_at(bin));
    assert_eq!(files.each_ref().map(|file| file.exists()), [true, false]);
    window.click("Undo");
    assert!(std::fs::read_to_string(&files[1]).unwrap().contains("golem"));
    window.expect("has errors");
}

#[test]
fn a_table_that_is_opened_as_a_level_is_explained_without_a_command_to_run() {
    let mut window = Window::new(library(), None);
    std::fs::create_dir(window.home().levels()).unwrap();
    std::fs::write(window.home().levels().join("table.json"), r#"{ "enemies": [] }"#).unwrap();
    window.press(&[Key::ArrowDown, Key::Enter]);
    window.click("table.json");
    window.expect("tables go in a level's `content`");
    assert!(!window.texts.iter().any(|text| text.contains("ninefold check")));
}
