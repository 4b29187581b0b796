//! The daily levels: the last days at the left, each with the player's best, and the chosen one's waves at the right.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{
    Align2, Color32, Context, Event, FontId, Key, Label, ProgressBar, Rect, RichText, ScrollArea, Sense, SidePanel,
    Stroke, StrokeKind, TopBottomPanel, Ui, ViewportCommand, vec2,
};
use ninefold_balance::{WorkStatus, Worker};
use ninefold_content::{Level, Library};
use ninefold_generator::{Daily, DailyGeneration, Error};
use ninefold_platform::clock;
use ninefold_render::Scene;
use ninefold_sim::World;
use ninefold_ui::theme::Tile;
use ninefold_ui::{Sprites, TARGET, icon, sentence, theme};

use super::bar;
use super::launch::{self, Page, Part, WavePreview};
use super::request::{Destination, GameStart, Handover, Request};
use super::screen::{Screen, Shared};
use crate::assets;
use crate::profile::Scores;

const DAYS: usize = 28;
const SAME: &str = "The same for everyone. A new one comes at midnight UTC.";
const RULE: &str = "More waves win, then more lives, then the quicker win. Calling waves early saves time.";

pub(crate) struct DailyLevels {
    /// With no mod.
    library: Arc<Library>,
    /// The latest first.
    days: Vec<Daily>,
    chosen: usize,
    /// Of the chosen day.
    making: Making,
    waves: Option<WavePreview>,
    /// As it is shown, tuned or not.
    sketch: Option<Arc<Level>>,
    made: BTreeMap<Daily, Arc<Level>>,
    /// Play has been asked for, and waits for the level.
    is_wanted: bool,
    board: Option<Rect>,
    /// In a compact layout, the list of days covers the chosen one's page.
    shows_days: bool,
}

enum Making {
    /// With its progress.
    Working(Box<Worker<DailyGeneration>>, f32),
    Done,
    Failed(String),
}

impl Screen for DailyLevels {
    fn ui(&mut self, ctx: &Context, sprites: &Sprites, shared: &mut Shared) -> Option<Request> {
        let (is_free, before) = (!ctx.wants_keyboard_input(), self.chosen);
        let presses = |key| if is_free { ctx.input(|input| input.num_presses(key)) } else { 0 };
        self.chosen = (before + presses(Key::ArrowDown)).saturating_sub(presses(Key::ArrowUp)).min(self.days.len() - 1);
        let mut request = (presses(Key::Escape) > 0).then_some(Request::Close(Handover::Nothing));

        if bar::is_compact(ctx) {
            let request = request.filter(|_| !std::mem::take(&mut self.shows_days));
            let tapped = self.compact_ui(ctx, sprites, &shared.profile.scores);
            if self.chosen != before {
                self.begin();
            }
            self.is_wanted |= presses(Key::Enter) > 0;
            return tapped.or(request).or_else(|| self.start());
        }

        let (frame, scores) = (theme::panel().inner_margin(20), &*shared.profile.scores);
        SidePanel::left("days").frame(frame).resizable(false).exact_width(340.0).show(ctx, |ui| {
            request = ui.horizontal(|ui| launch::heading_ui(ui, "Daily level")).inner.or(request.take());
            ui.label(theme::faint(SAME));
            ui.add_space(6.0);
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.days_ui(ui, before, scores));
        });
        if self.chosen != before {
            self.begin();
        }
        TopBottomPanel::bottom("day").frame(frame).exact_height(launch::HEIGHT + 40.0).show(ctx, |ui| {
            let right = SidePanel::right("play day").frame(egui::Frame::NONE).show_separator_line(false);
            right.resizable(false).exact_width(280.0).show_inside(ui, |ui| self.play_ui(ui));
            ui.vertical(|ui| self.about_ui(ui));
        });
        self.board = Some(ctx.available_rect());
        self.is_wanted |= presses(Key::Enter) > 0;
        request.or_else(|| self.start())
    }

    fn advance(&mut self, seconds: f32, _: bool, _: &mut Shared) {
        self.waves.iter_mut().for_each(|waves| waves.advance(seconds));
        let Making::Working(worker, progress) = &mut self.making else { return };
        self.making = match worker.poll() {
            WorkStatus::Working(latest) => return *progress = latest,
            WorkStatus::Failed => Making::Failed("The generator was stopped by a fault.".to_owned()),
            WorkStatus::Done(generation) => match generation.result().unwrap_or(Err(Error::Unbalanced)) {
                Err(error) => Making::Failed(sentence(error)),
                Ok(level) => {
                    if self.sketch.as_ref().is_none_or(|sketch| sketch.map != level.map) {
                        self.show(Some(Arc::clone(generation.sketch())));
                    }
                    self.made.insert(self.day(), level);
                    Making::Done
                }
            },
        };
    }

    fn scene(&self) -> Option<Scene<'_>> {
        self.waves.as_ref().map(|waves| waves.scene(self.board.unwrap_or(Rect::ZERO)))
    }
}

impl DailyLevels {
    /// It lists `latest`, which is chosen, and the days before it.
    pub(crate) fn new(latest: Daily, library: &Arc<Library>) -> Self {
        let days = std::iter::successors(Some(latest), |day| day.day_before()).take(DAYS).collect();
        let (chosen, waves, sketch, made, is_wanted, board) = Default::default();
        let (library, making) = (assets::unmodded(library), Making::Done);
        let mut screen =
            Self { library, days, chosen, making, waves, sketch, made, is_wanted, board, shows_days: false };
        screen.begin();
        screen
    }

    fn day(&self) -> Daily {
        self.days[self.chosen]
    }

    fn show(&mut self, sketch: Option<Arc<Level>>) {
        (self.waves, self.sketch) = (sketch.clone().map(WavePreview::new), sketch);
    }

    /// Shows the chosen day's level at once, and has it tuned meanwhile.
    fn begin(&mut self) {
        let generation = DailyGeneration::new(Arc::clone(&self.library), self.day());
        self.show(generation.as_ref().ok().map(|it| Arc::clone(it.sketch())));
        self.is_wanted = false;
        self.making = match generation {
            _ if self.made.contains_key(&self.day()) => Making::Done,
            Ok(generation) => Making::Working(Box::new(Worker::start(generation)), 0.0),
            Err(error) => Making::Failed(sentence(error)),
        };
    }

    /// The game holds its own content, as a stored one does, so no mod changes it.
    fn start(&mut self) -> Option<Request> {
        let level = self.made.get(&self.day()).filter(|_| self.is_wanted)?;
        let world = World::new(Arc::clone(level), level.seed());
        self.is_wanted = false;
        Some(Destination::Game(GameStart::Resume(Box::new(world), None)).into())
    }

    /// `before` is the day that was chosen in the last frame.
    fn days_ui(&mut self, ui: &mut Ui, before: usize, scores: &Scores) {
        let today = Daily::at(clock::unix_time());
        for (place, &day) in self.days.iter().enumerate() {
            let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 48.0), Sense::click());
            let is_chosen = place == self.chosen;
            let fill =
                if is_chosen || response.hovered() || response.has_focus() { theme::RAISED } else { theme::CARD };
            let (painter, edge) =
                (ui.painter_at(rect), Stroke::new(1.0_f32, if is_chosen { theme::ACCENT } else { fill }));
            painter.rect(rect, theme::ROUNDING, fill, edge, StrokeKind::Inside);
            let (words, small) = (rect.shrink2(vec2(12.0, 0.0)), FontId::proportional(12.5));
            let (line, below) = (vec2(0.0, -9.0), words.left_center() + vec2(0.0, 11.0));
            painter.text(
                words.left_center() + line,
                Align2::LEFT_CENTER,
                day.in_words(),
                theme::bold_font(15.0),
                theme::TEXT,
            );
            if day == today {
                painter.text(words.right_center() + line, Align2::RIGHT_CENTER, "today", small.clone(), theme::ACCENT);
            }
            let (about, ink) = best_words(day, scores);
            painter.text(below, Align2::LEFT_CENTER, about, small, ink);
            if is_chosen && place != before {
                response.scroll_to_me(None);
            }
            if response.clicked() {
                self.is_wanted |= is_chosen && response.double_clicked();
                self.chosen = place;
            }
        }
    }

    /// The chosen day's page, or the list of days. The title has no room to take a friend's result, so this does.
    fn compact_ui(&mut self, ctx: &Context, sprites: &Sprites, scores: &Scores) -> Option<Request> {
        if self.shows_days {
            let goes_back = bar::bar_ui(ctx, ["Daily level", "The last four weeks"], |_| ());
            let rows = self.days.iter().map(|&day| {
                let (about, ink) = best_words(day, scores);
                (None, day.in_words(), vec![theme::faint(about).color(ink)])
            });
            let tapped = bar::list_ui(ctx, "days", |ui| launch::rows_ui(ui, sprites, rows));
            (self.chosen, self.shows_days) = (tapped.unwrap_or(self.chosen), !goes_back && tapped.is_none());
            return None;
        }
        let (day, sketch) = (self.day(), self.sketch.clone());
        let title = sketch.as_ref().map_or("Daily level", |level| level.name());
        let best = scores.best(day).map(|best| format!("Your best: {best}")).unwrap_or_default();
        let page = Page { title, remark: &day.in_words(), caption: &best, start_height: 98.0 };
        let (preview, goes_back) = page.ui(ctx, |ui, part| match part {
            Part::About => {
                if let Some(level) = &sketch {
                    self.facts_ui(ui, level);
                    level.description.iter().for_each(|words| _ = ui.label(words));
                }
                ui.label(theme::faint(SAME));
            }
            Part::Start => self.play_ui(ui),
            Part::Others => {
                let tiles = [
                    (true, Tile::new(icon::CALENDAR, "Other days")),
                    (false, Tile::new(icon::CLIPBOARD_TEXT, "Paste a result")),
                ];
                match theme::tiles_ui(ui, TARGET, &tiles) {
                    Some(true) => self.shows_days = true,
                    Some(false) => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
                    None => {}
                }
            }
        });
        self.board = Some(preview);
        let pasted = |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
        let result = ctx.input(|input| input.events.iter().find_map(pasted));
        result.map(|text| Destination::Result(text).into()).or(goes_back.then_some(bar::BACK))
    }

    fn play_ui(&mut self, ui: &mut Ui) {
        let words = if self.is_wanted { "Starting…".to_owned() } else { format!("{} Play", icon::PLAY) };
        let (size, can_play) = (vec2(ui.available_width(), 50.0), !matches!(self.making, Making::Failed(_)));
        let button = ui.add_enabled_ui(can_play, |ui| ui.add_sized(size, theme::primary(words))).inner;
        self.is_wanted = can_play && (self.is_wanted || theme::key_tip(button, "Enter").clicked());
        ui.add_space(4.0);
        match &self.making {
            Making::Working(_, progress) => {
                ui.ctx().request_repaint();
                ui.add(ProgressBar::new(*progress).desired_height(8.0).fill(theme::ACCENT));
                ui.label(theme::faint("The bots are tuning its waves…"));
            }
            Making::Done => drop(ui.label(theme::faint(RULE))),
            Making::Failed(why) => drop(ui.label(RichText::new(why).size(12.5).color(theme::BAD))),
        }
    }

    fn about_ui(&self, ui: &mut Ui) {
        let Some(level) = &self.sketch else { return };
        ui.set_max_width(ui.available_width() - 24.0);
        ui.add(Label::new(theme::bold(level.name(), 24.0).color(theme::ACCENT)).truncate());
        self.facts_ui(ui, level);
        ScrollArea::vertical().show(ui, |ui| ui.label(level.description.clone().unwrap_or_default()));
    }

    fn facts_ui(&self, ui: &mut Ui, level: &Level) {
        ui.label(theme::faint(format!("{}: {} waves, {} lives", self.day().kind(), level.waves.len(), level.lives)));
        launch::features_ui(ui, level);
    }
}

/// The player's best on a day, or else what kind of level it has.
fn best_words(day: Daily, scores: &Scores) -> (String, Color32) {
    match scores.best(day) {
        Some(best) if best.is_win() => (format!("{} {best}", icon::TROPHY), theme::GOOD),
        Some(best) => (best.to_string(), theme::TEXT),
        None => (day.kind().to_owned(), theme::FAINT),
    }
}
