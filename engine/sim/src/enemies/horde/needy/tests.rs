//! A list must find just what a search does.

use ninefold_content::{Amount, Distance};
use serde_json::json;

use super::Need;
use crate::commands::Command;
use crate::world::fixture::world;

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
            for (&slot, radius) in slots.iter().zip([0, 20_000, 60_000, 200_000].map(Distance::from_raw).iter().cycle())
            {
                let [searched, listed] = [0, usize::MAX / 2].map(|looked| {
                    let (mut all, mut nearest) = (Vec::new(), Vec::new());
                    *turn.scratch.needy.looked(need) = looked;
                    turn.in_need(need, turn.position(slot), *radius, &mut all);
                    *turn.scratch.needy.looked(need) = looked;
                    turn.nearest_in_need(need, slot, *radius, 1 + round, &mut nearest);
                    (all, nearest)
                });
                assert_eq!(searched, listed);
                seen += listed.1.len();
            }
            assert_eq!(turn.scratch.needy.lists.len(), 1);
            turn.scratch.needy.forget();
        }
    }
    assert!(seen > 1_000, "{seen}");
}
