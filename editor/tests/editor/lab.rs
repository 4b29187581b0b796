//! The Balance tab: headroom, the audit, watching a bot, and claims.

use std::sync::Arc;

use egui::{Key, Modifiers};
use ninefold_balance::{Analysis, BotGame, Job};
use ninefold_content::Bot;
use ninefold_editor::Request;
use ninefold_sim::World;
use serde_json::json;

use crate::driver::{Driver, library};

/// Guns leak twelve in wave 5, which has no hint, and darts win alone.
const LEVEL: &str = r#"{ "towers": ["gun", "dart"], "lives": 10, "waves": [
  { "groups": [{ "enemy": "normie", "count": 12 }] },
  { "groups": [{ "enemy": "normie", "count": 12 }] },
  { "groups": [{ "enemy": "normie", "count": 12 }] },
  { "groups": [{ "enemy": "normie", "count": 12, "health": 1.5 }] },
  { "accept": ["one_answer", "trivial"], "groups": [{ "enemy": "normie.ballistic", "count": 12 }] }
] }"#;

/// What the chart must say of each wave, by a fresh analysis.
fn fresh_labels(driver: &Driver, bot: Bot) -> Vec<String> {
    let mut analysis = Analysis::curve(Arc::new(library().compile(&driver.document()).level.unwrap()), usize::MAX, bot);
    analysis.finish(|_| {});
    let waves = analysis.results().bots.remove(0).waves.into_iter().enumerate();
    waves.map(|(index, wave)| format!("Wave {}: headroom {}", index + 1, wave.headroom.unwrap())).collect()
}

#[track_caller]
fn assert_charted(driver: &Driver, bot: Bot) {
    for label in fresh_labels(driver, bot) {
        assert!(driver.shows(&label), "{label}");
    }
    assert!(!driver.shows("(stale)") && driver.shows("Up to date"));
}

fn only_guns() -> Bot {
    Bot::parse("only:gun", library().catalog()).unwrap()
}

#[test]
fn the_chart_shows_the_chosen_bots_headroom_and_a_click_selects_the_wave() {
    let mut driver = Driver::on_balance_tab(LEVEL);
    assert_charted(&driver, Bot::Mixed);
    assert!(driver.shows("mixed wins with 10 lives"));
    driver.click("only:gun loses in wave 5");
    assert_charted(&driver, only_guns());
    driver.click("Wave 5: headroom 0.01");
    assert_eq!(driver.board().current_wave().number(), 5);
}

#[test]
fn after_an_edit_what_it_can_have_touched_looks_stale_until_it_is_played_again() {
    let mut driver = Driver::on_balance_tab(LEVEL);
    let before = fresh_labels(&driver, Bot::Mixed);
    driver.editor().show_wave(4);
    driver.settle();
    driver.fill("Count", "900");
    assert!(driver.shows(&format!("{} (stale)", before[4])) && driver.shows("Playing…"));
    assert!(!driver.shows(&format!("{} (stale)", before[1])));
    driver.finish_playing();
    assert_charted(&driver, Bot::Mixed);
    assert_ne!(fresh_labels(&driver, Bot::Mixed)[4], before[4]);
}

#[test]
fn with_no_threads_the_frames_themselves_bring_the_results() {
    let mut driver = Driver::on_balance_tab(
        r#"{ "towers": ["gun"], "waves": [{ "groups": [{ "enemy": "normie", "count": 5 }] }] }"#,
    );
    driver.fill("Count", "9");
    let frames = (0..2_000)
        .take_while(|_| {
            !driver.shows("Up to date") && {
                driver.harness.step();
                true
            }
        })
        .count();
    assert!(frames < 2_000);
    assert_charted(&driver, Bot::Mixed);
}

#[test]
fn threads_bring_the_same_results() {
    let mut driver = Driver::new(LEVEL);
    driver.fill("Count", "20");
    driver.finish_playing();
    driver.click("Balance");
    assert_charted(&driver, Bot::Mixed);
}

#[test]
fn while_the_level_has_an_error_everything_is_stale_and_nothing_can_be_acted_on() {
    let mut driver = Driver::on_balance_tab(LEVEL);
    driver.fill("Spec", "nobody");
    assert!(driver.shows("Stale") && driver.shows("mixed wins with 10 lives (stale)"));
    let before = driver.document();
    driver.click("Pin");
    driver.click("Audit");
    driver.click("Add a hint");
    assert_eq!(driver.document(), before);
}

#[test]
fn a_findings_fix_is_one_undoable_edit_and_a_finding_can_be_accepted() {
    let mut driver = Driver::on_balance_tab(LEVEL);
    driver.click("Audit (2)");
    assert!(driver.shows("Wave 5: unannounced") && driver.shows("“dart” wins alone"));
    assert!(driver.shows("The whole level: dominant tower"));
    driver.click("Add a hint");
    assert_eq!(driver.at("/waves/4/hint"), "Some of these are immune to ballistic.");
    driver.finish_playing();
    assert!(!driver.shows("Wave 5: unannounced") && driver.shows("Balance (1)"));
    driver.click("It is meant");
    driver.finish_playing();
    assert!(
        driver.at("/waves/4/accept") == json!(["one_answer", "trivial", "dominant_tower"])
            && driver.shows("The audit has found nothing")
    );
    driver.undo();
    driver.undo();
    assert!(!driver.editor().is_dirty());
}

#[test]
fn a_level_that_mixed_loses_is_not_called_sound() {
    let mut driver =
        Driver::on_balance_tab(r#"{ "waves": [{ "groups": [{ "enemy": "normie", "count": 25, "health": 90 }] }] }"#);
    driver.click("Audit (1)");
    assert!(driver.shows("loses in wave 1") && !driver.shows("has found nothing"));
}

#[test]
fn the_board_tells_where_enemies_die_and_leak() {
    let mut driver = Driver::on_balance_tab(LEVEL);
    assert!(driver.shows("mixed in wave 1: 12 killed (circles), 0 leaked"));
    driver.click("only:gun loses");
    driver.pick("Deaths on the board", "All waves");
    assert!(driver.shows("only:gun in all waves: 48 killed (circles), 12 leaked"));
    driver.pick("Deaths on the board", "Hidden");
    assert!(!driver.shows("(circles)"));
}

#[test]
fn a_watched_bot_shows_that_moment_of_its_real_game_forwards_and_backwards() {
    let mut driver = Driver::on_balance_tab(LEVEL);
    driver.click("only:gun loses");
    driver.click("Watch");
    driver.editor().show_wave(2);
    for seconds in [9, 2, 7] {
        driver.editor().seek(seconds.into());
        driver.settle();
        let mut game = BotGame::new(World::new(Arc::clone(driver.board().level()), 0), only_guns());
        while game.world().stats().waves_cleared < 2 {
            game.tick(&mut ());
        }
        (0..30 * seconds).for_each(|_| game.tick(&mut ()));
        assert_eq!(driver.board().hash(), game.world().hash(), "{seconds}");
    }
}

#[test]
fn a_bot_chosen_under_the_board_lends_its_towers_to_a_playtest_and_is_dimmed_while_stale() {
    let mut driver = Driver::on_balance_tab(&LEVEL.replace(r#""lives""#, r#""gold": 600, "lives""#));
    driver.editor().show_wave(3);
    driver.editor().seek(0.0);
    driver.pick("Towers on the board", "Bot mixed");
    let towers = |world: &World| world.structures().iter().map(|it| (it.tower, it.at, it.tier)).collect::<Vec<_>>();
    let watched = towers(driver.board());
    driver.press(Modifiers::NONE, Key::F5);
    let Some(Request::Playtest(world)) = driver.harness.state_mut().requests.pop() else { unreachable!() };
    assert!(watched.len() > 1 && towers(&world) == watched);

    driver.fill("Count", "900");
    assert!(driver.editor().live_board().unwrap().stale);
    driver.finish_playing();
    assert_eq!(driver.board().level().waves[3].groups[0].count, 900);
}

#[test]
fn a_pinned_result_holds_until_an_edit_breaks_it_and_can_be_pinned_anew() {
    let mut driver = Driver::on_balance_tab(LEVEL);
    driver.click("Pin");
    assert_eq!(driver.at("/expect"), json!([{ "outcome": "won", "lives": 10, "bot": "mixed" }]));
    driver.finish_playing();
    driver.click("Claims");
    assert!(driver.shows("“mixed” wins with at least 10 lives: true"));

    driver.editor().show_wave(1);
    driver.settle();
    driver.fill("Health", "500");
    driver.finish_playing();
    assert!(driver.shows("broken in wave 2") && driver.shows("Claims (1)"));
    driver.click("Pin every bot");
    driver.finish_playing();
    assert_eq!(driver.each("/expect", "bot"), json!(["mixed", "naive", "only:gun", "only:dart", "none"]));
    assert!(driver.at("/expect/0") == json!({ "outcome": "lost", "bot": "mixed" }) && !driver.shows("broken"));
    driver.click("Remove claim 1");
    assert_eq!(driver.at("/expect/0/bot"), "naive");
}

#[test]
fn a_claim_pinned_on_an_endless_level_says_how_far_it_was_played_and_spares_one_about_other_waves() {
    let other = json!({ "outcome": "lost", "waves": 55 });
    let mut driver =
        Driver::on_balance_tab(&json!({ "endless": true, "towers": [], "waves": [], "expect": [other] }).to_string());
    driver.click("Pin");
    assert_eq!(driver.at("/expect"), json!([other, { "outcome": "lost", "bot": "mixed", "waves": 20 }]));
    driver.finish_playing();
    assert!(driver.shows("Pinned"));
}
