//! What a wave adds up to, without playing it.

use ninefold_content::{
    Amount, Catalog, DamageTypeId, Factor, Gold, Group, Level, Occasion, Spec, Standing, WaveNumber,
};

use crate::combat::damage::{Defence, Delivery, Hit, Source};
use crate::enemies::horde::Breed;

/// Armour takes a fixed amount off each hit, so what it is worth is measured against a hit of this size.
const REFERENCE_HIT: Amount = Amount::whole(20);
/// The ranks of this many of a group are rolled. Any others count as the mean of those.
const SAMPLE: u32 = 256;

/// It takes in ranks, affixes and splitting, but not what depends on the fight: healing, evolving, summoning and raising.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forecast {
    /// Those that come through the gates.
    pub enemies: u64,
    /// Every bounty, the bonus, and what the wave's triggers give.
    pub gold: Gold,
    /// Health and shields.
    pub health: Amount,
    /// By damage type.
    pub against: Vec<Toughness>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Toughness {
    /// The damage of a type that it takes to kill all who can be hurt by it.
    pub health: Amount,
    /// How many cannot.
    pub immune: u64,
    /// How many take more than its plain damage.
    pub weak: u64,
}

impl Breed {
    /// With only the immunities that never pass.
    pub fn between_phases(self) -> Self {
        Self { immunities: self.key.immunities.union(self.resist.immunities()), ..self }
    }

    /// What a hit would come to. Nothing means a miss.
    pub fn takes(
        &self,
        damage_type: DamageTypeId,
        amount: Amount,
        delivery: Delivery,
        catalog: &Catalog,
    ) -> Option<Amount> {
        Defence::of_enemy(self, catalog).reduce(&Hit::plain(damage_type, amount, delivery, Source::Other))
    }
}

impl Forecast {
    pub fn of(level: &Level, wave: WaveNumber) -> Self {
        let (catalog, seed) = (level.catalog(), level.seed());
        let gifts = level.triggers.iter().filter(|it| matches!(it.occasion, Occasion::Wave(own, _) if own == wave));
        let gold = gifts.fold(level.bonus(wave, seed), |gold, trigger| gold + trigger.gold * level.earnings);
        let mut forecast =
            Self { gold, against: vec![Toughness::default(); catalog.damage_types.len()], ..Self::default() };
        for (place, group) in level.groups(wave, seed).enumerate().filter(|(_, group)| group.count > 0) {
            forecast.enemies += u64::from(group.count);
            let sample = if group.promotes || group.rank.is_some() { group.count.min(SAMPLE) } else { 1 };
            let standings: Vec<_> =
                (0..sample).map(|index| group.standing(seed, wave, place, index, catalog)).collect();
            // A leader is one, however many follow it.
            let (first, rest) = (u64::from(sample > 1), u64::from(sample.max(2) - 1));
            let (spare, mut seen) = (u64::from(group.count) - first, 0);
            for (index, standing) in standings.into_iter().enumerate() {
                let due = if sample == 1 { spare } else { first + spare * index as u64 / rest };
                forecast.add(&group, standing, wave, due - seen, catalog);
                seen = due;
            }
        }
        forecast
    }

    fn add(&mut self, group: &Group, standing: Standing, wave: WaveNumber, count: u64, catalog: &Catalog) {
        let breed = Breed::of(group, standing, wave, catalog).between_phases();
        let health = (breed.health + breed.shield).times(count);
        self.gold += breed.bounty.times(count);
        self.health += health;
        for (damage_type, toughness) in catalog.damage_types.ids().zip(&mut self.against) {
            match breed.takes(damage_type, REFERENCE_HIT, Delivery::Direct, catalog) {
                Some(dealt) => {
                    toughness.health += health * Factor::ratio(REFERENCE_HIT.raw(), dealt.raw());
                    toughness.weak += if breed.resist.factor(damage_type) > Factor::ONE { count } else { 0 };
                }
                None => toughness.immune += count,
            }
        }
        if let Some(split) = catalog.enemies[breed.kind].splits {
            let plain = Group::plain(Spec { base: split.into, ..group.spec }, catalog);
            let offspring = Group { health: group.health, bounty: group.bounty, ..plain };
            self.add(&offspring, Standing::default(), wave, count.saturating_mul(split.count.into()), catalog);
        }
    }
}
