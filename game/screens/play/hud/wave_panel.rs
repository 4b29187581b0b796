//! The row along the bottom: the button that calls a wave, the cards of the waves that are on the road and of those
//! that come next, and the ways to plan.

use egui::scroll_area::ScrollBarVisibility;
use egui::text::LayoutJob;
use egui::{
    Align, Button, Direction, FontId, Layout, Rect, ScrollArea, Stroke, StrokeKind, TextFormat, Ui, Vec2, vec2,
};
use ninefold_content::{Gold, WaveNumber};
use ninefold_render::gates;
use ninefold_sim::Command;
use ninefold_ui::input::{Action, Dialog, Intent, ScreenIntent};
use ninefold_ui::{describe, icon, short, theme};

use super::panels::{GAP, Panels, ui_in};
use super::view::HudView;
use super::wave_card::{self, Card};
use super::widgets::{command_ui, paint_key};
use crate::gameplay::{hero, waves};

/// Of a card in a dialog.
pub(super) const HEIGHT: f32 = 100.0;
const CALL_WIDTH: f32 = 148.0;
const BUTTON_WIDTH: f32 = 74.0;
/// With more cards than fit at this width, the row scrolls.
const NARROWEST: f32 = 140.0;
/// So many cards of a compact row get the width that they want.
const MEASURED: usize = 5;

pub(super) fn card(wave: WaveNumber, view: HudView<'_>) -> Card<'_> {
    Card { world: view.world, wave, gates: gates(&view.world.level().map), skin: view.skin }
}

pub(super) fn waves_ui(panels: &mut Panels<'_>, view: HudView<'_>) {
    let mut row = panels.room.clear.with_min_y(panels.room.clear.bottom() - wave_card::LOWEST);
    panels.room.clear.max.y = row.top() - GAP;
    let filled = Layout::centered_and_justified(Direction::TopDown);
    let call = row.with_max_x(row.left() + CALL_WIDTH);
    row.min.x = call.right() + GAP;
    let intent = call_ui(&mut panels.bare("call", call, filled), view);
    panels.intents.extend(intent);

    let mut last = |width: f32| {
        let rect = row.with_min_x(row.right() - width);
        row.max.x = rect.left() - GAP;
        rect
    };
    let all = last(BUTTON_WIDTH);
    let boons = view.world.level().offering().map(|_| last(BUTTON_WIDTH));
    let heroes = (hero::is_open(view.world) && !view.game.is_replay()).then(|| last(BUTTON_WIDTH));
    cards_ui(panels, row, view);
    if let Some(rect) = heroes {
        let tip = view.with_key("Choose your hero", Action::ChooseHero);
        let button = dialog_ui(&mut panels.bare("heroes", rect, filled), icon::SWORD, "Choose\nhero", true, tip);
        panels.intents.extend(button.then(|| ScreenIntent::Show(Dialog::Heroes).into()));
    }
    if let Some(rect) = boons {
        let intent = boons_ui(&mut panels.bare("boons", rect, filled), view);
        panels.intents.extend(intent);
    }
    let (tip, is_due) = (view.with_key("See every wave", Action::Waves), view.world.is_waiting());
    let button = dialog_ui(&mut panels.bare("all waves", all, filled), icon::BINOCULARS, "All waves", is_due, tip);
    panels.intents.extend(button.then(|| ScreenIntent::Show(Dialog::Waves).into()));
}

/// It pulses while an offer waits.
fn boons_ui(ui: &mut Ui, view: HudView<'_>) -> Option<Intent> {
    let (is_offered, rect) = (!view.world.offer().is_empty(), ui.max_rect());
    let words =
        if is_offered { "Boon!".to_owned() } else { describe::counted(view.world.level().boons().len(), "boon") };
    let is_clicked = dialog_ui(ui, icon::GIFT, &words, is_offered, view.key(Action::Boons).to_owned());
    if is_offered {
        let pulse = view.pulse(0.9);
        let ring = Stroke::new(3.0_f32, theme::ACCENT.gamma_multiply(1.0 - pulse));
        ui.painter().rect_stroke(rect.expand(4.0 * pulse), theme::ROUNDING, ring, StrokeKind::Outside);
    }
    is_clicked.then(|| ScreenIntent::Show(Dialog::Boons).into())
}

/// A button for a dialog, which is lit while that `is_due`. Returns whether it is clicked.
fn dialog_ui(ui: &mut Ui, sign: &str, words: &str, is_due: bool, tip: String) -> bool {
    let mut label =
        LayoutJob::single_section(sign.to_owned(), TextFormat::simple(theme::bold_font(28.0), theme::ACCENT));
    label.append(&format!("\n{words}"), 0.0, TextFormat::simple(theme::bold_font(12.5), theme::TEXT));
    framed_ui(ui, label, |ui, button| ui.add(button.selected(is_due).corner_radius(4)).on_hover_text(tip).clicked())
}

/// A button that fills a brass frame, with each line of its label in the middle.
fn framed_ui<T>(ui: &mut Ui, mut label: LayoutJob, add: impl FnOnce(&mut Ui, Button<'_>) -> T) -> T {
    let rect = ui.max_rect();
    theme::paint_plate(ui.painter(), rect);
    label.halign = Align::Center;
    let galley = ui.painter().layout_job(label);
    let inside = egui::UiBuilder::new().max_rect(rect.shrink(3.0));
    let added = add(&mut ui.new_child(inside), Button::new(""));
    ui.painter().galley(rect.center() - Vec2::Y * (galley.size().y / 2.0 + 1.0), galley, theme::TEXT);
    added
}

pub(super) fn cards_ui(panels: &mut Panels<'_>, row: Rect, view: HudView<'_>) {
    let mut ui = ui_in(panels.ctx, "waves", row, Layout::left_to_right(Align::Min));
    ui.spacing_mut().item_spacing.x = GAP;
    let shown: Vec<_> = waves::shown(view.world).collect();
    let room = row.width() - GAP * shown.len().saturating_sub(1) as f32;
    if shown.len() as f32 * NARROWEST > room || view.layout.is_compact() {
        panels.covered.push(row);
        return panels.intents.extend(scrolled_ui(&mut ui, &shown, view));
    }
    let cards = shown.into_iter().map(|wave| card(wave, view));
    let cards: Vec<_> = cards.filter_map(|card| Some((card.contents(ui.painter())?, card))).collect();
    let sizes: Vec<_> = cards.iter().map(|(contents, _)| [contents.needs, contents.wants]).collect();
    let next = cards.iter().position(|(_, card)| Some(card.wave) == view.world.next_wave());
    for ((contents, card), width) in cards.iter().zip(widths(&sizes, next.unwrap_or(0), room)) {
        let (_, rect) = ui.allocate_space(vec2(width, row.height()));
        panels.covered.push(rect);
        panels.intents.extend(card.contents_ui(&mut ui, rect, contents).map(Intent::from));
    }
}

/// Only the cards in view are made, since a player may call any number of waves at once.
fn scrolled_ui(ui: &mut Ui, shown: &[WaveNumber], view: HudView<'_>) -> Option<Intent> {
    let (room, mut inspected) = (ui.available_size(), None);
    ui.style_mut().always_scroll_the_only_direction = true;
    // A compact row holds a card or two. It starts at the next wave's, and those on the road come last.
    let is_compact = view.layout.is_compact();
    let next = shown.iter().position(|&wave| Some(wave) == view.world.next_wave()).filter(|_| is_compact).unwrap_or(0);
    let scroll = ScrollArea::horizontal().id_salt(is_compact.then(|| shown.get(next).map(|wave| wave.index())));
    let bar = if is_compact { ScrollBarVisibility::AlwaysHidden } else { ScrollBarVisibility::default() };
    scroll.scroll_bar_visibility(bar).stick_to_right(!is_compact).show(ui, |ui| {
        for (place, &wave) in shown[next..].iter().chain(shown[..next].iter().rev()).enumerate() {
            let contents = (is_compact && place < MEASURED).then(|| card(wave, view).contents(ui.painter())).flatten();
            let width = contents.map_or(NARROWEST, |it| it.wants.max(NARROWEST));
            let (_, rect) = ui.allocate_space(vec2(width.ceil(), room.y));
            if ui.is_rect_visible(rect) {
                inspected = card(wave, view).ui(ui, rect).or(inspected.take());
            }
        }
    });
    inspected.map(Intent::from)
}

/// Shares out the room: first what each card needs for its groups, and then what it wants for its hint. The `next`
/// wave's is served before the others.
fn widths(sizes: &[[f32; 2]], next: usize, room: f32) -> Vec<f32> {
    let mut widths = vec![NARROWEST; sizes.len()];
    let mut spare = room - NARROWEST * sizes.len() as f32;
    let mut order: Vec<_> = (0..sizes.len()).collect();
    order.sort_by_key(|&place| place != next);
    for (stage, &place) in (0..2).flat_map(|stage| order.iter().map(move |place| (stage, place))) {
        let more = (sizes[place][stage].ceil() - widths[place]).min(spare).max(0.0);
        (widths[place], spare) = (widths[place] + more, spare - more);
    }
    widths
}

fn call_ui(ui: &mut Ui, view: HudView<'_>) -> Option<Intent> {
    let (world, key) = (view.world, view.key(Action::Call));
    let is_callable = world.check(&Command::CallWave).is_ok();
    let mut lines = vec![match world.next_wave() {
        None => ("The last wave".to_owned(), 16.0),
        Some(_) if world.is_waiting() => (format!("{} Start", icon::PLAY), 27.0),
        Some(wave) if is_callable => (format!("Call wave {wave}"), 17.0),
        Some(_) => (format!("Wave {} is\narriving", world.waves_started()), 15.0),
    }];
    if world.next_wave().is_none() && world.outcome().is_none() {
        lines.push((format!("Hold the {}", if world.level().map.open { "field" } else { "road" }), 12.0));
    }
    let (reward, for_time) = (world.call_reward(), world.call_reward_for_time());
    if is_callable && reward > Gold::ZERO {
        lines.push((format!("+{} gold", short(reward.to_f64())), 14.0));
        let parts = [(for_time, "time skipped"), (reward - for_time, "enemies left")];
        let paid = parts.into_iter().filter(|&(gold, _)| gold > Gold::ZERO);
        lines.extend(paid.map(|(gold, what)| (format!("{} for {what}", short(gold.to_f64())), 11.0)));
    }
    lines.extend(world.countdown().map(|rest| (format!("Comes in {} s", short(rest.seconds().ceil())), 11.0)));
    let is_open = is_callable && !view.game.is_replay();
    let (fill, ink) = match (is_open, world.is_between_waves()) {
        (true, true) => (theme::ACCENT, theme::BACKDROP),
        (true, false) => (theme::CHOSEN, theme::TEXT),
        (false, _) => (theme::RAISED, theme::FAINT),
    };
    let mut label = LayoutJob::default();
    for (i, (words, size)) in lines.into_iter().enumerate() {
        let font = if size > 12.0 { theme::bold_font(size) } else { FontId::proportional(size) };
        let format = TextFormat { line_height: Some((size * 1.12).round()), ..TextFormat::simple(font, ink) };
        label.append(&format!("{}{words}", if i > 0 { "\n" } else { "" }), 0.0, format);
    }
    let intent = framed_ui(ui, label, |ui, button| command_ui(ui, button.fill(fill), Command::CallWave, view).1);
    if is_open {
        paint_key(ui.painter(), ui.max_rect().min + Vec2::splat(5.0), key);
    }
    intent
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn groups_get_room_before_any_hint_and_the_next_waves_before_the_others() {
        let sizes = [[300.0, 500.0], [300.0, 400.0], [100.0, 900.0]];
        assert_eq!(widths(&sizes, 1, 600.0), [160.0, 300.0, NARROWEST]);
        assert_eq!(widths(&sizes, 1, 900.0), [360.0, 400.0, NARROWEST]);
    }
}
