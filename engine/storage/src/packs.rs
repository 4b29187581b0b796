//! The packs that a player has installed. Each is one zip in the home folder, named by its id.

use std::path::{Path, PathBuf};

use ninefold_content::{Archive, Files, Library, MANIFEST, Pack, Problem, Report, Severity, limits, quoted};
use ninefold_platform::{Home, disk};
use serde_json::json;

use crate::bin::{self, Deleted};
use crate::names::file_name;
use crate::user_file::{UserFile, WriteError};

pub struct Shelf {
    folder: PathBuf,
    /// The game's own content, which lies beneath every pack.
    game: Files,
}

#[derive(Clone)]
pub struct Installed {
    pub path: PathBuf,
    /// A file that has been damaged, or put there by hand, may be none.
    pub pack: Result<Pack, Report>,
}

/// A pack that is sound, and has yet to be installed.
pub struct Arrival {
    archive: Archive,
    pub pack: Pack,
    pub library: Library,
    /// Its warnings.
    pub report: Report,
}

/// A check of what this crate cannot read, such as pictures.
pub type Inspection<'a> = &'a dyn Fn(&Library) -> Report;

fn refusal(file: &Path, message: String) -> Report {
    Problem::new(Severity::Error, &file.display().to_string(), message).into()
}

impl Shelf {
    pub fn new(home: &Home, game: Files) -> Self {
        Self { folder: home.packs(), game }
    }

    /// Where a pack is or would be. One that was put in the folder by hand may have any name.
    fn path(&self, id: &str) -> PathBuf {
        let usual = self.folder.join(format!("{id}.zip"));
        let by_hand = || self.list().into_iter().find(|it| it.pack.as_ref().is_ok_and(|pack| pack.id == id));
        (!disk::is_file(&usual)).then(by_hand).flatten().map_or(usual, |it| it.path)
    }

    /// In the order of their names.
    pub fn list(&self) -> Vec<Installed> {
        let zips = disk::list(&self.folder).into_iter().filter(|path| path.extension().is_some_and(|it| it == "zip"));
        let read =
            |path: &Path| Files::read(path)?.pack()?.ok_or_else(|| refusal(path, format!("it has no `{MANIFEST}`")));
        let mut all: Vec<_> = zips.map(|path| Installed { pack: read(&path), path }).collect();
        all.sort_by_key(|it| (it.pack.as_ref().ok().map(|pack| pack.name.to_lowercase()), it.path.clone()));
        all
    }

    /// Nothing, if no pack of this id is installed.
    pub fn files(&self, id: &str) -> Option<Result<Files, Report>> {
        Some(self.path(id)).filter(|path| disk::is_file(path)).map(|path| Files::read(&path))
    }

    /// The game's content with these mods and packs over it, in order. Before each come the installed packs that it needs.
    pub fn library(&self, layers: impl IntoIterator<Item = Files>) -> Result<Library, Report> {
        let (mut folders, mut ids) = (vec![self.game.clone()], Vec::new());
        layers.into_iter().try_for_each(|files| self.lay(files, &mut folders, &mut ids))?;
        if folders.len() > limits::PACKS + 1 {
            return Err(refusal(
                Path::new("packs"),
                format!("these are past the limit of {} mods and packs at once", limits::PACKS),
            ));
        }
        Library::load(folders)
    }

    /// `ids` are those of the packs that have been met. Loading reports a need that is not, and so a loop of needs too.
    fn lay(&self, files: Files, folders: &mut Vec<Files>, ids: &mut Vec<String>) -> Result<(), Report> {
        let pack = files.pack()?;
        ids.extend(pack.as_ref().map(|pack| pack.id.clone()).filter(|id| !ids.contains(id)));
        for need in pack.iter().flat_map(|pack| &pack.needs) {
            if let Some(needed) =
                (!ids.contains(&need.id) && ids.len() <= limits::PACKS).then(|| self.files(&need.id)).flatten()
            {
                ids.push(need.id.clone());
                self.lay(needed?, folders, ids)?;
            }
        }
        folders.push(files);
        Ok(())
    }

    /// Checks all of a pack, which came as `file`. A plain mod is given a manifest from that name.
    pub fn receive(&self, file: &Path, mut archive: Archive, inspect: Inspection<'_>) -> Result<Arrival, Report> {
        if archive.files(file)?.pack()?.is_none() {
            if !archive.has_content() {
                return Err(refusal(file, format!("this holds no pack: it has no `{MANIFEST}`, `data/` or `waves/`")));
            }
            let name = file.file_stem().unwrap_or_default().to_string_lossy().chars().take(40).collect::<String>();
            let manifest = json!({ "id": file_name(&name).trim_end_matches(".json"), "name": name, "version": "0" });
            archive.0.retain(|path, _| !path.eq_ignore_ascii_case(MANIFEST));
            archive.insert(MANIFEST, manifest.to_string().into_bytes());
        }
        let library = self.library([archive.files(file)?])?;
        let mut report = library.check_own_levels();
        report.merge(inspect(&library));
        match library.pack().cloned() {
            Some(pack) if report.is_ok() => Ok(Arrival { archive, pack, library, report }),
            _ => Err(report),
        }
    }

    /// The same for a zip or a folder.
    pub fn receive_file(&self, file: &Path, inspect: Inspection<'_>) -> Result<Arrival, Report> {
        self.receive(file, Archive::open(file)?, inspect)
    }

    /// Installs a pack. Returns the one that it has replaced, which is in the bin.
    pub fn install(&self, arrival: &Arrival) -> Result<Option<Pack>, WriteError> {
        let (mut file, zip) = (UserFile::at(&self.path(&arrival.pack.id)), arrival.archive.to_zip()?);
        let earlier = self.files(&arrival.pack.id).and_then(|files| files.ok()?.pack().ok()?);
        if let Some(old) = disk::read(file.path(), u64::MAX).ok().filter(|old| *old != zip) {
            bin::keep(file.path(), &old)?;
        }
        file.make_folder()?;
        file.write(&zip).map(|()| earlier)
    }

    /// Moves a pack to the bin, unless another needs it. The failure reads as a clause.
    pub fn remove(&self, installed: &Installed) -> Result<Deleted, String> {
        let needs_it =
            |other: &Pack| installed.pack.as_ref().is_ok_and(|pack| other.needs.iter().any(|it| it.id == pack.id));
        match self.list().into_iter().filter_map(|other| other.pack.ok()).find(needs_it) {
            Some(other) => Err(format!("the pack {} needs it", quoted(&other.name))),
            None => bin::put(&installed.path).map_err(|error| error.to_string()),
        }
    }
}

impl Arrival {
    /// As a file to send. One that would be refused on arrival is refused here.
    pub fn to_zip(&self, file: &Path) -> Result<Vec<u8>, Report> {
        let zip = self.archive.to_zip().map_err(|error| refusal(file, error.to_string()))?;
        Archive::unzip(&file.display().to_string(), &zip).map(|_| zip)
    }

    pub fn files(&self) -> usize {
        self.archive.0.len()
    }
}

/// What an installation has done, as a sentence.
pub fn installed_words(pack: &Pack, earlier: Option<&Pack>) -> String {
    let (name, version) = (&pack.name, &pack.version);
    match earlier.map(|it| &it.version) {
        None => format!("Installed {name} {version}."),
        Some(old) if old < version => format!("Updated {name} from {old} to {version}. Its stars are kept."),
        Some(old) if old > version => format!("Went back from {name} {old} to {version}. Its stars are kept."),
        Some(_) => format!("Installed {name} {version} again. Its stars are kept."),
    }
}
