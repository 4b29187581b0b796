//! Edits that reach past the open level: to a project's other files, to its pictures, or to all of them at once.

use std::sync::Arc;

use ninefold_content::{
    ART_FOLDER, Art, Document, FileShape, Library, PictureFile, PictureFormat, Pointer, Problem, Report, Severity,
};
use ninefold_scores::LevelProof;
use serde_json::json;

use super::OpenLevel;
use super::selection::{Part, Selection};
use crate::project::Project;

/// The document that a value lies in.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Holder {
    Level,
    /// One of the project's, by its path.
    File(String),
}

/// All that is being edited.
pub(crate) enum Work<'a> {
    Level(&'a mut Document),
    Project(&'a mut Project),
}

/// A proof is of one version of a level, so it goes with any change but to itself or to where the level is exported.
pub(super) fn outdate_proof(before: &Document, after: &mut Document) {
    let (proof, export) = (LevelProof::pointer(), Pointer::root().key("export"));
    if after.has(&proof)
        && after.get(&proof) == before.get(&proof)
        && after.get(&export) == before.get(&export)
        && after != before
    {
        after.remove(&proof);
    }
}

impl Work<'_> {
    pub(crate) fn edit(&mut self, holder: &Holder, change: impl FnOnce(&mut Document)) {
        match (self, holder) {
            (Self::Level(level), _) => change(level),
            (Self::Project(project), Holder::Level) => project.files.edit(&project.level, change),
            (Self::Project(project), Holder::File(file)) => project.files.edit(file, change),
        }
    }

    /// Each document, with its kind.
    pub(crate) fn edit_each(&mut self, mut change: impl FnMut(&mut Document, FileShape)) {
        let project = match self {
            Self::Level(level) => return change(level, FileShape::Level),
            Self::Project(project) => project,
        };
        let files: Vec<_> =
            project.files.names().filter_map(|file| Some((file.to_owned(), FileShape::of(file)?))).collect();
        for (file, shape) in files {
            project.files.edit(&file, |document| {
                let before = document.clone();
                change(document, shape);
                outdate_proof(&before, document);
            });
        }
    }

    /// Adds, replaces or removes the picture of a name, such as `enemies/crab`.
    pub(crate) fn put_picture(&mut self, name: &str, picture: Option<&PictureFile>) {
        for format in PictureFormat::ALL {
            let (file, picture) = (format!("{name}{}", format.extension()), picture.filter(|it| it.format == format));
            match self {
                Self::Project(project) => {
                    project.files.put(&format!("{ART_FOLDER}{file}"), picture.map(|it| Arc::clone(&it.bytes)))
                }
                Self::Level(level) => {
                    let list = Pointer::root().key("pictures");
                    super::put(level, &list.key(file), picture.map(|it| it.to_base64().into()));
                    if level.get(&list) == Some(json!({})) {
                        level.remove(&list);
                    }
                }
            }
        }
    }
}

impl OpenLevel {
    /// With the project's first level open. While the project has errors, `library` stands in for its content.
    pub(crate) fn of_project(library: Arc<Library>, project: Project) -> Self {
        let mut open = Self::new(library, Document::from_json("", &json!({})));
        open.project = Some(project);
        open.reload_project();
        open.selection = Selection { wave: 0, part: Part::Group(0) }.within(&open.document);
        open
    }

    pub(crate) fn project(&self) -> Option<&Project> {
        self.project.as_ref()
    }

    /// What loading the project's tables, maps and campaign has found.
    pub(crate) fn project_report(&self) -> &Report {
        &self.project_report
    }

    /// Opens another of the project's levels. It is no step of undo, which goes back to the level that it changes.
    pub(crate) fn open_project_level(&mut self, file: &str) {
        self.project.iter_mut().for_each(|project| file.clone_into(&mut project.level));
        self.history.end_step();
        self.reload_project();
        self.choose(Selection { wave: 0, part: Part::Group(0) }, None);
    }

    pub(super) fn reload_project(&mut self) {
        let Some(project) = &mut self.project else { return };
        self.project_report = match project.load() {
            Ok(library) => {
                self.library = Arc::new(library);
                self.library.warnings().clone()
            }
            Err(report) => report,
        };
        let document = project.open_level(&self.library);
        self.last_good.take_if(|_| document.file() != self.document.file());
        self.document = document;
        self.compile();
    }

    /// Makes one undoable change, or continues the last if that was to the same `field`.
    pub(crate) fn edit_work(&mut self, field: Option<&Pointer>, change: impl FnOnce(&mut Work<'_>)) {
        let before = self.snapshot();
        let Some(project) = &mut self.project else { return self.edit(field, |level| change(&mut Work::Level(level))) };
        change(&mut Work::Project(project));
        if before.project.as_ref().is_some_and(|it| it.files != project.files) {
            self.history.record(before, field);
            self.reload_project();
        }
    }

    /// Nothing is done without a project.
    pub(crate) fn edit_project(&mut self, change: impl FnOnce(&mut Project)) {
        self.edit_work(None, |work| {
            if let Work::Project(project) = work {
                change(project);
            }
        });
    }

    pub(crate) fn edit_in(&mut self, holder: &Holder, field: Option<&Pointer>, change: impl FnOnce(&mut Document)) {
        match holder {
            Holder::Level => self.edit(field, change),
            Holder::File(_) => self.edit_work(field, |work| work.edit(holder, change)),
        }
    }

    /// Nothing, for a file that is absent or does not parse.
    pub(crate) fn document_of(&self, holder: &Holder) -> Option<&Document> {
        match holder {
            Holder::Level => Some(&self.document),
            Holder::File(file) => self.project.as_ref()?.files.document(file),
        }
    }

    /// The errors and warnings at or within a value.
    pub(crate) fn problems_at(&self, holder: &Holder, pointer: &Pointer) -> Vec<&Problem> {
        let report = if *holder == Holder::Level { &self.report } else { &self.project_report };
        let file = self.document_of(holder).map(Document::file);
        report.problems().iter().filter(|it| Some(it.file()) == file && pointer.contains(it.pointer())).collect()
    }

    pub(crate) fn error_at(&self, holder: &Holder, pointer: &Pointer) -> Option<&Problem> {
        self.problems_at(holder, pointer).into_iter().find(|problem| problem.severity() == Severity::Error)
    }

    /// The level as it is saved, with the content that it is played with.
    pub(crate) fn as_stored(&self) -> (Document, Arc<Library>) {
        let Some(project) = &self.project else { return (self.document.clone(), Arc::clone(&self.library)) };
        // The library is not loaded again for an edit of a level, or of its map.
        let library = project.load().map_or_else(|_| Arc::clone(&self.library), Arc::new);
        (project.stored_level(&library), library)
    }

    /// Every picture that the level can show.
    pub(crate) fn art(&self) -> Art {
        self.library.art().under(&self.catalog.art)
    }

    /// Those of the project, or else of the level.
    pub(crate) fn own_art(&self) -> Art {
        let Some(Project { files, .. }) = &self.project else {
            let own = self.catalog.art.iter().filter(|&(name, file)| self.library.art().get(name) != Some(file));
            return own.map(|(name, file)| (name.to_owned(), file.clone())).collect();
        };
        let picture = |file: &str| {
            let (name, format) = PictureFormat::split(file.strip_prefix(ART_FOLDER)?)?;
            Some((
                name.to_owned(),
                PictureFile { label: file.to_owned(), format, bytes: Arc::clone(files.bytes(file)?) },
            ))
        };
        files.names().filter_map(picture).collect()
    }
}
