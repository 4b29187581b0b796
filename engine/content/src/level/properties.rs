//! A designer's own values on a level, a wave or a group. The game checks them and exports them, and does not read them.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Value, json};

use crate::document::{Document, Pointer};
use crate::limits;
use crate::problem::{Report, quoted};
use crate::read::scalar::{Color, Flag, Integer, Kind, Point, Real, Text};
use crate::read::{Nested, Place, record};

#[derive(Clone, Debug, PartialEq)]
pub struct Property {
    pub name: String,
    pub kind: PropertyKind,
    pub value: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PropertyKind {
    String,
    Int,
    Float,
    Bool,
    Color,
    Tile,
}

/// Gives the schema of the key `properties`.
pub(crate) struct Properties;

record! {
    #[schemars(rename = "Property")]
    PropertyRecord is "a property", requires "type" "value";
    r#type: Kind,
    value: Nested<Plain>,
}

/// Gives the schema of a property's value.
pub(super) struct Plain;

impl JsonSchema for Plain {
    fn schema_name() -> Cow<'static, str> {
        "PropertyValue".into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": ["string", "number", "boolean", "array"] })
    }
}

impl JsonSchema for Properties {
    fn schema_name() -> Cow<'static, str> {
        "Properties".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "Your own values by name. The game keeps and exports them, and does not read them.",
            "type": "object",
            "x-custom": true,
            "additionalProperties": {
                "anyOf": [generator.subschema_for::<Plain>(), generator.subschema_for::<PropertyRecord>()]
            }
        })
    }
}

impl PropertyKind {
    pub const NAMES: [(&str, Self); 6] = [
        ("string", Self::String),
        ("int", Self::Int),
        ("float", Self::Float),
        ("bool", Self::Bool),
        ("color", Self::Color),
        ("tile", Self::Tile),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    /// That of a value which does not say.
    pub fn implied_by(value: &Value) -> Self {
        match value {
            Value::Bool(_) => Self::Bool,
            Value::Number(number) if number.is_f64() => Self::Float,
            Value::Number(_) => Self::Int,
            Value::Array(items) if items.len() == 3 => Self::Color,
            Value::Array(_) => Self::Tile,
            _ => Self::String,
        }
    }

    fn read(self, place: &Place<'_>, report: &mut Report) -> Option<Value> {
        match self {
            Self::String => place.read(report).map(|Text(text)| text.into()),
            Self::Int => place.read(report).map(|Integer(number)| number.into()),
            Self::Float => place.read(report).map(|Real(number)| number.into()),
            Self::Bool => place.read(report).map(|Flag(flag)| flag.into()),
            Self::Color => place.read(report).map(|Color(color)| json!(color.0)),
            Self::Tile => place.read(report).map(|Point(tile)| json!([tile.x, tile.y])),
        }
    }
}

impl Property {
    /// The sound ones of the level, the wave or the group at `owner`.
    pub fn all(document: &Document, owner: &Pointer) -> Vec<Self> {
        Place::of(document, owner).map(|owner| read(&owner, &mut Report::default())).unwrap_or_default()
    }
}

pub(super) fn read(owner: &Place<'_>, report: &mut Report) -> Vec<Property> {
    let Some(list) = owner.field("properties") else { return Vec::new() };
    let mut found = Vec::new();
    for (index, (name, key, place)) in list.all_members("`properties`", report).enumerate() {
        if index == limits::PROPERTIES {
            key.error(report, format!("this is past the limit of {} properties", limits::PROPERTIES));
            break;
        } else if name.trim().is_empty() {
            key.error(report, format!("a property needs a name, not {}", quoted(name)));
        }
        let (kind, value) = match place.is_object() {
            true => (place.record::<PropertyRecord>(report).r#type.map(|kind| kind.0), place.field("value")),
            false => (Some(PropertyKind::implied_by(&place.outline())), Some(place)),
        };
        let Some((kind, value)) = kind.zip(value) else { continue };
        found.extend(kind.read(&value, report).map(|value| Property { name: name.to_owned(), kind, value }));
    }
    found
}
