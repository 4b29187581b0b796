//! The stretch of time that the timeline shows, and its ruler.

use egui::{Align2, CursorIcon, FontId, Rangef, Rect, Sense, Stroke, Ui, pos2};
use ninefold_content::limits;
use ninefold_ui::{round_step, short, theme};

use crate::level::rounded;
use crate::preview::Preview;
use crate::touch::{self, Fit};

/// The fewest seconds that zooming shows.
const CLOSEST: f64 = 0.5;

/// From seconds to points.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub(super) track: Rangef,
    pub(super) from: f64,
    pub(super) seconds: f64,
}

impl Axis {
    /// Far off either end it stops, since a point would lose its precision there.
    pub(super) fn x(self, time: f64) -> f32 {
        self.track.min + self.track.span() * ((time - self.from) / self.seconds).clamp(-1.0, 2.0) as f32
    }

    pub(super) fn time(self, x: f32) -> f64 {
        self.from + self.duration(x - self.track.min)
    }

    pub(super) fn duration(self, width: f32) -> f64 {
        f64::from(width / self.track.span()) * self.seconds
    }

    /// The round number of seconds that comes to at least `width`.
    pub(super) fn step(self, width: f32) -> f64 {
        round_step(self.duration(width))
    }

    /// Closer by `factor`, with the time at `x` staying where it is.
    pub(super) fn zoomed(self, factor: f64, x: f32) -> Self {
        let zoomed =
            Self { seconds: (self.seconds / factor).clamp(CLOSEST, self.seconds.max(limits::SECONDS.into())), ..self };
        Self { from: (self.time(x) - zoomed.duration(x - self.track.min)).max(0.0), ..zoomed }
    }

    pub(super) fn panned(self, width: f32) -> Self {
        Self { from: (self.from - self.duration(width)).max(0.0), ..self }
    }

    pub(super) fn ruler_ui(self, ui: &Ui, heights: Rangef, preview: &mut Preview) {
        let rect = Rect::from_x_y_ranges(self.track.expand(8.0), heights);
        let ruler = ui.interact(rect, ui.id().with("ruler"), Sense::CLICK | Sense::DRAG);
        ruler.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Other, true, "Ruler"));
        let pointer = ruler.on_hover_cursor(CursorIcon::ResizeHorizontal).interact_pointer_pos();
        let is_pinch = touch::has_two_fingers(ui.ctx())
            || ui.is_finger() && ui.input(|it| it.pointer.button_released(egui::PointerButton::Middle));
        if let Some(pointer) = pointer.filter(|_| !is_pinch) {
            (preview.playhead, preview.paused) = (self.time(self.track.clamp(pointer.x)), true);
        }
        let step = self.step(48.0);
        let marks = ((self.from / step).ceil() as u64..=((self.from + self.seconds) / step) as u64).take(100);
        for time in marks.map(|mark| mark as f64 * step) {
            let (x, painter) = (self.x(time), ui.painter());
            let words = if step < 1.0 { format!("{} s", rounded(time, 2)) } else { format!("{} s", short(time)) };
            painter.text(
                pos2(x, rect.top()),
                Align2::CENTER_TOP,
                words,
                FontId::proportional(ui.text_size(11.0)),
                theme::FAINT,
            );
            painter.vline(x, rect.bottom() - 8.0..=rect.bottom(), Stroke::new(1.0_f32, theme::LINE));
        }
    }
}
