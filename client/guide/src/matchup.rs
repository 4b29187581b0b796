//! Which tower suits which enemy. It reads mechanisms and numbers, so it judges a mod's entries too.

use ninefold_content::{
    Amount, Attack, Catalog, Control, DamageMask, Distance, Effects, Factor, Gold, Hero, Mechanism, Placement, TierId,
    TowerId,
};
use ninefold_sim::{Breed, Delivery};
use ninefold_ui::describe;

use crate::rating::{Drawback, Rating, Strength};

/// Against the middling enemy's health.
const FRAIL: Factor = Factor::from_raw(400_000);
const TOUGH: Factor = Factor::whole(2);
/// Against the middling enemy's speed.
const FAST: Factor = Factor::from_raw(1_400_000);
/// Armour that leaves less of a hit than this makes a tower a poor choice.
const BLUNTED: Factor = Factor::from_raw(700_000);
/// Less is not worth choosing a tower for.
const HEAVY_ARMOR: Amount = Amount::whole(2);
/// A hit of this many times an enemy's armour hardly feels it.
const OUTWEIGHS: u64 = 10;
/// Against the reach of a blow.
const LONG_RANGE: Factor = Factor::from_raw(2_500_000);
/// A hit of this many times an enemy's health is mostly lost.
const OVERKILL: u64 = 3;
const MOST_COUNTERS: usize = 4;
/// The most counters that are given for one reason, so that the list offers a choice of tactics.
const MOST_ALIKE: usize = 2;

/// The bestiary's medians, which say what counts as frail, tough or fast. Bosses are left out, as they would skew them.
#[derive(Clone, Copy)]
pub(super) struct Medians {
    health: Amount,
    speed: Distance,
}

/// A tower against an enemy.
#[derive(Clone, Copy)]
pub(super) struct Matchup {
    pub(super) tower: TowerId,
    pub(super) tier: TierId,
    pub(super) rating: Rating,
    /// The damage that it keeps up on one target, each second.
    pub(super) rate: f64,
    /// Of all the tiers up to this one.
    pub(super) price: Gold,
}

impl Medians {
    pub(super) fn of(breeds: &[Breed]) -> Self {
        fn median<T: Ord + Copy + Default>(mut all: Vec<T>) -> T {
            all.sort();
            all.get(all.len() / 2).copied().unwrap_or_default()
        }
        let common = || breeds.iter().filter(|breed| !breed.boss);
        let health = median(common().map(|breed| breed.health + breed.shield).collect());
        Self { health, speed: median(common().map(|breed| breed.speed).collect()) }
    }

    /// The best of these towers against a breed, each at the first tier that does not fare badly.
    pub(super) fn counters(
        self,
        towers: impl Iterator<Item = TowerId>,
        breed: &Breed,
        catalog: &Catalog,
    ) -> Vec<Matchup> {
        let first_fit = |id| {
            let mut tiers =
                describe::tiers(&catalog.towers[id]).filter_map(|tier| self.matchup(id, tier, breed, catalog));
            tiers.find(|it| !matches!(it.rating, Rating::Poor(_)))
        };
        let mut fit: Vec<_> = towers.filter_map(first_fit).collect();
        let worth = |it: &Matchup| it.rate / it.price.to_f64().max(1.0);
        let strength = |it: &Matchup| if let Rating::Good(strength) = it.rating { Ok(strength) } else { Err(()) };
        fit.sort_by(|a, b| strength(a).cmp(&strength(b)).then(worth(b).total_cmp(&worth(a))));
        let alike = fit.chunk_by(|a, b| a.rating == b.rating && a.rating != Rating::Fair);
        let varied = alike.flat_map(|alike| alike.iter().take(MOST_ALIKE));
        varied.filter(|it| it.rating != Rating::Fair || it.rate > 0.0).take(MOST_COUNTERS).copied().collect()
    }

    pub(super) fn matchup(self, id: TowerId, tier: TierId, breed: &Breed, catalog: &Catalog) -> Option<Matchup> {
        let tower = catalog.towers.get(id)?;
        let stats = tower.tier(tier)?;
        let (attack, blocks) = (stats.attack, tower.placement == Placement::Blocker);
        let rating = match attack {
            Some(attack) => self.rating(&attack, &stats.effects, blocks || stats.squad.is_some(), breed, catalog),
            // What only helps others or earns gold meets no enemy.
            None if !blocks => return None,
            None if breed.flying => Rating::Poor(Drawback::Grounded),
            None if self.is_fast(breed) => Rating::Good(Strength::Holds),
            None => Rating::Fair,
        };
        let rate = attack.map_or(0.0, |attack| rate(&attack, breed, catalog))
            * stats.squad.map_or(1.0, |squad| squad.count.into());
        Some(Matchup { tower: id, tier, rating, rate, price: tower.price(tier) })
    }

    pub(super) fn of_hero(self, hero: &Hero, breed: &Breed, catalog: &Catalog) -> Rating {
        let attack = hero.strike.attack;
        match self.rating(&attack, &hero.strike.effects, attack.range == Distance::ZERO, breed, catalog) {
            // A hero walks, so how far blows reach from the road says nothing of it.
            Rating::Good(Strength::Outranges) => Rating::Fair,
            rating => rating,
        }
    }

    /// `holds` is whether the attacker stands in the way of walkers.
    fn rating(self, attack: &Attack, effects: &Effects, holds: bool, breed: &Breed, catalog: &Catalog) -> Rating {
        let holds = (holds && !breed.flying && self.is_fast(breed)).then_some(Strength::Holds);
        let strength = self.strength(attack, effects, breed, catalog).or(holds);
        self.drawback(attack, effects, breed, catalog)
            .map(Rating::Poor)
            .or(strength.map(Rating::Good))
            .unwrap_or(Rating::Fair)
    }

    fn is_fast(self, breed: &Breed) -> bool {
        breed.speed >= self.speed * FAST
    }

    fn is_frail(self, breed: &Breed) -> bool {
        breed.health + breed.shield <= self.health * FRAIL
    }

    fn drawback(self, attack: &Attack, effects: &Effects, breed: &Breed, catalog: &Catalog) -> Option<Drawback> {
        let (damage_type, resist) = (attack.damage_type, breed.resist.factor(attack.damage_type));
        let Some(dealt) = breed.takes(damage_type, attack.damage, Delivery::Direct, catalog) else {
            return Some(Drawback::Immune(damage_type));
        };
        let left = Factor::ratio(dealt.raw(), attack.damage.raw());
        let controls = attack.dose.is_some_and(|dose| catalog.statuses[dose.status].control.is_some());
        let is_wasted = self.is_frail(breed) && dealt >= (breed.health + breed.shield).times(OVERKILL);
        first([
            (breed.flying && !attack.air, Drawback::Grounded),
            (resist < Factor::ONE, Drawback::Resisted(damage_type, resist)),
            (left < BLUNTED, Drawback::Blunted(left)),
            (attack.mechanism == Mechanism::Trap && breed.kit.abilities.pounces.is_some(), Drawback::Leapt),
            (phased(breed).contains(damage_type), Drawback::Phased),
            (
                breed.boss && matches!(attack.mechanism, Mechanism::Execute { .. }) && !has_phases(breed),
                Drawback::NoExecution,
            ),
            (breed.boss && controls && catalog.rules.boss_control < Factor::ONE, Drawback::BriefControl),
            (is_wasted && !hits_many(attack, effects), Drawback::Overkill),
        ])
    }

    fn strength(self, attack: &Attack, effects: &Effects, breed: &Breed, catalog: &Catalog) -> Option<Strength> {
        let (kind, resist) = (&catalog.enemies[breed.kind], breed.resist.factor(attack.damage_type));
        let dose = attack.dose.filter(|dose| !breed.immunities.contains(catalog.statuses[dose.status].damage_type));
        let control = dose.and_then(|dose| catalog.statuses[dose.status].control);
        let slows =
            control.is_some() || effects.push > Distance::ZERO || dose.is_some_and(|dose| dose.speed < Factor::ONE);
        let is_tough = breed.health + breed.shield >= self.health * TOUGH;
        let is_crowd = self.is_frail(breed) || kind.splits.is_some() || kind.summons.is_some() || kind.raises.is_some();
        let is_physical = catalog.damage_types[attack.damage_type].physical;
        let is_melee = breed.strikes_towers && breed.kit.abilities.casts.is_none();
        let executes = matches!(attack.mechanism, Mechanism::Execute { .. }) && !breed.boss;
        first([
            (resist > Factor::ONE, Strength::Weakness(attack.damage_type, resist)),
            (control == Some(Control::Halt) && breed.kit.abilities.rushes.is_some(), Strength::BreaksRush),
            (
                is_tough && matches!(attack.mechanism, Mechanism::Beam { ramp, .. } if ramp > Factor::ONE),
                Strength::Grows,
            ),
            (is_tough && executes, Strength::Executes),
            (self.is_fast(breed) && slows, Strength::Slows),
            (is_crowd && hits_many(attack, effects), Strength::Crowds),
            (breed.armor >= HEAVY_ARMOR && !is_physical, Strength::IgnoresArmor),
            (breed.armor >= HEAVY_ARMOR && attack.damage >= breed.armor.times(OUTWEIGHS), Strength::OutweighsArmor),
            (
                is_melee
                    && attack.mechanism != Mechanism::Soldiers
                    && attack.range >= catalog.rules.blow_reach * LONG_RANGE,
                Strength::Outranges,
            ),
            (has_phases(breed), Strength::NeverPhased),
            (breed.flying, Strength::ReachesAir),
        ])
    }
}

fn first<T, const N: usize>(cases: [(bool, T); N]) -> Option<T> {
    cases.into_iter().find_map(|(holds, it)| holds.then_some(it))
}

fn has_phases(breed: &Breed) -> bool {
    !phased(breed).is_empty()
}

/// The types that it is immune to in some phase.
pub(super) fn phased(breed: &Breed) -> DamageMask {
    let phases = breed.kit.abilities.phases.iter().flat_map(|phases| phases.immunities.iter());
    phases.fold(DamageMask::NONE, |all, &phase| all.union(phase))
}

fn hits_many(attack: &Attack, effects: &Effects) -> bool {
    attack.targets > 1
        || effects.chain.is_some()
        || effects.patches().next().is_some()
        || match attack.mechanism {
            Mechanism::Shot { splash, .. } | Mechanism::Shell { splash, .. } => splash > Distance::ZERO,
            Mechanism::Cone { .. } | Mechanism::Pulse | Mechanism::Trap | Mechanism::Thorns => true,
            Mechanism::Bolts | Mechanism::Beam { .. } | Mechanism::Execute { .. } | Mechanism::Soldiers => false,
        }
}

/// Its hits, and as many doses as it can keep up. What enemies set off has no rate.
fn rate(attack: &Attack, breed: &Breed, catalog: &Catalog) -> f64 {
    if attack.mechanism.is_passive() {
        return 0.0;
    }
    let takes = |damage_type, amount, how| breed.takes(damage_type, amount, how, catalog).unwrap_or_default().to_f64();
    let every = attack.cooldown.seconds();
    let lingering = attack.dose.map_or(0.0, |dose| {
        let status = &catalog.statuses[dose.status];
        let doses = (dose.duration.seconds() / every).min(status.stacks.into());
        takes(status.damage_type, dose.damage, Delivery::OverTime) * doses
    });
    takes(attack.damage_type, attack.damage, Delivery::Direct) / every + lingering
}
