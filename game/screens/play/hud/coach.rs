//! The coach's line in a game's report.

use egui::{Align, Button, Label, Layout, ProgressBar, RichText, Ui, vec2};
use ninefold_balance::Job;
use ninefold_ui::input::{Intent, ScreenIntent};
use ninefold_ui::{icon, theme};

use crate::screens::play::coaching::Coaching;

/// Three lines.
const HEIGHT: f32 = 56.0;

/// At a desk it keeps one height, so that the buttons below stay where they are.
pub(super) fn coach_ui(ui: &mut Ui, coaching: &Coaching) -> Option<Intent> {
    let (words, button) = match coaching {
        Coaching::Unwanted => return None,
        Coaching::Searching(_) => (
            "The coach is looking for what would have helped…".to_owned(),
            Some(("Stop".into(), ScreenIntent::ToggleCoach)),
        ),
        Coaching::Stopped => {
            ("The coach has stopped.".to_owned(), Some(("Ask again".into(), ScreenIntent::ToggleCoach)))
        }
        Coaching::Done(advice) => (
            advice.in_words(),
            advice.mended().map(|_| (format!("{} Watch that game", icon::EYE), ScreenIntent::WatchAdvice)),
        ),
    };
    // In a page the search goes on only while there are frames.
    if matches!(coaching, Coaching::Searching(_)) {
        ui.ctx().request_repaint();
    }
    let color = if coaching.advice().is_some() { theme::TEXT } else { theme::FAINT };
    if ninefold_ui::Layout::of(ui.ctx()).is_compact() {
        let card = theme::card().show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.label(RichText::new(format!("{} {words}", icon::LIGHTBULB)).size(13.5).color(color));
            if let Coaching::Searching(search) = coaching {
                ui.add(ProgressBar::new(search.progress()).desired_height(8.0).fill(theme::ACCENT));
            }
            let (label, intent): (String, _) = button?;
            theme::buttons_ui(ui, 0.0, vec![(intent, Button::new(label))])
        });
        return card.inner.map(Intent::from);
    }
    let line = |ui: &mut Ui| {
        ui.set_min_height(HEIGHT);
        let chosen =
            button.filter(|(label, _): &(String, _)| ui.add_sized(vec2(160.0, 30.0), Button::new(label)).clicked());
        if let Coaching::Searching(search) = coaching {
            ui.add(ProgressBar::new(search.progress()).desired_width(160.0).desired_height(8.0).fill(theme::ACCENT));
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.label(RichText::new(icon::LIGHTBULB).size(20.0).color(theme::ACCENT));
            ui.add(Label::new(RichText::new(words).size(13.5).color(color)).wrap());
        });
        chosen.map(|(_, intent)| intent.into())
    };
    let card = theme::card().inner_margin(egui::Margin::symmetric(8, 3));
    card.show(ui, |ui| {
        ui.allocate_ui_with_layout(vec2(ui.available_width(), HEIGHT), Layout::right_to_left(Align::Center), line).inner
    })
    .inner
}
