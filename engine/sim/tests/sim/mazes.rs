//! Open maps: routes, walls, and the faults that other games have shipped with theirs.

use ninefold_content::{Distance, Factor, Gold, Id, Tile};
use ninefold_sim::{Command, Event, Position, Refusal, Seat, World};
use serde_json::{Value, json};

use crate::game::{Game, tile};
use crate::scene::Scene;

const EMPTY: [&str; 5] = ["........."; 5];

fn field(rows: &[&str], points: Value) -> Scene {
    Scene::new().drawn(rows, json!({ "open": true, "paths": [{ "points": points }] }))
}

/// Nine tiles by five, crossed along its middle row.
fn plain() -> Scene {
    field(&EMPTY, json!([[0, 2], [8, 2]]))
}

fn wall(game: &mut Game, tiles: &[[i32; 2]]) {
    tiles.iter().for_each(|&at| game.build("wall", at).unwrap());
}

fn corners(world: &World) -> Vec<[i32; 2]> {
    world.roads().route(Id::from_index(0)).trail.corners.iter().map(|it| [it.x, it.y]).collect()
}

fn place(game: &Game, enemy: u64) -> Position {
    game.nth(enemy).position(Factor::ZERO, Distance::ZERO)
}

fn builds(world: &World, id: &str, tiles: &[[i32; 2]]) -> Vec<Command> {
    let tower = world.level().catalog().towers.find(id).unwrap();
    tiles.iter().map(|&at| Command::Build { tower, at: tile(at) }).collect()
}

#[test]
fn walkers_go_round_what_is_built_and_straight_again_once_it_is_sold() {
    let mut game = plain().enemy("normie").open();
    wall(&mut game, &[[4, 0], [4, 1], [4, 2], [4, 3]]);
    assert_eq!(corners(&game), [[0, 2], [3, 2], [3, 4], [8, 4], [8, 2]]);
    game.apply(Command::Sell { at: tile([4, 2]) }).unwrap();
    assert_eq!(corners(&game), [[0, 2], [8, 2]]);
    game.build("gun", [4, 2]).unwrap();
    game.apply(Command::CallWave).unwrap();
    assert_eq!(game.run(1).nth(0).left().raw(), 12 * 30_000 - 1_000);
}

#[test]
fn a_build_that_would_seal_a_gate_a_checkpoint_or_an_exit_is_refused_with_the_point_that_is_lost() {
    let scene = field(&EMPTY, json!([[0, 0], [4, 4], [8, 0]]));
    for (tiles, refusal) in [
        (&[[1, 0], [0, 1]][..], Refusal::NoWayToCheckpoint(1)),
        (&[[3, 4], [5, 4], [4, 3]], Refusal::NoWayToCheckpoint(1)),
        (&[[7, 0], [8, 1]], Refusal::NoWayToExit),
    ] {
        let (mut game, (last, others)) = (scene.open(), tiles.split_last().unwrap());
        wall(&mut game, others);
        let before = game.hash();
        assert_eq!([game.build("wall", *last), game.build("gun", *last)], [Err(refusal); 2]);
        assert_eq!(game.hash(), before);
    }
    assert_eq!([[0, 0], [4, 4], [8, 0]].map(|at| scene.open().build("wall", at)), [Err(Refusal::Unbuildable); 3]);
}

#[test]
fn a_gate_that_has_yet_to_open_cannot_be_sealed_either() {
    let paths = json!([{ "points": [[0, 2], [8, 2]] }, { "opens": 9, "points": [[0, 0], [8, 2]] }]);
    let mut game = Scene::new().drawn(&EMPTY, json!({ "open": true, "paths": paths })).open();
    wall(&mut game, &[[1, 0]]);
    assert_eq!(game.build("wall", [0, 1]), Err(Refusal::NoWayToExit));
}

#[test]
fn nobody_slips_between_two_structures_that_touch_at_a_corner() {
    let mut game = plain().open();
    wall(&mut game, &[[2, 0], [3, 1], [4, 2], [5, 3]]);
    assert!(game.is_road(tile([5, 4])));
    assert_eq!(game.build("wall", [6, 4]), Err(Refusal::NoWayToExit));
}

#[test]
fn of_equal_ways_a_walker_keeps_straight_on_and_else_goes_east_south_west_or_north() {
    let way = |points| corners(&field(&EMPTY, points).open());
    assert_eq!(way(json!([[0, 0], [4, 4]])), [[0, 0], [4, 0], [4, 4]]);
    assert_eq!(way(json!([[4, 0], [0, 4]])), [[4, 0], [4, 4], [0, 4]]);
    assert_eq!(way(json!([[4, 4], [0, 0]])), [[4, 4], [0, 4], [0, 0]]);
    let mut game = plain().open();
    wall(&mut game, &[[4, 2]]);
    assert_eq!(corners(&game), [[0, 2], [3, 2], [3, 3], [8, 3], [8, 2]]);
}

#[test]
fn a_preview_of_a_line_gives_the_new_route_and_each_refusal_and_is_what_building_then_does() {
    let mut game = plain().open();
    let (line, before) = (builds(&game, "wall", &[[4, 0], [4, 1], [4, 2], [4, 3], [4, 4], [4, 5]]), game.hash());
    let preview = game.preview(&line);
    let five = Ok(Gold::whole(5));
    assert_eq!(preview.verdicts, [five, five, five, five, Err(Refusal::NoWayToExit), Err(Refusal::OffMap)]);
    assert_eq!((preview.routes.len(), preview.routes[0].longer, game.hash()), (1, 4, before));
    line.into_iter().zip(&preview.verdicts).for_each(|(it, said)| assert_eq!(game.apply(it), said.map(drop)));
    assert_eq!(game.roads().route(Id::from_index(0)).trail, &preview.routes[0].trail);
    assert_eq!(game.preview(&[Command::Sell { at: tile([4, 2]) }]).routes[0].longer, -4);
    assert!(game.preview(&builds(&game, "wall", &[[0, 0]])).routes.is_empty());
}

#[test]
fn a_previews_line_ends_where_the_gold_does() {
    let game = plain().with(json!({ "gold": 12 })).open();
    let preview = game.preview(&builds(&game, "wall", &[[4, 0], [4, 1], [4, 2]]));
    assert_eq!(preview.verdicts[2], Err(Refusal::NotEnoughGold(Gold::whole(3))));
    assert!(preview.routes.is_empty());
}

#[test]
fn in_a_fight_a_route_changes_ahead_of_its_leader_who_stays_where_it_is() {
    let mut game = plain().enemy("normie").start();
    let (here, left) = (place(game.run(60), 0), game.nth(0).left().raw());
    wall(&mut game, &[[4, 2]]);
    assert_eq!((place(&game, 0), game.nth(0).left().raw()), (here, left + 60_000));
    // Under it, behind it, and where the shortest way would have turned before now.
    wall(&mut game, &[[3, 1]]);
    assert_eq!([[2, 2], [1, 2]].map(|at| game.build("wall", at)), [Err(Refusal::RouteInUse); 2]);
    game.run(15);
    assert_eq!(game.build("wall", [3, 3]), Err(Refusal::RouteInUse));
    assert!(Refusal::RouteInUse.passes_with_time());
    assert_eq!(game.finish(), 300);
}

#[test]
fn opening_and_closing_two_exits_in_turn_gains_nothing() {
    // A line with a gap at each end. The player keeps the one shut that the walker is making for, whenever they may.
    let mut game = plain().enemy("normie").open();
    wall(&mut game, &[[4, 1], [4, 2], [4, 3], [4, 0]]);
    game.apply(Command::CallWave).unwrap();
    let (fair, mut shut, mut turns) = (Game::new(World::clone(&game)).finish(), [4, 0], 0);
    while game.outcome().is_none() {
        let other = [4, 4 - shut[1]];
        if game.apply(Command::Sell { at: tile(shut) }).is_ok() && game.build("wall", other).is_ok() {
            (shut, turns) = (other, turns + 1);
        } else {
            let _ = game.build("wall", shut);
        }
        game.run(7);
    }
    assert!(turns > 5, "{turns}");
    assert_eq!(game.now().raw(), fair);
}

#[test]
fn first_counts_every_leg_that_remains() {
    // The way out and the way back run side by side. The leader is then the farther from the exit's tile.
    let scene = field(&EMPTY, json!([[0, 1], [8, 1], [8, 2], [0, 2]])).tower("probe", json!({}));
    let mut game = scene.group(json!({ "enemy": "golem", "count": 2, "interval": 9 })).start();
    while game.enemy_count() < 2 {
        game.run(1);
    }
    assert!(place(&game, 0).x > place(&game, 1).x);
    assert_eq!(game.fire("probe").victims(), [0]);
}

#[test]
fn flyers_ignore_the_maze_and_pass_each_checkpoint_in_a_straight_line() {
    let mut game = field(&EMPTY, json!([[0, 0], [3, 4], [8, 4]])).enemy("flyer").open();
    wall(&mut game, &[[1, 1], [2, 2], [5, 4]]);
    let air = game.roads().routes().find(|it| it.is_air).unwrap();
    assert_eq!((air.length.tiles(), &air.trail.corners[..]), (10.0, &[[0, 0], [3, 4], [8, 4]].map(tile)[..]));
    game.apply(Command::CallWave).unwrap();
    let mut seen = Vec::new();
    while game.run(1).enemy_count() > 0 {
        seen.push(place(&game, 0).tile());
        // It holds no route fast.
        assert!(game.check(&builds(&game, "wall", &[[1, 0]])[0]).is_ok());
    }
    assert!([[1, 1], [2, 2], [3, 4], [5, 4]].iter().all(|&at| seen.contains(&tile(at))), "{seen:?}");
}

#[test]
fn a_tower_reaches_a_flyer_on_a_slanting_line_just_when_it_is_in_range() {
    let scene =
        field(&EMPTY, json!([[0, 0], [8, 4]])).tower("probe", json!({ "range": 1.5, "damage": 0, "air": true }));
    let mut game = scene.prebuilt("probe", [5, 2]).enemy("flyer").start();
    let is_in_range = |game: &Game| place(game, 0).is_within(Position::of(tile([5, 2])), Distance::from_tiles(1.5));
    while !is_in_range(game.run(1)) {
        assert!(game.when(|it| matches!(it, Event::Fired { .. })).is_empty());
    }
    assert_eq!(game.when(|it| matches!(it, Event::Fired { .. })).len(), 1);
}

#[test]
fn walkers_that_fall_from_a_flyer_land_on_the_route() {
    let carrier =
        json!({ "id": "carrier", "extends": "flyer", "health": 1, "splits": { "into": "normie", "count": 2 } });
    let scene = plain().entry("enemies", carrier).tower("probe", json!({ "air": true }));
    let mut game = scene.enemy("carrier").open();
    wall(&mut game, &[[3, 2], [4, 2], [5, 2]]);
    game.apply(Command::CallWave).unwrap();
    while place(game.run(1), 0).tile().x < 4 {}
    game.fire("probe");
    assert_eq!(game.enemies().map(|it| place(&game, it.serial().number()).tile().y).collect::<Vec<_>>(), [3, 3]);
}

#[test]
fn a_tower_takes_a_walls_place_even_in_a_fight_and_the_walls_owner_is_refunded() {
    let mut game = plain().posts(&[]).enemy("normie").open();
    wall(&mut game, &[[1, 2]]);
    let (mut world, guest) = (World::clone(&game), Seat::new(1).unwrap());
    world.apply_as(guest, Command::Join, &mut ()).unwrap();
    world.apply(Command::Gift { to: guest, gold: Gold::whole(100) }, &mut ()).unwrap();
    let before = world.gold();
    world.apply_as(guest, builds(&world, "post", &[[1, 2]]).remove(0), &mut ()).unwrap();
    assert_eq!((world.gold() - before, world.structures().len()), (Gold::whole(5), 1));

    game.apply(Command::CallWave).unwrap();
    let route = corners(game.run(100));
    assert_eq!([game.build("wall", [1, 2]), game.build("post", [1, 2])], [Err(Refusal::Taken), Ok(())]);
    assert_eq!((corners(&game), game.when(|it| matches!(it, Event::Rerouted)).len()), (route, 1));
}

#[test]
fn walls_are_outside_the_limit_on_kinds_and_only_an_open_map_has_them() {
    let mut game = plain().with(json!({ "kinds": 1, "towers": ["gun", "cannon"] })).open();
    let verdicts = [("wall", 0), ("gun", 1), ("wall", 2), ("cannon", 3)].map(|(id, x)| game.build(id, [x, 0]));
    assert_eq!(verdicts, [Ok(()), Ok(()), Ok(()), Err(Refusal::TooManyKinds(1))]);
    let road = Scene::new().drawn(&EMPTY, json!({ "paths": [{ "points": [[0, 2], [8, 2]] }] }));
    assert_eq!(road.open().build("wall", [0, 0]), Err(Refusal::Forbidden));
}

#[test]
fn nothing_strikes_a_wall() {
    let mut game = plain().enemy("stomper").enemy("hound").enemy("zapper").open();
    wall(&mut game, &[[3, 1], [4, 1], [5, 1], [6, 3]]);
    game.apply(Command::CallWave).unwrap();
    game.finish();
    assert_eq!(game.harm(), []);
}

#[test]
fn a_trap_is_built_on_a_route_and_springs_wherever_the_route_then_crosses_it() {
    let mut game = plain().enemy("golem").open();
    assert_eq!([[4, 0], [2, 2], [6, 2]].map(|at| game.build("spikes", at)), [Err(Refusal::OffRoad), Ok(()), Ok(())]);
    wall(&mut game, &[[4, 2]]);
    game.apply(Command::CallWave).unwrap();
    game.finish();
    assert_eq!([2, 6].map(|x| game.structure(Tile::new(x, 2)).unwrap().dealt.raw() > 0), [true, false]);
}

#[test]
fn soldiers_follow_a_route_that_leaves_their_rally_point() {
    let squad = json!({ "attack": "soldiers", "soldiers": 1, "soldier_health": 9, "respawn": 9, "range": 3 });
    let mut game = plain().tower("camp", squad).prebuilt("camp", [6, 1]).open();
    let rally = |game: &Game| game.structures()[0].rally.unwrap().tile();
    assert_eq!(rally(&game), tile([6, 2]));
    wall(&mut game, &[[4, 2]]);
    assert_eq!(rally(&game), tile([6, 3]));
}

#[test]
fn water_and_high_ground_turn_walkers_and_clearing_rocks_opens_a_way() {
    let mut game =
        field(&["....w....", "....h....", "....r....", "....w....", "....b...."], json!([[0, 2], [8, 2]])).open();
    assert!(game.is_road(tile([4, 4])));
    assert_eq!(
        [0, 1, 2, 4].map(|y| game.build("wall", [4, y])),
        [Err(Refusal::Blocked), Ok(()), Err(Refusal::Obstacle), Err(Refusal::Unbuildable)]
    );
    game.apply(Command::Sell { at: tile([4, 1]) }).unwrap();
    assert!(game.is_road(tile([4, 4])));
    game.apply(Command::Clear { at: tile([4, 2]) }).unwrap();
    assert_eq!(corners(&game), [[0, 2], [8, 2]]);
}
