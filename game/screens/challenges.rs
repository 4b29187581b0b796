//! The dialog of a level's challenges: their rules, what opens them, and the badges that have been won.

use std::sync::Arc;

use egui::{Align, Button, Context, Id, Key, Label, Layout, Modal, RichText, ScrollArea, Stroke, Ui, vec2};
use ninefold_content::{Level, Library, VariantRules, printable};
use ninefold_platform::IS_BROWSER;
use ninefold_storage::LevelFile;
use ninefold_ui::{Pointer, Sprites, TARGET, describe, icon, theme};

use super::bar;
use super::request::{Destination, GameStart, Handover, Request};
use super::screen::{Backdrop, Screen, Shared};
use crate::profile::Progress;

const WIDTH: f32 = 560.0;
const BUTTONS: f32 = 112.0;
/// What the dialog takes besides its list, with a margin.
const AROUND_LIST: f32 = 190.0;

pub(super) struct Challenges {
    level: Arc<Level>,
    file: LevelFile,
    /// The level's id, if its wins are recorded. Otherwise every challenge is open.
    id: Option<String>,
    chosen: usize,
    /// A mod has been reloaded, and the level may be another.
    is_stale: bool,
}

impl Challenges {
    pub(super) fn new(level: Arc<Level>, file: LevelFile, id: Option<String>, progress: &Progress) -> Self {
        let mut dialog = Self { level, file, id, chosen: 0, is_stale: false };
        let is_next = |it| dialog.lock(it, progress).is_none() && !dialog.is_won(it, progress);
        dialog.chosen = dialog.level.challenges().iter().position(is_next).unwrap_or(0);
        dialog
    }

    fn is_won(&self, challenge: &VariantRules, progress: &Progress) -> bool {
        self.id.as_ref().is_some_and(|id| progress.has_badge(id, challenge))
    }

    /// Why it cannot be played yet. A level that is endless has no stars to ask for.
    fn lock(&self, challenge: &VariantRules, progress: &Progress) -> Option<String> {
        let has = progress.best_stars(self.id.as_ref().filter(|_| !self.level.endless)?).count();
        let needed = describe::counted(challenge.stars.into(), "star");
        (has < challenge.stars && !self.is_won(challenge, progress))
            .then(|| format!("Opens with {needed} on this level, on any difficulty. You have {has}."))
    }

    fn play(&self, challenge: &VariantRules) -> Destination {
        Destination::Game(GameStart::Level(Arc::new(self.level.on(challenge.variant.clone())), self.file.clone()))
    }

    fn card_ui(
        &self,
        ui: &mut Ui,
        challenge: &VariantRules,
        is_chosen: bool,
        progress: &Progress,
    ) -> Option<Destination> {
        let (lock, is_won) = (self.lock(challenge, progress), self.is_won(challenge, progress));
        let edge = Stroke::new(1.0_f32, if is_chosen { theme::ACCENT } else { theme::CARD });
        let card = theme::card().inner_margin(12).stroke(edge).show(ui, |ui| {
            let is_stacked = bar::is_upright(ui.ctx());
            let row = ui.horizontal_top(|ui| {
                let sign = if lock.is_some() { icon::LOCK } else { icon::MEDAL };
                let color = if is_won { theme::ACCENT } else { theme::FAINT.gamma_multiply(0.6) };
                ui.add_sized(vec2(40.0, 40.0), Label::new(RichText::new(sign).size(34.0).color(color)));
                ui.vertical(|ui| {
                    ui.set_width(ui.available_width() - if is_stacked { 0.0 } else { BUTTONS + 12.0 });
                    rules_ui(ui, challenge, &self.level);
                    if let Some(lock) = &lock {
                        ui.label(theme::bold(lock, 13.0).color(theme::BAD));
                    } else if is_won {
                        ui.label(theme::bold("You have its badge.", 13.0).color(theme::GOOD));
                    }
                });
                let beside = |ui: &mut Ui| self.buttons_ui(ui, challenge, lock.as_deref());
                (!is_stacked).then(|| ui.with_layout(Layout::top_down(Align::Max), beside).inner)?
            });
            if is_stacked && lock.is_none() {
                let (size, layout) = (vec2(ui.available_width(), TARGET), Layout::right_to_left(Align::Center));
                return ui.allocate_ui_with_layout(size, layout, |ui| self.buttons_ui(ui, challenge, None)).inner;
            }
            row.inner
        });
        card.inner
    }

    fn buttons_ui(&self, ui: &mut Ui, challenge: &VariantRules, lock: Option<&str>) -> Option<Destination> {
        let (least, is_compact) = (ui.spacing().interact_size.y, bar::is_compact(ui.ctx()));
        let mut button_ui = |button: Button<'_>, height: f32, refusal: Option<&str>| {
            let response =
                ui.add_enabled_ui(refusal.is_none(), |ui| ui.add_sized(vec2(BUTTONS, height.max(least)), button)).inner;
            response.on_disabled_hover_text(refusal.unwrap_or_default()).clicked()
        };
        let plays = button_ui(theme::primary(format!("{} Play", icon::PLAY)), 36.0, lock);
        let no_co_op = IS_BROWSER.then_some("Co-op needs the desktop version");
        let hosts = !(IS_BROWSER && is_compact)
            && button_ui(Button::new(format!("{} Host", icon::USERS)), 26.0, lock.or(no_co_op));
        let host = || Destination::hosting(self.level.on(challenge.variant.clone()));
        plays.then(|| self.play(challenge)).or_else(|| hosts.then(host))
    }

    fn list_ui(&mut self, ui: &mut Ui, progress: &Progress) -> Option<Destination> {
        let (all, before) = (self.level.challenges(), self.chosen);
        let presses = |key| ui.input(|input| input.num_presses(key));
        self.chosen =
            (before + presses(Key::ArrowDown)).saturating_sub(presses(Key::ArrowUp)).min(all.len().max(1) - 1);
        let entered = all.get(self.chosen).filter(|it| theme::is_entered(ui) && self.lock(it, progress).is_none());
        let mut start = entered.map(|challenge| self.play(challenge));
        for (index, challenge) in all.iter().enumerate() {
            let card = ui.scope(|ui| self.card_ui(ui, challenge, index == self.chosen, progress));
            if index == self.chosen && index != before {
                card.response.scroll_to_me(None);
            }
            start = card.inner.or(start);
        }
        start
    }
}

fn rules_ui(ui: &mut Ui, challenge: &VariantRules, level: &Level) {
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.add(Label::new(theme::bold(printable(&challenge.name), 18.0)).truncate());
    if let Some(description) = &challenge.description {
        ui.label(description.chars().take(600).collect::<String>());
    }
    for change in describe::variant_changes(challenge, level) {
        ui.label(theme::bold(format!("•  {change}"), 13.0).color(theme::ACCENT));
    }
}

impl Screen for Challenges {
    fn ui(&mut self, ctx: &Context, _: &Sprites, shared: &mut Shared) -> Option<Request> {
        let reward = if self.id.is_some() { " A win earns its badge." } else { "" };
        let about = theme::faint(format!("Each is played on normal, with its own rules.{reward}"));
        if bar::is_compact(ctx) {
            let shown = theme::Sheet::new("challenges", "Challenges", 640.0).show(ctx, |ui| {
                theme::list_ui(ui, "challenges", 0.0, |ui| {
                    ui.label(about);
                    self.list_ui(ui, &shared.profile.progress)
                })
            });
            let closes = shown.is_closed || shown.is_escaped || self.is_stale;
            return shown.inner.map(Request::Replace).or(closes.then_some(Request::Close(Handover::DialogClosed)));
        }
        let dialog = Modal::new(Id::new("challenges")).frame(theme::dialog()).show(ctx, |ui| {
            ui.set_width(WIDTH);
            theme::title_ui(ui, &format!("Challenges: {}", printable(self.level.name())));
            ui.label(about);
            ui.add_space(6.0);
            let room = ctx.screen_rect().height() - AROUND_LIST;
            let list = ScrollArea::vertical().max_height(room).min_scrolled_height(room);
            let start = list.show(ui, |ui| self.list_ui(ui, &shared.profile.progress)).inner;
            ui.add_space(6.0);
            let footer = ui.horizontal(|ui| {
                if !Pointer::of(ctx).is_finger() {
                    ui.label(theme::faint("The arrows choose, and Enter plays."));
                }
                let close =
                    |ui: &mut Ui| theme::key_tip(ui.add_sized(vec2(BUTTONS, 30.0), Button::new("Close")), "Esc");
                ui.with_layout(Layout::right_to_left(Align::Center), close).inner.clicked()
            });
            (start, footer.inner)
        });
        let closes = dialog.should_close() || dialog.inner.1 || self.is_stale;
        dialog.inner.0.map(Request::Replace).or(closes.then_some(Request::Close(Handover::DialogClosed)))
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::ScreenBeneath
    }

    fn follow_library(&mut self, _: &Library, _: &Shared) {
        self.is_stale = true;
    }
}
