//! Plateaus and cliffs: a lit top, a face, and a shadow.

use egui::{Color32, Pos2, vec2};
use ninefold_content::{Ground, Look, Mood};
use ninefold_ui::theme::color;
use resvg::tiny_skia::{LineCap, PathBuilder};

use super::canvas::{Canvas, INK, brush, darker, lighter, trace};
use super::dice::Dice;
use super::outline::{Outline, Point, Style};
use super::site::{Block, Site, beside};
use super::wash::swell;
use crate::coordinates::centre;
use crate::mood::Scheme;

/// Ground that rises from an outline. Its face is drawn within its own tiles, so that it hides little of those behind.
struct Rise {
    top: Color32,
    face: Color32,
    /// How much of its face shows, and how far its foot lies below the outline, in tiles.
    height: f32,
    drop: f32,
}

impl Rise {
    fn foot(&self, point: Point) -> Pos2 {
        point.at + vec2(0.0, self.drop * point.out.y.max(0.0))
    }

    fn brink(&self, point: Point) -> Pos2 {
        // Seen from the front, a side shows a sliver and the back nothing.
        let front = ((point.out.y + 0.6) / 1.3).clamp(0.0, 1.0);
        let lift = self.height * (0.2 + 0.8 * front);
        self.foot(point) - vec2(point.out.x * self.height * 0.14, lift)
    }

    fn paint(&self, outline: &Outline, scheme: &Scheme, canvas: &mut Canvas<'_>) {
        let cast = |it: Point| self.foot(it) + vec2(0.6 * it.out.x.max(0.0), 0.3 * it.out.y.max(0.0)) * self.height;
        let cast = |it: Point| cast(it) + vec2(0.2, 0.1) * self.height;
        canvas.fill(outline.path(cast), &brush(scheme.shade, 0.34));
        let ink = brush(INK, 1.0);
        canvas.fill(outline.path(|it| self.foot(it) + it.out * 0.04), &ink);
        canvas.fill(outline.path(|it| self.foot(it)), &brush(self.face, 1.0));

        // The light comes from the upper left.
        let mut facets = [(); 3].map(|()| PathBuilder::new());
        let mut cracks = PathBuilder::new();
        for (from, to) in outline.segments().filter(|(from, to)| from.out.y + to.out.y > -0.5) {
            let light = 0.5 - 0.3 * (from.out.x + to.out.x) + 0.8 * (from.roll - 0.5);
            let shade = match light {
                ..0.1 => Some(0),
                ..0.38 => Some(1),
                0.7.. => Some(2),
                _ => None,
            };
            if let Some(facet) = shade.map(|shade| &mut facets[shade]) {
                trace(facet, [self.brink(from), self.brink(to), self.foot(to), self.foot(from)]);
                facet.close();
            }
            // Beds of rock run along the face.
            for level in [0.36, 0.68].into_iter().filter(|_| from.roll > 0.25 && from.out.y > 0.2 && canvas.is_fine()) {
                trace(
                    &mut cracks,
                    [from, to].map(|it| self.brink(it).lerp(self.foot(it), level + 0.14 * (it.roll - 0.5))),
                );
            }
            if from.roll < 0.4 && from.out.y > 0.3 && canvas.is_fine() {
                trace(&mut cracks, [self.brink(from), self.brink(from).lerp(self.foot(from), 0.45 + from.roll)]);
            }
        }
        let shades = [scheme.shaded(self.face, 0.5), scheme.shaded(self.face, 0.26), scheme.lit(self.face, 0.26)];
        for (facets, shade) in facets.into_iter().zip(shades) {
            canvas.fill(facets.finish(), &brush(shade, 1.0));
        }
        canvas.stroke(cracks.finish().as_ref(), 0.022, LineCap::Butt, &brush(INK, 0.35));

        canvas.fill(outline.path(|it| self.brink(it) + it.out * 0.025), &brush(scheme.shaded(self.face, 0.7), 1.0));
        canvas.fill(outline.path(|it| self.brink(it)), &brush(lighter(self.top, 0.35), 1.0));
        canvas.fill(outline.path(|it| self.brink(it) - it.out * 0.05), &brush(self.top, 1.0));
    }
}

/// Level and tidy, with a place marked out for each tower.
pub(super) fn paint_plateaus(site: &Site, near: Block, canvas: &mut Canvas<'_>) {
    for (top, near) in site.colors(Look::Raised, near) {
        let is_raised = |tile| site.square(tile).surface == Some((Look::Raised, top));
        let style = Style { squareness: 3.0, sway: 0.02, roughness: 0.006, points: 4 };
        let face = site.scheme.rock.lerp_to_gamma(Color32::from_rgb(150, 112, 76), 0.5);
        Rise { top, face, height: 0.31, drop: 0.19 }.paint(
            &Outline::around(near, style, is_raised),
            site.scheme,
            canvas,
        );
        let is_fine = canvas.is_fine();
        for tile in near.tiles().filter(|&tile| is_fine && is_raised(tile)) {
            let (square, at, mut dice) = (site.square(tile), centre(tile) - vec2(0.0, 0.07), Dice::at(tile, 20));
            canvas.blob(at + dice.jitter(0.08), 0.22, &mut dice, &brush(lighter(top, 0.08), 1.0));
            if square.ground == Some(Ground::Free) && !square.is_plot {
                for corner in [vec2(0.28, 0.26), vec2(-0.28, 0.26), vec2(0.28, -0.26), vec2(-0.28, -0.26)] {
                    let mark = [vec2(0.55, 1.0), vec2(1.0, 1.0), vec2(1.0, 0.55)].map(|it| at + corner * it);
                    canvas.line(&mark, 0.035, &brush(site.scheme.shade, 0.35));
                }
            }
        }
    }
}

/// Jagged and bare, so that nobody takes it for a place to build.
pub(super) fn paint_cliffs(site: &Site, near: Block, canvas: &mut Canvas<'_>) {
    for (rock, near) in site.colors(Look::Cliff, near) {
        let is_cliff = |tile| site.square(tile).surface == Some((Look::Cliff, rock));
        let style = Style { squareness: 1.3, sway: 0.08, roughness: 0.065, points: 3 };
        let (scheme, patches) = (site.scheme, color(site.theme.patches));
        let face = scheme.shaded(rock, 0.14);
        let top = if scheme.mood == Mood::Winter { rock.lerp_to_gamma(patches, 0.85) } else { scheme.lit(rock, 0.2) };
        Rise { top, face, height: 0.72, drop: 0.04 }.paint(&Outline::around(near, style, is_cliff), scheme, canvas);
        // A broad one rises again, in ledges.
        let is_inner = |tile| is_cliff(tile) && Block::of(tile).grown(1).tiles().all(is_cliff);
        let is_ledge = |tile| is_inner(tile) && swell(centre(tile), 1.8, 22) < 0.62;
        let ledges = Outline::around(near, Style { sway: 0.2, roughness: 0.08, ..style }, is_ledge);
        Rise { top: scheme.lit(top, 0.14), face, height: 0.6, drop: 0.0 }.paint(&ledges, scheme, canvas);

        let is_fine = canvas.is_fine();
        for tile in near.tiles().filter(|&tile| is_fine && is_cliff(tile)) {
            let (mut dice, below) = (Dice::at(tile, 21), beside(tile, 1));
            let has_face = !is_cliff(below) || is_ledge(tile) && !is_ledge(below);
            let at = centre(tile) - vec2(0.0, if has_face { 0.44 } else { 0.14 });
            if !has_face && [0, 2, 3].iter().all(|&side| is_cliff(beside(tile, side))) {
                canvas.blob(at + dice.jitter(0.15), 0.36, &mut dice, &brush(scheme.shade, 0.1));
                canvas.blob(at + dice.jitter(0.2), 0.24, &mut dice, &brush(scheme.sun, 0.16));
            }
            let moss = top.lerp_to_gamma(color(site.theme.ground), 0.7);
            let (reach, radius) = if has_face { (0.04, 0.13) } else { (0.12, 0.22) };
            canvas.blob(at + dice.jitter(reach), radius, &mut dice, &brush(moss, 0.85));
            let foot = at + vec2(dice.between(-0.12, 0.12), 0.1 + dice.between(-reach, reach));
            // Beyond the map, nobody needs telling that it is no place to build.
            let rarity = if site.field.index(tile).is_some() { 1.0 } else { 2.0 };
            match (dice.roll() * rarity, has_face) {
                (..0.6, false) => paint_crag(foot + vec2(0.0, 0.14), dice.between(0.24, 0.56), rock, &mut dice, canvas),
                (..0.55, true) => paint_crag(foot, dice.between(0.24, 0.34), rock, &mut dice, canvas),
                _ => {
                    let crack = [-0.18, -0.06, 0.06, 0.18].map(|x| foot + vec2(x, dice.between(-0.14, -0.02)));
                    canvas.line(&crack, 0.025, &brush(scheme.shaded(top, 0.4), 1.0));
                }
            }
        }
    }
}

/// A peak that stands on a point. `size` is half its width.
fn paint_crag(foot: Pos2, size: f32, rock: Color32, dice: &mut Dice, canvas: &mut Canvas<'_>) {
    let shape = [[-1.0, 0.0], [-0.74, -0.72], [-0.2, -1.25], [0.4, -1.05], [0.8, -0.55], [1.0, 0.0], [0.15, 0.2]];
    let [left, shoulder, peak, notch, slope, right, front] =
        shape.map(|[x, y]| foot + (vec2(x, y) + dice.jitter(0.17)) * size);
    let all = [left, shoulder, peak, notch, slope, right, front, left];
    canvas.polygon(&[front, slope, right + vec2(0.45, 0.05) * size], &brush(Color32::BLACK, 0.2));
    canvas.polygon(&all, &brush(lighter(rock, 0.3), 1.0));
    let ridge = peak.lerp(front, 0.5) - vec2(0.14 * size, 0.0);
    canvas.polygon(&[peak, notch, slope, right, front, ridge], &brush(darker(rock, 0.32), 1.0));
    canvas.line(&all[..6], 0.032, &brush(INK, 1.0));
}
