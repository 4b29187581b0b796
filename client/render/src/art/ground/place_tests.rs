//! What makes a map a place: its light, its margin, its showpiece and its keep's wounds.

use std::collections::BTreeSet;

use egui::{Pos2, vec2};
use ninefold_content::{Level, Library, Look, Mood, Rgb, Theme, Tile};
use ninefold_sim::{Command, World};

use super::*;
use crate::coordinates::centre;
use crate::mood::{self, Scheme};
use crate::testing::{level_on, library, modded};

const MAP: &str = r#""width": 14, "height": 9, "paths": [{ "points": [[0, 7], [13, 7]] }]"#;

fn survey(level: &Level, margin: i32, pictures: &Pictures) -> Site {
    Site::survey(&level.map, &BTreeSet::new(), [margin; 2], level.catalog(), pictures)
}

fn painted(site: Site, block: Block, pictures: &Pictures) -> Pixmap {
    Ground::unpainted(site, 32, pictures).paint_block(block, pictures).unwrap()
}

#[test]
fn the_land_fills_a_view_of_any_shape_and_zooming_repaints_it_once() {
    for [width, height] in [[4, 2], [21, 12], [8, 60], [256, 256]] {
        let keys = format!(r#""width": {width}, "height": {height}, "paths": [{{ "points": [[0, 0], [3, 0]] }}]"#);
        let map = &level_on(library(), &keys, "").map;
        for size in [vec2(1024.0, 640.0), vec2(1920.0, 1080.0), vec2(1400.0, 380.0), vec2(400.0, 900.0)] {
            let (rect, mut camera) = (Rect::from_min_size(Pos2::ZERO, size), Camera::default());
            let (mut extent, mut repaints) = (Extent::filling(camera.view(map, rect), 1.0, map, SPARE), 0);
            for factor in [1.0, 1.1, 1.5, 3.0, 0.5, 0.1] {
                camera.zoom(factor, rect.min, map, rect);
                let view = camera.view(map, rect).nudged(vec2(0.2, -0.2));
                if !extent.serves(Extent::filling(view, 1.0, map, 0.0)) {
                    (extent, repaints) = (Extent::filling(view, 1.0, map, SPARE), repaints + 1);
                }
                let [x, y] = extent.margin;
                let land = Block { min: Tile::new(-x, -y), max: Tile::new(width - 1 + x, height - 1 + y) }.rect();
                assert!(
                    land.contains(view.to_board(rect.min)) && land.contains(view.to_board(rect.max)),
                    "{width}: {size}"
                );
                assert!(land.size().max_elem() as u32 * extent.pixels_per_tile <= WIDEST);
            }
            assert!(repaints <= 1, "{width}: {size}");
        }
    }
}

#[test]
fn a_plain_map_gets_water_a_ridge_and_a_showpiece_which_stay_where_they_are_in_a_wider_window() {
    let (pictures, themes) = (Pictures::new(library()), &library().catalog().themes);
    for theme in themes.ids().map(|id| themes.name(id)) {
        let level = level_on(library(), &format!(r#"{MAP}, "theme": "{theme}""#), "");
        let [narrow, wide] = [3, 9].map(|margin| survey(&level, margin, &pictures));
        for look in [Look::Water, Look::Cliff] {
            assert!(narrow.whole().tiles().any(|tile| narrow.square(tile).looks(look)), "{theme}: {look:?}");
            assert!(!narrow.field.tiles().any(|tile| narrow.square(tile).looks(look)), "{theme}: {look:?}");
        }
        assert!(narrow.showpiece.is_some() && narrow.showpiece == wide.showpiece, "{theme}");
        assert!(narrow.whole().tiles().all(|tile| narrow.square(tile) == wide.square(tile)), "{theme}");
        let named = narrow.scheme.landmarks.iter().chain(narrow.scheme.hamlet);
        named.for_each(|name| assert!(pictures.file(&format!("props/{name}")).is_some(), "{name}"));
    }
}

#[test]
fn each_campaign_map_shows_a_landmark_of_its_own_that_stands_on_no_tile_which_is_played_on() {
    let (library, pictures, mut names) = (library(), Pictures::new(library()), BTreeSet::new());
    for id in library.level_ids() {
        let level = library.compile(&library.level(&id).unwrap().unwrap()).level.unwrap();
        let showpiece = survey(&level, 3, &pictures).showpiece.unwrap_or_else(|| panic!("{id}"));
        let foot = showpiece.at + vec2(0.0, showpiece.width as f32 * 0.025);
        let ground = level.map.ground(crate::coordinates::tile(foot));
        assert!(!matches!(ground, Some(ninefold_content::Ground::Free | ninefold_content::Ground::Road)), "{id}");
        if let Some(name) = &level.map.landmark {
            assert!(*name == showpiece.name && names.insert(showpiece.name), "{id}");
        }
    }
    assert_eq!(names.len(), library.campaign().len());
}

#[test]
fn a_theme_with_no_landmarks_has_neither_a_showpiece_nor_a_hamlet() {
    let plain = r#""id": "meadow", "ground": [9, 9, 9], "patches": [9, 9, 9], "road": [9, 9, 9]"#;
    let library =
        modded("data/themes.json", format!(r#"{{ "format": 1, "themes": [{{ {plain}, "landmarks": [] }}] }}"#).into());
    let site = survey(&level_on(&library, MAP, ""), 3, &Pictures::new(&library));
    assert!(site.showpiece.is_none() && site.pieces.is_empty());
}

#[test]
fn a_theme_without_a_mood_gets_that_of_its_surroundings_and_is_brightened() {
    for (_, theme) in library().catalog().themes.iter() {
        let dim = Theme { mood: None, ground: Rgb([56, 76, 54]), ..theme.clone() };
        assert_eq!(Some(Scheme::of(&dim).mood), theme.mood);
        assert!(mood::sunlit(&dim).ground.0[1] > 100, "{}", theme.name);
        let meant = Theme { mood: Some(Mood::Marsh), ..dim };
        assert_eq!(mood::sunlit(&meant), meant);
    }
}

#[test]
fn a_prop_darkens_the_ground_to_its_lower_right_and_not_to_its_left() {
    let pictures = Pictures::new(library());
    let brightness = |props: &str, tile| {
        let level = level_on(library(), &format!(r#"{MAP}, "props": [{props}]"#), "");
        painted(survey(&level, 2, &pictures), Block::of(tile), &pictures)
            .data()
            .iter()
            .map(|&it| f32::from(it))
            .sum::<f32>()
    };
    let share = |tile| brightness(r#"{ "art": "pine", "at": [6, 3] }"#, tile) / brightness("", tile);
    assert!(share(Tile::new(6, 4)).min(share(Tile::new(7, 4))) < 0.998 && share(Tile::new(5, 4)) == 1.0);
}

#[test]
fn a_keep_suffers_a_wound_for_each_third_of_the_lives_and_is_a_ruin_at_defeat() {
    let keys = r#""lives": 6, "waves": [{ "groups": [{ "enemy": "wolf", "count": 9 }] }],"#;
    let (mut world, mut seen) = (World::new(level_on(library(), MAP, keys), 1), BTreeSet::new());
    world.apply(Command::CallWave, &mut ()).unwrap();
    for _ in 0..3_000 {
        seen.insert((world.lives(), suffered(&world)));
        world.tick(&mut ());
    }
    assert_eq!(Vec::from_iter(seen), [(0, wounds::RUIN), (1, 3), (2, 2), (3, 2), (4, 1), (5, 1), (6, 0)]);
}

#[test]
fn each_wound_shows_on_our_keep_and_on_a_mods_and_only_the_keep_is_repainted() {
    let square =
        br##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1H8V8H1Z" fill="#ddd"/></svg>"##;
    let check = |library: &Library| {
        let (level, pictures) = (level_on(library, MAP, ""), Pictures::new(library));
        let site = |wounds| survey(&level, 2, &pictures).wounded(wounds);
        let keep = Tile::new(13, 7);
        for wounds in 1..=wounds::RUIN {
            assert_eq!(site(wounds - 1).changes(&site(wounds)), Some(Block::of(keep)));
            let [before, after] = [wounds - 1, wounds].map(|it| painted(site(it), Block::of(keep).grown(2), &pictures));
            assert!(before.pixels().iter().zip(after.pixels()).filter(|(a, b)| a != b).count() > 100, "{wounds}");
            let life = Life::of(&site(wounds), &pictures);
            let has = |kind| life.fittings.iter().any(|it| it.kind == kind && it.at.distance(centre(keep)) < 1.8);
            assert_eq!([has(FittingKind::Soot), has(FittingKind::Fire)], [wounds >= 2, wounds >= 3]);
        }
    };
    check(library());
    check(&modded("data/art/props/keep.svg", square.into()));
}

#[test]
fn a_mill_marks_its_sails_and_is_painted_without_them_where_they_turn() {
    let (pictures, name) = (Pictures::new(library()), "props/windmill");
    let [sails] = fittings::marked(&pictures, name)[..] else { panic!() };
    assert_eq!((sails.kind, sails.at), (FittingKind::Sails, Pos2::new(62.0, 50.0) / 128.0));
    let solid =
        |is_live| pictures.draw_prop(name, is_live, 64).unwrap().pixels().iter().filter(|it| it.alpha() > 200).count();
    assert!(solid(true) > 400 && solid(true) + 200 < solid(false));
}
