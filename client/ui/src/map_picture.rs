//! A small picture of a map.

use egui::{Color32, Painter, Rect, Shape, Stroke, Vec2, vec2};
use ninefold_content::{Ground, Look, Map, Rgb, Terrain, Tile};

use crate::{Skin, theme};

/// As large as fits, in the middle of `area`.
pub fn paint_map(painter: &Painter, area: Rect, map: &Map, skin: Skin<'_>) {
    let (catalog, tiles) = (skin.catalog, vec2(map.width as f32, map.height as f32));
    let Some(looks) = catalog.themes.get(map.theme) else { return };
    let side = (area.size() / tiles).min_elem().floor();
    let origin = (area.center() - tiles * side / 2.0).round();
    let square =
        |tile: Tile| Rect::from_min_size(origin + vec2(tile.x as f32, tile.y as f32) * side, Vec2::splat(side));
    let picture = |art: &str, tile: Tile, size: f32| {
        let paint = |&uv| skin.paint(painter, uv, square(tile).center(), side * size, Color32::WHITE);
        skin.sprites.props.get(art).map(paint)
    };
    let terrain = |tile| map.terrain(tile).and_then(|id| catalog.terrain.get(id));

    painter.rect_filled(Rect::from_min_size(origin, tiles * side), 0.0, theme::color(looks.patches));
    for (tile, terrain) in
        map.tiles().filter_map(|tile| Some((tile, terrain(tile).filter(|it| it.look != Look::Prop)?)))
    {
        painter.rect_filled(square(tile), 0.0, terrain_color(terrain));
    }
    for &plot in map.plots.iter().flatten() {
        painter.circle_stroke(square(plot).center(), side * 0.35, Stroke::new(1.5, theme::INK));
    }
    for (_, path) in map.paths.iter() {
        let line: Vec<_> = path.trail.corners.iter().map(|&tile| square(tile).center()).collect();
        if path.air || map.open {
            let color = if path.air { Color32::LIGHT_BLUE } else { theme::TEXT };
            // The dark edge shows it on snow and sand.
            for stroke in [Stroke::new(3.5, theme::INK), Stroke::new(1.5, color)] {
                painter.extend(Shape::dashed_line(&line, stroke, side * 0.4, side * 0.3));
            }
        } else {
            for leg in line.windows(2) {
                painter.rect_filled(
                    Rect::from_two_pos(leg[0], leg[1]).expand(side * 0.38),
                    2.0,
                    theme::color(looks.road),
                );
            }
        }
        for &checkpoint in path.points.iter().filter(|_| map.open && !path.air) {
            painter.circle_filled(square(checkpoint).center(), side * 0.3, theme::ACCENT);
        }
    }
    for tile in map.tiles() {
        let is_blocked = map.ground(tile) == Some(Ground::Blocked) && map.terrain(tile).is_none();
        let obstacle = looks.obstacles.first().filter(|_| is_blocked);
        let prop = map.props.iter().find(|prop| prop.at == tile).map(|prop| &prop.art);
        terrain(tile).and_then(|it| it.art.as_ref()).or(obstacle).or(prop).and_then(|art| picture(art, tile, 1.2));
    }
    for (_, path) in map.paths.iter().filter(|(_, path)| !path.air) {
        for (art, end) in [("gate", path.points.first()), ("keep", path.points.last())] {
            end.and_then(|&tile| picture(art, tile, 1.7));
        }
    }
}

/// A terrain's own colour, or one that stands for its look.
pub fn terrain_color(terrain: &Terrain) -> Color32 {
    theme::color(terrain.color.unwrap_or(Rgb(match terrain.look {
        Look::Water => [58, 124, 176],
        Look::Bridge => [150, 108, 66],
        Look::Raised => [112, 146, 84],
        Look::Cliff => [112, 110, 118],
        Look::Flat | Look::Prop => [104, 112, 78],
    })))
}
