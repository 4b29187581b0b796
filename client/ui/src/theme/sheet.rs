//! The dialog of the compact layouts, which always fits the screen, and the list that scrolls inside it.

use std::hash::Hash;

use egui::scroll_area::ScrollAreaOutput;
use egui::{
    Align, Align2, Button, Color32, Context, Id, Key, Layout, Margin, Mesh, Modal, Rect, RichText, ScrollArea, Ui,
    UiBuilder, Vec2, pos2, vec2,
};

use super::tiles::{Tile, buttons_ui};
use super::{ACCENT, BAD, CLOTH, TEXT, bold, bold_font, dialog, paint_lettering, paint_ribbon};
use crate::{TARGET, icon};

/// Between the screen's edge and the frame.
const EDGE: f32 = 5.0;
const RIBBON: f32 = 30.0;
/// Of the shadow at an end of a list where there is more.
const SHADE: f32 = 16.0;

/// Its title stands between a button of the caller's and the one that closes it.
pub struct Sheet<'a> {
    id: Id,
    title: &'a str,
    width: f32,
    action: Option<Tile<'a>>,
    can_close: bool,
}

pub struct SheetResponse<T> {
    pub inner: T,
    /// By its button, or by a tap beside it.
    pub is_closed: bool,
    pub is_escaped: bool,
    /// The button of [`Sheet::action`] was tapped.
    pub is_acted_on: bool,
}

impl<'a> Sheet<'a> {
    /// It is narrower than `width` if the screen is.
    pub fn new(id: impl Hash, title: &'a str, width: f32) -> Self {
        Self { id: Id::new(("sheet", id)), title, width, action: None, can_close: true }
    }

    pub fn action(self, action: Option<Tile<'a>>) -> Self {
        Self { action, ..self }
    }

    /// For a question that must be answered.
    pub fn without_close(self) -> Self {
        Self { can_close: false, ..self }
    }

    /// The available height of `contents` is what the screen has left. What may need more goes in a [`list_ui`].
    pub fn show<T>(self, ctx: &Context, contents: impl FnOnce(&mut Ui) -> T) -> SheetResponse<T> {
        let frame = dialog().inner_margin(Margin::symmetric(11, 8));
        let room = ctx.screen_rect().size() - frame.total_margin().sum() - Vec2::splat(2.0 * EDGE);
        let modal = Modal::new(self.id).frame(frame).backdrop_color(Color32::from_black_alpha(150)).show(ctx, |ui| {
            ui.set_width(self.width.min(room.x));
            ui.set_max_height(room.y);
            (self.head_ui(ui), contents(ui))
        });
        let ([is_acted_on, is_closed], inner) = modal.inner;
        SheetResponse {
            inner,
            is_closed: is_closed || (self.can_close && modal.backdrop_response.clicked()),
            is_escaped: modal.is_top_modal && ctx.input(|input| input.key_pressed(Key::Escape)),
            is_acted_on,
        }
    }

    /// Returns whether the action and Close were tapped.
    fn head_ui(&self, ui: &mut Ui) -> [bool; 2] {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), TARGET));
        let mut side = |layout| ui.new_child(UiBuilder::new().max_rect(row).layout(layout));
        let (mut left, mut right) = (side(Layout::left_to_right(Align::Min)), side(Layout::right_to_left(Align::Min)));
        let action = self.action.map(|tile| tile.ui(&mut left));
        let close = self.can_close.then(|| Tile::new(icon::X_CIRCLE, "Close").ui(&mut right));
        let from = action.as_ref().map_or(row.left(), |it| it.rect.right());
        let to = close.as_ref().map_or(row.right(), |it| it.rect.left());
        paint_title(ui, self.title, row.center().x, Rect::from_x_y_ranges(from..=to, row.y_range()));
        [action, close].map(|button| button.is_some_and(|it| it.clicked()))
    }
}

/// On a ribbon, as near to `middle` as `room` allows. A long one is smaller, and then keeps its start.
fn paint_title(ui: &Ui, title: &str, middle: f32, room: Rect) {
    let (painter, room) = (ui.painter(), room.shrink2(vec2(0.7 * RIBBON + 4.0, 0.0)));
    let measure = |size| painter.layout_no_wrap(title.to_owned(), bold_font(size), TEXT).size().x;
    let size = [19.0, 16.0].into_iter().find(|&size| measure(size) + 20.0 <= room.width()).unwrap_or(14.0);
    let width = (measure(size) + 48.0).max(150.0).min(room.width());
    let left = (middle - width / 2.0).min(room.right() - width).max(room.left());
    let band = Rect::from_min_size(pos2(left, room.top() + 4.0), vec2(width, RIBBON));
    paint_ribbon(painter, band, CLOTH);
    let start = band.center() - Vec2::X * (measure(size) / 2.0).min(width / 2.0 - 6.0);
    paint_lettering(&painter.with_clip_rect(band), start, Align2::LEFT_CENTER, title, size, TEXT);
}

/// Asks before something is deleted. Returns the answer, once there is one.
pub fn ask(ctx: &Context, title: &str, words: &str, verb: &str) -> Option<bool> {
    let shown = Sheet::new("question", title, 380.0).without_close().show(ctx, |ui| {
        ui.ctx().move_to_top(ui.layer_id());
        ui.label(RichText::new(words.chars().take(300).collect::<String>()).size(15.0));
        ui.add_space(6.0);
        let yes = Button::new(bold(format!("{} {verb}", icon::TRASH), 14.5).color(BAD));
        buttons_ui(ui, TARGET, vec![(true, yes), (false, super::primary("Keep it"))])
    });
    shown.inner.or(shown.is_escaped.then_some(false))
}

/// Scrolls by dragging, in the available height less the `foot` that is to follow it.
pub fn list_ui<T>(ui: &mut Ui, id: impl Hash, foot: f32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    list(ui, foot, |ui, area| area.id_salt(id).show(ui, contents))
}

/// A [`list_ui`] whose scroll area the caller shows. It has a brass bar in the margin at its right, and a shadow at
/// each end where there is more.
pub fn list<T>(ui: &mut Ui, foot: f32, show: impl FnOnce(&mut Ui, ScrollArea) -> ScrollAreaOutput<T>) -> T {
    let height = (ui.available_height() - foot).max(TARGET);
    let area = ScrollArea::vertical().auto_shrink([false, true]).max_height(height).min_scrolled_height(height);
    let scope = ui.scope(|ui| {
        ui.visuals_mut().clip_rect_margin = 0.0;
        let bar = &mut ui.spacing_mut().scroll;
        (bar.floating_width, bar.bar_width, bar.bar_outer_margin) = (4.0, 4.0, -6.0);
        (bar.foreground_color, bar.dormant_handle_opacity, bar.active_handle_opacity) = (true, 0.6, 0.6);
        show(ui, area)
    });
    let ScrollAreaOutput { inner, inner_rect: rect, content_size, state, .. } = scope.inner;
    let beneath = content_size.y - rect.height() - state.offset.y;
    for (more, edge, inwards) in [(state.offset.y, rect.top(), SHADE), (beneath, rect.bottom(), -SHADE)] {
        if more > 1.0 {
            let mut shade = Mesh::default();
            for (y, color) in [(edge, Color32::from_black_alpha(150)), (edge + inwards, Color32::TRANSPARENT)] {
                [rect.left(), rect.right()].into_iter().for_each(|x| shade.colored_vertex(pos2(x, y), color));
            }
            shade.indices.extend([0, 1, 2, 1, 2, 3]);
            ui.painter().add(shade);
            ui.painter().hline(rect.x_range(), edge, (1.0, ACCENT.gamma_multiply(0.35)));
        }
    }
    inner
}
