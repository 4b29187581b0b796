//! What drifts over the whole board in each mood. It is small, pale or slow, so as not to look like an enemy or a shot.

use std::f32::consts::PI;

use egui::{Color32, Pos2, Rect, Vec2, vec2};
use ninefold_content::Mood;

use super::super::batch::{Brush, faded};
use crate::noise::noise;

/// Each kind repeats after so many tiles, so that it keeps to the land when the board is panned.
const PERIOD: Vec2 = vec2(32.0, 20.0);
/// However much land is in view, no more periods than this across and down are filled.
const MOST_PERIODS: i32 = 3;

/// One of a kind, at one moment.
struct Mote {
    at: Pos2,
    /// From 0 to 1, and its own for good.
    roll: f32,
    /// Seconds, on a clock of its own.
    time: f32,
}

struct Sky {
    seen: Rect,
    time: f32,
}

impl Sky {
    /// So many in each period, carried by a wind in tiles a second. Each reaches so many tiles from its middle.
    fn motes(&self, kind: u64, count: u64, wind: Vec2, reach: f32) -> impl Iterator<Item = Mote> {
        let area = self.seen.expand(reach);
        (0..count).flat_map(move |index| {
            let [x, y, roll, pace] = [0, 1, 2, 3].map(|salt| noise(kind << 16 | index, salt));
            let from = vec2(x, y) * PERIOD + wind * self.time * (0.75 + 0.5 * pace) - area.min.to_vec2();
            let first = area.min + vec2(from.x.rem_euclid(PERIOD.x), from.y.rem_euclid(PERIOD.y));
            let steps = (0..MOST_PERIODS.pow(2)).map(|it| vec2((it % MOST_PERIODS) as f32, (it / MOST_PERIODS) as f32));
            let places = steps.map(move |step| first + step * PERIOD).filter(move |&at| area.contains(at));
            places.map(move |at| Mote { at, roll, time: self.time + roll * 40.0 })
        })
    }
}

impl Mote {
    fn wandering(&self, reach: f32, pace: f32) -> Pos2 {
        let time = self.time * pace;
        self.at + vec2(time.sin() + 0.4 * (time * 2.3).sin(), 0.6 * (time * 1.4).cos()) * reach
    }

    /// From 0 up to 1 and back, once in so many seconds.
    fn pulse(&self, seconds: f32) -> f32 {
        ((self.time / seconds).fract() * PI).sin()
    }
}

pub(super) fn paint(mood: Mood, seen: Rect, time: f32, brush: &mut Brush<'_>) {
    let (sky, disc, rgb) = (Sky { seen, time }, brush.art.disc, Color32::from_rgb);
    let (cloud, opacity, height) = match mood {
        Mood::Marsh => (rgb(216, 232, 226), 0.36, 2.6),
        Mood::Desert => (rgb(255, 236, 196), 0.2, 2.0),
        Mood::Ash => (rgb(40, 30, 38), 0.26, 4.0),
        Mood::Winter => (rgb(60, 84, 150), 0.12, 5.0),
        Mood::Summer | Mood::Autumn => (rgb(16, 36, 56), 0.19, 5.0),
    };
    for it in sky.motes(1, if mood == Mood::Marsh { 12 } else { 4 }, vec2(0.22, 0.03), 6.0) {
        brush.haze(it.at, vec2(8.0 + 3.0 * it.roll, height), cloud, opacity);
    }
    match mood {
        Mood::Summer => {
            for it in sky.motes(2, 12, vec2(0.1, -0.04), 1.5) {
                let (at, spread) = (it.wandering(0.7, 0.8), 0.03 + 0.06 * it.pulse(0.3));
                let color = if it.roll < 0.6 { rgb(250, 248, 236) } else { rgb(244, 208, 160) };
                for side in [-1.0, 1.0] {
                    brush.quad(disc, at + vec2(side * spread / 2.0, 0.0), vec2(spread, 0.12), side * 0.4, color);
                }
            }
        }
        Mood::Autumn => {
            for it in sky.motes(3, 50, vec2(0.55, 0.4), 1.0) {
                let color = rgb(186, 92, 48).lerp_to_gamma(rgb(236, 188, 92), it.roll);
                let size = vec2(0.16, 0.03 + 0.06 * it.pulse(0.9));
                brush.quad(disc, it.wandering(0.3, 1.5), size, it.time * 1.7, faded(color, 2.5 * it.pulse(7.0)));
            }
        }
        Mood::Winter => {
            for it in sky.motes(4, 170, vec2(0.25, 0.7), 0.5) {
                brush.sprite(disc, it.wandering(0.16, 1.2), 0.05 + 0.06 * it.roll, faded(Color32::WHITE, 0.9));
            }
        }
        Mood::Desert => {
            for it in sky.motes(5, 36, vec2(1.6, 0.15), 1.0) {
                let color = faded(rgb(255, 244, 214), 0.45 * it.pulse(3.0));
                brush.quad(disc, it.wandering(0.1, 2.0), vec2(0.5 + 0.5 * it.roll, 0.025), 0.09, color);
            }
        }
        Mood::Marsh => {
            for it in sky.motes(6, 36, vec2(0.03, -0.02), 1.0) {
                let (at, strength) = (it.wandering(0.45, 0.5), it.pulse(4.0).powi(3));
                brush.haze(at, Vec2::splat(0.34), rgb(226, 240, 170), 0.5 * strength);
                brush.sprite(disc, at, 0.055, faded(rgb(246, 252, 210), strength));
            }
        }
        Mood::Ash => {
            for it in sky.motes(7, 70, vec2(0.2, -0.45), 0.5) {
                let color = if it.roll < 0.6 { rgb(255, 178, 104) } else { rgb(196, 188, 186) };
                brush.sprite(disc, it.wandering(0.2, 1.3), 0.04 + 0.04 * it.roll, faded(color, it.pulse(3.5)));
            }
        }
    }
    if matches!(mood, Mood::Summer | Mood::Autumn | Mood::Marsh) {
        sky.motes(8, 1, vec2(1.1, -0.25), 2.0).for_each(|flock| paint_flock(&flock, brush));
    }
}

/// Three birds, high up and small.
fn paint_flock(flock: &Mote, brush: &mut Brush<'_>) {
    for place in [vec2(0.0, 0.0), vec2(-0.45, -0.22), vec2(-0.55, 0.3)] {
        let (at, lift) = (flock.at + place, 0.2 + 0.5 * (flock.time * 7.0 + place.y * 9.0).sin());
        brush.quad(brush.art.disc, at + vec2(0.7, 1.1), vec2(0.24, 0.07), 0.0, Color32::from_black_alpha(26));
        for side in [-1.0, 1.0] {
            let wing = vec2(side * lift.cos(), -lift.sin()) * 0.07;
            brush.quad(brush.art.disc, at + wing, vec2(0.17, 0.045), -side * lift, Color32::from_rgb(58, 62, 76));
        }
    }
}
