//! What a value of a file may be, as a tree that is read from the JSON Schema. The editor makes its forms from it.

mod names;
mod samples;

use std::sync::LazyLock;

pub use names::{Mention, Named, Renaming};
pub use samples::Samples;
use serde_json::Value;

use crate::schema::schemas;

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Flag,
    Number(Range),
    /// Two numbers, such as a tile or a span.
    Pair(Range),
    Color,
    Text,
    /// The id that an entry gives itself.
    NewId,
    /// The id of something else.
    Name(Named),
    Choice(Vec<String>),
    List(Box<Self>),
    Object(Vec<Field>),
    /// An object whose keys are ids, or with no `keys` any text.
    Keyed {
        keys: Option<Named>,
        values: Box<Self>,
    },
    /// One of several forms.
    Either(Vec<Self>),
    /// The value `false`, which switches something off.
    Off,
    Properties,
    /// A schema that nothing here understands. A test fails if there is one.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    pub least: f64,
    pub most: f64,
    pub is_whole: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub key: String,
    /// The comment on its declaration.
    pub about: String,
    pub is_required: bool,
    pub shape: Shape,
}

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileShape {
    Level,
    Map,
    Plan,
    Content,
    Campaign,
    Mindustry,
    Pack,
}

impl FileShape {
    pub fn shape(self) -> &'static Shape {
        static ALL: LazyLock<[Shape; 7]> = LazyLock::new(|| schemas().map(|(_, it)| Shape::read(&it, &it, None)));
        &ALL[self as usize]
    }
}

impl Shape {
    /// The fields of an object, and of anything else none.
    pub fn fields(&self) -> &[Field] {
        if let Self::Object(fields) = self { fields } else { &[] }
    }

    pub fn field(&self, key: &str) -> Option<&Field> {
        self.fields().iter().find(|field| field.key == key)
    }

    /// The shape of a list's items. Anything else is its own.
    pub fn item(&self) -> &Self {
        if let Self::List(item) = self { item } else { self }
    }

    /// Of several forms, the one that a value has.
    pub fn form_of(&self, value: &Value) -> &Self {
        let Self::Either(forms) = self else { return self };
        forms.iter().find(|form| form.takes(value)).or(forms.first()).unwrap_or(self)
    }

    fn takes(&self, value: &Value) -> bool {
        match (self, value) {
            (Self::Off, Value::Bool(flag)) => !flag,
            (Self::Flag, Value::Bool(_)) | (Self::Number(_), Value::Number(_)) => true,
            (Self::Text | Self::NewId | Self::Name(_) | Self::Choice(_), Value::String(_) | Value::Number(_)) => true,
            (Self::Pair(_) | Self::Color | Self::List(_), Value::Array(_)) => true,
            (Self::Object(_) | Self::Keyed { .. } | Self::Properties, Value::Object(_)) => true,
            _ => false,
        }
    }

    /// `named` is what the field around it has said of its texts.
    fn read(schema: &Value, root: &Value, named: Option<Named>) -> Self {
        let said = |key| serde_json::from_value::<Named>(schema.get(key)?.clone()).ok();
        let named = said("x-names").or(named);
        if let Some(target) = schema["$ref"].as_str().and_then(|path| root.pointer(path.strip_prefix('#')?)) {
            return Self::read(target, root, named);
        }
        if let Some(forms) = schema["anyOf"].as_array() {
            let forms = forms.iter().filter(|form| form["type"] != "null" && form.get("const") != Some(&Value::Null));
            let flat = |form| match Self::read(form, root, named) {
                Self::Either(inner) => inner,
                only => vec![only],
            };
            return <[_; 1]>::try_from(forms.flat_map(flat).collect::<Vec<_>>()).map_or_else(Self::Either, |[it]| it);
        }
        if let Some(words) = schema["enum"].as_array() {
            return Self::Choice(words.iter().filter_map(Value::as_str).map(str::to_owned).collect());
        }
        let inner = |key| Box::new(Self::read(&schema[key], root, named));
        match schema["type"].as_str().or(schema["type"][0].as_str()).unwrap_or_default() {
            "boolean" if schema["const"] == false => Self::Off,
            "boolean" => Self::Flag,
            "number" | "integer" => Self::Number(Range::read(schema)),
            "string" if let Some(named) = named => Self::Name(named),
            "string" if schema["pattern"].is_string() => Self::NewId,
            "string" => Self::Text,
            "array" if schema["maxItems"] == 2 => Self::Pair(Range::read(&schema["items"])),
            "array" if schema["maxItems"] == 3 => Self::Color,
            "array" => Self::List(inner("items")),
            "object" if schema["x-custom"] == true => Self::Properties,
            "object" if schema["additionalProperties"].is_object() => {
                Self::Keyed { keys: said("x-keys"), values: inner("additionalProperties") }
            }
            "object" => Self::Object(Field::read_all(schema, root)),
            _ => Self::Unknown,
        }
    }
}

impl Range {
    fn read(schema: &Value) -> Self {
        Self {
            least: schema["minimum"].as_f64().unwrap_or(0.0),
            most: schema["maximum"].as_f64().unwrap_or(crate::limits::POINTS.into()),
            is_whole: schema["type"] == "integer" || schema["type"][0] == "integer",
        }
    }
}

impl Field {
    /// Without `format` and `$schema`, which say how the file is to be read. A `note` comes last.
    fn read_all(object: &Value, root: &Value) -> Vec<Self> {
        let read = |(key, schema): (&String, &Value)| Self {
            key: key.clone(),
            about: schema["description"].as_str().unwrap_or_default().replace('\n', " "),
            is_required: object["required"].as_array().is_some_and(|keys| keys.iter().any(|it| it == key)),
            shape: if key == "note" { Shape::Text } else { Shape::read(schema, root, None) },
        };
        let keys = object["properties"].as_object().into_iter().flatten();
        let mut fields: Vec<_> =
            keys.filter(|(key, _)| !["format", "$schema"].contains(&key.as_str())).map(read).collect();
        fields.sort_by_key(|field| field.key == "note");
        fields
    }
}
