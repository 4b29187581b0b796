//! What a game sends while it runs.

use ninefold_net::Pace;
use ninefold_sim::{Command, Position};
use serde_json::json;

use crate::fixture::{build, hosting, tile, world_of};
use crate::network::{Network, resyncs};

const SECONDS: usize = 10;

/// The bytes to and from one guest, while two players move their cursors and build.
fn traffic(enemies: usize) -> [usize; 2] {
    let horde = json!({ "enemy": "normie", "count": enemies, "interval": 2.0 / enemies as f64, "health": 100_000 });
    let map = json!({ "width": 32, "height": 5, "paths": [{ "id": "main", "points": [[0, 2], [31, 2]] }] });
    let world = world_of(&json!({ "map": map, "gold": 5000, "waves": [{ "groups": [horde] }] }));
    let mut network = Network::new(world, &hosting(Pace::Clock)).started();
    network.host.command(Command::CallWave);
    network.run(3);
    let mut network = network.with(&["Ann"]);
    let totals = |it: &mut Network| {
        assert_eq!((it.host.world().enemy_count(), it.world(0).enemy_count()), (enemies, enemies));
        let pipe = it.pipe(0);
        [&pipe.sent_down, &pipe.sent_up].map(|messages| messages.iter().map(Vec::len).sum::<usize>())
    };
    let before = totals(&mut network);
    for frame in 0..(SECONDS * 1000 / 16) as i32 {
        network.host.point(Some(Position::of(tile(frame % 30))));
        network.guest(0).point(Some(Position::of(tile(frame % 29))));
        if frame % 60 == 0 {
            let command = build(network.world(0), frame / 60);
            network.guest(0).command(command);
        }
        network.frame();
    }
    let after = totals(&mut network);
    network.assert_agreed(&[0]);
    assert_eq!((resyncs(&network.notices), network.world(0).structures().len()), (0, 11));
    let [down, up] = [0, 1].map(|way| after[way] - before[way]);
    println!(
        "{enemies} enemies: {} bytes to join, then {} down and {} up a second",
        before[0],
        down / SECONDS,
        up / SECONDS
    );
    [down, up]
}

#[test]
fn steady_traffic_does_not_depend_on_the_number_of_enemies() {
    for (few, many) in traffic(100).into_iter().zip(traffic(20_000)) {
        assert!(few > 0 && few.abs_diff(many) * 10 <= few, "{few} against {many}");
    }
}
