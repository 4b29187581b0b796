//! The page of tuning: draw the wanted headroom, lock waves, and get a proposal to apply or discard.

use std::sync::Arc;

use egui::{
    Align, Align2, Button, Color32, DragValue, FontId, Label, Layout, ProgressBar, ScrollArea, Sense, Ui, vec2,
};
use ninefold_balance::{Counts, Curve, Headroom, Proposal, TunedWave, Tuning};
use ninefold_content::Document;
use ninefold_ui::{icon, sentence, theme};

use super::Lab;
use super::bots::SIDE_WIDTH;
use super::graph::{Graph, Point, STRIP};
use super::jobs::{JobRequest, JobStatus, MOST_WAVES, RequestId};
use crate::level::selection::{self, Part, Selection};
use crate::level::{OpenLevel, put};
use crate::touch::Fit;
use crate::widgets::{Precision, checkbox_ui, named, number_field};

pub(super) struct Tuner {
    curve: Curve,
    /// Whether the curve is the designer's own, and not the line between its ends.
    is_drawn: bool,
    ends: [Headroom; 2],
    counts: Counts,
    /// The wave under the pointer in the last frame of a stroke.
    stroke: Option<usize>,
    tuning_id: RequestId,
    state: State,
    /// The one that the state is about.
    document: Option<Document>,
}

enum State {
    Idle,
    Working(f32),
    Proposed(Arc<Proposal>),
}

impl Default for Tuner {
    fn default() -> Self {
        let (curve, counts, tuning_id) = Default::default();
        let ends = [2.0, 1.2].map(Headroom::new);
        Self { curve, is_drawn: false, ends, counts, stroke: None, tuning_id, state: State::Idle, document: None }
    }
}

impl Tuner {
    /// A proposal is for one version of the document, so an edit voids it and a save does not. Returns whether that has
    /// cancelled a tuning at work.
    pub(super) fn follow(&mut self, open_level: &OpenLevel, status: &JobStatus) -> bool {
        let is_edited = self.document.replace(open_level.document().clone()).as_ref() != Some(open_level.document());
        let is_cancelled = is_edited && matches!(std::mem::replace(&mut self.state, State::Idle), State::Working(_));
        if let Some((_, progress, proposal)) =
            status.tuning.as_ref().filter(|it| self.is_working() && it.0 == self.tuning_id)
        {
            let waiting = if status.tuning_halt.is_some() { State::Idle } else { State::Working(*progress) };
            self.state = proposal.clone().map_or(waiting, State::Proposed);
        }
        let waves = open_level.last_good().map_or(0, |level| level.waves.len().min(MOST_WAVES));
        match self.curve.0.last().copied() {
            _ if self.curve.0.len() == waves => {}
            Some(last) if self.is_drawn => self.curve.0.resize(waves, last),
            _ => self.straighten(waves),
        }
        is_cancelled
    }

    pub(super) fn is_working(&self) -> bool {
        matches!(self.state, State::Working(_))
    }

    pub(super) fn proposal(&self) -> Option<&Arc<Proposal>> {
        if let State::Proposed(proposal) = &self.state { Some(proposal) } else { None }
    }

    fn straighten(&mut self, waves: usize) {
        (self.curve, self.is_drawn) = (Curve::line(self.ends[0], self.ends[1], waves), false);
    }

    /// Sets a wave, and those that a quick stroke has skipped since the last.
    fn draw(&mut self, wave: usize, headroom: Headroom) {
        let from = self.stroke.replace(wave).unwrap_or(wave);
        let Some(&start) = self.curve.0.get(from).filter(|_| wave < self.curve.0.len()) else { return };
        let mut line = Curve::line(if from == wave { headroom } else { start }, headroom, from.abs_diff(wave) + 1).0;
        if wave < from {
            line.reverse();
        }
        self.curve.0[from.min(wave)..=from.max(wave)].copy_from_slice(&line);
        (self.is_drawn, self.ends) = (true, [self.curve.0[0], self.curve.0[self.curve.0.len() - 1]]);
    }
}

impl Lab {
    pub(super) fn tune_ui(&mut self, ui: &mut Ui, open_level: &mut OpenLevel) {
        if self.tuner.curve.0.is_empty() {
            return drop(ui.label(theme::faint("Only authored waves can be tuned, and this level has none.")));
        }
        ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
            ui.allocate_ui_with_layout(vec2(SIDE_WIDTH, ui.available_height()), Layout::top_down(Align::Min), |ui| {
                ui.set_width(SIDE_WIDTH);
                match self.tuner.state {
                    State::Idle => self.settings_ui(ui, open_level),
                    State::Working(progress) => self.waiting_ui(ui, progress),
                    State::Proposed(ref proposal) => self.proposal_ui(ui, open_level, &Arc::clone(proposal)),
                }
            });
            ui.vertical(|ui| self.curve_ui(ui, open_level));
        });
    }

    fn settings_ui(&mut self, ui: &mut Ui, open_level: &OpenLevel) {
        let tuner = &mut self.tuner;
        ui.label(theme::faint("Drag on the chart to draw the headroom that the bot should have, or set a line:"));
        ui.horizontal(|ui| {
            for (end, name) in [(0, "Headroom at the first wave"), (1, "Headroom at the last wave")] {
                let mut factor = tuner.ends[end].factor();
                let field = DragValue::new(&mut factor).range(Headroom::LEAST.factor()..=Headroom::MOST.factor());
                let field = field.speed(0.01).max_decimals(2).update_while_editing(false);
                let field = ui.add_sized([62.0, ui.target(24.0)], number_field(field, Precision::Decimal));
                if named(field, name).on_hover_text(name).changed() {
                    tuner.ends[end] = Headroom::new(factor);
                    tuner.straighten(tuner.curve.0.len());
                }
                ui.label(theme::faint(if end == 0 { "to" } else { "" }));
            }
        });
        let mut is_free = tuner.counts == Counts::Free;
        checkbox_ui(ui, &mut is_free, "Change counts too");
        tuner.counts = if is_free { Counts::Free } else { Counts::Kept };
        let propose = ui.add_enabled(open_level.level().is_some(), theme::primary("Propose"));
        if let Some(level) =
            open_level.level().filter(|_| propose.on_disabled_hover_text("Mend the errors first").clicked())
        {
            let (library, document) = (Arc::clone(&open_level.library), open_level.document().clone());
            let tuning = Tuning::new(library, document, Arc::clone(level), tuner.curve.clone(), tuner.counts)
                .aiming_at(self.bot)
                .with_plans_in(&self.folder);
            (tuner.tuning_id, tuner.state) = (RequestId(tuner.tuning_id.0 + 1), State::Working(0.0));
            self.send(JobRequest::Tune(self.tuner.tuning_id, Box::new(tuning)));
        }
    }

    fn waiting_ui(&mut self, ui: &mut Ui, progress: f32) {
        ui.label(theme::faint("Playing each wave until it fits. An edit cancels this."));
        ui.add(ProgressBar::new(progress).desired_width(SIDE_WIDTH - 8.0).desired_height(10.0).fill(theme::ACCENT));
        if ui.button("Cancel").clicked() {
            self.tuner.state = State::Idle;
            self.send(JobRequest::CancelTuning);
        }
    }

    fn proposal_ui(&mut self, ui: &mut Ui, open_level: &mut OpenLevel, proposal: &Proposal) {
        let free = || proposal.waves.iter().filter(|wave| !wave.is_locked);
        let (fitted, all) = (free().filter(|wave| wave.is_on_curve()).count(), free().count());
        let color = if fitted == all { theme::GOOD } else { theme::ACCENT };
        ui.colored_label(color, format!("Within 15%: {fitted} of {all}"));
        if let Some((bot, fate)) = proposal.results.bots.first().and_then(|result| Some((result.bot, result.fate?))) {
            let name = bot.name(proposal.results.level.catalog());
            ui.add(Label::new(theme::faint(format!("{name} then {fate}."))).truncate());
        }
        ui.horizontal(|ui| {
            if ui.add(theme::primary("Apply")).on_hover_text("One undo takes it all back").clicked() {
                open_level.edit(None, |document| *document = proposal.document.renamed(document.file()));
                self.tuner.state = State::Idle;
            }
            if ui.add(Button::new("Discard")).clicked() {
                self.tuner.state = State::Idle;
            }
        });
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, 16.0, proposal.waves.len(), |ui, rows| {
            for (index, wave) in proposal.waves.iter().enumerate().take(rows.end).skip(rows.start) {
                let color = if wave.is_locked || wave.is_on_curve() { theme::FAINT } else { theme::BAD };
                let words =
                    theme::faint(format!("{}: {}", index + 1, change(wave))).size(ui.text_size(11.5)).color(color);
                if ui.add(Label::new(words).truncate().sense(Sense::click())).clicked() {
                    open_level.choose(Selection { wave: index, part: Part::Wave }, None);
                }
            }
        });
    }

    fn curve_ui(&mut self, ui: &mut Ui, open_level: &mut OpenLevel) {
        let (waves, proposal) = (self.tuner.curve.0.len(), self.tuner.proposal().cloned());
        let legend = [("now", theme::FAINT), ("wanted", theme::ACCENT), ("proposed", theme::GOOD)];
        ui.horizontal(|ui| {
            for (name, color) in legend.into_iter().take(2 + usize::from(proposal.is_some())) {
                ui.label(theme::faint(format!("{} {name}", icon::CIRCLE)).size(ui.text_size(11.0)).color(color));
            }
            if matches!(self.tuner.state, State::Idle) {
                self.bot_menu_ui(ui, "Bot to tune for");
            }
            let warnings: Vec<_> = proposal.iter().flat_map(|it| it.warnings()).map(|it| sentence(it) + ".").collect();
            if let Some(first) = warnings.first() {
                let more = if warnings.len() > 1 { format!("{} warnings. ", warnings.len()) } else { String::new() };
                let words = theme::faint(format!("{} {more}{first}", icon::WARNING)).color(theme::BAD);
                ui.add(Label::new(words).truncate()).on_hover_text(warnings.join("\n"));
            }
        });
        let present =
            self.results().and_then(|it| it.of(self.bot)).map_or(&[][..], |it| &it.waves[..waves.min(it.waves.len())]);
        let points: Vec<_> = Point::of(present, !self.is_current()).collect();
        // The scale must hold still under a stroke, so the drawn curve widens it only by whole steps.
        let wanted = self.tuner.curve.0.iter().map(|it| {
            if it.factor() > 6.0 {
                100.0
            } else if it.factor() < 0.4 {
                0.01
            } else {
                5.0
            }
        });
        let shown = points.iter().flatten().map(|point| point.headroom.factor()).chain(wanted);
        let graph = Graph::ui(ui, waves, open_level.selection.wave, shown);
        graph.paint_line(points.into_iter(), theme::FAINT, false);
        graph.paint_line(
            self.tuner.curve.0.iter().map(|&it| Some(Point::plain(it))),
            theme::ACCENT,
            proposal.is_none(),
        );
        if let Some(proposal) = &proposal {
            graph.paint_line(proposal.waves.iter().map(|it| Some(Point::plain(it.after))), theme::GOOD, true);
        }
        for wave in 0..waves {
            lock_ui(ui, &graph, wave, open_level);
        }

        let canvas = ui.interact(
            graph.area.with_min_y(graph.area.top() + STRIP),
            ui.id().with("canvas"),
            Sense::click_and_drag(),
        );
        canvas.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Other, true, "Wanted headroom"));
        let pressed = canvas.interact_pointer_pos().map(|at| graph.read(at));
        match (pressed, &self.tuner.state) {
            (Some((wave, headroom)), State::Idle) => self.tuner.draw(wave, headroom),
            (Some((wave, _)), _) => open_level.choose(Selection { wave, part: Part::Wave }, None),
            (None, _) => self.tuner.stroke = None,
        }
        if let Some((wave, _)) = canvas.hover_pos().map(|at| graph.read(at)) {
            let words = match proposal.as_ref().and_then(|it| it.waves.get(wave)) {
                Some(tuned) => in_words(wave, tuned),
                None => format!("Wave {}: wanted ×{}", wave + 1, self.tuner.curve.0[wave]),
            };
            canvas.on_hover_text_at_pointer(words);
        }
    }
}

fn lock_ui(ui: &Ui, graph: &Graph, wave: usize, open_level: &mut OpenLevel) {
    let (rect, is_locked) = (graph.column(wave).with_max_y(graph.area.top() + STRIP), open_level.is_locked(wave));
    let name = || format!("{} wave {}", if is_locked { "Unlock" } else { "Lock" }, wave + 1);
    let response = graph.wave_ui(ui, wave, rect, name);
    let (icon, color) = if is_locked {
        (icon::LOCK_SIMPLE, theme::ACCENT)
    } else {
        (icon::LOCK_SIMPLE_OPEN, theme::FAINT.gamma_multiply(0.55))
    };
    if is_locked {
        graph.painter.rect_filled(graph.column(wave), 0, Color32::from_black_alpha(90));
    }
    let size = if is_locked || response.hovered() { 13.0 } else { rect.width().clamp(4.0, 12.0) };
    graph.painter.text(rect.center(), Align2::CENTER_CENTER, icon, FontId::proportional(size), color);
    if response.on_hover_ui(|ui| drop(ui.label(name() + ". Tuning leaves a locked wave alone."))).clicked() {
        open_level.edit(None, |document| {
            put(document, &selection::waves().index(wave).key("locked"), (!is_locked).then_some(true.into()))
        });
    }
}

fn change(wave: &TunedWave) -> String {
    match wave.enemies {
        _ if wave.is_locked => "locked".to_owned(),
        [before, after] if before == after => format!("health ×{}", wave.health),
        [before, after] => format!("health ×{}, {before} to {after} enemies", wave.health),
    }
}

fn in_words(index: usize, wave: &TunedWave) -> String {
    format!("Wave {}: {}. Headroom goes from {} to {}.", index + 1, change(wave), wave.before, wave.after)
}
