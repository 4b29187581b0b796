//! The file of a resolved export. The comments here are the descriptions in its schema.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

pub(super) type Properties = BTreeMap<String, Property>;

/// A Ninefold level with everything worked out. Times are seconds, distances are tiles, and `[x, y]` counts from the top left.
#[derive(Serialize, JsonSchema)]
pub struct Resolved {
    #[serde(rename = "$schema")]
    pub(super) schema: String,
    /// The version of this format. Later releases may add keys without raising it.
    pub(super) resolved: u32,
    pub(super) name: String,
    /// The id of the difficulty or the challenge.
    pub(super) variant: String,
    /// What ranks, affixes and generated waves were rolled with. It is text, since it may need all of 64 bits.
    pub(super) seed: String,
    pub(super) ticks_per_second: u64,
    /// What the player starts with.
    pub(super) gold: f64,
    pub(super) lives: u32,
    pub(super) properties: Properties,
    pub(super) damage_types: Vec<DamageType>,
    pub(super) width: u32,
    pub(super) height: u32,
    pub(super) paths: Vec<Path>,
    pub(super) triggers: Vec<Trigger>,
    pub(super) waves: Vec<Wave>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Property {
    /// `string`, `int`, `float`, `bool`, `color` or `tile`.
    pub(super) r#type: String,
    pub(super) value: Value,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct DamageType {
    pub(super) id: String,
    pub(super) name: String,
    pub(super) color: [u8; 3],
    /// Whether armour counts against it.
    pub(super) physical: bool,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Path {
    pub(super) id: String,
    /// Whether only flyers take it.
    pub(super) air: bool,
    /// The first wave that can take it.
    pub(super) opens: u32,
    /// Whether it waits for a trigger. Until then, its spawns come by the first path.
    pub(super) shut: bool,
    /// The corners of the walkers' way, from the gate to the exit. On an open map, that is before the player builds.
    pub(super) points: Vec<[i32; 2]>,
    /// Of that way, with slow ground counted by the time that it takes.
    pub(super) length: f64,
    /// The corners of the flyers' way.
    pub(super) flight: Vec<[i32; 2]>,
}

/// It has `wave` and `time`, or `stage`, or `leak`.
#[derive(Default, Serialize, JsonSchema)]
pub(super) struct Trigger {
    pub(super) wave: Option<u32>,
    /// From the start of that wave.
    pub(super) time: Option<f64>,
    pub(super) stage: Option<u32>,
    pub(super) enemy: Option<String>,
    pub(super) leak: Option<u32>,
    pub(super) say: Option<String>,
    pub(super) speaker: Option<String>,
    pub(super) gold: f64,
    pub(super) item: Option<String>,
    pub(super) r#type: Option<String>,
    pub(super) path: Option<String>,
    pub(super) tower: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Wave {
    /// From 1.
    pub(super) number: u32,
    pub(super) name: Option<String>,
    pub(super) hint: Option<String>,
    /// The pause before it, from when the wave before is cleared. The first wave waits for the player instead.
    pub(super) rest: f64,
    /// Gold for clearing it.
    pub(super) bonus: f64,
    pub(super) properties: Properties,
    /// Its own, and then the recurring ones that visit it.
    pub(super) groups: Vec<Group>,
    /// In the order in which they come.
    pub(super) spawns: Vec<Spawn>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Group {
    /// As in `speedy.frost.fire:200`.
    pub(super) spec: String,
    /// 0, if it does not come in this variant.
    pub(super) count: u32,
    pub(super) properties: Properties,
}

/// One enemy as it comes through its gate, with its group, rank, affixes and difficulty worked in.
#[derive(Serialize, JsonSchema)]
pub(super) struct Spawn {
    /// From the start of its wave.
    pub(super) time: f64,
    pub(super) tick: u64,
    /// An index into its wave's `groups`.
    pub(super) group: usize,
    pub(super) enemy: String,
    pub(super) name: String,
    pub(super) path: String,
    pub(super) health: f64,
    pub(super) shield: f64,
    /// Taken off each direct physical hit.
    pub(super) armor: f64,
    /// Tiles a second.
    pub(super) speed: f64,
    pub(super) bounty: f64,
    /// What it takes at the exit.
    pub(super) lives: u32,
    pub(super) flying: bool,
    pub(super) boss: bool,
    pub(super) rank: Option<String>,
    pub(super) affixes: Vec<String>,
    /// What the damage of each type is multiplied by, unless that is 1. 0 is immune. Immunities that pass are left out.
    pub(super) resistances: BTreeMap<String, f64>,
}
