//! The editor as a whole: what it holds, and one frame of it.

mod autosave;
mod banners;
mod bin;
mod bots;
mod commands;
mod files;
mod generating;
mod importing;
mod layout;
mod mods;
mod pages;
mod paste;
mod project;
mod proving;
mod questions;
mod recent;
mod resolved;
mod sharing;
mod storing;
mod watch;

use std::sync::Arc;

use autosave::Autosave;
use banners::Notice;
use egui::{Context, TopBottomPanel};
use files::Files;
use importing::Importing;
use layout::Panels;
use ninefold_balance::{Advice, TowersByWave};
use ninefold_content::{Catalog, Library};
use ninefold_platform::Home;
use ninefold_sim::World;
use ninefold_storage::recovery::AbandonedDraft;
use ninefold_ui::{Camera, Sprites, View, theme};
use pages::Pages;
use proving::Proving;
use questions::Pending;
use watch::FileWatch;

use crate::action::{Action, Exit};
use crate::lab::Lab;
use crate::level::OpenLevel;
use crate::level::selection::{Part, Selection};
use crate::pages::Page;
use crate::panels::help::help_ui;
use crate::panels::level_generator::LevelGenerator;
use crate::panels::raw_text::RawText;
use crate::panels::toolbar::{Played, Toolbar};
use crate::preview::towers::PreviewTowers;
use crate::preview::{BoardEvents, Preview};
use crate::project::fresh_level;
use crate::touch;

pub struct Editor {
    open_level: OpenLevel,
    /// What a level is played with that is in no project.
    content: Arc<Library>,
    pages: Pages,
    proving: Proving,
    /// Takes the place of the panels while the file does not parse.
    raw: Option<RawText>,
    files: Files,
    autosave: Autosave,
    watch: FileWatch,
    importing: Importing,
    level_generator: LevelGenerator,
    preview_towers: PreviewTowers,
    lab: Lab,
    panels: Panels,
    tab: Tab,
    exit: Exit,
    shows_help: bool,
    is_on_tablet: bool,
    notice: Option<Notice>,
    request: Option<Request>,
}

/// What the editor asks of whoever owns the window.
pub enum Request {
    /// Play this world, whose next wave waits to be called, and then come back.
    Playtest(Box<World>),
    /// Show the coach's mended game, and come back.
    WatchAdvice(Arc<Advice>),
    /// Go on with the game that waits. The editor must be kept, since it may hold unsaved work.
    Resume,
    /// Open the campaign of the installed pack with this id, and come back.
    PlayPack(String),
    Leave,
    Quit,
}

/// The world to draw in the rectangle that the panels leave free.
pub struct LiveBoard<'a> {
    pub view: View,
    pub world: &'a World,
    /// How far into the next tick to draw it.
    pub tick_share: f32,
    /// It is of an earlier level: the document has errors, or the watched bot has yet to play the latest edit.
    pub stale: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Timeline,
    Charts,
    Content,
    Problems,
    Balance,
}

impl Editor {
    /// An editor with a new level.
    pub fn new(library: Arc<Library>, home: Home) -> Self {
        let document = fresh_level(files::UNTITLED, &library);
        Self {
            content: Arc::clone(&library),
            pages: Pages::new(&home),
            proving: Proving::default(),
            autosave: Autosave::offering(AbandonedDraft::find(&home)),
            files: Files::new(home, document.clone()),
            open_level: OpenLevel::new(library, document),
            raw: None,
            watch: FileWatch::default(),
            importing: Importing::default(),
            level_generator: LevelGenerator::default(),
            preview_towers: PreviewTowers::default(),
            lab: Lab::default(),
            panels: Panels::default(),
            tab: Tab::Timeline,
            exit: Exit::Menu,
            shows_help: false,
            is_on_tablet: false,
            notice: None,
            request: None,
        }
    }

    /// What the sprites passed to [`Self::ui`] must be made for.
    pub fn catalog(&self) -> &Arc<Catalog> {
        // A showcase has the same tables, with the towers that it has made up at their end.
        let shown = self.pages.tables.showcase.level().filter(|_| self.pages.page == Page::Tables);
        shown.map_or(self.open_level.catalog(), |level| level.shared_catalog())
    }

    /// Goes on with other content. The work, its undo and the view stay.
    pub fn set_library(&mut self, library: Arc<Library>) {
        self.content = Arc::clone(&library);
        if self.open_level.project().is_some() {
            return;
        }
        // A level of the mod's own has no file to watch.
        let is_untouched = self.files.path.is_none() && self.raw.is_none() && !self.is_edited();
        let newer = library.successor(self.open_level.document(), &self.open_level.library).filter(|_| is_untouched);
        self.files.saved = newer.clone().or(self.files.saved.take());
        let open_level = OpenLevel::new(library, newer.unwrap_or_else(|| self.open_level.document().clone()));
        let old = std::mem::replace(&mut self.open_level, open_level);
        (self.open_level.selection, self.open_level.history) =
            (old.selection.within(self.open_level.document()), old.history);
        self.open_level.query = old.query;
        let old = std::mem::take(&mut self.panels);
        (self.panels.board, self.panels.camera) = (old.board, old.camera);
        (self.panels.preview.playhead, self.panels.preview.paused) = (old.preview.playhead, old.preview.paused);
        self.lab.reset();
    }

    /// On a tablet the controls are large enough for a finger, and an upright screen has a layout of its own.
    pub fn set_on_tablet(&mut self, is_on_tablet: bool) {
        self.is_on_tablet = is_on_tablet;
    }

    pub fn set_exit(&mut self, exit: Exit) {
        self.exit = exit;
    }

    /// Plays the level on this difficulty or in this challenge, if it has that.
    pub fn show_variant(&mut self, variant: &ninefold_content::Variant) {
        let mut slots = self.open_level.variant_slots().into_iter();
        if let Some(slot) = slots.find(|slot| slot.id(self.open_level.document()) == variant.id()) {
            self.open_level.view(slot);
        }
    }

    /// Selects the wave with this index, or the nearest that there is.
    pub fn show_wave(&mut self, wave: usize) {
        self.open_level.choose(Selection { wave, part: Part::Group(0) }, None);
    }

    /// Stops the live board this many seconds into the wave.
    pub fn seek(&mut self, seconds: f64) {
        (self.panels.preview.playhead, self.panels.preview.paused) = (seconds, true);
    }

    /// Takes the towers of a game that was just played, for the live board and the next playtest.
    pub fn set_playtest_towers(&mut self, towers_by_wave: TowersByWave) {
        self.preview_towers.set_playtest(towers_by_wave);
    }

    /// Answers the window's close button: [`Request::Quit`] follows, once no work would be lost.
    pub fn ask_to_quit(&mut self) {
        self.ask_to_save_before(Pending::Quit);
    }

    /// Likewise, for [`Request::Leave`].
    pub fn ask_to_leave(&mut self) {
        self.ask_to_save_before(Pending::Leave);
    }

    pub fn live_board(&self) -> Option<LiveBoard<'_>> {
        let (Panels { preview, camera, board, .. }, tables) = (&self.panels, &self.pages.tables);
        if self.pages.page != Page::Level {
            let world = tables.showcase.preview.fight().filter(|_| self.pages.page == Page::Tables)?.world();
            let (view, tick_share) =
                (Camera::default().view(&world.level().map, tables.board), tables.showcase.preview.tick_share());
            return Some(LiveBoard { view, world, tick_share, stale: tables.showcase.is_stale });
        }
        let world = preview.fight().filter(|_| self.raw.is_none())?.world();
        let view = camera.view(&world.level().map, *board);
        Some(LiveBoard {
            view,
            world,
            tick_share: preview.tick_share(),
            stale: self.open_level.level().is_none() || self.awaits_bot() || !self.open_level.project_report().is_ok(),
        })
    }

    pub fn take_board_events(&mut self) -> BoardEvents {
        self.preview_mut().take_board_events()
    }

    /// That of the page which is shown.
    fn preview_mut(&mut self) -> &mut Preview {
        if self.pages.page == Page::Tables { &mut self.pages.tables.showcase.preview } else { &mut self.panels.preview }
    }

    pub fn ui(&mut self, ctx: &Context, sprites: &Sprites) -> Option<Request> {
        touch::fitted(ctx, self.is_on_tablet, || self.frame_ui(ctx, sprites))
    }

    fn frame_ui(&mut self, ctx: &Context, sprites: &Sprites) -> Option<Request> {
        let is_raw = self.raw.is_some();
        let is_asking = self.files.question.is_some()
            || self.importing.is_asking()
            || self.level_generator.is_open
            || self.pages.is_asking();
        let suits_text =
            |action| matches!(action, Action::Save | Action::SaveAs | Action::New | Action::Open | Action::Leave);
        let is_on_level = self.pages.page == Page::Level;
        let suits_pages = |action| {
            suits_text(action)
                || matches!(
                    action,
                    Action::Undo
                        | Action::Redo
                        | Action::Help
                        | Action::Playtest
                        | Action::PlayFromStart
                        | Action::TogglePreview
                )
        };
        let mut actions = Action::pressed(ctx, |action| {
            !is_asking && (!is_raw || suits_text(action)) && (is_on_level || suits_pages(action))
        });
        self.follow_steps(ctx);
        if !is_raw && !is_asking {
            self.read_pastes(ctx);
            self.import_upload();
        }

        let (file, recent) = (&self.files.name(), &self.files.recent);
        let played = match self.shown_proposal() {
            Some(_) => Played::Proposal,
            None if self.lab.has_proposal() => Played::Untuned,
            None => Played::Level,
        };
        let (dirty, exit) = (self.is_dirty(), self.exit);
        let toolbar = Toolbar { open_level: &self.open_level, file, recent, dirty, exit, is_raw, is_on_level, played };
        let mut proof_ui =
            |ui: &mut egui::Ui, actions: &mut Vec<Action>| self.proving.menu_ui(ui, &self.open_level, actions);
        TopBottomPanel::top("editor toolbar")
            .frame(theme::panel())
            .show(ctx, |ui| toolbar.ui(ui, &mut proof_ui, &mut actions));
        self.strips_ui(ctx);
        if let Some(raw) = &mut self.raw {
            if let Some(document) = raw.ui(ctx) {
                self.load_corrected(document);
            }
        } else {
            self.pages_ui(ctx, sprites, &mut actions);
        }
        let work = |open: &OpenLevel| (open.document().clone(), open.project().map(|project| project.files.clone()));
        let shown = work(&self.open_level);
        // After the widgets, so that a save holds what was typed in the same frame.
        for action in actions {
            self.perform(action, ctx);
        }
        if self.shows_help {
            help_ui(ctx, &mut self.shows_help);
        }
        self.matching_ui(ctx, sprites);
        self.level_generator_ui(ctx, sprites);
        self.questions_ui(ctx);
        self.notice_ui(ctx);
        self.advance(ctx.input(|input| input.unstable_dt));
        // Without threads the bots play a slice in each frame, also while nothing moves.
        if self.lab.is_busy() {
            ctx.request_repaint();
        }
        if work(&self.open_level) != shown {
            cancel_widget_edits(ctx);
        }
        self.request.take()
    }

    fn advance(&mut self, seconds: f32) {
        self.follow_storing();
        match self.request {
            Some(Request::Leave | Request::Quit) => {}
            // No frame of the editor's follows for a while.
            Some(_) => self.save_draft(f32::INFINITY),
            None => {
                self.look_for_abandoned_drafts(seconds);
                self.watch_file(seconds);
                self.save_draft(seconds);
            }
        }
        self.follow_project_level();
        self.follow_proof();
        match self.pages.page {
            Page::Level => {}
            Page::Tables => return self.pages.tables.advance(seconds, &self.open_level),
            _ => return,
        }
        self.follow_lab();
        let proposed = self.shown_proposal().cloned();
        let Panels { totals, preview, .. } = &mut self.panels;
        totals.follow(proposed.as_ref().or(self.open_level.last_good()));
        preview.advance(seconds);
        preview.follow(totals, self.open_level.selection.wave, &self.preview_towers);
    }
}

/// The document has changed under the widgets. A drag, or a number being typed, would write what it holds back into it.
fn cancel_widget_edits(ctx: &Context) {
    ctx.stop_dragging();
    ctx.memory_mut(|memory| memory.focused().into_iter().for_each(|focused| memory.data.remove::<String>(focused)));
}
