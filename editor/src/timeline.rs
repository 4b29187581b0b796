//! One wave's groups as bars over time. A bar drags to change its start, and its end drags to change its interval.

use egui::{
    Align2, Button, Color32, CursorIcon, FontId, Painter, Rangef, Rect, Response, ScrollArea, Sense, Stroke,
    StrokeKind, Ui, pos2, vec2,
};
use ninefold_content::{Pointer, Spec, limits};

use crate::action::Action;
use crate::outline::follow;
use crate::preview::Preview;
use crate::selection::Part;
use crate::skin::{Skin, blend, icon, short, theme};
use crate::workpiece::Workpiece;

const ROW: f32 = 36.0;
const LABELS: f32 = 210.0;
/// Time after the last spawn, in which to watch the wave walk.
const AFTERMATH: f64 = 10.0;

#[derive(Default)]
pub(crate) struct Timeline {
    drag: Option<Drag>,
}

/// What held when a drag began. The scale stays as it was, or the bar would run from the pointer.
#[derive(Clone, Copy)]
struct Drag {
    seconds: f64,
    start: f64,
    interval: f64,
}

struct Bar {
    part: Part,
    pointer: Pointer,
    count: f64,
    start: f64,
    interval: f64,
}

impl Bar {
    fn read(work: &Workpiece, part: Part, count: f64) -> Self {
        let pointer = work.selection.with(part).pointer();
        let time =
            |key, default: f64| work.number(&pointer.key(key)).unwrap_or(default).clamp(0.0, limits::SECONDS.into());
        Self { count, start: time("start", 0.0), interval: time("interval", 1.0), part, pointer }
    }

    fn end(&self) -> f64 {
        self.start + (self.count - 1.0).max(0.0) * self.interval
    }
}

/// From seconds to points.
#[derive(Clone, Copy)]
struct Axis {
    track: Rangef,
    seconds: f64,
}

impl Axis {
    fn x(self, time: f64) -> f32 {
        self.track.min + self.track.span() * (time / self.seconds) as f32
    }

    fn duration(self, width: f32) -> f64 {
        f64::from(width / self.track.span()) * self.seconds
    }

    /// The round number of seconds that comes to at least `width`.
    fn step(self, width: f32) -> f64 {
        let least = self.duration(width);
        let decade = 10_f64.powf(least.log10().floor());
        [1.0, 2.0, 5.0].into_iter().map(|n| n * decade).find(|&step| step >= least).unwrap_or(decade * 10.0)
    }
}

impl Timeline {
    pub(crate) fn ui(
        &mut self,
        ui: &mut Ui,
        work: &mut Workpiece,
        preview: &mut Preview,
        skin: Skin<'_>,
        actions: &mut Vec<Action>,
    ) {
        let bars: Vec<_> =
            work.members(work.selection.wave).map(|(part, count)| Bar::read(work, part, count)).collect();
        if bars.is_empty() {
            ui.label(theme::faint("No one comes in this wave yet. Add a group."));
            return;
        }

        self.drag.take_if(|_| ui.ctx().dragged_id().is_none());
        let needed = || ((bars.iter().map(Bar::end).fold(0.0, f64::max) + AFTERMATH) / 5.0).ceil() * 5.0;
        let track = Rangef::new(ui.max_rect().left() + LABELS, ui.max_rect().right() - 22.0);
        let axis = Axis { track, seconds: self.drag.map_or_else(needed, |drag| drag.seconds) };
        preview.loop_at = Some(axis.seconds);

        let top = ruler_ui(ui, axis, preview, actions).top();
        ui.spacing_mut().item_spacing.y = 2.0;
        ScrollArea::vertical().auto_shrink(false).drag_to_scroll(false).show_rows(ui, ROW, bars.len(), |ui, rows| {
            follow(ui, bars.iter().position(|bar| bar.part == work.selection.part), &rows, ROW);
            for bar in &bars[rows] {
                self.row_ui(ui, work, skin, bar, axis);
            }
        });
        let x = axis.x(preview.playhead.min(axis.seconds));
        ui.painter().vline(x, top + 14.0..=ui.max_rect().bottom(), Stroke::new(1.5_f32, theme::ACCENT));
        ui.painter().circle_filled(pos2(x, top + 18.0), 4.5, theme::ACCENT);
    }

    fn row_ui(&mut self, ui: &mut Ui, work: &mut Workpiece, skin: Skin<'_>, bar: &Bar, axis: Axis) {
        let (rect, row) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click());
        let chosen = work.selection.part == bar.part;
        let (spec, words) = (work.spec(&bar.pointer), work.text(&bar.pointer.key("enemy")));
        row.widget_info(|| {
            egui::WidgetInfo::selected(egui::WidgetType::Button, true, chosen, format!("{} × {words}", bar.count))
        });

        let painter = ui.painter_at(rect);
        let lit = chosen || row.hovered() || row.has_focus();
        painter.rect_filled(rect, theme::ROUNDING, if lit { theme::RAISED } else { theme::CARD });
        paint_group(
            &painter,
            Rect::from_center_size(rect.left_center() + vec2(20.0, 0.0), vec2(32.0, 32.0)),
            spec,
            skin,
        );
        let repeats = if matches!(bar.part, Part::Recurring(_)) { format!("{} ", icon::REPEAT) } else { String::new() };
        let color = if work.error_in(&bar.pointer).is_some() { theme::BAD } else { theme::TEXT };
        let label = format!("{repeats}{} × {words}", short(bar.count));
        let mut label = egui::text::LayoutJob::simple_singleline(label, FontId::proportional(13.0), color);
        label.wrap = egui::text::TextWrapping::truncate_at_width(LABELS - 54.0);
        let label = painter.layout_job(label);
        painter.galley(rect.left_center() + vec2(42.0, -label.size().y / 2.0), label, color);

        let body = Rect::from_x_y_ranges(axis.x(bar.start) - 6.0..=axis.x(bar.end()) + 8.0, rect.y_range().shrink(7.0));
        let tint = spec.and_then(|spec| blend(spec.all_immunities(skin.catalog), skin.catalog)).unwrap_or(theme::FAINT);
        let edge = Stroke::new(if chosen { 1.5_f32 } else { 1.0 }, if chosen { theme::TEXT } else { tint });
        painter.rect(body, 5, theme::CARD.lerp_to_gamma(tint, 0.4), edge, StrokeKind::Inside);
        // Ticks closer than a few points would be a smear, and a million of them a stall.
        let stride = (axis.duration(3.0) / bar.interval).ceil().clamp(1.0, f64::from(u32::MAX)) as usize;
        for spawn in (0..bar.count as usize).step_by(stride).take(2_000) {
            let x = axis.x(bar.start + spawn as f64 * bar.interval);
            painter.vline(x, body.y_range().shrink(5.0), Stroke::new(1.5_f32, theme::legible(tint)));
        }

        let mover =
            ui.interact(body, row.id.with("start"), Sense::CLICK | Sense::DRAG).on_hover_cursor(CursorIcon::Move);
        if let Some((drag, moved)) = self.dragged(&mover, bar, axis) {
            let start = snap(drag.start + moved, axis.step(3.0).max(0.1));
            work.set(&bar.pointer.key("start"), (start > 0.0).then(|| start.into()));
        }
        let mut touched = row.clicked() || mover.clicked() || mover.dragged();
        if bar.count > 1.0 {
            let grip = Rect::from_center_size(body.right_center(), vec2(10.0, body.height()));
            let stretcher =
                ui.interact(grip, row.id.with("interval"), Sense::DRAG).on_hover_cursor(CursorIcon::ResizeHorizontal);
            if let Some((drag, moved)) = self.dragged(&stretcher, bar, axis) {
                let gaps = bar.count - 1.0;
                let grain = 10_f64.powf((axis.duration(8.0) / gaps).log10().floor());
                work.set(&bar.pointer.key("interval"), Some(snap(drag.interval + moved / gaps, grain).into()));
            }
            touched |= stretcher.dragged();
        }
        if touched {
            work.selection.part = bar.part;
        }
    }

    /// The drag, and the seconds that the pointer has covered since it was pressed.
    fn dragged(&mut self, handle: &Response, bar: &Bar, axis: Axis) -> Option<(Drag, f64)> {
        let from = handle.ctx.input(|input| input.pointer.press_origin()).filter(|_| handle.dragged())?;
        let drag = *self.drag.get_or_insert(Drag { seconds: axis.seconds, start: bar.start, interval: bar.interval });
        let moved = handle.interact_pointer_pos()?.x - from.x;
        // A press alone must not round the value to the grid.
        handle.ctx.input(|input| input.pointer.is_decidedly_dragging()).then(|| (drag, axis.duration(moved)))
    }
}

fn snap(seconds: f64, grain: f64) -> f64 {
    (((seconds / grain).round() * grain).clamp(0.0, limits::SECONDS.into()) * 1e6).round() / 1e6
}

fn ruler_ui(ui: &mut Ui, axis: Axis, preview: &mut Preview, actions: &mut Vec<Action>) -> Rect {
    let row = ui.horizontal(|ui| {
        let (icon, tip) =
            if preview.paused { (icon::PLAY, "Run the preview") } else { (icon::PAUSE, "Pause the preview") };
        Action::TogglePreview.button_ui(ui, Button::new(icon), tip, None, actions);
        ui.label(theme::faint(format!("{:.1} s", preview.playhead)));
    });
    let rect = Rect::from_x_y_ranges(axis.track.expand(8.0), row.response.rect.y_range());
    let ruler = ui
        .interact(rect, ui.id().with("ruler"), Sense::CLICK | Sense::DRAG)
        .on_hover_cursor(CursorIcon::ResizeHorizontal);
    if let Some(pointer) = ruler.interact_pointer_pos() {
        (preview.playhead, preview.paused) = (axis.duration(pointer.x - axis.track.min).clamp(0.0, axis.seconds), true);
    }
    let step = axis.step(48.0);
    for mark in 0..=(axis.seconds / step) as u32 {
        let (time, painter) = (f64::from(mark) * step, ui.painter());
        painter.text(
            pos2(axis.x(time), rect.top()),
            Align2::CENTER_TOP,
            format!("{} s", short(time)),
            FontId::proportional(11.0),
            theme::FAINT,
        );
        painter.vline(axis.x(time), rect.bottom() - 8.0..=rect.bottom(), Stroke::new(1.0_f32, theme::LINE));
    }
    rect
}

/// A group's portrait, or a question mark if its spec is faulty.
pub(crate) fn paint_group(painter: &Painter, rect: Rect, spec: Option<Spec>, skin: Skin<'_>) {
    match spec {
        Some(spec) => skin.paint_enemy(painter, rect, spec),
        None => {
            let (font, color): (_, Color32) = (FontId::proportional(rect.height() * 0.7), theme::BAD);
            painter.text(rect.center(), Align2::CENTER_CENTER, icon::QUESTION, font, color);
        }
    }
}
