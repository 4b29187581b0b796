//! The dialogs over a game, and a friend's result.

use ninefold_scores::SharedResult;

use super::*;
use crate::assets::testing::library;

const WAVE: &str = r#"{ "hint": "They come in a hurry.", "groups": [{ "enemy": "speedy", "count": 3 }] }"#;

impl Walk {
    fn play_to_the_end(&mut self) {
        while self.window.world().outcome().is_none() {
            self.window.press(&[Key::N]);
            self.window.run(2);
        }
        self.window.run(3);
    }
}

#[test]
fn the_menu_the_waves_a_defeat_and_the_rewind_fit() {
    let mut walk = Walk::new(Window::on_a_lane(&format!(r#""lives": 2, "waves": [{WAVE}, {WAVE}]"#)));
    walk.window.press(&[Key::Escape]);
    walk.check("Leave");
    walk.tap("Resume");
    walk.window.press(&[Key::V]);
    walk.check("Wave 1");
    walk.tap("Types");
    walk.check("Immune");
    walk.tap("Close");
    walk.play_to_the_end();
    walk.check("Try again");
    walk.tap("Rewind");
    walk.check("Wave 1");
    walk.tap(" 2");
    assert_eq!((walk.window.world().outcome(), walk.window.world().rewinds()), (None, 1));
    walk.finish();
}

#[test]
fn a_victory_in_the_campaign_and_its_result_at_a_friends_fit() {
    let mut files = ninefold_content::Files::read(env!("CARGO_MANIFEST_DIR").as_ref()).unwrap();
    let level = r#"{ "name": "Lane", "map": { "width": 9, "height": 3, "paths": [{ "points": [[0, 1], [8, 1]] }] },
        "prebuilt": [{ "build": "gun", "at": [3, 2] }], "challenges": [{ "id": "last", "lives": 1, "stars": 2 }],
        "waves": [{ "groups": [{ "enemy": "normie", "health": 0.1 }] }] }"#;
    files.insert(&format!("waves/{}.json", library().campaign()[0]), level.as_bytes());
    let library = Arc::new(Library::load(vec![files]).unwrap());
    let mut walk = Walk::new(Window::new(Arc::clone(&library), None));
    ["Campaign", "1. Lane", "Play"].into_iter().for_each(|words| walk.tap(words));
    walk.play_to_the_end();
    walk.check("Next level");
    let world = walk.window.world();
    let message = SharedResult::of(world, &library).unwrap().text(world.level(), "").unwrap();
    walk.tap("Next level");
    walk.check("2. Mill Road");
    walk.tap("Back");
    walk.window.frame(0.0, vec![Event::Paste(message)]);
    while !walk.window.shows("Verified") {
        walk.window.settle();
        assert!(!walk.window.shows("No result") && !walk.window.shows("Not verified"));
    }
    walk.check("Beat it");
    walk.finish();
}

#[test]
fn a_tap_shows_a_hero_and_only_the_button_takes_it() {
    let mut walk = Walk::new(Window::on_a_lane(&format!(r#""hero": true, "waves": [{WAVE}]"#)));
    let name = |walk: &Walk| {
        let world = walk.window.world();
        world.level().catalog().heroes[world.hero(world.seat()).unwrap().1.hero].name.clone()
    };
    walk.window.press(&[Key::J]);
    walk.check("Done");
    walk.tap("Huntress");
    walk.check("Take Huntress");
    assert_eq!(name(&walk), "Warden");
    walk.tap("Take Huntress");
    assert_eq!(name(&walk), "Huntress");
    walk.finish();
}

#[test]
fn a_tap_marks_a_boon_and_only_the_button_takes_it() {
    let mut walk = Walk::new(Window::on_a_lane(
        r#""endless": true, "lives": 50, "prebuilt": [{ "build": "gun", "at": [1, 2] }],
        "waves": [{ "groups": [{ "enemy": "swarm" }] }], "content": { "generation": { "boons": { "every": 1, "choices": 3 } },
        "boons": [{ "id": "oil", "weight": 1000000, "towers": [{ "ids": ["gun"], "damage": 3 }] }] }"#,
    ));
    walk.window.press(&[Key::N]);
    walk.window.run(5);
    walk.check("Choose one above");
    walk.tap("Oil");
    walk.check("Take Oil");
    assert!(walk.window.world().level().boons().is_empty());
    walk.tap("Take Oil");
    walk.window.press(&[Key::F4]);
    walk.check("+200% damage");
    walk.finish();
}
