//! Reading `expect`.

use ninefold_content::{Bot, Claim, Claimant, Ending, WaveNumber};

use crate::fixture::{assert_refused, level, level_with, library, report};

fn expecting(claim: &str) -> String {
    level_with(&format!(r#""expect": [{claim}]"#))
}

#[test]
fn a_claim_is_about_mixed_on_one_seed_unless_it_says_otherwise() {
    let plain = Claim {
        claimant: Claimant::Bot(Bot::Mixed),
        ending: Ending::Won,
        lives: 1,
        last_wave: None,
        seeds: 1,
        variant: Default::default(),
    };
    let full = r#"{ "plan": "a.json", "outcome": "Won", "lives": 5, "waves": 1, "seeds": 10 }"#;
    let claims = level(expecting(&format!(r#"{{ "outcome": "won" }}, {full}"#))).claims;
    let claimant = Claimant::Plan("a.json".into());
    assert_eq!(
        claims,
        [plain.clone(), Claim { claimant, lives: 5, last_wave: Some(WaveNumber::FIRST), seeds: 10, ..plain }]
    );
}

#[test]
fn every_bots_name_is_read_back_in_any_case_and_spacing() {
    let catalog = library().catalog();
    for bot in Bot::all(catalog.towers.ids()) {
        let shouted = format!(" {} ", bot.name(catalog).to_uppercase().replace(':', " : "));
        assert_eq!(Bot::parse(&shouted, catalog).unwrap(), bot);
    }
}

#[test]
fn a_faulty_claim_is_refused() {
    assert_refused(expecting(r#"{ "bot": "mxed", "outcome": "won" }"#), "unknown bot `mxed`");
    assert!(
        report(expecting(r#"{ "bot": "only:", "outcome": "won" }"#))
            .to_string()
            .contains("after `only:`, choose from `gun`")
    );
    assert_refused(expecting(r#"{ "bot": "none", "plan": "a.json", "outcome": "won" }"#), "not both");
    assert_refused(expecting(r#"{ "bot": "none" }"#), "`outcome`");
}

#[test]
fn a_key_that_changes_nothing_in_a_claim_is_warned_of() {
    for (claim, words) in [
        (r#"{ "outcome": "lost", "lives": 3 }"#, "`lives` does nothing"),
        (r#"{ "outcome": "won", "waves": 2 }"#, "the last wave is 1"),
    ] {
        let report = report(expecting(claim));
        assert!(report.is_ok() && report.to_string().contains(words), "{report}");
    }
}
