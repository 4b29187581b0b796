//! The pictures on the ground: plots, props, the theme's scenery, gates and keeps.

use egui::vec2;
use ninefold_content::{Ground, Look, Tile};

use super::canvas::{Canvas, Dice};
use super::site::{Block, Piece, Site, beside};
use crate::coordinates::centre;
use crate::landmarks::Kind;

fn pieces(site: &Site, near: Block) -> impl Iterator<Item = &(Tile, Piece)> {
    site.pieces.iter().filter(move |(tile, _)| near.index(*tile).is_some())
}

pub(super) fn paint_lying(site: &Site, near: Block, canvas: &mut Canvas<'_>) {
    for tile in near.tiles().filter(|&tile| site.square(tile).is_plot) {
        let is_raised = site.square(tile).looks(Look::Raised);
        let (lift, width) = if is_raised { (0.08, 9) } else { (0.0, 11) };
        canvas.stamp("fx/plot", centre(tile) - vec2(0.0, lift), width, None);
    }
    for (tile, piece) in pieces(site, near) {
        if let Piece::Lying(art, color) = piece {
            let width = if site.square(*tile).is_plot { 9 } else { 10 };
            canvas.stamp(&format!("props/{art}"), centre(*tile), width, Some(*color));
        }
    }
}

pub(super) fn paint_standing(site: &Site, near: Block, canvas: &mut Canvas<'_>) {
    let (theme, mut props) = (&site.theme, Vec::new());
    for tile in near.within(site.whole()).tiles() {
        let (square, mut dice) = (site.square(tile), Dice::at(tile, 60));
        // Trees below the map would lean into it.
        let drop = if tile.y > site.field.max.y { 0.4 } else { -0.2 };
        let (names, chance, width, reach, shift) = match square.ground {
            _ if square.is_taken || square.is_plot => continue,
            Some(Ground::Road) => continue,
            Some(Ground::Free | Ground::Bare) if !canvas.is_fine() => continue,
            Some(Ground::Free | Ground::Bare) => (&theme.details, 0.3, 4, 0.25, 0.0),
            Some(Ground::Blocked) => (&theme.obstacles, 1.0, 12 + (dice.roll() * 3.0) as u32, 0.11, -0.2),
            // It would stand in the water, or in the rock.
            None if site.square(beside(tile, 1)).surface.is_some() && drop > 0.0 => continue,
            None => (&theme.surroundings, 0.7, 13 + 2 * (dice.roll() * 3.0) as u32, 0.25, drop),
        };
        if let Some(name) = dice.pick(names).filter(|_| dice.roll() < chance) {
            props.push((name.as_str(), centre(tile) + dice.jitter(reach) + vec2(0.0, shift), width));
        }
    }
    for (tile, piece) in pieces(site, near) {
        match piece {
            Piece::Obstacle(art) => props.push((art, centre(*tile) - vec2(0.0, 0.22), 14)),
            Piece::Prop(art) => props.push((art, centre(*tile) - vec2(0.0, 0.24), 14)),
            Piece::Lying(..) => {}
        }
    }
    canvas.props(props);
}

pub(super) fn paint_landmarks(site: &Site, near: Block, canvas: &mut Canvas<'_>) {
    let name = |kind| match kind {
        Kind::Gate => "gate",
        Kind::AirGate => "air_gate",
        Kind::Keep => "keep",
    };
    let landmarks = site.landmarks.iter().filter(|landmark| near.index(landmark.tile).is_some());
    canvas.props(landmarks.map(|landmark| (name(landmark.kind), landmark.at, landmark.width)).collect());
}
