//! Choosing which kinds of structure to own, in a level that limits them. It looks through all the waves to come.

use std::collections::BTreeSet;

use ninefold_content::{Bot, Catalog, TierId, TowerId, WaveNumber};
use ninefold_sim::{Command, World};

use super::Planner;
use crate::bot::expected::{self, ExpectedEnemy, Threat};
use crate::bot::worth::{FightStats, Situation};

/// Giving up a kind that it owns must lower the danger to this share, since selling loses gold.
const WORTH_SELLING: f64 = 0.75;
/// A kind that lowers the danger to no less than this share leaves its place to a structure that does not fight.
const WORTH_A_PLACE: f64 = 0.93;
/// Against any one enemy, its best kind gets this share of the gold, and all its kinds share the rest.
const FOCUS: f64 = 0.5;
/// In a level with more towers than this, the later ones are not weighed.
const MOST_WEIGHED: usize = 48;
/// About the gold on the board, as the sums here take it.
const GOLD: f64 = 1_000.0;

/// For each kind that fights, what the gold does to each enemy of each threat if it all goes into that kind.
struct Table {
    threats: Vec<Threat>,
    kinds: Vec<(TowerId, Vec<Vec<f64>>)>,
}

/// Narrows `towers` to the kinds that it means to own. Returns those that it owns and gives up.
pub(super) fn choose(world: &World, bot: Bot, wave: WaveNumber, towers: &mut Vec<TowerId>) -> Vec<TowerId> {
    let Some(places) = world.level().kinds.map(|kinds| kinds as usize) else { return Vec::new() };
    let (catalog, owned) = (world.level().catalog(), world.kinds_of(world.seat()));
    let fights = |tower: &TowerId| catalog.towers[*tower].levels[0].attack.is_some();
    let has_support = !towers.iter().all(fights);
    let candidates = towers.iter().copied().filter(fights).take(MOST_WEIGHED);
    let table = Table::new(candidates.chain(owned.iter().copied()), expected::outlook(world, bot, wave), catalog);
    let best_addition = |chosen: &[TowerId]| {
        let others = towers.iter().filter(|it| fights(it) && !chosen.contains(it)).take(MOST_WEIGHED);
        others.map(|&it| (table.danger(&[chosen, &[it]].concat()), it)).min_by(|a, b| a.0.total_cmp(&b.0))
    };

    let mut chosen: Vec<_> = owned.iter().copied().collect();
    while chosen.len() < places
        && let Some((danger, next)) = best_addition(&chosen)
        && !(has_support && chosen.len() + 1 == places && danger > WORTH_A_PLACE * table.danger(&chosen))
    {
        chosen.push(next);
    }
    let can_sell = |tower| {
        let mut all = world.structures().iter().filter(|it| it.tower == tower && it.owner == world.seat());
        all.all(|it| world.check(&Command::Sell { at: it.at }).is_ok())
    };
    for index in 0..chosen.len() {
        let (old, rest) = (chosen[index], [&chosen[..index], &chosen[index + 1..]].concat());
        let enough = table.danger(&chosen) * if owned.contains(&old) { WORTH_SELLING } else { 1.0 };
        if let Some((_, new)) = best_addition(&rest).filter(|&(danger, _)| danger < enough && can_sell(old)) {
            chosen[index] = new;
        }
    }
    let has_spare_place = chosen.len() < places;
    towers.retain(|tower| chosen.contains(tower) || (has_spare_place && !fights(tower)));
    owned.into_iter().filter(|tower| !chosen.contains(tower)).collect()
}

impl Table {
    fn new(towers: impl Iterator<Item = TowerId>, threats: Vec<Threat>, catalog: &Catalog) -> Self {
        let row = |tower| {
            threats.iter().map(|it| it.enemies.iter().map(|enemy| harm(tower, enemy, catalog)).collect()).collect()
        };
        Self { kinds: towers.map(|tower| (tower, row(tower))).collect(), threats }
    }

    /// The mean over the waves of how far their worst enemy is beyond these kinds, against what all kinds could do.
    fn danger(&self, chosen: &[TowerId]) -> f64 {
        let rows =
            || chosen.iter().filter_map(|tower| self.kinds.iter().find(|(it, _)| it == tower)).map(|(_, row)| row);
        let of_wave = |(wave, threat): (usize, &Threat)| {
            let (mut worst, mut worst_for_all) = (0.0_f64, 1e-9_f64);
            for (index, enemy) in threat.enemies.iter().enumerate() {
                let best_of_all = self.kinds.iter().map(|(_, row)| row[wave][index]).fold(0.0, f64::max);
                let harms = rows().map(|row| row[wave][index]);
                let mean = harms.clone().sum::<f64>() / chosen.len().max(1) as f64;
                let harm = FOCUS * harms.fold(0.0, f64::max) + (1.0 - FOCUS) * mean;
                if best_of_all > 0.0 {
                    worst = worst.max(enemy.need / (harm + 0.02 * best_of_all));
                    worst_for_all = worst_for_all.max(enemy.need / best_of_all);
                }
            }
            threat.weight * worst / worst_for_all
        };
        self.threats.iter().enumerate().map(of_wave).sum()
    }
}

/// At the best of its last level and its branches, beside a straight road.
fn harm(tower: TowerId, enemy: &ExpectedEnemy, catalog: &Catalog) -> f64 {
    let entry = &catalog.towers[tower];
    let last = TierId::Level(entry.levels.len() as u32 - 1);
    let harm = |tier| {
        let fight_stats = FightStats::new(tower, catalog).at(tier, catalog);
        let situation = Situation { length: (2.5 * fight_stats.range().tiles()).max(1.0), fire: 0.0, rivals: 1.0 };
        fight_stats.against(enemy, situation, 4.0 * enemy.need, catalog).damage * GOLD
            / entry.price(tier).to_f64().max(1.0)
    };
    entry.upgrades(last).chain([last]).map(harm).fold(0.0, f64::max)
}

impl Planner {
    pub(super) fn has_place_for(&self, world: &World, tower: TowerId) -> bool {
        world.level().kinds.is_none_or(|places| {
            let kinds: BTreeSet<_> = self.own().map(|(_, it)| it.fight_stats.tower).collect();
            // A kind that does not fight may take only the place that the others were not chosen for.
            let fights = |tower: &&TowerId| world.level().catalog().towers[**tower].levels[0].attack.is_some();
            let awaited = self.towers.iter().filter(fights).filter(|it| **it != tower && !kinds.contains(it)).count();
            kinds.contains(&tower) || kinds.len() + awaited < places as usize
        })
    }

    /// Sells every structure of these kinds.
    pub(super) fn give_up(&mut self, world: &World, kinds: &[TowerId]) {
        let sites: Vec<_> =
            self.own().filter(|(_, it)| kinds.contains(&it.fight_stats.tower)).map(|(site, _)| site).collect();
        for site in sites {
            let refund = world.structure(self.estimate.sites.tile(site)).map(|it| world.refund(it));
            self.sell(world, site, refund.unwrap_or_default());
        }
    }
}
