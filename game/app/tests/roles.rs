//! Barracks, auras, income and runes, on their cards and by their keys.

use ninefold_content::Tile;

use super::*;

const WAVES: &str = r#""waves": [{ "groups": [{ "enemy": "normie" }] }, { "groups": [{ "enemy": "normie" }] }]"#;

impl Window {
    /// With these structures side by side in row 2, from column 6.
    fn beside(towers: &[&str], more: &str) -> Self {
        let built = (6..).zip(towers).map(|(x, tower)| format!(r#"{{ "build": "{tower}", "at": [{x}, 2] }}"#));
        Self::on_a_lane(&format!(r#"{more} "prebuilt": [{}], {WAVES}"#, built.collect::<Vec<_>>().join(", ")))
    }

    fn rally(&self) -> Tile {
        self.world().structures()[0].rally.unwrap().tile()
    }

    fn runes(&self) -> Vec<bool> {
        self.world().structures().iter().map(|structure| structure.rune.is_some()).collect()
    }
}

#[test]
fn a_soldier_selects_his_barracks_whose_rally_point_moves_by_mouse_or_by_keys_but_only_to_the_road() {
    let mut window = Window::beside(&["barracks"], "");
    window.press(&[Key::N]);
    window.run(3);
    let soldier = ninefold_render::point(window.world().fighters().next().unwrap().at());
    window.click_at(window.app.scene().unwrap().view.to_screen(soldier));
    assert!(!window.shows("Aims at"));
    window.click_at(window.in_ring("Rally"));
    window.click_tile(7, 2);
    window.expect("Soldiers must rally on the road");
    window.click_tile(7, 1);
    assert_eq!(window.rally(), Tile::new(7, 1));
    window.press(&[Key::Y, Key::ArrowLeft, Key::ArrowLeft, Key::Enter]);
    assert_eq!(window.rally(), Tile::new(5, 1));
    window.expect("Rally");
}

#[test]
fn cards_say_who_boosts_whom_and_what_was_earned_and_have_no_rows_for_an_attack_that_is_not_there() {
    let mut window = Window::beside(&["gun", "beacon", "gun", "market"], "");
    window.press(&[Key::N]);
    window.run(14);
    window.click_tile(6, 2);
    window.expect("Boosted by beacon");
    let earned = format!("{} gold", window.world().structures()[3].earned.coins());
    assert_ne!(earned, "0 gold");
    for (x, words) in [(7, "Boosts 2 × gun"), (9, &earned)] {
        window.press(&[Key::Escape]);
        window.click_tile(x, 2);
        window.expect(words);
        assert!(!["Aims at", "Dealt", "Experience"].iter().any(|row| window.shows(row)));
    }
}

#[test]
fn between_waves_a_rune_that_is_taken_out_is_in_hand_for_the_next_tower() {
    let mut window = Window::beside(&["gun", "gun"], r#""runes": ["frost"],"#);
    window.press(&[Key::L]);
    window.expect("It can be taken out between waves");
    window.frame(0.0, vec![Event::PointerMoved(window.on_screen(6, 2))]);
    window.settle();
    assert!(window.shows("Deals frost") && !window.shows("or good"));
    window.click_tile(6, 2);
    window.click_at(window.in_ring("Rune"));
    window.click_tile(7, 2);
    assert_eq!(window.runes(), [false, true]);
    window.press(&[Key::K, Key::ArrowLeft, Key::Enter]);
    assert_eq!(window.runes(), [true, false]);

    window.press(&[Key::N, Key::K]);
    window.expect("only between waves");
    assert_eq!(window.runes(), [true, false]);
}
