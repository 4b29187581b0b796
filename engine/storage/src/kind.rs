//! Telling what a file is from what it holds, since its name may be anything.

use std::path::Path;
use std::{fmt, io};

use ninefold_content::{Document, Pointer};
use ninefold_platform::disk;
use serde_json::Value;

/// Enough for a signature, or a sheet's titles.
const HEAD_BYTES: u64 = 4096;
const RESOLVED: &[u8] = br#"{"$schema":"./resolved.schema.json""#;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Level,
    Plan,
    Map,
    /// Of a mod.
    Table,
    Schema,
    /// A level's waves, worked out for another engine.
    Resolved,
    Zip,
    /// Any other JSON object, such as settings.
    Json,
    Sheet,
    Game,
    Picture,
    /// Text that begins as JSON does and is no JSON object, such as a level with a comma missing.
    Unparsed,
    Other,
}

/// The keys by which a mod's table is known.
const TABLE_KEYS: [&str; 16] = [
    "damage_types",
    "rules",
    "statuses",
    "reactions",
    "enemies",
    "affixes",
    "ranks",
    "generation",
    "roster",
    "powers",
    "items",
    "heroes",
    "boons",
    "towers",
    "themes",
    "units",
];

impl FileKind {
    /// Nothing, if there is nothing to lose: no plain file, or a blank one.
    pub fn of(path: &Path) -> io::Result<Option<Self>> {
        if !disk::is_file(path) {
            return Ok(None);
        }
        let head = disk::read(path, HEAD_BYTES)?;
        Ok(match &head[..] {
            [0x1f, 0x8b, ..] => Some(Self::Game),
            [0x89, b'P', b'N', b'G', ..] => Some(Self::Picture),
            [b'P', b'K', 3 | 5, ..] => Some(Self::Zip),
            // It may be too large to be parsed.
            _ if head.starts_with(RESOLVED) => Some(Self::Resolved),
            _ if head.trim_ascii().is_empty() && (head.len() as u64) < HEAD_BYTES => None,
            _ => match Document::open(path).ok().and_then(|document| document.get(&Pointer::root())) {
                Some(Value::Object(keys)) if keys.is_empty() => None,
                Some(object @ Value::Object(_)) => Some(Self::of_object(&object)),
                _ => Some(Self::of_text(path, &head)),
            },
        })
    }

    fn of_object(object: &Value) -> Self {
        let has = |key: &str| object.get(key).is_some();
        match () {
            () if has("resolved") => Self::Resolved,
            () if object["waves"].is_array() => Self::Level,
            () if has("steps") => Self::Plan,
            () if has("paths") => Self::Map,
            () if object["$schema"].as_str().is_some_and(|url| url.contains("json-schema.org")) => Self::Schema,
            () if TABLE_KEYS.into_iter().any(has) => Self::Table,
            () => Self::Json,
        }
    }

    /// A sheet has a sheet's extension, or the title that every export has.
    fn of_text(path: &Path, head: &[u8]) -> Self {
        let is_utf_16 = matches!(head, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
        let text: String = head.iter().filter(|byte| (1..128).contains(*byte)).map(|&byte| char::from(byte)).collect();
        let mut titles = text.lines().next().unwrap_or_default().split([',', ';', '\t']);
        let is_named_as_one =
            ["csv", "tsv"].iter().any(|it| path.extension().is_some_and(|end| end.eq_ignore_ascii_case(it)));
        match text.trim_start().chars().next() {
            _ if head.contains(&0) && !is_utf_16 => Self::Other,
            Some('{' | '[' | '/') => Self::Unparsed,
            Some('<') => Self::Other,
            _ if is_named_as_one || titles.any(|title| title.trim_matches(['"', ' ']) == "enemy") => Self::Sheet,
            _ => Self::Other,
        }
    }
}

impl fmt::Display for FileKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Level => "a level",
            Self::Plan => "a plan",
            Self::Map => "a map",
            Self::Table => "a mod's table",
            Self::Schema => "a schema",
            Self::Resolved => "a resolved export",
            Self::Zip => "a zip",
            Self::Json => "a JSON file of another kind",
            Self::Sheet => "a sheet",
            Self::Game => "a saved game",
            Self::Picture => "a picture",
            Self::Unparsed => "a wave list or broken JSON",
            Self::Other => "a file of another kind",
        })
    }
}
