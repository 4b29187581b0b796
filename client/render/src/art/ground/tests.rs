//! The ground painted without a window.

use std::collections::BTreeSet;
use std::sync::Arc;

use ninefold_content::{Level, Library, Tile};
use resvg::tiny_skia::{BlendMode, IntRect, PixmapPaint, Transform};

use super::*;
use crate::landmarks::{Kind, landmarks};
use crate::testing::{level_on, library, modded};

const PIXELS: u32 = 24;
const MARGIN: i32 = 5;
const ROAD: &str = r#""paths": [{ "points": [[0, 0], [4, 0]] }]"#;

/// A map of 5 by 4 tiles.
fn level(library: &Library, keys: &str) -> Arc<Level> {
    level_on(library, &format!(r#""width": 5, "height": 4, {keys}"#), "")
}

/// With one tile of it, at 2, 2.
fn with_terrain(id: &str) -> String {
    format!(r#""legend": {{ "x": "{id}" }}, "terrain": [".....", ".....", "..x..", "....."]"#)
}

fn survey(level: &Level, cleared: &[Tile], pictures: &Pictures) -> Site {
    Site::survey(&level.map, &cleared.iter().copied().collect(), [MARGIN; 2], level.catalog(), pictures)
}

fn picture(level: &Level, cleared: &[Tile], pictures: &Pictures) -> Pixmap {
    Ground::paint(survey(level, cleared, pictures), PIXELS, pictures).unwrap().1
}

fn tile_of(picture: &Pixmap, [x, y]: [i32; 2]) -> Pixmap {
    let [x, y] = [x, y].map(|it| (it + MARGIN) * PIXELS as i32);
    picture.clone_rect(IntRect::from_xywh(x, y, PIXELS, PIXELS).unwrap()).unwrap()
}

/// The share of their pixels that differ so that one would notice.
fn difference(a: &Pixmap, b: &Pixmap) -> f32 {
    let differs = |(a, b): &(&[u8], &[u8])| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 12);
    a.data().chunks(4).zip(b.data().chunks(4)).filter(differs).count() as f32 / a.pixels().len() as f32
}

#[test]
fn in_every_theme_each_terrain_and_a_plot_differ_from_plain_ground_and_from_each_other() {
    let (library, pictures) = (library(), Pictures::new(library()));
    let catalog = library.catalog();
    let mut grounds: Vec<_> = catalog.terrain.ids().map(|id| with_terrain(catalog.terrain.name(id))).collect();
    grounds.extend([r#""plots": [[2, 2]]"#, r#""blocked": [[2, 2]]"#, r#""props": []"#].map(String::from));
    for theme in catalog.themes.ids().map(|id| catalog.themes.name(id)) {
        let tile = |keys| {
            let site = survey(&level(library, &format!(r#""theme": "{theme}", {ROAD}, {keys}"#)), &[], &pictures);
            // Its surroundings would only take time.
            Ground::unpainted(site, PIXELS, &pictures).paint_block(Block::of(Tile::new(2, 2)), &pictures).unwrap()
        };
        let tiles: Vec<_> = grounds.iter().map(|keys| (keys, tile(keys))).collect();
        for (index, (keys, tile)) in tiles.iter().enumerate() {
            for (other_keys, other) in &tiles[..index] {
                assert!(difference(tile, other) > 0.15, "{theme}: {keys} against {other_keys}");
            }
        }
    }
}

#[test]
fn whatever_its_look_and_even_without_a_picture_an_obstacle_shows_until_it_is_cleared() {
    for look in ["prop", "water", "cliff", "flat", "raised", "bridge"] {
        let entry = format!(r#"{{ "id": "heap", "look": "{look}", "walk": false, "build": false, "clear": 5 }}"#);
        let library = modded("data/terrain.json", format!(r#"{{ "format": 1, "terrain": [{entry}] }}"#).into());
        let (heaped, pictures) =
            (level(&library, &format!("{ROAD}, {}", with_terrain("heap"))), Pictures::new(&library));
        let plain = picture(&level(&library, ROAD), &[], &pictures);
        assert!(
            difference(&tile_of(&picture(&heaped, &[], &pictures), [2, 2]), &tile_of(&plain, [2, 2])) > 0.3,
            "{look}"
        );
        assert!(picture(&heaped, &[Tile::new(2, 2)], &pictures) == plain, "{look}");
    }
}

#[test]
fn repainting_what_an_edit_changes_gives_the_picture_that_painting_everything_would() {
    let pictures = Pictures::new(library());
    let map = |rows: [&str; 3], rest: &str| {
        let legend = r#"{ "w": "water", "c": "cliff", "h": "high_ground", "m": "mud", "b": "bridge", "r": "rocks" }"#;
        let rows = [".........", ".........", rows[0], rows[1], rows[2], ".........", "........."];
        level_on(library(), &format!(r#""width": 9, "height": 7, "legend": {legend}, "terrain": {rows:?}, {rest}"#), "")
    };
    let (road, bent) =
        (r#""paths": [{ "points": [[0, 3], [8, 3]] }]"#, r#""paths": [{ "points": [[0, 3], [6, 3], [6, 0]] }]"#);
    let edits = [
        map(["cc..w..h.", "..m.w....", "...www.r."], road),
        map(["cc..w..h.", "..m.w....", "...wbw.r."], road),
        map(["ccc.w..h.", "..m.w....", "...wbw.r."], road),
        map(["ccc.w..hh", "..m.w....", "...wbw.r."], road),
        map(["ccc.w..hh", ".mm.w....", "...wbw.r."], road),
        map(["ccc.w..hh", ".mm.w....", "...wbw..w"], road),
        map(["ccc.w..hh", ".mm.w....", "...wbw..w"], bent),
        map(
            ["ccc.w..hh", ".mm.w....", "...wbw..w"],
            &format!(r#"{bent}, "props": [{{ "art": "well", "at": [2, 5] }}]"#),
        ),
    ];
    let (mut ground, mut shown) = Ground::paint(survey(&edits[0], &[], &pictures), PIXELS, &pictures).unwrap();
    assert!(ground.repaint(survey(&edits[0], &[], &pictures), &pictures).is_none());
    for (index, level) in edits.iter().enumerate().skip(1) {
        let Repainted { corner: [x, y], pixmap } = ground.repaint(survey(level, &[], &pictures), &pictures).unwrap();
        assert!(pixmap.pixels().len() < shown.pixels().len() / 2, "edit {index}");
        let replace = PixmapPaint { blend_mode: BlendMode::Source, ..PixmapPaint::default() };
        shown.draw_pixmap(x as i32, y as i32, pixmap.as_ref(), &replace, Transform::identity(), None);
        // An edge that is cut off is smoothed a little differently.
        let (whole, all) = (picture(level, &[], &pictures), ground.site.whole());
        let worst = all.tiles().map(|it| difference(&tile_of(&shown, [it.x, it.y]), &tile_of(&whole, [it.x, it.y])));
        let worst = worst.fold(0.0, f32::max);
        assert!(worst < 0.03, "edit {index}: {worst}");
    }
}

#[test]
fn only_walkers_on_a_map_that_is_not_open_have_a_road() {
    let pictures = Pictures::new(library());
    let paved = |keys: &str| {
        let site = survey(&level(library(), keys), &[], &pictures);
        site.field.tiles().filter(|&tile| site.square(tile).road != 0).count()
    };
    assert_eq!(paved(r#""paths": [{ "points": [[0, 0], [4, 0]] }, { "air": true, "points": [[0, 2], [4, 2]] }]"#), 5);
    assert_eq!(paved(&format!(r#""open": true, {ROAD}"#)), 0);
}

#[test]
fn a_bridge_runs_from_bank_to_bank_or_with_its_road_over_what_flows_beside_it() {
    let pictures = Pictures::new(library());
    let site = |rows: [&str; 4], paths: &str| {
        let keys = format!(r#""legend": {{ "l": "lava", "b": "bridge" }}, "terrain": {rows:?}, {paths}"#);
        survey(&level(library(), &keys), &[], &pictures)
    };
    let runs_across = |site: &Site| site.square(Tile::new(2, 2)).deck.unwrap().runs_across;
    // It is wider than it is long.
    let wide = site([".....", ".....", "lbbbl", "....."], ROAD);
    assert!(!runs_across(&wide) && runs_across(&site([".....", "..l..", "..b..", "..l.."], ROAD)));
    assert_eq!(wide.square(Tile::new(2, 2)).surface, wide.square(Tile::new(0, 2)).surface);
    let lake = [".....", "lllll", "lllll", "lllll"];
    assert!(!runs_across(&site(lake, r#""paths": [{ "points": [[2, 0], [2, 3]] }]"#)));
    assert!(runs_across(&site(lake, r#""paths": [{ "points": [[0, 2], [4, 2]] }]"#)));
}

#[test]
fn water_at_the_edge_flows_on_to_the_end_of_the_picture_and_a_pond_does_not() {
    let pictures = Pictures::new(library());
    let wet_rows = |last: &str| {
        let keys = format!(r#"{ROAD}, "legend": {{ "w": "water" }}, "terrain": [".....", ".....", "..w..", "{last}"]"#);
        let site = survey(&level(library(), &keys), &[], &pictures);
        // The margin has a lake of its own.
        let dry = survey(&level(library(), ROAD), &[], &pictures);
        let is_wet = |site: &Site, tile| site.square(tile).looks(ninefold_content::Look::Water);
        let wet = site.whole().tiles().filter(|&tile| is_wet(&site, tile) && !is_wet(&dry, tile));
        wet.map(|tile| tile.y).collect::<BTreeSet<_>>().len()
    };
    assert_eq!([wet_rows("....."), wet_rows("..w..")], [1, 2 + MARGIN as usize]);
}

#[test]
fn a_prop_takes_the_place_of_the_themes_obstacle() {
    let pictures = Pictures::new(library());
    let well = format!(r#"{ROAD}, "props": [{{ "art": "well", "at": [2, 2] }}]"#);
    let [on_free, on_blocked, none] = [well.clone(), format!(r#"{well}, "blocked": [[2, 2]]"#), ROAD.to_owned()]
        .map(|keys| picture(&level(library(), &keys), &[], &pictures));
    assert!(on_free == on_blocked && on_free != none);
}

#[test]
fn each_tile_that_paths_begin_or_end_on_has_one_landmark_which_opens_with_the_first_of_them() {
    let paths = r#""open": true, "paths": [{ "points": [[0, 0], [4, 0]] }, { "opens": 6, "points": [[2, 2], [4, 1]] },
        { "air": true, "opens": 4, "points": [[2, 2], [4, 0]] }, { "air": true, "opens": 3, "points": [[0, 3], [4, 0]] }]"#;
    let found = landmarks(&level(library(), paths).map);
    let found: BTreeSet<_> = found.iter().map(|it| (it.kind, [it.tile.x, it.tile.y], it.opens.number())).collect();
    let gates = [(Kind::Gate, [0, 0], 1), (Kind::Gate, [2, 2], 4), (Kind::AirGate, [0, 3], 3)];
    assert_eq!(found, gates.into_iter().chain([(Kind::Keep, [4, 0], 1), (Kind::Keep, [4, 1], 6)]).collect());
}
