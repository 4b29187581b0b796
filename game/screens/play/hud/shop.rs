//! The towers that can be built, each with its price, type and key, and how many kinds the player owns.

use egui::{Align2, Color32, Painter, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use ninefold_content::{TierId, TowerId};
use ninefold_sim::Refusal;
use ninefold_ui::input::{Action, Hand, Intent};
use ninefold_ui::{describe, icon, short, theme};

use super::matchups::paint_tags;
use super::maze::walls_ui;
use super::view::HudView;
use super::widgets::{paint_plate, plate_intents};
use crate::gameplay::matchup::Matchup;

const TILE: Vec2 = vec2(56.0, 64.0);
/// Five to a row, for a shop whose fourth row would crowd the card out.
const SMALL_TILE: Vec2 = vec2(44.0, 54.0);
const MOST_LARGE_TILES: usize = 12;

pub(super) fn shop_ui(ui: &mut Ui, view: HudView<'_>) -> Vec<Intent> {
    let (level, mut intents) = (view.world.level(), Vec::new());
    let owned = level.kinds.map(|_| view.world.kinds_of(view.world.seat())).unwrap_or_default();
    if let Some(most) = level.kinds {
        kinds_ui(ui, owned.len(), most as usize, level.selling);
    }
    let size = if level.towers_but_walls().count() > MOST_LARGE_TILES { SMALL_TILE } else { TILE };
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(4.0);
        for (index, tower) in level.towers_but_walls().enumerate() {
            let response = tile_ui(ui, size, tower, view.key(Action::Tower(index)), view);
            if owned.contains(&tower) {
                let edge = Stroke::new(1.0_f32, theme::GOOD);
                ui.painter().rect_stroke(response.rect, theme::ROUNDING, edge, StrokeKind::Inside);
                paint_mark(ui.painter(), response.rect, icon::CHECK_FAT, theme::GOOD);
            }
            intents.extend(plate_intents(&response, Hand::Placing(tower), view));
        }
        if level.towers.is_empty() {
            ui.label(theme::faint("This level allows no building."));
        }
    });
    intents.extend(walls_ui(ui, view));
    intents
}

fn kinds_ui(ui: &mut Ui, owned: usize, most: usize, can_sell: bool) {
    let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), 15.0), Sense::hover());
    let (words, color) = (format!("{owned} of {}", describe::counted(most, "kind")), theme::ACCENT);
    ui.painter().text(row.left_center(), Align2::LEFT_CENTER, words, theme::bold_font(13.0), color);
    let (when_full, rule) = match can_sell {
        true => ("Sell a kind to free a place", "Selling the last of a kind frees its place."),
        false => ("None can be sold", "Nothing can be sold, so choose with care."),
    };
    let hint = if owned < most { "A new kind takes a place" } else { when_full };
    ui.painter().text(row.right_center(), Align2::RIGHT_CENTER, hint, egui::FontId::proportional(11.5), theme::FAINT);
    response.on_hover_text(format!("You may own only so many kinds of structure at once. {rule}"));
}

/// Whether the kind is owned or locked.
fn paint_mark(painter: &Painter, tile: Rect, sign: &str, color: Color32) {
    let at = tile.left_center() + vec2(9.0, -2.0);
    painter.circle_filled(at, 7.0, color);
    painter.text(at, Align2::CENTER_CENTER, sign, theme::bold_font(10.0), theme::BACKDROP);
}

fn tile_ui(ui: &mut Ui, size: Vec2, tower: TowerId, key: &str, view: HudView<'_>) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let (painter, first) = (ui.painter(), &view.skin.catalog.towers[tower].levels[0]);
    let refusal = view.world.check_tower(tower).err();
    let is_locked =
        matches!(refusal, Some(Refusal::TooManyKinds(_) | Refusal::KindsSettled(_))) || view.world.is_locked(tower);
    paint_plate(painter, &response, view.game.hand() == Hand::Placing(tower), refusal.is_none());
    let picture = Rect::from_center_size(rect.center() - vec2(0.0, 6.0), Vec2::splat(size.x - 10.0));
    let tint = if refusal.is_none() { Color32::WHITE } else { Color32::from_gray(160) };
    view.skin.paint_tower(painter, picture, tower, TierId::FIRST, tint);
    if is_locked {
        paint_mark(painter, rect, icon::LOCK, theme::FAINT);
    }
    painter.text(rect.left_top() + vec2(4.0, 1.0), Align2::LEFT_TOP, key, theme::bold_font(10.5), theme::FAINT);

    let (inset, font) = if size == TILE { (6.0, 13.0) } else { (3.0, 12.0) };
    let (price, ink) = (short(first.cost.to_f64()), if refusal.is_none() { theme::ACCENT } else { theme::FAINT });
    painter.text(rect.right_bottom() - vec2(inset, 1.0), Align2::RIGHT_BOTTOM, price, theme::bold_font(font), ink);
    if let Some(attack) = first.attack {
        view.skin.paint_badge(
            painter,
            rect.left_bottom() + vec2(inset / 2.0 + 8.0, -10.0),
            font + 2.0,
            attack.damage_type,
        );
    }
    paint_tags(painter, rect, &Matchup::of_tower(tower, None, view.foes, view.world), view.skin);
    response
}
