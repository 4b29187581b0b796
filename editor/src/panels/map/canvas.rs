//! The map tool on the board: what it draws there, and what clicks and drags do.

use egui::{Align2, Color32, CursorIcon, Painter, PointerButton, Pos2, Rect, Response, Shape, StrokeKind, Vec2, pos2};
use ninefold_content::{Ground, Level, Placement, Tile, TowerId};
use ninefold_ui::{View, theme};
use serde_json::json;

use super::{Brush, MapTool, Stroke, clear_road, form, items, paths, pointer, reshape, route, tile, tiles, tiles_json};
use crate::level::{OpenLevel, put};
use crate::widgets::form::Form;

fn centre(view: View, tile: Tile) -> Pos2 {
    view.to_screen(pos2(tile.x as f32, tile.y as f32))
}

impl MapTool {
    pub(crate) fn canvas_ui(&mut self, board: &Response, painter: &Painter, view: View, open_level: &mut OpenLevel) {
        let Some(level) = open_level.last_good().cloned() else { return };
        if self.brush == Brush::Hero && level.hero.is_none() {
            self.brush = Brush::default();
        }
        let mut form = form(open_level);
        let paths = paths(form.value("paths"));
        self.path = self.path.min(paths.len().saturating_sub(1));
        self.stroke.take_if(|_| !board.dragged_by(PointerButton::Primary));

        let (width, height) = (level.map.width as i32, level.map.height as i32);
        let nearest =
            |at| Some(view.tile_at(at)).map(|it| Tile::new(it.x.clamp(0, width - 1), it.y.clamp(0, height - 1)));
        let under = |at| Some(view.tile_at(at)).filter(|&it| level.map.ground(it).is_some());
        let pressed = board
            .ctx
            .input(|input| input.pointer.press_origin())
            .filter(|_| board.drag_started_by(PointerButton::Primary));
        let pointed = board.interact_pointer_pos().or(board.hover_pos());
        let (clicked, hovered) = (pointed.filter(|_| board.clicked()).and_then(under), pointed.and_then(under));

        match self.brush {
            Brush::Paths => {
                self.grab(pressed.and_then(under), &paths, form.open_level);
                if let (Some(Stroke::Point { .. }), Some(to)) = (&self.stroke, pointed.and_then(nearest)) {
                    self.move_point(form.open_level, to);
                } else if let Some(at) = clicked.or(hovered.filter(|_| board.secondary_clicked())) {
                    self.click_path(&mut form, at, board.secondary_clicked(), &paths);
                }
            }
            Brush::NewPath(gate) => clicked.into_iter().for_each(|at| self.start_path(&mut form, gate, at, &paths)),
            Brush::Blocks => {
                self.block(&mut form, pressed.and_then(under).or(clicked), pointed.and_then(nearest), &level)
            }
            Brush::Tower(tower) => clicked.into_iter().for_each(|at| toggle_tower(form.open_level, tower, at, &level)),
            Brush::Hero => clicked.into_iter().for_each(|at| toggle_hero_start(form.open_level, at, &level)),
        }
        if hovered.is_some() {
            board.ctx.set_cursor_icon(CursorIcon::Crosshair);
        }
        paint_grid(painter, view, [width, height]);
        if let Some(at) = level.hero_at {
            painter.circle_stroke(centre(view, at), view.tile * 0.6, egui::Stroke::new(2.0_f32, theme::ACCENT));
        }
        self.paint(painter, view, hovered, &paths);
    }

    /// The path and the point at a tile. The path being worked on comes first.
    fn handle(&self, at: Tile, paths: &[(String, Vec<Tile>)]) -> Option<(usize, usize)> {
        let mut order = [self.path].into_iter().chain(0..paths.len());
        order.find_map(|path| Some((path, paths.get(path)?.1.iter().rposition(|&point| point == at)?)))
    }

    fn grab(&mut self, pressed: Option<Tile>, paths: &[(String, Vec<Tile>)], open_level: &OpenLevel) {
        if let Some((path, index)) = pressed.and_then(|at| self.handle(at, paths)) {
            let (points, before) = (paths[path].1.clone(), open_level.document().clone());
            (self.path, self.stroke) = (path, Some(Stroke::Point { index, last: points[index], points, before }));
        }
    }

    /// Each move starts from the level as it was, so that tiles which the path only sweeps over stay blocked.
    fn move_point(&mut self, open_level: &mut OpenLevel, to: Tile) {
        let Some(Stroke::Point { index, points, before, last }) = &mut self.stroke else { return };
        let moved = route::moved(points, *index, to);
        if std::mem::replace(last, to) != to && moved.len() >= 2 {
            let field = pointer().key("paths").index(self.path).key("points");
            open_level.edit(Some(&field), |document| *document = before.renamed(document.file()));
            reshape(&mut form(open_level), self.path, moved);
        }
    }

    /// A click leads the path on to a tile, also to another path's point, so that paths can merge.
    fn click_path(&mut self, form: &mut Form<'_>, at: Tile, removes: bool, paths: &[(String, Vec<Tile>)]) {
        let Some((_, points)) = paths.get(self.path) else { return };
        match self.handle(at, paths) {
            Some((path, index)) if removes => {
                let others =
                    paths[path].1.iter().enumerate().filter(|&(other, _)| other != index).map(|(_, &point)| point);
                self.path = path;
                reshape(form, path, route::squared(others));
            }
            _ if removes || points.contains(&at) => {}
            _ => reshape(form, self.path, route::squared(points.iter().copied().chain([at]))),
        }
    }

    fn start_path(&mut self, form: &mut Form<'_>, gate: Option<Tile>, at: Tile, paths: &[(String, Vec<Tile>)]) {
        let Some(gate) = gate.filter(|&gate| gate != at) else { return self.brush = Brush::NewPath(Some(at)) };
        let id = (paths.len() + 1..)
            .map(|number| format!("path_{number}"))
            .find(|id| paths.iter().all(|path| path.0 != *id));
        let (list, points) = (pointer().key("paths"), route::squared([gate, at]));
        form.edit(Some(&list), |document| {
            document.insert(&list, usize::MAX, &json!({ "id": id, "points": tiles_json(&points) }))
        });
        clear_road(form, &list, &points);
        (self.brush, self.path) = (Brush::Paths, paths.len());
    }

    /// A stroke that begins on a blocked tile frees tiles, and any other blocks them.
    fn block(&mut self, form: &mut Form<'_>, begun: Option<Tile>, pointed: Option<Tile>, level: &Level) {
        if let Some(last) = begun {
            self.stroke = Some(Stroke::Blocks { blocking: level.map.ground(last) != Some(Ground::Blocked), last });
        }
        let (Some(Stroke::Blocks { blocking, last }), Some(to)) = (&mut self.stroke, pointed) else { return };
        // A quick hand covers several tiles in a frame.
        let from = std::mem::replace(last, to);
        let steps = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)).max(1);
        let along = |a: i32, b: i32, step: u32| a + ((b - a) as f32 * step as f32 / steps as f32).round() as i32;
        let before = tiles(form.value("blocked"));
        let mut blocked = before.clone();
        for at in (0..=steps).map(|step| Tile::new(along(from.x, to.x, step), along(from.y, to.y, step))) {
            let is_taken = level.hero_at == Some(at) || level.prebuilt.iter().any(|it| it.at == at);
            let is_free = level.map.ground(at) != Some(Ground::Road) && !is_taken;
            if !*blocking {
                blocked.retain(|&other| other != at);
            } else if is_free && !blocked.contains(&at) {
                blocked.push(at);
            }
        }
        if blocked != before {
            form.set("blocked", (!blocked.is_empty()).then(|| tiles_json(&blocked)));
        }
    }

    fn paint(&self, painter: &Painter, view: View, hovered: Option<Tile>, paths: &[(String, Vec<Tile>)]) {
        let line = |points: &[Tile], color: Color32| {
            painter.line(points.iter().map(|&point| centre(view, point)).collect(), egui::Stroke::new(2.0_f32, color));
        };
        let radius = (view.tile * 0.24).clamp(3.0, 9.0);
        let others = paths.iter().enumerate().filter(|&(index, _)| index != self.path);
        for (index, (_, points)) in others.chain(paths.iter().enumerate().nth(self.path)) {
            let color = if index == self.path && self.brush == Brush::Paths { theme::ACCENT } else { theme::FAINT };
            line(points, color);
            for &point in points.iter().take(500) {
                painter.circle(centre(view, point), radius, theme::PANEL, egui::Stroke::new(2.0_f32, color));
            }
        }
        if let Brush::NewPath(Some(gate)) = self.brush {
            painter.circle_filled(centre(view, gate), radius, theme::ACCENT);
        }
        let Some(at) = hovered else { return };
        let so_far = match self.brush {
            Brush::Paths if self.stroke.is_none() => {
                paths.get(self.path).map(|path| path.1.clone()).filter(|it| !it.contains(&at))
            }
            Brush::NewPath(gate) => gate.map(|gate| vec![gate]),
            _ => None,
        };
        if let Some(points) = so_far {
            line(&route::squared(points.into_iter().chain([at])), theme::ACCENT.gamma_multiply(0.5));
        }
        let square = Rect::from_center_size(centre(view, at), Vec2::splat(view.tile));
        painter.rect_stroke(square, 3, egui::Stroke::new(1.5_f32, theme::TEXT), StrokeKind::Middle);
        painter.text(
            painter.clip_rect().left_bottom() + Vec2::new(8.0, -6.0),
            Align2::LEFT_BOTTOM,
            at,
            theme::bold_font(13.0),
            theme::TEXT,
        );
    }
}

fn paint_grid(painter: &Painter, view: View, [width, height]: [i32; 2]) {
    let corner = |x: i32, y: i32| view.to_screen(pos2(x as f32 - 0.5, y as f32 - 0.5));
    let (whole, faint) = (
        Rect::from_min_max(corner(0, 0), corner(width, height)),
        egui::Stroke::new(1.0_f32, Color32::WHITE.gamma_multiply(0.1)),
    );
    if view.tile > 6.0 {
        painter.extend((1..width).map(|x| Shape::vline(corner(x, 0).x, whole.y_range(), faint)));
        painter.extend((1..height).map(|y| Shape::hline(whole.x_range(), corner(0, y).y, faint)));
    }
    painter.rect_stroke(whole, 0, egui::Stroke::new(1.5_f32, theme::FAINT), StrokeKind::Outside);
}

/// Removes the prebuilt tower on a tile, or puts one there if it can stand there.
fn toggle_tower(open_level: &mut OpenLevel, tower: TowerId, at: Tile, level: &Level) {
    let (list, towers) = (super::prebuilt(), &level.catalog().towers);
    let prebuilt = items(open_level.document().get(&list));
    let needs = towers.get(tower).map(|it| if it.placement == Placement::Field { Ground::Free } else { Ground::Road });
    open_level.edit(None, |document| match prebuilt.iter().position(|entry| tile(&entry["at"]) == Some(at)) {
        Some(_) if prebuilt.len() == 1 => document.remove(&list),
        Some(index) => document.remove(&list.index(index)),
        None if level.map.ground(at) == needs => {
            document.insert(&list, usize::MAX, &json!({ "build": towers.name(tower), "at": [at.x, at.y] }));
        }
        None => {}
    });
}

/// Moves the hero's start to a tile on which it can stand, or from that tile back to the keep.
fn toggle_hero_start(open_level: &mut OpenLevel, at: Tile, level: &Level) {
    let field = super::hero_start();
    let is_there = open_level.document().get(&field).as_ref().and_then(tile) == Some(at);
    if is_there || level.map.ground(at) != Some(Ground::Blocked) {
        open_level.edit(None, |document| put(document, &field, (!is_there).then(|| json!([at.x, at.y]))));
    }
}
