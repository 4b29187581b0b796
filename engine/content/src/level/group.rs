//! A run of equal enemies.

use std::sync::Arc;

use super::properties::{self, Properties};
use super::{Setting, Variant, variant};
use crate::catalog::{Catalog, DropField, Evolution, EvolutionRecord, Loot, read_affixes};
use crate::map::{ALL_PATHS, Map};
use crate::problem::{Report, quoted};
use crate::quantity::{Amount, Factor, Seconds, WaveNumber};
use crate::read::scalar::{Count, ExactTime, Flag, Multiplier, Points, Scale, Text, Toll};
use crate::read::{Nested, Place, record};
use crate::spec::Spec;
use crate::suggest::advice;
use crate::table::{AffixId, PathId, RankId, canonical};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub spec: Spec,
    pub count: u32,
    pub start: Seconds,
    pub interval: Seconds,
    pub route: Route,
    pub health: Factor,
    pub speed: Factor,
    pub bounty: Factor,
    /// On top of the enemy's own.
    pub shield: Amount,
    pub name: Option<Arc<str>>,
    pub boss: bool,
    /// Absent, the enemy's own.
    pub lives: Option<u32>,
    /// Absent, the enemy's own and its rank's.
    pub drop: Option<Option<Loot>>,
    pub evolves: Evolves,
    pub rank: Option<RankId>,
    /// How many, from the first on, the rank takes in: as its bearers, or as a leader's minions.
    pub ranked: u32,
    /// Those that were set by hand.
    pub affixes: Vec<AffixId>,
    /// Whether those outside the rank roll for one.
    pub promotes: bool,
    /// Whether it was drawn from the roster, whose first waves then bound its evolution.
    pub generated: bool,
    /// The variants in which it comes. Empty, all. [`crate::Level::groups`] has settled it.
    pub only: Vec<Variant>,
}

/// Whether a group's enemies evolve by themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evolves {
    Never,
    /// Into each form that the bestiary gives them.
    Naturally,
    /// This way first, and then naturally.
    First(Evolution),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    One(PathId),
    /// Dealt out in turn over the paths that are open to it.
    All,
}

record! {
    /// A run of equal enemies. Enemy `i`, from 0, is due at `start + i × interval`.
    #[schemars(rename = "Group")]
    GroupRecord is "a group", requires "enemy";
    /// A spec: an enemy, then the damage types that it is immune to or takes a percentage of, as in `speedy.frost.fire:200`.
    enemy: Text => Spec,
    /// By default 1, or the least of a pack or of a leader with its minions.
    count: Count,
    /// By default 0.
    start: ExactTime,
    /// By default 1.
    interval: ExactTime,
    /// A path's id, or `all` to deal the count out over the paths. By default the map's first.
    path: Text => Path,
    /// A multiplier.
    health: Scale,
    /// A multiplier.
    speed: Scale,
    /// A multiplier.
    bounty: Multiplier,
    /// Points, on top of the enemy's own.
    shield: Points,
    name: Text,
    boss: Flag,
    /// The lives that each takes at the end of the road.
    lives: Toll,
    /// An id from `data/ranks.json`.
    rank: Text => Rank,
    /// Ids from `data/affixes.json`. Those that the rank still lacks are rolled.
    affixes: Nested<Vec<Text>> => Affix,
    /// What each leaves when it dies: an item, an item with a chance, or `false` for nothing.
    drop: DropField => Item,
    /// `true` lets them evolve on the road. An object says into what.
    evolve: Nested<EvolveForms>,
    /// The difficulties and challenges in which it comes. By default all.
    only: Nested<Vec<Text>>,
    properties: Nested<Properties>,
}

#[derive(schemars::JsonSchema)]
#[schemars(untagged, rename = "Evolve")]
#[expect(dead_code, reason = "it only describes the field's two forms to the schema")]
pub(crate) enum EvolveForms {
    Flag(Flag),
    Object(EvolutionRecord),
}

impl Group {
    /// One enemy, with nothing added.
    pub fn plain(spec: Spec, catalog: &Catalog) -> Self {
        Self {
            spec,
            count: 1,
            start: Seconds::ZERO,
            interval: Seconds::whole(1),
            route: Route::One(PathId::default()),
            health: Factor::ONE,
            speed: Factor::ONE,
            bounty: Factor::ONE,
            shield: Amount::ZERO,
            name: None,
            boss: catalog.enemies.get(spec.base).is_some_and(|enemy| enemy.boss),
            lives: None,
            drop: None,
            evolves: Evolves::Never,
            rank: None,
            ranked: 0,
            affixes: Vec::new(),
            promotes: false,
            generated: false,
            only: Vec::new(),
        }
    }

    /// The lives that each takes at the end of the road.
    pub fn lives_taken(&self, catalog: &Catalog) -> u32 {
        self.lives.or(catalog.enemies[self.spec.base].lives).unwrap_or(if self.boss {
            catalog.rules.boss_lives
        } else {
            1
        })
    }

    pub fn is_flying(&self, catalog: &Catalog) -> bool {
        catalog.enemies.get(self.spec.base).is_some_and(|enemy| enemy.flying)
    }

    /// The paths that its enemies take in a wave, in turn.
    pub fn paths(&self, map: &Map, wave: WaveNumber, catalog: &Catalog) -> Vec<PathId> {
        match self.route {
            Route::One(path) => vec![path],
            Route::All => map.paths_for(self.is_flying(catalog), wave),
        }
    }

    /// Its path, if that has not opened by a wave.
    pub(super) fn closed_path(&self, map: &Map, wave: WaveNumber) -> Option<PathId> {
        let Route::One(path) = self.route else { return None };
        map.paths.get(path).filter(|it| it.opens > wave).map(|_| path)
    }

    /// Whether it is a pack, or a leader with its minions.
    pub fn is_band(&self, catalog: &Catalog) -> bool {
        self.rank.is_some_and(|rank| catalog.ranks[rank].band.is_some())
    }

    pub(super) fn compile(place: &Place<'_>, record: GroupRecord, setting: &Setting<'_>, report: &mut Report) -> Self {
        let catalog = setting.catalog;
        properties::read(place, report);
        let spec = record.enemy.and_then(|Text(text)| place.at("enemy").spec(&text, catalog, report));
        let plain = Self::plain(spec.unwrap_or_default(), catalog);
        let route = record.path.and_then(|Text(id)| read_route(&place.at("path"), &id, setting, report));
        if let (Some(Route::One(path)), Some(map), Some(spec)) = (route, setting.map, spec)
            && map.paths[path].air
            && !plain.is_flying(catalog)
        {
            let (path, enemy) = (quoted(map.paths.name(path)), quoted(catalog.enemies.name(spec.base)));
            place.at("path").error(report, format!("the path {path} is for flyers only, and {enemy} walks"));
        }
        let rank = place.lookup("rank", &catalog.ranks, report);
        let count = record.count.map(|count| count.0);
        Self {
            count: spec
                .zip(rank)
                .map_or(count.unwrap_or(1), |(spec, rank)| band_size(place, count, spec, rank, catalog, report)),
            start: record.start.map_or(plain.start, |start| start.0),
            interval: record.interval.map_or(plain.interval, |interval| interval.0),
            route: route.unwrap_or(plain.route),
            health: record.health.map_or(plain.health, |health| health.0),
            speed: record.speed.map_or(plain.speed, |speed| speed.0),
            bounty: record.bounty.map_or(plain.bounty, |bounty| bounty.0),
            shield: record.shield.map_or(plain.shield, |shield| shield.0),
            name: record.name.map(|name| name.0.into()),
            boss: record.boss.map_or(plain.boss, |flag| flag.0),
            lives: record.lives.map(|lives| lives.0),
            drop: Loot::read(place, catalog, report),
            evolves: place
                .field("evolve")
                .and_then(|it| read_evolve(&it, spec, catalog, report))
                .unwrap_or(plain.evolves),
            rank,
            ranked: if rank.is_some() { u32::MAX } else { 0 },
            affixes: read_affixes(place, catalog, report),
            promotes: setting.promotion,
            only: variant::read_only(place, setting, report),
            ..plain
        }
    }
}

/// The count of a ranked group. One that the designer gave stands, with a warning if no such band is ever rolled.
fn band_size(
    place: &Place<'_>,
    count: Option<u32>,
    spec: Spec,
    id: RankId,
    catalog: &Catalog,
    report: &mut Report,
) -> u32 {
    let (rank, solitary) = (&catalog.ranks[id], catalog.enemies[spec.base].solitary);
    let [least, most] = if solitary { [1, 1] } else { rank.members };
    if let Some(count) = count.filter(|count| rank.band.is_some() && !(least..=most).contains(count)) {
        let (enemy, rank) = (quoted(catalog.enemies.name(spec.base)), quoted(catalog.ranks.name(id)));
        let usual = if solitary {
            format!("{enemy} is solitary, so a group of rank {rank} is usually 1")
        } else {
            format!("a group of rank {rank} is usually {least} to {most}")
        };
        place.at("count").warn(report, format!("{usual}, and this one is {count}"));
    }
    count.unwrap_or(least)
}

fn read_evolve(place: &Place<'_>, spec: Option<Spec>, catalog: &Catalog, report: &mut Report) -> Option<Evolves> {
    if place.is_object() {
        let evolution = Evolution::read(place, &catalog.enemies, report)?;
        evolution.check(place, &catalog.enemies, report);
        if spec?.base == evolution.into {
            place.at("into").error(report, "the group evolves into what it already is: an evolution cycle");
        }
        return Some(Evolves::First(evolution));
    }
    let base = place.read(report).filter(|&Flag(evolves)| evolves).and(spec)?.base;
    if catalog.enemies[base].evolves.is_none() {
        place.warn(report, format!("{} has no later form to evolve into", quoted(catalog.enemies.name(base))));
    }
    Some(Evolves::Naturally)
}

fn read_route(place: &Place<'_>, id: &str, setting: &Setting<'_>, report: &mut Report) -> Option<Route> {
    if canonical(id) == ALL_PATHS {
        return Some(Route::All);
    }
    let paths = &setting.map?.paths;
    let choices = || paths.ids().map(|path| paths.name(path)).chain([ALL_PATHS]).collect::<Vec<_>>();
    let refuse = |unknown: crate::Unknown<'_>| {
        place.explain(report, || (unknown.to_string(), advice(id, choices().into_iter())))
    };
    paths.find(id).map(Route::One).map_err(refuse).ok()
}
