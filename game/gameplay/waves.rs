//! What the player can read of the waves: which are shown, who comes in them, and what they are immune to.

use std::cmp::Reverse;

use ninefold_content::{
    DamageTypeId, Group, Level, PathId, PowerId, Prompt, Route, TierId, TowerId, WaveNumber, limits,
};
use ninefold_sim::{Foes, World};

/// A HUD has room for far fewer groups than a file may hold.
const MOST_GROUPS: usize = 200;

/// Some or all of the foes are immune to a damage type.
#[derive(Clone, Copy)]
pub(crate) struct Immunity {
    /// Absent in a fight.
    pub(crate) coming_wave: Option<WaveNumber>,
    pub(crate) damage_type: DamageTypeId,
    pub(crate) is_total: bool,
}

impl Immunity {
    pub(crate) fn to_type(damage_type: DamageTypeId, foes: &Foes<'_>) -> Option<Self> {
        let immune = foes.breeds.iter().filter(|breed| breed.immunities.contains(damage_type)).count();
        let is_total = immune == foes.breeds.len();
        (immune > 0).then_some(Self { coming_wave: foes.coming_wave, damage_type, is_total })
    }

    /// To a new tower.
    pub(crate) fn to_tower(tower: TowerId, foes: &Foes<'_>, world: &World) -> Option<Self> {
        Self::to_type(world.level().catalog().towers[tower].tier(TierId::FIRST)?.attack?.damage_type, foes)
    }

    pub(crate) fn to_power(power: PowerId, foes: &Foes<'_>, world: &World) -> Option<Self> {
        Self::to_type(world.power(power)?.damage_type?, foes)
    }
}

pub(crate) fn is_fighting(world: &World) -> bool {
    world.enemy_count() > 0 || !world.is_between_waves()
}

/// The waves that have a card: the running one, and then those that have not started.
pub(crate) fn shown(world: &World) -> impl Iterator<Item = WaveNumber> {
    let ahead = std::iter::successors(world.next_wave(), |wave| Some(wave.next()));
    world.running_wave().into_iter().chain(ahead).take(limits::PREVIEW).filter(|&wave| world.level().has_wave(wave))
}

/// A wave's groups as its card has them. Whoever can undo a defence comes first.
pub(crate) fn groups_by_threat(wave: WaveNumber, world: &World) -> Vec<(usize, Group)> {
    let mut groups: Vec<_> = groups(wave, world).collect();
    groups.sort_by_key(|(_, group)| {
        Reverse((group.boss, !group.spec.all_immunities(world.level().catalog()).is_empty(), group.rank.is_some()))
    });
    groups
}

/// The groups of a wave that bring anyone, each with its place in the wave.
pub(crate) fn groups(wave: WaveNumber, world: &World) -> impl Iterator<Item = (usize, Group)> {
    world.level().groups(wave, world.seed()).enumerate().filter(|(_, group)| group.count > 0).take(MOST_GROUPS)
}

/// The paths that a group's enemies take.
pub(crate) fn routes(group: &Group, level: &Level) -> Vec<PathId> {
    match group.route {
        Route::One(path) => vec![path],
        Route::All => level.map.paths.ids().take(group.count as usize).collect(),
    }
}

/// What the level has to say before the next wave.
pub(crate) fn prompts(world: &World) -> impl Iterator<Item = &Prompt> {
    let next = world.next_wave().filter(|_| world.outcome().is_none());
    world.level().prompts.iter().filter(move |prompt| Some(prompt.wave) == next)
}
