//! Choosing a boon, by mouse or by keys.

use super::*;

impl Window {
    /// The first wave has just been cleared, and the offer is of the level's own two boons.
    fn at_an_offer() -> Self {
        let mut window = Self::on_a_lane(
            r#""endless": true, "lives": 50, "prebuilt": [{ "build": "gun", "at": [1, 2] }],
            "waves": [{ "groups": [{ "enemy": "swarm" }] }],
            "content": { "generation": { "boons": { "every": 1, "choices": 2 } }, "boons": [
                { "id": "oil", "weight": 1000000, "towers": [{ "ids": ["gun"], "damage": 3 }] },
                { "id": "pact", "weight": 1000000, "gold": 70, "lives": -4 }
            ] }"#,
        );
        window.press(&[Key::N]);
        window.run(5);
        window.settle();
        window
    }

    fn boons(&self) -> Vec<&str> {
        let level = self.world().level();
        level.boons().iter().map(|it| level.catalog().boons.name(it.boon)).collect()
    }
}

#[test]
fn an_offer_opens_by_itself_stops_the_game_and_shows_exact_numbers_and_the_price() {
    let mut window = Window::at_an_offer();
    for words in ["Choose a boon", "+200% damage", "It helps 1 of your 1 structure.", "+70 gold", "PRICE", "−4 lives"]
    {
        window.expect(words);
    }
    let now = window.world().now();
    window.run(2);
    assert_eq!(window.world().now(), now);
}

#[test]
fn the_keys_alone_look_ahead_and_take_a_boon_but_enter_takes_none_until_one_is_marked() {
    let mut window = Window::at_an_offer();
    window.press(&[Key::Enter, Key::V]);
    window.expect("The waves go on after these");
    window.press(&[Key::Escape, Key::ArrowRight, Key::ArrowRight]);
    assert_eq!(window.boons(), [""; 0]);
    window.press(&[Key::Enter]);
    assert_eq!((window.boons(), window.world().lives()), (vec!["pact"], 46));
    assert!(!window.shows("Choose a boon") && !window.shows("Your boons"));
    window.press(&[Key::F4]);
    window.expect("The next offer comes once wave 2 is cleared.");
    window.expect("−4 lives");
}

#[test]
fn the_mouse_alone_puts_an_offer_off_and_takes_it_later_and_the_towers_card_shows_it() {
    let mut window = Window::at_an_offer();
    window.click("Later  (Esc)");
    window.run(1);
    assert!(!window.shows("Choose a boon"));
    window.click("Boon!");
    window.click("Take Oil");
    assert_eq!(window.boons(), ["oil"]);
    window.click_tile(1, 2);
    window.expect("Oil: +200% damage");
}

#[test]
fn a_level_with_an_end_has_neither_the_button_nor_the_dialog() {
    let mut window = Window::on_a_lane(r#""waves": [{ "groups": [{ "enemy": "swarm" }] }]"#);
    window.press(&[Key::F4]);
    assert!(!window.shows("boon"));
}
