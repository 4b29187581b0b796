//! Widgets bound to the keys of one object. Each writes to the document as it changes, so clicking away loses nothing.

use egui::{Align, ComboBox, Layout, Response, RichText, TextEdit, Ui, vec2};
use ninefold_content::Pointer;

use crate::problems::describe;
use crate::skin::theme;
use crate::workpiece::Workpiece;

pub(super) const LABEL: f32 = 58.0;

pub(super) struct Form<'a> {
    pub(super) work: &'a mut Workpiece,
    pub(super) object: Pointer,
}

impl Form<'_> {
    pub(super) fn section_ui(&self, ui: &mut Ui, title: &str) {
        ui.add_space(4.0);
        ui.label(theme::caption(title));
    }

    pub(super) fn label_ui(&self, ui: &mut Ui, key: &'static str, label: &str) -> Response {
        let color = if self.work.error_in(&self.object.key(key)).is_some() { theme::BAD } else { theme::FAINT };
        let cell = ui.allocate_ui_with_layout(
            vec2(LABEL, ui.spacing().interact_size.y),
            Layout::left_to_right(Align::Center),
            |ui| {
                ui.set_min_width(LABEL);
                ui.label(RichText::new(label).size(13.0).color(color))
            },
        );
        cell.inner
    }

    pub(super) fn error_ui(&self, ui: &mut Ui, key: &'static str) {
        match self.work.error_in(&self.object.key(key)) {
            Some(problem) => drop(ui.label(RichText::new(describe(problem)).size(12.5).color(theme::BAD))),
            // The widgets below keep their ids, and so the focus, as errors come and go.
            None => ui.skip_ahead_auto_ids(1),
        }
    }

    pub(super) fn text_ui(&mut self, ui: &mut Ui, key: &'static str, label: &str, hint: &str) {
        let field = self.object.key(key);
        let mut text = self.work.text(&field);
        ui.horizontal(|ui| {
            let label = self.label_ui(ui, key, label);
            let edit =
                TextEdit::singleline(&mut text).id_salt(key).hint_text(theme::faint(hint)).margin(vec2(6.0, 3.0));
            if ui.add(edit.desired_width(f32::INFINITY)).labelled_by(label.id).changed() {
                self.work.set(&field, (!text.is_empty()).then(|| text.into()));
            }
        });
        self.error_ui(ui, key);
    }

    pub(super) fn flag_ui(&mut self, ui: &mut Ui, key: &'static str, label: &str, default: bool) {
        let field = self.object.key(key);
        let mut flag = self.work.text(&field).trim().to_lowercase().parse().unwrap_or(default);
        let checkbox = ui.scope(|ui| {
            let widgets = &mut ui.visuals_mut().widgets;
            for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
                (state.corner_radius, state.bg_stroke.color) = (2.into(), theme::FAINT);
            }
            ui.checkbox(&mut flag, label)
        });
        if checkbox.inner.changed() {
            self.work.set(&field, (flag != default).then(|| flag.into()));
        }
        self.error_ui(ui, key);
    }

    /// One of some words. `shown` stands for the present value; picking `default` removes the key.
    pub(super) fn choice_ui(
        &mut self,
        ui: &mut Ui,
        key: &'static str,
        label: &str,
        shown: &str,
        choices: &[&str],
        default: Option<&str>,
    ) {
        ui.horizontal(|ui| {
            let label = self.label_ui(ui, key, label);
            let menu = ComboBox::from_id_salt(key).selected_text(shown).width(ui.available_width()).truncate();
            let menu = menu.show_ui(ui, |ui| {
                for &choice in choices {
                    if ui.selectable_label(choice == shown, choice).clicked() {
                        self.work.set(&self.object.key(key), (Some(choice) != default).then(|| choice.into()));
                    }
                }
            });
            menu.response.labelled_by(label.id);
        });
        self.error_ui(ui, key);
    }
}
