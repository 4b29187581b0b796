//! The room that the panels leave to the map.

use std::sync::Arc;

use egui::{Pos2, RawInput, Vec2, pos2, vec2};
use ninefold_content::Level;
use ninefold_sim::{Command, Seat, World};
use ninefold_ui::input::Controls;
use ninefold_ui::{Skin, Sprites, theme};

use super::*;
use crate::assets::{self, testing};
use crate::gameplay::Match;
use crate::profile::{Scale, Settings};
use crate::scaling::WindowSize;
use crate::screens::play::coaching::Coaching;
use crate::screens::play::ring::Ring;
use crate::screens::play::scoring::Scoring;
use crate::screens::play::standing::Standing;

/// The share of the window that no panel covers, and a tile's width in points. No panel may touch a tile or another panel.
fn measure(ctx: &Context, game: &Match, has_score: bool, size: Vec2) -> (f32, f32) {
    let (world, mut scoring, mut shown) = (game.world(), Scoring::default(), None);
    scoring.contest.is_daily = has_score;
    let view = HudView {
        game,
        world,
        foes: &world.foes(),
        skin: Skin { sprites: &Sprites::default(), catalog: world.level().catalog() },
        settings: &Settings::default(),
        controls: &Controls::default(),
        ring: &Ring::default(),
        drawer: Default::default(),
        layout: ninefold_ui::Layout::of(ctx),
        pointer: Default::default(),
        scoring: &scoring,
        standing: &Standing::default(),
        coaching: &Coaching::default(),
        is_playtest: false,
        can_edit: game.is_own(),
        shows_timings: false,
    };
    let (window, map, name) = (Rect::from_min_size(Pos2::ZERO, size), &world.level().map, world.level().name());
    let _ =
        ctx.run(RawInput { screen_rect: Some(window), ..RawInput::default() }, |ctx| shown = Some(ui(ctx, view, None)));
    let Shown { room, covered, .. } = shown.unwrap();
    let board = game.viewport().view_in(room, map);
    let corners = [pos2(-0.5, -0.5), pos2(map.width as f32 - 0.5, map.height as f32 - 0.5)];
    let tiles = Rect::from_points(&corners.map(|corner| board.to_screen(corner))).shrink(0.01);
    assert!(board.rect == ctx.screen_rect() && window.contains_rect(tiles), "{name}");
    for (i, panel) in covered.iter().enumerate() {
        assert!(window.contains_rect(*panel) && !panel.intersects(tiles), "{name} in {size}: {panel} on {tiles}");
        assert!(covered[..i].iter().all(|other| !other.intersects(*panel)), "{name} in {size}: {panel} on another");
    }
    (1.0 - covered.iter().map(Rect::area).sum::<f32>() / window.area(), board.tile)
}

fn context() -> Context {
    let ctx = Context::default();
    theme::install(&ctx);
    ctx
}

fn in_points(width: f32, height: f32) -> Vec2 {
    vec2(width, height) / WindowSize::desk(vec2(width, height)).zoom(Scale::WHOLE)
}

fn built_in(id: &str) -> Arc<Level> {
    let library = testing::library();
    assets::compile(&library, &library.level(id).unwrap().unwrap()).unwrap().0
}

/// The first wave has been called.
fn with_players(level: &Arc<Level>, players: usize) -> World {
    let mut world = World::new(Arc::clone(level), 0);
    world.record();
    for seat in (1..Seat::MOST).take(players - 1).filter_map(Seat::new) {
        world.apply_as(seat, Command::Join, &mut ()).unwrap();
    }
    world.apply(Command::CallWave, &mut ()).unwrap();
    (0..30).for_each(|_| world.tick(&mut ()));
    world
}

#[test]
fn on_every_level_the_board_has_three_quarters_of_the_window_in_co_op_with_a_score_and_in_a_replay() {
    let ctx = context();
    for level in testing::library().level_ids().iter().map(|id| built_in(id)) {
        let mut replay = Match::replay(with_players(&level, 4));
        replay.advance(0.2, false, |_| {});
        assert!(replay.world().is_shared());
        let games = [Match::own(World::new(Arc::clone(&level), 0)), Match::own(with_players(&level, 4)), replay];
        for (game, has_score) in games.iter().flat_map(|game| [(game, false), (game, true)]) {
            for size in [in_points(1024.0, 640.0), in_points(1280.0, 720.0), in_points(1920.0, 1080.0)] {
                let (share, _) = measure(&ctx, game, has_score, size);
                assert!(share >= 0.75, "{} in {size}, with a score: {has_score}: {share}", level.name());
            }
            measure(&ctx, game, has_score, ninefold_ui::Layout::Desk.least_size());
        }
    }
}

#[test]
fn the_usual_map_has_tiles_of_44_points_and_no_map_or_shop_puts_a_panel_on_a_tile() {
    let (ctx, catalog) = (context(), Arc::clone(testing::library().shared_catalog()));
    let towers: Vec<_> = catalog.towers.ids().map(|id| catalog.towers.name(id)).collect();
    let tile = |width: u32, height: u32| {
        let path = format!(r#"{{ "points": [[0, 1], [{}, 1]] }}"#, width - 1);
        let map = format!(r#"{{ "width": {width}, "height": {height}, "open": true, "paths": [{path}] }}"#);
        let more = r#""hero": true, "hero_at": [1, 2], "runes": ["fire", "frost", "poison"], "kinds": 3"#;
        let waves = r#"[{ "groups": [{ "enemy": "normie" }] }]"#;
        let (level, _) =
            testing::level(&format!(r#"{{ "map": {map}, "towers": {towers:?}, {more}, "waves": {waves} }}"#));
        measure(&ctx, &Match::own(World::new(level, 0)), false, vec2(1280.0, 720.0)).1
    };
    assert!(tile(23, 13) >= 44.0);
    assert!([tile(5, 4), tile(60, 5), tile(6, 60)].iter().all(|&tile| tile > 9.0));
}
