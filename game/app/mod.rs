//! The stack of screens: the menu at the bottom, and games and editors opened from it and from each other.

mod changes;
mod cover;
mod notice;
mod page;
mod reload;
mod rescue;
mod settings;
mod sounds;

use std::sync::Arc;

pub(crate) use changes::{Change, Opening};
use cover::Cover;
pub(crate) use cover::Topic;
use ninefold_content::{Catalog, Library, Ticks};
use ninefold_editor::{Editor, Request};
use ninefold_sim::EventSink;
use ninefold_ui::Sprites;
use notice::Notice;
use reload::ModWatch;

use crate::board::{Effects, Scene, paint_gate_signs};
use crate::coop::Lobby;
use crate::menu::Menu;
use crate::play::Play;
use crate::profile::Profile;

pub(crate) struct App {
    library: Arc<Library>,
    mod_watch: Option<ModWatch>,
    pub(crate) profile: Profile,
    menu: Menu,
    /// Above the menu. Only the last is shown, and only it moves. A game and the editor that was opened from it change
    /// places as the player goes to and fro, so that the editor keeps its unsaved work and its undo.
    screens: Vec<Screen>,
    cover: Option<Cover>,
    notice: Notice,
    /// Of the editor's live board.
    effects: Effects,
    change: Option<Change>,
}

pub(crate) enum Screen {
    Play(Box<Play>),
    Editor(Box<Editor>),
    Lobby(Box<Lobby>),
}

impl App {
    pub(crate) fn new(library: Arc<Library>, profile: Profile, screen: Option<Screen>) -> Self {
        let (menu, screens) = (Menu::new(Arc::clone(&library)), screen.into_iter().collect());
        Self {
            menu,
            library,
            mod_watch: None,
            profile,
            screens,
            cover: None,
            notice: Notice::default(),
            effects: Effects::default(),
            change: None,
        }
    }

    pub(crate) fn library(&self) -> &Arc<Library> {
        &self.library
    }

    /// What the top screen's pictures must be made for.
    pub(crate) fn catalog(&self) -> &Arc<Catalog> {
        if let Some(Cover::Guide(_, catalog)) = &self.cover {
            return catalog;
        }
        match self.screens.last() {
            None => self.menu.catalog(),
            Some(Screen::Play(play)) => play.level().shared_catalog(),
            Some(Screen::Editor(editor)) => editor.catalog(),
            Some(Screen::Lobby(lobby)) => lobby.catalog().unwrap_or_else(|| self.menu.catalog()),
        }
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        self.read_page();
        self.follow_mod(seconds);
        self.notice.show(self.profile.take_fault());
        self.notice.advance(seconds);
        match self.screens.last_mut() {
            None => self.menu.advance(seconds),
            Some(Screen::Play(play)) => {
                play.surround(&self.profile.settings, self.cover.is_some());
                play.advance(seconds);
                play.claim(|world| self.profile.record(&self.library, world));
            }
            Some(Screen::Lobby(lobby)) => {
                lobby.advance();
                // Until the host has sent a level, the title's game goes on beside the form.
                if lobby.scene().is_none() {
                    self.menu.advance(seconds);
                }
            }
            Some(Screen::Editor(_)) => {}
        }
    }

    /// Moves a picture's game on, to the next frame of an animation.
    pub(crate) fn roll(&mut self, ticks: Ticks) {
        if let Some(Screen::Play(play)) = self.screens.last_mut() {
            play.roll(ticks);
        }
    }

    pub(crate) fn ui(&mut self, ctx: &egui::Context, sprites: &Sprites) {
        self.covered_ui(ctx, sprites, |app| app.screen_ui(ctx, sprites));
        self.notice.ui(ctx);
        self.mod_watch.iter_mut().for_each(|watch| watch.ui(ctx));
        self.read_window_keys(ctx);
        // A slider is written once it is let go.
        if !ctx.is_using_pointer() {
            self.profile.settings.save();
        }
    }

    fn screen_ui(&mut self, ctx: &egui::Context, sprites: &Sprites) {
        let change = match self.screens.last_mut() {
            None => self.menu.ui(ctx, sprites, &mut self.profile),
            Some(Screen::Play(play)) => play.ui(ctx, sprites),
            Some(Screen::Lobby(lobby)) => lobby.ui(ctx),
            Some(Screen::Editor(editor)) => editor.ui(ctx, sprites).map(|request| match request {
                Request::Playtest(world) => Change::Playtest(world),
                Request::Resume => Change::Resume,
                Request::Leave => Change::Back,
                Request::Quit => Change::Quit,
            }),
        };
        self.change = change.or(self.change.take());
        self.show_board_events();
        if let (Some(Screen::Editor(_)), Some(scene)) = (self.screens.last(), self.scene()) {
            let painter = egui::Painter::new(ctx.clone(), egui::LayerId::background(), scene.view.rect);
            paint_gate_signs(&painter, scene.view, &scene.world.level().map, true);
        }
    }

    /// The live board's effects age by its ticks and not by the clock, so they stand still with the playhead.
    fn show_board_events(&mut self) {
        let Some(Screen::Editor(editor)) = self.screens.last_mut() else { return };
        let (board_events, tick) = (editor.take_board_events(), Ticks::ONE.seconds() as f32);
        if board_events.has_jumped {
            self.effects = Effects::default();
        }
        for events in board_events.ticks {
            self.effects.age(tick, tick);
            events.into_iter().for_each(|event| self.effects.emit(event));
        }
    }

    pub(crate) fn scene(&self) -> Option<Scene<'_>> {
        let scene = match self.screens.last() {
            None => self.menu.scene(),
            Some(Screen::Play(play)) => Some(play.scene()),
            Some(Screen::Lobby(lobby)) => lobby.scene().or_else(|| self.menu.scene()),
            Some(Screen::Editor(editor)) => editor.live_board().map(|stage| Scene {
                view: stage.view,
                tick_share: stage.tick_share,
                effects: Some(&self.effects),
                dimmed: stage.stale,
                ..Scene::plain(stage.world, stage.view.rect)
            }),
        };
        Some(Scene { comforts: self.profile.settings.show, ..scene? })
    }
}
