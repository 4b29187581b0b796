//! One group on the timeline: its label, and its bar with a tick for each spawn.

use egui::{FontId, Painter, Rect, Stroke, StrokeKind, TextFormat, pos2, vec2};
use ninefold_content::{Pointer, limits};
use ninefold_ui::{Skin, blend, icon, short, theme};

use super::{Axis, LABELS};
use crate::level::OpenLevel;
use crate::level::selection::{Part, Selection};
use crate::touch::{Fit, GRIP};
use crate::widgets::{paint_group, paint_type, written_grades};

/// The room for the badge of a grade.
const BADGE: f32 = 21.0;

#[derive(Clone)]
pub(super) struct Bar {
    pub(super) item: Selection,
    pub(super) pointer: Pointer,
    pub(super) count: f64,
    pub(super) start: f64,
    pub(super) interval: f64,
}

impl Bar {
    pub(super) fn read(open_level: &OpenLevel, part: Part, count: f64) -> Self {
        let item = open_level.selection.with(part);
        let pointer = item.pointer();
        let time = |key, default: f64| {
            open_level.number(&pointer.key(key)).unwrap_or(default).clamp(0.0, limits::SECONDS.into())
        };
        Self { count, start: time("start", 0.0), interval: time("interval", 1.0), item, pointer }
    }

    pub(super) fn end(&self) -> f64 {
        self.start + (self.count - 1.0).max(0.0) * self.interval
    }

    pub(super) fn body(&self, row: Rect, axis: Axis) -> Rect {
        Rect::from_x_y_ranges(axis.x(self.start) - 6.0..=axis.x(self.end()) + 8.0, row.y_range().shrink(7.0))
    }

    pub(super) fn words(&self, open_level: &OpenLevel) -> String {
        format!("{} × {}", short(self.count), open_level.text(&self.pointer.key("enemy")))
    }

    pub(super) fn paint_label(&self, painter: &Painter, row: Rect, open_level: &OpenLevel, skin: Skin<'_>) {
        let portrait = Rect::from_center_size(row.left_center() + vec2(20.0, 0.0), vec2(28.0, 28.0));
        paint_group(painter, portrait, open_level.spec(&self.pointer), skin);
        let width = LABELS - 54.0 - painter.either(0.0, GRIP - 8.0);
        let repeats =
            if matches!(self.item.part, Part::Recurring(_)) { format!("{} ", icon::REPEAT) } else { String::new() };
        let color = if open_level.error_in(&self.pointer).is_some() { theme::BAD } else { theme::TEXT };
        let mut label = egui::text::LayoutJob::simple_singleline(
            repeats + &self.words(open_level),
            FontId::proportional(13.0),
            color,
        );
        label.wrap = egui::text::TextWrapping::truncate_at_width(width);
        let label = painter.layout_job(label);
        let (mut notes, font) = (egui::text::LayoutJob::default(), theme::bold_font(painter.text_size(10.5)));
        let only = open_level.only(&self.pointer);
        if !only.is_empty() {
            notes.append(&format!("only {}  ", only.join(", ")), 0.0, TextFormat::simple(font.clone(), theme::ACCENT));
        }
        if let Some(rank) = open_level.rank(&self.pointer).map(|rank| &skin.catalog.ranks[rank]) {
            notes.append(&format!("{}  ", rank.name), 0.0, TextFormat::simple(font.clone(), theme::color(rank.color)));
        }
        if let Some(paths) = open_level.last_good().map(|level| &level.map.paths).filter(|paths| paths.len() > 1) {
            let path = Some(open_level.text(&self.pointer.key("path"))).filter(|path| !path.is_empty());
            notes.append(
                path.as_deref().unwrap_or(paths.name(Default::default())),
                0.0,
                TextFormat::simple(font, theme::FAINT),
            );
        }
        notes.wrap = egui::text::TextWrapping::truncate_at_width(width);
        let corner = row.left_center() + vec2(42.0, -label.size().y / 2.0 - if notes.is_empty() { 0.0 } else { 6.0 });
        painter.galley(corner, label, color);
        painter.galley(corner + vec2(0.0, 14.0), painter.layout_job(notes), theme::FAINT);
    }

    pub(super) fn paint(&self, painter: &Painter, body: Rect, axis: Axis, open_level: &OpenLevel, skin: Skin<'_>) {
        let immunities = open_level.spec(&self.pointer).map(|spec| spec.all_immunities(skin.catalog));
        let tint = immunities.and_then(|immunities| blend(immunities, skin.catalog)).unwrap_or(theme::FAINT);
        let edge = if open_level.is_chosen(self.item) {
            Stroke::new(1.5_f32, theme::TEXT)
        } else {
            Stroke::new(1.0_f32, tint)
        };
        painter.rect(body, 5, theme::CARD.lerp_to_gamma(tint, 0.4), edge, StrokeKind::Inside);
        // Ticks closer than a few points would be a smear, and a million of them a stall.
        let stride = (axis.duration(3.0) / self.interval).ceil().clamp(1.0, f64::from(u32::MAX)) as usize;
        let first = ((axis.from - self.start) / self.interval).max(0.0) as usize / stride * stride;
        let spawns =
            (first..self.count as usize).step_by(stride).map(|spawn| axis.x(self.start + spawn as f64 * self.interval));
        for x in spawns.take_while(|&x| x < axis.track.max + 20.0) {
            painter.vline(x, body.y_range().shrink(5.0), Stroke::new(1.5_f32, theme::legible(tint)));
        }
        if painter.is_tablet() && self.count > 1.0 {
            let handle = Rect::from_center_size(body.right_center(), vec2(8.0, body.height() - 8.0));
            painter.rect(handle, 4, theme::TEXT, Stroke::new(1.0_f32, theme::BACKDROP), StrokeKind::Outside);
        }
        // The badges follow the bar, and lie on its end where the track has no more room.
        let grades = open_level.spec(&self.pointer).map(written_grades).unwrap_or_default();
        let last_room = (axis.track.max - BADGE * grades.len() as f32).max(body.left());
        let left = (body.right() + painter.either(4.0, 8.0)).min(last_room);
        for (i, (grade, id)) in grades.into_iter().enumerate() {
            paint_type(painter, pos2(left + (i as f32 + 0.5) * BADGE, body.center().y), 16.0, id, Some(grade), skin);
        }
    }
}
