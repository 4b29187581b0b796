//! The page of headroom: the bots with their fates, and a line for each.

use egui::{Align, Align2, Color32, ComboBox, FontId, Layout, Rect, ScrollArea, Sense, Ui, vec2};
use ninefold_balance::{BotResult, Fate, Finding, Results};
use ninefold_content::{Bot, Catalog};
use ninefold_ui::{icon, sentence, short, theme};

use super::Lab;
use super::graph::{Graph, Point, STALE, STRIP};
use crate::level::OpenLevel;
use crate::level::selection::{Part, Selection};
use crate::preview::towers::{PreviewTowers, TowerSource};
use crate::touch::Fit;
use crate::widgets::{named, paint_tile};

pub(super) const SIDE_WIDTH: f32 = 178.0;

/// A bot with one tower has the colour of that tower's damage.
pub(super) fn color(bot: Bot, catalog: &Catalog) -> Color32 {
    let attack = |tower| catalog.towers[tower].levels[0].attack;
    match bot {
        Bot::Mixed => Color32::WHITE,
        Bot::Only(tower) => attack(tower)
            .map_or(theme::FAINT, |it| theme::legible(theme::color(catalog.damage_types[it.damage_type].color))),
        Bot::Naive | Bot::Idle => theme::FAINT,
        Bot::Expert(_) => theme::ACCENT,
        Bot::Recipe(_) => theme::GOOD,
    }
}

fn description(bot: Bot) -> &'static str {
    match bot {
        Bot::Mixed => "A competent player. It reads the preview and uses every tower, power and item.",
        Bot::Naive => "It builds well for ordinary enemies, and never looks at the preview.",
        Bot::Only(_) => "It plays as well as mixed, with one kind of tower and no Strike, rune or wand.",
        Bot::Idle => "It builds nothing.",
        Bot::Expert(_) => "It plays the best way that its last search found. After large edits, search again.",
        Bot::Recipe(_) => "It buys one list over and over, and never looks at a wave.",
    }
}

impl Lab {
    pub(super) fn bots_ui(&mut self, ui: &mut Ui, open_level: &mut OpenLevel, preview_towers: &mut PreviewTowers) {
        ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
            let hovered = ui.allocate_ui_with_layout(
                vec2(SIDE_WIDTH, ui.available_height()),
                Layout::top_down(Align::Min),
                |ui| ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.list_ui(ui, preview_towers)).inner,
            );
            ui.vertical(|ui| {
                ui.horizontal(|ui| self.tools_ui(ui, open_level, preview_towers));
                self.lines_ui(ui, open_level, hovered.inner);
            });
        });
    }

    /// Chooses among the bots of the chart.
    pub(super) fn bot_menu_ui(&mut self, ui: &mut Ui, name: &str) {
        let Some(results) = &self.status.results else { return };
        let catalog = results.level.catalog();
        let menu =
            ComboBox::from_id_salt(name).selected_text(self.bot.name(catalog)).width(SIDE_WIDTH - 8.0).truncate();
        let menu = ui.allocate_ui(vec2(SIDE_WIDTH - 4.0, 24.0), |ui| {
            menu.show_ui(ui, |ui| {
                for result in &results.bots {
                    ui.selectable_value(&mut self.bot, result.bot, result.bot.name(catalog));
                }
            })
        });
        named(menu.inner.response, name).on_hover_text(name);
    }

    /// Returns the bot under the pointer.
    fn list_ui(&mut self, ui: &mut Ui, preview_towers: &mut PreviewTowers) -> Option<Bot> {
        let (is_current, mut hovered) = (self.is_current(), None);
        let results = self.status.results.as_ref()?;
        let catalog = results.level.catalog();
        ui.spacing_mut().item_spacing.y = 0.0;
        for result in &results.bots {
            let (rect, response) =
                ui.allocate_exact_size(vec2(SIDE_WIDTH - 8.0, ui.dense_target(18.0)), Sense::click());
            let (name, is_stale) = (result.bot.name(catalog), result.is_stale || !is_current);
            let fate = result.fate.map_or("is playing".to_owned(), |fate| fate.to_string());
            let words = format!("{name} {fate}{}", if is_stale && result.fate.is_some() { " (stale)" } else { "" });
            paint_tile(ui, &response, self.bot == result.bot, &words);
            paint_row(ui, rect, result, &name, is_stale, catalog);
            hovered = hovered.or(response.hovered().then_some(result.bot));
            if response.on_hover_text(format!("{words}.\n{}", description(result.bot))).clicked() {
                self.bot = result.bot;
                if matches!(preview_towers.source(), TowerSource::Bot(_)) {
                    preview_towers.switch_to(TowerSource::Bot(result.bot));
                }
            }
        }
        hovered
    }

    fn tools_ui(&mut self, ui: &mut Ui, open_level: &mut OpenLevel, preview_towers: &mut PreviewTowers) {
        let is_watched = preview_towers.source() == TowerSource::Bot(self.bot);
        let watch = ui.add(theme::switch(format!("{} Watch", icon::EYE), is_watched));
        if watch.on_hover_text("Let this bot play the selected wave on the board").clicked() {
            preview_towers.switch_to(if is_watched { TowerSource::Nothing } else { TowerSource::Bot(self.bot) });
        }
        self.death_scope.menu_ui(ui);
        self.pin_ui(ui, open_level, &[self.bot], "Pin".to_owned());
        let meaning = "Times its health that a wave could have before one leaks";
        if ui.available_width() > 150.0 {
            ui.add(egui::Label::new(theme::faint(meaning).size(ui.text_size(11.0))).wrap());
        }
    }

    fn lines_ui(&self, ui: &mut Ui, open_level: &mut OpenLevel, hovered: Option<Bot>) {
        let Some(results) = self.results() else { return };
        let (is_stale, catalog) = (!self.is_current(), results.level.catalog());
        let measured =
            results.bots.iter().flat_map(|result| &result.waves).filter(|it| it.leaked > 0 || !it.deaths.is_empty());
        let graph = Graph::ui(
            ui,
            results.waves,
            open_level.selection.wave,
            measured.filter_map(|it| Some(it.headroom?.factor())),
        );
        let is_bold = |result: &&BotResult| result.bot == self.bot || Some(result.bot) == hovered;
        for result in results.bots.iter().filter(|it| !is_bold(it)).chain(results.bots.iter().filter(is_bold)) {
            let color = color(result.bot, catalog).gamma_multiply(if is_bold(&result) { 1.0 } else { 0.45 });
            graph.paint_line(Point::of(&result.waves, is_stale), color, is_bold(&result));
        }
        for wave in 0..results.waves {
            let column = graph.column(wave);
            if let Some(finding) = findings_of(results, wave).next() {
                let color = theme::ACCENT.gamma_multiply(if is_stale || finding.is_stale { STALE } else { 1.0 });
                let at = column.center_top() + vec2(0.0, STRIP / 2.0);
                graph.painter.text(
                    at,
                    Align2::CENTER_CENTER,
                    super::audit::icon(finding.kind),
                    FontId::proportional(column.width().clamp(6.0, 13.0)),
                    color,
                );
            }
            let name =
                || match self.wave(self.bot, wave, false).and_then(|(it, is_stale)| Some((it.headroom?, is_stale))) {
                    Some((headroom, is_stale)) => {
                        format!("Wave {}: headroom {headroom}{}", wave + 1, if is_stale { " (stale)" } else { "" })
                    }
                    None => format!("Wave {}: not measured yet", wave + 1),
                };
            let response =
                graph.wave_ui(ui, wave, column, name).on_hover_ui_at_pointer(|ui| self.tip_ui(ui, results, wave));
            if response.clicked() && wave < results.level.waves.len() {
                open_level.choose(Selection { wave, part: Part::Wave }, None);
            }
        }
    }

    fn tip_ui(&self, ui: &mut Ui, results: &Results, wave: usize) {
        let catalog = results.level.catalog();
        ui.label(theme::bold(format!("Wave {}", wave + 1), 14.0));
        ui.label(theme::faint("How many times its health each bot could stop."));
        ui.spacing_mut().interact_size.y = 15.0;
        egui::Grid::new("headrooms").spacing([12.0, 0.0]).show(ui, |ui| {
            for result in &results.bots {
                let Some((it, headroom)) = result.waves.get(wave).and_then(|it| Some((it, it.headroom?))) else {
                    continue;
                };
                ui.label(theme::faint(result.bot.name(catalog)).color(color(result.bot, catalog)));
                ui.label(theme::faint(format!("×{headroom}")).color(if it.leaked > 0 {
                    theme::BAD
                } else {
                    theme::TEXT
                }));
                ui.label(theme::faint(match result.fate {
                    Some(Fate::Lost { wave: lost }) if lost.index() < wave => "has lost".to_owned(),
                    _ if it.leaked > 0 => format!("{} leaked", short(it.leaked as f64)),
                    _ => String::new(),
                }));
                ui.end_row();
            }
        });
        if wave >= results.level.waves.len() {
            ui.label(theme::faint("A generated wave. To edit or watch it, generate it into the level."));
        }
        for finding in findings_of(results, wave) {
            ui.label(theme::faint(sentence(&finding.message) + ".").color(theme::ACCENT));
        }
    }
}

fn findings_of(results: &Results, wave: usize) -> impl Iterator<Item = &Finding> {
    results.findings.iter().filter(move |finding| finding.wave.index() == wave && !finding.kind.is_of_level())
}

fn paint_row(ui: &Ui, rect: Rect, result: &BotResult, name: &str, is_stale: bool, catalog: &Catalog) {
    let (painter, font) = (ui.painter_at(rect), FontId::proportional(12.0));
    let (words, ink) = match result.fate {
        Some(Fate::Won { lives } | Fate::Stopped { lives }) => {
            (format!("{} {}", short(lives.into()), icon::HEART), theme::GOOD)
        }
        Some(Fate::Lost { wave }) => (format!("lost in {wave}"), theme::BAD),
        Some(Fate::Halted(halt)) => (format!("stops in {}", halt.wave), theme::ACCENT),
        None => ("…".to_owned(), theme::FAINT),
    };
    let ink = ink.gamma_multiply(if is_stale { STALE * 1.5 } else { 1.0 });
    let taken = painter.text(rect.right_center() - vec2(5.0, 0.0), Align2::RIGHT_CENTER, words, font.clone(), ink);
    painter.circle_filled(rect.left_center() + vec2(10.0, 0.0), 4.0, color(result.bot, catalog));
    let painter = painter.with_clip_rect(rect.with_max_x(taken.left() - 3.0));
    painter.text(rect.left_center() + vec2(20.0, 0.0), Align2::LEFT_CENTER, name, font, theme::TEXT);
}
