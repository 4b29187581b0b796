//! The campaign as a picture: an island, with a road from level to level through the land of each one's theme.

mod island;
mod rivers;
mod route;
mod scenery;

use egui::{Color32, ColorImage, Pos2, Rect, pos2, vec2};
use island::Island;
use ninefold_content::{Id, Level, Library, Theme, ThemeId, Tile};
pub use route::{BOSS, FIELD, Route};

use super::canvas::{Canvas, INK, Stamps, brush, darker, lighter};
use super::dice::Dice;
use crate::art::pictures::Pictures;

/// In tiles, all that is painted. Beyond it lies the open [`SEA`].
pub const AREA: Rect = Rect { min: pos2(-2.0, -2.0), max: pos2(FIELD.max.x + 2.0, FIELD.max.y + 2.0) };
pub const SEA: Color32 = Color32::from_rgb(58, 124, 160);
const ROAD: Color32 = Color32::from_rgb(232, 210, 160);

/// What the map shows of a level.
#[derive(Clone, PartialEq)]
pub struct Stop {
    pub theme: Theme,
    /// The id of the last enemy with stages that comes in it.
    pub boss: Option<String>,
    /// That of its own map. The campaign may name another.
    pub landmark: Option<String>,
}

impl Stop {
    /// A level that has errors stands on the first theme's ground.
    pub fn of(level: Option<&Level>, library: &Library) -> Self {
        let Some(level) = level else {
            let theme = library.catalog().themes[ThemeId::from_index(0)].clone();
            return Self { theme, boss: None, landmark: None };
        };
        let enemies = &level.catalog().enemies;
        let mut kinds = level.waves.iter().flat_map(|wave| wave.groups.iter()).map(|group| group.spec.base);
        Self {
            theme: level.catalog().themes[level.map.theme].clone(),
            boss: kinds.rfind(|&kind| !enemies[kind].stages.is_empty()).map(|kind| enemies.name(kind).to_owned()),
            landmark: level.map.landmark.clone(),
        }
    }
}

/// The pixels for each tile that keep the picture sharp at this size. They rise in steps, so it is seldom painted again.
pub fn resolution(tile_pixels: f32) -> u32 {
    ((tile_pixels / 12.0).ceil() as u32).clamp(3, 7) * 12
}

/// Takes each level, in order, and the [`resolution`].
pub fn paint(route: &Route, stops: &[Stop], pixels: u32, library: &Library) -> Option<ColorImage> {
    let (pictures, mut stamps, mut dice) = (Pictures::new(library), Stamps::default(), Dice::at(Tile::default(), 9));
    let (mut canvas, island) = (Canvas::new(AREA, pixels, &pictures, &mut stamps)?, Island::new(route, stops)?);
    island.paint(&mut canvas);
    let rivers = rivers::find(&island);
    scenery::paint_flat(&mut canvas, &island, &mut dice)?;
    rivers::paint(&mut canvas, &rivers, &mut dice);
    paint_road(&mut canvas, route);
    rivers::paint_bridges(&mut canvas, &rivers, route);
    scenery::paint_upright(&mut canvas, &island, &rivers, &mut dice)?;
    let size = [canvas.pixmap.width(), canvas.pixmap.height()].map(|side| side as usize);
    Some(ColorImage::from_rgba_premultiplied(size, canvas.pixmap.data()))
}

fn paint_road(canvas: &mut Canvas<'_>, route: &Route) {
    for (width, paint) in [
        (0.36, brush(INK, 0.12)),
        (0.27, brush(darker(ROAD, 0.55), 1.0)),
        (0.2, brush(ROAD, 1.0)),
        (0.08, brush(lighter(ROAD, 0.4), 1.0)),
    ] {
        route.legs.iter().for_each(|leg| canvas.line(leg, width, &paint));
    }
}

fn grid(area: Rect, pitch: f32) -> impl Iterator<Item = Pos2> {
    let steps = move |length: f32| (0..=(length / pitch) as u32).map(move |step| step as f32 * pitch);
    steps(area.height()).flat_map(move |y| steps(area.width()).map(move |x| area.min + vec2(x, y)))
}

/// Smooth noise from -1 to 1, with hills about `size` tiles apart.
fn swell(at: Pos2, size: f32, salt: u64) -> f32 {
    // Turned, so that its hills do not line up with the picture's edges.
    let at = (egui::emath::Rot2::from_angle(0.6) * at.to_vec2() + vec2(40.0, 40.0)) / size;
    let corner = |x: f32, y: f32| crate::noise::noise(((at.x + x) as u64) << 20 | (at.y + y) as u64, salt);
    let [across, down] = [at.x.fract(), at.y.fract()].map(|share| share * share * (3.0 - 2.0 * share));
    let row = |y| egui::lerp(corner(0.0, y)..=corner(1.0, y), across);
    egui::lerp(row(0.0)..=row(1.0), down) * 2.0 - 1.0
}

#[cfg(test)]
mod tests {
    use egui::Vec2;
    use ninefold_content::Rgb;

    use super::*;

    /// Those of the game's own campaign.
    pub(super) fn stops() -> Vec<Stop> {
        let library = &crate::testing::library();
        let level = |id: &String| library.compile(&library.level(id).unwrap().unwrap()).level.unwrap();
        library.campaign().iter().map(|id| Stop::of(Some(&level(id)), library)).collect()
    }

    #[test]
    fn every_third_level_of_the_campaign_has_a_boss() {
        let bosses: Vec<_> = stops().into_iter().map(|stop| stop.boss).collect();
        assert!(bosses.iter().enumerate().all(|(place, boss)| boss.is_some() == (place % 3 == 2)), "{bosses:?}");
        assert_eq!(bosses[2].as_deref(), Some("scarecrow"));
    }

    #[test]
    fn each_level_stands_on_the_ground_of_its_own_theme_and_the_sea_surrounds_them_all() {
        const PIXELS: u32 = 36;
        let (library, mut stops) = (crate::testing::library(), stops());
        for (place, stop) in stops.iter_mut().enumerate() {
            let ground = Rgb([[170, 0, 0], [0, 170, 0]][place / 3 % 2]);
            (stop.theme.ground, stop.theme.patches) = (ground, ground);
        }
        let route = Route::of(library.story(), &stops);
        let picture = paint(&route, &stops, PIXELS, library).unwrap();
        let pixel = |at: Pos2| {
            let at = (at - AREA.min) * PIXELS as f32;
            picture[(at.x as usize, at.y as usize)]
        };
        for (&at, stop) in route.stops.iter().zip(stops) {
            // The road may cover some of these.
            let around = [Vec2::X, -Vec2::X, Vec2::Y, -Vec2::Y].map(|way| pixel(at + way * 0.4));
            let is_own = |it: &Color32| it.b() < 8 && (it.r() > it.g()) == (stop.theme.ground.0[0] > 0);
            assert!(around.iter().any(is_own), "{at}: {around:?}");
        }
        let edge = AREA.shrink(0.05);
        assert_eq!(
            [edge.left_center(), edge.right_center(), edge.center_top(), edge.center_bottom()].map(pixel),
            [SEA; 4]
        );
    }
}
