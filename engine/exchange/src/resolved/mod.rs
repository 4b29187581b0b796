//! A level with everything worked out, for an engine that knows nothing of specs, ranks or tables.

mod format;

use std::sync::Arc;

pub use format::Resolved;
use format::{DamageType, Group, Path, Properties, Property, Spawn, Trigger, Wave};
use ninefold_content::limits::grouped;
use ninefold_content::{self as content, Factor, Level, Occasion, Pointer, Schedule, Ticks, Trail, WaveNumber};
use ninefold_sim::{Breed, World};
use serde_json::Value;

/// The name of the schema's file, which lies beside each export.
pub const RESOLVED_SCHEMA: &str = "resolved.schema.json";
/// Each takes a line of some 300 bytes.
const MOST_SPAWNS: u64 = 250_000;

#[derive(Debug, thiserror::Error)]
#[error("it has {} spawns, past the limit of {} in a resolved export", grouped(.0), grouped(MOST_SPAWNS))]
pub struct TooManySpawns(u64);

impl Resolved {
    /// Of the first so many `waves`, in the variant that the level is in.
    pub fn of(level: &Arc<Level>, seed: u64, waves: usize) -> Result<Self, TooManySpawns> {
        let numbers = || (0..waves).map(WaveNumber::from_index).take_while(|&wave| level.has_wave(wave));
        let spawns = numbers().flat_map(|wave| level.groups(wave, seed)).map(|group| u64::from(group.count)).sum();
        if spawns > MOST_SPAWNS {
            return Err(TooManySpawns(spawns));
        }
        let types = &level.catalog().damage_types;
        let damage_type = |(id, it): (_, &content::DamageType)| DamageType {
            id: types.name(id).to_owned(),
            name: it.name.clone(),
            color: it.color.0,
            physical: it.physical,
        };
        Ok(Self {
            schema: format!("./{RESOLVED_SCHEMA}"),
            resolved: 1,
            name: level.name().to_owned(),
            variant: level.variant().variant.id().to_owned(),
            seed: seed.to_string(),
            ticks_per_second: Ticks::PER_SECOND,
            gold: level.gold.to_f64(),
            lives: level.lives,
            properties: properties(level, Some(Pointer::root())),
            damage_types: types.iter().map(damage_type).collect(),
            width: level.map.width,
            height: level.map.height,
            paths: paths(&World::new(Arc::clone(level), seed)),
            triggers: level.triggers.iter().map(|it| trigger(it, level)).collect(),
            waves: numbers().filter_map(|number| wave(level, number, seed)).collect(),
        })
    }

    pub fn schema() -> Value {
        schemars::generate::SchemaSettings::default()
            .for_serialize()
            .into_generator()
            .into_root_schema_for::<Self>()
            .to_value()
    }

    pub fn waves(&self) -> usize {
        self.waves.len()
    }

    pub fn spawns(&self) -> usize {
        self.waves.iter().map(|wave| wave.spawns.len()).sum()
    }

    /// With each spawn on a line of its own, so that a change to a level makes a small difference.
    pub fn to_text(&self) -> String {
        // These types have only strings for keys, so they can always be written. A quote within a string is escaped.
        let text = serde_json::to_string(self).unwrap_or_default();
        let starts = [r#"{"number":"#, r#"{"time":"#, r#"{"id":"#, r#"{"wave":"#, r#""paths":["#, r#""waves":["#];
        starts.into_iter().fold(text, |text, start| text.replace(start, &format!("\n{start}"))) + "\n"
    }
}

fn properties(level: &Level, owner: Option<Pointer>) -> Properties {
    let all = owner.into_iter().flat_map(|owner| content::Property::all(level.source(), &owner));
    all.map(|it| (it.name, Property { r#type: it.kind.name().to_owned(), value: it.value })).collect()
}

fn paths(world: &World) -> Vec<Path> {
    let (map, roads) = (&world.level().map, world.roads());
    let corners = |trail: &Trail| trail.corners.iter().map(|tile| [tile.x, tile.y]).collect();
    let path = |(id, path): (_, &content::Path)| {
        let [walk, flight] = [path.air, true].map(|flying| roads.route(roads.lane_for(id, flying)));
        Path {
            id: map.paths.name(id).to_owned(),
            air: path.air,
            opens: path.opens.number(),
            shut: world.is_shut(id),
            points: corners(walk.trail),
            length: walk.length.tiles(),
            flight: corners(flight.trail),
        }
    };
    map.paths.iter().map(path).collect()
}

fn trigger(trigger: &content::Trigger, level: &Level) -> Trigger {
    let catalog = level.catalog();
    let deeds = Trigger {
        say: trigger.line.clone(),
        speaker: trigger.speaker.clone(),
        gold: (trigger.gold * level.earnings).to_f64(),
        item: trigger.item.map(|(item, _)| catalog.items.name(item).to_owned()),
        r#type: trigger.item.and_then(|(_, rune)| rune).map(|it| catalog.damage_types.name(it).to_owned()),
        path: trigger.path.map(|path| level.map.paths.name(path).to_owned()),
        tower: trigger.tower.map(|tower| catalog.towers.name(tower).to_owned()),
        ..Trigger::default()
    };
    match trigger.occasion {
        Occasion::Wave(wave, time) => Trigger { wave: Some(wave.number()), time: Some(time.seconds()), ..deeds },
        Occasion::Stage(enemy, stage) => {
            Trigger { stage: Some(stage), enemy: enemy.map(|it| catalog.enemies.name(it).to_owned()), ..deeds }
        }
        Occasion::Leak(count) => Trigger { leak: Some(count), ..deeds },
    }
}

fn wave(level: &Level, number: WaveNumber, seed: u64) -> Option<Wave> {
    let (wave, schedule, root) = (level.wave(number, seed)?, Schedule::new(level, number, seed), Pointer::root());
    let written = (number.index() < level.waves.len()).then(|| root.key("waves").index(number.index()));
    let own = (0..wave.groups.len()).map(|index| Some(written.as_ref()?.key("groups").index(index)));
    let places = own.chain(level.visitors(number).map(|(index, _)| Some(root.key("recurring").index(index))));
    let groups = schedule.groups().to_vec();
    let group = |(group, place): (&content::Group, _)| Group {
        spec: group.spec.print(level.catalog()),
        count: group.count,
        properties: properties(level, place),
    };
    Some(Wave {
        number: number.number(),
        name: wave.name.clone(),
        hint: wave.hint.clone(),
        rest: wave.rest.seconds(),
        bonus: level.bonus(number, seed).to_f64(),
        properties: properties(level, written.clone()),
        groups: groups.iter().zip(places).map(group).collect(),
        spawns: schedule.map(|it| spawn(&groups[it.group], it, number, level)).collect(),
    })
}

fn spawn(group: &content::Group, spawn: content::Spawn, wave: WaveNumber, level: &Level) -> Spawn {
    let catalog = level.catalog();
    let breed = Breed::of(group, spawn.standing, wave, catalog).between_phases();
    let takes = |id| if breed.immunities.contains(id) { Factor::ZERO } else { breed.resist.factor(id) };
    let resistances = catalog.damage_types.ids().filter(|&id| takes(id) != Factor::ONE);
    Spawn {
        time: spawn.due.seconds(),
        tick: spawn.due.raw(),
        group: spawn.group,
        enemy: catalog.enemies.name(breed.kind).to_owned(),
        name: breed.name.as_deref().unwrap_or(&catalog.enemies[breed.kind].name).to_owned(),
        path: level.map.paths.name(spawn.path).to_owned(),
        health: breed.health.to_f64(),
        shield: breed.shield.to_f64(),
        armor: breed.armor.to_f64(),
        speed: f64::from(breed.speed.raw()) * Ticks::PER_SECOND as f64 / f64::from(content::Distance::TILE.raw()),
        bounty: breed.bounty.to_f64(),
        lives: breed.lives,
        flying: breed.flying,
        boss: breed.boss,
        rank: breed.standing().rank.map(|rank| catalog.ranks.name(rank).to_owned()),
        affixes: breed.affixes.iter().map(|&affix| catalog.affixes.name(affix).to_owned()).collect(),
        resistances: resistances.map(|id| (catalog.damage_types.name(id).to_owned(), takes(id).to_f64())).collect(),
    }
}
