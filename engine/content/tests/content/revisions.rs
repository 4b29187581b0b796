//! Moving items about in a document, and compiling it again with what the edit has left alone.

use ninefold_content::{Document, Level, Pointer, Schedule, WaveNumber};
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use crate::fixture::{document, library, seeded};

const LEVEL: &str = r#"{ "map": "crossroads", "waves": [
  { "name": "a", "groups": [{ "enemy": "normie", "count": 9, "path": "all" }] },
  // Second.
  { "name": "b", "groups": [{ "enemy": "tank.fire", "rank": "pack" } /* Hard. */] },
  { "name": "c", "groups": [{ "enemy": "shambler", "count": 30, "evolve": true }] },
  { "name": "d", "groups": [] }
] }"#;

fn waves() -> Pointer {
    Pointer::root().key("waves")
}

fn names(level: &Document) -> String {
    let name = |wave| level.get(&waves().index(wave).key("name")).unwrap().as_str().unwrap().to_owned();
    (0..level.count(&waves())).map(name).collect()
}

#[test]
fn relocated_items_lie_together_and_keep_their_order_and_comments() {
    for (indices, to, order) in
        [(&[1][..], 0, "bacd"), (&[0, 2], 1, "bacd"), (&[0, 1], 99, "cdab"), (&[], 0, "abcd"), (&[1, 4], 0, "abcd")]
    {
        let mut level = document(LEVEL);
        level.relocate(&waves(), indices, to);
        assert_eq!(names(&level), order);
        assert_eq!(level.to_text().split("// Second.").nth(1).unwrap().split('"').nth(3), Some("b"));
    }
}

#[test]
fn an_excerpt_grafted_through_text_equals_a_duplicate() {
    let (mut grafted, mut duplicated) = (document(LEVEL), document(LEVEL));
    let excerpt = document(grafted.excerpt(&waves(), &[0, 1, 9]).to_text());
    grafted.graft(&waves(), 2, &excerpt, &[0, 1, 2].map(|wave| waves().index(wave)));
    duplicated.duplicate(&waves(), &[0, 1]);
    assert_eq!((names(&excerpt), names(&grafted)), ("ab".into(), "ababcd".into()));
    assert_eq!(grafted, duplicated);
}

#[test]
fn a_problem_in_a_graft_never_points_into_the_other_documents_text() {
    let source = document(format!(r#"{{ {} "waves": [{{ "groups": [{{ "enemy": "nobody" }}] }}] }}"#, " ".repeat(999)));
    let mut level = document(r#"{ "waves": [] }"#);
    level.graft(&waves(), usize::MAX, &source, &[waves().index(0)]);
    let problem = crate::fixture::only(&library().compile(&level).report);
    assert!(problem.message().contains("nobody") && problem.line().is_none());
}

/// Makes one of many kinds of edit, some of them faulty.
fn edit(level: &mut Document, [kind, wave, other]: [Index; 3]) {
    let count = level.count(&waves()).max(1);
    let (index, root) = (wave.index(count), Pointer::root());
    let group = waves().index(index).key("groups").index(0);
    let path = |id| json!({ "id": id, "points": [[0, 0], [4, 0]] });
    let map = |ids: [&'static str; 2]| json!({ "width": 5, "height": 5, "paths": ids.map(path) });
    let ogre = json!({ "enemies": [{ "id": "ogre", "extends": "tank" }, { "id": "normie", "health": 1, "speed": 3 }] });
    let idle = json!({ "ranks": [{ "id": "odd", "color": [1, 2, 3], "members": [2, 3] }] });
    let (field, values) = match kind.index(15) {
        0 => return level.remove(&waves().index(index)),
        1 => return level.duplicate(&waves(), &[index]),
        2 => return level.relocate(&waves(), &[index], other.index(count)),
        3 => return level.insert(&waves(), index, &json!({ "groups": [{ "enemy": "wolf", "count": 4 }] })),
        4 => (group.key("count"), json!([0, 4, 5, -1])),
        5 => (group.key("enemy"), json!(["ogre", "flyer", "juggernaut", "normie.frost"])),
        6 => (group.key("path"), json!(["x", "y", "all", null])),
        7 => (group.key("rank"), json!(["leader", "elite", null])),
        8 => (group.key("evolve"), json!([true, null])),
        9 => (root.key("map"), json!([map(["x", "y"]), map(["y", "x"]), "meadow", "crossroads"])),
        10 => (root.key("content"), json!([ogre, idle, null])),
        11 => (root.key("promotion"), json!([true, null])),
        12 => (root.key("endless"), json!([true, null])),
        13 => (root.key("seed"), json!([1, 2])),
        _ => (
            root.key("recurring"),
            json!([[{ "enemy": "speedy", "grow": 1 }], [{ "enemy": "swarm", "from": 3 }], null]),
        ),
    };
    let values: &Vec<Value> = values.as_array().unwrap();
    level.set(&field, other.get(values));
}

/// All that a wave sends.
fn plays(level: &Level, wave: usize) -> String {
    let schedule = Schedule::new(level, WaveNumber::from_index(wave), level.seed());
    let (own, groups) = (&level.waves[wave], schedule.groups().to_vec());
    let healths: Vec<_> = groups.iter().map(|group| level.catalog().enemies[group.spec.base].health).collect();
    format!("{own:?} {groups:?} {healths:?} {:?}", schedule.collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn compiling_again_gives_what_compiling_afresh_does(edits in prop::collection::vec(any::<([Index; 3], bool)>(), 1..25)) {
        let mut text = document(LEVEL);
        let mut earlier = library().compile(&text).level.unwrap();
        for (change, keeps_errors) in edits {
            let before = text.clone();
            edit(&mut text, change);
            let (again, afresh) = (library().recompile(&text, Some(&earlier)), library().compile(&text));
            prop_assert_eq!(again.report.to_string(), afresh.report.to_string());
            prop_assert_eq!(again.level.is_some(), afresh.level.is_some());
            if let Some((again, afresh)) = again.level.zip(afresh.level) {
                prop_assert_eq!(again.waves.len(), afresh.waves.len());
                for (wave, is_unchanged) in again.unchanged_waves(&earlier).enumerate() {
                    prop_assert_eq!(plays(&again, wave), plays(&afresh, wave));
                    prop_assert!(!is_unchanged || plays(&again, wave) == plays(&earlier, wave));
                }
                earlier = again;
            } else if !keeps_errors {
                text = before;
            }
        }
    }
}

#[test]
fn only_the_wave_that_was_edited_is_read_again() {
    let mut text = document(LEVEL);
    let earlier = library().compile(&text).level.unwrap();
    text.set(&waves().index(1).key("bonus"), &5.into());
    let level = library().recompile(&text, Some(&earlier)).level.unwrap();
    assert_eq!(level.unchanged_waves(&earlier).collect::<Vec<_>>(), [true, false, true, true]);
}

fn pointers(value: &Value, here: Pointer) -> Vec<Pointer> {
    let below: Vec<_> = match value {
        Value::Array(items) => items.iter().enumerate().flat_map(|(i, item)| pointers(item, here.index(i))).collect(),
        Value::Object(members) => members.iter().flat_map(|(key, it)| pointers(it, here.key(key.clone()))).collect(),
        _ => Vec::new(),
    };
    [here].into_iter().chain(below).collect()
}

#[test]
fn any_edit_beside_any_comment_is_saved_as_text_that_opens_as_an_equal_document() {
    let level = document(
        r#"// 1
        { /* 2 */ "gold": /* 3 */ 5, // 4
          "map": { "blocked": [[1, /* 5 */ 2] /* 6 */, /* 7 */ [3, 4]] /* 8 */ },
          "waves": [ // 9
            { "groups": [
              // 10
              { "count": 2 /* 11 */, /* 12 */ "enemy": "tank", "affixes": [/* 13 */] }, // 14
              { "enemy": "wolf" // 15
              }
              // 16
            ] } // 17
          ]
          // 18
        } // 19"#,
    );
    let edits: [fn(&mut Document, &Pointer); 8] = [
        |level, at| level.remove(at),
        |level, at| level.set(at, &json!(1)),
        |level, at| level.set(at, &json!({ "a": [1] })),
        |level, at| level.set(&at.key("name"), &json!("*/")),
        |level, at| level.insert(at, 0, &json!({})),
        |level, at| level.insert(at, usize::MAX, &json!(1)),
        |level, at| level.duplicate(at, &[0]),
        |level, at| level.relocate(at, &[0], 1),
    ];
    for at in &pointers(&level.get(&Pointer::root()).unwrap(), Pointer::root())[1..] {
        for (kind, edit) in edits.iter().enumerate() {
            let mut edited = level.clone();
            edit(&mut edited, at);
            assert!(document(edited.to_text()) == edited, "edit {kind} at {at:?}: {}", edited.to_text());
        }
    }
}
