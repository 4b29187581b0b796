//! What the board draws of a map: walls, routes, gates and the marks on terrain.

use egui::vec2;
use ninefold_content::{Id, Tile};
use ninefold_sim::{Command, World};
use ninefold_ui::{Sprites, Uv};

use super::*;
use crate::art::BoardSprites;
use crate::testing::{level_on, library};

const FIELD: &str = r#""width": 12, "height": 8, "open": true"#;
const PATH: &str = r#"{ "points": [[0, 0], [11, 0]] }"#;
/// A test gives this to the sprite that it looks for.
const SOUGHT: Uv = Uv(Rect { min: pos2(0.25, 0.25), max: pos2(0.5, 0.5) });

fn world(map: &str, keys: &str) -> World {
    World::new(level_on(library(), map, keys), 1)
}

fn mesh(scene: &Scene<'_>, choose: impl FnOnce(&mut Sprites, &mut BoardSprites)) -> egui::Mesh {
    let (mut sprites, mut art, mut batch) = (Sprites::default(), BoardSprites::default(), Batch::default());
    choose(&mut sprites, &mut art);
    let skin = Skin { sprites: &sprites, catalog: scene.world.level().catalog() };
    paint(scene, &Density::default(), &mut batch.begin(scene.view, skin, &art, 1.0));
    batch.mesh().clone()
}

fn scene(world: &World) -> Scene<'_> {
    Scene::plain(world, Rect::from_min_size(Pos2::ZERO, vec2(1000.0, 600.0)))
}

/// Where the sought sprite is drawn, to half a tile.
fn places(world: &World, choose: impl FnOnce(&mut Sprites, &mut BoardSprites)) -> Vec<[f32; 2]> {
    let scene = scene(world);
    let mesh = mesh(&scene, choose);
    let quads = mesh.vertices.windows(3).filter(|corners| corners[0].uv == SOUGHT.0.min);
    let middles = quads.map(|corners| scene.view.to_board(corners[0].pos.lerp(corners[2].pos, 0.5)));
    middles.map(|at| ((at * 2.0).round() / 2.0).into()).collect()
}

fn built(structures: &[(&str, [i32; 2])]) -> String {
    let entries: Vec<_> = structures.iter().map(|(id, at)| format!(r#"{{ "build": "{id}", "at": {at:?} }}"#)).collect();
    format!(r#""prebuilt": [{}],"#, entries.join(","))
}

#[test]
fn a_walls_joins_follow_its_neighbours_and_it_has_a_post_unless_a_rampart_runs_straight_through() {
    let walls = [[1, 2], [2, 2], [3, 2], [3, 3], [4, 4], [8, 5], [9, 6], [10, 7]].map(|at| ("wall", at));
    let structures = built(&[&walls[..], &[("gun", [3, 5])]].concat());
    let world = world(&format!(r#"{FIELD}, "paths": [{PATH}]"#), &structures);
    let towers = &world.level().catalog().towers;
    let joins = [0, 1, 2, 3].map(|way| {
        let mut joins = [Uv::default(); 4];
        joins[way] = SOUGHT;
        places(&world, |_, art| art.joins = vec![Some(joins); towers.len()])
    });
    assert_eq!(
        joins,
        [vec![[1.5, 2.0], [2.5, 2.0]], vec![[3.0, 2.5]], vec![[3.5, 3.5], [8.5, 5.5], [9.5, 6.5]], vec![[3.5, 4.5]]]
    );
    let posts = places(&world, |sprites, _| {
        sprites.towers = vec![Default::default(); towers.len()];
        sprites.towers[towers.find("wall").unwrap().index()][0].push(ninefold_ui::TowerArt {
            head: ninefold_ui::Cutout { uv: SOUGHT, area: Rect::ZERO },
            ..Default::default()
        });
    });
    assert_eq!(posts, [[1.0, 2.0], [3.0, 2.0], [3.0, 3.0], [4.0, 4.0], [8.0, 5.0], [10.0, 7.0]]);
}

#[test]
fn towers_are_joined_only_on_an_open_map() {
    let joins = |open: bool| {
        let map = format!(r#""width": 12, "height": 8, "open": {open}, "paths": [{PATH}]"#);
        let world = world(&map, &built(&[("gun", [3, 5]), ("gun", [4, 5])]));
        places(&world, |_, art| art.joins = vec![Some([SOUGHT; 4]); library().catalog().towers.len()]).len()
    };
    assert_eq!([joins(true), joins(false)], [1, 0]);
}

#[test]
fn the_drawn_route_goes_round_what_is_built() {
    let rows = |structures: &[_]| {
        let world = world(&format!(r#"{FIELD}, "paths": [{PATH}]"#), &built(structures));
        places(&world, |_, art| art.disc = SOUGHT).into_iter().map(|[_, y]| y).fold(-1.0, f32::max)
    };
    assert_eq!([rows(&[]), rows(&[("wall", [5, 0]), ("wall", [5, 1])])], [0.0, 2.0]);
}

#[test]
fn a_flight_is_drawn_only_along_a_path_that_flyers_take() {
    let map = format!(r#"{FIELD}, "paths": [{PATH}, {{ "id": "low", "points": [[0, 7], [11, 7]] }}]"#);
    let rows = |enemy: &str| {
        let later = format!(r#"{{ "groups": [{{ "enemy": "{enemy}", "path": "low" }}] }}"#);
        let world = world(&map, &format!(r#""waves": [{{ "groups": [{{ "enemy": "wolf" }}] }}, {later}],"#));
        let mut rows: Vec<_> = places(&world, |_, art| art.wing = SOUGHT).into_iter().map(|[_, y]| y).collect();
        rows.dedup();
        rows
    };
    assert_eq!([rows("wolf"), rows("flyer")], [vec![], vec![7.0]]);
}

#[test]
fn a_gate_is_barred_until_its_wave_starts() {
    let map = format!(r#"{FIELD}, "paths": [{PATH}, {{ "opens": 2, "points": [[5, 5], [11, 0]] }}]"#);
    let wave = r#"{ "groups": [{ "enemy": "wolf" }] }"#;
    let mut world = world(&map, &format!(r#""waves": [{wave}, {wave}],"#));
    for barred in [1, 1, 0] {
        assert_eq!(places(&world, |_, art| art.shut_gate = SOUGHT).len(), barred);
        _ = world.apply(Command::CallWave, &mut ());
        (0..30).for_each(|_| world.tick(&mut ()));
    }
}

#[test]
fn an_obstacle_carries_a_pick_until_it_is_cleared_and_a_typed_tile_its_glyph_even_under_a_tower() {
    let map = r#""width": 4, "height": 2, "paths": [{ "points": [[0, 0], [3, 0]] }],
        "legend": { "r": "rocks", "f": "fire_vent" }, "terrain": ["....", "r.f."]"#;
    let mut world = world(map, r#""gold": 999,"#);
    let catalog = library().catalog();
    let glyphs = |world: &World| {
        places(world, |sprites, _| {
            sprites.glyphs = vec![Uv::default(); catalog.damage_types.len()];
            sprites.glyphs[catalog.damage_types.find("fire").unwrap().index()] = SOUGHT;
        })
    };
    assert_eq!(places(&world, |_, art| art.pick = SOUGHT), [[0.5, 1.5]]);
    assert_eq!(glyphs(&world).last(), Some(&[2.0, 1.0]));
    world.apply(Command::Clear { at: Tile::new(0, 1) }, &mut ()).unwrap();
    world.apply(Command::Build { tower: catalog.towers.find("gun").unwrap(), at: Tile::new(2, 1) }, &mut ()).unwrap();
    assert!(places(&world, |_, art| art.pick = SOUGHT).is_empty());
    assert_eq!(glyphs(&world).last(), Some(&[2.5, 0.5]));
}

#[test]
fn a_thousand_flights_over_the_largest_map_cost_few_draw_calls_at_any_zoom() {
    let flight = |index| {
        format!(r#"{{ "air": true, "opens": 2, "points": [[0, {0}], [255, 255], [{0}, 0]] }}"#, index % 250 + 1)
    };
    let flights: Vec<_> = (1..1_000).map(flight).collect();
    let map = format!(r#""width": 256, "height": 256, "open": true, "paths": [{PATH}, {}]"#, flights.join(","));
    let world = world(&map, r#""endless": true,"#);
    for zoom in [1.0, 7.0, 20.0] {
        let (rect, mut camera) = (scene(&world).view.rect, ninefold_ui::Camera::default());
        camera.zoom(zoom, rect.center(), &world.level().map, rect);
        let mesh = mesh(&Scene { view: camera.view(&world.level().map, rect), ..scene(&world) }, |_, _| {});
        assert!((1..5 * crate::INDICES / 2).contains(&mesh.indices.len()), "{zoom}: {}", mesh.indices.len());
        assert!(mesh.vertices.iter().all(|vertex| vertex.pos.is_finite()));
    }
}
