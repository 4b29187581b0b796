//! The list of saved games and replays.

use std::path::Path;
use std::sync::Arc;

use egui::{Align, Align2, Button, Context, Id, Label, Layout, Modal, Rect, RichText, ScrollArea, Ui, vec2};
use ninefold_content::{Library, printable};
use ninefold_platform::page::{self, Inbox};
use ninefold_platform::{Home, IS_BROWSER, clock, disk};
use ninefold_sim::{FileError, Save, Summary};
use ninefold_storage::bin::{self, Deleted};
use ninefold_storage::keep_upload;
use ninefold_ui::{Sprites, download_ui, icon, sentence, theme};

use super::request::{Destination, GameStart, Handover, Request};
use super::screen::{Backdrop, Screen, Shared};
use super::watermark::paint_watermark;
use crate::saves::{self, EXTENSION, SaveFolder, SavedGame};
use crate::sharing::{self, Form};
use crate::summary;

const ROW: f32 = 52.0;

#[derive(Clone, Copy)]
enum Use {
    Continue,
    Host,
    Watch,
    CopyResult,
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

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Folder(SaveFolder),
    /// That of both folders.
    Bin,
}

const FOLDERS: [SaveFolder; 2] = [SaveFolder::Games, SaveFolder::Saves];

/// It keeps its place when its game is deleted or brought back, so that a double click never meets another game.
struct Row {
    game: SavedGame,
    /// It is read when the row first shows.
    summary: Option<Result<Summary, String>>,
    deleted: Option<Deleted>,
    /// What the player has been told of copying its result.
    copied: Option<String>,
}

pub(super) struct SavedGames {
    tab: Tab,
    rows: Vec<Row>,
    /// Empty the bin has been clicked, and waits for a yes.
    asks_to_empty: bool,
    fault: Option<String>,
    is_closed: bool,
}

impl Screen for SavedGames {
    fn ui(&mut self, ctx: &Context, _: &Sprites, shared: &mut Shared) -> Option<Request> {
        self.read_upload(&shared.home);
        let modal = Modal::new(Id::new("games")).frame(theme::dialog());
        let shown = modal.show(ctx, |ui| self.contents_ui(ui, shared));
        let closes = self.is_closed || shown.should_close();
        shown.inner.map(Request::Replace).or(closes.then_some(Request::Close(Handover::DialogClosed)))
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::ScreenBeneath
    }
}

impl SavedGames {
    pub(super) fn new(home: &Home) -> Self {
        Self::of(Tab::Folder(SaveFolder::Games), home)
    }

    fn of(tab: Tab, home: &Home) -> Self {
        let row = |game, deleted| Row { game, summary: None, deleted, copied: None };
        let rows = match tab {
            Tab::Folder(folder) => folder.list(home).into_iter().map(|game| row(game, None)).collect(),
            Tab::Bin => {
                let deleted = FOLDERS.into_iter().flat_map(|folder| bin::list(&folder.path(home)));
                deleted.filter_map(|it| Some(row(SavedGame::at(it.path().to_owned())?, Some(it)))).collect()
            }
        };
        Self { tab, rows, asks_to_empty: false, fault: None, is_closed: false }
    }

    fn contents_ui(&mut self, ui: &mut Ui, Shared { home, library, .. }: &Shared) -> Option<Destination> {
        ui.set_width(680.0);
        ui.horizontal(|ui| self.head_ui(ui, home));
        ui.label(theme::faint(match self.tab {
            Tab::Folder(SaveFolder::Games) => {
                "Each game is saved at every wave and when you leave it, and can be watched from its start.".to_owned()
            }
            Tab::Folder(SaveFolder::Saves) => {
                "Ctrl+S saves a game at any moment. Playing on from such a save never changes it.".to_owned()
            }
            Tab::Bin => format!("What you have deleted, or left by a rewind: the last {} of each list.", bin::CAPACITY),
        }));
        ui.add_space(6.0);
        let mut result = Ok(None);
        let list = ScrollArea::vertical().auto_shrink(false).max_height(400.0).min_scrolled_height(400.0);
        list.show_rows(ui, ROW, self.rows.len(), |ui, rows| {
            if rows.is_empty() {
                let words = if self.tab == Tab::Bin { "It is empty." } else { "There are none yet." };
                let room = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), 380.0));
                let crest = paint_watermark(ui.painter(), room);
                let line = crest.center_bottom() + vec2(0.0, 12.0);
                ui.painter().text(line, Align2::CENTER_TOP, words, theme::bold_font(17.0), theme::FAINT);
            }
            for row in &mut self.rows[rows] {
                theme::card().inner_margin(vec2(10.0, 4.0)).show(ui, |ui| {
                    let (size, layout) = (vec2(ui.available_width(), ROW - 8.0), Layout::right_to_left(Align::Center));
                    match ui.allocate_ui_with_layout(size, layout, |ui| row.ui(ui, library)).inner {
                        Ok(None) => {}
                        clicked => result = clicked,
                    }
                });
            }
        });
        self.foot_ui(ui, home);
        result.map_err(|fault| self.fault = Some(fault)).ok()?
    }

    fn head_ui(&mut self, ui: &mut Ui, home: &Home) {
        ui.label(theme::bold("Saved games", 22.0).color(theme::ACCENT));
        ui.add_space(12.0);
        let [games, saves] = FOLDERS.map(Tab::Folder);
        for (tab, name) in [(games, "Every game"), (saves, "Your saves"), (Tab::Bin, "Bin")] {
            if ui.add(theme::switch(name, self.tab == tab)).clicked() {
                *self = Self::of(tab, home);
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            self.is_closed |= ui.button("Close").clicked();
            if self.tab == Tab::Bin {
                self.asks_to_empty |=
                    self.rows.iter().any(|row| row.deleted.is_some()) && ui.button("Empty the bin").clicked();
            } else if IS_BROWSER && ui.button(format!("{} Upload", icon::UPLOAD_SIMPLE)).clicked() {
                page::ask_for_upload(Inbox::Game);
            }
        });
    }

    /// The question is far from the button that raises it, so no double click answers it.
    fn foot_ui(&mut self, ui: &mut Ui, home: &Home) {
        if self.asks_to_empty {
            ui.horizontal(|ui| {
                ui.label("These games cannot be brought back afterwards.");
                self.asks_to_empty = !ui.button("Keep them").clicked();
                if ui.button(RichText::new("Delete for good").color(theme::BAD)).clicked() {
                    let emptied = FOLDERS.into_iter().try_for_each(|folder| bin::empty(&folder.path(home)));
                    let fault = emptied.err().map(|error| format!("The bin cannot be emptied: {error}."));
                    *self = Self { fault, ..Self::of(Tab::Bin, home) };
                }
            });
            return;
        }
        match (&self.fault, self.tab) {
            (Some(fault), _) => ui.label(RichText::new(fault).size(12.5).color(theme::BAD)),
            _ if IS_BROWSER => ui.label(theme::faint("They are stored in this browser only.")),
            (_, Tab::Bin) => ui.label(theme::faint("A game goes back to the list that it came from.")),
            (_, Tab::Folder(folder)) => {
                ui.add(Label::new(theme::faint(folder.path(home).display().to_string())).truncate())
            }
        };
    }

    /// A game from the desktop version, or from another browser, joins the player's saves.
    fn read_upload(&mut self, home: &Home) {
        let Some(upload) = page::take(Inbox::Game) else { return };
        let keep = |_| keep_upload(&upload, &SaveFolder::Saves.path(home), EXTENSION).map_err(FileError::Unwritable);
        let fault = Save::from_bytes(&upload.bytes).and_then(keep).err();
        let fault = fault.map(|fault| format!("{} cannot be taken, since {fault}.", printable(&upload.name)));
        *self = Self { fault, ..Self::of(Tab::Folder(SaveFolder::Saves), home) };
    }
}

impl Row {
    /// From right to left. The failure is a sentence.
    fn ui(&mut self, ui: &mut Ui, library: &Arc<Library>) -> Result<Option<Destination>, String> {
        let deletes =
            ui.add_enabled(self.deleted.is_none(), Button::new(icon::TRASH)).on_hover_text("Delete").clicked();
        if IS_BROWSER {
            download_ui(ui, &self.game.path);
        }
        let restores = self.deleted.is_some() && ui.button(format!("{} Bring back", icon::ARROW_U_UP_LEFT)).clicked();
        let chosen = self.game_ui(ui);
        if deletes {
            let deleted = bin::put(&self.game.path).map_err(|error| format!("It cannot be deleted: {error}."))?;
            (self.game.path, self.deleted) = (deleted.path().to_owned(), Some(deleted));
        } else if let Some(deleted) = self.deleted.as_ref().filter(|_| restores) {
            self.game.path = deleted.restore().map_err(|error| format!("It cannot be brought back: {error}."))?;
            self.deleted = None;
        }
        if matches!(chosen, Some(Use::CopyResult)) {
            self.copied = Some(sharing::copy(ui.ctx(), &saves::open(&self.game.path)?.0, library, Form::Text)?);
            return Ok(None);
        }
        chosen.map(|purpose| open(&self.game.path, purpose)).transpose()
    }

    fn game_ui(&mut self, ui: &mut Ui) -> Option<Use> {
        let (stored, mut chosen) = (&self.game, None);
        let (title, about) = match self.summary.get_or_insert_with(|| Summary::read(&stored.path).map_err(sentence)) {
            Ok(summary) => {
                let uses = [
                    (Use::Watch, icon::FILM_STRIP, "Watch", true),
                    (Use::CopyResult, icon::SHARE_FAT, "Copy result", summary.outcome.is_some()),
                    (Use::Host, icon::USERS, "Host", summary.outcome.is_none() && !IS_BROWSER),
                    (Use::Continue, icon::PLAY, "Continue", summary.outcome.is_none()),
                ];
                for (purpose, icon, words, _) in uses.into_iter().filter(|it| it.3 && self.deleted.is_none()) {
                    chosen = ui.button(format!("{icon} {words}")).clicked().then_some(purpose).or(chosen);
                }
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
        chosen
    }
}
