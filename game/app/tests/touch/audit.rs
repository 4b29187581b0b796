//! The play screen's panels, rings and cards suit every size of phone.

use super::*;

impl Window {
    #[track_caller]
    fn expect_no_fault(&mut self, what: &str) {
        let faults = self.audit();
        assert!(faults.is_empty(), "{what} in {}:\n{}", self.size, faults.join("\n"));
    }
}

#[test]
fn every_shipped_level_opens_well_and_so_do_its_drawers() {
    let library = assets::testing::library();
    for name in library.level_ids() {
        let world = World::new(assets::compile(&library, &library.level(&name).unwrap().unwrap()).unwrap().0, 0);
        let mut window = Window::new(Arc::clone(&library), Some(GameStart::Resume(world.into(), None)));
        window.resize(PHONES[0]);
        if window.shows("Done") {
            window.tap("Done");
        }
        window.expect_to_suit_phones(&name);
        window.tap("Waves");
        window.expect_to_suit_phones(&name);
    }
}

#[test]
fn every_choice_of_a_ring_is_in_reach_beside_its_card_wherever_its_tile_is() {
    for size in PHONES {
        let mut window = Window::in_hand(r#", "prebuilt": [{ "build": "gun", "at": [7, 3] }]"#);
        window.resize(size);
        for (x, y) in [(0, 0), (14, 0), (7, 2), (8, 4), (0, 6), (7, 6), (14, 6), (7, 3)] {
            window.tap_tile(x, y);
            let first = window.in_ring(if (x, y) == (7, 3) { "First" } else { "50" });
            window.hold(first);
            window.expect_no_fault(&format!("the ring at {x}, {y}"));
            window.press(&[Key::Escape]);
        }
    }
}

#[test]
fn the_cards_of_the_hero_and_the_powers_and_the_legend_fit() {
    let mut window = Window::in_hand(r#", "hero": "warden", "hero_at": [7, 3]"#);
    window.tap(ninefold_ui::icon::QUESTION);
    window.expect("DAMAGE TYPES");
    window.expect_to_suit_phones("the legend");
    for key in [Key::A, Key::Q, Key::W] {
        window.press(&[key]);
        window.expect_to_suit_phones("something in hand");
        window.tap("Card");
        window.expect_to_suit_phones("its card");
    }
}
