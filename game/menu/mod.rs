//! The main menu: the levels at the left, and the chosen one's waves on parade at the right.

mod buttons;
mod entry;
mod games;
mod parade;

use std::sync::Arc;

use egui::{
    Align2, Context, FontId, Key, Rect, RichText, ScrollArea, Sense, SidePanel, Stroke, StrokeKind, TopBottomPanel, Ui,
    Vec2, vec2,
};
use egui_file_dialog::{DialogState, FileDialog};
use entry::Entry;
use games::Games;
use ninefold_content::{Catalog, Library};
use ninefold_editor::skin::{Skin, Sprites, sentence, theme};
use ninefold_editor::{LevelFile, dialog_ui};
use ninefold_sim::Summary;
use parade::Parade;

use crate::app::Change;
use crate::archive::{self, Stored};
use crate::assets;
use crate::board::Scene;

pub(crate) struct Menu {
    library: Arc<Library>,
    /// Read when the menu is shown.
    entries: Option<Vec<Entry>>,
    chosen: usize,
    parade: Option<Parade>,
    board: Rect,
    dialog: Option<FileDialog>,
    /// Whether an editor has left work to recover. It is looked for along with the levels.
    has_unsaved_work: bool,
    /// So is the game to continue.
    unfinished: Option<(Stored, Summary)>,
    games: Option<Games>,
    /// Why the clipboard gave no level, or a game was not opened or saved.
    fault: Option<String>,
}

impl Menu {
    pub(crate) fn new(library: Arc<Library>) -> Self {
        Self {
            library,
            entries: None,
            chosen: 0,
            parade: None,
            board: Rect::ZERO,
            dialog: None,
            has_unsaved_work: false,
            unfinished: None,
            games: None,
            fault: None,
        }
    }

    /// Has the levels read again, since the editor may have saved one.
    pub(crate) fn forget_levels(&mut self) {
        (self.entries, self.parade) = (None, None);
    }

    pub(crate) fn complain(&mut self, fault: Option<String>) {
        self.fault = fault;
    }

    fn is_covered(&self) -> bool {
        self.dialog.is_some() || self.games.is_some()
    }

    fn entry(&self) -> Option<&Entry> {
        self.entries.as_ref()?.get(self.chosen)
    }

    pub(crate) fn catalog(&self) -> &Arc<Catalog> {
        self.parade.as_ref().map_or(self.library.shared_catalog(), |parade| parade.level.shared_catalog())
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        if self.entries.is_none() {
            let entries = Entry::all(&self.library);
            self.chosen = self.chosen.min(entries.len().saturating_sub(1));
            (self.entries, self.has_unsaved_work) = (Some(entries), assets::home().has_unsaved_work());
            self.unfinished = archive::unfinished(&assets::home());
        }
        let Some(Ok(level)) = self.entry().map(|entry| entry.level.clone()) else { return self.parade = None };
        self.parade.get_or_insert_with(|| Parade::new(level)).advance(seconds);
    }

    pub(crate) fn scene(&self) -> Option<Scene<'_>> {
        self.parade.as_ref().map(|parade| parade.scene(self.board))
    }

    pub(crate) fn ui(&mut self, ctx: &Context, sprites: &Sprites) -> Option<Change> {
        let (catalog, before) = (Arc::clone(self.catalog()), self.chosen);
        let skin = Skin { sprites, catalog: &catalog };
        self.read_paste(ctx);
        let mut change = self.read_keys(ctx);
        SidePanel::left("menu").frame(theme::panel().inner_margin(20)).resizable(false).exact_width(340.0).show(
            ctx,
            |ui| {
                title_ui(ui, skin);
                change = self.continue_ui(ui).or(change.take());
                let bottom = TopBottomPanel::bottom("menu buttons").frame(egui::Frame::NONE).show_separator_line(false);
                change = bottom.show_inside(ui, |ui| self.buttons_ui(ui)).inner.or(change.take());
                change =
                    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.levels_ui(ui)).inner.or(change.take());
            },
        );
        let details = TopBottomPanel::bottom("level").frame(theme::panel().inner_margin(20)).exact_height(120.0);
        change = details.show(ctx, |ui| self.details_ui(ui)).inner.or(change);
        self.board = ctx.available_rect();
        if let Some(Err(report)) = self.entry().map(|entry| &entry.level) {
            egui::CentralPanel::default().frame(theme::panel().fill(theme::BACKDROP).inner_margin(20)).show(
                ctx,
                |ui| {
                    ScrollArea::both()
                        .show(ui, |ui| ui.label(RichText::new(report.to_string()).monospace().color(theme::BAD)));
                },
            );
        }
        change = self.dialog_ui(ctx).or(change);
        change = self.games.as_mut().and_then(|games| games.ui(ctx)).or(change);
        if self.games.take_if(|games| games.is_closed).is_some() {
            self.unfinished = archive::unfinished(&assets::home());
        }
        if self.chosen != before {
            self.parade = None;
            self.advance(0.0);
        }
        change
    }

    fn read_keys(&mut self, ctx: &Context) -> Option<Change> {
        let is_free = !self.is_covered() && !ctx.wants_keyboard_input();
        // A slow frame may hold several.
        let presses = |key| if is_free { ctx.input(|input| input.num_presses(key)) } else { 0 };
        let pressed = |key| presses(key) > 0;
        let last = self.entries.as_ref()?.len().checked_sub(1)?;
        self.chosen = (self.chosen + presses(Key::ArrowDown)).saturating_sub(presses(Key::ArrowUp)).min(last);
        if pressed(Key::C) {
            return self.resume();
        }
        if pressed(Key::F2) {
            return self.entry()?.edit();
        }
        self.entry().filter(|_| pressed(Key::Enter))?.play()
    }

    fn levels_ui(&mut self, ui: &mut Ui) -> Option<Change> {
        let (entries, mut change) = (self.entries.as_ref()?, None);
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
            let (note, color) = match entry.level.as_ref().map(|level| (level.endless, level.waves.len())) {
                Ok((true, _)) => ("endless".to_owned(), theme::FAINT),
                Ok((_, 1)) => ("1 wave".to_owned(), theme::FAINT),
                Ok((_, waves)) => (format!("{waves} waves"), theme::FAINT),
                Err(_) => ("has errors".to_owned(), theme::BAD),
            };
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
                change = entry.play().filter(|_| response.double_clicked() && self.chosen == i);
                self.chosen = i;
            }
        }
        change
    }

    /// A pasted level joins the player's own, and is chosen.
    fn read_paste(&mut self, ctx: &Context) {
        let pasted = |event: &egui::Event| if let egui::Event::Paste(text) = event { Some(text.clone()) } else { None };
        let Some(text) = ctx.input(|input| input.events.iter().find_map(pasted)).filter(|_| !self.is_covered()) else {
            return;
        };
        let kept = LevelFile::keep_pasted(&text, &assets::home().levels());
        self.fault = kept.as_ref().err().and_then(|report| report.problems().first()).map(|problem| {
            let line = problem.line().map(|line| format!(" (line {line})")).unwrap_or_default();
            format!("The clipboard holds no level. {}{line}.", sentence(problem.message()))
        });
        if let Ok(file) = kept {
            let entries = self.entries.insert(Entry::all(&self.library));
            (self.chosen, self.parade) =
                (entries.iter().position(|entry| entry.path == file.path).unwrap_or(self.chosen), None);
        }
    }

    fn dialog_ui(&mut self, ctx: &Context) -> Option<Change> {
        let state = dialog_ui(ctx, self.dialog.as_mut()?);
        self.dialog.take_if(|_| state != DialogState::Open);
        let (DialogState::Picked(path), Some(entries)) = (state, &mut self.entries) else { return None };
        self.chosen = entries.len();
        entries.push_mut(Entry::open(&self.library, &path)).play()
    }
}

fn title_ui(ui: &mut Ui, skin: Skin<'_>) {
    ui.vertical_centered(|ui| ui.label(theme::bold("NINEFOLD", 46.0).color(theme::ACCENT).extra_letter_spacing(4.0)));
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 30.0), Sense::hover());
    let pitch = row.width() / skin.catalog.damage_types.len() as f32;
    for (i, damage_type) in skin.catalog.damage_types.ids().enumerate() {
        skin.paint_badge(
            ui.painter(),
            row.left_center() + Vec2::X * pitch * (i as f32 + 0.5),
            pitch.min(26.0),
            damage_type,
        );
    }
    ui.vertical_centered(|ui| ui.label(RichText::new("No single tower is best.").color(theme::FAINT)));
}
