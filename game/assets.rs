//! Where content comes from: the binary itself, a mod's folder and the player's own levels.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, include_dir};
use ninefold_content::{Document, Files, Level, Library, Problem, Report, Severity, Unknown};
use ninefold_platform::Home;
use ninefold_storage::LevelFile;

static DAMAGE_TYPES: &[u8] = include_bytes!("../damage_types.json");
static DATA: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/data");
static LEVELS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// The built-in content, with a mod laid over it if one is named.
pub(crate) fn library(mod_folder: Option<&Path>) -> Result<Library, Report> {
    Library::load([built_in_files()].into_iter().chain(mod_folder.map(Files::read).transpose()?).collect())
}

/// The same without its mod, for what must be alike for everyone.
pub(crate) fn unmodded(loaded: &Arc<Library>) -> Arc<Library> {
    loaded.is_modded().then(|| library(None).ok()).flatten().map_or_else(|| Arc::clone(loaded), Arc::new)
}

fn built_in_files() -> Files {
    let mut files = Files::default();
    files.insert("damage_types.json", DAMAGE_TYPES);
    add_folder(&mut files, "data", &DATA);
    LEVELS.iter().for_each(|&(path, bytes)| files.insert(path, bytes));
    files
}

fn add_folder(files: &mut Files, top: &str, folder: &'static Dir<'static>) {
    for file in folder.files() {
        files.insert(&format!("{top}/{}", file.path().display()), file.contents());
    }
    for inner in folder.dirs() {
        add_folder(files, top, inner);
    }
}

/// What `LEVEL` on the command line names: a file if there is one, or else a built-in level.
pub(crate) fn find_level(library: &Library, name: &Path) -> Result<LevelFile, Report> {
    let id = name.display().to_string();
    // A folder that happens to share a level's name does not hide the level.
    if !name.is_file()
        && let Some(document) = library.level(&id)
    {
        return Ok(LevelFile { document: document?, path: None });
    }
    if looks_like_a_path(name) || name.exists() {
        return LevelFile::open(name);
    }
    let ids = library.level_ids();
    let problem = Problem::new(Severity::Error, &id, "there is no such file, and no built-in level of that name");
    let with_extension = name.with_extension("json");
    Err(if with_extension.is_file() {
        problem.suggesting(format!(
            "did you mean `{}`?",
            ninefold_content::printable(&with_extension.display().to_string())
        ))
    } else {
        problem.suggesting(Unknown::new("level", &id, &ids).advice())
    }
    .into())
}

pub(crate) fn looks_like_a_path(name: &Path) -> bool {
    name.extension().is_some() || name.components().count() > 1
}

/// The level and its warnings, or its errors.
pub(crate) fn compile(library: &Library, document: &Document) -> Result<(Arc<Level>, Report), Report> {
    let checked = library.compile(document);
    match checked.level {
        Some(level) => Ok((Arc::new(level), checked.report)),
        None => Err(checked.report),
    }
}

/// A level of the library, unless it is missing or has errors.
pub(crate) fn built_in(library: &Library, id: &str) -> Option<Arc<Level>> {
    compile(library, &library.level(id)?.ok()?).ok().map(|(level, _)| level)
}

/// The ids of the library's levels that are not the campaign's.
pub(crate) fn other_levels(library: &Library) -> impl Iterator<Item = String> {
    library.level_ids().into_iter().filter(|id| !library.campaign().contains(id))
}

/// The player's own folder.
pub(crate) fn home() -> Home {
    if ninefold_platform::IS_BROWSER {
        return Home::new("/".into());
    }
    let chosen = std::env::var_os("NINEFOLD_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    let usual = || directories::ProjectDirs::from("", "", "Ninefold").map(|folders| folders.data_dir().to_owned());
    Home::new(chosen.or_else(usual).unwrap_or_default())
}

#[cfg(test)]
pub(crate) mod testing {
    use std::sync::LazyLock;

    use super::*;

    pub(crate) fn library() -> Arc<Library> {
        static LIBRARY: LazyLock<Arc<Library>> = LazyLock::new(|| Arc::new(super::library(None).unwrap()));
        Arc::clone(&LIBRARY)
    }

    /// The content as a later release might have it: with a table, the first level and its map all changed.
    pub(crate) fn updated_library() -> Arc<Library> {
        let (mut files, root) = (built_in_files(), ninefold_content::Pointer::root());
        for (path, place) in [
            ("data/enemies.json", root.key("enemies").index(0).key("health")),
            ("waves/first_watch.json", root.key("gold")),
            ("data/maps/first_watch.json", root.key("height")),
        ] {
            let mut document = Document::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap();
            document.set(&place, &(document.get(&place).unwrap().as_u64().unwrap() + 1).into());
            files.insert(path, document.to_text().into_bytes());
        }
        Arc::new(Library::load(vec![files]).unwrap())
    }

    /// A game in `tests/stored`.
    pub(crate) fn stored_game(name: &str) -> ninefold_sim::World {
        let path = format!("{}/tests/stored/format1-{name}.ninefold", env!("CARGO_MANIFEST_DIR"));
        ninefold_sim::Save::read(Path::new(&path)).unwrap().world
    }

    pub(crate) fn level_file(text: &str) -> LevelFile {
        LevelFile { document: Document::parse("level.json", text.as_bytes()).unwrap(), path: None }
    }

    pub(crate) fn level(text: &str) -> (Arc<Level>, LevelFile) {
        let file = level_file(text);
        (compile(&library(), &file.document).unwrap().0, file)
    }
}
