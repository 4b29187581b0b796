//! Drawing a curve of headroom, and taking a proposal for it.

use std::sync::Arc;

use egui::{Key, Modifiers, vec2};
use ninefold_balance::{Analysis, Job};
use ninefold_content::Bot;
use ninefold_editor::Request;
use serde_json::json;

use crate::desk::{Desk, library};

fn desk() -> Desk {
    let level = json!({ "towers": ["gun", "dart"], "waves": vec![json!({ "groups": [{ "enemy": "normie", "count": 10 }] }); 5] });
    let mut desk = Desk::in_the_lab(&level.to_string());
    desk.click("Tune");
    desk
}

fn propose(desk: &mut Desk) {
    desk.click("Propose");
    desk.let_the_bots_finish();
}

fn headroom(desk: &Desk) -> Vec<f64> {
    let mut analysis =
        Analysis::curve(Arc::new(library().compile(&desk.document()).level.unwrap()), usize::MAX, Bot::Mixed);
    analysis.finish(|_| {});
    analysis.results().bots[0].waves.iter().map(|wave| wave.headroom.unwrap().factor()).collect()
}

#[test]
fn a_proposal_is_previewed_on_the_board_and_applied_as_one_undoable_edit() {
    let mut desk = desk();
    desk.fill("Headroom at the last wave", "1.5");
    desk.press(Modifiers::NONE, Key::Enter);
    propose(&mut desk);
    assert!(desk.shows("Within 15%: 5 of 5") && !desk.editor().is_dirty());
    let previewed = desk.board().level().waves[0].groups[0].health.to_f64();
    assert!(previewed > 1.5);

    desk.click("Apply");
    assert_eq!(desk.at("/waves/0/groups/0/health").as_f64(), Some(previewed));
    for (found, wanted) in headroom(&desk).into_iter().zip([2.0, 1.875, 1.75, 1.625, 1.5]) {
        assert!((found / wanted - 1.0).abs() <= 0.15, "{found} for {wanted}");
    }
    desk.undo();
    assert!(!desk.editor().is_dirty());
}

#[test]
fn a_playtest_during_a_preview_has_the_towers_of_the_level_as_it_is() {
    let mut desk = desk();
    desk.editor().watch_bot(Bot::Mixed);
    desk.editor().show_wave(4);
    let playtest = |desk: &mut Desk| {
        desk.settle();
        desk.press(Modifiers::NONE, Key::F5);
        let Some(Request::Playtest(world)) = desk.harness.state_mut().requests.pop() else { unreachable!() };
        world.hash()
    };
    let before = playtest(&mut desk);
    propose(&mut desk);
    assert_eq!(playtest(&mut desk), before);
}

#[test]
fn a_drawn_curve_is_followed_and_a_locked_wave_stays() {
    let mut desk = desk();
    let canvas = desk.rect("Wanted headroom");
    // From low at the left to high at the right in one jump, which is the reverse of the usual line.
    desk.drag(&[canvas.lerp_inside(vec2(0.05, 0.7)), canvas.lerp_inside(vec2(0.95, 0.2))]);
    desk.click("Lock wave 3");
    assert_eq!(desk.at("/waves/2/locked"), true);
    desk.click("Change counts too");
    propose(&mut desk);
    desk.click("Apply");
    let found = headroom(&desk);
    assert!(
        found[0] < found[1] && found[1] < found[3] && found[3] < found[4] && found[4] > 2.0 * found[0],
        "{found:?}"
    );
    assert_eq!(desk.at("/waves/2/groups"), json!([{ "enemy": "normie", "count": 10 }]));
    assert!((0..5).all(|wave| desk.at(&format!("/waves/{wave}/groups/0/count")) == 10));
}

#[test]
fn a_proposal_can_be_cancelled_or_discarded_and_an_edit_voids_it() {
    let mut desk = desk();
    desk.click("Propose");
    desk.click("Cancel");
    desk.let_the_bots_finish();
    assert!(!desk.shows("Apply"));

    propose(&mut desk);
    desk.click("Discard");
    assert!(!desk.shows("Apply") && !desk.editor().is_dirty());
    assert_eq!(desk.board().level().waves[0].groups[0].health.to_f64(), 1.0);

    propose(&mut desk);
    assert!(desk.shows("Apply"));
    desk.fill("Count", "7");
    desk.let_the_bots_finish();
    assert!(!desk.shows("Apply"));
}
