//! Waves as an importer has read them: the keys of a level's file, each with the place that it came from.

use ninefold_content::{Step, limits};
use serde_json::{Map, Value};

use crate::faults::{Faults, Span};

#[derive(Default)]
pub(crate) struct Draft {
    pub(crate) waves: Vec<Wave>,
    /// Whether its one wave is only there to hold groups.
    pub(crate) is_loose: bool,
}

#[derive(Default)]
pub(crate) struct Wave {
    pub(crate) own: Object,
    pub(crate) groups: Vec<Object>,
}

#[derive(Default)]
pub(crate) struct Object {
    /// A wave that is only implied by those around it may have no place.
    pub(crate) at: Option<Span>,
    pub(crate) fields: Vec<Field>,
}

#[derive(Clone)]
pub(crate) struct Field {
    pub(crate) key: &'static str,
    /// The key within that, where the field is part of an object.
    pub(crate) part: Option<&'static str>,
    pub(crate) value: Value,
    pub(crate) at: Span,
}

impl Draft {
    pub(crate) fn groups(&self) -> usize {
        self.waves.iter().map(|wave| wave.groups.len()).sum()
    }

    /// Where the value at these steps from the list of waves came from.
    pub(crate) fn locate(&self, steps: &[Step]) -> Option<&Span> {
        let [Step::Index(wave), rest @ ..] = steps else { return None };
        let wave = self.waves.get(*wave)?;
        match rest {
            [Step::Key(key), Step::Index(group), rest @ ..] if key == "groups" => wave.groups.get(*group)?.locate(rest),
            _ => wave.own.locate(rest),
        }
    }
}

impl Object {
    pub(crate) fn new(at: Span, mut fields: Vec<Field>) -> Self {
        // There may be half a million of them.
        fields.shrink_to_fit();
        Self { at: Some(at), fields }
    }

    /// Moves the values out, and leaves their places.
    pub(crate) fn take_json(&mut self) -> Map<String, Value> {
        let mut object = Map::new();
        for Field { key, part, value, .. } in &mut self.fields {
            let slot = object.entry(*key).or_insert_with(|| Map::new().into());
            match (part, slot) {
                (Some(part), Value::Object(parts)) => drop(parts.insert((*part).to_owned(), value.take())),
                (_, slot) => *slot = value.take(),
            }
        }
        object
    }

    fn locate(&self, steps: &[Step]) -> Option<&Span> {
        let key = |depth| if let Some(Step::Key(key)) = steps.get(depth) { Some(&**key) } else { None };
        let mut fields = self.fields.iter().filter(|field| Some(field.key) == key(0));
        let field = fields.clone().find(|field| field.part == key(1)).or_else(|| fields.next());
        field.map(|field| &field.at).or(self.at.as_ref())
    }
}

/// Counts values as they are made, so that too many are refused before they take the memory.
#[derive(Default)]
pub(crate) struct Budget(usize);

impl Budget {
    /// Gives nothing, and says so, once the limit is passed.
    pub(crate) fn spend(&mut self, value: &Value, at: &Span, faults: &mut Faults<'_>) -> Option<()> {
        self.add(size(value), at, faults)
    }

    pub(crate) fn spend_on_object(&mut self, fields: &[Field], at: &Span, faults: &mut Faults<'_>) -> Option<()> {
        self.add(1 + fields.iter().map(|field| size(&field.value)).sum::<usize>(), at, faults)
    }

    /// Texts that are copied into many groups count by their length too.
    pub(crate) fn spend_on_copy(&mut self, fields: &[Field], at: &Span, faults: &mut Faults<'_>) -> Option<()> {
        self.add(fields.iter().map(|field| field.at.len() / 16).sum(), at, faults)
    }

    fn add(&mut self, values: usize, at: &Span, faults: &mut Faults<'_>) -> Option<()> {
        self.0 += values;
        if self.0 > limits::VALUES {
            faults.error(at, too_many_values);
            return None;
        }
        Some(())
    }
}

pub(crate) fn too_many_values() -> String {
    format!("this takes the waves past the limit of {} values", limits::grouped(limits::VALUES))
}

fn size(value: &Value) -> usize {
    1 + match value {
        Value::Array(items) => items.iter().map(size).sum(),
        Value::Object(members) => members.values().map(size).sum(),
        _ => 0,
    }
}

/// A finite number as JSON, with no point if it is whole.
pub(crate) fn number(number: f64) -> Value {
    if number.fract() == 0.0 && number.abs() < 9e15 { (number as i64).into() } else { number.into() }
}
