//! Saving a level's own content into a mod.

use std::io;
use std::path::{Path, PathBuf};

use ninefold_content::{Files, ModTable, quoted};
use ninefold_platform::disk;
use ninefold_storage::{UserFile, bin};
use ninefold_ui::sentence;

use super::questions::Question;
use super::{Editor, Notice};
use crate::level::{problem_text, report_text};
use crate::panels::content;

const MOST_NAMED: usize = 6;

impl Editor {
    /// Adds the level's own content to the mod in a folder, and asks first if that would change an entry that it has.
    pub fn save_mod_to(&mut self, folder: PathBuf) {
        let tables = self.mod_tables(&folder).unwrap_or_default();
        let replaced: Vec<_> = tables.iter().flat_map(|table| &table.replaced).map(|id| quoted(id)).collect();
        if replaced.is_empty() {
            return self.write_mod(&folder);
        }
        let more = (replaced.len() > MOST_NAMED).then(|| format!("{} more", replaced.len() - MOST_NAMED));
        let names: Vec<_> = replaced.into_iter().take(MOST_NAMED).chain(more).collect();
        let words = format!("the mod has its own {}. All else in it stays as it is.", names.join(", "));
        self.files.question = Some(Question::OverwriteMod(folder, sentence(words)));
    }

    /// The mod is read again, since it may have changed while the question was open.
    pub(super) fn write_mod(&mut self, folder: &Path) {
        let known: Vec<_> = Files::paths(folder).map(|path| UserFile::at(&path)).collect();
        let mods = self.files.home.mods();
        let write = |table: &ModTable| -> io::Result<()> {
            let file = known.iter().find(|file| file.path() == table.path).cloned();
            let mut file = file.unwrap_or_else(|| UserFile::new(table.path.clone()));
            if !table.replaced.is_empty() {
                // A bin within the mod would be warned of as a stray file.
                bin::keep(&mods.join(table.path.file_name().unwrap_or_default()), &disk::read(&table.path, u64::MAX)?)?;
            }
            file.make_folder()?;
            Ok(file.write_document(&table.document)?)
        };
        let written =
            self.mod_tables(folder).and_then(|it| it.iter().try_for_each(write).map_err(|it| format!("{it}.")));
        self.notice = Some(match written {
            Ok(()) => Notice::done(format!("Saved the mod. Play with it by: ninefold --data {}", folder.display())),
            Err(why) => Notice::Failed(format!("Could not save the mod in {}:\n{why}", folder.display())),
        });
    }

    /// One faulty entry would keep the whole mod from loading.
    fn mod_tables(&self, folder: &Path) -> Result<Vec<ModTable>, String> {
        match self.open_level.error_in(&content::pointer()) {
            Some(problem) => Err(format!("The level's content has an error. {}", problem_text(problem))),
            None => ModTable::merged(self.open_level.document(), folder).map_err(|report| report_text(&report)),
        }
    }
}
