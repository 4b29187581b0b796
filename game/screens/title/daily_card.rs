//! The corner of the title that shows today's level, and takes a friend's result.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align2, Area, Button, Context, Event, FontId, Id, Key, Label, RichText, Sense, Ui, ViewportCommand, vec2};
use ninefold_content::{Level, Library};
use ninefold_generator::{Daily, DailyGeneration};
use ninefold_platform::clock;
use ninefold_scores::{Score, SharedResult};
use ninefold_storage::LevelFile;
use ninefold_ui::{Skin, Sprites, icon, paint_map, theme};

use crate::assets;
use crate::screens::request::Destination;
use crate::screens::screen::Shared;

const WIDTH: f32 = 264.0;
const PICTURE_HEIGHT: f32 = 72.0;
const PICTURE_WIDTH: f32 = 120.0;

#[derive(Default)]
pub(super) struct DailyCard {
    /// With its level before tuning, which is enough to show.
    today: Option<(Daily, Option<Arc<Level>>)>,
    /// The button that Enter takes. Absent, one of the title's rows has that.
    pub(super) chosen: Option<CardButton>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum CardButton {
    Daily,
    Paste,
}

impl DailyCard {
    /// The day may turn while the title shows.
    pub(super) fn advance(&mut self, library: &Arc<Library>) {
        let today = Daily::at(clock::unix_time());
        if self.today.as_ref().is_none_or(|&(shown, _)| shown != today) {
            let generation = DailyGeneration::new(assets::unmodded(library), today);
            self.today = Some((today, generation.ok().map(|it| Arc::clone(it.sketch()))));
        }
    }

    pub(super) fn day(&self) -> Option<Daily> {
        self.today.as_ref().map(|&(day, _)| day)
    }

    /// In place of [`Self::ui`], where the card has no room: its key and the clipboard still work.
    pub(super) fn read_unseen(&mut self, ctx: &Context) -> Option<Destination> {
        self.chosen = None;
        let daily = self.day().filter(|_| ctx.input(|input| input.key_pressed(Key::D)));
        daily.map(Destination::Daily).or_else(|| ctx.input(|input| input.events.iter().find_map(pasted)))
    }

    /// Call it before the rows read the keys. Right comes here from them, and Left goes back.
    pub(super) fn ui(&mut self, ctx: &Context, sprites: &Sprites, shared: &Shared) -> Option<Destination> {
        let is_free = !ctx.wants_keyboard_input();
        let pressed = |key| is_free && ctx.input(|input| input.key_pressed(key));
        self.chosen = match self.chosen {
            None => pressed(Key::ArrowRight).then_some(CardButton::Daily),
            Some(_) if pressed(Key::ArrowLeft) => None,
            Some(_) if pressed(Key::ArrowUp) => Some(CardButton::Daily),
            Some(_) if pressed(Key::ArrowDown) => Some(CardButton::Paste),
            chosen => chosen,
        };
        let (today, sketch) = self.today.clone()?;
        let area = Area::new(Id::new("daily card")).anchor(Align2::RIGHT_BOTTOM, vec2(-16.0, -16.0)).fade_in(false);
        let shown = area.show(ctx, |ui| {
            let card = theme::dialog().inner_margin(12).show(ui, |ui| {
                ui.set_width(WIDTH);
                ui.label(theme::caption(&today.in_words()).color(theme::ACCENT));
                let is_clicked = sketch.is_some_and(|level| level_ui(ui, &level, sprites));
                best_ui(ui, shared.profile.scores.best(today));
                self.buttons_ui(ui).or(is_clicked.then_some(CardButton::Daily))
            });
            card.inner
        });
        let by_key = self.chosen.filter(|_| pressed(Key::Enter)).or(pressed(Key::D).then_some(CardButton::Daily));
        match shown.inner.or(by_key) {
            Some(CardButton::Daily) => return Some(Destination::Daily(today)),
            Some(CardButton::Paste) => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            None => {}
        }
        ctx.input(|input| input.events.iter().find_map(pasted))
    }

    fn buttons_ui(&mut self, ui: &mut Ui) -> Option<CardButton> {
        let mut clicked = None;
        for (which, icon, words, (tip, key)) in [
            (CardButton::Daily, icon::CALENDAR_STAR, "Daily level", ("The same for everyone today", "D")),
            (
                CardButton::Paste,
                icon::CLIPBOARD_TEXT,
                "Paste a result",
                ("Verify a friend's score, and beat it", "Ctrl+V"),
            ),
        ] {
            let words = format!("{icon} {words}");
            let button =
                if self.chosen == Some(which) { theme::primary(words) } else { Button::new(theme::bold(words, 14.5)) };
            let response = ui.add_sized(vec2(WIDTH, 32.0), button).on_hover_text(theme::with_key(ui.ctx(), tip, key));
            if response.has_focus() || response.hovered() && ui.input(|input| input.pointer.is_moving()) {
                self.chosen = Some(which);
            }
            clicked = response.clicked().then_some(which).or(clicked);
        }
        clicked
    }
}

/// Small, to leave the battle in view. Returns whether its picture was clicked.
fn level_ui(ui: &mut Ui, level: &Level, sprites: &Sprites) -> bool {
    let description = level.description.as_deref().unwrap_or_default();
    let row = ui.horizontal_top(|ui| {
        let (area, picture) = ui.allocate_exact_size(vec2(PICTURE_WIDTH, PICTURE_HEIGHT), Sense::CLICK);
        paint_map(ui.painter(), area, &level.map, Skin { sprites, catalog: level.catalog() });
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add(Label::new(theme::bold(level.name(), 15.0)).truncate());
            let mut job =
                LayoutJob::simple(description.into(), FontId::proportional(12.5), theme::FAINT, ui.available_width());
            job.wrap.max_rows = 3;
            // A label that is cut short shows the whole under the pointer.
            ui.label(ui.painter().layout_job(job));
        });
        picture.clicked()
    });
    row.inner
}

fn best_ui(ui: &mut Ui, best: Option<Score>) {
    if let Some(best) = best {
        let (icon, ink) = if best.is_win() { (icon::TROPHY, theme::GOOD) } else { (icon::FLAG, theme::TEXT) };
        ui.label(RichText::new(format!("{icon} Your best: {best}")).size(13.0).color(ink));
    }
    ui.add_space(2.0);
}

/// Where a text from the clipboard leads. A level goes to the list of levels.
fn pasted(event: &Event) -> Option<Destination> {
    let Event::Paste(text) = event else { return None };
    Some(if !SharedResult::is_in(text) && LevelFile::pasted(text).is_ok() {
        Destination::Levels { link: Some(text.clone()) }
    } else {
        Destination::Result(text.clone())
    })
}
