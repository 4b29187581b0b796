//! Writing a wave's list of commands: again and again, whatever gains most for its price.

use std::sync::Arc;

use ninefold_content::{Bot, Catalog, Gold, Id, Placement, TierId, TowerId, WaveNumber};
use ninefold_sim::{Structure, World};

use super::estimate::{Estimate, Focus, sum};
use super::planned::PlannedCommand;
use super::sites::{SiteId, Sites};
use super::worth::FightStats;
use super::{expected, loot};

/// What can be paid for now is bought if it is at least this good, beside the best thing to save up for.
const SETTLE: f64 = 0.8;
/// Structures are sold for one purchase if that gains this many times what they were worth.
const RESCUE: f64 = 2.0;
/// The same, when the wave at hand is about to get through.
const DESPERATE: f64 = 0.5;
/// So many of the most promising sites for a new tower are worked out in full.
const SHORTLIST: usize = 2;
/// So many levels ahead are weighed for a purchase.
const FORESIGHT: usize = 4;

#[derive(Clone)]
pub(super) struct Planner {
    estimate: Estimate,
    towers: Vec<TowerId>,
    /// By site: what stands there once the commands so far are carried out.
    layout: Vec<Option<PlannedStructure>>,
    commands: Vec<PlannedCommand>,
    /// The gold before the wave starts, and what the wave may bring.
    in_hand: Gold,
    income: Gold,
    spent: Gold,
    is_done: bool,
}

#[derive(Clone, Copy)]
struct PlannedStructure {
    tower: TowerId,
    tier: TierId,
    fight_stats: FightStats,
    /// What selling it returns, unless it is to be kept.
    refund: Option<Gold>,
    /// It is another player's, or is being given a rune, and is left as it is for this wave.
    is_settled: bool,
}

/// One step towards a tier that is worth having.
#[derive(Clone, Copy)]
struct Offer {
    site: SiteId,
    becomes: PlannedStructure,
    price: Gold,
    /// The gain for each coin, of the whole way to that tier.
    value: f64,
}

impl Planner {
    pub(super) fn new(world: &World, bot: Bot, wave: WaveNumber, sites: Arc<Sites>) -> Self {
        let catalog = world.level().catalog();
        let mut layout = vec![None; sites.len()];
        for structure in world.structures() {
            let (tower, tier) = (structure.tower, structure.tier);
            let is_anothers = structure.owner != world.seat();
            let is_kept =
                is_anothers || catalog.towers[tower].placement == Placement::Blocker || structure.rune.is_some();
            let refund = Some(world.refund(structure)).filter(|&refund| !is_kept && refund > Gold::ZERO);
            if let Some(site) = sites.site(structure.at) {
                layout[site.0] = Some(PlannedStructure {
                    tower,
                    tier,
                    fight_stats: fight_stats(catalog, tower, tier, Some(structure)),
                    refund,
                    is_settled: is_anothers,
                });
            }
        }
        let mut built: Vec<_> = held(&layout).map(|(site, it)| (site, it.fight_stats)).collect();
        let is_wanted = |tower: &TowerId| !matches!(bot, Bot::Only(only) if only != *tower);
        let mut towers: Vec<_> = world.level().towers.iter().copied().filter(is_wanted).collect();
        // A blocker multiplies headroom against feeble walkers and does nothing against the rest. A yardstick that leant on
        // one would swing tenfold from wave to wave.
        let is_blocker = |tower: &TowerId| catalog.towers[*tower].placement == Placement::Blocker;
        if !towers.iter().all(is_blocker) {
            towers.retain(|tower| !is_blocker(tower));
        }
        let mut estimate = Estimate::new(world, sites, expected::threats(world, bot, &towers, wave), &built);
        let (mut commands, gold) = loot::prepare(world, bot, &mut estimate, &mut built);
        commands.push(PlannedCommand::CallWave);
        for (site, planned) in layout.iter_mut().enumerate() {
            if let Some(planned) =
                planned.as_mut().filter(|_| built.binary_search_by_key(&SiteId(site), |it| it.0).is_err())
            {
                (planned.is_settled, planned.refund) = (true, None);
            }
        }
        let income = if bot == Bot::Naive { gold.max(Gold::whole(200)) } else { expected::bounties(world, wave) };
        let income =
            Gold::from_raw(income.raw() / world.purses().filter(|(_, purse)| purse.is_present).count().max(1) as u64);
        Self {
            estimate,
            towers,
            layout,
            commands,
            in_hand: gold + world.call_reward(),
            income,
            spent: Gold::ZERO,
            is_done: false,
        }
    }

    pub(super) fn is_done(&self) -> bool {
        self.is_done
    }

    pub(super) fn into_commands(self) -> Vec<PlannedCommand> {
        self.commands
    }

    /// Adds one purchase to the list, or closes it. Returns how much work that was.
    pub(super) fn step(&mut self, world: &World) -> usize {
        let (cash, is_before) = (self.in_hand - self.spent, self.spent <= self.in_hand);
        // What is bought late in a wave does little for that wave.
        let elapsed = (self.spent - self.in_hand).to_f64() / self.income.to_f64().max(1.0);
        let focus = Focus { now: if is_before { 1.0 } else { 0.7 * (1.0 - elapsed).max(0.0) }, later: 1.0 };
        let offers = self.offers(world, focus);
        let best = |most: Gold| offers.iter().filter(|it| it.price <= most).max_by(|a, b| a.value.total_cmp(&b.value));
        let choice = best(Gold::MAX).map(|&wanted| match best(cash) {
            _ if is_before && wanted.price > cash && self.raise(world, &wanted, cash) => wanted,
            Some(&affordable) if affordable.value >= SETTLE * wanted.value => affordable,
            // Gold is saved for a later wave only once the wave at hand has an answer.
            Some(&affordable) if self.is_in_peril() => affordable,
            _ => wanted,
        });
        match choice.filter(|offer| self.spent + offer.price <= self.in_hand + self.income) {
            Some(offer) => self.buy(world, offer),
            None => self.is_done = true,
        }
        self.layout.len() * self.towers.len() + 4 * self.estimate.enemies() * offers.len() + 1
    }

    /// Whether some enemy of the wave at hand would get through, even at its plain health.
    fn is_in_peril(&self) -> bool {
        self.estimate.at_hand().any(|(_, danger)| danger > 1.0)
    }

    fn offers(&self, world: &World, focus: Focus) -> Vec<Offer> {
        let catalog = world.level().catalog();
        let blockers = held(&self.layout).filter(|(_, it)| it.fight_stats.wall.is_some()).count();
        let mut offers = Vec::new();
        for &tower in &self.towers {
            let first = fight_stats(catalog, tower, TierId::FIRST, None);
            // Once enemies are on the road, there may be no gap for a blocker.
            let is_in_time = self.spent + catalog.towers[tower].levels[0].cost <= self.in_hand;
            if first.wall.is_none() || (is_in_time && blockers < catalog.rules.blockers as usize) {
                let sites = self.shortlist(world, tower, first);
                offers.extend(sites.filter_map(|site| self.offer(world, site, tower, TierId::FIRST, focus)));
            }
        }
        for (site, planned) in held(&self.layout).filter(|(_, it)| !it.is_settled && self.towers.contains(&it.tower)) {
            let upgrades = catalog.towers[planned.tower].upgrades(planned.tier);
            offers.extend(upgrades.filter_map(|to| self.offer(world, site, planned.tower, to, focus)));
        }
        offers
    }

    /// The free sites that cover the most road, of the paths on which this tower is wanted.
    fn shortlist(
        &self,
        world: &World,
        tower: TowerId,
        fight_stats: FightStats,
    ) -> impl Iterator<Item = SiteId> + use<> {
        let sites = &self.estimate.sites;
        let candidates = if world.level().catalog().towers[tower].placement == Placement::Field {
            &sites.field
        } else {
            &sites.road
        };
        let (cover, wants) = (sites.cover(fight_stats.range(), world), self.estimate.wants(fight_stats));
        let delays = fight_stats.wall.is_some() || fight_stats.dose().is_some();
        let promise = |site: SiteId| {
            let coverages = cover.get(site.0).into_iter().flatten().map(|coverage| {
                // Any cover at all is worth some road: a tower is busy for as long as the wave streams past.
                let road = wants[coverage.path.index()] * (coverage.length + 3.0);
                let situation = delays.then(|| self.estimate.situation(coverage, fight_stats, false));
                road * situation.map_or(1.0, |it| (1.0 + 10.0 * it.fire) / (1.0 + 0.5 * it.rivals))
            });
            coverages.sum::<f64>()
        };
        let mut best = [(0.0, None); SHORTLIST];
        for &site in candidates.iter().filter(|site| self.layout[site.0].is_none()) {
            let promise = promise(site);
            if let Some(place) = best.iter().position(|&(other, _)| promise > other) {
                best[place..].rotate_right(1);
                best[place] = (promise, Some(site));
            }
        }
        best.into_iter().filter_map(|(_, site)| site)
    }

    /// Buying `tier` at a site, valued by the best of the tiers that it leads to.
    fn offer(&self, world: &World, site: SiteId, id: TowerId, tier: TierId, focus: Focus) -> Option<Offer> {
        let (catalog, old) = (world.level().catalog(), self.layout[site.0].map(|it| it.fight_stats));
        let (tower, structure) = (&catalog.towers[id], old.and(world.structure(self.estimate.sites.tile(site))));
        let structure = structure.filter(|it| it.tower == id);
        let (price, budget) = (tower.tier(tier)?.cost, self.in_hand + self.income - self.spent);
        let (mut value, mut ways) = (0.0_f64, vec![(tier, price, 1)]);
        while let Some((tier, cost, steps)) = ways.pop() {
            let change = self.estimate.change(world, site, old, Some(fight_stats(catalog, id, tier, structure)));
            value = value.max(self.estimate.gain(&change, focus) / cost.to_f64().max(1.0));
            let further =
                tower.upgrades(tier).filter_map(|next| Some((next, cost + tower.tier(next)?.cost, steps + 1)));
            ways.extend(further.filter(|&(_, cost, steps)| cost <= budget && steps <= FORESIGHT));
        }
        let becomes = PlannedStructure {
            tower: id,
            tier,
            fight_stats: fight_stats(catalog, id, tier, structure),
            refund: None,
            is_settled: false,
        };
        (value > 0.0).then_some(Offer { site, becomes, price, value })
    }

    fn buy(&mut self, world: &World, Offer { site, becomes, price, .. }: Offer) {
        let (at, old) = (self.estimate.sites.tile(site), self.layout[site.0].replace(becomes));
        self.estimate.commit(world, site, old.map(|it| it.fight_stats), Some(becomes.fight_stats));
        self.spent += price;
        self.commands.push(match old {
            None => PlannedCommand::Build { tower: becomes.tower, at, price },
            Some(_) => PlannedCommand::Upgrade { at, to: becomes.tier, price },
        });
    }

    /// Sells what is of least use, if that pays for something that the wave at hand needs badly.
    fn raise(&mut self, world: &World, wanted: &Offer, mut cash: Gold) -> bool {
        let old = self.layout[wanted.site.0].map(|it| it.fight_stats);
        let mut change = self.estimate.change(world, wanted.site, old, Some(wanted.becomes.fight_stats));
        let (now, all) = (Focus { now: 1.0, later: 0.0 }, Focus { now: 1.0, later: 1.0 });
        let spare = held(&self.layout).filter(|&(site, _)| site != wanted.site).filter_map(|(site, it)| {
            let (refund, loss) = (it.refund?, self.estimate.change(world, site, Some(it.fight_stats), None));
            Some((-self.estimate.gain(&loss, all), refund, site, loss))
        });
        let mut spare: Vec<_> = spare.collect();
        spare.sort_by(|a, b| (a.0 / a.1.to_f64()).total_cmp(&(b.0 / b.1.to_f64())));
        let (mut sold, mut lost) = (Vec::new(), 0.0);
        for (worth, refund, site, loss) in spare {
            if cash < wanted.price {
                change.iter_mut().zip(loss).for_each(|(change, loss)| *change = sum(*change, loss));
                (cash, lost) = (cash + refund, lost + worth.max(0.0));
                sold.push((site, refund));
            }
        }
        let is_worth_it = cash >= wanted.price
            && self.estimate.gain(&change, now) > (lost * if self.is_in_peril() { DESPERATE } else { RESCUE }).max(0.1);
        for (site, refund) in sold.into_iter().filter(|_| is_worth_it) {
            self.estimate.commit(world, site, self.layout[site.0].take().map(|it| it.fight_stats), None);
            self.in_hand += refund;
            self.commands.push(PlannedCommand::Sell(self.estimate.sites.tile(site)));
        }
        is_worth_it
    }
}

fn held(layout: &[Option<PlannedStructure>]) -> impl Iterator<Item = (SiteId, PlannedStructure)> {
    layout.iter().enumerate().filter_map(|(site, planned)| Some((SiteId(site), (*planned)?)))
}

/// With a structure, its rune, its veteran levels and its wounds count.
fn fight_stats(catalog: &Catalog, id: TowerId, tier: TierId, structure: Option<&Structure>) -> FightStats {
    let (tower, stats) = (&catalog.towers[id], catalog.towers[id].tier(tier));
    let wounds = structure.map_or(0.0, |it| (it.stats(catalog).health - it.health()).to_f64());
    FightStats {
        attack: structure.map_or(stats.and_then(|it| it.attack), |it| it.attack_at(tier, catalog)),
        wall: stats.filter(|_| tower.placement == Placement::Blocker).map(|it| it.health.to_f64() - wounds),
    }
}
