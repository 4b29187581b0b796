//! Going from screen to screen.

use std::path::PathBuf;
use std::sync::Arc;

use ninefold_editor::{Editor, Exit};
use ninefold_sim::World;
use ninefold_storage::LevelFile;

use super::cover::{Cover, Topic};
use super::{App, Screen};
use crate::assets;
use crate::coop::Lobby;
use crate::menu::PageName;
use crate::play::{Origin, Play};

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
    Turn(PageName),
    Settings,
    Guide(Option<Topic>),
    /// With a sentence on what could not be done.
    Complain(String),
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
    /// Quits, unless an editor holds unsaved work: then that comes to the front and asks.
    pub(crate) fn ask_to_quit(&mut self) {
        self.cover = None;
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
            Some(Change::Turn(page)) => self.menu.turn_to(page, &self.profile),
            Some(Change::Settings) => self.cover = Some(Cover::Settings(Default::default())),
            Some(Change::Guide(topic)) => self.open_guide(topic),
            Some(Change::Complain(fault)) => self.notice.show(Some(fault)),
            Some(Change::Back) => self.back(),
            Some(Change::Quit) => {
                for screen in &mut self.screens {
                    if let Screen::Play(play) = screen {
                        play.close();
                    }
                }
                self.profile.settings.save();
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
                Opening::Text(path) => editor.open_or_show_error(&path),
            }
            self.screens.push(Screen::Editor(Box::new(editor)));
        }
        if let [.., Screen::Play(play), Screen::Editor(editor)] = &mut self.screens[..] {
            editor.set_exit(play.exit());
            if editor.first_level().is_some() {
                editor.show_wave(wave);
                editor.set_playtest_towers(play.towers_by_wave());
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
        self.menu.refresh();
        let Some(Screen::Play(mut play)) = self.screens.pop() else { return };
        self.notice.show(play.close());
        if let Some(level) = play.won_level() {
            self.menu.lead_on_from(level, &self.profile);
        }
        let Some(Screen::Editor(editor)) = self.screens.last_mut() else { return };
        if play.is_playtest() {
            editor.set_playtest_towers(play.towers_by_wave());
        } else if editor.is_dirty() {
            editor.set_exit(Exit::Menu);
            editor.ask_to_leave();
        } else {
            self.screens.pop();
        }
    }
}
