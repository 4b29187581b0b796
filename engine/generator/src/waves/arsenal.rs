//! The towers that a level allows, and the damage types that they answer with.

use ninefold_content::{Catalog, DamageMask, DamageTypeId, Distance, Placement, Ticks, Tower, TowerId};

use super::cast::Defences;
use crate::chance::Chance;

/// No level is left with fewer towers that kill.
const LEAST_KILLERS: usize = 6;
/// Flyers keep to no road, so they seldom come nearer to a tower than this.
const LEAST_RANGE_AGAINST_FLYERS: Distance = Distance::from_raw(2 * Distance::TILE.raw());

pub(super) struct Arsenal {
    pub(super) towers: Vec<TowerId>,
    /// Those that can carry a wave, unlike a tower that mostly slows.
    killers: Vec<TowerId>,
}

impl Arsenal {
    /// Nothing, if no tower does damage. Blockers are left out, since the lab cannot tune a level for them.
    pub(super) fn new(catalog: &Catalog, chance: &mut Chance) -> Option<Self> {
        let suits = |it: &Tower| !it.optional && matches!(it.placement, Placement::Field | Placement::Road);
        let mut towers: Vec<_> = catalog.towers.iter().filter(|(_, tower)| suits(tower)).map(|(id, _)| id).collect();
        let worth = |id: &TowerId| damage_for_gold(&catalog.towers[*id]);
        let mut worths: Vec<_> = towers.iter().map(worth).filter(|&worth| worth > 0).collect();
        worths.sort_unstable();
        let usual = *worths.get(worths.len() / 2)?;
        let mut killers = chance.shuffled(towers.iter().copied().filter(|id| worth(id) >= usual.div_ceil(3)));
        // Doing without a favourite makes one level play unlike the next.
        if killers.len() > LEAST_KILLERS && chance.one_in(2) {
            let missing = killers.pop();
            towers.retain(|&id| Some(id) != missing);
        }
        Some(Self { towers, killers })
    }

    pub(super) fn damage_types(&self, catalog: &Catalog) -> DamageMask {
        let tiers = self.towers.iter().map(|&id| &catalog.towers[id].levels[0]);
        tiers.filter_map(|tier| Some(tier.attack?.damage_type)).collect()
    }

    /// The types with which a player can beat enemies that have these defences.
    pub(super) fn answers(&self, defences: Defences, catalog: &Catalog) -> Vec<DamageTypeId> {
        let attacks = self.killers.iter().filter_map(|&id| catalog.towers[id].levels[0].attack);
        let types: DamageMask = attacks
            .filter(|it| !defences.flies || it.air && it.range >= LEAST_RANGE_AGAINST_FLYERS)
            .map(|it| it.damage_type)
            .collect();
        types.iter().filter(|&it| !defences.immunities.contains(it)).collect()
    }
}

/// A field tower's damage in a second at its first level, over its price. The unit is arbitrary.
fn damage_for_gold(tower: &Tower) -> u64 {
    let tier = &tower.levels[0];
    let Some(attack) = tier.attack.filter(|_| tower.placement == Placement::Field) else { return 0 };
    let hits = attack.damage.times(u64::from(attack.targets.max(1)) * Ticks::PER_SECOND).raw();
    let lingering = attack.dose.map_or(0, |dose| dose.damage.raw());
    (hits / attack.cooldown.raw().max(1))
        .saturating_add(lingering)
        .saturating_mul(100)
        .div_ceil(tier.cost.coins().max(1))
}
