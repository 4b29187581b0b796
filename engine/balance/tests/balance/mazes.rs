//! The bots on open maps and on terrain.

use std::sync::Arc;

use ninefold_balance::{BotGame, LAB, Solution, TeamBot};
use ninefold_content::{Bot, Effort, Id, Tile};
use ninefold_sim::{Command, Outcome, World};
use serde_json::{Value, json};

use crate::fixture::{bot, found, level, play, waves, with};

/// Twelve plain waves on an empty map of 20 by 12. With a road, nothing can change the route.
fn meadow(open: bool) -> Value {
    let mut level: Value = include_str!("field.json").parse().unwrap();
    level["map"]["open"] = json!(open);
    level
}

fn walk(world: &World) -> u64 {
    world.roads().route(Id::from_index(0)).trail.length()
}

fn picture(world: &World) -> String {
    let sign = |tile| match world.structure(tile) {
        Some(it) if it.is_wall => '#',
        Some(_) => 'T',
        None if world.is_road(tile) => 'o',
        None => '.',
    };
    let map = &world.level().map;
    (0..map.height as i32)
        .flat_map(|y| (0..map.width as i32).map(move |x| sign(Tile::new(x, y))).chain(['\n']))
        .collect()
}

#[test]
fn within_ten_waves_every_bot_that_builds_makes_the_walk_at_least_twice_as_long() {
    for name in ["mixed", "naive", "only:gun", "recipe:gatling,mortar"] {
        let mut json = meadow(true);
        json["waves"].as_array_mut().unwrap().truncate(10);
        let world = play(&json, name);
        println!("{name}: {} tiles\n{}", walk(&world), picture(&world));
        assert!(walk(&world) >= 2 * 19 && (name != "mixed" || world.outcome() == Some(Outcome::Won)), "{name}");
    }
    assert_eq!(walk(&play(&meadow(true), "none")), 19);
}

#[test]
fn a_maze_gives_the_expert_half_as_much_margin_again() {
    let [road, open] = [false, true].map(|open| {
        let level = level(&meadow(open));
        let start = World::new(Arc::clone(&level), level.seed());
        found(Solution::search(start, level.waves.len(), Effort::USUAL, LAB)).margin.factor()
    });
    assert!(open >= 1.5 * road, "{open} against {road}");
}

#[test]
fn a_bot_of_a_team_mazes_too() {
    let level = level(&meadow(true));
    let (mut world, mut helper) = (World::new(level, 0), TeamBot::new(Bot::Mixed).unwrap());
    while world.outcome().is_none() {
        helper.commands(&world).into_iter().for_each(|command| _ = world.apply(command, &mut ()));
        if world.is_waiting() && world.now().raw() > 100 {
            world.apply(Command::CallWave, &mut ()).unwrap();
        }
        world.tick(&mut ());
    }
    assert!(walk(&world) >= 2 * 19 && world.outcome() == Some(Outcome::Won), "{}", picture(&world));
}

#[test]
fn bots_keep_to_plots_clear_them_and_use_a_tile_for_its_damage_type() {
    let map = json!({
        "width": 12, "height": 3, "paths": [{ "points": [[0, 1], [11, 1]] }],
        "legend": { "r": "thicket", "f": "fire_vent" }, "terrain": ["...r..r..f.."], "plots": [[3, 0], [6, 0], [9, 0]],
    });
    let json =
        with(waves((0..4).map(|_| json!({ "enemy": "normie", "count": 8 }))), json!({ "map": map, "gold": 900 }));
    for name in ["mixed", "recipe:gatling"] {
        let world = play(&with(json.clone(), json!({ "towers": ["gun"] })), name);
        assert_eq!((world.cleared().len(), world.structures().len()), (2, 3), "{name}");
    }
    let mut json = with(json, json!({ "towers": ["gun"], "gold": 60 }));
    json["map"]["terrain"][0] = json!(".........f");
    json["map"]["plots"] = Value::Null;
    json["waves"][0]["groups"][0]["enemy"] = json!("normie.fire:400.ballistic:10");
    let mut game = BotGame::new(World::new(Arc::clone(&level(&json)), 0), bot("mixed"));
    game.tick(&mut ());
    assert_eq!(game.world().structures()[0].at, Tile::new(9, 0));
}
