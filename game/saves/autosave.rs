//! Writing one game's files away from the frame, in order, until each is stored.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::time::Duration;

use ninefold_platform::{Home, disk};
use ninefold_sim::{FileError, Save, World, WorldHash};
use ninefold_storage::UserFile;

use super::job::{Attempt, Job, Purpose, Work};
use super::{SaveFolder, last_game};
use crate::profile::RETRY_SECONDS;

/// What a page gives to saving in each frame: of play, and while the player waits for it.
const SLICE: Duration = Duration::from_millis(4);
const HURRIED_SLICE: Duration = Duration::from_millis(25);

pub(crate) struct Autosave {
    home: Home,
    /// The game's own file, once it has one.
    file: Option<UserFile>,
    /// What that file holds, or will once the jobs are done.
    kept: Option<Moment>,
    /// The commands that the game had been given when it was read from that file.
    commands_read: Option<usize>,
    waiting: VecDeque<Job>,
    working: Option<(Purpose, Work)>,
    /// Written, but the browser has not said yet that they are stored.
    unconfirmed: Vec<Job>,
    failed: Vec<Job>,
    /// Why a job has failed, until all are done.
    fault: Option<String>,
    /// Seconds until the failed jobs are tried again.
    retry_in: f32,
    /// A save that the player asked for is stored, and they have not been told.
    has_saved: bool,
    news: Option<SaveNews>,
}

/// Tells whether a game has gone on.
#[derive(Clone, Copy, PartialEq)]
struct Moment(WorldHash, usize);

impl Moment {
    fn of(world: &World) -> Self {
        Self(world.hash(), world.journal().len())
    }
}

#[derive(Debug, PartialEq)]
pub(crate) enum SaveState<'a> {
    Stored,
    Busy,
    /// With the reason. It is being tried again.
    Failed(&'a str),
}

#[derive(Debug, PartialEq)]
pub(crate) enum SaveNews {
    /// The save that the player asked for is stored, and nothing else has failed.
    Saved,
    Failed(String),
    /// What had failed is stored after all.
    Recovered,
    /// The game's file was changed by another window, so it has a new one.
    Moved,
}

impl Autosave {
    pub(crate) fn new(home: Home) -> Self {
        let (file, kept, commands_read, waiting, working, unconfirmed, failed, fault, news) = Default::default();
        Self {
            home,
            file,
            kept,
            commands_read,
            waiting,
            working,
            unconfirmed,
            failed,
            fault,
            retry_in: 0.0,
            has_saved: false,
            news,
        }
    }

    /// With the same home, and no file yet.
    pub(crate) fn for_another_game(&self) -> Self {
        Self::new(self.home.clone())
    }

    /// Goes on in the file that `world` was read from, if that is an autosave.
    pub(crate) fn continue_in(&mut self, file: UserFile, world: &World) {
        if file.path().parent() == Some(&SaveFolder::Games.path(&self.home)) {
            last_game::note_played(&self.home, file.path());
            (self.file, self.kept) = (Some(file), Some(Moment::of(world)));
            self.commands_read = Some(world.journal().len());
        }
    }

    /// The game has changed in a way that its state may not show, such as its level.
    pub(crate) fn note_change(&mut self) {
        self.kept = None;
    }

    /// The game keeps its file, but is not the one to continue.
    pub(crate) fn abandon(&mut self) {
        self.finish();
        self.file.iter().for_each(|file| last_game::note_abandoned(&self.home, file.path()));
    }

    /// Brings the game's own file up to date.
    pub(crate) fn keep(&mut self, world: &World) {
        let (moment, is_autosave) = (Moment::of(world), |job: &Job| job.purpose == Purpose::Autosave);
        let has_gone_on = self.kept.replace(moment) != Some(moment);
        let is_under_way = matches!(self.working, Some((Purpose::Autosave, _)))
            || self.waiting.iter().chain(&self.unconfirmed).chain(&self.failed).any(is_autosave);
        if has_gone_on || !(is_under_way || self.file.as_ref().is_some_and(UserFile::is_current)) {
            self.waiting.retain(|job| !is_autosave(job));
            let mut job = Job::new(Purpose::Autosave, &self.home, world);
            // Time passes in a window that was only left open, too.
            job.is_last_played = has_gone_on && self.commands_read != Some(world.journal().len());
            self.add(job);
        }
    }

    /// Adds this moment to the player's saves.
    pub(crate) fn save(&mut self, world: &World) {
        self.retry_now();
        self.add(Job::new(Purpose::Manual, &self.home, world));
    }

    /// Puts a game that is about to be given up in the bin.
    pub(crate) fn keep_in_bin(&mut self, world: &World) {
        self.add(Job::new(Purpose::Discarded, &self.home, world));
    }

    /// The next failure is news again.
    pub(crate) fn retry_now(&mut self) {
        self.fault = None;
        self.retry();
    }

    pub(crate) fn state(&self) -> SaveState<'_> {
        match &self.fault {
            Some(fault) => SaveState::Failed(fault),
            None if self.is_idle() => SaveState::Stored,
            None => SaveState::Busy,
        }
    }

    /// Call it once a frame.
    pub(crate) fn advance(&mut self, seconds: f32) -> Option<SaveNews> {
        self.retry_in -= seconds;
        if self.retry_in <= 0.0 {
            self.retry();
        }
        self.work(Some(SLICE));
        self.news.take()
    }

    /// Call it in each frame in which the player waits.
    pub(crate) fn hurry(&mut self) {
        self.work(Some(HURRIED_SLICE));
    }

    /// Waits until each job has had an attempt, and returns why one has failed.
    pub(crate) fn finish(&mut self) -> Option<&str> {
        self.retry();
        while !self.waiting.is_empty() || self.working.is_some() {
            self.work(None);
        }
        self.fault.as_deref()
    }

    /// After a panic, which may have come in the middle of a tick: adds this moment to the player's saves if it reads
    /// back, and otherwise the latest start of a wave that does.
    pub(crate) fn rescue(&mut self, world: &World) -> Option<PathBuf> {
        // The panic may have been that of a job.
        let _ = catch_unwind(AssertUnwindSafe(|| self.finish().is_none()));
        let reads_back = |world: &World| {
            let save = Save { world: world.clone(), autopilot: None };
            catch_unwind(AssertUnwindSafe(|| Save::from_bytes(&save.to_bytes()?))).is_ok_and(|read| read.is_ok())
        };
        let earlier = world.wave_starts().rev().filter_map(|start| world.rewound(start.wave));
        SaveFolder::Saves.add(&self.home, [world.clone()].into_iter().chain(earlier).find(reads_back)?).ok()
    }

    fn is_idle(&self) -> bool {
        self.waiting.is_empty() && self.working.is_none() && self.unconfirmed.is_empty() && self.failed.is_empty()
    }

    fn add(&mut self, job: Job) {
        self.waiting.push_back(job);
        self.start_next();
    }

    /// A failed job is older than any that waits.
    fn retry(&mut self) {
        self.failed.drain(..).rev().for_each(|job| self.waiting.push_front(job));
    }

    fn start_next(&mut self) {
        if self.working.is_none()
            && let Some(mut job) = self.waiting.pop_front()
        {
            if job.purpose == Purpose::Autosave {
                // An earlier moment must not be written after this one.
                [&mut self.failed, &mut self.unconfirmed]
                    .into_iter()
                    .for_each(|jobs| jobs.retain(|it| it.purpose != job.purpose));
                job.file.clone_from(&self.file);
            }
            self.working = Some((job.purpose, Work::start(job)));
        }
    }

    fn work(&mut self, slice: Option<Duration>) {
        if let Some((purpose, work)) = self.working.take() {
            match work.go_on(slice) {
                Ok(attempt) => self.note(attempt),
                Err(work) => self.working = Some((purpose, work)),
            }
        }
        for job in std::mem::take(&mut self.unconfirmed) {
            match job.file.as_ref().map_or(Some(Ok(())), |file| disk::confirmation(file.path())) {
                None => self.unconfirmed.push(job),
                Some(Ok(())) => self.has_saved |= job.purpose == Purpose::Manual,
                Some(Err(error)) => self.fail(job, &FileError::Unwritable(error)),
            }
        }
        self.start_next();
        if self.is_idle() {
            let recovered = self.fault.take().map(|_| SaveNews::Recovered);
            self.news =
                std::mem::take(&mut self.has_saved).then_some(SaveNews::Saved).or(recovered).or(self.news.take());
        }
    }

    fn note(&mut self, (job, result): Attempt) {
        if job.purpose == Purpose::Autosave {
            let before = std::mem::replace(&mut self.file, job.file.clone());
            if before.zip(self.file.as_ref()).is_some_and(|(before, now)| before.path() != now.path()) {
                self.news = Some(SaveNews::Moved);
            }
        }
        match result {
            Ok(()) => self.unconfirmed.push(job),
            Err(fault) => self.fail(job, &fault),
        }
    }

    /// Only the first failure in a row is news.
    fn fail(&mut self, job: Job, fault: &FileError) {
        self.failed.push(job);
        self.retry_in = RETRY_SECONDS;
        if self.fault.replace(fault.to_string()).is_none() {
            self.news = Some(SaveNews::Failed(fault.to_string()));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use ninefold_sim::Command;
    use tempfile::TempDir;

    use super::*;
    use crate::assets::{self, testing};
    use crate::saves::{self, unfinished};

    /// A game that has been saved once.
    fn saved() -> (TempDir, Home, World, Autosave) {
        let folder = tempfile::tempdir().unwrap();
        let mut world = World::new(assets::built_in(&testing::library(), "cold_snap").unwrap(), 0);
        world.record();
        let home = Home::new(folder.path().to_owned());
        let mut autosave = Autosave::new(home.clone());
        autosave.continue_in(UserFile::new(home.saves().join("chosen.ninefold")), &world);
        autosave.keep(&world);
        assert_eq!(autosave.finish(), None);
        (folder, home, world, autosave)
    }

    #[test]
    fn a_game_has_one_file_with_its_latest_state_until_that_is_damaged() {
        let (_folder, home, mut world, mut autosave) = saved();
        for _ in 0..5 {
            world.tick(&mut ());
            autosave.keep(&world);
        }
        assert_eq!(autosave.finish(), None);
        let (first, summary) = unfinished(&home).unwrap();
        assert_eq!(
            (SaveFolder::Games.list(&home).len(), SaveFolder::Saves.list(&home).len(), summary.tick),
            (1, 0, world.now())
        );

        fs::write(&first.path, "damaged").unwrap();
        world.tick(&mut ());
        autosave.keep(&world);
        assert_eq!(autosave.finish(), None);
        assert_eq!(autosave.advance(0.0), Some(SaveNews::Moved));
        assert_eq!(fs::read(&first.path).unwrap(), b"damaged");
        assert_eq!(Save::read(&unfinished(&home).unwrap().0.path).unwrap().world.hash(), world.hash());
    }

    #[test]
    fn a_window_that_is_only_left_open_does_not_become_the_game_to_continue() {
        let (_folder, home, mut world, mut autosave) = saved();
        let (mut stale, file) = saves::open(&unfinished(&home).unwrap().0.path).unwrap();
        let mut other = Autosave::new(home.clone());
        other.continue_in(file, &stale);
        let keep = |autosave: &mut Autosave, world: &World| {
            autosave.keep(world);
            assert_eq!(autosave.finish(), None);
            saves::open(&unfinished(&home).unwrap().0.path).unwrap().0.hash()
        };
        world.apply(Command::CallWave, &mut ()).unwrap();
        keep(&mut autosave, &world);
        stale.tick(&mut ());
        assert_eq!(keep(&mut other, &stale), world.hash());
        stale.apply(Command::CallWave, &mut ()).unwrap();
        assert_eq!(keep(&mut other, &stale), stale.hash());
    }

    #[test]
    fn saving_does_not_load_the_old_file() {
        let (_folder, home, mut world, mut autosave) = saved();
        // Only its contents would show that this is not the file that was written.
        let old = unfinished(&home).unwrap().0;
        fs::write(&old.path, vec![0; fs::read(&old.path).unwrap().len()]).unwrap();
        fs::File::options().write(true).open(&old.path).unwrap().set_modified(old.saved).unwrap();
        world.tick(&mut ());
        autosave.keep(&world);
        assert_eq!(autosave.finish(), None);
        assert_eq!(saves::open(&old.path).unwrap().0.hash(), world.hash());
    }

    #[test]
    fn a_save_is_made_away_from_the_frame_that_asks_for_it() {
        let (_folder, _, world, mut autosave) = saved();
        autosave.save(&world);
        assert!(matches!(autosave.working, Some((Purpose::Manual, Work::Thread(_)))));
        assert_eq!((autosave.state(), &autosave.news), (SaveState::Busy, &None));
        assert_eq!(autosave.finish(), None);
        assert_eq!(autosave.advance(0.0), Some(SaveNews::Saved));
    }

    #[test]
    fn a_failed_autosave_is_said_once_and_tried_again_with_the_latest_state() {
        let (folder, home, mut world, mut autosave) = saved();
        fs::rename(home.games(), folder.path().join("aside")).unwrap();
        fs::write(home.games(), "in the way").unwrap();
        for is_first in [true, false] {
            world.tick(&mut ());
            autosave.keep(&world);
            assert!(autosave.finish().is_some());
            assert_eq!(matches!(autosave.advance(0.0), Some(SaveNews::Failed(_))), is_first);
        }
        fs::remove_file(home.games()).unwrap();
        fs::rename(folder.path().join("aside"), home.games()).unwrap();
        let mut news = autosave.advance(RETRY_SECONDS);
        while autosave.working.is_some() {
            news = autosave.advance(0.0);
        }
        assert_eq!((news, autosave.state()), (Some(SaveNews::Recovered), SaveState::Stored));
        assert_eq!((SaveFolder::Games.list(&home).len(), unfinished(&home).unwrap().1.tick), (1, world.now()));
    }
}
