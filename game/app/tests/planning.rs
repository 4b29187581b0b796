//! What a player plans by: the limit on kinds, all the waves, grades, the reward for a call, and the speed.

use std::time::{Duration, Instant};

use ninefold_content::Ticks;
use ninefold_ui::icon;

use super::*;
use crate::assets::testing::library;

fn waves(specs: &[&str]) -> String {
    let waves: Vec<_> = specs.iter().map(|spec| format!(r#"{{ "groups": [{{ "enemy": "{spec}" }}] }}"#)).collect();
    format!(r#""waves": [{}]"#, waves.join(", "))
}

#[test]
fn the_shop_counts_the_kinds_owned_and_says_why_another_is_locked() {
    let mut window = Window::on_a_lane(&format!(r#""kinds": 1, {}"#, waves(&["normie"])));
    window.expect("0 of 1 kind");
    window.press(&[Key::Num1]);
    window.click_tile(4, 2);
    window.expect("1 of 1 kind");
    window.press(&[Key::Num2]);
    window.expect("sell every structure of one kind first");
    window.click_tile(4, 2);
    window.press(&[Key::X]);
    window.expect("0 of 1 kind");
}

#[test]
fn every_tower_of_a_large_shop_has_a_key() {
    let catalog = Arc::clone(library().shared_catalog());
    let for_roads = || catalog.towers.iter().filter(|&(id, _)| catalog.towers.name(id) != "wall");
    let ids: Vec<_> = for_roads().map(|(id, _)| catalog.towers.name(id)).collect();
    let mut window = Window::on_a_lane(&format!(r#""towers": {ids:?}, {}"#, waves(&["normie"])));
    let descriptions: Vec<_> = for_roads().map(|(_, tower)| &tower.description).collect();
    for description in descriptions.iter().chain(&descriptions[..1]) {
        window.press(&[Key::B]);
        window.expect(description);
    }
    window.press(&[Key::CloseBracket]);
    window.expect(descriptions[13]);
}

#[test]
fn all_the_waves_open_by_a_button_or_a_key_with_the_share_of_each_grade() {
    let specs = ["normie.fire", "normie.frost:200", "tank.frost:300", "normie", "normie.poison:50"];
    let mut window = Window::on_a_lane(&waves(&specs));
    assert!(!window.shows("Wave 5"));
    window.click("All waves");
    ["Wave 5", "Waves 1 to 5"].into_iter().for_each(|words| window.expect(words));
    let row = |name| &window.texts[window.texts.iter().rposition(|text| text == name).unwrap() + 1..][..3];
    assert_eq!([row("Fire"), row("Frost"), row("Poison")], [["20%", "–", "–"], ["–", "40%", "–"], ["–", "–", "20%"]]);
    window.press(&[Key::V, Key::N]);
    assert!(!window.shows("Wave 5"));
    window.click("All waves");
    window.expect("Wave 5");
    window.press(&[Key::Escape, Key::V]);
    window.expect("Wave 5");
}

#[test]
fn ten_thousand_waves_open_at_once_and_an_endless_level_shows_ten_more_than_it_has() {
    let mut window = Window::on_a_lane(&waves(&["normie.fire"; 10_000]));
    let started = Instant::now();
    window.press(&[Key::V, Key::End]);
    window.expect("Wave 10000");
    assert!(window.texts.len() < 300 && started.elapsed() < Duration::from_secs(5));

    let mut window = Window::on_a_lane(&format!(r#""endless": true, {}"#, waves(&["normie"; 2])));
    window.press(&[Key::V]);
    window.expect("Waves 1 to 12");
}

#[test]
fn a_towers_card_and_the_cursor_tell_of_weakness_and_resistance() {
    let mut window = Window::on_a_lane(&waves(&["normie.ballistic:50.fire:200"]));
    window.press(&[Key::Num1, Key::ArrowDown]);
    assert_eq!(window.texts.iter().filter(|text| *text == "All of wave 1 is resistant to ballistic").count(), 2);
    window.press(&[Key::Num4]);
    window.expect("All of wave 1 is weak to fire");
    assert!(!window.texts.contains(&"MISS".to_owned()));
}

#[test]
fn a_bosss_bar_says_what_its_next_stage_brings() {
    let mut window = Window::on_a_lane(&waves(&["colossus"]));
    window.press(&[Key::N]);
    window.run(1);
    window.expect("Below 66% health, becomes cracked colossus");
}

#[test]
fn the_call_button_shows_what_it_then_pays_and_what_for() {
    let mut window = Window::on_a_lane(&waves(&["juggernaut", "normie"]));
    window.press(&[Key::N]);
    window.run(1);
    let (before, time) = (window.world().gold().coins(), window.world().call_reward_for_time().coins());
    let label = window.texts.iter().find(|text| text.starts_with("Call wave 2")).unwrap().clone();
    window.click_near("Call wave 2");
    let paid = window.world().gold().coins() - before;
    assert!(
        label.ends_with(&format!("+{paid} gold\n{time} for time skipped\n{} for enemies left", paid - time)),
        "{label}"
    );
}

#[test]
fn every_speed_is_reached_by_key_or_by_button() {
    let mut window = Window::on_a_lane(&waves(&["juggernaut"]));
    let pace = |window: &mut Window| {
        let before = window.world().now();
        window.run(4);
        window.world().now() - before
    };
    window.press(&[Key::N, Key::S]);
    assert_eq!(pace(&mut window), Ticks::SECOND.times(2));
    window.click(icon::REWIND);
    window.press(&[Key::S]);
    assert_eq!(pace(&mut window), Ticks::SECOND);
    for speed in ["½×", "1×", "2×", "4×", "8×", "16×", "16×"] {
        window.click(icon::FAST_FORWARD);
        window.expect(speed);
    }
    window.click("16×");
    assert_eq!(pace(&mut window), Ticks::SECOND.times(4));
}

#[test]
fn the_list_of_levels_tells_of_a_hero_a_limit_on_kinds_and_runes() {
    let mut window = Window::new(library(), None);
    window.click_near("More levels");
    for _ in 0..20 {
        if !window.shows("A hero of your choice") {
            window.press(&[Key::ArrowDown]);
        }
    }
    ["A hero of your choice", "kinds of structure", "Starts with"].into_iter().for_each(|words| window.expect(words));
}
