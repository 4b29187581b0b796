//! The Solve page, of long searches: every bot's margin with `expert`'s, the best recipe, and the coach.

use std::sync::Arc;

use egui::{Align, Align2, Button, ComboBox, FontId, Layout, ProgressBar, Rect, RichText, ScrollArea, Sense, Ui, vec2};
use ninefold_balance::{Margin, Part, Recipes};
use ninefold_content::{Bot, Catalog, Difficulty, Effort, Level};
use ninefold_ui::{icon, theme};

use super::bots::{SIDE_WIDTH, color};
use super::graph::STALE;
use super::inquiry::{Answer, Question, Topic};
use super::jobs::{JobRequest, JobStatus, RequestId, waves_to_play};
use super::{Lab, LabRequest};
use crate::preview::towers::{PreviewTowers, TowerSource};
use crate::touch::Fit;
use crate::widgets::named;

const TOPICS: [(Topic, &str, &str); 3] = [
    (
        Topic::Margins,
        "Margins",
        "A bot's margin is the most that all health can be multiplied by while it still wins. The bot expert searches for the best way to play, and improves for as long as it runs.",
    ),
    (
        Topic::Recipe,
        "Recipe",
        "A recipe is a shopping list that never looks at a wave. This finds the best one, and what each tower, branch and reaction is worth to it.",
    ),
    (
        Topic::Coach,
        "Coach",
        "The coach finds the smallest change that would have saved lives in a bot's game, as it does for a player.",
    ),
];
const EFFORTS: [(&str, u32); 3] = [("Quick", 10), ("Usual", 100), ("Long", 500)];
const ROW: f32 = 17.0;

#[derive(Default)]
pub(super) struct Searcher {
    topic: Topic,
    effort: Effort,
    id: RequestId,
    /// The topic that `id` is about, while it is being worked on.
    working: Option<Topic>,
    /// By topic.
    latest: [Option<(Question, Answer)>; 3],
}

impl Searcher {
    pub(super) fn follow(&mut self, status: &JobStatus) {
        let Some(((_, answer), topic)) = status.inquiry.as_ref().filter(|it| it.0 == self.id).zip(self.working) else {
            return;
        };
        self.latest[topic as usize].iter_mut().for_each(|latest| latest.1 = answer.clone());
        self.working.take_if(|_| answer.progress.is_none());
    }

    /// An edit ends a search. What it had found stays, dimmed.
    pub(super) fn abandon(&mut self) {
        self.working = None;
    }

    pub(super) fn is_working(&self) -> bool {
        self.working.is_some()
    }
}

impl Lab {
    pub(super) fn inquire(&mut self, topic: Topic, effort: Effort) {
        let Some(level) = self.level.clone() else { return };
        let question = Question { topic, waves: waves_to_play(&level), level, effort, bot: self.bot };
        self.searcher.latest[topic as usize] = Some((question.clone(), Answer::default()));
        (self.searcher.id, self.searcher.working) = (RequestId(self.searcher.id.0 + 1), Some(topic));
        self.send(JobRequest::Inquire(self.searcher.id, Box::new(question)));
    }

    pub(super) fn search_ui(&mut self, ui: &mut Ui, preview_towers: &mut PreviewTowers) -> Option<LabRequest> {
        let page = ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
            ui.allocate_ui_with_layout(vec2(SIDE_WIDTH, ui.available_height()), Layout::top_down(Align::Min), |ui| {
                ui.set_width(SIDE_WIDTH);
                self.question_ui(ui);
            });
            ui.vertical(|ui| {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.answer_ui(ui, preview_towers)).inner
            })
            .inner
        });
        page.inner
    }

    fn question_ui(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.spacing_mut().button_padding.x = 6.0;
            for (topic, name, meaning) in TOPICS {
                ui.selectable_value(&mut self.searcher.topic, topic, RichText::new(name).size(13.0))
                    .on_hover_text(meaning);
            }
        });
        let topic = self.searcher.topic;
        if let Some(working) = self.searcher.working {
            let progress = self.searcher.latest[working as usize].as_ref().and_then(|it| it.1.progress).unwrap_or(0.0);
            ui.add(ProgressBar::new(progress).desired_width(SIDE_WIDTH - 8.0).desired_height(10.0).fill(theme::ACCENT));
            if ui.button("Stop").on_hover_text("Keep what it has found so far").clicked() {
                self.send(JobRequest::StopInquiry);
            }
            return drop(ui.label(theme::faint("An edit stops it too.")));
        }
        if topic == Topic::Coach {
            self.bot_menu_ui(ui, "Bot to coach");
        } else {
            let shown = EFFORTS.iter().find(|it| it.1 == self.searcher.effort.hundredths()).map_or("Other", |it| it.0);
            let menu = ComboBox::from_id_salt("effort")
                .selected_text(format!("{shown} effort"))
                .width(SIDE_WIDTH - 8.0)
                .show_ui(ui, |ui| {
                    for (name, effort) in EFFORTS.into_iter().filter_map(|(name, it)| Some((name, Effort::new(it)?))) {
                        ui.selectable_value(&mut self.searcher.effort, effort, name);
                    }
                });
            named(menu.response, "Effort");
        }
        if ui
            .add_enabled(!self.has_errors, theme::primary("Start the search"))
            .on_disabled_hover_text("Mend the errors first")
            .clicked()
        {
            self.inquire(topic, self.searcher.effort);
        }
    }

    fn answer_ui(&mut self, ui: &mut Ui, preview_towers: &mut PreviewTowers) -> Option<LabRequest> {
        let topic = self.searcher.topic;
        let Some((question, answer)) = self.searcher.latest[topic as usize].clone() else {
            ui.label(theme::faint(TOPICS[topic as usize].2));
            return None;
        };
        let (catalog, mut request) = (question.level.catalog(), None);
        let is_stale = self.has_errors || self.level.as_ref().is_none_or(|level| !Arc::ptr_eq(level, &question.level));
        if is_stale {
            ui.label(theme::faint("The level has changed since this search.").color(theme::ACCENT));
            ui.multiply_opacity(2.0 * STALE);
        }
        let waiting = if self.searcher.working == Some(topic) { "Searching…" } else { "It has found nothing." };
        match (topic, &answer.recipes, &answer.advice) {
            (Topic::Margins, ..) if !answer.margins.is_empty() => {
                if let Some(plan) = &answer.plan {
                    ui.horizontal(|ui| {
                        self.watch_ui(ui, Bot::Expert(question.effort), preview_towers);
                        let save =
                            ui.add_enabled(!is_stale, Button::new(format!("{} Save its plan", icon::FLOPPY_DISK)));
                        let save = save
                            .on_hover_text("Write expert's best game as a plan, which a claim can replay at once")
                            .on_disabled_hover_text("The level has changed. Search again first");
                        request = save.clicked().then(|| LabRequest::SavePlan(plan.to_document("plan.json", catalog)));
                    });
                }
                margins_ui(ui, &answer.margins, &question.level);
            }
            (Topic::Recipe, Some(recipes), _) => {
                ui.horizontal_wrapped(|ui| {
                    self.watch_ui(ui, Bot::Recipe(recipes.recipe), preview_towers);
                    if ui
                        .button(format!("{} Copy", icon::COPY))
                        .on_hover_text("Copy its name, for a claim or --bot")
                        .clicked()
                    {
                        ui.ctx().copy_text(Bot::Recipe(recipes.recipe).name(catalog));
                    }
                });
                recipes_ui(ui, recipes, catalog);
            }
            (Topic::Coach, _, Some(advice)) => {
                ui.label(theme::faint(format!("In the game of {}:", question.bot.name(catalog))));
                ui.label(advice.in_words());
                let watch =
                    advice.mended().is_some() && ui.button(format!("{} Watch that game", icon::FILM_STRIP)).clicked();
                request = watch.then(|| LabRequest::WatchAdvice(Arc::clone(advice)));
            }
            _ => drop(ui.label(theme::faint(waiting))),
        }
        request
    }

    /// There once the bot has joined the chart of headroom.
    fn watch_ui(&mut self, ui: &mut Ui, bot: Bot, preview_towers: &mut PreviewTowers) {
        let (is_known, is_watched) =
            (self.results().is_some_and(|it| it.of(bot).is_some()), preview_towers.source() == TowerSource::Bot(bot));
        let watch = ui.add_enabled(is_known, theme::switch(format!("{} Watch", icon::EYE), is_watched));
        let watch = watch.on_disabled_hover_text("It can be watched once the lab has played its game");
        if watch.on_hover_text("Let it play the selected wave on the board").clicked() {
            self.bot = bot;
            preview_towers.switch_to(if is_watched { TowerSource::Nothing } else { TowerSource::Bot(bot) });
        }
    }
}

/// A bar for each bot, from the best on, with a line at the health that is played, and one at hard's if that is more.
fn margins_ui(ui: &mut Ui, margins: &[(Bot, Margin)], level: &Level) {
    let (mut margins, catalog) = (margins.to_vec(), level.catalog());
    margins.sort_by(|a, b| b.1.factor().total_cmp(&a.1.factor()));
    let hard = (level.variants()[Difficulty::Hard as usize].terms.health.to_f64() / level.health.to_f64()).max(1.0);
    let most = margins.first().map_or(0.0, |it| it.1.factor()).max(1.15 * hard);
    ui.spacing_mut().item_spacing.y = 0.0;
    for (bot, margin) in margins {
        let name = if let Bot::Expert(_) = bot { "expert".to_owned() } else { bot.name(catalog) };
        let figure = if margin == Margin::NONE { "loses".to_owned() } else { format!("×{margin}") };
        let track = row_ui(ui, &name, &figure, format!("{name} has a margin of {margin}"));
        let x = |factor: f64| track.left() + track.width() * (factor / most) as f32;
        let ink = color(bot, catalog).gamma_multiply(if margin.factor() < 1.0 { 0.4 } else { 1.0 });
        ui.painter().rect_filled(track.with_max_x(x(margin.factor())), 2, ink);
        for factor in [1.0, hard] {
            ui.painter().vline(x(factor), track.y_range().expand(4.0), (1.0, theme::BAD));
        }
    }
    let lines = match level.variant().name.to_lowercase() {
        name if hard > 1.0 => format!("The red lines are {name} and the health of hard."),
        name => format!("The red line is {name}."),
    };
    ui.label(theme::faint(lines).size(ui.text_size(11.0)));
}

fn recipes_ui(ui: &mut Ui, recipes: &Recipes, catalog: &Catalog) {
    ui.label(
        RichText::new(recipes.recipe.ingredients().map(|it| it.name(catalog)).collect::<Vec<_>>().join(", "))
            .size(13.0),
    );
    for result in &recipes.levels {
        let fate = result
            .lives
            .map_or("It loses on hard".to_owned(), |lives| format!("It wins on hard with {lives} {}", icon::HEART));
        let margin = result.margin.map(|margin| format!(", and its margin is {margin}")).unwrap_or_default();
        ui.label(theme::faint(format!("{fate}{margin}.")));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let most = recipes.worths.iter().map(|it| it.gain().abs()).fold(0.25, f64::max).min(1.0);
    for worth in &recipes.worths {
        let (gain, indent) = (worth.gain(), if worth.part == Part::Branch { "    " } else { "" });
        let listed = if worth.is_listed { "" } else { ", which is not in the list" };
        let tip = format!(
            "The {} {}{listed}: margin {} with it, {} without",
            worth.part.name(),
            worth.id,
            worth.with,
            worth.without
        );
        let track = row_ui(ui, &format!("{indent}{}", worth.id), &format!("{:+}%", worth.percent()), tip);
        let (middle, ink) = (track.center().x, if gain < 0.0 { theme::BAD } else { theme::GOOD });
        let end = middle + track.width() / 2.0 * (gain / most).clamp(-1.0, 1.0) as f32;
        let bar = Rect::from_x_y_ranges(middle.min(end)..=middle.max(end), track.y_range());
        ui.painter().rect_filled(bar, 2, ink.gamma_multiply(if worth.is_listed { 0.9 } else { 0.4 }));
        ui.painter().vline(middle, track.y_range().expand(4.0), (1.0, theme::RAISED));
    }
}

/// A name and a figure. Returns the room for a bar after them.
fn row_ui(ui: &mut Ui, name: &str, figure: &str, words: String) -> Rect {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width() - 12.0, ROW), Sense::hover());
    let (font, split) = (FontId::proportional(12.0), rect.left() + 140.0);
    let taken = ui.painter().text(
        egui::pos2(split - 6.0, rect.center().y),
        Align2::RIGHT_CENTER,
        figure,
        font.clone(),
        theme::TEXT,
    );
    ui.painter_at(rect.with_max_x(taken.left() - 3.0)).text(
        rect.left_center(),
        Align2::LEFT_CENTER,
        name,
        font,
        theme::FAINT,
    );
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, &words));
    response.on_hover_text(words);
    rect.with_min_x(split.min(rect.right())).shrink2(vec2(0.0, 4.0))
}
