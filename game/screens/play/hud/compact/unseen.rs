//! A phone may show only part of the map, so each edge tells how many enemies are beyond it.

use egui::{Align2, Context, LayerId, Pos2, Rect, Stroke, StrokeKind, Vec2};
use ninefold_content::{Distance, Factor};
use ninefold_render::point;
use ninefold_ui::{View, icon, short, theme};

use crate::screens::play::hud::view::HudView;

const EDGES: [(Align2, &str); 4] = [
    (Align2::LEFT_CENTER, icon::CARET_LEFT),
    (Align2::RIGHT_CENTER, icon::CARET_RIGHT),
    (Align2::CENTER_TOP, icon::CARET_UP),
    (Align2::CENTER_BOTTOM, icon::CARET_DOWN),
];

/// The tags stay in the `free` part of the `clear`, where no words are.
pub(in crate::screens::play::hud) fn paint_unseen(
    ctx: &Context,
    board: View,
    clear: Rect,
    free: Rect,
    view: HudView<'_>,
) {
    let (seen, mut beyond) = (clear.expand(board.tile / 2.0), [(0_u32, Pos2::ZERO); 4]);
    for enemy in view.world.enemies() {
        let at = board.to_screen(point(enemy.position(Factor::ZERO, Distance::ZERO)));
        let past = [at.x < seen.left(), at.x > seen.right(), at.y < seen.top(), at.y > seen.bottom()];
        if let Some(edge) = past.iter().position(|&is_past| is_past) {
            beyond[edge] = (beyond[edge].0 + 1, beyond[edge].1 + at.to_vec2());
        }
    }
    let painter = ctx.layer_painter(LayerId::background());
    for ((edge, arrow), (count, sum)) in EDGES.into_iter().zip(beyond).filter(|(_, (count, _))| *count > 0) {
        let number = short(count.into());
        let words =
            if edge == Align2::RIGHT_CENTER { format!("{number} {arrow}") } else { format!("{arrow} {number}") };
        let galley = painter.layout_no_wrap(words, theme::bold_font(14.0), theme::TEXT);
        let size = galley.size() + Vec2::new(14.0, 6.0);
        let tag = Rect::from_center_size(free.shrink2(size / 2.0).clamp(sum / count as f32), size);
        painter.rect(tag, 10, theme::CLOTH, Stroke::new(1.5_f32, theme::INK), StrokeKind::Outside);
        painter.galley(tag.center() - galley.size() / 2.0, galley, theme::TEXT);
    }
}
