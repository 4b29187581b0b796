//! A record of a game's towers, so that a wave can be played against them again.

use std::collections::BTreeMap;
use std::sync::Arc;

use ninefold_content::{Catalog, Prebuilt, WaveNumber};
use ninefold_sim::World;

/// What stood on the board in each wave of a game.
#[derive(Clone, Default)]
pub struct TowersByWave {
    /// What the towers' ids are indices into.
    catalog: Arc<Catalog>,
    by_wave: BTreeMap<WaveNumber, Vec<Prebuilt>>,
}

impl TowersByWave {
    /// Takes note of a game as it is now.
    pub fn record(&mut self, world: &World) {
        self.catalog = Arc::clone(world.level().shared_catalog());
        let structures = self.by_wave.entry(world.current_wave()).or_default();
        // A blocker that has fallen was still a part of this wave's defence.
        structures.retain(|old| world.rubble().contains(&old.at) && world.structure(old.at).is_none());
        let built = world.structures().iter();
        structures.extend(built.map(|it| Prebuilt {
            tower: it.tower,
            at: it.at,
            tier: it.tier,
            targeting: it.targeting,
        }));
    }

    /// Whether nothing stood in any wave.
    pub fn is_empty(&self) -> bool {
        self.by_wave.values().all(Vec::is_empty)
    }

    /// The structures of this wave, or of the last one before it that was played, or else of the first that was.
    pub fn structures(&self, wave: WaveNumber, catalog: &Catalog) -> Vec<Prebuilt> {
        let nearest = self.by_wave.range(..=wave).next_back().or(self.by_wave.first_key_value());
        let played = nearest.into_iter().flat_map(|(_, structures)| structures);
        let same = |old: &Prebuilt| {
            catalog.towers.find(self.catalog.towers.name(old.tower)).ok().map(|tower| Prebuilt { tower, ..*old })
        };
        played.filter_map(same).collect()
    }
}
