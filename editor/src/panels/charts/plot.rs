//! The columns of a chart, with its axes.

use egui::{Align2, FontId, Painter, Rangef, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, pos2, vec2};
use ninefold_content::{DamageTypeId, Level};
use ninefold_sim::Forecast;
use ninefold_ui::{Grade, Skin, round_step, short, theme};

use super::tooltip::tooltip_ui;
use super::{Charts, Metric};
use crate::level::OpenLevel;
use crate::level::selection::{Part, Selection};
use crate::level::totals::WaveTotals;
use crate::touch::Fit;
use crate::widgets::paint_type;

const BADGE: f32 = 13.0;
/// The strip above the columns, in which immunities are stacked over a row of weaknesses.
const STRIP: f32 = (STACKED + 1) as f32 * BADGE + 7.0;
const WEAK_ROW: f32 = (STACKED as f32 + 0.7) * BADGE;
const STACKED: usize = 3;
/// The share of a column that is empty at each side of its bar.
const MARGIN: f32 = 0.14;

/// From values to heights.
#[derive(Clone, Copy)]
struct Scale {
    heights: Rangef,
    top: f64,
    logarithmic: bool,
}

impl Scale {
    fn y(self, value: f64) -> f32 {
        let share = if self.logarithmic { value.ln_1p() / self.top.ln_1p() } else { value / self.top };
        self.heights.max - self.heights.span() * share.min(1.0) as f32
    }

    fn paint(self, painter: &Painter, across: Rangef) {
        let step = round_step(self.top * 26.0 / f64::from(self.heights.span().max(26.0)));
        let (mut value, mut above) = (0.0, f32::INFINITY);
        while value <= self.top {
            let y = self.y(value);
            if above - y > 12.0 {
                above = y;
                painter.hline(across, y, Stroke::new(1.0_f32, theme::RAISED));
                painter.text(
                    pos2(across.min - 5.0, y),
                    Align2::RIGHT_CENTER,
                    short(value),
                    FontId::proportional(painter.text_size(11.0)),
                    theme::FAINT,
                );
            }
            value = if self.logarithmic { (value * 10.0).max(10.0) } else { value + step };
        }
    }
}

impl Charts {
    /// The types that do not deal their plain damage to a wave, each with what it takes of them.
    fn marks<'a>(&self, forecast: &'a Forecast, skin: Skin<'_>) -> impl Iterator<Item = (DamageTypeId, f64)> + use<'a> {
        let types = skin.catalog.damage_types.ids().zip(&forecast.against);
        let (plain, wanted) = (forecast.health.to_f64(), self.metric == Metric::Health);
        let healths = types.filter(move |(_, it)| wanted && it.immune == 0).map(|(id, it)| (id, it.health.to_f64()));
        healths.filter(move |(_, health)| (health - plain).abs() > plain * 0.05)
    }

    pub(super) fn plot_ui(
        &self,
        ui: &mut Ui,
        open_level: &mut OpenLevel,
        totals: &WaveTotals,
        level: &Level,
        skin: Skin<'_>,
    ) {
        let (whole, _) = ui.allocate_exact_size(ui.available_size().max(vec2(120.0, 70.0)), Sense::hover());
        let (painter, area) =
            (ui.painter_at(whole), Rect::from_min_max(whole.min + vec2(44.0, 0.0), whole.max - vec2(0.0, 16.0)));
        let forecasts = || self.columns.iter().filter_map(|&wave| totals.forecast(wave));
        let highest = forecasts().flat_map(|it| self.marks(it, skin).map(|mark| mark.1).chain([self.metric.of(it)]));
        let has_types = matches!(self.metric, Metric::Health | Metric::Against(_));
        let heights = Rangef::new(area.top() + if has_types { STRIP } else { 0.0 } + BADGE / 2.0, area.bottom());
        if has_types {
            for (down, title) in [(0.55 * BADGE, "Immune"), (WEAK_ROW, "Weak")] {
                let at = whole.min + vec2(0.0, down);
                painter.text(
                    at,
                    Align2::LEFT_CENTER,
                    title,
                    FontId::proportional(painter.text_size(11.0)),
                    theme::FAINT,
                );
            }
        }
        let scale = Scale { heights, top: highest.fold(1.0, f64::max), logarithmic: self.logarithmic };
        scale.paint(&painter, area.x_range());

        let width = (area.width() / self.columns.len() as f32).min(64.0);
        let (each, labelled) = (totals.len().div_ceil(super::COLUMNS).max(1), (32.0 / width).ceil() as usize);
        for (column, &wave) in self.columns.iter().enumerate() {
            let Some(forecast) = totals.forecast(wave) else { continue };
            let rect =
                Rect::from_min_size(pos2(area.left() + column as f32 * width, area.top()), vec2(width, area.height()));
            let response = ui.interact(rect, ui.id().with(("column", column)), Sense::click());
            let value = self.metric.of(forecast);
            let words = || format!("Wave {}: {} {}", wave + 1, short(value), self.metric.unit());
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, words()));

            let is_selected = open_level.selection.wave / each == column;
            if is_selected || response.hovered() {
                painter.rect_filled(rect, 3, if is_selected { theme::CHOSEN } else { theme::CARD });
            }
            let color = match self.metric {
                Metric::Against(id) => theme::legible(skin.color(id)),
                Metric::Gold => theme::ACCENT,
                _ => theme::FAINT,
            };
            let is_authored = wave < level.waves.len();
            let bar = rect.shrink2(vec2(width * MARGIN, 0.0)).with_min_y(scale.y(value));
            painter.rect_filled(bar, 0, color.gamma_multiply(if is_authored { 0.8 } else { 0.35 }));
            self.paint_types(&painter, rect, forecast, scale, skin);
            if column % labelled == 0 {
                painter.text(
                    rect.center_bottom(),
                    Align2::CENTER_TOP,
                    column * each + 1,
                    FontId::proportional(painter.text_size(11.0)),
                    theme::FAINT,
                );
            }
            if response.on_hover_ui_at_pointer(|ui| tooltip_ui(ui, level, wave, forecast, skin)).clicked()
                && is_authored
            {
                open_level.choose(Selection { wave, part: Part::Wave }, None);
            }
        }
    }

    fn paint_types(&self, painter: &Painter, column: Rect, forecast: &Forecast, scale: Scale, skin: Skin<'_>) {
        let size = BADGE.min(column.width());
        // More would lie on top of each other, and the pointer shows them all.
        let plain = forecast.health.to_f64();
        let by_health = |a: &(_, f64), b: &(_, f64)| a.1.total_cmp(&b.1);
        let toughest = self.marks(forecast, skin).filter(|mark| mark.1 > plain).max_by(by_health);
        let frailest = self.marks(forecast, skin).filter(|mark| mark.1 < plain).min_by(by_health);
        if let Some((id, health)) = frailest {
            // The part of the column that a weakness spares the player is hollow.
            let bar = column.shrink2(vec2(column.width() * MARGIN, 0.0));
            let opening = bar.with_min_y(scale.y(plain)).with_max_y(scale.y(health));
            let edge = Stroke::new(1.0_f32, theme::legible(skin.color(id)));
            painter.rect(opening, 0, theme::PANEL, edge, StrokeKind::Inside);
        }
        for (mark, grade) in [(toughest, Grade::Resistant), (frailest, Grade::Weak)] {
            if let Some((id, health)) = mark {
                paint_type(painter, pos2(column.center().x, scale.y(health)), size, id, Some(grade), skin);
            }
        }
        let shown = |id| self.metric == Metric::Health || self.metric == Metric::Against(id);
        let types = || skin.catalog.damage_types.ids().zip(&forecast.against).filter(|&(id, _)| shown(id));
        let mut weak: Vec<_> = types().filter(|(_, it)| it.weak > 0).collect();
        weak.sort_by_key(|(_, it)| std::cmp::Reverse(it.weak));
        let step = size + 3.0;
        weak.truncate(((column.width() / step) as usize).max(1));
        for (i, &(id, _)) in weak.iter().enumerate() {
            let across = (i as f32 - (weak.len() - 1) as f32 / 2.0) * step;
            paint_type(painter, column.center_top() + vec2(across, WEAK_ROW), size, id, Some(Grade::Weak), skin);
        }
        let immune: Vec<_> = types().filter(|(_, it)| it.immune > 0).map(|(id, _)| id).collect();
        for (i, &id) in immune.iter().take(STACKED).enumerate() {
            let at = pos2(column.center().x, column.top() + (i as f32 + 0.55) * BADGE);
            if i + 1 == STACKED && immune.len() > STACKED {
                painter.text(
                    at,
                    Align2::CENTER_CENTER,
                    format!("+{}", immune.len() - i),
                    theme::bold_font(painter.text_size(10.0)),
                    theme::TEXT,
                );
            } else {
                skin.paint_badge(painter, at, size - 1.0, id);
            }
        }
    }
}
