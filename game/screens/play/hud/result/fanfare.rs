//! The moment of a victory or a defeat: the crest, the ribbon, the stars, and what flies around them.
//!
//! All of it is a function of the time since the game ended, and comes to rest.

use std::f32::consts::{PI, TAU};

use egui::emath::easing::{back_out, cubic_out};
use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};
use ninefold_render::Illustration;
use ninefold_ui::theme;

use super::super::view::HudView;
use crate::profile::Stars;
use crate::screens::play::scoring::STAR;
use crate::screens::stars::paint_star;

/// Seconds after which nothing moves.
const REST: f32 = 2.0;
/// Seconds that a star takes to land.
const LANDING: f32 = 0.22;
/// Seconds for which a ring spreads from it then.
const BURST: f32 = 0.35;
const _: () = assert!(STAR * Stars::MOST as f32 + LANDING + BURST <= REST, "the last star must come to rest too");
const RIBBON: f32 = 56.0;

#[derive(Clone, Copy)]
pub(super) struct Fanfare {
    is_won: bool,
    /// Seconds since the end, up to [`REST`]. With ambient motion off, it starts there.
    age: f32,
    flashes: bool,
    /// Of the ribbon and the stars.
    scale: f32,
}

/// From 0 to 1, spread evenly, and different for each `purpose`.
fn scatter(index: u16, purpose: u8) -> f32 {
    (f32::from(index + 1) * [0.754_877_7, 0.569_840_3, 0.414_213_6][usize::from(purpose) % 3]).fract()
}

impl Fanfare {
    pub(super) fn new(is_won: bool, view: HudView<'_>) -> Self {
        let show = view.settings.show;
        let age = if show.ambient { view.scoring.since_the_end(view.game).clamp(0.0, REST) } else { REST };
        Self { is_won, age, flashes: show.flashes, scale: 1.0 }
    }

    pub(super) fn scaled(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    fn eased(self, seconds: f32) -> f32 {
        cubic_out((self.age / seconds).min(1.0))
    }

    /// What lies behind the dialog: sunbeams, or the glow of a fire and its embers. `heart` is the crest's middle.
    pub(super) fn paint_sky(self, painter: &Painter, heart: Pos2) {
        let (screen, risen) = (painter.ctx().screen_rect(), self.eased(REST));
        if self.is_won {
            let mut beams = Mesh::default();
            for beam in 0..18_u8 {
                let (angle, first) = (TAU * f32::from(beam) / 18.0 + 0.3 * risen, beams.vertices.len() as u32);
                beams.colored_vertex(heart, theme::ACCENT.gamma_multiply(0.7));
                for edge in [angle - 0.085, angle + 0.085] {
                    let end = heart + Vec2::angled(edge) * screen.width() * 0.62 * self.eased(0.8);
                    beams.colored_vertex(end, Color32::TRANSPARENT);
                }
                beams.add_triangle(first, first + 1, first + 2);
            }
            painter.add(beams);
            painter.add(theme::glow(heart, vec2(330.0, 200.0) * self.eased(0.5), theme::TEXT.gamma_multiply(0.75)));
            return;
        }
        painter.rect_filled(screen, 0, theme::BACKDROP.gamma_multiply(0.55 * self.eased(0.8)));
        let fire = theme::CLOTH.lerp_to_gamma(theme::ACCENT, 0.3);
        painter.add(theme::glow(
            screen.center_bottom(),
            screen.size() * vec2(0.9, 0.8),
            theme::CLOTH.gamma_multiply(0.7 * risen),
        ));
        painter.add(theme::glow(
            heart + Vec2::Y * 60.0,
            vec2(420.0, 210.0),
            fire.gamma_multiply(0.8 * self.eased(0.6)),
        ));
        for ember in 0..110 {
            let (across, up, size) = (scatter(ember, 0), scatter(ember, 1) * risen, 1.0 + 2.0 * scatter(ember, 2));
            let at = screen.lerp_inside(vec2(across + 0.015 * (up * 9.0 + across * 40.0).sin(), 1.02 - up));
            painter.circle_filled(at, size * 2.4, fire.gamma_multiply(0.3));
            painter.circle_filled(at, size, fire.lerp_to_gamma(theme::ACCENT, scatter(ember, 2)));
        }
    }

    /// The crest, in the `height` above the middle of the dialog's top `edge`, and the title on a ribbon across that edge.
    pub(super) fn paint_head(self, painter: &Painter, edge: Pos2, height: f32, title: &str) {
        let picture = if self.is_won { Illustration::Crest } else { Illustration::FallenCrest };
        let crest = picture.at_width(painter.ctx(), ((height - 22.0 * self.scale) * 1.8).round());
        let scale = back_out((self.age / 0.45).min(1.0));
        crest.paint(painter, edge - Vec2::Y * (24.0 * self.scale + crest.size.y * scale / 2.0), scale, 1.0);

        let (size, middle) =
            ((self.scale * if title.len() > 10 { 28.0 } else { 40.0 }).round(), edge - Vec2::Y * 18.0 * self.scale);
        let words = painter.layout_no_wrap(title.to_owned(), theme::bold_font(size), theme::TEXT).size().x;
        let band = Rect::from_center_size(
            middle,
            vec2(
                (words + 60.0 * self.scale).max(310.0 * self.scale) * (0.7 + 0.3 * self.eased(0.35)),
                RIBBON * self.scale,
            ),
        );
        if self.is_won {
            theme::paint_ribbon(painter, band, theme::CLOTH);
        } else {
            paint_torn_ribbon(painter, band.expand2(vec2(20.0, 0.0)));
        }
        let ink = if self.is_won { theme::ACCENT } else { theme::BAD };
        theme::paint_lettering(painter, middle - Vec2::Y, Align2::CENTER_CENTER, title, size, ink);
    }

    /// Three sockets, into which the first `lit` stars fall one by one.
    pub(super) fn paint_stars(self, painter: &Painter, middle: Pos2, lit: u8) {
        for star in 0..Stars::MOST {
            let side = f32::from(star) - 1.0;
            let (at, size, tilt) = (
                middle + vec2(side * 88.0, side.abs() * 3.0 - 4.0) * self.scale,
                (96.0 - 16.0 * side.abs()) * self.scale,
                side * 0.2,
            );
            paint_star(painter, at, size, tilt, false);
            if star >= lit {
                continue;
            }
            let since = (self.age - STAR * f32::from(star + 1)).max(0.0);
            let (falling, burst) = (1.0 - (since / LANDING).min(1.0), ((since - LANDING) / BURST).clamp(0.0, 1.0));
            painter.add(theme::glow(at, Vec2::splat(size * 0.8), theme::ACCENT.gamma_multiply(0.3 * (1.0 - falling))));
            if self.flashes && falling == 0.0 && burst < 1.0 {
                painter.circle_stroke(at, size * (0.4 + 0.6 * burst), Stroke::new(8.0 * (1.0 - burst), theme::TEXT));
            }
            paint_star(painter, at, size * (1.0 + 1.4 * falling * falling), tilt - falling, true);
        }
    }

    /// It bursts from `heart` in the colours of the damage types, and has faded by the time of rest.
    pub(super) fn paint_confetti(self, painter: &Painter, heart: Pos2, view: HudView<'_>) {
        if !self.is_won || self.age >= REST {
            return;
        }
        let opacity = ((REST - self.age) * 2.0).min(1.0);
        for (piece, damage_type) in
            (0..120).zip(view.skin.catalog.damage_types.ids().collect::<Vec<_>>().into_iter().cycle())
        {
            let thrown =
                Vec2::angled(PI * (0.9 + 1.2 * scatter(piece, 0))) * vec2(640.0, 170.0) * (0.25 + scatter(piece, 1));
            let at = heart + thrown * self.eased(1.1) + Vec2::Y * self.age.powi(2) * (50.0 + 70.0 * scatter(piece, 2));
            let along = Vec2::angled(f32::from(piece) + self.age * 7.0 * (scatter(piece, 2) - 0.4)) * 6.0;
            let color = view.skin.color(damage_type).gamma_multiply(opacity);
            painter.line_segment([at - along, at + along], Stroke::new(6.0_f32, color));
        }
    }
}

/// Scorched cloth, with ragged ends and a ragged hem.
fn paint_torn_ribbon(painter: &Painter, band: Rect) {
    const STRIPS: u16 = 26;
    let cloth = theme::CLOTH.lerp_to_gamma(theme::BACKDROP, 0.55);
    let column = |strip: u16| {
        let share = f32::from(strip) / f32::from(STRIPS);
        let (x, droop) = (egui::lerp(band.x_range(), share), (2.0 * share - 1.0).powi(4));
        let tear = if strip.is_multiple_of(2) { 9.0 } else { -5.0 - 22.0 * droop } * scatter(strip, 0);
        [
            pos2(x, band.top() + 14.0 * droop + 3.0 * scatter(strip, 1)),
            pos2(x + 3.0, band.bottom() + 14.0 * droop + tear),
        ]
    };
    let mut mesh = Mesh::default();
    for [top, bottom] in (0..=STRIPS).map(column) {
        mesh.colored_vertex(top, cloth);
        mesh.colored_vertex(bottom, cloth.lerp_to_gamma(theme::BACKDROP, 0.35));
    }
    (0..2 * u32::from(STRIPS)).for_each(|corner| mesh.add_triangle(corner, corner + 1, corner + 2));
    painter.add(mesh);
    let hem = (0..=STRIPS).rev().map(|strip| column(strip)[1]);
    let outline = (0..=STRIPS).map(|strip| column(strip)[0]).chain(hem).collect();
    painter.add(Shape::closed_line(outline, Stroke::new(2.5_f32, theme::INK)));
}
