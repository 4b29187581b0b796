//! The panels around the board, and what floats over it. Each is a function that reads a [`HudView`] and returns intents.

mod aftermath;
mod banners;
mod boons;
mod boss_bar;
mod coach;
mod cursor_note;
mod dial;
mod dialog_buttons;
mod dialogs;
mod enemy_card;
mod group_tip;
mod hero_card;
mod hero_choice;
mod hero_plates;
mod inventory;
mod item_card;
mod matchups;
mod maze;
mod numbers;
mod outlook;
mod power_card;
mod replay_bar;
mod result;
mod rewind;
mod score;
mod shop;
mod side_panel;
mod team_bar;
mod terrain_card;
mod top_bar;
mod tower_card;
mod tower_roles;
mod tower_state;
mod view;
mod wave_card;
mod wave_list;
mod wave_panel;
mod widgets;

pub(super) use dialogs::Modal;
use egui::{Context, Margin, Rect, SidePanel, TopBottomPanel};
use ninefold_ui::input::Intent;
use ninefold_ui::theme;
pub(super) use view::HudView;

/// Returns the part of the screen that the panels leave to the board, and what the player has asked for.
pub(super) fn ui(ctx: &Context, view: HudView<'_>, modal: Option<Modal<'_>>) -> (Rect, Vec<Intent>) {
    let mut intents = Vec::new();
    let top = TopBottomPanel::top("status").frame(theme::panel());
    intents.extend(top.show(ctx, |ui| top_bar::top_bar_ui(ui, view)).inner);
    if let Some(viewer) = view.game.viewer() {
        let bar = TopBottomPanel::top("replay").frame(theme::panel());
        intents.extend(bar.show(ctx, |ui| replay_bar::replay_bar_ui(ui, viewer, view)).inner);
    }
    if view.world.is_shared() || view.game.team().is_some() {
        let bar = TopBottomPanel::top("team").frame(theme::panel().inner_margin(Margin::symmetric(10, 3)));
        intents.extend(bar.show(ctx, |ui| team_bar::team_bar_ui(ui, view)).inner);
    }
    if view.scoring.contest.is_on() {
        let bar = TopBottomPanel::top("score").frame(theme::panel().inner_margin(Margin::symmetric(10, 3)));
        bar.show(ctx, |ui| score::score_bar_ui(ui, view));
    }
    let side = SidePanel::right("towers").frame(theme::panel()).resizable(false).exact_width(256.0);
    intents.extend(side.show(ctx, |ui| side_panel::side_panel_ui(ui, view)).inner);
    let waves = TopBottomPanel::bottom("waves").frame(theme::panel()).exact_height(wave_panel::HEIGHT + 16.0);
    intents.extend(waves.show(ctx, |ui| wave_panel::waves_ui(ui, view)).inner);
    let frame = theme::panel().inner_margin(Margin::symmetric(10, 4));
    let inventory = TopBottomPanel::bottom("inventory").frame(frame).exact_height(inventory::HEIGHT + 8.0);
    intents.extend(inventory.show(ctx, |ui| inventory::inventory_ui(ui, view)).inner);

    let board = ctx.available_rect();
    banners::banners_ui(ctx, view.game.viewport().view_in(board, &view.world.level().map), view);
    intents.extend(modal.and_then(|modal| dialogs::modal_ui(ctx, &modal, view)));
    (board, intents)
}
