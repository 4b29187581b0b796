//! Leaders' names, written over their heads.

use egui::{Align2, Mesh, Pos2, Rect, pos2};
use ninefold_ui::View;

use super::enemies::Title;
use crate::art::Names;
use crate::gpu::Gpu;

/// The font's line, in points.
const LINE: f32 = 17.0;

/// Where two would overlap, the later one moves up a line, or else is left out.
pub(super) fn draw(titles: &[Title], view: View, names: &mut Names, gpu: &mut Gpu) {
    names.tidy();
    let (scale, mut taken) = (gpu.pixels_per_point(), Vec::<Rect>::new());
    for title in titles.iter().filter(|title| view.shows(title.at, 0.5)) {
        let Some(name) = names.get(&title.name, (LINE * scale).round() as u32) else { continue };
        let wanted = Align2::CENTER_BOTTOM.anchor_size(view.to_screen(title.at), name.pixels / scale);
        let place = |line: u8| {
            let raised = wanted.min - egui::vec2(0.0, f32::from(line) * LINE);
            let corner = raised.min(view.rect.max - wanted.size()).max(view.rect.min);
            // On whole pixels it stays sharp.
            Rect::from_min_size((corner * scale).round() / scale, wanted.size())
        };
        let Some(rect) = (0..2).map(place).find(|rect| !taken.iter().any(|other| other.intersects(rect.shrink(4.0))))
        else {
            continue;
        };
        taken.push(rect.shrink(2.0));
        let mut quad = Mesh::default();
        quad.add_rect_with_uv(rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), title.color);
        gpu.draw(&quad, &name.texture);
    }
}
