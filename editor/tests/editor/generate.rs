use egui::{Key, Modifiers};

use crate::TWO_WAVES;
use crate::driver::{Driver, library};

fn generate(driver: &mut Driver, first: &str, last: &str) {
    driver.click("Generate waves from the roster");
    for (label, wave) in [("First wave", first), ("Last wave", last)] {
        driver.fill(label, wave);
        driver.press(Modifiers::NONE, Key::Enter);
    }
    driver.click("Generate");
}

fn waves(driver: &Driver) -> usize {
    library().compile(&driver.document()).level.unwrap().waves.len()
}

#[test]
fn generating_replaces_and_adds_waves_in_one_step_and_leaves_locked_ones() {
    let mut driver = Driver::new(&TWO_WAVES.replace(r#""name": "Two""#, r#""name": "Two", "locked": true"#));
    let before = driver.at("/waves");
    generate(&mut driver, "1", "30");
    assert_eq!(waves(&driver), 30);
    assert!(driver.at("/waves/0") != before[0] && driver.at("/waves/1") == before[1]);
    driver.undo();
    assert!(!driver.editor().is_dirty());
}

#[test]
fn what_is_generated_has_no_problem_on_any_map_and_with_any_roll() {
    for map in library().map_ids() {
        let mut driver = Driver::new(&TWO_WAVES.replacen('{', &format!(r#"{{ "map": "{map}","#), 1));
        generate(&mut driver, "3", "150");
        for _ in 0..3 {
            let (before, report) = (driver.document(), library().compile(&driver.document()).report);
            assert!(report.problems().is_empty(), "{map}: {report}");
            driver.click("Reroll");
            assert!(driver.document() != before && waves(&driver) == 150);
        }
    }
}

#[test]
fn errors_in_the_waves_do_not_stop_it_and_one_in_the_map_is_named() {
    let mut driver = Driver::new(&TWO_WAVES.replace("tank", "nobody"));
    generate(&mut driver, "2", "2");
    assert_eq!(waves(&driver), 2);

    let mut driver = Driver::new(&TWO_WAVES.replacen('{', r#"{ "map": "atlantis","#, 1));
    driver.click("Timeline");
    generate(&mut driver, "1", "5");
    assert!(driver.shows("atlantis") && !driver.editor().is_dirty());
}
