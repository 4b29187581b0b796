//! `balance`, `tune`, `test`, and `sim --bot`.

use serde_json::{Value, json};

use crate::desk::{Desk, Run, column, keys, repository};

/// Guns leak twelve in wave 2, and are beaten in wave 3.
fn gunproof() -> Value {
    let wave = |enemy| json!({ "groups": [{ "enemy": enemy, "count": 12 }] });
    json!({ "towers": ["gun", "dart"], "waves": (["normie", "normie.ballistic", "normie.ballistic", "normie"].map(wave)) })
}

fn expecting(claims: Value) -> Value {
    let mut level = gunproof();
    level["expect"] = claims;
    level
}

#[test]
fn balance_reports_every_bot_and_wave_and_the_findings() {
    let result = Desk::new().with("level.json", gunproof()).json("balance level.json");
    assert_eq!(column(&result["bots"], "bot"), json!(["mixed", "naive", "only:gun", "only:dart", "none"]));
    assert_eq!(column(&result["bots"], "outcome"), json!(["won", "won", "lost", "won", "lost"]));
    let guns = &result["bots"][2]["waves"];
    assert_eq!(keys(&guns[0]), ["wave", "leaked", "headroom", "lives", "gold"]);
    assert_eq!([column(guns, "wave"), column(guns, "leaked")], [json!([1, 2, 3, 4]), json!([0, 12, 12, 0])]);
    assert_eq!((&guns[1]["headroom"], column(guns, "lives")), (&json!(0.01), json!([20, 8, 0, 0])));
    assert_eq!(
        column(&result["findings"], "kind"),
        json!(["unannounced", "one_answer", "one_answer", "dominant_tower", "trivial"])
    );
    assert_eq!(column(&result["findings"], "wave"), json!([2, 2, 3, 4, 4]));
    assert_eq!(column(&result["findings"], "scope"), json!(["wave", "wave", "wave", "level", "level"]));
    assert_eq!(keys(&result["findings"][0]), ["kind", "wave", "message", "fix", "scope"]);
}

#[test]
fn balance_reports_only_the_bots_named_and_audits_as_before() {
    let desk = Desk::new().with("level.json", gunproof());
    let (all, some) =
        (desk.json("balance level.json"), desk.json("balance level.json --bot NONE --bot only:gun --bot none"));
    assert_eq!(some["bots"], json!([all["bots"][4], all["bots"][2]]));
    assert_eq!(some["findings"], all["findings"]);
    assert_eq!(desk.json("balance level.json --bot mixed --waves 2")["bots"][0]["outcome"], "stopped");
}

#[test]
fn balance_prints_the_same_on_any_number_of_threads() {
    let desk = Desk::new();
    let run = |threads| {
        Run::from(desk.command("balance cold_snap --json").env("RAYON_NUM_THREADS", threads).output().unwrap()).quiet()
    };
    assert_eq!(run("1"), run("5"));
}

#[test]
fn sim_plays_the_game_that_balance_reports() {
    let desk = Desk::new();
    for result in desk.json("balance cold_snap --bot mixed --bot naive --bot only:spikes")["bots"].as_array().unwrap() {
        let played = desk.json(&format!("sim cold_snap --bot {}", result["bot"].as_str().unwrap()));
        let last = result["waves"].as_array().unwrap().last().unwrap();
        assert_eq!(
            [&played["outcome"], &played["lives"], &played["gold"]],
            [&result["outcome"], &last["lives"], &last["gold"]]
        );
    }
}

#[test]
fn an_unknown_bot_is_refused_with_the_nearest() {
    let desk = Desk::new().with("level.json", expecting(json!([{ "bot": "only:flam", "outcome": "lost" }])));
    desk.run("sim cold_snap --bot mixd").assert_refused("did you mean `mixed`?");
    desk.run("balance cold_snap --bot flame").assert_refused("did you mean `only:flame`?");
    desk.run("shot cold_snap --bot only:zzz -o a.png").assert_refused("choose from `gun`");
    assert!(desk.run("balance level.json").assert_refused("did you mean `only:flame`?").contains("level.json:1:"));
    assert_eq!(desk.run("sim cold_snap --bot mixed --plan plan.json").status, Some(2));
}

#[test]
fn tune_writes_a_level_that_balance_finds_on_the_line() {
    let flat = json!({ "waves": vec![json!({ "groups": [{ "enemy": "normie", "count": 10 }] }); 20] });
    let desk = Desk::new().with("flat.json", &flat);
    let tuned = desk.json("tune flat.json --headroom 2..1.2 -o tuned.json");
    let measured = column(&desk.json("balance tuned.json --bot mixed")["bots"][0]["waves"], "headroom");
    assert_eq!(column(&tuned["waves"], "headroom"), measured);
    let is_near =
        |&wave: &usize| (measured[wave].as_f64().unwrap() / (2.0 - 0.8 * wave as f64 / 19.0) - 1.0).abs() <= 0.15;
    assert!((0..20).filter(is_near).count() >= 18, "{measured}");
    assert_eq!(desk.read("flat.json"), flat.to_string());
    desk.run("fmt --check tuned.json").quiet();
}

#[test]
fn tune_can_keep_the_counts_and_write_over_its_own_file() {
    let desk = Desk::new().with("level.json", gunproof());
    let tuned = desk.json("tune level.json --headroom 1.5..1.5 --keep-counts -o level.json");
    assert_eq!(column(&tuned["waves"], "enemies"), json!([12, 12, 12, 12]));
    assert!(desk.read("level.json").contains("health"));
}

#[test]
fn tune_refuses_what_it_cannot_do() {
    let desk = Desk::new().with("level.json", gunproof());
    for curve in ["2", "2..", "0..1", "1..101", "nan..1", "-1..2", "1..2..3"] {
        let run = desk.run(&format!("tune level.json --headroom {curve} -o out.json"));
        assert!(run.status == Some(2) && run.err.contains("such as 2..1.2"), "{run:#?}");
    }
    desk.run("tune long_night --headroom 2..1 -o out.json").assert_refused("no authored waves");
    desk.run("tune level.json --headroom 2..1 -o no/such/out.json").assert_refused("cannot be written");
    assert!(!desk.path("out.json").exists());
}

#[test]
fn test_fails_on_a_broken_claim_and_names_its_wave() {
    let claims = json!([{ "bot": "only:dart", "outcome": "won" }, { "bot": "only:gun", "outcome": "won" }]);
    let desk = Desk::new().with("level.json", expecting(claims));
    let run = desk.run("test level.json");
    assert!(
        run.status == Some(1) && run.out.contains("FAILED: `only:gun` wins: in wave 3, the game is lost"),
        "{run:#?}"
    );
    let result = desk.run("test level.json --json").value();
    assert_eq!(result["ok"], false);
    assert_eq!(
        [column(&result["claims"], "ok"), column(&result["claims"], "wave")],
        [json!([true, false]), json!([null, 3])]
    );
}

#[test]
fn a_claims_plan_is_found_from_the_levels_folder() {
    let steps = [[3, 3], [4, 4], [5, 3]].map(|at| json!({ "build": "dart", "at": at }));
    let desk = Desk::new().with("mine/level.json", expecting(json!([{ "plan": "darts.json", "outcome": "won" }])));
    let run = desk.run("test mine/level.json");
    assert!(run.status == Some(1) && run.err.contains("darts.json") && run.out.contains("FAILED"), "{run:#?}");
    assert_eq!(desk.with("mine/darts.json", json!({ "steps": steps })).json("test mine/level.json")["ok"], true);
}

#[test]
fn test_goes_on_past_a_broken_level_and_fails() {
    let desk = Desk::new().with("bad.json", "{").with("good.json", expecting(json!([{ "outcome": "won" }])));
    let run = desk.run("test bad.json good.json");
    assert!(run.status == Some(1) && run.err.contains("bad.json") && run.out.contains("ok: `mixed` wins"), "{run:#?}");
}

#[test]
fn every_shipped_level_makes_claims_and_they_hold() {
    let files = std::fs::read_dir(repository().join("waves")).unwrap().map(|entry| entry.unwrap().path());
    for file in files.filter(|it| it.is_file()) {
        let result = Run::from(Desk::new().command("test --json").arg(&file).output().unwrap());
        assert!(result.status == Some(0) && result.value()["claims"].as_array().unwrap().len() >= 2, "{result:#?}");
    }
}

fn campaign() -> Vec<String> {
    let file: Value = std::fs::read_to_string(repository().join("data/campaign.json")).unwrap().parse().unwrap();
    file["levels"].as_array().unwrap().iter().map(|chapter| chapter["level"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn from_the_seventh_each_of_the_campaigns_levels_is_a_close_fight() {
    for level in &campaign()[6..] {
        let result = Desk::new().json(&format!("balance {level} --bot mixed"));
        let waves = result["bots"][0]["waves"].as_array().unwrap();
        let tightest = waves.iter().map(|wave| wave["headroom"].as_f64().unwrap()).fold(f64::MAX, f64::min);
        assert!((1.0..=1.5).contains(&tightest), "{level}: {tightest}");
    }
}

#[test]
fn every_structure_but_the_barricade_is_first_or_second_in_damage_somewhere_in_the_campaign() {
    let mut unproved = None;
    for level in campaign() {
        let result = Desk::new().json(&format!("sim {level} --bot mixed"));
        let dealt = result["towers"].as_object().unwrap().iter().map(|(id, it)| (it.as_f64().unwrap(), id.clone()));
        let mut dealt: Vec<_> = dealt.collect();
        let unproved = unproved.get_or_insert_with(|| dealt.iter().map(|(_, id)| id.clone()).collect::<Vec<_>>());
        dealt.sort_by(|a, b| b.0.total_cmp(&a.0));
        unproved.retain(|id| !dealt[..2].iter().any(|(damage, best)| best == id && *damage > 0.0));
    }
    // The others deal no damage.
    assert_eq!(unproved.unwrap(), ["barricade", "beacon", "market", "wall"]);
}
