//! What the player can read of the waves: which are shown, and who comes in them.

use std::cmp::Reverse;

use ninefold_content::{Group, Level, PathId, Prompt, Tile, WaveNumber, limits};
use ninefold_sim::World;

/// A HUD has room for far fewer groups than a file may hold.
const MOST_GROUPS: usize = 200;

pub(crate) fn is_fighting(world: &World) -> bool {
    world.enemy_count() > 0 || !world.is_between_waves()
}

/// The waves that have a card: all that are on the road, and then the next few.
pub(crate) fn shown(world: &World) -> impl Iterator<Item = WaveNumber> {
    let ahead = std::iter::successors(world.next_wave(), |wave| Some(wave.next()));
    let ahead = ahead.take(limits::PREVIEW - usize::from(world.running_wave().is_some()));
    world.running_waves().chain(ahead).filter(|&wave| world.level().has_wave(wave))
}

/// A wave's groups as its card has them. Whoever can undo a defence comes first.
pub(crate) fn groups_by_threat(wave: WaveNumber, world: &World) -> Vec<(usize, Group)> {
    let mut groups: Vec<_> = groups(wave, world).collect();
    groups.sort_by_key(|(_, group)| {
        let has_immunity = !group.spec.all_immunities(world.level().catalog()).is_empty();
        Reverse((group.boss, has_immunity, group.rank.is_some(), group.spec.parts().next().is_some()))
    });
    groups
}

/// The groups of a wave that bring anyone, each with its place in the wave.
pub(crate) fn groups(wave: WaveNumber, world: &World) -> impl Iterator<Item = (usize, Group)> {
    world.level().groups(wave, world.seed()).enumerate().filter(|(_, group)| group.count > 0).take(MOST_GROUPS)
}

/// The paths that a group's enemies take.
pub(crate) fn routes(group: &Group, wave: WaveNumber, level: &Level) -> Vec<PathId> {
    group.paths(&level.map, wave, level.catalog()).into_iter().take(group.count as usize).collect()
}

/// What the level has to say before the next wave.
pub(crate) fn prompts(world: &World) -> impl Iterator<Item = &Prompt> {
    let next = world.next_wave().filter(|_| world.outcome().is_none());
    world.level().prompts.iter().filter(move |prompt| Some(prompt.wave) == next)
}

/// The tile that a prompt points at, if one does.
pub(crate) fn focus(world: &World) -> Option<Tile> {
    let mut tiles = prompts(world).filter_map(|prompt| prompt.at);
    tiles.find(|&at| world.structure(at).is_none())
}
