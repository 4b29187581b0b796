//! Rolling ranks, affixes and names. These rolls come last, and never change how many spawn, when or where.

#![deny(clippy::float_arithmetic, reason = "a schedule must be the same on every machine")]

use std::sync::Arc;

use smallvec::SmallVec;

use super::Group;
use crate::catalog::{Band, Catalog, Rank};
use crate::chance::{Dice, Purpose};
use crate::quantity::{Factor, WaveNumber};
use crate::table::{AffixId, DamageTypeId, RankId};

/// What sets one enemy apart from the rest of its group. The usual few entries lie in place, so a birth allocates nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Standing {
    pub rank: Option<RankId>,
    /// Those set by hand, then those rolled. None comes twice, and none that it is born with is rolled.
    pub affixes: SmallVec<[AffixId; 8]>,
    /// The resistances that its affixes have rolled.
    pub wards: SmallVec<[(DamageTypeId, Factor); 1]>,
    pub name: Option<Arc<str>>,
    /// It follows a leader, and has none of what makes that special.
    pub minion: bool,
}

impl Group {
    /// Bosses and harmless enemies, which take no life, are never promoted.
    fn can_be_promoted(&self, catalog: &Catalog) -> bool {
        !self.boss && self.lives_taken(catalog) > 0
    }

    /// The one roll of a generated group for pack or leader, which ranks members that it already has.
    pub(super) fn roll_band(&mut self, wave: WaveNumber, dice: &mut Dice, catalog: &Catalog) {
        if !self.can_be_promoted(catalog) {
            return;
        }
        let mut lot = Factor::from_raw(dice.below(Factor::ONE.raw()));
        for (id, rank) in catalog.ranks.iter().filter(|(_, rank)| rank.band.is_some() && rank.from <= wave) {
            let chance = rank.one_in.map_or(Factor::ZERO, |many| Factor::ratio(1, many.into()));
            if lot >= chance {
                lot = lot - chance;
                continue;
            }
            let [least, most] = if catalog.enemies[self.spec.base].solitary { [1, 1] } else { rank.members };
            if self.count >= least {
                (self.rank, self.ranked) = (Some(id), dice.between(least as i32, most.min(self.count) as i32) as u32);
            }
            return;
        }
    }

    /// The standing of enemy `index`, in the wave's group number `place`.
    pub fn standing(&self, seed: u64, wave: WaveNumber, place: usize, index: u32, catalog: &Catalog) -> Standing {
        let dice = |purpose, index| Dice::for_spawn(seed, purpose, wave, place, index);
        let given = self.rank.filter(|_| index < self.ranked);
        let band = given.and_then(|rank| catalog.ranks[rank].band);
        let minion = band == Some(Band::Leader) && index > 0;
        let rank = match given {
            _ if minion => None,
            None if self.promotes && self.can_be_promoted(catalog) => {
                promote(wave, &mut dice(Purpose::Promotion, index), catalog)
            }
            given => given,
        };
        let affixes = if minion { SmallVec::new() } else { self.affixes[..].into() };
        let mut standing = Standing { rank, affixes, minion, ..Standing::default() };
        let inborn = &catalog.enemies[self.spec.base].affixes;
        if rank.is_some() || !standing.affixes.is_empty() || !inborn.is_empty() {
            let shared = if band == Some(Band::Pack) { 0 } else { index };
            standing.complete(inborn, wave, &mut dice(Purpose::Affixes, shared), catalog);
        }
        standing
    }
}

fn promote(wave: WaveNumber, dice: &mut Dice, catalog: &Catalog) -> Option<RankId> {
    let mut roll = |of| {
        let mut open =
            catalog.ranks.iter().filter(|(_, rank)| rank.band.is_none() && rank.of == of && rank.from <= wave);
        open.find(|(_, rank)| rank.one_in.is_some_and(|many| dice.one_in(many))).map(|(id, _)| id)
    };
    let first = roll(None)?;
    roll(Some(first)).or(Some(first))
}

impl Standing {
    /// Rolls the affixes that its rank still lacks, their resistances, and its name.
    fn complete(&mut self, inborn: &[AffixId], wave: WaveNumber, dice: &mut Dice, catalog: &Catalog) {
        let rank = self.rank.map(|rank| &catalog.ranks[rank]);
        for _ in self.affixes.len()..rank.map_or(0, |rank| rank.affixes(wave)) {
            let open = catalog.affixes.ids().filter(|id| !self.affixes.contains(id) && !inborn.contains(id));
            let rolled = dice.weighted(open.map(|id| (id, catalog.affixes[id].weight)));
            self.affixes.extend(rolled);
        }
        let all: SmallVec<[_; 8]> =
            inborn.iter().filter(|id| !self.affixes.contains(id)).chain(&self.affixes).copied().collect();
        self.roll_wards(all.into_iter(), dice, catalog);
        self.name = rank.and_then(|rank| name(rank, dice));
    }

    /// Adds the resistances that these affixes give.
    pub fn roll_wards(&mut self, affixes: impl Iterator<Item = AffixId>, dice: &mut Dice, catalog: &Catalog) {
        let wardings = affixes.filter_map(|id| catalog.affixes[id].wards.as_ref());
        self.wards.extend(wardings.filter_map(|wards| Some((*dice.pick(&wards.one_of)?, wards.takes))));
    }
}

fn name(rank: &Rank, dice: &mut Dice) -> Option<Arc<str>> {
    let [start, end, title] = rank.names.each_ref().map(|parts| dice.pick(parts).map(String::as_str));
    Some(format!("{}{} {}", start?, end.unwrap_or_default(), title.unwrap_or_default()).trim_end().into())
}
