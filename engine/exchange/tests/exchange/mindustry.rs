//! Mindustry's wave lists.

use ninefold_exchange::Options;
use serde_json::{Value, json};

use crate::fixture::{assert_refused, assert_says, attempt, imported, options, refusal, waves, waves_of};

/// A key of the first group in each wave, or 0.
#[track_caller]
fn each(key: &str, list: &str, options: &Options) -> Value {
    let waves = waves_of(&attempt(list, options).unwrap().document);
    waves.as_array().unwrap().iter().map(|wave| wave["groups"][0].get(key).cloned().unwrap_or(0.into())).collect()
}

#[track_caller]
fn counts(list: &str) -> Value {
    each("count", list, &Options::default())
}

#[test]
fn a_group_comes_every_so_many_waves_from_its_beginning_to_its_end() {
    assert_eq!(counts("[{begin:2,end:8,spacing:3,amount:4}]"), json!([0, 0, 4, 0, 0, 4, 0, 0, 4]));
    assert_eq!(counts("[{end:2,spacing:0}]"), json!([1, 1, 1]));
}

#[test]
fn it_grows_by_appearances_and_not_by_waves() {
    assert_eq!(counts("[{begin:1,end:9,spacing:2,scaling:1.5}]"), json!([0, 1, 0, 1, 0, 2, 0, 3, 0, 3]));
    assert_eq!(counts("[{end:3,amount:0,scaling:2}]"), json!([0, 0, 1, 1]));
    assert_eq!(counts("[{end:2,amount:6,scaling:Infinity}]"), json!([6, 6, 6]));
}

#[test]
fn growth_is_divided_in_32_bits() {
    assert_eq!(counts("[{end:3,scaling:0.33333334}]"), json!([1, 4, 7, 10]));
    assert_eq!(counts("[{end:2,scaling:0.14285715}]"), json!([1, 7, 14]));
}

#[test]
fn max_caps_every_count_and_is_40_unless_given() {
    assert_eq!(counts("[{end:2,amount:30,scaling:0.125}]"), json!([30, 38, 40]));
    assert_eq!(counts("[{end:1,amount:9,max:5}]"), json!([5, 5]));
    assert_eq!(counts("[{end:1,scaling:1e-30,max:70}]"), json!([1, 70]));
}

#[test]
fn a_shield_grows_by_waves_and_is_never_negative() {
    let shields = |list| each("shield", list, &Options::default());
    assert_eq!(shields("[{begin:1,end:5,spacing:2,shields:10,shieldScaling:0.1}]"), json!([0, 10, 0, 10.2, 0, 10.4]));
    assert_eq!(shields("[{end:3,shields:25,shieldScaling:-10}]"), json!([25, 15, 5, 0]));
    assert_eq!(shields("[{end:2,shields:-30,shieldScaling:20}]"), json!([0, 0, 10]));
}

#[test]
fn the_waves_go_to_the_last_end_and_an_open_one_to_50() {
    for (list, count) in
        [("[{end:3},{end:6}]", 7), ("[{}]", 50), ("[{end:2147483647},{end:3}]", 50), ("[{},{end:69}]", 70)]
    {
        assert_eq!(imported(list).waves, count, "{list}");
    }
    assert_eq!(each("count", "[{end:99999,scaling:1}]", &options(Some("3"), &[])), json!([1, 2, 3]));
}

#[test]
fn a_list_is_read_however_it_was_written() {
    let expected = json!([{ "groups": [{ "enemy": "tank", "count": 2 }, { "enemy": "flyer", "count": 1 }] }]);
    for list in [
        "[{type:mace,end:0,amount:2,effect:none,spawn:-1,payloads:[]},{type:flare,end:0}]",
        r#"[{"type": "mace", "end": 0, "amount": "2", "max": null}, {"type": "fl\u0061re", "end": 0.0}]"#,
        "\u{feff}// Mine.\r\n[\r\n {\r\n  Type: MACE\r\n  end: 0 // Once.\r\n  amount: 2,\r\n }\r\n /* Air. */ {type:flare,end:0},\r\n]\r\n",
        "Try these:\n```json\n[{type:mace,end:0,amount:2},{type:flare,end:0}]\n```\nThey are easy.",
    ] {
        assert_eq!(waves(list), expected, "{list}");
    }
}

#[test]
fn the_boss_effect_makes_a_leader_and_changes_no_count() {
    for effect in ["boss", "8"] {
        let leader = json!({ "enemy": "normie", "count": 5, "rank": "leader" });
        assert_eq!(waves(format!("[{{end:0,amount:5,effect:{effect}}}]"))[0]["groups"][0], leader);
    }
    let alone = imported("[{end:9,effect:boss}]");
    assert_eq!(waves_of(&alone.document)[9]["groups"][0]["count"], 1);
    assert_says(&alone.warnings, &["1:2 a group of rank `leader` is usually"]);
}

#[test]
fn each_unknown_unit_and_each_dropped_field_has_one_warning() {
    let list = "[{type:my-mod-crab,end:0,effect:burning,items:{item:coal,amount:3}},\n\
                {type:my-mod-crab,end:0,payloads:[dagger,[a]],items:{item:lead},team:2,spawn:917},\n\
                {type:flair,end:0,glow:true},{begin:3,end:0}]";
    let imported = imported(list);
    assert_eq!(waves_of(&imported.document)[0]["groups"][2], json!({ "enemy": "normie", "count": 1, "note": "flair" }));
    assert_says(
        &imported.warnings,
        &[
            "1:8 the unknown unit `my-mod-crab` became `normie` in 2 groups",
            "1:26 the field `effect`…dropped",
            "1:41 the field `items`…dropped in 2 groups",
            "2:25 the field `payloads`",
            "2:65 the field `team`",
            "2:72 the field `spawn`",
            "3:7 the unknown unit `flair`…did you mean `flare`?",
            "3:19 the field `glow`",
            "3:30 this group is left out",
        ],
    );
}

#[test]
fn the_waves_go_on_until_every_group_has_appeared_unless_fewer_were_asked_for() {
    let late = waves("[{type:dagger},{type:reign,begin:59}]");
    assert_eq!((late.as_array().unwrap().len(), &late[59]["groups"][1]["enemy"]), (60, &json!("juggernaut")));
    assert_eq!(imported("[{},{begin:50,spacing:10,amount:0,scaling:3}]").waves, 81);
    assert_says(&attempt("[{},{begin:60}]", &options(Some("9"), &[])).unwrap().warnings, &[]);
}

#[test]
fn a_late_group_that_would_take_the_level_past_a_limit_is_left_out_by_name() {
    for crowd in ["{},".repeat(20), "{amount:5000,max:5000},".to_owned()] {
        let list = imported(format!("[{crowd}\n{{begin:99}},\n{{begin:9000}}]"));
        assert_eq!(list.waves, 100);
        assert_says(&list.warnings, &["3:1 …begins in wave 9,001, and the last is 100 (`--waves N`"]);
    }
}

#[test]
fn a_group_that_begins_before_the_first_wave_has_grown_by_then() {
    let waves = waves("[{type:flare,begin:-2,end:4,scaling:2},{type:dagger,end:4}]");
    let total = |wave: &Value| wave["groups"].as_array().unwrap().iter().map(|it| it["count"].as_u64().unwrap()).sum();
    assert_eq!(waves.as_array().unwrap().iter().map(total).collect::<Vec<u64>>(), [3, 3, 4, 4, 5]);
    assert_eq!(counts("[{begin:-3,end:3,spacing:2,scaling:1}]"), json!([0, 3, 0, 4]));
    assert_eq!(counts("[{begin:-Infinity,end:1,scaling:1}]"), json!([40, 40]));
    assert_eq!(counts("[{end:3,amount:-1,scaling:1}]"), json!([0, 0, 1, 2]));
    assert_says(&imported("[{end:0},{begin:-9,end:-1}]").warnings, &["1:10 …no units in any wave"]);
}

#[test]
fn an_end_just_below_mindustrys_never_is_open() {
    let list = |end: &str| imported(format!("[{{type:dagger,begin:1,spacing:2{end}}}]"));
    let (nearly, open) = (list(",end:2147483636"), list(""));
    assert_eq!((nearly.waves, waves_of(&nearly.document)), (50, waves_of(&open.document)));
    assert!(nearly.warnings.problems().iter().all(|it| it.message().contains("no enemies")), "{}", nearly.warnings);
}

#[test]
fn an_old_name_stands_for_the_unit_of_today() {
    let list = |units: &str| {
        format!("[{}]", units.split(' ').map(|it| ["{end:0,type:", it, "}"].concat()).collect::<Vec<_>>().join(","))
    };
    let old = list("wraith eradicator lich titan chaos-array eruptor ghoul revenant reaper draug phantom spirit");
    let new = list("flare reign antumbra mace scepter atrax horizon zenith eclipse mono poly poly");
    assert_eq!(waves(old), waves(new));
    for (flag, enemy) in [("flare=wolf", "wolf"), ("wraith=tank", "tank")] {
        assert_eq!(each("enemy", &list("wraith"), &options(None, &[flag])), json!([enemy]));
    }
}

#[test]
fn a_substitution_overrides_the_table_and_is_checked() {
    let list = "[{type:reign,end:0},{type:crab,end:0}]";
    let mapped = attempt(list, &options(None, &["Reign=Speedy.Fire", "crab = tank", "carb=tank"])).unwrap();
    let groups = json!([{ "enemy": "speedy.fire", "count": 1 }, { "enemy": "tank", "count": 1 }]);
    assert_eq!(waves_of(&mapped.document)[0]["groups"], groups);
    assert_says(&mapped.warnings, &["no group has the enemy `carb`"]);
    assert_says(
        &attempt(list, &options(None, &["crab=tnak"])).unwrap_err(),
        &["unknown enemy `tnak` (did you mean `tank`?)"],
    );
}

#[test]
fn every_faulty_field_is_reported_at_its_place() {
    assert_says(
        &refusal("[{amout:3,begin:.5,end:1.5},\n{scaling:0,shields:NaN,max:1,max:2,type:[a]},\n{\"enemy\":\"tank\"}]"),
        &[
            "1:3 unknown field `amout` (did you mean `amount`?)",
            "1:17 `begin` must be a whole number",
            "1:24 `end` must be a whole number",
            "2:10 `scaling` must be above 0",
            "2:20 `shields` must be a number",
            "2:30 duplicate field `max`",
            "2:41 `type` must be a unit's id",
            "3:2 this is a key of Ninefold's",
        ],
    );
}

#[test]
fn a_fault_of_syntax_is_reported_at_its_place() {
    assert_refused("[{type:dagger},\n{type:mace", "2:1 this is never closed (close it with `}`)");
    assert_refused("[{type:\"dagger}]", "1:8 this is never closed");
    assert_refused("[{type:dagger end:3}]", "1:15 expected `,` or `}`");
    assert_refused("[{scaling:2,5}]", "1:14 expected `:` (a decimal takes a point");
    assert_refused("[{type:“mace”}]", "1:8 expected a value (use straight double quotes");
    assert_refused("[{},3]", "1:5 expected a group");
    assert_refused("[{}][{}]", "1:5 expected nothing after the list");
    assert_refused("```\n[{}]\n```\nor\n```\n[{}]\n```", "5:1 a second code block");
    assert_refused("[]", "a level needs at least one wave");
}
