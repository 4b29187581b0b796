//! One wave of a level, played by itself to be watched. Leaks do not end it, and no later wave joins it.

use std::borrow::Cow;
use std::sync::Arc;

use ninefold_content::{Level, WaveNumber};
use ninefold_sim::{Allowance, Command, World};

/// Such a wave is only for looks, and must not slow whatever shows it.
const GLIMPSE: Allowance = Allowance { megabytes: 16, steps: 200_000 };

/// A world with no towers, in which the wave has just started. It ends early if the wave is vast.
pub fn world(whole: &Level, wave: WaveNumber) -> World {
    start(World::within(level(whole, wave), whole.seed(), GLIMPSE).skipped_to(wave, whole.gold))
}

/// A level that ends with this wave, and that leaks do not end.
pub fn level(whole: &Level, wave: WaveNumber) -> Arc<Level> {
    let mut level = whole.clone();
    let generated =
        (whole.waves.len()..=wave.index()).map_while(|index| whole.wave(WaveNumber::from_index(index), whole.seed()));
    level.waves.extend(generated.map(Cow::into_owned));
    level.waves.truncate(wave.index() + 1);
    (level.lives, level.endless) = (u32::MAX, false);
    // So that each group is seen on its own path.
    level.triggers.iter_mut().for_each(|trigger| trigger.path = None);
    Arc::new(level)
}

/// Calls the wave that a new world waits for.
pub fn start(mut world: World) -> World {
    // A world that has not started has a wave to call.
    let _ = world.apply(Command::CallWave, &mut ());
    world
}
