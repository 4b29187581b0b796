//! One wave or recurring group in the list at the left.

use egui::{Align2, FontId, Rect, Response, Sense, Stroke, StrokeKind, Ui, pos2, vec2};
use ninefold_content::Pointer;
use ninefold_ui::{Skin, icon, short, theme};

use super::ROW;
use crate::level::OpenLevel;
use crate::level::selection::{Part, Selection};
use crate::touch::{Fit, GRIP};
use crate::widgets::paint_group;

const PORTRAIT: f32 = 26.0;
const PORTRAITS: usize = 4;

pub(super) fn wave_ui(ui: &mut Ui, open_level: &OpenLevel, skin: Skin<'_>, wave: usize) -> Response {
    let here = Selection { wave, part: Part::Wave };
    let name = open_level.text(&here.pointer().key("name"));
    let title = if name.is_empty() { format!("Wave {}", wave + 1) } else { format!("{}  {name}", wave + 1) };
    let title = if open_level.is_locked(wave) { format!("{} {title}", icon::LOCK_SIMPLE) } else { title };
    let groups = open_level.members(wave).map(|(part, count)| (here.with(part).pointer(), count));
    let groups = groups.filter(|(group, _)| open_level.comes(group)).collect();
    let chosen = open_level.is_chosen(here);
    Row { pointer: here.pointer(), title, groups, lit: chosen || open_level.selection.wave == wave, chosen }
        .ui(ui, open_level, skin)
}

pub(super) fn recurring_ui(ui: &mut Ui, open_level: &OpenLevel, skin: Skin<'_>, here: Selection) -> Response {
    let pointer = here.pointer();
    let number = |key| open_level.number(&pointer.key(key));
    let title = match (number("every").unwrap_or(1.0), number("from").unwrap_or(1.0)) {
        (1.0, from) => format!("Each wave from {from}"),
        (every, from) => format!("Every {every} waves from {from}"),
    };
    let (groups, chosen) = (
        vec![(here.pointer(), number("count").unwrap_or(open_level.usual_count(&pointer)))],
        open_level.is_chosen(here),
    );
    Row { pointer, title, groups, lit: chosen, chosen }.ui(ui, open_level, skin)
}

/// A title over the portraits of some groups.
struct Row {
    pointer: Pointer,
    title: String,
    /// Each with its count.
    groups: Vec<(Pointer, f64)>,
    lit: bool,
    chosen: bool,
}

impl Row {
    fn ui(self, ui: &mut Ui, open_level: &OpenLevel, skin: Skin<'_>) -> Response {
        // Its id is its own, so that a drag goes on while the list scrolls.
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW));
        let response = ui.interact(rect, egui::Id::new(("row", &self.pointer)), Sense::click_and_drag());
        response.widget_info(|| egui::WidgetInfo::selected(egui::WidgetType::Button, true, self.chosen, &self.title));
        let painter = ui.painter_at(rect);
        let hovered = response.hovered() || response.has_focus();
        let fill = if self.lit || hovered { theme::RAISED } else { theme::CARD };
        let edge = if self.lit { theme::ACCENT.gamma_multiply(if self.chosen { 1.0 } else { 0.45 }) } else { fill };
        painter.rect(rect, theme::ROUNDING, fill, Stroke::new(1.0_f32, edge), StrokeKind::Inside);

        let has_error = open_level.error_in(&self.pointer).is_some();
        let mut title = egui::text::LayoutJob::simple_singleline(self.title, theme::bold_font(13.0), theme::TEXT);
        let grip = ui.either(0.0, GRIP - 8.0);
        title.wrap =
            egui::text::TextWrapping::truncate_at_width(rect.width() - grip - if has_error { 30.0 } else { 12.0 });
        painter.galley(rect.min + vec2(8.0, 4.0), painter.layout_job(title), theme::TEXT);
        if has_error {
            painter.text(
                rect.right_top() + vec2(-7.0 - grip, 5.0),
                Align2::RIGHT_TOP,
                icon::WARNING,
                FontId::proportional(14.0),
                theme::BAD,
            );
        }

        for (i, (group, _)) in self.groups.iter().take(PORTRAITS).enumerate() {
            let corner = pos2(rect.left() + 5.0 + i as f32 * PORTRAIT, rect.bottom() - PORTRAIT - 4.0);
            paint_group(&painter, Rect::from_min_size(corner, vec2(PORTRAIT, PORTRAIT)), open_level.spec(group), skin);
        }
        let total: f64 = self.groups.iter().map(|(_, count)| count).sum();
        let total = match self.groups.len() {
            0 => "empty".to_owned(),
            1..=PORTRAITS => format!("×{}", short(total)),
            _ => format!("…×{}", short(total)),
        };
        painter.text(
            rect.right_bottom() - vec2(6.0, 9.0),
            Align2::RIGHT_BOTTOM,
            total,
            FontId::proportional(12.5),
            theme::FAINT,
        );
        response
    }
}
