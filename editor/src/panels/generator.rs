//! The small window that fills a range of waves from the roster.

use egui::{Align2, Context, DragValue, Grid, Rect, Window, vec2};
use ninefold_content::limits;
use ninefold_ui::{icon, theme};

use crate::level::{OpenLevel, selection};
use crate::touch::Fit;
use crate::widgets::{Precision, number_field};

pub(crate) struct Generator {
    /// Both count from 1, and are included.
    from: usize,
    to: usize,
    seed: u32,
    fault: Option<String>,
}

impl Generator {
    /// It offers ten more waves.
    pub(crate) fn new(open_level: &OpenLevel) -> Self {
        let from = (open_level.document().count(&selection::waves()) + 1).min(limits::WAVES);
        Self { from, to: (from + 9).min(limits::WAVES), seed: 1, fault: None }
    }

    /// Returns whether it stays open.
    pub(crate) fn ui(&mut self, ctx: &Context, board: Rect, open_level: &mut OpenLevel) -> bool {
        let (mut open, count) = (true, open_level.document().count(&selection::waves()));
        let window =
            Window::new(theme::bold("Generate waves", 15.0)).open(&mut open).collapsible(false).resizable(false);
        window.pivot(Align2::LEFT_TOP).default_pos(board.min + vec2(12.0, 12.0)).show(ctx, |ui| {
            ui.set_width(230.0);
            Grid::new("range").min_col_width(76.0).show(ui, |ui| {
                let mut row = |label: &str, value: DragValue<'_>| {
                    let label = ui.label(theme::faint(label));
                    let field = number_field(value.speed(0.15).update_while_editing(false), Precision::Whole);
                    ui.add_sized(vec2(84.0, ui.target(26.0)), field).labelled_by(label.id);
                    ui.end_row();
                };
                row("First wave", DragValue::new(&mut self.from).range(1..=(count + 1).min(limits::WAVES)));
                row("Last wave", DragValue::new(&mut self.to).range(self.from..=limits::WAVES));
                row("Variation", DragValue::new(&mut self.seed));
            });
            ui.label(theme::faint("Each variation gives other enemies."));
            let waves = self.from - 1..self.to;
            let replaced = (waves.start..waves.end.min(count)).filter(|&wave| !open_level.is_locked(wave)).count();
            let added = waves.end.saturating_sub(count);
            ui.label(theme::faint(format!(
                "Adds {added} and replaces {replaced}. Locked waves stay. One undo takes it all back."
            )));
            ui.horizontal(|ui| {
                let generate = ui.add(theme::primary("Generate")).clicked();
                let reroll = ui.button(format!("{} Reroll", icon::DICE_FIVE)).clicked();
                self.seed = self.seed.wrapping_add(reroll.into());
                if generate || reroll {
                    self.fault = open_level.generate(waves, self.seed.into()).err();
                }
            });
            if let Some(fault) = &self.fault {
                ui.colored_label(theme::BAD, fault);
            }
        });
        open
    }
}
