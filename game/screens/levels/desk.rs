//! The list at the left, and the chosen level's waves walking by at the right.

use std::path::PathBuf;

use egui::{
    Align, Align2, Button, Context, FontId, Label, Layout, Painter, Rect, RichText, ScrollArea, Sense, SidePanel,
    Stroke, StrokeKind, TopBottomPanel, Ui, UiBuilder, Vec2, vec2,
};
use ninefold_content::{Difficulty, Library};
use ninefold_platform::Home;
use ninefold_ui::{icon, theme};

use super::Levels;
use crate::profile::Profile;
use crate::screens::launch::{self, Entry, Launch, WavePreview};
use crate::screens::request::Request;

impl Levels {
    /// `before` is the level that was chosen in the last frame.
    pub(super) fn desk_ui(
        &mut self,
        ctx: &Context,
        before: usize,
        library: &Library,
        home: &Home,
        profile: &mut Profile,
    ) -> Option<Request> {
        let (difficulty, mut request) = (profile.settings.difficulty, None);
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
        request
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
                self.ask_for_file(home);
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
}

fn paint_words(painter: &Painter, rect: Rect, entry: &Entry) {
    let (font, color) = (FontId::proportional(13.0), if entry.level.is_ok() { theme::FAINT } else { theme::BAD });
    let (painter, version) = (painter.with_clip_rect(rect), entry.version());
    let line = if version.is_some() { vec2(0.0, 9.0) } else { Vec2::ZERO };
    let length = entry.kind_and_length();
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
