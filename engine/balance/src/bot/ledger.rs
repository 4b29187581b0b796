//! A bot's sums: what its structures add up to against each foe, and what a change would gain.

use std::collections::BTreeMap;
use std::sync::Arc;

use ninefold_content::{Id, PathId, StatusId};
use ninefold_sim::World;

use super::outlook::{Foe, Threat};
use super::terrain::{Lane, SiteId, Terrain};
use super::worth::{Arms, Footing, Worth};

/// A foe that nothing hurts counts as taking this share of its health, so that its danger is great but finite.
const FLOOR: f64 = 0.02;

#[derive(Clone)]
pub(super) struct Ledger {
    pub(super) terrain: Arc<Terrain>,
    /// Those of every threat, in order.
    foes: Vec<Foe>,
    fronts: Vec<Front>,
    /// For each foe, what all the structures do to it.
    totals: Vec<Worth>,
    toughest: Vec<f64>,
    /// For each path, the firepower on each of its tiles, and the sum of that.
    fire: Vec<(Vec<f64>, f64)>,
    /// How many structures give a status on each tile of a path.
    dosed: BTreeMap<(StatusId, PathId), Vec<f64>>,
}

/// One threat's part of the foes.
#[derive(Clone)]
struct Front {
    foes: std::ops::Range<usize>,
    weight: f64,
    danger: f64,
    /// Its danger against that of the other waves in the preview.
    urgency: f64,
}

/// For each foe, what a purchase or a sale does to it.
pub(super) type Change = Vec<Worth>;

/// How much the wave at hand counts, and how much the later ones.
#[derive(Clone, Copy)]
pub(super) struct Focus {
    pub(super) now: f64,
    pub(super) later: f64,
}

impl Ledger {
    pub(super) fn new(world: &World, terrain: Arc<Terrain>, threats: Vec<Threat>, standing: &[(SiteId, Arms)]) -> Self {
        let (mut foes, mut fronts) = (Vec::new(), Vec::new());
        for threat in threats {
            fronts.push(Front {
                foes: foes.len()..foes.len() + threat.foes.len(),
                weight: threat.weight,
                danger: 0.0,
                urgency: 1.0,
            });
            foes.extend(threat.foes);
        }
        let fire =
            world.level().map.paths.iter().map(|(_, path)| (vec![0.0; path.length() as usize + 1], 0.0)).collect();
        let (totals, toughest) = (vec![Worth::default(); foes.len()], vec![f64::INFINITY; foes.len()]);
        let mut ledger = Self { terrain, foes, fronts, totals, toughest, fire, dosed: BTreeMap::new() };
        standing.iter().for_each(|&(site, arms)| ledger.paint(world, site, arms, 1.0));
        // The first round finds how tough an enemy can be killed, and the second leaves out the overkill on one such.
        for round in 0..2 {
            if round == 1 {
                ledger.toughest =
                    ledger.foes.iter().zip(&ledger.totals).map(|(foe, it)| it.damage.max(foe.need)).collect();
            }
            let mut totals = vec![Worth::default(); ledger.foes.len()];
            standing.iter().for_each(|&(site, arms)| ledger.tally(world, site, arms, true, 1.0, &mut totals));
            ledger.totals = totals;
        }
        ledger.reckon();
        ledger
    }

    pub(super) fn foes(&self) -> usize {
        self.foes.len()
    }

    /// The foes of the wave at hand, each with its danger.
    pub(super) fn at_hand(&self) -> impl Iterator<Item = (&Foe, f64)> {
        self.fronts[0].foes.clone().map(|i| (&self.foes[i], danger(&self.foes[i], self.totals[i])))
    }

    /// Works out what putting `new` in the place of `old` does.
    pub(super) fn change(&self, world: &World, site: SiteId, old: Option<Arms>, new: Option<Arms>) -> Change {
        let mut change = vec![Worth::default(); self.foes.len()];
        for (arms, sign) in [(old, -1.0), (new, 1.0)] {
            if let Some(arms) = arms {
                self.tally(world, site, arms, old.is_some(), sign, &mut change);
            }
        }
        change
    }

    /// About the logarithm of the factor by which each wave's headroom grows, summed. A more dangerous wave counts for more.
    pub(super) fn gain(&self, change: &Change, focus: Focus) -> f64 {
        let gain = |(index, front): (usize, &Front)| {
            let after: f64 = front.foes.clone().map(|i| danger(&self.foes[i], sum(self.totals[i], change[i]))).sum();
            let growth = 4.0 * ((front.danger / after).sqrt().sqrt().sqrt() - 1.0);
            growth * front.weight * front.urgency * if index == 0 { focus.now } else { focus.later }
        };
        self.fronts.iter().enumerate().filter(|(_, front)| !front.foes.is_empty()).map(gain).sum()
    }

    pub(super) fn commit(&mut self, world: &World, site: SiteId, old: Option<Arms>, new: Option<Arms>) {
        let change = self.change(world, site, old, new);
        self.totals.iter_mut().zip(change).for_each(|(total, change)| *total = sum(*total, change));
        old.into_iter().for_each(|arms| self.paint(world, site, arms, -1.0));
        new.into_iter().for_each(|arms| self.paint(world, site, arms, 1.0));
        self.reckon();
    }

    /// For each path, how badly these arms are wanted there.
    pub(super) fn wants(&self, arms: Arms) -> Vec<f64> {
        let mut wants = vec![0.0; self.fire.len()];
        let matters = |foe: &Foe| {
            arms.wall.is_some() || arms.attack.is_some_and(|it| !foe.breed.immunities.contains(it.damage_type))
        };
        for front in &self.fronts {
            for i in front.foes.clone().filter(|&i| matters(&self.foes[i])) {
                wants[self.foes[i].path.index()] += front.weight * danger(&self.foes[i], self.totals[i]) / front.danger;
            }
        }
        wants
    }

    /// `stands` says that a structure at this site is in the sums already, and is no rival of its own.
    pub(super) fn footing(&self, lane: &Lane, arms: Arms, stands: bool) -> Footing {
        let mean = |tiles: &[f64]| {
            lane.steps.iter().filter_map(|&step| tiles.get(step as usize)).sum::<f64>() / lane.steps.len() as f64
        };
        let dosed = arms.dose().and_then(|dose| self.dosed.get(&(dose.status, lane.path)));
        let (fire, all) = &self.fire[lane.path.index()];
        let delays = (arms.wall.is_some() || arms.dose().is_some()) && *all > 1e-6;
        Footing {
            length: lane.length,
            fire: if delays { mean(fire) / all } else { 0.0 },
            rivals: dosed.map_or(0.0, |dosed| (mean(dosed) - f64::from(u8::from(stands))).max(0.0)),
        }
    }

    fn tally(&self, world: &World, site: SiteId, arms: Arms, stands: bool, sign: f64, into: &mut [Worth]) {
        for lane in self.terrain.cover(arms.range(), world).get(site.0).into_iter().flatten() {
            let footing = self.footing(lane, arms, stands);
            for (i, foe) in self.foes.iter().enumerate().filter(|(_, foe)| foe.path == lane.path) {
                let worth = arms.against(foe, footing, self.toughest[i], world.level().catalog());
                into[i] = sum(into[i], Worth { damage: sign * worth.damage, delay: sign * worth.delay });
            }
        }
    }

    fn paint(&mut self, world: &World, site: SiteId, arms: Arms, sign: f64) {
        let firepower = sign * arms.firepower();
        for lane in self.terrain.cover(arms.range(), world).get(site.0).into_iter().flatten() {
            let (fire, all) = &mut self.fire[lane.path.index()];
            let tiles = fire.len();
            let steps = || lane.steps.iter().map(|&step| step as usize).filter(|&step| step < tiles);
            steps().for_each(|step| (fire[step], *all) = (fire[step] + firepower, *all + firepower));
            if let Some(dose) = arms.dose() {
                let dosed = self.dosed.entry((dose.status, lane.path)).or_insert_with(|| vec![0.0; tiles]);
                steps().for_each(|step| dosed[step] += sign);
            }
        }
    }

    fn reckon(&mut self) {
        for front in &mut self.fronts {
            front.danger = front.foes.clone().map(|i| danger(&self.foes[i], self.totals[i])).sum();
        }
        let Some((_usual, previewed)) = self.fronts.split_last_mut() else { return };
        let mean = previewed.iter().map(|front| front.danger).sum::<f64>() / previewed.len() as f64;
        previewed.iter_mut().for_each(|front| front.urgency = front.danger / mean);
    }
}

pub(super) fn sum(a: Worth, b: Worth) -> Worth {
    Worth { damage: a.damage + b.damage, delay: a.delay + b.delay }
}

/// Squared, so that the foe who is nearest to leaking counts for most.
fn danger(foe: &Foe, total: Worth) -> f64 {
    let shortfall = foe.need / (total.damage.max(0.0) * (1.0 + total.delay).max(0.5) + FLOOR * foe.need);
    shortfall * shortfall
}
