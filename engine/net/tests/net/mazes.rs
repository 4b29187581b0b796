//! Players who build a maze together.

use ninefold_content::{Tile, Trail};
use ninefold_net::{Notice, Pace};
use ninefold_sim::{Command, Refusal, World};
use serde_json::json;

use crate::fixture::{hosting, seat, world_of};
use crate::network::{Network, resyncs};

/// A square field that walkers cross along row 2, with a guest who is far away.
fn field(side: i32) -> Network {
    let world = world_of(&json!({
        "map": { "width": side, "height": side, "open": true, "paths": [{ "points": [[0, 2], [side - 2, 2]] }] },
        "gold": 10_000, "lives": 100, "waves": [{ "groups": [{ "enemy": "normie", "count": 9, "health": 5 }] }],
    }));
    let mut network = Network::new(world, &hosting(Pace::Clock));
    network.delay = (250, 120);
    let mut network = network.with(&["Ann"]).started();
    network.run(2);
    network
}

fn line(corners: &[[i32; 2]]) -> Vec<Tile> {
    Trail { corners: corners.iter().map(|&[x, y]| Tile::new(x, y)).collect() }.tiles().collect()
}

fn walls(corners: &[[i32; 2]], world: &World) -> Vec<Command> {
    line(corners).into_iter().map(|at| Command::Build { tower: world.level().wall().unwrap(), at }).collect()
}

#[test]
fn the_longest_line_that_a_guest_can_drag_arrives_whole_and_in_order() {
    let (mut network, corners) = (field(256), [[0, 0], [255, 0], [255, 255]]);
    walls(&corners, network.world(0)).into_iter().for_each(|wall| network.guest(0).command(wall));
    network.run_until(|it| it.players[0].guest.unanswered() == 0);
    network.assert_agreed(&[0]);
    let built: Vec<_> = network.host.world().structures().iter().map(|it| (it.at, it.owner)).collect();
    assert_eq!(built, line(&corners).into_iter().map(|at| (at, seat(1))).collect::<Vec<_>>());
}

#[test]
fn a_guest_plays_the_hosts_challenge_and_is_refused_by_its_rules() {
    let world = world_of(&json!({
        "map": { "width": 9, "height": 5, "open": true, "paths": [{ "points": [[0, 2], [8, 2]] }] },
        "challenges": [{ "id": "set", "selling": false, "lives": 7 }],
        "waves": [{ "groups": [{ "enemy": "normie" }, { "enemy": "speedy", "count": 2, "only": ["set"] }] }],
    }));
    let level = world.level().on(world.level().find_challenge("set").unwrap());
    let mut network = Network::new(World::new(level.into(), 0), &hosting(Pace::Clock)).with(&["Ann"]).started();
    network.run(2);
    walls(&[[4, 0], [4, 1]], network.world(0)).into_iter().for_each(|wall| network.guest(0).command(wall));
    network.guest(0).command(Command::Sell { at: Tile::new(4, 0) });
    network.host.command(Command::CallWave);
    network.run_until(|it| it.host.world().outcome().is_some());
    network.run(2);
    assert!(network.players[0].notices.contains(&Notice::Refused(Refusal::NoSelling)));
    assert_eq!((network.world(0).lives(), network.world(0).hash()), (4, network.host.world().hash()));
}

#[test]
fn two_lines_that_would_seal_only_together_leave_a_gap_and_both_players_see_one_game() {
    let mut network = field(12);
    walls(&[[4, 11], [4, 6]], network.world(0)).into_iter().for_each(|wall| network.guest(0).command(wall));
    walls(&[[4, 0], [4, 5]], network.host.world()).into_iter().for_each(|wall| network.host.command(wall));
    network.run(2);
    assert!(network.players[0].notices.contains(&Notice::Refused(Refusal::NoWayToExit)));
    assert_eq!((network.world(0).structures().len(), network.world(0).is_road(Tile::new(4, 6))), (11, true));

    network.host.command(Command::CallWave);
    network.run(2);
    let tower = network.world(0).level().towers[0];
    network.guest(0).command(Command::Build { tower, at: Tile::new(4, 5) });
    walls(&[[8, 0], [8, 9]], network.world(0)).into_iter().for_each(|wall| network.guest(0).command(wall));
    network.run_until(|it| it.host.world().outcome().is_some());
    network.run(2);
    network.assert_agreed(&[0]);
    assert_eq!(network.world(0).hash(), network.host.world().hash());
    assert!(network.world(0).structure(Tile::new(4, 5)).is_some_and(|it| !it.is_wall && it.owner == seat(1)));
    assert_eq!((network.world(0).structures().len(), resyncs(&network.notices)), (21, 0));
}
