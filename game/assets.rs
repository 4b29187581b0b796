//! Where content comes from: the binary itself, mods and packs, and the player's own levels.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, include_dir};
use ninefold_content::{Archive, Document, Files, Level, Library, Problem, Report, Severity, Unknown};
use ninefold_platform::Home;
use ninefold_storage::{LevelFile, Shelf};

static DAMAGE_TYPES: &[u8] = include_bytes!("../damage_types.json");
static DATA: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/data");
static LEVELS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));
static EXAMPLE_PACK: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/packs/saltmarsh");

/// The built-in content, with these mods and packs laid over it, and before each the installed packs that it needs.
pub(crate) fn library<'a>(layers: impl IntoIterator<Item = &'a Path>) -> Result<Library, Report> {
    let layers: Result<Vec<_>, _> = layers.into_iter().map(Files::read).collect();
    shelf(&home()).library(layers?)
}

pub(crate) fn shelf(home: &Home) -> Shelf {
    Shelf::new(home, built_in_files())
}

/// The content with an installed pack at its top, or with none. What is `loaded` has the first say.
pub(crate) fn library_of(
    pack: Option<&str>,
    loaded: &Arc<Library>,
    home: &Home,
) -> Option<Result<Arc<Library>, Report>> {
    let installed = || Some(shelf(home).files(pack?)?.and_then(|files| shelf(home).library([files])).map(Arc::new));
    loaded.up_to(pack).map(Ok).or_else(installed)
}

/// The pack that comes with the game.
pub(crate) fn example_pack() -> Archive {
    let files = files_below(&EXAMPLE_PACK).into_iter();
    Archive(files.map(|(path, bytes)| (path, Arc::new(bytes.into()))).collect())
}

/// The same without its mod, for what must be alike for everyone.
pub(crate) fn unmodded(loaded: &Arc<Library>) -> Arc<Library> {
    loaded.is_modded().then(|| library(None).ok()).flatten().map_or_else(|| Arc::clone(loaded), Arc::new)
}

fn built_in_files() -> Files {
    let mut files = Files::default();
    files.insert("damage_types.json", DAMAGE_TYPES);
    files_below(&DATA).into_iter().for_each(|(path, bytes)| files.insert(&format!("data/{path}"), bytes));
    LEVELS.iter().for_each(|&(path, bytes)| files.insert(path, bytes));
    files
}

fn files_below(folder: &'static Dir<'static>) -> Vec<(String, &'static [u8])> {
    let own = folder.files().map(|file| (file.path().display().to_string(), file.contents()));
    own.chain(folder.dirs().flat_map(files_below)).collect()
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

/// The ids of the library's levels that are in no campaign, neither its own nor one beneath it.
pub(crate) fn other_levels(library: &Library) -> impl Iterator<Item = String> {
    let layers = move || std::iter::successors(Some(library), |it| it.beneath().map(|it| &**it));
    library.level_ids().into_iter().filter(move |id| layers().all(|it| !it.campaign().contains(id)))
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
