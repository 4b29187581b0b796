//! What both lists of levels share: their entries, the preview of the chosen one, and the buttons that start it.

mod entry;
mod page;
mod preview;
mod proof;

use egui::{Align2, Button, Context, FontId, Key, Label, Layout, Ui, Vec2, vec2};
pub(super) use entry::Entry;
use ninefold_content::{Difficulty, Factor, Level, Library};
use ninefold_ui::theme::Tile;
use ninefold_ui::{TARGET, describe, icon, sentence, short, theme};
pub(super) use page::{Page, Part, rows_ui};
pub(super) use preview::{MOST_ENEMIES, WavePreview};
pub(super) use proof::proof_ui;

use super::request::{Handover, Request};
use super::stars::paint_stars;
use crate::profile::{Lock, Profile};

pub(super) const HEIGHT: f32 = 147.0 + CHANGES;
/// For two lines on what the chosen difficulty changes.
const CHANGES: f32 = 34.0;

/// A page's name, after the button that leads back to the title.
pub(super) fn heading_ui(ui: &mut Ui, name: &str) -> Option<Request> {
    let back = theme::key_tip(ui.button(format!("{} Back", icon::ARROW_LEFT)), "Esc");
    ui.add_space(6.0);
    ui.label(theme::bold(name, 22.0));
    back.clicked().then_some(Request::Close(Handover::Nothing))
}

/// What a level has that most do not: a hero, a limit on kinds, runes to start with, and its other rules.
pub(super) fn features_ui(ui: &mut Ui, level: &Level) {
    let catalog = level.catalog();
    let hero = level.hero.map(|_| describe::hero_choice(level.hero, catalog));
    let kinds = level.kinds.map(|_| describe::kinds(level.kinds));
    let runes =
        (!level.runes.is_empty()).then(|| format!("Starts with {}", describe::counted(level.runes.len(), "rune")));
    let ground = match (level.map.open, &level.map.plots) {
        (true, _) => Some("Open field: build a maze".to_owned()),
        (false, plots) => plots.as_ref().map(|plots| format!("Only {}", describe::counted(plots.len(), "plot"))),
    };
    let features = [
        (icon::WALL, ground),
        (icon::SWORD, hero),
        (icon::LOCK, kinds),
        (icon::DIAMOND, runes),
        (icon::COINS, (level.earnings != Factor::ONE).then(|| describe::earnings(level.earnings))),
        (icon::PROHIBIT, (!level.selling).then(|| "No selling".to_owned())),
        (
            icon::LIGHTNING,
            (level.powers.len() < catalog.powers.len()).then(|| describe::powers(&level.variant().terms, catalog)),
        ),
    ];
    if features.iter().any(|(_, words)| words.is_some()) {
        ui.horizontal_wrapped(|ui| {
            (ui.spacing_mut().item_spacing, ui.spacing_mut().interact_size.y) = (vec2(14.0, 2.0), 18.0);
            for (icon, words) in features.into_iter().filter_map(|(icon, words)| Some((icon, words?))) {
                let words = theme::bold(format!("{icon} {words}"), 13.0).color(theme::ACCENT);
                // One that fits a line is not broken.
                let is_long =
                    words.text().len() as f32 * 7.0 > ui.max_rect().width() && super::bar::is_compact(ui.ctx());
                ui.add(if is_long { Label::new(words).wrap() } else { Label::new(words).extend() });
            }
        });
    }
}

pub(super) struct Launch<'a> {
    pub(super) entry: &'a Entry,
    pub(super) library: &'a Library,
    pub(super) profile: &'a mut Profile,
    pub(super) lock: Option<Lock>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mode {
    Play,
    Challenges,
    Endless,
    Host,
    Edit,
}

impl Launch<'_> {
    fn refusal(&self, mode: Mode) -> Option<&'static str> {
        let id = self.entry.key.as_ref().filter(|key| self.library.campaign_place(key).is_some());
        match (mode, &self.entry.level) {
            (Mode::Edit, _) => self.entry.edit().is_none().then_some("Mend the mod's file first"),
            (Mode::Host, _) if ninefold_platform::IS_BROWSER => Some("Co-op needs the desktop version"),
            (_, Err(_)) => Some("Mend its errors first"),
            _ if self.lock == Some(Lock::LevelBefore) => Some("Win the level before it first"),
            _ if self.lock.is_some() => Some("Win more stars first"),
            (Mode::Endless, Ok(level)) if level.endless => Some("It is endless already"),
            (Mode::Endless, _) if id.is_some_and(|id| !self.profile.progress.is_won(id)) => Some("Win the level first"),
            _ => None,
        }
    }

    pub(super) fn go(&self, mode: Mode) -> Option<Request> {
        let difficulty = self.profile.settings.difficulty;
        match mode {
            _ if self.refusal(mode).is_some() => None,
            Mode::Play => self.entry.play(difficulty),
            Mode::Challenges => self.entry.challenges(),
            Mode::Endless => self.entry.play_endless(self.library, difficulty),
            Mode::Host => self.entry.host(difficulty),
            Mode::Edit => self.entry.edit(),
        }
    }

    pub(super) fn read_keys(&mut self, ctx: &Context) -> Option<Request> {
        let pressed = |key| ctx.input(|input| input.key_pressed(key));
        if pressed(Key::D) {
            let difficulty = &mut self.profile.settings.difficulty;
            *difficulty = Difficulty::NAMES[(*difficulty as usize + 1) % Difficulty::NAMES.len()].1;
        }
        let modes =
            [(Key::Enter, Mode::Play), (Key::C, Mode::Challenges), (Key::E, Mode::Endless), (Key::F2, Mode::Edit)];
        self.go(modes.into_iter().find(|&(key, _)| pressed(key))?.1)
    }

    pub(super) fn ui(&mut self, ui: &mut Ui) -> Option<Request> {
        let (whole, gap) = (ui.available_width(), ui.spacing().item_spacing.x);
        let third = ((whole + gap) / 3.0 - gap).floor();
        self.changes_ui(ui);
        ui.horizontal(|ui| Difficulty::NAMES.into_iter().for_each(|(_, it)| self.difficulty_ui(ui, it, third)));
        let mode_ui = |ui: &mut Ui, mode, size, button: Button<'_>, (tip, key): (&str, &str)| {
            let refusal = self.refusal(mode);
            let response = ui.add_enabled_ui(refusal.is_none(), |ui| ui.add_sized(size, button)).inner;
            let response = match tip {
                "" => theme::key_tip(response, key),
                _ => response.on_hover_text(theme::with_key(ui.ctx(), tip, key)),
            };
            let response = response.on_disabled_hover_text(refusal.unwrap_or_default());
            response.clicked().then(|| self.go(mode))?
        };
        let (mut request, challenges) = (None, self.challenges_words());
        ui.horizontal(|ui| {
            let width = if challenges.is_some() { 2.0 * third + gap } else { whole };
            request = mode_ui(ui, Mode::Play, vec2(width, 50.0), self.play_button(), ("", "Enter"));
            if let Some(words) = challenges {
                let tip = ("Other ways to play this level", "C");
                request = mode_ui(ui, Mode::Challenges, vec2(third, 50.0), Button::new(words), tip).or(request.take());
            }
        });
        ui.horizontal(|ui| {
            for (mode, icon, words, tip) in [
                (Mode::Endless, "∞", "Endless", ("Generated waves on this map, with every tower", "E")),
                (Mode::Host, icon::USERS, "Host", ("Play it with up to three others", "")),
                (Mode::Edit, icon::PENCIL_SIMPLE, "Edit", ("Open it in the editor", "F2")),
            ] {
                request = mode_ui(ui, mode, vec2(third, 32.0), Button::new(format!("{icon} {words}")), tip)
                    .or(request.take());
            }
        });
        request
    }

    fn play_button(&self) -> Button<'static> {
        theme::primary(if self.lock.is_none() {
            format!("{} Play", icon::PLAY)
        } else {
            format!("{} Locked", icon::LOCK)
        })
    }

    /// A finger cannot rest on a button to learn why it is refused, so a tap says it.
    fn tap(&self, mode: Mode) -> Option<Request> {
        self.refusal(mode).map(|why| Request::Refuse(format!("{why}."))).or_else(|| self.go(mode))
    }

    /// The difficulties and Play, on a compact page.
    pub(super) fn start_ui(&mut self, ui: &mut Ui) -> Option<Request> {
        let (whole, gap) = (ui.available_width(), ui.spacing().item_spacing.x);
        let third = ((whole + gap) / 3.0 - gap).floor();
        ui.horizontal(|ui| Difficulty::NAMES.into_iter().for_each(|(_, it)| self.difficulty_ui(ui, it, third)));
        let button = match self.refusal(Mode::Play) {
            None => self.play_button(),
            Some(why) => Button::new(theme::faint(format!("{} {why}", icon::LOCK)).size(14.0)).fill(theme::CARD),
        };
        ui.add_sized(vec2(whole, 50.0), button).clicked().then(|| self.go(Mode::Play))?
    }

    /// The other ways to play, on a compact page, and a tile of the caller's. `on_own` is called if that is tapped.
    pub(super) fn others_ui(&self, ui: &mut Ui, own: Option<Tile<'_>>, on_own: impl FnOnce()) -> Option<Request> {
        let challenges = self.challenges_count().map(|(won, all)| match won {
            Some(won) => format!("{} {won}/{all}", icon::MEDAL),
            None => icon::MEDAL.to_owned(),
        });
        let modes = [
            challenges.as_deref().map(|icon| (Mode::Challenges, icon, "Challenges")),
            Some((Mode::Endless, icon::INFINITY, "Endless")),
            (!ninefold_platform::IS_BROWSER).then_some((Mode::Host, icon::USERS, "Host")),
            Some((Mode::Edit, icon::PENCIL_SIMPLE, "Edit")),
        ];
        let no_editor = Request::refusing_the_editor(ui.ctx()).is_some();
        let tiles = modes.into_iter().flatten().map(|(mode, icon, words)| {
            let is_refused = self.refusal(mode).is_some() || (mode == Mode::Edit && no_editor);
            (Some(mode), Tile::new(icon, words).refused_if(is_refused))
        });
        let tapped = theme::tiles_ui(ui, TARGET, &tiles.chain(own.map(|tile| (None, tile))).collect::<Vec<_>>())?;
        tapped.is_none().then(on_own);
        self.tap(tapped?)
    }

    /// What the chosen difficulty changes.
    pub(super) fn chosen_changes(&self) -> String {
        self.changes(self.profile.settings.difficulty)
    }

    /// If the level has challenges: how many are won, where that is recorded, and how many they are.
    fn challenges_count(&self) -> Option<(Option<usize>, usize)> {
        let all = Some(self.entry.level.as_ref().ok()?.challenges()).filter(|all| !all.is_empty())?;
        let won = |id| all.iter().filter(|it| self.profile.progress.has_badge(id, it)).count();
        Some((self.entry.key.as_deref().map(won), all.len()))
    }

    /// What the button of the challenges says.
    fn challenges_words(&self) -> Option<String> {
        let count = match self.challenges_count()? {
            (Some(won), all) => format!("{won} of {all} won"),
            (None, all) => format!("{all} to try"),
        };
        Some(format!("Challenges\n{} {count}", icon::MEDAL))
    }

    /// What a difficulty changes, and then what the level's designer says of it.
    fn changes(&self, difficulty: Difficulty) -> String {
        let Ok(level) = &self.entry.level else { return String::new() };
        let variant = &level.variants()[difficulty as usize];
        let changes = Some(describe::variant_changes(variant, level).join(" · ")).filter(|it| !it.is_empty());
        let about: String = variant.description.iter().flat_map(|it| it.chars()).take(400).collect();
        format!("{}. {about}", changes.unwrap_or("As on normal".to_owned()))
    }

    fn changes_ui(&self, ui: &mut Ui) {
        let size = vec2(ui.available_width(), CHANGES);
        let words = self.chosen_changes();
        let mut text = egui::text::LayoutJob::simple(words, FontId::proportional(12.5), theme::FAINT, size.x);
        text.wrap.max_rows = 2;
        ui.allocate_ui_with_layout(size, Layout::bottom_up(egui::Align::Min), |ui| {
            ui.set_min_size(size);
            // A label that is cut short shows the rest under the pointer.
            ui.add(Label::new(ui.fonts(|fonts| fonts.layout_job(text))));
        });
    }

    /// A button with the stars and the endless score of one difficulty.
    fn difficulty_ui(&mut self, ui: &mut Ui, difficulty: Difficulty, width: f32) {
        let tip = theme::with_key(ui.ctx(), self.changes(difficulty).trim_end(), "D");
        let Profile { settings, progress, .. } = &mut *self.profile;
        let button = ui.add_sized(vec2(width, 48.0), theme::switch("", settings.difficulty == difficulty));
        let (painter, middle) = (ui.painter_at(button.rect), button.rect.center());
        let id = self.entry.key.as_deref();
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
        if button.on_hover_text(tip).clicked() {
            settings.difficulty = difficulty;
        }
    }
}
