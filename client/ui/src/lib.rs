//! The one look of the game and the editor: colours, fonts, and widgets made from the sprite atlas.
//!
//! Everything here serves Ninefold's other crates and may change.

#![doc(hidden)]

mod badges;
mod boon;
mod camera;
mod chooser;
pub mod describe;
mod grade;
pub mod input;
mod layers;
mod layout;
mod map_picture;
mod portrait;
mod sprites;
#[cfg(test)]
mod testing;
mod text_field;
pub mod theme;
mod toughness;
mod words;

pub use boon::{BoonPart, boon_parts_ui};
pub use camera::{Camera, Room, View};
pub use chooser::{BinView, Choice, Chooser, ChooserMode, FilePick, Picked, Upload, delete_ui, download_ui};
pub use egui_phosphor::fill as icon;
pub use grade::Grade;
pub use layers::layers;
pub use layout::{LEAST_TEXT, Layout, Pointer, TARGET};
pub use map_picture::{paint_map, terrain_color};
pub use portrait::Skin;
pub use sprites::{
    Cutout, EnemyArt, FighterArt, HALO_CANVAS, HALO_RING, HALOS, HeroArt, Layer, Sprites, TowerArt, Uv, blend,
};
pub use text_field::{ask_for_digits, report_text_field};
pub use toughness::Toughness;
pub use words::{ago, round_step, sentence, short};
