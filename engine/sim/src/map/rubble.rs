//! Where blockers have fallen, and none can be built for now.

use ninefold_content::{Tile, WaveNumber};

use crate::hash::hashed;

/// Oldest first.
#[derive(Clone, Default)]
pub(crate) struct Rubble {
    tiles: Vec<Tile>,
    /// For each tile, the first wave that had not started when its blocker fell.
    pub(crate) next_waves: Vec<WaveNumber>,
}

hashed!(struct Rubble as "rubble" { always { tiles, next_waves } });

impl Rubble {
    pub(crate) fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub(crate) fn add(&mut self, at: Tile, next_wave: WaveNumber) {
        self.tiles.push(at);
        self.next_waves.push(next_wave);
    }

    /// Clears what fell before the oldest wave that is left had started. Calling a wave early thus clears nothing.
    pub(crate) fn clear_before(&mut self, oldest: WaveNumber) {
        let cleared = self.next_waves.partition_point(|&next| next <= oldest);
        self.tiles.drain(..cleared);
        self.next_waves.drain(..cleared);
    }
}
