//! What makes a structure better than its tier says: its veteran levels, the auras around it and the ground under it.

use ninefold_content::{Boost, Catalog, Factor, Ticks, TowerAura};

use super::structure::{Structure, StructureId};
use crate::map::road::Position;
use crate::world::Turn;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Veteran,
    /// Of each key, the strongest aura's.
    Aura,
    Terrain,
}

/// What follows from the auras of the structures that work. It is exact between any two ticks or commands.
#[derive(Clone, Default)]
pub(crate) struct Auras {
    /// When it must next be worked out.
    due: Ticks,
    pub(crate) working: Vec<(StructureId, Position, TowerAura)>,
}

impl Auras {
    pub(crate) fn invalidate(&mut self) {
        self.due = Ticks::ZERO;
    }
}

impl Structure {
    /// Their shares add up.
    pub fn modifiers(&self, catalog: &Catalog) -> impl Iterator<Item = (Cause, Boost)> + use<> {
        let skill = Boost { damage: catalog.rules.veteran_bonus.times(self.veteran.into()), ..Boost::default() };
        let ground = self.terrain.map_or(Boost::default(), |terrain| catalog.terrain[terrain].boost);
        let all = [(Cause::Veteran, skill), (Cause::Aura, self.aura), (Cause::Terrain, ground)];
        all.into_iter().filter(|(_, boost)| !boost.is_empty())
    }

    pub fn boost(&self, catalog: &Catalog) -> Boost {
        self.modifiers(catalog).fold(Boost::default(), |sum, (_, boost)| sum.combine(boost, |a, b| a + b))
    }

    /// The ticks until its next attack. The parts of a tick that a higher rate leaves over are kept for the next.
    #[inline]
    pub(super) fn reload(&mut self, cooldown: Ticks) -> Ticks {
        if self.haste == Factor::ZERO {
            return cooldown;
        }
        let exact = Factor::ratio(cooldown.raw() * Factor::ONE.raw(), (Factor::ONE + self.haste).raw()) + self.spare;
        self.spare = exact - Factor::whole(exact.floor());
        Ticks::from_raw(exact.floor().max(1))
    }
}

impl Turn<'_> {
    #[inline]
    pub(crate) fn settle_auras(&mut self) {
        if self.state.structures.auras.due <= self.state.now {
            self.spread_auras();
        }
    }

    #[cold]
    fn spread_auras(&mut self) {
        let (structures, now) = (&self.state.structures, self.state.now);
        let sources = || structures.iter().filter_map(|it| Some((it, it.stats(self.catalog).aura?)));
        let due = sources().filter(|(it, _)| !it.works(now)).map(|(it, _)| it.works_from).min().unwrap_or(Ticks::MAX);
        let working: Vec<_> =
            sources().filter(|(it, _)| it.works(now)).map(|(it, aura)| (it.id, Position::of(it.at), aura)).collect();
        let mut boosts = vec![Boost::default(); structures.all().len()];
        for &(id, at, aura) in working.iter().filter(|(.., aura)| !aura.boost.is_empty()) {
            self.look_at_structures(aura.radius);
            let structures = &self.state.structures;
            let others = structures.within(at, aura.radius).filter(|it| it.id != id);
            for index in others.take_while(|_| !self.has_overflowed()).filter_map(|it| structures.index(it.id)) {
                boosts[index] = boosts[index].combine(aura.boost, Factor::max);
            }
        }
        for (structure, boost) in self.state.structures.all_mut().iter_mut().zip(boosts) {
            if std::mem::replace(&mut structure.aura, boost) != boost {
                structure.update_attack(self.catalog);
                structure.find_reach(self.roads);
            }
        }
        self.state.structures.auras = Auras { due, working };
    }
}
