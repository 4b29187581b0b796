//! Seeded levels that pass `check`, and whose enemies may do anything at all, in any numbers.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Map, Value, json};

struct Dice(Xoshiro256PlusPlus);

impl Dice {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.random_range(0..choices.len())]
    }

    fn time(&mut self) -> f64 {
        self.pick(&[0.034, 0.5, 1.0])
    }

    fn reach(&mut self) -> u32 {
        self.pick(&[0, 2, 512])
    }

    fn blast(&mut self) -> Value {
        json!({
            "type": "fire", "damage": self.pick(&[0, 9, 1_000_000]), "radius": self.reach(), "count": self.pick(&[1, 16]),
            "hits": self.pick(&["structures", "structures", "all"]), "delay": self.pick(&[0, 1]),
            "lingers": self.pick(&[0, 0, 2, 86_400]), "status": { "id": self.pick(&["burn", "poison"]) },
        })
    }

    /// `young` is what it may bring forth, with how many of them there is room for.
    fn enemy(&mut self, id: &str, young: &str, brood: u32) -> Value {
        let aura = json!({ "amount": 9, "radius": self.reach(), "every": self.time() });
        let ritual = json!({ "radius": self.reach(), "count": self.pick(&[1, 1_000]), "every": self.time() });
        let summons =
            json!({ "enemy": young, "count": self.pick(&[1, brood]), "times": 1, "every": self.time(), "chant": 0.1 });
        let abilities = [
            ("heals", aura.clone()),
            ("shields", aura),
            ("raises", ritual.clone()),
            ("mutates", ritual),
            ("summons", summons),
            ("splits", json!({ "into": young, "count": self.pick(&[1, brood]) })),
            ("evolves", json!({ "into": "wight", "half_life": self.time() })),
            ("bursts", self.blast()),
            ("casts", json!({ "farthest": self.reach(), "blast": self.blast() })),
            ("sparks", json!({ "every": 0.5, "blast": self.blast() })),
            ("stomps", json!({ "every": 0.5, "blast": self.blast() })),
            ("fits", json!({ "crawl": 1, "pause": self.time() })),
            ("phases", json!({ "every": self.time(), "cycle": [{ "immune": ["fire"] }, { "immune": [] }] })),
            ("blinks", json!({ "distance": self.reach(), "every": 0.5 })),
        ];
        let chosen = abilities.into_iter().filter(|_| self.pick(&[true, false, false]));
        let mut enemy: Map<_, _> = chosen.map(|(key, value)| (key.to_owned(), value)).collect();
        let body =
            [("id", json!(id)), ("speed", json!(self.pick(&[4, 30]))), ("health", json!(self.pick(&[1, 1_000])))];
        enemy.extend(body.map(|(key, value)| (key.to_owned(), value)));
        enemy.into()
    }
}

/// Its groups have one of these `counts`.
pub(crate) fn level(seed: u64, counts: &[u32]) -> Value {
    let mut dice = Dice(Xoshiro256PlusPlus::seed_from_u64(seed));
    let enemies =
        [dice.enemy("queen", "drone", 10), dice.enemy("drone", "swarm", 24), dice.enemy("hive", "swarm", 500)];
    let mut group = || {
        json!({
            "enemy": dice.pick(&["queen", "drone.fire", "hive"]), "count": dice.pick(counts), "evolve": true,
            "interval": dice.pick(&[0.0, 0.000_01]), "rank": dice.pick(&[None, None, Some("champion")]),
        })
    };
    json!({
        "map": { "width": 6, "height": 3, "paths": [{ "points": [[0, 1], [5, 1]] }] }, "lives": 1_000_000_000,
        "content": { "enemies": enemies }, "towers": ["flame"], "gold": 0, "prebuilt": [{ "build": "flame", "at": [1, 0] }],
        "waves": [{ "groups": [group(), group()] }], "expect": [{ "bot": "none", "outcome": "won" }],
    })
}
