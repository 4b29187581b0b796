//! A wave's own fields.

use egui::Ui;
use ninefold_ui::Skin;

use super::bulk::bulk_ui;
use crate::widgets::form::{Form, Number};

/// The kinds of finding that a wave can accept, each with its name and its meaning.
const FINDINGS: [(&str, &str, &str); 6] = [
    ("spike", "Spike", "It is far harder than its neighbours"),
    ("lull", "Lull", "It is far easier than its neighbours"),
    ("unannounced", "Unannounced", "It brings a new immunity with no hint"),
    ("unanswerable", "Unanswerable", "No allowed tower can hurt someone in it"),
    ("unaffordable", "Unaffordable", "No answer to it can be paid for by then"),
    ("dominant_tower", "Dominant tower", "One kind of tower wins alone"),
];

pub(super) fn wave_ui(ui: &mut Ui, form: &mut Form<'_>, skin: Skin<'_>) {
    form.text_ui(ui, "name", "Name", "Shown in the preview of waves");
    form.text_ui(ui, "hint", "Hint", "Warn of a new immunity here");
    form.numbers_ui(
        ui,
        &[
            Number::points("bonus", "Bonus", 0.0, "Gold for clearing the wave"),
            Number::seconds("rest", "Rest", 10.0, "The pause before the wave"),
        ],
    );
    form.flag_ui(ui, "recurring", "Recurring groups join this wave", true);
    form.flag_ui(ui, "locked", "Locked: no tuning or generating", false);
    form.text_ui(ui, "note", "Note", "For you; the game ignores it");
    ui.add_space(4.0);
    bulk_ui(ui, form.open_level, skin);
    form.section_ui(ui, "On purpose, so do not warn of");
    form.chips_ui(ui, "accept", FINDINGS.into_iter().map(|(id, name, tip)| (id, name, tip.to_owned())));
    form.properties_ui(ui);
}
