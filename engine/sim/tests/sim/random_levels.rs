//! Seeded random levels. The golden hashes depend on every draw here.

use ninefold_content::{Catalog, Id};
use serde_json::{Value, json};

use crate::random::Dice;
use crate::random_content::{STATUSES, TYPES};
use crate::scene::{SHIPPED, Scene, TABLES};

impl Dice {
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

    fn group(&mut self, catalog: &Catalog, multipliers: &[&str]) -> Value {
        let kind = catalog.enemies.name(Id::from_index(self.below(catalog.enemies.len() as u32) as usize));
        let affix = catalog.affixes.name(Id::from_index(self.below(catalog.affixes.len() as u32) as usize));
        json!({
            "enemy": format!("{kind}{}", self.pick(&["", "", "", ".fire.frost", ".impact", ".poison"])),
            "count": self.below(12), "start": self.below(3),
            "interval": self.pick(&["0", "0.01", "0.3", "1"]), "path": self.pick(&["main", "all"]),
            "health": self.pick(multipliers), "speed": self.pick(multipliers), "bounty": self.pick(multipliers),
            "shield": self.pick(&[0, 0, 20]), "boss": self.below(9) == 0, "evolve": self.below(2) == 0,
            "rank": self.pick(&[None, None, None, None, Some("elite"), Some("champion"), Some("pack"), Some("leader")]),
            "affixes": (self.below(3) == 0).then_some([affix]), "drop": self.pick(&[None, None, Some("whip"), Some("rune")]),
        })
    }

    fn waves(&mut self, catalog: &Catalog, multipliers: &[&str]) -> Value {
        let wave = |_| {
            let groups: Vec<_> = (0..self.below(5)).map(|_| self.group(catalog, multipliers)).collect();
            json!({ "rest": self.below(3), "bonus": self.below(200), "groups": groups })
        };
        (0..4).map(wave).collect()
    }

    /// Four waves such as a designer might write, which cannot be lost.
    fn plausible(&mut self, scene: Scene, catalog: &Catalog) -> Scene {
        let (map, waves) = (self.map([8, 6]), self.waves(catalog, &["0.5", "1", "1", "3"]));
        scene.with(json!({ "map": map, "waves": waves, "gold": 1500, "lives": 1e9, "promotion": self.below(2) == 0 }))
    }

    pub(crate) fn scene(&mut self) -> Scene {
        let rules = json!({ "build_time": 1, "veteran_levels": [30, 200] });
        self.plausible(Scene::new().with(json!({ "content": { "rules": rules } })), TABLES.catalog())
    }

    pub(crate) fn shipped_scene(&mut self) -> Scene {
        self.plausible(Scene::shipped(), SHIPPED.catalog())
    }

    /// The enemies have any abilities at all, with times short enough to play it out.
    pub(crate) fn monstrous_scene(&mut self) -> Scene {
        let scene = self.scene();
        self.with_monsters(scene, false)
    }

    /// Generated waves alone.
    pub(crate) fn endless_scene(&mut self) -> Scene {
        self.scene().with(json!({ "endless": true, "waves": [] }))
    }

    /// A level whose numbers, and whose own towers' and enemies', lie at the ends of their ranges.
    pub(crate) fn extreme_scene(&mut self) -> Scene {
        const POINTS: [&str; 3] = ["0.001", "9", "1e9"];
        const TIMES: [&str; 4] = ["0.001", "0.001", "1", "86400"];
        const REACHES: [&str; 4] = ["0", "2", "512", "512"];
        const FACTORS: [&str; 4] = ["0.000001", "1", "7", "1000000"];
        const SPEEDS: [&str; 3] = ["0.001", "5", "1000"];

        let size = self.pick(&[[2, 1], [2, 2], [9, 1], [6, 6], [256, 256]]);
        let (map, waves) = (self.map(size), self.waves(TABLES.catalog(), &FACTORS));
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
        self.with_monsters(scene.entry("enemies", dummy).entry("reactions", reaction), true)
    }
}
