//! The game's name over the battle, and the banner that the menu hangs on.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};
use ninefold_render::Illustration;
use ninefold_ui::{Skin, theme};

/// In the name's picture, as shares of its width: the middle of the wheel that is its O, and how far out the badges lie.
const WHEEL: Vec2 = vec2(529.0 / 820.0, 110.0 / 820.0);
const ORBIT: f32 = 50.5 / 820.0;
const BADGE: f32 = 34.0 / 820.0;
/// Of the banner's point.
const POINT: f32 = 40.0;
const TALL: f32 = 540.0;

/// At the top of `room`.
pub(super) fn paint_name(painter: &Painter, room: Rect, skin: Skin<'_>) {
    paint_name_at(painter, room, (room.width() * 0.84).min(room.height() * 1.1).round(), skin);
}

/// The name with the motto beneath it, for a screen that has no room for the banner. A tall one has the crest too.
pub(super) fn paint_head(painter: &Painter, room: Rect, skin: Skin<'_>) {
    let mut room = room;
    if room.height() >= TALL {
        let crest = Illustration::Crest.at_width(painter.ctx(), 200.0);
        room.min.y =
            crest.paint(painter, room.center_top() + Vec2::Y * (crest.size.y / 2.0 + 12.0), 1.0, 1.0).bottom() - 14.0;
    }
    let name = paint_name_at(painter, room, (room.width() * 0.96).min(room.height() * 1.6).min(520.0).round(), skin);
    paint_motto(painter, name.center_bottom() + Vec2::Y * 10.0, 14.0);
}

/// Returns where it is. A mod's damage types join the nine on the wheel.
fn paint_name_at(painter: &Painter, room: Rect, width: f32, skin: Skin<'_>) -> Rect {
    let name = Illustration::Name.at_width(painter.ctx(), width);
    let place = name.paint(painter, room.center_top() + Vec2::Y * (name.size.y / 2.0 + 6.0), 1.0, 1.0);
    let count = skin.catalog.damage_types.len() as f32;
    for (index, damage_type) in skin.catalog.damage_types.ids().enumerate() {
        let out = Vec2::angled(TAU * (index as f32 / count - 0.25)) * ORBIT;
        skin.paint_badge(
            painter,
            place.min + (WHEEL + out) * width,
            BADGE.min(TAU * ORBIT / count) * width,
            damage_type,
        );
    }
    place
}

/// It hangs from the top of the window, and has the crest above the `rows`.
pub(super) fn paint_banner(painter: &Painter, rows: Rect) {
    let cloth = Rect::from_x_y_ranges(rows.x_range().expand(20.0), -8.0..=rows.bottom() + 18.0);
    let outline = |inset: f32| {
        let it = cloth.shrink(inset);
        vec![it.left_top(), it.right_top(), it.right_bottom(), it.center_bottom() + Vec2::Y * POINT, it.left_bottom()]
    };
    let shadow = outline(0.0).into_iter().map(|corner| corner + vec2(9.0, 10.0)).collect();
    painter.add(Shape::convex_polygon(shadow, Color32::from_black_alpha(70), Stroke::NONE));
    let face = Shape::convex_polygon(outline(0.0), Color32::WHITE, Stroke::NONE);
    painter.add(theme::shaded(face, painter.pixels_per_point(), |at| {
        let share = (at - cloth.min) / cloth.size();
        theme::CLOTH.lerp_to_gamma(theme::BACKDROP, (0.2 * share.x + 0.36 * share.y).clamp(0.0, 1.0))
    }));
    painter.add(Shape::closed_line(outline(0.0), Stroke::new(3.0_f32, theme::INK)));
    painter.add(Shape::closed_line(outline(7.0), Stroke::new(2.5_f32, theme::ACCENT)));
    theme::paint_rule(painter, Rect::from_center_size(cloth.center_bottom() + Vec2::Y * 4.0, vec2(150.0, 8.0)));
    paint_crest(painter, pos2(rows.center().x, rows.top() - 36.0));
}

/// With the motto, whose ribbon has its middle at `foot`.
fn paint_crest(painter: &Painter, foot: Pos2) {
    let crest = Illustration::Crest.at_width(painter.ctx(), ((foot.y - 10.0) * 1.8).min(320.0).round());
    let center = foot - Vec2::Y * (crest.size.y / 2.0 - 2.0);
    painter.add(theme::glow(center, vec2(150.0, crest.size.y * 0.7), theme::ACCENT.gamma_multiply(0.45)));
    crest.paint(painter, center, 1.0, 1.0);
    paint_motto(painter, foot, 16.0);
}

fn paint_motto(painter: &Painter, middle: Pos2, size: f32) {
    theme::paint_ribbon(painter, Rect::from_center_size(middle, vec2(15.25, 2.0) * size), theme::CHOSEN);
    theme::paint_lettering(painter, middle, Align2::CENTER_CENTER, "No single tower is best.", size, theme::TEXT);
}
