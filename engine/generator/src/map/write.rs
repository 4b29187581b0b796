//! A finished canvas as a file holds it.

use std::collections::BTreeMap;

use ninefold_content::{Catalog, ThemeId, Tile, terrain_rows};
use serde_json::{Value, json};

use super::Gate;
use super::canvas::{Canvas, Soil};
use super::palette::Palette;

pub(super) struct Sheet<'a> {
    pub(super) canvas: &'a Canvas,
    pub(super) palette: &'a Palette,
    /// Whether east and west change places, and whether north and south do.
    pub(super) mirror: [bool; 2],
}

impl Sheet<'_> {
    /// `late_wave` is the index of the wave in which a second gate opens. `flight` is a path for flyers, with that of its first.
    pub(super) fn write(
        &self,
        catalog: &Catalog,
        theme: ThemeId,
        late_wave: Option<usize>,
        flight: Option<(Vec<Tile>, usize)>,
    ) -> (Value, Vec<Gate>) {
        let canvas = self.canvas;
        let first_gate = canvas.landmarks().next();
        let opens = |points: &[Tile]| late_wave.filter(|_| points.first().copied() != first_gate).unwrap_or(0);
        let walks = canvas.paths.iter().map(|points| (points, false, opens(points)));
        let (mut gates, mut paths) = (Vec::<Gate>::new(), Vec::new());
        for (points, is_air, opens) in walks.chain(flight.iter().map(|(points, wave)| (points, true, *wave))) {
            let side = self.side(points.first().copied().unwrap_or_default());
            let id = match side {
                _ if is_air => "sky".to_owned(),
                _ if gates.iter().any(|gate| gate.id == side) => format!("{side}_2"),
                _ => side.to_owned(),
            };
            let mut path =
                json!({ "id": id, "points": points.iter().map(|&tile| self.point(tile)).collect::<Value>() });
            if is_air {
                path["air"] = json!(true);
            }
            if opens > 0 {
                path["opens"] = json!(opens + 1);
            }
            paths.push(path);
            gates.push(Gate { id, side, is_air, opens });
        }

        let terrain =
            |tile| Some((self.mirrored(tile), catalog.terrain.name(self.palette.terrain(canvas.soil(tile)?)?)));
        let painted: BTreeMap<_, _> = canvas.tiles().into_iter().filter_map(terrain).collect();
        let [legend, rows] = terrain_rows([canvas.width as u32, canvas.height as u32], &painted, &Value::Null);
        let props = canvas.props.iter().map(|(&tile, art)| json!({ "art": art, "at": self.point(tile) }));
        let mut map = json!({
            "width": canvas.width,
            "height": canvas.height,
            "theme": catalog.themes.name(theme),
            "open": canvas.is_open.then_some(true),
            "paths": paths,
            "legend": (!painted.is_empty()).then_some(legend),
            "terrain": (!painted.is_empty()).then_some(rows),
            "blocked": self.sorted(canvas.tiles_where(|tile| canvas.is(tile, Soil::Blocked))),
            "plots": self.sorted(canvas.plots.iter().flatten().copied()),
            "props": props.collect::<Value>(),
        });
        if let Some(keys) = map.as_object_mut() {
            keys.retain(|_, value| !value.is_null() && value.as_array().is_none_or(|list| !list.is_empty()));
        }
        (map, gates)
    }

    fn mirrored(&self, Tile { x, y }: Tile) -> Tile {
        let flip = |is_mirrored, at, size| if is_mirrored { size - 1 - at } else { at };
        Tile::new(flip(self.mirror[0], x, self.canvas.width), flip(self.mirror[1], y, self.canvas.height))
    }

    fn point(&self, tile: Tile) -> Value {
        let Tile { x, y } = self.mirrored(tile);
        json!([x, y])
    }

    fn sorted(&self, tiles: impl IntoIterator<Item = Tile>) -> Value {
        let mut tiles = Vec::from_iter(tiles);
        tiles.sort_by_key(|&tile| self.mirrored(tile));
        tiles.into_iter().map(|tile| self.point(tile)).collect()
    }

    fn side(&self, gate: Tile) -> &'static str {
        match self.mirrored(gate) {
            Tile { x: 0, .. } => "west",
            Tile { y: 0, .. } => "north",
            Tile { x, .. } if x == self.canvas.width - 1 => "east",
            _ => "south",
        }
    }
}
