//! The boons on a small screen.

use egui::{Align, Button, Label, Layout, Sense, StrokeKind, Ui, vec2};
use ninefold_content::BoonId;
use ninefold_sim::Command;
use ninefold_ui::input::{Dialog, Intent, ScreenIntent};
use ninefold_ui::{BoonPart, TARGET, boon_parts_ui, icon, theme};

use super::super::view::HudView;
use super::super::widgets::command_ui;
use super::{hint, mark_id, marked, next_offer_words, none_yet_ui, owned, paint_head, taken_card_ui};

/// A tap marks a card and the button takes it, so that a tap that was meant for the board takes nothing.
pub(in crate::screens::play::hud) fn compact_boons_ui(ui: &mut Ui, view: HudView<'_>) -> Option<Intent> {
    let (offer, level) = (view.world.offer(), view.world.level());
    let taken_ui = |ui: &mut Ui| {
        theme::cards_ui(ui, theme::fitting(ui, 3, 190.0), level.boons(), |ui, it| taken_card_ui(ui, it.boon, view));
    };
    if offer.is_empty() {
        theme::list_ui(ui, "taken", 0.0, |ui| {
            ui.label(theme::faint(next_offer_words(view)));
            none_yet_ui(ui, view);
            taken_ui(ui);
        });
        return None;
    }
    let (marked, _) = marked(ui, offer.len(), view);
    theme::list_ui(ui, "offer", TARGET + 5.0, |ui| {
        let places =
            theme::cards_ui(ui, theme::fitting(ui, offer.len(), 190.0), &offer, |ui, &boon| offered_ui(ui, boon, view));
        for (place, rect) in places.into_iter().enumerate() {
            if ui.interact(rect, mark_id(view).with(place), Sense::click()).clicked() {
                ui.data_mut(|data| data.insert_temp(mark_id(view), Some(place)));
            }
            let edge = if marked == Some(place) { (2.5, theme::ACCENT) } else { (1.0, theme::LINE) };
            ui.painter().rect_stroke(rect, theme::ROUNDING, edge, StrokeKind::Inside);
        }
        ui.label(theme::faint(hint("", view)));
        if !level.boons().is_empty() {
            ui.label(theme::caption("Your boons"));
            taken_ui(ui);
        }
    });
    let foot = ui.horizontal(|ui| {
        let looks = ui
            .button(format!("{} Waves", icon::BINOCULARS))
            .clicked()
            .then(|| ScreenIntent::Show(Dialog::Waves).into());
        let rest = ui.with_layout(Layout::top_down_justified(Align::Center), |ui| {
            let Some(boon) = marked.map(|place| offer[place]) else {
                ui.add_enabled(false, Button::new("Choose one above"));
                return None;
            };
            let button = theme::primary(format!("Take {}", view.skin.catalog.boons[boon].name)).truncate();
            let entered = theme::is_entered(ui).then(|| Command::TakeBoon(boon).into());
            command_ui(ui, button, Command::TakeBoon(boon), view).1.or(entered)
        });
        rest.inner.or(looks)
    });
    foot.inner
}

/// On a card that grows with its words.
fn offered_ui(ui: &mut Ui, boon: BoonId, view: HudView<'_>) {
    let (level, catalog) = (view.world.level(), view.skin.catalog);
    let terms = level.terms(boon);
    let (_, head) = ui.allocate_space(vec2(ui.available_width(), 48.0));
    paint_head(ui.painter(), head.expand(3.0), &terms, view);
    ui.add(Label::new(theme::bold(&catalog.boons[boon].name, 16.0).color(theme::ACCENT)).wrap());
    boon_parts_ui(ui, &BoonPart::all(&terms, &level.towers, catalog), 13.0);
    owned(&terms, view).into_iter().for_each(|words| _ = ui.label(theme::faint(words)));
}
