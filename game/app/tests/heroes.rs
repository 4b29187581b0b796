//! Choosing a hero, sending it and using its ability, by mouse and by keys.

use ninefold_content::Tile;
use ninefold_sim::{Command, FighterView, Seat};

use super::*;
use crate::assets::testing::library;

const SLOW_WAVE: &str = r#""waves": [{ "groups": [{ "enemy": "normie", "speed": 0.1, "health": 50 }] }]"#;

impl Window {
    fn with_hero(hero: &str) -> Self {
        Self::on_a_lane(&format!(r#""hero": {hero}, "hero_at": [7, 3], {SLOW_WAVE}"#))
    }

    fn hero(&self) -> FighterView<'_> {
        self.world().hero(self.world().seat()).unwrap().0
    }

    fn post(&self) -> [i32; 2] {
        let Tile { x, y } = self.hero().post().tile();
        [x, y]
    }

    fn hero_name(&self) -> &str {
        &self.world().level().catalog().heroes[self.hero().career().unwrap().hero].name
    }
}

#[test]
fn a_hero_is_selected_on_the_board_or_by_its_portrait_and_sent_by_a_click() {
    let mut window = Window::with_hero(r#""warden""#);
    window.click_tile(7, 3);
    window.expect("Warden, level 1");
    window.click_tile(3, 4);
    assert_eq!(window.post(), [3, 4]);
    window.click("Level 1");
    window.click_tile(9, 2);
    window.click_tile(1, 5);
    assert_eq!(window.post(), [9, 2]);
}

#[test]
fn by_keys_the_cursor_starts_at_the_hero_and_shift_with_an_arrow_dodges() {
    let mut window = Window::with_hero(r#""warden""#);
    window.press_with(Modifiers::SHIFT, Key::ArrowDown);
    assert_eq!(window.post(), [7, 5]);
    window.press(&[Key::A, Key::ArrowLeft, Key::ArrowUp, Key::Enter]);
    assert_eq!(window.post(), [6, 2]);
    window.press(&[Key::ArrowLeft, Key::D]);
    assert_eq!(window.post(), [5, 2]);
}

#[test]
fn the_key_that_sends_the_hero_follows_a_pointer_that_moves_in_the_same_frame() {
    let mut window = Window::with_hero(r#""warden""#);
    window.click_tile(1, 5);
    let key = Event::Key { key: Key::D, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::NONE };
    window.frame(0.0, vec![Event::PointerMoved(window.on_screen(9, 4)), key]);
    assert_eq!(window.post(), [9, 4]);
}

#[test]
fn a_right_click_puts_a_tool_down_and_otherwise_sends_the_hero_and_keeps_the_selection() {
    let mut window = Window::with_hero(r#""warden""#);
    window.press(&[Key::Num1]);
    window.click_with(PointerButton::Secondary, window.on_screen(3, 4));
    assert_eq!((window.post(), window.shows("Price")), ([7, 3], false));
    window.press(&[Key::Num1]);
    window.click_tile(2, 2);
    window.click_with(PointerButton::Secondary, window.on_screen(3, 4));
    assert_eq!((window.post(), window.shows("Gun, level 1")), ([3, 4], true));
}

#[test]
fn an_ability_that_needs_no_aim_is_used_by_its_key_or_its_plate_and_says_why_it_cannot_be() {
    for by_key in [true, false] {
        let mut window = Window::with_hero(r#""warden""#);
        let use_it = |window: &mut Window| if by_key { window.press(&[Key::C]) } else { window.click_near("Quake") };
        use_it(&mut window);
        window.expect("No enemy is on the road");
        window.press(&[Key::N]);
        window.run(1);
        use_it(&mut window);
        assert_eq!(window.hero().recharging().seconds(), 18.0);
        window.expect("18 s");
    }
}

#[test]
fn an_aim_beyond_an_abilitys_reach_is_pulled_in() {
    for by_keys in [true, false] {
        let mut window = Window::on_a_lane(&format!(r#""hero": "stormcaller", "hero_at": [2, 3], {SLOW_WAVE}"#));
        window.press(&[Key::N]);
        window.run(1);
        if by_keys {
            window.press(&[&[Key::C][..], &[Key::ArrowRight; 12], &[Key::Enter]].concat());
        } else {
            window.click("Thunderstep");
            window.click_tile(14, 3);
        }
        assert_eq!(window.hero().at().tile(), Tile::new(10, 3));
    }
}

#[test]
fn a_hero_is_chosen_by_mouse_or_by_keys_until_it_has_fought() {
    let mut window = Window::with_hero("true");
    window.click_near("Choose\nhero");
    window.expect("Leaps up to 8 tiles");
    window.click("Take Huntress");
    window.click("Done");
    assert_eq!((window.hero_name(), window.shows("Done")), ("Huntress", false));
    window.press(&[Key::J, Key::ArrowRight, Key::Enter]);
    assert_eq!((window.hero_name(), window.shows("Done"), window.post()), ("Stormcaller", false, [7, 3]));

    window.press(&[Key::N]);
    window.run(1);
    window.press(&[Key::C, Key::Enter]);
    assert!(!window.shows("Choose\nhero"));
    window.press(&[Key::J, Key::ArrowRight]);
    assert_eq!(window.hero_name(), "Stormcaller");
    window.expect("can no longer be changed");
}

#[test]
fn a_held_enemy_says_when_it_breaks_free_and_a_fallen_hero_when_it_returns() {
    let wave = r#""waves": [{ "groups": [{ "enemy": "tank", "count": 3, "interval": 0.5, "health": 60 }] }]"#;
    let mut window = Window::on_a_lane(&format!(r#""hero": "huntress", "hero_at": [2, 1], {wave}"#));
    window.press(&[Key::N]);
    let mut was_told = false;
    for _ in 0..200 {
        window.frame(0.125, Vec::new());
        let held = window.hero().holds().next().map(|it| it.position(Default::default(), Default::default()));
        if let Some(at) = held.filter(|_| !was_told) {
            let at = ninefold_render::point(at) - vec2(0.1, 0.0);
            window.click_at(window.app.scene().unwrap().view.to_screen(at));
            window.expect("Breaks free in");
            was_told = true;
        }
        if window.hero().returns_in().is_some() {
            break;
        }
    }
    assert!(was_told);
    window.expect("Back in 15 s");
}

#[test]
fn a_continued_game_keeps_the_players_own_hero_and_a_replay_takes_no_order() {
    let (mut world, guest) = (lane(&format!(r#""hero": true, "hero_at": [7, 3], {SLOW_WAVE}"#)), Seat::new(1).unwrap());
    world.apply_as(guest, Command::Join, &mut ()).unwrap();
    world.sit(guest);
    let mut window = Window::new(library(), Some(GameStart::Resume(world.into(), None)));
    window.click_with(PointerButton::Secondary, window.on_screen(3, 4));
    assert_eq!((window.hero_name(), window.post()), ("Huntress", [3, 4]));

    let mut replay = Window::new(library(), Some(GameStart::Watch(window.world().clone().into())));
    replay.frame(0.2, Vec::new());
    let post = replay.post();
    replay.press(&[Key::A, Key::ArrowDown, Key::D]);
    replay.expect("This is a replay");
    replay.expect("Huntress, level 1");
    assert_eq!(replay.post(), post);
}
