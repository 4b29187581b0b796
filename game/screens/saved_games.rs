//! The list of saved games and replays.

use std::path::{Path, PathBuf};

use egui::{Align, Context, Id, Label, Layout, Modal, RichText, ScrollArea, Ui, vec2};
use ninefold_content::printable;
use ninefold_platform::page::{self, Inbox};
use ninefold_platform::{Home, IS_BROWSER, clock, disk};
use ninefold_sim::{FileError, Save, Summary};
use ninefold_storage::keep_upload;
use ninefold_ui::{Sprites, delete_ui, download_ui, icon, sentence, theme};

use super::request::{Destination, GameStart, Handover, Request};
use super::screen::{Backdrop, Screen, Shared};
use crate::saves::{self, EXTENSION, SaveFolder, SavedGame};
use crate::summary;

const ROW: f32 = 52.0;

#[derive(Clone, Copy)]
enum Use {
    Continue,
    Host,
    Watch,
}

/// The failure is a sentence.
fn open(path: &Path, purpose: Use) -> Result<Destination, String> {
    let world = saves::open(path)?;
    Ok(match purpose {
        Use::Host if world.outcome().is_none() => Destination::Lobby { offered: Some(Box::new(world)) },
        Use::Continue => Destination::Game(GameStart::continuing(world, path)),
        Use::Host | Use::Watch => Destination::Game(GameStart::Watch(Box::new(world))),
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

pub(super) struct SavedGames {
    folder: SaveFolder,
    /// A summary is read when its row first shows.
    rows: Vec<(SavedGame, Option<Result<Summary, String>>)>,
    /// The one whose Delete has been clicked once.
    to_delete: Option<PathBuf>,
    fault: Option<String>,
    is_closed: bool,
}

impl Screen for SavedGames {
    fn ui(&mut self, ctx: &Context, _: &Sprites, shared: &mut Shared) -> Option<Request> {
        self.read_upload(&shared.home);
        let modal = Modal::new(Id::new("games")).frame(theme::dialog());
        let shown = modal.show(ctx, |ui| self.contents_ui(ui, &shared.home));
        let closes = self.is_closed || shown.should_close();
        shown.inner.map(Request::Replace).or(closes.then_some(Request::Close(Handover::DialogClosed)))
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::ScreenBeneath
    }
}

impl SavedGames {
    pub(super) fn new(home: &Home) -> Self {
        Self::of(SaveFolder::Games, home)
    }

    fn of(folder: SaveFolder, home: &Home) -> Self {
        let rows = folder.list(home).into_iter().map(|stored| (stored, None)).collect();
        Self { folder, rows, to_delete: None, fault: None, is_closed: false }
    }

    fn contents_ui(&mut self, ui: &mut Ui, home: &Home) -> Option<Destination> {
        ui.set_width(680.0);
        ui.horizontal(|ui| {
            ui.label(theme::bold("Saved games", 22.0));
            ui.add_space(12.0);
            for (folder, name) in [(SaveFolder::Games, "Every game"), (SaveFolder::Saves, "Your saves")] {
                if ui.add(theme::switch(name, self.folder == folder)).clicked() {
                    *self = Self::of(folder, home);
                }
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.is_closed |= ui.button("Close").clicked();
                if IS_BROWSER && ui.button(format!("{} Upload", icon::UPLOAD_SIMPLE)).clicked() {
                    page::ask_for_upload(Inbox::Game);
                }
            });
        });
        ui.label(theme::faint(match self.folder {
            SaveFolder::Games => {
                "Each game is saved at every wave and when you leave it, and can be watched from its start."
            }
            SaveFolder::Saves => "Ctrl+S saves a game at any moment. Playing on from such a save never changes it.",
        }));
        ui.add_space(6.0);
        let (mut chosen, mut deleted) = (None, None);
        let list = ScrollArea::vertical().auto_shrink(false).max_height(400.0).min_scrolled_height(400.0);
        list.show_rows(ui, ROW, self.rows.len(), |ui, rows| {
            if rows.is_empty() {
                ui.label(theme::faint("There are none yet."));
            }
            for index in rows {
                let card = theme::card().inner_margin(vec2(10.0, 4.0)).show(ui, |ui| {
                    let (size, layout) = (vec2(ui.available_width(), ROW - 8.0), Layout::right_to_left(Align::Center));
                    ui.allocate_ui_with_layout(size, layout, |ui| {
                        let path = &self.rows[index].0.path;
                        deleted = delete_ui(ui, path, &mut self.to_delete).then_some(index).or(deleted);
                        if IS_BROWSER {
                            download_ui(ui, path);
                        }
                        self.row_ui(ui, index)
                    })
                });
                chosen = card.inner.inner.map(|purpose| open(&self.rows[index].0.path, purpose)).or(chosen.take());
            }
        });
        if let Some(index) = deleted {
            let removed = disk::remove(&self.rows[index].0.path);
            *self = Self {
                fault: removed.err().map(|error| format!("It cannot be deleted: {error}.")),
                ..Self::of(self.folder, home)
            };
        }
        let folder = self.folder.path(home).display().to_string();
        match &self.fault {
            Some(fault) => ui.label(RichText::new(fault).size(12.5).color(theme::BAD)),
            None if IS_BROWSER => ui.label(theme::faint("They are stored in this browser only.")),
            None => ui.add(Label::new(theme::faint(folder)).truncate()),
        };
        chosen?.map_err(|fault| self.fault = Some(fault)).ok()
    }

    /// A game from the desktop version, or from another browser, joins the player's saves.
    fn read_upload(&mut self, home: &Home) {
        let Some(upload) = page::take(Inbox::Game) else { return };
        let keep = |_| keep_upload(&upload, &SaveFolder::Saves.path(home), EXTENSION).map_err(FileError::Unwritable);
        let fault = Save::from_bytes(&upload.bytes).and_then(keep).err();
        let fault = fault.map(|fault| format!("{} cannot be taken, since {fault}.", printable(&upload.name)));
        *self = Self { fault, ..Self::of(SaveFolder::Saves, home) };
    }

    fn row_ui(&mut self, ui: &mut Ui, index: usize) -> Option<Use> {
        let ((stored, summary), mut chosen) = (&mut self.rows[index], None);
        let summary = summary.get_or_insert_with(|| Summary::read(&stored.path).map_err(sentence));
        let (title, about) = match summary {
            Ok(summary) => {
                let uses = [
                    (Use::Watch, icon::FILM_STRIP, "Watch"),
                    (Use::Host, icon::USERS, "Host"),
                    (Use::Continue, icon::PLAY, "Continue"),
                ];
                let uses = uses.into_iter().take(if summary.outcome.is_some() { 1 } else { 3 });
                for (purpose, icon, words) in uses.filter(|(purpose, ..)| !(IS_BROWSER && matches!(purpose, Use::Host)))
                {
                    chosen = ui.button(format!("{icon} {words}")).clicked().then_some(purpose).or(chosen);
                }
                (summary.level.clone(), theme::faint(format!("{}  ·  {}", summary::progress(summary), age(stored))))
            }
            Err(fault) => (
                stored.path.file_name().unwrap_or_default().display().to_string(),
                theme::faint(fault.as_str()).color(theme::BAD),
            ),
        };
        ui.with_layout(Layout::top_down(Align::LEFT), |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.add_space(2.0);
            ui.add(Label::new(theme::bold(printable(&title), 15.0)).truncate());
            ui.add(Label::new(about).truncate());
        });
        chosen
    }
}
