//! Rivers, which wind from ponds far inland down to the sea, and the road's bridges over them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use egui::{Color32, Pos2, Rect, Vec2, vec2};

use super::super::canvas::{Canvas, INK, brush, darker, lighter};
use super::super::dice::Dice;
use super::island::Island;
use super::{AREA, Route, grid, swell};

const PITCH: f32 = 0.25;
const COLUMNS: usize = ((AREA.max.x - AREA.min.x) / PITCH) as usize + 1;
const MOST: usize = 3;
/// The least way between two rivers, in tiles.
const APART: f32 = 1.6;
const WATER: Color32 = Color32::from_rgb(104, 182, 200);
const PLANKS: Color32 = Color32::from_rgb(176, 128, 80);

/// Points from its source to its mouth.
pub(super) type River = Vec<Pos2>;

/// For each point of a grid, the cost of the cheapest way to the sea, and the next point on it. Water goes around markers.
fn drainage(island: &Island<'_>, points: &[Pos2]) -> Vec<(u32, Option<usize>)> {
    let cost = |&at: &Pos2| {
        let is_taken = island.route.taken.iter().any(|room| room.expand(0.1).contains(at));
        let is_road = island.route.is_on_road(Rect::from_center_size(at, Vec2::splat(0.4)));
        (14.0 + 12.0 * swell(at, 0.8, 11)) as u32 + if is_taken { 200 } else { 0 } + if is_road { 30 } else { 0 }
    };
    let costs: Vec<_> = points.iter().map(cost).collect();
    let mut ways = vec![(u32::MAX, None); points.len()];
    let sea = (0..points.len()).filter(|&index| island.shore(points[index]) < -0.3);
    let mut open: BinaryHeap<_> = sea.map(|index| Reverse((0, index, None))).collect();
    while let Some(Reverse((total, index, next))) = open.pop() {
        if total < ways[index].0 {
            ways[index] = (total, next);
            let around = [index + 1, index.wrapping_sub(1), index + COLUMNS, index.wrapping_sub(COLUMNS)];
            open.extend(around.into_iter().filter_map(|it| Some(Reverse((total + costs.get(it)?, it, Some(index))))));
        }
    }
    ways
}

pub(super) fn find(island: &Island<'_>) -> Vec<River> {
    let points: Vec<_> = grid(AREA, PITCH).collect();
    let ways = drainage(island, &points);
    let course =
        |source| std::iter::successors(Some(source), |&index: &usize| ways[index].1).map(|index| points[index]);
    let has_room = |at| island.shore(at) > 0.8 && island.route.is_clear(Rect::from_center_size(at, vec2(0.8, 0.6)));
    let mut sources: Vec<_> = (0..points.len()).filter(|&index| has_room(points[index])).collect();
    sources.sort_by_cached_key(|&source| Reverse(course(source).count()));
    let mut rivers: Vec<River> = Vec::new();
    for source in sources {
        let river: River = course(source).collect();
        let is_apart = || river.iter().all(|at| rivers.iter().flatten().all(|other| other.distance(*at) > APART));
        if rivers.len() < MOST && river.len() > 8 && is_apart() {
            rivers.push(rounded(river));
        }
    }
    rivers
}

fn rounded(mut river: River) -> River {
    for _ in 0..3 {
        for index in 1..river.len() - 1 {
            river[index] = river[index].lerp(river[index - 1].lerp(river[index + 1], 0.5), 0.5);
        }
    }
    river.into_iter().map(|at| at + vec2(swell(at, 0.7, 12), swell(at, 0.7, 13)) * 0.24).collect()
}

/// Each widens on its way. Its banks end before its water does, so that it opens into the sea.
pub(super) fn paint(canvas: &mut Canvas<'_>, rivers: &[River], dice: &mut Dice) {
    for river in rivers {
        let pond = dice.clone();
        for (bank, color, short) in [(0.07, darker(WATER, 0.68), 2), (0.0, WATER, 0), (-0.13, lighter(WATER, 0.3), 1)] {
            let paint = brush(color, 1.0);
            canvas.blob(river[0], 0.36 + bank * 0.7, &mut pond.clone(), &paint);
            for (step, pair) in river[..river.len() - short].windows(2).enumerate() {
                canvas.line(pair, 0.14 + 0.13 * step as f32 / river.len() as f32 + bank, &paint);
            }
        }
        dice.roll();
    }
}

pub(super) fn paint_bridges(canvas: &mut Canvas<'_>, rivers: &[River], route: &Route) {
    for (river, leg) in rivers.iter().flat_map(|river| route.legs.iter().map(move |leg| (river, leg))) {
        let gap = |at: Pos2| river.iter().map(|it| it.distance(at)).fold(f32::MAX, f32::min);
        let nearest = leg.windows(3).min_by(|a, b| gap(a[1]).total_cmp(&gap(b[1]))).filter(|it| gap(it[1]) < 0.2);
        let Some(&[before, middle, after]) = nearest else { continue };
        let along = (after - before).normalized();
        let at = |x: f32, y: f32| middle + along * x + along.rot90() * y;
        canvas.polygon(&[at(-0.28, -0.17), at(0.28, -0.17), at(0.28, 0.17), at(-0.28, 0.17)], &brush(PLANKS, 1.0));
        for x in [-0.28, -0.14, 0.0, 0.14, 0.28] {
            canvas.line(&[at(x, -0.17), at(x, 0.17)], 0.025, &brush(INK, 0.6));
        }
        for (y, (width, color)) in
            [-0.17, 0.17].into_iter().flat_map(|y| [(y, (0.09, INK)), (y, (0.04, lighter(PLANKS, 0.3)))])
        {
            canvas.line(&[at(-0.3, y), at(0.3, y)], width, &brush(color, 1.0));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_campaigns_rivers_rise_inland_and_reach_the_sea_past_every_flag() {
        let stops = super::super::tests::stops();
        let route = Route::of(crate::testing::library().story(), &stops);
        let island = Island::new(&route, &stops).unwrap();
        let rivers = find(&island);
        assert!(rivers.len() >= 2);
        for river in rivers {
            assert!(island.shore(river[0]) > 0.5 && island.shore(*river.last().unwrap()) < 0.0);
            assert!(river.iter().all(|at| route.stops.iter().all(|stop| stop.distance(*at) > 0.4)));
        }
    }
}
