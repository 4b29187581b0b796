//! Turning the pictures under `data/art/` into textures: one atlas of sprites, and the ground of the map in view.

mod atlas;
mod crest;

mod fonts;
#[cfg(test)]
mod greyscale_tests;
mod ground;
mod halo;
mod letters;
mod mask;
mod names;
mod pictures;

mod recipe;
mod sheet;
mod thumbnail;

use std::collections::BTreeSet;
use std::sync::Arc;

pub(crate) use atlas::{BoardSprites, Part};
pub use fonts::Face;
pub use ground::campaign_map;
use ground::{Extent, Site};
pub(crate) use ground::{Fitting, FittingKind, Ground, Life};
pub(crate) use names::Names;
use ninefold_content::{Catalog, Library, Map, Tile};
use ninefold_sim::World;
use ninefold_ui::{Sprites, View};
use pictures::Pictures;
pub use pictures::{check, check_brought, check_pack};
use recipe::Recipe;
use sheet::Sheet;
pub use thumbnail::{thumbnail, with_halos};

use crate::gpu::Texture;

/// Keeps the textures in step with what is on screen, and remakes one only when it would differ.
#[derive(Default)]
pub(crate) struct Textures {
    pictures: Pictures,
    /// What they were last made for.
    subject: Option<(Arc<Library>, Arc<Catalog>)>,
    sheet: Option<Sheet>,
    atlas: Option<Texture>,
    sprites: Sprites,
    art: BoardSprites,
    ground: Option<PaintedGround>,
    names: Names,
}

struct PaintedGround {
    map: Arc<Map>,
    catalog: Arc<Catalog>,
    cleared: BTreeSet<Tile>,
    wounds: u8,
    extent: Extent,
    ground: Ground,
    texture: Texture,
}

impl Textures {
    /// Makes sure that the atlas holds what this catalog needs, with its own pictures over the library's.
    pub(crate) fn prepare(&mut self, library: &Arc<Library>, catalog: &Arc<Catalog>) {
        let last = self.subject.replace((Arc::clone(library), Arc::clone(catalog)));
        if last.is_some_and(|last| Arc::ptr_eq(&last.0, library) && Arc::ptr_eq(&last.1, catalog)) {
            return;
        }
        let changed = self.pictures.follow(library, catalog);
        self.ground.take_if(|_| changed.iter().any(|name| name.starts_with("props/")));
        let is_stale = |recipe: &Recipe| recipe.picture().is_some_and(|name| changed.contains(name));
        let recipes = atlas::plan(catalog, &self.pictures);
        let sheet = match self.sheet.take() {
            Some(sheet) if sheet.holds_just(&recipes) && !recipes.iter().any(is_stale) => sheet,
            earlier => {
                let sheet = Sheet::repaint(&recipes, earlier, is_stale, &self.pictures);
                self.atlas = sheet.pixmap().map(|pixmap| Texture::new(&pixmap, true));
                sheet
            }
        };
        (self.sprites, self.art) = atlas::locate(catalog, &self.pictures, self.sheet.insert(sheet));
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

    pub(crate) fn life(&self) -> Option<&Life> {
        self.ground.as_ref().map(|painted| &painted.ground.life)
    }

    /// The world's ground, wide and sharp enough to fill a view.
    pub(crate) fn ground(&mut self, world: &World, view: View, pixels_per_point: f32) -> Option<(&Ground, &Texture)> {
        let (map, catalog, cleared) = (&world.level().map, world.level().shared_catalog(), world.cleared());
        let (needed, wounds) = (Extent::filling(view, pixels_per_point, map, 0.0), ground::suffered(world));
        let is_as_large = |old: &PaintedGround| (old.map.width, old.map.height) == (map.width, map.height);
        self.ground.take_if(|old| !is_as_large(old) || !old.extent.serves(needed));
        let is_current = |old: &PaintedGround| {
            Arc::ptr_eq(&old.map, map)
                && Arc::ptr_eq(&old.catalog, catalog)
                && (&old.cleared, old.wounds) == (cleared, wounds)
        };
        if !self.ground.as_ref().is_some_and(is_current) {
            let fresh = || Extent::filling(view, pixels_per_point, map, ground::SPARE);
            let extent = self.ground.as_ref().map_or_else(fresh, |old| old.extent);
            let site = Site::survey(map, cleared, extent.margin, catalog, &self.pictures).wounded(wounds);
            let (ground, texture) = match self.ground.take().filter(|old| old.ground.can_become(&site)) {
                Some(PaintedGround { mut ground, texture, .. }) => {
                    if let Some(part) = ground.repaint(site, &self.pictures) {
                        texture.patch(part.corner, &part.pixmap);
                    }
                    (ground, texture)
                }
                None => {
                    let (ground, pixmap) = Ground::paint(site, extent.pixels_per_tile, &self.pictures)?;
                    (ground, Texture::new(&pixmap, true))
                }
            };
            let (map, catalog, cleared) = (Arc::clone(map), Arc::clone(catalog), cleared.clone());
            self.ground = Some(PaintedGround { map, catalog, cleared, wounds, extent, ground, texture });
        }
        self.ground.as_ref().map(|painted| (&painted.ground, &painted.texture))
    }
}
