//! Puts the panels' shapes in an order that needs few draw calls, and gives the same picture.
//!
//! egui begins a call wherever the texture changes, and a shop changes between letters and sprites in every tile.

use egui::epaint::ClippedShape;
use egui::layers::ShapeIdx;
use egui::{Context, LayerId, Rect, TextureId};

/// Each shape is compared with all before it, which with more would cost more than it saves.
const MOST: usize = 600;

/// For each shape, the pass that draws it: even for egui's own texture, and odd for any other. None comes before one
/// that it covers.
fn passes(shapes: &[ClippedShape]) -> Vec<usize> {
    let mut placed: Vec<(Rect, usize)> = Vec::with_capacity(shapes.len());
    for ClippedShape { clip_rect, shape } in shapes {
        // Edges are smoothed outwards.
        let area = shape.visual_bounding_rect().expand(1.0).intersect(*clip_rect);
        let least = placed.iter().filter(|(other, _)| other.intersects(area)).map(|&(_, pass)| pass).max().unwrap_or(0);
        let parity = usize::from(shape.texture_id() != TextureId::default());
        placed.push((area, least + (least + parity) % 2));
    }
    placed.into_iter().map(|(_, pass)| pass).collect()
}

/// Call it last in a frame.
pub(super) fn regroup(ctx: &Context) {
    ctx.graphics_mut(|graphics| {
        let Some(list) = graphics.get_mut(LayerId::background()).filter(|list| list.all_entries().len() <= MOST) else {
            return;
        };
        let shapes: Vec<_> = list.all_entries().cloned().collect();
        let mut ordered: Vec<_> = passes(&shapes).into_iter().zip(shapes).collect();
        ordered.sort_by_key(|&(pass, _)| pass);
        for (place, (_, ClippedShape { clip_rect, shape })) in ordered.into_iter().enumerate() {
            list.set(ShapeIdx(place), clip_rect, shape);
        }
    });
}

/// egui makes a draw call for each run of shapes with one clip and one texture.
pub(super) fn panel_calls(ctx: &Context) -> usize {
    let layers = ninefold_ui::layers(ctx);
    let shapes = ctx.graphics(|graphics| {
        let lists = layers.into_iter().filter_map(|layer| graphics.get(layer));
        lists.flat_map(|list| list.all_entries()).cloned().collect()
    });
    ctx.tessellate(shapes, ctx.pixels_per_point()).len()
}

#[cfg(test)]
mod tests {
    use egui::{Color32, Shape, pos2, vec2};

    use super::*;

    #[test]
    fn tiles_side_by_side_share_their_passes_and_each_keeps_its_own_order() {
        let tile = |index: u8| {
            let rect = Rect::from_min_size(pos2(f32::from(index) * 50.0, 0.0), vec2(40.0, 40.0));
            let [plate, sprite] =
                [Shape::rect_filled(rect, 0, Color32::RED), Shape::image(TextureId::User(1), rect, rect, Color32::RED)];
            [plate.clone(), plate.clone(), sprite, plate]
                .map(|shape| ClippedShape { clip_rect: Rect::EVERYTHING, shape })
        };
        assert_eq!(passes(&(0..3).flat_map(tile).collect::<Vec<_>>()), [0, 0, 1, 2].repeat(3));
    }
}
