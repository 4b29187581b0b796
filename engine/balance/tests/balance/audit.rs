//! A sound level, and one flaw planted in it at a time.

use ninefold_balance::Analysis;
use serde_json::{Value, json};

use crate::fixture::{TYPES, audited, document, finished, json_of, level, toughened, waves, with};

/// Each tower meets a wave that it cannot hurt, and the health keeps pace with the gold.
fn sound() -> Value {
    let specs =
        ["normie", "normie", "normie.ballistic", "normie", "normie.poison", "normie", "normie.energy", "normie"];
    let healths = [1.0, 1.2, 1.2, 1.7, 1.2, 2.2, 2.2, 4.5];
    let group = |(spec, health): (&str, f64)| json!({ "enemy": spec, "count": 12, "health": health });
    with(waves(specs.into_iter().zip(healths).map(group)), json!({ "towers": ["gun", "dart", "beam"], "lives": 10 }))
}

fn planted(wave: usize, key: &str, value: Value) -> Value {
    let mut json = sound();
    json["waves"][wave - 1]["groups"][0][key] = value;
    json
}

fn found(json: &Value) -> Vec<String> {
    audited(json).findings.iter().map(|finding| format!("{} {}", finding.kind, finding.wave)).collect()
}

/// The level has just this finding. Its fix removes it, and so does accepting it.
#[track_caller]
fn assert_flaw(json: &Value, kind: &str, wave: usize, words: &str) {
    assert_eq!(found(json), [format!("{kind} {wave}")]);
    let finding = audited(json).findings.remove(0);
    assert!(finding.message.contains(words), "{}", finding.message);

    let mut fixed = document(json);
    finding.fix.unwrap().apply(&mut fixed);
    assert!(!found(&json_of(&fixed)).iter().any(|it| it.starts_with(kind)), "{}", fixed.to_text());

    let mut meant = json.clone();
    meant["waves"][wave - 1]["accept"] = json!([kind]);
    assert_eq!(found(&meant), [""; 0]);
}

#[test]
fn a_sound_level_has_no_finding() {
    assert_eq!(found(&sound()), [""; 0]);
}

#[test]
fn an_enemy_that_no_allowed_tower_hurts_is_unanswerable() {
    let json = planted(8, "enemy", json!("normie.ballistic.poison.energy"));
    assert_flaw(&json, "unanswerable", 8, "`normie.ballistic.energy.poison`");
}

#[test]
fn an_unanswerable_wave_is_no_spike_as_well() {
    let mut json = sound();
    json["waves"][6]["groups"].as_array_mut().unwrap().push(json!({ "enemy": "normie.ballistic.poison.energy" }));
    assert_eq!(found(&json), ["unanswerable 7"]);
}

#[test]
fn flight_offspring_phases_branches_and_prebuilt_towers_count_towards_an_answer() {
    let is_unanswerable =
        |group: Value, keys: Value| found(&with(waves([group]), keys)).contains(&"unanswerable 1".to_owned());
    let enemy = |spec: &str| json!({ "enemy": spec });
    assert!(is_unanswerable(enemy("flyer"), json!({ "towers": ["cannon", "spikes"] })));
    assert!(!is_unanswerable(
        enemy("flyer"),
        json!({ "towers": ["cannon"], "prebuilt": [{ "build": "gun", "at": [1, 0] }] })
    ));
    let lone_gun = |at: [u8; 2]| {
        let map = json!({ "width": 12, "height": 12, "paths": [{ "id": "main", "points": [[0, 0], [11, 0]] }] });
        json!({ "map": map, "towers": [], "prebuilt": [{ "build": "gun", "at": at }] })
    };
    assert!(is_unanswerable(enemy("normie"), lone_gun([5, 11])));
    assert!(!is_unanswerable(enemy("normie"), lone_gun([5, 1])));
    assert!(!is_unanswerable(enemy("chimera"), json!({ "towers": ["gun"] })));
    assert!(!is_unanswerable(enemy("normie"), json!({ "towers": ["barricade"] })));
    assert!(is_unanswerable(enemy("frost_elemental"), json!({ "towers": ["frost"] })));
    let egg =
        json!({ "enemies": [{ "id": "egg", "health": 9, "speed": 1, "splits": { "into": "flyer", "count": 1 } }] });
    assert!(is_unanswerable(enemy("egg"), json!({ "towers": ["cannon"], "content": egg })));
    let evolving = json!({ "enemy": "normie", "evolve": { "into": "flyer", "half_life": 5 } });
    assert!(is_unanswerable(evolving, json!({ "towers": ["cannon"] })));
    assert!(is_unanswerable(enemy(&format!("normie.{}", TYPES.join("."))), json!({})));
}

#[test]
fn an_answer_beyond_all_the_gold_so_far_is_unaffordable() {
    let group = |spec, count| json!({ "enemy": spec, "count": count });
    let mut json = waves([group("normie.energy", 3), group("normie.ballistic.poison", 3)]);
    json["waves"][1]["accept"] = json!(["one_answer"]);
    let keys = |gold| json!({ "towers": ["gun", "dart", "beam"], "gold": gold, "lives": 3 });
    // Three bounties of 4, and 20 for calling the wave early. A beam costs 110.
    assert_flaw(&with(json.clone(), keys(77)), "unaffordable", 2, "`beam` at 110 gold, and at most 109");
    assert_eq!(found(&with(json, keys(78))), [""; 0]);
}

#[test]
fn a_tower_that_wins_alone_is_dominant() {
    assert_flaw(&planted(3, "enemy", json!("normie")), "dominant_tower", 8, "`gun` wins alone");
}

#[test]
fn a_tower_that_has_only_lasted_so_far_is_not_dominant() {
    assert_eq!(finished(Analysis::new(level(&sound()), 2)).findings, []);
}

#[test]
fn the_fix_for_a_lull_among_leaking_waves_does_not_make_it_leak_and_a_locked_wave_has_none() {
    let mut json = waves([9, 1, 9].map(|health| json!({ "enemy": "normie", "count": 12, "health": health })));
    json["towers"] = json!(["gun"]);
    let mut fixed = document(&json);
    audited(&json).findings.remove(0).fix.unwrap().apply(&mut fixed);
    let middle = audited(&json_of(&fixed)).bots[0].waves[1].headroom.unwrap().factor();
    assert!((1.0..1.5).contains(&middle), "{middle}");
    json["waves"][1]["locked"] = json!(true);
    assert_eq!(audited(&json).findings[0].fix, None);
}

#[test]
fn the_only_tower_allowed_is_not_dominant() {
    assert_eq!(found(&with(waves([json!({ "enemy": "normie", "health": 8 })]), json!({ "towers": ["gun"] }))), [""; 0]);
}

#[test]
fn a_wave_with_under_half_its_neighbours_headroom_is_a_spike() {
    assert_flaw(&planted(4, "health", json!(9)), "spike", 4, "far harder");
}

#[test]
fn a_wave_with_over_twice_its_neighbours_headroom_is_a_lull() {
    assert_flaw(&planted(6, "health", json!(0.3)), "lull", 6, "far easier");
}

#[test]
fn an_empty_wave_is_no_lull() {
    assert_eq!(found(&planted(2, "count", json!(0))), [""; 0]);
}

#[test]
fn a_first_immunity_without_a_hint_is_unannounced() {
    let mut json = sound();
    json["waves"][4]["hint"] = json!(" ");
    assert_flaw(&json, "unannounced", 5, "`poison`");

    let mut again = planted(6, "enemy", json!("normie.poison"));
    again["waves"][5]["hint"] = Value::Null;
    assert_eq!(found(&again), [""; 0]);
}

#[test]
fn inborn_passing_and_recurring_immunities_need_announcing_too() {
    let silent = |enemy: &str| json!({ "groups": [{ "enemy": enemy }] });
    let json = json!({
        "waves": [silent("normie"), silent("frost_elemental"), silent("normie"), silent("chimera")],
        "recurring": [{ "enemy": "normie.confusion", "from": 3 }],
    });
    let unannounced: Vec<_> = found(&json).into_iter().filter(|it| it.starts_with("unannounced")).collect();
    assert_eq!(unannounced, ["unannounced 2", "unannounced 3", "unannounced 4"]);
}

#[test]
fn the_audit_is_the_same_whichever_bots_are_asked_for() {
    let json = planted(3, "enemy", json!("normie"));
    assert_eq!(finished(Analysis::new(level(&json), usize::MAX)).findings, audited(&json).findings);
}

#[test]
fn a_level_in_which_no_wave_is_close_is_trivial() {
    assert_flaw(&toughened(&sound(), 0.4), "trivial", 8, "no wave is ever close");
}

#[test]
fn a_wave_that_stands_out_and_is_no_danger_is_no_spike() {
    let mut json = toughened(&sound(), 0.1);
    json["waves"][3]["groups"][0]["health"] = json!(0.8);
    let headrooms = crate::fixture::curve(&json, ninefold_content::Bot::Mixed);
    assert!(headrooms[3] > 5.0 && 2.0 * headrooms[3] < headrooms[2].min(headrooms[4]), "{headrooms:?}");
    assert_eq!(found(&json), ["trivial 8"]);
}

#[test]
fn an_enemy_that_only_one_type_hurts_has_one_answer() {
    assert_flaw(&planted(7, "enemy", json!("normie.energy.poison")), "one_answer", 7, "only `ballistic` can hurt");
}

#[test]
fn a_level_that_a_blind_list_wins_as_well_has_one_recipe() {
    // The immunities come so late that any list owns one of everything by then.
    let specs = ["normie", "normie", "normie.ballistic", "normie.poison", "normie.energy"];
    let groups = specs.map(|spec| json!({ "enemy": spec, "count": 12, "health": 14 }));
    let json = with(waves(groups), json!({ "towers": ["gun", "dart", "beam"], "lives": 10, "gold": 3_000 }));
    assert_eq!(found(&json), ["one_recipe 5"]);
    let message = audited(&json).findings.remove(0).message;
    let (recipe, rest) = message.split_once('`').unwrap().1.split_once('`').unwrap();
    let factor = rest.split(' ').find_map(|word| word.parse().ok()).unwrap();
    assert!(crate::fixture::play(&toughened(&json, factor), recipe).lives() > 0, "{message}");
    let mut walled = json.clone();
    walled["waves"][4]["groups"].as_array_mut().unwrap().push(json!({ "enemy": "normie.ballistic.poison.energy" }));
    assert_eq!(found(&walled), ["unanswerable 5"]);
    let mut meant = json.clone();
    meant["waves"][0]["accept"] = json!(["one_recipe"]);
    assert_eq!(found(&meant), [""; 0]);
}

#[test]
fn a_tower_of_the_levels_own_that_is_forbidden_or_never_worth_its_price_is_unused() {
    let own = |damage: u32, towers: Value| {
        let levels = json!([{ "cost": 50, "damage": damage }]);
        let sling = json!({ "id": "sling", "attack": "shot", "type": "ballistic", "cooldown": 0.4, "range": 3, "levels": levels });
        with(sound(), json!({ "content": { "towers": [sling] }, "towers": towers }))
    };
    let (three, four) = (json!(["gun", "dart", "beam"]), json!(["gun", "dart", "beam", "sling"]));
    assert_flaw(&own(7, three), "unused_tower", 8, "`sling` is not among its `towers`");
    assert_eq!(found(&own(1, four.clone())), ["unused_tower 8"]);
    assert_eq!(found(&own(6, four)), [""; 0]);
}
