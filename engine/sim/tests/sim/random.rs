//! Seeded random levels and commands. The golden hashes depend on every draw here.

use ninefold_content::{Id, Targeting, TierId, Tile, TowerId};
use ninefold_sim::{Command, World};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::scene::Scene;

const SPECS: [&str; 10] = [
    "normie",
    "normie.fire.frost",
    "dummy",
    "golem",
    "swarm",
    "flyer.poison",
    "healer",
    "splitter",
    "splitter.impact",
    "shield_bearer",
];
const TYPES: [&str; 5] = ["fire", "impact", "explosion", "energy", "frost"];
const STATUSES: [&str; 5] = ["burn", "poison", "slow", "stun", "confuse"];

pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        self.0.random_range(0..bound)
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }

    /// Paths that cross, merge, double back and end where they began.
    fn map(&mut self, size: [u32; 2]) -> Value {
        let paths = (0..=self.below(3)).map(|_| {
            let mut point = size.map(|side| self.below(side));
            let corners = (0..2 + self.below(4)).map(|_| {
                let axis = usize::from(size[1] > 1 && self.below(2) == 1);
                point[axis] = (point[axis] + 1 + self.below(size[axis] - 1)) % size[axis];
                point
            });
            json!({ "points": corners.collect::<Vec<_>>() })
        });
        json!({ "width": size[0], "height": size[1], "paths": paths.collect::<Vec<_>>() })
    }

    fn waves(&mut self, multipliers: &[&str]) -> Value {
        let group = |dice: &mut Self| {
            json!({
                "enemy": dice.pick(&SPECS), "count": dice.below(12), "start": dice.below(3),
                "interval": dice.pick(&["0", "0.01", "0.3", "1"]), "path": dice.pick(&["main", "all"]),
                "health": dice.pick(multipliers), "speed": dice.pick(multipliers), "bounty": dice.pick(multipliers),
                "shield": dice.pick(&[0, 0, 20]), "boss": dice.below(9) == 0,
            })
        };
        let wave = |_| {
            let groups: Vec<_> = (0..self.below(5)).map(|_| group(self)).collect();
            json!({ "rest": self.below(3), "bonus": self.below(200), "groups": groups })
        };
        (0..4).map(wave).collect()
    }

    /// A level such as a designer might write, which cannot be lost.
    pub(crate) fn scene(&mut self) -> Scene {
        let (map, waves) = (self.map([8, 6]), self.waves(&["0.5", "1", "1", "3"]));
        Scene::new().rule("build_time", 1).with(json!({ "map": map, "waves": waves, "gold": 1500, "lives": 1e9 }))
    }

    /// A level whose numbers, and whose own towers' and enemies', lie at the ends of their ranges.
    pub(crate) fn extreme_scene(&mut self) -> Scene {
        const POINTS: [&str; 3] = ["0.001", "9", "1e9"];
        const TIMES: [&str; 4] = ["0.001", "0.001", "1", "86400"];
        const REACHES: [&str; 4] = ["0", "2", "512", "512"];
        const FACTORS: [&str; 4] = ["0.000001", "1", "7", "1000000"];
        const SPEEDS: [&str; 3] = ["0.001", "5", "1000"];

        let size = self.pick(&[[2, 1], [2, 2], [9, 1], [6, 6], [256, 256]]);
        let (map, waves) = (self.map(size), self.waves(&FACTORS));
        let mut scene = Scene::new()
            .with(json!({ "map": map, "waves": waves, "gold": 1e9, "lives": self.pick(&[9, 1_000_000_000]) }));
        for attack in ["shot", "shell", "bolts", "cone", "pulse", "beam", "execute", "trap", "thorns"] {
            let placement = match attack {
                "trap" => "road",
                "thorns" => "blocker",
                _ => self.pick(&["field", "field", "road", "blocker"]),
            };
            let status = json!({
                "id": self.pick(&STATUSES), "duration": self.pick(&TIMES), "damage": self.pick(&POINTS),
                "speed": self.pick(&FACTORS),
            });
            let keys = json!({
                "attack": attack, "placement": placement, "status": status, "type": self.pick(&TYPES),
                "damage": self.pick(&POINTS), "range": self.pick(&REACHES), "cooldown": self.pick(&TIMES),
                "targets": self.pick(&[1, 1000]), "splash": self.pick(&REACHES), "flight": self.pick(&SPEEDS),
                "angle": self.pick(&[1, 180, 360]), "ramp": self.pick(&FACTORS), "ramp_time": self.pick(&TIMES),
                "below": self.below(2),
                "levels": [{ "cost": 0, "health": self.pick(&POINTS) }, { "cost": 1e9, "health": self.pick(&POINTS) }],
            });
            scene = scene.tower(attack, keys);
        }
        let aura = json!({ "amount": self.pick(&POINTS), "radius": self.pick(&REACHES), "every": self.pick(&TIMES) });
        let dummy = json!({
            "id": "dummy", "health": self.pick(&POINTS), "speed": self.pick(&SPEEDS), "bounty": 1e9,
            "armor": self.pick(&POINTS), "attack": self.pick(&POINTS), "heals": aura, "shields": aura,
            "resist": { self.pick(&TYPES): self.pick(&FACTORS) }, "splits": { "into": "splitter", "count": 2 },
        });
        let reaction = json!({
            "id": "odd", "status": self.pick(&STATUSES), "trigger": self.pick(&TYPES), "type": self.pick(&TYPES),
            "share": self.pick(&FACTORS), "splash": self.pick(&REACHES),
        });
        scene.entry("enemies", dummy).entry("reactions", reaction)
    }

    /// Mostly a command that could work, and now and then one that is far out of range.
    pub(crate) fn command(&mut self, world: &World) -> Command {
        let (level, built) = (world.level(), world.structures());
        let path = &level.map.paths[Id::from_index(self.below(level.map.paths.len() as u32) as usize)];
        let road = path.tiles().nth(self.below(path.length().min(20) as u32 + 1) as usize).unwrap();
        let near = Tile::new(road.x + self.pick(&[-1, 0, 0, 1]), road.y + self.pick(&[-1, 0, 0, 1]));
        let wild = self.below(20) == 0;
        let anywhere = if wild {
            Tile::new(self.pick(&[i32::MIN, -1, 0, i32::MAX]), self.pick(&[0, 256, i32::MAX]))
        } else {
            near
        };
        let at = built.get(self.below(built.len() as u32 + 1) as usize).map_or(anywhere, |structure| structure.at);
        let tier = if wild { u32::MAX } else { self.below(3) };
        match self.below(12) {
            0 => Command::CallWave,
            1 => Command::Sell { at },
            2 => Command::Retarget { at, targeting: self.pick(&Targeting::NAMES).1 },
            3 | 4 => Command::Upgrade { at, to: TierId::Level(tier) },
            5 => Command::Upgrade { at, to: TierId::Branch(tier) },
            _ => {
                let tower = self.below(level.catalog().towers.len() as u32 + 1);
                Command::Build { tower: TowerId::from_index(tower as usize), at: anywhere }
            }
        }
    }
}
