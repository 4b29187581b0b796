//! The one reader behind every format.
//!
//! A [`record!`] declares an object's keys with their types. Each field is deserialised by itself, so one bad value
//! hides no other, and the same declaration gives the JSON Schema, the editor's form and the order of keys in a
//! saved file.

mod key_path;
mod place;
mod record;
mod rounding;
pub(crate) mod scalar;

pub(crate) use place::Place;
pub(crate) use record::{Both, Nested, OrOff, Record, close_schema, record};
