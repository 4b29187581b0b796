//! The levels outside the campaign: the list at the left, and the chosen one's waves walking by at the right.

use std::path::{Path, PathBuf};

use egui::{
    Align, Align2, Button, Context, FontId, Key, Label, Layout, Painter, Rect, RichText, ScrollArea, Sense, SidePanel,
    Stroke, StrokeKind, TopBottomPanel, Ui, UiBuilder, Vec2, vec2,
};
use ninefold_content::{Difficulty, Document, Library};
use ninefold_platform::{Home, disk};
use ninefold_render::Scene;
use ninefold_scores::SharedResult;
use ninefold_storage::LevelFile;
use ninefold_ui::{BinView, Choice, Chooser, ChooserMode, Sprites, icon, sentence, theme};

use super::launch::{self, Entry, Launch, WavePreview};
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
}

impl Screen for Levels {
    fn ui(&mut self, ctx: &Context, _: &Sprites, shared: &mut Shared) -> Option<Request> {
        let Shared { library, home, profile } = shared;
        let (before, difficulty) = (self.chosen, profile.settings.difficulty);
        let result = self.read_paste(ctx, library, home);
        let is_free = self.dialog.is_none() && !ctx.wants_keyboard_input();
        // A slow frame may hold several.
        let presses = |key| if is_free { ctx.input(|input| input.num_presses(key)) } else { 0 };
        let last = self.entries.as_ref()?.len().saturating_sub(1);
        self.chosen = (self.chosen + presses(Key::ArrowDown)).saturating_sub(presses(Key::ArrowUp)).min(last);
        let mut request = (presses(Key::Escape) > 0).then_some(Request::Close(Handover::Nothing)).or(result);

        let frame = theme::panel().inner_margin(20);
        SidePanel::left("levels").frame(frame).resizable(false).exact_width(340.0).show(ctx, |ui| {
            request = ui.horizontal(|ui| launch::heading_ui(ui, "More levels")).inner.or(request.take());
            let bottom = TopBottomPanel::bottom("files").frame(egui::Frame::NONE).show_separator_line(false);
            let undone = bottom.show_inside(ui, |ui| self.files_ui(ui, home)).inner;
            let list = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                request = self.levels_ui(ui, before, difficulty, library, home).or(request.take());
                self.bin.list_ui(ui)
            });
            if let Some(restored) = list.inner.or(undone) {
                self.choose(&restored, library, home);
            }
        });
        if let Some(entry) = self.entry() {
            let mut launch = Launch { entry, library, profile, lock: None };
            request = is_free.then(|| launch.read_keys(ctx)).flatten().or(request);
            TopBottomPanel::bottom("level").frame(frame).exact_height(launch::HEIGHT + 40.0).show(ctx, |ui| {
                let right = SidePanel::right("launch").frame(egui::Frame::NONE).show_separator_line(false);
                request = right
                    .resizable(false)
                    .exact_width(360.0)
                    .show_inside(ui, |ui| launch.ui(ui))
                    .inner
                    .or(request.take());
                ui.scope(|ui| about_ui(ui, entry, self.waves.as_ref()));
            });
        }
        self.board = Some(ctx.available_rect());
        if let Some(Err(report)) = self.entry().map(|entry| &entry.level) {
            egui::CentralPanel::default().frame(frame.fill(theme::BACKDROP)).show(ctx, |ui| {
                ScrollArea::both().show(ui, |ui| {
                    ui.label(RichText::new(report.for_window().to_string()).monospace().color(theme::BAD))
                });
            });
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
        let (entries, chosen, waves, board, dialog, fault) = Default::default();
        let mut levels = Self { entries, chosen, waves, board, dialog, bin: BinView::new(&home.levels()), fault };
        link.into_iter().for_each(|link| levels.take_in(link, NO_LEVEL_IN_LINK, library, home));
        levels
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

    /// Returns the file whose deletion has been undone.
    fn files_ui(&mut self, ui: &mut Ui, home: &Home) -> Option<PathBuf> {
        ui.add_space(8.0);
        let undone = self.bin.latest().and_then(|path| self.bin.undo_ui(ui, &path));
        self.bin.fault_ui(ui);
        if let Some(fault) = &self.fault {
            ui.label(RichText::new(fault).size(12.5).color(theme::BAD));
        }
        let size = vec2((ui.available_width() - ui.spacing().item_spacing.x) / 2.0, 32.0);
        ui.horizontal(|ui| {
            if ui.add_sized(size, Button::new(format!("{} Open file", icon::FOLDER_OPEN))).clicked() {
                self.dialog = Some(Chooser::new("Open a level", &home.levels(), &ChooserMode::Open));
            }
            if ui.add_sized(size, Button::new(format!("{} Paste level", icon::CLIPBOARD_TEXT))).clicked() {
                ui.ctx().send_viewport_cmd(egui::ViewportCommand::RequestPaste);
            }
        });
        undone
    }

    /// `shown` is the level that was chosen in the last frame.
    fn levels_ui(
        &mut self,
        ui: &mut Ui,
        shown: usize,
        difficulty: Difficulty,
        library: &Library,
        home: &Home,
    ) -> Option<Request> {
        let (entries, mut request, mut is_deleted) = (self.entries.as_ref()?, None, false);
        for (i, entry) in entries.iter().enumerate() {
            if i == 0 || entry.path.is_some() != entries[i - 1].path.is_some() {
                ui.add_space(8.0);
                ui.label(theme::caption(if entry.path.is_some() { "Your levels" } else { "Levels" }));
            }
            let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 46.0), Sense::click());
            let lit = i == self.chosen || response.hovered() || response.has_focus();
            let (fill, painter) = (if lit { theme::RAISED } else { theme::CARD }, ui.painter_at(rect));
            let edge = Stroke::new(1.0_f32, if i == self.chosen { theme::ACCENT } else { fill });
            painter.rect(rect, theme::ROUNDING, fill, edge, StrokeKind::Inside);
            if i == self.chosen && i != shown {
                response.scroll_to_me(None);
            }
            let mut words = rect.shrink2(vec2(12.0, 0.0));
            // Only the chosen row has a bin, and the one above is chosen next, so a double click deletes one level.
            if let Some(path) = entry.path.as_ref().filter(|it| i == shown && it.parent() == Some(&home.levels())) {
                let mut corner =
                    ui.new_child(UiBuilder::new().max_rect(words).layout(Layout::right_to_left(Align::Center)));
                is_deleted = self.bin.delete_ui(&mut corner, path);
                words.max.x = corner.min_rect().left() - 8.0;
            }
            paint_words(&painter, words, entry);
            if response.clicked() {
                request = (response.double_clicked() && self.chosen == i).then(|| entry.play(difficulty)).flatten();
                self.chosen = i;
            }
        }
        if is_deleted {
            (self.entries, self.waves) = (Some(Entry::others(library, home)), None);
            self.chosen = shown.saturating_sub(1);
        }
        request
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

fn paint_words(painter: &Painter, rect: Rect, entry: &Entry) {
    let (font, color) = (FontId::proportional(13.0), if entry.level.is_ok() { theme::FAINT } else { theme::BAD });
    let (painter, version) = (painter.with_clip_rect(rect), entry.version());
    let line = if version.is_some() { vec2(0.0, 9.0) } else { Vec2::ZERO };
    let kind = if entry.level.as_ref().is_ok_and(|level| level.map.open) { "open field · " } else { "" };
    let length = format!("{kind}{}", entry.length());
    let length = painter.text(rect.right_center() - line, Align2::RIGHT_CENTER, length, font, color);
    let beside = painter.with_clip_rect(rect.with_max_x(length.left() - 8.0));
    beside.text(rect.left_center() - line, Align2::LEFT_CENTER, &entry.title, theme::bold_font(16.0), theme::TEXT);
    let (below, font) = (rect.left_center() + line + vec2(0.0, 2.0), FontId::proportional(12.0));
    painter.text(below, Align2::LEFT_CENTER, version.unwrap_or_default(), font, theme::FAINT);
}

fn about_ui(ui: &mut Ui, entry: &Entry, preview: Option<&WavePreview>) {
    ui.set_max_width(ui.available_width() - 24.0);
    ui.add(Label::new(theme::bold(&entry.title, 24.0).color(theme::ACCENT)).truncate());
    let Ok(level) = &entry.level else { return };
    let author = level.author.as_ref().map(|author| format!("By {author}"));
    for words in [author, entry.path.as_ref().map(|path| path.display().to_string())].into_iter().flatten() {
        ui.add(Label::new(theme::faint(words)).truncate());
    }
    preview.into_iter().for_each(|preview| launch::proof_ui(ui, &preview.proof));
    launch::features_ui(ui, level);
    ScrollArea::vertical().show(ui, |ui| ui.label(level.description.clone().unwrap_or_default()));
}
