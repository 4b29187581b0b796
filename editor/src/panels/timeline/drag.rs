//! Dragging bars: to move their starts, or by an end to change an interval. Both snap to the grid and to other bars.

use egui::{CursorIcon, Rect, Response, Sense, Ui, vec2};
use ninefold_content::limits;
use ninefold_ui::TARGET;

use super::{Axis, Bar, Timeline};
use crate::level::{OpenLevel, put, rounded};
use crate::touch::Fit;

/// Points within which an edge jumps to another bar's.
const SNAP_DISTANCE: f32 = 6.0;

/// What held when a drag began. The axis stays as it was, or the bar would run from the pointer.
pub(super) struct Drag {
    pub(super) axis: Axis,
    held: Bar,
    /// All that move, the held one too.
    moving: Vec<Bar>,
    /// The starts and ends of those that stay.
    edges: Vec<f64>,
    /// The edge that it has jumped to.
    pub(super) guide: Option<f64>,
}

impl Drag {
    /// What to add to `time` to be on the nearest edge, if one is near.
    fn snap_offset(&mut self, time: f64) -> Option<f64> {
        let near = self.edges.iter().copied().filter(|edge| (edge - time).abs() <= self.axis.duration(SNAP_DISTANCE));
        self.guide = near.min_by(|a, b| (a - time).abs().total_cmp(&(b - time).abs()));
        self.guide.map(|edge| edge - time)
    }

    fn shift(&mut self, moved: f64, snaps: bool, open_level: &mut OpenLevel) {
        let (start, end) = (self.held.start + moved, self.held.end() + moved);
        let snap_offset = snaps.then(|| self.snap_offset(start).or_else(|| self.snap_offset(end))).flatten();
        let grain = if snaps { self.axis.step(3.0).max(0.05) } else { 0.01 };
        let start = snap_offset.map_or(snap(start, grain), |snap_offset| start + snap_offset);
        let earliest = self.moving.iter().map(|bar| bar.start).fold(f64::INFINITY, f64::min);
        let by = (start - self.held.start).max(-earliest);
        open_level.edit(Some(&self.held.pointer.key("start")), |document| {
            for bar in &self.moving {
                let start = rounded(bar.start + by, 6).min(limits::SECONDS.into());
                put(document, &bar.pointer.key("start"), (start > 0.0).then(|| start.into()));
            }
        });
    }

    fn stretch(&mut self, moved: f64, snaps: bool, open_level: &mut OpenLevel) {
        let (gaps, end) = (self.held.count - 1.0, self.held.end() + moved);
        let snap_offset = snaps.then(|| self.snap_offset(end)).flatten();
        let grain = 10_f64.powf((self.axis.duration(if snaps { 8.0 } else { 1.0 }) / gaps).log10().floor());
        let interval = snap(
            (end + snap_offset.unwrap_or(0.0) - self.held.start) / gaps,
            if snap_offset.is_some() { 1e-6 } else { grain },
        );
        let field = self.held.pointer.key("interval");
        open_level.edit(Some(&field), |document| document.set(&field, &interval.into()));
    }
}

fn snap(seconds: f64, grain: f64) -> f64 {
    rounded(((seconds / grain).round() * grain).clamp(0.0, limits::SECONDS.into()), 6)
}

impl Timeline {
    /// Returns the bar's own response, for clicks.
    pub(super) fn handles_ui(
        &mut self,
        ui: &Ui,
        body: Rect,
        bar: &Bar,
        bars: &[Bar],
        axis: Axis,
        open_level: &mut OpenLevel,
    ) -> Response {
        // A finger takes the whole height of the row, and a short bar from its left and its end from the right.
        let reach = ui.either(0.0, TARGET);
        let handle = body
            .with_min_x(body.left().min(body.right() - reach))
            .expand2(vec2(0.0, (reach - body.height()).max(0.0) / 2.0));
        let (id, track) =
            (ui.id().with(&bar.pointer), handle.with_min_x(axis.track.min - 8.0).with_max_x(f32::INFINITY));
        let snaps = !ui.input(|input| input.modifiers.alt);
        let mover = ui.interact(handle.intersect(track), id.with("start"), Sense::CLICK | Sense::DRAG);
        mover.widget_info(|| {
            egui::WidgetInfo::labeled(egui::WidgetType::Other, true, format!("Bar of {}", bar.words(open_level)))
        });
        if let Some((drag, moved)) = self.dragged(&mover, bar, bars, axis, open_level) {
            drag.shift(moved, snaps, open_level);
        }
        if bar.count > 1.0 {
            let inside = ui.either(5.0, (body.width() / 3.0).min(TARGET / 2.0));
            let left = body.right() - inside;
            let grip = Rect::from_x_y_ranges(left..=left + ui.target(10.0), handle.y_range()).intersect(track);
            let stretcher =
                ui.interact(grip, id.with("interval"), Sense::DRAG).on_hover_cursor(CursorIcon::ResizeHorizontal);
            if let Some((drag, moved)) = self.dragged(&stretcher, bar, bars, axis, open_level) {
                drag.stretch(moved, snaps, open_level);
            }
        }
        mover.on_hover_cursor(CursorIcon::Move)
    }

    /// The drag, and the seconds that the pointer has covered since it was pressed.
    fn dragged(
        &mut self,
        handle: &Response,
        bar: &Bar,
        bars: &[Bar],
        axis: Axis,
        open_level: &mut OpenLevel,
    ) -> Option<(&mut Drag, f64)> {
        let from = handle.ctx.input(|input| input.pointer.press_origin()).filter(|_| handle.dragged())?;
        let drag = self.drag.get_or_insert_with(|| {
            if !open_level.is_chosen(bar.item) {
                open_level.choose(bar.item, None);
            }
            let (moving, staying): (Vec<_>, Vec<_>) =
                bars.iter().cloned().partition(|bar| open_level.is_chosen(bar.item));
            let edges = staying.iter().flat_map(|bar| [bar.start, bar.end()]).collect();
            Drag { axis, held: bar.clone(), moving, edges, guide: None }
        });
        drag.guide = None;
        let moved = axis.duration(handle.interact_pointer_pos()?.x - from.x);
        // A press alone must not round the value to the grid.
        handle.ctx.input(|input| input.pointer.is_decidedly_dragging()).then_some((drag, moved))
    }
}
