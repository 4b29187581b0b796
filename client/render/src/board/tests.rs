//! The board painted without a window, and as the editor has it: with no effects.

use std::sync::Arc;

use egui::{Mesh, vec2};
use ninefold_content::{Document, Plan};
use ninefold_sim::{Playthrough, World};
use ninefold_ui::Sprites;

use super::*;
use crate::art::BoardSprites;
use crate::coordinates::point;
use crate::testing::library;

fn start(groups: &str) -> Playthrough {
    let towers = r#"[{ "build": "gun", "at": [5, 1] }, { "build": "cannon", "at": [4, 3], "level": 3 }]"#;
    let text = format!(r#"{{ "lives": 100000, "prebuilt": {towers}, "waves": [{{ "groups": [{groups}] }}] }}"#);
    let level = Arc::new(library().compile(&Document::parse("level.json", text.as_bytes()).unwrap()).level.unwrap());
    Playthrough::new(World::new(level, 1), Plan::default())
}

fn picture(world: &World) -> (Mesh, Vec<titles::Title>) {
    let scene = Scene { tick_share: 0.5, ..Scene::plain(world, Rect::from_min_size(Pos2::ZERO, vec2(1000.0, 600.0))) };
    let (sprites, art, mut batch) = (Sprites::default(), BoardSprites::default(), Batch::default());
    let skin = Skin { sprites: &sprites, catalog: world.level().catalog() };
    let titles = paint(&scene, &Density::default(), &mut batch.begin(scene.view, skin, &art, 1.0));
    (batch.mesh().clone(), titles)
}

#[test]
fn every_shipped_enemy_is_drawn_at_real_places_whatever_it_does() {
    let library = library();
    let enemies = &library.catalog().enemies;
    let group = |id| format!(r#"{{ "enemy": "{}", "count": 3, "interval": 4, "rank": "champion" }}"#, enemies.name(id));
    let mut play = start(&enemies.ids().map(group).collect::<Vec<_>>().join(","));
    for tick in (0..900).step_by(3) {
        play.run(tick);
        assert!(picture(play.world()).0.vertices.iter().all(|vertex| vertex.pos.is_finite()), "tick {tick}");
    }
}

#[test]
fn a_horde_costs_a_few_quads_each_and_its_leader_keeps_its_name() {
    let mut play = start(
        r#"{ "enemy": "wolf", "count": 5000, "interval": 0.0004, "health": 1000, "rank": "elite", "affixes": ["volatile", "storm_enchanted"] },
           { "enemy": "tank", "rank": "leader", "name": "Кощей", "health": 1000 }"#,
    );
    play.run(90);
    let (mesh, titles) = picture(play.world());
    assert!(play.world().enemy_count() > 5_000);
    assert!(mesh.vertices.len() < 5_000 * 4 * 8, "{}", mesh.vertices.len());
    assert_eq!(titles.iter().map(|title| &*title.name).collect::<Vec<_>>(), ["Кощей"]);
}

#[test]
fn with_its_switches_off_the_board_drops_numbers_and_flashes_but_still_says_miss() {
    let (mut play, mut effects) = (start(r#"{ "enemy": "tank.ballistic", "health": 99 }"#), Effects::default());
    let explosion = play.world().level().catalog().damage_types.find("explosion").unwrap();
    while play.world().stats().damage(explosion).raw() == 0 || play.world().stats().misses == 0 {
        play.tick(&mut effects);
    }
    let [word, digit, glow] = [0.2, 0.4, 0.6].map(|at| pos2(at, at));
    let picture = |at| ninefold_ui::Uv(Rect::from_pos(at));
    let (sprites, mut art) = (Sprites::default(), BoardSprites { glow: picture(glow), ..BoardSprites::default() });
    art.letters.extend("MIS".chars().map(|letter| (letter, (picture(word), 0.5))));
    art.letters.extend("0123456789".chars().map(|letter| (letter, (picture(digit), 0.5))));
    let quads = |options| {
        let plain = Scene::plain(play.world(), Rect::from_min_size(Pos2::ZERO, vec2(1000.0, 600.0)));
        let (scene, mut batch) = (Scene { effects: Some(&effects), options, ..plain }, Batch::default());
        let skin = Skin { sprites: &sprites, catalog: play.world().level().catalog() };
        paint(&scene, &Density::default(), &mut batch.begin(scene.view, skin, &art, 1.0));
        let seen = || batch.mesh().vertices.iter().filter(|vertex| vertex.color != Color32::TRANSPARENT);
        [word, digit, glow].map(|uv| seen().filter(|vertex| vertex.uv == uv).count() / 4)
    };
    let usual = BoardOptions::default();
    let ([miss, digits, glows], wordless) = (quads(usual), quads(BoardOptions { numbers: false, ..usual }));
    assert!(quads(BoardOptions { flashes: false, ..usual })[2] < glows);
    assert!(wordless[1] < digits);
    assert_eq!([miss, wordless[0]], ["MISS".len(); 2]);
}

#[test]
fn in_a_crowd_a_rare_immunity_still_shows_its_glyph_and_anyone_can_be_picked() {
    let mut play = start(
        r#"{ "enemy": "normie", "count": 30000, "interval": 0.0001, "health": 1000 },
           { "enemy": "normie.poison", "count": 40, "interval": 0.1, "health": 1000 }"#,
    );
    play.run(120);
    let (world, glyph) = (play.world(), Rect::from_min_size(pos2(0.5, 0.5), vec2(0.1, 0.1)));
    let scene = Scene::plain(world, Rect::from_min_size(Pos2::ZERO, vec2(1000.0, 600.0)));
    let sprites = Sprites { glyphs: vec![ninefold_ui::Uv(glyph); 9], ..Sprites::default() };
    let (art, mut batch) = (BoardSprites::default(), Batch::default());
    paint(
        &scene,
        &Density::default(),
        &mut batch.begin(scene.view, Skin { sprites: &sprites, catalog: world.level().catalog() }, &art, 1.0),
    );
    assert!(batch.mesh().vertices.iter().any(|vertex| vertex.uv == glyph.min));
    assert!(batch.mesh().vertices.len() < 30_000 * 2);
    let walker = world.enemies().nth(9_000).unwrap().position(Default::default(), Default::default());
    assert!(enemy_at(&scene, point(walker)).is_some());
}

#[test]
fn in_a_crowd_a_rare_weakness_and_a_resistance_still_show_their_shapes_and_an_immunity_wins() {
    let [weak, resist] = [0.5, 0.7].map(|at| ninefold_ui::Uv(Rect::from_min_size(pos2(at, at), vec2(0.1, 0.1))));
    let shapes = |spec: &str| {
        let mut play = start(&format!(
            r#"{{ "enemy": "normie", "count": 3000, "interval": 0.001, "health": 1000 }},
               {{ "enemy": "{spec}", "count": 40, "interval": 0.1, "health": 1000 }}"#
        ));
        play.run(120);
        let scene = Scene::plain(play.world(), Rect::from_min_size(Pos2::ZERO, vec2(1000.0, 600.0)));
        let (sprites, art) = (Sprites { weak, resist, ..Sprites::default() }, BoardSprites::default());
        let (skin, mut batch) = (Skin { sprites: &sprites, catalog: play.world().level().catalog() }, Batch::default());
        paint(&scene, &Density::default(), &mut batch.begin(scene.view, skin, &art, 1.0));
        assert!(batch.mesh().vertices.len() < 3_000 * 8);
        [weak, resist].map(|shape| batch.mesh().vertices.iter().any(|vertex| vertex.uv == shape.0.min))
    };
    assert_eq!(shapes("normie.poison:200"), [true, false]);
    assert_eq!(shapes("normie.poison:50"), [false, true]);
    assert_eq!(shapes("frost_elemental"), [true, false]);
    assert_eq!(shapes("frost_elemental.fire"), [false, false]);
}
