//! What a group takes from each damage type: a chip that gives a usual grade, and a field for any percentage.

use egui::text::{LayoutJob, TextFormat};
use egui::{
    Align2, DragValue, FontId, Id, Key, RichText, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};
use ninefold_content::{DamageTypeId, Factor, Spec, limits};
use ninefold_ui::{Grade, Skin, describe, short, theme};

use crate::level::grades::{regraded, share, usual_percent};
use crate::touch::Fit;
use crate::widgets::form::Form;
use crate::widgets::{Precision, paint_type, select_on_entry};

const HEIGHT: f32 = 23.0;
const FIELD: f32 = 44.0;
const GAP: f32 = 2.0;

/// A switch for each grade. Returns the one that is clicked.
pub(super) fn grade_switches_ui(ui: &mut Ui, present: Option<Grade>) -> Option<Grade> {
    let height = ui.target(HEIGHT);
    let spacing = ui.spacing_mut();
    (spacing.item_spacing.x, spacing.button_padding, spacing.interact_size.y) = (3.0, vec2(7.0, 2.0), height);
    let switches = [(Grade::Immune, "Immune"), (Grade::Weak, "Weak"), (Grade::Resistant, "Resistant")];
    let clicked = switches.into_iter().filter(|&(grade, name)| {
        let switch = ui.add(theme::switch(RichText::new(name).size(12.5), present == Some(grade)));
        switch.on_hover_text(format!("Takes {}% of a type's damage", usual_percent(grade))).clicked()
    });
    clicked.last().map(|(grade, _)| grade)
}

pub(super) fn grades_ui(ui: &mut Ui, form: &mut Form<'_>, spec: Option<Spec>, skin: Skin<'_>) {
    // It outlasts the selection, since weaknesses are often given to one group after another.
    let remembered = Id::new("grade of a click");
    let mut grade = ui.data(|data| data.get_temp(remembered)).unwrap_or(Grade::Immune);
    ui.horizontal(|ui| {
        ui.label(theme::caption("Make it"));
        grade = grade_switches_ui(ui, Some(grade)).unwrap_or(grade);
    });
    ui.data_mut(|data| data.insert_temp(remembered, grade));

    let (columns, height) = (if ui.is_upright() { 4 } else { 2 }, ui.dense_target(HEIGHT));
    let width =
        (ui.available_width() / columns as f32 - FIELD - 2.0 * GAP - if columns > 2 { 4.0 } else { 2.0 }).floor();
    let (field, types) = (form.object.key("enemy"), skin.catalog.damage_types.ids().collect::<Vec<_>>());
    let mut cell_ui = |ui: &mut Ui, damage_type| {
        let part = Part { spec: spec.unwrap_or_default(), damage_type, skin };
        let (clicked, typed) = (part.chip_ui(ui, width, grade), part.percent_ui(ui));
        if let Some(new) = clicked.or(typed).filter(|&new| Some(new) != spec) {
            form.edit(typed.map(|_| &field), |document| document.set(&field, &new.print(skin.catalog).into()));
        }
    };
    ui.add_enabled_ui(spec.is_some(), |ui| {
        let spacing = ui.spacing_mut();
        (spacing.item_spacing, spacing.button_padding) = (vec2(GAP, 3.0), Vec2::splat(2.0));
        (spacing.interact_size, ui.style_mut().drag_value_text_style) = (vec2(FIELD, height), egui::TextStyle::Small);
        for row in types.chunks(columns) {
            ui.horizontal(|ui| {
                for (column, &damage_type) in row.iter().enumerate() {
                    ui.add_space(2.0 * GAP * column.min(1) as f32);
                    cell_ui(ui, damage_type);
                }
            });
        }
    });
}

/// One damage type of a spec. Its widgets return the spec as they have changed it.
struct Part<'a> {
    spec: Spec,
    damage_type: DamageTypeId,
    skin: Skin<'a>,
}

impl Part<'_> {
    fn name(&self) -> &str {
        &self.skin.catalog.damage_types[self.damage_type].name
    }

    /// What the enemy takes when the spec does not say.
    fn own(&self) -> Factor {
        self.skin.catalog.enemies[self.spec.base].resist.factor(self.damage_type)
    }

    fn written(&self) -> Option<Factor> {
        self.spec.percent(self.damage_type).map(share)
    }

    fn takes(&self) -> Factor {
        self.written().unwrap_or(self.own())
    }

    fn with(&self, percent: Option<u16>) -> Option<Spec> {
        regraded(self.spec, self.damage_type, percent, self.skin.catalog)
    }

    fn tip(&self) -> String {
        let (enemy, own) = (&self.skin.catalog.enemies[self.spec.base].name, describe::percent(self.own()));
        let takes = format!("{} from {}", describe::percent(self.takes()), self.name().to_lowercase());
        match self.written() {
            Some(_) => format!("This group takes {takes}, in place of its enemy's own {own}"),
            None if self.own() == Factor::ZERO => format!("{enemy} is born with this immunity"),
            None => format!("{enemy} takes {takes}"),
        }
    }

    /// A click gives the `grade`, or takes it away again.
    fn chip_ui(&self, ui: &mut Ui, width: f32, grade: Grade) -> Option<Spec> {
        let (skin, present) = (self.skin, Grade::of(self.takes()));
        let (rect, response) = ui.allocate_exact_size(vec2(width, ui.dense_target(HEIGHT)), Sense::click());
        let is_on = present == Some(grade);
        response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, ui.is_enabled(), is_on, self.name()));

        let (painter, color) = (ui.painter_at(rect), theme::legible(skin.color(self.damage_type)));
        let (fill, edge, font) = match self.written() {
            Some(_) => (theme::CARD.lerp_to_gamma(color, 0.3), color, theme::bold_font(12.0)),
            None => (theme::CARD, color.gamma_multiply(0.3), FontId::proportional(12.0)),
        };
        let edge = if response.hovered() || response.has_focus() { theme::TEXT } else { edge };
        painter.rect(rect, theme::ROUNDING, fill, Stroke::new(1.0_f32, edge), StrokeKind::Inside);
        paint_type(&painter, rect.left_center() + vec2(13.0, 0.0), 16.0, self.damage_type, present, skin);
        painter.text(rect.left_center() + vec2(25.0, 0.0), Align2::LEFT_CENTER, self.name(), font, theme::TEXT);
        if self.own() != Factor::ONE && self.own() != self.takes() {
            let plain = TextFormat::simple(FontId::proportional(ui.text_size(10.0)), theme::TEXT);
            let struck = TextFormat { strikethrough: Stroke::new(1.0_f32, theme::TEXT), ..plain };
            let own = painter.layout_job(LayoutJob::single_section(short(self.own().to_f64() * 100.0), struck));
            painter.galley(rect.right_center() - own.size() * vec2(1.0, 0.5) - vec2(3.0, 0.0), own, theme::TEXT);
        }

        let response = response.on_disabled_hover_text("Mend the spec first").on_hover_text(self.tip());
        let is_given = self.written().and_then(Grade::of) == Some(grade);
        response.clicked().then(|| self.with((!is_given).then(|| usual_percent(grade))))?
    }

    fn percent_ui(&self, ui: &mut Ui) -> Option<Spec> {
        let before = (self.takes().to_f64() * 100.0).round();
        let mut percent = before;
        let is_plain = self.written().is_none() && self.own() == Factor::ONE;
        ui.visuals_mut().override_text_color = Some(if is_plain { theme::FAINT } else { theme::TEXT });
        let response =
            ui.add_sized(vec2(FIELD, ui.dense_target(HEIGHT)), percent_field(&mut percent)).on_hover_text(self.tip());
        let name = format!("Percentage of {}", self.name().to_lowercase());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::DragValue, ui.is_enabled(), &name));

        let remembered = response.id.with("before typing");
        if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape)) {
            return self.spec.taking(self.damage_type, ui.data(|data| data.get_temp(remembered))?);
        }
        if !response.has_focus() {
            ui.data_mut(|data| data.insert_temp(remembered, self.spec.percent(self.damage_type)));
        }
        (percent != before).then(|| self.with(Some(percent.round() as u16)))?
    }
}

/// An enemy's own resistance may be past the limit of a spec's, and is then shown as it is.
pub(super) fn percent_field(percent: &mut f64) -> impl egui::Widget {
    let drag = DragValue::new(percent).range(0..=limits::PERCENT).clamp_existing_to_range(false);
    let drag = drag.custom_parser(|typed| Precision::Whole.evaluate(typed.trim_end_matches(['%', ' '])));
    move |ui: &mut Ui| {
        let field = ui.add(drag.max_decimals(0).suffix("%"));
        select_on_entry(&field);
        ninefold_ui::ask_for_digits(&field);
        field
    }
}
