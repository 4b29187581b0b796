//! Moving content between a level and a mod, in either direction.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::{Files, Library};
use crate::art::PictureFormat;
use crate::catalog::{ContentRecord, TABLES};
use crate::document::{Document, Pointer};
use crate::level::DEFAULT_MAP;
use crate::problem::{Problem, Report, Severity};
use crate::read::{Place, Record};
use crate::table::canonical;

/// A file of a mod as it is to be written.
pub struct ModTable {
    pub path: PathBuf,
    pub document: Document,
    /// The entries and rules that it had with other values.
    pub replaced: Vec<String>,
}

fn table_keys() -> impl Iterator<Item = &'static str> {
    ContentRecord::KEYS.iter().copied().filter(|&key| key != "format")
}

/// The file in which a table usually lies. What has none, as `blank`, goes into the first.
pub fn table_file(key: &str) -> &'static str {
    let name = format!("/{}.json", if ["generation", "omens"].contains(&key) { "roster" } else { key });
    TABLES.into_iter().find(|path| path.ends_with(&name)).unwrap_or(TABLES[0])
}

fn top(key: &'static str) -> Pointer {
    Pointer::root().key(key)
}

impl ModTable {
    /// The files that change when a level's `content` joins the mod in `folder`, which need not exist. All else in
    /// them stays, so one that cannot be read is an error.
    pub fn merged(level: &Document, folder: &Path) -> Result<Vec<Self>, Report> {
        let files = if folder.exists() { Files::read(folder)? } else { Files::default() };
        let mut tables = TABLES.map(|path| files.parse(path));
        let mut changes: [Option<Vec<String>>; TABLES.len()] = Default::default();
        for key in table_keys().filter(|key| level.has(&top("content").key(*key))) {
            // Any of the files may hold any table, and the last that does has the last word.
            let holder = tables.iter().rposition(|table| matches!(table, Some(Ok(table)) if table.has(&top(key))));
            let Some(index) = holder.or(TABLES.iter().position(|&path| path == table_file(key))) else { continue };
            let fresh = || Ok(Document::from_json(TABLES[index], &json!({ "format": 1 })));
            let table = tables[index].get_or_insert_with(fresh).as_mut().map_err(|report| report.clone())?;
            if !Place::root(table).has_shape_of::<ContentRecord>() {
                return Err(Problem::new(Severity::Error, table.file(), "this is not a file of tables").into());
            }
            changes[index].get_or_insert_default().extend(table.lay_over(&top(key), level, &top("content").key(key)));
        }
        let changed = TABLES.into_iter().zip(tables).zip(changes).filter_map(|((path, table), replaced)| {
            let path = if folder.exists() { files.on_disk(path) } else { folder.join(path) };
            Some(Self { path, document: table?.ok()?, replaced: replaced? })
        });
        Ok(changed.collect())
    }
}

#[doc(hidden)]
impl Library {
    /// The level with the mods' tables, their map and the pictures that it needs written into it, so that it plays the same
    /// without them.
    pub fn standalone(&self, level: &Document) -> Result<Document, Report> {
        let library = self.owner_of(level);
        let Some((game, mods @ [_, ..])) = library.folders.split_first() else { return Ok(level.clone()) };
        let (mut alone, content) = (level.clone(), top("content"));
        let mut merged = Document::from_json(level.file(), &json!({}));
        for table in mods.iter().flat_map(|files| TABLES.into_iter().filter_map(|path| files.parse(path))) {
            let table = table?;
            if table.get(&top("blank")) == Some(true.into()) {
                merged.keep_only_what_outlives_blank();
            }
            table_keys().for_each(|key| drop(merged.lay_over(&top(key), &table, &top(key))));
        }
        if level.get(&content.key("blank")) == Some(true.into()) {
            merged.keep_only_what_outlives_blank();
        }
        for key in table_keys().filter(|key| merged.has(&top(key))).collect::<Vec<_>>() {
            merged.lay_over(&top(key), level, &content.key(key));
            alone.set(&content.key(key), &serde_json::Value::Null);
            alone.lay_over(&content.key(key), &merged, &top(key));
        }

        let named = level.get(&top("map")).unwrap_or(DEFAULT_MAP.into());
        let is_a_mods = |id: &String| {
            mods.iter().flat_map(|files| files.below("data/maps/", ".json")).any(|(other, ..)| canonical(other) == *id)
        };
        if let Some((_, map)) = named.as_str().map(canonical).filter(is_a_mods).and_then(|id| library.maps.get(&id)) {
            alone.set(&top("map"), &map.document.root().to_json());
            ["format", "$schema"].into_iter().for_each(|key| alone.remove(&top("map").key(key)));
        }
        let needed = library.compile(level).level.map(|level| level.carried_art().0).unwrap_or_default();
        for (file, code) in needed.to_base64() {
            let name = file.rsplit_once('.').map_or("", |(name, _)| name);
            if !PictureFormat::ALL.iter().any(|it| level.has(&top("pictures").key(format!("{name}{}", it.extension()))))
            {
                alone.set(&top("pictures").key(file), &code.into());
            }
        }
        let checked = Self::load(vec![game.clone()])?.compile(&alone);
        checked.level.map(|_| alone).ok_or(checked.report)
    }
}

impl Document {
    /// Drops the tables that a later blank layer leaves out.
    fn keep_only_what_outlives_blank(&mut self) {
        let stays = ["rules", "generation", "themes", "terrain"];
        table_keys().filter(|key| !stays.contains(key)).for_each(|key| self.remove(&top(key)));
        self.remove(&top("rules").key("blow_type"));
        let entries = (0..self.count(&top("terrain"))).rev().map(|index| top("terrain").index(index));
        for entry in entries.filter(|entry| self.has(&entry.key("type"))).collect::<Vec<_>>() {
            self.remove(&entry);
        }
    }
}
