//! No offered fix leaves a new error.

use std::collections::{BTreeMap, BTreeSet};

use egui::accesskit::Role;
use egui_kittest::kittest::{Queryable, by};
use ninefold_content::{Document, Pointer, Severity};
use ninefold_storage::LevelFile;
use ninefold_ui::icon;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::TWO_WAVES;
use crate::driver::{Driver, bounds, library};

fn sound_level() -> Value {
    json!({
        "map": { "width": 12, "height": 8, "blocked": [[7, 3], [11, 7]], "paths": [
            { "id": "north", "points": [[0, 1], [9, 1], [9, 4], [2, 4]] }, { "id": "east", "points": [[11, 0], [11, 6]] }
        ] },
        "content": { "enemies": [{ "id": "ogre", "extends": "tank", "health": 90 }, { "id": "imp", "health": 5, "speed": 1 }] },
        "prebuilt": [{ "build": "gun", "at": [2, 2] }, { "build": "cannon", "at": [10, 5], "level": 2 }],
        "prompts": [{ "text": "Hi", "at": [10, 7] }],
        "waves": [
            { "groups": [{ "enemy": "ogre", "count": 5, "path": "east" }, { "enemy": "wolf", "rank": "pack" }] },
            { "groups": [{ "enemy": "normie", "count": 6 }] }
        ],
        "expect": [{ "bot": "mixed", "outcome": "won" }]
    })
}

/// Every value within this one, as JSON pointers.
fn places(value: &Value, at: &str) -> Vec<String> {
    let children: Vec<_> = match value {
        Value::Object(members) => members.iter().map(|(key, value)| (format!("{at}/{key}"), value)).collect(),
        Value::Array(items) => items.iter().enumerate().map(|(i, item)| (format!("{at}/{i}"), item)).collect(),
        _ => Vec::new(),
    };
    children.into_iter().flat_map(|(at, value)| places(value, &at).into_iter().chain([at])).collect()
}

fn damage(level: &mut Value, rng: &mut Rng) {
    let place = places(level, "").choose(rng).unwrap().clone();
    let (at, value) = match rng.random_range(0..8) {
        0 => ("/map/width", json!(rng.random_range(1..11))),
        1 => ("/prebuilt/0/at", json!([rng.random_range(0..14), 1])),
        2 => ("/waves/0/groups/0/enemy", json!(["tnak", "wolf.frst", "chimrea"].choose(rng))),
        3 => ("/waves/1/groups/0/count", json!(300)),
        4 | 5 => {
            let (parent, key) = place.rsplit_once('/').unwrap();
            if let Some(Value::Object(members)) = level.pointer_mut(parent) {
                let value = members.remove(key).unwrap();
                members.insert(format!("{key}x"), value);
            }
            return;
        }
        _ => (&*place, [json!(-1), json!("what"), json!([]), json!(99)].choose(rng).unwrap().clone()),
    };
    level.pointer_mut(at).into_iter().for_each(|old| *old = value.clone());
}

fn errors(document: &Document) -> BTreeMap<String, usize> {
    let (report, mut errors) = (library().compile(document).report, BTreeMap::new());
    for problem in report.problems().iter().filter(|problem| problem.severity() == Severity::Error) {
        *errors.entry(problem.message().to_owned()).or_default() += 1;
    }
    errors
}

/// Takes each fix that is on offer, and undoes it. Returns the first words of each.
fn try_every_fix(driver: &mut Driver) -> BTreeSet<String> {
    let is_a_fix =
        |label: &String| [icon::WRENCH, icon::CROP, "Use ", "It is meant"].iter().any(|it| label.starts_with(it));
    let buttons = driver.harness.query_all(by().role(Role::Button));
    let fixes: BTreeMap<_, _> = buttons.filter_map(|it| Some((it.label().filter(is_a_fix)?, bounds(&it)?))).collect();
    let (before, mut taken) = (driver.document(), BTreeSet::new());
    for label in fixes.into_keys() {
        driver.click(&label);
        let after = driver.document();
        // A button that is scrolled out of sight takes no click.
        if after != before {
            let (old, mut new) = (errors(&before), errors(&after));
            new.retain(|message, count| old.get(message).is_none_or(|old| old < count));
            assert!(new.is_empty(), "{label} leaves {new:?} in {}", before.to_text());
            let words = label.split(' ').filter(|word| word.chars().all(|c| c.is_ascii_alphabetic()));
            taken.insert(words.take(2).collect::<Vec<_>>().join(" "));
            driver.undo();
        }
    }
    taken
}

#[test]
fn no_fix_for_a_damaged_level_leaves_a_new_error() {
    let (mut rng, mut driver, mut taken) = (Rng::seed_from_u64(1), Driver::new(TWO_WAVES), BTreeSet::new());
    assert!(errors(&Document::from_json("a.json", &sound_level())).is_empty());
    for _ in 0..60 {
        let mut level = sound_level();
        (0..rng.random_range(1..=2)).for_each(|_| damage(&mut level, &mut rng));
        driver.editor().load(LevelFile { document: Document::from_json("a.json", &level), path: None });
        driver.settle();
        if driver.shows("Problems (") {
            driver.click("Problems (");
            taken.extend(try_every_fix(&mut driver));
        }
    }
    for kind in ["Crop to", "Move it", "Rename it", "Remove", "Remove this", "Use tank", "It is"] {
        assert!(taken.contains(kind), "no `{kind}` among {taken:?}");
    }
}

#[test]
fn no_fix_of_the_audit_leaves_an_error_even_at_the_limits() {
    let mut taken = BTreeSet::new();
    let wave = |enemy: &str, health: f64| json!({ "groups": [{ "enemy": enemy, "count": 3, "health": health }] });
    let swing = |sides, middle| [sides, middle, sides].map(|health| wave("normie", health));
    for level in [
        json!({ "towers": ["flame"], "waves": [wave("normie", 1.0), wave("normie.fire", 1.0)] }),
        json!({ "towers": ["gun", "cannon"], "gold": 0, "waves": [wave("normie", 1.0)] }),
        json!({ "towers": ["gun", "tesla", "beam"], "gold": 50, "lives": 1, "waves": [wave("normie", 0.1)] }),
        json!({ "towers": ["gun"], "gold": 400, "lives": 500, "waves": swing(9.0, 0.001) }),
        json!({ "towers": ["gun"], "gold": 400, "lives": 500, "waves": swing(0.001, 9.0) }),
    ] {
        let mut driver = Driver::on_balance_tab(&level.to_string());
        driver.click("Audit");
        driver.wait();
        let labels = driver.harness.query_all_by_label_contains(icon::WRENCH).filter_map(|it| it.label());
        for label in
            labels.chain(driver.shows("It is meant").then(|| "It is meant".to_owned())).collect::<BTreeSet<_>>()
        {
            let before = driver.document();
            driver.widget(&label).click();
            driver.settle();
            assert!(driver.document() != before && errors(&driver.document()).is_empty(), "{label} in {level}");
            taken.extend(label.split(' ').find(|word| word.is_ascii()).map(str::to_owned));
            driver.undo();
            driver.finish_playing();
            driver.wait();
        }
    }
    assert_eq!(Vec::from_iter(&taken), ["Add", "Drop", "It", "Make", "Multiply", "Start"]);
}

#[test]
fn a_tower_that_the_road_is_dragged_over_is_moved_aside_or_removed() {
    for (fix, first) in [
        ("Move it to [2, 1]", json!({ "build": "gun", "at": [2, 1] })),
        ("Remove this prebuilt tower", sound_level()["prebuilt"][1].take()),
    ] {
        let mut driver = Driver::new(&sound_level().to_string());
        driver.click("Map tool");
        let view = driver.editor().live_board().unwrap().view;
        driver.drag(&[[0.0, 1.0], [0.0, 1.6], [0.0, 2.0]].map(|tile| view.to_screen(tile.into())));
        assert!(driver.shows("“gun” must stand on") && !driver.shows("Remove “at”"));
        driver.click(fix);
        driver.board();
        assert_eq!(driver.at("/prebuilt/0"), first);
    }
}

#[test]
fn a_misspelt_key_is_renamed_with_its_comment_and_is_not_offered_for_removal_if_it_is_needed() {
    let mut driver = Driver::new(r#"{ "waves": [{ "groups": [{ /* Big. */ "enmy": "tank" }] }] }"#);
    assert!(!driver.shows("Remove “enmy”"));
    driver.click(&format!("{} Rename it “enemy”", icon::WRENCH));
    driver.board();
    assert_eq!(
        driver.document().get(&Pointer::root()),
        Some(json!({ "waves": [{ "groups": [{ "enemy": "tank" }] }] }))
    );
    assert!(driver.saved_text().contains("/* Big. */"));
}

#[test]
fn a_smaller_map_is_cropped_on_request_and_its_problems_move_no_button() {
    let mut driver = Driver::new(&sound_level().to_string());
    driver.click("Map tool");
    let buttons =
        |driver: &Driver| ["Theme", "Blocked", "+ New path", "Start afresh", "Balance"].map(|it| driver.rect(it).min);
    let before = buttons(&driver);
    driver.fill("Height", "0");
    assert!(driver.shows("Problems (1)") && buttons(&driver) == before);
    driver.fill("Height", "8");
    driver.fill("Width", "8");
    assert!(driver.shows("Problems (") && buttons(&driver) == before);

    driver.click("Crop to 8 × 8");
    driver.board();
    let paths = json!([
        { "id": "north", "points": [[0, 1], [7, 1], [7, 4], [2, 4]] }, { "id": "east", "points": [[7, 0], [7, 6]] }
    ]);
    assert_eq!(driver.at("/map"), json!({ "width": 8, "height": 8, "paths": paths }));
    assert_eq!(driver.at("/prebuilt"), json!([{ "build": "gun", "at": [2, 2] }]));
    assert_eq!(driver.at("/prompts"), json!([{ "text": "Hi" }]));
    driver.undo();
    assert_eq!(driver.at("/prebuilt"), sound_level()["prebuilt"]);
}

#[test]
fn every_built_in_map_can_be_cropped_to_any_size() {
    let (mut rng, mut driver) = (Rng::seed_from_u64(2), Driver::new(TWO_WAVES));
    for id in library().level_ids() {
        driver.editor().load(LevelFile { document: library().level(&id).unwrap().unwrap(), path: None });
        driver.settle();
        driver.click("Map tool");
        let size = [(); 2].map(|()| rng.random_range(2..10));
        driver.fill("Width", &size[0].to_string());
        driver.fill("Height", &size[1].to_string());
        driver.click("Crop to");
        let map = &driver.board().level().map;
        assert_eq!([map.width, map.height], size, "{id}");
    }
}
