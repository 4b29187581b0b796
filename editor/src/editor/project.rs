//! A project on the disk: opening and saving it, following other programs' changes, and sending it out.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use egui::Context;
use ninefold_content::{Archive, Report};
use ninefold_platform::{IS_BROWSER, page};
use ninefold_storage::{
    Arrival, FileKind, FileStamp, Shelf, UserFile, keep_in_bin, new_project, project_stamps, write_project,
};
use ninefold_ui::ChooserMode;

use super::questions::{Pending, Question};
use super::{Editor, Notice, Request};
use crate::level::{OpenLevel, report_text};
use crate::pages::new_pack::{Answer, NewPack};
use crate::project::{Project, ProjectFiles};

/// Files in Base64, as a draft holds them. One that is deleted has none.
type Changes = BTreeMap<String, Option<String>>;

/// What is stored at `path`, if anything still is, with a draft's changes.
pub(super) fn with_changes(path: &Path, changes: Changes) -> ProjectFiles {
    let mut files = ProjectFiles::new(path, &Archive::open(path).unwrap_or_default());
    let decoded = |code: String| Some(Arc::new(BASE64_STANDARD.decode(code).ok()?.into()));
    changes.into_iter().for_each(|(file, code)| files.put(&file, code.and_then(decoded)));
    files
}

/// The project as it was last read or written.
pub(super) struct Stored {
    pub(super) files: ProjectFiles,
    stamps: Vec<(PathBuf, Option<FileStamp>)>,
    /// The files that another program has changed while the editor had changes of its own in them.
    disputed: Vec<String>,
    /// The level that the panels are set up for.
    level: String,
}

impl Editor {
    /// For a project in this empty folder, or else among the player's own.
    pub fn ask_for_new_pack(&mut self, folder: Option<PathBuf>) {
        self.pages.new_pack = Some(NewPack::new(folder));
    }

    pub(super) fn new_pack_ui(&mut self, ctx: &Context) {
        let Some(answer) = self.pages.new_pack.as_mut().and_then(|dialog| dialog.ui(ctx)) else { return };
        let folder = self.pages.new_pack.take().and_then(|dialog| dialog.folder);
        let Answer::Make(id, archive) = answer else { return self.ask_to_leave() };
        let home = &self.files.home;
        let made = match folder {
            Some(folder) => write_project(&folder, &Archive::default(), &archive, home).map(|()| folder),
            None => new_project(home, &id, &archive),
        };
        match made {
            Ok(path) => self.ask_to_save_before(Pending::OpenFile(path)),
            Err(error) => self.notice = Some(Notice::Failed(format!("The pack cannot be made: {error}."))),
        }
    }

    /// A folder that holds no content starts a new pack.
    pub(super) fn open_project(&mut self, path: &Path) -> Result<(), Report> {
        let (stamps, archive) = (project_stamps(path), Archive::open(path)?);
        if !archive.has_content() && path.is_dir() {
            self.ask_for_new_pack(Some(path.to_owned()));
        } else {
            self.load_project(path, &archive, stamps);
        }
        Ok(())
    }

    fn load_project(&mut self, path: &Path, archive: &Archive, stamps: Vec<(PathBuf, Option<FileStamp>)>) {
        let (files, shelf) =
            (ProjectFiles::new(path, archive), Shelf::new(&self.files.home, self.content.game_files()));
        self.start_afresh(OpenLevel::of_project(Arc::clone(&self.content), Project::new(files.clone(), shelf)));
        self.files.set_path(None, None);
        super::recent::add(&self.files.home, path);
        let level = self.open_level.project().map(|project| project.level.clone()).unwrap_or_default();
        self.files.project = Some(Stored { files, stamps, disputed: Vec::new(), level });
    }

    /// Sets the panels up again once another of the project's levels is open, as after an undo.
    pub(super) fn follow_project_level(&mut self) {
        if let Some((stored, project)) = self.files.project.as_mut().zip(self.open_level.project())
            && stored.level != project.level
        {
            stored.level.clone_from(&project.level);
            (self.panels, self.preview_towers, self.proving) = Default::default();
            self.lab.reset();
        }
    }

    /// Takes in what another program has written, as a step of undo. Where both have changed a file, the editor's stays.
    pub(super) fn watch_project(&mut self) {
        let Some((stored, project)) = self.files.project.as_mut().zip(self.open_level.project()) else { return };
        let stamps = project_stamps(stored.files.folder());
        if stamps == stored.stamps {
            return;
        }
        // A folder that has gone is written whole by the next save.
        let theirs = match Archive::open(stored.files.folder()) {
            Ok(archive) => ProjectFiles::new(stored.files.folder(), &archive),
            Err(_) if stamps.is_empty() => ProjectFiles::new(stored.files.folder(), &Archive::default()),
            Err(_) => return,
        };
        let (mine, unlike) = (project.files.differences(&stored.files), project.files.differences(&theirs));
        let changed =
            theirs.differences(&stored.files).into_iter().filter(|file| unlike.contains(file) && !stamps.is_empty());
        let (disputed, taken): (Vec<_>, Vec<_>) = changed.partition(|file| mine.contains(file));
        stored.disputed.extend(disputed.iter().cloned());
        (stored.files, stored.stamps) = (theirs.clone(), stamps);
        self.open_level.edit_project(|project| taken.iter().for_each(|file| project.files.take(file, &theirs)));
        if !disputed.is_empty() {
            let words = format!(
                "{} changed on disk, and so has your version. Saving keeps yours, and puts the other in the bin.",
                disputed.join(", ")
            );
            self.notice = Some(Notice::Failed(words));
        } else if !taken.is_empty() {
            self.notice = Some(Notice::done(format!(
                "Reloaded {}, which changed on disk",
                taken[..taken.len().min(3)].join(", ")
            )));
        }
    }

    /// Writes each file that has changed, where it came from.
    pub(super) fn save_project(&mut self, then: Option<Pending>) {
        self.watch_project();
        let Some((stored, project)) = self.files.project.as_mut().zip(self.open_level.project()) else { return };
        let (home, folder, changed) =
            (&self.files.home, stored.files.folder().to_owned(), project.files.differences(&stored.files));
        let mut new = stored.files.clone();
        changed.iter().for_each(|file| new.take(file, &project.files));
        let mut replaced = stored.disputed.iter().filter_map(|file| Some((file, stored.files.bytes(file)?)));
        let written = replaced.try_for_each(|(file, bytes)| keep_in_bin(file, bytes, home).map(drop));
        if let Err(error) = written.and_then(|()| write_project(&folder, &stored.files.archive(), &new.archive(), home))
        {
            let words = format!(
                "Could not save {}: {error}. Your work is still here, and the Pack page writes it as a zip.",
                folder.display()
            );
            return self.notice = Some(Notice::Failed(words));
        }
        (stored.files, stored.stamps, stored.disputed) = (new, project_stamps(&folder), Vec::new());
        self.open_level.history.end_step();
        let place = if IS_BROWSER { "this browser".to_owned() } else { folder.display().to_string() };
        self.notice = Some(self.export_after_saving(format!(
            "Saved {} in {place}",
            ninefold_ui::describe::counted(changed.len(), "file")
        )));
        self.proceed_once_stored(&folder, then);
    }

    /// The files that are not saved, as a draft holds them.
    pub(super) fn unsaved_files(&self) -> Option<Changes> {
        let (stored, project) = self.files.project.as_ref().zip(self.open_level.project())?;
        let coded =
            |file: String| (file.clone(), project.files.bytes(&file).map(|bytes| BASE64_STANDARD.encode(&***bytes)));
        Some(project.files.differences(&stored.files).into_iter().map(coded).collect())
    }

    pub(super) fn recover_project(&mut self, path: &Path, changes: Changes) {
        self.load_project(path, &Archive::open(path).unwrap_or_default(), project_stamps(path));
        // The files may have changed since, so a save keeps what it replaces.
        self.files.project.iter_mut().for_each(|stored| stored.disputed = changes.keys().cloned().collect());
        self.open_level.edit_project(|project| project.files = with_changes(path, changes));
    }

    /// The pack as it is now, checked as it will be on arrival. If it is refused, a notice says why.
    fn finished_pack(&mut self) -> Option<Arrival> {
        let Project { files, shelf, .. } = self.open_level.project()?;
        let arrival = shelf.receive(files.folder(), files.archive(), &ninefold_render::check_pack_art);
        arrival.map_err(|report| self.notice = Some(Notice::Failed(report_text(&report)))).ok()
    }

    pub(super) fn play_pack(&mut self) {
        let Some((arrival, project)) = self.finished_pack().zip(self.open_level.project()) else { return };
        match project.shelf.install(&arrival) {
            Ok(_) => self.request = Some(Request::PlayPack(arrival.pack.id)),
            Err(error) => self.notice = Some(Notice::Failed(format!("It cannot be installed: {error}."))),
        }
    }

    pub(super) fn ask_where_to_zip(&mut self) {
        let Some(Arrival { pack, .. }) = self.finished_pack() else { return };
        let name = ninefold_storage::plain_name(&format!("{}-{}", pack.id, pack.version), "zip");
        if IS_BROWSER {
            return self.write_zip(Path::new(&name));
        }
        let chooser =
            ninefold_ui::Chooser::new("Write the pack", &self.files.home.projects(), &ChooserMode::Export(name));
        self.files.question = Some(Question::WhereToZip(chooser));
    }

    /// In a page it is downloaded.
    pub fn write_zip(&mut self, path: &Path) {
        let Some(arrival) = self.finished_pack() else { return };
        let written = arrival.to_zip(path).map_err(|report| report_text(&report)).and_then(|zip| match IS_BROWSER {
            true => {
                page::download(&path.to_string_lossy(), &zip);
                Ok(())
            }
            false => UserFile::claim(path, FileKind::Zip)
                .and_then(|mut file| file.write(&zip))
                .map_err(|error| format!("{error}.")),
        });
        self.notice = Some(match written {
            Ok(()) => Notice::done(format!("Wrote {}. A friend installs it under Packs.", path.display())),
            Err(why) => Notice::Failed(format!("Could not write {}: {why}", path.display())),
        });
    }
}
