//! Trails on the board: the ways that walkers and flyers take.

use std::collections::BTreeMap;

use egui::{Color32, Pos2, Rect, Vec2, vec2};
use ninefold_content::{PathId, Trail, WaveNumber};
use ninefold_sim::{RouteView, World};
use ninefold_ui::theme;

use super::Scene;
use super::batch::{Brush, faded};
use crate::coordinates::centre;

const TRODDEN: Color32 = Color32::from_rgb(96, 66, 40);
const SKY: Color32 = Color32::from_rgb(206, 226, 246);
/// On tiles narrower than this many points, or with more marks in view than this, a trail is a plain line.
const SMALLEST_TILE: f32 = 14.0;
const MOST_MARKS: usize = 3_000;
/// A route with more is only dotted.
const MOST_BENDS: usize = 300;
const MOST_FLIGHTS: usize = 32;
/// How far ahead flyers are looked for.
const WAVES_AHEAD: usize = 40;
const MOST_GROUPS: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TrailStyle {
    /// Small dots, with an arrowhead now and then.
    Dotted,
    /// Only the dots, for under the overlay's own arrows.
    Dots,
    /// Dashes with a pair of wings now and then, for flyers.
    Dashed,
    /// A line with a dark edge and arrowheads, which stands out over the others.
    Bold,
}

/// The routes of an open map. That of a path which the next wave cannot take yet is fainter.
pub(super) fn paint_walks(scene: &Scene<'_>, brush: &mut Brush<'_>) {
    let (world, map) = (scene.world, &scene.world.level().map);
    for route in world.roads().routes().filter(|route| map.open && !route.is_air) {
        let is_open = map.paths[route.path].opens.index() <= world.waves_started() && !world.is_shut(route.path);
        if is_open && scene.view.tile >= SMALLEST_TILE && route.trail.corners.len() <= MOST_BENDS {
            let corners: Vec<_> = route.trail.corners.iter().map(|&tile| centre(tile)).collect();
            // Grass that has been trodden.
            brush.line(&rounded(&corners), 0.46, faded(TRODDEN, 0.2));
        }
        let style = if scene.overlay.routes.contains(&route.lane) { TrailStyle::Dots } else { TrailStyle::Dotted };
        paint_trail(route.trail, style, faded(theme::TEXT, if is_open { 0.9 } else { 0.42 }), 0.0, brush);
    }
}

/// The lanes that flyers take, other than roads. One is fainter until the next wave has flyers on it.
pub(super) fn paint_flights(scene: &Scene<'_>, brush: &mut Brush<'_>) {
    let (world, map) = (scene.world, &scene.world.level().map);
    let mut flights = world.roads().routes().filter(|it| it.is_air && (map.open || map.paths[it.path].air)).peekable();
    if flights.peek().is_none() {
        return;
    }
    let first_flyers = first_flyers(world);
    let is_wanted = |it: &RouteView<'_>| map.paths[it.path].air || first_flyers.contains_key(&it.path);
    for route in flights.filter(is_wanted).take(MOST_FLIGHTS) {
        let is_soon = first_flyers.get(&route.path).is_some_and(|wave| wave.index() <= world.waves_started());
        paint_trail(route.trail, TrailStyle::Dashed, faded(SKY, if is_soon { 0.95 } else { 0.5 }), 0.0, brush);
    }
}

/// For each path that flyers are still to take, the first wave in which they do.
fn first_flyers(world: &World) -> BTreeMap<PathId, WaveNumber> {
    let (level, mut first) = (world.level(), BTreeMap::new());
    let now = world.waves_started().saturating_sub(usize::from(!world.is_between_waves()));
    // Making up a wave takes too long to do for many in each frame.
    let is_known = |index: &usize| *index < level.waves.len() || *index <= world.waves_started();
    let waves = (now..now + WAVES_AHEAD).take_while(is_known).map(WaveNumber::from_index);
    let groups = waves.flat_map(|wave| level.groups(wave, world.seed()).map(move |group| (wave, group)));
    for (wave, group) in groups.take(MOST_GROUPS).filter(|(_, group)| group.is_flying(level.catalog())) {
        for path in group.paths(&level.map, wave, level.catalog()).into_iter().take(MOST_FLIGHTS) {
            first.entry(path).or_insert(wave);
        }
    }
    first
}

/// With each corner cut, as walkers cut it. It stops short of the gate and the keep.
fn rounded(corners: &[Pos2]) -> Vec<Pos2> {
    let bend = |bend: &[Pos2]| {
        let [from, to] = [bend[0], bend[2]].map(|end| bend[1] + (end - bend[1]).normalized() * 0.4);
        let corner = bend[1];
        [0.0, 0.25, 0.5, 0.75, 1.0].map(|gone| from.lerp(corner, gone).lerp(corner.lerp(to, gone), gone))
    };
    let short = |end: Pos2, inner: Pos2| end + (inner - end).normalized() * 0.48;
    let first = corners.first_chunk().map(|&[end, inner]| short(end, inner));
    let last = corners.last_chunk().map(|&[inner, end]| short(end, inner));
    first.into_iter().chain(corners.windows(3).flat_map(bend)).chain(last).collect()
}

/// Paints what is in view of a trail. Its marks are moved on by `moved` tiles, so a clock makes them march.
pub(super) fn paint_trail(trail: &Trail, style: TrailStyle, color: Color32, moved: f32, brush: &mut Brush<'_>) {
    let opacity = f32::from(color.a()) / 255.0;
    let edge = faded(theme::BACKDROP, opacity * 0.7);
    let (gap, sign_every) = match style {
        TrailStyle::Dotted | TrailStyle::Dots => (1.0 / 3.0, 6),
        TrailStyle::Dashed => (0.5, 10),
        TrailStyle::Bold => (1.5, 1),
    };
    let marks = marks(trail, gap, moved, brush);
    if style == TrailStyle::Bold || marks.is_none() {
        let corners: Vec<_> = trail.corners.iter().map(|&tile| centre(tile)).collect();
        brush.line(&corners, 0.13, edge);
        brush.line(&corners, 0.07, color);
    }
    for (index, at, way) in marks.unwrap_or_default() {
        // Dots keep to the right, so that a route which doubles back shows both ways.
        let at = if matches!(style, TrailStyle::Dotted | TrailStyle::Dots) { at - way.rot90() * 0.115 } else { at };
        match (style, index.rem_euclid(sign_every) == sign_every / 2) {
            (TrailStyle::Dashed, true) => brush.sprite(brush.art.wing, at, 0.66, color),
            (TrailStyle::Dashed, false) => {
                brush.quad(brush.art.disc, at, vec2(0.38, 0.11), way.angle(), edge);
                brush.quad(brush.art.disc, at, vec2(0.3, 0.055), way.angle(), color);
            }
            (TrailStyle::Dotted | TrailStyle::Bold, true) => {
                let back = way * if style == TrailStyle::Bold { -0.17 } else { -0.09 };
                let head = [at + back / 2.0 + back.rot90(), at - back / 2.0, at + back / 2.0 - back.rot90()];
                brush.line(&head, 0.11, edge);
                brush.line(&head, 0.06, color);
            }
            _ => {
                brush.sprite(brush.art.disc, at + vec2(0.0, 0.01), 0.13, edge);
                brush.sprite(brush.art.disc, at, 0.08, color);
            }
        }
    }
}

/// The places in view that are `gap` apart along a trail, each with its number and the way that the trail runs there.
/// Nothing, if they would be too small or too many.
fn marks(trail: &Trail, gap: f32, moved: f32, brush: &Brush<'_>) -> Option<Vec<(i64, Pos2, Vec2)>> {
    let view = Some(brush.view).filter(|view| view.tile >= SMALLEST_TILE)?;
    let shown = Rect::from_min_max(view.to_board(view.rect.min), view.to_board(view.rect.max)).expand(1.0);
    // They are counted from the exit, so that trails which merge have the same marks from there on.
    let whole: f32 = trail.legs().map(|[from, to]| centre(from).distance(centre(to))).sum();
    let (mut marks, mut walked) = (Vec::new(), -whole - moved);
    for [from, to] in trail.legs().map(|leg| leg.map(centre)) {
        let (length, way) = (from.distance(to), (to - from).normalized());
        if shown.intersects(Rect::from_two_pos(from, to)) {
            let indices = (walked / gap).ceil() as i64..((walked + length) / gap).ceil() as i64;
            // None lies on the gate or the keep.
            let indices = indices.filter(|&index| (0.7 - whole..-0.7).contains(&(index as f32 * gap + moved)));
            let places = indices.map(|index| (index, from + way * (index as f32 * gap - walked), way));
            marks.extend(places.filter(|&(_, at, _)| shown.contains(at)));
        }
        if marks.len() > MOST_MARKS {
            return None;
        }
        walked += length;
    }
    Some(marks)
}
