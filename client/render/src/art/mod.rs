//! Turning the pictures under `data/art/` into textures: one atlas of sprites, and the ground of the map in view.

mod atlas;
mod crest;
mod fit;
mod fonts;
mod ground;
mod halo;
mod letters;
mod mask;
mod names;
mod pictures;
mod raster;
mod recipe;
mod svg;

use std::sync::Arc;

pub(crate) use atlas::BoardSprites;
use atlas::Sheet;
pub use fonts::Face;
pub(crate) use ground::Ground;
pub use ground::campaign_map;
pub(crate) use names::Names;
use ninefold_content::{Catalog, Level, Library, Map, Theme};
use ninefold_ui::Sprites;
use pictures::Pictures;
pub use pictures::check;

use crate::gpu::Texture;

/// Keeps the textures in step with what is on screen, and remakes one only when it would differ.
pub(crate) struct Textures {
    pictures: Pictures,
    catalog: Option<Arc<Catalog>>,
    sheet: Option<Sheet>,
    atlas: Option<Texture>,
    sprites: Sprites,
    art: BoardSprites,
    ground: Option<PaintedGround>,
    names: Names,
}

struct PaintedGround {
    map: Arc<Map>,
    theme: Theme,
    pixels_per_tile: u32,
    ground: Ground,
    texture: Texture,
}

impl Textures {
    pub(crate) fn new(library: &Library) -> Self {
        let pictures = Pictures::new(library);
        Self {
            pictures,
            catalog: None,
            sheet: None,
            atlas: None,
            sprites: Sprites::default(),
            art: BoardSprites::default(),
            ground: None,
            names: Names::default(),
        }
    }

    /// Makes sure that the atlas holds what this catalog needs.
    pub(crate) fn prepare(&mut self, catalog: &Arc<Catalog>) {
        if self.catalog.replace(Arc::clone(catalog)).is_some_and(|last| Arc::ptr_eq(&last, catalog)) {
            return;
        }
        let recipes;
        (recipes, self.sprites, self.art) = atlas::plan(catalog, &self.pictures);
        if self.sheet.as_ref().is_none_or(|sheet| sheet.recipes != recipes) {
            self.sheet = Sheet::paint(recipes, self.sheet.as_ref(), &self.pictures);
            self.atlas = self.sheet.as_ref().map(|sheet| Texture::new(&sheet.pixmap, true));
        }
        self.sheet.iter().for_each(|sheet| sheet.measure_towers(&mut self.sprites));
        self.sprites.texture = self.atlas.as_ref().map(|atlas| atlas.id).unwrap_or_default();
    }

    pub(crate) fn sprites(&self) -> &Sprites {
        &self.sprites
    }

    pub(crate) fn art(&self) -> &BoardSprites {
        &self.art
    }

    pub(crate) fn names(&mut self) -> &mut Names {
        &mut self.names
    }

    pub(crate) fn atlas(&self) -> Option<&Texture> {
        self.atlas.as_ref()
    }

    /// The level's ground, sharp enough to be shown at `tile_pixels` a tile.
    pub(crate) fn ground(&mut self, level: &Level, tile_pixels: f32) -> Option<(&Ground, &Texture)> {
        let theme = &level.catalog().themes[level.map.theme];
        let pixels_per_tile = ground::resolution(&level.map, tile_pixels);
        self.ground.take_if(|old| {
            let same_map = Arc::ptr_eq(&old.map, &level.map) || old.map == level.map;
            !same_map || old.theme != *theme || old.pixels_per_tile < pixels_per_tile
        });
        if self.ground.is_none() {
            let (ground, pixmap) = ground::paint(&level.map, theme, pixels_per_tile, &self.pictures)?;
            let texture = Texture::new(&pixmap, true);
            self.ground = Some(PaintedGround {
                map: Arc::clone(&level.map),
                theme: theme.clone(),
                pixels_per_tile,
                ground,
                texture,
            });
        }
        self.ground.as_ref().map(|painted| (&painted.ground, &painted.texture))
    }
}
