//! The strip of tools above the board, and their keys.

use egui::{Align, DragValue, Key, Layout, Modifiers, Response, RichText, Ui, WidgetInfo, WidgetType, vec2};
use ninefold_content::Distance;
use ninefold_ui::{icon, theme};

use super::area::Mirror;
use super::ink::Ink;
use super::{MapTool, Shape, Tool};
use crate::action::is_typing;
use crate::level::{OpenLevel, rounded};
use crate::touch::Fit;
use crate::widgets::{Precision, number_field};

const LARGEST_BRUSH: i32 = 16;

const TOOLS: [(Tool, &str, &str, Key); 9] = [
    (Tool::Paths, icon::PATH, "Draw paths", Key::P),
    (Tool::Paint(Shape::Brush), icon::PAINT_BRUSH, "Brush", Key::B),
    (Tool::Paint(Shape::Line), icon::LINE_SEGMENT, "Line", Key::L),
    (Tool::Paint(Shape::Rectangle), icon::SQUARE, "Rectangle", Key::R),
    (Tool::Paint(Shape::Outline), icon::BOUNDING_BOX, "Outline", Key::O),
    (Tool::Paint(Shape::Fill), icon::PAINT_BUCKET, "Fill", Key::F),
    (Tool::Pipette, icon::EYEDROPPER, "Pipette", Key::I),
    (Tool::Select, icon::SELECTION, "Select tiles", Key::S),
    (Tool::Hero, icon::PERSON, "Place the hero", Key::K),
];

fn switch_ui(ui: &mut Ui, icon: &str, on: bool, name: &str, tip: &str) -> bool {
    let switch = ui.add(
        theme::switch(RichText::new(icon).size(ui.either(16.0, 20.0)), on).min_size(egui::Vec2::splat(ui.target(24.0))),
    );
    switch.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, on, name));
    switch.on_hover_text(format!("{name}{tip}")).clicked()
}

fn field_ui(ui: &mut Ui, field: DragValue<'_>, precision: Precision, name: &str, tip: &str) -> bool {
    let field = ui.add(number_field(field, precision));
    field.widget_info(|| WidgetInfo::labeled(WidgetType::DragValue, true, name));
    field.on_hover_text(format!("{name}{tip}")).changed()
}

impl MapTool {
    pub(crate) fn strip_ui(&mut self, ui: &mut Ui, open_level: &OpenLevel) {
        let has_hero = open_level.last_good().is_some_and(|level| level.hero.is_some());
        let row = Layout::left_to_right(Align::Center).with_main_wrap(ui.is_tablet());
        ui.allocate_ui_with_layout(vec2(ui.available_width(), ui.spacing().interact_size.y), row, |ui| {
            let spacing = ui.spacing_mut();
            (spacing.item_spacing.x, spacing.button_padding, spacing.interact_size.x) = (2.0, vec2(4.0, 2.0), 30.0);
            for (tool, icon, name, key) in TOOLS.into_iter().filter(|it| it.0 != Tool::Hero || has_hero) {
                let on = tool == self.tool || (tool == Tool::Paths && matches!(self.tool, Tool::NewPath(_)));
                if switch_ui(ui, icon, on, name, &format!("  ({})", key.name())) {
                    self.take(tool);
                }
            }
            if ui.is_tablet() || ui.is_finger() || self.takes_away {
                ui.add_enabled_ui(matches!(self.tool, Tool::Paths | Tool::Paint(_)), |ui| {
                    self.takes_away ^= switch_ui(
                        ui,
                        icon::ERASER,
                        self.takes_away,
                        "Take away",
                        ": points, or things of the kind in hand",
                    );
                });
            }
            ui.separator();
            let size = DragValue::new(&mut self.size).range(1..=LARGEST_BRUSH).speed(0.08).prefix("Size ");
            field_ui(ui, size, Precision::Whole, "Brush size", ", also for lines and outlines  ([ and ])");
            let axes = [
                (icon::FLIP_HORIZONTAL, "Paint both left and right"),
                (icon::FLIP_VERTICAL, "Paint both top and bottom"),
            ];
            for (on, (icon, name)) in self.symmetry.iter_mut().zip(axes) {
                *on ^= switch_ui(ui, icon, *on, name, "");
            }
            ui.separator();
            self.shows_heat ^=
                switch_ui(ui, icon::FIRE, self.shows_heat, "Heat map", ": what each tile is worth to a tower  (H)");
            let Some(heat) = &self.heat else { return };
            if self.shows_heat {
                let mut range = rounded(heat.range.tiles(), 1);
                let field = DragValue::new(&mut range)
                    .range(0.5..=20.0)
                    .clamp_existing_to_range(false)
                    .speed(0.02)
                    .max_decimals(1)
                    .prefix("Range ");
                if field_ui(ui, field, Precision::Decimal, "Range of the heat map", ". At first, a typical tower's") {
                    self.range = Some(Distance::from_tiles(range));
                }
            }
            if let Some(spot) = &heat.hot_spot {
                ui.add_space(4.0);
                let words = RichText::new(format!("{} One spot covers everything", icon::WARNING)).size(12.5);
                ui.add(egui::Label::new(words.color(theme::BAD)).truncate()).on_hover_text(&spot.words);
            }
        });
    }

    pub(super) fn keys(&mut self, board: &Response, open_level: &mut OpenLevel) {
        if is_typing(&board.ctx) {
            return;
        }
        let pressed = |wanted: Key| {
            let is_it = |event: &egui::Event| matches!(event, egui::Event::Key { key, pressed: true, modifiers: Modifiers::NONE, .. } if *key == wanted);
            board.ctx.input(|input| input.events.iter().any(is_it))
        };
        TOOLS.into_iter().filter(|it| pressed(it.3)).for_each(|it| self.take(it.0));
        if pressed(Key::E) {
            self.take_ink(Ink::Plain);
        }
        self.shows_heat ^= pressed(Key::H);
        let wider = i32::from(pressed(Key::CloseBracket)) - i32::from(pressed(Key::OpenBracket));
        self.size = (self.size + wider).clamp(1, LARGEST_BRUSH);
        // These change the level, so they are for a hand that is on the board, and not for stray typing.
        for (key, mirror) in [(Key::X, Mirror::LeftRight), (Key::Y, Mirror::TopBottom)] {
            if pressed(key) && board.hovered() && self.drag.is_none() {
                self.mirror(mirror, open_level);
            }
        }
        if pressed(Key::Escape) {
            self.selection = None;
            self.take(if matches!(self.tool, Tool::NewPath(_)) { Tool::Paths } else { self.tool });
        }
    }

    /// How to use the tool in hand.
    pub(super) fn hint(&self, is_paved: bool, is_finger: bool) -> &'static str {
        match self.tool {
            Tool::Paths if self.takes_away => "Tap a point to remove it.",
            Tool::Paint(_) if self.takes_away => "Tap or drag to take away things of this kind.",
            Tool::Paths if is_finger && is_paved => {
                "Tap a tile to lead the road on to it. Drag a point to move it; the eraser removes one."
            }
            Tool::Paths if is_finger => {
                "Tap a tile to add a checkpoint. Drag a point to move it; the eraser removes one."
            }
            Tool::Paint(Shape::Fill) if is_finger => {
                "Tap to fill tiles that are alike. Two fingers move and zoom the map."
            }
            Tool::Paint(_) if is_finger => "Tap or drag to paint. Two fingers move and zoom the map.",
            Tool::Select if is_finger && self.stamp.is_some() => {
                "Tap to put the piece down, or drag it into place. Choosing a tool drops it."
            }
            Tool::Paths if is_paved => {
                "Click a tile to lead the road on to it. Drag a point to move it; right-click one to remove it."
            }
            Tool::Paths => "Click a tile to add a checkpoint. Drag a point to move it; right-click one to remove it.",
            Tool::NewPath(None) => "Click the tile of its gate, or just beside any edge.",
            Tool::NewPath(Some(_)) => "Click where it goes.",
            Tool::Paint(Shape::Brush) if self.ink.toggles() => {
                "Click or drag to place it. Begin on one that is there to take it away."
            }
            Tool::Paint(Shape::Fill) => {
                "Click to fill tiles that are alike. Shift takes away, and a right-click picks up what is there."
            }
            Tool::Paint(_) => "Drag to paint. Shift takes away, and a right-click picks up what is there.",
            Tool::Pipette => "Click a tile to paint with what is on it.",
            Tool::Select if self.stamp.is_some() => {
                "Click to put the piece down; with Shift, you keep it in hand. Esc drops it."
            }
            Tool::Select => "Drag to select tiles. Drag the selection to move them.",
            Tool::Hero => "Click the tile on which the hero starts and returns. Click it again for the keep.",
        }
    }
}
