//! The looks that a map can have.

use super::layers::{Layer, entries};
use super::title;
use crate::problem::Report;
use crate::quantity::Rgb;
use crate::read::scalar::{Color, NewId, Text};
use crate::read::{Nested, record};
use crate::table::{Table, ThemeId, canonical};

/// Colours, and the names of pictures under `data/art/props/`.
#[derive(Clone, Debug, PartialEq)]
pub struct Theme {
    pub name: String,
    pub ground: Rgb,
    pub patches: Rgb,
    pub road: Rgb,
    pub obstacles: Vec<String>,
    pub surroundings: Vec<String>,
    pub details: Vec<String>,
}

record! {
    #[schemars(rename = "Theme")]
    ThemeRecord is "a theme", requires "id" "ground" "patches" "road";
    id: NewId,
    name: Text,
    ground: Color,
    patches: Color,
    road: Color,
    /// Props that stand on blocked tiles.
    obstacles: Nested<Vec<Text>> => Prop,
    /// Props that stand around the map.
    surroundings: Nested<Vec<Text>> => Prop,
    /// Small props strewn over the ground.
    details: Nested<Vec<Text>> => Prop,
}

pub(super) fn compile(layers: &[Layer<'_>], report: &mut Report) -> Table<ThemeId, Theme> {
    let written = entries!(layers, "themes", ThemeRecord, report);
    written.map(|theme, (place, record)| {
        let color = |color: &Option<Color>| color.as_ref().map_or(Rgb::default(), |color| color.0);
        let mut props = |key| {
            let places = place.list(key, report);
            places.iter().filter_map(|prop| prop.read(report)).map(|Text(prop)| canonical(&prop)).collect()
        };
        Theme {
            name: title(record.name.clone(), written.name(theme)),
            ground: color(&record.ground),
            patches: color(&record.patches),
            road: color(&record.road),
            obstacles: props("obstacles"),
            surroundings: props("surroundings"),
            details: props("details"),
        }
    })
}
