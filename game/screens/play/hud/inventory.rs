//! The strip under the board: the player's powers, and the loot.

use std::f32::consts::TAU;

use egui::{Align2, Color32, FontId, Mesh, Painter, Pos2, Response, ScrollArea, Sense, Stroke, Ui, Vec2, vec2};
use ninefold_content::{Id, PowerId};
use ninefold_sim::Holding;
use ninefold_ui::input::{Action, Hand, Intent};
use ninefold_ui::{describe, short, theme};

use super::power_card::can_attune;
use super::view::HudView;
use super::widgets::{paint_immunity, paint_plate, plate_intents};
use crate::gameplay::hand;
use crate::gameplay::waves::Immunity;

pub(super) const HEIGHT: f32 = 38.0;
const POWER_WIDTH: f32 = 144.0;
/// With more loot than fits at this width, the inventory scrolls.
const NARROWEST_ITEM: f32 = 26.0;
const DIAL: f32 = 16.0;

pub(super) fn inventory_ui(ui: &mut Ui, view: HudView<'_>) -> Vec<Intent> {
    let mut plates = Vec::new();
    ui.style_mut().always_scroll_the_only_direction = true;
    ScrollArea::horizontal().auto_shrink(false).drag_to_scroll(false).show(ui, |ui| {
        ui.horizontal_centered(|ui| {
            for power in view.skin.catalog.powers.ids().filter(|&power| hand::has_power(power, view.world)) {
                plates.push((Hand::Aiming(power), power_plate_ui(ui, power, view)));
            }
            ui.add_space(6.0);
            ui.label(theme::caption("Loot"));
            ui.spacing_mut().item_spacing.x = 3.0;
            let kinds = view.world.satchel().count();
            let room = ui.clip_rect().right() - ui.cursor().left() - 4.0;
            let width = (room / kinds.max(1) as f32 - 3.0).floor().clamp(NARROWEST_ITEM, HEIGHT);
            if kinds == 0 {
                ui.label(theme::faint(" none yet"));
            }
            for (holding, count) in view.world.satchel() {
                plates.push((Hand::Holding(holding), item_plate_ui(ui, holding, count, width, view)));
            }
            for (_, response) in plates.iter().filter(|(_, response)| response.gained_focus()) {
                response.scroll_to_me(None);
            }
        });
    });
    plates.iter().flat_map(|(hand, plate)| plate_intents(plate, *hand, view)).collect()
}

fn power_plate_ui(ui: &mut Ui, id: PowerId, view: HudView<'_>) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(POWER_WIDTH, HEIGHT), Sense::click());
    let (power, Some(state)) = (&view.skin.catalog.powers[id], view.world.power(id)) else { return response };
    let (painter, refusal) = (&ui.painter_at(rect), view.world.check_power(id).err());
    paint_plate(painter, &response, view.game.hand() == Hand::Aiming(id), refusal.is_none());

    let dial = rect.left_center() + vec2(DIAL + 4.0, 0.0);
    let ring = if refusal.is_none() { theme::ACCENT } else { theme::LINE };
    painter.circle(dial, DIAL, theme::BACKDROP, Stroke::new(1.5_f32, ring));
    let tint = if refusal.is_none() { Color32::WHITE } else { Color32::from_gray(170) };
    view.skin.paint(painter, view.skin.sprites.power(id), dial, DIAL * 1.75, tint);
    let left = state.recharging.seconds();
    if let Some(recharge) = power.recharge.filter(|_| left > 0.0) {
        paint_sweep(painter, dial, (left / recharge.seconds()) as f32);
    }
    if let Some(damage_type) = state.damage_type {
        view.skin.paint_badge(painter, dial + vec2(12.0, 10.0), 14.0, damage_type);
    }

    let (words, color) = match power.recharge {
        None => (format!("{} left", short(state.charges as f64)), theme::ACCENT),
        _ if can_attune(id, view) => ("Choose type".to_owned(), theme::TEXT),
        _ if left > 0.0 => (format!("{} s", short(left.ceil())), theme::FAINT),
        _ if refusal.is_some() => ("For a fight".to_owned(), theme::FAINT),
        _ => ("Ready".to_owned(), theme::ACCENT),
    };
    let (text, immunity) = (rect.left_top() + vec2(43.0, 2.0), Immunity::to_power(id, view.foes, view.world));
    let room = rect.with_max_x(rect.right() - if immunity.is_some() { 35.0 } else { 4.0 });
    let ink = if refusal.is_none() { theme::TEXT } else { theme::FAINT };
    painter.with_clip_rect(room).text(text, Align2::LEFT_TOP, &power.name, theme::bold_font(13.5), ink);
    painter.text(text + vec2(0.0, 17.0), Align2::LEFT_TOP, words, FontId::proportional(11.5), color);
    let (corner, key) = (rect.right_bottom() - vec2(4.0, 3.0), view.key(Action::Power(id.index())));
    painter.text(corner, Align2::RIGHT_BOTTOM, key, theme::bold_font(10.5), theme::FAINT);
    if let Some(immunity) = immunity {
        paint_immunity(painter, rect, immunity);
    }
    match refusal {
        Some(refusal) => response.on_hover_text(describe::refusal(refusal)),
        None => response,
    }
}

fn item_plate_ui(ui: &mut Ui, holding: Holding, count: u64, width: f32, view: HudView<'_>) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::click());
    let painter = ui.painter();
    paint_plate(painter, &response, view.game.hand() == Hand::Holding(holding), true);
    view.skin.paint_holding(painter, rect.center(), width - 4.0, holding);
    if view.game.news().is_new(holding) {
        let (corner, pulse) = (rect.right_top() + vec2(-6.0, 6.0), (view.game.news().time() * 1.2).fract());
        painter.circle_filled(corner, 4.0 + 7.0 * pulse, theme::ACCENT.gamma_multiply(0.8 * (1.0 - pulse)));
        painter.circle(corner, 4.0, theme::ACCENT, Stroke::new(1.5_f32, theme::BACKDROP));
    }
    if count > 1 {
        let galley = painter.layout_no_wrap(short(count as f64), theme::bold_font(11.0), theme::TEXT);
        let tag = Align2::RIGHT_BOTTOM.anchor_size(rect.max - vec2(1.0, 1.0), vec2(galley.size().x + 6.0, 13.0));
        painter.rect_filled(tag, 4, theme::BACKDROP);
        painter.galley(tag.center() - galley.size() / 2.0, galley, theme::TEXT);
    }
    response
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
