//! The stack of screens: the menu at the bottom, and games and editors opened from it and from each other.

use std::path::PathBuf;
use std::sync::Arc;

use ninefold_content::{Catalog, Library, Ticks};
use ninefold_editor::skin::Sprites;
use ninefold_editor::{Editor, Exit, LevelFile, Request};
use ninefold_sim::{EventSink, World};

use crate::assets;
use crate::board::{Effects, Scene, paint_gate_signs};
use crate::coop::Lobby;
use crate::menu::Menu;
use crate::play::{Origin, Play};

pub(crate) struct App {
    library: Arc<Library>,
    menu: Menu,
    /// Above the menu. Only the last is shown, and only it moves. A game and the editor that was opened from it change
    /// places as the player goes to and fro, so that the editor keeps its unsaved work and its undo.
    screens: Vec<Screen>,
    /// Of the editor's live board.
    effects: Effects,
    change: Option<Change>,
}

pub(crate) enum Screen {
    Play(Box<Play>),
    Editor(Box<Editor>),
    Lobby(Box<Lobby>),
}

/// What a screen asks for. It happens after the frame is drawn.
pub(crate) enum Change {
    Open(Screen),
    /// From a lobby to its game.
    Replace(Box<Play>),
    Playtest(Box<World>),
    /// With the index of the wave to show.
    Edit(Opening, usize),
    /// From the editor to the game that it was opened from.
    Resume,
    Restart,
    Back,
    Quit,
}

impl Change {
    /// To host this game, or else to join one.
    pub(crate) fn lobby(offered: Option<World>) -> Self {
        Self::Open(Screen::Lobby(Box::new(Lobby::new(offered))))
    }
}

/// What an editor starts with.
pub(crate) enum Opening {
    NewLevel,
    /// The work that an editor left unsaved.
    Recovery,
    Level(LevelFile),
    /// A file that does not parse, to be mended as text.
    Text(PathBuf),
}

impl App {
    pub(crate) fn new(library: Arc<Library>, screen: Option<Screen>) -> Self {
        let (menu, screens) = (Menu::new(Arc::clone(&library)), screen.into_iter().collect());
        Self { menu, library, screens, effects: Effects::default(), change: None }
    }

    pub(crate) fn library(&self) -> &Library {
        &self.library
    }

    /// What the top screen's pictures must be made for.
    pub(crate) fn catalog(&self) -> &Arc<Catalog> {
        match self.screens.last() {
            None => self.menu.catalog(),
            Some(Screen::Play(play)) => play.level().shared_catalog(),
            Some(Screen::Editor(editor)) => editor.catalog(),
            Some(Screen::Lobby(lobby)) => lobby.catalog().unwrap_or(self.library.shared_catalog()),
        }
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        match self.screens.last_mut() {
            None => self.menu.advance(seconds),
            Some(Screen::Play(play)) => play.advance(seconds),
            Some(Screen::Lobby(lobby)) => lobby.advance(),
            Some(Screen::Editor(_)) => {}
        }
    }

    pub(crate) fn ui(&mut self, ctx: &egui::Context, sprites: &Sprites) {
        let change = match self.screens.last_mut() {
            None => self.menu.ui(ctx, sprites),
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
        self.show_reel();
        if let (Some(Screen::Editor(_)), Some(scene)) = (self.screens.last(), self.scene()) {
            let painter = egui::Painter::new(ctx.clone(), egui::LayerId::background(), scene.view.rect);
            paint_gate_signs(&painter, scene.view, &scene.world.level().map, true);
        }
    }

    /// The live board's effects age by its ticks and not by the clock, so they stand still with the playhead.
    fn show_reel(&mut self) {
        let Some(Screen::Editor(editor)) = self.screens.last_mut() else { return };
        let (reel, tick) = (editor.take_reel(), Ticks::ONE.seconds() as f32);
        if reel.cut {
            self.effects = Effects::default();
        }
        for events in reel.ticks {
            self.effects.age(tick, tick);
            events.into_iter().for_each(|event| self.effects.emit(event));
        }
    }

    pub(crate) fn scene(&self) -> Option<Scene<'_>> {
        match self.screens.last() {
            None => self.menu.scene(),
            Some(Screen::Play(play)) => Some(play.scene()),
            Some(Screen::Lobby(lobby)) => lobby.scene(),
            Some(Screen::Editor(editor)) => editor.stage().map(|stage| Scene {
                view: stage.view,
                tick_share: stage.tick_share,
                effects: Some(&self.effects),
                dimmed: stage.stale,
                ..Scene::plain(stage.world, stage.view.rect)
            }),
        }
    }

    /// Quits, unless an editor holds unsaved work: then that comes to the front and asks.
    pub(crate) fn ask_to_quit(&mut self) {
        let unsaved =
            self.screens.iter().rposition(|screen| matches!(screen, Screen::Editor(editor) if editor.is_dirty()));
        let Some(unsaved) = unsaved else { return self.change = Some(Change::Quit) };
        // A game that it was opened from stays, in case the answer is no.
        let has_game = matches!(self.screens.get(unsaved + 1), Some(Screen::Play(play)) if !play.is_playtest());
        self.screens.truncate(unsaved + 1 + usize::from(has_game));
        if has_game {
            self.screens.swap(unsaved, unsaved + 1);
        }
        if let Some(Screen::Editor(editor)) = self.screens.last_mut() {
            editor.ask_to_quit();
        }
    }

    /// Makes the change that this frame asked for. Returns whether to go on.
    pub(crate) fn change_screen(&mut self) -> bool {
        match self.change.take() {
            None => {}
            Some(Change::Open(screen)) => self.screens.push(screen),
            Some(Change::Replace(play)) => self.screens = vec![Screen::Play(play)],
            Some(Change::Playtest(world)) => {
                self.screens.push(Screen::Play(Box::new(Play::new(*world, Origin::Playtest))))
            }
            Some(Change::Edit(opening, wave)) => self.edit(opening, wave),
            Some(Change::Resume) => self.resume(),
            Some(Change::Restart) => {
                if let Some(Screen::Play(play)) = self.screens.last_mut() {
                    play.restart(&self.library);
                }
            }
            Some(Change::Back) => self.back(),
            Some(Change::Quit) => {
                for screen in &mut self.screens {
                    if let Screen::Play(play) = screen {
                        play.close();
                    }
                }
                return false;
            }
        }
        true
    }

    fn edit(&mut self, opening: Opening, wave: usize) {
        if let [.., Screen::Editor(_), Screen::Play(_)] = self.screens[..] {
            let last = self.screens.len() - 1;
            self.screens.swap(last - 1, last);
        } else {
            let mut editor = Editor::new(Arc::clone(&self.library), assets::home());
            match opening {
                Opening::NewLevel => {}
                Opening::Recovery => editor.recover(),
                Opening::Level(file) => editor.load(file),
                Opening::Text(path) => editor.open_or_complain(&path),
            }
            self.screens.push(Screen::Editor(Box::new(editor)));
        }
        if let [.., Screen::Play(play), Screen::Editor(editor)] = &mut self.screens[..] {
            editor.set_exit(play.exit());
            if editor.first_level().is_some() {
                editor.show_wave(wave);
                editor.learn(play.playbook());
            }
        }
    }

    fn resume(&mut self) {
        let [.., Screen::Play(play), Screen::Editor(editor)] = &mut self.screens[..] else { return };
        match editor.first_level() {
            Some(file) => play.revise(&self.library, file),
            None if !editor.is_dirty() => return drop(self.screens.pop()),
            None => {}
        }
        let last = self.screens.len() - 1;
        self.screens.swap(last - 1, last);
    }

    fn back(&mut self) {
        self.menu.forget_levels();
        let Some(Screen::Play(mut play)) = self.screens.pop() else { return };
        self.menu.complain(play.close());
        let Some(Screen::Editor(editor)) = self.screens.last_mut() else { return };
        if play.is_playtest() {
            editor.learn(play.playbook());
        } else if editor.is_dirty() {
            editor.set_exit(Exit::Menu);
            editor.ask_to_leave();
        } else {
            self.screens.pop();
        }
    }
}
