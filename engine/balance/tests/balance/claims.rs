//! Proving what a level expects.

use std::path::Path;

use ninefold_balance::{Job, Proof, Verdict};
use ninefold_sim::Outcome;
use serde_json::{Value, json};

use crate::fixture::{level, play, waves, with};

fn verdicts(json: &Value, claims: Value) -> Vec<String> {
    let mut proof = Proof::new(level(&with(json.clone(), json!({ "expect": claims }))), Path::new("nowhere"));
    proof.finish(|_| {});
    let words = |verdict| match verdict {
        Some(Verdict::Holds) => "holds".to_owned(),
        Some(Verdict::Broken { wave, seed, reason }) => format!("wave {wave}, seed {seed}: {reason}"),
        Some(Verdict::NoPlan(report) | Verdict::Unplayable(report)) => report.problems()[0].file().to_owned(),
        None => "open".to_owned(),
    };
    proof.verdicts().into_iter().map(words).collect()
}

/// Guns leak twelve in wave 2, and are beaten in wave 4.
fn gunproof() -> Value {
    waves(
        ["normie", "normie.ballistic", "normie", "normie.ballistic", "normie"]
            .map(|enemy| json!({ "enemy": enemy, "count": 12 })),
    )
}

#[test]
fn true_claims_hold() {
    let claims = json!([
        { "outcome": "won", "lives": 20, "seeds": 2 }, { "bot": "only:gun", "outcome": "lost" },
        { "bot": "only:gun", "outcome": "won", "waves": 3, "lives": 8 }, { "bot": "none", "outcome": "lost", "waves": 2 },
    ]);
    assert_eq!(verdicts(&gunproof(), claims), ["holds"; 4]);
}

#[test]
fn a_false_claim_names_the_first_wave_that_breaks_it() {
    let claims = json!([
        { "bot": "only:gun", "outcome": "won" }, { "bot": "only:gun", "outcome": "won", "lives": 9 },
        { "bot": "mixed", "outcome": "lost" }, { "bot": "only:gun", "outcome": "lost", "waves": 3 },
    ]);
    assert_eq!(
        verdicts(&gunproof(), claims),
        [
            "wave 4, seed 0: the game is lost; the first leak is in wave 2",
            "wave 2, seed 0: it is down to 8 lives",
            "wave 5, seed 0: it comes through with 20 lives",
            "wave 3, seed 0: it comes through with 8 lives",
        ]
    );
}

#[test]
fn a_claim_on_several_seeds_is_broken_by_the_first_that_fails() {
    // Spikes kill a plain normie, and no elite that has rolled more health.
    let spikes = [2, 3, 4, 5, 6].map(|x| json!({ "build": "spikes", "at": [x, 2] }));
    let keys = json!({ "prebuilt": spikes, "lives": 1 });
    let json = with(waves([json!({ "enemy": "normie", "rank": "elite" })]), keys);
    let loses =
        |seed: &u64| play(&with(json.clone(), json!({ "seed": seed })), "none").outcome() == Some(Outcome::Lost);
    let lucky = (0..40).find(|seed| !loses(seed)).unwrap();
    let (first, json) = ((lucky..lucky + 40).find(loses).unwrap(), with(json.clone(), json!({ "seed": lucky })));
    let claim = |seeds| json!({ "bot": "none", "outcome": "won", "seeds": seeds });
    assert_eq!(
        verdicts(&json, json!([claim(first - lucky), claim(40)])),
        ["holds".to_owned(), format!("wave 1, seed {first}: the game is lost")]
    );
}

#[test]
fn a_missing_plan_proves_nothing_and_hides_no_other_claim() {
    let claims = json!([{ "plan": "plan.json", "outcome": "lost" }, { "bot": "none", "outcome": "lost" }]);
    assert_eq!(
        verdicts(&gunproof(), claims),
        [Path::new("nowhere").join("plan.json").display().to_string(), "holds".to_owned()]
    );
}
