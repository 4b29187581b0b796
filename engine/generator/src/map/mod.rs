//! Drawing a map: paths by a layout, a landscape around them, and then the details.

mod canvas;
mod features;
mod landscapes;
mod layouts;
mod noise;
mod palette;
mod scenery;
mod write;

use canvas::{Canvas, Soil, TILE, distance, nearest};
use landscapes::{Climate, LANDSCAPES, Landscape};
use layouts::Layout;
use ninefold_content::{DamageTypeId, Library, Tile};
use palette::Palette;
use serde_json::Value;

use crate::chance::{Chance, Part, in_turn};
use crate::options::{Choices, MapKind};

/// How often a landscape is tried before the next one is.
const TRIES: usize = 30;
/// No site reaches more than this percentage of every way.
const MOST_COVERAGE: i32 = 40;

/// What the waves ask of the map.
pub(crate) struct Wishes {
    /// The index of the wave from which flyers need a path.
    pub(crate) air_from: Option<usize>,
    /// That of a wave in which a path may open.
    pub(crate) late_wave: Option<usize>,
    /// Those of the level's tribes.
    pub(crate) weaknesses: Vec<DamageTypeId>,
}

pub(crate) struct Place {
    pub(crate) json: Value,
    pub(crate) gates: Vec<Gate>,
    /// Words that could end its name.
    pub(crate) nouns: &'static [&'static str],
    pub(crate) description: String,
}

/// A path, as the waves know it.
pub(crate) struct Gate {
    pub(crate) id: String,
    /// The edge where it begins.
    pub(crate) side: &'static str,
    pub(crate) is_air: bool,
    /// The index of its first wave.
    pub(crate) opens: usize,
}

pub(crate) fn draw(library: &Library, choices: &Choices, wishes: &Wishes) -> Option<Place> {
    let (catalog, chance) = (library.catalog(), &mut Chance::new(choices.seed, Part::Map));
    let theme = catalog.themes.get(choices.theme)?;
    let climate = Climate::of(theme);
    let (landscape, palette, layout, mut canvas) = in_turn(choices.seed, &LANDSCAPES).find_map(|landscape| {
        let palette = Palette::new(catalog, climate.melts(landscape));
        if !palette.has(landscape.needs.0) || !landscape.climates.contains(&climate) {
            return None;
        }
        let layouts = chance.shuffled(if choices.map == MapKind::Open { &Layout::OPEN } else { landscape.layouts });
        // Keeping to a layout for a while gives one that seldom fits its fair share of maps.
        let mut tries = layouts.into_iter().flat_map(|&layout| [layout; TRIES]);
        let (layout, canvas) = tries.find_map(|layout| {
            let mut canvas = lay(layout, landscape, choices, chance)?;
            paint(&mut canvas, chance, landscape, &palette);
            features::specials(&mut canvas, chance, &palette, catalog, &wishes.weaknesses);
            features::obstacles(&mut canvas, chance, &palette);
            is_playable(&canvas, landscape).then_some((layout, canvas))
        })?;
        Some((landscape, palette, layout, canvas))
    })?;
    scenery::dress(&mut canvas, chance, library, theme, landscape, climate);

    let flight = wishes.air_from.and_then(|wave| Some((flight(&canvas, chance)?, wave)));
    let late_wave = wishes.late_wave.filter(|_| !chance.one_in(3));
    let mirror = [chance.one_in(3), chance.one_in(2)];
    let (json, gates) =
        write::Sheet { canvas: &canvas, palette: &palette, mirror }.write(catalog, choices.theme, late_wave, flight);
    let advice = match (canvas.is_open, &canvas.plots) {
        (true, _) => " Build a maze to lengthen the walk.",
        (_, Some(_)) => " Towers stand only on the plots.",
        _ => "",
    };
    let liquid = palette.terrain(Soil::Water).filter(|_| climate.melts(landscape));
    let liquid = liquid.map(|id| format!(" of {}", catalog.terrain[id].name.to_lowercase()));
    let description = format!("{} {}.{advice}", layout.description(), landscape.description);
    let description = description.replace("{of}", &liquid.unwrap_or_default());
    Some(Place { json, gates, nouns: landscape.nouns, description })
}

/// Nothing, if the paths leave the map, or roads run side by side.
fn lay(layout: Layout, landscape: &Landscape, choices: &Choices, chance: &mut Chance) -> Option<Canvas> {
    let [width, height] = choices.size.tiles();
    let rows = height - landscape.margin;
    let paths = layout.lay([width, rows], chance);
    let is_inside = |tile: &Tile| (0..width).contains(&tile.x) && (0..rows - landscape.margin.min(1)).contains(&tile.y);
    if !paths.iter().flatten().all(is_inside) {
        return None;
    }
    let canvas = Canvas::new([width, height], choices.map == MapKind::Open, paths);
    let is_square = |tile: Tile| {
        let corners = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| Tile::new(tile.x + x, tile.y + y));
        corners.into_iter().all(|it| canvas.soil(it).is_some() && canvas.is_road(it))
    };
    canvas.tiles_where(is_square).is_empty().then_some(canvas)
}

fn paint(canvas: &mut Canvas, chance: &mut Chance, landscape: &Landscape, palette: &Palette) {
    (landscape.paint)(canvas, chance);
    for tile in canvas.tiles_where(|tile| canvas.soil(tile).is_some_and(|soil| !palette.has(soil))) {
        canvas.set(tile, Soil::Plain);
    }
    [Soil::Water, Soil::Cliff, Soil::Raised, Soil::Mud].into_iter().for_each(|soil| canvas.smooth(soil));
    if canvas.is_open && palette.has(Soil::Bridge) {
        features::bridges(canvas);
    } else if !canvas.is_open && chance.one_in(landscape.plots_one_in) {
        features::plots(canvas, chance);
    }
}

/// Whether it is the landscape that it is meant to be, has room to build all along its ways, and has no site that covers them.
fn is_playable(canvas: &Canvas, landscape: &Landscape) -> bool {
    let (area, (soil, share)) = (canvas.width * canvas.height, landscape.needs);
    let is_plot = |tile| canvas.plots.as_ref().is_none_or(|plots| plots.contains(&tile));
    let sites = canvas.tiles_where(|tile| canvas.is_site(tile) && is_plot(tile));
    let covers_all = |&site: &Tile| {
        canvas.coverage(site).zip(&canvas.ways).all(|(tiles, way)| tiles * 100 > way.len() as i32 * MOST_COVERAGE)
    };
    let has_room = if canvas.is_open {
        let reached = canvas.landmarks().next().map(|gate| canvas.steps_from(gate)).unwrap_or_default();
        canvas.landmarks().all(|tile| reached.contains_key(&tile)) && reached.len() as i32 * 2 >= area
    } else {
        let is_served = |&tile: &Tile| nearest(tile, sites.iter().copied()) <= 3 * TILE;
        let beside = sites.iter().filter(|&&site| canvas.to_way(site) <= 2 * TILE).count();
        beside >= if canvas.plots.is_some() { 13 } else { 40 } && canvas.ways.iter().flatten().all(is_served)
    };
    canvas.count(soil) * 100 >= area * share && has_room && !sites.iter().any(covers_all)
}

/// A path for flyers from an edge far from the keep, by way of good sites, so that towers there can serve twice.
fn flight(canvas: &Canvas, chance: &mut Chance) -> Option<Vec<Tile>> {
    let keep = *canvas.paths.first()?.last()?;
    let mut starts =
        chance.shuffled(canvas.tiles_where(|tile| canvas.to_edge(tile) == 0 && canvas.to_landmark(tile) >= 4 * TILE));
    starts.sort_by_key(|&tile| -distance(tile, keep).min(canvas.width * TILE * 3 / 4));
    let start = *starts.first()?;
    let turns = canvas.tiles_where(|tile| canvas.to_edge(tile) >= 2 * TILE && nearest(tile, [start, keep]) >= 5 * TILE);
    Some(vec![start, turns.into_iter().max_by_key(|&tile| canvas.worth(tile))?, keep])
}
