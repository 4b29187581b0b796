//! A bot's sums: what its structures add up to against each enemy, and what a change would gain.

use std::collections::BTreeMap;
use std::sync::Arc;

use ninefold_content::{Id, LaneId, StatusId};
use ninefold_sim::World;

use super::expected::{ExpectedEnemy, Threat};
use super::sites::{Coverage, SiteId, Sites};
use super::worth::{FightStats, Situation, Worth};

/// An enemy that nothing hurts counts as taking this share of its health, so that its danger is great but finite.
const FLOOR: f64 = 0.02;

#[derive(Clone)]
pub(super) struct Estimate {
    pub(super) sites: Arc<Sites>,
    /// Those of every threat, in order.
    enemies: Vec<ExpectedEnemy>,
    parts: Vec<ThreatShare>,
    /// For each enemy, what all the structures do to it.
    totals: Vec<Worth>,
    toughest: Vec<f64>,
    /// For each lane, the firepower on each of its tiles, and the sum of that.
    fire: Vec<(Vec<f64>, f64)>,
    /// How many structures give a status on each tile of a lane.
    dosed: BTreeMap<(StatusId, LaneId), Vec<f64>>,
}

/// One threat's part of the enemies.
#[derive(Clone)]
struct ThreatShare {
    enemies: std::ops::Range<usize>,
    weight: f64,
    danger: f64,
    /// Its danger against that of the other waves in the preview.
    urgency: f64,
}

/// For each enemy, what a purchase or a sale does to it.
pub(super) type Change = Vec<Worth>;

/// How much the wave at hand counts, and how much the later ones.
#[derive(Clone, Copy)]
pub(super) struct Focus {
    pub(super) now: f64,
    pub(super) later: f64,
}

impl Estimate {
    pub(super) fn new(world: &World, sites: Arc<Sites>, threats: Vec<Threat>, built: &[(SiteId, FightStats)]) -> Self {
        let (mut enemies, mut parts) = (Vec::new(), Vec::new());
        for threat in threats {
            parts.push(ThreatShare {
                enemies: enemies.len()..enemies.len() + threat.enemies.len(),
                weight: threat.weight,
                danger: 0.0,
                urgency: 1.0,
            });
            enemies.extend(threat.enemies);
        }
        let tiles = |lane| sites.roads.route(lane).length.tiles() as usize + 1;
        let fire = sites.roads.lanes().map(|lane| (vec![0.0; tiles(lane)], 0.0)).collect();
        let (totals, toughest) = (vec![Worth::default(); enemies.len()], vec![f64::INFINITY; enemies.len()]);
        let mut estimate = Self { sites, enemies, parts, totals, toughest, fire, dosed: BTreeMap::new() };
        built.iter().for_each(|&(site, fight_stats)| estimate.paint(site, fight_stats, 1.0));
        // The first round finds how tough an enemy can be killed, and the second leaves out the overkill on one such.
        for round in 0..2 {
            if round == 1 {
                estimate.toughest = estimate
                    .enemies
                    .iter()
                    .zip(&estimate.totals)
                    .map(|(enemy, it)| it.damage.max(enemy.need))
                    .collect();
            }
            let mut totals = vec![Worth::default(); estimate.enemies.len()];
            built
                .iter()
                .for_each(|&(site, fight_stats)| estimate.add_worth(world, site, fight_stats, true, 1.0, &mut totals));
            estimate.totals = totals;
        }
        estimate.reckon();
        estimate
    }

    pub(super) fn enemies(&self) -> usize {
        self.enemies.len()
    }

    /// About the factor by which the structures fall short of each threat, in the mean.
    pub(super) fn shortfall(&self) -> f64 {
        self.parts.iter().map(|part| part.weight * part.danger.sqrt()).sum()
    }

    /// The enemies of the wave at hand, each with its danger.
    pub(super) fn at_hand(&self) -> impl Iterator<Item = (&ExpectedEnemy, f64)> {
        self.parts[0].enemies.clone().map(|i| (&self.enemies[i], danger(&self.enemies[i], self.totals[i])))
    }

    /// Works out what putting `new` in the place of `old` does.
    pub(super) fn change(
        &self,
        world: &World,
        site: SiteId,
        old: Option<FightStats>,
        new: Option<FightStats>,
    ) -> Change {
        let mut change = vec![Worth::default(); self.enemies.len()];
        for (fight_stats, sign) in [(old, -1.0), (new, 1.0)] {
            if let Some(fight_stats) = fight_stats {
                self.add_worth(world, site, fight_stats, old.is_some(), sign, &mut change);
            }
        }
        change
    }

    /// About the logarithm of the factor by which each wave's headroom grows, summed. A more dangerous wave counts for more.
    pub(super) fn gain(&self, change: &Change, focus: Focus) -> f64 {
        let gain = |(index, part): (usize, &ThreatShare)| {
            let after: f64 =
                part.enemies.clone().map(|i| danger(&self.enemies[i], sum(self.totals[i], change[i]))).sum();
            let growth = 4.0 * ((part.danger / after).sqrt().sqrt().sqrt() - 1.0);
            growth * part.weight * part.urgency * if index == 0 { focus.now } else { focus.later }
        };
        self.parts.iter().enumerate().filter(|(_, part)| !part.enemies.is_empty()).map(gain).sum()
    }

    pub(super) fn commit(&mut self, world: &World, site: SiteId, old: Option<FightStats>, new: Option<FightStats>) {
        let change = self.change(world, site, old, new);
        self.totals.iter_mut().zip(change).for_each(|(total, change)| *total = sum(*total, change));
        old.into_iter().for_each(|fight_stats| self.paint(site, fight_stats, -1.0));
        new.into_iter().for_each(|fight_stats| self.paint(site, fight_stats, 1.0));
        self.reckon();
    }

    /// For each lane, how badly such a structure is wanted there.
    pub(super) fn wants(&self, fight_stats: FightStats) -> Vec<f64> {
        let mut wants = vec![0.0; self.fire.len()];
        let matters = |enemy: &ExpectedEnemy| {
            fight_stats.delays || fight_stats.attack.is_some_and(|it| !enemy.breed.immunities.contains(it.damage_type))
        };
        for part in &self.parts {
            for i in part.enemies.clone().filter(|&i| matters(&self.enemies[i])) {
                wants[self.enemies[i].lane.index()] +=
                    part.weight * danger(&self.enemies[i], self.totals[i]) / part.danger;
            }
        }
        wants
    }

    /// `stands` says that a structure at this site is in the sums already, and is no rival of its own.
    pub(super) fn situation(&self, coverage: &Coverage, fight_stats: FightStats, stands: bool) -> Situation {
        let mean = |tiles: &[f64]| {
            coverage.steps().filter_map(|step| tiles.get(step)).sum::<f64>() / coverage.steps().count() as f64
        };
        let dosed = fight_stats.dose().and_then(|dose| self.dosed.get(&(dose.status, coverage.lane)));
        let (fire, all) = &self.fire[coverage.lane.index()];
        let delays = (fight_stats.delays || fight_stats.dose().is_some()) && *all > 1e-6;
        Situation {
            length: coverage.length,
            fire: if delays { mean(fire) / all } else { 0.0 },
            rivals: dosed.map_or(0.0, |dosed| (mean(dosed) - f64::from(u8::from(stands))).max(0.0)),
        }
    }

    fn add_worth(
        &self,
        world: &World,
        site: SiteId,
        fight_stats: FightStats,
        stands: bool,
        sign: f64,
        into: &mut [Worth],
    ) {
        for coverage in self.sites.cover(fight_stats.range()).get(site.0).into_iter().flatten() {
            let situation = self.situation(coverage, fight_stats, stands);
            for (i, enemy) in self.enemies.iter().enumerate().filter(|(_, enemy)| enemy.lane == coverage.lane) {
                let worth = fight_stats.against(enemy, situation, self.toughest[i], world.level().catalog());
                into[i] = sum(into[i], Worth { damage: sign * worth.damage, delay: sign * worth.delay });
            }
        }
    }

    fn paint(&mut self, site: SiteId, fight_stats: FightStats, sign: f64) {
        let firepower = sign * fight_stats.firepower();
        for coverage in self.sites.cover(fight_stats.range()).get(site.0).into_iter().flatten() {
            let (fire, all) = &mut self.fire[coverage.lane.index()];
            let tiles = fire.len();
            let steps = || coverage.steps().filter(|&step| step < tiles);
            steps().for_each(|step| (fire[step], *all) = (fire[step] + firepower, *all + firepower));
            if let Some(dose) = fight_stats.dose() {
                let dosed = self.dosed.entry((dose.status, coverage.lane)).or_insert_with(|| vec![0.0; tiles]);
                steps().for_each(|step| dosed[step] += sign);
            }
        }
    }

    fn reckon(&mut self) {
        for part in &mut self.parts {
            part.danger = part.enemies.clone().map(|i| danger(&self.enemies[i], self.totals[i])).sum();
        }
        let Some((_usual, previewed)) = self.parts.split_last_mut() else { return };
        let mean = previewed.iter().map(|part| part.danger).sum::<f64>() / previewed.len() as f64;
        previewed.iter_mut().for_each(|part| part.urgency = part.danger / mean);
    }
}

pub(super) fn sum(a: Worth, b: Worth) -> Worth {
    Worth { damage: a.damage + b.damage, delay: a.delay + b.delay }
}

/// Squared, so that the enemy who is nearest to leaking counts for most.
fn danger(enemy: &ExpectedEnemy, total: Worth) -> f64 {
    let shortfall = enemy.need / (total.damage.max(0.0) * (1.0 + total.delay).max(0.5) + FLOOR * enemy.need);
    shortfall * shortfall
}
