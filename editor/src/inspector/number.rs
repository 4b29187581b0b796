//! Numbers that can be dragged or typed.

use std::cell::Cell;
use std::ops::RangeInclusive;

use egui::{DragValue, Key, Ui, vec2};
use ninefold_content::limits;
use serde_json::Value;

use super::form::{Form, LABEL};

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

    /// What typed text puts in the document. It is neither clamped nor dropped: what is out of range or no number goes
    /// in as it is, and the level's own check says what is wrong with it.
    fn read(&self, typed: &str) -> Option<Value> {
        if matches!(typed.trim(), "" | "none") {
            return None;
        }
        let text = typed.trim_matches(['×', 'x', 's', '+', ' ']).replace([' ', '\u{a0}', '_'], "");
        let groups_thousands = !text.starts_with('0') && text.split(',').skip(1).all(|group| group.len() == 3);
        let number = match text.contains(',') {
            true if groups_thousands && self.whole => text.replace(',', "").parse().ok(),
            // 1,500 may be one and a half.
            true if groups_thousands => None,
            _ => text.replace(',', ".").parse().ok(),
        };
        match number.filter(|number: &f64| number.is_finite()) {
            Some(number) if number == self.default => None,
            Some(number) => Some(text.parse::<u64>().map_or(number.into(), Value::from)),
            None => Some(typed.into()),
        }
    }
}

impl Form<'_> {
    /// Two to a row.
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
        // "No limit" sits just below the range, where dragging down leads.
        let open = number.default.is_infinite().then(|| number.range.start() - 1.0);
        let default = open.unwrap_or(number.default);
        let before = self.work.number(&field).unwrap_or(default);
        let shown = match self.work.text(&field) {
            written if !written.is_empty() => written,
            _ if open.is_some() => "none".to_owned(),
            _ => default.to_string(),
        };

        // The widget keeps dragging and the arrow keys; typed text is only taken from it.
        let (mut value, typed) = (before, Cell::new(None));
        let drag = DragValue::new(&mut value)
            .range(open.unwrap_or(*number.range.start()).min(before)..=number.range.end().max(before))
            .speed(number.speed)
            .max_decimals(if number.whole { 0 } else { 6 })
            .prefix(number.affixes[0])
            .suffix(number.affixes[1])
            .custom_formatter(|_, _| shown.clone())
            .custom_parser(|text| {
                typed.set(Some(text.to_owned()));
                None
            });
        let response = ui.add_sized(vec2(width, ui.spacing().interact_size.y), drag);
        let response = response.labelled_by(label.id).on_hover_text(number.tip);

        let remembered = response.id.with("before typing");
        if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape)) {
            if let Some(original) = ui.data(|data| data.get_temp(remembered)) {
                self.work.set(&field, original);
            }
        } else if let Some(typed) = typed.take().filter(|typed| *typed != shown) {
            self.work.set(&field, number.read(&typed));
        } else if value != before {
            let value = if number.whole { value.round() } else { value };
            self.work.set(&field, (value != default).then(|| value.into()));
        }
        if !response.has_focus() {
            ui.data_mut(|data| data.insert_temp(remembered, self.work.document().get(&field)));
        }
    }
}
