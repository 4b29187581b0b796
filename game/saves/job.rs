//! One moment of a game on its way to a file: on a thread, or in a page a slice at a time.

use std::io;
use std::thread::JoinHandle;
use std::time::Duration;

use ninefold_platform::clock::Instant;
use ninefold_platform::{Home, IS_BROWSER};
use ninefold_sim::{FileError, Packing, World};
use ninefold_storage::{UserFile, bin};

use super::{SaveFolder, last_game};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    /// To the game's own file.
    Autosave,
    /// To a new file among the player's saves.
    Manual,
    /// To the bin.
    Discarded,
}

pub(super) struct Job {
    pub(super) purpose: Purpose,
    /// Whether its file becomes the one to continue.
    pub(super) is_last_played: bool,
    /// Absent until the first attempt names one.
    pub(super) file: Option<UserFile>,
    home: Home,
    level: String,
    contents: Contents,
}

enum Contents {
    Packing(Box<Packing>),
    /// They are kept for another attempt.
    Packed(Vec<u8>),
}

pub(super) type Attempt = (Job, Result<(), FileError>);

impl Job {
    pub(super) fn new(purpose: Purpose, home: &Home, world: &World) -> Self {
        let (level, contents) =
            (world.level().name().to_owned(), Contents::Packing(Packing::new(world.clone()).into()));
        Self { purpose, is_last_played: false, file: None, home: home.clone(), level, contents }
    }

    /// Works for about this long. Gives the result once the attempt is over.
    fn work(&mut self, slice: Duration) -> Option<Result<(), FileError>> {
        let started = Instant::now();
        while let Contents::Packing(packing) = &mut self.contents {
            match packing.step() {
                Some(Ok(bytes)) => self.contents = Contents::Packed(bytes),
                Some(Err(fault)) => return Some(Err(fault)),
                None if started.elapsed() >= slice => return None,
                None => {}
            }
        }
        Some(self.write().map_err(FileError::Unwritable))
    }

    /// What is in the file is never read. If it is not the version that this game knows, the game gets a file beside it.
    fn write(&mut self) -> io::Result<()> {
        let Contents::Packed(bytes) = &self.contents else { return Ok(()) };
        let file = match (&mut self.file, self.purpose) {
            (Some(file), _) => file,
            (file, Purpose::Autosave) => file.insert(SaveFolder::Games.new_file(&self.home, &self.level)),
            (file, Purpose::Manual) => file.insert(SaveFolder::Saves.new_file(&self.home, &self.level)),
            (file, Purpose::Discarded) => {
                let kept = bin::keep(SaveFolder::Games.new_file(&self.home, &self.level).path(), bytes);
                return kept.map(|kept| *file = Some(UserFile::at(kept.path())));
            }
        };
        file.make_folder()?;
        match file.write_here_or_beside(bytes).map_err(io::Error::from) {
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
                let mut beside = UserFile::free(file.path());
                beside.write(bytes)?;
                *file = beside;
            }
            written => written?,
        }
        if self.is_last_played {
            last_game::note_played(&self.home, file.path());
        }
        Ok(())
    }
}

/// An attempt that is under way.
pub(super) enum Work {
    Thread(JoinHandle<Attempt>),
    Slices(Box<Job>),
}

impl Work {
    pub(super) fn start(mut job: Job) -> Self {
        if IS_BROWSER {
            return Self::Slices(job.into());
        }
        Self::Thread(std::thread::spawn(move || {
            let result = job.work(Duration::MAX).unwrap_or(Ok(()));
            (job, result)
        }))
    }

    /// Gives the attempt if it is over, and else itself. With no `slice`, it takes as long as it needs.
    pub(super) fn go_on(self, slice: Option<Duration>) -> Result<Attempt, Self> {
        match self {
            Self::Thread(thread) if slice.is_some() && !thread.is_finished() => Err(Self::Thread(thread)),
            Self::Thread(thread) => Ok(thread.join().unwrap_or_else(|cause| std::panic::resume_unwind(cause))),
            Self::Slices(mut job) => match job.work(slice.unwrap_or(Duration::MAX)) {
                Some(result) => Ok((*job, result)),
                None => Err(Self::Slices(job)),
            },
        }
    }
}
