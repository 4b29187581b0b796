//! The selected rectangle, and what can be done with it.

use std::sync::Arc;

use egui::{Button, Context, Grid, Ui};
use ninefold_content::{Tile, limits};
use ninefold_ui::{icon, theme};

use super::area::{Area, Mirror};
use super::canvas::Hand;
use super::sketch::Sketch;
use super::{Drag, MapTool, Tool};
use crate::action::Action;
use crate::level::OpenLevel;
use crate::touch::Fit;
use crate::widgets::named;

/// How far a piece is shifted when its middle is on a tile.
pub(super) fn stamp_offset(stamp: &Sketch, at: Tile) -> [i32; 2] {
    [at.x - (stamp.size[0] - 1) / 2, at.y - (stamp.size[1] - 1) / 2]
}

/// How far a selection follows the hand. It stops at the map's edges, where it would lose its tiles.
pub(super) fn move_offset(selection: Area, from: Tile, to: Tile, map: Area) -> [i32; 2] {
    let along = |by: i32, min: i32, max: i32, last: i32| by.min(last - max).max(-min);
    [
        along(to.x - from.x, selection.min.x, selection.max.x, map.max.x),
        along(to.y - from.y, selection.min.y, selection.max.y, map.max.y),
    ]
}

impl MapTool {
    pub(super) fn use_selection(&mut self, hand: &Hand, open_level: &mut OpenLevel) {
        let (map, catalog) = (self.sketch(open_level).area(), Arc::clone(open_level.catalog()));
        if let Some(stamp) = self.stamp.clone() {
            if let Some(by) = hand.over.filter(|_| hand.is_click || hand.is_drop).map(|at| stamp_offset(&stamp, at))
                && self.change(open_level, |sketch| sketch.paste(&stamp, by, &catalog))
                && !hand.holds_shift
            {
                let Area { min, max } = stamp.area().shifted(by);
                (self.stamp, self.selection) = (None, Some(Area::between(map.nearest(min), map.nearest(max))));
            }
            self.stamp.take_if(|_| hand.is_right_click);
            return;
        }
        if let Some(at) = hand.grabbed {
            self.drag =
                Some(if self.selection.is_some_and(|it| it.holds(at)) { Drag::Move(at) } else { Drag::Select(at) });
        }
        match (&self.drag, hand.nearest, self.selection) {
            (Some(Drag::Select(from)), Some(to), _) => {
                self.selection = Some(Area::between(map.nearest(*from), map.nearest(to)));
            }
            (Some(Drag::Move(from)), Some(to), Some(area)) if hand.is_drop => {
                let by = move_offset(area, *from, to, map);
                if self.change(open_level, |sketch| sketch.shift(area, by)) {
                    self.selection = Some(area.shifted(by));
                }
            }
            _ if hand.is_click || hand.is_right_click => self.selection = None,
            _ => {}
        }
    }

    /// Does what an editing action means for a map. Returns whether it is such an action.
    pub(crate) fn perform(&mut self, action: Action, ctx: &Context, open_level: &mut OpenLevel) -> bool {
        let sketch = self.sketch(open_level);
        match (action, self.selection) {
            (Action::SelectAll, _) => {
                self.take(Tool::Select);
                self.selection = Some(sketch.area());
            }
            (Action::Duplicate, Some(area)) => self.hold(sketch.piece(area)),
            (Action::Copy | Action::Cut | Action::Delete, Some(area)) => {
                if action != Action::Delete {
                    ctx.copy_text(sketch.piece(area).document().to_text());
                }
                if action != Action::Copy {
                    self.change(open_level, |sketch| sketch.erase(|at| area.holds(at)));
                }
            }
            (Action::Undo | Action::Redo, _) => {
                self.note = None;
                return false;
            }
            _ => return false,
        }
        true
    }

    /// Takes a pasted text in hand, if it is a piece of a map. Returns whether it is.
    pub(crate) fn paste(&mut self, text: &str) -> bool {
        Sketch::parse_piece(text).map(|piece| self.hold(piece)).is_some()
    }

    fn hold(&mut self, piece: Sketch) {
        self.take(Tool::Select);
        (self.stamp, self.selection) = (Some(Arc::new(piece)), None);
    }

    /// Mirrors the piece in hand, or else the selection, or else the whole map.
    pub(super) fn mirror(&mut self, mirror: Mirror, open_level: &mut OpenLevel) {
        if let Some(stamp) = self.stamp.as_mut().map(Arc::make_mut) {
            return stamp.mirror(stamp.area(), mirror);
        }
        let selection = self.selection;
        self.change(open_level, |sketch| sketch.mirror(selection.unwrap_or(sketch.area()), mirror));
    }

    fn reframe(&mut self, frame: Area, open_level: &mut OpenLevel) {
        let catalog = Arc::clone(open_level.catalog());
        if self.change(open_level, |sketch| sketch.reframe(frame, &catalog)) {
            self.selection = None;
        }
    }

    pub(super) fn arrange_ui(&mut self, ui: &mut Ui, open_level: &mut OpenLevel, actions: &mut Vec<Action>) {
        let map = self.sketch(open_level).area();
        let is_map = |area: &Area| area.size().iter().all(|side| (2..=limits::MAP_SIDE as i32).contains(side));
        let unless = self.selection.is_none().then_some("Drag over the board to select some tiles first");
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            for (action, icon, tip, unless) in [
                (Action::Cut, icon::SCISSORS, "Cut the tiles", unless),
                (Action::Copy, icon::COPY, "Copy the tiles", unless),
                (Action::Paste, icon::CLIPBOARD, "Paste tiles", None),
                (Action::Delete, icon::TRASH, "Erase the tiles", unless),
            ] {
                action.button_ui(ui, Button::new(icon), tip, unless, actions);
            }
            let frame = self.selection.filter(is_map);
            let crop = ui.add_enabled(frame.is_some(), Button::new(ui.either("Crop to selection", "Crop to it")));
            if let Some(frame) = frame.filter(|_| crop.clicked()) {
                self.reframe(frame, open_level);
            }
            crop.on_disabled_hover_text("Select at least 2 × 2 tiles first");
        });
        ui.label(theme::faint(match (&self.stamp, self.selection) {
            (Some(_), _) => "Mirror the piece in hand",
            (None, Some(_)) => "Mirror the selection",
            (None, None) => "Mirror the whole map",
        }));
        ui.spacing_mut().button_padding.x = ui.either(ui.spacing().button_padding.x, 11.0);
        ui.horizontal(|ui| {
            for (mirror, icon, words, key) in [
                (Mirror::LeftRight, icon::FLIP_HORIZONTAL, "Left to right", "X"),
                (Mirror::TopBottom, icon::FLIP_VERTICAL, "Top to bottom", "Y"),
            ] {
                if ui.button(format!("{icon} {words}")).on_hover_text(format!("{key}, over the board")).clicked() {
                    self.mirror(mirror, open_level);
                }
            }
        });
        Grid::new("edges").min_col_width(24.0).spacing([4.0, 3.0]).show(ui, |ui| {
            for (index, side) in ["Left", "Right", "Top", "Bottom"].into_iter().enumerate() {
                ui.label(theme::faint(format!("{}{side} edge", if index % 2 == 0 { "" } else { "   " })));
                for (more, sign, verb) in [(-1, "−", "Crop"), (1, "+", "Grow")] {
                    let mut frame = map;
                    match index {
                        0 => frame.min.x -= more,
                        1 => frame.max.x += more,
                        2 => frame.min.y -= more,
                        _ => frame.max.y += more,
                    }
                    let button = ui.add_enabled(is_map(&frame), Button::new(sign));
                    let button = button.on_disabled_hover_text(format!("A side has 2 to {} tiles", limits::MAP_SIDE));
                    if named(button, &format!("{verb} the {} edge", side.to_lowercase())).clicked() {
                        self.reframe(frame, open_level);
                    }
                }
                if index % 2 == 1 {
                    ui.end_row();
                }
            }
        });
    }
}
