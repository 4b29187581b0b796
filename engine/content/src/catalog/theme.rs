//! The looks that a map can have.

use super::layers::{Layer, entries};
use super::title;
use crate::problem::Report;
use crate::quantity::Rgb;
use crate::read::scalar::{Color, NewId, Season, Text};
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
    /// Absent, the one that its surroundings suggest.
    pub mood: Option<Mood>,
    /// Absent, those of its mood.
    pub landmarks: Option<Vec<String>>,
}

/// The light, the weather and the lie of the land.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Summer,
    Autumn,
    Winter,
    Desert,
    Marsh,
    Ash,
}

impl Mood {
    pub const NAMES: [(&str, Self); 6] = [
        ("summer", Self::Summer),
        ("autumn", Self::Autumn),
        ("winter", Self::Winter),
        ("desert", Self::Desert),
        ("marsh", Self::Marsh),
        ("ash", Self::Ash),
    ];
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
    /// The light, the weather and the land around the map. Without it, it follows from `surroundings`, and dim colours are brightened.
    mood: Season,
    /// Large props, of which a map that names no `landmark` gets one. By default those of the mood.
    landmarks: Nested<Vec<Text>> => Prop,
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
            mood: record.mood.as_ref().map(|mood| mood.0),
            landmarks: record.landmarks.is_some().then(|| props("landmarks")),
        }
    })
}
