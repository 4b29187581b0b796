//! The entries of the content's tables.

use ninefold_content::{Amount, Distance, Factor, Gold, Ticks, TierId};

use crate::fixture::{assert_refused, level, level_with, messages, report, table};

#[test]
fn an_enemy_takes_what_it_does_not_set_from_the_one_that_it_extends() {
    let level = level(table(
        "enemies",
        r#"{ "id": "iron_golem", "extends": "golem", "health": 9, "resist": { "fire": 2 } },
           { "id": "golem", "name": "Clod", "health": 5, "speed": 0.6, "armor": 4, "resist": { "fire": 0, "frost": 0 } }"#,
    ));
    let catalog = level.catalog();
    let enemy = &catalog.enemies[catalog.enemies.find("iron_golem").unwrap()];
    assert_eq!((enemy.health, enemy.armor, enemy.speed), (Amount::whole(9), Amount::whole(4), Distance::from_raw(600)));
    assert_eq!((enemy.name.as_str(), enemy.art.join(" ").as_str()), ("Iron golem", "iron_golem golem"));
    let [fire, frost] = ["fire", "frost"].map(|id| catalog.damage_types.find(id).unwrap());
    assert_eq!(enemy.resist.factor(fire), Factor::whole(2));
    assert_eq!(enemy.resist.immunities().iter().collect::<Vec<_>>(), [frost]);
}

#[test]
fn an_ancestors_fault_is_reported_once() {
    let enemies = r#"{ "id": "a", "speed": 1, "health": 1, "resist": { "fier": 0 } }, { "id": "b", "extends": "a" }"#;
    assert_refused(table("enemies", enemies), "unknown damage type `fier`");
}

#[test]
fn a_cycle_of_extends_is_refused_at_its_members_alone() {
    let enemies = r#"{ "id": "a", "extends": "b" }, { "id": "b", "extends": "a" }, { "id": "c", "extends": "a" }"#;
    assert_eq!(messages(&report(table("enemies", enemies))), ["`a` extends itself", "`b` extends itself"]);
}

#[test]
fn a_cycle_of_splits_is_refused_at_its_members_alone() {
    let splits =
        |id, into| format!(r#"{{ "id": "{id}", "extends": "tank", "splits": {{ "into": "{into}", "count": 1 }} }}"#);
    assert_refused(table("enemies", &splits("a", "a")), "`a` splits into itself");
    let enemies = [splits("a", "b"), splits("b", "a"), splits("c", "a")].join(",");
    assert_eq!(messages(&report(table("enemies", &enemies))), ["`a` splits into itself", "`b` splits into itself"]);
}

#[test]
fn an_enemy_cannot_inherit_a_split_into_itself() {
    let enemies =
        r#"{ "id": "a", "extends": "tank", "splits": { "into": "b", "count": 2 } }, { "id": "b", "extends": "a" }"#;
    assert_refused(table("enemies", enemies), "`b` splits into itself");
}

#[test]
fn a_resistance_too_small_to_keep_is_not_an_immunity() {
    let level = level(table("enemies", r#"{ "id": "x", "extends": "normie", "resist": { "fire": 1e-9 } }"#));
    let enemies = &level.catalog().enemies;
    assert!(enemies[enemies.find("x").unwrap()].resist.immunities().is_empty());
}

#[test]
fn each_fault_of_an_entry_is_one_problem() {
    for (name, entries, words) in [
        ("enemies", r#"{ "id": "x", "health": 1 }"#, "an enemy needs `speed`"),
        ("enemies", r#"{ "id": "x", "extends": "tnak" }"#, "unknown enemy `tnak`"),
        ("enemies", r#"{ "id": "a.b", "extends": "tank" }"#, "letters, digits"),
        ("enemies", r#"{ "id": "x", "extends": "tank" }, { "id": "X", "extends": "tank" }"#, "defined twice"),
        ("damage_types", r#"{ "id": "acid", "color": [0, 0, 256] }"#, "must be a colour"),
        ("damage_types", r#"{ "id": "acid" }"#, "needs `color`"),
        ("statuses", r#"{ "id": "wet", "type": "water", "duration": 1 }"#, "unknown damage type `water`"),
        ("reactions", r#"{ "id": "x", "status": "wet", "trigger": "fire", "type": "fire" }"#, "unknown status `wet`"),
    ] {
        assert_refused(table(name, entries), words);
    }
}

#[test]
fn a_tier_keeps_what_it_does_not_change_and_branches_build_on_the_last_level() {
    let level = level(table(
        "towers",
        r#"{ "id": "x", "attack": "shot", "type": "fire", "cooldown": 0.5, "range": 2,
             "levels": [{ "cost": 10, "damage": 1 }, { "cost": 20, "damage": 2 }],
             "branches": [{ "id": "a", "cost": 30, "damage": 3 }, { "id": "b", "cost": 40, "cooldown": 1 }] }"#,
    ));
    let tower = &level.catalog().towers[level.catalog().towers.find("x").unwrap()];
    let tiers = [TierId::Level(0), TierId::Level(1), TierId::Branch(0), TierId::Branch(1)];
    let found =
        tiers.map(|id| tower.tier(id).map(|it| (it.cost, it.attack.unwrap().damage, it.attack.unwrap().cooldown)));
    let expected = [(10, 1, 15), (20, 2, 15), (30, 3, 15), (40, 2, 30)];
    assert_eq!(found, expected.map(|(a, b, c)| Some((Gold::whole(a), Amount::whole(b), Ticks::whole(c)))));
    assert_eq!(tiers.map(|from| tower.upgrades(from).count()), [1, 2, 0, 0]);
}

#[test]
fn a_tower_that_could_not_work_is_refused() {
    let levels = r#""levels": [{ "cost": 1 }]"#;
    for (keys, words) in [
        ("", "needs `attack`"),
        (r#""attack": "shoot","#, "did you mean `shot`?"),
        (r#""attack": "cone", "type": "fire", "damage": 1, "range": 1, "cooldown": 1,"#, "needs `angle`"),
        (r#""attack": "trap", "type": "fire", "damage": 1,"#, r#"needs `"placement": "road"`"#),
        (r#""attack": "thorns", "type": "fire", "damage": 1,"#, r#"needs `"placement": "blocker"`"#),
        (r#""placement": "blocker", "resist": { "impact": 0 },"#, "a blocker cannot be immune"),
    ] {
        assert_refused(table("towers", &format!(r#"{{ "id": "x", {keys} {levels} }}"#)), words);
    }
    assert_refused(table("towers", r#"{ "id": "x", "levels": [] }"#), "at least one level");
}

#[test]
fn rules_that_could_hold_an_enemy_for_ever_are_refused() {
    assert_refused(level_with(r#""content": { "rules": { "control_fade": 1 } }"#), "the limit of 0.95");
}
