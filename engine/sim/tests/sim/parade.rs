//! One short game of the game's own content, with every enemy, affix, status, tower and hero in it, and three players.

use ninefold_content::{Gold, Placement};
use ninefold_sim::{Command, EventSink, Seat, World};
use serde_json::{Value, json};

use crate::random::Dice;
use crate::scene::{SHIPPED, Scene, merged};

pub(crate) const TICKS: u64 = 1_100;

pub(crate) fn world() -> World {
    let catalog = SHIPPED.catalog();
    let paths = json!([{ "points": [[0, 2], [20, 2]] }, { "id": "side", "points": [[0, 5], [4, 5], [4, 0], [20, 0]] }]);
    let towers =
        catalog.towers.iter().filter(|(_, tower)| tower.name != "Wall").zip(3..).flat_map(|((id, tower), x)| {
            let rows =
                if tower.placement == Placement::Field { [[x + 2, 1], [x + 2, 3]] } else { [[x + 6, 0], [x + 6, 2]] };
            let tiers = [json!({}), json!({ "branch": tower.branch_ids().last() })];
            rows.into_iter()
                .zip(tiers)
                .map(move |(at, tier)| merged(json!({ "build": catalog.towers.name(id), "at": at }), tier))
        });
    let kinds = catalog.enemies.ids().zip(0..).map(|(id, i)| {
        json!({ "enemy": catalog.enemies.name(id), "count": 2, "start": i % 4, "path": "all", "evolve": true, "drop": (i % 3 == 0).then_some("rune") })
    });
    let affixed = catalog.affixes.ids().zip(0..).map(|(id, i)| {
        json!({ "enemy": "normie.fire", "start": i % 5, "health": 6, "rank": "elite", "affixes": [catalog.affixes.name(id)], "drop": "whip" })
    });
    let odd = [
        json!({ "enemy": "wolf", "count": 4, "rank": "leader", "name": "Grey", "lives": 2, "shield": 9, "drop": { "item": "rune", "type": "frost" } }),
        json!({ "enemy": "swarm", "count": 12, "boss": true, "evolve": { "into": "flyer", "half_life": 2 } }),
    ];
    let scouts = json!({ "enemy": "normie", "count": 4, "speed": 2, "health": 9999, "path": "all" });
    let graded = json!({ "enemy": "colossus.energy:900.ballistic:900", "health": 0.2, "speed": 3 });
    let runner = json!({ "enemy": "speedy.fire:50.frost.electric.confusion.energy", "count": 8, "interval": 0, "health": 9999, "speed": 3 });
    let patch = json!({ "radius": 1, "lasts": 3, "damage": 1, "status": { "id": "slow" } });
    let effects = json!({ "chain": { "jumps": 2, "reach": 2 }, "push": 0.3, "pool": patch, "mine": patch });
    let trickster = json!({
        "id": "trickster", "attack": "shot", "type": "energy", "damage": 2, "range": 4, "cooldown": 1, "flight": 3,
        "effects": effects, "aura": { "radius": 3, "rate": 0.15 }, "levels": [{ "cost": 10 }],
    });
    let towers =
        towers.chain([json!({ "build": "trickster", "at": [6, 4] }), json!({ "build": "barracks", "at": [2, 3] })]);
    let waves: [Value; 2] = [kinds.chain([scouts, graded, runner]).collect(), affixed.chain(odd).collect()];
    let level = json!({
        "map": { "width": 21, "height": 6, "paths": paths }, "gold": 3000, "lives": 1000, "promotion": true, "endless": true,
        "hero": true, "hero_at": [7, 2], "runes": ["fire", "energy"], "content": { "towers": [trickster], "rules": { "blow_growth": 0.001 } },
        "prebuilt": towers.collect::<Value>(), "waves": waves.map(|groups| json!({ "rest": 1, "groups": groups })),
    });
    World::new(Scene::shipped().with(level).level(), 5)
}

/// What the players do before each tick: the same in any copy of the game.
pub(crate) fn act(world: &mut World, sink: &mut dyn EventSink) {
    let (now, seat) = (world.now().raw(), |index| Seat::new(index).unwrap());
    let mut dice = Dice::new(now);
    let (seat, command) = match now {
        0 | 1 => (seat(now as usize + 1), Command::Join),
        2 | 300 | 780 => (seat(0), Command::CallWave),
        50 => (seat(1), Command::Gift { to: seat(2), gold: Gold::whole(20) }),
        700 => (seat(2), Command::Leave),
        950 => (seat(0), Command::Revise(world.level().clone())),
        _ if now % 3 == 0 => (seat(dice.below(3) as usize), dice.tactic(world)),
        _ => return,
    };
    if !matches!(command, Command::Sell { .. } | Command::CallWave if now < 600 && ![2, 300].contains(&now)) {
        let _ = world.apply_as(seat, command, sink);
    }
}

pub(crate) fn play(world: &mut World, until: u64) {
    while world.now().raw() < until && world.outcome().is_none() {
        act(world, &mut ());
        world.tick(&mut ());
    }
}

pub(crate) fn recorded(ticks: u64) -> World {
    let mut world = world();
    world.record();
    play(&mut world, ticks);
    world
}
