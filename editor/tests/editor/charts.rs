use egui::{Key, Modifiers};

use crate::driver::Driver;

const LEVEL: &str = r#"{ "waves": [
  { "name": "One", "bonus": 7, "groups": [{ "enemy": "normie", "count": 5, "shield": 10 }] },
  { "name": "Two", "groups": [{ "enemy": "frost_elemental", "count": 3 }, { "enemy": "tank", "count": 2 }] }
] }"#;

fn open(level: &str) -> Driver {
    let mut driver = Driver::new(level);
    driver.click("Charts");
    driver
}

#[test]
fn the_columns_give_count_gold_and_health_with_shields_resistances_and_armour() {
    let mut driver = open(LEVEL);
    for (switch, columns) in [
        ("Enemies", ["Wave 1: 5 enemies", "Wave 2: 5 enemies"]),
        ("Earnings", ["Wave 1: 27 gold", "Wave 2: 59 gold"]),
        ("Effective health", ["Wave 1: 200 health", "Wave 2: 610 health"]),
        ("Against fire", ["Wave 1: 200 effective", "Wave 2: 500 effective"]),
        ("Against frost", ["Wave 1: 200 effective", "Wave 2: 280 effective"]),
        ("Against ballistic", ["Wave 1: 200 effective", "Wave 2: 680 effective"]),
    ] {
        driver.click(switch);
        assert!(columns.iter().all(|column| driver.shows(column)), "{switch}");
    }
}

#[test]
fn pointing_at_a_column_shows_its_roster_and_a_click_goes_there() {
    let mut driver = open(LEVEL);
    driver.hover(driver.centre("Wave 2: "));
    driver.wait();
    for words in ["3 × frost_elemental", "2 × tank", "Frost: 280, and 3 immune"] {
        assert!(driver.shows(words), "{words}");
    }
    driver.click("Wave 2: ");
    assert_eq!(driver.widget("Name").value().as_deref(), Some("Two"));
}

#[test]
fn the_charts_follow_every_kind_of_edit_that_bears_on_them() {
    let mut driver = open(LEVEL);
    let shows = |driver: &Driver, one: u32, two: u32| {
        assert!(driver.shows(&format!("Wave 1: {one} health")) && driver.shows(&format!("Wave 2: {two} health")));
    };
    driver.fill("Count", "10");
    shows(&driver, 400, 610);
    driver.click("1  One");
    driver.press(Modifiers::ALT, Key::ArrowDown);
    shows(&driver, 610, 400);
    driver.click("Add a group that repeats over waves");
    shows(&driver, 610, 454);
    driver.click("Content");
    driver.fill("Health of tank", "40");
    driver.click("Charts");
    shows(&driver, 410, 454);
}

#[test]
fn a_long_level_shows_the_highest_wave_of_each_column_and_an_endless_one_what_follows() {
    let wave =
        |wave| format!(r#"{{ "groups": [{{ "enemy": "normie", "health": {} }}] }},"#, 1 + u32::from(wave == 277));
    let mut driver = open(&format!(r#"{{ "endless": true, "waves": [{}] }}"#, (1..=300).map(wave).collect::<String>()));
    driver.settle();
    assert!(driver.shows("Wave 277: 60 health"));
    assert!((319..=320).any(|wave| driver.shows(&format!("Wave {wave}: "))));
}
