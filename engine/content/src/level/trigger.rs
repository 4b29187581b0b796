//! Triggers: something that a level does once, at a wave, a time, a boss's stage or a leak.

use super::{Level, Setting};
use crate::catalog::Placement;
use crate::limits;
use crate::problem::{Report, printable, quoted};
use crate::quantity::{Gold, Ticks, WaveNumber};
use crate::read::scalar::{Coins, Few, NthWave, Several, Text, Time};
use crate::read::{Place, record};
use crate::table::{DamageTypeId, EnemyId, Id, ItemId, PathId, TowerId};

/// In characters, so that a line can be read during a fight.
const LONGEST_LINE: usize = 300;
const LONGEST_SPEAKER: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trigger {
    pub occasion: Occasion,
    pub line: Option<String>,
    pub speaker: Option<String>,
    pub gold: Gold,
    /// A rune has a damage type.
    pub item: Option<(ItemId, Option<DamageTypeId>)>,
    /// Shut until then.
    pub path: Option<PathId>,
    /// Locked until then.
    pub tower: Option<TowerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// So long after a wave has started.
    Wave(WaveNumber, Ticks),
    /// An enemy enters its stage of this number, from 1. With no kind, any enemy.
    Stage(Option<EnemyId>, u32),
    /// So many enemies have reached the keep.
    Leak(u32),
}

record! {
    /// Something that happens once. It needs `wave`, `time`, `stage` or `leak`, and something to do.
    #[schemars(rename = "Trigger")]
    TriggerRecord is "a trigger";
    /// It happens as this wave starts.
    wave: NthWave,
    /// It happens so many seconds after its `wave` has started, or else after the first.
    time: Time,
    /// It happens when an enemy enters its stage of this number.
    stage: Several,
    /// The enemy whose `stage` counts. By default any.
    enemy: Text => Enemy,
    /// It happens when so many enemies have reached the keep.
    leak: Few,
    /// A line to show.
    say: Text,
    /// Who says it.
    speaker: Text,
    /// Gold to give.
    gold: Coins,
    /// An item to give.
    item: Text => Item,
    /// The damage type of that item, if it is a rune.
    r#type: Text => DamageType,
    /// A path that is shut until then. Those who would take it come by the map's first path.
    path: Text => Path,
    /// A tower that cannot be built until then.
    tower: Text => Tower,
}

#[doc(hidden)]
impl Level {
    /// The places in [`Self::triggers`] of those that open a tower.
    pub fn openers_of_tower(&self, tower: TowerId) -> impl Iterator<Item = usize> {
        (0..self.triggers.len()).filter(move |&index| self.triggers[index].tower == Some(tower))
    }

    pub fn openers_of_path(&self, path: PathId) -> impl Iterator<Item = usize> {
        (0..self.triggers.len()).filter(move |&index| self.triggers[index].path == Some(path))
    }
}

/// `waves` is how many the level has, unless it is endless.
pub(super) fn read_all(
    level: &Place<'_>,
    setting: &Setting<'_>,
    waves: Option<usize>,
    report: &mut Report,
) -> Vec<Trigger> {
    let places = level.list("triggers", report);
    if let Some(place) = places.get(limits::TRIGGERS) {
        place.opening().error(report, format!("this is past the limit of {} triggers", limits::TRIGGERS));
    }
    places.iter().take(limits::TRIGGERS).filter_map(|place| read(place, setting, waves, report)).collect()
}

/// The towers that a level's triggers open. Their faults are reported with the triggers.
pub(super) fn towers(level: &Place<'_>, setting: &Setting<'_>) -> Vec<TowerId> {
    let reported = &mut Report::default();
    let places = level.list("triggers", reported);
    places
        .iter()
        .take(limits::TRIGGERS)
        .filter_map(|it| it.lookup("tower", &setting.catalog.towers, reported))
        .collect()
}

fn read(place: &Place<'_>, setting: &Setting<'_>, waves: Option<usize>, report: &mut Report) -> Option<Trigger> {
    let (record, catalog): (TriggerRecord, _) = (place.record(report), setting.catalog);
    let has = |key| place.field(key).is_some();
    if place.has_shape_of::<TriggerRecord>() && !["say", "gold", "item", "path", "tower"].into_iter().any(has) {
        place.opening().warn(report, "this trigger does nothing without `say`, `gold`, `item`, `path` or `tower`");
    }
    for (key, needed) in [("speaker", "say"), ("type", "item"), ("enemy", "stage")].into_iter().filter(|it| !has(it.1))
    {
        place.warn_idle(&[key], &format!("without `{needed}`"), report);
    }
    let path = setting.map.and_then(|map| place.lookup("path", &map.paths, report));
    if path.is_some_and(|path| path.index() == 0) {
        place.at("path").error(report, "the map's first path is always open");
    }
    let tower = place.lookup("tower", &catalog.towers, report);
    if tower.is_some_and(|it| catalog.towers[it].placement == Placement::Wall) && setting.map.is_some_and(|it| !it.open)
    {
        place.at("tower").error(report, "a wall needs a map that is `open`");
    }
    let item = read_item(place, setting, report);
    let [line, speaker] = [("say", &record.say, LONGEST_LINE), ("speaker", &record.speaker, LONGEST_SPEAKER)]
        .map(|(key, text, longest)| words(text.clone(), &place.at(key), longest, report));
    let gold = record.gold.as_ref().map_or(Gold::ZERO, |gold| gold.0);
    Some(Trigger {
        occasion: read_occasion(place, record, setting, waves, report)?,
        line,
        speaker,
        gold,
        item,
        path,
        tower,
    })
}

/// Text that is fit to show, unless it is blank.
pub(crate) fn words(text: Option<Text>, place: &Place<'_>, longest: usize, report: &mut Report) -> Option<String> {
    let text = printable(text?.0.trim());
    let length = text.chars().count();
    if length > longest {
        place.error(report, format!("this has {length} characters, past the limit of {longest}"));
    }
    (length > 0).then_some(text)
}

fn read_item(place: &Place<'_>, setting: &Setting<'_>, report: &mut Report) -> Option<(ItemId, Option<DamageTypeId>)> {
    let damage_type = place.lookup("type", &setting.catalog.damage_types, report);
    let item = place.lookup("item", &setting.catalog.items, report)?;
    match (setting.catalog.items[item].rune, place.field("type")) {
        (Some(_), None) => place.at("type").error(report, "a rune needs `type`"),
        (None, Some(written)) => written.error(report, "only a rune has a damage type"),
        _ => {}
    }
    Some((item, damage_type))
}

fn read_occasion(
    place: &Place<'_>,
    record: TriggerRecord,
    setting: &Setting<'_>,
    waves: Option<usize>,
    report: &mut Report,
) -> Option<Occasion> {
    let (has, enemies) = (|key| place.field(key).is_some(), &setting.catalog.enemies);
    let enemy = place.lookup("enemy", enemies, report);
    match [has("wave") || has("time"), has("stage"), has("leak")] {
        [true, false, false] => {
            let wave = record.wave.map_or(WaveNumber::FIRST, |wave| wave.0);
            if let Some(waves) = waves.filter(|&waves| waves > 0 && wave.index() >= waves) {
                place.at("wave").warn(report, format!("this never happens: the last wave is {waves}"));
            }
            Some(Occasion::Wave(wave, record.time.map_or(Ticks::ZERO, |time| time.0.ticks())))
        }
        [false, true, false] => {
            let stage = record.stage?.0;
            if let Some(enemy) = enemy.filter(|&enemy| enemies[enemy].stages.len() < stage as usize) {
                let message = format!("this never happens: {} has no stage {stage}", quoted(enemies.name(enemy)));
                place.at("stage").warn(report, message);
            }
            Some(Occasion::Stage(enemy, stage))
        }
        [false, false, true] => Some(Occasion::Leak(record.leak?.0)),
        [false, false, false] if !place.has_shape_of::<TriggerRecord>() => None,
        [false, false, false] => {
            place.opening().error(report, "a trigger needs `wave`, `time`, `stage` or `leak`");
            None
        }
        _ => {
            place.opening().error(report, "a trigger happens at one thing: a wave and a time, a stage, or a leak");
            None
        }
    }
}
