//! The main menu's buttons: those of the chosen level, and those that need none.

use egui::{Align2, Button, FontId, RichText, Ui, vec2};
use ninefold_content::printable;
use ninefold_editor::level_dialog;
use ninefold_editor::skin::{icon, theme};

use super::Menu;
use super::games::{self, Games, Use};
use crate::app::{Change, Opening};
use crate::archive::Shelf;
use crate::assets;

impl Menu {
    pub(super) fn resume(&mut self) -> Option<Change> {
        games::open(&self.unfinished.as_ref()?.0.path, Use::Continue).map_err(|fault| self.fault = Some(fault)).ok()
    }

    pub(super) fn continue_ui(&mut self, ui: &mut Ui) -> Option<Change> {
        let (_, summary) = self.unfinished.as_ref()?;
        ui.add_space(6.0);
        let button = ui.add_sized(vec2(ui.available_width(), 50.0), theme::primary("")).on_hover_text("C");
        let (painter, left) = (ui.painter_at(button.rect.shrink(4.0)), button.rect.left_center() + vec2(12.0, 0.0));
        let title = format!("{} Continue {}", icon::PLAY, printable(&summary.level));
        painter.text(left, Align2::LEFT_BOTTOM, title, theme::bold_font(16.0), theme::BACKDROP);
        painter.text(
            left + vec2(0.0, 1.0),
            Align2::LEFT_TOP,
            games::standing(summary),
            FontId::proportional(13.0),
            theme::PANEL,
        );
        button.clicked().then(|| self.resume())?
    }

    pub(super) fn buttons_ui(&mut self, ui: &mut Ui) -> Option<Change> {
        ui.add_space(8.0);
        if let Some(fault) = &self.fault {
            ui.label(RichText::new(fault).size(12.5).color(theme::BAD));
        }
        let (whole, half) = (ui.available_width(), (ui.available_width() - ui.spacing().item_spacing.x) / 2.0);
        let recover = self.has_unsaved_work
            && ui
                .add_sized(vec2(whole, 32.0), theme::primary(format!("{} Recover unsaved work", icon::LIFEBUOY)))
                .clicked();
        let button = |ui: &mut Ui, width, icon, words| {
            ui.add_sized(vec2(width, 32.0), Button::new(format!("{icon} {words}"))).clicked()
        };
        let (mut new, mut join, mut quit) = (false, false, false);
        ui.horizontal(|ui| {
            if button(ui, half, icon::FLOPPY_DISK, "Saved games") {
                self.games = Some(Games::new(Shelf::Games));
            }
            join = button(ui, half, icon::USERS, "Join a game");
        });
        ui.horizontal(|ui| {
            if button(ui, half, icon::FOLDER_OPEN, "Open file") {
                self.dialog.insert(level_dialog(&assets::home().levels()).title("Open a level")).pick_file();
            }
            if button(ui, half, icon::CLIPBOARD_TEXT, "Paste level") {
                ui.ctx().send_viewport_cmd(egui::ViewportCommand::RequestPaste);
            }
        });
        ui.horizontal(|ui| {
            new = button(ui, half, icon::PENCIL_SIMPLE, "Make a level");
            quit = button(ui, half, icon::POWER, "Quit");
        });
        let opening = recover.then_some(Opening::Recovery).or(new.then_some(Opening::NewLevel));
        opening
            .map(|opening| Change::Edit(opening, 0))
            .or(join.then(|| Change::lobby(None)))
            .or(quit.then_some(Change::Quit))
    }

    pub(super) fn details_ui(&self, ui: &mut Ui) -> Option<Change> {
        let (entry, mut change) = (self.entry()?, None);
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            let play = ui.add_enabled_ui(entry.level.is_ok(), |ui| {
                ui.add_sized(vec2(150.0, 52.0), theme::primary(format!("{} Play", icon::PLAY)))
            });
            if play.inner.on_hover_text("Enter").on_disabled_hover_text("Mend its errors first").clicked() {
                change = entry.play();
            }
            let host = ui.add_enabled_ui(entry.level.is_ok(), |ui| {
                ui.add_sized(vec2(96.0, 52.0), Button::new(format!("{} Host", icon::USERS)))
            });
            if host.inner.on_hover_text("Play it with up to three others").clicked() {
                change = entry.host();
            }
            let edit = ui.add_enabled_ui(entry.edit().is_some(), |ui| {
                ui.add_sized(vec2(96.0, 52.0), Button::new(format!("{} Edit", icon::PENCIL_SIMPLE)))
            });
            if edit.inner.on_hover_text("F2").on_disabled_hover_text("Mend the mod's file first").clicked() {
                change = entry.edit();
            }
            ui.add_space(12.0);
            ui.with_layout(egui::Layout::top_down(egui::Align::LEFT), |ui| {
                ui.add(egui::Label::new(theme::bold(&entry.title, 24.0)).truncate());
                let Ok(level) = &entry.level else { return };
                let author = level.author.as_ref().map(|author| format!("By {author}"));
                let origin = [author, entry.path.as_ref().map(|path| path.display().to_string())]
                    .into_iter()
                    .flatten()
                    .reduce(|a, b| format!("{a}  ·  {b}"));
                let about = [level.description.clone(), origin];
                for words in about.into_iter().flatten() {
                    ui.add(egui::Label::new(RichText::new(words).color(theme::FAINT)).truncate());
                }
            });
        });
        change
    }
}
