//! The game's own menu, and the result when it ends.

use egui::{Button, Context, Grid, Id, Key, Modal, Rect, Sense, Ui, vec2};
use ninefold_content::Amount;
use ninefold_editor::skin::{Skin, short, theme};
use ninefold_sim::Outcome;

use super::numbers::row_ui;
use crate::app::Change;
use crate::play::controls::KEYS;
use crate::play::{Origin, Play};

const WIDTH: f32 = 380.0;

impl Play {
    pub(super) fn dialogs_ui(&mut self, ctx: &Context, skin: Skin<'_>) {
        let dialog = |id| Modal::new(Id::new(id)).frame(theme::banner().fill(theme::PANEL).inner_margin(20));
        if let Some(outcome) = self.world.outcome() {
            dialog("result").show(ctx, |ui| self.result_ui(ui, outcome, skin));
        } else if self.is_menu_open && dialog("menu").show(ctx, |ui| self.menu_ui(ui)).backdrop_response.clicked() {
            self.is_menu_open = false;
        }
    }

    fn menu_ui(&mut self, ui: &mut Ui) {
        ui.set_width(WIDTH);
        ui.add(egui::Label::new(theme::bold(self.level().name(), 22.0)).truncate());
        Grid::new("keys").min_row_height(18.0).spacing(vec2(16.0, 2.0)).show(ui, |ui| {
            for (keys, what) in KEYS {
                ui.label(theme::bold(keys, 12.5));
                ui.label(theme::faint(what));
                ui.end_row();
            }
        });
        ui.add_space(10.0);
        let leave = self.leave_label();
        match buttons_ui(ui, ["Resume", "Restart", leave]) {
            Some(0) => self.is_menu_open = false,
            Some(1) => self.change = Some(Change::Restart),
            Some(_) => self.change = Some(Change::Back),
            None => {}
        }
    }

    fn leave_label(&self) -> &'static str {
        match self.origin {
            Origin::File(_) => "Main menu",
            Origin::Playtest => "Back to the editor",
        }
    }

    fn result_ui(&mut self, ui: &mut Ui, outcome: Outcome, skin: Skin<'_>) {
        ui.set_width(WIDTH);
        let (stats, level) = (self.world.stats(), self.level());
        let (title, color, words) = match outcome {
            Outcome::Won => (
                "Victory",
                theme::ACCENT,
                format!("The keep stands, with {} of {} lives.", self.world.lives(), level.lives),
            ),
            Outcome::Lost if level.endless => {
                ("The keep has fallen", theme::ACCENT, format!("You reached wave {}.", self.world.waves_started()))
            }
            Outcome::Lost => (
                "Defeat",
                theme::BAD,
                format!("The keep fell in wave {} of {}.", self.world.waves_started(), level.waves.len()),
            ),
        };
        ui.vertical_centered(|ui| {
            ui.label(theme::bold(title, 36.0).color(color));
            ui.label(words);
        });
        ui.add_space(6.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        for (label, count) in
            [("Killed", stats.killed), ("Reached the keep", stats.leaked), ("Hits lost to immunity", stats.misses)]
        {
            row_ui(ui, label, &short(count as f64), None);
        }
        self.damage_ui(ui, skin);
        ui.add_space(12.0);

        let mut choices = [(self.leave_label(), Change::Back), ("Play again", Change::Restart)];
        if outcome == Outcome::Lost && matches!(self.origin, Origin::File(_)) {
            choices = [("Try again", Change::Restart), (self.leave_label(), Change::Back)];
        }
        let chosen = buttons_ui(ui, [choices[0].0, choices[1].0]);
        let backed_out = ui.input(|input| input.key_pressed(Key::Escape)).then_some(Change::Back);
        let change = chosen.and_then(|chosen| choices.into_iter().nth(chosen)).map(|(_, change)| change);
        self.change = change.or(backed_out).or(self.change.take());
    }

    /// A bar for each type that dealt damage.
    fn damage_ui(&self, ui: &mut Ui, skin: Skin<'_>) {
        let mut dealt: Vec<_> = skin.catalog.damage_types.ids().map(|id| (self.world.stats().damage(id), id)).collect();
        dealt.retain(|&(amount, _)| amount > Amount::ZERO);
        dealt.sort_by(|a, b| b.cmp(a));
        let Some(&(most, _)) = dealt.first() else { return };
        ui.add_space(6.0);
        ui.label(theme::caption("Damage dealt"));
        for (amount, id) in dealt.into_iter().take(10) {
            let (row, _) = ui.allocate_exact_size(vec2(WIDTH, 19.0), Sense::hover());
            let (painter, font) = (ui.painter(), egui::FontId::proportional(13.0));
            let length = 200.0 * (amount.to_f64() / most.to_f64()) as f32;
            skin.paint_badge(painter, row.left_center() + vec2(8.0, 0.0), 16.0, id);
            painter.text(
                row.left_center() + vec2(22.0, 0.0),
                egui::Align2::LEFT_CENTER,
                &skin.catalog.damage_types[id].name,
                font.clone(),
                theme::TEXT,
            );
            painter.rect_filled(
                Rect::from_min_size(row.min + vec2(116.0, 5.0), vec2(length.max(3.0), 9.0)),
                3,
                skin.color(id),
            );
            painter.text(row.right_center(), egui::Align2::RIGHT_CENTER, short(amount.to_f64()), font, theme::TEXT);
        }
    }
}

/// A row of buttons; Enter takes the first. Returns the index of the one chosen.
fn buttons_ui<const N: usize>(ui: &mut Ui, labels: [&str; N]) -> Option<usize> {
    let entered = !ui.ctx().wants_keyboard_input() && ui.input(|input| input.key_pressed(Key::Enter));
    let size = vec2((WIDTH - (N - 1) as f32 * ui.spacing().item_spacing.x) / N as f32, 34.0);
    let row = ui.horizontal(|ui| {
        let button = |i: usize| if i == 0 { theme::primary(labels[i]) } else { Button::new(labels[i]) };
        (0..N).filter(|&i| ui.add_sized(size, button(i)).clicked()).last()
    });
    row.inner.or(entered.then_some(0))
}
