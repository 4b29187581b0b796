//! A list must find just what a search does.

use ninefold_content::{Amount, Distance};
use serde_json::json;

use super::{List, Need};
use crate::commands::Command;
use crate::world::fixture::world;

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Search,
    TileByTile,
    Everyone,
}

#[test]
fn a_list_finds_the_same_enemies_in_the_same_order_as_a_search() {
    let paths = json!([{ "points": [[0, 0], [4, 0], [4, 2], [1, 2], [1, 5]] }, { "points": [[2, 5], [2, 0], [5, 0]] }]);
    let enemies = json!([
        { "id": "egg", "health": 9, "speed": 2, "evolves": { "into": "hen", "half_life": 9 } },
        { "id": "hen", "health": 9, "speed": 1, "shield": 5 },
    ]);
    let group = |enemy, interval| json!({ "enemy": enemy, "count": 90, "interval": interval, "path": "all" });
    let mut world = world(&json!({
        "map": { "width": 6, "height": 6, "paths": paths }, "content": { "enemies": enemies }, "lives": 1000,
        "waves": [{ "groups": [group("egg", 0.05), group("egg.fire", 0.0), group("hen", 0.1)] }],
    }));
    let fire = world.level().catalog().damage_types.find("fire").unwrap();
    world.apply(Command::CallWave, &mut ()).unwrap();
    let mut seen = 0;
    for round in 0..12 {
        (0..15).for_each(|_| world.tick(&mut ()));
        let (slots, unheard): (Vec<_>, _) = (world.state.horde.slots().step_by(7).collect(), &mut ());
        let mut turn = world.turn(unheard);
        turn.scratch.index.invalidate();
        for need in [Need::Evolution, Need::ShieldOf(Amount::whole(3)), Need::OpenTo(fire)] {
            let radii = [0, 20_000, 60_000, 200_000].map(Distance::from_raw);
            let mut answers = Vec::new();
            for way in [Way::Search, Way::TileByTile, Way::Everyone] {
                if way == Way::TileByTile {
                    turn.scratch.needy.lists.push(List::new(need));
                }
                let ask = |(&slot, &radius)| {
                    let (mut all, mut nearest) = (Vec::new(), Vec::new());
                    *turn.scratch.needy.looked(need) = if way == Way::Everyone { usize::MAX / 2 } else { 0 };
                    turn.in_need(need, turn.position(slot), radius, &mut all);
                    turn.nearest_in_need(need, slot, radius, 1 + round, &mut nearest);
                    (all, nearest)
                };
                answers.push(slots.iter().zip(radii.iter().cycle()).map(ask).collect::<Vec<_>>());
                let is_by_tile = turn.scratch.needy.lists.first().map(|list| list.surveyed.is_some());
                assert_eq!(is_by_tile, (way != Way::Search).then_some(way == Way::TileByTile));
                turn.scratch.needy.forget();
            }
            assert!(answers[0] == answers[1] && answers[0] == answers[2], "in round {round}");
            seen += answers[0].iter().map(|(_, nearest)| nearest.len()).sum::<usize>();
        }
    }
    assert!(seen > 1_000, "{seen}");
}
