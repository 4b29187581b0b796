//! Widgets bound to the keys of one object. Each writes to the document as it changes, so clicking away loses nothing.

use std::ops::RangeInclusive;

use egui::{Align, ComboBox, DragValue, Layout, Response, RichText, TextEdit, Ui, vec2};
use ninefold_content::{Pointer, limits};

use crate::problems::describe;
use crate::skin::theme;
use crate::workpiece::Workpiece;

const LABEL: f32 = 58.0;

pub(super) struct Form<'a> {
    pub(super) work: &'a mut Workpiece,
    pub(super) object: Pointer,
}

pub(super) struct Number {
    key: &'static str,
    label: &'static str,
    tip: &'static str,
    /// What it is when the key is absent. Infinity stands for "no limit".
    default: f64,
    range: RangeInclusive<f64>,
    whole: bool,
    affixes: [&'static str; 2],
    /// A point of dragging.
    speed: f64,
}

impl Number {
    pub(super) fn whole(
        key: &'static str,
        label: &'static str,
        default: f64,
        range: RangeInclusive<u32>,
        tip: &'static str,
    ) -> Self {
        let range = (*range.start()).into()..=(*range.end()).into();
        Self { key, label, tip, default, range, whole: true, affixes: ["", ""], speed: 0.15 }
    }

    pub(super) fn points(key: &'static str, label: &'static str, default: f64, tip: &'static str) -> Self {
        Self { speed: 0.5, ..Self::whole(key, label, default, 0..=limits::POINTS, tip) }
    }

    pub(super) fn seconds(key: &'static str, label: &'static str, default: f64, tip: &'static str) -> Self {
        Self {
            whole: false,
            affixes: ["", " s"],
            speed: 0.02,
            ..Self::whole(key, label, default, 0..=limits::SECONDS, tip)
        }
    }

    pub(super) fn multiplier(key: &'static str, label: &'static str, least: f64, tip: &'static str) -> Self {
        let range = least..=limits::MULTIPLIER.into();
        Self { key, label, tip, default: 1.0, range, whole: false, affixes: ["×", ""], speed: 0.01 }
    }

    pub(super) fn rate(key: &'static str, label: &'static str, tip: &'static str) -> Self {
        Self { default: 0.0, affixes: ["+", ""], ..Self::multiplier(key, label, 0.0, tip) }
    }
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

    /// Numbers, two to a row.
    pub(super) fn numbers_ui(&mut self, ui: &mut Ui, numbers: &[Number]) {
        let width = (ui.available_width() - 2.0 * LABEL - 3.0 * ui.spacing().item_spacing.x - 8.0) / 2.0;
        for row in numbers.chunks(2) {
            ui.horizontal(|ui| {
                for (i, number) in row.iter().enumerate() {
                    ui.add_space(8.0 * i as f32);
                    self.number_ui(ui, number, width);
                }
            });
            row.iter().for_each(|number| self.error_ui(ui, number.key));
        }
    }

    fn number_ui(&mut self, ui: &mut Ui, number: &Number, width: f32) {
        let label = self.label_ui(ui, number.key, number.label);
        let field = self.object.key(number.key);
        // "No limit" sits just below the range, where dragging down or clearing the text leads.
        let open = number.default.is_infinite().then(|| number.range.start() - 1.0);
        let default = open.unwrap_or(number.default);
        let before = self.work.number(&field).unwrap_or(default);
        let mut value = before;
        let drag = DragValue::new(&mut value)
            // Wide enough for what the file says, so that tabbing through the field changes nothing.
            .range(open.unwrap_or(*number.range.start()).min(before)..=number.range.end().max(before))
            .speed(number.speed)
            .max_decimals(if number.whole { 0 } else { 6 })
            .prefix(number.affixes[0])
            .suffix(number.affixes[1])
            .custom_formatter(|value, _| if Some(value) == open { "none".into() } else { value.to_string() })
            .custom_parser(|text| match text.trim() {
                "" | "none" => Some(default),
                text => parse_number(text),
            });
        let response = ui
            .add_sized(vec2(width, ui.spacing().interact_size.y), drag)
            .labelled_by(label.id)
            .on_hover_text(number.tip);
        let mends = response.changed() && self.work.error_in(&field).is_some();
        if value != before || mends {
            let value = if number.whole { value.round() } else { value };
            self.work.set(&field, (value != default).then(|| value.into()));
        }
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

/// Reads a typed number. A comma is a decimal point, unless it could as well group thousands.
fn parse_number(text: &str) -> Option<f64> {
    let text = text.trim_matches(['×', 'x', 's', '+', ' ']);
    let is_ambiguous = text.split_once(',').is_some_and(|(whole, rest)| rest.len() == 3 && whole != "0");
    text.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite() && !is_ambiguous)
}
