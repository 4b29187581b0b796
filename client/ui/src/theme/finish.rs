//! Gives egui's flat rectangles their relief at the end of a frame, so that a plain button or panel needs no code of
//! its own. A rectangle's colours say what it is.

use egui::epaint::RectShape;
use egui::layers::ShapeIdx;
use egui::{Context, CornerRadius, Shape, Stroke, StrokeKind};

use super::ornaments::{bevel, plate, wood};
use super::{ACCENT, CARD, CHOSEN, LINE, PANEL, RAISED, ROUNDING, TRIM};

/// Anything thinner is a bar or a mark, and stays flat.
const LEAST: f32 = 17.0;

/// Call it after the panels.
pub fn finish(ctx: &Context) {
    ring_the_focus(ctx);
    let layers = crate::layers(ctx);
    let scale = ctx.pixels_per_point();
    ctx.graphics_mut(|graphics| {
        for layer in layers {
            let Some(list) = graphics.get_mut(layer) else { continue };
            for index in 0..list.next_idx().0 {
                list.mutate_shape(ShapeIdx(index), |it| give_relief(&mut it.shape, scale));
            }
        }
    });
}

/// The button that Tab has reached would otherwise look merely chosen.
fn ring_the_focus(ctx: &Context) {
    // Reading its response in the frame of a tap elsewhere would take its focus, which that tap may just have given it.
    let focused =
        ctx.memory(|memory| memory.focused()).and_then(|id| ctx.viewport(|it| it.this_pass.widgets.get(id).copied()));
    if let Some(button) = focused.filter(|widget| !widget.sense.senses_drag() && widget.interact_rect.is_positive()) {
        let ring = Stroke::new(2.0_f32, egui::Color32::WHITE);
        ctx.layer_painter(button.layer_id).rect_stroke(button.interact_rect, ROUNDING, ring, StrokeKind::Outside);
    }
}

fn give_relief(shape: &mut Shape, scale: f32) {
    match shape {
        Shape::Vec(parts) => parts.iter_mut().for_each(|part| give_relief(part, scale)),
        Shape::Rect(flat) if flat.rect.is_finite() && flat.rect.size().min_elem() >= LEAST => {
            if let Some(finished) = relief(flat, scale) {
                *shape = finished;
            }
        }
        _ => {}
    }
}

fn relief(flat: &mut RectShape, scale: f32) -> Option<Shape> {
    let is_rounded = flat.corner_radius != CornerRadius::ZERO;
    match flat.fill {
        PANEL if flat.stroke.color == TRIM => Some(plate(flat.rect, scale)),
        PANEL if !is_rounded && flat.stroke.is_empty() => Some(wood(flat.rect).into()),
        RAISED | LINE | CHOSEN | ACCENT if is_rounded => Some(bevel(flat, scale)),
        CARD if is_rounded && flat.stroke.is_empty() => {
            (flat.stroke, flat.stroke_kind) = (Stroke::new(1.0_f32, CARD.lerp_to_gamma(LINE, 0.4)), StrokeKind::Inside);
            None
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use egui::{Color32, Rect, pos2, vec2};

    use super::*;

    #[test]
    fn a_button_gets_a_relief_within_its_own_bounds_and_a_bar_or_another_colour_stays_flat() {
        let finished = |height, fill| {
            let rect = Rect::from_min_size(pos2(10.0, 10.0), vec2(80.0, height));
            let mut shape = Shape::rect_filled(rect, ROUNDING, fill);
            give_relief(&mut shape, 1.0);
            assert!(rect.expand(1.0).contains_rect(shape.visual_bounding_rect()));
            !matches!(shape, Shape::Rect(_))
        };
        assert!(finished(26.0, RAISED) && finished(50.0, ACCENT));
        assert!(!finished(6.0, ACCENT) && !finished(26.0, Color32::RED));
    }
}
