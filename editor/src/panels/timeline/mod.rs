//! One wave's groups as bars over time.

mod axis;
mod bar;
mod drag;

use axis::Axis;
use bar::Bar;
use drag::Drag;
use egui::{Button, Rangef, Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2};
use ninefold_ui::{Skin, describe, icon, theme};

use crate::action::Action;
use crate::level::OpenLevel;
use crate::preview::Preview;
use crate::touch::{self, Fit};
use crate::widgets::rows::{interact_ui, scroll_to_selected};

const ROW: f32 = 30.0;
const GAP: f32 = 2.0;
const LABELS: f32 = 210.0;
/// Time after the last spawn, in which to watch the wave walk.
const TIME_AFTER_SPAWNS: f64 = 10.0;

#[derive(Default)]
pub(crate) struct Timeline {
    drag: Option<Drag>,
    /// The wave that has been zoomed or panned, with what is shown of it. Any other is shown whole.
    window: Option<(usize, Axis)>,
    /// The wave that was last shown whole, and the seconds that took.
    fitted: Option<(usize, f64)>,
}

impl Timeline {
    pub(crate) fn ui(
        &mut self,
        ui: &mut Ui,
        open_level: &mut OpenLevel,
        preview: &mut Preview,
        skin: Skin<'_>,
        actions: &mut Vec<Action>,
    ) {
        let wave = open_level.selection.wave;
        let bars: Vec<_> = open_level.members(wave).map(|(part, count)| Bar::read(open_level, part, count)).collect();
        if bars.is_empty() {
            ui.label(theme::faint("No one comes in this wave yet. Add a group."));
            return;
        }

        self.drag.take_if(|_| ui.ctx().dragged_id().is_none());
        self.window.take_if(|(zoomed, _)| *zoomed != wave);
        let seconds = self.fit(wave, bars.iter().map(Bar::end).fold(0.0, f64::max));
        let track = Rangef::new(ui.max_rect().left() + LABELS, ui.max_rect().right() - 22.0);
        let always_written = self.drag.as_ref().map(|drag| drag.axis).or(self.window.map(|(_, axis)| axis));
        let axis = always_written.map_or(Axis { track, from: 0.0, seconds }, |axis| Axis { track, ..axis });

        let top = ui.horizontal(|ui| {
            self.zoom_ui(ui, wave, axis, preview.playhead);
            if !ui.is_tablet() {
                ui.label(theme::faint(format!("  {}", describe::counted(bars.len(), "group"))));
            }
        });
        let top = top.response.rect;
        axis.ruler_ui(ui, top.y_range(), preview);
        self.read_wheel(ui, wave, axis);
        self.read_fingers(ui, wave, axis);
        ui.spacing_mut().item_spacing.y = GAP;
        let row = ui.target(ROW);
        touch::list(ui, "groups").auto_shrink(false).show_rows(ui, row, bars.len(), |ui, rows| {
            scroll_to_selected(ui, bars.iter().position(|bar| bar.item == open_level.selection), &rows, row);
            for bar in &bars[rows] {
                let (label, lane) = self.row_ui(ui, bar, axis, open_level, skin);
                interact_ui(ui, &label, bar.item, Some(row + GAP), open_level, actions);
                let body = self.handles_ui(ui, bar.body(lane.rect, axis), bar, &bars, axis, open_level);
                interact_ui(ui, &body, bar.item, None, open_level, actions);
                if lane.clicked() {
                    open_level.pick(bar.item, ui.input(|input| input.modifiers));
                }
            }
        });

        let line = |time: f64, color| {
            let x = Some(axis.x(time)).filter(|&x| track.expand(1.0).contains(x))?;
            ui.painter().vline(x, top.top() + 14.0..=ui.max_rect().bottom(), Stroke::new(1.5_f32, color));
            Some(pos2(x, top.top() + 18.0))
        };
        if let Some(guide) = self.drag.as_ref().and_then(|drag| drag.guide) {
            line(guide, theme::GOOD);
        }
        if let Some(head) = line(preview.playhead, theme::ACCENT) {
            ui.painter().circle_filled(head, 4.5, theme::ACCENT);
        }
    }

    /// The seconds that show a whole wave. They stay while it fits, so that a bar does not jump when it is let go.
    fn fit(&mut self, wave: usize, end: f64) -> f64 {
        let snug = ((end + TIME_AFTER_SPAWNS) / 5.0).ceil() * 5.0;
        self.fitted.take_if(|&mut (fitted, seconds)| fitted != wave || end > seconds * 0.9 || seconds > snug * 2.0);
        self.fitted.get_or_insert((wave, snug)).1
    }

    fn zoom_ui(&mut self, ui: &mut Ui, wave: usize, axis: Axis, playhead: f64) {
        ui.spacing_mut().item_spacing.x = 3.0;
        let anchor = Some(axis.x(playhead)).filter(|&x| axis.track.contains(x)).unwrap_or(axis.track.min);
        for (icon, tip, factor) in [
            (icon::MAGNIFYING_GLASS_MINUS, "Zoom out", Some(0.5)),
            (icon::MAGNIFYING_GLASS_PLUS, "Zoom in", Some(2.0)),
            (icon::ARROWS_OUT_LINE_HORIZONTAL, "Show the whole wave", None),
        ] {
            let button = ui.add(Button::new(icon).min_size(Vec2::splat(ui.target(0.0)))).on_hover_text(tip);
            button.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, tip));
            if button.clicked() {
                self.window = factor.map(|factor| (wave, axis.zoomed(factor, anchor)));
            }
        }
    }

    /// With Ctrl the wheel zooms, and with Shift or sideways it pans. The list then does not scroll.
    fn read_wheel(&mut self, ui: &Ui, wave: usize, axis: Axis) {
        let (wheel, held, pointer) =
            ui.input(|input| (input.raw_scroll_delta, input.modifiers, input.pointer.hover_pos()));
        let Some(pointer) = pointer.filter(|_| ui.rect_contains_pointer(ui.max_rect()) && wheel != Vec2::ZERO) else {
            return;
        };
        let axis = match held {
            _ if held.command => axis.zoomed(f64::from(wheel.y / 160.0).exp(), axis.track.clamp(pointer.x)),
            _ if held.shift || wheel.x != 0.0 => axis.panned(wheel.x + wheel.y),
            _ => return,
        };
        self.window = Some((wave, axis));
        ui.input_mut(|input| input.smooth_scroll_delta = Vec2::ZERO);
    }

    /// Two fingers zoom and pan, wherever on the timeline they have landed.
    fn read_fingers(&mut self, ui: &Ui, wave: usize, axis: Axis) {
        let (origin, now, moved) =
            ui.input(|it| (it.pointer.press_origin(), it.pointer.latest_pos(), it.pointer.delta()));
        if let Some((origin, now)) = origin.zip(now)
            && touch::has_two_fingers(ui.ctx())
            && ui.max_rect().contains(origin)
        {
            let factor = touch::pinch(ui.ctx()).into();
            self.window = Some((wave, axis.panned(moved.x).zoomed(factor, axis.track.clamp(now.x))));
        }
    }

    /// Returns the responses of its label, and of the lane in which its bar lies.
    fn row_ui(
        &mut self,
        ui: &mut Ui,
        bar: &Bar,
        axis: Axis,
        open_level: &OpenLevel,
        skin: Skin<'_>,
    ) -> (egui::Response, egui::Response) {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ui.target(ROW)));
        let (label, lane) = rect.split_left_right_at_x(axis.track.min - 8.0);
        let id = ui.id().with(&bar.pointer);
        let label = ui.interact(label, id.with("label"), Sense::click_and_drag());
        let lane = ui.interact(lane, id.with("lane"), Sense::CLICK | Sense::DRAG);
        let chosen = open_level.is_chosen(bar.item);
        label.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, chosen, bar.words(open_level)));
        if lane.dragged() {
            self.window = Some((bar.item.wave, axis.panned(lane.drag_delta().x)));
        }

        let mut painter = ui.painter_at(rect);
        if !open_level.is_found(&bar.pointer) || !open_level.comes(&bar.pointer) {
            painter.multiply_opacity(0.35);
        }
        let lit = chosen || label.hovered() || label.has_focus();
        painter.rect_filled(rect, theme::ROUNDING, if lit { theme::RAISED } else { theme::CARD });
        bar.paint_label(&painter, rect, open_level, skin);
        bar.paint(&painter.with_clip_rect(lane.rect), bar.body(rect, axis), axis, open_level, skin);
        (label, lane)
    }
}
