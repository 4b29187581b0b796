//! The levels outside the campaign: the list at the left, and the chosen one's waves walking by at the right.

use egui::{
    Align2, Button, Context, FontId, Key, Label, Rect, RichText, ScrollArea, Sense, SidePanel, Stroke, StrokeKind,
    TopBottomPanel, Ui, vec2,
};
use ninefold_content::{Difficulty, Library};
use ninefold_platform::Home;
use ninefold_render::Scene;
use ninefold_storage::LevelFile;
use ninefold_ui::{Choice, Chooser, ChooserMode, Sprites, icon, sentence, theme};

use super::launch::{self, Entry, Launch, WavePreview};
use super::request::{Handover, Request};
use super::screen::{Screen, Shared};

#[derive(Default)]
pub(super) struct Levels {
    /// Read when the page is shown.
    entries: Option<Vec<Entry>>,
    chosen: usize,
    waves: Option<WavePreview>,
    board: Option<Rect>,
    dialog: Option<Chooser>,
    /// Why the clipboard or a link gave no level.
    fault: Option<String>,
}

impl Screen for Levels {
    fn ui(&mut self, ctx: &Context, _: &Sprites, shared: &mut Shared) -> Option<Request> {
        let Shared { library, home, profile } = shared;
        let (before, difficulty) = (self.chosen, profile.settings.difficulty);
        self.read_paste(ctx, library, home);
        let is_free = self.dialog.is_none() && !ctx.wants_keyboard_input();
        // A slow frame may hold several.
        let presses = |key| if is_free { ctx.input(|input| input.num_presses(key)) } else { 0 };
        let last = self.entries.as_ref()?.len().saturating_sub(1);
        self.chosen = (self.chosen + presses(Key::ArrowDown)).saturating_sub(presses(Key::ArrowUp)).min(last);
        let mut request = (presses(Key::Escape) > 0).then_some(Request::Close(Handover::Nothing));

        let frame = theme::panel().inner_margin(20);
        SidePanel::left("levels").frame(frame).resizable(false).exact_width(340.0).show(ctx, |ui| {
            request = ui.horizontal(|ui| launch::heading_ui(ui, "More levels")).inner.or(request.take());
            let bottom = TopBottomPanel::bottom("files").frame(egui::Frame::NONE).show_separator_line(false);
            bottom.show_inside(ui, |ui| self.files_ui(ui, home));
            let list = ScrollArea::vertical().auto_shrink(false);
            request = list.show(ui, |ui| self.levels_ui(ui, before, difficulty)).inner.or(request.take());
        });
        if let Some(entry) = self.entry() {
            let mut launch = Launch { entry, library, profile, is_open: true };
            request = is_free.then(|| launch.read_keys(ctx)).flatten().or(request);
            TopBottomPanel::bottom("level").frame(frame).exact_height(launch::HEIGHT + 40.0).show(ctx, |ui| {
                let right = SidePanel::right("launch").frame(egui::Frame::NONE).show_separator_line(false);
                request = right
                    .resizable(false)
                    .exact_width(360.0)
                    .show_inside(ui, |ui| launch.ui(ui))
                    .inner
                    .or(request.take());
                about_ui(ui, entry);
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
        let mut levels = Self::default();
        link.into_iter().for_each(|link| levels.take_in(link, "The link holds no level.", library, home));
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

    fn files_ui(&mut self, ui: &mut Ui, home: &Home) {
        ui.add_space(8.0);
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
    }

    /// `shown` is the level that was chosen in the last frame.
    fn levels_ui(&mut self, ui: &mut Ui, shown: usize, difficulty: Difficulty) -> Option<Request> {
        let (entries, mut request) = (self.entries.as_ref()?, None);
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
            let (note, color) = (entry.length(), if entry.level.is_ok() { theme::FAINT } else { theme::BAD });
            let note = painter.text(
                rect.right_center() - vec2(12.0, 0.0),
                Align2::RIGHT_CENTER,
                note,
                FontId::proportional(13.0),
                color,
            );
            let painter = painter.with_clip_rect(rect.with_max_x(note.left() - 8.0));
            painter.text(
                rect.left_center() + vec2(12.0, 0.0),
                Align2::LEFT_CENTER,
                &entry.title,
                theme::bold_font(16.0),
                theme::TEXT,
            );
            if response.clicked() {
                request = (response.double_clicked() && self.chosen == i).then(|| entry.play(difficulty)).flatten();
                self.chosen = i;
            }
        }
        request
    }

    fn read_paste(&mut self, ctx: &Context, library: &Library, home: &Home) {
        let pasted = |event: &egui::Event| if let egui::Event::Paste(text) = event { Some(text.clone()) } else { None };
        if let Some(text) = ctx.input(|input| input.events.iter().find_map(pasted)).filter(|_| self.dialog.is_none()) {
            self.take_in(&text, "The clipboard holds no level.", library, home);
        }
    }

    /// A level, or the one in a link, joins the player's own and is chosen. `otherwise` opens the complaint.
    fn take_in(&mut self, text: &str, otherwise: &str, library: &Library, home: &Home) {
        let kept = LevelFile::keep_pasted(text, &home.levels());
        self.fault = kept.as_ref().err().and_then(|report| report.problems().first()).map(|problem| {
            let line = problem.line().map(|line| format!(" (line {line})")).unwrap_or_default();
            format!("{otherwise} {}{line}.", sentence(problem.message()))
        });
        if let Ok(file) = kept {
            let entries = self.entries.insert(Entry::others(library, home));
            (self.chosen, self.waves) =
                (entries.iter().position(|entry| entry.path == file.path).unwrap_or(self.chosen), None);
        }
    }

    fn dialog_ui(&mut self, ctx: &Context, library: &Library, home: &Home, difficulty: Difficulty) -> Option<Request> {
        let choice = self.dialog.as_mut()?.ui(ctx);
        self.dialog.take_if(|_| choice != Choice::Pending);
        // The dialog may have added files, or deleted some.
        if choice != Choice::Pending {
            self.refresh();
        }
        let Choice::Picked(path) = choice else { return None };
        let entries = self.entries.insert(Entry::others(library, home));
        entries.retain(|entry| entry.path.as_ref() != Some(&path));
        self.chosen = entries.len();
        entries.push_mut(Entry::open(library, &path)).play(difficulty)
    }
}

fn about_ui(ui: &mut Ui, entry: &Entry) {
    ui.set_max_width(ui.available_width() - 24.0);
    ui.add(Label::new(theme::bold(&entry.title, 24.0)).truncate());
    let Ok(level) = &entry.level else { return };
    let author = level.author.as_ref().map(|author| format!("By {author}"));
    for words in [author, entry.path.as_ref().map(|path| path.display().to_string())].into_iter().flatten() {
        ui.add(Label::new(theme::faint(words)).truncate());
    }
    ScrollArea::vertical().show(ui, |ui| ui.label(level.description.clone().unwrap_or_default()));
}
