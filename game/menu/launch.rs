//! The ways to start the chosen level, which both lists of levels offer.

use egui::{Align2, Button, Context, FontId, Key, Painter, Pos2, Ui, Vec2, vec2};
use ninefold_content::{Difficulty, Library};
use ninefold_ui::{icon, sentence, short, theme};

use super::PageName;
use super::entry::Entry;
use crate::app::Change;
use crate::profile::{Profile, Stars};

pub(super) const HEIGHT: f32 = 142.0;

/// A row of three, centred on a point, of which the first `lit` shine.
pub(crate) fn paint_stars(painter: &Painter, at: Pos2, size: f32, lit: u8) {
    for star in 0..Stars::MOST {
        let (at, color) = (
            at + Vec2::X * size * (f32::from(star) - 1.0),
            if star < lit { theme::ACCENT } else { theme::FAINT.gamma_multiply(0.4) },
        );
        painter.text(at, Align2::CENTER_CENTER, icon::STAR, FontId::proportional(size), color);
    }
}

/// A page's name, after the button that leads back to the title.
pub(super) fn heading_ui(ui: &mut Ui, name: &str) -> Option<Change> {
    let back = ui.button(format!("{} Back", icon::ARROW_LEFT)).on_hover_text("Esc");
    ui.add_space(6.0);
    ui.label(theme::bold(name, 22.0));
    back.clicked().then_some(Change::Turn(PageName::Title))
}

pub(super) struct Launch<'a> {
    pub(super) entry: &'a Entry,
    pub(super) library: &'a Library,
    pub(super) profile: &'a mut Profile,
    pub(super) is_open: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Way {
    Play,
    Endless,
    Host,
    Edit,
}

impl Launch<'_> {
    fn refusal(&self, way: Way) -> Option<&'static str> {
        let id = self.entry.id.as_ref().filter(|id| self.library.campaign().contains(id) && !self.library.is_modded());
        match (way, &self.entry.level) {
            (Way::Edit, _) => self.entry.edit().is_none().then_some("Mend the mod's file first"),
            (Way::Host, _) if ninefold_platform::IS_BROWSER => Some("Co-op needs the desktop version"),
            (_, Err(_)) => Some("Mend its errors first"),
            _ if !self.is_open => Some("Win the level before it first"),
            (Way::Endless, Ok(level)) if level.endless => Some("It is endless already"),
            (Way::Endless, _) if id.is_some_and(|id| !self.profile.progress.is_won(id)) => Some("Win the level first"),
            _ => None,
        }
    }

    pub(super) fn go(&self, way: Way) -> Option<Change> {
        let difficulty = self.profile.settings.difficulty;
        match way {
            _ if self.refusal(way).is_some() => None,
            Way::Play => self.entry.play(difficulty),
            Way::Endless => self.entry.play_endless(self.library, difficulty),
            Way::Host => self.entry.host(difficulty),
            Way::Edit => self.entry.edit(),
        }
    }

    pub(super) fn read_keys(&mut self, ctx: &Context) -> Option<Change> {
        let pressed = |key| ctx.input(|input| input.key_pressed(key));
        if pressed(Key::D) {
            let difficulty = &mut self.profile.settings.difficulty;
            *difficulty = Difficulty::NAMES[(*difficulty as usize + 1) % Difficulty::NAMES.len()].1;
        }
        let ways = [(Key::Enter, Way::Play), (Key::E, Way::Endless), (Key::F2, Way::Edit)];
        self.go(ways.into_iter().find(|&(key, _)| pressed(key))?.1)
    }

    pub(super) fn ui(&mut self, ui: &mut Ui) -> Option<Change> {
        let (whole, gap) = (ui.available_width(), ui.spacing().item_spacing.x);
        let third = ((whole + gap) / 3.0 - gap).floor();
        ui.horizontal(|ui| Difficulty::NAMES.into_iter().for_each(|(_, it)| self.difficulty_ui(ui, it, third)));
        let way_ui = |ui: &mut Ui, way, size, button: Button<'_>, tip: &str| {
            let refusal = self.refusal(way);
            let response = ui.add_enabled_ui(refusal.is_none(), |ui| ui.add_sized(size, button)).inner;
            let response = response.on_hover_text(tip).on_disabled_hover_text(refusal.unwrap_or_default());
            response.clicked().then(|| self.go(way))?
        };
        let words = if self.is_open { format!("{} Play", icon::PLAY) } else { format!("{} Locked", icon::LOCK) };
        let mut change = way_ui(ui, Way::Play, vec2(whole, 50.0), theme::primary(words), "Enter");
        ui.horizontal(|ui| {
            for (way, icon, words, tip) in [
                (Way::Endless, "∞", "Endless", "Generated waves on this map, with every tower  (E)"),
                (Way::Host, icon::USERS, "Host", "Play it with up to three others"),
                (Way::Edit, icon::PENCIL_SIMPLE, "Edit", "Open it in the editor  (F2)"),
            ] {
                change =
                    way_ui(ui, way, vec2(third, 32.0), Button::new(format!("{icon} {words}")), tip).or(change.take());
            }
        });
        change
    }

    /// A button with the stars and the endless score of one difficulty.
    fn difficulty_ui(&mut self, ui: &mut Ui, difficulty: Difficulty, width: f32) {
        let Profile { settings, progress } = &mut *self.profile;
        let button = ui.add_sized(vec2(width, 48.0), theme::switch("", settings.difficulty == difficulty));
        let (painter, middle) = (ui.painter_at(button.rect), button.rect.center());
        let id = self.entry.id.as_ref().filter(|_| !self.library.is_modded());
        let anchor = if id.is_some() { Align2::CENTER_BOTTOM } else { Align2::CENTER_CENTER };
        painter.text(middle, anchor, sentence(difficulty), theme::bold_font(14.0), theme::TEXT);
        if let Some(id) = id {
            let (score, below) = (progress.score(id, difficulty), middle + vec2(0.0, 11.0));
            let has_stars = self.entry.level.as_ref().is_ok_and(|level| !level.endless);
            let aside = Vec2::X * if has_stars && score > 0 { 23.0 } else { 0.0 };
            if has_stars {
                paint_stars(&painter, below - aside, 14.0, progress.stars(id, difficulty).count());
            }
            if score > 0 || !has_stars {
                let words = format!("∞ {}", short(score.into()));
                painter.text(below + aside, Align2::CENTER_CENTER, words, FontId::proportional(13.0), theme::FAINT);
            }
        }
        if button.on_hover_text(format!("Enemies have ×{} health  (D)", short(difficulty.health().to_f64()))).clicked()
        {
            settings.difficulty = difficulty;
        }
    }
}
