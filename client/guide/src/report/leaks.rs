//! The enemies that reached the keep, the costliest first.

use std::cmp::Reverse;

use egui::{Align, Layout, RichText, Ui};
use ninefold_sim::World;
use ninefold_ui::theme::cards_ui;
use ninefold_ui::{Skin, icon, short, theme};

use super::reason;
use crate::layout::{line_ui, note_ui};

/// A level with many lives can leak without end.
const MOST_SHOWN: usize = 40;

pub(super) fn ui(ui: &mut Ui, world: &World, skin: Skin<'_>) {
    let mut leaks: Vec<_> = world.stats().leaks().collect();
    if leaks.is_empty() {
        ui.vertical_centered(|ui| {
            ui.add_space(56.0);
            ui.label(RichText::new(icon::SHIELD_CHECK).size(56.0).color(theme::GOOD));
            ui.label(theme::bold("Nothing reached the keep", 15.0));
        });
    }
    leaks.sort_by_key(|&(.., leak)| Reverse(leak.lives));
    let rest = leaks.split_off(leaks.len().min(MOST_SHOWN));
    ui.spacing_mut().item_spacing.y = 4.0;
    cards_ui(ui, 1, leaks, |ui, (wave, spec, leak)| {
        ui.horizontal_top(|ui| {
            skin.enemy_ui(ui, spec, 42.0);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.horizontal(|ui| {
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        let lives = format!("−{} {}", short(leak.lives as f64), icon::HEART);
                        ui.label(theme::bold(lives, 13.0).color(theme::BAD));
                        ui.label(theme::faint(format!("wave {wave}")));
                        let name = format!("{} × {}", short(leak.count as f64), skin.catalog.enemies[spec.base].name);
                        ui.with_layout(Layout::left_to_right(Align::Center), |ui| line_ui(ui, theme::bold(name, 13.5)));
                    });
                });
                note_ui(ui, reason::words(world, wave, spec, leak));
            });
        });
    });
    if !rest.is_empty() {
        let count = rest.iter().map(|(.., leak)| leak.count as f64).sum();
        note_ui(ui, format!("And {} more.", short(count)));
    }
}
