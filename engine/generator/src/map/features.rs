//! The few tiles that are placed for play: bridges, plots, special tiles and obstacles.

use std::collections::BTreeSet;

use ninefold_content::{Catalog, DamageTypeId, Tile};

use super::canvas::{Canvas, Soil, TILE, nearest, neighbours};
use super::palette::Palette;
use crate::chance::Chance;

const LONGEST_BRIDGE: i32 = 4;
const MOST_BRIDGES: usize = 6;
/// A bridge that joins no new land must save a walk of so many steps.
const DETOUR: i32 = 13;

/// Joins an open map's shores, and then adds a second way over, which the player can wall off.
pub(super) fn bridges(canvas: &mut Canvas) {
    let Some(gate) = canvas.landmarks().next() else { return };
    for _ in 0..MOST_BRIDGES {
        let (reached, mut spans) = (canvas.steps_from(gate), spans(canvas));
        spans.sort_by_key(|(_, deck)| deck.iter().map(|&tile| 3 * TILE + canvas.to_way(tile) / 2).sum::<i32>());
        let joins = |ends: &[Tile; 2]| {
            let new: Vec<_> = ends.iter().filter(|end| !reached.contains_key(end)).collect();
            matches!(new[..], [&end] if canvas.steps_from(end).len() > 5)
        };
        let saves = |ends: &[Tile; 2]| {
            reached.contains_key(&ends[0]) && canvas.steps_from(ends[0]).get(&ends[1]).is_some_and(|&it| it >= DETOUR)
        };
        let span = spans.iter().find(|(ends, _)| joins(ends)).or_else(|| spans.iter().find(|(ends, _)| saves(ends)));
        let Some((_, deck)) = span else { return };
        deck.iter().for_each(|&tile| canvas.set(tile, Soil::Bridge));
    }
}

/// Each straight stretch of water that a bridge could span, with the land at its ends.
fn spans(canvas: &Canvas) -> Vec<([Tile; 2], Vec<Tile>)> {
    let is_shore = |tile| canvas.is_walkable(tile) && !canvas.is(tile, Soil::Bridge) && canvas.to_edge(tile) > 0;
    let span = |(start, (x, y)): (Tile, (i32, i32))| {
        let along = |steps: i32| Tile::new(start.x + x * steps, start.y + y * steps);
        let is_clear = |&tile: &Tile| canvas.is(tile, Soil::Water) && !canvas.touches(tile, Soil::Bridge);
        let deck: Vec<_> = (1..=LONGEST_BRIDGE).map(along).take_while(is_clear).collect();
        let end = along(deck.len() as i32 + 1);
        let is_over_water = |tile: &Tile| {
            [-1, 1].iter().all(|side| canvas.is(Tile::new(tile.x + y * side, tile.y + x * side), Soil::Water))
        };
        (deck.iter().any(is_over_water) && is_shore(end)).then_some(([start, end], deck))
    };
    canvas
        .tiles_where(is_shore)
        .into_iter()
        .flat_map(|tile| [(tile, (1, 0)), (tile, (0, 1))])
        .filter_map(span)
        .collect()
}

/// Spreads plots along the roads, the better sites first.
pub(super) fn plots(canvas: &mut Canvas, chance: &mut Chance) {
    let wanted = (canvas.tiles_where(|tile| canvas.is_road(tile)).len() / 3).clamp(16, 24);
    let mut sites = chance.shuffled(canvas.tiles_where(|tile| canvas.is_site(tile) && canvas.to_way(tile) <= 2 * TILE));
    sites.retain(|&tile| canvas.to_landmark(tile) >= 2 * TILE);
    sites.sort_by_key(|&tile| canvas.to_way(tile) / 3 - canvas.worth(tile));
    let mut plots = BTreeSet::new();
    for spacing in [3 * TILE, 2 * TILE] {
        for &site in &sites {
            if plots.len() < wanted && nearest(site, plots.iter().copied()) >= spacing {
                plots.insert(site);
            }
        }
    }
    canvas.plots = Some(plots);
}

/// Puts special tiles on fair sites far from the best one, to draw the player away from it. At most one gives a damage
/// type, and none of these `weaknesses`: any one kind of tower could then win. So it could in a maze built round the tile,
/// and an open map has none.
pub(super) fn specials(
    canvas: &mut Canvas,
    chance: &mut Chance,
    palette: &Palette,
    catalog: &Catalog,
    weaknesses: &[DamageTypeId],
) {
    let mut terrains = chance.shuffled(palette.specials.iter().copied());
    let typed = terrains
        .iter()
        .copied()
        .find(|&id| catalog.terrain[id].damage_type.is_some_and(|it| !weaknesses.contains(&it)));
    terrains.retain(|&id| catalog.terrain[id].damage_type.is_none() || Some(id) == typed && !canvas.is_open);
    let sites = ranked_sites(canvas, chance);
    let mut taken = Vec::from_iter(sites.first().copied());
    let fair = sites.iter().copied().take(sites.len() * 2 / 3).filter(|&tile| canvas.to_way(tile) <= 2 * TILE);
    let fair: Vec<_> = fair.collect();
    for terrain in terrains.into_iter().take(chance.between(1, 3) as usize) {
        if let Some(&site) = fair.iter().find(|&&tile| nearest(tile, taken.iter().copied()) >= 5 * TILE) {
            canvas.set(site, Soil::Special(terrain));
            taken.push(site);
        }
    }
}

/// Beside a road, obstacles put a price on the best sites. On an open map they are short walls to build a maze from.
pub(super) fn obstacles(canvas: &mut Canvas, chance: &mut Chance, palette: &Palette) {
    let mut sites = ranked_sites(canvas, chance);
    if canvas.is_open {
        sites = chance.shuffled(sites);
    }
    let (mut taken, wanted) = (Vec::new(), chance.between(2, 3) as usize + usize::from(canvas.is_open));
    for site in sites {
        let is_apart = nearest(site, taken.iter().copied()) >= 5 * TILE && !canvas.touches(site, Soil::Bridge);
        if taken.len() < wanted
            && is_apart
            && let Some(terrain) = chance.pick(&palette.obstacles)
        {
            let more =
                if canvas.plots.is_some() { 0 } else { chance.between(0, 1) as usize + usize::from(canvas.is_open) };
            let mut beside = chance.shuffled(neighbours(site));
            beside.retain(|&tile| is_spare(canvas, tile) && !canvas.touches(tile, Soil::Bridge));
            beside.into_iter().take(more).chain([site]).for_each(|tile| canvas.set(tile, Soil::Obstacle(terrain)));
            taken.push(site);
        }
    }
}

fn is_spare(canvas: &Canvas, tile: Tile) -> bool {
    let is_plot = canvas.plots.as_ref().is_none_or(|plots| plots.contains(&tile));
    canvas.is(tile, Soil::Plain) && !canvas.is_road(tile) && canvas.to_landmark(tile) >= 2 * TILE && is_plot
}

/// The plain tiles from which a tower reaches a way, the best first.
fn ranked_sites(canvas: &Canvas, chance: &mut Chance) -> Vec<Tile> {
    let mut sites = chance.shuffled(canvas.tiles_where(|tile| is_spare(canvas, tile) && canvas.worth(tile) > 0));
    sites.sort_by_cached_key(|&tile| -canvas.worth(tile));
    sites
}
