//! Structures that do not fight: those with an aura, and those with an income.

use ninefold_content::{Catalog, Factor, Gold, Placement, Tier, TowerId};
use ninefold_sim::{Position, World};

use super::{Offer, Planner, held};
use crate::bot::sites::SiteId;
use crate::bot::worth::{self, FightStats};

/// In an endless level, an income is counted on for so many waves.
pub(super) const HORIZON: usize = 15;
/// An investment must bring its price back so many times over, since gold now is worth more than gold later.
const RETURN: f64 = 1.6;
/// At most this share of all that it owns goes into earning.
const INVESTED: f64 = 0.25;
/// About the share of a wave's enemies that die within an aura that takes a toll.
const TOLLED: f64 = 0.2;

impl Planner {
    fn covers(&self, source: SiteId, stats: &Tier, site: SiteId) -> Option<f64> {
        let [from, to] = [source, site].map(|site| Position::of(self.estimate.sites.tile(site)));
        stats.aura.filter(|aura| source != site && to.is_within(from, aura.radius)).map(|aura| worth::lift(aura.boost))
    }

    /// What the auras in the layout would do for a structure at this site.
    pub(super) fn lift_at(&self, site: SiteId, catalog: &Catalog) -> f64 {
        held(&self.layout)
            .filter_map(|(source, it)| self.covers(source, it.fight_stats.stats(catalog), site))
            .fold(1.0, f64::max)
    }

    /// Each structure that this one's aura would make better, as it is and as it would be.
    pub(super) fn lifted<'a>(
        &'a self,
        source: SiteId,
        fight_stats: FightStats,
        catalog: &'a Catalog,
    ) -> impl Iterator<Item = (SiteId, FightStats, FightStats)> + 'a {
        let stats = fight_stats.stats(catalog);
        held(if stats.aura.is_some() { &self.layout } else { &[] }).filter_map(move |(site, it)| {
            let lift = self.covers(source, stats, site).filter(|&lift| lift > it.fight_stats.lift)?;
            it.fight_stats.attack.map(|_| (site, it.fight_stats, it.fight_stats.with_lift(lift)))
        })
    }

    /// Before each wave it thinks once of what would earn most, if it can spare the gold.
    pub(super) fn investment(&mut self, world: &World) -> Option<Offer> {
        let (waves, catalog) = (self.earning_waves.take()?, world.level().catalog());
        let earns = |stats: &Tier| {
            stats.income * world.level().earnings
                + stats.aura.map_or(Gold::ZERO, |aura| self.income * aura.bounty * Factor::from_f64(TOLLED))
        };
        let (mut owned, mut invested) = (self.in_hand, Gold::ZERO);
        for (_, it) in self.own() {
            let price = catalog.towers[it.fight_stats.tower].price(it.fight_stats.tier);
            owned += price;
            invested += if it.fight_stats.stats(catalog).income > Gold::ZERO { price } else { Gold::ZERO };
        }

        let earners = self
            .towers
            .iter()
            .filter(|&&it| catalog.towers[it].levels[0].income > Gold::ZERO && self.has_place_for(world, it));
        let new = earners.filter_map(|&tower| {
            Some((self.least_wanted_site(world, tower)?, Gold::ZERO, FightStats::new(tower, catalog)))
        });
        let upgrades = self.own().flat_map(|(site, it)| {
            let (old, tiers) = (it.fight_stats, catalog.towers[it.fight_stats.tower].upgrades(it.fight_stats.tier));
            tiers.map(move |tier| (site, earns(old.stats(catalog)), old.at(tier, catalog)))
        });
        let offers = new.chain(upgrades).map(|(site, before, becomes)| {
            let (price, more) = (becomes.stats(catalog).cost, earns(becomes.stats(catalog)) - before);
            Offer { site, becomes, price, value: more.to_f64() * waves as f64 / price.to_f64().max(1.0) }
        });
        let can_spare = |offer: &Offer| {
            offer.price <= self.in_hand && (invested + offer.price).to_f64() <= INVESTED * owned.to_f64()
        };
        offers.filter(|offer| offer.value >= RETURN && can_spare(offer)).max_by(|a, b| a.value.total_cmp(&b.value))
    }

    fn least_wanted_site(&self, world: &World, tower: TowerId) -> Option<SiteId> {
        let sites = &self.estimate.sites;
        let is_on_field = world.level().catalog().towers[tower].placement == Placement::Field;
        let by_worth =
            sites.survey(world.level()).hubs.iter().rev().filter_map(|&tile| sites.site(tile)).filter(|_| is_on_field);
        by_worth
            .chain(sites.road.iter().copied().filter(|_| !is_on_field))
            .find(|&site| self.layout[site.0].is_none() && self.toll(world, site) == Gold::ZERO)
    }
}
