//! Opening and saving, and never dropping unsaved work without asking.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ninefold_content::{Decoded, Document, Encodings, Plan, Pointer, Report, decode, limits};
use ninefold_platform::disk::{self, Kind};
use ninefold_platform::{Home, IS_BROWSER};
use ninefold_storage::{FileKind, FileStamp, LevelFile, UserFile, WriteError, file_name};
use ninefold_ui::{Chooser, ChooserMode};

use super::pages::Pages;
use super::project::Stored;
use super::questions::{Pending, Question};
use super::storing::Storing;
use super::watch::Conflict;
use super::{Editor, Notice, Request, Tab, recent};
use crate::level::{OpenLevel, report_text};
use crate::panels::raw_text::RawText;
use crate::project::{fresh_level, id_of};

pub(super) const UNTITLED: &str = "untitled.json";

pub(super) struct Files {
    pub(super) home: Home,
    pub(super) path: Option<PathBuf>,
    /// The file as it was when it was last read or written.
    pub(super) stamp: Option<FileStamp>,
    /// The document that can be dropped without loss.
    pub(super) saved: Option<Document>,
    pub(super) storing: Option<Storing>,
    pub(super) recent: Vec<PathBuf>,
    pub(super) question: Option<Question>,
    /// Another level has taken the place of the one that the editor was opened on.
    pub(super) has_other_level: bool,
    /// With one, the level has no path of its own.
    pub(super) project: Option<Stored>,
}

impl Files {
    pub(super) fn new(home: Home, saved: Document) -> Self {
        let recent = recent::list(&home);
        Self {
            home,
            path: None,
            stamp: None,
            saved: Some(saved),
            storing: None,
            recent,
            question: None,
            has_other_level: false,
            project: None,
        }
    }

    pub(super) fn name(&self) -> String {
        let name = self.project.as_ref().map(|it| it.files.folder()).or(self.path.as_deref()).and_then(Path::file_name);
        name.map_or_else(|| "not saved to a file yet".to_owned(), |name| name.display().to_string())
    }

    pub(super) fn chooser(&self, title: &str, mode: &ChooserMode) -> Chooser {
        let beside = self.path.as_deref().and_then(|path| Some(disk::absolute(path).ok()?.parent()?.to_owned()));
        Chooser::new(title, &beside.filter(|folder| disk::exists(folder)).unwrap_or_else(|| self.home.levels()), mode)
    }

    pub(super) fn set_path(&mut self, path: Option<PathBuf>, stamp: Option<FileStamp>) {
        (self.stamp, self.path) = (stamp, path);
        if let Some(path) = self.path.as_deref().filter(|path| disk::is_file(path)) {
            recent::add(&self.home, path);
            self.recent = recent::list(&self.home);
        }
    }
}

impl Editor {
    /// Replaces what is being edited. If the file has changed since it was read, as during a game, that is noticed.
    pub fn load(&mut self, file: LevelFile) {
        let is_unchanged = |path: &Path| Document::open(path).is_ok_and(|there| there == file.document);
        let stamp = file.path.as_deref().and_then(|path| FileStamp::of(path).filter(|_| is_unchanged(path)));
        self.load_version(file, stamp);
    }

    /// With the version of the file that the document stems from.
    pub(super) fn load_version(&mut self, file: LevelFile, stamp: Option<FileStamp>) {
        self.files.set_path(file.path, stamp);
        self.files.saved = Some(file.document.clone());
        self.start_afresh(OpenLevel::new(Arc::clone(&self.content), file.document));
    }

    pub(super) fn start_afresh(&mut self, open_level: OpenLevel) {
        self.tab = if open_level.report().is_ok() { Tab::Timeline } else { Tab::Problems };
        (self.open_level, self.pages, self.files.project) = (open_level, Pages::new(&self.files.home), None);
        (self.raw, self.notice, self.panels, self.preview_towers, self.watch, self.proving) = Default::default();
        self.files.storing = None;
        self.lab.reset();
    }

    /// Opens a file. One that does not exist yet starts as a new level, and one that does not parse opens as text.
    /// A folder or a zip opens as a project.
    pub fn open(&mut self, path: &Path) -> Result<(), Report> {
        if path.is_dir() || ninefold_storage::is_project(path) {
            return self.open_project(path);
        }
        let (name, stamp) = (path.display().to_string(), FileStamp::of(path));
        let content = Arc::clone(&self.content);
        let fresh = || LevelFile { document: fresh_level(&name, &content), path: Some(path.to_owned()) };
        match LevelFile::open(path) {
            Ok(file) => self.load_version(file, stamp),
            Err(_) if disk::metadata(path).is_err_and(|error| error.kind() == ErrorKind::NotFound) => {
                self.load(fresh())
            }
            Err(report) => {
                let is_small = disk::metadata(path)
                    .is_ok_and(|file| file.kind == Kind::File && file.bytes <= limits::FILE_BYTES as u64);
                let read = || decode(&name, &disk::read(path, u64::MAX).ok()?, Encodings::Unicode).ok();
                let Some(Decoded { text, .. }) = is_small.then(read).flatten() else { return Err(report) };
                self.load_version(fresh(), stamp);
                self.raw = Some(text).filter(|text| !text.trim().is_empty()).map(|text| RawText::new(&name, &text));
            }
        }
        Ok(())
    }

    /// Opens a file in place of this level, or says on screen why it cannot.
    pub fn open_or_show_error(&mut self, path: &Path) {
        match self.open(path) {
            Ok(()) => self.files.has_other_level = true,
            Err(report) => self.notice = Some(Notice::Failed(report_text(&report))),
        }
    }

    /// The level that the editor was opened on, as it is now, saved or not.
    pub fn first_level(&self) -> Option<LevelFile> {
        let is_there = !self.files.has_other_level && self.raw.is_none();
        is_there.then(|| LevelFile { document: self.open_level.document().clone(), path: self.files.path.clone() })
    }

    /// Whether there is work that is not on disk.
    pub fn is_dirty(&self) -> bool {
        self.is_edited() || self.files.storing.is_some() || matches!(self.watch.conflict, Some(Conflict::Broken(_)))
    }

    /// Whether it differs from what was last read or written.
    pub(super) fn is_edited(&self) -> bool {
        match &self.raw {
            Some(raw) => raw.text != raw.saved,
            None if let Some((stored, project)) = self.files.project.as_ref().zip(self.open_level.project()) => {
                stored.files != project.files
            }
            None => self.files.saved.as_ref() != Some(self.open_level.document()),
        }
    }

    /// What saving would write.
    pub(super) fn text(&self) -> String {
        self.raw.as_ref().map_or_else(|| self.open_level.document().to_text(), |raw| raw.text.clone())
    }

    pub(super) fn load_corrected(&mut self, document: Document) {
        let was_dirty = self.is_dirty();
        self.load_version(LevelFile { document, path: self.files.path.clone() }, self.files.stamp);
        self.files.saved.take_if(|_| was_dirty);
    }

    pub(super) fn ask_to_save_before(&mut self, pending: Pending) {
        if self.is_dirty() { self.files.question = Some(Question::SaveFirst(pending)) } else { self.proceed(pending) }
    }

    pub(super) fn proceed(&mut self, pending: Pending) {
        match pending {
            Pending::New => {
                self.load(LevelFile { document: fresh_level(UNTITLED, &self.content), path: None });
                self.files.has_other_level = true;
            }
            Pending::Open => {
                self.files.question =
                    Some(Question::WhichToOpen(self.files.chooser("Open a level", &ChooserMode::Open)));
            }
            Pending::OpenFile(path) => self.open_or_show_error(&path),
            Pending::Generated(text) => self.load_generated(&text),
            Pending::Recover => self.recover(),
            Pending::Leave | Pending::Quit => {
                self.autosave.release();
                self.request = Some(if pending == Pending::Quit { Request::Quit } else { Request::Leave });
            }
        }
    }

    /// What someone else has written to the file meanwhile is not replaced unasked.
    pub(super) fn save(&mut self, then: Option<Pending>) {
        if self.files.project.is_some() {
            return self.save_project(then);
        }
        let Some(path) = self.files.path.clone() else { return self.save_as(then) };
        self.write(UserFile::known(path, self.files.stamp), then);
    }

    /// Its file's name, or one made of its own.
    pub(super) fn name_to_offer(&self) -> String {
        match self.files.path {
            _ if let Some(project) = self.open_level.project() => format!("{}.json", id_of(&project.level)),
            Some(_) => self.files.name(),
            None => file_name(&self.open_level.text(&Pointer::root().key("name"))),
        }
    }

    pub(super) fn save_as(&mut self, then: Option<Pending>) {
        let chooser = self.files.chooser("Save the level", &ChooserMode::Save(self.name_to_offer()));
        self.files.question = Some(Question::WhereToSave(chooser, then));
    }

    /// Saves to a path that the designer has picked, or has agreed to replace. A level that is there goes to the bin.
    pub(super) fn replace(&mut self, path: &Path, then: Option<Pending>) {
        let is_own = self.files.path.as_deref() == Some(path);
        if is_own && FileStamp::of(path) == self.files.stamp {
            return self.save(then);
        }
        let file = match UserFile::claim(path, FileKind::Level) {
            // Another program may have left this very level half typed.
            Err(WriteError::OtherKind { found: FileKind::Unparsed, .. }) if is_own => UserFile::at(path),
            Err(error) => return self.complain_of_saving(path, &error),
            Ok(file) => file,
        };
        let replaced = self.copy_to_bin(path);
        if self.write(file, None) {
            self.offer_back(
                replaced,
                format!("Saved {}. The level that it replaced is in the bin.", self.files.name()),
            );
            self.proceed_once_stored(path, then);
        }
    }

    pub(super) fn complain_of_saving(&mut self, path: &Path, error: &WriteError) {
        let way_out = match error {
            WriteError::OtherKind { .. } => "save it under another name",
            _ if self.files.project.is_some() => "the Pack page writes it as a zip",
            _ if IS_BROWSER => "download it from the Share menu",
            _ => "try Save as",
        };
        let words = format!("Could not save {}: {error}. Your work is still here; {way_out}.", path.display());
        self.notice = Some(Notice::Failed(words));
    }

    /// Returns whether it is saved.
    fn write(&mut self, mut file: UserFile, then: Option<Pending>) -> bool {
        let known = file.stamp();
        let written = match &mut self.raw {
            Some(raw) => file.write(raw.text.as_bytes()).map(|()| raw.saved.clone_from(&raw.text)),
            None => file.write_document(self.open_level.document()),
        };
        let (path, name) = (file.path().to_owned(), file.path().display().to_string());
        match written {
            Ok(()) => {}
            Err(WriteError::Changed) => {
                let words = format!("{} has changed on disk since you opened it.", self.files.name());
                self.files.question = Some(Question::Overwrite(path, words, then));
                return false;
            }
            Err(error) => {
                // A page holds what its browser has refused to store. That must not be reloaded as another's change.
                if file.stamp() != known && self.files.path.as_ref() == Some(&path) {
                    self.keep_mine(file.stamp());
                }
                self.complain_of_saving(&path, &error);
                return false;
            }
        }
        self.open_level.history.end_step();
        self.open_level.rename_file(&name);
        self.files.set_path(Some(path.clone()), file.stamp());
        (self.files.saved, self.watch) = (Some(self.open_level.document().clone()), Default::default());
        let place = if IS_BROWSER { format!("{} in this browser", self.files.name()) } else { name };
        self.notice = Some(self.export_after_saving(format!("Saved {place}")));
        self.proceed_once_stored(&path, then);
        true
    }

    /// Has the live board and playtests use the towers of a plan, or says why they cannot.
    pub fn use_plan(&mut self, path: &Path) {
        let checked = |plan: Document| {
            self.open_level.last_good().map_or(Ok(()), |level| Plan::compile(&plan, level).map(drop)).map(|()| plan)
        };
        match Document::open(path).and_then(checked) {
            Ok(plan) => {
                self.preview_towers.set_plan(plan);
                self.notice = None;
            }
            Err(report) => self.notice = Some(Notice::Failed(report_text(&report))),
        }
    }
}
