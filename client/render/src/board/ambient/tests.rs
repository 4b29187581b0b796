//! The small things, drawn without a window.

use egui::{Mesh, pos2};
use ninefold_content::Mood;
use ninefold_sim::World;
use ninefold_ui::{Skin, Sprites};

use super::*;
use crate::art::{BoardSprites, Fitting, FittingKind};
use crate::board::{Batch, BoardOptions};
use crate::testing::{level_on, library};

fn world(side: u32) -> World {
    let map = format!(r#""width": {side}, "height": {side}, "paths": [{{ "points": [[0, 0], [3, 0]] }}]"#);
    World::new(level_on(library(), &map, ""), 1)
}

fn mesh(life: &Life, world: &World, tick_share: f32, ambient: bool) -> Mesh {
    let scene = Scene::plain(world, Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0)));
    let scene = Scene { tick_share, ..scene }.with(BoardOptions { ambient, ..BoardOptions::default() });
    let (sprites, art, mut batch) = (Sprites::default(), BoardSprites::default(), Batch::default());
    let skin = Skin { sprites: &sprites, catalog: world.level().catalog() };
    paint(life, &scene, &mut batch.begin(scene.view, skin, &art, 1.0));
    batch.mesh().clone()
}

#[test]
fn every_mood_moves_with_the_time_alone_and_shows_nothing_when_switched_off() {
    let world = world(12);
    for (name, mood) in Mood::NAMES {
        let life = Life { mood, fittings: Vec::new(), waters: vec![(pos2(2.0, 2.0), false)] };
        assert!(mesh(&life, &world, 0.2, true) == mesh(&life, &world, 0.2, true), "{name}");
        assert!(mesh(&life, &world, 0.2, true) != mesh(&life, &world, 0.8, true), "{name}");
        assert!(mesh(&life, &world, 0.2, false).is_empty(), "{name}");
        let dry = Life { waters: Vec::new(), ..life };
        let wet = Life { mood, fittings: Vec::new(), waters: vec![(pos2(2.0, 2.0), false)] };
        assert_eq!(mesh(&wet, &world, 0.2, true).vertices.len(), mesh(&dry, &world, 0.2, true).vertices.len() + 4);
    }
}

#[test]
fn when_motion_is_switched_off_the_parts_of_props_stand_still_but_stay() {
    use FittingKind::*;
    let world = world(12);
    for kind in [Smoke, Soot, Fire, Flag, Sails] {
        let fittings = vec![Fitting { kind, at: pos2(3.0, 3.0), radius: 0.5 }];
        let life = Life { mood: Mood::Summer, fittings, waters: Vec::new() };
        let still = mesh(&life, &world, 0.2, false);
        assert!(!still.is_empty() && still == mesh(&life, &world, 0.8, false), "{kind:?}");
        let [early, late] = [0.2, 0.8].map(|share| mesh(&life, &world, share, true).vertices);
        assert!(early[..still.vertices.len()] != late[..still.vertices.len()], "{kind:?}");
    }
}

#[test]
fn a_map_full_of_water_and_mills_adds_less_than_one_draw_call_holds() {
    let (world, tiles) = (world(60), (0..3_600).map(|it| pos2((it % 60) as f32, (it / 60) as f32)));
    for (name, mood) in Mood::NAMES {
        let fittings = tiles.clone().map(|at| Fitting { kind: FittingKind::Sails, at, radius: 0.5 }).collect();
        let life = Life { mood, fittings, waters: tiles.clone().map(|at| (at, false)).collect() };
        let indices = mesh(&life, &world, 0.5, true).indices.len();
        assert!((1_000..crate::INDICES / 2).contains(&indices), "{name}: {indices}");
    }
}
