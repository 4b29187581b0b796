//! `ninefold hit`.

use serde_json::{Value, json};

use crate::desk::{Desk, Run};

fn hit(arguments: &str) -> Value {
    Desk::new().json(&format!("hit {arguments}"))
}

#[test]
fn a_hit_on_an_immunity_is_a_miss_with_no_status() {
    let expected = json!({ "spec": "normie.fire", "damage": 0, "miss": true, "status": null, "status_tick": 0 });
    assert_eq!(hit("normie.fire --type fire --amount 100 --status burn"), expected);
}

#[test]
fn a_frost_elemental_takes_150_from_100_fire() {
    let expected = json!({ "spec": "frost_elemental", "damage": 150, "miss": false, "status": null, "status_tick": 0 });
    assert_eq!(hit("frost_elemental --type fire --amount 100"), expected);
}

#[test]
fn a_frost_elemental_burns_half_as_hard_again_as_a_normie() {
    let [elemental, normie] = ["frost_elemental", "normie"].map(|spec| {
        let result = hit(&format!("{spec} --type fire --amount 1 --status burn"));
        assert_eq!(result["status"], "burn");
        (result["status_tick"].as_f64().unwrap() * 1000.0).round() as u64
    });
    assert!(normie > 0);
    assert_eq!(elemental * 2, normie * 3);
}

#[test]
fn damage_is_not_capped_by_health_and_keeps_thousandths() {
    assert_eq!(hit("normie --type fire --amount 1000000000")["damage"], 1_000_000_000);
    assert_eq!(hit("normie --type fire --amount 0.125")["damage"], 0.125);
}

#[test]
fn the_spec_comes_back_in_canonical_form() {
    let output =
        Desk::new().command("hit --type FIRE --amount 1 --json").arg(" Speedy . FROST.electric.frost").output();
    assert_eq!(Run::from(output.unwrap()).value()["spec"], "speedy.electric.frost");
}

#[test]
fn the_text_gives_damage_over_time_with_its_period_in_seconds() {
    let statuses = json!({ "statuses": [{ "id": "rot", "type": "poison", "duration": 1, "damage": 10 }] });
    let desk = Desk::new().with("mod/data/statuses.json", statuses);
    let text = |status| desk.run(&format!("--data mod hit normie --type fire --amount 7 --status {status}")).quiet();
    assert_eq!(text("rot"), "normie: 7 damage, and rot for 2 every 0.2 s\n");
    assert_eq!(text("stun"), "normie: 7 damage, and stun\n");
}

#[test]
fn every_faulty_argument_is_reported_at_once() {
    let problems = Desk::new().run("hit normi.fier --type frots --amount -1 --status brun").assert_refused("SPEC:1:7");
    for words in ["`normie`?", "`fire`?", "`frost`?", "`burn`?", "--amount:1:1"] {
        assert!(problems.contains(words), "{words}: {problems}");
    }
}

#[test]
fn an_amount_out_of_range_is_bad_input() {
    for amount in ["-0.5", "1000000001", "nan", "inf"] {
        Desk::new()
            .run(&format!("hit normie --type fire --amount {amount}"))
            .assert_refused("the limit of 1,000,000,000");
    }
}

#[test]
fn a_tesla_monster_is_immune_to_electric_alone_and_has_one_armour() {
    let types = ["ballistic", "electric", "fire", "impact", "explosion", "energy", "poison", "frost", "confusion"];
    let damage = types.map(|kind| hit(&format!("tesla_monster --type {kind} --amount 10"))["damage"].clone());
    assert_eq!(damage, [9, 0, 10, 9, 9, 10, 10, 10, 10]);
}

#[test]
fn an_enemy_with_phases_is_hit_in_its_first() {
    let misses =
        ["ballistic", "frost", "fire"].map(|kind| hit(&format!("chimera --type {kind} --amount 10"))["miss"].clone());
    assert_eq!(misses, [true, true, false]);
}

#[test]
fn every_form_takes_a_hit_and_a_status_unless_its_spec_is_immune() {
    for form in ["shambler", "wight", "revenant", "screamer", "howler", "lurker", "wolf", "prowler", "rabid_wolf"] {
        let [plain, immune] =
            ["", ".fire"].map(|mask| hit(&format!("{form}{mask} --type fire --amount 10 --status burn")));
        assert_eq!(json!([plain["damage"], plain["status"]]), json!([10, "burn"]), "{form}");
        assert_eq!(json!([immune["miss"], immune["status"]]), json!([true, null]), "{form}");
    }
}

#[test]
fn a_hit_meets_the_affixes_that_an_enemy_is_born_with() {
    let enemies = json!({ "enemies": [{ "id": "knight", "extends": "normie", "affixes": ["armored"] }] });
    let desk = Desk::new().with("mod/data/enemies.json", enemies);
    assert_eq!(desk.json("--data mod hit knight --type impact --amount 10")["damage"], 7);
}

#[test]
fn a_grade_is_the_percentage_that_is_taken_in_place_of_the_enemys_own() {
    let result = hit("speedy.frost.energy:250 --type energy --amount 100");
    assert_eq!(json!([result["spec"], result["damage"]]), json!(["speedy.energy:250.frost", 250]));
    assert_eq!(hit("frost_elemental.frost:50 --type frost --amount 100")["damage"], 50);
    assert_eq!(hit("normie.fire:0 --type fire --amount 100")["miss"], true);
}
