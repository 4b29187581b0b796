//! A save that a browser has yet to confirm. Until it does, the work counts as unsaved, and nothing may drop it.

use std::path::{Path, PathBuf};

use ninefold_platform::disk;

use super::questions::Pending;
use super::{Editor, Notice};

pub(super) struct Storing {
    path: PathBuf,
    then: Option<Pending>,
    /// The page keeps trying.
    pub(super) is_refused: bool,
}

impl Editor {
    /// Call it once `path` is written. Outside a browser it goes on at once.
    pub(super) fn proceed_once_stored(&mut self, path: &Path, then: Option<Pending>) {
        self.files.storing = None;
        match disk::confirmation(path) {
            None => self.files.storing = Some(Storing { path: path.to_owned(), then, is_refused: false }),
            Some(_) => then.into_iter().for_each(|pending| self.proceed(pending)),
        }
    }

    pub(super) fn follow_storing(&mut self) {
        let Some(storing) = &mut self.files.storing else { return };
        match disk::confirmation(&storing.path) {
            Some(Ok(())) => {
                let (then, was_refused) = (storing.then.take(), storing.is_refused);
                self.files.storing = None;
                if was_refused {
                    self.notice = Some(Notice::done(format!("Saved {} after all", self.files.name())));
                }
                then.into_iter().for_each(|pending| self.ask_to_save_before(pending));
            }
            Some(Err(error)) if !storing.is_refused => {
                (storing.then, storing.is_refused) = (None, true);
                let path = storing.path.clone();
                self.complain_of_saving(&path, &error.into());
            }
            _ => {}
        }
    }
}
