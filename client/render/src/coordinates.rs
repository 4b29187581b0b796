//! Between the world's tiles and positions, and points on the board, where lengths are in tiles.

use egui::{Pos2, pos2};
use ninefold_content::{Distance, Tile};
use ninefold_sim::Position;

pub fn centre(tile: Tile) -> Pos2 {
    pos2(tile.x as f32, tile.y as f32)
}

pub fn tile(point: Pos2) -> Tile {
    Tile::new(point.x.round() as i32, point.y.round() as i32)
}

pub fn point(position: Position) -> Pos2 {
    pos2(position.x.tiles() as f32, position.y.tiles() as f32)
}

pub fn position(point: Pos2) -> Position {
    Position { x: Distance::from_tiles(point.x.into()), y: Distance::from_tiles(point.y.into()) }
}
