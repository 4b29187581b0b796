//! The level of a result. It is a save's [`Bundle`], less whatever the receiver's game has already.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use ninefold_content::{Bundle, Document, Level, Library, Origin, OriginKind, Report, Unbundled, printable};
use ninefold_generator::Daily;
use ninefold_sim::World;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use xxhash_rust::xxh64::xxh64;

use crate::findings::Fault;

/// Texts by their paths.
type Folder<Text> = BTreeMap<String, Text>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Setting {
    pub(crate) level: Source,
    /// The bundle's other keys, such as the difficulty, as a JSON object.
    pub(crate) terms: String,
    /// Absent if it is the game's own. In it, a text is absent if it is the game's own.
    pub(crate) content: Option<Vec<Folder<Option<String>>>>,
    /// Of the level's text and all its content, which tells another version of the game from an edited result.
    pub(crate) fingerprint: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Source {
    /// By its id.
    BuiltIn(String),
    /// The endless form of a built-in level.
    Endless(String),
    /// By its date.
    Daily(String),
    Carried {
        file: String,
        text: String,
    },
    /// The one whose `proof` this is.
    Holder,
}

/// Where the level of a result has come from. Unlike the level's name, the sender cannot feign this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelKind {
    BuiltIn,
    Daily(Daily),
    Carried,
}

/// A bundle as a save holds it.
#[derive(Default, Serialize, Deserialize)]
struct Parts {
    content: Vec<Folder<String>>,
    file: String,
    text: String,
    #[serde(flatten)]
    terms: Map<String, Value>,
}

impl Parts {
    fn of(level: &Level) -> Self {
        serde_json::to_value(Bundle::of(level)).and_then(serde_json::from_value).unwrap_or_default()
    }

    fn under(library: &Library, document: &Document) -> Result<Self, Report> {
        let checked = library.compile(document);
        checked.level.as_ref().map(Self::of).ok_or(checked.report)
    }

    fn hash(&self) -> u64 {
        let texts = self.content.iter().flat_map(Folder::values).chain([&self.text]);
        texts.fold(0, |hash, text| xxh64(text.as_bytes(), hash))
    }
}

/// The game's own tables, with the default map.
fn own_content(library: &Library) -> Folder<String> {
    let blank = Document::from_json("blank.json", &json!({ "endless": true, "waves": [] }));
    Parts::under(library, &blank).unwrap_or_default().content.into_iter().flatten().collect()
}

fn unplayable(report: Report) -> Fault {
    let words = report.problems().first().map_or("", |problem| problem.message());
    Fault::Unplayable(printable(words).chars().take(200).collect())
}

impl Setting {
    /// `library` is the game's own content, with no mod.
    pub(crate) fn of(level: &Level, library: &Library) -> Self {
        let (parts, first) = (Parts::of(level), level.documents().last().unwrap_or(level.source()));
        let is_own = Parts::under(library, first).is_ok_and(|own| own.content == parts.content);
        let content = (!is_own).then(|| {
            let own = own_content(library);
            let carry =
                |(path, text): (&String, &String)| (path.clone(), (own.get(path) != Some(text)).then(|| text.clone()));
            parts.content.iter().map(|folder| folder.iter().map(carry).collect()).collect()
        });
        let built_in = |id: String| match library.level(&id)?.ok()? {
            known if known == *first => Some(Source::BuiltIn(id)),
            known => (known.endless_form() == *first).then_some(Source::Endless(id)),
        };
        let daily = Daily::of(first).filter(|_| is_own).map(|daily| Source::Daily(daily.to_string()));
        let named = daily.or_else(|| library.level_ids().into_iter().find_map(built_in));
        Self {
            fingerprint: parts.hash() as u32,
            terms: Value::Object(parts.terms).to_string(),
            level: named.unwrap_or(Source::Carried { file: parts.file, text: parts.text }),
            content,
        }
    }

    pub(crate) fn kind(&self) -> Result<LevelKind, Fault> {
        Ok(match &self.level {
            Source::BuiltIn(_) | Source::Endless(_) => LevelKind::BuiltIn,
            Source::Daily(date) => LevelKind::Daily(date.parse().map_err(|_| Fault::OtherVersion)?),
            Source::Carried { .. } => LevelKind::Carried,
            Source::Holder => return Err(Fault::Damaged),
        })
    }

    /// The level, and whether this version of the game has all that is only named just as the sender's had it. `daily` is
    /// the level of the day that it names.
    pub(crate) fn restore(
        &self,
        library: &Library,
        daily: Option<&Level>,
        seed: u64,
    ) -> Result<(Unbundled, bool), Fault> {
        let built_in = |id: &str| library.level(id).and_then(Result::ok).ok_or(Fault::OtherVersion);
        let document = match &self.level {
            Source::BuiltIn(id) => built_in(id)?,
            Source::Endless(id) => built_in(id)?.endless_form(),
            Source::Holder => return Err(Fault::Damaged),
            Source::Daily(_) => daily.ok_or(Fault::OtherVersion)?.source().clone(),
            Source::Carried { file, text } => Document::parse(file, text.as_bytes()).map_err(unplayable)?,
        };
        let content = match &self.content {
            None => Parts::under(library, &document).map_err(unplayable)?.content,
            Some(folders) => filled_in(folders, &own_content(library)).ok_or(Fault::OtherVersion)?,
        };
        let file = Path::new(document.file()).file_name().unwrap_or_default().display().to_string();
        let mut terms: Map<_, _> = serde_json::from_str(&self.terms).map_err(|_| Fault::OtherVersion)?;
        terms.retain(|key, _| !["content", "file", "text"].contains(&key.as_str()));
        let mut parts = Parts { content, file, text: document.to_text(), terms };
        let is_same_version = parts.hash() as u32 == self.fingerprint;
        // Only what was generated here may count as a day's level.
        if daily.is_none() && Daily::of(&document).is_some() {
            parts.text = Daily::unmarked(&document).to_text();
        }

        // No game of it counts as one of a built-in level, so a result earns no stars and opens nothing.
        let from = if self.content.is_some() { OriginKind::Mod } else { OriginKind::File };
        let origin = Origin {
            level: printable(parts.file.trim_end_matches(".json")).chars().take(100).collect(),
            from,
            pack: None,
        };
        let bundle: Bundle =
            serde_json::to_value(parts).and_then(serde_json::from_value).map_err(|_| Fault::OtherVersion)?;
        let fault = |report| if is_same_version { unplayable(report) } else { Fault::OtherVersion };
        Ok((bundle.compile(seed, Some(origin)).map_err(fault)?, is_same_version))
    }
}

fn filled_in(folders: &[Folder<Option<String>>], own: &Folder<String>) -> Option<Vec<Folder<String>>> {
    // A folder takes a few bytes to ask for a copy of every table, and no bundle has this many.
    const MOST_FOLDERS: usize = 16;
    let fill =
        |(path, text): (&String, &Option<String>)| Some((path.clone(), text.as_ref().or(own.get(path))?.clone()));
    folders.iter().take(MOST_FOLDERS).map(|folder| folder.iter().map(fill).collect()).collect()
}

/// What games have in common whose scores can be compared: level, content, difficulty, challenge and seed.
pub fn contest_key(world: &World) -> String {
    let parts = Parts::of(world.level());
    let terms = format!("{} {}", world.seed(), json!(parts.terms));
    format!("{:016x}", xxh64(terms.as_bytes(), parts.hash()))
}

impl LevelKind {
    /// For scripts.
    pub fn id(self) -> &'static str {
        match self {
            Self::BuiltIn => "built_in",
            Self::Daily(_) => "daily",
            Self::Carried => "carried",
        }
    }
}

impl fmt::Display for LevelKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn => f.write_str("A built-in level"),
            Self::Daily(daily) => write!(f, "The daily level of {}", daily.in_words()),
            Self::Carried => f.write_str("A level that came with the result"),
        }
    }
}
