//! Exact numbers, as rows for a card.

use egui::{Align, Layout, RichText, Ui};
use ninefold_ui::describe::{Stat, StatRow};
use ninefold_ui::{icon, theme};

/// A card shows these in its own way, so they get a row only when they would change.
const SHOWN_ELSEWHERE: [Stat; 2] = [Stat::DamageType, Stat::Health];

/// Each number as it is `now`, followed by what it would become.
pub(super) fn numbers_ui(ui: &mut Ui, now: &[StatRow], then: Option<&[StatRow]>) {
    let then = then.unwrap_or(now);
    let value = |rows: &[StatRow], stat| {
        rows.iter().find(|row| row.stat == stat).map_or("none".into(), |row| row.value.clone())
    };
    let added = then.iter().filter(|new| now.iter().all(|old| old.stat != new.stat));
    for row in now.iter().chain(added) {
        let (old, new) = (value(now, row.stat), value(then, row.stat));
        if new != old || !SHOWN_ELSEWHERE.contains(&row.stat) {
            row_ui(ui, &row.label, &old, (new != old).then_some(&new));
        }
    }
}

pub(super) fn row_ui(ui: &mut Ui, label: &str, value: &str, becomes: Option<&str>) {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 17.0;
        ui.horizontal(|ui| {
            ui.label(theme::faint(label));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if let Some(new) = becomes {
                    ui.label(theme::bold(format!("{} {new}", icon::CARET_RIGHT), 12.5).color(theme::ACCENT));
                }
                ui.label(RichText::new(value).size(13.0));
            });
        });
    });
}
