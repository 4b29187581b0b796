//! Shapes that several things on the board share: bars, arcs, dashed circles, dials and rings that lie on the ground.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::ops::Range;

use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use ninefold_content::Distance;
use ninefold_ui::{Uv, theme};

use super::batch::{Brush, faded};

/// From the road's middle down to where feet touch it.
pub(super) const FOOTING: Vec2 = vec2(0.0, 0.2);
/// From the road up to an enemy's chest.
pub(super) const CHEST: Vec2 = vec2(0.0, -0.18);

/// The height of a health bar.
pub(super) const BAR: f32 = 0.08;

/// Shields, wards and work in progress.
pub(super) const STEEL: Color32 = Color32::from_rgb(196, 208, 226);
/// What is raised from the dead.
pub(super) const SPECTRAL: Color32 = Color32::from_rgb(170, 245, 215);
/// Soldiers, and where they may rally.
pub(super) const FRIEND: Color32 = Color32::from_rgb(130, 196, 250);
/// What an aura boosts.
pub(super) const AURA: Color32 = crate::palette::BOOST;
/// What evolves.
pub(super) const MUTANT: Color32 = Color32::from_rgb(250, 185, 235);
pub(super) const SMOKE: Color32 = Color32::from_rgb(206, 198, 184);

const HEALTH: Color32 = Color32::from_rgb(140, 204, 116);
const LOW_HEALTH: Color32 = Color32::from_rgb(228, 104, 92);

pub(super) fn hot(color: Color32) -> Color32 {
    color.lerp_to_gamma(Color32::WHITE, 0.7)
}

/// A colour's own dark edge, which parts it from bright ground.
pub(super) fn deep(color: Color32) -> Color32 {
    color.lerp_to_gamma(theme::INK, 0.62)
}

/// How far `value` has come through a range, from 0 to 1.
pub(super) fn through(value: f32, range: Range<f32>) -> f32 {
    if value >= range.end { 1.0 } else { ((value - range.start) / (range.end - range.start).max(1e-6)).max(0.0) }
}

impl Brush<'_> {
    /// A soft dark patch under something that stands or flies.
    pub(super) fn shadow(&mut self, at: Pos2, width: f32, opacity: f32) {
        self.quad(self.art.disc, at, vec2(width, width * 0.36), 0.0, Color32::BLACK.gamma_multiply(opacity));
    }

    /// Where a shot leaves the tower that stands at `from`.
    pub(super) fn muzzle(&self, from: Pos2, to: Pos2) -> Pos2 {
        let weapon = self.weapon(from);
        weapon + (to - weapon).normalized() * vec2(0.36, 0.29)
    }

    /// A colour over the whole view.
    pub(super) fn veil(&mut self, color: Color32) {
        let view = self.view;
        self.rect(Rect::from_min_max(view.to_board(view.rect.min), view.to_board(view.rect.max)), color);
    }

    /// A triangle whose colour runs from corner to corner.
    pub(super) fn fan(&mut self, corners: [(Pos2, Color32); 3]) {
        self.triangle(corners.map(|(at, color)| (at, self.art.solid.0.center(), color)));
    }

    /// A triangle of a picture. `within` are its corners in that, from 0 to 1.
    pub(super) fn shard(&mut self, Uv(picture): Uv, within: [Pos2; 3], at: [Pos2; 3], color: Color32) {
        self.triangle(std::array::from_fn(|i| (at[i], picture.lerp_inside(within[i].to_vec2()), color)));
    }

    /// A rectangle that fades out over this length at each end.
    pub(super) fn band(&mut self, rect: Rect, fade: f32, color: Color32) {
        let middle = rect.shrink2(vec2(fade, 0.0));
        self.rect(middle, color);
        for (inner, outer) in [(middle.left(), rect.left()), (middle.right(), rect.right())] {
            let [[a, b], [c, d]] = [(inner, color), (outer, Color32::TRANSPARENT)]
                .map(|(x, color)| [rect.top(), rect.bottom()].map(|y| (pos2(x, y), color)));
            self.fan([a, b, c]);
            self.fan([b, c, d]);
        }
    }

    /// A rectangle with round ends and a thin rim.
    pub(super) fn pill(&mut self, rect: Rect, fill: Color32, rim: Color32) {
        let radius = rect.height() / 2.0;
        let outline: [_; 14] = std::array::from_fn(|i| {
            let end = if i < 7 { rect.right() - radius } else { rect.left() + radius };
            pos2(end, rect.center().y) + Vec2::angled((i - i / 7) as f32 * TAU / 12.0 - FRAC_PI_2) * radius
        });
        self.blob(&outline, fill, 0.025, rim);
    }

    /// A health bar. The shares are of its width.
    pub(super) fn bar(&mut self, at: Pos2, width: f32, health: f32, shield: f32) {
        self.bar_in(Rect::from_center_size(at, vec2(width, BAR)), health, shield);
    }

    pub(super) fn bar_in(&mut self, bar: Rect, health: f32, shield: f32) {
        let part = |share: f32| bar.with_max_x(bar.left() + bar.width() * share.min(1.0));
        let color = LOW_HEALTH.lerp_to_gamma(HEALTH, through(health, 0.2..0.65));
        self.rect(bar.expand(0.03), theme::INK);
        self.rect(part(health + shield), STEEL);
        self.rect(part(health), color);
        self.rect(part(health).with_max_y(bar.top() + bar.height() * 0.35), color.lerp_to_gamma(Color32::WHITE, 0.35));
    }

    /// A fighter's health. It is blue in a light frame, so that in a brawl it is not taken for an enemy's.
    pub(super) fn friendly_bar(&mut self, at: Pos2, width: f32, health: f32) {
        let bar = Rect::from_center_size(at, vec2(width, 0.1));
        self.rect(bar.expand(0.05), theme::TEXT);
        self.rect(bar.expand(0.028), theme::BACKDROP);
        self.rect(bar.with_max_x(bar.left() + width * health), if health < 0.3 { theme::BAD } else { FRIEND });
    }

    /// A dark square with a rim, for a number. A disc would be taken for a badge.
    pub(super) fn plate(&mut self, at: Pos2, size: f32, rim: Color32) {
        let plate = Rect::from_center_size(at, Vec2::splat(size * 0.8));
        self.rect(plate.expand(0.03), rim);
        self.rect(plate, theme::BACKDROP);
    }

    /// A row of dots to be counted.
    pub(super) fn pips(&mut self, at: Pos2, count: u32, color: Color32) {
        for pip in 0..count {
            let at = at + vec2((pip as f32 - (count - 1) as f32 / 2.0) * 0.17, 0.0);
            self.sprite(self.art.disc, at, 0.17, theme::BACKDROP);
            self.sprite(self.art.disc, at, 0.11, color);
        }
    }

    /// A flag whose pole stands on a point.
    pub(super) fn flag(&mut self, foot: Pos2, color: Color32, opacity: f32) {
        self.oval(foot, 0.24, 0.04, faded(color, opacity));
        self.sprite(self.skin.sprites.rally, foot - vec2(0.0, 0.34), 0.9, faded(color, opacity));
    }

    /// How far something strikes.
    pub(super) fn range(&mut self, at: Pos2, range: Distance, color: Color32) {
        self.circle(at, range.tiles() as f32, faded(color, 0.12), 0.04, faded(color, 0.85));
    }

    /// Two arrowheads that point up: the sign of an aura's boost.
    pub(super) fn boost(&mut self, at: Pos2, size: f32) {
        for tip in [at - vec2(0.0, size * 0.45), at] {
            self.edged(&[tip + vec2(-0.45, 0.4) * size, tip, tip + vec2(0.45, 0.4) * size], size * 0.2, AURA, 1.0);
        }
    }

    pub(super) fn ring(&mut self, at: Pos2, radius: f32, width: f32, color: Color32) {
        self.circle(at, radius, Color32::TRANSPARENT, width, color);
    }

    /// The front of a wave: a bright ring with a deep edge, around a faint fill.
    pub(super) fn wave(&mut self, at: Pos2, radius: f32, width: f32, color: Color32, opacity: f32) {
        self.circle(at, radius, faded(color, 0.18 * opacity.min(1.0)), width + 0.06, faded(deep(color), 0.7 * opacity));
        self.ring(at, radius, width, faded(color, opacity));
    }

    /// A beam, a bolt or a trail: a white-hot core in its colour, with a deep edge.
    pub(super) fn streak(&mut self, points: &[Pos2], width: f32, color: Color32, opacity: f32) {
        self.line(points, width + 0.055, faded(deep(color), 0.75 * opacity));
        self.line(points, width, faded(color, opacity));
        self.line(points, width * 0.36, faded(hot(color), opacity));
    }

    /// Where something strikes or goes off: a jagged star with a white-hot heart.
    pub(super) fn bang(&mut self, at: Pos2, size: f32, angle: f32, color: Color32) {
        self.turned(self.art.bang, at, size, angle, color);
        self.sprite(self.art.disc, at, size * 0.36, hot(color));
        self.glow(at, size * 1.1, Color32::WHITE, 1.0);
    }

    /// Part of a circle, in turns clockwise from its top.
    pub(super) fn arc(&mut self, at: Pos2, radius: f32, turns: Range<f32>, width: f32, color: Color32) {
        let sweep = turns.end - turns.start;
        if sweep > 0.002 {
            let steps = (sweep * (24.0 + radius * 16.0).min(96.0)).ceil();
            let point =
                |step| at + Vec2::angled((turns.start + sweep * step as f32 / steps) * TAU - FRAC_PI_2) * radius;
            self.line(&(0..=steps as u32).map(point).collect::<Vec<_>>(), width, color);
        }
    }

    pub(super) fn dashed(&mut self, at: Pos2, radius: f32, turned: f32, width: f32, color: Color32) {
        let dashes = (radius * 14.0).clamp(7.0, 48.0).floor();
        for dash in 0..dashes as u32 {
            let start = turned + dash as f32 / dashes;
            let edge = faded(theme::INK, f32::from(color.a()) / 255.0 * 0.6);
            self.arc(at, radius, start..start + 0.55 / dashes, width + 0.045, edge);
            self.arc(at, radius, start..start + 0.55 / dashes, width, color);
        }
    }

    /// A dark disc, with `share` of its rim lit.
    pub(super) fn dial(&mut self, at: Pos2, radius: f32, share: f32, color: Color32) {
        self.sprite(self.art.disc, at, radius * 2.0 + 0.14, theme::BACKDROP);
        self.arc(at, radius, 0.0..1.0, 0.06, faded(color, 0.2));
        self.arc(at, radius, 0.0..share, 0.075, color);
    }

    /// A line with a dark edge, which shows on any ground.
    pub(super) fn edged(&mut self, points: &[Pos2], width: f32, color: Color32, opacity: f32) {
        self.line(points, width + 0.06, faded(theme::BACKDROP, opacity * 0.8));
        self.line(points, width, faded(color, opacity));
    }
}
