//! The plate of something that recharges: a power, or a hero's ability.

use std::f32::consts::TAU;

use egui::{Align2, Color32, FontId, Mesh, Painter, Pos2, Response, Sense, Stroke, Ui, Vec2, vec2};
use ninefold_content::{DamageTypeId, Ticks};
use ninefold_sim::Refusal;
use ninefold_ui::input::{Action, Hand};
use ninefold_ui::{Uv, describe, short, theme};

use super::matchups::paint_tags;
use super::view::HudView;
use super::widgets::paint_plate;
use crate::gameplay::matchup::Matchup;

const DIAL: f32 = 16.0;

pub(super) struct Dial<'a> {
    pub(super) hand: Hand,
    pub(super) action: Action,
    pub(super) name: &'a str,
    pub(super) picture: Uv,
    pub(super) damage_type: Option<DamageTypeId>,
    /// What is left of its recharge, and the whole of it.
    pub(super) recharge: (Ticks, Ticks),
    pub(super) refusal: Option<Refusal>,
    /// In place of the words that follow from the rest.
    pub(super) status: Option<(String, Color32)>,
}

impl Dial<'_> {
    pub(super) fn ui(self, ui: &mut Ui, size: Vec2, view: HudView<'_>) -> Response {
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        let (painter, is_ready) = (&ui.painter_at(rect), self.refusal.is_none());
        paint_plate(painter, &response, view.game.hand() == self.hand, is_ready);

        let dial = rect.left_center() + vec2(DIAL + 4.0, 0.0);
        let ring = if is_ready { theme::ACCENT } else { theme::LINE };
        painter.circle(dial, DIAL, theme::BACKDROP, Stroke::new(1.5_f32, ring));
        let tint = if is_ready { Color32::WHITE } else { Color32::from_gray(170) };
        view.skin.paint(painter, self.picture, dial, DIAL * 1.75, tint);
        let (left, whole) = (self.recharge.0.seconds(), self.recharge.1.seconds());
        if left > 0.0 && whole > 0.0 {
            paint_sweep(painter, dial, (left / whole) as f32);
        }
        if let Some(damage_type) = self.damage_type {
            view.skin.paint_badge(painter, dial + vec2(12.0, 10.0), 14.0, damage_type);
        }

        let (words, color) = self.status.unwrap_or_else(|| match self.refusal {
            _ if left > 0.0 => (format!("{} s", short(left.ceil())), theme::FAINT),
            Some(Refusal::HeroFallen(_)) => ("Fallen".to_owned(), theme::FAINT),
            Some(_) => ("For a fight".to_owned(), theme::FAINT),
            None => ("Ready".to_owned(), theme::ACCENT),
        });
        let text = rect.left_top() + vec2(43.0, 2.0);
        let ink = if is_ready { theme::TEXT } else { theme::FAINT };
        painter.text(text, Align2::LEFT_TOP, self.name, theme::bold_font(13.5), ink);
        let beside_key = painter.with_clip_rect(rect.with_max_x(rect.right() - 15.0));
        beside_key.text(text + vec2(0.0, 17.0), Align2::LEFT_TOP, words, FontId::proportional(11.5), color);
        let (corner, key) = (rect.right_bottom() - vec2(4.0, 3.0), view.key(self.action));
        painter.text(corner, Align2::RIGHT_BOTTOM, key, theme::bold_font(10.5), theme::FAINT);
        let matchups = self.damage_type.map_or_else(Vec::new, |damage_type| Matchup::of_type(damage_type, view.foes));
        // There is room for one, over the picture, and the card has them all.
        paint_tags(painter, rect.with_max_x(text.x).translate(-Vec2::Y), &matchups[..matchups.len().min(1)], view.skin);
        match self.refusal {
            Some(refusal) => response.on_hover_text(describe::refusal(refusal)),
            None => response,
        }
    }
}

/// Darkens the share of a dial that a clock's hand has still to pass.
fn paint_sweep(painter: &Painter, centre: Pos2, share: f32) {
    const STEPS: u32 = 32;
    let (mut fan, shade) = (Mesh::default(), Color32::from_black_alpha(150));
    let rim: Vec<_> = (0..=STEPS)
        .map(|step| centre + Vec2::angled(-TAU * (0.25 + share * step as f32 / STEPS as f32)) * DIAL)
        .collect();
    [centre].iter().chain(&rim).for_each(|&corner| fan.colored_vertex(corner, shade));
    (1..=STEPS).for_each(|step| fan.add_triangle(0, step, step + 1));
    painter.add(fan);
    let done =
        (0..=STEPS).map(|step| centre + Vec2::angled(TAU * ((1.0 - share) * step as f32 / STEPS as f32 - 0.25)) * DIAL);
    painter.line(done.collect(), Stroke::new(2.0_f32, theme::ACCENT));
}
