//! What taps, long presses, drags and pinches do in a game.

use ninefold_content::TierId;

use super::*;

const GUN: &str = r#", "towers": ["gun", "cannon"], "prebuilt": [{ "build": "gun", "at": [7, 3] }]"#;

impl Window {
    fn holding(map: &str, more: &str, size: Vec2) -> Self {
        let (level, _) = assets::testing::level(&format!(r#"{{ "map": {map}, "gold": 500, {more}, {SLOW_WAVES} }}"#));
        let mut window =
            Self::new(assets::testing::library(), Some(GameStart::Resume(World::new(level, 0).into(), None)));
        window.resize(size);
        window
    }
}

#[test]
fn a_tap_on_a_ring_shows_the_tower_and_a_second_builds_it_in_every_layout() {
    for size in PHONES.map(Some).into_iter().chain([None]) {
        let mut window = Window::on_a_lane(&format!(r#"{SLOW_WAVES}, "towers": ["gun", "cannon"]"#));
        size.into_iter().for_each(|size| window.resize(size));
        window.tap_tile(4, 3);
        let [gun, cannon] = ["50", "90"].map(|price| window.in_ring(price));
        for (button, name) in [(gun, "Gun"), (cannon, "Cannon")] {
            window.tap_at(button);
            window.expect(name);
            assert!(!window.stands_on(4, 3), "{size:?}");
        }
        window.tap_at(cannon);
        assert_eq!((window.stands_on(4, 3), window.world().gold().coins()), (true, 2000 - 90), "{size:?}");
    }
}

#[test]
fn a_third_tap_buys_no_second_upgrade_and_a_double_tap_sells_nothing() {
    let mut window = Window::in_hand(GUN);
    window.tap_tile(7, 3);
    let price = window.world().level().catalog().towers.iter().next().unwrap().1.levels[1].cost.coins();
    let upgrade = window.in_ring(&price.to_string());
    (0..3).for_each(|_| window.tap_at(upgrade));
    assert_eq!(window.world().structures()[0].tier, TierId::Level(1));

    let tag = window.texts.iter().find(|text| text.starts_with("Sell ")).unwrap().clone();
    let sale = window.in_ring(&tag);
    (0..2).for_each(|_| window.tap_at(sale));
    assert!(window.stands_on(7, 3));
    window.think();
    window.tap_at(sale);
    assert!(!window.stands_on(7, 3));
}

#[test]
fn a_tap_near_the_tile_of_a_prompt_goes_to_it() {
    let mut window =
        Window::in_hand(r#", "towers": ["gun"], "prompts": [{ "wave": 1, "text": "Click here.", "at": [4, 3] }]"#);
    window.expect("Tap here.");
    window.tap_at(window.on_screen(4, 3).lerp(window.on_screen(5, 3), 0.53));
    let gun = window.in_ring("50");
    (0..2).for_each(|_| window.tap_at(gun));
    assert!(window.stands_on(4, 3));
}

#[test]
fn a_prompt_is_seen_through_only_while_it_lies_over_the_chosen_tile_or_the_aim() {
    let words = &*["The cold is coming."; 10].join(" ");
    let mut window =
        Window::in_hand(&format!(r#", "powers": ["strike"], "prompts": [{{ "wave": 1, "text": "{words}" }}]"#));
    let is_faded = |window: &Window| window.faded.iter().any(|text| text == words);

    assert!(!is_faded(&window));
    for takes_a_power in [false, true] {
        for (row, is_beneath) in [(0, true), (5, false)] {
            if takes_a_power {
                window.press(&[Key::Q]);
            }
            window.tap_tile(7, row);
            window.expect(words);
            assert_eq!(is_faded(&window), is_beneath, "{takes_a_power}");
            window.press(&[Key::Escape]);
        }
    }
}

#[test]
fn the_first_tap_on_start_shows_the_waves_and_the_second_calls_one() {
    let mut window = Window::in_hand("");
    assert!(!window.shows("Wave 1"));
    window.tap("Start");
    window.expect("Wave 1");
    window.tap_tile(12, 0);
    assert!(window.world().is_waiting() && !window.shows("Wave 1") && !window.shows("50"));
    window.tap("Start");
    window.tap("Go");
    assert_eq!(window.world().waves_started(), 1);
}

#[test]
fn a_tap_on_a_group_tells_of_it_until_a_tap_lands_elsewhere() {
    let mut window = Window::in_hand("");
    window.tap("Waves");
    window.tap_at(window.place_of("Wave 1  ") + vec2(0.0, 30.0));
    window.think();
    window.expect("Immune");
    window.tap(ninefold_ui::icon::PAUSE);
    assert!(!window.shows("Immune"));
}

#[test]
fn a_power_is_aimed_by_one_tap_and_used_by_the_next_or_put_down() {
    let mut window = Window::in_hand(r#", "powers": ["strike"]"#);
    window.press(&[Key::N]);
    window.run(2);
    let moves = window.world().journal().len();
    window.tap_at(window.plate(0));
    window.tap_tile(5, 1);
    window.tap("Cancel");
    window.tap_at(window.plate(0));
    window.tap_tile(5, 1);
    window.tap_tile(0, 1);
    assert_eq!(window.world().journal().len(), moves);
    window.tap_at(window.on_screen(0, 1) + vec2(6.0, 6.0));
    assert_eq!(window.world().journal().len(), moves + 1);
}

#[test]
fn the_hero_goes_where_the_next_tap_lands_and_a_long_press_on_its_plate_only_shows_its_card() {
    let mut window = Window::in_hand(r#", "hero": "warden", "hero_at": [7, 3]"#);
    window.hold(window.plate(0));
    assert!(window.shows("Warden, level 1") && !window.shows("Cancel"));
    window.tap_at(window.plate(0));
    assert!(!window.shows("Warden, level 1"));
    window.tap_tile(3, 4);
    assert_eq!(window.world().hero(window.world().seat()).unwrap().0.post().tile(), Tile::new(3, 4));
}

#[test]
fn a_line_of_walls_waits_for_a_tap_before_it_is_built_and_before_it_is_sold() {
    let mut window = Window::holding(FIELD, r#""powers": []"#, PHONES[1]);
    for (tool, before, after) in [("Wall", 0, 4), ("Sell", 4, 0)] {
        window.tap(tool);
        window.swipe(window.on_screen(9, 0), window.on_screen(9, 2));
        window.swipe(window.on_screen(6, 1), window.on_screen(6, 4));
        assert_eq!(window.world().structures().len(), before);
        window.expect("Tap it again to confirm");
        if after > 0 {
            window.tap_tile(6, 2)
        } else {
            window.tap("OK")
        }
        assert_eq!(window.world().structures().len(), after);
    }
}

#[test]
fn an_enemy_takes_no_tap_from_a_site_and_a_long_press_shows_its_card() {
    let mut window = Window::holding(FIELD, r#""towers": ["gun"]"#, PHONES[1]);
    window.press(&[Key::N]);
    window.run(20);
    let scene = window.app.scene().unwrap();
    let at = scene
        .world
        .enemies()
        .next()
        .unwrap()
        .position(ninefold_content::Factor::ZERO, ninefold_content::Distance::ZERO);
    let at = scene.view.to_screen(ninefold_render::point(at));
    window.tap_at(at);
    assert!(window.shows("50") && !window.shows("Immune"), "{:?}", window.texts);
    window.tap_tile(14, 0);
    window.hold(at);
    window.expect("Immune");
}

#[test]
fn an_upright_phone_opens_at_the_gate_where_a_drag_pans_and_a_pinch_zooms_and_neither_selects() {
    let map = r#"{ "width": 24, "height": 12, "paths": [{ "points": [[0, 1], [23, 1]] }] }"#;
    let mut window = Window::holding(map, r#""towers": ["gun"]"#, PHONES[3]);
    let tile = |window: &Window| window.app.scene().unwrap().view.tile;
    let (gate, width, middle) = (window.on_screen(0, 1), tile(&window), egui::pos2(200.0, 300.0));
    assert!((0.0..200.0).contains(&gate.x) && width > 34.0, "{gate} {width}");
    window.press(&[Key::N]);
    window.run(2);
    window.swipe(middle, middle - vec2(150.0, 0.0));
    assert!((window.on_screen(0, 1) - gate - vec2(-150.0, 0.0)).length() < 0.5);
    window.expect(&format!("{} 1", ninefold_ui::icon::CARET_LEFT));

    let arms = |phase, arm: f32| [(0, phase, middle - vec2(arm, 0.0)), (1, phase, middle + vec2(arm, 0.0))];
    window.feel(&[(&arms(Start, 40.0), 2), (&arms(Move, 60.0), 3), (&arms(End, 60.0), 3)]);
    assert!((tile(&window) / width - 1.5).abs() < 0.01 && !window.shows("Price"));
}

#[test]
fn loot_opens_its_card_and_is_sold_only_by_a_second_tap_after_a_pause() {
    let mut window = Window::on_a_lane(
        r#""powers": [], "prebuilt": [{ "build": "gun", "at": [1, 2] }],
        "content": { "enemies": [{ "id": "swarm", "health": 1, "speed": 1, "drop": { "item": "whip", "chance": 1 } }] },
        "waves": [{ "groups": [{ "enemy": "swarm" }] }, { "groups": [{ "enemy": "tank", "start": 99 }] }]"#,
    );
    window.press(&[Key::N]);
    window.run(4);
    window.resize(PHONES[1]);
    window.tap_at(window.plate(0));
    window.expect_to_suit_phones("a piece of loot");
    let sale = window.place_of("Sell for 66");
    (0..2).for_each(|_| window.tap_at(sale));
    assert_eq!(window.world().satchel().count(), 1);
    window.think();
    window.tap_at(sale);
    assert_eq!(window.world().satchel().count(), 0);
}

#[test]
fn the_menu_offers_every_speed() {
    let mut window = Window::in_hand("");
    for speed in ["¼×", "½×", "8×", "16×", "1×"] {
        window.tap(ninefold_ui::icon::LIST);
        window.tap(speed);
        window.tap("Resume");
        assert!(window.texts.iter().any(|text| text == speed) && !window.shows("Resume"), "{speed}");
    }
}

#[test]
fn a_card_leaves_the_pause_button_in_reach() {
    let mut window = Window::in_hand("");
    window.tap_tile(1, 2);
    window.tap_at(window.in_ring("50"));
    window.expect("Price");
    window.tap(ninefold_ui::icon::PAUSE);
    window.expect("Paused");
}
