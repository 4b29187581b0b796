//! Drawing a curve of headroom, and taking a proposal for it.

use std::sync::Arc;

use egui::{Key, Modifiers, vec2};
use ninefold_balance::{Analysis, Job};
use ninefold_content::Bot;
use ninefold_editor::Request;
use serde_json::json;

use crate::driver::{Driver, library};

fn open_tuning() -> Driver {
    let level = json!({ "towers": ["gun", "dart"], "waves": vec![json!({ "groups": [{ "enemy": "normie", "count": 10 }] }); 5] });
    let mut driver = Driver::on_balance_tab(&level.to_string());
    driver.click("Tune");
    driver
}

fn propose(driver: &mut Driver) {
    driver.click("Propose");
    driver.finish_playing();
}

fn headroom(driver: &Driver) -> Vec<f64> {
    let mut analysis =
        Analysis::curve(Arc::new(library().compile(&driver.document()).level.unwrap()), usize::MAX, Bot::Mixed);
    analysis.finish(|_| {});
    analysis.results().bots[0].waves.iter().map(|wave| wave.headroom.unwrap().factor()).collect()
}

#[test]
fn a_proposal_is_previewed_on_the_board_and_applied_as_one_undoable_edit() {
    let mut driver = open_tuning();
    driver.fill("Headroom at the last wave", "1.5");
    driver.press(Modifiers::NONE, Key::Enter);
    propose(&mut driver);
    assert!(driver.shows("Within 15%: 5 of 5") && !driver.editor().is_dirty());
    let previewed = driver.board().level().waves[0].groups[0].health.to_f64();
    assert!(previewed > 1.5);

    driver.click("Apply");
    assert_eq!(driver.at("/waves/0/groups/0/health").as_f64(), Some(previewed));
    for (found, wanted) in headroom(&driver).into_iter().zip([2.0, 1.875, 1.75, 1.625, 1.5]) {
        assert!((found / wanted - 1.0).abs() <= 0.15, "{found} for {wanted}");
    }
    driver.undo();
    assert!(!driver.editor().is_dirty());
}

#[test]
fn a_playtest_is_of_the_level_that_the_board_shows_and_its_button_says_which() {
    let mut driver = open_tuning();
    driver.editor().watch_bot(Bot::Mixed);
    driver.editor().show_wave(4);
    let playtest = |driver: &mut Driver| {
        driver.settle();
        driver.press(Modifiers::NONE, Key::F5);
        let Some(Request::Playtest(world)) = driver.harness.state_mut().requests.pop() else { unreachable!() };
        (world.level().waves[4].groups[0].health.to_f64(), world.hash())
    };
    let untuned = playtest(&mut driver);
    propose(&mut driver);
    assert!(driver.shows("Playtest the proposal"));
    let (proposed, _) = playtest(&mut driver);

    driver.click("Timeline");
    assert!(driver.shows("without the proposal"));
    assert_eq!(playtest(&mut driver), untuned);
    driver.click("Balance");
    driver.click("Apply");
    assert_eq!(driver.at("/waves/4/groups/0/health").as_f64(), Some(proposed));
}

#[test]
fn saving_keeps_a_tuning_that_is_at_work_or_proposed() {
    let mut driver = open_tuning();
    driver.click("Propose");
    driver.press(Modifiers::COMMAND, Key::S);
    driver.finish_playing();
    assert_eq!(driver.saved_group()["health"], json!(null));
    driver.wait();
    driver.click("Apply");
    assert!(driver.saved_group()["health"].as_f64().unwrap() > 1.5);
}

#[test]
fn a_drawn_curve_is_followed_and_a_locked_wave_stays() {
    let mut driver = open_tuning();
    let canvas = driver.rect("Wanted headroom");
    // From low at the left to high at the right in one jump, which is the reverse of the usual line.
    driver.drag(&[canvas.lerp_inside(vec2(0.05, 0.7)), canvas.lerp_inside(vec2(0.95, 0.2))]);
    driver.click("Lock wave 3");
    assert_eq!(driver.at("/waves/2/locked"), true);
    driver.click("Change counts too");
    propose(&mut driver);
    driver.click("Apply");
    let found = headroom(&driver);
    assert!(
        found[0] < found[1] && found[1] < found[3] && found[3] < found[4] && found[4] > 2.0 * found[0],
        "{found:?}"
    );
    assert_eq!(driver.at("/waves/2/groups"), json!([{ "enemy": "normie", "count": 10 }]));
    assert!((0..5).all(|wave| driver.at(&format!("/waves/{wave}/groups/0/count")) == 10));
}

#[test]
fn a_proposal_can_be_cancelled_or_discarded_and_an_edit_voids_it() {
    let mut driver = open_tuning();
    driver.click("Propose");
    driver.click("Cancel");
    driver.finish_playing();
    assert!(!driver.shows("Apply"));

    propose(&mut driver);
    driver.click("Discard");
    assert!(!driver.shows("Apply") && !driver.editor().is_dirty());
    assert_eq!(driver.board().level().waves[0].groups[0].health.to_f64(), 1.0);

    propose(&mut driver);
    assert!(driver.shows("Apply"));
    driver.fill("Count", "7");
    driver.finish_playing();
    assert!(!driver.shows("Apply"));
}
