//! The card of a piece of loot, with what a rune would make of the tower under the cursor.

use egui::{Button, RichText, Sense, Ui, Vec2};
use ninefold_sim::{Command, Holding};
use ninefold_ui::{Skin, describe, icon, short, theme};

use super::numbers::{numbers_ui, row_ui, standing_tier};
use super::tower_card::title;
use super::widgets::{warning_ui, wide};
use crate::play::{Hand, Play};
use crate::profile::Action;

impl Play {
    pub(super) fn item_ui(&mut self, ui: &mut Ui, holding: Holding, skin: Skin<'_>) {
        let item = &skin.catalog.items[holding.item];
        self.finds.forget(holding);
        ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(42.0), Sense::hover());
            skin.paint_holding(ui.painter(), rect.center(), rect.height(), holding);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.label(theme::bold(describe::holding(holding, skin.catalog), 15.5));
                ui.label(theme::faint(format!("You have {}", short(self.held(holding) as f64))));
            });
        });
        ui.label(RichText::new(&item.description).size(13.0));
        if let Some(forging) = item.forges {
            let power = &skin.catalog.powers[forging.power];
            let label = theme::bold(format!("{} Forge for {}", icon::HAMMER, short(forging.cost.to_f64())), 13.5);
            let button = wide(ui, Button::new(label.color(theme::ACCENT)), self.key(Action::Upgrade));
            if self.command_ui(ui, button, &Command::Forge(holding)).clicked() {
                self.command(Command::Forge(holding));
            }
            ui.add_space(-4.0);
            let charges = describe::counted(forging.charges as usize, "charge");
            let effect = describe::power(power, skin.catalog);
            ui.label(theme::faint(format!("{}, {charges}: {effect}.", power.name)).size(11.5));
        }
        if let Some(gold) = item.sells {
            let button = wide(ui, Button::new(format!("Sell for {}", short(gold.to_f64()))), self.key(Action::Sell));
            if self.command_ui(ui, button, &Command::SellItem(holding)).clicked() {
                self.command(Command::SellItem(holding));
            }
        }
        self.rune_ui(ui, holding, skin);
    }

    fn rune_ui(&self, ui: &mut Ui, rune: Holding, skin: Skin<'_>) {
        let Some((share, damage_type)) = skin.catalog.items[rune.item].rune.zip(rune.damage_type) else { return };
        ui.spacing_mut().item_spacing.y = 1.0;
        row_ui(ui, "Damage kept", &describe::percent(share), None);
        ui.add_space(4.0);
        let then = self.with_rune(rune);
        if let Some((now, then)) = then.as_ref().and_then(|then| Some((self.game.structure(then.at)?, then))) {
            ui.label(theme::caption(&title(now, skin.catalog)));
            let [before, after] = [now, then].map(|it| standing_tier(it, it.tier, skin.catalog));
            if let Some(before) = before {
                numbers_ui(ui, &skin.catalog.towers[now.tower], &before, after.as_ref(), skin.catalog);
            }
        } else if self.hand == Hand::Holding(rune) {
            ui.label(theme::faint("Point at a marked tower to see what would change, and click to set the rune."));
        } else {
            ui.label(theme::faint(format!("Pick it ({}), then click a tower.", self.key(Action::Loot))));
        }
        if let Some(futility) = self.futility_in(self.wave_ahead(), damage_type) {
            ui.add_space(4.0);
            warning_ui(ui, &futility.words(skin));
        }
    }
}
