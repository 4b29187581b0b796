//! The column at the right: the towers that can be built, each with its price, type and key, and how many kinds the
//! player owns.

use egui::{Align, Align2, Color32, Painter, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use ninefold_content::{Placement, TierId, TowerId};
use ninefold_sim::Refusal;
use ninefold_ui::input::{Action, Hand};
use ninefold_ui::{describe, icon, short, theme};

use super::matchups::paint_tags;
use super::maze;
use super::panels::{PADDING, Panels, column_ui};
use super::view::HudView;
use super::widgets::{paint_fitted, paint_key, paint_plate};
use crate::gameplay::matchup::Matchup;

/// One to a row.
const TILE: Vec2 = vec2(64.0, 72.0);
/// Two to a row.
const SMALL_TILE: Vec2 = vec2(51.0, 58.0);
const MOST_LARGE_TILES: usize = 6;
const SPACING: f32 = 2.0;
/// Of the strip with a tile's type and price.
const FOOT: f32 = 17.0;

pub(super) fn shop_ui(panels: &mut Panels<'_>, view: HudView<'_>) {
    let (level, clear) = (view.world.level(), panels.room.clear);
    let wares = wares(view);
    let (columns, size) = if wares.len() > MOST_LARGE_TILES { (2, SMALL_TILE) } else { (1, TILE) };
    let width = columns as f32 * (size.x + SPACING) - SPACING;
    let owned = level.kinds.map(|_| view.world.kinds_of(view.world.seat())).unwrap_or_default();
    let notes = [
        wares.is_empty().then(|| ("No building".to_owned(), "This level allows no building.".to_owned())),
        kinds_note(view),
        level.wall().map(|_| maze::walk(view.world)),
    ];
    let notes = notes.into_iter().flatten().map(|(words, tip)| {
        let mut job = egui::text::LayoutJob::simple(words, theme::bold_font(11.5), theme::ACCENT, width);
        job.halign = Align::Center;
        (panels.ctx.fonts(|fonts| fonts.layout_job(job)), tip)
    });
    let notes: Vec<_> = notes.collect();
    let tiles = wares.len().div_ceil(columns) as f32 * (size.y + SPACING) - SPACING;
    let height = tiles + notes.iter().map(|(galley, _)| galley.size().y + 2.0 + SPACING).sum::<f32>();
    let outer = (vec2(width, height) + Vec2::splat(2.0 * PADDING)).min(clear.size());
    let rect = Align2::RIGHT_TOP.align_size_within_rect(outer, clear);
    panels.room.clear.max.x = rect.left();

    column_ui(&mut panels.column("shop", rect), height, |ui| {
        for row in wares.chunks(columns) {
            ui.horizontal(|ui| {
                for &(hand, key) in row {
                    let response = tile_ui(ui, size, hand, key, view);
                    if matches!(hand, Hand::Placing(tower) if owned.contains(&tower)) {
                        let edge = Stroke::new(2.0_f32, theme::GOOD);
                        ui.painter().rect_stroke(response.rect, theme::ROUNDING, edge, StrokeKind::Inside);
                    }
                    if response.gained_focus() {
                        response.scroll_to_me(None);
                    }
                    panels.offer(hand, &response, view);
                }
            });
        }
        for (galley, tip) in notes {
            let (rect, response) = ui.allocate_exact_size(vec2(width, galley.size().y + 2.0), Sense::hover());
            ui.painter().galley(rect.center_top() + Vec2::Y, galley, theme::ACCENT);
            response.on_hover_text(tip);
        }
    });
}

/// Each with its key: the towers, and on an open field the walls and the tool that takes them down.
pub(super) fn wares(view: HudView<'_>) -> Vec<(Hand, &'static str)> {
    let (level, cheapest) = (view.world.level(), view.world.level().wall());
    let towers = level.towers_but_walls().enumerate().map(|(i, it)| (Hand::Placing(it), view.key(Action::Tower(i))));
    let walls = level.towers.iter().filter(|&&it| view.skin.catalog.towers[it].placement == Placement::Wall);
    let walls = walls.map(|&it| (Hand::Placing(it), if Some(it) == cheapest { view.key(Action::Wall) } else { "" }));
    towers.chain(walls).chain(cheapest.map(|_| (Hand::Razing, view.key(Action::Sell)))).collect()
}

/// How many kinds the player owns and its tooltip, if the level limits them.
pub(super) fn kinds_note(view: HudView<'_>) -> Option<(String, String)> {
    let level = view.world.level();
    let (most, owned) = (level.kinds? as usize, view.world.kinds_of(view.world.seat()).len());
    let rule = match level.selling {
        true => "Selling the last of a kind frees its place.",
        false => "Nothing can be sold, so choose with care.",
    };
    let tip = format!(
        "You may own only so many kinds of structure at once. Yours have a green frame, and a new kind takes a place. {rule}"
    );
    Some((format!("{owned} of {}", describe::counted(most, "kind")), tip))
}

/// Whether gold alone would not buy it.
pub(super) fn is_locked(refusal: Option<Refusal>) -> bool {
    matches!(refusal, Some(Refusal::TooManyKinds(_) | Refusal::KindsSettled(_) | Refusal::Locked))
}

pub(super) fn tile_ui(ui: &mut Ui, size: Vec2, hand: Hand, key: &str, view: HudView<'_>) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let (painter, is_held) = (ui.painter(), view.game.hand() == hand);
    let (picture, foot) = rect.shrink(2.0).split_top_bottom_at_y(rect.bottom() - 2.0 - FOOT);
    if let Hand::Placing(tower) = hand {
        let refusal = view.world.check_tower(tower).err();
        paint_plate(painter, &response, is_held, refusal.is_none());
        paint_tower(painter, picture, foot, tower, refusal, view);
        paint_tags(painter, picture.expand(1.0), &Matchup::of_tower(tower, None, view.foes, view.world), view.skin);
    } else {
        paint_plate(painter, &response, is_held, view.world.level().selling);
        painter.text(picture.center(), Align2::CENTER_CENTER, icon::HAMMER, theme::bold_font(24.0), theme::TEXT);
        paint_fitted(painter, foot, if view.layout.is_compact() { "Sell" } else { "Take down" }, 11.0, theme::TEXT);
    }
    paint_key(painter, rect.min, key);
    response
}

fn paint_tower(painter: &Painter, picture: Rect, foot: Rect, id: TowerId, refusal: Option<Refusal>, view: HudView<'_>) {
    let tower = &view.skin.catalog.towers[id];
    let (tint, ink) =
        if refusal.is_none() { (Color32::WHITE, theme::ACCENT) } else { (Color32::from_gray(170), theme::FAINT) };
    let picture = Rect::from_center_size(picture.center() + Vec2::Y * 2.0, Vec2::splat(picture.height() + 4.0));
    view.skin.paint_tower(painter, picture, id, TierId::FIRST, tint);
    painter.rect_filled(foot, 4, theme::BACKDROP);
    let (kind, price) = foot.split_left_right_at_x(foot.left() + FOOT);
    let cost = if is_locked(refusal) { icon::LOCK.to_owned() } else { short(tower.levels[0].cost.to_f64()) };
    match tower.levels[0].attack {
        Some(attack) => {
            view.skin.paint_badge(painter, kind.center(), FOOT - 2.0, attack.damage_type);
            paint_fitted(painter, price, &cost, 13.5, ink);
        }
        // A wall's picture does not say what it is.
        None if tower.placement == Placement::Wall && view.layout.is_compact() => {
            paint_fitted(painter, foot, &tower.name, 12.0, ink)
        }
        None if tower.placement == Placement::Wall => {
            let (name, price) = foot.split_left_right_at_fraction(0.64);
            paint_fitted(painter, name, &tower.name, 11.0, theme::TEXT);
            paint_fitted(painter, price, &cost, 13.5, ink);
        }
        None => paint_fitted(painter, foot, &cost, 13.5, ink),
    }
}
