//! A friend's result: its moves are played again, and then it can be watched or beaten.

use egui::{Button, Context, Event, Id, Label, Modal, ProgressBar, RichText, Sense, Ui, ViewportCommand, vec2};
use ninefold_balance::{WorkStatus, Worker};
use ninefold_scores::{Doubt, Fault, LevelKind, Replayed, SharedResult, Verification, level_title};
use ninefold_ui::{Skin, Sprites, TARGET, icon, paint_map, sentence, theme};

use super::bar;
use super::request::{Destination, GameStart, Handover, Request};
use super::screen::{Backdrop, Screen, Shared};
use crate::assets;

const WIDTH: f32 = 620.0;
const PICTURE: [f32; 2] = [234.0, 150.0];

pub(crate) enum Received {
    /// With its progress.
    Replaying(Box<Worker<Verification>>, f32),
    Replayed(Box<Replayed>),
    /// With a sentence that says why.
    Refused(String),
}

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Play,
    Watch,
    Paste,
    Close,
}

impl Screen for Received {
    fn ui(&mut self, ctx: &Context, sprites: &Sprites, shared: &mut Shared) -> Option<Request> {
        let pasted = |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
        if let Some(text) = ctx.input(|input| input.events.iter().find_map(pasted)) {
            *self = Self::new(&text, shared);
        }
        let id = Id::new(("received", std::mem::discriminant(self)));
        let (answer, closes) = if bar::is_compact(ctx) {
            let shown =
                theme::Sheet::new(id, "A friend's result", WIDTH).show(ctx, |ui| self.contents_ui(ui, sprites, shared));
            (shown.inner, shown.is_closed || shown.is_escaped)
        } else {
            let shown = Modal::new(id).frame(theme::dialog()).show(ctx, |ui| {
                ui.set_width(WIDTH);
                self.contents_ui(ui, sprites, shared)
            });
            (shown.inner, shown.should_close())
        };
        let start = match (answer.or(closes.then_some(Answer::Close))?, &*self) {
            (Answer::Play, Self::Replayed(replayed)) => {
                let world = replayed.new_game();
                if let Some(score) = replayed.score_to_beat() {
                    shared.profile.scores.set_to_beat(&world, score);
                    shared.profile.scores.save();
                }
                GameStart::Resume(Box::new(world), None)
            }
            (Answer::Watch, Self::Replayed(replayed)) => GameStart::Watch(Box::new(replayed.world.clone())),
            (Answer::Paste, _) => {
                ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
                return None;
            }
            _ => return Some(Request::Close(Handover::DialogClosed)),
        };
        // The dialog waits beneath, so that one can watch first and then play.
        Some(Destination::Game(start).into())
    }

    fn advance(&mut self, _: f32, _: bool, _: &mut Shared) {
        let Self::Replaying(worker, progress) = self else { return };
        *self = match worker.poll() {
            WorkStatus::Working(latest) => return *progress = latest,
            WorkStatus::Failed => Self::Refused("Its replay was stopped by a fault.".to_owned()),
            WorkStatus::Done(verification) => match verification.outcome().unwrap_or(Err(Fault::Damaged)) {
                Ok(replayed) => Self::Replayed(Box::new(replayed)),
                Err(fault) => Self::refused(&fault),
            },
        };
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::ScreenBeneath
    }
}

impl Received {
    /// `text` is a link, or any message that holds a result.
    pub(crate) fn new(text: &str, shared: &Shared) -> Self {
        let verification = SharedResult::find(text).map(|it| Verification::new(it, assets::unmodded(&shared.library)));
        verification.map_or_else(|fault| Self::refused(&fault), |it| Self::Replaying(Box::new(Worker::start(it)), 0.0))
    }

    fn refused(fault: &Fault) -> Self {
        Self::Refused(match fault {
            Fault::Absent => "The clipboard holds no result. Copy your friend's whole message, or its link, and then \
                              paste it here."
                .to_owned(),
            fault => sentence(fault) + ".",
        })
    }

    fn contents_ui(&self, ui: &mut Ui, sprites: &Sprites, shared: &Shared) -> Option<Answer> {
        let close = (Answer::Close, "Close".to_owned());
        let mut answers = match self {
            Self::Replaying(_, progress) => {
                ui.ctx().request_repaint();
                if !bar::is_compact(ui.ctx()) {
                    ui.label(theme::bold("A friend's result", 22.0));
                }
                ui.label(theme::faint("Playing its moves again, to verify the score…"));
                ui.add(ProgressBar::new(*progress).desired_height(8.0).fill(theme::ACCENT));
                ui.add_space(10.0);
                return ui.button("Cancel").clicked().then_some(Answer::Close);
            }
            Self::Refused(why) => {
                ui.label(theme::bold("No result to replay", 22.0));
                ui.label(RichText::new(why).color(theme::BAD));
                vec![(Answer::Paste, format!("{} Paste again", icon::CLIPBOARD_TEXT)), close]
            }
            Self::Replayed(replayed) => {
                if bar::is_compact(ui.ctx()) {
                    theme::list_ui(ui, "verdict", TARGET + 17.0, |ui| replayed_ui(ui, replayed, sprites, shared));
                } else {
                    replayed_ui(ui, replayed, sprites, shared);
                }
                let play = if replayed.score_to_beat().is_some() { "Beat it" } else { "Play the level" };
                let play = (Answer::Play, format!("{} {play}", icon::SWORD));
                let watch = (Answer::Watch, format!("{} Watch", icon::FILM_STRIP));
                match replayed.doubt {
                    None => vec![play, watch, close],
                    Some(Doubt::TooMuchWork) => vec![close],
                    Some(_) => vec![close, play],
                }
            }
        };
        // A sheet has a button of its own to close it.
        if bar::is_compact(ui.ctx()) && matches!(answers[..], [_, .., (Answer::Close, _)]) {
            answers.pop();
        }
        ui.add_space(12.0);
        answers_ui(ui, answers)
    }
}

/// The level's picture, and the verdict beside it or beneath it.
fn replayed_ui(ui: &mut Ui, replayed: &Replayed, sprites: &Sprites, shared: &Shared) {
    let is_stacked = bar::is_upright(ui.ctx());
    let contents = |ui: &mut Ui| {
        let size = if is_stacked { vec2(ui.available_width(), PICTURE[1]) } else { PICTURE.into() };
        let (area, skin) =
            (ui.allocate_exact_size(size, Sense::hover()).0, Skin { sprites, catalog: replayed.level.catalog() });
        paint_map(&ui.painter_at(area), area, &replayed.level.map, skin);
        ui.add_space(if is_stacked { 0.0 } else { 12.0 });
        ui.vertical(|ui| verdict_ui(ui, replayed, shared));
    };
    if is_stacked {
        ui.vertical(contents)
    } else {
        ui.horizontal_top(contents)
    };
}

fn verdict_ui(ui: &mut Ui, replayed: &Replayed, shared: &Shared) {
    ui.add(Label::new(theme::bold(level_title(&replayed.level), 19.0)).wrap());
    ui.label(theme::faint(replayed.kind.to_string()));
    ui.add_space(6.0);
    let claimed = replayed.claimed;
    if let Some(doubt) = replayed.doubt {
        ui.label(theme::bold(format!("{} Not verified", icon::WARNING), 19.0).color(theme::BAD));
        ui.label(sentence(doubt) + ".");
        ui.label(theme::faint(format!("It claims {claimed}.")));
    } else {
        ui.label(theme::bold(claimed.to_string(), 24.0).color(theme::ACCENT));
        let ending = if claimed.is_win() { "win" } else { "score" };
        let words = format!("{} Verified: its moves give this {ending}.", icon::SEAL_CHECK);
        ui.label(theme::bold(words, 14.0).color(theme::GOOD));
    }
    replayed.remarks.iter().for_each(|remark| _ = ui.label(format!("{} {remark}", icon::INFO)));
    if let LevelKind::Daily(daily) = replayed.kind
        && let Some(best) = shared.profile.scores.best(daily)
    {
        ui.label(theme::faint(format!("Your best: {best}")));
    }
}

/// Enter takes the first.
fn answers_ui(ui: &mut Ui, answers: Vec<(Answer, String)>) -> Option<Answer> {
    let entered = answers.first().filter(|_| theme::is_entered(ui)).map(|it| it.0);
    let button =
        |(place, (answer, words))| (answer, if place == 0 { theme::primary(words) } else { Button::new(words) });
    theme::buttons_ui(ui, 34.0, answers.into_iter().enumerate().map(button).collect()).or(entered)
}
