//! What the editor starts by itself stops at a limit, and says so.

use crate::driver::Driver;

/// One kind of tower makes for few bots.
fn opened(level: &str) -> Driver {
    Driver::on_balance_tab(&level.replacen('{', r#"{ "towers": ["gun"], "#, 1))
}

#[test]
fn the_preview_and_the_bots_stop_at_a_flood_of_offspring() {
    let mut driver = opened(include_str!("../../../tests/faults/summoners.json"));
    assert!(driver.shows("The bot mixed plays no further: in wave 1, what is on the board at once"));
    assert!(driver.shows("Stopped in wave 1") && driver.shows("mixed is stopped in wave 1"));
    driver.harness.run_steps(100);
    assert!(driver.shows("The preview stops here: what is on the board at once"));

    driver.click("Tune");
    driver.click("Propose");
    driver.finish_playing();
    assert!(driver.shows("The bot mixed plays no further") && driver.shows("Propose"));
}

#[test]
fn without_threads_the_lab_says_that_it_leaves_a_million_enemies_out_and_the_board_shows_them() {
    let driver = opened(include_str!("../../../tests/faults/million.json"));
    assert!(driver.shows("passes the limit of 32 MB") && !driver.shows("The preview stops"));
}

#[test]
fn a_wave_that_does_not_end_is_reported_by_the_bots_and_breaks_its_claim() {
    let level = include_str!("../../../tests/faults/stalemate.json");
    let mut driver = Driver::on_balance_tab(&level.replace(r#"{"enemy":"dove"}"#, r#"{"enemy":"dove","count":30}"#));
    assert!(driver.shows("The bot mixed plays no further: in wave 1, the wave does not end"));
    driver.click("Claims (1)");
    assert!(driver.shows("broken in wave 1, where the wave does not end"));
}
