//! `pack.json`, which makes a mod a pack.

use std::cmp::Ordering;
use std::fmt;

use super::Files;
use crate::art::{PictureFile, PictureFormat};
use crate::document::{Document, Pointer};
use crate::level::trigger::words;
use crate::problem::{Report, quoted};
use crate::read::scalar::{Format, NewId, Text};
use crate::read::{Nested, Place, record};
use crate::table::folded;

pub const MANIFEST: &str = "pack.json";
/// In characters.
const LONGEST_NAME: usize = 60;
const LONGEST_VERSION: usize = 30;
const LONGEST_DESCRIPTION: usize = 1_000;

/// What `pack.json` says.
#[derive(Clone, Debug, PartialEq)]
pub struct Pack {
    pub id: String,
    pub name: String,
    pub version: Version,
    pub author: Option<String>,
    pub description: Option<String>,
    pub picture: Option<PictureFile>,
    pub needs: Vec<Need>,
}

/// Another pack, which is laid beneath.
#[derive(Clone, Debug, PartialEq)]
pub struct Need {
    pub id: String,
    /// The oldest that will do.
    pub version: Option<Version>,
}

/// Any text with a number in it. Versions are compared by their numbers, from the left, so 1.10 follows 1.9.
#[derive(Clone, Debug)]
pub struct Version(String);

record! {
    /// A pack's manifest.
    #[schemars(rename = "Pack")]
    PackRecord is "a pack", requires "id" "name" "version";
    format: Format,
    /// It must never change, since updates and players' stars go by it.
    id: NewId,
    name: Text,
    /// Such as `1.0`. Raise it with each release.
    version: Text,
    author: Text,
    description: Text,
    /// A PNG or SVG file at the pack's top or under its `data/art/`, as in `cover.png`.
    picture: Text,
    /// The packs that are laid beneath it: each an id, or an object with the oldest version that will do.
    needs: Nested<Vec<NeedForms>>,
}

#[derive(schemars::JsonSchema)]
#[schemars(untagged, inline)]
#[expect(dead_code, reason = "it only describes the item's two forms to the schema")]
pub(crate) enum NeedForms {
    Id(Text),
    Need(NeedRecord),
}

record! {
    #[schemars(rename = "Need")]
    NeedRecord is "a needed pack", requires "id";
    id: NewId,
    /// The oldest that will do.
    version: Text,
}

impl Version {
    fn read(owner: &Place<'_>, report: &mut Report) -> Option<Self> {
        let place = owner.field("version")?;
        // As a number, 1.10 would be 1.1.
        let text =
            place.digits().map(|digits| Text(digits.to_owned())).or_else(|| place.read(&mut Report::default()))?;
        let version = Self(words(Some(text), &place, LONGEST_VERSION, report).unwrap_or_default());
        if !version.0.contains(|c: char| c.is_ascii_digit()) {
            place.error(report, format!("a version needs a number, as in \"1.0\", not {}", quoted(&version.0)));
        }
        Some(version)
    }

    /// Without the zeros at the end, so that 1.0 is 1.
    fn numbers(&self) -> Vec<u128> {
        let mut numbers: Vec<_> =
            self.0.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect();
        while numbers.pop_if(|last| *last == 0).is_some() {}
        numbers
    }
}

impl PartialEq for Version {
    fn eq(&self, other: &Self) -> bool {
        self.numbers() == other.numbers()
    }
}

impl PartialOrd for Version {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.numbers().partial_cmp(&other.numbers())
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Need {
    pub fn is_met_by(&self, pack: &Pack) -> bool {
        pack.id == self.id && self.version.as_ref().is_none_or(|oldest| pack.version >= *oldest)
    }

    fn read(place: &Place<'_>, report: &mut Report) -> Option<Self> {
        let NewId(id) = if place.is_object() { place.record::<NeedRecord>(report).id } else { place.read(report) }?;
        Some(Self { id, version: Version::read(place, report) })
    }
}

impl fmt::Display for Need {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the pack {}", quoted(&self.id))?;
        self.version.iter().try_for_each(|version| write!(f, ", version {version} or later"))
    }
}

/// The path that a manifest gives for its picture, as [`Files`] has it.
pub(super) fn picture_path(manifest: &Document) -> Option<String> {
    let written = manifest.get(&Pointer::root().key("picture"))?;
    Some(folded(written.as_str()?.trim()).replace('\\', "/").trim_start_matches("./").to_owned())
}

impl Files {
    /// What its `pack.json` says, unless it is a plain mod.
    #[doc(hidden)]
    pub fn pack(&self) -> Result<Option<Pack>, Report> {
        let mut report = Report::default();
        let pack = self.read_pack(None, &mut report);
        if report.is_ok() { Ok(pack) } else { Err(report) }
    }

    /// A level or a plan may lie beside a mod under any name.
    pub(super) fn manifest(&self) -> Option<Result<Document, Report>> {
        let is_other = |it: &Document| ["waves", "steps"].into_iter().any(|key| it.has(&Pointer::root().key(key)));
        self.parse(MANIFEST).filter(|parsed| !parsed.as_ref().is_ok_and(is_other))
    }

    /// With the packs `beneath` it, its needs are checked too.
    pub(super) fn read_pack(&self, beneath: Option<&[Option<Pack>]>, report: &mut Report) -> Option<Pack> {
        let document = self.manifest()?.map_err(|problems| report.merge(problems)).ok()?;
        let place = Place::root(&document);
        let record: PackRecord = place.is_readable_format(report).then(|| place.record(report))?;
        let mut needs = Vec::new();
        for item in place.list("needs", report) {
            let Some(need) = Need::read(&item, report) else { continue };
            if record.id.as_ref().is_some_and(|id| id.0 == need.id) {
                item.error(report, "a pack cannot need itself");
            } else if beneath.is_some_and(|packs| !packs.iter().flatten().any(|pack| need.is_met_by(pack))) {
                item.error_with(report, format!("this needs {need}"), || "install that first".into());
            }
            needs.push(need);
        }
        let picture = picture_path(&document).and_then(|path| {
            let found = PictureFormat::split(&path).zip(self.bytes(&path));
            if found.is_none() {
                place.at("picture").warn(report, format!("the pack has no PNG or SVG file {}", quoted(&path)));
            }
            found.map(|((_, format), bytes)| PictureFile { label: self.label(&path), format, bytes: bytes.clone() })
        });
        let [name, author, description] = [
            ("name", record.name, LONGEST_NAME),
            ("author", record.author, LONGEST_NAME),
            ("description", record.description, LONGEST_DESCRIPTION),
        ]
        .map(|(key, text, longest)| {
            // A description may have paragraphs.
            let text = text.map(|Text(text)| Text(text.split_whitespace().collect::<Vec<_>>().join(" ")));
            words(text, &place.at(key), longest, report)
        });
        let (version, NewId(id)) = (Version::read(&place, report)?, record.id?);
        Some(Pack { name: name.unwrap_or_else(|| id.clone()), id, version, author, description, picture, needs })
    }
}
