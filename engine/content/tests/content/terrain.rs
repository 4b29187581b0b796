//! Open maps, terrain, and paths that are for flyers or open late.

use ninefold_content::{Ground, Id, Level, Schedule, Severity, Tile, WaveNumber};
use serde_json::{Value, json};

use crate::fixture::{assert_clean, assert_refused, document, level, library, listed, only, report, table};

/// A level whose map of 5 by 3 has these keys, and which has `more`.
fn text(keys: Value, more: Value) -> String {
    let legend = json!({ "w": "water", "m": "mud", "r": "rocks", "h": "high_ground" });
    let mut map = json!({ "width": 5, "height": 3, "legend": legend, "paths": [{ "points": [[0, 1], [4, 1]] }] });
    map.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    let mut level = json!({ "map": map, "waves": [{ "groups": [{ "enemy": "normie" }] }] });
    level.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    level.to_string()
}

fn map(keys: Value) -> String {
    text(keys, json!({}))
}

fn three_paths() -> Value {
    let (late, sky) = (json!([[0, 0], [4, 0]]), json!([[0, 2], [4, 0]]));
    json!({ "paths": [{ "points": [[0, 1], [4, 1]] }, { "id": "late", "opens": 2, "points": late }, { "id": "sky", "air": true, "points": sky }] })
}

fn paths_taken(level: &Level, wave: usize) -> Vec<usize> {
    Schedule::new(level, WaveNumber::from_index(wave), 0).map(|spawn| spawn.path.index()).collect()
}

#[test]
fn rows_that_are_short_spaced_or_left_out_are_plain_ground() {
    let whole = level(map(json!({ "terrain": ["..w..", "m....", "....."] }))).map;
    for rows in [json!(["..w", "m"]), json!(["  w       ", "m", "", "......."]), json!(["\u{feff}\u{a0}．w", "m"])] {
        assert_eq!(level(map(json!({ "terrain": rows }))).map, whole);
    }
    assert_eq!([(2, 0), (0, 1)].map(|(x, y)| whole.ground(Tile::new(x, y))), [Ground::Blocked, Ground::Road].map(Some));
}

#[test]
fn a_symbol_that_the_legend_lacks_is_pointed_at() {
    let text = map(json!({ "terrain": ["..?.."] }));
    assert_eq!(only(&report(&text)).column(), text.find('?').map(|it| it + 1));
}

#[test]
fn each_fault_of_an_open_map_or_of_its_terrain_is_one_problem() {
    let far = listed(66, |i| format!("[{}, 0]", i % 2));
    for (keys, words) in [
        (json!({ "terrain": [".....w"] }), "[5, 0], is outside the map"),
        (json!({ "terrain": ["", "", "", "w"] }), "[0, 3], is outside the map"),
        (json!({ "terrain": ["xx"] }), "does not say what `x` stands for"),
        (json!({ "terrain": ["x"], "legend": { "x": "watr" } }), "unknown terrain `watr`"),
        (json!({ "legend": { "ww": "water" } }), "a single character"),
        (json!({ "legend": { ".": "water" } }), "plain ground"),
        (json!({ "terrain": "www" }), "must be a list"),
        (json!({ "plots": [[9, 9]] }), "outside the map"),
        (json!({ "props": [{ "art": "oak", "at": [9, 9] }] }), "outside the map"),
        (json!({ "open": true, "terrain": ["..w", "..h", "..r"] }), "there is no way from [0, 1] to [4, 1]"),
        (json!({ "open": true, "terrain": ["..w", "...w", "..w"], "blocked": [[1, 1]] }), "there is no way"),
        (json!({ "open": true, "terrain": ["", "w"] }), "walkers cannot stand on [0, 1]"),
        (json!({ "paths": [{ "air": true, "points": [[0, 0], [4, 2]] }] }), "the first path must be for walkers"),
        (json!({ "paths": [{ "opens": 2, "points": [[0, 0], [4, 0]] }] }), "open from wave 1"),
        (json!({ "open": true, "paths": [{ "points": format!("[{far}]").parse::<Value>().unwrap() }] }), "limit of 64"),
    ] {
        assert_refused(map(keys), words);
    }
}

#[test]
fn what_would_do_nothing_is_warned_of() {
    for text in [
        map(json!({ "plots": [[1, 1]] })),
        map(json!({ "props": [{ "art": "oka", "at": [0, 0] }] })),
        text(json!({}), json!({ "towers": ["gun", "wall"] })),
        table("terrain", r#"{ "id": "a", "look": "water", "pace": 0.5 }"#),
        table("terrain", r#"{ "id": "a", "look": "cliff", "range": 0.5 }"#),
    ] {
        assert_eq!(only(&report(text)).severity(), Severity::Warning);
    }
    assert_clean(map(json!({ "plots": [[0, 0]], "terrain": ["r"] })));
    assert_refused(table("terrain", r#"{ "id": "a", "clear": 5 }"#), "only an obstacle can be cleared");
    assert_refused(
        table("towers", r#"{ "id": "a", "placement": "wall", "income": 5, "levels": [{ "cost": 1 }] }"#),
        "a wall cannot",
    );
}

#[test]
fn the_prebuilt_structure_that_seals_the_way_is_pointed_at() {
    let walls: Vec<_> = [[0, 0], [2, 0], [2, 1], [2, 2], [3, 0]].map(|at| json!({ "build": "wall", "at": at })).into();
    let text = text(json!({ "open": true }), json!({ "prebuilt": walls }));
    assert_refused(&text, "no way through");
    assert_eq!(only(&report(&text)).column(), text.find("[2,2]").map(|it| it + 1));
}

#[test]
fn all_deals_a_group_over_the_paths_that_are_open_to_it() {
    let wave = |enemy| json!({ "groups": [{ "enemy": enemy, "count": 3, "path": "all" }] });
    let walkers = level(text(three_paths(), json!({ "waves": [wave("normie"), wave("normie")] })));
    let flyers = level(text(three_paths(), json!({ "waves": [wave("flyer"), wave("flyer")] })));
    assert_eq!([0, 1].map(|wave| paths_taken(&walkers, wave)), [[0, 0, 0], [0, 1, 0]]);
    assert_eq!([0, 1].map(|wave| paths_taken(&flyers, wave)), [[0, 2, 0], [0, 1, 2]]);
    assert_eq!(walkers.map.ground(Tile::new(0, 2)), Some(Ground::Free));
}

#[test]
fn a_group_cannot_walk_in_the_air_or_take_a_path_before_it_opens_wherever_an_edit_moves_it() {
    let wave = |path| json!({ "groups": [{ "enemy": "normie", "path": path }] });
    assert_refused(text(three_paths(), json!({ "waves": [wave("sky")] })), "for flyers only");
    assert_refused(text(three_paths(), json!({ "waves": [wave("late")] })), "does not open until wave 2");
    let mut edited = document(text(three_paths(), json!({ "waves": [wave("main"), wave("late")] })));
    let earlier = library().compile(&edited).level.unwrap();
    edited.remove(&ninefold_content::Pointer::root().key("waves").index(0));
    assert!(library().recompile(&edited, Some(&earlier)).level.is_none());
}

#[test]
fn recurring_groups_and_generated_waves_keep_to_the_paths_that_are_open_to_them() {
    let recurring = json!([{ "enemy": "tank", "path": "late" }]);
    let level = level(text(three_paths(), json!({ "endless": true, "waves": [], "recurring": recurring })));
    assert_eq!([0, 1].map(|wave| level.visitors(WaveNumber::from_index(wave)).count()), [0, 1]);
    let mut flown = 0;
    for wave in (0..40).map(WaveNumber::from_index) {
        for group in level.groups(wave, 0) {
            let path = &level.map.paths[group.paths(&level.map, wave, level.catalog())[0]];
            assert!(path.opens <= wave && (!path.air || group.is_flying(level.catalog())));
            flown += usize::from(path.air);
        }
    }
    assert!(flown > 0);
}

#[test]
fn a_levels_own_terrain_changes_a_built_in_map_or_says_that_it_breaks_it() {
    let with = |terrain: Value| text(json!({}), json!({ "map": "fallow_field", "content": { "terrain": [terrain] } }));
    assert_eq!(level(with(json!({ "id": "water" }))).map.ground(Tile::new(14, 0)), Some(Ground::Free));
    assert_refused(
        with(json!({ "id": "bridge", "look": "water" })),
        "this level's terrain breaks the map: there is no way",
    );
}

#[test]
fn every_built_in_map_is_read_back_from_what_it_writes_with_a_line_for_each_row() {
    for id in library().map_ids() {
        let original = level(text(json!({}), json!({ "map": id })));
        let own = original.map.to_json(original.catalog());
        let printed = ninefold_content::Document::from_json(
            "a.json",
            &json!({ "map": own, "waves": [{ "groups": [{ "enemy": "normie" }] }] }),
        )
        .to_text();
        assert_eq!(level(&printed).map, original.map, "{id}");
        let mut rows = own["terrain"].as_array().into_iter().flatten();
        assert!(rows.all(|row| printed.contains(&format!("\n      {row}"))), "{printed}");
    }
}
