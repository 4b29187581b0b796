//! Objects with known keys.

use std::borrow::Cow;
use std::marker::PhantomData;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Map, Value, json};

use super::Place;
use super::place::UNREAD;
use super::scalar::{Format, Scalar};
use crate::document::Kind;
use crate::problem::{Report, Severity, quoted};
use crate::suggest::advice;
use crate::table::canonical;

/// The unknown keys of one object that are tried as the misspelling of a key that it lacks.
const MOST_TYPOS: usize = 8;

/// The keys of one kind of object. Declared with [`record!`].
pub(crate) trait Record: Sized {
    /// What a message calls it: "a group".
    const NOUN: &'static str;
    const KEYS: &'static [&'static str];
    const REQUIRED: &'static [&'static str];

    fn fields(place: &Place<'_>, report: &mut Report) -> Self;

    /// Fills what is absent from `base`.
    fn or(self, base: &Self) -> Self;
}

/// Declares a [`Record`]: a struct in which every field is an `Option`, absent when it is missing, `null` or wrong.
///
/// A field whose text is the id of something ends in `=>` and a [`Named`](crate::Named). The editor then offers those ids, and
/// follows a renaming.
macro_rules! record {
    (
        $(#[$doc:meta])*
        $name:ident is $noun:literal $(, requires $($required:literal)+)?;
        $($(#[$field_doc:meta])* $field:ident: $type:ty $(=> $named:ident)?,)+
    ) => {
        #[derive(Clone, Default, schemars::JsonSchema)]
        $(#[$doc])*
        #[schemars(transform = $crate::read::close_schema::<$name>)]
        pub(crate) struct $name {
            $(
                $(#[$field_doc])*
                $(#[schemars(extend("x-names" = $crate::shape::Named::$named))])?
                pub(crate) $field: Option<$type>,
            )+
        }

        impl $crate::read::Record for $name {
            const NOUN: &'static str = $noun;
            const KEYS: &'static [&'static str] = &[$($crate::read::record!(@key $field)),+];
            const REQUIRED: &'static [&'static str] = &[$($($required),+)?];

            fn fields(place: &$crate::read::Place<'_>, report: &mut $crate::Report) -> Self {
                Self { $($field: place.read_field($crate::read::record!(@key $field), report),)+ }
            }

            fn or(self, base: &Self) -> Self {
                Self { $($field: if self.$field.is_some() { self.$field } else { base.$field.clone() },)+ }
            }
        }
    };
    (@key r#type) => { "type" };
    (@key r#move) => { "move" };
    (@key r#use) => { "use" };
    (@key $field:ident) => { stringify!($field) };
}
pub(crate) use record;

/// The type of a record's field.
pub(crate) trait Field: Sized {
    fn read(place: &Place<'_>, report: &mut Report) -> Option<Self>;
}

impl<T: Scalar> Field for T {
    fn read(place: &Place<'_>, report: &mut Report) -> Option<Self> {
        let json = || place.node.to_shallow_json();
        let refuse = |error| {
            let message = || format!("{} {error}{}", place.key_path.subject(), T::hint(&json()));
            place.add(report, Severity::Error, || place.problem(Severity::Error, message()));
        };
        let written = json();
        let value = T::deserialize(&written).map_err(refuse).ok()?;
        if let Some(caveat) = value.caveat(&written) {
            place.warn(report, format!("{} {caveat}", place.key_path.subject()));
        }
        Some(value)
    }
}

/// A list or an object whose parts are read from their own places. `T` gives its schema.
pub(crate) struct Nested<T>(PhantomData<T>);

impl<T> Clone for Nested<T> {
    fn clone(&self) -> Self {
        Self(PhantomData)
    }
}

impl<T> Field for Nested<T> {
    fn read(_: &Place<'_>, _: &mut Report) -> Option<Self> {
        Some(Self(PhantomData))
    }
}

impl<T: JsonSchema> JsonSchema for Nested<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        T::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        generator.subschema_for::<T>()
    }
}

/// The schema of a value that `false` switches off.
#[derive(JsonSchema)]
#[schemars(untagged, inline)]
#[expect(dead_code, reason = "it only describes the field's two forms to the schema")]
pub(crate) enum OrOff<T> {
    On(T),
    #[schemars(extend("const" = false))]
    Off(bool),
}

/// The schema of an object that holds the keys of two records.
pub(crate) struct Both<A, B>(PhantomData<(A, B)>);

impl<A: JsonSchema, B: JsonSchema> JsonSchema for Both<A, B> {
    fn schema_name() -> Cow<'static, str> {
        format!("{}With{}", A::schema_name(), B::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut schema = A::json_schema(generator);
        if let (Some(Value::Object(keys)), Some(Value::Object(more))) =
            (schema.get_mut("properties"), B::json_schema(generator).remove("properties"))
        {
            keys.extend(more);
        }
        schema
    }
}

/// Makes a derived schema say what the reader does: `note` is welcome, and other unknown keys are not.
pub(crate) fn close_schema<R: Record>(schema: &mut Schema) {
    close_with_required(schema, R::REQUIRED);
}

fn close_with_required(schema: &mut Schema, required: &[&str]) {
    if let Some(Value::Object(keys)) = schema.get_mut("properties") {
        for key in required {
            if let Some(Value::Object(property)) = keys.get_mut(*key) {
                forbid_null(property);
            }
        }
        keys.insert("note".into(), json!({ "description": "Anything; it is kept and not read." }));
        keys.insert("$schema".into(), json!({ "type": "string" }));
    }
    if !required.is_empty() {
        schema.insert("required".into(), json!(required));
    }
    schema.insert("additionalProperties".into(), false.into());
}

/// Every field is an `Option` and so admits `null`, but a required one has no default for it to mean.
fn forbid_null(property: &mut Map<String, Value>) {
    if let Some(Value::Array(choices)) = property.get_mut("enum") {
        choices.retain(|choice| !choice.is_null());
    }
    if let Some(Value::Array(types)) = property.get_mut("type") {
        types.retain(|name| name != "null");
        if let [only] = &types[..] {
            property["type"] = only.clone();
        }
    }
    if let Some(Value::Array(forms)) = property.get_mut("anyOf") {
        forms.retain(|form| form["type"] != "null" && form.get("const") != Some(&Value::Null));
    }
}

impl Place<'_> {
    /// Reads a key that `false` switches off: nothing if it is absent, and `Some(None)` if it is off or faulty.
    pub(crate) fn switch<T>(&self, key: &'static str, read: impl FnOnce(&Self) -> Option<T>) -> Option<Option<T>> {
        self.field(key).map(|place| if place.is_false() { None } else { read(&place) })
    }

    fn is_false(&self) -> bool {
        self.node.kind == Kind::Flag(false) || matches!(&self.node.kind, Kind::Text(text) if canonical(text) == "false")
    }

    pub(crate) fn read<T: Field>(&self, report: &mut Report) -> Option<T> {
        T::read(self, report)
    }

    pub(crate) fn read_field<T: Field>(&self, key: &'static str, report: &mut Report) -> Option<T> {
        self.field(key)?.read(report)
    }

    pub(crate) fn record<R: Record>(&self, report: &mut Report) -> R {
        self.check_keys(R::NOUN, R::REQUIRED, [R::KEYS, &[]], report);
        R::fields(self, report)
    }

    /// Reads an object that holds the keys of two records.
    pub(crate) fn records<A: Record, B: Record>(&self, report: &mut Report) -> (A, B) {
        self.check_keys(A::NOUN, A::REQUIRED, [A::KEYS, B::KEYS], report);
        (A::fields(self, report), B::fields(self, report))
    }

    /// Whether this is an object with none but the record's keys.
    pub(crate) fn has_shape_of<R: Record>(&self) -> bool {
        let is_known = |key: &str| R::KEYS.contains(&key) || UNREAD.contains(&key);
        self.is_object() && self.node.members().iter().all(|member| is_known(&member.key))
    }

    /// Refuses a file from a newer version with that one message, since its other keys may all be strange.
    pub(crate) fn is_readable_format(&self, report: &mut Report) -> bool {
        self.field("format").is_none_or(|format| {
            let newer = Format::is_newer(&format.node.to_shallow_json());
            if newer {
                format.read::<Format>(report);
            }
            !newer
        })
    }

    /// This is not generic over the record, so that it is compiled once and not fifty times.
    fn check_keys(&self, noun: &str, required: &[&'static str], keys: [&[&'static str]; 2], report: &mut Report) {
        let known = || keys.into_iter().flatten().copied();
        let mut unknown = Vec::new();
        for (key, key_place, _) in self.members(noun, report) {
            if !known().any(|known| known == key) {
                key_place.add(report, Severity::Error, || {
                    let problem = key_place.problem(Severity::Error, format!("unknown key {} in {noun}", quoted(key)));
                    problem.suggesting(advice(key, known())).meaning_key(crate::nearest(key, known()))
                });
                unknown.extend((unknown.len() < MOST_TYPOS).then_some(key));
            }
        }
        for &key in required.iter().filter(|_| self.is_object()) {
            // A misspelt key is one problem, not two. Among problems that are only counted, it is not worth the search.
            let is_typo = |typo| report.omitted() > 0 || crate::nearest(typo, known()) == Some(key);
            let misspelt = || unknown.iter().copied().any(is_typo);
            if self.field(key).is_none() && !misspelt() {
                self.at(key).error(report, format!("{noun} needs `{key}`"));
            }
        }
    }
}
