//! A boss dies: it staggers and flashes, and then bursts into shards of its own picture and a shower of coins.

use std::f32::consts::{PI, TAU};

use egui::emath::Rot2;
use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};

use ninefold_ui::{Uv, theme};

use super::{Show, color, paint_rays};
use crate::board::batch::{Brush, faded};
use crate::board::effects::bosses::{BURST, DEATH, Remains};
use crate::board::enemies::boss_stance;
use crate::board::shapes::{FOOTING, SMOKE, hot, through};
use crate::board::{Scene, noise};

const COINS: u64 = 30;
/// Its picture breaks into two shards for each square of a grid with so many to a side.
const GRID: u64 = 4;

impl Remains {
    pub(super) fn paint(self, show: &Show, scene: &Scene<'_>, brush: &mut Brush<'_>) {
        let Self { kind, immunities, facing } = self;
        let (art, (side, height)) = (brush.skin.sprites.enemy(kind), boss_stance(kind, immunities, brush.skin.catalog));
        let (middle, size) = (show.at + FOOTING - vec2(0.0, height), vec2(facing, 1.0) * side);
        let (strain, after) = (through(show.age, 0.0..BURST), through(show.age, BURST..DEATH));
        let (first, tint) = (color(0, kind, immunities, brush), art.tint.unwrap_or(Color32::WHITE));
        let reach = side * 2.2 * strain * (1.0 - through(after, 0.0..0.2));
        paint_rays(middle, reach, show.age * 0.8, hot(first), brush);
        if strain < 1.0 {
            brush.keep_clear(Rect::from_center_size(middle, Vec2::splat(side)));
            let lean = -facing * 0.2 * strain + 0.13 * (show.age * 15.0).sin() * (0.4 + strain);
            let middle = middle + Rot2::from_angle(lean) * vec2(0.0, -side * 0.4) + vec2(0.0, side * 0.4);
            let size = size * (1.0 + 0.15 * strain.powi(4));
            for halo in art.layers(immunities, brush.skin.catalog).take(immunities.len()) {
                brush.quad(halo.uv, middle, size * halo.scale, lean, faded(halo.color, 1.0 - strain));
            }
            brush.quad(art.body, middle, size, lean, tint);
            if scene.options.flashes {
                let flash = (0.5 * (show.age * 17.0).sin()).max(strain.powi(5));
                brush.quad(art.silhouette, middle, size, lean, faded(Color32::WHITE, flash));
            }
            for bang in 0..6 {
                let age = through(strain, bang as f32 * 0.14..bang as f32 * 0.14 + 0.3);
                let at = middle + vec2(noise(5, bang) - 0.5, noise(6, bang) - 0.5) * side * 0.75;
                brush.bang(at, 0.8 * (age * PI).sin(), bang as f32, color(bang as usize, kind, immunities, brush));
            }
            return;
        }
        if scene.options.flashes {
            brush.veil(faded(hot(first), 0.4 * (1.0 - through(after, 0.0..0.1))));
        }
        show.paint_shock(through(after, 0.0..0.65), 5.0, kind, immunities, brush);
        let billow = through(after, 0.0..0.5);
        for puff in 0..9 {
            let way = Vec2::angled((puff as f32 + noise(1, puff)) * TAU / 9.0) * side * (0.2 + 0.4 * billow.sqrt());
            let tint = color(puff as usize, kind, immunities, brush).lerp_to_gamma(SMOKE, billow.sqrt());
            brush.sprite(brush.art.puff, middle + way - vec2(0.0, billow * 0.5), side * 0.55 * (1.0 - billow), tint);
        }
        brush.bang(middle, side * 1.9 * (1.0 - through(after, 0.0..0.17).powi(2)), 0.3, first);
        paint_shards(art.body, tint, middle, size, through(after, 0.0..0.6), brush);
        paint_coins(show.at + FOOTING, height, after, brush);
    }
}

/// A picture that breaks apart and falls. `age` runs from 0, when it is still whole, to 1.
pub(super) fn paint_shards(picture: Uv, color: Color32, middle: Pos2, size: Vec2, age: f32, brush: &mut Brush<'_>) {
    // The grid's inner corners are moved, so that no two shards are alike.
    let corner = |x: u64, y: u64| {
        let along = |at: u64, salt| {
            at as f32 + if at.is_multiple_of(GRID) { 0.0 } else { (noise(x * 9 + y, salt) - 0.5) * 0.7 }
        };
        pos2(along(x, 0), along(y, 1)) / GRID as f32
    };
    let (flown, left) = (1.0 - (1.0 - age).powi(3), 1.0 - through(age, 0.6..1.0));
    for shard in (0..GRID * GRID * 2).filter(|_| left > 0.0) {
        let (x, y) = (shard / 2 % GRID, shard / 2 / GRID);
        let corners = [corner(x, y), corner(x + shard % 2, y + 1 - shard % 2), corner(x + 1, y + 1)];
        let on_body = corners.map(|it| (it - pos2(0.5, 0.5)) * size);
        let centre = (on_body[0] + on_body[1] + on_body[2]) / 3.0;
        let way = (centre + centre.normalized() * 0.6) * (0.7 + 0.9 * noise(shard, 2));
        let at = middle + centre + way * flown * vec2(1.2, 0.7) + vec2(0.0, 2.4 * age * age - 1.7 * age);
        let turn = Rot2::from_angle((noise(shard, 3) - 0.5) * 9.0 * age);
        brush.shard(picture, corners, on_body.map(|it| at + turn * (it - centre) * left), color);
    }
}

/// They fly up from a `height`, bounce once, and lie for a moment.
fn paint_coins(feet: Pos2, height: f32, age: f32, brush: &mut Brush<'_>) {
    for coin in 0..COINS {
        let [start, far, high] = [10, 11, 12].map(|salt| noise(coin, salt));
        let age = through(age, start * 0.18..0.82 + start * 0.18);
        let (flown, bounced) = (through(age, 0.0..0.5), through(age, 0.5..0.7));
        let way = Vec2::angled(coin as f32 * 2.4) * vec2(1.0, 0.5) * (0.6 + 2.0 * far);
        let ground = feet + way * (0.85 * flown + 0.15 * bounced);
        let lift = height * (1.0 - flown) + (1.2 + 1.6 * high) * (flown * PI).sin() + 0.35 * (bounced * PI).sin();
        let size = 0.46 * through(age, 0.0..0.04) * (1.0 - through(age, 0.88..1.0));
        let spin = ((1.0 - through(age, 0.0..0.7)) * (14.0 + 8.0 * high)).cos().abs().max(0.2);
        brush.shadow(ground + vec2(0.0, 0.12), size * 0.8, 0.25);
        brush.quad(brush.skin.sprites.coin, ground - vec2(0.0, lift), vec2(spin, 1.0) * size, 0.0, Color32::WHITE);
        if coin % 3 == 0 {
            let glint = (through(age, 0.7..1.0) * PI).sin();
            brush.sprite(brush.art.star, ground + vec2(0.1, -0.12), 0.4 * glint, hot(theme::ACCENT));
        }
    }
}
