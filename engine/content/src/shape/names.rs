//! The places in a file that name something, and renaming a thing in all of them.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Shape;
use crate::document::{Document, Pointer};
use crate::table::canonical;

/// What a text in a file is the id of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Named {
    DamageType,
    Status,
    Enemy,
    Affix,
    Rank,
    Power,
    Item,
    Tower,
    Hero,
    Theme,
    Terrain,
    Boon,
    /// An enemy, and then damage types.
    Spec,
    /// It may name towers and branches.
    Bot,
    Branch,
    Level,
    Map,
    Path,
    EnemyPicture,
    /// The stem of a tower's pictures.
    TowerPicture,
    HeroPicture,
    Icon,
    Prop,
}

/// One place that names something.
#[derive(Clone, Debug, PartialEq)]
pub struct Mention {
    pub at: Pointer,
    pub named: Named,
    pub text: String,
    /// The text is the last key of `at`, and not its value.
    pub is_key: bool,
}

/// A thing that gets another id.
#[derive(Clone, Debug)]
pub struct Renaming {
    pub named: Named,
    pub old: String,
    pub new: String,
}

impl Named {
    const TABLES: [(Self, &str); 12] = [
        (Self::DamageType, "damage_types"),
        (Self::Status, "statuses"),
        (Self::Enemy, "enemies"),
        (Self::Affix, "affixes"),
        (Self::Rank, "ranks"),
        (Self::Power, "powers"),
        (Self::Item, "items"),
        (Self::Tower, "towers"),
        (Self::Hero, "heroes"),
        (Self::Theme, "themes"),
        (Self::Terrain, "terrain"),
        (Self::Boon, "boons"),
    ];

    /// The key of the table that has such entries.
    pub fn table(self) -> Option<&'static str> {
        Self::TABLES.into_iter().find(|it| it.0 == self).map(|it| it.1)
    }

    /// Nothing, for a table whose entries no file names.
    pub fn of_table(key: &str) -> Option<Self> {
        Self::TABLES.into_iter().find(|it| it.1 == key).map(|it| it.0)
    }

    /// The folder below `data/art/` that has such pictures.
    pub fn art_folder(self) -> Option<&'static str> {
        match self {
            Self::EnemyPicture => Some("enemies"),
            Self::TowerPicture => Some("towers"),
            Self::HeroPicture => Some("heroes"),
            Self::Icon => Some("fx"),
            Self::Prop => Some("props"),
            _ => None,
        }
    }
}

impl Shape {
    /// Every place that names something within a value of this shape, which stands at `at`.
    pub fn mentions(&self, value: &Value, at: &Pointer) -> Vec<Mention> {
        let mut found = Vec::new();
        self.walk(value, at, &mut |shape, value, at| match (shape, value) {
            (&Self::Name(named), Value::String(_) | Value::Number(_)) => {
                let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
                found.push(Mention { at: at.clone(), named, text, is_key: false });
            }
            (&Self::Keyed { keys: Some(named), .. }, Value::Object(members)) => {
                let keys = members.keys().filter(|key| !["note", "$schema"].contains(&key.as_str()));
                found.extend(keys.map(|key| Mention {
                    at: at.key(key.clone()),
                    named,
                    text: key.clone(),
                    is_key: true,
                }));
            }
            _ => {}
        });
        found
    }

    /// Visits a value and all within it, each with the form that it has.
    pub(super) fn walk<'s>(&'s self, value: &Value, at: &Pointer, visit: &mut dyn FnMut(&'s Self, &Value, &Pointer)) {
        let shape = self.form_of(value);
        visit(shape, value, at);
        match (shape, value) {
            (Self::List(item), Value::Array(items)) => {
                items.iter().enumerate().for_each(|(index, value)| item.walk(value, &at.index(index), visit));
            }
            (Self::Object(fields), Value::Object(members)) => {
                for (field, value) in fields.iter().filter_map(|field| Some((field, members.get(&field.key)?))) {
                    field.shape.walk(value, &at.key(field.key.clone()), visit);
                }
            }
            (Self::Keyed { values, .. }, Value::Object(members)) => {
                members.iter().for_each(|(key, value)| values.walk(value, &at.key(key.clone()), visit));
            }
            _ => {}
        }
    }
}

impl Renaming {
    /// The places in a file of this shape that name the thing, each with its text after the renaming.
    pub fn uses(&self, document: &Document, shape: &Shape) -> Vec<Mention> {
        let whole = document.get(&Pointer::root()).unwrap_or_default();
        let renamed = |it: Mention| Some(Mention { text: self.within(&it)?, ..it });
        shape.mentions(&whole, &Pointer::root()).into_iter().filter_map(renamed).collect()
    }

    /// Renames every use in a file of this shape. The thing's own `id` is no use.
    pub fn apply(&self, document: &mut Document, shape: &Shape) {
        for Mention { at, text, is_key, .. } in self.uses(document, shape) {
            if is_key { document.rename_key(&at, &text) } else { document.set(&at, &text.into()) }
        }
    }

    fn within(&self, mention: &Mention) -> Option<String> {
        let (separators, places): (&[char], _) = match (mention.named, self.named) {
            (Named::Spec, Named::Enemy) => (&['.'], 0..1),
            (Named::Spec, Named::DamageType) => (&['.'], 1..usize::MAX),
            (Named::Bot, Named::Tower | Named::Branch) => (&[':', ',', '.'], 1..usize::MAX),
            (named, renamed) if named == renamed => (&[], 0..1),
            _ => return None,
        };
        let (mut text, mut is_used) = (String::new(), false);
        for (place, part) in mention.text.split_inclusive(separators).enumerate() {
            // What follows a spec's damage type is its percentage.
            let end = part.find(|c| separators.contains(&c) || (c == ':' && mention.named == Named::Spec));
            let (word, rest) = part.split_at(end.unwrap_or(part.len()));
            let is_it = places.contains(&place) && canonical(word) == self.old;
            text += if is_it { &self.new } else { word };
            text += rest;
            is_used |= is_it;
        }
        is_used.then_some(text)
    }
}
