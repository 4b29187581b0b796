//! The panels that stand on the edges of the board, and the room that they leave to the map.
//!
//! They are all on egui's background layer, whose shapes are put in an order that needs few draw calls.

use egui::{Align, Context, Id, LayerId, Layout, Rect, Response, ScrollArea, Ui, UiBuilder, Vec2};
use ninefold_ui::input::{Hand, Inspected, Intent, MatchIntent};
use ninefold_ui::{Room, theme};

use super::view::HudView;

/// Between two panels, and between a panel and the window's edge.
pub(super) const GAP: f32 = 4.0;
/// Inside a panel's frame.
pub(super) const PADDING: f32 = 5.0;

pub(super) struct Panels<'a> {
    pub(super) ctx: &'a Context,
    /// Each row or column of panels takes its part from the clear.
    pub(super) room: Room,
    /// How much of the bottom of the clear an open drawer hides.
    pub(super) overlaid: f32,
    pub(super) covered: Vec<Rect>,
    pub(super) intents: Vec<Intent>,
    pub(super) plates: Vec<Plate>,
}

/// A button that stands for something to take in hand.
pub(super) struct Plate {
    pub(super) hand: Hand,
    pub(super) rect: Rect,
    pub(super) is_looked_at: bool,
}

/// Lays widgets out in a part of the window.
pub(super) fn ui_in(ctx: &Context, name: &str, rect: Rect, layout: Layout) -> Ui {
    let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(rect).layout(layout);
    let mut ui = Ui::new(ctx.clone(), Id::new(("hud", name)), builder);
    ui.set_clip_rect(ctx.screen_rect());
    ui
}

/// A scroll area costs draw calls, so a column gets one only if its `height` does not fit.
pub(super) fn column_ui<T>(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    if height <= ui.available_height() + 0.5 {
        return contents(ui);
    }
    ScrollArea::vertical().auto_shrink(false).drag_to_scroll(false).show(ui, contents).inner
}

impl<'a> Panels<'a> {
    pub(super) fn new(ctx: &'a Context) -> Self {
        let window = ctx.screen_rect();
        let room = Room { window, clear: window.shrink(GAP) };
        Self { ctx, room, overlaid: 0.0, covered: Vec::new(), intents: Vec::new(), plates: Vec::new() }
    }

    /// For widgets that have frames of their own.
    pub(super) fn bare(&mut self, name: &str, rect: Rect, layout: Layout) -> Ui {
        self.covered.push(rect);
        ui_in(self.ctx, name, rect, layout)
    }

    /// Wood in a brass frame, for widgets side by side.
    pub(super) fn row(&mut self, name: &str, rect: Rect) -> Ui {
        self.framed(name, rect, Layout::left_to_right(Align::Center))
    }

    /// The same, for widgets one above another.
    pub(super) fn column(&mut self, name: &str, rect: Rect) -> Ui {
        self.framed(name, rect, Layout::top_down(Align::Min))
    }

    fn framed(&mut self, name: &str, rect: Rect, layout: Layout) -> Ui {
        self.covered.push(rect);
        let mut ui = ui_in(self.ctx, name, rect.shrink(PADDING), layout);
        ui.spacing_mut().item_spacing = Vec2::splat(2.0);
        theme::paint_plate(ui.painter(), rect);
        ui
    }

    /// A click takes it in hand, and looking at it shows its card.
    pub(super) fn offer(&mut self, hand: Hand, plate: &Response, view: HudView<'_>) {
        if plate.clicked() {
            plate.surrender_focus();
            self.intents
                .push(if hand == Hand::Ability { MatchIntent::Ability } else { MatchIntent::Pick(hand) }.into());
        }
        // A tap passes over it for one frame.
        let is_looked_at = view.controls.is_looking_at(plate) && !(view.pointer.is_finger() && plate.clicked());
        self.intents.extend(is_looked_at.then(|| Inspected::Card(hand).into()));
        self.plates.push(Plate { hand, rect: plate.rect, is_looked_at });
    }
}
