//! Faults in abilities, affixes, ranks, loot, powers and the roster. Each is one located error.

use ninefold_content::{Files, Library};

use crate::fixture::{assert_refused, document, group_with, level_with, library, listed, only, repository, table};

const BLAST: &str = r#""blast": { "type": "fire", "damage": 1, "radius": 1 }"#;

fn content(keys: &str) -> String {
    level_with(&format!(r#""content": {{ {keys} }}"#))
}

#[test]
fn a_faulty_ability_is_refused_in_an_enemy_and_in_an_affix() {
    let rush = r#""rearing": 1, "speed": 1, "winded": 1, "every": 1"#;
    for (keys, words) in [
        (format!(r#""rushes": {{ "nearest": 5, "farthest": 4, {rush} }}"#), "`farthest` is less than `nearest`"),
        (format!(r#""casts": {{ "nearest": 5, "farthest": 4, {BLAST} }}"#), "`farthest` is less than `nearest`"),
        (format!(r#""sparks": {{ "every": 0.4, {BLAST} }}"#), "must be at least 0.5"),
        (r#""blinks": { "distance": 1, "every": 0.4 }"#.into(), "must be at least 0.5"),
        (r#""stomps": { "every": 1 }"#.into(), "needs `blast`"),
        (r#""adds": { "type": "fire" }"#.into(), "needs `damage` or `share`"),
        (r#""phases": { "every": 1, "cycle": [] }"#.into(), "at least one phase"),
        (r#""phases": { "every": 1, "cycle": [{ "immune": ["fier"] }] }"#.into(), "unknown damage type `fier`"),
        (r#""bursts": { "type": "fire", "damage": [5, 4], "radius": 1 }"#.into(), "`[least, most]`"),
        (r#""bursts": { "type": "fire", "damage": 1, "radius": 1, "hits": "foes" }"#.into(), "cannot be"),
        (r#""inflicts": { "id": "wet" }"#.into(), "unknown status `wet`"),
        (r#""fits": { "crawl": 0, "pause": 1 }"#.into(), "must be at least 0.001"),
        (r#""sleeps": true"#.into(), "must be"),
        (r#""rushs": false"#.into(), "unknown key `rushs`"),
    ] {
        assert_refused(table("enemies", &format!(r#"{{ "id": "x", "extends": "tank", {keys} }}"#)), words);
        assert_refused(table("affixes", &format!(r#"{{ "id": "x", {keys} }}"#)), words);
    }
}

#[test]
fn each_fault_of_an_entry_is_one_problem() {
    let either = "either `protects`, or `type` and `damage`";
    for (name, keys, words) in [
        ("affixes", r#""wards": { "one_of": [], "takes": 0.5 }"#, "at least one damage type"),
        ("affixes", r#""glyph": "fier""#, "unknown damage type `fier`"),
        ("enemies", r#""extends": "tank", "attack": [0, 0]"#, "`most` from 1"),
        ("enemies", r#""extends": "tank", "affixes": ["swfit"]"#, "unknown affix `swfit`"),
        ("enemies", r#""extends": "tank", "evolves": { "into": "wigth", "half_life": 1 }"#, "unknown enemy `wigth`"),
        ("ranks", r#""color": [0, 0, 0], "one_in": 2, "of": "champion""#, "no rank can come of it"),
        ("ranks", r#""color": [0, 0, 0], "one_in": 2, "of": "pack""#, "no rank can come of it"),
        ("ranks", r#""color": [0, 0, 0], "one_in": 2, "of": "x""#, "no rank can come of it"),
        (
            "ranks",
            r#""color": [0, 0, 0], "one_in": 2, "of": "elite", "band": "pack", "members": [1, 2]"#,
            "cannot come of another",
        ),
        ("ranks", r#""color": [0, 0, 0], "band": "pack""#, "a band needs `members`"),
        ("ranks", r#""color": [0, 0, 0], "band": "pack", "members": [3, 2]"#, "`[least, most]`"),
        ("ranks", r#""color": [0, 0, 0], "affixes": 17"#, "the limit of 16 affixes"),
        ("ranks", r#""color": [0, 0, 0], "one_in": 0"#, "must be at least 1"),
        ("powers", r#""radius": 1"#, either),
        ("powers", r#""radius": 1, "type": "fire""#, either),
        ("powers", r#""radius": 1, "protects": 1, "type": "fire", "damage": 1"#, either),
        ("items", r#""forges": { "power": "strike", "charges": 1, "cost": 1 }"#, "recharges by itself"),
        ("items", r#""forges": { "power": "wnad", "charges": 1, "cost": 1 }"#, "unknown power `wnad`"),
        ("roster", r#""weight": 1"#, "unknown enemy `x`"),
        ("towers", r#""levels": [{ "cost": 1 }]"#, "has an `aura` or has an `income`"),
        ("towers", r#""income": 1, "levels": [{ "cost": 1, "aura": { "rate": 1 } }]"#, "needs `radius`"),
        ("enemies", r#""extends": "tank", "stages": [{ "below": 0.5 }]"#, "needs `becomes` or `calls`"),
        ("enemies", r#""extends": "tank", "stages": [{ "below": 0, "becomes": "tank" }]"#, "more than 0"),
        ("enemies", r#""extends": "tank", "stages": [{ "below": 0.5, "becomes": "x" }]"#, "becomes or calls `x` again"),
        ("enemies", r#""extends": "tank", "stages": [{ "below": 0.5, "becomes": "colossus" }]"#, "`stages` of its own"),
        (
            "enemies",
            r#""extends": "tank", "stages": [{ "below": 0.5, "becomes": "tank" }, { "below": 0.5, "becomes": "wolf" }]"#,
            "less than that of the one before",
        ),
        (
            "enemies",
            r#""extends": "tank", "stages": [{ "below": 0.5, "calls": { "enemy": "splitter", "count": 300 } }]"#,
            "calls more than the limit of 1,000 enemies",
        ),
        ("enemies", r#""extends": "tank", "heals": { "radius": 1, "every": 1 }"#, "needs `amount` or `share`"),
        (
            "heroes",
            r#""health": 1, "speed": 1, "attack": { "type": "fire", "damage": 1, "cooldown": 1 }"#,
            "needs `ability`",
        ),
    ] {
        assert_refused(table(name, &format!(r#"{{ "id": "x", {keys} }}"#)), words);
    }
}

#[test]
fn a_faulty_hero_rune_or_limit_on_kinds_is_refused() {
    for (keys, words) in [
        (r#""hero": "wardn""#, "unknown hero `wardn`"),
        (r#""hero": ["warden"]"#, "`true`, `false` or a hero's id"),
        (r#""hero": true, "hero_at": [8, 0]"#, "cannot stand on a blocked tile"),
        (r#""runes": ["fier"]"#, "unknown damage type `fier`"),
        (r#""runes": ["fire"], "content": { "items": [{ "id": "rune" }] }"#, "no item that is a `rune`"),
        (r#""kinds": 0"#, "must be at least 1"),
    ] {
        assert_refused(level_with(keys), words);
    }
}

#[test]
fn a_faulty_group_is_refused_whether_it_recurs_or_not() {
    for (keys, words) in [
        (r#""rank": "elit""#, "unknown rank `elit`"),
        (r#""affixes": ["swfit"]"#, "unknown affix `swfit`"),
        (r#""affixes": ["swift", "Swift"]"#, "listed twice"),
        (r#""drop": "wip""#, "unknown item `wip`"),
        (r#""drop": { "item": "whip", "type": "fire" }"#, "only a rune has a damage type"),
        (r#""drop": { "item": "whip", "chance": 2 }"#, "the limit of 1"),
        (r#""evolve": { "into": "wight" }"#, "needs `half_life`"),
        (r#""evolve": "wight""#, "must be true or false"),
    ] {
        assert_refused(group_with(keys), words);
        assert_refused(level_with(&format!(r#""recurring": [{{ "enemy": "swarm", {keys} }}]"#)), words);
    }
}

#[test]
fn a_group_may_not_have_more_than_sixteen_affixes() {
    let (table, list) = (listed(17, |i| format!(r#"{{ "id": "a{i}" }}"#)), listed(17, |i| format!(r#""a{i}""#)));
    let keys =
        format!(r#""content": {{ "affixes": [{table}] }}, "recurring": [{{ "enemy": "swarm", "affixes": [{list}] }}]"#);
    assert_refused(level_with(&keys), "the limit of 16 affixes");
}

#[test]
fn waves_and_levels_of_experience_must_be_in_order() {
    assert_refused(table("roster", r#"{ "id": "tank", "weight": 1, "from": 5, "to": 4 }"#), "before `from`");
    let density = r#""generation": { "density": [{ "wave": 9, "times": 2 }, { "wave": 9, "times": 3 }] }"#;
    assert_refused(content(density), "must come after wave 9");
    assert_refused(content(r#""rules": { "veteran_levels": [5, 5] }"#), "more experience than the one before");
}

#[test]
fn an_endless_level_needs_a_roster_that_never_runs_out() {
    let catalog = library().catalog();
    let ids: Vec<_> = catalog.roster.ids().map(|id| catalog.roster.name(id)).collect();
    let roster = listed(ids.len(), |i| format!(r#"{{ "id": "{}", "weight": 1, "to": 50 }}"#, ids[i]));
    assert_refused(level_with(&format!(r#""endless": true, "content": {{ "roster": [{roster}] }}"#)), "no last wave");
}

#[test]
fn an_endless_level_needs_the_numbers_of_generation() {
    let mut files = Files::read(&repository()).unwrap();
    files.insert("data/roster.json", b"{}".to_vec());
    let checked = Library::load(vec![files]).unwrap().compile(&document(level_with(r#""endless": true"#)));
    let problem = only(&checked.report);
    assert!(problem.line().is_some() && problem.message().contains("`generation`"), "{}", checked.report);
}
