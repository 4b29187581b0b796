//! Every wave of the level on its card, beside what they add up to.

use egui::{Context, Id, Key, ScrollArea, Sense, Ui, Vec2, vec2};
use ninefold_content::WaveNumber;

use ninefold_ui::input::Intent;
use ninefold_ui::theme::{Sheet, SheetResponse, Tile};
use ninefold_ui::{Layout, Pointer, icon, theme};

use super::dialog_buttons::heading_ui;
use super::outlook;
use super::view::HudView;

use super::wave_card;
use super::wave_panel::{HEIGHT, card};
use crate::gameplay::openings;
use crate::gameplay::outlook::Outlook;

/// The waves that are measured, to see whether two cards fit side by side.
const MEASURED: usize = 40;
const MOST_OPENINGS: usize = 4;
/// The summary needs this much.
const LOWEST: f32 = 400.0;
const WIDEST: f32 = 1100.0;

pub(super) fn wave_list_ui(ui: &mut Ui, outlook: &Outlook, view: HudView<'_>) -> Option<Intent> {
    let screen = ui.ctx().screen_rect().size();
    let width = (screen.x - 70.0).min(WIDEST);
    let half = (width - outlook::WIDTH) / 2.0 - 15.0;
    let is_wide =
        |index| card(WaveNumber::from_index(index), view).contents(ui.painter()).is_some_and(|it| it.needs > half);
    let columns = if outlook.waves.clone().take(MEASURED).any(is_wide) { 1 } else { 2 };
    let needed = (outlook.waves.end.div_ceil(columns) as f32
        * (card_height(ui, columns) + ui.spacing().item_spacing.y))
        .max(LOWEST);
    let height = needed.min(screen.y - 150.0);
    ui.set_width(width);
    let endless = if view.world.level().endless { "The waves go on after these. " } else { "" };
    let hint = match Pointer::of(ui.ctx()) {
        Pointer::Mouse => {
            format!("{endless}Up, Down, Home and End scroll. Point at a group, or Tab to it, for its numbers.")
        }
        Pointer::Finger => format!("{endless}Hold a group for its numbers."),
    };
    let closed = heading_ui(ui, "All waves", &hint);
    let inspected = ui.horizontal_top(|ui| {
        ui.set_height(height);
        ui.vertical(|ui| {
            ui.set_width(outlook::WIDTH);
            ScrollArea::vertical().id_salt("outlook").show(ui, |ui| {
                openings_ui(ui, outlook, view);
                outlook::table_ui(ui, outlook, view);
            });
        });
        ui.add_space(8.0);
        ui.vertical(|ui| cards_ui(ui, outlook, columns, view)).inner
    });
    closed.or(inspected.inner)
}

/// In a compact layout it shows either the cards or what they add up to.
pub(super) fn wave_sheet(ctx: &Context, id: Id, outlook: &Outlook, view: HudView<'_>) -> SheetResponse<Option<Intent>> {
    let shows_sums: bool = ctx.data(|data| data.get_temp(id)).unwrap_or_default();
    let sums = Tile::new(icon::CHART_BAR, "Types").chosen_if(shows_sums);
    let shown = Sheet::new(id, "All waves", 640.0).action(Some(sums)).show(ctx, |ui| {
        // Its buttons keep their place, whichever it shows.
        ui.set_min_height(ui.available_height());
        if !shows_sums {
            return cards_ui(ui, outlook, 1, view);
        }
        theme::list_ui(ui, "outlook", 0.0, |ui| {
            openings_ui(ui, outlook, view);
            outlook::table_ui(ui, outlook, view);
        });
        None
    });
    ctx.data_mut(|data| data.insert_temp(id, shows_sums != shown.is_acted_on));
    shown
}

/// Alone in its row, a card has room for its hint beside its groups, unless the screen is upright.
fn card_height(ui: &Ui, columns: usize) -> f32 {
    if columns == 1 && Layout::of(ui.ctx()) != Layout::Upright { wave_card::LOWEST } else { HEIGHT }
}

fn openings_ui(ui: &mut Ui, outlook: &Outlook, view: HudView<'_>) {
    let map = &view.world.level().map;
    let coming = openings::waves(map).into_iter().filter(|wave| outlook.waves.contains(&wave.index()));
    for (wave, words) in coming.filter_map(|wave| Some((wave, openings::words(wave, map)?))).take(MOST_OPENINGS) {
        ui.label(theme::bold(format!("{} {words} in wave {wave}", icon::DOOR_OPEN), 13.0).color(theme::ACCENT));
    }
}

/// Only the rows in view are made, since a level may have thousands of waves.
fn cards_ui(ui: &mut Ui, outlook: &Outlook, columns: usize, view: HudView<'_>) -> Option<Intent> {
    let (count, gap) = (outlook.waves.end, ui.spacing().item_spacing);
    let (rows, pitch, mut inspected) = (count.div_ceil(columns), card_height(ui, columns) + gap.y, None);
    let (height, is_new) =
        (card_height(ui, columns), !ui.memory(|memory| memory.areas().visible_last_frame(&ui.layer_id())));
    let prepared = |area: ScrollArea| {
        let area = area.id_salt("waves").animated(false);
        if is_new { area.vertical_scroll_offset((outlook.waves.start / columns) as f32 * pitch) } else { area }
    };
    let is_compact = Layout::of(ui.ctx()).is_compact();
    let rows_ui = |ui: &mut Ui, shown: std::ops::Range<usize>| {
        let page = (ui.clip_rect().height() / pitch).floor();
        let steps = [
            (Key::ArrowUp, Key::ArrowDown, 1.0),
            (Key::PageUp, Key::PageDown, page),
            (Key::Home, Key::End, rows as f32),
        ];
        let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
        let up: f32 = steps.into_iter().map(|(up, down, rows)| (presses(up) - presses(down)) * rows).sum();
        ui.scroll_with_delta(Vec2::Y * up * pitch);
        let bar = if is_compact { 0.0 } else { 8.0 };
        let size = vec2((ui.available_width() - bar + gap.x) / columns as f32 - gap.x, height);
        for row in shown {
            ui.horizontal(|ui| {
                for wave in (row * columns..count).take(columns).map(WaveNumber::from_index) {
                    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
                    ui.set_opacity(if wave.index() < outlook.waves.start { 0.5 } else { 1.0 });
                    inspected = card(wave, view).ui(ui, rect).or(inspected.take());
                }
            });
        }
    };
    if is_compact {
        theme::list(ui, 0.0, |ui, area| prepared(area).show_rows(ui, height, rows, rows_ui));
    } else {
        prepared(ScrollArea::vertical().auto_shrink(false)).show_rows(ui, height, rows, rows_ui);
    }
    inspected.map(Intent::from)
}
