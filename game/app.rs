//! The stack of screens: the menu at the bottom, and games and editors opened from it and from each other.

use std::path::PathBuf;
use std::sync::Arc;

use ninefold_content::{Catalog, Level, Library};
use ninefold_editor::skin::Sprites;
use ninefold_editor::{Editor, Exit, LevelFile, Request};

use crate::assets;
use crate::board::{Scene, paint_gate_signs};
use crate::menu::Menu;
use crate::play::{Origin, Play};

pub(crate) struct App {
    library: Arc<Library>,
    menu: Menu,
    /// Above the menu. Only the last is shown, and only it moves.
    screens: Vec<Screen>,
    change: Option<Change>,
}

pub(crate) enum Screen {
    Play(Box<Play>),
    Editor(Box<Editor>),
}

/// What a screen asks for. It happens after the frame is drawn.
pub(crate) enum Change {
    Play(Arc<Level>, Origin),
    /// With the index of the wave to show.
    Edit(Opening, usize),
    Restart,
    Back,
    Quit,
}

/// What an editor starts with.
pub(crate) enum Opening {
    NewLevel,
    Level(LevelFile),
    /// A file that does not parse, to be mended as text.
    Text(PathBuf),
}

impl App {
    pub(crate) fn new(library: Arc<Library>, screen: Option<Screen>) -> Self {
        Self { menu: Menu::new(Arc::clone(&library)), library, screens: screen.into_iter().collect(), change: None }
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
        }
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        match self.screens.last_mut() {
            None => self.menu.advance(seconds),
            Some(Screen::Play(play)) => play.advance(seconds),
            Some(Screen::Editor(_)) => {}
        }
    }

    pub(crate) fn ui(&mut self, ctx: &egui::Context, sprites: &Sprites) {
        let change = match self.screens.last_mut() {
            None => self.menu.ui(ctx, sprites),
            Some(Screen::Play(play)) => play.ui(ctx, sprites),
            Some(Screen::Editor(editor)) => editor.ui(ctx, sprites).map(|request| match request {
                Request::Playtest(level) => Change::Play(level, Origin::Playtest),
                Request::Leave => Change::Back,
                Request::Quit => Change::Quit,
            }),
        };
        self.change = change.or(self.change.take());
        if let (Some(Screen::Editor(_)), Some(scene)) = (self.screens.last(), self.scene()) {
            let painter = egui::Painter::new(ctx.clone(), egui::LayerId::background(), scene.view.rect);
            paint_gate_signs(&painter, scene.view, &scene.world.level().map, true);
        }
    }

    pub(crate) fn scene(&self) -> Option<Scene<'_>> {
        match self.screens.last() {
            None => self.menu.scene(),
            Some(Screen::Play(play)) => Some(play.scene()),
            Some(Screen::Editor(editor)) => editor.stage().map(|stage| Scene {
                tick_share: stage.tick_share,
                dimmed: stage.stale,
                ..Scene::plain(stage.world, stage.rect)
            }),
        }
    }

    /// Quits, unless an editor holds unsaved work: then that comes to the front and asks.
    pub(crate) fn ask_to_quit(&mut self) {
        let unsaved =
            self.screens.iter().rposition(|screen| matches!(screen, Screen::Editor(editor) if editor.is_dirty()));
        self.screens.truncate(unsaved.map_or(usize::MAX, |unsaved| unsaved + 1));
        match self.screens.last_mut() {
            Some(Screen::Editor(editor)) if unsaved.is_some() => editor.ask_to_quit(),
            _ => self.change = Some(Change::Quit),
        }
    }

    /// Makes the change that this frame asked for. Returns whether to go on.
    pub(crate) fn change_screen(&mut self) -> bool {
        match self.change.take() {
            None => {}
            Some(Change::Play(level, origin)) => self.screens.push(Screen::Play(Box::new(Play::new(level, origin)))),
            Some(Change::Edit(opening, wave)) => {
                let exit = if self.screens.is_empty() { Exit::Menu } else { Exit::Game };
                let mut editor = Editor::new(Arc::clone(&self.library), assets::levels_folder(), exit);
                match opening {
                    Opening::NewLevel => {}
                    Opening::Level(file) => editor.load(file),
                    Opening::Text(path) => editor.open_or_complain(&path),
                }
                editor.show_wave(wave);
                self.screens.push(Screen::Editor(Box::new(editor)));
            }
            Some(Change::Restart) => {
                if let Some(Screen::Play(play)) = self.screens.last_mut() {
                    play.restart(&self.library);
                }
            }
            Some(Change::Back) => {
                if let (Some(Screen::Editor(editor)), Some(Screen::Play(play))) =
                    (self.screens.pop(), self.screens.last_mut())
                    && let Some(path) = editor.home_of_first_level()
                {
                    play.follow_file(path);
                }
                self.menu.forget_levels();
            }
            Some(Change::Quit) => return false,
        }
        true
    }
}
