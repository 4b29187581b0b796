//! A boss comes in: its gate shakes, its shadow looms, and its name is shown large.

use std::f32::consts::PI;
use std::sync::Arc;

use egui::{Align2, Color32, Rect, pos2, vec2};
use ninefold_sim::Serial;
use ninefold_ui::theme;

use super::{Show, color, paint_rays};
use crate::board::batch::{Brush, faded};
use crate::board::enemies::Figure;
use crate::board::layout::Key;
use crate::board::shapes::{SMOKE, through};
use crate::board::titles::Title;
use crate::board::{Scene, noise};
use crate::landmarks::{Kind, landmarks};

/// Seconds.
const LASTS: f32 = 3.2;
const RUMBLE: f32 = 1.3;

pub(super) fn paint(show: &Show, boss: Serial, scene: &Scene<'_>, brush: &mut Brush<'_>) {
    let Some(boss) = scene.world.enemy(boss).filter(|_| show.age < LASTS) else { return };
    let (breed, (middle, size)) = (boss.breed(), Figure::new(boss, scene).extent());
    let (color, loom) = (color(0, breed.kind, breed.immunities, brush), through(show.age, 0.0..1.8));
    paint_gate(show, scene, brush);
    paint_rays(middle, 4.5 * (loom * PI).sin().max(0.0).sqrt(), show.age * 0.5, faded(color, 0.9), brush);
    let (shape, grown) = (brush.skin.sprites.enemy(breed.kind).silhouette, 1.0 + 1.1 * loom.sqrt());
    let shade = faded(theme::INK, 0.75 * (1.0 - loom * loom));
    brush.quad(shape, middle - vec2(0.0, size.y * 0.3 * (grown - 1.0)), size * grown, 0.0, shade);
    show.paint_shock(through(show.age, 0.15..1.7), 4.5, breed.kind, breed.immunities, brush);
}

/// The gate is a part of the ground's picture, so a slightly larger one shakes in front of it, and sheds stones.
fn paint_gate(show: &Show, scene: &Scene<'_>, brush: &mut Brush<'_>) {
    let rest = 1.0 - through(show.age, 0.0..RUMBLE);
    if rest == 0.0 {
        return;
    }
    let mut gates = landmarks(&scene.world.level().map).into_iter().filter(|it| it.kind != Kind::Keep);
    let Some(gate) = gates.find(|gate| gate.tile == crate::coordinates::tile(show.at)) else { return };
    let width = gate.width as f32 / 10.0;
    let name = if gate.kind == Kind::AirGate { "air_gate" } else { "gate" };
    if let Some(&picture) = brush.skin.sprites.props.get(name).filter(|_| scene.options.shake) {
        let (sway, swell) = (rest * (show.age * 48.0).sin(), 1.0 + 0.14 * rest.sqrt());
        brush.turned(picture, gate.at + vec2(0.06 * sway, 0.0), width * swell, 0.05 * sway, Color32::WHITE);
    }
    for stone in 0..8 {
        let fallen = through(show.age, noise(1, stone) * 0.6..noise(1, stone) * 0.6 + 0.6);
        let at = gate.at + vec2((noise(2, stone) - 0.5) * (0.8 + 0.5 * fallen), 0.85 * fallen * fallen - 0.4) * width;
        brush.turned(brush.art.rune, at, 0.22 * (fallen * PI).sin().max(0.0).sqrt(), fallen * 6.0, SMOKE);
    }
}

/// Its portrait and its name on a dark band, in the half of the view that it is not in. Its sizes are in points.
pub(super) fn announce(show: &Show, serial: Serial, scene: &Scene<'_>, brush: &mut Brush<'_>) {
    let shown = through(show.age, 0.2..0.45) - through(show.age, LASTS - 0.4..LASTS);
    let Some(breed) = scene.world.enemy(serial).filter(|_| shown > 0.0).map(|boss| boss.breed()) else { return };
    let (view, catalog) = (brush.view, brush.skin.catalog);
    let name = breed.name.clone().unwrap_or_else(|| Arc::from(catalog.enemies[breed.born_as()].name.as_str()));
    // A long name is written smaller, to fit.
    let line = (view.rect.height() / 12.0).min(view.rect.width() * 1.2 / (name.chars().count().min(37) + 6) as f32);
    let title = Title::new(&name, line.max(12.0), faded(theme::TEXT, shown), brush.layout.pixels_per_point);

    let (words, unit) = (title.rect.size() / view.tile, line / view.tile);
    let is_low = view.to_screen(show.at).y > view.rect.center().y - view.tile;
    let middle = view.to_board(view.rect.lerp_inside(vec2(0.5, if is_low { 0.27 } else { 0.7 })));
    let band = Rect::from_center_size(middle, vec2(words.x + unit * 5.6, unit * 1.55));
    let slide = vec2(unit * (1.0 - through(show.age, 0.2..0.6)).powi(3), 0.0);
    let (portrait, side) = (pos2(band.left() + unit * 2.5, middle.y - unit * 0.2) - slide * 0.4, unit * 2.3);
    let trim = faded(color(0, breed.kind, breed.immunities, brush), shown);
    let Some(placed) = brush.label(Key::Herald(serial), |brush| {
        brush.band(band, unit * 1.8, faded(theme::INK, 0.88 * shown));
        for edge in [band.center_top(), band.center_bottom()] {
            brush.band(Rect::from_center_size(edge, vec2(band.width(), unit * 0.07)), unit * 2.4, trim);
        }
        let art = brush.skin.sprites.enemy(breed.kind);
        brush.sprite(art.body, portrait, side, faded(art.tint.unwrap_or(Color32::WHITE), shown));
    }) else {
        return;
    };
    let left = pos2(placed.left() + unit * 3.9, placed.top() + middle.y - portrait.y + side / 2.0) + slide;
    let rect = Align2::LEFT_CENTER.anchor_size(view.to_screen(left), title.rect.size());
    brush.layout.titles.push(Title { rect, ..title });
}
