//! Offering boons, and the level that a game is left with once it has taken some.
//!
//! A boon rewrites the level's tables for the rest of the game. So fights, cards, previews and bots need not know of boons.

#![deny(clippy::float_arithmetic, reason = "an offer must be the same on every machine")]

use std::sync::Arc;

use super::{Group, Level};
use crate::catalog::{Boon, Catalog, Offering, Perk, Placement, Term};
use crate::chance::{Dice, Purpose};
use crate::limits;
use crate::quantity::{Factor, WaveNumber};
use crate::table::{BoonId, ItemId, TowerId};

/// A boon that a game has taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TakenBoon {
    pub boon: BoonId,
    /// The first wave that had not started.
    pub from: WaveNumber,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Boons {
    taken: Vec<TakenBoon>,
    /// The level before the first of them.
    plain: Option<Arc<Level>>,
}

#[doc(hidden)]
impl Level {
    /// Nothing, if a game of it is offered no boons.
    pub fn offering(&self) -> Option<Offering> {
        self.catalog.generation.as_ref()?.offering.filter(|_| self.endless)
    }

    /// In the order in which they were taken.
    pub fn boons(&self) -> &[TakenBoon] {
        &self.boons.taken
    }

    /// The tables, the towers and the limit on kinds as they were before any boon.
    pub(super) fn plain(&self) -> &Self {
        self.boons.plain.as_deref().unwrap_or(self)
    }

    /// This level with these boons, in place of any that it has.
    pub fn with_boons(self: &Arc<Self>, taken: &[TakenBoon]) -> Arc<Self> {
        if self.boons.taken == taken {
            return Arc::clone(self);
        }
        let plain = Arc::clone(self.boons.plain.as_ref().unwrap_or(self));
        let (mut catalog, mut towers, mut kinds) = (Catalog::clone(&plain.catalog), plain.towers.clone(), plain.kinds);
        for term in taken.iter().flat_map(|it| &plain.catalog.boons[it.boon].terms) {
            catalog.take(term);
            match term {
                Term::Towers(named, Perk::Unlock) => towers.extend(named.iter().filter(|&&it| plain.can_unlock(it))),
                &Term::Kinds(more) => kinds = kinds.map(|kinds| kinds + more),
                _ => {}
            }
        }
        towers.sort();
        towers.dedup();
        let boons = Boons { taken: taken.to_vec(), plain: Some(plain) };
        Arc::new(Self { catalog: Arc::new(catalog), towers, kinds, boons, ..Self::clone(self) })
    }

    /// A level that forbids any usual tower has chosen its towers with care, and gets no others.
    fn can_unlock(&self, tower: TowerId) -> bool {
        let is_usual = |id: &TowerId| {
            let tower = &self.catalog.towers[*id];
            !tower.optional && tower.placement != Placement::Wall
        };
        let tower = &self.catalog.towers[tower];
        tower.optional
            && tower.placement != Placement::Wall
            && self.catalog.towers.ids().filter(is_usual).all(|usual| self.towers.binary_search(&usual).is_ok())
    }

    /// The item that a boon's runes are of.
    pub fn rune_item(&self) -> Option<ItemId> {
        self.catalog.items.ids().find(|&item| self.catalog.items[item].rune.is_some())
    }

    /// Those of a boon's terms that would make a difference if it were taken now, each with only the towers that it would change.
    pub fn terms(&self, boon: BoonId) -> Vec<Term> {
        self.terms_against(boon, self)
    }

    /// The same for a boon that has been taken.
    pub fn terms_in_force(&self, boon: BoonId) -> Vec<Term> {
        self.terms_against(boon, self.plain())
    }

    fn terms_against(&self, boon: BoonId, before: &Self) -> Vec<Term> {
        let (catalog, terms) = (before.catalog(), &self.catalog.boons[boon].terms);
        let is_unlocked = |tower: &TowerId| {
            let unlocks = |term: &Term| matches!(term, Term::Towers(named, Perk::Unlock) if named.contains(tower));
            terms.iter().any(unlocks) && self.plain().can_unlock(*tower)
        };
        let is_allowed = |tower: &TowerId| self.towers.binary_search(tower).is_ok();
        let acting = |term: &Term| {
            let acts = match term {
                Term::Towers(named, perk) => {
                    let is_changed = |tower: &TowerId| match perk {
                        Perk::Unlock => !before.towers.contains(tower) && is_unlocked(tower),
                        _ => (is_allowed(tower) || is_unlocked(tower)) && perk.changes(&catalog.towers[*tower]),
                    };
                    let changed: Vec<_> = named.iter().copied().filter(is_changed).collect();
                    return (!changed.is_empty()).then(|| Term::Towers(changed, perk.clone()));
                }
                Term::Rune(_) => self.rune_item().is_some(),
                Term::Kinds(_) => before.kinds.is_some_and(|kinds| (kinds as usize) < self.towers_but_walls().count()),
                &Term::Refund(share) => self.selling && share != catalog.rules.refund,
                Term::Veterans(_) => !catalog.rules.veteran_levels.is_empty(),
                Term::Reactions(_) => self.has_reactions(),
                Term::Recharge(_) => self.powers.iter().any(|&power| catalog.powers[power].recharge.is_some()),
                Term::Hero(_) => self.hero.is_some(),
                &Term::Gold(gold) => return (self.earnings > Factor::ZERO).then(|| Term::Gold(gold * self.earnings)),
                Term::Bounty(_) => self.earnings > Factor::ZERO,
                Term::Lives(_) | Term::EnemyHealth(_) | Term::EnemySpeed(_) => true,
            };
            acts.then(|| term.clone())
        };
        terms.iter().filter_map(acting).collect()
    }

    fn has_reactions(&self) -> bool {
        let attacks = || self.towers.iter().filter_map(|&tower| self.catalog.towers[tower].levels[0].attack);
        self.catalog.reactions.iter().any(|(_, reaction)| {
            attacks().any(|it| it.damage_type == reaction.trigger)
                && attacks().any(|it| it.dose.is_some_and(|dose| dose.status == reaction.status))
        })
    }

    /// The wave after which the next offer comes.
    pub fn next_offer(&self) -> Option<WaveNumber> {
        let waves = (self.boons.taken.len() + 1).saturating_mul(self.offering()?.every as usize);
        (self.boons.taken.len() < limits::BOONS_TAKEN).then(|| WaveNumber::from_index(waves - 1))
    }

    /// The boons of the next offer. As long as such are left, the first has no price, and the last of several has one.
    pub fn offer(&self, seed: u64) -> Vec<BoonId> {
        let Some((offering, wave)) = self.offering().zip(self.next_offer()) else { return Vec::new() };
        let catalog = self.catalog();
        let open = catalog.boons.iter().filter(|&(id, boon)| {
            let taken = self.boons.taken.iter().filter(|it| it.boon == id).count();
            boon.weight > 0 && boon.from <= wave && taken < boon.times as usize
        });
        let priced = |(id, boon): (BoonId, &Boon)| {
            let (terms, is_price) = (self.terms(id), |term: &Term| term.is_price(catalog));
            let has_price = terms.iter().any(is_price);
            // One whose price means nothing here would be too good.
            (!terms.iter().all(is_price) && has_price == boon.terms.iter().any(is_price)).then_some((id, has_price))
        };
        let mut pool: Vec<_> = open.filter_map(priced).collect();
        let mut dice = Dice::for_spawn(seed, Purpose::Boons, wave, 0, 0);
        let draw = |place| {
            let wanted = (place == 0 || place + 1 == offering.choices).then_some(place > 0);
            let wanted = wanted.filter(|&wanted| pool.iter().any(|&(_, has_price)| has_price == wanted));
            let choices = pool.iter().filter(|&&(_, has_price)| wanted.is_none_or(|wanted| has_price == wanted));
            let drawn = dice.weighted(choices.map(|&(id, _)| (id, catalog.boons[id].weight)))?;
            pool.retain(|&(id, _)| id != drawn);
            Some(drawn)
        };
        (0..offering.choices).map_while(draw).collect()
    }

    /// A group as it comes in a wave, after the boons that were taken before that started.
    pub(super) fn after_boons(&self, mut group: Group, wave: WaveNumber) -> Group {
        let most = Factor::whole(limits::MULTIPLIER.into());
        let taken = self.boons.taken.iter().filter(|it| it.from <= wave);
        for term in taken.flat_map(|it| &self.catalog.boons[it.boon].terms) {
            match *term {
                Term::Bounty(by) => group.bounty = (group.bounty * by).min(most),
                Term::EnemyHealth(by) => group.health = (group.health * by).clamp(Factor::from_raw(1), most),
                Term::EnemySpeed(by) => group.speed = (group.speed * by).clamp(Factor::from_raw(1), most),
                _ => {}
            }
        }
        group
    }
}
