//! The boons on offer side by side, over the waves that they will meet; and those that have been taken.

mod compact;

pub(super) use compact::compact_boons_ui;
use egui::{Align, Button, Id, Key, Label, Layout, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, UiBuilder, vec2};
use ninefold_content::{BoonId, Id as _, Term, TowerId, limits};
use ninefold_render::gates;
use ninefold_sim::Command;
use ninefold_ui::input::{Action, Dialog, Intent, ScreenIntent};
use ninefold_ui::{BoonPart, boon_parts_ui, describe, icon, theme};

use super::dialog_buttons::{about_keys, heading_ui};
use super::view::HudView;
use super::wave_card::Card;
use super::wave_panel;
use super::widgets::{command_ui, tip_ui};
use crate::gameplay::ONLY_WATCHING;

const WIDEST: f32 = 1020.0;
const HEIGHT: f32 = 300.0;
/// Of a card's head, which has its picture.
const HEAD: f32 = 84.0;
const BUTTON: f32 = 32.0;
/// Any more scroll.
const MOST_COLUMNS: usize = 4;
const DIGITS: [Key; MOST_COLUMNS] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4];

/// A line for each boon that has changed a tower's numbers.
pub(super) fn tower_boons_ui(ui: &mut Ui, tower: TowerId, view: HudView<'_>) {
    for (words, is_price) in BoonPart::of_tower(tower, view.world.level()) {
        ui.label(theme::faint(words).color(if is_price { theme::BAD } else { theme::GOOD }));
    }
}

pub(super) fn boons_ui(ui: &mut Ui, view: HudView<'_>) -> Option<Intent> {
    ui.set_width((ui.ctx().screen_rect().width() - 70.0).min(WIDEST));
    let offer = view.world.offer();
    if offer.is_empty() {
        return taken_ui(ui, view);
    }
    let mut intent = title_ui(ui, view);
    intent = offer_ui(ui, &offer, view).or(intent);
    ui.add_space(4.0);
    intent = ahead_ui(ui, view).or(intent);
    names_ui(ui, view);
    intent
}

fn hint(how: &str, view: HudView<'_>) -> String {
    match view.world.chooser().filter(|&seat| seat != view.world.seat()) {
        _ if view.game.is_replay() => ONLY_WATCHING.to_owned(),
        Some(seat) => format!("It is {}'s turn to choose. After the next wave, anyone may.", view.player_name(seat)),
        None => format!("It holds for the rest of the game.{how}"),
    }
}

/// Its picture, on red if it has a price.
fn paint_head(painter: &egui::Painter, head: Rect, terms: &[Term], view: HudView<'_>) {
    let has_price = terms.iter().any(|term| term.is_price(view.skin.catalog));
    let (ground, tint) = if has_price { (theme::CLOTH, theme::BAD) } else { (theme::CHOSEN, theme::ACCENT) };
    painter.rect_filled(head.shrink(5.0), 5, theme::BACKDROP.lerp_to_gamma(ground, 0.7));
    painter.add(theme::glow(head.center(), head.shrink(5.0).size() / 2.0, tint.gamma_multiply(0.6)));
    view.skin.paint_boon(painter, head.shrink2(vec2(16.0, 9.0)), terms);
}

fn mark_id(view: HudView<'_>) -> Id {
    Id::new(("marked boon", view.world.level().boons().len()))
}

fn title_ui(ui: &mut Ui, view: HudView<'_>) -> Option<Intent> {
    let hint = hint(about_keys(ui, " Left and Right mark one, and Enter takes it."), view);
    theme::title_ui(ui, "Choose a boon");
    let later = ui.horizontal(|ui| {
        ui.label(theme::faint(hint));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.button(theme::with_key(ui.ctx(), "Later", "Esc")).clicked()
        })
        .inner
    });
    later.inner.then(|| ScreenIntent::CloseDialog.into())
}

/// None is marked at first, so that an Enter that was meant for the board takes nothing.
fn marked(ui: &Ui, count: usize, view: HudView<'_>) -> (Option<usize>, bool) {
    let id = mark_id(view);
    let was_open = ui.memory(|memory| memory.areas().visible_last_frame(&ui.layer_id()));
    let old: Option<usize> = ui.data(|data| data.get_temp(id)).flatten().filter(|&place| was_open && place < count);
    let is_pressed = |key| was_open && !ui.ctx().wants_keyboard_input() && ui.input(|input| input.key_pressed(key));
    let new = match old {
        _ if is_pressed(Key::ArrowRight) => Some(old.map_or(0, |place| (place + 1) % count)),
        _ if is_pressed(Key::ArrowLeft) => Some((old.unwrap_or(0) + count - 1) % count),
        _ => DIGITS.into_iter().take(count).position(is_pressed).or(old),
    };
    ui.data_mut(|data| data.insert_temp(id, new));
    (new, new != old)
}

fn offer_ui(ui: &mut Ui, offer: &[BoonId], view: HudView<'_>) -> Option<Intent> {
    let (marked, has_moved) = marked(ui, offer.len(), view);
    let (gap, columns) = (12.0, offer.len().clamp(3, MOST_COLUMNS) as f32);
    let size = vec2((ui.available_width() + gap) / columns - gap, HEIGHT);
    let mut intent = marked.filter(|_| theme::is_entered(ui)).map(|place| Command::TakeBoon(offer[place]).into());
    ScrollArea::horizontal().show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = gap;
            for (place, &boon) in offer.iter().enumerate() {
                let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
                intent = card_ui(ui, rect, boon, marked == Some(place), view).or(intent.take());
                if has_moved && marked == Some(place) {
                    response.scroll_to_me(None);
                }
            }
        });
    });
    intent
}

fn card_ui(ui: &mut Ui, rect: Rect, boon: BoonId, is_marked: bool, view: HudView<'_>) -> Option<Intent> {
    let (level, catalog) = (view.world.level(), view.skin.catalog);
    let terms = level.terms(boon);
    let (head, body) = rect.split_top_bottom_at_y(rect.top() + HEAD);
    let painter = ui.painter();
    painter.rect_filled(rect, 8, theme::CARD);
    paint_head(painter, head, &terms, view);
    let edge = match is_marked || ui.rect_contains_pointer(rect) {
        true => Stroke::new(2.5_f32, theme::ACCENT),
        false => Stroke::new(1.0_f32, theme::LINE),
    };
    painter.rect_stroke(rect, 8, edge, StrokeKind::Inside);

    let body = body.shrink2(vec2(12.0, 0.0)).with_max_y(rect.bottom() - 10.0);
    let (text, foot) = body.split_top_bottom_at_y(body.bottom() - BUTTON);
    let mut part =
        |rect, name, layout| ui.new_child(UiBuilder::new().max_rect(rect).layout(layout).id_salt((boon.index(), name)));
    let words = &mut part(text.with_max_y(text.bottom() - 4.0), "words", Layout::top_down(Align::Min));
    words.spacing_mut().item_spacing.y = 2.0;
    words.add(Label::new(theme::bold(&catalog.boons[boon].name, 18.0).color(theme::ACCENT)).truncate());
    ScrollArea::vertical().show(words, |ui| {
        boon_parts_ui(ui, &BoonPart::all(&terms, &level.towers, catalog), 14.0);
        if let Some(words) = owned(&terms, view) {
            ui.add_space(4.0);
            ui.label(theme::faint(words));
        }
    });
    let label = format!("Take {}", catalog.boons[boon].name);
    let button = if is_marked { theme::primary(label) } else { Button::new(theme::bold(label, 14.5)) };
    let foot = &mut part(foot, "take", Layout::centered_and_justified(egui::Direction::TopDown));
    command_ui(foot, button.truncate(), Command::TakeBoon(boon), view).1
}

/// How many of the structures that stand it would help.
fn owned(terms: &[Term], view: HudView<'_>) -> Option<String> {
    let gains = || terms.iter().filter(|term| !term.is_price(view.skin.catalog));
    let helped = || gains().filter_map(|term| if let Term::Towers(towers, _) = term { Some(towers) } else { None });
    let standing = || view.world.structures().iter().filter(|it| !it.is_wall);
    let count = standing().filter(|it| helped().any(|towers| towers.contains(&it.tower))).count();
    helped().next().map(|_| format!("It helps {count} of your {}.", describe::counted(standing().count(), "structure")))
}

fn ahead_ui(ui: &mut Ui, view: HudView<'_>) -> Option<Intent> {
    let all = ui.horizontal(|ui| {
        ui.label(theme::caption("What comes next"));
        let words = theme::with_key(ui.ctx(), &format!("{} Look further", icon::BINOCULARS), view.key(Action::Waves));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.button(words).clicked()).inner
    });
    let (world, gap) = (view.world, ui.spacing().item_spacing.x);
    let size = vec2((ui.available_width() + gap) / limits::PREVIEW as f32 - gap, wave_panel::HEIGHT);
    let mut intent = all.inner.then(|| ScreenIntent::Show(Dialog::Waves).into());
    ui.horizontal(|ui| {
        for wave in std::iter::successors(world.next_wave(), |wave| Some(wave.next())).take(limits::PREVIEW) {
            let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
            let card = Card { world, wave, gates: gates(&world.level().map), skin: view.skin };
            intent = intent.take().or(card.ui(ui, rect).map(Intent::from));
        }
    });
    intent
}

/// What a boon that has been taken does.
fn in_force_ui(ui: &mut Ui, boon: BoonId, view: HudView<'_>) {
    let level = view.world.level();
    boon_parts_ui(ui, &BoonPart::all(&level.terms_in_force(boon), &level.towers, level.shared_catalog()), 13.0);
}

/// The latest few, each with its terms under the pointer.
fn names_ui(ui: &mut Ui, view: HudView<'_>) {
    const SHOWN: usize = 7;
    let taken = view.world.level().boons();
    if taken.is_empty() {
        return;
    }
    ui.horizontal(|ui| {
        ui.label(theme::caption(if taken.len() > SHOWN { "Your latest" } else { "Your boons" }));
        for it in &taken[taken.len().saturating_sub(SHOWN)..] {
            let name = theme::bold(&view.skin.catalog.boons[it.boon].name, 13.0).color(theme::ACCENT);
            let name = ui.add(Label::new(name).truncate());
            tip_ui(ui, name.rect, |ui| in_force_ui(ui, it.boon, view));
            ui.add_space(6.0);
        }
    });
}

fn next_offer_words(view: HudView<'_>) -> String {
    let level = view.world.level();
    let next = level.next_offer().filter(|_| !level.offer(view.world.seed()).is_empty());
    next.map_or("There are no more to take.".to_owned(), |wave| {
        format!("The next offer comes once wave {wave} is cleared.")
    })
}

fn none_yet_ui(ui: &mut Ui, view: HudView<'_>) {
    if view.world.level().boons().is_empty() {
        ui.label(theme::faint("None yet. The guide's last tab lists all that may be offered."));
    }
}

fn taken_ui(ui: &mut Ui, view: HudView<'_>) -> Option<Intent> {
    const ACROSS: usize = 4;
    let level = view.world.level();
    let closed = heading_ui(ui, "Your boons", &next_offer_words(view));
    none_yet_ui(ui, view);
    let scroll = ui.input(|it| it.num_presses(Key::ArrowUp) as f32 - it.num_presses(Key::ArrowDown) as f32);
    ScrollArea::vertical().max_height(ui.ctx().screen_rect().height() - 150.0).show(ui, |ui| {
        ui.scroll_with_delta(vec2(0.0, 80.0 * scroll));
        for row in level.boons().chunks(ACROSS) {
            ui.columns(ACROSS, |columns| {
                for (ui, it) in columns.iter_mut().zip(row) {
                    theme::card().show(ui, |ui| {
                        ui.with_layout(Layout::top_down(Align::Min), |ui| {
                            ui.set_min_size(vec2(ui.available_width(), 110.0));
                            taken_card_ui(ui, it.boon, view);
                        })
                    });
                }
            });
        }
    });
    closed
}

fn taken_card_ui(ui: &mut Ui, boon: BoonId, view: HudView<'_>) {
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(60.0, 34.0), Sense::hover());
        view.skin.paint_boon(ui.painter(), rect, &view.world.level().terms_in_force(boon));
        ui.add(Label::new(theme::bold(&view.skin.catalog.boons[boon].name, 15.0).color(theme::ACCENT)).truncate());
    });
    in_force_ui(ui, boon, view);
}
