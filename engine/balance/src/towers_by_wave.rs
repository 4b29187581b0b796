//! A record of a game's towers, so that a wave can be played against them again.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use ninefold_content::{Catalog, Prebuilt, Tile, WaveNumber};
use ninefold_sim::World;

/// What stood on the board in each wave of a game.
#[derive(Clone, Default)]
pub struct TowersByWave {
    /// What the towers' ids are indices into.
    catalog: Arc<Catalog>,
    by_wave: BTreeMap<WaveNumber, Board>,
}

#[derive(Clone, Default)]
struct Board {
    structures: Vec<Prebuilt>,
    cleared: BTreeSet<Tile>,
}

impl TowersByWave {
    /// Takes note of a game as it is now.
    pub fn record(&mut self, world: &World) {
        self.catalog = Arc::clone(world.level().shared_catalog());
        let Board { structures, cleared } = self.by_wave.entry(world.current_wave()).or_default();
        cleared.clone_from(world.cleared());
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
        self.by_wave.values().all(|board| board.structures.is_empty())
    }

    /// That of this wave, or of the last one before it that was played, or else of the first that was.
    fn board(&self, wave: WaveNumber) -> Option<&Board> {
        self.by_wave.range(..=wave).next_back().or(self.by_wave.first_key_value()).map(|(_, board)| board)
    }

    /// The tiles whose obstacles had been cleared by a wave.
    pub fn cleared(&self, wave: WaveNumber) -> impl Iterator<Item = Tile> {
        self.board(wave).into_iter().flat_map(|board| board.cleared.iter().copied())
    }

    pub fn structures(&self, wave: WaveNumber, catalog: &Catalog) -> Vec<Prebuilt> {
        let played = self.board(wave).into_iter().flat_map(|board| &board.structures);
        let same = |old: &Prebuilt| {
            catalog.towers.find(self.catalog.towers.name(old.tower)).ok().map(|tower| Prebuilt { tower, ..*old })
        };
        played.filter_map(same).collect()
    }
}
