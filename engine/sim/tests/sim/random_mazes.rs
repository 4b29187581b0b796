//! Seeded random building, selling and clearing on open maps, against enemies with any abilities.

use std::collections::BTreeMap;

use ninefold_content::{Distance, Factor, Tile};
use ninefold_sim::{Command, Outcome, Position, Refusal, Replay, Save, World};
use serde_json::json;

use crate::envelope::bytes;
use crate::random::Dice;
use crate::scene::Scene;

const SIZE: [u32; 2] = [9, 7];

impl Dice {
    /// Its edge is plain, and all its points lie there, so each has a way. One in four has roads instead.
    fn maze_scene(&mut self) -> Scene {
        let is_edge = |x, y| x == 0 || y == 0 || x + 1 == SIZE[0] || y + 1 == SIZE[1];
        let symbols = ['.', '.', '.', '.', '.', 'w', 'b', 'h', 'm', 'm', 'r', 'f'];
        let row = |y| (0..SIZE[0]).map(|x| if is_edge(x, y) { '.' } else { self.pick(&symbols) }).collect();
        let rows: Vec<String> = (0..SIZE[1]).map(row).collect();
        let mut across = || [[0, self.below(7)], [1 + self.below(7), self.pick(&[0, 6])], [8, self.below(7)]];
        let (first, second, sky) = (across(), across(), across());
        let paths = match self.below(4) {
            0 => json!([{ "points": [[0, 2], [6, 2], [6, 5], [0, 5]] }, { "points": [[3, 0], [3, 6]] }]),
            _ => json!([{ "points": first }, { "opens": 1 + self.below(3), "points": second }]),
        };
        let open = paths[0]["points"].as_array().unwrap().len() == 3;
        let paths = json!([paths[0], paths[1], { "air": true, "points": sky }]);
        let scene = self.tactical_scene().with(json!({ "kinds": null, "gold": 9000 }));
        scene.drawn(&Vec::from_iter(rows.iter().map(String::as_str)), json!({ "open": open, "paths": paths }))
    }

    fn maze_command(&mut self, world: &World) -> Command {
        let at = Tile::new(self.below(SIZE[0]) as i32, self.below(SIZE[1]) as i32);
        match self.below(8) {
            0..=2 => Command::Build { tower: world.level().catalog().towers.find("wall").unwrap(), at },
            3 | 4 => Command::Sell { at },
            5 => Command::Clear { at },
            // A blocker on each tile in turn would hold the toughest of these enemies for hours.
            _ if world.now().raw() > 6_000 => Command::CallWave,
            _ => self.tactic(world),
        }
    }
}

fn is_passable(world: &World, tile: Tile) -> bool {
    let is_in_the_way = |it: &ninefold_sim::Structure| !world.level().catalog().towers[it.tower].placement.is_on_road();
    world.cell(tile).is_some_and(|cell| cell.is_walkable) && !world.structure(tile).is_some_and(is_in_the_way)
}

/// By relaxing every tile until nothing changes, which shares no code with the game's search.
fn fewest_steps(world: &World, from: Tile, to: Tile, closed: Option<Tile>) -> Option<u64> {
    let mut steps = BTreeMap::from([(from, 0)]);
    loop {
        let before = steps.clone();
        for tile in world.level().map.tiles().filter(|&it| is_passable(world, it) && Some(it) != closed) {
            let beside = [[1, 0], [0, 1], [-1, 0], [0, -1]].map(|[x, y]| Tile::new(tile.x + x, tile.y + y));
            let best =
                beside.iter().filter_map(|it| steps.get(it)).map(|it| it + 1).chain(steps.get(&tile).copied()).min();
            steps.extend(best.map(|best| (tile, best)));
        }
        if steps == before {
            return steps.get(&to).copied();
        }
    }
}

fn shortest(world: &World, points: &[Tile], closed: Option<Tile>) -> Option<u64> {
    points.windows(2).map(|pair| fewest_steps(world, pair[0], pair[1], closed)).sum()
}

fn assert_routes_are_shortest(world: &World, seed: u64) {
    for route in world.roads().routes().filter(|it| !it.is_air && world.level().map.open) {
        let (points, tiles) = (&world.level().map.paths[route.path].points, Vec::from_iter(route.trail.tiles()));
        assert!(tiles.iter().all(|&tile| is_passable(world, tile)), "seed {seed}");
        assert!(tiles.windows(2).all(|it| it[0].x.abs_diff(it[1].x) + it[0].y.abs_diff(it[1].y) == 1), "seed {seed}");
        let mut rest = tiles.iter();
        assert!(points.iter().all(|point| rest.any(|tile| tile == point)) && rest.next().is_none(), "seed {seed}");
        assert_eq!(Some(tiles.len() as u64 - 1), shortest(world, points, None), "seed {seed}");
    }
}

fn places(world: &World) -> Vec<Position> {
    world.enemies().map(|it| it.position(Factor::ZERO, Distance::ZERO)).collect()
}

#[test]
fn a_route_always_exists_and_is_a_shortest_one_and_every_wave_ends() {
    let (mut changes_in_fights, mut seals) = (0, 0);
    for seed in 0..40 {
        let mut dice = Dice::new(seed);
        let mut world = World::new(dice.maze_scene().level(), seed);
        while world.outcome().is_none() {
            assert!(world.now().raw() < 100_000, "seed {seed}");
            let (command, hash, roads, before) =
                (dice.maze_command(&world), world.hash(), world.roads().clone(), places(&world));
            match (world.apply(command.clone(), &mut ()), command) {
                (Err(Refusal::NoWayToExit | Refusal::NoWayToCheckpoint(_)), Command::Build { at, .. }) => {
                    let mut walked = world.level().map.paths.iter().filter(|(_, path)| !path.air);
                    assert!(walked.any(|(_, path)| shortest(&world, &path.points, Some(at)).is_none()), "seed {seed}");
                    seals += 1;
                }
                (Err(_), _) => assert_eq!(world.hash(), hash, "seed {seed}"),
                (Ok(()), Command::Build { .. } | Command::Sell { .. } | Command::Clear { .. }) => {
                    assert_routes_are_shortest(&world, seed);
                    assert_eq!(places(&world), before, "seed {seed}");
                    changes_in_fights +=
                        usize::from(!std::sync::Arc::ptr_eq(&roads, world.roads()) && !before.is_empty());
                }
                (Ok(()), _) => {}
            }
            (0..4).for_each(|_| world.tick(&mut ()));
            for (enemy, at) in world.enemies().zip(places(&world)) {
                assert!(
                    (1..=world.roads().route(enemy.lane()).length.raw()).contains(&enemy.left().raw()),
                    "seed {seed}"
                );
                assert!(enemy.breed().flying || is_passable(&world, at.tile()), "seed {seed}");
                assert!(
                    enemy.doing().is_none_or(|it| Distance::ZERO <= it.to_go && it.to_go <= it.span),
                    "seed {seed}"
                );
            }
        }
        assert_eq!((world.outcome(), world.stats().waves_cleared), (Some(Outcome::Won), 4), "seed {seed}");
    }
    assert!(changes_in_fights > 100 && seals > 100, "{changes_in_fights} {seals}");
}

#[test]
fn a_maze_that_is_saved_and_loaded_on_every_tick_equals_one_that_is_not_and_its_replay_verifies() {
    for seed in 100..112 {
        let mut dice = Dice::new(seed);
        let mut world = World::new(dice.maze_scene().level(), seed);
        let mut reloaded = world.clone();
        world.record();
        for tick in 0..500 {
            let command = if tick % 100 == 20 { Command::CallWave } else { dice.maze_command(&world) };
            assert_eq!(world.apply(command.clone(), &mut ()), reloaded.apply(command, &mut ()), "seed {seed}");
            world.tick(&mut ());
            reloaded.tick(&mut ());
            reloaded = reloaded.with_json(&reloaded.to_json()).unwrap();
            assert_eq!(
                (world.hash(), places(&world)),
                (reloaded.hash(), places(&reloaded)),
                "seed {seed}, tick {tick}"
            );
        }
        let mut replay = Replay::new(Save::from_bytes(&bytes(&world)).unwrap().world);
        while !replay.is_over() {
            replay.tick(&mut ());
        }
        assert_eq!((replay.is_approximate(), replay.world().hash()), (false, world.hash()), "seed {seed}");
    }
}

#[test]
fn a_save_whose_structures_seal_the_way_or_whose_cleared_tile_had_no_obstacle_is_refused() {
    let scene = Scene::new().drawn(&["...", "..."], json!({ "open": true, "paths": [{ "points": [[0, 0], [2, 0]] }] }));
    let world = World::new(scene.level(), 0);
    let mut game = crate::game::Game::new(world);
    game.build("wall", [1, 1]).unwrap();
    game.build("wall", [0, 1]).unwrap();
    for (key, value, words) in
        [("/structures/1/at", json!([1, 0]), "no way"), ("/cleared", json!([[2, 1]]), "no obstacle")]
    {
        let mut state: serde_json::Value = serde_json::from_str(&game.to_json()).unwrap();
        state["cleared"] = json!([]);
        *state.pointer_mut(key).unwrap() = value;
        assert!(game.with_json(&state.to_string()).err().unwrap().to_string().contains(words));
    }
}
