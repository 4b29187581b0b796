//! What enemies that are alike have in common, worked out once for all of them.

use std::sync::Arc;

use ninefold_content::{
    AffixId, Amount, Catalog, DamageMask, Distance, EnemyId, Experience, Factor, Gold, Grades, Group, Resistances,
    Spec, Stage, Standing, WaveNumber,
};

use super::Kit;
use super::breed_key::BreedKey;
use crate::hash::hashed;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Breed {
    /// Of an enemy with stages, its present form.
    pub kind: EnemyId,
    /// Built in, added, and of its phase.
    pub immunities: DamageMask,
    /// What its spec says of other damage types. `resist` has them too.
    pub grades: Grades,
    /// The group's, or a leader's own.
    pub name: Option<Arc<str>>,
    /// Those that it is born with too.
    pub affixes: Vec<AffixId>,
    pub health: Amount,
    pub shield: Amount,
    pub armor: Amount,
    /// A tick.
    pub speed: Distance,
    pub bounty: Gold,
    pub experience: Experience,
    pub lives: u32,
    pub boss: bool,
    pub flying: bool,
    pub strikes_towers: bool,
    pub resist: Resistances,
    pub kit: Arc<Kit>,
    pub(crate) key: BreedKey,
    /// The group's health multiplier, which auras grow by too.
    pub(crate) health_multiplier: Factor,
    /// Whether it needs no [`crate::enemies::abilities::Behaviour`] and no alarm of its own.
    pub(crate) is_plain: bool,
    /// The health below which it enters its next stage, or 0.
    pub(crate) next_stage_below: Amount,
}

hashed! {
    struct Breed as "breed" {
        always {
            kind, immunities, name, affixes, health, shield, armor, speed, bounty, experience, lives, boss, flying,
            strikes_towers, key, health_multiplier, is_plain,
        }
        added { grades }
        derived { resist, kit, next_stage_below }
    }
}

impl Breed {
    /// What one of a group will be like.
    pub fn of(group: &Group, standing: Standing, wave: WaveNumber, catalog: &Catalog) -> Self {
        Self::new(BreedKey::new(Default::default(), group, standing, wave), group, catalog)
    }

    pub(super) fn new(key: BreedKey, group: &Group, catalog: &Catalog) -> Self {
        let (enemy, standing) = (&catalog.enemies[key.kind], &key.standing);
        let rank = standing.rank.map(|rank| &catalog.ranks[rank]);
        let inborn = enemy.affixes.iter().filter(|affix| !standing.affixes.contains(affix));
        let ids: Vec<_> = standing.affixes.iter().chain(inborn).copied().collect();
        let affixes: Vec<_> = ids.iter().map(|&id| &catalog.affixes[id]).collect();
        let health = enemy.health * group.health * rank.map_or(Factor::ONE, |rank| rank.health);
        let health = affixes.iter().fold(health, |health, affix| health * affix.health).max(Amount::from_raw(1));
        let kit = Kit::new(&key, group, &affixes, health, catalog);
        let (kind, grades) = (key.form(catalog), group.spec.grades);
        let form = &catalog.enemies[kind];

        let mut resist = form.resist.clone().replaced(grades.factors());
        standing.wards.iter().for_each(|&(damage_type, takes)| resist.strengthen(damage_type, takes));
        let phases = kit.abilities.phases.as_ref();
        let phase = phases.and_then(|phases| phases.immunities.get(key.phase as usize)).copied().unwrap_or_default();

        let own = key.is_as_written().then_some(group);
        let boss = own.map_or(enemy.boss, |group| group.boss || (key.evolved && enemy.boss));
        let reward = if key.pays { rank.map_or(Factor::ONE, |rank| rank.reward) } else { Factor::ZERO };
        let strikes_towers = form.strikes_towers || rank.is_some();
        Self {
            kind,
            grades,
            next_stage_below: enemy.stages.get(key.stage as usize).map_or(Amount::ZERO, |stage| health * stage.below),
            immunities: key.immunities.union(resist.immunities()).union(phase),
            name: own.and_then(|group| group.name.clone()).or_else(|| standing.name.clone()),
            health,
            shield: enemy.shield + if key.offspring { Amount::ZERO } else { group.shield },
            armor: affixes.iter().fold(form.armor, |armor, affix| armor + affix.armor),
            speed: affixes
                .iter()
                .fold(form.speed * group.speed, |speed, affix| speed * affix.speed)
                .max(Distance::from_raw(1)),
            bounty: enemy.bounty * group.bounty * reward,
            experience: enemy.experience * reward,
            lives: own.and_then(|it| it.lives).or(enemy.lives).unwrap_or(if boss {
                catalog.rules.boss_lives
            } else {
                1
            }),
            boss,
            flying: form.flying,
            strikes_towers,
            is_plain: !strikes_towers && !kit.has_behaviour() && !kit.has_beats(),
            affixes: ids,
            resist,
            kit: Arc::new(kit),
            health_multiplier: group.health,
            key,
        }
    }

    pub fn standing(&self) -> &Standing {
        &self.key.standing
    }

    /// With every immunity that it has now.
    pub fn spec(&self) -> Spec {
        Spec { base: self.kind, immunities: self.immunities, grades: self.grades }
    }

    /// Its kind before any stage gave it another form.
    pub fn born_as(&self) -> EnemyId {
        self.key.kind
    }

    /// All the stages of the enemy that it was born as, and how many of them it has entered.
    pub fn stages<'a>(&self, catalog: &'a Catalog) -> (&'a [Stage], usize) {
        (&catalog.enemies[self.key.kind].stages, self.key.stage as usize)
    }

    /// What its blows on a blocker or a fighter are multiplied by.
    pub fn blow_force(&self, catalog: &Catalog) -> Factor {
        catalog.rules.blow_force(self.health_multiplier)
    }

    /// Whether it has been raised from the dead.
    pub fn is_raised(&self) -> bool {
        self.key.raised
    }

    /// The immunities that its next phase adds.
    pub fn next_phase(&self) -> Option<DamageMask> {
        let phases = &self.kit.abilities.phases.as_ref()?.immunities;
        phases.get((self.key.phase as usize + 1) % phases.len()).copied()
    }
}
