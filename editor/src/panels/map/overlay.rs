//! What the map tool draws over the board.

use std::collections::BTreeSet;

use egui::{
    Align2, Color32, FontId, LayerId, Order, Painter, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo,
    WidgetType, pos2, vec2,
};
use ninefold_content::Tile;
use ninefold_ui::{Skin, View, icon, theme};

use super::area::{Area, shifted};
use super::canvas::Hand;
use super::ink::Ink;
use super::selecting::{move_offset, stamp_offset};
use super::sketch::{List, PathSketch, Sketch};
use super::{Drag, MapTool, Tool};

/// Past so many tiles, a preview shows colours without pictures.
const MOST_PICTURES: usize = 600;
const MOST_POINTS: usize = 500;
const MOST_PATHS: usize = 40;

pub(super) struct Overlay<'a> {
    pub(super) tool: &'a MapTool,
    pub(super) painter: Painter,
    pub(super) view: View,
    pub(super) skin: Skin<'a>,
    pub(super) sketch: &'a Sketch,
}

fn pen(width: f32, color: Color32) -> Stroke {
    Stroke::new(width, color)
}

impl Overlay<'_> {
    pub(super) fn ui(&self, ui: &Ui, hand: &Hand, map: Area) {
        let (tool, heat) = (self.tool, self.tool.heat.as_ref());
        let shown_heat = heat.filter(|_| tool.shows_heat);
        if let Some(picture) = shown_heat.and_then(|heat| heat.picture.as_ref()) {
            let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
            self.painter.image(picture.id(), self.rect(map), whole, Color32::WHITE);
        }
        self.grid(map);
        self.paths(hand);
        if let Some(at) = self.sketch.hero {
            self.painter.circle_stroke(self.centre(at), self.view.tile * 0.6, pen(2.0, theme::ACCENT));
        }
        let draft = tool.draft.as_ref().filter(|_| matches!(tool.tool, Tool::Paint(_)));
        if let Some(draft) = draft {
            self.inked(if draft.stroke.removes { &Ink::Plain } else { &draft.stroke.ink }, &draft.outcome.tiles);
            self.fill(&draft.outcome.spared, theme::BAD.gamma_multiply(0.6));
            draft.outcome.routes.iter().for_each(|route| self.line(&route.corners, 2.5, theme::GOOD));
        }
        self.selection(hand, map);
        if let Some(spot) = heat.and_then(|heat| heat.hot_spot.as_ref()) {
            let (at, radius) = (self.centre(spot.at), (self.view.tile * 0.42).clamp(9.0, 16.0));
            self.painter.circle(at, radius, theme::PANEL, pen(2.0, theme::BAD));
            self.painter.text(at, Align2::CENTER_CENTER, icon::WARNING, FontId::proportional(radius * 1.2), theme::BAD);
        }

        if let Some(at) = hand.over {
            self.painter.rect_stroke(self.rect(Area::between(at, at)), 3, pen(1.5, theme::TEXT), StrokeKind::Middle);
            if let Some(heat) = shown_heat {
                let range = heat.reach(at).tiles() as f32 * self.view.tile;
                self.painter.circle_stroke(self.centre(at), range, pen(1.5, theme::TEXT));
            }
        }
        let reason = draft.filter(|_| tool.drag.is_some()).and_then(|draft| draft.outcome.reason.as_ref());
        let spot = heat.and_then(|heat| heat.hot_spot.as_ref()).filter(|spot| hand.over == Some(spot.at));
        if let Some(note) = reason.or(tool.note.as_ref()).or(spot.map(|spot| &spot.words)) {
            self.note_ui(ui, note);
        }
    }

    fn centre(&self, at: Tile) -> Pos2 {
        self.view.to_screen(pos2(at.x as f32, at.y as f32))
    }

    fn rect(&self, area: Area) -> Rect {
        Rect::from_min_max(self.centre(area.min), self.centre(area.max)).expand(self.view.tile / 2.0)
    }

    fn line(&self, points: &[Tile], width: f32, color: Color32) {
        // Part by part, since a route that turns back on itself has no corner to join.
        for stroke in [pen(width + 2.0, Color32::from_black_alpha(color.a() / 2)), pen(width, color)] {
            let part = |leg: &[Tile]| Shape::line_segment([self.centre(leg[0]), self.centre(leg[1])], stroke);
            self.painter.extend(points.windows(2).take(4 * MOST_POINTS).map(part));
        }
    }

    /// One rectangle for each run down a column, so that a fill of the largest map stays a few hundred shapes.
    fn fill(&self, tiles: &BTreeSet<Tile>, color: Color32) {
        let mut runs: Vec<Area> = Vec::new();
        for &at in tiles {
            match runs.last_mut().filter(|run| run.max.x == at.x && run.max.y + 1 == at.y) {
                Some(run) => run.max = at,
                None => runs.push(Area { min: at, max: at }),
            }
        }
        self.painter.extend(runs.into_iter().map(|run| Shape::rect_filled(self.rect(run), 0, color)));
    }

    fn inked(&self, ink: &Ink, tiles: &BTreeSet<Tile>) {
        self.fill(
            tiles,
            ink.color(self.skin.catalog).map_or(Color32::from_white_alpha(40), |it| it.gamma_multiply(0.8)),
        );
        for &at in tiles.iter().filter(|_| tiles.len() <= MOST_PICTURES) {
            ink.paint_picture(&self.painter, self.rect(Area::between(at, at)), self.skin);
        }
    }

    fn grid(&self, map: Area) {
        let (whole, faint) = (self.rect(map), pen(1.0, Color32::WHITE.gamma_multiply(0.1)));
        if self.view.tile > 6.0 {
            let at = |start: f32, index: i32| start + index as f32 * self.view.tile;
            self.painter.extend((1..=map.max.x).map(|x| Shape::vline(at(whole.left(), x), whole.y_range(), faint)));
            self.painter.extend((1..=map.max.y).map(|y| Shape::hline(whole.x_range(), at(whole.top(), y), faint)));
        }
        self.painter.rect_stroke(whole, 0, pen(1.5, theme::FAINT), StrokeKind::Outside);
        let axes = [[whole.center_top(), whole.center_bottom()], [whole.left_center(), whole.right_center()]];
        for (axis, _) in axes.iter().zip(self.tool.symmetry).filter(|it| it.1) {
            self.painter.extend(Shape::dashed_line(axis, pen(1.5, theme::TEXT), 8.0, 6.0));
        }
    }

    fn paths(&self, hand: &Hand) {
        let (tool, paths) = (self.tool, &self.sketch.paths);
        let is_in_hand = matches!(tool.tool, Tool::Paths | Tool::NewPath(_));
        let others = paths.iter().enumerate().filter(|&(index, _)| index != tool.path).take(MOST_PATHS);
        for (index, path) in others.chain(paths.iter().enumerate().nth(tool.path)) {
            let color = if index == tool.path && tool.tool == Tool::Paths { theme::ACCENT } else { theme::FAINT };
            // The heat map hides the routes that the board draws.
            if is_in_hand || tool.shows_heat {
                self.way(index, path, color);
            }
            if is_in_hand || !self.sketch.is_paved(path) {
                self.handles(path, color);
            }
        }
        let so_far = match (tool.tool, paths.get(tool.path)) {
            (Tool::Paths, Some(path)) if tool.drag.is_none() => {
                let is_new = |&at: &Tile| {
                    !path.points.contains(&at) && (self.sketch.is_paved(path) || tool.handle(at, self.sketch).is_none())
                };
                hand.over.filter(is_new).map(|at| self.sketch.led_to(path, at))
            }
            (Tool::NewPath(Some(gate)), _) => {
                self.painter.circle_filled(self.centre(gate), 7.0, theme::ACCENT);
                hand.beside.map(|at| self.sketch.first_leg(gate, at))
            }
            _ => None,
        };
        so_far.iter().for_each(|points| self.line(points, 1.5, theme::ACCENT.gamma_multiply(0.45)));
    }

    fn way(&self, index: usize, path: &PathSketch, color: Color32) {
        let routes = self.tool.heat.iter().flat_map(|heat| heat.roads.routes());
        match routes.filter(|_| self.sketch.open && !path.air).nth(index) {
            Some(route) => self.line(&route.trail.corners, 2.0, color),
            None if path.air => {
                let points: Vec<_> = path
                    .points
                    .iter()
                    .take(MOST_POINTS)
                    .map(|&at| self.centre(self.sketch.area().nearest(at)))
                    .collect();
                self.painter.extend(Shape::dashed_line(&points, pen(2.0, color), 7.0, 5.0));
            }
            None => self.line(&path.points, 2.0, color),
        }
    }

    /// Where a path finds its own way, the order of its points cannot be seen, so they are marked.
    fn handles(&self, path: &PathSketch, color: Color32) {
        let is_marked = !self.sketch.is_paved(path);
        let radius =
            if is_marked { (self.view.tile * 0.32).clamp(7.5, 11.0) } else { (self.view.tile * 0.24).clamp(3.0, 9.0) };
        for (index, &point) in path.points.iter().enumerate().take(MOST_POINTS) {
            self.painter.circle(self.centre(point), radius, theme::PANEL, pen(2.0, color));
            let mark = match index {
                _ if !is_marked => continue,
                0 => if path.air { icon::BIRD } else { icon::PLAY }.to_owned(),
                _ if index + 1 == path.points.len() => icon::FLAG.to_owned(),
                _ => index.to_string(),
            };
            self.painter.text(
                self.centre(point),
                Align2::CENTER_CENTER,
                mark,
                FontId::proportional(radius * 1.25),
                color,
            );
        }
    }

    fn selection(&self, hand: &Hand, map: Area) {
        if let Some(area) = self.tool.selection {
            self.frame(area);
            if let (Some(Drag::Move(from)), Some(to)) = (&self.tool.drag, hand.nearest) {
                self.ghost(self.sketch, area, move_offset(area, *from, to, map));
            }
        }
        if let Some((stamp, at)) = self.tool.stamp.as_ref().zip(hand.over) {
            self.ghost(stamp, stamp.area(), stamp_offset(stamp, at));
        }
    }

    fn frame(&self, area: Area) {
        self.painter.rect_stroke(self.rect(area), 0, pen(4.0, theme::BACKDROP), StrokeKind::Middle);
        self.painter.rect(
            self.rect(area),
            0,
            theme::ACCENT.gamma_multiply(0.12),
            pen(2.0, theme::ACCENT),
            StrokeKind::Middle,
        );
    }

    /// What lies in an area, shown where it would land.
    fn ghost(&self, source: &Sketch, area: Area, by: [i32; 2]) {
        self.painter.rect_filled(self.rect(area.shifted(by)), 0, Color32::from_black_alpha(90));
        let terrain =
            source.terrain.iter().filter(|it| area.holds(*it.0)).map(|(&at, id)| (at, Ink::Terrain(id.clone())));
        let placed = List::PAINTED.into_iter().flat_map(|list| {
            source.list(list).iter().filter(|it| area.holds(it.at)).map(move |it| (it.at, Ink::of(list, it)))
        });
        for (at, ink) in terrain.chain(placed).take(4 * MOST_PICTURES) {
            self.inked(&ink, &BTreeSet::from([shifted(at, by)]));
        }
        self.frame(area.shifted(by));
    }

    /// Words at the top of the board, which clicks pass through.
    fn note_ui(&self, ui: &Ui, words: &str) {
        let (room, margin) = (self.painter.clip_rect().shrink(4.0), vec2(7.0, 3.0));
        let width = room.width() - 2.0 * margin.x;
        let galley = self.painter.layout(words.to_owned(), FontId::proportional(13.0), theme::ACCENT, width);
        let rect = Align2::CENTER_TOP.align_size_within_rect(galley.size() + 2.0 * margin, room);
        // Above the names of the gates, which are drawn later.
        let painter = self.painter.clone().with_layer_id(LayerId::new(Order::Middle, ui.id().with("note")));
        painter.rect_filled(rect, theme::ROUNDING, theme::PANEL.gamma_multiply(0.92));
        painter.galley(rect.min + margin, galley, theme::ACCENT);
        let note = ui.interact(rect, ui.id().with("note"), Sense::hover());
        note.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, words));
    }
}
