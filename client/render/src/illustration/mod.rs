//! The pictures of the menus. They are not content, so they stay out of the atlas, and each is drawn when first shown.

use egui::emath::GuiRounding;
use egui::{Color32, ColorImage, Context, Id, Painter, Pos2, Rect, TextureHandle, TextureOptions, Vec2, pos2};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

/// A dialog may show a picture that the screen beneath it shows at another size.
const KEPT: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Illustration {
    /// The game's name in gold letters.
    Name,
    Crest,
    FallenCrest,
    Cloud,
}

/// An illustration's texture, which is sharp at the width that it was asked for.
pub struct Drawn {
    texture: TextureHandle,
    /// In points.
    pub size: Vec2,
}

impl Illustration {
    fn source(self) -> &'static str {
        match self {
            Self::Name => include_str!("name.svg"),
            Self::Crest => include_str!("crest.svg"),
            Self::FallenCrest => include_str!("fallen_crest.svg"),
            Self::Cloud => include_str!("cloud.svg"),
        }
    }

    fn image(self, width: u32) -> Option<ColorImage> {
        let tree = Tree::from_str(self.source(), &Options::default(), &Resolvers::default()).ok()?;
        let scale = width as f32 / tree.size().width();
        let mut pixmap = Pixmap::new(width, (tree.size().height() * scale).ceil() as u32)?;
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        Some(ColorImage::from_rgba_premultiplied([width as usize, pixmap.height() as usize], pixmap.data()))
    }

    /// The last [`KEPT`] widths are not drawn again.
    pub fn at_width(self, ctx: &Context, width: f32) -> Drawn {
        let (id, pixels) = (Id::new(self), (width * ctx.pixels_per_point()).round().clamp(1.0, 2048.0) as u32);
        let mut kept: Vec<TextureHandle> = ctx.data(|data| data.get_temp(id)).unwrap_or_default();
        let texture = kept.iter().find(|it| it.size()[0] == pixels as usize).cloned().unwrap_or_else(|| {
            let image =
                self.image(pixels).unwrap_or_else(|| ColorImage::new([pixels as usize, 1], Color32::TRANSPARENT));
            let texture = ctx.load_texture("illustration", image, TextureOptions::LINEAR);
            kept.insert(0, texture.clone());
            kept.truncate(KEPT);
            ctx.data_mut(|data| data.insert_temp(id, kept));
            texture
        });
        Drawn { size: texture.size_vec2() * (width / pixels as f32), texture }
    }
}

impl Drawn {
    /// Returns where it is.
    pub fn paint(&self, painter: &Painter, center: Pos2, scale: f32, opacity: f32) -> Rect {
        let size = self.size * scale;
        let (rect, whole) = (Rect::from_center_size(center, size), Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)));
        // Between two pixels it would blur, and only what is faint may drift there.
        let rect = if opacity < 1.0 {
            rect
        } else {
            Rect::from_min_size(rect.min.round_to_pixels(painter.pixels_per_point()), size)
        };
        painter.image(self.texture.id(), rect, whole, Color32::WHITE.gamma_multiply(opacity));
        rect
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_is_drawn_at_the_width_asked_for_and_only_once() {
        let ctx = Context::default();
        for it in [Illustration::Name, Illustration::Crest, Illustration::FallenCrest, Illustration::Cloud] {
            let pixels = it.image(100).unwrap().pixels;
            assert!(pixels.iter().filter(|pixel| pixel.is_opaque()).count() > pixels.len() / 5, "{it:?}");
            let [first, wider, again] = [100.0, 200.0, 100.0].map(|width| it.at_width(&ctx, width).texture);
            assert!(first.id() == again.id() && wider.size()[0] == 200, "{it:?}");
        }
    }
}
