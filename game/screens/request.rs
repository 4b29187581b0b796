//! What a screen asks of the stack. These are plain data, so that no screen needs to know another.

use std::path::PathBuf;
use std::sync::Arc;

use ninefold_balance::{Advice, TowersByWave};
use ninefold_content::{HeroId, Level, Library, Origin, TierId, TowerId, Variant};
use ninefold_generator::Daily;
use ninefold_net::Session;
use ninefold_sim::{Breed, World};
use ninefold_storage::{LevelFile, UserFile};
use ninefold_ui::Pointer;

use crate::scaling::WindowSize;

/// The short side of the smallest tablet, less its browser's bars.
const LEAST_TABLET: f32 = 470.0;

/// It is carried out after the frame is drawn.
pub(crate) enum Request {
    Open(Destination),
    /// Closes this screen, and opens another in its place.
    Replace(Destination),
    Close(Handover),
    /// Changes places with the screen beneath. A game and its editor do so, and each keeps its state.
    Swap(Handover),
    /// Shows a sentence on what could not be done.
    Complain(String),
    /// Says for a moment why a button does nothing.
    Refuse(String),
    Quit,
}

/// A screen to open, with what it starts from.
pub(crate) enum Destination {
    Campaign {
        /// The id of the pack whose campaign it is.
        pack: Option<String>,
        /// The record key of a level that has just been won. The one after it is chosen.
        won: Option<String>,
    },
    Levels {
        /// A link that carries a level.
        link: Option<String>,
    },
    Challenges {
        level: Arc<Level>,
        file: LevelFile,
        /// The level's record key, if its wins are recorded.
        id: Option<String>,
    },
    /// This day's level, and those before it.
    Daily(Daily),
    /// A link or a message that should hold a friend's result.
    Result(String),
    Packs,
    SavedGames,
    Lobby {
        /// The game to host. A guest has none.
        offered: Option<Box<World>>,
    },
    Game(GameStart),
    Editor(EditorStart),
    Guide(Option<Topic>),
    Settings,
}

pub(crate) enum GameStart {
    Level(Arc<Level>, LevelFile),
    Playtest(Box<World>),
    /// The coach's mended game, for the editor.
    PlaytestAdvice(Arc<Advice>),
    /// A stored game, with the version of its file that it was read from.
    Resume(Box<World>, Option<UserFile>),
    Watch(Box<World>),
    Shared(Box<Session>),
}

pub(crate) enum EditorStart {
    NewLevel,
    /// The dialog that makes a project.
    NewPack,
    /// A pack's folder or zip.
    Project(PathBuf),
    /// The work that an editor left unsaved.
    Recovery,
    Level(LevelFile),
    /// A file that does not parse, to be mended as text.
    Text(PathBuf),
    /// The level of a game that waits beneath.
    Game(LevelFile, PausedGame),
}

/// A page of the guide.
pub(crate) enum Topic {
    /// As it comes in its wave.
    Enemy(Box<Breed>),
    Tower(TowerId, TierId),
    Hero(HeroId),
    Terrain,
}

/// What a screen that leaves the front tells the one that comes to it.
#[derive(Default)]
pub(crate) enum Handover {
    #[default]
    Nothing,
    /// Only a dialog has closed, so the player never left.
    DialogClosed,
    GameLeft {
        /// The record key of the level that it won stars in.
        won: Option<String>,
    },
    /// With the game, if it was won.
    PlaytestEnded(TowersByWave, Option<Box<World>>),
    GamePaused(PausedGame),
    /// The editor waits beneath. It gives the game's level as it is now, unless it has gone on to another.
    Edited(Option<LevelFile>),
}

/// What an editor needs of the game that waits for it.
pub(crate) struct PausedGame {
    pub(crate) variant: Variant,
    pub(crate) waves_started: usize,
    pub(crate) towers: TowersByWave,
}

impl Request {
    /// Says that the editor has no room on this screen, if it has none.
    pub(crate) fn refusing_the_editor(ctx: &egui::Context) -> Option<Self> {
        let words = "The editor needs a tablet or a computer. This screen is too small for it.";
        let size = WindowSize::of(ctx).size;
        // A large phone would hold it, but at a size that no finger can use.
        let is_phone = Pointer::of(ctx).is_finger() && size.min_elem() < LEAST_TABLET;
        (is_phone || !WindowSize::desk(size).fits()).then(|| Self::Refuse(words.to_owned()))
    }
}

impl Destination {
    /// The lobby of a new game of this level.
    pub(crate) fn hosting(level: Level) -> Self {
        let seed = level.seed();
        Self::Lobby { offered: Some(Box::new(World::new(Arc::new(level), seed))) }
    }
}

impl GameStart {
    /// A stored game goes on, or is watched if it has ended.
    pub(crate) fn continuing(world: World, file: UserFile) -> Self {
        match world.outcome() {
            None => Self::Resume(Box::new(world), Some(file)),
            Some(_) => Self::Watch(Box::new(world)),
        }
    }
}

impl Handover {
    /// The campaign's map, if one of its levels has just been won.
    pub(crate) fn next_level(self, library: &Arc<Library>) -> Option<Destination> {
        let Self::GameLeft { won: Some(won) } = self else { return None };
        let pack = Origin::parts(&won).0.map(str::to_owned);
        // A pack that is not loaded is read only when its campaign opens.
        let is_of_campaign = library.up_to(pack.as_deref()).is_none_or(|it| it.campaign_place(&won).is_some());
        is_of_campaign.then_some(Destination::Campaign { pack, won: Some(won) })
    }
}

impl From<Destination> for Request {
    fn from(destination: Destination) -> Self {
        Self::Open(destination)
    }
}
