//! The small things that move by themselves. They are drawn under all that takes part in the game, and so hide none of it.
//!
//! Each is a function of the scene's time alone, and their number is bounded on any map.

mod fittings;
#[cfg(test)]
mod tests;
mod weather;

use std::f32::consts::PI;

use egui::{Color32, Pos2, Rect, vec2};

use super::Scene;
use super::batch::{Brush, faded};
use crate::art::Life;
use crate::noise::noise;

/// On tiles narrower than this many points, the small things could not be made out.
const SMALLEST_TILE: f32 = 16.0;
const MOST_GLINTS: usize = 200;
const MOST_FITTINGS: usize = 28;

pub(super) fn paint(life: &Life, scene: &Scene<'_>, brush: &mut Brush<'_>) {
    let view = scene.view;
    let seen = Rect::from_min_max(view.to_board(view.rect.min), view.to_board(view.rect.max));
    let is_moving = scene.options.ambient && view.tile >= SMALLEST_TILE;
    // Without motion, a mill still has its sails and a wounded keep its fire.
    let time = if is_moving { scene.time() } else { 0.0 };
    if is_moving {
        let rows = life.waters.iter().skip(life.waters.partition_point(|(at, _)| at.y < seen.top()));
        let waters = rows.take_while(|(at, _)| at.y < seen.bottom()).filter(|(at, _)| seen.contains(*at));
        waters.take(MOST_GLINTS).for_each(|&(at, is_molten)| paint_glint(at, is_molten, time, brush));
    }
    for fitting in life.fittings.iter().filter(|it| view.shows(it.at, it.radius)).take(MOST_FITTINGS) {
        fittings::paint(fitting, time, brush);
    }
    if is_moving {
        weather::paint(life.mood, seen, time, brush);
    }
}

fn seed(at: Pos2) -> u64 {
    u64::from(at.x.to_bits()) << 20 ^ u64::from(at.y.to_bits())
}

/// It swells and fades, and comes back somewhere else.
fn paint_glint(middle: Pos2, is_molten: bool, time: f32, brush: &mut Brush<'_>) {
    let seed = seed(middle);
    let clock = time * 0.4 + noise(seed, 0) * 7.0;
    let (age, turn) = (clock.fract(), clock as u64 * 3);
    let at = middle + vec2(noise(seed, turn + 1) - 0.5, noise(seed, turn + 2) - 0.3) * 0.36;
    let strength = (age * PI).sin();
    if is_molten {
        brush.sprite(brush.art.ring, at, 0.06 + 0.16 * age, faded(Color32::from_rgb(255, 226, 150), 0.8 * strength));
    } else if noise(seed, turn + 3) < 0.25 {
        brush.flat(brush.art.ring, at, 0.1 + 0.45 * age, 0.0, faded(Color32::WHITE, 0.5 * strength * (1.0 - age)));
    } else {
        let (at, size) = (at + vec2(0.12 * age - 0.06, 0.0), vec2(0.08 + 0.2 * strength, 0.04));
        brush.quad(brush.art.disc, at, size, 0.0, faded(Color32::WHITE, 0.6 * strength));
    }
}
