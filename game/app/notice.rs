//! Bad news about a file, or why a button does nothing, over whatever screen there is.

use egui::{Align2, Area, Context, Id, Order, RichText, vec2};
use ninefold_ui::{icon, theme};

/// Seconds.
const LIFE: f32 = 20.0;
const BRIEF: f32 = 4.0;

/// The words, and the seconds for which they still show.
#[derive(Default)]
pub(super) struct Notice(Option<(String, f32)>);

impl Notice {
    pub(super) fn show(&mut self, fault: Option<String>) {
        self.0 = fault.map(|words| (words, LIFE)).or(self.0.take());
    }

    pub(super) fn show_briefly(&mut self, refusal: Option<String>) {
        self.0 = refusal.map(|words| (words, BRIEF)).or(self.0.take());
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        self.0.take_if(|(_, left)| {
            *left -= seconds.min(0.25);
            *left < 0.0
        });
    }

    pub(super) fn ui(&mut self, ctx: &Context) {
        let Some((words, _)) = &self.0 else { return };
        let area = Area::new(Id::new("notice")).order(Order::Tooltip).anchor(Align2::CENTER_TOP, vec2(0.0, 56.0));
        let shown = area.show(ctx, |ui| {
            theme::banner().show(ui, |ui| {
                ui.set_max_width((ctx.screen_rect().width() - 48.0).min(520.0));
                ui.label(RichText::new(format!("{} {words}", icon::WARNING)).color(theme::BAD));
                ui.button("Dismiss").clicked()
            })
        });
        self.0.take_if(|_| shown.inner.inner);
    }
}
