//! The value that a key starts with when a designer adds it. It is one that the game's own tables have, if they have any.

use serde_json::{Map, Value, json};

use super::{Field, FileShape, Named, Range, Shape};
use crate::document::{Document, Pointer};
use crate::table::canonical;

/// The first value that each declared field has in some tables.
#[derive(Default)]
pub struct Samples(Vec<(&'static Field, Value)>);

/// The ids that there are of a kind.
type Ids<'a> = &'a dyn Fn(Named) -> Vec<String>;

impl Samples {
    pub(crate) fn of<'a>(tables: impl Iterator<Item = &'a Document>) -> Self {
        let mut samples: Vec<(&Field, Value)> = Vec::new();
        for table in tables.filter_map(|document| document.get(&Pointer::root())) {
            FileShape::Content.shape().walk(&table, &Pointer::root(), &mut |shape, object, _| {
                for (field, value) in shape.fields().iter().filter_map(|it| Some((it, object.get(&it.key)?))) {
                    if *value != false && samples.iter().all(|(known, _)| !known.is_declared_like(field)) {
                        samples.push((field, value.clone()));
                    }
                }
            });
        }
        Self(samples)
    }

    /// A value for a field, which names only what there is.
    pub fn for_field(&self, field: &Field, ids: Ids<'_>) -> Value {
        let is_worth_copying =
            !matches!(field.shape.item(), Shape::Text | Shape::NewId | Shape::Name(_) | Shape::Keyed { .. });
        let sample = self.0.iter().find(|(known, _)| is_worth_copying && known.is_declared_like(field));
        match (sample, &field.shape) {
            (_, Shape::Number(range)) if let Some(usual) = field.stated_default() => range.holding(usual),
            // A list starts short.
            (Some((_, Value::Array(items))), Shape::List(_)) => {
                field.shape.fitted(items.iter().take(1).cloned().collect(), ids)
            }
            (Some((_, value)), _) => field.shape.fitted(value.clone(), ids),
            (None, shape) => self.for_shape(shape, ids),
        }
    }

    /// The least that a value of a shape needs.
    pub fn for_shape(&self, shape: &Shape, ids: Ids<'_>) -> Value {
        match shape {
            Shape::Flag => true.into(),
            Shape::Off => false.into(),
            Shape::Number(range) => range.holding(1.0),
            Shape::Pair(range) => json!([range.holding(1.0), range.holding(2.0)]),
            Shape::Color => json!([200, 200, 200]),
            Shape::Text | Shape::Unknown => "".into(),
            Shape::NewId => "new".into(),
            &Shape::Name(named) => ids(named).into_iter().next().unwrap_or_default().into(),
            Shape::Choice(words) => words.first().cloned().unwrap_or_default().into(),
            Shape::List(item) => json!([self.for_shape(item, ids)]),
            Shape::Object(fields) => {
                let needed = fields.iter().filter(|field| field.is_required);
                Value::Object(needed.map(|field| (field.key.clone(), self.for_field(field, ids))).collect())
            }
            Shape::Keyed { .. } | Shape::Properties => Value::Object(Map::new()),
            Shape::Either(forms) => forms.first().map(|form| self.for_shape(form, ids)).unwrap_or_default(),
        }
    }
}

impl Shape {
    /// The value with each id that there is not replaced by one that there is.
    fn fitted(&self, value: Value, ids: Ids<'_>) -> Value {
        let (root, mut document) = (Pointer::root().key("value"), Document::from_json("", &json!({ "value": value })));
        for mention in self.mentions(&value, &root) {
            let known = ids(mention.named);
            match known.first() {
                _ if known.contains(&canonical(&mention.text)) => {}
                Some(first) if !mention.is_key => document.set(&mention.at, &first.as_str().into()),
                _ => document.remove(&mention.at),
            }
        }
        document.get(&root).unwrap_or(value)
    }
}

impl Field {
    /// One declaration gives a field to each object that has its record.
    fn is_declared_like(&self, other: &Self) -> bool {
        self.key == other.key && self.about == other.about && self.shape == other.shape
    }

    /// The number after "By default" in its comment.
    fn stated_default(&self) -> Option<f64> {
        let (_, rest) = self.about.split_once("y default ")?;
        rest.split([' ', ',', ';']).next()?.trim_end_matches('.').parse().ok()
    }
}

impl Range {
    fn holding(self, number: f64) -> Value {
        let number = number.clamp(self.least, self.most);
        if number.fract() == 0.0 { (number as i64).into() } else { number.into() }
    }
}
