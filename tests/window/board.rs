//! Where things are on the play screen.

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use ninefold_ui::Room;

use crate::desktop::{Area, Desktop};

pub(crate) const START_BUTTON: Area = [7, 639, 142, 74];
/// How much of it has the accent's colour before the first wave.
pub(crate) const START_PIXELS: usize = 7_500;
const FASTER_BUTTON: Area = [1138, 10, 24, 30];

/// The road of most tests, with the whole shop.
pub(crate) const LANE: Board = Board { tiles: vec2(11.0, 5.0), wares: 11 };

#[derive(Clone, Copy)]
pub(crate) struct Board {
    /// The map's size.
    pub(crate) tiles: Vec2,
    /// The tiles in the shop.
    pub(crate) wares: i16,
}

fn around(middle: Pos2, side: f32) -> Area {
    [middle.x - side / 2.0, middle.y - side / 2.0, side, side].map(|it| it.round() as i16)
}

impl Board {
    fn has_two_columns(self) -> bool {
        self.wares > 6
    }

    /// A tile's middle, and its width.
    fn place(self, x: i16, y: i16) -> (Pos2, f32) {
        let clear =
            Rect::from_min_max(pos2(70.0, 50.0), pos2(if self.has_two_columns() { 1162.0 } else { 1202.0 }, 632.0));
        let stage = Room { window: Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0)), clear }.stage(self.tiles);
        let tile = stage.width() / (self.tiles.x + 2.2);
        (stage.min + (vec2(x.into(), y.into()) + vec2(1.6, 1.5)) * tile, tile)
    }

    pub(crate) fn tile(self, x: i16, y: i16) -> Area {
        let (middle, tile) = self.place(x, y);
        around(middle, tile)
    }

    /// A button of a whole ring of `count` around a tile, by its place clockwise from the top.
    pub(crate) fn ring(self, (x, y): (i16, i16), place: f32, count: f32) -> Area {
        let (middle, tile) = self.place(x, y);
        let way = Vec2::angled(std::f32::consts::TAU * (place / count - 0.25));
        around(middle + way * (0.8 * tile + 36.0), 44.0)
    }

    pub(crate) fn shop(self, place: i16) -> Area {
        match self.has_two_columns() {
            true => [1167 + 53 * (place % 2), 55 + 60 * (place / 2), 51, 58],
            false => [1207, 55 + 74 * place, 64, 72],
        }
    }
}

/// From 1× to 16×, by the mouse.
pub(crate) fn speed_up(desktop: &Desktop) {
    (0..4).for_each(|_| desktop.click(FASTER_BUTTON));
}
