//! The levels outside the campaign, and those that the player opens, pastes or is sent.

mod compact;
mod desk;

use std::path::Path;

use egui::{Context, Key, Rect};
use ninefold_content::{Difficulty, Document, Library};
use ninefold_platform::{Home, disk};
use ninefold_render::Scene;
use ninefold_scores::SharedResult;
use ninefold_storage::LevelFile;
use ninefold_ui::{BinView, Choice, Chooser, ChooserMode, Sprites, sentence};

use super::bar;
use super::launch::{Entry, Launch, WavePreview};
use super::request::{Destination, Handover, Request};
use super::screen::{Screen, Shared};

pub(crate) const NO_LEVEL_IN_LINK: &str = "The link holds no level.";

pub(super) struct Levels {
    /// Read when the page is shown.
    entries: Option<Vec<Entry>>,
    chosen: usize,
    waves: Option<WavePreview>,
    board: Option<Rect>,
    dialog: Option<Chooser>,
    bin: BinView,
    /// Why the clipboard or a link gave no level.
    fault: Option<String>,
    /// What a compact layout shows.
    view: compact::View,
}

impl Screen for Levels {
    fn ui(&mut self, ctx: &Context, sprites: &Sprites, shared: &mut Shared) -> Option<Request> {
        let Shared { library, home, profile } = shared;
        let (before, difficulty) = (self.chosen, profile.settings.difficulty);
        let result = self.read_paste(ctx, library, home);
        let is_free = self.dialog.is_none() && !ctx.wants_keyboard_input();
        // A slow frame may hold several.
        let presses = |key| if is_free { ctx.input(|input| input.num_presses(key)) } else { 0 };
        let last = self.entries.as_ref()?.len().saturating_sub(1);
        self.chosen = (self.chosen + presses(Key::ArrowDown)).saturating_sub(presses(Key::ArrowUp)).min(last);
        let mut request = result;
        if presses(Key::Escape) > 0 && (!bar::is_compact(ctx) || self.view.step_back()) {
            request = Some(bar::BACK);
        }

        if bar::is_compact(ctx) {
            request = self.compact_ui(ctx, sprites, library, home, profile).or(request);
        } else {
            request = self.desk_ui(ctx, before, library, home, profile).or(request);
        }
        if let Some(entry) = self.entry().filter(|_| is_free && self.view != compact::View::Question) {
            request = Launch { entry, library, profile, lock: None }.read_keys(ctx).or(request);
        }
        request = self.dialog_ui(ctx, library, home, difficulty).or(request);
        if self.chosen != before {
            self.waves = None;
            self.advance_preview(0.0, library, home);
        }
        request
    }

    fn advance(&mut self, seconds: f32, _: bool, shared: &mut Shared) {
        self.advance_preview(seconds, &shared.library, &shared.home);
    }

    fn scene(&self) -> Option<Scene<'_>> {
        self.waves.as_ref().map(|waves| waves.scene(self.board.unwrap_or(Rect::ZERO)))
    }

    /// The editor may have saved a level.
    fn resume(&mut self, handover: Handover, shared: &Shared) -> Option<Request> {
        self.refresh();
        handover.next_level(&shared.library).map(Request::Replace)
    }

    fn follow_library(&mut self, _: &Library, _: &Shared) {
        self.refresh();
    }
}

impl Levels {
    /// The level that a `link` carries joins the player's own, and is chosen.
    pub(super) fn new(link: Option<&str>, Shared { library, home, .. }: &Shared) -> Self {
        let (entries, chosen, waves, board, dialog, fault, view) = Default::default();
        let mut levels = Self { entries, chosen, waves, board, dialog, bin: BinView::new(&home.levels()), fault, view };
        link.into_iter().for_each(|link| levels.take_in(link, NO_LEVEL_IN_LINK, library, home));
        levels
    }

    fn ask_for_file(&mut self, home: &Home) {
        self.dialog = Some(Chooser::new("Open a level", &home.levels(), &ChooserMode::Open));
    }

    fn refresh(&mut self) {
        (self.entries, self.waves) = (None, None);
    }

    fn entry(&self) -> Option<&Entry> {
        self.entries.as_ref()?.get(self.chosen)
    }

    fn advance_preview(&mut self, seconds: f32, library: &Library, home: &Home) {
        let entries = self.entries.get_or_insert_with(|| Entry::others(library, home));
        self.chosen = self.chosen.min(entries.len().saturating_sub(1));
        let Some(Ok(level)) = self.entry().map(|entry| entry.level.clone()) else { return self.waves = None };
        self.waves.get_or_insert_with(|| WavePreview::new(level)).advance(seconds);
    }

    /// Reads the list again, and chooses the level in this file.
    fn choose(&mut self, path: &Path, library: &Library, home: &Home) {
        let entries = self.entries.insert(Entry::others(library, home));
        let place = entries.iter().position(|entry| entry.path.as_deref() == Some(path));
        (self.chosen, self.waves) = (place.unwrap_or(self.chosen), None);
    }

    /// A friend's result opens as it does from the title.
    fn read_paste(&mut self, ctx: &Context, library: &Library, home: &Home) -> Option<Request> {
        let pasted = |event: &egui::Event| if let egui::Event::Paste(text) = event { Some(text.clone()) } else { None };
        let text = ctx.input(|input| input.events.iter().find_map(pasted)).filter(|_| self.dialog.is_none())?;
        if SharedResult::is_in(&text) && LevelFile::pasted(&text).is_err() {
            return Some(Destination::Result(text).into());
        }
        self.take_in(&text, "The clipboard holds no level.", library, home);
        None
    }

    /// A level, or the one in a link, joins the player's own and is chosen. `otherwise` opens the complaint.
    fn take_in(&mut self, text: &str, otherwise: &str, library: &Library, home: &Home) {
        let kept = keep_received(text, otherwise, home);
        self.fault = kept.as_ref().err().cloned();
        // A browser that stores nothing still holds the file while the page is open.
        let held = || {
            let document = LevelFile::pasted(text).ok()?;
            disk::list(&home.levels()).into_iter().find(|path| Document::open(path).is_ok_and(|it| it == document))
        };
        if let Some(path) = kept.map_or_else(|_| held(), |file| file.path) {
            self.choose(&path, library, home);
            self.view = compact::View::Page;
        }
    }

    fn dialog_ui(&mut self, ctx: &Context, library: &Library, home: &Home, difficulty: Difficulty) -> Option<Request> {
        let choice = self.dialog.as_mut()?.ui(ctx);
        self.dialog.take_if(|_| choice != Choice::Pending);
        // The dialog may have added files, or deleted some.
        if choice != Choice::Pending {
            self.refresh();
            self.bin = BinView::new(&home.levels());
        }
        let Choice::Picked(path) = choice else { return None };
        let entries = self.entries.insert(Entry::others(library, home));
        entries.retain(|entry| entry.path.as_ref() != Some(&path));
        self.chosen = entries.len();
        entries.push_mut(Entry::open(library, &path)).play(difficulty)
    }
}

/// Stores a level, or the one in a link, among the player's own. `otherwise` opens the complaint if there is none.
pub(crate) fn keep_received(text: &str, otherwise: &str, home: &Home) -> Result<LevelFile, String> {
    let document = LevelFile::pasted(text).map_err(|report| {
        let why = report.problems().iter().take(1).map(|problem| {
            let line = problem.line().map(|line| format!(" (line {line})")).unwrap_or_default();
            format!(" {}{line}.", sentence(problem.message()))
        });
        otherwise.to_owned() + &why.collect::<String>()
    })?;
    LevelFile::keep(&document, &home.levels()).map_err(|error| format!("The level cannot be stored: {error}."))
}
