//! Levels that can be made at any size: crowds of everything in the tables, and runs of waves.

use ninefold_content::{Catalog, Enemy, Placement};
use serde_json::{Value, json};

/// Long enough for every timed ability in the tables to be used, and for the towers to kill many.
pub(crate) const CROWD_TICKS: u64 = 600;

/// Groups that share one spot.
pub(crate) struct Crowd {
    pub(crate) family: &'static str,
    pub(crate) name: String,
    groups: Vec<Value>,
}

/// Whether it does something to other enemies, or makes more of them.
fn is_sociable(enemy: &Enemy) -> bool {
    let Enemy { abilities, splits, summons, raises, mutates, .. } = enemy;
    abilities.heals.or(abilities.shields).is_some()
        || raises.or(*mutates).is_some()
        || splits.is_some()
        || summons.is_some()
}

pub(crate) fn crowds(catalog: &Catalog) -> Vec<Crowd> {
    let enemies: Vec<_> = catalog.enemies.ids().map(|id| catalog.enemies.name(id)).collect();
    let affixes: Vec<_> = catalog.affixes.ids().map(|id| catalog.affixes.name(id)).collect();
    let sociable = catalog.enemies.iter().filter(|(_, it)| is_sociable(it)).map(|(id, _)| catalog.enemies.name(id));
    let group = |enemy: &str, affixes: &[&str]| json!({ "enemy": enemy, "affixes": affixes });
    let everyone = |affixes: &[&str]| enemies.iter().map(|enemy| group(enemy, affixes)).collect();
    let types: Vec<_> = catalog.damage_types.ids().map(|id| catalog.damage_types.name(id)).collect();
    let untouchable = group(&format!("{}.{}", enemies[0], types.join(".")), &[]);

    let mut crowds = Vec::new();
    let mut add = |family, name: &str, groups| crowds.push(Crowd { family, name: name.to_owned(), groups });
    for enemy in &enemies {
        add("an enemy alone", enemy, vec![group(enemy, &[])]);
        add("an enemy with every affix", enemy, vec![group(enemy, &affixes)]);
    }
    for affix in &affixes {
        add("an affix on the first enemy", affix, vec![group(enemies[0], &[affix])]);
        add("an affix beside the immune", affix, vec![group(enemies[0], &[affix]), untouchable.clone()]);
        add("an affix on every enemy", affix, everyone(&[affix]));
    }
    for helper in sociable {
        for enemy in enemies.iter().filter(|&&enemy| enemy != helper) {
            add("a pair", &format!("{helper} and {enemy}"), vec![group(helper, &[]), group(enemy, &[])]);
        }
    }
    add("every enemy", "with no affix", everyone(&[]));
    add("every enemy", "with every affix", everyone(&affixes));
    crowds
}

impl Crowd {
    /// All of it spawns in one tick, and walks past one of each tower.
    pub(crate) fn level(&self, size: usize, catalog: &Catalog) -> Value {
        let groups = self.groups.iter().cloned().map(|mut group| {
            (group["count"], group["interval"]) = (json!(size / self.groups.len()), json!(0));
            group
        });
        let for_roads = catalog.towers.iter().filter(|(_, tower)| tower.placement != Placement::Wall);
        let prebuilt = (3..).zip(for_roads).map(|(x, (id, tower))| {
            json!({ "build": catalog.towers.name(id), "at": [x, if tower.placement == Placement::Field { 0 } else { 1 }] })
        });
        json!({
            "map": { "width": 64, "height": 3, "paths": [{ "points": [[0, 1], [63, 1]] }] }, "lives": 1_000_000_000,
            "prebuilt": prebuilt.collect::<Value>(), "waves": [{ "groups": groups.collect::<Value>() }],
        })
    }
}

/// The same ten waves, again and again. If they pay, the bots build more and more, and each wave is more to simulate.
pub(crate) fn waves(count: usize, pays: bool) -> Value {
    let kinds = ["normie", "speedy", "swarm", "tank", "flyer"];
    let wave = |wave: usize| {
        let group =
            json!({ "enemy": kinds[wave % 5], "count": 6 + wave % 10, "interval": 0.5, "bounty": u8::from(pays) });
        json!({ "rest": 0, "groups": [group] })
    };
    json!({
        "map": { "width": 16, "height": 7, "paths": [{ "points": [[0, 3], [15, 3]] }] }, "lives": 1_000_000,
        "gold": 400, "towers": ["gun", "cannon", "frost"], "waves": (0..count).map(wave).collect::<Value>(),
    })
}
