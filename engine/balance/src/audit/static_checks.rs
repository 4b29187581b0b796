//! The findings that need no game: they follow from reading the waves in order.

use std::sync::Arc;

use ninefold_content::{DamageMask, Factor, FindingKind, Gold, Group, Level, Pointer, Spec, WaveNumber, limits};
use ninefold_sim::Forecast;
use serde_json::json;

use super::answer::{Answer, answers, forms, has_other_answer, offers_a_choice, open_types};
use super::{Finding, Fix, listed, quoted, wave_pointer};
use crate::job::{Fuel, Task};

/// Of one kind, in one wave.
const MOST_FINDINGS: usize = 3;

pub(crate) struct StaticChecks {
    level: Arc<Level>,
    waves: usize,
    next: WaveNumber,
    /// All that can have been earned before the next wave.
    gold: Gold,
    /// The types that someone has been immune to.
    met: DamageMask,
    findings: Vec<Finding>,
    /// Those of an earlier version of the level, which stand in for the waves that have not been read yet.
    former: Vec<Finding>,
}

impl StaticChecks {
    pub(crate) fn new(level: &Arc<Level>, waves: usize) -> Self {
        let (waves, met) = (level.waves_to_play(Some(waves)), DamageMask::default());
        let (findings, former) = Default::default();
        Self { level: Arc::clone(level), waves, next: WaveNumber::FIRST, gold: level.gold, met, findings, former }
    }

    pub(crate) fn again(self, level: &Arc<Level>, waves: usize) -> Self {
        let former = self.findings().into_iter().map(|finding| Finding { is_stale: true, ..finding });
        Self { former: former.collect(), ..Self::new(level, waves) }
    }

    pub(crate) fn is_done(&self) -> bool {
        self.next.index() >= self.waves
    }

    pub(super) fn findings(&self) -> Vec<Finding> {
        let former = self.former.iter().filter(|it| (self.next.index()..self.waves).contains(&it.wave.index()));
        self.findings.iter().chain(former).cloned().collect()
    }

    /// A wave's groups, each with its place in the file if it has one.
    fn groups(&self, wave: WaveNumber) -> Vec<(Group, Option<Pointer>)> {
        let own = self.level.wave(wave, self.level.seed()).map_or(0, |wave| wave.groups.len());
        let is_authored = wave.index() < self.level.waves.len();
        let own = (0..own).map(|index| is_authored.then(|| wave_pointer(wave).key("groups").index(index)));
        let visitors = self.level.visitors(wave).map(|(index, _)| Some(Pointer::root().key("recurring").index(index)));
        self.level
            .groups(wave, self.level.seed())
            .zip(own.chain(visitors))
            .filter(|(group, _)| group.count > 0)
            .collect()
    }

    /// Returns how much work it was.
    fn read(&mut self, wave: WaveNumber) -> usize {
        let (level, groups) = (Arc::clone(&self.level), self.groups(wave));
        let (catalog, before) = (level.catalog(), self.findings.len());
        if let Some(rest) = level.wave(wave, level.seed()).map(|it| it.rest).filter(|_| wave > WaveNumber::FIRST) {
            self.gold += level.early_call_reward(rest, Gold::ZERO);
        }
        let (mut seen, mut immunities) = (Vec::new(), DamageMask::default());
        for (group, place) in &groups {
            for spec in forms(group, catalog) {
                let phases = catalog.enemies[spec.base].abilities.phases.iter().flat_map(|it| it.immunities.iter());
                immunities =
                    phases.fold(immunities.union(spec.all_immunities(catalog)), |all, &phase| all.union(phase));
                if self.findings.len() < before + MOST_FINDINGS
                    && !seen.contains(&spec)
                    && !has_other_answer(&level, spec)
                {
                    seen.push(spec);
                    let finding = match answers(&level, spec).first() {
                        None => Some(self.unanswerable(wave, group, spec, place.as_ref())),
                        Some(&answer) if answer.price > self.gold => Some(self.unaffordable(wave, spec, answer)),
                        Some(_) => self.one_answer(wave, group, spec, place.as_ref()),
                    };
                    self.findings.extend(finding);
                }
            }
        }
        let new: Vec<_> =
            immunities.iter().filter(|&it| !self.met.contains(it)).map(|it| catalog.damage_types.name(it)).collect();
        let is_silent =
            level.waves.get(wave.index()).is_some_and(|it| it.hint.as_ref().is_none_or(|hint| hint.trim().is_empty()));
        if is_silent && !new.is_empty() {
            let message = format!(
                "this is the first wave with an immunity to {}, and it has no hint",
                listed(new.iter().map(|it| quoted(it)), "and")
            );
            let names = immunities
                .iter()
                .filter(|&it| !self.met.contains(it))
                .map(|it| catalog.damage_types[it].name.to_lowercase());
            let hint = format!("Some of these are immune to {}.", listed(names, "and"));
            let fix = Fix { words: "add a hint".into(), edits: vec![(wave_pointer(wave).key("hint"), json!(hint))] };
            self.findings.push(finding(FindingKind::Unannounced, wave, message, Some(fix)));
        }
        self.met = self.met.union(immunities);
        self.gold += Forecast::of(&level, wave).gold;
        let rolled = groups.iter().filter(|(group, _)| group.promotes || group.rank.is_some());
        500 * groups.len() + 100 * rolled.map(|(group, _)| group.count.min(256) as usize).sum::<usize>() + 1
    }

    /// Drops the added immunity that lets in the cheapest tower more.
    fn opening(&self, group: &Group, spec: Spec, place: Option<&Pointer>) -> Option<Fix> {
        let (catalog, known) = (self.level.catalog(), answers(&self.level, spec));
        let without = |immunity, spec: Spec| Spec { immunities: spec.immunities.toggled(immunity), ..spec };
        let is_new = |answer: &Answer| known.iter().all(|it| it.tower != answer.tower);
        let price = |immunity| Some(answers(&self.level, without(immunity, spec)).into_iter().find(is_new)?.price);
        let (_, immunity) = spec.immunities.iter().filter_map(|it| Some((price(it)?, it))).min()?;
        Some(Fix {
            words: format!("drop its immunity to {}", quoted(catalog.damage_types.name(immunity))),
            edits: vec![(place?.key("enemy"), json!(without(immunity, group.spec).print(catalog)))],
        })
    }

    /// A level whose towers all have one type has no choice to spoil.
    fn one_answer(&self, wave: WaveNumber, group: &Group, spec: Spec, place: Option<&Pointer>) -> Option<Finding> {
        let &[only] = &open_types(&self.level, spec)[..] else { return None };
        let catalog = self.level.catalog();
        let (name, enemy) = (quoted(catalog.damage_types.name(only)), quoted(&spec.print(catalog)));
        let message =
            format!("of the allowed towers' damage types, only {name} can hurt {enemy}, so the player has no choice");
        offers_a_choice(&self.level)
            .then(|| finding(FindingKind::OneAnswer, wave, message, self.opening(group, spec, place)))
    }

    fn unanswerable(&self, wave: WaveNumber, group: &Group, spec: Spec, place: Option<&Pointer>) -> Finding {
        let (catalog, fix) = (self.level.catalog(), self.opening(group, spec, place));
        let origin = if spec == group.spec {
            String::new()
        } else {
            format!(", which comes of {}", quoted(&group.spec.print(catalog)))
        };
        let message = format!("no allowed tower can hurt {}{origin}", quoted(&spec.print(catalog)));
        finding(FindingKind::Unanswerable, wave, message, fix)
    }

    fn unaffordable(&self, wave: WaveNumber, spec: Spec, Answer { tower, price }: Answer) -> Finding {
        let catalog = self.level.catalog();
        let (spec, tower) = (quoted(&spec.print(catalog)), quoted(catalog.towers.name(tower)));
        let message = format!(
            "the cheapest answer to {spec} is {tower} at {price} gold, and at most {} can have been earned when the wave starts",
            self.gold.coins()
        );
        let lacking = (price - self.gold).to_f64().ceil() as u64;
        let raised = |gold: Gold| json!((gold.coins() + lacking).min(limits::POINTS.into()));
        // A bonus that is not paid in full would not make up for it.
        let fix = match wave.index().checked_sub(1).filter(|_| self.level.earnings >= Factor::ONE) {
            None => Some(Fix {
                words: format!("start with {lacking} more gold"),
                edits: vec![(self.level.place_of("gold"), raised(self.level.gold))],
            }),
            Some(before) => self.level.waves.get(before).map(|earlier| Fix {
                words: format!("add {lacking} gold to wave {}'s bonus", before + 1),
                edits: vec![(wave_pointer(WaveNumber::from_index(before)).key("bonus"), raised(earlier.bonus))],
            }),
        };
        finding(FindingKind::Unaffordable, wave, message, fix)
    }
}

fn finding(kind: FindingKind, wave: WaveNumber, message: String, fix: Option<Fix>) -> Finding {
    Finding { kind, wave, message, fix, is_stale: false }
}

impl Task for StaticChecks {
    fn work(&mut self, fuel: &mut Fuel) {
        while !fuel.is_spent() && !self.is_done() {
            fuel.burn(self.read(self.next));
            self.next = self.next.next();
        }
    }
}
