//! The editor as a screen: its live board, and the way to and from a game.

use std::sync::Arc;

use egui::{Context, LayerId, Painter};
use ninefold_content::{Catalog, Library, Ticks};
use ninefold_editor::{self as editor, Editor, Exit};
use ninefold_render::{Effects, Scene, paint_gate_signs};
use ninefold_sim::EventSink;
use ninefold_ui::Sprites;

use super::request::{Destination, EditorStart, GameStart, Handover, PausedGame, Request};
use super::screen::{Audio, Role, Screen, Shared};
use crate::scaling::WindowSize;

pub(crate) struct EditorScreen {
    editor: Editor,
    /// Of the live board.
    effects: Effects,
    /// What a game that has been left has to tell the menu, which waits until the editor is left too.
    handover: Handover,
}

impl EditorScreen {
    pub(crate) fn new(editor: Editor) -> Self {
        Self { editor, effects: Effects::default(), handover: Handover::Nothing }
    }

    pub(super) fn open(start: EditorStart, shared: &Shared) -> Self {
        let mut screen = Self::new(Editor::new(Arc::clone(&shared.library), shared.home.clone()));
        match start {
            EditorStart::NewLevel => {}
            EditorStart::NewPack => screen.editor.ask_for_new_pack(None),
            EditorStart::Project(path) => screen.editor.open_or_show_error(&path),
            EditorStart::Recovery => screen.editor.recover(),
            EditorStart::Level(file) => screen.editor.load(file),
            EditorStart::Text(path) => screen.editor.open_or_show_error(&path),
            EditorStart::Game(file, game) => {
                screen.editor.load(file);
                screen.follow_game(game);
            }
        }
        screen
    }

    /// Shows the game's next wave against its towers, unless the designer has gone on to another level.
    fn follow_game(&mut self, game: PausedGame) {
        self.editor.set_exit(Exit::Game { started: game.waves_started });
        if self.editor.first_level().is_some() {
            self.editor.show_variant(&game.variant);
            self.editor.show_wave(game.waves_started);
            self.editor.set_playtest_towers(game.towers);
        }
    }

    /// The editor stays beneath the game with its undo, unless it holds nothing of use.
    fn back_to_game(&self) -> Request {
        match self.editor.first_level() {
            None if !self.editor.is_dirty() => Request::Close(Handover::Nothing),
            file => Request::Swap(Handover::Edited(file)),
        }
    }

    /// The effects age by the live board's ticks and not by the clock, so they stand still with the playhead.
    fn show_events(&mut self) {
        let (events, tick) = (self.editor.take_board_events(), Ticks::ONE.seconds() as f32);
        if events.has_jumped {
            self.effects = Effects::default();
        }
        for of_tick in events.ticks {
            self.effects.age(tick, tick);
            of_tick.into_iter().for_each(|event| self.effects.emit(event));
        }
    }
}

impl Screen for EditorScreen {
    fn ui(&mut self, ctx: &Context, sprites: &Sprites, _: &mut Shared) -> Option<Request> {
        self.editor.set_on_tablet(WindowSize::of(ctx).is_tablet);
        let request = self.editor.ui(ctx, sprites);
        self.show_events();
        if let Some(scene) = self.scene() {
            let painter = Painter::new(ctx.clone(), LayerId::background(), scene.view.rect);
            paint_gate_signs(&painter, scene.view, scene.world, true);
        }
        Some(match request? {
            editor::Request::Playtest(world) => Destination::Game(GameStart::Playtest(world)).into(),
            editor::Request::WatchAdvice(advice) => Destination::Game(GameStart::PlaytestAdvice(advice)).into(),
            editor::Request::PlayPack(id) => Destination::Campaign { pack: Some(id), won: None }.into(),
            editor::Request::Resume => self.back_to_game(),
            editor::Request::Leave => Request::Close(std::mem::take(&mut self.handover)),
            editor::Request::Quit => Request::Quit,
        })
    }

    fn role(&self) -> Role {
        Role::Editor
    }

    fn scene(&self) -> Option<Scene<'_>> {
        self.editor.live_board().map(|board| Scene {
            view: board.view,
            tick_share: board.tick_share,
            effects: Some(&self.effects),
            dimmed: board.stale,
            ..Scene::plain(board.world, board.view.rect)
        })
    }

    fn catalog(&self) -> Option<&Arc<Catalog>> {
        Some(self.editor.catalog())
    }

    /// A designer works for hours, and would hear the same tune.
    fn take_audio(&mut self) -> Audio {
        Audio::Silence
    }

    fn resume(&mut self, handover: Handover, _: &Shared) -> Option<Request> {
        match handover {
            Handover::PlaytestEnded(towers, won) => {
                self.editor.set_playtest_towers(towers);
                won.into_iter().for_each(|game| self.editor.note_win(*game));
            }
            Handover::GamePaused(game) => self.follow_game(game),
            Handover::GameLeft { .. } if !self.editor.is_dirty() => return Some(Request::Close(handover)),
            Handover::GameLeft { .. } => {
                self.handover = handover;
                self.editor.set_exit(Exit::Menu);
                self.editor.ask_to_leave();
            }
            Handover::Nothing | Handover::DialogClosed | Handover::Edited(_) => {}
        }
        None
    }

    fn follow_library(&mut self, _: &Library, shared: &Shared) {
        self.editor.set_library(Arc::clone(&shared.library));
    }

    fn has_unsaved_work(&self) -> bool {
        self.editor.is_dirty()
    }

    fn ask_to_quit(&mut self) {
        self.editor.ask_to_quit();
    }

    fn save_now(&mut self) {
        self.editor.save_draft_now();
    }

    fn rescue(&mut self) -> Option<String> {
        self.editor
            .save_draft_now()
            .map(|path| format!("Your work is under Recover unsaved work, as {}", path.display()))
    }
}
