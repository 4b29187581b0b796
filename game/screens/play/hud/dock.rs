//! Where a compact layout shows a card or a tip: docked at the edge that is farthest from what it is about.

use egui::{Align2, Area, Context, Id, Margin, Order, Pos2, Rect, Response, Ui, Vec2};
use ninefold_ui::{Layout, theme};

use super::panels::GAP;

/// Of a card at the side.
const WIDTH: f32 = 252.0;
/// Of a card at the top or the bottom, at the most.
const HEIGHT: f32 = 270.0;
/// What such a card leaves of the board, for a ring.
const SPARED: f32 = 250.0;
/// The lives and the gold stay in sight above a card at the left, and above one at the top.
pub(super) const STATUS_HEIGHT: [f32; 2] = [70.0, 48.0];
/// The side of a panel's button. The one that pauses stays in sight above a card at the right.
pub(super) const CELL: f32 = 48.0;
const PADDING: i8 = 10;

#[derive(Clone, Copy)]
pub(super) struct Dock {
    /// As large as it may get.
    room: Rect,
    /// The corner that stays where it is.
    pivot: Align2,
    /// What it leaves of the board.
    pub(super) rest: Rect,
}

impl Dock {
    /// `clear` is the part of the window between the panels.
    pub(super) fn away_from(subject: Pos2, window: Rect, clear: Rect, layout: Layout) -> Self {
        let all = window.shrink(GAP);
        if layout == Layout::Upright {
            let bottom = all.with_min_y((all.bottom() - HEIGHT).max(clear.top() + SPARED + 50.0));
            if subject.y < bottom.top() - 20.0 {
                return Self {
                    room: bottom,
                    pivot: Align2::LEFT_BOTTOM,
                    rest: clear.with_max_y(bottom.top().min(clear.bottom())),
                };
            }
            let top = all.top() + STATUS_HEIGHT[1] + GAP;
            let room = all.with_min_y(top).with_max_y((top + HEIGHT).min(clear.bottom() - SPARED).max(top + 100.0));
            return Self { room, pivot: Align2::LEFT_TOP, rest: clear.with_min_y(room.bottom().max(clear.top())) };
        }
        if subject.x < window.center().x {
            let room = all.with_min_x(all.right() - WIDTH).with_min_y(all.top() + CELL + GAP);
            return Self { room, pivot: Align2::RIGHT_TOP, rest: clear.with_max_x(room.left().min(clear.right())) };
        }
        let room = all.with_max_x(all.left() + WIDTH).with_min_y(all.top() + STATUS_HEIGHT[0] + GAP);
        Self { room, pivot: Align2::LEFT_TOP, rest: clear.with_min_x(room.right().max(clear.left())) }
    }

    /// It scrolls, from the top for each new `subject`.
    pub(super) fn show<T>(self, ctx: &Context, order: Order, subject: Id, contents: impl FnOnce(&mut Ui) -> T) -> T {
        let inner = self.room.size() - Vec2::splat(2.0 * f32::from(PADDING + 1));
        let area = Area::new(id(order)).order(order).pivot(self.pivot).fixed_pos(self.pivot.pos_in_rect(&self.room));
        let shown = area.default_size([self.room.width(), 0.0]).constrain(false).fade_in(false).show(ctx, |ui| {
            ui.set_max_size(self.room.size());
            theme::dialog().inner_margin(Margin::same(PADDING)).show(ui, |ui| {
                ui.set_width(inner.x);
                // Rows of words need no finger's height. Buttons ask for theirs.
                ui.spacing_mut().interact_size.y = 20.0;
                ui.set_max_height(inner.y);
                theme::list_ui(ui, subject, 0.0, contents)
            })
        });
        shown.inner.inner
    }
}

fn id(order: Order) -> Id {
    Id::new(("dock", order))
}

/// A tip may be taller than the screen. So it stays until a touch lands elsewhere, and can be scrolled meanwhile.
/// Returns whether it shows.
pub(super) fn tip_ui(subject: &Response, is_looked_at: bool, contents: impl FnOnce(&mut Ui)) -> bool {
    let (ctx, pinned) = (&subject.ctx, Id::new("pinned tip"));
    let pass = ctx.cumulative_pass_nr();
    let dock = ctx.memory(|memory| memory.area_rect(id(Order::Tooltip))).unwrap_or(Rect::NOTHING);
    let (pointer, is_dragging) = ctx.input(|input| (input.pointer.latest_pos(), input.pointer.any_down()));
    let last = ctx.data(|data| data.get_temp::<(Id, u64)>(pinned));
    let was_shown = last.is_some_and(|(id, seen)| id == subject.id && seen + 1 >= pass);
    let is_held = was_shown && (pointer.is_none_or(|at| dock.contains(at)) || ctx.dragged_id().is_some());
    let is_taken = last.is_some_and(|(id, seen)| id != subject.id && seen == pass);
    if is_taken || !(is_held || is_looked_at && !is_dragging) {
        return false;
    }
    ctx.data_mut(|data| data.insert_temp(pinned, (subject.id, pass)));
    let window = ctx.screen_rect();
    Dock::away_from(subject.rect.center(), window, window, Layout::of(ctx)).show(
        ctx,
        Order::Tooltip,
        subject.id,
        contents,
    );
    true
}
