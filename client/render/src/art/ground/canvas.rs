//! Pixels for a part of the ground, and the strokes that every part is made of.

use std::collections::BTreeMap;

use egui::{Color32, Pos2, Rect, Vec2, vec2};
use ninefold_content::Rgb;
use ninefold_ui::theme::BACKDROP;
pub(super) use ninefold_ui::theme::INK;
use resvg::tiny_skia::{self, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::dice::Dice;
use super::grain::Grain;
use crate::art::pictures::Pictures;

/// A picture's name, width and colour, and what has been done to it.
pub(super) type Stamp = (String, u32, Option<[u8; 3]>, Variant);

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Variant {
    pub(super) is_live: bool,
    pub(super) wounds: u8,
    pub(super) is_shadow: bool,
}

/// Pictures as they have been drawn.
#[derive(Default)]
pub(super) struct Stamps {
    drawn: BTreeMap<Stamp, Option<Pixmap>>,
    grain: Option<Grain>,
}

impl Stamps {
    pub(super) fn get(&self, stamp: &Stamp) -> Option<&Pixmap> {
        self.drawn.get(stamp)?.as_ref()
    }
}

/// Everything is placed in tiles.
pub(super) struct Canvas<'a> {
    pub(super) pixmap: Pixmap,
    pub(super) to_pixels: Transform,
    pub(super) area: Rect,
    pictures: &'a Pictures,
    stamps: &'a mut Stamps,
}

pub(super) fn skia(color: Color32, opacity: f32) -> tiny_skia::Color {
    tiny_skia::Color::from_rgba8(color.r(), color.g(), color.b(), (opacity * 255.0) as u8)
}

pub(super) fn brush(color: Color32, opacity: f32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(skia(color, opacity));
    paint
}

pub(super) fn darker(color: Color32, by: f32) -> Color32 {
    color.lerp_to_gamma(BACKDROP, by)
}

/// As the sun lights it, which is a little warm.
pub(super) fn lighter(color: Color32, by: f32) -> Color32 {
    color.lerp_to_gamma(Color32::from_rgb(255, 250, 228), by)
}

/// Adds straight lines through some points to a path.
pub(super) fn trace(path: &mut PathBuilder, points: impl IntoIterator<Item = Pos2>) {
    for (index, at) in points.into_iter().enumerate() {
        if index == 0 { path.move_to(at.x, at.y) } else { path.line_to(at.x, at.y) }
    }
}

impl<'a> Canvas<'a> {
    pub(super) fn new(
        area: Rect,
        pixels_per_tile: u32,
        pictures: &'a Pictures,
        stamps: &'a mut Stamps,
    ) -> Option<Self> {
        let scale = pixels_per_tile as f32;
        let pixmap = Pixmap::new((area.width() * scale) as u32, (area.height() * scale) as u32)?;
        let to_pixels = Transform::from_translate(-area.left(), -area.top()).post_scale(scale, scale);
        Some(Self { pixmap, to_pixels, area, pictures, stamps })
    }

    pub(super) fn pixels_per_tile(&self) -> f32 {
        self.to_pixels.sx
    }

    /// Whether a tile has enough pixels to show specks and cracks. On the largest maps, they would only cost time.
    pub(super) fn is_fine(&self) -> bool {
        self.pixels_per_tile() >= 24.0
    }

    pub(super) fn fill(&mut self, path: Option<Path>, paint: &Paint<'_>) {
        if let Some(path) = path {
            self.pixmap.fill_path(&path, paint, FillRule::Winding, self.to_pixels, None);
        }
    }

    pub(super) fn stroke(&mut self, path: Option<&Path>, width: f32, line_cap: LineCap, paint: &Paint<'_>) {
        if let Some(path) = path {
            let stroke = Stroke { width, line_cap, line_join: LineJoin::Round, ..Stroke::default() };
            self.pixmap.stroke_path(path, paint, &stroke, self.to_pixels, None);
        }
    }

    pub(super) fn line(&mut self, points: &[Pos2], width: f32, paint: &Paint<'_>) {
        let mut path = PathBuilder::new();
        trace(&mut path, points.iter().copied());
        self.stroke(path.finish().as_ref(), width, LineCap::Round, paint);
    }

    pub(super) fn polygon(&mut self, corners: &[Pos2], paint: &Paint<'_>) {
        let mut path = PathBuilder::new();
        trace(&mut path, corners.iter().copied());
        self.fill(path.finish(), paint);
    }

    pub(super) fn rect(&mut self, rect: Rect, paint: &Paint<'_>) {
        self.polygon(&[rect.min, rect.right_top(), rect.max, rect.left_bottom()], paint);
    }

    /// A rounded, irregular patch. It reaches at most one and a half times its radius.
    pub(super) fn blob(&mut self, at: Pos2, radius: f32, dice: &mut Dice, paint: &Paint<'_>) {
        const AROUND: [[f32; 2]; 8] = [
            [1.2, 0.0],
            [0.85, 0.6],
            [0.0, 0.85],
            [-0.85, 0.6],
            [-1.2, 0.0],
            [-0.85, -0.6],
            [0.0, -0.85],
            [0.85, -0.6],
        ];
        let corners = AROUND.map(|way| at + Vec2::from(way) * radius * dice.between(0.65, 1.25));
        if !self.area.expand(radius * 1.5).contains(at) {
            return;
        }
        let mut outline = PathBuilder::new();
        let start = corners[7].lerp(corners[0], 0.5);
        outline.move_to(start.x, start.y);
        for (i, corner) in corners.iter().enumerate() {
            let next = corner.lerp(corners[(i + 1) % 8], 0.5);
            outline.quad_to(corner.x, corner.y, next.x, next.y);
        }
        self.fill(outline.finish(), paint);
    }

    /// A picture around a point, so many tenths of a tile wide. `color` stands for `currentColor`.
    pub(super) fn stamp(&mut self, name: &str, at: Pos2, tenths: u32, color: Option<[u8; 3]>) {
        let (stamp, side) = ((name.to_owned(), tenths, color, Variant::default()), self.side(tenths));
        self.keep(&stamp, |pictures, _| pictures.draw(name, color.map(Rgb), side as f32, side));
        self.print(&stamp, at, [0, 0], 1.0);
    }

    /// A few blades that grow from a point.
    pub(super) fn grass(&mut self, foot: Pos2, color: Color32) {
        if self.area.expand(0.4).contains(foot) {
            self.stamp("fx/grass", foot - vec2(0.0, 0.1), 3, Some([color.r(), color.g(), color.b()]));
        }
    }

    /// The pixels across a picture that is so many tenths of a tile wide.
    pub(super) fn side(&self, tenths: u32) -> u32 {
        (tenths as f32 * self.pixels_per_tile() / 10.0).ceil() as u32
    }

    /// Draws a stamp, unless it has been drawn before.
    pub(super) fn keep(&mut self, stamp: &Stamp, draw: impl FnOnce(&Pictures, &Stamps) -> Option<Pixmap>) {
        if !self.stamps.drawn.contains_key(stamp) {
            let picture = draw(self.pictures, self.stamps);
            self.stamps.drawn.insert(stamp.clone(), picture);
        }
    }

    /// Puts a stamp that has been drawn around a point, moved by some pixels, with a share of its brightness.
    pub(super) fn print(&mut self, stamp: &Stamp, at: Pos2, moved: [i32; 2], light: f32) {
        let (scale, side) = (self.pixels_per_tile(), self.side(stamp.1) as f32);
        let Some(picture) = self.stamps.get(stamp) else { return };
        // It is rounded before it is moved, so that it lands on the same pixels whichever part is painted.
        let corner = (at * scale - Vec2::splat(side / 2.0)).floor() - (self.area.min * scale).floor();
        overlay(&mut self.pixmap, picture, [corner.x as i32 + moved[0], corner.y as i32 + moved[1]], light);
    }

    pub(super) fn grain_and_pixels(&mut self) -> (&Grain, &mut [u8]) {
        let scale = self.pixels_per_tile() as u32;
        (self.stamps.grain.get_or_insert_with(|| Grain::new(scale)), self.pixmap.data_mut())
    }
}

/// Several times as fast as `draw_pixmap`, which matters for a forest.
fn overlay(canvas: &mut Pixmap, picture: &Pixmap, [left, top]: [i32; 2], light: f32) {
    let [width, height, own_width, own_height] =
        [canvas.width(), canvas.height(), picture.width(), picture.height()].map(|it| it as i32);
    let (first, end, light) = (left.max(0), (left + own_width).min(width), (light.clamp(0.0, 1.0) * 256.0) as u32);
    let (all, own) = (canvas.data_mut(), picture.data());
    for y in (top.max(0)..(top + own_height).min(height)).filter(|_| first < end) {
        let length = (end - first) as usize * 4;
        let below = &mut all[(y * width + first) as usize * 4..][..length];
        let above = &own[((y - top) * own_width + first - left) as usize * 4..][..length];
        let mut at = 0;
        while at + 3 < length {
            if above[at + 3] > 0 {
                let rest = 255 - above[at + 3] as u32;
                let mix = |above: u8, below: u8, light: u32| {
                    (((above as u32 * light) >> 8) + below as u32 * rest / 255) as u8
                };
                below[at] = mix(above[at], below[at], light);
                below[at + 1] = mix(above[at + 1], below[at + 1], light);
                below[at + 2] = mix(above[at + 2], below[at + 2], light);
                below[at + 3] = mix(above[at + 3], below[at + 3], 256);
            }
            at += 4;
        }
    }
}
