//! The panels around the board, and what floats over it.

mod banners;
mod belt;
mod boss_bar;
mod cursor_note;
mod dialogs;
mod enemy_card;
mod group_tip;
mod item_card;
mod numbers;
mod power_card;
mod replay_bar;
mod result;
mod rewind;
mod shop;
mod team_bar;
mod top_bar;
mod tower_card;
mod tower_state;
mod wave_card;
mod waves;
mod widgets;

use egui::{Button, Context, Key, Margin, Response, ScrollArea, SidePanel, TopBottomPanel, Ui, Vec2};
use ninefold_sim::Command;
use ninefold_ui::{Skin, sentence, theme};

use super::watching::ONLY_WATCHING;
use super::{Glance, Hand, Play};

impl Play {
    pub(super) fn hud_ui(&mut self, ctx: &Context, skin: Skin<'_>) {
        TopBottomPanel::top("status").frame(theme::panel()).show(ctx, |ui| self.top_bar_ui(ui, skin));
        if self.game.is_replay() {
            TopBottomPanel::top("replay").frame(theme::panel()).show(ctx, |ui| self.replay_bar_ui(ui));
        }
        if self.game.is_shared() || self.game.team().is_some() {
            let frame = theme::panel().inner_margin(Margin::symmetric(10, 3));
            TopBottomPanel::top("team").frame(frame).show(ctx, |ui| self.team_bar_ui(ui, skin));
        }
        let mut glance = None;
        SidePanel::right("towers").frame(theme::panel()).resizable(false).exact_width(256.0).show(ctx, |ui| {
            ScrollArea::vertical().auto_shrink(false).drag_to_scroll(false).show(ui, |ui| {
                let pages = ui.input(|it| it.num_presses(Key::PageUp) as f32 - it.num_presses(Key::PageDown) as f32);
                if pages != 0.0 {
                    ui.scroll_with_delta(Vec2::Y * pages * ui.clip_rect().height() / 2.0);
                }
                let hovered = self.shop_ui(ui, skin);
                ui.add_space(2.0);
                theme::card().show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    let shown = match self.glance {
                        Some(Glance::Gear(Hand::Holding(gone))) if self.held(gone) == 0 => self.hand,
                        Some(Glance::Gear(gear)) => gear,
                        _ => self.hand,
                    };
                    match (hovered, shown) {
                        (Some(tower), _) | (None, Hand::Placing(tower)) => self.offer_ui(ui, tower, skin),
                        (None, Hand::Structure(at)) => glance = self.structure_ui(ui, at, skin),
                        (None, Hand::Enemy(serial)) => self.enemy_ui(ui, serial, skin),
                        (None, Hand::Aiming(power)) => self.power_ui(ui, power, skin),
                        (None, Hand::Holding(holding)) => self.item_ui(ui, holding, skin),
                        (None, Hand::Empty) => advice_ui(ui, skin),
                    }
                });
            });
        });
        let waves = TopBottomPanel::bottom("waves").frame(theme::panel()).exact_height(waves::HEIGHT + 16.0);
        let glance = waves.show(ctx, |ui| self.waves_ui(ui, skin)).inner.or(glance);
        let frame = theme::panel().inner_margin(Margin::symmetric(10, 4));
        let belt = TopBottomPanel::bottom("belt").frame(frame).exact_height(belt::HEIGHT + 8.0);
        self.glance = belt.show(ctx, |ui| self.belt_ui(ui, skin)).inner.or(glance);
        self.board = ctx.available_rect();
        self.banners_ui(ctx, skin);
        self.dialogs_ui(ctx, skin);
    }

    fn is_looking_at(&self, plate: &Response) -> bool {
        plate.has_focus() || (plate.hovered() && !self.keys_lead)
    }

    /// A button for a command, greyed with the reason if the world would refuse it.
    fn command_ui(&self, ui: &mut Ui, button: Button<'_>, command: &Command) -> Response {
        let refusal = if self.game.is_replay() {
            Some(ONLY_WATCHING.to_owned())
        } else {
            self.game.check(command).err().map(sentence)
        };
        // It fades towards this, and a price must stay readable while one saves up for it.
        let usual = std::mem::replace(&mut ui.visuals_mut().widgets.noninteractive.weak_bg_fill, theme::RAISED);
        let response = ui.add_enabled(refusal.is_none(), button);
        ui.visuals_mut().widgets.noninteractive.weak_bg_fill = usual;
        response.on_disabled_hover_text(refusal.unwrap_or_default())
    }
}

/// Fills the card while nothing is selected.
fn advice_ui(ui: &mut Ui, skin: Skin<'_>) {
    ui.label(theme::faint("Pick a tower to build, or click a tower or an enemy on the board."));
    ui.add_space(4.0);
    ui.label(theme::caption("Damage types"));
    ui.spacing_mut().interact_size.y = 18.0;
    egui::Grid::new("types").min_col_width(104.0).show(ui, |ui| {
        for (i, (id, damage_type)) in skin.catalog.damage_types.iter().enumerate() {
            skin.typed_ui(ui, id, &damage_type.name);
            if i % 2 == 1 {
                ui.end_row();
            }
        }
    });
    ui.add_space(4.0);
    ui.label(theme::faint("An enemy with a halo is immune to that colour: such hits MISS."));
}
