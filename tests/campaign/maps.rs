//! The campaign's places.

use std::collections::BTreeSet;

use ninefold_content::{Id, Map, Route, Tile};

use crate::LEVELS;

fn gates(map: &Map) -> BTreeSet<Tile> {
    map.paths.iter().map(|(_, path)| path.points[0]).collect()
}

/// Each tile that is walked through, between the one before it and the one after.
fn passages(map: &Map) -> BTreeSet<[Tile; 3]> {
    let paths = map.paths.iter().filter(|(_, path)| !map.open && !path.air);
    let roads: Vec<Vec<Tile>> = paths.map(|(_, path)| path.tiles().collect()).collect();
    roads.iter().flat_map(|road| road.windows(3)).map(|it| [it[0], it[1], it[2]]).collect()
}

fn has_passages(map: &Map, are_wanted: fn(&[Tile; 3], &[Tile; 3]) -> bool) -> bool {
    let passages = passages(map);
    passages.iter().any(|a| passages.iter().any(|b| a[1] == b[1] && are_wanted(a, b)))
}

#[test]
fn no_two_levels_have_the_same_paths() {
    let points = |map: &Map| map.paths.iter().map(|(_, path)| path.points.clone()).collect::<Vec<_>>();
    assert_eq!(LEVELS.iter().map(|level| points(&level.map)).collect::<BTreeSet<_>>().len(), LEVELS.len());
}

#[test]
fn six_themes_have_three_levels_each() {
    let themes: Vec<_> = LEVELS.iter().map(|level| level.catalog().themes.name(level.map.theme)).collect();
    assert_eq!(themes, ["meadow", "tundra", "marsh", "desert", "autumn", "ashlands"].map(|theme| [theme; 3]).concat());
}

#[test]
fn four_of_the_last_six_levels_are_open_fields() {
    assert_eq!(LEVELS[12..].iter().filter(|level| level.map.open).count(), 4);
}

#[test]
fn forks_crossings_and_several_entrances_are_each_on_at_least_three_maps() {
    let count = |has: fn(&Map) -> bool| LEVELS.iter().filter(|level| has(&level.map)).count();
    let forks = count(|map| has_passages(map, |a, b| a[0] == b[0] && a[2] != b[2]));
    let crossings = count(|map| has_passages(map, |a, b| a[0].x == a[2].x && b[0].y == b[2].y));
    let entrances = count(|map| gates(map).len() > 1);
    assert!(forks >= 3 && crossings >= 3 && entrances >= 3, "{forks}, {crossings} and {entrances}");
}

#[test]
fn every_path_is_taken() {
    for level in LEVELS.iter() {
        for path in level.map.paths.ids() {
            let mut groups = level.waves.iter().flat_map(|wave| wave.groups.iter());
            let is_taken = groups.any(|group| match group.route {
                Route::One(one) => one == path,
                Route::All => group.count as usize > path.index(),
            });
            assert!(is_taken, "{}: {}", level.name(), level.map.paths.name(path));
        }
    }
}
