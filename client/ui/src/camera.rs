//! From tiles to the screen and back, with zoom and pan.

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use ninefold_content::{Map, Tile};

/// The widest that a tile gets, in points.
const CLOSEST: f32 = 140.0;
/// Tiles shown around the map, in which gates and keeps stand. Most of the height is above it, for the first row's towers.
const FRAME: Vec2 = vec2(2.2, 1.3);

/// The part of the frame that is above the map.
const HEADROOM: f32 = 1.0;
/// The tiles of frame that panels leave free: at both sides together, and beneath.
const KEPT_CLEAR: Vec2 = vec2(1.8, 0.2);

/// The place of a board that has panels standing on its edges.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    /// All that is drawn on.
    pub window: Rect,
    /// The part between the panels.
    pub clear: Rect,
}

#[derive(Clone, Copy)]
pub struct Camera {
    /// 1 shows the whole map.
    zoom: f32,
    /// From the map's middle, in tiles.
    pan: Vec2,
}

#[derive(Clone, Copy)]
pub struct View {
    /// The part of the screen that the board has.
    pub rect: Rect,
    /// A tile's width in points.
    pub tile: f32,
    origin: Pos2,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: 1.0, pan: Vec2::ZERO }
    }
}

fn extent(map: &Map) -> Vec2 {
    vec2(map.width as f32, map.height as f32)
}

impl Room {
    /// With no panels.
    pub const fn all(window: Rect) -> Self {
        Self { window, clear: window }
    }

    /// What to give a camera, so that a map of this many tiles is as large as it can be with every tile in the clear.
    /// Some of its frame lies under the panels.
    pub fn stage(self, tiles: Vec2) -> Rect {
        let (Self { window, clear }, needed) = (self, tiles + KEPT_CLEAR);
        let with_headroom = (clear.bottom() - window.top()) / (needed.y + HEADROOM);
        let tile = (clear.size() / needed).min_elem().min(with_headroom).clamp(0.1, CLOSEST);
        let highest = clear.top().max(window.top() + HEADROOM * tile);
        let top = (highest + clear.bottom() - needed.y * tile) / 2.0;
        let size = (tiles + FRAME) * tile;
        Rect::from_min_size(pos2(clear.center().x - size.x / 2.0, top - HEADROOM * tile), size)
    }

    pub fn stage_for(self, map: &Map) -> Rect {
        self.stage(extent(map))
    }
}

impl Camera {
    pub fn view(self, map: &Map, rect: Rect) -> View {
        let tile = (rect.size() / (extent(map) + FRAME)).min_elem().clamp(0.1, CLOSEST) * self.zoom;
        let middle = (extent(map) - vec2(1.0, 1.7)) / 2.0 + self.pan;
        View { rect, tile, origin: rect.center() - middle * tile }
    }

    /// Zooms so that what is under `anchor` stays there.
    pub fn zoom(&mut self, factor: f32, anchor: Pos2, map: &Map, rect: Rect) {
        let before = self.view(map, rect);
        self.zoom = (self.zoom * factor).clamp(1.0, (CLOSEST * self.zoom / before.tile).max(1.0));
        self.pan(anchor - self.view(map, rect).to_screen(before.to_board(anchor)), map, rect);
    }

    /// Drags the board by some points. It stops at the map's edges.
    pub fn pan(&mut self, by: Vec2, map: &Map, rect: Rect) {
        self.pan -= by / self.view(map, rect).tile;
        self.keep_filled(rect.size(), map, rect);
    }

    /// Pans back as far as it takes for the map to fill an area of this size, or to be in its middle.
    pub fn keep_filled(&mut self, size: Vec2, map: &Map, rect: Rect) {
        let slack = ((extent(map) + FRAME - size / self.view(map, rect).tile) / 2.0).max(Vec2::ZERO);
        self.pan = self.pan.clamp(-slack, slack);
    }
}

impl View {
    pub fn to_screen(self, at: Pos2) -> Pos2 {
        self.origin + at.to_vec2() * self.tile
    }

    pub fn to_board(self, on_screen: Pos2) -> Pos2 {
        let offset = (on_screen - self.origin) / self.tile;
        pos2(offset.x, offset.y)
    }

    /// With the board moved by so many tiles.
    pub fn nudged(self, by: Vec2) -> Self {
        Self { origin: self.origin + by * self.tile, ..self }
    }

    pub fn tile_at(self, on_screen: Pos2) -> Tile {
        let at = self.to_board(on_screen).round();
        Tile::new(at.x as i32, at.y as i32)
    }

    /// Whether something within `reach` tiles of a point could be seen.
    pub fn shows(self, at: Pos2, reach: f32) -> bool {
        self.rect.expand(reach * self.tile).contains(self.to_screen(at))
    }
}
