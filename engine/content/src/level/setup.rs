//! What a level says besides its waves: what may be built, what the player starts with, and its tutorial.

use std::collections::BTreeSet;

use super::Setting;
use crate::catalog::{Catalog, Placement, Targeting, TierId, Tower};
use crate::map::{Field, Ground, Map};
use crate::problem::{Report, quoted};
use crate::quantity::{Tile, WaveNumber};
use crate::read::scalar::{Aim, Few, Flag, NthWave, Point, Text};
use crate::read::{Place, record};
use crate::table::{DamageTypeId, HeroId, ItemId, TowerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prebuilt {
    pub tower: TowerId,
    pub at: Tile,
    pub tier: TierId,
    pub targeting: Targeting,
}

/// Which hero a level gives each player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeroChoice {
    /// Any of the catalog's, of which there is at least one.
    Free,
    Fixed(HeroId),
}

#[derive(schemars::JsonSchema)]
#[schemars(untagged, rename = "HeroOrChoice")]
#[expect(dead_code, reason = "it only describes the field's two forms to the schema")]
pub(crate) enum HeroForms {
    Flag(Flag),
    Id(Text),
}

#[derive(Clone, Debug)]
pub struct Prompt {
    /// It shows while this wave is next.
    pub wave: WaveNumber,
    pub text: String,
    pub at: Option<Tile>,
}

record! {
    #[schemars(rename = "Prebuilt")]
    PrebuiltRecord is "a prebuilt tower", requires "build" "at";
    /// A tower's id.
    build: Text => Tower,
    at: Point,
    /// By default 1.
    level: Few,
    branch: Text => Branch,
    target: Aim,
}

record! {
    #[schemars(rename = "Prompt")]
    PromptRecord is "a prompt", requires "text";
    /// It shows while this wave is next. By default 1.
    wave: NthWave,
    text: Text,
    /// A tile to point at.
    at: Point,
}

/// Walls are for open maps alone.
pub(super) fn usual_towers<'a>(setting: &Setting<'a>) -> impl Iterator<Item = TowerId> + use<'a> {
    let (towers, is_open) = (&setting.catalog.towers, setting.map.is_none_or(|map| map.open));
    towers.ids().filter(move |&id| !towers[id].optional && (is_open || towers[id].placement != Placement::Wall))
}

/// An open map has its walls without asking.
pub(super) fn read_towers(level: &Place<'_>, setting: &Setting<'_>, report: &mut Report) -> Vec<TowerId> {
    let (towers, is_open) = (&setting.catalog.towers, setting.map.is_none_or(|map| map.open));
    let is_wall = |tower: TowerId| towers[tower].placement == Placement::Wall;
    let mut allowed: BTreeSet<_> = usual_towers(setting).filter(|&tower| is_wall(tower)).collect();
    for place in level.list("towers", report) {
        match place.read(report).and_then(|Text(id)| place.resolve(towers, &id, report)) {
            Some(tower) if is_wall(tower) && !is_open => {
                place.warn(report, "a wall does nothing unless the map is `open`")
            }
            tower => allowed.extend(tower),
        }
    }
    allowed.into_iter().collect()
}

pub(super) fn read_hero(level: &Place<'_>, catalog: &Catalog, report: &mut Report) -> Option<HeroChoice> {
    let place = level.field("hero")?;
    match (place.read(&mut Report::default()), place.read(&mut Report::default())) {
        (Some(Flag(false)), _) => return None,
        (Some(Flag(true)), _) if !catalog.heroes.is_empty() => return Some(HeroChoice::Free),
        (Some(Flag(true)), _) => place.error(report, "the content has no `heroes` to choose from"),
        (None, Some(Text(id))) => return place.resolve(&catalog.heroes, &id, report).map(HeroChoice::Fixed),
        (None, None) => place.error(report, "`hero` must be `true`, `false` or a hero's id"),
    }
    None
}

pub(super) fn read_hero_at(
    level: &Place<'_>,
    at: Option<&Point>,
    map: Option<&Map>,
    report: &mut Report,
) -> Option<Tile> {
    let (&Point(at), map, place) = (at?, map?, level.at("hero_at"));
    if map.holds(at, &place, report) && map.ground(at) == Some(Ground::Blocked) {
        place.error(report, "a hero cannot stand on a blocked tile");
    }
    Some(at)
}

/// They are of the content's first item that is a rune.
pub(super) fn read_runes(level: &Place<'_>, catalog: &Catalog, report: &mut Report) -> Vec<(ItemId, DamageTypeId)> {
    let places = level.list("runes", report);
    let item = catalog.items.ids().find(|&item| catalog.items[item].rune.is_some());
    if item.is_none() && !places.is_empty() {
        level.at("runes").opening().error(report, "the content has no item that is a `rune`");
    }
    let rune = |place: &Place<'_>| {
        item.zip(place.read(report).and_then(|Text(id)| place.resolve(&catalog.damage_types, &id, report)))
    };
    places.iter().filter_map(rune).collect()
}

pub(super) fn read_prebuilt(level: &Place<'_>, setting: &Setting<'_>, report: &mut Report) -> Vec<Prebuilt> {
    let mut taken = BTreeSet::new();
    let places = level.list("prebuilt", report);
    let read = |place: &Place<'_>| {
        let record: PrebuiltRecord = place.record(report);
        let id = record.build.as_ref().and_then(|id| place.at("build").resolve(&setting.catalog.towers, &id.0, report));
        let at = read_tile(place, record.at.as_ref(), setting, report);
        let id = id?;
        let tower = &setting.catalog.towers[id];
        let tier = read_tier(place, &record, tower, report);
        let (at, map) = (at?, setting.map?);
        let ground = match (tower.placement.is_on_road(), map.open) {
            (false, false) if tower.placement == Placement::Wall => "a map that is `open`",
            (false, _) if map.plots.is_some() => "one of the map's `plots`",
            (false, false) if map.terrain(at).is_none() => "a tile that is neither road nor blocked",
            (false, _) => "a tile that can be built on",
            (true, false) => "the road",
            (true, true) => "a tile that walkers can cross",
        };
        if !map.takes(tower.placement, at) {
            place.at("at").error(report, format!("{} must stand on {ground}", quoted(setting.catalog.towers.name(id))));
        } else if !taken.insert(at) {
            place.at("at").error(report, format!("{at} already holds a prebuilt tower"));
        }
        Some(Prebuilt { tower: id, at, tier, targeting: record.target.map_or(Targeting::First, |target| target.0) })
    };
    let prebuilt: Vec<_> = places.iter().filter_map(read).collect();
    if let Some(map) = setting.map.filter(|map| map.open && report.is_ok()) {
        let leaves_a_way = |count: &usize| {
            let field = Prebuilt::field(&prebuilt[..*count], map, setting.catalog);
            map.paths.iter().all(|(_, path)| path.air || map.route(path, &field).is_ok())
        };
        if !leaves_a_way(&prebuilt.len()) {
            let harmless = Vec::from_iter(1..prebuilt.len()).partition_point(leaves_a_way);
            places[harmless].at("at").error(report, "with those before it, this leaves walkers no way through");
        }
    }
    prebuilt
}

impl Prebuilt {
    /// An open map's field, with these standing on it.
    pub fn field(all: &[Self], map: &Map, catalog: &Catalog) -> Field {
        let mut field = map.field();
        let in_the_way = all.iter().filter(|it| !catalog.towers[it.tower].placement.is_on_road());
        in_the_way.for_each(|it| field.set_open(it.at, false));
        field
    }
}

/// An entry's `at`, if that is on the map.
fn read_tile(entry: &Place<'_>, at: Option<&Point>, setting: &Setting<'_>, report: &mut Report) -> Option<Tile> {
    let (&Point(at), map) = (at?, setting.map?);
    map.holds(at, &entry.at("at"), report).then_some(at)
}

fn read_tier(place: &Place<'_>, record: &PrebuiltRecord, tower: &Tower, report: &mut Report) -> TierId {
    let level = TierId::Level(record.level.as_ref().map_or(0, |level| level.0 - 1));
    if tower.tier(level).is_none() {
        place.at("level").error(report, format!("this tower's last level is {}", tower.levels.len()));
    }
    let branch = record.branch.as_ref().map(|id| tower.find_branch(&id.0));
    branch.and_then(|found| found.map_err(|unknown| place.at("branch").unknown(report, &unknown)).ok()).unwrap_or(level)
}

pub(super) fn read_prompts(level: &Place<'_>, setting: &Setting<'_>, waves: usize, report: &mut Report) -> Vec<Prompt> {
    let places = level.list("prompts", report);
    let read = |place: &Place<'_>| {
        let record: PromptRecord = place.record(report);
        let wave = record.wave.map_or(WaveNumber::FIRST, |wave| wave.0);
        if waves > 0 && !setting.endless && wave.index() >= waves {
            place.at("wave").warn(report, format!("the prompt never shows: the last wave is {waves}"));
        }
        let at = read_tile(place, record.at.as_ref(), setting, report);
        Some(Prompt { wave, text: record.text?.0, at })
    };
    places.iter().filter_map(read).collect()
}
