use egui::{Key, Modifiers};

use crate::desk::Desk;

const LEVEL: &str = r#"{ "waves": [
  { "name": "One", "bonus": 7, "groups": [{ "enemy": "normie", "count": 5, "shield": 10 }] },
  { "name": "Two", "groups": [{ "enemy": "frost_elemental", "count": 3 }, { "enemy": "tank", "count": 2 }] }
] }"#;

fn open(level: &str) -> Desk {
    let mut desk = Desk::new(level);
    desk.click("Charts");
    desk
}

#[test]
fn the_columns_give_count_gold_and_health_with_shields_resistances_and_armour() {
    let mut desk = open(LEVEL);
    for (switch, columns) in [
        ("Enemies", ["Wave 1: 5 enemies", "Wave 2: 5 enemies"]),
        ("Earnings", ["Wave 1: 27 gold", "Wave 2: 59 gold"]),
        ("Effective health", ["Wave 1: 200 health", "Wave 2: 610 health"]),
        ("Against fire", ["Wave 1: 200 effective", "Wave 2: 500 effective"]),
        ("Against frost", ["Wave 1: 200 effective", "Wave 2: 280 effective"]),
        ("Against ballistic", ["Wave 1: 200 effective", "Wave 2: 680 effective"]),
    ] {
        desk.click(switch);
        assert!(columns.iter().all(|column| desk.shows(column)), "{switch}");
    }
}

#[test]
fn pointing_at_a_column_shows_its_roster_and_a_click_goes_there() {
    let mut desk = open(LEVEL);
    desk.hover(desk.centre("Wave 2: "));
    desk.wait();
    for words in ["3 × frost_elemental", "2 × tank", "Frost: 280, and 3 immune"] {
        assert!(desk.shows(words), "{words}");
    }
    desk.click("Wave 2: ");
    assert_eq!(desk.widget("Name").value().as_deref(), Some("Two"));
}

#[test]
fn the_charts_follow_every_kind_of_edit_that_bears_on_them() {
    let mut desk = open(LEVEL);
    let shows = |desk: &Desk, one: u32, two: u32| {
        assert!(desk.shows(&format!("Wave 1: {one} health")) && desk.shows(&format!("Wave 2: {two} health")));
    };
    desk.fill("Count", "10");
    shows(&desk, 400, 610);
    desk.click("1  One");
    desk.press(Modifiers::ALT, Key::ArrowDown);
    shows(&desk, 610, 400);
    desk.click("Add a group that repeats over waves");
    shows(&desk, 610, 454);
    desk.click("Content");
    desk.fill("Health of tank", "40");
    desk.click("Charts");
    shows(&desk, 410, 454);
}

#[test]
fn a_long_level_shows_the_highest_wave_of_each_column_and_an_endless_one_what_follows() {
    let wave =
        |wave| format!(r#"{{ "groups": [{{ "enemy": "normie", "health": {} }}] }},"#, 1 + u32::from(wave == 277));
    let mut desk = open(&format!(r#"{{ "endless": true, "waves": [{}] }}"#, (1..=300).map(wave).collect::<String>()));
    desk.settle();
    assert!(desk.shows("Wave 277: 60 health"));
    assert!((319..=320).any(|wave| desk.shows(&format!("Wave {wave}: "))));
}
