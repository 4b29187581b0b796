//! What the game remembers of its player between runs.

mod award;
mod format;
mod json_file;
mod merge;
mod progress;
mod scores;
mod settings;
mod unlocks;

pub(crate) use award::Award;
pub(crate) use format::Format;
pub(crate) use json_file::{JsonFile, RETRY_SECONDS};
pub(crate) use merge::Merge;
use ninefold_content::Library;
use ninefold_platform::Home;
pub(crate) use progress::{Progress, Stars};
pub(crate) use scores::Scores;
pub(crate) use settings::{Scale, Settings, Volume};

/// The default remembers nothing, and is for pictures.
#[derive(Default)]
pub(crate) struct Profile {
    pub(crate) settings: JsonFile<Settings>,
    pub(crate) progress: JsonFile<Progress>,
    pub(crate) scores: JsonFile<Scores>,
}

impl Profile {
    pub(crate) fn of(home: &Home) -> Self {
        Self {
            settings: JsonFile::read(home.settings()),
            progress: JsonFile::read(home.progress()),
            scores: JsonFile::read(home.scores()),
        }
    }

    /// Lets time pass, for the writes that are to be tried again.
    pub(crate) fn advance(&mut self, seconds: f32) {
        self.settings.advance(seconds);
        self.progress.advance(seconds);
        self.scores.advance(seconds);
    }

    /// What went wrong with a file since this was last asked.
    pub(crate) fn take_fault(&mut self) -> Option<String> {
        let faults = [self.settings.take_fault(), self.progress.take_fault(), self.scores.take_fault()];
        faults.into_iter().flatten().reduce(|a, b| a + "\n" + &b)
    }

    /// Whether the campaign's level in this place may be played. A mod's wins are not kept, so it opens them all.
    pub(crate) fn is_open(&self, library: &Library, place: usize) -> bool {
        let is_won = |place| library.campaign().get(place).is_some_and(|id: &String| self.progress.is_won(id));
        library.is_modded() || place == 0 || is_won(place - 1) || is_won(place)
    }
}
