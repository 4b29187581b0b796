//! The entries of the tables: where each is written, and adding, copying and deleting one.
//!
//! The designer's own lie in the project's files, or with no project in the level's `content`.

use ninefold_content::{Catalog, Document, FileShape, Named, Pointer, TABLES, canonical, table_file};
use serde_json::{Value, json};

use super::work::Holder;
use super::{OpenLevel, as_text};
use crate::project::first_enemy;

/// A value in one of the documents.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Spot {
    pub(crate) holder: Holder,
    pub(crate) pointer: Pointer,
}

pub(crate) fn content() -> Pointer {
    Pointer::root().key("content")
}

/// An id as it is typed.
pub(crate) fn typed_id(text: &str) -> String {
    canonical(text).replace(' ', "_")
}

/// Why an id cannot be given to something.
pub(crate) fn id_refusal(id: &str, is_taken: bool) -> Option<String> {
    match id.chars().count() {
        0 => Some("Type an id first".to_owned()),
        _ if is_taken => Some(format!("“{id}” exists already")),
        65.. => Some("An id has at most 64 letters".to_owned()),
        _ if id.chars().all(|c| c.is_alphanumeric() || "_-".contains(c)) => None,
        _ => Some("Use letters, digits, _ or -".to_owned()),
    }
}

impl OpenLevel {
    /// Wherever the designer's files have this table. The first has the last word.
    fn places_of(&self, table: &'static str) -> impl Iterator<Item = Spot> {
        let in_file =
            move |file: &str| Spot { holder: Holder::File(file.to_owned()), pointer: Pointer::root().key(table) };
        let all = [Spot { holder: Holder::Level, pointer: content().key(table) }]
            .into_iter()
            .chain(TABLES.into_iter().rev().map(in_file));
        all.filter(|it| self.document_of(&it.holder).is_some_and(|document| document.has(&it.pointer)))
    }

    /// Where new entries of a table go, or its numbers.
    pub(crate) fn home_of(&self, table: &'static str) -> Spot {
        if self.project().is_none() {
            return Spot { holder: Holder::Level, pointer: content().key(table) };
        }
        let usual = || Spot { holder: Holder::File(table_file(table).to_owned()), pointer: Pointer::root().key(table) };
        self.places_of(table).find(|it| it.holder != Holder::Level).unwrap_or_else(usual)
    }

    /// The designer's own entries, each with its id.
    pub(crate) fn own_entries(&self, table: &'static str) -> Vec<(String, Spot)> {
        let mut entries = Vec::new();
        for Spot { holder, pointer: list } in self.places_of(table) {
            let Some(document) = self.document_of(&holder) else { continue };
            let entry = |pointer: Pointer| {
                (canonical(&as_text(document.get(&pointer.key("id")))), Spot { holder: holder.clone(), pointer })
            };
            entries.extend((0..document.count(&list)).map(|index| entry(list.index(index))));
        }
        entries
    }

    pub(crate) fn own_entry(&self, table: &'static str, id: &str) -> Option<Spot> {
        self.own_entries(table).into_iter().find(|(other, _)| other == id).map(|(_, spot)| spot)
    }

    /// The entry that lies beneath the designer's own, if there is one.
    pub(crate) fn inherited_entry(&self, table: &str, id: &str) -> Option<Value> {
        let beneath = if self.project().is_some() { self.library.beneath() } else { None };
        beneath.unwrap_or(&self.library).entry(table, id)
    }

    /// Where an entry is. For one that is not the designer's, where it would be, and what it starts as.
    pub(crate) fn entry(&self, table: &'static str, id: &str) -> (Spot, Option<Value>) {
        if let Some(own) = self.own_entry(table, id) {
            return (own, None);
        }
        let Spot { holder, pointer: list } = self.home_of(table);
        let pointer = list.index(self.document_of(&holder).map_or(0, |document| document.count(&list)));
        (Spot { holder, pointer }, self.library.entry(table, id))
    }

    /// Whether any entry has this id.
    pub(crate) fn has_entry(&self, table: &'static str, id: &str) -> bool {
        self.catalog.entries(table).iter().any(|(other, _)| *other == id) || self.own_entry(table, id).is_some()
    }

    pub(crate) fn add_entry(&mut self, table: &'static str, entry: &Value) {
        let Spot { holder, pointer } = self.home_of(table);
        self.edit_in(&holder, None, |document| document.insert(&pointer, usize::MAX, entry));
    }

    /// The entry under another id, with the same picture.
    pub(crate) fn copy_of_entry(&self, table: &'static str, id: &str, new: &str) -> Option<Value> {
        let (spot, inherited) = self.entry(table, id);
        let mut copy = inherited.or_else(|| self.document_of(&spot.holder)?.get(&spot.pointer))?;
        let keys = copy.as_object_mut()?;
        keys.shift_remove("name");
        keys.insert("id".into(), new.into());
        if self.has_picture_by_id(table, id) {
            keys.entry("art").or_insert(id.into());
        }
        Some(copy)
    }

    /// Takes an entry out, with what is then left empty.
    pub(crate) fn remove_entry(&mut self, Spot { holder, pointer }: &Spot) {
        let Some((list, _)) = pointer.item() else { return };
        self.edit_in(holder, None, |document| {
            document.remove(if document.count(&list) == 1 { &list } else { pointer });
            drop_empty_content(document);
        });
    }

    /// The ids that a key which names such a thing may have.
    pub(crate) fn ids(&self, named: Named) -> Vec<String> {
        let (catalog, library) = (&self.catalog, &self.library);
        let entries = |table| catalog.entries(table).into_iter().map(|(id, _)| id.to_owned()).collect();
        match named {
            _ if let Some(table) = named.table() => entries(table),
            _ if let Some(folder) = named.art_folder() => {
                let stem = |name: &str| {
                    if named == Named::TowerPicture { name.strip_suffix("_1").unwrap_or(name) } else { name }.to_owned()
                };
                let art = self.art();
                let mut names: Vec<_> =
                    art.names_in(folder).filter(|name| !name.ends_with("_lying")).map(stem).collect();
                let stems = if named == Named::TowerPicture { names.clone() } else { Vec::new() };
                names.retain(|name| stems.iter().all(|stem| !name.starts_with(&format!("{stem}_"))));
                names
            }
            Named::Spec => entries("enemies"),
            Named::Branch => catalog.towers.iter().flat_map(|(_, tower)| tower.branch_ids()).cloned().collect(),
            Named::Level => library.own_level_ids(),
            Named::Map => library.map_ids().map(str::to_owned).collect(),
            // The first is always open, so it is the least likely to be meant.
            Named::Path => {
                let paths =
                    self.last_good.iter().flat_map(|it| it.map.paths.ids().map(|id| it.map.paths.name(id).to_owned()));
                paths.collect::<Vec<_>>().into_iter().rev().collect()
            }
            _ => Vec::new(),
        }
    }

    /// The least that makes a sound entry, for the designer to change.
    pub(crate) fn fresh_entry(&self, table: &str, id: &str) -> Value {
        let (catalog, damage_type) = (&self.catalog, self.ids(Named::DamageType).pop());
        let mut entry = match table {
            "damage_types" => json!({ "color": fresh_color(catalog) }),
            "enemies" => json!({ "health": 40, "speed": 1.2, "bounty": 5 }),
            "towers" => json!({
             "attack": "shot", "type": damage_type, "cooldown": 0.8,
             "levels": [{ "cost": 70, "damage": 12, "range": 3 }],
            }),
            "heroes" => json!({
             "art": "default", "health": 200, "speed": 2.5,
             "attack": { "type": damage_type, "damage": 12, "cooldown": 1 },
             "ability": { "type": damage_type, "damage": 40, "cooldown": 15, "splash": 1.5 },
            }),
            "statuses" => json!({ "type": damage_type, "duration": 2, "speed": 0.7 }),
            "powers" => json!({ "radius": 1.5, "recharge": 20, "type": damage_type, "damage": 30 }),
            "items" => json!({ "sells": 50 }),
            "terrain" => json!({ "color": [150, 130, 90] }),
            "boons" => json!({ "gold": 100 }),
            "reactions" => json!({ "share": 0.5 }),
            _ => json!({}),
        };
        let shape = FileShape::Content.shape().field(table).map(|field| field.shape.item());
        let mut whole =
            shape.map_or_else(|| json!({}), |shape| self.library.samples().for_shape(shape, &|named| self.ids(named)));
        entry["id"] = id.into();
        entry.as_object().into_iter().flatten().for_each(|(key, value)| whole[key] = value.clone());
        whole
    }

    pub(super) fn usual_enemy<'a>(&'a self, usual: &'a str) -> &'a str {
        first_enemy(usual, &self.catalog)
    }
}

pub(crate) fn drop_empty_content(document: &mut Document) {
    if document.get(&content()) == Some(json!({})) {
        document.remove(&content());
    }
}

/// Of some bright colours, the one that is least like any type's.
fn fresh_color(catalog: &Catalog) -> [u8; 3] {
    let apart =
        |a: [u8; 3], b: [u8; 3]| a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>();
    let nearest = |color: &[u8; 3]| catalog.damage_types.iter().map(|(_, known)| apart(*color, known.color.0)).min();
    let levels = [40, 110, 180, 255];
    let all = levels
        .into_iter()
        .flat_map(|red| levels.into_iter().flat_map(move |green| levels.map(|blue| [red, green, blue])));
    all.filter(|color| color.contains(&255)).max_by_key(nearest).unwrap_or([255; 3])
}
