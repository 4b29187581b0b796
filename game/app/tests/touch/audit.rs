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
    let is_price = |text: &&String| text.parse::<u32>().is_ok_and(|price| (30..200).contains(&price));
    let hero_and_maze =
        format!(r#"{{ "map": {FIELD}, "gold": 2000, "hero": "warden", "hero_at": [1, 3], {SLOW_WAVES} }}"#);
    for size in PHONES {
        let world = World::new(assets::testing::level(&hero_and_maze).0, 0);
        let mut window = Window::new(assets::testing::library(), Some(GameStart::Resume(world.into(), None)));
        window.resize(size);
        (0..2).for_each(|_| window.press_with(Modifiers::SHIFT, Key::Z));
        let mut counts = std::collections::BTreeSet::new();
        for (x, y) in [0, 3, 6, 7, 8, 11, 14].into_iter().flat_map(|x| [0, 2, 4, 6].map(|y| (x, y))) {
            window.tap_tile(x, y);
            counts.insert(window.texts.iter().filter(is_price).count());
            window.tap_at(window.in_ring("50"));
            window.expect("Price");
            window.expect_no_fault(&format!("the ring at {x}, {y}"));
            window.press(&[Key::Escape]);
        }
        assert_eq!(counts.len(), 1, "some rings in {size} lack a button: {counts:?}");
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

#[test]
fn a_replay_and_a_fight_with_a_boss_fit() {
    let replay = GameStart::Watch(assets::testing::stored_game("first_watch").into());
    let mut window = Window::new(assets::testing::library(), Some(replay));
    window.run(2);
    window.expect_to_suit_phones("a replay");

    let mut window = Window::on_a_lane(r#""waves": [{ "groups": [{ "enemy": "tank.fire.frost", "boss": true }] }]"#);
    window.press(&[Key::N]);
    window.run(6);
    window.expect_to_suit_phones("a boss");
}
