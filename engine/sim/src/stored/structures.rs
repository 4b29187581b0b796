//! What has been built.

use ninefold_content::{Amount, Boost, Catalog, Experience, Factor, Gold, Level, Placement, Targeting, Ticks};

use super::combat::Condition;
use super::values::{Checked, InvalidData, Name, Point, Square, Tier, Wave, counter, each, find, require};
use crate::combat::damage::Vitals;
use crate::economy::seats::Seat;
use crate::enemies::horde::Serial;
use crate::towers::attack::Lock;
use crate::towers::runes::Rune;
use crate::towers::structure::{self, StructureId};
use crate::world::State;

stored! {
    pub(super) struct Structure {
        id: u32,
        tower: Name,
        tier: Tier,
        at: Square,
        target: Name,
        health: Amount,
    }
    optional {
        owner: Seat,
        spent: Gold,
        dealt: Amount,
        kills: u64,
        misses: u32,
        experience: Experience,
        veteran: u32,
        /// Its type, and the share of its damage that the tower keeps.
        rune: Option<(Name, Factor)>,
        works_from: Ticks,
        immune_until: Ticks,
        down: bool,
        condition: Condition,
        lag: Factor,
        fought_before: Ticks,
        next_attack: Ticks,
        /// Each beam's enemy, and when it locked on.
        locks: Vec<(u64, Ticks)>,
        /// What its rune is in the satchel, if it can be taken out.
        rune_item: Option<Name>,
        rally: Option<Point>,
        earned: Gold,
        spare: Factor,
        owed: Vec<(Wave, Gold)>,
    }
}

impl Structure {
    pub(super) fn of(structure: &structure::Structure, catalog: &Catalog) -> Self {
        let structure::Structure {
            id,
            owner,
            tower,
            tier,
            at,
            targeting,
            dealt,
            kills,
            experience,
            veteran,
            rune,
            works_from,
            immune_until,
            down,
            ref condition,
            lag,
            vitals,
            spent,
            fought_before,
            next_attack,
            ref locks,
            rally,
            earned,
            spare,
            ref owed,
            terrain: _,
            is_wall: _,
            aura: _,
            haste: _,
            reach: _,
            attack: _,
        } = *structure;
        Self {
            id: id.0,
            tower: Name::of(&catalog.towers, tower),
            tier: Tier::of(tier),
            at: Square::of(at),
            target: Name::word(&Targeting::NAMES, &targeting),
            health: vitals.health(),
            owner,
            spent,
            dealt,
            kills,
            misses: vitals.miss_count(),
            experience,
            veteran,
            rune: rune.map(|Rune { damage_type, share, .. }| (Name::of(&catalog.damage_types, damage_type), share)),
            works_from,
            immune_until,
            down,
            condition: Condition::of(condition, catalog),
            lag,
            fought_before,
            next_attack,
            locks: locks.iter().map(|&Lock { target, since }| (target.0, since)).collect(),
            rune_item: rune.and_then(|rune| rune.item).map(|item| Name::of(&catalog.items, item)),
            rally: rally.map(Point::of),
            earned,
            spare,
            owed: owed.iter().map(|&(wave, gold)| (Wave::of(wave), gold)).collect(),
        }
    }

    /// Adds it to those before it. It has yet to find its reach.
    pub(super) fn restore(&self, state: &mut State, level: &Level) -> Checked<()> {
        let Self {
            owner,
            spent,
            dealt,
            experience,
            veteran,
            works_from,
            immune_until,
            down,
            lag,
            fought_before,
            next_attack,
            ..
        } = *self;
        let cell = state.cell(level, self.at.tile());
        let (catalog, structures) = (level.catalog(), &mut state.structures);
        let (id, tower, tier, at) =
            (StructureId(self.id), self.tower.find(&catalog.towers)?, self.tier.id(), self.at.tile());
        let stats = catalog.towers[tower].tier(tier).ok_or_else(|| InvalidData::new("its tower has no such tier"))?;
        let placement = catalog.towers[tower].placement;
        let stands = cell.is_some_and(|cell| cell.takes(placement)) && structures.at(at).is_none();
        require(stands, "it cannot stand on its tile")?;
        require(
            structures.all().last().is_none_or(|last| last.id < id) && id.0 < structures.built,
            "its id is out of order",
        )?;
        require(owner.index() < state.purses.0.len(), "its owner has no seat")?;
        require(self.locks.len() <= stats.attack.map_or(0, |attack| attack.targets as usize), "it has too many beams")?;
        require(veteran as usize <= catalog.rules.veteran_levels.len(), "there is no such veteran level")?;
        require(self.rally.is_some() == stats.squad.is_some(), "its rally point does not go with its tier")?;
        let item = find(self.rune_item.as_ref(), &catalog.items)?;
        require(item.is_none() || self.rune.is_some(), "it has no rune")?;
        let rune = self
            .rune
            .as_ref()
            .map(|(name, share)| Ok(Rune { damage_type: name.find(&catalog.damage_types)?, share: *share, item }));
        let structure = structures.add(structure::Structure {
            id,
            owner,
            tower,
            tier,
            at,
            targeting: self.target.meaning(&Targeting::NAMES)?,
            dealt,
            kills: counter(self.kills)?,
            experience,
            veteran,
            rune: rune.transpose()?,
            works_from,
            immune_until,
            down,
            condition: self.condition.restore(catalog)?,
            lag,
            vitals: Vitals::restored(self.health, Amount::ZERO, self.misses),
            spent,
            fought_before,
            next_attack,
            locks: self.locks.iter().map(|&(target, since)| Lock { target: Serial(target), since }).collect(),
            rally: self.rally.map(Point::near_map).transpose()?,
            earned: self.earned,
            spare: self.spare,
            owed: each("owed", &self.owed, |(wave, gold)| Ok((wave.restore()?, *gold)))?,
            terrain: cell.and_then(|cell| cell.terrain),
            is_wall: placement == Placement::Wall,
            aura: Boost::default(),
            haste: Factor::ZERO,
            reach: Vec::new(),
            attack: None,
        });
        structure.update_attack(catalog);
        structures.any_impaired = true;
        Ok(())
    }
}
