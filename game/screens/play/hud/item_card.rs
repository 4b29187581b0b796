//! The card of a piece of loot, with what a rune would make of the tower under the cursor.

use egui::{Button, RichText, Sense, Ui, Vec2};
use ninefold_sim::{Command, Holding};
use ninefold_ui::input::{Action, Hand, Intent};
use ninefold_ui::{Pointer, describe, icon, short, theme};

use super::matchups::matchups_ui;
use super::numbers::{numbers_ui, row_ui};
use super::tower_card::title;
use super::view::HudView;
use super::widgets::{command_ui, wide};
use crate::gameplay::hand;
use crate::gameplay::matchup::Matchup;
use crate::screens::play::ring::SECOND_THOUGHT;

/// How long a sale stays asked for, in seconds.
const ASKING: f64 = 4.0;

pub(super) fn item_ui(ui: &mut Ui, holding: Holding, view: HudView<'_>) -> Vec<Intent> {
    let item = &view.skin.catalog.items[holding.item];
    let mut intents = Vec::new();
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(42.0), Sense::hover());
        view.skin.paint_holding(ui.painter(), rect.center(), rect.height(), holding);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.label(theme::bold(describe::holding(holding, view.skin.catalog), 15.5));
            ui.label(theme::faint(format!("You have {}", short(hand::count(holding, view.world) as f64))));
        });
    });
    ui.label(RichText::new(describe::item(item)).size(13.0));
    if let Some(forging) = item.forges {
        let power = &view.skin.catalog.powers[forging.power];
        let label = theme::bold(format!("{} Forge for {}", icon::HAMMER, short(forging.cost.to_f64())), 13.5);
        let button = wide(ui, Button::new(label.color(theme::ACCENT)), view.key(Action::Upgrade));
        intents.extend(command_ui(ui, button, Command::Forge(holding), view).1);
        ui.add_space(-4.0);
        let charges = describe::counted(forging.charges as usize, "charge");
        let effect = describe::power(power, view.skin.catalog);
        ui.label(theme::faint(format!("{}, {charges}: {effect}.", power.name)).size(view.layout.text(11.5)));
    }
    if item.sells.is_some() {
        intents.extend(sale_ui(ui, holding, view));
    }
    rune_ui(ui, holding, view);
    intents
}

/// A finger is asked a second time.
fn sale_ui(ui: &mut Ui, holding: Holding, view: HudView<'_>) -> Option<Intent> {
    let (id, now) = (ui.id().with("sale asked"), ui.input(|input| input.time));
    let asked =
        ui.data(|data| data.get_temp::<(Holding, f64)>(id)).filter(|&(it, when)| it == holding && now - when < ASKING);
    let words = match view.world.item_price(holding) {
        _ if asked.is_some() => "Tap again to sell".to_owned(),
        Ok(gold) => format!("Sell for {}", short(gold.to_f64())),
        Err(_) => "Sell".to_owned(),
    };
    let button = wide(ui, Button::new(words).selected(asked.is_some()), view.key(Action::Sell));
    let intent = command_ui(ui, button, Command::SellItem(holding), view).1?;
    if view.pointer.is_finger() && asked.is_none_or(|(_, when)| now - when < SECOND_THOUGHT) {
        ui.data_mut(|data| data.insert_temp(id, (holding, now)));
        return None;
    }
    ui.data_mut(|data| data.remove::<(Holding, f64)>(id));
    Some(intent)
}

fn rune_ui(ui: &mut Ui, rune: Holding, view: HudView<'_>) {
    let Some((share, damage_type)) = view.skin.catalog.items[rune.item].rune.zip(rune.damage_type) else { return };
    ui.spacing_mut().item_spacing.y = 1.0;
    row_ui(ui, "Damage kept", &describe::percent(share), None);
    ui.add_space(4.0);
    let then = view.game.viewport().cursor.and_then(|cursor| hand::with_rune(rune, cursor.tile, view.world));
    if let Some((now, then)) = then.as_ref().and_then(|then| Some((view.world.structure(then.at)?, then))) {
        ui.label(theme::caption(&title(now, view.skin.catalog)));
        let [before, after] = [now, then].map(|it| describe::structure_numbers(it, it.tier, view.skin.catalog));
        numbers_ui(ui, &before, Some(&after));
    } else if view.game.hand() == Hand::Holding(rune) {
        ui.label(theme::faint(match view.pointer {
            Pointer::Mouse => "Point at a marked tower to see what would change, and click to set the rune.",
            Pointer::Finger => "Tap a marked tower to see what would change, and again to set the rune.",
        }));
    } else {
        ui.label(theme::faint(view.pointer.reword(&view.with_key("Pick it, then click a tower.", Action::Loot))));
    }
    ui.add_space(4.0);
    matchups_ui(ui, &Matchup::of_type(damage_type, view.foes), view.skin);
}
