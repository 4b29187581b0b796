//! A level with all the content that it is played with, as texts. A save holds one, and a guest is sent one.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::origin::{Origin, Provenance};
use super::{Files, Library, Source};
use crate::art::{ART_FOLDER, Art, PictureFile};
use crate::document::Document;
use crate::level::{Difficulty, Level, Variant};
use crate::problem::{Problem, Report, Severity};
use crate::quantity::WaveNumber;
use crate::table::canonical;

/// Each revision copies the waves before it, so their sum bounds the memory that a bundle can ask for.
const MOST_REVISED_WAVES: u64 = 1_000_000;
const MOST_LAYERS: usize = 8;

/// All that a level was made from.
#[derive(Clone, Debug)]
pub(crate) struct LevelSources {
    tables: Arc<[Source]>,
    /// Unless the level has its own.
    map: Option<Source>,
    first: Document,
    /// The later versions that a game of it has taken waves from, each with the first such wave.
    revisions: Vec<(Document, WaveNumber)>,
    provenance: Provenance,
    /// The library's pictures that are not the game's own.
    art: Art,
}

impl LevelSources {
    pub(crate) fn new(library: &Library, document: &Document, map: Option<&str>) -> Self {
        let map = map.and_then(|id| library.maps.get(&canonical(id))).map(|(_, source)| source.clone());
        let (tables, provenance) = (Arc::clone(&library.tables), library.provenance.clone());
        Self {
            tables,
            map,
            first: document.clone(),
            revisions: Vec::new(),
            provenance,
            art: library.catalog.art.clone(),
        }
    }

    pub(crate) fn is_from(&self, library: &Library) -> bool {
        Arc::ptr_eq(&self.tables, &library.tables)
    }

    pub(crate) fn has_tables_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.tables, &other.tables) || self.tables == other.tables
    }

    pub(crate) fn revised(&self, document: &Document, first: WaveNumber) -> Self {
        let mut sources = self.clone();
        sources.revisions.push((document.clone(), first));
        sources
    }

    pub(crate) fn revisions(&self) -> usize {
        self.revisions.len()
    }
}

#[doc(hidden)]
impl Level {
    /// That of the level as it was before any revision. Nothing, if it is from a save that does not say.
    pub fn origin(&self) -> Option<Origin> {
        self.sources().provenance.origin(&self.sources().first)
    }

    /// The pictures of its mods that it takes along, and whether those are all that it needs.
    pub fn carried_art(&self) -> (Art, bool) {
        self.sources().art.needed_by(self)
    }

    /// All that it was made from before any revision: the tables, the map unless it has its own, and its own text.
    pub fn documents(&self) -> impl Iterator<Item = &Document> {
        let LevelSources { tables, map, first, .. } = self.sources();
        tables.iter().chain(map).map(|source| &source.document).chain([first])
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bundle {
    /// Folders, each laid over those before it: texts by their paths.
    content: Vec<BTreeMap<String, String>>,
    /// The level's file name, which is its name if it has no other.
    file: String,
    text: String,
    #[serde(default, skip_serializing_if = "Difficulty::is_normal")]
    difficulty: Difficulty,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    challenge: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    revisions: Vec<Revision>,
    /// Files below `data/art/`, in Base64.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    art: BTreeMap<String, String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Revision {
    /// Counted from 1.
    from_wave: u32,
    text: String,
}

/// A bundle, compiled.
pub struct Unbundled {
    /// The level as it was at first, and after each revision.
    pub versions: Vec<Arc<Level>>,
    /// What each revision took its waves from.
    pub drafts: Vec<Arc<Level>>,
}

impl Bundle {
    pub fn of(level: &Level) -> Self {
        let LevelSources { tables, map, first, revisions, provenance: _, art: _ } = level.sources();
        let mut content: Vec<BTreeMap<String, String>> = Vec::new();
        let mut previous = None;
        for Source { path, document } in tables.iter().chain(map) {
            // Within a folder the tables are read in a fixed order, so a step back in it begins the next folder.
            let place = crate::catalog::TABLES.iter().position(|table| table == path).unwrap_or(usize::MAX);
            if previous.replace(place).is_none_or(|previous| place <= previous) {
                content.push(BTreeMap::new());
            }
            if let Some(folder) = content.last_mut() {
                folder.insert(path.clone(), document.text().to_owned());
            }
        }
        let revision =
            |(document, from): &(Document, WaveNumber)| Revision { from_wave: from.number(), text: document.to_text() };
        Self {
            content,
            // The rest of the path is the player's own business.
            file: Path::new(first.file()).file_name().unwrap_or_default().display().to_string(),
            text: first.to_text(),
            difficulty: level.difficulty(),
            challenge: level.variant().variant.challenge().map(str::to_owned),
            revisions: revisions.iter().map(revision).collect(),
            art: BTreeMap::new(),
        }
    }

    /// The same with the pictures that it needs of its mods.
    pub fn with_art(level: &Level) -> Self {
        Self { art: level.carried_art().0.to_base64(), ..Self::of(level) }
    }

    /// Checks and compiles it like any other content. `seed` is that of the game that it was played in, and `origin` is
    /// what that game has recorded.
    pub fn compile(&self, seed: u64, origin: Option<Origin>) -> Result<Unbundled, Report> {
        let fault = |message: &str| Report::from(Problem::new(Severity::Error, &self.file, message));
        if self.content.len() > MOST_LAYERS {
            return Err(fault("its content has too many layers"));
        }
        if self.revisions.iter().map(|it| u64::from(it.from_wave) + 1_000).sum::<u64>() > MOST_REVISED_WAVES {
            return Err(fault("it has been revised too often"));
        }
        let folder = |texts: &BTreeMap<String, String>| {
            let mut files = Files::default();
            texts.iter().for_each(|(path, text)| files.insert(path, text.clone().into_bytes()));
            files
        };
        let mut pictures = Files::default();
        for (file, code) in &self.art {
            let (name, picture) = PictureFile::from_base64(file, code).map_err(fault)?;
            pictures.insert_shared(&format!("{ART_FOLDER}{name}{}", picture.format.extension()), picture.bytes);
        }
        let folders = self.content.iter().map(folder).chain((!self.art.is_empty()).then_some(pictures));
        let mut library = Library::load(folders.collect())?;
        library.provenance = Provenance::Recorded(origin);
        let variant = self.challenge.as_deref().map_or(self.difficulty.into(), |id| Variant::Challenge(id.into()));
        let compile = |text: &str, earlier: Option<&Level>| {
            let checked = library.recompile(&Document::parse(&self.file, text.as_bytes())?, earlier);
            checked.level.map(|level| Arc::new(level.on(variant.clone()))).ok_or(checked.report)
        };
        let mut level = compile(&self.text, None)?;
        if level.variant().variant != variant || level.difficulty() != self.difficulty {
            return Err(fault("it is played in a challenge that it does not have"));
        }
        let (mut versions, mut drafts) = (vec![Arc::clone(&level)], Vec::new());
        for revision in &self.revisions {
            let draft = compile(&revision.text, Some(&level))?;
            if !level.can_take_waves_of(&draft) {
                return Err(fault("a revision of it has another map or other content"));
            }
            let first = WaveNumber::from_index(revision.from_wave.saturating_sub(1) as usize);
            level = Arc::new(level.revised(&draft, first, seed));
            versions.push(Arc::clone(&level));
            drafts.push(draft);
        }
        Ok(Unbundled { versions, drafts })
    }
}
