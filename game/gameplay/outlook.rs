//! How the waves that are left take each damage type, to choose towers and a hero by.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use ninefold_content::{Catalog, DamageTypeId, Group, Level, Spec, WaveNumber};
use ninefold_sim::World;
use ninefold_ui::Grade;

use super::{matchup, waves};

/// How far past its authored waves, or past the running one, an endless level is shown.
const ENDLESS_AHEAD: usize = 10;
/// The waves that a [`Portion`] names.
const MOST_NAMED: usize = 8;

pub(crate) struct Outlook {
    level: Arc<Level>,
    /// By their indices: from the running wave, or else the next, to the last that is shown.
    pub(crate) waves: Range<usize>,
    portions: BTreeMap<(DamageTypeId, Grade), Portion>,
}

/// Those who have one grade against one damage type.
#[derive(Default)]
pub(crate) struct Portion {
    /// From 0 to 1. Each wave counts alike, or the last few would drown the others. Within a wave, health counts.
    pub(crate) share: f64,
    /// The first waves that they come in.
    pub(crate) waves: Vec<WaveNumber>,
    pub(crate) has_more_waves: bool,
}

impl Outlook {
    pub(crate) fn of(world: &World) -> Self {
        let (level, waves) = (Arc::clone(world.level()), span(world));
        let (mut grades, mut portions) = (BTreeMap::new(), BTreeMap::<_, Portion>::new());
        for wave in waves.clone().map(WaveNumber::from_index) {
            let forms: Vec<_> = waves::groups(wave, world).flat_map(|(_, it)| forms(&it, level.catalog())).collect();
            let whole = forms.iter().map(|(_, health)| health).sum::<f64>() * waves.len() as f64;
            for (spec, health) in forms.into_iter().filter(|&(_, health)| health > 0.0) {
                let grades = grades.entry(spec).or_insert_with(|| matchup::grades(spec, level.catalog()));
                for &(grade, damage_type, _) in grades.iter() {
                    portions.entry((damage_type, grade)).or_default().add(wave, health / whole);
                }
            }
        }
        Self { level, waves, portions }
    }

    /// Whether it still holds.
    pub(crate) fn is_of(&self, world: &World) -> bool {
        Arc::ptr_eq(&self.level, world.level()) && self.waves == span(world)
    }

    pub(crate) fn portion(&self, damage_type: DamageTypeId, grade: Grade) -> Option<&Portion> {
        self.portions.get(&(damage_type, grade))
    }
}

impl Portion {
    fn add(&mut self, wave: WaveNumber, share: f64) {
        self.share += share;
        if self.waves.last() != Some(&wave) {
            self.has_more_waves = self.waves.len() == MOST_NAMED;
            self.waves.extend((!self.has_more_waves).then_some(wave));
        }
    }
}

fn span(world: &World) -> Range<usize> {
    let (level, first) = (world.level(), world.current_wave().index());
    let end = if level.endless { level.waves.len().max(first + 1) + ENDLESS_AHEAD } else { level.waves.len() };
    first.min(end)..end
}

/// A group's health, divided among the forms that its stages take it through.
fn forms(group: &Group, catalog: &Catalog) -> Vec<(Spec, f64)> {
    let kind = &catalog.enemies[group.spec.base];
    let health = kind.health.to_f64() * group.health.to_f64() * f64::from(group.count);
    let (mut forms, mut spec, mut left) = (Vec::new(), group.spec, 1.0);
    for (below, base) in kind.stages.iter().filter_map(|stage| Some((stage.below.to_f64(), stage.becomes?))) {
        forms.push((spec, health * (left - below)));
        (spec, left) = (Spec { base, ..spec }, below);
    }
    forms.push((spec, health * left));
    forms
}
