//! Every wave side by side: how many come, how much it takes to kill them, and what they pay.

mod plot;
mod tooltip;

use std::sync::Arc;

use egui::{Sense, Ui, Vec2};
use ninefold_content::{DamageTypeId, Id, Level};
use ninefold_sim::Forecast;
use ninefold_ui::{Skin, theme};

use crate::level::OpenLevel;
use crate::level::totals::WaveTotals;
use crate::touch::Fit;
use crate::widgets::paint_tile;

/// With more waves than this, a column shows the highest of several.
const COLUMNS: usize = 60;
/// Forecasts that one frame may work out.
const FRAME_BUDGET: usize = 40;

#[derive(Default)]
pub(crate) struct Charts {
    metric: Metric,
    logarithmic: bool,
    /// The wave that each column shows, and what they were picked for.
    columns: Vec<usize>,
    picked_for: Option<(Arc<Level>, Metric)>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Metric {
    Enemies,
    /// Plain, with a mark for each type that fares otherwise.
    #[default]
    Health,
    Against(DamageTypeId),
    Gold,
}

impl Metric {
    fn of(self, forecast: &Forecast) -> f64 {
        match self {
            Self::Enemies => forecast.enemies as f64,
            Self::Health => forecast.health.to_f64(),
            Self::Against(id) => forecast.against.get(id.index()).map_or(0.0, |it| it.health.to_f64()),
            Self::Gold => forecast.gold.to_f64(),
        }
    }

    fn unit(self) -> &'static str {
        match self {
            Self::Enemies => "enemies",
            Self::Health => "health",
            Self::Against(_) => "effective health",
            Self::Gold => "gold",
        }
    }
}

impl Charts {
    pub(crate) fn ui(&mut self, ui: &mut Ui, open_level: &mut OpenLevel, totals: &mut WaveTotals, skin: Skin<'_>) {
        let Some(level) = totals.level().cloned() else {
            return drop(ui.label(theme::faint("The charts appear once the errors are mended.")));
        };
        // The charts are of the last good level, whose types may not be those of the document as it now is.
        let skin = Skin { catalog: level.catalog(), ..skin };
        ui.horizontal_wrapped(|ui| self.switches_ui(ui, open_level.level().is_none(), skin));
        let is_current = self.picked_for.as_ref().is_some_and(|it| Arc::ptr_eq(&it.0, &level) && it.1 == self.metric);
        if !is_current {
            let is_complete = totals.compute_forecasts(usize::MAX, FRAME_BUDGET) < FRAME_BUDGET;
            self.picked_for = is_complete.then(|| (Arc::clone(&level), self.metric));
            self.pick_columns(totals);
        }
        self.plot_ui(ui, open_level, totals, &level, skin);
    }

    pub(crate) fn legend(&self) -> &'static str {
        match self.metric {
            Metric::Enemies => "Those that come through the gates.",
            Metric::Health => "Hollow: what a weakness saves.",
            Metric::Against(_) => "Leaves out those that are immune.",
            Metric::Gold => "Every bounty, and the bonus.",
        }
    }

    fn switches_ui(&mut self, ui: &mut Ui, is_stale: bool, skin: Skin<'_>) {
        if matches!(self.metric, Metric::Against(id) if skin.catalog.damage_types.get(id).is_none()) {
            self.metric = Metric::Health;
        }
        for (metric, label) in
            [(Metric::Enemies, "Enemies"), (Metric::Gold, "Earnings"), (Metric::Health, "Effective health")]
        {
            ui.selectable_value(&mut self.metric, metric, label);
        }
        ui.spacing_mut().item_spacing.x = 2.0;
        for (id, damage_type) in skin.catalog.damage_types.iter() {
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(ui.dense_target(26.0)), Sense::click());
            let name = format!("Against {}", damage_type.name.to_lowercase());
            paint_tile(ui, &response, self.metric == Metric::Against(id), &name);
            skin.paint_badge(ui.painter(), rect.center(), 17.0, id);
            if response.on_hover_text(name).clicked() {
                self.metric = Metric::Against(id);
            }
        }
        ui.add_space(8.0);
        ui.toggle_value(&mut self.logarithmic, "Log scale");
        if is_stale {
            ui.colored_label(theme::BAD, "Stale");
        }
    }

    fn pick_columns(&mut self, totals: &WaveTotals) {
        let (waves, width) = (totals.len(), totals.len().div_ceil(COLUMNS).max(1));
        let height = |&wave: &usize| totals.forecast(wave).map_or(0.0, |forecast| self.metric.of(forecast));
        let highest =
            |first: usize| (first..waves.min(first + width)).rev().max_by(|a, b| height(a).total_cmp(&height(b)));
        self.columns = (0..waves).step_by(width).filter_map(highest).collect();
    }
}
