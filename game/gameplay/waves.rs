//! What the player can read of the waves: which one is next, who comes in it, and what they are immune to.

use ninefold_content::{DamageTypeId, Group, Level, PathId, PowerId, Prompt, Route, TierId, TowerId, WaveNumber};
use ninefold_sim::World;

/// A HUD has room for far fewer groups than a file may hold.
const MOST_GROUPS: usize = 200;

/// Some or all of a wave is immune to a damage type.
#[derive(Clone, Copy)]
pub(crate) struct Immunity {
    pub(crate) wave: WaveNumber,
    pub(crate) damage_type: DamageTypeId,
    pub(crate) is_total: bool,
}

impl Immunity {
    pub(crate) fn in_wave(wave: WaveNumber, damage_type: DamageTypeId, world: &World) -> Option<Self> {
        let catalog = world.level().catalog();
        let immune = groups(wave, world).map(|(_, it)| it.spec.all_immunities(catalog).contains(damage_type));
        let (any, is_total) = immune.fold((false, true), |(any, all), immune| (any || immune, all && immune));
        any.then_some(Self { wave, damage_type, is_total })
    }

    /// To a new tower, in the wave ahead.
    pub(crate) fn to_tower(tower: TowerId, world: &World) -> Option<Self> {
        let attack = world.level().catalog().towers[tower].tier(TierId::FIRST)?.attack?;
        Self::in_wave(ahead(world), attack.damage_type, world)
    }

    /// To a power, in the wave that it would be used on.
    pub(crate) fn to_power(power: PowerId, world: &World) -> Option<Self> {
        Self::in_wave(at_hand(world), world.power(power)?.damage_type?, world)
    }
}

pub(crate) fn is_fighting(world: &World) -> bool {
    world.enemy_count() > 0 || !(world.is_waiting() || world.countdown().is_some())
}

/// The next wave, or the last while it runs.
pub(crate) fn ahead(world: &World) -> WaveNumber {
    world.next_wave().unwrap_or(WaveNumber::from_index(world.waves_started().saturating_sub(1)))
}

/// The wave on the road, or else the next.
pub(crate) fn at_hand(world: &World) -> WaveNumber {
    let latest = world.waves_started().checked_sub(1).filter(|_| is_fighting(world));
    latest.map_or(ahead(world), WaveNumber::from_index)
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
