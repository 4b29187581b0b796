//! All that is kept from frame to frame to draw a board.

use std::sync::Arc;

use ninefold_content::{Catalog, Library};
use ninefold_ui::Sprites;

use crate::art::Textures;
use crate::board::{self, Batch, Density, Scene};
use crate::gpu::{DrawCounts, Gpu};

pub struct Renderer {
    gpu: Gpu,
    textures: Textures,
    batch: Batch,
    density: Density,
}

impl Renderer {
    /// It needs an open window.
    pub fn new() -> Result<Self, macroquad::Error> {
        Ok(Self {
            gpu: Gpu::new()?,
            textures: Textures::default(),
            batch: Batch::default(),
            density: Density::default(),
        })
    }

    /// Makes sure that the atlas holds what this catalog needs, with this library's art.
    pub fn prepare(&mut self, library: &Arc<Library>, catalog: &Arc<Catalog>) {
        self.textures.prepare(library, catalog);
    }

    /// The atlas, for the panels.
    pub fn sprites(&self) -> &Sprites {
        self.textures.sprites()
    }

    /// Clears the window, and draws the scene if there is one.
    pub fn draw(&mut self, scene: Option<&Scene<'_>>, pixels_per_point: f32) -> DrawCounts {
        self.gpu.begin(pixels_per_point);
        if let Some(scene) = scene {
            board::draw(scene, &self.density, &mut self.textures, &mut self.batch, &mut self.gpu);
        }
        self.gpu.counts
    }

    /// Draws fewer of a horde while frames are slow, given how long the last one took with so many enemies.
    pub fn keep_up(&mut self, frame_seconds: f32, enemies: usize) {
        self.density.follow(frame_seconds, enemies);
    }
}
