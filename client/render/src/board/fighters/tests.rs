//! Fighters, and what they and the towers around them add to the board.

use std::sync::Arc;

use egui::{Mesh, Rect, pos2, vec2};
use ninefold_content::{Document, Id, TierId, Tile};
use ninefold_sim::{Command, Position, Seat, World};
use ninefold_ui::{FighterArt, HeroArt, Skin, Sprites, Uv};

use super::*;
use crate::art::BoardSprites;
use crate::board::{Aim, Batch, Density, Effects, Overlay, overlay, paint};
use crate::testing::library;

const HERO: Uv = Uv(Rect { min: pos2(0.5, 0.5), max: pos2(0.6, 0.6) });
const GRAVE: Uv = Uv(Rect { min: pos2(0.7, 0.7), max: pos2(0.8, 0.8) });
const ENEMY: Uv = Uv(Rect { min: pos2(0.2, 0.2), max: pos2(0.3, 0.3) });

/// The hero stands on the road, near where enemies come in.
fn start(hero: &str, group: &str) -> World {
    let text = format!(
        r#"{{ "lives": 100000, "hero": "{hero}", "hero_at": [3, 2], "waves": [{{ "groups": [{group}] }}],
              "prebuilt": [{{ "build": "barracks", "at": [5, 1] }}, {{ "build": "beacon", "at": [6, 1] }},
                           {{ "build": "gun", "at": [9, 1] }}, {{ "build": "market", "at": [7, 1] }}] }}"#
    );
    let checked = library().compile(&Document::parse("level.json", text.as_bytes()).unwrap());
    let mut world = World::new(Arc::new(checked.level.unwrap_or_else(|| panic!("{}", checked.report))), 1);
    world.apply(Command::CallWave, &mut ()).unwrap();
    world
}

fn scene(world: &World) -> Scene<'_> {
    Scene { tick_share: 0.5, ..Scene::plain(world, Rect::from_min_size(Pos2::ZERO, vec2(1000.0, 600.0))) }
}

fn picture(scene: &Scene<'_>) -> Mesh {
    let catalog = scene.world.level().catalog();
    let hero = HeroArt { figure: FighterArt { body: HERO, ..FighterArt::default() }, ..HeroArt::default() };
    let enemies = vec![ninefold_ui::EnemyArt { body: ENEMY, ..Default::default() }; catalog.enemies.len()];
    let sprites = Sprites { heroes: vec![hero; catalog.heroes.len()], enemies, grave: GRAVE, ..Sprites::default() };
    let (art, mut batch) = (BoardSprites::default(), Batch::default());
    paint(scene, &Density::default(), &mut batch.begin(scene.view, Skin { sprites: &sprites, catalog }, &art, 1.0));
    batch.mesh().clone()
}

fn last_drawn(mesh: &Mesh, Uv(picture): Uv) -> Option<usize> {
    mesh.vertices.iter().rposition(|vertex| vertex.uv == picture.min)
}

#[test]
fn every_hero_is_drawn_at_real_places_whatever_it_does() {
    for (id, _) in library().catalog().heroes.iter() {
        let groups = r#"{ "enemy": "wolf", "count": 9, "health": 4 }, { "enemy": "colossus", "health": 0.1 }"#;
        let (mut world, mut effects) = (start(library().catalog().heroes.name(id), groups), Effects::default());
        for tick in 0..900 {
            let at = world.hero(Seat::default()).unwrap().0.at();
            _ = world.apply(Command::UseAbility { at }, &mut effects);
            world.tick(&mut effects);
            effects.age(0.03, 0.03);
            let aim = Aim::of_ability(pos2(3.0, 2.0), &world);
            let mut overlay = Overlay { hero: Some(Seat::default()), aim, ..Overlay::default() };
            world.structures().iter().for_each(|it| overlay.show_structure(it, it.tier, &world));
            let mesh = picture(&Scene { effects: Some(&effects), overlay, ..scene(&world) });
            assert!(mesh.vertices.iter().all(|vertex| vertex.pos.is_finite()), "hero {}, tick {tick}", id.index());
        }
    }
}

#[test]
fn a_hero_is_drawn_over_a_crowd_and_leaves_a_grave_that_can_be_picked() {
    let mut world = start("huntress", r#"{ "enemy": "normie", "count": 900, "interval": 0.01, "health": 100 }"#);
    let is_up = |world: &World| world.hero(Seat::default()).unwrap().0.returns_in().is_none();
    while world.hero(Seat::default()).unwrap().0.holds().next().is_none() {
        world.tick(&mut ());
    }
    let mesh = picture(&scene(&world));
    assert!(last_drawn(&mesh, ENEMY).is_some_and(|enemy| Some(enemy) < last_drawn(&mesh, HERO)));
    while is_up(&world) && world.outcome().is_none() {
        world.tick(&mut ());
    }
    let (mesh, (hero, _)) = (picture(&scene(&world)), world.hero(Seat::default()).unwrap());
    assert_eq!([HERO, GRAVE].map(|it| last_drawn(&mesh, it).is_some()), [false, true]);
    assert_eq!(fighter_at(&scene(&world), crate::point(hero.at())), Some(hero.id()));
    assert_eq!(fighter_at(&scene(&world), pos2(15.0, 9.0)), None);
}

#[test]
fn a_hero_faces_the_way_that_it_walks_and_is_drawn_between_its_last_two_places() {
    for (x, facing) in [(0, -1.0), (9, 1.0)] {
        let mut world = start("warden", r#"{ "enemy": "normie", "start": 9 }"#);
        world.apply(Command::MoveHero { to: Position::of(Tile::new(x, 2)) }, &mut ()).unwrap();
        world.tick(&mut ());
        let (view, _) = world.hero(Seat::default()).unwrap();
        let hero = Fighter::new(view, &scene(&world));
        assert_eq!(hero.facing, facing);
        assert_eq!(hero.spot, crate::point(view.was_at()).lerp(crate::point(view.at()), 0.5));
    }
}

#[test]
fn a_tower_in_hand_shows_the_rally_point_and_the_boosts_that_it_will_have() {
    let (world, mut overlay) = (start("warden", r#"{ "enemy": "normie" }"#), Overlay::default());
    let [barracks, beacon] = [5, 6].map(|x| world.structure(Tile::new(x, 1)).unwrap());
    overlay.show_tower(barracks.tower, barracks.at, &world);
    overlay.show_structure(beacon, TierId::FIRST, &world);
    let ([rally], [(at, aura)], [_]) = (&overlay.rallies[..], &overlay.auras[..], &overlay.ranges[..]) else {
        panic!("not one of each")
    };
    assert_eq!(Some(rally.at), barracks.rally.map(crate::point));
    assert_eq!(overlay::boosted(*at, *aura, &scene(&world)).map(|it| it.at).collect::<Vec<_>>(), [barracks.at]);
}

#[test]
fn a_tower_is_drawn_over_an_enemy_behind_it_and_under_one_in_front() {
    const TOWER: Uv = Uv(Rect { min: pos2(0.35, 0.35), max: pos2(0.4, 0.4) });
    let is_tower_on_top = |row| {
        let map = r#""width": 12, "height": 8, "paths": [{ "id": "main", "points": [[0, 3], [11, 3]] }]"#;
        let built = format!(r#""prebuilt": [{{ "build": "gun", "at": [1, {row}] }}],"#);
        let mut world = World::new(crate::testing::level_on(library(), map, &built), 1);
        world.apply(Command::CallWave, &mut ()).unwrap();
        (0..5).for_each(|_| world.tick(&mut ()));
        let (scene, catalog) = (scene(&world), world.level().catalog());
        let tower =
            ninefold_ui::TowerArt { head: ninefold_ui::Cutout { uv: TOWER, area: Rect::ZERO }, ..Default::default() };
        let enemies = vec![ninefold_ui::EnemyArt { body: ENEMY, ..Default::default() }; catalog.enemies.len()];
        let sprites =
            Sprites { towers: vec![[vec![tower], vec![]]; catalog.towers.len()], enemies, ..Sprites::default() };
        let (art, mut batch) = (BoardSprites::default(), Batch::default());
        paint(
            &scene,
            &Density::default(),
            &mut batch.begin(scene.view, Skin { sprites: &sprites, catalog }, &art, 1.0),
        );
        last_drawn(batch.mesh(), TOWER).unwrap() > last_drawn(batch.mesh(), ENEMY).unwrap()
    };
    assert_eq!([2, 4].map(is_tower_on_top), [false, true]);
}
