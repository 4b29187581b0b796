//! One wave of a level, played by itself to be watched. Leaks do not end it, and no later wave joins it.

use std::borrow::Cow;
use std::sync::Arc;

use ninefold_content::{Level, WaveNumber};
use ninefold_sim::{Command, World};

/// A world with no towers, in which the wave has just started.
pub fn world(whole: &Level, wave: WaveNumber) -> World {
    start(World::before_wave(level(whole, wave), wave, whole.gold))
}

/// A level that ends with this wave, and that leaks do not end.
pub fn level(whole: &Level, wave: WaveNumber) -> Arc<Level> {
    let mut level = whole.clone();
    let generated =
        (whole.waves.len()..=wave.index()).map_while(|index| whole.wave(WaveNumber::from_index(index), whole.seed()));
    level.waves.extend(generated.map(Cow::into_owned));
    level.waves.truncate(wave.index() + 1);
    (level.lives, level.endless) = (u32::MAX, false);
    Arc::new(level)
}

/// Calls the wave that a new world waits for.
pub fn start(mut world: World) -> World {
    // A world that has not started has a wave to call.
    let _ = world.apply(Command::CallWave, &mut ());
    world
}
