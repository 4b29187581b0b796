//! The Balance tab: headroom, the audit, watching a bot, and claims.

use std::sync::Arc;

use egui::{Key, Modifiers};
use ninefold_balance::{Analysis, BotGame, Job};
use ninefold_content::Bot;
use ninefold_editor::Request;
use ninefold_sim::World;
use serde_json::json;

use crate::desk::{Desk, library};

/// Guns leak twelve in wave 5, which has no hint, and darts win alone.
const LEVEL: &str = r#"{ "towers": ["gun", "dart"], "lives": 10, "waves": [
  { "groups": [{ "enemy": "normie", "count": 12 }] },
  { "groups": [{ "enemy": "normie", "count": 12 }] },
  { "groups": [{ "enemy": "normie", "count": 12 }] },
  { "groups": [{ "enemy": "normie", "count": 12, "health": 1.5 }] },
  { "groups": [{ "enemy": "normie.ballistic", "count": 12 }] }
] }"#;

/// What the chart must say of each wave, by a fresh analysis.
fn fresh_labels(desk: &Desk, bot: Bot) -> Vec<String> {
    let mut analysis = Analysis::curve(Arc::new(library().compile(&desk.document()).level.unwrap()), usize::MAX, bot);
    analysis.finish(|_| {});
    let waves = analysis.results().bots.remove(0).waves.into_iter().enumerate();
    waves.map(|(index, wave)| format!("Wave {}: headroom {}", index + 1, wave.headroom.unwrap())).collect()
}

#[track_caller]
fn assert_charted(desk: &Desk, bot: Bot) {
    for label in fresh_labels(desk, bot) {
        assert!(desk.shows(&label), "{label}");
    }
    assert!(!desk.shows("(stale)") && desk.shows("Up to date"));
}

fn only_guns() -> Bot {
    Bot::parse("only:gun", library().catalog()).unwrap()
}

#[test]
fn the_chart_shows_the_chosen_bots_headroom_and_a_click_selects_the_wave() {
    let mut desk = Desk::in_the_lab(LEVEL);
    assert_charted(&desk, Bot::Mixed);
    assert!(desk.shows("mixed wins with 10 lives"));
    desk.click("only:gun loses in wave 5");
    assert_charted(&desk, only_guns());
    desk.click("Wave 5: headroom 0.01");
    assert_eq!(desk.board().current_wave().number(), 5);
}

#[test]
fn after_an_edit_what_it_can_have_touched_looks_stale_until_it_is_played_again() {
    let mut desk = Desk::in_the_lab(LEVEL);
    let before = fresh_labels(&desk, Bot::Mixed);
    desk.editor().show_wave(4);
    desk.settle();
    desk.fill("Count", "900");
    assert!(desk.shows(&format!("{} (stale)", before[4])) && desk.shows("Playing…"));
    assert!(!desk.shows(&format!("{} (stale)", before[1])));
    desk.let_the_bots_finish();
    assert_charted(&desk, Bot::Mixed);
    assert_ne!(fresh_labels(&desk, Bot::Mixed)[4], before[4]);
}

#[test]
fn with_no_threads_the_frames_themselves_bring_the_results() {
    let mut desk =
        Desk::in_the_lab(r#"{ "towers": ["gun"], "waves": [{ "groups": [{ "enemy": "normie", "count": 5 }] }] }"#);
    desk.fill("Count", "9");
    let frames = (0..2_000)
        .take_while(|_| {
            !desk.shows("Up to date") && {
                desk.harness.step();
                true
            }
        })
        .count();
    assert!(frames < 2_000);
    assert_charted(&desk, Bot::Mixed);
}

#[test]
fn threads_bring_the_same_results() {
    let mut desk = Desk::new(LEVEL);
    desk.fill("Count", "20");
    desk.let_the_bots_finish();
    desk.click("Balance");
    assert_charted(&desk, Bot::Mixed);
}

#[test]
fn while_the_level_has_an_error_everything_is_stale_and_nothing_can_be_acted_on() {
    let mut desk = Desk::in_the_lab(LEVEL);
    desk.fill("Spec", "nobody");
    assert!(desk.shows("Stale") && desk.shows("mixed wins with 10 lives (stale)"));
    let before = desk.document();
    desk.click("Pin");
    desk.click("Audit");
    desk.click("Add a hint");
    assert_eq!(desk.document(), before);
}

#[test]
fn a_findings_fix_is_one_undoable_edit_and_a_finding_can_be_accepted() {
    let mut desk = Desk::in_the_lab(LEVEL);
    desk.click("Audit (2)");
    assert!(desk.shows("Wave 5: unannounced") && desk.shows("“dart” wins alone"));
    desk.click("Add a hint");
    assert_eq!(desk.at("/waves/4/hint"), "Some of these are immune to ballistic.");
    desk.let_the_bots_finish();
    assert!(!desk.shows("Wave 5: unannounced") && desk.shows("Balance (1)"));
    desk.click("It is meant");
    desk.let_the_bots_finish();
    assert!(desk.at("/waves/4/accept") == json!(["dominant_tower"]) && desk.shows("The audit has found nothing"));
    desk.undo();
    desk.undo();
    assert!(!desk.editor().is_dirty());
}

#[test]
fn a_level_that_mixed_loses_is_not_called_sound() {
    let mut desk =
        Desk::in_the_lab(r#"{ "waves": [{ "groups": [{ "enemy": "normie", "count": 25, "health": 90 }] }] }"#);
    desk.click("Audit (1)");
    assert!(desk.shows("loses in wave 1") && !desk.shows("has found nothing"));
}

#[test]
fn the_board_tells_where_enemies_die_and_leak() {
    let mut desk = Desk::in_the_lab(LEVEL);
    assert!(desk.shows("mixed in wave 1: 12 killed (circles), 0 leaked"));
    desk.click("only:gun loses");
    desk.pick("Deaths on the board", "All waves");
    assert!(desk.shows("only:gun in all waves: 48 killed (circles), 12 leaked"));
    desk.pick("Deaths on the board", "Hidden");
    assert!(!desk.shows("(circles)"));
}

#[test]
fn a_watched_bot_shows_that_moment_of_its_real_game_forwards_and_backwards() {
    let mut desk = Desk::in_the_lab(LEVEL);
    desk.click("only:gun loses");
    desk.click("Watch");
    desk.editor().show_wave(2);
    for seconds in [9, 2, 7] {
        desk.editor().seek(seconds.into());
        desk.settle();
        let mut pilot = BotGame::new(World::new(Arc::clone(desk.board().level()), 0), only_guns());
        while pilot.world().stats().waves_cleared < 2 {
            pilot.tick(&mut ());
        }
        (0..30 * seconds).for_each(|_| pilot.tick(&mut ()));
        assert_eq!(desk.board().hash(), pilot.world().hash(), "{seconds}");
    }
}

#[test]
fn a_bot_chosen_under_the_board_lends_its_towers_to_a_playtest_and_is_dimmed_while_stale() {
    let mut desk = Desk::in_the_lab(LEVEL);
    desk.editor().show_wave(3);
    desk.editor().seek(0.0);
    desk.pick("Towers on the board", "Bot mixed");
    let towers = |world: &World| world.structures().iter().map(|it| (it.tower, it.at, it.tier)).collect::<Vec<_>>();
    let watched = towers(desk.board());
    desk.press(Modifiers::NONE, Key::F5);
    let Some(Request::Playtest(world)) = desk.harness.state_mut().requests.pop() else { unreachable!() };
    assert!(watched.len() > 1 && towers(&world) == watched);

    desk.fill("Count", "900");
    assert!(desk.editor().live_board().unwrap().stale);
    desk.let_the_bots_finish();
    assert_eq!(desk.board().level().waves[3].groups[0].count, 900);
}

#[test]
fn a_pinned_result_holds_until_an_edit_breaks_it_and_can_be_pinned_anew() {
    let mut desk = Desk::in_the_lab(LEVEL);
    desk.click("Pin");
    assert_eq!(desk.at("/expect"), json!([{ "outcome": "won", "lives": 10, "bot": "mixed" }]));
    desk.let_the_bots_finish();
    desk.click("Claims");
    assert!(desk.shows("“mixed” wins with at least 10 lives: true"));

    desk.editor().show_wave(1);
    desk.settle();
    desk.fill("Health", "500");
    desk.let_the_bots_finish();
    assert!(desk.shows("broken in wave 2") && desk.shows("Claims (1)"));
    desk.click("Pin every bot");
    desk.let_the_bots_finish();
    assert_eq!(desk.each("/expect", "bot"), json!(["mixed", "naive", "only:gun", "only:dart", "none"]));
    assert!(desk.at("/expect/0") == json!({ "outcome": "lost", "bot": "mixed" }) && !desk.shows("broken"));
    desk.click("Remove claim 1");
    assert_eq!(desk.at("/expect/0/bot"), "naive");
}

#[test]
fn a_claim_pinned_on_an_endless_level_says_how_far_it_was_played_and_spares_one_about_other_waves() {
    let other = json!({ "outcome": "lost", "waves": 55 });
    let mut desk =
        Desk::in_the_lab(&json!({ "endless": true, "towers": [], "waves": [], "expect": [other] }).to_string());
    desk.click("Pin");
    assert_eq!(desk.at("/expect"), json!([other, { "outcome": "lost", "bot": "mixed", "waves": 20 }]));
    desk.let_the_bots_finish();
    assert!(desk.shows("Pinned"));
}
