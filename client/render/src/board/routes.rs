//! Trails on the board: the ways that walkers and flyers take.

use egui::{Color32, Pos2, Rect, Vec2, vec2};
use ninefold_content::Trail;
use ninefold_ui::theme;

use super::Scene;
use super::batch::{Brush, faded};
use crate::coordinates::centre;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TrailStyle {
    /// Small dots, with an arrowhead now and then.
    Dotted,
    /// Dashes, for flyers.
    Dashed,
    /// A line with a dark edge and arrowheads, which stands out over the others.
    Bold,
}

pub(super) fn paint(scene: &Scene<'_>, brush: &mut Brush<'_>) {
    for route in scene.world.roads().routes().filter(|_| scene.world.level().map.open) {
        let style = if route.is_air { TrailStyle::Dashed } else { TrailStyle::Dotted };
        paint_trail(route.trail, style, faded(theme::TEXT, 0.4), 0.0, brush);
    }
}

/// Paints what is in view of a trail. Its marks are moved on by `moved` tiles, so a clock makes them march.
pub(super) fn paint_trail(trail: &Trail, style: TrailStyle, color: Color32, moved: f32, brush: &mut Brush<'_>) {
    let opacity = f32::from(color.a()) / 255.0;
    let edge = faded(theme::BACKDROP, opacity * 0.7);
    if style == TrailStyle::Bold {
        let corners: Vec<_> = trail.corners.iter().map(|&tile| centre(tile)).collect();
        brush.line(&corners, 0.13, edge);
        brush.line(&corners, 0.07, color);
    }
    let (gap, arrow_every) = match style {
        TrailStyle::Dotted => (1.0 / 3.0, 6),
        TrailStyle::Dashed => (0.5, 6),
        TrailStyle::Bold => (1.5, 1),
    };
    for (index, at, way) in marks(trail, gap, moved, brush) {
        if index % arrow_every == 0 {
            let back = way * if style == TrailStyle::Bold { -0.17 } else { -0.12 };
            let head = [at + back / 2.0 + back.rot90(), at - back / 2.0, at + back / 2.0 - back.rot90()];
            brush.line(&head, 0.11, edge);
            brush.line(&head, 0.06, color);
        } else if style == TrailStyle::Dashed {
            brush.line(&[at - way * 0.14, at + way * 0.14], 0.045, color);
        } else {
            brush.sprite(brush.art.disc, at + vec2(0.0, 0.02), 0.11, edge);
            brush.sprite(brush.art.disc, at, 0.09, color);
        }
    }
}

/// The places in view that are `gap` apart along a trail, each with its number and the way that the trail runs there.
fn marks(trail: &Trail, gap: f32, moved: f32, brush: &Brush<'_>) -> Vec<(i64, Pos2, Vec2)> {
    let view = brush.view;
    let shown = Rect::from_min_max(view.to_board(view.rect.min), view.to_board(view.rect.max)).expand(1.0);
    let (mut marks, mut walked) = (Vec::new(), -moved);
    for [from, to] in trail.legs().map(|leg| leg.map(centre)) {
        let (length, way) = (from.distance(to), (to - from).normalized());
        if shown.intersects(Rect::from_two_pos(from, to)) {
            let indices = (walked / gap).ceil() as i64..((walked + length) / gap).ceil() as i64;
            let places = indices.map(|index| (index, from + way * (index as f32 * gap - walked), way));
            marks.extend(places.filter(|&(_, at, _)| shown.contains(at)));
        }
        walked += length;
    }
    marks
}
