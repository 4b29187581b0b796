//! The moving parts of props: smoke, fire, flags and sails.

use std::f32::consts::{FRAC_PI_2, TAU};

use egui::{Color32, Pos2, Vec2, vec2};
use ninefold_ui::theme::INK;

use super::super::batch::{Brush, faded};
use crate::art::{Fitting, FittingKind};
use crate::noise::noise;

const CLOTH: Color32 = Color32::from_rgb(244, 232, 204);
const TIMBER: Color32 = Color32::from_rgb(132, 92, 58);
const BANNER: Color32 = Color32::from_rgb(190, 66, 58);
const PUFFS: u8 = 6;

pub(super) fn paint(&Fitting { kind, at, radius }: &Fitting, time: f32, brush: &mut Brush<'_>) {
    // No two keep step.
    let time = time + 9.0 * noise(super::seed(at), 0);
    match kind {
        FittingKind::Smoke => paint_smoke(at, radius, faded(Color32::from_rgb(232, 228, 224), 0.55), time, brush),
        FittingKind::Soot => paint_smoke(at, radius, faded(Color32::from_rgb(52, 46, 50), 0.8), time * 1.4, brush),
        FittingKind::Fire => paint_fire(at, radius, time, brush),
        FittingKind::Flag => paint_flag(at, radius, time, brush),
        FittingKind::Sails => paint_sails(at, radius, time, brush),
    }
}

fn paint_smoke(at: Pos2, radius: f32, color: Color32, time: f32, brush: &mut Brush<'_>) {
    for puff in 0..PUFFS {
        let age = (time * 0.22 + f32::from(puff) / f32::from(PUFFS)).fract();
        let drift = vec2(2.2 * age * age + 0.4 * (age * 7.0 + f32::from(puff)).sin() * age, -5.5 * age);
        let opacity = (age * 8.0).min(1.0) * (1.0 - age);
        brush.sprite(brush.art.disc, at + drift * radius, radius * (1.2 + 2.2 * age), faded(color, opacity));
    }
}

/// Three tongues that stand on a point.
fn paint_fire(foot: Pos2, radius: f32, time: f32, brush: &mut Brush<'_>) {
    let glow = Color32::from_rgb(255, 176, 84);
    brush.haze(foot - vec2(0.0, radius), Vec2::splat(radius * 6.0), glow, 0.36 + 0.06 * (time * 9.0).sin());
    for (color, size) in [(Color32::from_rgb(226, 116, 48), 1.0), (Color32::from_rgb(255, 214, 120), 0.58)] {
        for (aside, tall) in [(-0.5, 1.6), (0.5, 1.8), (0.0, 2.6)] {
            let beat = time * 8.0 + aside * 5.0;
            let tip = [aside * 1.3 + 0.25 * (beat * 0.7).sin(), -tall * (1.0 + 0.16 * beat.sin())];
            let outline = [tip, [aside + 0.55, -0.6], [aside + 0.4, 0.0], [aside - 0.4, 0.0], [aside - 0.55, -0.6]];
            brush.blob(&outline.map(|it| foot + Vec2::from(it) * radius * size), color, 0.0, Color32::TRANSPARENT);
        }
    }
}

/// A pennant that flies to the right of a point.
fn paint_flag(at: Pos2, length: f32, time: f32, brush: &mut Brush<'_>) {
    let edge = |gone: f32, side: f32| {
        at + vec2(gone, 0.13 * gone.sqrt() * (gone * TAU - time * 5.0).sin() + side * 0.27 * (1.0 - 0.8 * gone))
            * length
    };
    let steps = [0.0, 0.2, 0.4, 0.6, 0.8, 1.0];
    let outline: Vec<_> =
        steps.map(|it| edge(it, -1.0)).into_iter().chain(steps.map(|it| edge(1.0 - it, 1.0))).collect();
    brush.line(&outline, length * 0.16, INK);
    for pair in steps.windows(2) {
        let fold = 0.12 + 0.12 * (pair[0] * TAU - time * 5.0).cos();
        let (from, to) = (pair[0], (pair[1] + 0.05_f32).min(1.0));
        let strip = [edge(from, -1.0), edge(to, -1.0), edge(to, 1.0), edge(from, 1.0)];
        brush.blob(&strip, BANNER.lerp_to_gamma(INK, fold), 0.0, Color32::TRANSPARENT);
    }
}

fn paint_sails(hub: Pos2, radius: f32, time: f32, brush: &mut Brush<'_>) {
    for sail in 0..4_u8 {
        let along = Vec2::angled(time * 0.45 + f32::from(sail) * FRAC_PI_2) * radius;
        let at = |[out, aside]: [f32; 2]| hub + along * out + along.rot90() * aside;
        let cloth = [[0.24, 0.0], [0.24, 0.22], [0.98, 0.3], [0.98, 0.0]].map(at);
        brush.blob(&cloth, CLOTH, radius * 0.04, INK);
        for out in [0.43, 0.61, 0.8] {
            brush.line(&[[out, 0.0], [out, 0.19 + 0.1 * out]].map(at), radius * 0.018, TIMBER);
        }
        brush.line(&[hub, at([1.02, 0.0])], radius * 0.1, INK);
        brush.line(&[hub, at([1.0, 0.0])], radius * 0.045, TIMBER);
    }
    brush.circle(hub, radius * 0.09, TIMBER, radius * 0.035, INK);
}
