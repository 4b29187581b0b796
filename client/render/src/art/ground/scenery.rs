//! The pictures on the ground: plots, props, the theme's scenery, gates and keeps.

use egui::{Pos2, vec2};
use ninefold_content::{Ground, Look, Tile};

use super::canvas::{Canvas, brush};
use super::dice::Dice;
use super::site::{Block, Piece, Site, beside};
use super::standing::{FOOT, Standing};
use super::wash::swell;
use crate::coordinates::centre;
use crate::landmarks::Kind;

fn pieces(site: &Site, near: Block) -> impl Iterator<Item = &(Tile, Piece)> {
    site.pieces.iter().filter(move |(tile, _)| near.index(*tile).is_some())
}

fn on_foot(name: &str, foot: Pos2, width: u32) -> Standing<'_> {
    Standing::new(name, foot - vec2(0.0, (FOOT - 0.5) * width as f32 / 10.0), width)
}

pub(super) fn paint_lying(site: &Site, near: Block, canvas: &mut Canvas<'_>) {
    for tile in near.tiles() {
        let (square, mut dice) = (site.square(tile), Dice::at(tile, 61));
        let is_obstacle = square.ground == Some(Ground::Blocked) && square.surface.is_none() && !square.has_prop;
        if square.is_plot {
            let (lift, width) = if square.looks(Look::Raised) { (0.1, 10) } else { (0.0, 12) };
            canvas.stamp("fx/plot", centre(tile) - vec2(0.0, lift), width, None);
        } else if is_obstacle && !square.is_taken {
            // Shade fills the tile, however thin the thing that stands on it.
            canvas.blob(centre(tile) + vec2(0.0, 0.15), 0.46, &mut dice, &brush(site.scheme.shade, 0.14));
        } else if matches!(square.ground, None | Some(Ground::Free | Ground::Bare))
            && !square.is_taken
            && canvas.is_fine()
        {
            // They grow in drifts.
            let chance = swell(centre(tile), 2.5, 62).powi(2) * 0.75;
            for width in [4, 5] {
                let at = centre(tile) + dice.jitter(0.27);
                if let Some(name) = dice.pick(&site.theme.details).filter(|_| dice.roll() < chance) {
                    canvas.stamp(&format!("props/{name}"), at, width, None);
                }
            }
        }
    }
    for (tile, piece) in pieces(site, near) {
        if let Piece::Lying(art, color) = piece {
            let width = if site.square(*tile).is_plot { 9 } else { 10 };
            canvas.stamp(&format!("props/{art}"), centre(*tile), width, Some(*color));
        }
    }
}

pub(super) fn paint_standing(site: &Site, near: Block, canvas: &mut Canvas<'_>) {
    let mut things = Vec::new();
    for tile in near.tiles() {
        let (square, mut dice) = (site.square(tile), Dice::at(tile, 60));
        match square.ground {
            None => things.extend(wild(site, tile, &mut dice)),
            Some(Ground::Blocked) if !square.is_taken && !square.is_plot => {
                let (foot, width) =
                    (centre(tile) + vec2(0.0, 0.28) + dice.jitter(0.08), 13 + 2 * (dice.roll() * 2.0) as u32);
                things.extend(dice.pick(&site.theme.obstacles).map(|name| on_foot(name, foot, width)));
            }
            Some(_) => {}
        }
    }
    for (tile, piece) in pieces(site, near) {
        if let Piece::Obstacle(art) = piece {
            things.push(on_foot(art, centre(*tile) + vec2(0.0, 0.3), 13));
        }
    }
    things.extend(built(site, near));
    canvas.stand(things, site.scheme.shade);
}

/// What grows on a tile beyond the map. The woods thicken and darken with the distance.
fn wild<'a>(site: &'a Site, tile: Tile, dice: &mut Dice) -> Option<Standing<'a>> {
    let (square, names, edge) = (site.square(tile), &site.theme.surroundings, site.field.nearest(tile));
    let (out, is_below) = ((tile.x - edge.x).abs().max((tile.y - edge.y).abs()), tile.y > edge.y);
    let is_on_ridge = [tile, beside(tile, 1)].iter().all(|&it| site.square(it).looks(Look::Cliff));
    let thickness = site.scheme.woods * (0.75 + 0.7 * swell(centre(tile), 3.0, 63));
    let chance = match () {
        () if is_on_ridge => 0.3 * thickness,
        () if square.is_taken => return None,
        // It would stand in the water, or hide what is behind it.
        () if is_below && site.square(beside(tile, 1)).surface.is_some() => return None,
        () if out == 1 => 0.85 * thickness,
        () => thickness,
    };
    if dice.roll() >= chance {
        return None;
    }
    // Deep in the woods, the theme's first two kinds stand in groves.
    let grove = names.get(usize::from(swell(centre(tile), 3.5, 64) > 0.6));
    let name = if out > 1 && dice.roll() < 0.6 * site.scheme.woods { grove } else { None }.or(dice.pick(names))?;
    let is_tall = out > 1 && names.iter().take(2).any(|it| it == name) && !site.square(beside(tile, 3)).is_taken;
    let width = if is_tall { 19 } else { 15 };
    // None leans into the map.
    let away = vec2((tile.x - edge.x).signum() as f32 * 0.12, if is_below { 0.85 } else { 0.2 });
    let foot = centre(tile) + away + dice.jitter(0.22) - vec2(0.0, if is_on_ridge { 0.3 } else { 0.0 });
    let light = 1.0 - 0.035 * out.min(4) as f32 - dice.between(0.0, 0.1);
    Some(Standing { light, ..on_foot(name, foot, width) })
}

/// The props that were placed one by one, the showpiece, the gates and the keeps. Their moving parts move.
pub(super) fn built(site: &Site, near: Block) -> impl Iterator<Item = Standing<'_>> {
    let props = pieces(site, near).filter_map(|(tile, piece)| match piece {
        Piece::Prop(art) => Some(on_foot(art, centre(*tile) + vec2(0.0, 0.3), 15)),
        _ => None,
    });
    let showpiece = site.showpiece.iter().map(|it| Standing::new(&it.name, it.at, it.width));
    let ends = site.landmarks.iter().filter(move |it| near.index(it.tile).is_some()).map(|it| match it.kind {
        Kind::Gate => Standing::new("gate", it.at, it.width),
        Kind::AirGate => Standing::new("air_gate", it.at, it.width),
        Kind::Keep => Standing { wounds: site.wounds, ..Standing::new("keep", it.at, it.width) },
    });
    ends.chain(showpiece).chain(props).map(|it| Standing { is_live: true, ..it })
}
