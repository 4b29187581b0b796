//! `ninefold sim`.

use serde_json::json;

use crate::desk::{Desk, keys, lane, play};

#[test]
fn the_result_has_every_field_and_every_damage_type() {
    let result = Desk::new().json("sim cold_snap");
    let fields = "outcome ticks waves_cleared lives gold spawned killed leaked misses damage towers refused waiting enemy_ticks hash heroes income leaks routes boons offer";
    assert_eq!(keys(&result).join(" "), fields);
    assert_eq!(
        keys(&result["damage"]).join(" "),
        "ballistic electric fire impact explosion energy poison frost confusion"
    );
    let hash = result["hash"].as_str().unwrap();
    assert!(hash.len() == 16 && u64::from_str_radix(hash, 16).is_ok(), "{hash}");
}

#[test]
fn a_lost_game_exits_with_0() {
    let result = Desk::new().json("sim cold_snap");
    assert_eq!(json!([result["outcome"], result["lives"], result["killed"]]), json!(["lost", 0, 0]));
}

#[test]
fn a_won_game_counts_its_kills_and_the_health_and_shield_lost() {
    let groups = json!([{ "enemy": "normie", "count": 2, "interval": 5, "shield": 7 }]);
    let result = play(lane(groups), json!([{ "build": "gun", "at": [5, 0], "branch": "sniper" }]));
    let counts = ["outcome", "waves_cleared", "lives", "spawned", "killed", "leaked"].map(|key| &result[key]);
    assert_eq!(json!(counts), json!(["won", 1, 20, 2, 2, 0]));
    assert_eq!(result["damage"]["ballistic"], 2 * (30 + 7));
}

#[test]
fn ticks_stops_the_game_and_enemy_ticks_sums_the_living() {
    let desk = Desk::new().with("level.json", lane(json!([{ "enemy": "normie", "count": 3, "interval": 0 }])));
    let result = desk.json("sim level.json --ticks 50");
    assert_eq!(json!([result["outcome"], result["ticks"], result["enemy_ticks"]]), json!(["stopped", 50, 150]));
}

#[test]
fn the_hash_follows_the_seed_which_is_the_levels_unless_given() {
    let mut level = lane(json!([{ "enemy": "normie" }]));
    level["seed"] = json!(7);
    let desk = Desk::new().with("level.json", level);
    assert_eq!(desk.json("sim level.json"), desk.json("sim level.json --seed 7"));
    assert_ne!(desk.json("sim level.json")["hash"], desk.json("sim level.json --seed 8")["hash"]);
}

#[test]
fn a_step_that_can_never_work_is_listed_and_the_plan_goes_on() {
    let steps =
        json!([{ "build": "gun", "at": [5, 1] }, { "build": "gun", "at": [5, 0] }, { "build": "gun", "at": [5, 0] }]);
    let result = play(lane(json!([{ "enemy": "normie" }])), steps);
    let refused = json!([
        { "step": 1, "at": [5, 1], "reason": "a tower cannot stand on the road" },
        { "step": 3, "at": [5, 0], "reason": "that tile is taken" },
    ]);
    assert_eq!(result["refused"], refused);
    assert_ne!(result["damage"]["ballistic"], 0);
}

#[test]
fn steps_that_never_get_their_gold_are_counted_as_waiting() {
    let mut level = lane(json!([{ "enemy": "normie" }]));
    level["gold"] = json!(0);
    let result = play(level, json!([{ "build": "gun", "at": [5, 0] }, { "upgrade": [5, 0] }]));
    assert_eq!(json!([result["waiting"], result["refused"]]), json!([2, []]));
}

#[test]
fn a_faulty_plan_is_refused_with_its_place() {
    let desk = Desk::new().with("plan.json", "{ \"steps\": [\n{ \"build\": \"gnu\", \"at\": [1, 1] }] }");
    desk.run("sim cold_snap --plan plan.json").assert_refused("plan.json:2:12: error: unknown tower `gnu`");
    desk.run("sim cold_snap --plan absent.json").assert_refused("absent.json: error: cannot be read");
}

#[test]
fn a_warning_goes_to_standard_error_and_leaves_the_json_whole() {
    let run = Desk::new().with("level.json", lane(json!([]))).run("sim level.json --json");
    assert!(run.status == Some(0) && run.err.contains("warning: wave 1 has no enemies"), "{run:#?}");
    assert_eq!(run.value()["outcome"], "won");
}

#[test]
fn waves_stops_the_game_once_so_many_are_cleared() {
    let mut level = lane(json!([]));
    level["waves"] = json!(vec![json!({ "groups": [{ "enemy": "speedy" }] }); 3]);
    let desk = Desk::new().with("level.json", level);
    for (waves, outcome, cleared) in [(0, "stopped", 0), (2, "stopped", 2), (3, "won", 3), (4, "won", 3)] {
        let result = desk.json(&format!("sim level.json --waves {waves}"));
        let ending = json!([result["outcome"], result["waves_cleared"], result["spawned"]]);
        assert_eq!(ending, json!([outcome, cleared, cleared]), "{waves}");
    }
}

#[test]
fn a_difficulty_multiplies_health_in_a_game_its_save_and_a_claim() {
    let mut level = lane(json!([{ "enemy": "normie", "health": 4 }]));
    level["prebuilt"] = json!([{ "build": "gun", "at": [5, 0], "level": 3 }]);
    let desk = Desk::new().with("level.json", &level);
    let dealt = ["easy", "Normal", "hard"].map(|difficulty| {
        desk.json(&format!("sim level.json --difficulty {difficulty} --ticks 0 --save game"));
        desk.json("sim --load game")["towers"]["gun"].clone()
    });
    assert_eq!(dealt, [90, 120, 156].map(|health| json!(health)));
    assert_eq!(desk.run("sim level.json --difficulty brutal").status, Some(2));

    let headroom = |flag| {
        desk.json(&format!("balance level.json --bot none {flag}"))["bots"][0]["waves"][0]["headroom"].as_f64().unwrap()
    };
    let normal = headroom("");
    assert!((normal / headroom("--difficulty hard") - 1.3).abs() < 0.13);
    level["waves"][0]["groups"][0]["health"] = (4.0 * normal * 0.9).into();
    level["lives"] = 1.into();
    level["expect"] =
        json!([{ "bot": "none", "outcome": "won" }, { "bot": "none", "outcome": "lost", "difficulty": "hard" }]);
    assert!(desk.with("level.json", level).run("test level.json").quiet().contains("ok: `none` loses on hard"));
}

#[test]
fn a_game_and_its_replay_report_heroes_income_and_the_grades_that_leaked() {
    let mut level = lane(json!([{ "enemy": "normie" }, { "enemy": "flyer.frost:200", "count": 2 }]));
    (level["hero"], level["prebuilt"]) = (json!("warden"), json!([{ "build": "market", "at": [5, 0] }]));
    level["waves"].as_array_mut().unwrap().push(json!({ "groups": [{ "enemy": "normie" }] }));
    let desk = Desk::new().with("level.json", level);
    let result = desk.json("sim level.json --record game.json");
    assert_eq!(result["heroes"], json!([{ "player": 1, "hero": "warden", "level": 1, "damage": 60, "kills": 2 }]));
    assert_eq!(result["leaks"], json!({ "flyer.frost:200": 2 }));
    assert!(result["income"].as_u64().unwrap() > 0);
    let text = desk.run("replay game.json --headless").quiet();
    let income = format!("income: {} gold", result["income"]);
    for line in ["hero: warden, level 1, damage 60, kills 2", &income, "leaked with grades: 2 flyer.frost:200"] {
        assert!(text.contains(line), "{text}");
    }
}
