//! Damaged files: each gives a result or a report, and never a panic.

use std::fs;

use ninefold_content::{Document, Plan, Report, Schedule, WaveNumber};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::fixture::{document, level, level_with, library, modded, repository, seeded};

const LEVEL: &str = r#"{ "name": "All", "gold": 5, "seed": 1, "towers": ["gun"], // Everything.
  "map": { "width": 9, "height": 4, "paths": [{ "id": "a", "points": [[0, 0], [8, 0], [8, 3]] }], "blocked": [[1, 1]] },
  "content": { "enemies": [{ "id": "x", "extends": "tank", "resist": { "fire": 0 }, "splits": { "into": "swarm", "count": 2 } }] },
  "prebuilt": [{ "build": "gun", "at": [2, 2], "level": 2 }], "prompts": [{ "wave": 1, "text": "Hi", "at": [2, 2] }],
  "waves": [{ "rest": 1, "groups": [{ "enemy": "x.frost", "count": 3, "interval": 0.5, "path": "all", "health": 2 },
    { "enemy": "wight", "rank": "pack", "affixes": ["swift"], "drop": { "item": "rune", "chance": 0.5 }, "evolve": true }] }, {}],
  "promotion": true, "endless": true,
  "recurring": [{ "enemy": "swarm", "count": 0, "from": 1, "to": 2, "every": 1, "grow": 1.5, "max": 9 }] }"#;

const PLAN: &str = r#"{ "steps": [{ "build": "gun", "at": [3, 4], "branch": "sniper" },
  { "wave": 3, "upgrade": [3, 4], "target": "weak" }, { "wave": 5, "sell": [3, 4] }] }"#;

const VALUES: &[&str] = &[
    "null",
    "0",
    "-1",
    "0.0000001",
    "256",
    "1000000",
    "1e999",
    "18446744073709551616",
    "true",
    "[]",
    "{}",
    "[[]]",
    "[0, 0]",
    "\"\"",
    "\"x\"",
    "\"all\"",
    "\"é.\\u0000\"",
    "\"fire\"",
    "\"id\"",
    "\"splitter\"",
    "\"trap\"",
];
const SCRAPS: &[&str] = &["", "\"", "\\", "\\ud800", "/*", "//", "\n", "{", "]", ",", ":", "é", "\u{1b}", "\u{feff}"];

/// Most changes swap a word or a number for another value, so that the text still reaches the compiler.
fn mutated(original: String) -> impl Strategy<Value = String> {
    let change = prop_oneof![6 => (Just(true), select(VALUES)), 1 => (Just(false), select(SCRAPS))];
    vec((any::<Index>(), change), 1..4).prop_map(move |changes| {
        let mut text = original.clone();
        for (place, (whole_value, new)) in changes {
            let starts: Vec<_> = text.match_indices(": ").chain(text.match_indices(", ")).map(|it| it.0 + 2).collect();
            let scalars: Vec<_> = starts.into_iter().filter(|&at| !text[at..].starts_with(['[', '{'])).collect();
            let range = if whole_value {
                let start = *place.get(&scalars);
                start..text[start..].find([',', ':', ']', '}', '\n']).map_or(text.len(), |length| start + length)
            } else {
                let start = text.floor_char_boundary(place.index(text.len()));
                start..text.ceil_char_boundary(start + 1)
            };
            text.replace_range(range, new);
        }
        text
    })
}

fn mutated_file() -> impl Strategy<Value = (&'static str, String)> {
    let paths = &[
        "damage_types.json",
        "data/rules.json",
        "data/statuses.json",
        "data/reactions.json",
        "data/enemies.json",
        "data/affixes.json",
        "data/ranks.json",
        "data/roster.json",
        "data/powers.json",
        "data/items.json",
        "data/towers.json",
        "data/themes.json",
        "data/maps/meadow.json",
    ];
    select(paths).prop_flat_map(|path| (Just(path), mutated(fs::read_to_string(repository().join(path)).unwrap())))
}

fn assert_explains(report: &Report) {
    assert!(!report.is_ok() && report.problems().iter().all(|problem| problem.line().is_some()), "{report}");
    assert!(!report.to_string().contains(|c: char| c.is_control() && c != '\n'), "{report}");
}

/// Parses the text, and checks that it prints stably if it is JSON at all.
fn parsed(text: &[u8]) -> Option<Document> {
    let parsed = Document::parse("test.json", text).inspect_err(assert_explains).ok()?;
    assert_eq!(document(parsed.to_text()).to_text(), parsed.to_text());
    Some(parsed)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_mutated_level_compiles_or_is_explained(text in mutated(LEVEL.into())) {
        if let Some(checked) = parsed(text.as_bytes()).map(|document| library().compile(&document)) {
            match checked.level {
                Some(level) => prop_assert!(Schedule::new(&level, WaveNumber::FIRST, 0).take(50).is_sorted()),
                None => assert_explains(&checked.report),
            }
        }
    }

    #[test]
    fn a_mutated_plan_compiles_or_is_explained(text in mutated(PLAN.into())) {
        if let Some(Err(report)) = parsed(text.as_bytes()).map(|plan| Plan::compile(&plan, &level(level_with("")))) {
            assert_explains(&report);
        }
    }

    #[test]
    fn a_mutated_mod_loads_or_is_explained((path, text) in mutated_file()) {
        parsed(text.as_bytes());
        match modded(&[(path, &text)]) {
            Ok(library) => {
                let level = library.compile(&document(level_with(r#""endless": true"#))).level.unwrap();
                prop_assert!([1, 9, 99].map(WaveNumber::from_index).iter().all(|&it| Schedule::new(&level, it, 0).is_sorted()));
            }
            Err(report) => assert_explains(&report),
        }
    }

    #[test]
    fn random_bytes_are_never_a_level(bytes in vec(any::<u8>(), 0..40)) {
        prop_assert!(parsed(&bytes).is_none_or(|document| library().compile(&document).level.is_none()));
    }
}
