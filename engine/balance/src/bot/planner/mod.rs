//! Writing a wave's list of commands: again and again, whatever gains most for its price.

mod kinds;
mod runes;
mod support;

use std::collections::BTreeMap;
use std::sync::Arc;

use ninefold_content::{Boost, Bot, Factor, Gold, Id, Placement, Terrain, TowerId, WaveNumber};
use ninefold_sim::{Holding, World};

use super::estimate::{Change, Estimate, Focus, sum};
use super::maze::{USUAL_ZEAL, Works};
use super::planned::PlannedCommand;
use super::sites::{SiteId, Sites};
use super::worth::{self, FightStats};
use super::{Leaning, captain, expected, loot, may_improvise};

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
    /// What the value of some of them is multiplied by.
    favours: BTreeMap<TowerId, f64>,
    /// By site: what stands there once the commands so far are carried out.
    layout: Vec<Option<PlannedStructure>>,
    commands: Vec<PlannedCommand>,
    /// The runes that are in no structure once those commands are carried out.
    runes: Vec<Holding>,
    /// The gold before the wave starts, and what the wave may bring.
    in_hand: Gold,
    income: Gold,
    spent: Gold,
    /// The waves whose income could still be spent, until it has thought of investing.
    earning_waves: Option<usize>,
    is_done: bool,
}

#[derive(Clone, Copy)]
struct PlannedStructure {
    fight_stats: FightStats,
    /// What selling it returns, unless it is to be kept.
    refund: Option<Gold>,
    /// It is another player's.
    is_anothers: bool,
}

/// One step towards a tier that is worth having.
#[derive(Clone, Copy)]
struct Offer {
    site: SiteId,
    becomes: FightStats,
    price: Gold,
    /// The gain for each coin, of the whole way to that tier.
    value: f64,
}

impl Planner {
    /// On an open map it first adds to the maze of `usual`, and then plans for the routes that this leaves.
    pub(super) fn mazing(world: &World, bot: Bot, wave: WaveNumber, usual: Arc<Sites>) -> Self {
        if !world.level().map.open {
            return Self::new(world, bot, wave, usual);
        }
        let (Works { walls, saved }, mut ahead) = (usual.maze.works(world, USUAL_ZEAL, wave), world.clone());
        walls.iter().for_each(|&wall| _ = ahead.apply(wall.into(), &mut ()));
        let mut planner = Self::new(&ahead, bot, wave, Arc::new(Sites::as_it_stands(&ahead, &usual.maze)));
        planner.commands.splice(..0, walls);
        planner.income = planner.income - saved;
        planner
    }

    pub(super) fn new(world: &World, bot: Bot, wave: WaveNumber, sites: Arc<Sites>) -> Self {
        let catalog = world.level().catalog();
        let is_blocker = |tower: &TowerId| catalog.towers[*tower].placement == Placement::Blocker;
        let mut layout = vec![None; sites.len()];
        for structure in world.structures().iter().filter(|it| !it.is_wall) {
            let (is_anothers, stats) = (structure.owner != world.seat(), structure.stats(catalog));
            let is_kept =
                is_anothers || stats.attack.is_none() || structure.rune.is_some() || is_blocker(&structure.tower);
            let refund = Some(world.refund(structure))
                .filter(|&refund| world.level().selling && !is_kept && refund > Gold::ZERO);
            if let Some(site) = sites.site(structure.at) {
                layout[site.0] =
                    Some(PlannedStructure { fight_stats: FightStats::of(structure, catalog), refund, is_anothers });
            }
        }
        let built: Vec<_> = held(&layout).map(|(site, it)| (site, it.fight_stats)).collect();
        let is_wanted = |tower: &TowerId| !matches!(bot, Bot::Only(only) if only != *tower);
        let mut towers: Vec<_> = world.open_towers().filter(is_wanted).collect();
        // A blocker multiplies headroom against feeble walkers and does nothing against the rest. A yardstick that leant on
        // one would swing tenfold from wave to wave.
        if !towers.iter().all(is_blocker) {
            towers.retain(|tower| !is_blocker(tower));
        }
        let given_up = kinds::choose(world, bot, wave, &mut towers);
        let estimate = Estimate::new(world, sites, expected::threats(world, bot, &towers, wave), &built);
        let (mut commands, gold) = loot::prepare(world, bot, &estimate);
        commands.extend(captain::choose_hero(world, bot, wave).map(PlannedCommand::ChooseHero));
        let income = if bot == Bot::Naive { gold.max(Gold::whole(200)) } else { expected::bounties(world, wave) };
        let income =
            Gold::from_raw(income.raw() / world.purses().filter(|(_, purse)| purse.is_present).count().max(1) as u64);
        let level = world.level();
        let earning_waves =
            if level.endless { support::HORIZON } else { level.waves.len().saturating_sub(wave.index() + 1) };
        let mut planner = Self {
            estimate,
            towers,
            favours: BTreeMap::new(),
            layout,
            commands,
            runes: Vec::new(),
            in_hand: gold + world.call_reward(),
            income,
            spent: Gold::ZERO,
            earning_waves: Some(earning_waves),
            is_done: false,
        };
        if may_improvise(bot) {
            planner.move_runes(world);
        }
        planner.commands.push(PlannedCommand::CallWave);
        planner.give_up(world, &given_up);
        planner
    }

    /// A tower that is favoured is weighed even if it would have been left out.
    pub(super) fn lean(&mut self, world: &World, leaning: &Leaning) {
        self.favours.clone_from(&leaning.favours);
        let is_added = |tower: &TowerId| self.favours.get(tower) > Some(&1.0) && !self.towers.contains(tower);
        let added: Vec<_> = world.open_towers().filter(is_added).collect();
        self.towers.extend(added.into_iter().filter(|_| world.level().kinds.is_none()));
    }

    pub(super) fn is_done(&self) -> bool {
        self.is_done
    }

    pub(super) fn into_commands(self) -> Vec<PlannedCommand> {
        self.commands
    }

    /// What it does with its loot, its powers and its hero, up to the call of the wave.
    pub(super) fn into_preparations(mut self) -> Vec<PlannedCommand> {
        let call = self.commands.iter().position(|&command| command == PlannedCommand::CallWave);
        self.commands.truncate(call.map_or(0, |call| call + 1));
        self.commands
    }

    /// Adds one purchase to the list, or closes it. Returns how much work that was.
    pub(super) fn step(&mut self, world: &World) -> usize {
        if let Some(offer) = self.investment(world) {
            self.buy(world, offer);
        }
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
            Some(offer) => {
                // The runes go into what the gold in hand has built, before the wait for more.
                if is_before && offer.price > self.in_hand - self.spent {
                    self.set_spare_runes(world);
                }
                self.buy(world, offer);
            }
            None => {
                self.set_spare_runes(world);
                self.is_done = true;
            }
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
        for &tower in self.towers.iter().filter(|&&tower| self.has_place_for(world, tower)) {
            let first = FightStats::new(tower, catalog);
            // Once enemies are on the road, there may be no gap for a blocker.
            let is_in_time = self.spent + catalog.towers[tower].levels[0].cost <= self.in_hand;
            if first.wall.is_none() || (is_in_time && blockers < catalog.rules.blockers as usize) {
                let terrain = |site| world.level().map.terrain(self.estimate.sites.tile(site));
                let new = |site| first.on(terrain(site), catalog).with_lift(self.lift_at(site, catalog));
                offers
                    .extend(self.shortlist(world, first).filter_map(|site| self.offer(world, site, new(site), focus)));
            }
        }
        for (site, PlannedStructure { fight_stats, .. }) in self.own() {
            let upgrades = catalog.towers[fight_stats.tower].upgrades(fight_stats.tier);
            let upgrades = upgrades.filter(|_| self.towers.contains(&fight_stats.tower));
            offers.extend(upgrades.filter_map(|to| self.offer(world, site, fight_stats.at(to, catalog), focus)));
        }
        offers
    }

    fn own(&self) -> impl Iterator<Item = (SiteId, PlannedStructure)> {
        held(&self.layout).filter(|(_, it)| !it.is_anothers)
    }

    /// The free sites that cover the most road, of the lanes on which this tower is wanted. Those whose terrain
    /// changes a tower or its price are listed apart.
    fn shortlist(&self, world: &World, fight_stats: FightStats) -> impl Iterator<Item = SiteId> + use<> {
        let catalog = world.level().catalog();
        let sites = &self.estimate.sites;
        let candidates =
            if catalog.towers[fight_stats.tower].placement == Placement::Field { &sites.field } else { &sites.road };
        let (cover, wants) = (sites.cover(fight_stats.range()), self.estimate.wants(fight_stats));
        let delays = fight_stats.delays || fight_stats.dose().is_some();
        let promise = |site: SiteId| {
            if fight_stats.attack.is_none() && fight_stats.wall.is_none() {
                return self
                    .lifted(site, fight_stats, catalog)
                    .map(|(_, old, new)| new.firepower() - old.firepower())
                    .sum();
            }
            let coverages = cover.get(site.0).into_iter().flatten().map(|coverage| {
                // Any cover at all is worth some road: a tower is busy for as long as the wave streams past.
                let road = wants[coverage.lane.index()] * (coverage.length + 3.0);
                let situation = delays.then(|| self.estimate.situation(coverage, fight_stats, false));
                road * situation.map_or(1.0, |it| (1.0 + 10.0 * it.fire) / (1.0 + 0.5 * it.rivals))
            });
            coverages.sum::<f64>()
        };
        let mut lists = [[(0.0, None); SHORTLIST]; 3];
        for &site in candidates.iter().filter(|site| self.layout[site.0].is_none()) {
            let list = |it: &Terrain| if it.clear.is_some() { 2 } else { usize::from(it.damage_type.is_some()) };
            let terrain = world.terrain(sites.tile(site));
            let lift = terrain.map_or(1.0, |it| worth::lift(Boost { range: Factor::ZERO, ..it.boost }));
            let (promise, best) = (lift * sites.outlook(site) * promise(site), &mut lists[terrain.map_or(0, list)]);
            if let Some(place) = best.iter().position(|&(other, _)| promise > other) {
                best[place..].rotate_right(1);
                best[place] = (promise, Some(site));
            }
        }
        lists.into_iter().flatten().filter_map(|(_, site)| site)
    }

    /// The price of clearing a site that has nothing on it.
    fn toll(&self, world: &World, site: SiteId) -> Gold {
        let clearing = PlannedCommand::clearing(world, self.estimate.sites.tile(site));
        clearing.filter(|_| self.layout[site.0].is_none()).map_or(Gold::ZERO, PlannedCommand::price)
    }

    /// Buying a tier at a site, valued by the best of the tiers that it leads to.
    fn offer(&self, world: &World, site: SiteId, becomes: FightStats, focus: Focus) -> Option<Offer> {
        let catalog = world.level().catalog();
        let tower = &catalog.towers[becomes.tower];
        let (price, budget) =
            (tower.tier(becomes.tier)?.cost + self.toll(world, site), self.in_hand + self.income - self.spent);
        let (mut value, mut ways) = (0.0_f64, vec![(becomes.tier, price, 1)]);
        while let Some((tier, cost, steps)) = ways.pop() {
            let change = self.change(world, site, becomes.at(tier, catalog));
            value = value.max(self.estimate.gain(&change, focus) / cost.to_f64().max(1.0));
            let further =
                tower.upgrades(tier).filter_map(|next| Some((next, cost + tower.tier(next)?.cost, steps + 1)));
            ways.extend(further.filter(|&(_, cost, steps)| cost <= budget && steps <= FORESIGHT));
        }
        value *= self.favours.get(&becomes.tower).unwrap_or(&1.0);
        (value > 0.0).then_some(Offer { site, becomes, price, value })
    }

    /// What putting this at a site does, by itself and through its aura.
    fn change(&self, world: &World, site: SiteId, new: FightStats) -> Change {
        let mut change = self.estimate.change(world, site, self.layout[site.0].map(|it| it.fight_stats), Some(new));
        for (site, old, new) in self.lifted(site, new, world.level().catalog()) {
            let more = self.estimate.change(world, site, Some(old), Some(new));
            change.iter_mut().zip(more).for_each(|(change, more)| *change = sum(*change, more));
        }
        change
    }

    /// Changes the layout and the sums. Returns what stood there.
    fn put(&mut self, world: &World, site: SiteId, new: Option<PlannedStructure>) -> Option<PlannedStructure> {
        let old = std::mem::replace(&mut self.layout[site.0], new);
        self.estimate.commit(world, site, old.map(|it| it.fight_stats), new.map(|it| it.fight_stats));
        old
    }

    fn restat(&mut self, world: &World, site: SiteId, fight_stats: FightStats) {
        self.put(world, site, self.layout[site.0].map(|old| PlannedStructure { fight_stats, ..old }));
    }

    fn buy(&mut self, world: &World, Offer { site, becomes, price, .. }: Offer) {
        for (site, _, lifted) in self.lifted(site, becomes, world.level().catalog()).collect::<Vec<_>>() {
            self.restat(world, site, lifted);
        }
        let old =
            self.put(world, site, Some(PlannedStructure { fight_stats: becomes, refund: None, is_anothers: false }));
        let at = self.estimate.sites.tile(site);
        self.spent += price;
        let clearing = PlannedCommand::clearing(world, at).filter(|_| old.is_none());
        self.commands.extend(clearing);
        self.commands.push(match old {
            None => PlannedCommand::Build {
                tower: becomes.tower,
                at,
                price: price - clearing.map_or(Gold::ZERO, |it| it.price()),
            },
            Some(_) => PlannedCommand::Upgrade { at, to: becomes.tier, price },
        });
    }

    fn sell(&mut self, world: &World, site: SiteId, refund: Gold) {
        self.put(world, site, None);
        self.in_hand += refund;
        let at = self.estimate.sites.tile(site);
        let filling = PlannedCommand::filling(world, at).filter(|_| !self.estimate.sites.roads.crosses(at));
        self.spent += filling.map_or(Gold::ZERO, PlannedCommand::price);
        self.commands.extend([PlannedCommand::Sell(at)].into_iter().chain(filling));
    }

    /// Sells what is of least use, if that pays for something that the wave at hand needs badly.
    fn raise(&mut self, world: &World, wanted: &Offer, mut cash: Gold) -> bool {
        let mut change = self.change(world, wanted.site, wanted.becomes);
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
        sold.into_iter().filter(|_| is_worth_it).for_each(|(site, refund)| self.sell(world, site, refund));
        is_worth_it
    }
}

fn held(layout: &[Option<PlannedStructure>]) -> impl Iterator<Item = (SiteId, PlannedStructure)> {
    layout.iter().enumerate().filter_map(|(site, planned)| Some((SiteId(site), (*planned)?)))
}
