//! No blocker may be immune, so only here can a blow meet an immune structure.

use serde_json::json;

use super::*;
use crate::world::fixture;

#[test]
fn a_blow_misses_a_structure_that_is_immune_to_it() {
    let mut world = fixture::world(&json!({
        "map": { "width": 2, "height": 2, "paths": [{ "points": [[0, 0], [1, 0]] }] },
        "content": { "towers": [{
            "id": "kiln", "attack": "pulse", "type": "fire", "damage": 1, "range": 1, "cooldown": 1,
            "resist": { "fire": 0 }, "levels": [{ "cost": 1 }],
        }] },
        "prebuilt": [{ "build": "kiln", "at": [0, 1] }],
        "waves": [{}],
    }));
    let damage_type = world.level.catalog().damage_types.find("fire").unwrap();
    let blow = Hit::plain(damage_type, Amount::whole(9), Delivery::Direct, Source::Other);
    let kiln = Target::Structure(world.structures()[0].id);
    assert_eq!(world.turn(&mut ()).deal_damage(kiln, blow), Impact::Missed);
    let vitals = world.structures()[0].vitals;
    assert_eq!((vitals.health(), vitals.miss_count(), world.stats().misses), (Amount::whole(100), 1, 0));
}
