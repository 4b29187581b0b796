//! Drawing a world: the atlas and the ground, which are painted from the content's pictures, and the board, which is drawn with them.
//!
//! A screen describes what to show as a [`Scene`], and the [`Renderer`] draws it. Nothing here changes a world.
//! Everything here serves the `ninefold` program and may change.

#![doc(hidden)]

mod art;
mod board;
mod coordinates;
mod gpu;
mod illustration;
mod landmarks;
mod mood;
mod noise;
mod palette;
mod renderer;
#[cfg(test)]
mod testing;

pub use art::{
    Face, campaign_map, check as check_art, check_brought as check_brought_art, check_pack as check_pack_art,
    thumbnail, with_halos,
};
pub use board::{
    Aim, BoardOptions, Effects, Ghost, Overlay, Rally, Scene, enemy_at, fighter_at, gates, paint_gate_signs, paint_seat,
};
pub use coordinates::{centre, point, position, tile};
pub use gpu::{DrawCounts, INDICES, VERTICES};
pub use illustration::{Drawn, Illustration};
pub use renderer::Renderer;
