//! The list at the left: the level, its waves and its recurring groups.

use egui::{
    Align2, Button, FontId, Rect, Response, ScrollArea, Sense, Stroke, StrokeKind, TopBottomPanel, Ui, pos2, vec2,
};
use ninefold_content::Pointer;

use crate::action::Action;
use crate::selection::{self, Part, Selection};
use crate::skin::{Skin, icon, short, theme};
use crate::workpiece::Workpiece;

const ROW: f32 = 56.0;
const PORTRAIT: f32 = 28.0;
const PORTRAITS: usize = 4;

pub(crate) fn outline_ui(ui: &mut Ui, work: &mut Workpiece, skin: Skin<'_>, actions: &mut Vec<Action>) {
    let wide = vec2(ui.available_width(), 28.0);
    let settings = theme::switch(format!("{} Level settings", icon::GEAR), work.selection.part == Part::Level);
    if ui.add_sized(wide, settings).clicked() {
        work.selection.part = Part::Level;
    }

    TopBottomPanel::bottom("recurring").frame(egui::Frame::NONE).show_separator_line(false).show_inside(ui, |ui| {
        ui.add_space(4.0);
        heading_ui(ui, "Recurring", Action::AddRecurring, "Add a group that repeats over waves", actions);
        let count = work.document().count(&selection::recurring());
        let height = (count as f32).min(2.4) * (ROW + ui.spacing().item_spacing.y);
        let list = ScrollArea::vertical().id_salt("recurring").min_scrolled_height(height).max_height(height);
        list.show_rows(ui, ROW, count, |ui, rows| {
            follow(ui, if let Part::Recurring(group) = work.selection.part { Some(group) } else { None }, &rows, ROW);
            rows.for_each(|group| recurring_ui(ui, work, skin, group));
        });
    });

    heading_ui(ui, "Waves", Action::AddWave, "Add a wave", actions);
    let count = work.document().count(&selection::waves());
    ScrollArea::vertical().id_salt("waves").auto_shrink(false).show_rows(ui, ROW, count, |ui, rows| {
        follow(ui, Some(work.selection.wave), &rows, ROW);
        rows.for_each(|wave| wave_ui(ui, work, skin, wave));
    });
}

/// Scrolls a list to its selected row whenever that changes. The row may be far outside those that are laid out.
pub(crate) fn follow(ui: &mut Ui, selected: Option<usize>, shown: &std::ops::Range<usize>, height: f32) {
    let id = ui.id().with("followed");
    let before = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, None), selected));
    if let Some(row) = selected.filter(|_| before != selected) {
        let below = (row as f32 - shown.start as f32) * (height + ui.spacing().item_spacing.y);
        ui.scroll_to_rect(Rect::from_min_size(ui.cursor().min + vec2(0.0, below), vec2(1.0, height)), None);
    }
}

fn heading_ui(ui: &mut Ui, title: &str, add: Action, tip: &str, actions: &mut Vec<Action>) {
    ui.horizontal(|ui| {
        ui.label(theme::caption(title));
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            add.button_ui(ui, Button::new("+ Add"), tip, None, actions);
        });
    });
}

fn wave_ui(ui: &mut Ui, work: &mut Workpiece, skin: Skin<'_>, wave: usize) {
    let here = Selection { wave, part: Part::Wave };
    let name = work.text(&here.pointer().key("name"));
    let title = if name.is_empty() { format!("Wave {}", wave + 1) } else { format!("{}  {name}", wave + 1) };
    let groups = work.members(wave).map(|(part, count)| (here.with(part).pointer(), count)).collect();
    let is_open = work.selection.wave == wave;
    let row = Row { pointer: here.pointer(), title, groups, lit: is_open, chosen: work.selection == here };
    if row.ui(ui, work, skin).clicked() {
        work.selection = here;
    }
}

fn recurring_ui(ui: &mut Ui, work: &mut Workpiece, skin: Skin<'_>, group: usize) {
    let here = work.selection.with(Part::Recurring(group));
    let number = |key| work.number(&here.pointer().key(key)).unwrap_or(1.0);
    let title = match number("every") {
        1.0 => format!("Each wave from {}", number("from")),
        every => format!("Every {every} waves from {}", number("from")),
    };
    let chosen = work.selection == here;
    let row =
        Row { pointer: here.pointer(), title, groups: vec![(here.pointer(), number("count"))], lit: chosen, chosen };
    if row.ui(ui, work, skin).clicked() {
        work.selection = here;
    }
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
    fn ui(self, ui: &mut Ui, work: &Workpiece, skin: Skin<'_>) -> Response {
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click());
        response.widget_info(|| egui::WidgetInfo::selected(egui::WidgetType::Button, true, self.chosen, &self.title));
        let painter = ui.painter_at(rect);
        let hovered = response.hovered() || response.has_focus();
        let fill = if self.lit || hovered { theme::RAISED } else { theme::CARD };
        let edge = if self.lit { theme::ACCENT.gamma_multiply(if self.chosen { 1.0 } else { 0.45 }) } else { fill };
        painter.rect(rect, theme::ROUNDING, fill, Stroke::new(1.0_f32, edge), StrokeKind::Inside);

        let mut title = egui::text::LayoutJob::simple_singleline(self.title, theme::bold_font(13.0), theme::TEXT);
        title.wrap = egui::text::TextWrapping::truncate_at_width(rect.width() - 32.0);
        painter.galley(rect.min + vec2(8.0, 4.0), painter.layout_job(title), theme::TEXT);
        if work.error_in(&self.pointer).is_some() {
            painter.text(
                rect.right_top() + vec2(-7.0, 5.0),
                Align2::RIGHT_TOP,
                icon::WARNING,
                FontId::proportional(14.0),
                theme::BAD,
            );
        }

        for (i, (group, _)) in self.groups.iter().take(PORTRAITS).enumerate() {
            let corner = pos2(rect.left() + 7.0 + i as f32 * (PORTRAIT + 2.0), rect.bottom() - PORTRAIT - 4.0);
            crate::timeline::paint_group(
                &painter,
                Rect::from_min_size(corner, vec2(PORTRAIT, PORTRAIT)),
                work.spec(group),
                skin,
            );
        }
        let total: f64 = self.groups.iter().map(|(_, count)| count).sum();
        let total = if self.groups.is_empty() { "empty".to_owned() } else { format!("×{}", short(total)) };
        painter.text(
            rect.right_bottom() - vec2(8.0, 9.0),
            Align2::RIGHT_BOTTOM,
            total,
            FontId::proportional(12.5),
            theme::FAINT,
        );
        response
    }
}
