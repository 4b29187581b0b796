//! A run of equal enemies.

use std::sync::Arc;

use super::Setting;
use crate::map::ALL_PATHS;
use crate::problem::Report;
use crate::quantity::{Amount, Factor, Seconds};
use crate::read::scalar::{Count, Flag, Multiplier, Points, Scale, Text, Time, Toll};
use crate::read::{Place, record};
use crate::spec::Spec;
use crate::suggest::advice;
use crate::table::{PathId, canonical};

#[derive(Clone, Debug)]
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    One(PathId),
    /// Dealt out over the paths in turn.
    All,
}

record! {
    /// A run of equal enemies. Enemy `i`, from 0, is due at `start + i × interval`.
    #[schemars(rename = "Group")]
    GroupRecord is "a group", requires "enemy", reserves &[
        ("rank", "ranks"), ("affixes", "affixes"), ("drop", "loot"), ("evolve", "evolution"),
    ];
    /// A spec: an enemy, then the damage types that it is immune to, as in `speedy.frost.electric`.
    enemy: Text,
    /// By default 1.
    count: Count,
    /// By default 0.
    start: Time,
    /// By default 1.
    interval: Time,
    /// A path's id, or `all` to deal the count out over the paths. By default the map's first.
    path: Text,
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
}

impl Group {
    pub(super) fn compile(place: &Place<'_>, record: GroupRecord, setting: &Setting<'_>, report: &mut Report) -> Self {
        let spec = record.enemy.and_then(|Text(text)| match Spec::read(&text, setting.catalog) {
            Ok(spec) => Some(spec),
            Err(faults) => {
                for fault in faults {
                    let part = place.at("enemy").within(fault.span.clone());
                    part.error_with(report, fault.message(), || fault.explain(setting.catalog).suggestion().to_owned());
                }
                None
            }
        });
        let born_boss = spec.is_some_and(|spec| setting.catalog.enemies[spec.base].boss);
        let route = record.path.and_then(|Text(id)| read_route(&place.at("path"), &id, setting, report));
        Self {
            spec: spec.unwrap_or_default(),
            count: record.count.map_or(1, |count| count.0),
            start: record.start.map_or(Seconds::ZERO, |start| start.0),
            interval: record.interval.map_or(Seconds::whole(1), |interval| interval.0),
            route: route.unwrap_or(Route::One(PathId::default())),
            health: record.health.map_or(Factor::ONE, |health| health.0),
            speed: record.speed.map_or(Factor::ONE, |speed| speed.0),
            bounty: record.bounty.map_or(Factor::ONE, |bounty| bounty.0),
            shield: record.shield.map_or(Amount::ZERO, |shield| shield.0),
            name: record.name.map(|name| name.0.into()),
            boss: record.boss.map_or(born_boss, |flag| flag.0),
            lives: record.lives.map(|lives| lives.0),
        }
    }
}

fn read_route(place: &Place<'_>, id: &str, setting: &Setting<'_>, report: &mut Report) -> Option<Route> {
    if canonical(id) == ALL_PATHS {
        return Some(Route::All);
    }
    let paths = &setting.map?.paths;
    let choices = || paths.ids().map(|path| paths.name(path)).chain([ALL_PATHS]).collect::<Vec<_>>();
    let refuse = |unknown: crate::Unknown<'_>| {
        place.error_with(report, unknown.to_string(), || advice(id, choices().into_iter()))
    };
    paths.find(id).map(Route::One).map_err(refuse).ok()
}
