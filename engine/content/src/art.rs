//! Pictures as files, by their names below `data/art/`. Nothing here draws one.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::level::{Evolves, Level};
use crate::limits;
use crate::problem::{Report, quoted};
use crate::read::Place;
use crate::read::scalar::Text;
use crate::table::{EnemyId, folded};

pub const ART_FOLDER: &str = "data/art/";

/// A file's contents. A clone shares them.
pub type Bytes = Arc<Cow<'static, [u8]>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    Png,
    Svg,
}

#[derive(Clone)]
pub struct PictureFile {
    /// Its name in messages.
    pub label: String,
    pub format: PictureFormat,
    pub bytes: Bytes,
}

/// Pictures by name, as in `enemies/tank`. A clone shares them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Art(Arc<BTreeMap<String, PictureFile>>);

impl PictureFormat {
    /// Of two files of one name in one folder, the later format is drawn.
    pub const ALL: [Self; 2] = [Self::Png, Self::Svg];

    pub fn extension(self) -> &'static str {
        [".png", ".svg"][self as usize]
    }

    /// A file's name without its extension, and the format that this gives.
    pub fn split(file: &str) -> Option<(&str, Self)> {
        Self::ALL.into_iter().find_map(|format| Some((file.strip_suffix(format.extension())?, format)))
    }
}

impl PictureFile {
    pub fn new(label: impl Into<String>, format: PictureFormat, bytes: Vec<u8>) -> Self {
        Self { label: label.into(), format, bytes: Arc::new(bytes.into()) }
    }

    pub fn to_base64(&self) -> String {
        BASE64_STANDARD.encode(&**self.bytes)
    }

    /// From a file's name below `data/art/` and its bytes in Base64. Returns the picture's name too.
    pub(crate) fn from_base64(file: &str, code: &str) -> Result<(String, Self), &'static str> {
        let file = folded(file.trim());
        let (name, format) = PictureFormat::split(&file).ok_or("a picture's name ends in `.png` or `.svg`")?;
        let bytes = BASE64_STANDARD.decode(code.trim()).or(Err("this picture is cut off, or is not in Base64"))?;
        Ok((name.to_owned(), Self::new(quoted(&file), format, bytes)))
    }
}

/// Whatever they are called.
impl PartialEq for PictureFile {
    fn eq(&self, other: &Self) -> bool {
        self.format == other.format && self.bytes == other.bytes
    }
}

impl Eq for PictureFile {}

impl fmt::Debug for PictureFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({} bytes)", self.label, self.bytes.len())
    }
}

/// Of two with one name, the later stays.
impl FromIterator<(String, PictureFile)> for Art {
    fn from_iter<I: IntoIterator<Item = (String, PictureFile)>>(pictures: I) -> Self {
        Self(Arc::new(pictures.into_iter().collect()))
    }
}

impl Art {
    pub fn get(&self, name: &str) -> Option<&PictureFile> {
        self.0.get(name)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &PictureFile)> {
        self.0.iter().map(|(name, file)| (name.as_str(), file))
    }

    /// The names within one folder, such as `props`.
    pub fn names_in<'a>(&'a self, folder: &'a str) -> impl Iterator<Item = &'a str> {
        self.0.keys().filter_map(move |name| name.strip_prefix(folder)?.strip_prefix('/'))
    }

    /// Whether a name begins with these letters.
    pub(crate) fn has_start(&self, start: &str) -> bool {
        self.0.range(start.to_owned()..).next().is_some_and(|(name, _)| name.starts_with(start))
    }

    /// These pictures, with others laid over them.
    pub fn under(&self, upper: &Self) -> Self {
        match (self.is_empty(), upper.is_empty()) {
            (true, _) => upper.clone(),
            (_, true) => self.clone(),
            _ => self.0.iter().chain(&*upper.0).map(|(name, file)| (name.clone(), file.clone())).collect(),
        }
    }

    /// Each file's name with its bytes in Base64, as a level and a save hold them.
    pub(crate) fn to_base64(&self) -> BTreeMap<String, String> {
        self.iter().map(|(name, file)| (format!("{name}{}", file.format.extension()), file.to_base64())).collect()
    }

    /// A level's `pictures`.
    pub(crate) fn read(level: &Place<'_>, report: &mut Report) -> Self {
        let Some(list) = level.field("pictures") else { return Self::default() };
        let members: Vec<_> = list.members("`pictures`", report).collect();
        let read = |(file, key, value): (&str, Place<'_>, Place<'_>)| {
            let Text(code) = value.read(report)?;
            PictureFile::from_base64(file, &code).map_err(|why| key.error(report, why)).ok()
        };
        members.into_iter().filter_map(read).collect()
    }

    /// Those that a game of a level may show, as far as they fit the limit, and whether they all do.
    pub(crate) fn needed_by(&self, level: &Level) -> (Self, bool) {
        if self.is_empty() {
            return (Self::default(), true);
        }
        let (enemies, props) = (enemy_pictures(level), props(level));
        let mut needed: Vec<_> = self
            .iter()
            .filter(|(name, _)| match name.split_once('/') {
                Some(("enemies", art)) => enemies.contains(art.strip_suffix("_lying").unwrap_or(art)),
                Some(("props", art)) => props.contains(art),
                Some((folder, _)) => ["towers", "buildings", "heroes", "glyphs", "fx"].contains(&folder),
                None => false,
            })
            .collect();
        needed.sort_by_key(|(_, file)| file.bytes.len());
        let sums = needed
            .iter()
            .scan(0, |sum, (_, file)| Some(std::mem::replace(sum, *sum + file.bytes.len()) + file.bytes.len()));
        let fitting = sums.take_while(|&sum| sum <= limits::CARRIED_ART_BYTES).count();
        (
            needed[..fitting].iter().map(|&(name, file)| (name.to_owned(), file.clone())).collect(),
            fitting == needed.len(),
        )
    }
}

/// Of all who can come in any of its variants, and of all that they can become or bring.
fn enemy_pictures(level: &Level) -> BTreeSet<&str> {
    let enemies = &level.catalog().enemies;
    let mut waiting: Vec<EnemyId> = enemies.ids().filter(|_| level.endless).collect();
    for group in level.written_groups() {
        waiting.push(group.spec.base);
        waiting.extend(if let Evolves::First(evolution) = group.evolves { Some(evolution.into) } else { None });
    }
    let mut coming = BTreeSet::new();
    while let Some(id) = waiting.pop() {
        if coming.insert(id) {
            waiting.extend(enemies[id].successors());
        }
    }
    coming.into_iter().flat_map(|id| &enemies[id].art).map(|art| &**art).chain(["default"]).collect()
}

fn props(level: &Level) -> BTreeSet<&str> {
    let (catalog, theme) = (level.catalog(), &level.catalog().themes[level.map.theme]);
    let of_theme = [&theme.obstacles, &theme.surroundings, &theme.details].into_iter().flatten();
    let of_terrain = catalog.terrain.iter().filter_map(|(_, terrain)| terrain.art.as_ref());
    let named = level.map.props.iter().map(|prop| &prop.art).chain(of_theme).chain(of_terrain);
    let named = named.chain(&level.map.landmark).chain(theme.landmarks.iter().flatten());
    named.map(String::as_str).chain(["gate", "air_gate", "keep", "stump", "boulder"]).collect()
}
