//! The frame of a page in the compact layouts: a bar with the way back, and under it a list.

use egui::{Align, CentralPanel, Context, Label, Layout, TopBottomPanel, Ui, vec2};
use ninefold_ui::theme::{self, Tile};
use ninefold_ui::{TARGET, icon};

use super::request::{Handover, Request};

pub(super) const BACK: Request = Request::Close(Handover::Nothing);

pub(super) fn is_compact(ctx: &Context) -> bool {
    ninefold_ui::Layout::of(ctx).is_compact()
}

pub(super) fn is_upright(ctx: &Context) -> bool {
    ninefold_ui::Layout::of(ctx) == ninefold_ui::Layout::Upright
}

/// Back, a title over a remark, and `buttons` from the right. Returns whether Back was tapped.
pub(super) fn bar_ui(ctx: &Context, [title, remark]: [&str; 2], buttons: impl FnOnce(&mut Ui)) -> bool {
    let panel = TopBottomPanel::top("bar").frame(theme::panel().inner_margin(vec2(6.0, 4.0)));
    let row = |ui: &mut Ui| {
        let back = Tile::new(icon::ARROW_LEFT, "Back").ui(ui);
        ui.add_space(2.0);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            buttons(ui);
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                let width =
                    |size| ui.painter().layout_no_wrap(title.into(), theme::bold_font(size), theme::TEXT).size().x;
                let size = if width(19.0) <= ui.available_width() { 19.0 } else { 15.0 };
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.add_space(if remark.is_empty() { 8.0 } else { 0.0 } + (19.0 - size) * 0.7);
                ui.add(Label::new(theme::bold(title, size).color(theme::ACCENT)).truncate());
                if !remark.is_empty() {
                    ui.add(Label::new(theme::faint(remark)).truncate());
                }
            });
        });
        back.clicked()
    };
    panel.exact_height(TARGET + 8.0).show(ctx, |ui| ui.horizontal(row).inner).inner
}

/// It fills the rest of the screen.
pub(super) fn list_ui<T>(ctx: &Context, id: &str, contents: impl FnOnce(&mut Ui) -> T) -> T {
    CentralPanel::default().frame(theme::panel()).show(ctx, |ui| theme::list_ui(ui, id, 0.0, contents)).inner
}

/// In place of an editor whose screen has been turned or has shrunk. Returns whether Back was tapped.
pub(super) fn no_room_ui(ctx: &Context, can_leave: bool) -> bool {
    let goes_back = can_leave && bar_ui(ctx, ["Editor", ""], |_| ());
    let words = "The editor needs more room.\nTurn the screen, or make the window larger.\nYour work is kept.";
    CentralPanel::default()
        .frame(theme::panel())
        .show(ctx, |ui| ui.centered_and_justified(|ui| ui.label(theme::bold(words, 16.0))));
    goes_back
}
