//! The campaign as a picture: an island, with a trail from level to level through the land of each one's theme.

mod route;

use egui::{Color32, ColorImage, Pos2, Rect, Vec2, pos2, vec2};
use ninefold_content::{Library, Rgb, Theme, Tile};
use resvg::tiny_skia::{BlendMode, FillRule, LineCap, Mask, Paint};
pub use route::{FIELD, Route};

use super::canvas::{Canvas, Dice, INK, Stamps, brush, darker, lighter};
use super::outline::{Outline, Style};
use super::site::Block;
use crate::art::pictures::Pictures;
use crate::coordinates::{centre, tile};

/// In tiles, all that is painted. Beyond it lies the open [`SEA`].
pub const AREA: Rect = Rect { min: pos2(-2.0, -2.0), max: pos2(FIELD.max.x + 2.0, FIELD.max.y + 2.0) };
pub const SEA: Color32 = Color32::from_rgb(38, 64, 84);
const PIXELS: u32 = 72;
const TRAIL: Color32 = Color32::from_rgb(176, 154, 116);
const CLIFF: Color32 = Color32::from_rgb(92, 76, 64);

struct Island<'a> {
    route: &'a Route,
    /// Each level's.
    themes: &'a [&'a Theme],
}

/// What stands on the island.
enum Feature<'a> {
    /// With its width in tenths of a tile.
    Prop(&'a str, u32),
    /// With its height, and the colour of its land.
    Peak(f32, Color32),
}

/// Takes each level's theme, in order.
pub fn paint(route: &Route, themes: &[&Theme], library: &Library) -> Option<ColorImage> {
    let (pictures, mut stamps, mut dice) = (Pictures::new(library), Stamps::default(), Dice::at(Tile::default(), 9));
    let (mut canvas, island) = (Canvas::new(AREA, PIXELS, &pictures, &mut stamps)?, Island { route, themes });
    let all = Block { min: tile(FIELD.min), max: tile(FIELD.max) };
    let style = Style { squareness: 0.8, sway: 0.2, roughness: 0.0, points: 8 };
    let coast = Outline::around(all, style, |tile| island.is_dry(centre(tile)));

    island.paint_ground(&mut canvas, &mut dice)?;
    let mut dry = Mask::new(canvas.pixmap.width(), canvas.pixmap.height())?;
    dry.fill_path(&coast.path(|it| it.at)?, FillRule::Winding, true, canvas.to_pixels);
    canvas.pixmap.apply_mask(&dry);
    island.paint_sea(&coast, &mut canvas, &mut dice);
    for (width, paint) in [(0.36, brush(INK, 0.5)), (0.24, brush(TRAIL, 1.0))] {
        route.legs.iter().for_each(|leg| canvas.line(leg, width, &paint));
    }
    let mut features = island.features(&mut dice)?;
    features.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
    for (foot, feature) in features {
        match feature {
            Feature::Prop(name, width) => {
                canvas.stamp(&format!("props/{name}"), foot - vec2(0.0, width as f32 * 0.04), width, None)
            }
            Feature::Peak(height, ground) => paint_peak(&mut canvas, foot, height, ground, &mut dice),
        }
    }
    let size = [canvas.pixmap.width(), canvas.pixmap.height()].map(|side| side as usize);
    Some(ColorImage::from_rgba_premultiplied(size, canvas.pixmap.data()))
}

fn grid(area: Rect, pitch: f32) -> impl Iterator<Item = Pos2> {
    let steps = move |length: f32| (0..=(length / pitch) as u32).map(move |step| step as f32 * pitch);
    steps(area.height()).flat_map(move |y| steps(area.width()).map(move |x| area.min + vec2(x, y)))
}

/// The map is sunnier than a board, on which halos must stand out.
fn sunlit(ground: Rgb) -> Color32 {
    let [red, green, blue] = ground.0.map(|channel| (f32::from(channel) * 1.42) as u8);
    Color32::from_rgb(red, green, blue)
}

impl<'a> Island<'a> {
    /// Whether the tile that holds a point is land.
    fn is_dry(&self, at: Pos2) -> bool {
        let at = centre(tile(at));
        // It reaches further inland, where a gap would be a puddle.
        let inland = if FIELD.shrink(2.5).contains(at) { 1.0 } else { 0.0 };
        let reach = 2.15 + inland + 0.5 * (at.x * 1.3).sin() * (at.y * 1.1 + 1.0).cos();
        let is_near = |points: &[Pos2], reach| points.iter().any(|&it| (it + vec2(0.0, 0.3)).distance(at) < reach);
        let rooms = || self.route.landmarks.iter().chain(&self.route.names);
        FIELD.shrink(0.5).contains(at)
            && (is_near(&self.route.stops, reach)
                || self.route.legs.iter().any(|leg| is_near(leg, reach - 0.9))
                || rooms().any(|(_, room)| room.expand(0.7).contains(at)))
    }

    /// The theme of the nearest level. Borders wander.
    fn land(&self, at: Pos2) -> Option<&'a Theme> {
        let at = at + vec2((at.y * 0.9).sin() + 0.5 * (at.y * 2.3).cos(), (at.x * 0.8).cos()) * 0.3;
        self.themes.get(self.route.nearest(at)?).copied()
    }

    fn paint_ground(&self, canvas: &mut Canvas<'_>, dice: &mut Dice) -> Option<()> {
        let paint = |ground, opacity| brush(sunlit(ground), opacity);
        for at in grid(FIELD, 0.5) {
            canvas.blob(at, 0.7, dice, &paint(self.land(at)?.ground, 1.0));
        }
        // Each land spills a little into the next.
        for at in grid(FIELD, 0.5) {
            let at = at + dice.jitter(0.25);
            let spilt = self.land(at + dice.jitter(0.6))?.ground;
            if spilt != self.land(at)?.ground {
                canvas.blob(at, 0.45, dice, &paint(spilt, 0.4));
            }
        }
        for (pitch, radius, opacity) in [(1.3, 0.45, 0.5), (0.6, 0.05, 0.9)] {
            for at in grid(FIELD, pitch) {
                let at = at + dice.jitter(pitch / 2.0);
                canvas.blob(at, radius, dice, &paint(self.land(at)?.patches, opacity));
            }
        }
        Some(())
    }

    /// Each layer goes beneath those before it: the cliffs, the surf, the shallows, the waves and the deep.
    fn paint_sea(&self, coast: &Outline, canvas: &mut Canvas<'_>, dice: &mut Dice) {
        let beneath = |color, opacity| Paint { blend_mode: BlendMode::DestinationOver, ..brush(color, opacity) };
        let lowered = |drop: f32| coast.path(|it| it.at + vec2(0.0, drop));
        let foam = Color32::from_rgb(170, 206, 216);
        let shallows = |by| SEA.lerp_to_gamma(Color32::from_rgb(84, 146, 160), by);
        canvas.stroke(lowered(0.0).as_ref(), 0.07, LineCap::Round, &brush(darker(CLIFF, 0.55), 1.0));
        for (drop, face) in [(0.12, CLIFF), (0.22, darker(CLIFF, 0.25))] {
            canvas.fill(lowered(drop), &beneath(face, 1.0));
        }
        for (width, water) in
            [(0.08, INK), (0.2, foam), (0.6, shallows(0.6)), (1.2, shallows(0.3)), (2.0, shallows(0.1))]
        {
            canvas.stroke(lowered(0.22).as_ref(), width, LineCap::Round, &beneath(water, 1.0));
        }
        canvas.rect(AREA.expand(1.0), &beneath(SEA, 1.0));
        for at in grid(AREA.shrink(0.9), 1.1) {
            let at = at + dice.jitter(0.4);
            if dice.roll() < 0.6 && !grid(Rect::from_center_size(at, Vec2::splat(1.4)), 0.7).any(|it| self.is_dry(it)) {
                let wave = [-2.0, -1.0, 0.0, 1.0, 2.0_f32].map(|x| at + vec2(x * 0.1, (x.abs() % 2.0) * 0.06));
                canvas.line(&wave, 0.035, &brush(foam, 0.3));
            }
        }
    }

    /// Landmarks, mountains where two lands meet, and each land's own scenery. Each comes with where its foot is.
    fn features(&self, dice: &mut Dice) -> Option<Vec<(Pos2, Feature<'a>)>> {
        let landmarks = self.route.landmarks.iter();
        let mut features: Vec<_> =
            landmarks.map(|(name, room)| (room.center_bottom(), Feature::Prop(name, 14))).collect();
        for at in grid(FIELD, 0.36) {
            let foot = at + dice.jitter(0.16);
            let land = self.land(foot)?;
            let around = |reach| [Vec2::X, -Vec2::X, Vec2::Y, -Vec2::Y].map(|way| foot + way * reach);
            let is_border = around(0.4).into_iter().any(|it| self.land(it) != Some(land));
            let (size, chance, spacing) = if is_border {
                (dice.between(0.7, 1.1), 1.0, 0.68)
            } else {
                (dice.between(0.6, 0.9), 0.8 + 0.4 * (foot.x * 0.9).sin() * (foot.y * 1.1).cos(), 0.34)
            };
            let room = Rect::from_center_size(
                foot - vec2(0.0, 0.35 * size),
                vec2(if is_border { 0.9 } else { 0.6 }, 0.55) * size,
            );
            if dice.roll() < chance
                && self.route.is_clear(room)
                && around(if is_border { 0.8 } else { 0.35 }).into_iter().all(|it| self.is_dry(it))
                && features.iter().all(|(other, _)| other.distance(foot) > spacing)
            {
                let prop = dice.pick(&land.surroundings).map(|name| Feature::Prop(name, (size * 10.0) as u32));
                let feature = if is_border { Some(Feature::Peak(size, sunlit(land.patches))) } else { prop };
                features.extend(feature.map(|feature| (foot, feature)));
            }
        }
        Some(features)
    }
}

/// A mountain that is lit from the left. A high one has a pale cap.
fn paint_peak(canvas: &mut Canvas<'_>, foot: Pos2, height: f32, ground: Color32, dice: &mut Dice) {
    let lean = dice.between(-0.1, 0.1);
    let at = |[x, up]: [f32; 2]| foot + vec2(x + lean * up, -up) * height;
    let [left, top, right, ridge] = [[-0.66, 0.0], [0.0, 0.95], [0.66, 0.0], [0.14, -0.08]].map(at);
    let [shoulder, notch, bend] = [[-0.3, 0.56], [0.34, 0.42], [-0.05, 0.45]].map(at);
    let rock = ground.lerp_to_gamma(Color32::from_gray(140), 0.55);
    canvas.polygon(&[left, shoulder, top, notch, right, ridge], &brush(rock, 1.0));
    if height > 0.92 {
        let cap = [[-0.26, 0.61], [0.0, 0.95], [0.22, 0.6], [0.08, 0.66], [-0.02, 0.54], [-0.12, 0.66]];
        canvas.polygon(&cap.map(at), &brush(lighter(rock, 0.7), 1.0));
    }
    canvas.polygon(&[top, notch, right, ridge, bend], &brush(INK, 0.33));
    canvas.line(&[left, shoulder, top, notch, right], 0.04, &brush(INK, 1.0));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_level_stands_on_the_ground_of_its_own_theme_and_the_sea_surrounds_them_all() {
        let library = crate::testing::library();
        let route = Route::of(library.story(), |_| false);
        let plain = |ground| Theme {
            ground: Rgb(ground),
            patches: Rgb(ground),
            ..library.catalog().themes.iter().next().unwrap().1.clone()
        };
        let lands = [plain([170, 0, 0]), plain([0, 170, 0])];
        let themes: Vec<_> = (0..route.stops.len()).map(|place| &lands[place / 3 % 2]).collect();
        let picture = paint(&route, &themes, library).unwrap();
        let pixel = |at: Pos2| {
            let at = (at - AREA.min) * PIXELS as f32;
            picture[(at.x as usize, at.y as usize)]
        };
        for (&stop, theme) in route.stops.iter().zip(themes) {
            // The trail may cover some of these.
            let around = [Vec2::X, -Vec2::X, Vec2::Y, -Vec2::Y].map(|way| pixel(stop + way * 0.4));
            let is_own = |it: &Color32| it.b() < 8 && (it.r() > it.g()) == (theme.ground.0[0] > 0);
            assert!(around.iter().any(is_own), "{stop}: {around:?}");
        }
        let edge = AREA.shrink(0.05);
        assert_eq!(
            [edge.left_center(), edge.right_center(), edge.center_top(), edge.center_bottom()].map(pixel),
            [SEA; 4]
        );
    }
}
