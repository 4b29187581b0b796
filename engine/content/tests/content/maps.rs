//! Maps: paths and ground.

use ninefold_content::{Ground, Id, Severity, Tile};

use crate::fixture::{assert_refused, level, level_with, only, report};

fn map(keys: &str) -> String {
    level_with(&format!(r#""map": {{ "width": 4, "height": 3, {keys} }}"#))
}

#[test]
fn a_tile_is_road_blocked_or_free() {
    let map = level(map(r#""paths": [{ "points": [[0, 0], [2, 0], [2, 2]] }], "blocked": [[0, 2]]"#)).map;
    let sign = |tile| match map.ground(tile).unwrap() {
        Ground::Road => '=',
        Ground::Blocked => '#',
        Ground::Free => '.',
        Ground::Bare => '_',
    };
    assert_eq!(map.tiles().map(sign).collect::<String>(), ["===.", "..=.", "#.=."].concat());
    assert_eq!([(4, 0), (0, 3), (-1, 0)].map(|(x, y)| map.ground(Tile::new(x, y))), [None; 3]);
}

#[test]
fn a_path_is_walked_from_centre_to_centre_and_repeated_points_add_nothing() {
    let map = level(map(r#""paths": [{ "points": [[2, 1], [2, 1], [0, 1], [0, 0]] }]"#)).map;
    let path = &map.paths[Id::from_index(0)];
    assert_eq!(path.tiles().map(|tile| (tile.x, tile.y)).collect::<Vec<_>>(), [(2, 1), (1, 1), (0, 1), (0, 0)]);
    assert_eq!((path.length(), path.points.len()), (3, 3));
}

#[test]
fn paths_may_cross_and_are_named_if_they_have_no_id() {
    let map = level(map(r#""paths": [{ "points": [[0, 1], [3, 1]] }, { "points": [[1, 0], [1, 2]] }]"#)).map;
    assert_eq!(map.paths.ids().map(|id| map.paths.name(id)).collect::<Vec<_>>(), ["main", "path_2"]);
}

#[test]
fn a_diagonal_leg_is_refused_with_a_corner_to_add() {
    let problem = only(&report(map(r#""paths": [{ "points": [[0, 0], [2, 2]] }]"#)));
    assert_eq!(problem.message(), "[2, 2] shares no row or column with [0, 0], the point before it");
    assert_eq!(problem.suggestion(), Some("put a corner between them, such as [2, 0]"));
}

#[test]
fn each_fault_of_a_map_is_one_problem() {
    let line = r#""points": [[0, 0], [1, 0]]"#;
    for (keys, words) in [
        (r#""paths": []"#.to_owned(), "at least one path"),
        (r#""paths": [{ "points": [] }]"#.to_owned(), "two different points"),
        (r#""paths": [{ "points": [[1, 1], [1, 1]] }]"#.to_owned(), "two different points"),
        (r#""paths": [{ "points": [[0, 0], [4, 0]] }]"#.to_owned(), "[4, 0] is outside the map"),
        (r#""paths": [{ "points": [[0, 0], [1.5, 0]] }]"#.to_owned(), "must be a tile"),
        (format!(r#""paths": [{{ "id": "All", {line} }}]"#), "cannot be empty or `all`"),
        (format!(r#""paths": [{{ "id": "a", {line} }}, {{ "id": "A", {line} }}]"#), "defined twice"),
        (format!(r#""paths": [{{ {line} }}], "blocked": [[-1, 0]]"#), "outside the map"),
        (format!(r#""paths": [{{ {line} }}], "theme": "tundr""#), "unknown theme `tundr`"),
    ] {
        assert_refused(map(&keys), words);
    }
}

#[test]
fn blocking_the_road_is_a_warning_and_leaves_it_road() {
    let text = map(r#""paths": [{ "points": [[0, 0], [3, 0]] }], "blocked": [[1, 0]]"#);
    assert_eq!(only(&report(&text)).severity(), Severity::Warning);
    assert_eq!(level(text).map.ground(Tile::new(1, 0)), Some(Ground::Road));
}

#[test]
fn an_unknown_map_does_not_make_its_paths_unknown_too() {
    let text = r#"{ "map": "medow", "waves": [{ "groups": [{ "enemy": "normie", "path": "north" }] }] }"#;
    assert_eq!(only(&report(text)).suggestion(), Some("did you mean `meadow`?"));
}
