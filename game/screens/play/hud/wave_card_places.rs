//! Fitting groups and words into a wave's card.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Color32, FontId, Rect, Ui, vec2};

use super::widgets::tip_ui;

/// The room for "+3".
const REST: f32 = 24.0;

/// Places groups of these widths side by side. If some do not fit, the second value is the place for their number.
pub(super) fn arrange(widths: &[f32], room: Rect) -> (Vec<Rect>, Option<Rect>) {
    let is_whole = widths.iter().sum::<f32>() <= room.width() + 0.5;
    let (end, mut corner) = (if is_whole { f32::MAX } else { room.right() - REST }, room.min);
    let places = widths.iter().map_while(|&width| {
        let place =
            Some(Rect::from_min_size(corner, vec2(width, room.height()))).filter(|place| place.right() <= end)?;
        corner = place.right_top();
        Some(place)
    });
    (places.collect(), (!is_whole).then(|| Rect::from_min_size(corner, vec2(REST, room.height()))))
}

/// Text cut off to fit, and whole under the pointer. Returns its width.
pub(super) fn text_ui(ui: &mut Ui, text: &str, rect: Rect, font: FontId, color: Color32) -> f32 {
    let max_rows = ((rect.height() / (font.size * 1.3)) as usize).max(1);
    let mut job = LayoutJob::simple(text.to_owned(), font, color, rect.width());
    job.wrap =
        TextWrapping { max_width: rect.width(), max_rows, break_anywhere: max_rows == 1, ..TextWrapping::default() };
    let galley = ui.painter().layout_job(job);
    if galley.elided {
        tip_ui(ui, rect, |ui| _ = ui.label(text));
    }
    let width = galley.size().x;
    ui.painter().galley(rect.min, galley, color);
    width
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn groups_never_overlap_and_those_that_are_left_out_get_a_place_for_their_number() {
        for (groups, shown) in [(1, 1), (4, 4), (5, 3), (11, 3)] {
            let room = Rect::from_min_size(egui::Pos2::ZERO, vec2(280.0, 55.0));
            let (mut places, rest) = arrange(&vec![70.0; groups], room);
            assert_eq!((places.len(), rest.is_some()), (shown, shown < groups), "{groups}");
            places.extend(rest);
            for (i, place) in places.iter().enumerate() {
                assert!(room.contains_rect(*place));
                assert!(places[..i].iter().all(|other| !other.shrink(0.1).intersects(*place)));
            }
        }
    }
}
