//! The bots and the audit under a level's own terms.

use std::sync::Arc;

use ninefold_balance::{Analysis, LAB, Solution};
use ninefold_content::{Effort, FindingKind, Variant};
use ninefold_sim::{Command, Outcome, World};
use serde_json::json;

use crate::fixture::{document, finished, found, json_of, level, play, waves, with};

#[test]
fn the_bots_win_with_a_fixed_purse_no_selling_and_no_powers() {
    let groups = ["normie", "normie.ballistic", "flyer", "tank.fire"].map(|spec| json!({ "enemy": spec, "count": 8 }));
    let terms = json!({ "gold": 900, "earnings": 0, "selling": false, "powers": [], "lives": 5 });
    let json = with(waves(groups), terms);
    let start = World::new(level(&json), 0);
    let solution = found(Solution::search(start.clone(), 4, Effort::new(5).unwrap(), LAB));
    let mut expert = solution.player(start);
    while expert.world().outcome().is_none() {
        expert.tick(&mut ());
    }
    for world in [&play(&json, "mixed"), expert.world()] {
        assert_eq!((world.outcome(), world.stats().earned.coins()), (Some(Outcome::Won), 0));
        assert!(world.journal().iter().all(|it| !matches!(it.command, Command::Sell { .. } | Command::Use { .. })));
    }
}

#[test]
fn what_a_fixed_purse_cannot_afford_is_found_and_mended_in_its_own_gold() {
    let groups = [json!({ "enemy": "normie", "count": 2, "bounty": 500 }), json!({ "enemy": "normie.ballistic" })];
    let purse = json!([{ "id": "purse", "earnings": 0, "gold": 1 }]);
    let json = with(waves(groups), json!({ "towers": ["gun", "beam"], "challenges": purse }));
    let unaffordable = |json, variant: Variant| {
        let findings = finished(Analysis::of_bots(Arc::new(level(json).on(variant)), usize::MAX, &[])).findings;
        findings.into_iter().rfind(|it| it.kind == FindingKind::Unaffordable)
    };
    let challenge = || Variant::Challenge("purse".into());
    assert!(unaffordable(&json, Variant::default()).is_none());
    let (finding, mut mended) = (unaffordable(&json, challenge()).unwrap(), document(&json));
    assert_eq!(finding.wave.number(), 2);
    finding.fix.unwrap().apply(&mut mended);
    let mended = json_of(&mended);
    assert!(unaffordable(&mended, challenge()).is_none() && mended.get("gold").is_none());
}
