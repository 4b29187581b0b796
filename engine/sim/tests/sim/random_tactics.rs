//! Seeded random levels and commands with heroes, soldiers, auras, incomes, effects, stages and grades.

use ninefold_content::{Distance, Id};
use ninefold_sim::{Command, Position, Seat, World};
use serde_json::{Value, json};

use crate::random::Dice;
use crate::random_content::{STATUSES, TYPES};
use crate::scene::{Scene, merged};

const POINTS: [&str; 4] = ["0.001", "3", "40", "1e9"];
const TIMES: [&str; 3] = ["0.001", "0.5", "3"];
const REACHES: [&str; 4] = ["0", "1", "2.5", "512"];
const SHARES: [&str; 4] = ["0", "0.3", "2", "1000000"];
const MULTIPLIERS: [&str; 4] = ["0.1", "1", "1.5", "10"];
const BOONS: u32 = 5;

impl Dice {
    fn patch(&mut self, more: Value) -> Value {
        let status = json!({ "id": self.pick(&STATUSES), "duration": self.pick(&TIMES) });
        let keys = json!({
            "radius": self.pick(&REACHES), "damage": self.pick(&POINTS[..3]), "share": self.pick(&SHARES), "status": status,
            "type": self.pick(&TYPES), "lasts": self.pick(&["0.001", "2", "86400"]), "most": self.pick(&[1, 9]),
        });
        Value::from((self.below(2) == 0).then(|| merged(keys, more)))
    }

    fn strike(&mut self) -> Value {
        let chain = json!({ "jumps": self.pick(&[1, 16]), "reach": self.pick(&REACHES), "keeps": self.pick(&SHARES) });
        let (pool, mine) = (
            json!({ "every": self.pick(&TIMES) }),
            json!({ "arms": self.pick(&TIMES), "charges": self.pick(&[1, 1000]) }),
        );
        let effects = json!({ "chain": (self.below(2) == 0).then_some(chain), "push": self.pick(&REACHES), "pool": self.patch(pool), "mine": self.patch(mine) });
        json!({
            "type": self.pick(&TYPES), "damage": self.pick(&POINTS[..3]), "cooldown": self.pick(&TIMES), "range": self.pick(&REACHES),
            "effects": effects,
        })
    }

    fn hero(&mut self, id: &str) -> Value {
        let ability = merged(self.strike(), json!({ "splash": self.pick(&REACHES), "leaps": self.below(2) == 0 }));
        json!({
            "id": id, "health": self.pick(&POINTS), "armor": self.pick(&POINTS), "speed": self.pick(&["0.001", "3", "1000"]),
            "holds": self.pick(&[1, 16]), "recovers": self.below(2), "respawn": self.pick(&TIMES), "attack": self.strike(),
            "ability": ability, "levels": [10, 200], "growth": self.pick(&SHARES),
        })
    }

    /// Its enemies have any abilities, and its numbers lie at the ends of their ranges.
    pub(crate) fn tactical_scene(&mut self) -> Scene {
        let rules = json!({
            "blow_growth": self.pick(&SHARES), "early_call_share": 0.5, "keeps_reload": true, "spares_doomed": true,
            "hold_time": self.pick(&["0.001", "9"]),
        });
        let keys = json!({ "hero": true, "kinds": self.pick(&[3, 99]), "runes": TYPES });
        let mut scene = self
            .monstrous_scene()
            .with(keys)
            .rules(rules)
            .entry("heroes", self.hero("a"))
            .entry("heroes", self.hero("b"));
        let squad = |dice: &mut Self| {
            json!({
                "soldiers": dice.pick(&[1, 3, 16]), "soldier_health": dice.pick(&POINTS), "soldier_range": dice.pick(&REACHES),
                "respawn": dice.pick(&TIMES), "attack": "soldiers", "cost": 9,
            })
        };
        let levels = json!([squad(self), { "attack": "shot", "cost": 9 }, squad(self)]);
        let aura = json!({
            "radius": self.pick(&REACHES), "damage": self.pick(&SHARES), "range": self.pick(&SHARES), "rate": self.pick(&SHARES),
            "bounty": self.pick(&SHARES),
        });
        for (id, keys) in [
            ("gun", json!({ "levels": levels })),
            ("cannon", json!({ "flight": 4, "splash": self.pick(&REACHES) })),
            ("dart", json!({ "flight": 2, "targets": 3 })),
            ("siren", json!({ "attack": "pulse", "aura": aura, "income": 7 })),
            ("spikes", json!({ "attack": "trap", "placement": "road" })),
        ] {
            scene = scene.tower(id, merged(self.strike(), keys));
        }
        let stages = json!([
            { "below": 1, "becomes": self.pick(&["flyer", "hound", "leaper", "stomper", "shifter"]) },
            { "below": 0.5, "becomes": self.pick(&["normie", "bones"]), "calls": { "enemy": "swarm", "count": 2 } },
        ]);
        let healer = json!({ "id": "healer", "extends": "normie", "recovers": 0.1, "heals": { "share": 1, "radius": 2, "every": 1 } });
        scene
            .entry("enemies", json!({ "id": "golem", "extends": "normie", "health": 200, "stages": stages }))
            .entry("enemies", healer)
            .entry("items", json!({ "id": "rune", "rune": 0.75, "movable": true }))
            .entry("reactions", json!({ "id": "crush", "status": "stun", "trigger": "impact", "type": "impact", "share": 1, "within": 1 }))
            .group(json!({ "enemy": "golem.fire:300.impact:10", "count": 3 }))
    }

    /// The same without end, and with an offer after each of its short waves.
    pub(crate) fn scene_of_boons(&mut self) -> Scene {
        let mut scene = self.tactical_scene();
        for id in 0..BOONS {
            let perk = json!({
                "types": [self.pick(&TYPES)], "others": self.below(2) == 0, "damage": self.pick(&MULTIPLIERS),
                "range": self.pick(&MULTIPLIERS), "rate": self.pick(&MULTIPLIERS[1..]), "cost": self.pick(&MULTIPLIERS),
                "duration": self.pick(&MULTIPLIERS), "splash": self.pick(&REACHES), "targets": self.pick(&[1, 16]), "air": true,
                "status": { "id": self.pick(&STATUSES) }, "effects": self.strike()["effects"],
            });
            let mut boon = json!({ "id": id.to_string(), "times": 16, "towers": [perk], "lives": self.pick(&[-1, 1000]), "kinds": 1 });
            for key in ["veterans", "reactions", "recharge", "hero", "bounty", "enemy_health"] {
                boon[key] = self.pick(&MULTIPLIERS).into();
            }
            scene = scene.entry("boons", boon);
        }
        let waves =
            vec![json!({ "rest": 0.2, "groups": [{ "enemy": "swarm", "count": 3, "interval": 0, "speed": 30 }] }); 6];
        scene.offering(1, 4).with(json!({ "lives": 1000, "waves": waves }))
    }

    /// Any command, or half the time one for a hero, for soldiers or for a rune that is set.
    pub(crate) fn tactic(&mut self, world: &World) -> Command {
        let (map, built) = (&world.level().map, world.structures());
        let mut along = |side: u32| Distance::from_raw((self.below(side * 4) as i32 - 2) * Distance::TILE.raw() / 4);
        let anywhere = Position { x: along(map.width), y: along(map.height) };
        let enemy = world.enemies().next().map(|it| it.position(Default::default(), Distance::TILE));
        let wild = Position { x: Distance::from_raw(i32::MIN), y: Distance::from_raw(i32::MAX) };
        let to = self.pick(&[anywhere, anywhere, anywhere, enemy.unwrap_or(anywhere), enemy.unwrap_or(anywhere), wild]);
        let at = built.get(self.below(built.len() as u32 + 1) as usize).map(|it| it.at).unwrap_or_default();
        match self.below(12) {
            0 | 1 => Command::MoveHero { to },
            2 => Command::UseAbility { at: to },
            3 => Command::Rally { at, to },
            4 => Command::TakeRune { at },
            5 => Command::ChooseHero(Id::from_index(self.below(4) as usize)),
            6 | 7 if !world.offer().is_empty() => Command::TakeBoon(Id::from_index(self.below(BOONS + 1) as usize)),
            _ => self.command(world),
        }
    }

    /// The same from either of two players, of whom one comes and goes.
    pub(crate) fn give_tactic(&mut self, world: &mut World) {
        let command = match self.below(40) {
            0 | 1 => Command::Join,
            2 => Command::Leave,
            _ => self.tactic(world),
        };
        let _ = world.apply_as(Seat::new(self.below(2) as usize).unwrap(), command, &mut ());
    }
}
