//! The mazes that `expert` tries on an open map.

use std::sync::Arc;

use ninefold_content::{Field, Map};
use ninefold_sim::World;

use crate::bot::maze::{self, Line, MOST_LINES, Maze, Style, WAYS};
use crate::bot::{Strategy, Survey};
use crate::random::Random;

/// The openings are tried in so many mazes.
const MAZES: usize = 16;
/// What it tries multiplying the worth of a longer walk by.
const ZEALS: [f64; 5] = [0.6, 1.0, 1.4, 2.0, 4.0];
/// A maze that is changed gets so many new lines.
const NEW_LINES: usize = 5;

/// Each is planned when it is first drawn.
#[derive(Default)]
pub(super) struct Mazes([Option<Arc<Survey>>; MAZES]);

impl Mazes {
    pub(super) fn any(&mut self, start: &World, random: &mut Random) -> Arc<Survey> {
        let index = random.below(MAZES);
        let plan = || {
            let (map, field) = (&start.level().map, start.field());
            let lines = random.pick(&[2, 3, 4, 4, 5, 5, 6, MOST_LINES]).unwrap_or_default();
            let style = any_style(map, &field, random).filter(|_| start.level().wall().is_some());
            Survey::of_maze(start, style.map(|it| Maze::default().extended(field, map, it, lines)).unwrap_or_default())
        };
        Arc::clone(self.0[index].get_or_insert_with(plan))
    }
}

pub(super) fn any_zeal(random: &mut Random) -> f64 {
    ZEALS[random.below(ZEALS.len())]
}

fn any_style(map: &Map, field: &Field, random: &mut Random) -> Option<Style> {
    let hubs = maze::hubs(map, field);
    let hub = *hubs.get(random.below(hubs.len()).min(random.below(hubs.len())))?;
    let ways = random.pick(&WAYS)?;
    Some(Style { hub, ways, spread: random.pick(&[2.5, 3.0, 3.5, 4.5])?, reach: random.pick(&[4, 8, 12, 12, 16])? })
}

/// Builds the maze sooner or later, or has it go on in another way from what stands in `world`.
pub(super) fn change(strategy: &mut Strategy, world: &World, random: &mut Random) -> Option<()> {
    if random.one_in(2) {
        let old = std::mem::replace(&mut strategy.zeal, any_zeal(random));
        return (old != strategy.zeal).then_some(());
    }
    let (map, catalog, field) = (&world.level().map, world.level().catalog(), world.field());
    let stands = |line: &&Line| line.tiles.iter().all(|&at| world.structure(at).is_some());
    let built = Maze { lines: strategy.maze.lines.iter().filter(stands).cloned().collect(), ..Maze::default() };
    let style = any_style(map, &field, random)?;
    let hub = strategy.maze.hub.filter(|_| !random.one_in(3)).unwrap_or(style.hub);
    let maze = built.extended(field, map, Style { hub, ..style }, NEW_LINES);
    let Strategy { slots, order, .. } = strategy;
    let is_for_road = |index: usize| catalog.towers[slots[index].ingredient.tower()].placement.is_on_road();
    order.retain(|&it| is_for_road(it) || !maze.corridor.contains(&slots[it].at));
    let differs = maze.lines != strategy.maze.lines;
    strategy.maze = Arc::new(maze);
    differs.then_some(())
}
