//! Fitting a level to a curve.

use ninefold_balance::{Counts, Curve, Headroom, Job, Proposal, Tuning};
use ninefold_content::{Bot, Document};
use serde_json::{Value, json};

use crate::fixture::{bot, curve, document, json_of, level, library, random_level, waves, with};

fn tune_document(document: Document, curve: Curve, counts: Counts) -> Proposal {
    let mut tuning = Tuning::new(library(), document.clone(), level(&json_of(&document)), curve, counts);
    let mut progress = vec![0.0];
    assert!(tuning.proposal().is_none());
    tuning.finish(|it| progress.push(it));
    assert!(progress.is_sorted() && progress.last() == Some(&1.0));
    tuning.proposal().unwrap()
}

fn line(json: &Value) -> Curve {
    Curve::line(Headroom::new(2.0), Headroom::new(1.2), json["waves"].as_array().unwrap().len())
}

fn tune(json: &Value, counts: Counts) -> Proposal {
    tune_document(document(json), line(json), counts)
}

/// How many waves a fresh analysis finds on the curve. It must find just what the proposal says.
fn fitted(proposal: &Proposal) -> usize {
    let fresh = curve(&json_of(&proposal.document), Bot::Mixed);
    assert_eq!(fresh, proposal.waves.iter().map(|wave| wave.after.factor()).collect::<Vec<_>>());
    fresh
        .iter()
        .zip(&proposal.waves)
        .filter(|(fresh, wave)| (*fresh / wave.wanted.factor() - 1.0).abs() <= 0.15)
        .count()
}

fn flat(count: usize) -> Value {
    waves((0..count).map(|_| json!({ "enemy": "normie", "count": 10 })))
}

#[test]
fn a_flat_level_of_twenty_waves_is_put_on_a_falling_line() {
    let proposal = tune(&flat(20), Counts::Free);
    assert_eq!([proposal.waves[0].wanted, proposal.waves[19].wanted], [2.0, 1.2].map(Headroom::new));
    assert!(fitted(&proposal) >= 18, "{:?}", proposal.waves);
    assert!(proposal.waves[19].enemies[1] > proposal.waves[19].enemies[0]);
}

#[test]
fn a_varied_level_with_recurring_groups_is_fitted_too() {
    let json = with(random_level(3, 10), json!({ "recurring": [{ "enemy": "speedy", "count": 3, "grow": 1 }] }));
    let proposal = tune(&json, Counts::Free);
    assert!(fitted(&proposal) >= 9, "{:?}", proposal.waves);
    assert_eq!(json_of(&proposal.document)["recurring"], json["recurring"]);
}

#[test]
fn a_level_that_is_far_too_hard_is_eased() {
    let json = waves((1..=6).map(|wave| json!({ "enemy": "tank", "count": 20, "health": 200 * wave })));
    assert_eq!(fitted(&tune(&json, Counts::Free)), 6);
}

#[test]
fn a_drawn_curve_is_followed_up_and_down() {
    let drawn = Curve([3.0, 1.1, 4.0, 1.5, 0.8].map(Headroom::new).to_vec());
    assert_eq!(fitted(&tune_document(document(&flat(5)), drawn, Counts::Kept)), 5);
}

#[test]
fn locked_waves_comments_and_kept_counts_stay_as_they_were() {
    let text = r#"{ "waves": [
        { "groups": [{ "enemy": "normie", "count": 10 }] }, // gently
        { "locked": true, "groups": [{ "enemy": "normie", "count": 10, "health": 1.50 }] },
        { "groups": [{ "enemy": "normie", "count": 10, "note": "last" }] }
    ] }"#;
    let before = Document::parse("test.json", text.as_bytes()).unwrap();
    let proposal = tune_document(before.clone(), line(&json_of(&before)), Counts::Kept);
    let (after, text) = (json_of(&proposal.document), proposal.document.to_text());
    assert_eq!(after["waves"][1], json_of(&before)["waves"][1]);
    assert!(text.contains("// gently") && text.contains("1.50") && text.contains("last"), "{text}");
    assert!(proposal.waves.iter().all(|wave| wave.enemies == [10, 10] && wave.is_on_curve() != wave.is_locked));
}

#[test]
fn a_boss_and_a_band_keep_their_numbers() {
    let groups = json!([{ "enemy": "tank", "boss": true, "count": 4 }, { "enemy": "normie", "rank": "pack", "count": 5 }, { "enemy": "normie", "count": 9 }]);
    let after = json_of(&tune(&json!({ "gold": 3000, "waves": [{ "groups": groups }] }), Counts::Free).document);
    let count = |group: usize| after["waves"][0]["groups"][group]["count"].as_u64().unwrap();
    assert!([count(0), count(1)] == [4, 5] && count(2) > 9, "{after}");
}

#[test]
fn a_wave_that_no_health_can_fit_is_left_alone_and_reported() {
    let mut json = with(flat(3), json!({ "towers": ["gun"] }));
    json["waves"][1]["groups"][0] = json!({ "enemy": "normie.ballistic", "count": 10, "interval": 5 });
    let proposal = tune(&json, Counts::Free);
    assert_eq!(json_of(&proposal.document)["waves"][1], json["waves"][1]);
    assert_eq!(proposal.waves.iter().map(|wave| wave.is_on_curve()).collect::<Vec<_>>(), [true, false, true]);
}

#[test]
fn a_tuned_level_is_left_nearly_alone_by_tuning_it_again() {
    let once = json_of(&tune(&flat(6), Counts::Free).document);
    let again = tune(&once, Counts::Free);
    assert!(
        again.waves.iter().all(|wave| wave.enemies[0] == wave.enemies[1] && (wave.health - 1.0).abs() < 0.15),
        "{:?}",
        again.waves
    );
}

#[test]
fn an_enemys_health_only_rises_and_the_crowd_makes_up_the_rest() {
    // Waves of different sizes would each need a health of their own.
    let group = |(count, enemy)| json!({ "enemy": enemy, "count": count, "interval": 0.7 });
    let kinds = ["normie", "normie.confusion"].into_iter().cycle();
    let json = waves([10, 20, 12, 24, 12, 22, 10, 20, 12, 24, 12, 22].into_iter().zip(kinds).map(group));
    let healths = |proposal: &Proposal| -> Vec<f64> {
        let level = level(&json_of(&proposal.document));
        level.waves.iter().map(|wave| wave.groups[0].health.to_f64()).collect()
    };
    let (smooth, kept) = (tune(&json, Counts::Free), tune(&json, Counts::Kept));
    assert!(healths(&smooth).is_sorted() && smooth.warnings().is_empty(), "{:?}", healths(&smooth));
    assert!(fitted(&smooth) >= 10, "{:?}", smooth.waves);
    assert!(!healths(&kept).is_sorted() && kept.warnings()[0].starts_with("`normie` has less health in wave"));
}

#[test]
fn tuning_aims_at_the_bot_that_it_is_given() {
    for name in ["only:gun", "recipe:gatling,glacier", "expert:3"] {
        let json = flat(4);
        let mut tuning =
            Tuning::new(library(), document(&json), level(&json), line(&json), Counts::Kept).aiming_at(bot(name));
        tuning.finish(|_| {});
        let proposal = tuning.proposal().unwrap();
        assert!(
            proposal.results.bots[0].bot == bot(name) && proposal.waves.iter().all(|wave| wave.is_on_curve()),
            "{name}"
        );
        let (tuned, after) = (json_of(&proposal.document), proposal.waves.iter().map(|wave| wave.after.factor()));
        assert_ne!(curve(&tuned, Bot::Mixed), after.clone().collect::<Vec<_>>());
        assert!(name.starts_with("expert") || after.eq(curve(&tuned, bot(name))), "{name}");
    }
}

#[test]
fn tuning_warns_of_the_claims_that_it_breaks_and_not_of_those_that_were_broken() {
    let claims = json!([{ "outcome": "won" }, { "bot": "only:siren", "outcome": "won", "lives": 20 }, { "bot": "none", "outcome": "won" }]);
    let json = with(
        waves((0..3).map(|_| json!({ "enemy": "normie", "count": 10, "health": 0.1 }))),
        json!({ "expect": claims }),
    );
    let proposal = tune(&json, Counts::Free);
    assert_eq!(proposal.broken_claims.iter().map(|it| it.0).collect::<Vec<_>>(), [1]);
    assert!(
        proposal.warnings()[0]
            .starts_with("it breaks the claim that `only:siren` wins with at least 20 lives: in wave")
    );
}
