//! Writing a map as a file holds it.

use serde_json::{Value, json};

use super::{Ground, Map, Path, terrain_rows};
use crate::catalog::Catalog;
use crate::quantity::{Tile, WaveNumber};

impl Map {
    /// It is read as this map again.
    pub fn to_json(&self, catalog: &Catalog) -> Value {
        let point = |tile: &Tile| json!([tile.x, tile.y]);
        let path = |(id, path): (_, &Path)| {
            without_defaults(json!({
                "id": self.paths.name(id),
                "air": path.air.then_some(true),
                "opens": (path.opens != WaveNumber::FIRST).then_some(path.opens.number()),
                "points": path.points.iter().map(point).collect::<Value>(),
            }))
        };
        let painted = self.tiles().filter_map(|tile| Some((tile, catalog.terrain.name(self.terrain(tile)?)))).collect();
        let [legend, rows] = terrain_rows([self.width, self.height], &painted, &Value::Null);
        let is_blocked = |&tile: &Tile| self.ground(tile) == Some(Ground::Blocked) && self.terrain(tile).is_none();
        let props = self.props.iter().map(|prop| json!({ "art": prop.art, "at": point(&prop.at) }));
        let listed = |list: Vec<Value>| Some(list).filter(|list| !list.is_empty());
        without_defaults(json!({
            "width": self.width,
            "height": self.height,
            "theme": catalog.themes.name(self.theme),
            "open": self.open.then_some(true),
            "paths": self.paths.iter().map(path).collect::<Value>(),
            "legend": (!painted.is_empty()).then_some(legend),
            "terrain": (!painted.is_empty()).then_some(rows),
            "blocked": listed(self.tiles().filter(is_blocked).map(|tile| point(&tile)).collect()),
            "plots": self.plots.as_ref().map(|plots| plots.iter().map(point).collect::<Value>()),
            "props": listed(props.collect()),
            "landmark": self.landmark,
        }))
    }
}

fn without_defaults(mut object: Value) -> Value {
    if let Some(keys) = object.as_object_mut() {
        keys.retain(|_, value| !value.is_null());
    }
    object
}
