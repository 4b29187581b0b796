//! The files that are measured.

use ninefold_content::limits::{ENTRIES, FILE_BYTES, VALUES};

/// How a file is given to the reader.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Role {
    Level,
    Plan,
    Table,
}

type Text = fn() -> String;
type Scaled = fn(usize) -> String;

const WAVES: &str = r#""waves": [{ "groups": [{ "enemy": "normie" }] }]"#;
const GROUP: &str = r#"{ "enemy": "normie.fire", "count": 3, "interval": 0.5 }"#;
/// What can be added to a small level.
const SPARE_VALUES: usize = VALUES - 100;
const SPARE_BYTES: usize = FILE_BYTES - 1_000;

fn listed(count: usize, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect::<Vec<_>>().join(",")
}

fn level_with(keys: &str) -> String {
    format!("{{ {WAVES}, {keys} }}")
}

fn wave_of(groups: &str) -> String {
    format!(r#"{{ "waves": [{{ "groups": [{groups}] }}] }}"#)
}

fn copies(count: usize, item: &str) -> String {
    vec![item; count].join(",")
}

fn enemies(count: usize, entry: impl Fn(usize) -> String) -> String {
    format!(r#"{{ "enemies": [{}] }}"#, listed(count, entry))
}

/// Levels of any size, each with the smaller of the two sizes that are compared.
pub(crate) const GROWING: [(&str, usize, Scaled); 7] = [
    ("waves of ten groups", 1_000, |n| {
        format!(r#"{{ "waves": [{}] }}"#, copies(n, &format!("\n{{ \"groups\": [{}] }}", copies(10, GROUP))))
    }),
    ("groups, one to a line", 20_000, |n| wave_of(&copies(n, &format!("\n{GROUP}")))),
    ("groups, all on one line", 20_000, |n| wave_of(&copies(n, GROUP))),
    ("groups with three errors", 20_000, |n| wave_of(&copies(n, r#"{ "enemy": "normy.fier", "cuont": 3 }"#))),
    ("groups with two comments", 20_000, |n| wave_of(&copies(n, &format!("\n/* a */ {GROUP} // b\n")))),
    ("waves and recurring groups", 1_000, |n| {
        let recurring = listed(n * 10, |i| format!(r#"{{ "enemy": "swarm", "from": {0}, "to": {0} }}"#, i % n + 1));
        format!(r#"{{ "waves": [{}], "recurring": [{recurring}] }}"#, copies(n, "{}"))
    }),
    ("enemies of its own", 2_000, |n| {
        level_with(&format!(r#""content": {}"#, enemies(n, |i| format!(r#"{{ "id": "e{i}", "extends": "tank" }}"#))))
    }),
];

const HUGE: Text = || " ".repeat(100_000_000);
const DEEP: Text = || "[".repeat(100_000);

/// Each must be refused by the name of a limit.
pub(crate) const HOSTILE: [(&str, Role, Text); 11] = [
    ("100 MB", Role::Level, HUGE),
    ("100 MB", Role::Plan, HUGE),
    ("100 MB", Role::Table, HUGE),
    ("100,000 brackets deep", Role::Level, DEEP),
    ("100,000 brackets deep", Role::Plan, DEEP),
    ("100,000 brackets deep", Role::Table, DEEP),
    ("a count of 10^18", Role::Level, || wave_of(r#"{ "enemy": "tank", "count": 1000000000000000000 }"#)),
    ("wave 10^18", Role::Plan, || r#"{ "steps": [{ "wave": 1000000000000000000, "sell": [1, 1] }] }"#.into()),
    ("a split into 10^18", Role::Table, || {
        enemies(1, |_| r#"{ "id": "x", "extends": "tank", "splits": { "into": "swarm", "count": 1e18 } }"#.into())
    }),
    ("a million dots", Role::Level, || wave_of(&format!(r#"{{ "enemy": "tank{}" }}"#, ".".repeat(1_000_000)))),
    ("8 million values", Role::Level, || level_with(&format!(r#""note": [{}]"#, copies(8_000_000, "0")))),
];

/// The dearest that are known within the limits.
pub(crate) const WORST: [(&str, Role, Text); 12] = [
    ("half a million groups", Role::Level, || wave_of(&copies(SPARE_VALUES / 2, r#"{"enemy":"tank"}"#))),
    ("a million empty groups", Role::Level, || wave_of(&copies(SPARE_VALUES, "{}"))),
    ("a million empty recurring groups", Role::Level, || {
        level_with(&format!(r#""recurring": [{}]"#, copies(SPARE_VALUES, "{}")))
    }),
    ("a million unknown keys", Role::Level, || level_with(&listed(SPARE_VALUES, |i| format!(r#""k{i}":0"#)))),
    ("8 million faults in specs", Role::Level, || wave_of(&copies(SPARE_VALUES / 2, r#"{"enemy":"..............."}"#))),
    ("3 million comments", Role::Level, || {
        level_with(&format!(r#""note": [{}]"#, "/**/0/**/,/**/\n".repeat(SPARE_VALUES)))
    }),
    ("8 million lines before a fence", Role::Level, || "a\n".repeat(SPARE_BYTES / 2) + "```\n" + &level_with("")),
    ("half a million mistyped steps", Role::Plan, || {
        format!(r#"{{ "steps": [{}] }}"#, copies(SPARE_VALUES / 2, r#"{"branch":"snipr"}"#))
    }),
    ("20,000 enemies, 32 steps from their base", Role::Table, || {
        let parent = |i: usize| if i == 0 { "tank".to_owned() } else { format!("e{}", (i - 1).min(29)) };
        enemies(ENTRIES, |i| format!(r#"{{ "id": "e{i}", "extends": "{}" }}"#, parent(i)))
    }),
    ("20,000 towers of eight levels", Role::Table, || {
        let tower = r#""attack": "pulse", "type": "fire", "damage": 1, "range": 1, "cooldown": 1, "cost": 1"#;
        let towers = listed(ENTRIES, |i| format!(r#"{{ "id": "t{i}", {tower}, "levels": [{}] }}"#, copies(8, "{}")));
        format!(r#"{{ "towers": [{towers}] }}"#)
    }),
    ("nine full tables of faulty entries", Role::Table, || {
        let tables = ["statuses", "reactions", "enemies", "affixes", "ranks", "roster", "powers", "items", "towers"];
        let entries = listed(ENTRIES, |i| format!(r#"{{ "id": "e{i}" }}"#));
        format!("{{ {} }}", tables.map(|table| format!(r#""{table}": [{entries}]"#)).join(","))
    }),
    ("20,000 mistyped ids of 60 letters", Role::Table, || {
        enemies(ENTRIES, |i| format!(r#"{{ "id": "e{i:059}", "extends": "f{i:059}" }}"#))
    }),
];
