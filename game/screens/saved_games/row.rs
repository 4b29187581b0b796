//! One game in the list, and what can be done with it.

use std::path::Path;
use std::sync::Arc;

use egui::{Align, Button, Label, Layout, Ui, vec2};
use ninefold_content::{Library, printable};
use ninefold_platform::{IS_BROWSER, clock, disk};
use ninefold_sim::Summary;
use ninefold_storage::bin::{self, Deleted};
use ninefold_ui::theme::Tile;
use ninefold_ui::{TARGET, download_ui, icon, sentence, theme};

use crate::saves::{self, SavedGame};
use crate::screens::bar;
use crate::screens::request::{Destination, GameStart};
use crate::sharing::{self, Form};
use crate::summary;

#[derive(Clone, Copy)]
enum Use {
    Continue,
    Host,
    Watch,
    CopyResult,
    Delete,
    BringBack,
}

/// The failure is a sentence.
fn open(path: &Path, purpose: Use) -> Result<Destination, String> {
    let (world, file) = saves::open(path)?;
    Ok(match purpose {
        Use::Host if world.outcome().is_none() => Destination::Lobby { offered: Some(Box::new(world)) },
        Use::Continue => Destination::Game(GameStart::continuing(world, file)),
        _ => Destination::Game(GameStart::Watch(Box::new(world))),
    })
}

fn age(stored: &SavedGame) -> String {
    match clock::now().duration_since(stored.saved).unwrap_or_default().as_secs() / 60 {
        0 => "just now".to_owned(),
        minutes @ ..120 => format!("{minutes} min ago"),
        minutes @ ..2_880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1_440),
    }
}

/// It keeps its place when its game is deleted or brought back, so that a double click never meets another game.
pub(super) struct Row {
    game: SavedGame,
    /// It is read when the row first shows.
    summary: Option<Result<Summary, String>>,
    deleted: Option<Deleted>,
    /// What the player has been told of copying its result.
    copied: Option<String>,
    /// Its deletion waits for a yes, in a compact layout.
    is_doomed: bool,
}

impl Row {
    pub(super) fn new(game: SavedGame, deleted: Option<Deleted>) -> Self {
        Self { game, summary: None, deleted, copied: None, is_doomed: false }
    }

    pub(super) fn is_deleted(&self) -> bool {
        self.deleted.is_some()
    }

    /// In a card of this height. The failure is a sentence.
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        height: f32,
        library: &Arc<Library>,
    ) -> Result<Option<Destination>, String> {
        let card = theme::card().inner_margin(vec2(10.0, 4.0)).show(ui, |ui| {
            if bar::is_upright(ui.ctx()) {
                self.words_ui(ui);
            }
            let size = vec2(ui.available_width(), if bar::is_upright(ui.ctx()) { TARGET } else { height - 8.0 });
            let line = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
                let chosen = if bar::is_compact(ui.ctx()) { self.tiles_ui(ui) } else { self.buttons_ui(ui) };
                if !bar::is_upright(ui.ctx()) {
                    self.words_ui(ui);
                }
                chosen
            });
            line.inner
        });
        let Some(purpose) = card.inner else { return Ok(None) };
        match (purpose, &self.deleted) {
            (Use::Delete, _) => {
                let deleted = bin::put(&self.game.path).map_err(|error| format!("It cannot be deleted: {error}."))?;
                (self.game.path, self.deleted) = (deleted.path().to_owned(), Some(deleted));
            }
            (Use::BringBack, Some(deleted)) => {
                self.game.path = deleted.restore().map_err(|error| format!("It cannot be brought back: {error}."))?;
                self.deleted = None;
            }
            (Use::CopyResult, _) => {
                self.copied = Some(sharing::copy(ui.ctx(), &saves::open(&self.game.path)?.0, library, Form::Text)?);
            }
            _ => return open(&self.game.path, purpose).map(Some),
        }
        Ok(None)
    }

    fn summary(&mut self) -> &Result<Summary, String> {
        self.summary.get_or_insert_with(|| Summary::read(&self.game.path).map_err(sentence))
    }

    /// From right to left, each with its icon and its name.
    fn uses(&mut self) -> Vec<(Use, &'static str, &'static str)> {
        if self.is_deleted() {
            return vec![(Use::BringBack, icon::ARROW_U_UP_LEFT, "Bring back")];
        }
        let Ok(summary) = self.summary() else { return Vec::new() };
        let uses = [
            (Use::Watch, icon::FILM_STRIP, "Watch", true),
            (Use::CopyResult, icon::SHARE_FAT, "Copy result", summary.outcome.is_some()),
            (Use::Host, icon::USERS, "Host", summary.outcome.is_none() && !IS_BROWSER),
            (Use::Continue, icon::PLAY, "Continue", summary.outcome.is_none()),
        ];
        uses.into_iter().filter(|it| it.3).map(|(purpose, icon, words, _)| (purpose, icon, words)).collect()
    }

    fn buttons_ui(&mut self, ui: &mut Ui) -> Option<Use> {
        let deletes = ui.add_enabled(!self.is_deleted(), Button::new(icon::TRASH)).on_hover_text("Delete").clicked();
        if IS_BROWSER {
            download_ui(ui, &self.game.path);
        }
        let clicked = self.uses().into_iter().filter(|(_, icon, words)| ui.button(format!("{icon} {words}")).clicked());
        clicked.last().map(|(purpose, ..)| purpose).or(deletes.then_some(Use::Delete))
    }

    /// A stray tap must not delete a game, so this asks first.
    fn tiles_ui(&mut self, ui: &mut Ui) -> Option<Use> {
        self.is_doomed |= !self.is_deleted() && Tile::new(icon::TRASH, "Delete").ui(ui).clicked();
        if IS_BROWSER {
            ui.spacing_mut().button_padding.x = 16.0;
            download_ui(ui, &self.game.path);
        }
        let tapped = self.uses().into_iter().filter(|&(purpose, icon, words)| match purpose {
            Use::Continue => ui.add_sized(vec2(108.0, TARGET), theme::primary(format!("{icon} {words}"))).clicked(),
            _ => Tile::new(icon, words).ui(ui).clicked(),
        });
        let tapped = tapped.last().map(|(purpose, ..)| purpose);
        let words = "It goes to the bin, from where it can be brought back.";
        let answer = self.is_doomed.then(|| theme::ask(ui.ctx(), "Delete this game?", words, "Delete")).flatten();
        self.is_doomed &= answer.is_none();
        tapped.or((answer == Some(true)).then_some(Use::Delete))
    }

    fn words_ui(&mut self, ui: &mut Ui) {
        let stored = &self.game;
        let (title, about) = match self.summary.get_or_insert_with(|| Summary::read(&stored.path).map_err(sentence)) {
            Ok(summary) => {
                let about = |when: &str| theme::faint(format!("{}  ·  {when}", summary::progress(summary)));
                let about = match disk::confirmation(&stored.path) {
                    Some(Err(_)) => about("not stored: download it").color(theme::BAD),
                    _ if self.deleted.is_some() => about("in the bin"),
                    _ if let Some(words) = &self.copied => theme::faint(words).color(theme::GOOD),
                    _ => about(&age(stored)),
                };
                (summary.level.clone(), about)
            }
            Err(fault) => (
                stored.path.file_name().unwrap_or_default().display().to_string(),
                theme::faint(fault.as_str()).color(theme::BAD),
            ),
        };
        ui.with_layout(Layout::top_down(Align::LEFT), |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.add_space(2.0);
            let ink = if self.deleted.is_some() { theme::FAINT } else { theme::TEXT };
            ui.add(Label::new(theme::bold(printable(&title), 15.0).color(ink)).truncate());
            ui.add(Label::new(about).truncate());
        });
    }
}
