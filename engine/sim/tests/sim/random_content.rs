//! Seeded random enemies and affixes, with any mix of abilities. The golden hashes depend on every draw here.

use serde_json::{Value, json};

use crate::random::Dice;
use crate::scene::{Scene, merged};

pub(crate) const TYPES: [&str; 5] = ["fire", "impact", "explosion", "energy", "frost"];
pub(crate) const STATUSES: [&str; 5] = ["burn", "poison", "slow", "stun", "confuse"];

/// Each may turn into or bring forth only those after it.
const MONSTERS: [&str; 6] = ["bones", "grub", "crawler", "leaper", "hound", "ghoul"];

/// Numbers from the ends of their ranges. Unless `slow`, none makes a wave take days.
struct Numbers<'a> {
    dice: &'a mut Dice,
    slow: bool,
}

impl Numbers<'_> {
    fn time(&mut self) -> &'static str {
        self.dice.pick(&["0.001", "0.001", "0.5", if self.slow { "86400" } else { "2" }])
    }

    fn respite(&mut self) -> &'static str {
        self.dice.pick(&["0.5", "0.5", "3", "86400"])
    }

    fn reach(&mut self) -> &'static str {
        self.dice.pick(&["0", "0.5", "2", "512"])
    }

    fn speed(&mut self) -> &'static str {
        self.dice.pick(&[if self.slow { "0.001" } else { "1" }, "5", "1000"])
    }

    fn points(&mut self) -> &'static str {
        self.dice.pick(&["0", "0.001", "9", "1e9"])
    }

    fn factor(&mut self) -> &'static str {
        self.dice.pick(&["0.000001", "1", "7", "1000000"])
    }

    fn dose(&mut self) -> Value {
        json!({ "id": self.dice.pick(&STATUSES), "duration": self.time(), "damage": self.points(), "speed": self.factor() })
    }

    fn blast(&mut self) -> Value {
        json!({
            "type": self.dice.pick(&TYPES), "damage": self.points(), "radius": self.reach(), "status": self.dose(),
            "hits": self.dice.pick(&["structures", "enemies", "all"]), "delay": self.dice.pick(&[0, 0, 1]),
            "lingers": self.dice.pick(&[0, 0, 1]), "every": self.time(), "count": self.dice.pick(&[1, 1, 3]),
            "scatter": self.reach(),
        })
    }

    /// Each of these keys, one time in three.
    fn some_of(&mut self, mut keys: Value) -> Value {
        // Sorted, since serde_json's order of keys depends on its features.
        let keys = keys.as_object_mut().unwrap();
        keys.sort_keys();
        keys.retain(|_, _| self.dice.below(3) == 0);
        std::mem::take(keys).into()
    }

    fn abilities(&mut self) -> Value {
        let aura = json!({ "amount": self.points(), "radius": self.reach(), "every": self.time() });
        let sleeps =
            json!({ "within": self.reach(), "lasts": self.time(), "rising": self.time(), "stagger": self.time() });
        let pounces =
            json!({ "every": self.time(), "wait": self.time(), "distance": self.reach(), "speed": self.speed() });
        let rushes = json!({
            "nearest": self.dice.pick(&[0, 2]), "farthest": self.dice.pick(&[2, 512]), "rearing": self.time(),
            "speed": self.speed(), "force": self.factor(), "winded": self.time(), "every": self.time(),
        });
        let all = json!({
            "heals": aura, "shields": aura, "regenerates": self.points(), "drains": self.dice.below(2),
            "phases": { "every": self.time(), "cycle": [{ "immune": TYPES }, { "immune": [] }] },
            "adds": { "type": self.dice.pick(&TYPES), "share": self.factor() }, "inflicts": self.dose(),
            "casts": { "farthest": self.reach(), "blast": self.blast() }, "bursts": self.blast(),
            "stomps": { "every": self.respite(), "blast": self.blast() },
            "sparks": { "every": self.respite(), "blast": self.blast() },
            "sleeps": sleeps, "fits": { "crawl": self.time(), "pause": self.time() }, "pounces": pounces, "rushes": rushes,
            "strays": { "chance": 1, "times": self.dice.pick(&[1, 9]) },
            "blinks": { "distance": self.reach(), "every": self.respite() },
        });
        self.some_of(all)
    }

    fn ritual(&mut self) -> Value {
        json!({ "radius": self.reach(), "count": self.dice.pick(&[1, 1000]), "every": self.time(), "chant": self.time() })
    }

    fn monster(&mut self, id: &str, later: &[&str]) -> Value {
        let mut more = json!({ "flying": true, "strikes_towers": true, "blows": 3, "affixes": ["warded", "blinking"] });
        if let Some(last) = later.last() {
            more["evolves"] = json!({ "into": self.dice.pick(later), "half_life": self.time() });
            more["splits"] = json!({ "into": self.dice.pick(later), "count": 1 });
            more["summons"] =
                json!({ "enemy": last, "count": 1, "times": 2, "every": self.time(), "chant": self.time() });
        }
        let body = json!({ "id": id, "extends": "normie", "speed": self.speed(), "attack_interval": self.time() });
        merged(merged(body, self.some_of(more)), self.abilities())
    }
}

impl Dice {
    /// Replaces some of the tests' enemies and affixes.
    pub(crate) fn with_monsters(&mut self, mut scene: Scene, slow: bool) -> Scene {
        let mut numbers = Numbers { dice: self, slow };
        for (index, id) in MONSTERS.into_iter().enumerate() {
            scene = scene.entry("enemies", numbers.monster(id, &MONSTERS[index + 1..]));
        }
        for id in ["raiser", "mutator"] {
            let rituals = json!({ "raises": numbers.ritual(), "mutates": numbers.ritual() });
            scene = scene.entry("enemies", merged(numbers.monster(id, &MONSTERS), rituals));
        }
        let affix = json!({ "id": "mighty", "health": numbers.factor(), "attack": numbers.points(), "weight": 5 });
        scene.entry("affixes", merged(affix, numbers.abilities()))
    }
}
