//! The island's shape and its colours: the sea, the shallows, the beaches, the cliffs and the hills.

use egui::{Pos2, Vec2, remap_clamp, vec2};
use ninefold_content::Theme;

use super::super::canvas::Canvas;
use super::{AREA, FIELD, Route, SEA, Stop, grid, swell};

/// Samples for each tile. A pixel takes a mix of the four around it.
const FINE: f32 = 8.0;
const COLUMNS: usize = ((AREA.max.x - AREA.min.x) * FINE) as usize + 1;
/// The height of the cliffs, which show where the coast faces the viewer.
const CLIFF: f32 = 0.25;

type Color = [f32; 3];

const SHALLOWS: Color = [112.0, 190.0, 196.0];
const FOAM: Color = [232.0, 246.0, 240.0];
const SAND: Color = [232.0, 212.0, 158.0];
const ROCK: Color = [150.0, 116.0, 86.0];
const OUTLINE: Color = [52.0, 44.0, 40.0];

#[derive(Clone, Copy)]
struct Sample {
    /// Tiles to the coast, and below 0 at sea.
    shore: f32,
    /// A hill rises where it is above 0.
    height: f32,
    ground: Color,
}

pub(super) struct Island<'a> {
    pub(super) route: &'a Route,
    stops: &'a [Stop],
    samples: Vec<Sample>,
}

fn mix(from: Color, to: Color, share: f32) -> Color {
    let part = |index: usize| from[index] + (to[index] - from[index]) * share;
    [part(0), part(1), part(2)]
}

fn times([red, green, blue]: Color, light: f32) -> Color {
    [red * light, green * light, blue * light]
}

impl Sample {
    fn towards(self, other: Self, share: f32) -> Self {
        Self {
            shore: self.shore + (other.shore - self.shore) * share,
            height: self.height + (other.height - self.height) * share,
            ground: mix(self.ground, other.ground, share),
        }
    }
}

/// The land gathers around the road, and reaches further where the levels are few.
fn mainland(route: &Route, at: Pos2) -> f32 {
    let nearest =
        |points: &mut dyn Iterator<Item = &Pos2>| points.map(|it| it.distance_sq(at)).fold(99.0, f32::min).sqrt();
    let reach = (6.5 / (route.stops.len() as f32).sqrt()).clamp(1.6, 3.1);
    let by_road = (reach - nearest(&mut route.stops.iter()))
        .max(reach * 0.75 - nearest(&mut route.legs.iter().flatten().step_by(4)));
    let inside = (at - FIELD.min).min(FIELD.max - at).min_elem();
    let ragged = ragged(at);
    let mainland = (by_road + remap_clamp(inside, 1.0..=3.5, 0.0..=0.9)).min(inside - 0.45) + ragged;
    let needed =
        0.3 + 0.4 * ragged - route.taken.iter().map(|room| room.signed_distance_to_pos(at)).fold(9.0, f32::min);
    mainland.max(needed)
}

/// How far a coast strays from its line.
fn ragged(at: Pos2) -> f32 {
    0.4 * swell(at, 1.7, 1) + 0.17 * swell(at, 0.6, 2)
}

/// Their middles, where the sea is wide.
fn islets(route: &Route) -> Vec<Pos2> {
    let places = grid(FIELD.shrink(1.0), 2.2).map(|at| at + vec2(swell(at, 0.3, 3), swell(at, 0.3, 17)) * 0.7);
    places.filter(|&at| swell(at, 0.3, 18) > 0.1 && mainland(route, at) < -1.5).collect()
}

impl<'a> Island<'a> {
    /// There is none without levels.
    pub(super) fn new(route: &'a Route, stops: &'a [Stop]) -> Option<Self> {
        let mut island = Self { route, stops, samples: Vec::new() };
        let islets = islets(route);
        let sample = |at: Pos2| {
            let patchy = remap_clamp(swell(at, 1.3, 4) + 0.5 * swell(at, 0.45, 5), -0.5..=0.9, 0.0..=1.0);
            let mut ground = [0.0; 3];
            // Each land fades into the next.
            for (count, way) in [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].into_iter().enumerate() {
                let theme = island.theme(at + way * 0.14)?;
                let own = mix(theme.ground.0.map(f32::from), theme.patches.0.map(f32::from), patchy);
                ground = mix(ground, own, 1.0 / (count + 1) as f32);
            }
            let islet = |middle: &Pos2| 0.6 + ragged(at) - ((at - *middle) * vec2(0.85, 1.2)).length();
            let shore = islets.iter().map(islet).fold(mainland(route, at), f32::max);
            let height = (swell(at, 1.9, 6) + 0.3 * swell(at, 0.7, 7) - 0.1).min(shore - 0.6);
            Some(Sample { shore, height, ground: times(ground, 1.06) })
        };
        island.samples = grid(AREA, 1.0 / FINE).map(sample).collect::<Option<_>>()?;
        Some(island)
    }

    /// That of the nearest level. Borders wander.
    pub(super) fn theme(&self, at: Pos2) -> Option<&'a Theme> {
        let wander = vec2(swell(at, 1.1, 8), swell(at, 1.1, 9)) * 0.5;
        Some(&self.stops.get(self.route.nearest(at + wander)?)?.theme)
    }

    /// Tiles to the coast, and below 0 at sea.
    pub(super) fn shore(&self, at: Pos2) -> f32 {
        let at = ((AREA.clamp(at) - AREA.min) * FINE).round();
        self.samples.get(at.y as usize * COLUMNS + at.x as usize).map_or(-9.0, |it| it.shore)
    }

    /// The samples along a line across the picture, so many tiles from its top.
    fn row(&self, down: f32) -> Vec<Sample> {
        let down = (down * FINE).clamp(0.0, (self.samples.len() / COLUMNS) as f32 - 1.001);
        let upper = &self.samples[down as usize * COLUMNS..];
        upper
            .iter()
            .zip(&upper[COLUMNS..2 * COLUMNS])
            .map(|(above, &below)| above.towards(below, down.fract()))
            .collect()
    }

    /// Fills every pixel.
    pub(super) fn paint(&self, canvas: &mut Canvas<'_>) {
        let (scale, width) = (canvas.pixels_per_tile(), canvas.pixmap.width() as usize);
        for (y, pixels) in canvas.pixmap.data_mut().chunks_exact_mut(width * 4).enumerate() {
            let down = y as f32 / scale;
            let rows = [down, down - CLIFF * 0.4, down - CLIFF].map(|down| self.row(down));
            for (x, pixel) in pixels.chunks_exact_mut(4).enumerate() {
                let across = x as f32 / scale;
                let (column, share) = (((across * FINE) as usize).min(COLUMNS - 2), (across * FINE).fract());
                let at = |row: &[Sample]| row[column].towards(row[column + 1], share);
                let margin = across.min(down).min(AREA.width() - across).min(AREA.height() - down);
                let [red, green, blue] = color(at(&rows[0]), at(&rows[1]), at(&rows[2]), margin, scale);
                pixel.copy_from_slice(&[red as u8, green as u8, blue as u8, 255]);
            }
        }
    }
}

/// `above` and `top` lie a little and a cliff's height further up. `margin` is the way to the picture's edge.
fn color(here: Sample, above: Sample, top: Sample, margin: f32, scale: f32) -> Color {
    // From 0 to 1 within a pixel, which smooths every edge.
    let past = |value: f32, edge: f32| ((value - edge) * scale + 0.5).clamp(0.0, 1.0);
    let land = || {
        let (hill, foot) = (past(here.height, 0.0), past(above.height, 0.0));
        let light = 1.0 + 0.06 * hill + 0.08 * hill * (1.0 - foot) - 0.17 * foot * (1.0 - hill);
        mix(mix(SAND, here.ground, 0.25), times(here.ground, light), past(here.shore, 0.15))
    };
    if here.shore > 0.1 {
        return land();
    }
    let solid = here.shore.max(above.shore).max(top.shore);
    let depth = 0.2 * (past(solid, -0.32) + past(solid, -0.68)) + 0.6 * (1.0 + solid / 1.6).clamp(0.0, 1.0);
    let sea = mix([SEA.r(), SEA.g(), SEA.b()].map(f32::from), SHALLOWS, depth * (margin - 0.2).clamp(0.0, 1.0));
    let surf = past(solid, -0.12).max(0.45 * (past(solid, -0.27) - past(solid, -0.24)));
    let cliff = times(ROCK, 0.8 + 0.25 * past(above.shore, 0.0) + 0.5 * (top.shore - here.shore).min(0.0));
    let beneath = mix(mix(mix(sea, FOAM, surf), OUTLINE, past(solid, -0.035)), cliff, past(solid, 0.0));
    mix(mix(beneath, OUTLINE, past(here.shore, -0.03)), land(), past(here.shore, 0.0))
}
