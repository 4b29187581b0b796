//! A picture's file on the screen, whether or not any entry uses it.

use std::sync::Arc;

use egui::{Color32, Rect, TextureHandle, Ui, pos2};
use ninefold_content::{Bytes, PictureFile};

/// With a halo of each of these colours. It is drawn once for each name and size, until its bytes change.
pub(crate) fn paint_picture(ui: &Ui, rect: Rect, file: &PictureFile, halos: &[Color32]) {
    if !ui.is_rect_visible(rect) {
        return;
    }
    let side = ((rect.height() * ui.pixels_per_point()) as u32).max(16).next_power_of_two().min(256);
    let id = egui::Id::new(("picture", &file.label, side, halos));
    let known = ui.data(|data| data.get_temp::<(Bytes, Option<TextureHandle>)>(id));
    let (_, texture) =
        known.filter(|(bytes, _)| Arc::ptr_eq(bytes, &file.bytes) || *bytes == file.bytes).unwrap_or_else(|| {
            let image = if halos.is_empty() {
                ninefold_render::thumbnail(file, side)
            } else {
                ninefold_render::with_halos(file, side, halos)
            };
            let drawn = (
                Arc::clone(&file.bytes),
                image.map(|image| ui.ctx().load_texture("picture", image, Default::default())),
            );
            ui.data_mut(|data| data.insert_temp(id, drawn.clone()));
            drawn
        });
    if let Some(texture) = texture {
        ui.painter().image(texture.id(), rect, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
    }
}
