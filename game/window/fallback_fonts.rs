//! Gives egui a system font for any letter on the screen that it has none for.

use std::collections::BTreeSet;

use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui::{Context, FontData, FontFamily, FontId, Shape};
use ninefold_render::Face;
use ninefold_ui::theme;

/// The letters that have been seen to.
#[derive(Default)]
pub(super) struct FallbackFonts(BTreeSet<char>);

impl FallbackFonts {
    /// Call it last in a frame. The letters show from the next.
    pub(super) fn add_missing(&mut self, ctx: &Context) {
        let layers = ninefold_ui::layers(ctx);
        let mut new = Vec::new();
        ctx.graphics(|graphics| {
            let shapes = layers.into_iter().filter_map(|layer| graphics.get(layer)).flat_map(|list| list.all_entries());
            shapes.for_each(|clipped| self.note(&clipped.shape, &mut new));
        });
        new.retain(|&letter| !ctx.fonts(|fonts| fonts.has_glyph(&FontId::proportional(14.0), letter)));
        for face in new.into_iter().filter_map(Face::with) {
            let families = [FontFamily::Proportional, FontFamily::Monospace, theme::bold_font(1.0).family];
            let last = families.map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
            let data = FontData { index: face.index, ..FontData::from_static(face.bytes) };
            // egui takes a name only once.
            ctx.add_font(FontInsert::new(&format!("{:p}", face.bytes), data, last.into()));
        }
    }

    fn note(&mut self, shape: &Shape, new: &mut Vec<char>) {
        match shape {
            Shape::Vec(shapes) => shapes.iter().for_each(|shape| self.note(shape, new)),
            Shape::Text(text) if !text.galley.text().is_ascii() => {
                new.extend(text.galley.text().chars().filter(|&it| !it.is_control() && self.0.insert(it)));
            }
            _ => {}
        }
    }
}
