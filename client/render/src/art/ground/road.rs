//! A worn track, with ruts, stones, and grass that hangs over its edges.

use egui::{Color32, Pos2, vec2};
use ninefold_content::{Look, Tile};
use ninefold_ui::theme::color;

use super::canvas::{Canvas, brush, lighter};
use super::dice::Dice;
use super::site::{Block, Site, towards};
use super::wash::{Ramp, Wash, swell};
use crate::coordinates::centre;

/// From the road's middle to its edge, and to where it no longer shows.
const HALF: f32 = 0.45;
const REACH: f32 = 0.9;
/// What shows where the road is worn deepest.
const EARTH: Color32 = Color32::from_rgb(84, 58, 40);

/// Paints either the road that lies on plateaus, or all the rest.
pub(super) fn paint(site: &Site, near: Block, is_raised: bool, canvas: &mut Canvas<'_>) {
    let is_wanted = |&tile: &Tile| site.square(tile).road != 0 && site.square(tile).looks(Look::Raised) == is_raised;
    let pieces: Vec<_> = near.tiles().filter(is_wanted).flat_map(|tile| pieces(site, tile)).collect();
    if pieces.is_empty() {
        return;
    }
    let (road, ground, scheme) = (color(site.theme.road), color(site.theme.ground), site.scheme);
    let (dust, rut, rim) =
        (scheme.lit(lighter(road, 0.1), 0.12), road.lerp_to_gamma(EARTH, 0.2), road.lerp_to_gamma(EARTH, 0.5));
    let lines = || pieces.iter().flat_map(|(_, points)| points.windows(2).map(|pair| [pair[0], pair[1]]));
    let verge = scheme.shaded(ground, 0.35);
    let bed = [
        (0.0, dust, 1.0),
        (0.24, dust, 1.0),
        (0.3, road, 1.0),
        (HALF - 0.07, road, 1.0),
        (HALF - 0.045, rut, 1.0),
        (HALF - 0.01, rim, 1.0),
        (HALF + 0.01, verge, 0.75),
        (HALF + 0.05, verge, 0.3),
        (HALF + 0.2, verge, 0.0),
    ];
    let middle = Wash::distances(canvas, lines(), REACH);
    let width = |at| 0.72 + 0.36 * swell(at, 1.2, 11) + 0.18 * swell(at, 0.4, 12);
    middle.clone().bent(REACH - 0.01, |at, away| away * width(at)).paint(&Ramp::new(&bed, 0.04, 0.022), canvas);
    if !canvas.is_fine() {
        return;
    }
    // Ruts come and go.
    let ruts = middle.bent(REACH, |at, away| (away - 0.19 + 0.06 * (swell(at, 1.1, 13) - 0.5)).abs());
    let ruts = ruts.bent(0.2, |at, away| away + 0.12 * swell(at, 0.9, 14).powi(3));
    ruts.paint(&Ramp::new(&[(0.04, rim, 0.62), (0.08, rut, 0.0)], 0.012, 0.0), canvas);

    for (mut dice, points) in pieces {
        for pair in points.windows(2) {
            let across = (pair[1] - pair[0]).normalized().rot90();
            let (stone, size) = (pair[0] + across * dice.between(-0.38, 0.38), dice.between(0.025, 0.07));
            if dice.roll() < 0.36 {
                canvas.blob(stone + vec2(0.015, 0.02), size * 1.1, &mut dice.clone(), &brush(rim, 0.9));
                canvas.blob(stone, size, &mut dice, &brush(lighter(road.lerp_to_gamma(scheme.rock, 0.5), 0.3), 1.0));
            }
            for side in [-1.0, 1.0] {
                let at = pair[0] + across * side * dice.between(HALF, HALF + 0.08);
                let blades = if dice.roll() < 0.5 { scheme.shaded(ground, 0.12) } else { color(site.theme.patches) };
                // At a junction, the edge of one road is the middle of another.
                if dice.roll() < 0.6 * scheme.grass && !is_on_road(site, at) {
                    canvas.grass(at + vec2(0.0, 0.04), blades);
                }
            }
        }
    }
}

fn is_on_road(site: &Site, at: Pos2) -> bool {
    pieces(site, crate::coordinates::tile(at)).flat_map(|(_, points)| points).any(|it| it.distance(at) < HALF - 0.06)
}

/// The middle line of each road through a tile.
fn pieces(site: &Site, tile: Tile) -> impl Iterator<Item = (Dice, [Pos2; 5])> {
    let (at, road) = (centre(tile), site.square(tile).road);
    (0..16).filter(move |piece| road >> piece & 1 == 1).map(move |piece: usize| {
        let [from, to] = [piece / 4, piece % 4].map(|side| at + towards(side) / 2.0);
        let to = if from == to { at.lerp(from, -0.3) } else { to };
        let points = [0.0, 0.25, 0.5, 0.75, 1.0].map(|gone| from.lerp(at, gone).lerp(at.lerp(to, gone), gone));
        // No road was laid with a ruler.
        let sway = |at: Pos2| at + vec2(swell(at, 1.9, 18) - 0.5, swell(at, 1.9, 19) - 0.5) * 0.24;
        (Dice::at(tile, 100 + piece as u64), points.map(sway))
    })
}
