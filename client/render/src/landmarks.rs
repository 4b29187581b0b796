//! Where a map's gates and keeps stand.

use std::collections::BTreeMap;

use egui::{Pos2, Vec2, vec2};
use ninefold_content::{Map, Path, Tile, WaveNumber};

use crate::coordinates::centre;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Gate,
    /// One that only flyers come through.
    AirGate,
    Keep,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Landmark {
    pub(crate) kind: Kind,
    pub(crate) tile: Tile,
    /// The middle of its picture.
    pub(crate) at: Pos2,
    /// Of its picture, in tenths of a tile.
    pub(crate) width: u32,
    /// When the first of its paths opens.
    pub(crate) opens: WaveNumber,
}

/// One gate for each tile at which paths begin, and one keep for each at which they end.
pub(crate) fn landmarks(map: &Map) -> Vec<Landmark> {
    let mut found = BTreeMap::<_, Landmark>::new();
    let paths = |air| map.paths.iter().map(|(_, path)| path).filter(move |path| path.air == air);
    // Where walkers and flyers share an end, it is the walkers'.
    for path in paths(false).chain(paths(true)) {
        let ([first, second, ..], [.., last_but_one, last]) = (&path.points[..], &path.points[..]) else { continue };
        let gate = if path.air { Kind::AirGate } else { Kind::Gate };
        for (kind, end, inner) in [(gate, *first, *second), (Kind::Keep, *last, *last_but_one)] {
            let landmark = found.entry((end, kind == Kind::Keep)).or_insert_with(|| place(kind, end, inner, path, map));
            landmark.opens = landmark.opens.min(path.opens);
        }
    }
    found.into_values().collect()
}

/// At the edge it stands a little beyond its tile, where it hides the least. Within the field it is smaller instead.
fn place(kind: Kind, tile: Tile, inner: Tile, path: &Path, map: &Map) -> Landmark {
    let onwards = (centre(tile) - centre(inner)).normalized();
    let leads_off = |way: &Vec2| map.cell(crate::coordinates::tile(centre(tile) + *way)).is_none();
    let ways_off = [Vec2::UP, Vec2::DOWN, Vec2::LEFT, Vec2::RIGHT].into_iter().filter(leads_off);
    let off = ways_off.max_by(|a, b| a.dot(onwards).total_cmp(&b.dot(onwards)));
    let (shift, [gate, keep]) = match off {
        Some(way) if map.open || path.air => (way * 0.55, [17, 22]),
        Some(_) => (onwards * 0.5, [20, 25]),
        None => (Vec2::ZERO, [15, 18]),
    };
    // The board shows little above the first row.
    let shift = shift.max(vec2(-1.0, -0.12));
    let width = if kind == Kind::Keep { keep } else { gate };
    let at = centre(tile) + shift - vec2(0.0, width as f32 * 0.022);
    Landmark { kind, tile, at, width, opens: path.opens }
}
