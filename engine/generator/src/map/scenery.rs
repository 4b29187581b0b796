//! Props, in small scenes where no tower is likely to be wanted.

use ninefold_content::{Library, Theme, Tile};

use super::canvas::{Canvas, Soil, TILE, distance, nearest, neighbours};
use super::landscapes::{Climate, Landscape};
use crate::chance::Chance;

/// Pictures, each with its place from the first. A scene is used if the library has the first.
type Scene = &'static [(&'static str, i32, i32)];

/// Where things grow.
const HOMES: [Scene; 3] = [
    &[("cottage", 0, 0), ("haystack", 1, 0), ("well", -1, 1), ("haystack", 1, 1)],
    &[("windmill", 0, 0), ("haystack", 1, 1), ("haystack", -1, 1)],
    &[("cottage", 0, 0), ("cottage", 2, 0), ("well", 1, 1)],
];
const SCENES: [Scene; 4] = [
    &[("tent", 0, 0), ("tent", 2, 0), ("campfire", 1, 1)],
    &[("watchtower", 0, 0), ("tent", 1, 0), ("campfire", 1, 1)],
    &[("statue", 0, 0), ("ruin", -1, 0), ("ruin", 1, 0)],
    &[("standing_stones", 0, 0), ("bones", 1, 1)],
];
/// It lies on water, by the shore.
const BOAT: &str = "boat";

pub(super) fn dress(
    canvas: &mut Canvas,
    chance: &mut Chance,
    library: &Library,
    theme: &Theme,
    landscape: &Landscape,
    climate: Climate,
) {
    let art = library.art();
    let has = |name: &str| art.get(&format!("props/{name}")).is_some();
    let mut scenes = chance.shuffled(SCENES.into_iter().chain(HOMES.into_iter().filter(|_| climate != Climate::Burnt)));
    scenes.retain(|scene| scene.first().is_some_and(|it| has(it.0)));
    scenes.sort_by_key(|scene| scene.first().map(|it| it.0) != landscape.landmark);
    let mut wanted = canvas.width / 9;
    for scene in scenes {
        let places = |at: Tile| {
            scene.iter().filter(|it| has(it.0)).map(move |&(art, x, y)| (Tile::new(at.x + x, at.y + y), art))
        };
        let fits = |&at: &Tile| places(at).all(|(tile, _)| is_bare(canvas, tile) && tile.y > 0);
        if let Some(at) = spots(canvas, chance).into_iter().find(fits).filter(|_| wanted > 0) {
            wanted -= 1;
            canvas.props.extend(places(at).map(|(tile, art)| (tile, art.to_owned())));
        }
    }
    let is_mooring = |tile| {
        let water = neighbours(tile).into_iter().filter(|&it| canvas.is(it, Soil::Water)).count();
        canvas.is(tile, Soil::Water)
            && water == 3
            && canvas.touches(tile, Soil::Plain)
            && canvas.to_way(tile) >= 2 * TILE
    };
    let is_sailed =
        has(BOAT) && !climate.melts(landscape) && canvas.count(Soil::Water) >= 40 && canvas.count(Soil::Mud) == 0;
    if let Some(tile) = chance.pick(&canvas.tiles_where(is_mooring)).filter(|_| is_sailed) {
        canvas.props.insert(tile, BOAT.to_owned());
    }
    let growth: Vec<_> = theme.surroundings.iter().filter(|name| has(name)).collect();
    for _ in 0..canvas.width / 7 {
        let (Some(&centre), Some(art)) = (spots(canvas, chance).first(), chance.pick(&growth)) else { return };
        let grove =
            chance.shuffled(canvas.tiles_where(|tile| distance(tile, centre) < 2 * TILE && is_bare(canvas, tile)));
        canvas.props.extend(grove.into_iter().take(3).map(|tile| (tile, art.clone())));
    }
}

fn is_bare(canvas: &Canvas, tile: Tile) -> bool {
    let is_wanted = canvas.plots.as_ref().map_or(canvas.to_way(tile) <= TILE, |plots| plots.contains(&tile));
    // On an open map, walkers would go straight through one in the middle.
    let is_aside = !canvas.is_open || canvas.to_edge(tile) <= TILE;
    let is_free = canvas.is(tile, Soil::Plain) && canvas.to_way(tile) > 0 && !canvas.props.contains_key(&tile);
    is_free && is_aside && !is_wanted && canvas.to_landmark(tile) >= 2 * TILE
}

/// Where a scene could stand, apart from the others and the roomiest first.
fn spots(canvas: &Canvas, chance: &mut Chance) -> Vec<Tile> {
    let is_apart = |tile| nearest(tile, canvas.props.keys().copied()) >= 4 * TILE;
    let mut spots = chance.shuffled(canvas.tiles_where(|tile| is_bare(canvas, tile) && is_apart(tile)));
    spots.sort_by_key(|&tile| -canvas.to_way(tile).min(3 * TILE) / TILE);
    spots
}
