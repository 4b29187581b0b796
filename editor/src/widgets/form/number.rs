//! Numbers that can be dragged or typed.

use std::cell::Cell;
use std::ops::RangeInclusive;

use egui::{DragValue, Key, Response, Ui, vec2};
use ninefold_content::{Pointer, Range, limits};
use serde_json::Value;

use super::{Form, LABEL};
use crate::level::{as_number, as_text};
use crate::widgets::arithmetic::{Precision, bare};
use crate::widgets::select_on_entry;

pub(crate) struct Number {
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
    /// Whether it is written even when it equals the default.
    is_always_written: bool,
    /// Whether its key stays while the field is empty, since the field would go with it.
    is_kept: bool,
}

impl Number {
    pub(crate) fn whole(
        key: &'static str,
        label: &'static str,
        default: f64,
        range: RangeInclusive<u32>,
        tip: &'static str,
    ) -> Self {
        let range = (*range.start()).into()..=(*range.end()).into();
        Self {
            key,
            label,
            tip,
            default,
            range,
            whole: true,
            affixes: ["", ""],
            speed: 0.15,
            is_always_written: false,
            is_kept: false,
        }
    }

    pub(crate) fn points(key: &'static str, label: &'static str, default: f64, tip: &'static str) -> Self {
        Self { speed: 0.5, ..Self::whole(key, label, default, 0..=limits::POINTS, tip) }
    }

    pub(crate) fn seconds(key: &'static str, label: &'static str, default: f64, tip: &'static str) -> Self {
        Self {
            whole: false,
            affixes: ["", " s"],
            speed: 0.02,
            ..Self::whole(key, label, default, 0..=limits::SECONDS, tip)
        }
    }

    pub(crate) fn multiplier(key: &'static str, label: &'static str, least: f64, tip: &'static str) -> Self {
        let range = least..=limits::MULTIPLIER.into();
        Self {
            key,
            label,
            tip,
            default: 1.0,
            range,
            whole: false,
            affixes: ["×", ""],
            speed: 0.01,
            is_always_written: false,
            is_kept: false,
        }
    }

    pub(crate) fn rate(key: &'static str, label: &'static str, tip: &'static str) -> Self {
        Self { default: 0.0, affixes: ["+", ""], ..Self::multiplier(key, label, 0.0, tip) }
    }

    pub(crate) fn decimal(
        key: &'static str,
        label: &'static str,
        default: f64,
        range: RangeInclusive<f64>,
        tip: &'static str,
    ) -> Self {
        let speed = (default.abs() / 150.0).max(0.01);
        Self {
            key,
            label,
            tip,
            default,
            range,
            whole: false,
            affixes: ["", ""],
            speed,
            is_always_written: false,
            is_kept: false,
        }
    }

    /// For a form that shows only the keys which are there.
    pub(super) fn declared(range: Range, present: f64, tip: &'static str) -> Self {
        let number = Self::decimal("", "", present, range.least..=range.most, tip).always_written();
        Self {
            whole: range.is_whole,
            speed: if range.is_whole { number.speed.max(0.1) } else { number.speed },
            is_kept: true,
            ..number
        }
    }

    /// For a key that is required, or whose default is inherited and so may change.
    pub(crate) fn always_written(self) -> Self {
        Self { is_always_written: true, ..self }
    }

    pub(crate) fn by_default(self, default: f64) -> Self {
        Self { default, ..self }
    }

    pub(crate) fn prefixed(self, prefix: &'static str) -> Self {
        Self { affixes: [prefix, self.affixes[1]], ..self }
    }

    /// What typed text puts in the document. It is neither clamped nor dropped: what is out of range or no number goes
    /// in as it is, and the level's own check says what is wrong with it.
    fn read(&self, typed: &str) -> Option<Value> {
        if matches!(typed.trim(), "" | "none") {
            return None;
        }
        match if self.whole { Precision::Whole } else { Precision::Decimal }.evaluate(typed) {
            Some(number) if number == self.default && !self.is_always_written => None,
            Some(number) => Some(bare(typed).parse::<u64>().map_or(number.into(), Value::from)),
            None => Some(typed.into()),
        }
    }
}

impl Form<'_> {
    /// Two to a row.
    pub(crate) fn numbers_ui(&mut self, ui: &mut Ui, numbers: &[Number]) {
        let width = (ui.available_width() - 2.0 * LABEL - 3.0 * ui.spacing().item_spacing.x - 8.0) / 2.0;
        for row in numbers.chunks(2) {
            ui.horizontal(|ui| {
                for (i, number) in row.iter().enumerate() {
                    ui.add_space(8.0 * i as f32);
                    let label = self.label_ui(ui, number.key, number.label);
                    self.number_ui(ui, &self.object.key(number.key), number, width).labelled_by(label.id);
                }
            });
        }
    }

    /// A tile, as its column and its row.
    pub(crate) fn tile_ui(&mut self, ui: &mut Ui, key: &'static str, label: &str) {
        // What is no pair has no items to write to, so the first change makes it one.
        let is_pair = self.value(key).is_some_and(|tile| tile.as_array().is_some_and(|tile| tile.len() == 2));
        ui.horizontal(|ui| {
            self.label_ui(ui, key, label);
            let mut tile = self.inner(self.object.key(key)).with_fallback((!is_pair).then(|| [0, 0].into()));
            for (index, axis) in ["Column", "Row"].into_iter().enumerate() {
                let number = Number::whole(key, axis, 0.0, 0..=limits::MAP_SIDE - 1, axis).always_written();
                let response = tile.number_ui(ui, &tile.object.index(index), &number, 56.0);
                response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::DragValue, true, axis));
            }
        });
    }

    pub(crate) fn number_ui(&mut self, ui: &mut Ui, field: &Pointer, number: &Number, width: f32) -> Response {
        // Where there can be no limit, `false` says so.
        let written = self.get(field).filter(|written| !(number.default.is_infinite() && *written == false));
        // "No limit" sits just below the range, where dragging down leads.
        let open = number.default.is_infinite().then(|| number.range.start() - 1.0);
        let default = open.unwrap_or(number.default);
        let before = as_number(written.clone()).unwrap_or(default);
        let shown = match as_text(written.clone()) {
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
        let response = response.on_hover_text(number.tip);
        select_on_entry(&response);
        ninefold_ui::ask_for_digits(&response);
        self.focus_if_wanted(field, &response);
        // An item that is removed would let the next take its place.
        let or_default = |value: Option<Value>| value.or(field.item().map(|_| default.into()));

        let remembered = response.id.with("before typing");
        if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape)) {
            if let Some(original) = ui.data(|data| data.get_temp(remembered)).filter(|original| *original != written) {
                self.put(field, or_default(original));
            }
        } else if let Some(typed) =
            typed.take().filter(|it| *it != shown && !(number.is_kept && number.read(it).is_none()))
        {
            self.put(field, or_default(number.read(&typed)));
        } else if value != before {
            let value = if number.whole { value.round() } else { value };
            self.put(field, (value != default || number.is_always_written).then(|| value.into()));
        }
        if !response.has_focus() {
            ui.data_mut(|data| data.insert_temp(remembered, self.get(field)));
        }
        response
    }
}
