//! Painting a map as a place: varied ground, a worn road, scenery, gates and keeps. It is done once for each map.

pub mod campaign_map;

use std::collections::BTreeMap;

use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use ninefold_content::{Ground as Soil, Map, Path, Theme, Tile};
use ninefold_ui::theme::{BACKDROP, color};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use resvg::tiny_skia::{
    self, FillRule, GradientStop, LineCap, LineJoin, LinearGradient, Paint, PathBuilder, Pixmap, PixmapPaint,
    SpreadMode, Stroke, Transform,
};

use super::pictures::Pictures;
use crate::coordinates::centre;

/// Tiles of scenery around the map.
const MARGIN: i32 = 5;
const WIDEST: u32 = 4096;
/// On a map with more road than this covers, a tile is too few pixels to show its wear.
const MOST_BULGES: usize = 20_000;

pub(crate) struct Ground {
    /// What the picture covers, in tiles.
    pub(crate) area: Rect,
    /// The colour that it fades to.
    pub(crate) beyond: Color32,
}

/// The pixels for each tile: one of two sizes, so that zooming repaints at most once.
pub(super) fn resolution(map: &Map, shown_at: f32) -> u32 {
    let wanted = if shown_at > 72.0 { 128 } else { 64 };
    wanted.min(WIDEST / (map.width.max(map.height) + 2 * MARGIN as u32))
}

pub(super) fn paint(map: &Map, theme: &Theme, pixels_per_tile: u32, pictures: &Pictures) -> Option<(Ground, Pixmap)> {
    let field = Rect::from_min_size(pos2(-0.5, -0.5), vec2(map.width as f32, map.height as f32));
    let (area, scale) = (field.expand(MARGIN as f32), pixels_per_tile as f32);
    let mut canvas = Canvas {
        pixmap: Pixmap::new((area.width() * scale) as u32, (area.height() * scale) as u32)?,
        to_pixels: Transform::from_translate(-area.left(), -area.top()).post_scale(scale, scale),
        rng: Xoshiro256PlusPlus::seed_from_u64(u64::from(map.width * 1_000 + map.height)),
        area,
        pictures,
        props: Vec::new(),
    };
    let beyond = color(theme.ground).lerp_to_gamma(BACKDROP, 0.78);
    canvas.soil(theme);
    canvas.road(map, theme);
    canvas.scenery(map, theme);
    canvas.flush_props();
    canvas.fade(field, beyond);
    canvas.landmarks(map);
    canvas.flush_props();
    Some((Ground { area, beyond }, canvas.pixmap))
}

struct Canvas<'a> {
    pixmap: Pixmap,
    /// Everything is placed in tiles.
    to_pixels: Transform,
    area: Rect,
    rng: Xoshiro256PlusPlus,
    pictures: &'a Pictures,
    /// Waiting to be painted back to front: name, centre, and width in tenths of a tile.
    props: Vec<(&'a str, Pos2, u32)>,
}

fn skia(color: Color32, opacity: f32) -> tiny_skia::Color {
    tiny_skia::Color::from_rgba8(color.r(), color.g(), color.b(), (opacity * 255.0) as u8)
}

fn brush(color: Color32, opacity: f32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(skia(color, opacity));
    paint
}

impl<'a> Canvas<'a> {
    fn jitter(&mut self, reach: f32) -> Vec2 {
        vec2(self.rng.random_range(-reach..=reach), self.rng.random_range(-reach..=reach))
    }

    /// A rounded, irregular patch.
    fn blob(&mut self, at: Pos2, radius: f32, paint: &Paint<'_>) {
        let corners: [Pos2; 8] = std::array::from_fn(|i| {
            at + Vec2::angled(i as f32 * std::f32::consts::FRAC_PI_4)
                * vec2(1.2, 0.85)
                * radius
                * self.rng.random_range(0.65..1.25)
        });
        let mut outline = PathBuilder::new();
        let start = corners[7].lerp(corners[0], 0.5);
        outline.move_to(start.x, start.y);
        for (i, corner) in corners.iter().enumerate() {
            let next = corner.lerp(corners[(i + 1) % 8], 0.5);
            outline.quad_to(corner.x, corner.y, next.x, next.y);
        }
        if let Some(outline) = outline.finish() {
            self.pixmap.fill_path(&outline, paint, FillRule::Winding, self.to_pixels, None);
        }
    }

    fn soil(&mut self, theme: &Theme) {
        let (ground, patches) = (color(theme.ground), color(theme.patches));
        self.pixmap.fill(skia(ground, 1.0));
        let shade = ground.lerp_to_gamma(BACKDROP, 0.25);
        for (paint, radius, tiles_each) in [
            (brush(patches, 0.4), 1.7, 16.0),
            (brush(shade, 0.25), 1.2, 18.0),
            (brush(patches, 0.45), 0.55, 7.0),
            (brush(shade, 0.35), 0.09, 1.2),
            (brush(patches, 0.8), 0.07, 1.0),
        ] {
            for _ in 0..(self.area.area() / tiles_each) as u32 {
                let at = self.area.lerp_inside(vec2(self.rng.random(), self.rng.random()));
                self.blob(at, radius, &paint);
            }
        }
    }

    fn road(&mut self, map: &Map, theme: &Theme) {
        let road = color(theme.road);
        let (verge, dust) =
            (color(theme.ground).lerp_to_gamma(BACKDROP, 0.38), road.lerp_to_gamma(Color32::WHITE, 0.09));
        let lines: Vec<_> = map.paths.iter().filter_map(|(_, path)| centre_line(path)).collect();
        let stroke = |canvas: &mut Self, width, paint: Paint<'_>| {
            let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
            for line in &lines {
                canvas.pixmap.stroke_path(line, &paint, &stroke, canvas.to_pixels, None);
            }
        };
        // Bulges along both sides wear the edge. The verge and the road share them, so the outline follows.
        let mut bulges = Vec::new();
        for (_, path) in map.paths.iter() {
            let tiles: Vec<_> = path.tiles().map(centre).take(MOST_BULGES.saturating_sub(bulges.len())).collect();
            for bend in tiles.windows(3) {
                let on_line = bend[1].lerp(bend[0].lerp(bend[2], 0.5), 0.3);
                bulges.extend([(); 4].map(|()| on_line + Vec2::angled(self.rng.random_range(0.0..6.3)) * 0.26));
            }
        }
        for (width, radius, color) in [(1.0, 0.31, verge), (0.86, 0.24, road)] {
            stroke(self, width, brush(color, 1.0));
            let rng = self.rng.clone();
            bulges.iter().for_each(|&at| self.blob(at, radius, &brush(color, 1.0)));
            self.rng = rng;
        }
        stroke(self, 0.46, brush(dust, 1.0));
        for (i, &at) in bulges.iter().enumerate() {
            let (radius, color) = [
                (0.13, road),
                (0.04, road.lerp_to_gamma(BACKDROP, 0.25)),
                (0.12, dust),
                (0.035, dust.lerp_to_gamma(Color32::WHITE, 0.15)),
            ][i % 4];
            let at = at + self.jitter(0.06);
            self.blob(at, radius, &brush(color, 0.8));
        }
    }

    fn scenery(&mut self, map: &Map, theme: &'a Theme) {
        let ends: Vec<_> =
            map.paths.iter().flat_map(|(_, path)| [path.points.first(), path.points.last()]).flatten().collect();
        for y in -MARGIN..map.height as i32 + MARGIN {
            for x in -MARGIN..map.width as i32 + MARGIN {
                let tile = Tile::new(x, y);
                let is_by_a_landmark = || ends.iter().any(|end| (end.x - x).abs() <= 1 && (end.y - y).abs() <= 1);
                // Trees below the map would lean into it.
                let drop = if y >= map.height as i32 { 0.4 } else { -0.2 };
                let (names, chance, width, reach, shift) = match map.ground(tile) {
                    Some(Soil::Road) => continue,
                    Some(Soil::Free | Soil::Bare) => (&theme.details, 0.3, 4, 0.3, 0.0),
                    Some(Soil::Blocked) => (&theme.obstacles, 1.0, 13, 0.04, -0.2),
                    None if is_by_a_landmark() => continue,
                    None => (&theme.surroundings, 0.7, 13 + 2 * self.rng.random_range(0..3), 0.25, drop),
                };
                if !names.is_empty() && self.rng.random_bool(chance) {
                    let name = &names[self.rng.random_range(0..names.len() as u32) as usize];
                    let at = centre(tile) + self.jitter(reach) + vec2(0.0, shift);
                    self.props.push((name, at, width));
                }
            }
        }
    }

    /// Each stands a little beyond its end of the road, where it hides the least of the field.
    fn landmarks(&mut self, map: &Map) {
        for (_, path) in map.paths.iter() {
            let points = &path.points;
            for (name, end, inner, width) in [("gate", 0, 1, 19), ("keep", points.len() - 1, points.len() - 2, 22)] {
                let outwards = (centre(points[end]) - centre(points[inner])).normalized();
                let prop = (name, centre(points[end]) + outwards * 0.45 - vec2(0.0, width as f32 * 0.022), width);
                if !self.props.iter().any(|other| other.1.distance(prop.1) < 0.95) {
                    self.props.push(prop);
                }
            }
        }
    }

    fn flush_props(&mut self) {
        self.props.sort_by(|a, b| a.1.y.total_cmp(&b.1.y));
        let mut pictures = BTreeMap::new();
        let scale = self.to_pixels.sx;
        for (name, at, tenths) in self.props.drain(..) {
            let side = (tenths as f32 * scale / 10.0).ceil();
            let draw = || self.pictures.draw(&format!("props/{name}"), None, side, side as u32);
            let Some(picture) = pictures.entry((name, tenths)).or_insert_with(draw) else { continue };
            let corner = (at - self.area.min) * scale - Vec2::splat(side / 2.0);
            let paint = PixmapPaint::default();
            self.pixmap.draw_pixmap(
                corner.x as i32,
                corner.y as i32,
                picture.as_ref(),
                &paint,
                Transform::identity(),
                None,
            );
        }
    }

    /// Darkens what lies outside the field, which shows where one can build and hides the picture's edge.
    fn fade(&mut self, field: Rect, beyond: Color32) {
        let area = self.area;
        for (inner, outer) in [
            (field.left_center(), area.left_center()),
            (field.right_center(), area.right_center()),
            (field.center_top(), area.center_top()),
            (field.center_bottom(), area.center_bottom()),
        ] {
            let across = (outer - inner).normalized().rot90().abs() * area.size() / 2.0;
            let band = Rect::from_two_pos(inner - across, outer + across);
            let stops = [(0.0, 0.0), (0.12, 0.38), (0.9, 1.0)]
                .map(|(at, opacity)| GradientStop::new(at, skia(beyond, opacity)));
            let [from, to] = [inner, outer].map(|at| tiny_skia::Point::from_xy(at.x, at.y));
            if let Some(shader) = LinearGradient::new(from, to, stops.into(), SpreadMode::Pad, Transform::identity())
                && let Some(band) = tiny_skia::Rect::from_ltrb(band.left(), band.top(), band.right(), band.bottom())
            {
                self.pixmap.fill_rect(
                    band,
                    &Paint { shader, anti_alias: false, ..Paint::default() },
                    self.to_pixels,
                    None,
                );
            }
        }
    }
}

/// A path with its corners rounded, reaching a little past both ends.
fn centre_line(path: &Path) -> Option<tiny_skia::Path> {
    let points: Vec<_> = path.points.iter().map(|&tile| centre(tile)).collect();
    let towards = |from: Pos2, to: Pos2, by: f32| from + (to - from).normalized() * by;
    let mut line = PathBuilder::new();
    let start = towards(points[0], points[1], -0.35);
    line.move_to(start.x, start.y);
    for bend in points.windows(3) {
        let (enter, leave) = (towards(bend[1], bend[0], 0.5), towards(bend[1], bend[2], 0.5));
        line.line_to(enter.x, enter.y);
        line.quad_to(bend[1].x, bend[1].y, leave.x, leave.y);
    }
    let end = towards(points[points.len() - 1], points[points.len() - 2], -0.35);
    line.line_to(end.x, end.y);
    line.finish()
}
