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

/// What a level of a campaign waits for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Lock {
    LevelBefore,
    /// In all.
    Stars(u32),
}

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

    /// Whether the campaign's level in this place may be played. A plain mod's wins are not kept, so it opens them all.
    pub(crate) fn is_open(&self, library: &Library, place: usize) -> bool {
        self.lock(library, place).is_none()
    }

    pub(crate) fn lock(&self, library: &Library, place: usize) -> Option<Lock> {
        let is_won = |place| {
            library
                .campaign()
                .get(place)
                .and_then(|id: &String| library.record_key(id))
                .is_some_and(|key| self.progress.is_won(&key))
        };
        let chapter = library.story().chapters.get(place).filter(|_| library.keeps_stars() && !is_won(place))?;
        if place > 0 && !chapter.is_free && !is_won(place - 1) {
            return Some(Lock::LevelBefore);
        }
        (chapter.stars > 0 && self.progress.campaign_stars(library) < chapter.stars)
            .then_some(Lock::Stars(chapter.stars))
    }
}
