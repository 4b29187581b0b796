//! Where the board is on the screen, how near the camera is, and where the cursor stands.

use egui::{Pos2, Rect, Vec2};
use ninefold_content::{Map, Tile};
use ninefold_render::centre;
use ninefold_ui::{Camera, Layout, Room, View};

/// In a compact layout, a map whose tiles would be narrower than this opens zoomed in, in points.
const LEAST_TILE: f32 = 22.0;
/// It then fills the board's height, within these widths of a tile.
const ZOOMED_TILE: [f32; 2] = [24.0, 35.0];
/// A smaller zoom is not worth the part of the map that it hides.
const LEAST_ZOOM: f32 = 1.3;

#[derive(Clone, Copy)]
pub(crate) struct Viewport {
    camera: Camera,
    pub(crate) room: Room,
    pub(crate) cursor: Option<Cursor>,
    /// What the camera was set for.
    pub(crate) layout: Layout,
    focus: Option<Tile>,
}

#[derive(Clone, Copy)]
pub(crate) struct Cursor {
    pub(crate) tile: Tile,
    /// Where on the board exactly, for aiming.
    pub(crate) point: Pos2,
    /// It was stepped there, so it stays until the pointer moves.
    pub(crate) by_keys: bool,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { camera: Camera::default(), room: Room::all(Rect::ZERO), cursor: None, layout: Layout::Desk, focus: None }
    }
}

impl Viewport {
    /// The camera starts afresh when a phone is turned. There it also goes to each new `focus`, or else to the gate.
    pub(super) fn lay_out(&mut self, room: Room, layout: Layout, focus: Option<Tile>, map: &Map) {
        self.room = room;
        if std::mem::replace(&mut self.layout, layout) != layout {
            (self.camera, self.focus) = (Camera::default(), None);
            let whole = self.view(map).tile;
            let filling = (room.clear.height() / (map.height as f32 + 1.5)).clamp(ZOOMED_TILE[0], ZOOMED_TILE[1]);
            if layout.is_compact() && whole < LEAST_TILE && filling > LEAST_ZOOM * whole {
                self.zoom(filling / whole, Some(room.clear.center()), map);
                let gate = map.paths.iter().find_map(|(_, path)| path.points.first());
                gate.into_iter().for_each(|&gate| self.show(gate, map));
            }
        }
        if layout.is_compact() {
            if std::mem::replace(&mut self.focus, focus) != focus {
                focus.into_iter().for_each(|tile| self.show(tile, map));
            }
            self.pan(Vec2::ZERO, map);
        }
    }

    pub(super) fn without_cursor(self) -> Self {
        Self { cursor: None, ..self }
    }

    pub(crate) fn view(&self, map: &Map) -> View {
        self.view_in(self.room, map)
    }

    /// With the board in another part of the screen.
    pub(crate) fn view_in(&self, room: Room, map: &Map) -> View {
        let mut view = self.camera.view(map, room.stage_for(map));
        view.rect = room.window;
        view
    }

    pub(super) fn hover(&mut self, at: Option<Pos2>, has_moved: bool, map: &Map) {
        if has_moved || !self.cursor.is_some_and(|cursor| cursor.by_keys) {
            let view = self.view(map);
            let cursor = at.map(|at| Cursor { tile: view.tile_at(at), point: view.to_board(at), by_keys: false });
            self.cursor = cursor.filter(|cursor| map.ground(cursor.tile).is_some());
        }
    }

    /// Puts the cursor on the tile nearest to the pointer, so that a drag may overshoot the map.
    pub(super) fn hover_nearest(&mut self, at: Pos2, map: &Map) {
        let tile = self.view(map).tile_at(self.room.clear.clamp(at));
        let tile = Tile::new(tile.x.clamp(0, map.width as i32 - 1), tile.y.clamp(0, map.height as i32 - 1));
        self.cursor = Some(Cursor { tile, point: centre(tile), by_keys: false });
    }

    /// The point of the board that is at a point of the screen, or else at the cursor.
    pub(super) fn point(&self, at: Option<Pos2>, map: &Map) -> Option<Pos2> {
        at.map(|at| self.view(map).to_board(at)).or(self.cursor.map(|cursor| cursor.point))
    }

    /// Brings the cursor to a tile, unless the pointer has it.
    pub(super) fn offer_cursor(&mut self, tile: Tile, map: &Map) {
        if self.cursor.is_none_or(|cursor| cursor.by_keys) {
            self.place_cursor(tile, map);
        }
    }

    /// The first step goes to the middle of the map.
    pub(super) fn step_cursor(&mut self, x: i32, y: i32, map: &Map) {
        let (width, height) = (map.width as i32, map.height as i32);
        let tile = self.cursor.map_or(Tile::new(width / 2, height / 2), |cursor| {
            Tile::new((cursor.tile.x + x).clamp(0, width - 1), (cursor.tile.y + y).clamp(0, height - 1))
        });
        self.place_cursor(tile, map);
    }

    /// The camera follows.
    fn place_cursor(&mut self, tile: Tile, map: &Map) {
        self.cursor = Some(Cursor { tile, point: centre(tile), by_keys: true });
        self.show(tile, map);
    }

    /// Pans just far enough.
    fn show(&mut self, tile: Tile, map: &Map) {
        let view = self.view(map);
        let on_screen = view.to_screen(centre(tile));
        let (clear, margin) = (self.room.clear, if self.layout.is_compact() { 3.0 } else { 1.0 });
        let inside = clear.shrink((view.tile * margin).min(clear.size().min_elem() / 3.0)).clamp(on_screen);
        self.pan(inside - on_screen, map);
    }

    pub(super) fn zoom(&mut self, factor: f32, around: Option<Pos2>, map: &Map) {
        let at_cursor = self.cursor.map(|cursor| self.view(map).to_screen(centre(cursor.tile)));
        self.camera.zoom(
            factor,
            around.or(at_cursor).unwrap_or(self.room.clear.center()),
            map,
            self.room.stage_for(map),
        );
    }

    pub(super) fn pan(&mut self, by: Vec2, map: &Map) {
        let stage = self.room.stage_for(map);
        self.camera.pan(by, map, stage);
        // An upright phone is far taller than the stage, and would show mostly the land around the map.
        if self.layout.is_compact() {
            self.camera.keep_filled(stage.size().max(self.room.clear.size()), map, stage);
        }
    }
}
