//! Writing generated waves into the level, as ordinary ones that can then be changed.

use std::ops::Range;

use ninefold_content::{Group, Level, Pointer, Route, Wave, WaveNumber};
use serde_json::{Map, Value, json};

use super::messages::problem_text;
use super::selection::{self, Part, Selection};
use super::{OpenLevel, rounded};

impl OpenLevel {
    pub(crate) fn is_locked(&self, wave: usize) -> bool {
        self.text(&selection::waves().index(wave).key("locked")).trim().eq_ignore_ascii_case("true")
    }

    /// Replaces the waves with these indices, but for locked ones, and adds those past the end. It is one step.
    pub(crate) fn generate(&mut self, waves: Range<usize>, seed: u64) -> Result<(), String> {
        // Only the map, the towers and the content matter, so errors in the waves do not stand in the way.
        let setting = ["map", "towers", "content"].map(|key| Pointer::root().key(key));
        let mut blank = self.document.selection(&setting);
        blank.set(&selection::waves(), &json!([]));
        blank.set(&Pointer::root().key("endless"), &true.into());
        let checked = self.library.compile(&blank);
        let fault = || checked.report.problems().first().map(problem_text).unwrap_or_default();
        let level = checked.level.as_ref().ok_or_else(fault)?;

        let open = waves.clone().filter(|&wave| !self.is_locked(wave));
        let made: Vec<_> = open
            .filter_map(|wave| {
                Some((wave, wave_json(&level.generate(WaveNumber::from_index(wave), seed)?, wave, level)))
            })
            .collect();
        self.edit(None, |document| {
            for (wave, value) in &made {
                if *wave < document.count(&selection::waves()) {
                    document.set(&selection::waves().index(*wave), value);
                } else {
                    document.insert(&selection::waves(), usize::MAX, value);
                }
            }
        });
        self.choose(Selection { wave: waves.start, part: Part::Wave }, None);
        Ok(())
    }
}

/// An object of the keys that have a value.
fn object<const N: usize>(members: [(&str, Option<Value>); N]) -> Value {
    members.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?))).collect::<Map<_, _>>().into()
}

fn unless(default: f64, number: f64) -> Option<Value> {
    Some(rounded(number, 2)).filter(|&number| number != default).map(Value::from)
}

fn wave_json(wave: &Wave, index: usize, level: &Level) -> Value {
    let groups = wave.groups.iter().flat_map(split_off_band).filter(|group| group.count > 0);
    object([
        ("name", wave.name.clone().map(Value::from)),
        ("hint", wave.hint.clone().map(Value::from)),
        ("bonus", unless(0.0, wave.bonus.to_f64())),
        ("rest", unless(10.0, wave.rest.seconds())),
        ("groups", Some(groups.map(|group| group_json(&group, WaveNumber::from_index(index), level)).collect())),
    ])
}

/// In a file a rank holds for a whole group, so a band is parted from those that follow it.
fn split_off_band(group: &Group) -> [Group; 2] {
    let ranked = group.ranked.min(group.count);
    let start = group.start + group.interval.times(ranked.into());
    [
        Group { count: ranked, ..group.clone() },
        Group { count: group.count - ranked, start, rank: None, ..group.clone() },
    ]
}

fn group_json(group: &Group, wave: WaveNumber, level: &Level) -> Value {
    let (catalog, paths) = (level.catalog(), &level.map.paths);
    let path =
        if let Route::One(path) = group.route { Some(path).filter(|&path| path != Default::default()) } else { None };
    // An authored group evolves without bound, so it is let do so only once all its later forms have come.
    let forms =
        std::iter::successors(catalog.enemies[group.spec.base].evolves, |form| catalog.enemies[form.into].evolves);
    let has_come = |enemy| catalog.roster.iter().all(|(_, it)| it.enemy != enemy || it.from <= wave);
    let evolves = forms.map(|form| has_come(form.into)).reduce(|all, this| all && this).unwrap_or(false);
    object([
        ("enemy", Some(group.spec.print(catalog).into())),
        ("count", Some(group.count.into())),
        ("start", unless(0.0, group.start.to_f64())),
        ("interval", unless(1.0, group.interval.to_f64()).filter(|_| group.count > 1)),
        ("path", path.map(|path| paths.name(path).into())),
        ("health", unless(1.0, group.health.to_f64().max(0.01))),
        ("speed", unless(1.0, group.speed.to_f64().max(0.01))),
        ("bounty", unless(1.0, group.bounty.to_f64())),
        ("rank", group.rank.map(|rank| catalog.ranks.name(rank).into())),
        (
            "affixes",
            (!group.affixes.is_empty()).then(|| group.affixes.iter().map(|&it| catalog.affixes.name(it)).collect()),
        ),
        ("evolve", evolves.then_some(true.into())),
    ])
}
