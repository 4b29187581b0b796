//! A plain hill-climber over plans, which `expert` must beat in the same time.
//!
//! It changes one or two towers of a list, plays the whole game with the level's own dice, and keeps what does no worse. After a win
//! it raises the health.

use std::sync::Arc;
use std::time::{Duration, Instant};

use ninefold_content::{Factor, Ground, Level, Placement, Plan, PlanAction, PlanStep, Targeting, Tile, WaveNumber};
use ninefold_sim::{Outcome, Playthrough, World};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const TOWERS: usize = 50;
const RAISE: f64 = 1.05;

struct Climber<'a> {
    level: &'a Arc<Level>,
    dice: Xoshiro256PlusPlus,
    /// The tile with the most road around it.
    centre: Tile,
}

/// The largest factor that it has won with, or 0.
pub(crate) fn margin(level: &Arc<Level>, time: Duration) -> f64 {
    let (started, map) = (Instant::now(), &level.map);
    let near = |a: Tile, b: Tile| (a.x - b.x).pow(2) + (a.y - b.y).pow(2) <= 7;
    let road = |&tile: &Tile| map.paths.iter().flat_map(|(_, path)| path.tiles()).filter(|&it| near(it, tile)).count();
    let mut climber =
        Climber { level, dice: Xoshiro256PlusPlus::seed_from_u64(1), centre: map.tiles().max_by_key(road).unwrap() };
    let mut best: Vec<_> = (0..TOWERS).map(|_| climber.any_step(climber.centre, 4)).collect();
    let (mut margin, mut factor) = (0.0, 1.0);
    let mut score = climber.play(&best, factor);
    while started.elapsed() < time {
        if score.0 {
            (margin, factor) = (factor, factor * RAISE);
            score = climber.play(&best, factor);
            continue;
        }
        let mut steps = best.clone();
        (0..climber.dice.random_range(1..=2)).for_each(|_| climber.vary(&mut steps, score.3));
        let new = climber.play(&steps, factor);
        if (new.0, new.1, new.2) >= (score.0, score.1, score.2) {
            (best, score) = (steps, new);
        }
    }
    margin
}

impl Climber<'_> {
    /// Whether it won, the waves that it cleared, its kills, and the steps that it reached.
    fn play(&self, steps: &[PlanStep], factor: f64) -> (bool, u32, u64, usize) {
        let (mut world, mut plan) = (World::new(Arc::clone(self.level), self.level.seed()), Plan::default());
        world.set_toughness(Factor::from_f64(factor));
        plan.steps = steps.to_vec();
        let mut play = Playthrough::new(world, plan);
        play.run(u64::MAX);
        let (world, reached) = (play.world(), (steps.len() - play.waiting() + 1).min(steps.len()));
        (world.outcome() == Some(Outcome::Won), world.stats().waves_cleared, world.stats().killed, reached)
    }

    fn vary(&mut self, steps: &mut Vec<PlanStep>, reached: usize) {
        let [place, other] = [(); 2].map(|()| self.dice.random_range(0..reached));
        let (own, neighbour) = (steps[place].at.unwrap(), steps[other].at.unwrap());
        match self.dice.random_range(0..6) {
            0 => steps.swap(place, other),
            1 => steps[place].target = Targeting::NAMES.choose(&mut self.dice).map(|it| it.1),
            2 => steps[place].at = Some(self.any_tile(neighbour, 2, self.level.map.ground(own))),
            3 => steps.insert(place, self.any_step(neighbour, 2)),
            4 => steps[place..].rotate_left(1),
            _ => steps[place] = self.any_step(own, 1),
        }
    }

    fn any_step(&mut self, near: Tile, reach: i32) -> PlanStep {
        let id = *self.level.towers.choose(&mut self.dice).unwrap();
        let tower = &self.level.catalog().towers[id];
        let ground = if tower.placement == Placement::Field { Ground::Free } else { Ground::Road };
        let (at, branch) =
            (Some(self.any_tile(near, reach, Some(ground))), tower.branch_ids().choose(&mut self.dice).cloned());
        PlanStep { wave: WaveNumber::FIRST, time: None, at, action: PlanAction::Build(id), branch, target: None }
    }

    fn any_tile(&mut self, near: Tile, reach: i32, ground: Option<Ground>) -> Tile {
        let mut along = || self.dice.random_range(-reach..=reach);
        let mut tiles = (0..50).map(|_| Tile::new(near.x + along(), near.y + along()));
        tiles.find(|&tile| self.level.map.ground(tile) == ground).unwrap_or(near)
    }
}
