//! The list of saved games and replays.

mod row;

use std::sync::Arc;

use egui::{Align, Align2, Context, Id, Label, Layout, Modal, Rect, RichText, ScrollArea, Ui, vec2};
use ninefold_content::{Library, printable};
use ninefold_platform::page::{self, Inbox};
use ninefold_platform::{Home, IS_BROWSER};
use ninefold_sim::{FileError, Save};
use ninefold_storage::{bin, keep_upload};
use ninefold_ui::theme::Tile;
use ninefold_ui::{Pointer, Sprites, TARGET, icon, theme};
use row::Row;

use super::bar;
use super::request::{Destination, Handover, Request};
use super::screen::{Backdrop, Screen, Shared};
use super::watermark::paint_watermark;
use crate::saves::{EXTENSION, SaveFolder, SavedGame};

const ROW: f32 = 52.0;
/// Of a row that has its buttons beneath its words.
const TALL_ROW: f32 = 98.0;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Folder(SaveFolder),
    /// That of both folders.
    Bin,
}

const FOLDERS: [SaveFolder; 2] = [SaveFolder::Games, SaveFolder::Saves];

const TABS: [(Tab, &str); 3] =
    [(Tab::Folder(SaveFolder::Games), "Every game"), (Tab::Folder(SaveFolder::Saves), "Your saves"), (Tab::Bin, "Bin")];
const FOR_GOOD: &str = "These games cannot be brought back afterwards.";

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
        if bar::is_compact(ctx) {
            return self.compact_ui(ctx, shared);
        }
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
        let row = Row::new;
        let rows = match tab {
            Tab::Folder(folder) => folder.list(home).into_iter().map(|game| row(game, None)).collect(),
            Tab::Bin => {
                let deleted = FOLDERS.into_iter().flat_map(|folder| bin::list(&folder.path(home)));
                deleted.filter_map(|it| Some(row(SavedGame::at(it.path().to_owned())?, Some(it)))).collect()
            }
        };
        Self { tab, rows, asks_to_empty: false, fault: None, is_closed: false }
    }

    fn about(&self, ctx: &Context) -> String {
        match self.tab {
            Tab::Folder(SaveFolder::Games) => {
                "Each game is saved at every wave and when you leave it, and can be watched from its start.".to_owned()
            }
            Tab::Folder(SaveFolder::Saves) => {
                let how = if Pointer::of(ctx).is_finger() { "Its menu" } else { "Ctrl+S" };
                format!("{how} saves a game at any moment. Playing on from such a save never changes it.")
            }
            Tab::Bin => format!("What you have deleted, or left by a rewind: the last {} of each list.", bin::CAPACITY),
        }
    }

    fn emptiness(&self) -> &'static str {
        if self.tab == Tab::Bin { "It is empty." } else { "There are none yet." }
    }

    fn empty_the_bin(&mut self, home: &Home) {
        let emptied = FOLDERS.into_iter().try_for_each(|folder| bin::empty(&folder.path(home)));
        let fault = emptied.err().map(|error| format!("The bin cannot be emptied: {error}."));
        *self = Self { fault, ..Self::of(Tab::Bin, home) };
    }

    fn compact_ui(&mut self, ctx: &Context, Shared { home, library, .. }: &Shared) -> Option<Request> {
        let is_bin = self.tab == Tab::Bin;
        let action = match is_bin {
            true => self.rows.iter().any(Row::is_deleted).then(|| Tile::new(icon::TRASH, "Empty")),
            false => IS_BROWSER.then(|| Tile::new(icon::UPLOAD_SIMPLE, "Upload")),
        };
        let shown = theme::Sheet::new("games", "Saved games", 680.0).action(action).show(ctx, |ui| {
            // The tabs keep their place, however long each list is.
            ui.set_min_height(ui.available_height());
            let tabs = TABS.map(|(tab, name)| (tab, theme::switch(name, self.tab == tab)));
            if let Some(tab) = theme::buttons_ui(ui, TARGET, tabs.into()) {
                *self = Self::of(tab, home);
            }
            if self.rows.is_empty() {
                ui.vertical_centered(|ui| {
                    ui.add_space(24.0);
                    ui.label(theme::bold(self.emptiness(), 17.0).color(theme::FAINT));
                    ui.label(theme::faint(self.about(ctx)));
                });
                return Ok(None);
            }
            let (height, count) = (if bar::is_upright(ctx) { TALL_ROW } else { ROW }, self.rows.len());
            let contents =
                |ui: &mut Ui, rows: std::ops::Range<usize>| rows_ui(ui, &mut self.rows[rows], height, library);
            theme::list(ui, 0.0, |ui, area| area.show_rows(ui, height, count, contents))
        });
        if shown.is_acted_on && !is_bin {
            page::ask_for_upload(Inbox::Game);
        }
        self.asks_to_empty |= shown.is_acted_on && is_bin;
        match self.asks_to_empty.then(|| theme::ask(ctx, "Empty the bin?", FOR_GOOD, "Delete for good")).flatten() {
            Some(true) => self.empty_the_bin(home),
            Some(false) => self.asks_to_empty = false,
            None => {}
        }
        let closes = (shown.is_closed || shown.is_escaped).then_some(Request::Close(Handover::DialogClosed));
        match self.fault.take().map_or(shown.inner, Err) {
            Ok(destination) => destination.map(Request::Replace).or(closes),
            Err(fault) => Some(Request::Complain(fault)),
        }
    }

    fn contents_ui(&mut self, ui: &mut Ui, Shared { home, library, .. }: &Shared) -> Option<Destination> {
        ui.set_width(680.0);
        ui.horizontal(|ui| self.head_ui(ui, home));
        ui.label(theme::faint(self.about(ui.ctx())));
        ui.add_space(6.0);
        let mut result = Ok(None);
        let list = ScrollArea::vertical().auto_shrink(false).max_height(400.0).min_scrolled_height(400.0);
        list.show_rows(ui, ROW, self.rows.len(), |ui, rows| {
            if rows.is_empty() {
                let words = self.emptiness();
                let room = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), 380.0));
                let crest = paint_watermark(ui.painter(), room);
                let line = crest.center_bottom() + vec2(0.0, 12.0);
                ui.painter().text(line, Align2::CENTER_TOP, words, theme::bold_font(17.0), theme::FAINT);
            }
            result = rows_ui(ui, &mut self.rows[rows], ROW, library);
        });
        self.foot_ui(ui, home);
        result.map_err(|fault| self.fault = Some(fault)).ok()?
    }

    fn head_ui(&mut self, ui: &mut Ui, home: &Home) {
        ui.label(theme::bold("Saved games", 22.0).color(theme::ACCENT));
        ui.add_space(12.0);
        for (tab, name) in TABS {
            if ui.add(theme::switch(name, self.tab == tab)).clicked() {
                *self = Self::of(tab, home);
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            self.is_closed |= ui.button("Close").clicked();
            if self.tab == Tab::Bin {
                self.asks_to_empty |= self.rows.iter().any(Row::is_deleted) && ui.button("Empty the bin").clicked();
            } else if IS_BROWSER && ui.button(format!("{} Upload", icon::UPLOAD_SIMPLE)).clicked() {
                page::ask_for_upload(Inbox::Game);
            }
        });
    }

    /// The question is far from the button that raises it, so no double click answers it.
    fn foot_ui(&mut self, ui: &mut Ui, home: &Home) {
        if self.asks_to_empty {
            ui.horizontal(|ui| {
                ui.label(FOR_GOOD);
                self.asks_to_empty = !ui.button("Keep them").clicked();
                if ui.button(RichText::new("Delete for good").color(theme::BAD)).clicked() {
                    self.empty_the_bin(home);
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

/// The failure is a sentence.
fn rows_ui(ui: &mut Ui, rows: &mut [Row], height: f32, library: &Arc<Library>) -> Result<Option<Destination>, String> {
    let answers = rows.iter_mut().map(|row| row.ui(ui, height, library));
    answers.filter(|answer| !matches!(answer, Ok(None))).last().unwrap_or(Ok(None))
}
