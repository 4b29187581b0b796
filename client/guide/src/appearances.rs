//! The waves in which each enemy comes.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use ninefold_content::{Catalog, DamageTypeId, EnemyId, Factor, Level, WaveNumber};
use ninefold_ui::Grade;

/// More runs of waves than anyone reads in a line.
const MOST_RUNS: usize = 8;

/// One enemy in one level.
#[derive(Default, PartialEq)]
pub(super) struct Appearance {
    pub(super) level: String,
    /// The first and the last of each run of authored waves.
    runs: Vec<[WaveNumber; 2]>,
    /// The first and the last generated wave that may draw it.
    drawn: Option<(WaveNumber, Option<WaveNumber>)>,
    /// All that the level's groups give it, each with the share that it then takes.
    pub(super) grades: BTreeSet<(Grade, DamageTypeId, Factor)>,
}

/// A level may have content of its own, so its entries are matched with `catalog` by their written ids.
pub(super) fn find(levels: &[Arc<Level>], catalog: &Catalog) -> BTreeMap<EnemyId, Vec<Appearance>> {
    let mut all = BTreeMap::<_, Vec<_>>::new();
    for level in levels {
        let own = level.catalog();
        for (kind, mut appearance) in in_level(level) {
            let Ok(kind) = catalog.enemies.find(own.enemies.name(kind)) else { continue };
            let shared = |id| catalog.damage_types.find(own.damage_types.name(id)).ok();
            let grades = appearance.grades.iter().filter_map(|&(grade, id, takes)| Some((grade, shared(id)?, takes)));
            appearance.grades = grades.collect();
            appearance.level = level.name().to_owned();
            let known = all.entry(kind).or_default();
            if !known.contains(&appearance) {
                known.push(appearance);
            }
        }
    }
    all
}

fn in_level(level: &Level) -> BTreeMap<EnemyId, Appearance> {
    let mut found = BTreeMap::<_, Appearance>::new();
    for wave in (0..level.waves.len()).map(WaveNumber::from_index) {
        for group in level.groups(wave, level.seed()).filter(|group| group.count > 0) {
            let appearance = found.entry(group.spec.base).or_default();
            let parts = group.spec.parts().map(|(id, percent)| (id, Factor::ratio(percent.into(), 100)));
            appearance.grades.extend(parts.filter_map(|(id, takes)| Some((Grade::of(takes)?, id, takes))));
            match appearance.runs.last_mut() {
                Some([_, last]) if wave <= last.next() => *last = wave,
                _ => appearance.runs.push([wave, wave]),
            }
        }
    }
    for (_, recruit) in level.catalog().roster.iter().filter(|(_, recruit)| level.endless && recruit.weight > 0) {
        let from = recruit.from.max(WaveNumber::from_index(level.waves.len()));
        if recruit.to.is_none_or(|to| from <= to) {
            found.entry(recruit.enemy).or_default().drawn = Some((from, recruit.to));
        }
    }
    found
}

impl Appearance {
    /// "waves 1–3, 7", "may come from wave 5".
    pub(super) fn waves(&self) -> String {
        let run = |&[first, last]: &[WaveNumber; 2]| {
            if first == last { first.to_string() } else { format!("{first}–{last}") }
        };
        let authored = (!self.runs.is_empty()).then(|| {
            let noun = if matches!(self.runs[..], [[first, last]] if first == last) { "wave" } else { "waves" };
            let runs: Vec<_> = self.runs.iter().take(MOST_RUNS).map(run).collect();
            format!("{noun} {}{}", runs.join(", "), if self.runs.len() > MOST_RUNS { " and more" } else { "" })
        });
        let drawn = self.drawn.map(|(from, to)| match to {
            Some(to) => format!("may come in waves {}", run(&[from, to])),
            None => format!("may come from wave {from}"),
        });
        authored.into_iter().chain(drawn).collect::<Vec<_>>().join("; ")
    }
}
