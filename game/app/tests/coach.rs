//! The coach in a game's report.

use ninefold_sim::Outcome;

use super::*;
use crate::assets::testing::{level, library};

/// A game in which nothing was built.
fn after_a_defeat() -> Window {
    let wave = r#"{ "groups": [{ "enemy": "speedy", "count": 3 }] }"#;
    let (level, file) = level(&format!(r#"{{ "lives": 2, "waves": [{wave}, {wave}] }}"#));
    let mut window = Window::new(library(), Some(GameStart::Level(level, file)));
    window.press(&[Key::N]);
    while window.world().outcome().is_none() {
        window.frame(0.1, Vec::new());
    }
    window
}

#[test]
fn after_a_defeat_the_coachs_game_can_be_watched_and_taken_over_as_a_rewind() {
    let mut window = after_a_defeat();
    while !window.texts.iter().any(|text| text.contains("The keep then holds through wave 1.")) {
        assert!(!window.texts.iter().any(|text| text.contains("no way") || text.contains("no advice")));
        window.frame(0.0, Vec::new());
    }
    assert_eq!((window.world().outcome(), window.world().rewinds()), (Some(Outcome::Lost), 0));
    window.click("Watch that game");
    window.expect("saves 2 lives");
    window.click("Take over");
    assert!(window.world().rewinds() > 0 && window.world().outcome().is_none());
    assert_eq!((window.world().structures().len(), window.world().lives()), (1, 2));
}
