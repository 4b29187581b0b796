//! How the foes of the moment take a damage type.

use ninefold_content::{Catalog, DamageTypeId, Factor, PowerId, Spec, Stage, Terrain, TowerId, WaveNumber};
use ninefold_sim::{Breed, Foes, World};
use ninefold_ui::{Grade, describe};

/// Some or all of the foes are immune, weak or resistant to a damage type.
#[derive(Clone, Copy)]
pub(crate) struct Matchup {
    /// Absent in a fight.
    pub(crate) coming_wave: Option<WaveNumber>,
    pub(crate) damage_type: DamageTypeId,
    pub(crate) grade: Grade,
    pub(crate) is_total: bool,
}

impl Matchup {
    /// One for each grade that any of the foes has.
    pub(crate) fn of_type(damage_type: DamageTypeId, foes: &Foes<'_>) -> Vec<Self> {
        let graded = |breed: &Breed| {
            Grade::of(if breed.immunities.contains(damage_type) {
                Factor::ZERO
            } else {
                breed.resist.factor(damage_type)
            })
        };
        let matchup = |grade| {
            let count = foes.breeds.iter().filter(|breed| graded(breed) == Some(grade)).count();
            let is_total = count == foes.breeds.len();
            (count > 0).then_some(Self { coming_wave: foes.coming_wave, damage_type, grade, is_total })
        };
        Grade::ALL.into_iter().filter_map(matchup).collect()
    }

    /// Of a new tower, on a terrain or on plain ground.
    pub(crate) fn of_tower(tower: TowerId, on: Option<&Terrain>, foes: &Foes<'_>, world: &World) -> Vec<Self> {
        let attack = describe::attack_on(&world.level().catalog().towers[tower], on);
        attack.map_or_else(Vec::new, |attack| Self::of_type(attack.damage_type, foes))
    }

    pub(crate) fn of_power(power: PowerId, foes: &Foes<'_>, world: &World) -> Vec<Self> {
        let damage_type = world.power(power).and_then(|power| power.damage_type);
        damage_type.map_or_else(Vec::new, |damage_type| Self::of_type(damage_type, foes))
    }
}

/// Each type that does not deal its plain damage to a spec, with the share that it deals.
pub(crate) fn grades(spec: Spec, catalog: &Catalog) -> Vec<(Grade, DamageTypeId, Factor)> {
    Grade::all(&spec.resistances(catalog), spec.all_immunities(catalog), catalog)
}

/// The stage that a breed enters next, and its spec then if its form changes.
pub(crate) fn next_stage(breed: &Breed, catalog: &Catalog) -> Option<(Stage, Option<Spec>)> {
    let (stages, entered) = breed.stages(catalog);
    stages.get(entered).map(|&stage| (stage, stage.becomes.map(|base| Spec { base, ..breed.spec() })))
}
