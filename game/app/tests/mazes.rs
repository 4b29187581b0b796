//! Open fields and terrain, by the pointer and by keys.

use ninefold_content::{Gold, Tile};

use super::*;

/// Walkers cross it along row 3. A second gate opens in wave 3.
const MAP: &str = r#"{
  "width": 15, "height": 7, "open": true,
  "paths": [{ "id": "west", "points": [[0, 3], [14, 3]] }, { "id": "north", "opens": 3, "points": [[12, 0], [14, 3]] }],
  "legend": { "r": "rocks", "h": "high_ground", "f": "fire_vent", "m": "mud" },
  "terrain": [
    "...............", "...............", "...............", "...............", "...............",
    ".......r.h.f...", ".m............."
  ]
}"#;

fn level_text() -> String {
    let waves = [r#"{ "groups": [{ "enemy": "normie.fire", "path": "all", "count": 2 }] }"#; 4].join(",");
    format!(r#"{{ "map": {MAP}, "gold": 1000, "lives": 99, "towers": ["gun"], "kinds": 1, "waves": [{waves}] }}"#)
}

impl Window {
    fn on_a_field() -> Self {
        let world = World::new(assets::testing::level(&level_text()).0, 0);
        Self::new(assets::testing::library(), Some(GameStart::Resume(world.into(), None)))
    }

    fn point_at_tile(&mut self, x: i32, y: i32) {
        self.point_at(self.on_screen(x, y));
    }

    fn button(&self, button: PointerButton, pressed: bool, x: i32, y: i32) -> Event {
        Event::PointerButton { pos: self.on_screen(x, y), button, pressed, modifiers: Modifiers::NONE }
    }

    /// Moves to a tile, and presses or releases the primary button there.
    fn grip(&mut self, pressed: bool, x: i32, y: i32) {
        self.point_at_tile(x, y);
        self.frame(0.0, vec![self.button(PointerButton::Primary, pressed, x, y)]);
        self.settle();
    }

    /// Down column 4, from the top to row 4.
    fn build_a_line(&mut self) {
        self.press(&[Key::Backtick]);
        self.grip(true, 4, 0);
        self.grip(false, 4, 4);
        self.press(&[Key::Escape]);
    }

    fn walk(&self) -> u64 {
        self.world().roads().routes().next().unwrap().trail.length()
    }
}

#[test]
fn a_drag_shows_its_price_and_the_new_walk_builds_on_release_and_is_taken_down_by_another() {
    let mut window = Window::on_a_field();
    window.expect("Walk: 14 tiles from A, 5 from B");
    window.click("Wall");
    window.grip(true, 4, 0);
    window.point_at_tile(4, 4);
    window.expect("5 walls for 25 gold\nWalk from A: +4 tiles, to 18");
    assert_eq!(window.app.scene().unwrap().overlay.new_routes.len(), 1);
    window.point_at_tile(4, 6);
    window.expect("1 tile left out: that would leave walkers no way to the exit");
    assert_eq!(window.app.scene().unwrap().overlay.cut_off, Some(Tile::new(14, 3)));
    window.grip(false, 4, 4);
    window.expect("Walk: 18 tiles from A");
    window.expect("0 of 1 kind");

    window.click("Take down");
    window.grip(true, 4, 6);
    window.point_at_tile(4, 0);
    window.expect("Take down 5 walls: +25 gold\nWalk from A: −4 tiles, to 14");
    window.grip(false, 4, 0);
    assert_eq!((window.world().structures().len(), window.world().gold()), (0, Gold::whole(1000)));
}

#[test]
fn a_right_click_or_a_dialog_gives_a_drag_up_and_a_whole_drag_in_one_frame_counts() {
    let mut window = Window::on_a_field();
    window.press(&[Key::Backtick]);
    window.grip(true, 4, 0);
    let right_click = [true, false].map(|pressed| window.button(PointerButton::Secondary, pressed, 4, 2));
    window.frame(0.0, right_click.into());
    window.grip(false, 4, 4);
    window.grip(true, 4, 0);
    window.press(&[Key::V, Key::V]);
    window.grip(false, 4, 4);
    assert!(window.world().structures().is_empty());

    let [press, release] =
        [(true, 0), (false, 2)].map(|(is_down, y)| window.button(PointerButton::Primary, is_down, 4, y));
    window.frame(0.0, vec![press, Event::PointerMoved(window.on_screen(4, 2)), release]);
    assert_eq!(window.world().structures().len(), 3);
}

#[test]
fn a_walls_card_has_no_numbers_of_a_tower_and_its_sell_button_shows_the_shorter_walk() {
    let mut window = Window::on_a_field();
    window.build_a_line();
    window.click_tile(4, 3);
    assert!(!["Health", "level 1", "Experience", "−4"].iter().any(|words| window.shows(words)));
    window.point_at(window.in_ring("Sell 5"));
    window.expect("−4 tiles");
}

#[test]
fn an_obstacle_is_cleared_from_its_ring_by_its_key_or_with_a_tower_in_hand() {
    let ways: [fn(&mut Window); 3] = [
        |window| {
            window.click_tile(7, 5);
            window.click_at(window.in_ring("Clear 40"));
        },
        |window| window.press(&[Key::ArrowDown, Key::ArrowDown, Key::ArrowDown, Key::Enter, Key::X]),
        |window| {
            window.press(&[Key::Num1]);
            window.point_at_tile(7, 5);
            window.expect("Click to clear the rocks for 40 gold");
            window.click_tile(7, 5);
        },
    ];
    for way in ways {
        let mut window = Window::on_a_field();
        way(&mut window);
        assert_eq!((window.world().cleared().len(), window.world().gold()), (1, Gold::whole(960)));
    }
}

#[test]
fn terrain_says_what_it_does_and_a_ghost_has_the_range_and_type_of_the_tower_that_is_then_built() {
    let mut window = Window::on_a_field();
    window.point_at_tile(1, 6);
    window.expect("Mud: walkers go at 60% speed; no towers");
    for (x, note, card) in
        [(9, "High ground: +25% range", "High ground"), (11, "immune to fire", "Fire vent: deals fire")]
    {
        window.press(&[Key::Num1]);
        window.point_at_tile(x, 5);
        window.expect(note);
        let (_, shown) = window.app.scene().unwrap().overlay.ranges[0];
        window.click_tile(x, 5);
        let built = window.world().structure(Tile::new(x, 5)).unwrap().attack().unwrap();
        assert_eq!((built.range, built.damage_type), (shown.range, shown.damage_type));
        window.expect(card);
    }
}

#[test]
fn a_path_is_announced_on_its_card_when_it_is_near_and_when_it_opens_and_no_group_takes_it_before() {
    let mut window = Window::on_a_field();
    assert!(window.shows("Gate B opens") && !window.shows("opens in wave 3"));
    let gates: Vec<_> = window.texts.iter().filter(|text| text.starts_with("2A")).collect();
    assert_eq!(gates, ["2A", "2A", "2AB"]);
    window.press(&[Key::V]);
    window.expect("Gate B opens in wave 3");
    window.press(&[Key::V, Key::N]);
    window.run(3);
    window.expect("Gate B opens in wave 3");
    window.press(&[Key::N]);
    window.run(3);
    window.press(&[Key::N]);
    window.run(1);
    window.expect("Gate B opens now");
}

#[test]
fn a_shut_gate_has_one_sign_for_its_letter_and_its_wave_until_it_opens() {
    let mut window = Window::on_a_field();
    for sign in ["B · wave 3", "B · wave 3", "B"] {
        window.press(&[Key::N]);
        window.run(3);
        let signs: Vec<_> =
            window.texts.iter().filter(|text| matches!(text.split(" · ").next(), Some("A" | "B"))).collect();
        assert_eq!(signs, ["A", sign]);
    }
}

#[test]
fn a_maze_outlives_the_fastest_speed_a_rewind_and_taking_over_its_replay() {
    let mut window = Window::on_a_field();
    window.build_a_line();
    window.press(&[Key::N, Key::F, Key::F, Key::F, Key::F]);
    for _ in 0..200 {
        window.run(u32::from(window.world().outcome().is_none()));
    }
    assert_eq!(window.world().stats().leaked, 8);
    let mut replay = Window::new(assets::testing::library(), Some(GameStart::Watch(window.world().clone().into())));
    replay.run(3);
    replay.press(&[Key::O, Key::Backtick]);
    replay.click_tile(8, 0);
    assert_eq!((replay.walk(), replay.world().structures().len()), (18, 6));

    window.press(&[Key::Backspace]);
    window.click_near("Wave 2");
    assert_eq!((window.walk(), window.world().outcome(), window.world().rewinds()), (18, None, 1));
}

#[test]
fn a_maze_and_what_was_cleared_outlive_reloading_and_its_level_has_an_endless_form() {
    let mut window = Window::on_a_field();
    window.build_a_line();
    window.click_tile(7, 5);
    window.press(&[Key::X, Key::N]);
    window.run(6);
    let (level, file) = assets::testing::level(&level_text());
    let reloaded = window.world().under(&level).unwrap();
    assert_eq!(reloaded.hash(), window.world().hash());
    assert_eq!(reloaded.roads().routes().next().unwrap().trail.length(), 18);

    let endless = assets::compile(&assets::testing::library(), &file.document.endless_form()).unwrap().0;
    assert!(endless.endless && endless.wall().is_some());
}

#[test]
fn a_line_neither_clears_an_obstacle_nor_spends_a_wall_on_high_ground() {
    let mut window = Window::on_a_field();
    window.press(&[Key::Backtick]);
    window.grip(true, 6, 5);
    window.grip(false, 10, 5);
    let built: Vec<_> = window.world().structures().iter().map(|wall| wall.at.x).collect();
    assert_eq!((built, window.world().gold(), window.shows("left out")), (vec![6, 8, 10], Gold::whole(985), false));
}
