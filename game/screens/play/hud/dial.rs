//! The plate of something that recharges: a power, or a hero's ability.

use std::f32::consts::TAU;

use egui::{Color32, Mesh, Painter, Pos2, Rect, Response, Sense, Stroke, Ui, Vec2, vec2};
use ninefold_content::{DamageTypeId, Ticks};
use ninefold_sim::Refusal;
use ninefold_ui::input::{Action, Hand};
use ninefold_ui::{Uv, short, theme};

use super::matchups::paint_tags;
use super::view::HudView;
use super::widgets::{paint_fitted, paint_key, paint_medallion};
use crate::gameplay::matchup::Matchup;

/// With its name. A square one has none.
pub(super) const HEIGHT: f32 = 70.0;

pub(super) struct Dial<'a> {
    pub(super) hand: Hand,
    pub(super) action: Action,
    pub(super) name: &'a str,
    pub(super) picture: Uv,
    pub(super) damage_type: Option<DamageTypeId>,
    /// What is left of its recharge, and the whole of it.
    pub(super) recharge: (Ticks, Ticks),
    pub(super) refusal: Option<Refusal>,
    /// On a tag across it.
    pub(super) status: Option<(String, Color32)>,
}

impl Dial<'_> {
    pub(super) fn ui(self, ui: &mut Ui, size: Vec2, view: HudView<'_>) -> Response {
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        let radius = (size.min_elem() / 2.0 - 2.0).min(25.0);
        let (painter, is_ready) = (ui.painter(), self.refusal.is_none());
        let dial = rect.center_top() + vec2(0.0, radius + 2.0);
        let (hollow, rim) = match (view.game.hand() == self.hand, response.hovered()) {
            (true, _) => (theme::CHOSEN, theme::TEXT),
            (false, true) => (theme::LINE, theme::ACCENT),
            (false, false) if is_ready => (theme::RAISED, theme::ACCENT),
            (false, false) => (theme::CARD, theme::LINE),
        };
        paint_medallion(painter, dial, radius, hollow, rim);
        let tint = if is_ready { Color32::WHITE } else { Color32::from_gray(205) };
        view.skin.paint(painter, self.picture, dial, radius * 1.6, tint);
        let (left, whole) = (self.recharge.0.seconds(), self.recharge.1.seconds());
        if left > 0.0 && whole > 0.0 {
            paint_sweep(painter, dial, radius, (left / whole) as f32);
        }
        if let Some(damage_type) = self.damage_type {
            view.skin.paint_badge(painter, dial + vec2(-0.8, 0.52) * radius, 16.0, damage_type);
        }

        let name = rect.with_min_y(dial.y + radius + 2.0);
        if name.height() > 1.0 {
            paint_fitted(painter, name, self.name, 12.0, if is_ready { theme::ACCENT } else { theme::FAINT });
        }
        let status = self.status.or_else(|| match self.refusal {
            _ if left > 0.0 => Some((format!("{} s", short(left.ceil())), theme::TEXT)),
            Some(Refusal::HeroFallen(_)) => Some(("Fallen".to_owned(), theme::FAINT)),
            _ => None,
        });
        if let Some((words, color)) = status {
            let tag = Rect::from_center_size(dial, vec2(36.0, 15.0));
            painter.rect_filled(tag, 6, theme::BACKDROP.gamma_multiply(0.85));
            paint_fitted(painter, tag.shrink(2.0), &words, 12.0, color);
        }
        paint_key(painter, rect.min, view.key(self.action));
        let matchups = self.damage_type.map_or_else(Vec::new, |damage_type| Matchup::of_type(damage_type, view.foes));
        paint_tags(painter, rect.with_max_y(name.top() + 1.0).translate(vec2(2.0, 0.0)), &matchups, view.skin);
        response
    }
}

/// Darkens the share of a dial that a clock's hand has still to pass.
fn paint_sweep(painter: &Painter, centre: Pos2, radius: f32, share: f32) {
    const STEPS: u32 = 32;
    let (mut fan, shade) = (Mesh::default(), Color32::from_black_alpha(150));
    let rim: Vec<_> = (0..=STEPS)
        .map(|step| centre + Vec2::angled(-TAU * (0.25 + share * step as f32 / STEPS as f32)) * (radius - 3.0))
        .collect();
    [centre].iter().chain(&rim).for_each(|&corner| fan.colored_vertex(corner, shade));
    (1..=STEPS).for_each(|step| fan.add_triangle(0, step, step + 1));
    painter.add(fan);
    let done = (0..=STEPS)
        .map(|step| centre + Vec2::angled(TAU * ((1.0 - share) * step as f32 / STEPS as f32 - 0.25)) * (radius - 1.5));
    painter.line(done.collect(), Stroke::new(3.0_f32, theme::ACCENT));
}
