//! The Solve page of the Balance tab: margins, the best recipe and the coach.

use egui::Key;
use ninefold_content::{Document, Plan};
use ninefold_editor::Request;

use crate::driver::{Driver, library};

const LEVEL: &str = r#"{ "towers": ["gun", "dart"], "lives": 10, "waves": [
  { "groups": [{ "enemy": "normie", "count": 12 }] },
  { "groups": [{ "enemy": "normie.ballistic", "count": 12 }] }
] }"#;

fn on_search_page(topic: &str) -> Driver {
    let mut driver = Driver::on_balance_tab(LEVEL);
    driver.click("Solve");
    driver.click(topic);
    driver
}

fn search_quickly(driver: &mut Driver) {
    driver.pick("Effort", "Quick");
    driver.click("Start the search");
    driver.finish_playing();
}

#[test]
fn margins_are_found_for_every_bot_and_the_expert_can_be_watched_and_its_plan_saved() {
    let mut driver = on_search_page("Margins");
    search_quickly(&mut driver);
    assert!(driver.shows("expert has a margin of") && driver.shows("only:gun has a margin of 0"));
    driver.click("Watch");
    driver.editor().seek(5.0);
    driver.settle();
    assert!(!driver.board().structures().is_empty());

    driver.click("Save its plan");
    driver.wait();
    driver.press(Default::default(), Key::Enter);
    driver.wait();
    let plan = Document::open(&driver.path().with_extension("plan.json")).unwrap();
    assert!(Plan::compile(&plan, &library().compile(&driver.document()).level.unwrap()).unwrap().steps.len() > 3);
    driver.click("Headroom");
    assert!(driver.shows("expert:10 wins with 10 lives"));
}

#[test]
fn a_search_shows_a_first_result_at_once_and_ends_with_stop_or_an_edit() {
    let mut driver = on_search_page("Margins");
    driver.click("Start the search");
    (0..20).for_each(|_| driver.settle());
    assert!(driver.shows("mixed has a margin of") && driver.shows("Searching…"));
    driver.click("Stop");
    driver.finish_playing();
    assert!(driver.shows("mixed has a margin of") && driver.shows("Up to date"));

    driver.click("Start the search");
    driver.fill("Count", "13");
    assert!(driver.shows("The level has changed since this search") && !driver.shows("Searching…"));
}

#[test]
fn the_best_recipe_is_shown_with_what_its_parts_are_worth_and_joins_the_chart() {
    let mut driver = on_search_page("Recipe");
    search_quickly(&mut driver);
    assert!(driver.shows("It wins on hard") && driver.shows("The tower dart: margin"));
    driver.click("Copy");
    let name = driver.harness.state().clipboard.clone();
    driver.click("Headroom");
    assert!(name.starts_with("recipe:") && driver.shows(&format!("{name} wins")), "{name}");
}

#[test]
fn the_coach_advises_a_bot_and_its_game_can_be_watched() {
    let mut driver = on_search_page("Coach");
    driver.pick("Bot to coach", "only:gun");
    driver.click("Start the search");
    driver.finish_playing();
    assert!(driver.shows("The keep then holds through wave 2."));
    driver.click("Watch that game");
    assert!(
        matches!(&driver.harness.state().requests[..], [Request::WatchAdvice(advice)] if advice.mended().is_some())
    );
}

#[test]
fn tuning_for_another_bot_warns_of_a_claim_that_it_breaks() {
    let claim = r#""expect": [{ "bot": "only:gun", "outcome": "won", "waves": 1, "lives": 10 }], "lives""#;
    let mut driver = Driver::on_balance_tab(&LEVEL.replace(r#""lives""#, claim));
    driver.click("Tune");
    driver.pick("Bot to tune for", "only:dart");
    driver.fill("Headroom at the first wave", "0.5");
    driver.click("Propose");
    driver.finish_playing();
    assert!(driver.shows("only:dart then") && driver.shows("It breaks the claim that"));
}
