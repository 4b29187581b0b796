//! The map tool on the board: reading the pointer, and handing it to the tool in hand.

use egui::{CursorIcon, Event, PointerButton, Pos2, Response, Ui, Vec2, pos2};
use ninefold_content::{Ground, Level, Tile};
use ninefold_ui::{Skin, TARGET, View};

use super::area::Area;
use super::ink::Ink;
use super::overlay::Overlay;
use super::{MapTool, Tool};
use crate::level::OpenLevel;
use crate::touch::Fit;

/// What the pointer does in one frame, in tiles.
pub(super) struct Hand {
    /// The tile under it.
    pub(super) over: Option<Tile>,
    /// The same, or if it is just beside the map, the tile on the edge there.
    pub(super) beside: Option<Tile>,
    /// The nearest tile, however far it has been dragged.
    pub(super) nearest: Option<Tile>,
    /// Where a drag began, in the frame in which it turns out to be one.
    pub(super) grabbed: Option<Tile>,
    /// A quick hand passes several tiles in a frame.
    pub(super) passed: Vec<Tile>,
    /// The tiles at which a press may have been aimed, the likeliest first. A finger covers several.
    pub(super) aimed: Vec<Tile>,
    pub(super) is_click: bool,
    pub(super) is_right_click: bool,
    /// Whether it lets go of a drag.
    pub(super) is_drop: bool,
    pub(super) holds_shift: bool,
}

impl Hand {
    fn read(board: &Response, view: View, area: Area) -> Self {
        let nearest = |at: Pos2| area.nearest(view.tile_at(at));
        let beside = |at: Pos2| {
            let (tile, edge) = (view.tile_at(at), nearest(at));
            (tile.x.abs_diff(edge.x).max(tile.y.abs_diff(edge.y)) <= 1).then_some(edge)
        };
        let pointed = board.interact_pointer_pos().or(board.hover_pos());
        let (is_click, is_right_click) = (board.clicked(), board.secondary_clicked());
        let reach = if board.ctx.is_finger() { TARGET / 2.0 } else { 0.0 };
        let (has_begun, has_ended) = (board.drag_started_by(PointerButton::Primary), board.drag_stopped());
        board.ctx.input(|input| {
            let is_release = |event: &&Event| matches!(event, Event::PointerButton { pressed: false, .. });
            let moves = input.events.iter().take_while(|event| !is_release(event)).filter_map(|event| match event {
                Event::PointerMoved(to) if !has_begun => Some(nearest(*to)),
                _ => None,
            });
            Self {
                over: pointed.map(|at| view.tile_at(at)).filter(|&at| area.holds(at)),
                beside: pointed.and_then(beside),
                nearest: pointed.map(nearest),
                grabbed: input.pointer.press_origin().filter(|_| has_begun).and_then(beside),
                passed: moves.chain(pointed.map(nearest)).collect(),
                aimed: input
                    .pointer
                    .press_origin()
                    .or(pointed)
                    .map(|at| tiles_around(at, reach, view))
                    .unwrap_or_default(),
                is_click,
                is_right_click,
                is_drop: has_ended && input.pointer.primary_released(),
                holds_shift: input.modifiers.shift,
            }
        })
    }

    pub(super) fn clicked(&self) -> Option<Tile> {
        self.over.filter(|_| self.is_click)
    }
}

/// Those whose middle is within `reach` points, the nearest first.
fn tiles_around(at: Pos2, reach: f32, view: View) -> Vec<Tile> {
    let distance = |tile: &Tile| view.to_screen(pos2(tile.x as f32, tile.y as f32)).distance(at);
    // On a huge map a finger covers too many to list.
    let corner = Vec2::splat(reach.min(3.0 * view.tile));
    let square = Area::between(view.tile_at(at - corner), view.tile_at(at + corner));
    let mut tiles: Vec<_> = square.tiles().filter(|tile| distance(tile) <= reach).collect();
    tiles.sort_by(|one, other| distance(one).total_cmp(&distance(other)));
    tiles
}

impl MapTool {
    pub(crate) fn canvas_ui(
        &mut self,
        ui: &mut Ui,
        board: &Response,
        view: View,
        open_level: &mut OpenLevel,
        skin: Skin<'_>,
    ) {
        let Some(level) = open_level.last_good().cloned() else { return };
        if self.tool == Tool::Hero && level.hero.is_none() {
            self.take(Tool::Paths);
        }
        let area = Area::between(Tile::new(0, 0), Tile::new(level.map.width as i32 - 1, level.map.height as i32 - 1));
        let hand = Hand::read(board, view, area);
        self.drag.take_if(|_| !board.dragged_by(PointerButton::Primary) && !hand.is_drop);
        if ui.input(|input| input.pointer.any_pressed()) && board.contains_pointer() {
            self.note = None;
        }
        self.keys(board, open_level);
        match self.tool {
            Tool::Paths => self.use_points(&hand, open_level),
            Tool::NewPath(gate) => self.start_path(&hand, gate, open_level),
            Tool::Paint(_) | Tool::Pipette if hand.is_right_click => self.pick(hand.over, open_level),
            Tool::Paint(shape) => self.use_ink(&hand, shape, open_level, &level),
            Tool::Pipette => self.pick(hand.clicked(), open_level),
            Tool::Select => self.use_selection(&hand, open_level),
            Tool::Hero => hand.clicked().into_iter().for_each(|at| self.place_hero(at, open_level, &level)),
        }
        self.drag.take_if(|_| hand.is_drop);
        if let Some(at) = hand.over {
            let can_move = self.stamp.is_none() && self.selection.is_some_and(|it| it.holds(at));
            board.ctx.set_cursor_icon(if can_move { CursorIcon::Move } else { CursorIcon::Crosshair });
        }
        let sketch = self.sketch(open_level);
        self.follow_heat(ui.ctx(), open_level);
        self.status_ui(ui, board.rect, hand.over, &sketch, skin.catalog);
        Overlay { tool: self, painter: ui.painter_at(board.rect), view, skin, sketch: &sketch }.ui(ui, &hand, area);
    }

    fn pick(&mut self, at: Option<Tile>, open_level: &OpenLevel) {
        if let Some(at) = at {
            let inks = Ink::all_at(&self.sketch(open_level), at);
            // Picking again goes on to what lies beneath.
            let next = inks.iter().position(|ink| *ink == self.ink).map_or(0, |index| (index + 1) % inks.len());
            self.take_ink(inks.get(next).cloned().unwrap_or(Ink::Plain));
        }
    }

    /// Moves the hero's start to a tile on which it can stand, or from that tile back to the keep.
    fn place_hero(&mut self, at: Tile, open_level: &mut OpenLevel, level: &Level) {
        let field = super::hero_start();
        let is_there = self.sketch(open_level).hero == Some(at);
        if is_there || level.map.ground(at) != Some(Ground::Blocked) {
            open_level.edit(None, |it| crate::level::put(it, &field, (!is_there).then(|| super::tile_json(at))));
        } else {
            self.note = Some("The hero cannot stand there.".to_owned());
        }
    }
}
