//! What the stack asks of every screen. A simple one needs only [`Screen::ui`].

use std::sync::Arc;

use egui::Context;
use ninefold_content::{Catalog, Level, Library, Ticks};
use ninefold_platform::Home;
use ninefold_render::Scene;
use ninefold_sound::{Cues, Mood};
use ninefold_ui::Sprites;

use super::request::{Handover, Request};
use crate::assets;
use crate::profile::Profile;

/// What all screens have in common.
pub(crate) struct Shared {
    pub(crate) library: Arc<Library>,
    pub(crate) home: Home,
    pub(crate) profile: Profile,
}

impl Shared {
    /// With the player's own home folder, settings and progress.
    pub(crate) fn of_player(library: Arc<Library>) -> Self {
        let home = assets::home();
        home.clear_leftovers();
        Self { library, profile: Profile::of(&home), home }
    }
}

pub(crate) trait Screen {
    /// Lays out its panels and reads its input. `sprites` are made for [`Self::catalog`].
    fn ui(&mut self, ctx: &Context, sprites: &Sprites, shared: &mut Shared) -> Option<Request>;

    /// Called before `ui` in each frame in which any of it shows. `is_covered` says that another screen is over it.
    fn advance(&mut self, _seconds: f32, _is_covered: bool, _shared: &mut Shared) {}

    fn role(&self) -> Role {
        Role::Menu
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::Own
    }

    /// The world to draw behind its panels.
    fn scene(&self) -> Option<Scene<'_>> {
        None
    }

    /// Whether it has a connection to other players, which must be served at full pace even while nothing shows.
    fn is_online(&self) -> bool {
        false
    }

    /// What its pictures must be made for, if not the library's own content.
    fn catalog(&self) -> Option<&Arc<Catalog>> {
        self.scene().map(|scene| scene.world.level().shared_catalog())
    }

    /// The level that is being played on it.
    fn level(&self) -> Option<&Arc<Level>> {
        None
    }

    /// Called once a frame.
    fn take_audio(&mut self) -> Audio {
        Audio::Menu
    }

    /// It is at the front again.
    fn resume(&mut self, _handover: Handover, _shared: &Shared) -> Option<Request> {
        None
    }

    /// A mod has been reloaded, and `shared` has the new library.
    fn follow_library(&mut self, _earlier: &Library, _shared: &Shared) {}

    /// Whether the player must be asked before it closes.
    fn has_unsaved_work(&self) -> bool {
        false
    }

    /// Asks the player about that work, and then requests to quit.
    fn ask_to_quit(&mut self) {}

    /// How it makes way for a screen beneath that must ask about its work.
    fn step_aside(&mut self) -> Request {
        Request::Close(Handover::Nothing)
    }

    /// The program is about to end, or may be ended without warning. It returns once all is written, or has failed.
    fn save_now(&mut self) {}

    /// After a panic, saves what it can. Returns a line that says where.
    fn rescue(&mut self) -> Option<String> {
        None
    }

    /// It leaves the stack. Returns a sentence on what could not be saved.
    fn close(&mut self) -> Option<String> {
        None
    }

    /// Moves a screenshot on, to the next frame of an animation.
    fn roll(&mut self, _ticks: Ticks) {}
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// It holds nothing that would be missed, so a link may close it.
    Menu,
    Game,
    /// Every key is its own.
    Editor,
}

/// What shows behind a screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Backdrop {
    Own,
    /// The board of the screen beneath, without its panels.
    BoardBeneath,
    /// All of the screen beneath, which gets no keys. This makes it a dialog.
    ScreenBeneath,
}

pub(crate) enum Audio {
    Menu,
    Game { cues: Cues, mood: Mood },
    Silence,
}
