//! The one card that shows: that of what is pointed at, or else of what is in hand. It floats beside what it describes.

use egui::{Area, Context, Id, Key, Margin, Order, Pos2, Rect, ScrollArea, Ui, Vec2, pos2, vec2};
use ninefold_content::{Distance, Factor, Tile};
use ninefold_render::{centre, point};
use ninefold_ui::input::{Hand, Intent};
use ninefold_ui::{View, theme};

use super::dock::Dock;
use super::enemy_card::enemy_ui;
use super::hero_card::{ability_ui, hero_ui};
use super::item_card::item_ui;
use super::legend::legend_ui;
use super::maze::razing_ui;
use super::panels::Plate;
use super::power_card::{can_attune, power_ui};
use super::ring_card::choice_ui;
use super::terrain_card::terrain_ui;
use super::tower_card::{offer_ui, structure_ui};
use super::view::HudView;
use crate::gameplay::hand;
use crate::screens::play::drawer::Drawer;
use crate::screens::play::ring::{Choice, Offer, Ring};

const TEXT_WIDTH: f32 = 228.0;
const PADDING: i8 = 11;
/// Around its frame. It counts as the card, so that the pointer comes from a panel without crossing the board.
const MARGIN: i8 = 4;
/// From the text to the end of the margin, across the frame's line.
const BORDER: f32 = (PADDING + MARGIN + 1) as f32;
const WIDTH: f32 = TEXT_WIDTH + 2.0 * BORDER;
/// The card of a tool makes way for a cursor that comes this near.
const SHYNESS: f32 = 50.0;
/// The tiles at each side of a tower that its card leaves free, which is most of a usual range.
const AROUND_A_TOWER: f32 = 3.0;

pub(super) struct Places<'a> {
    pub(super) board: View,
    pub(super) clear: Rect,
    pub(super) plates: &'a [Plate],
    /// Around all its buttons, if it is open.
    pub(super) ring: Option<Rect>,
}

struct Subject {
    card: Hand,
    /// The tile of the ring that the card belongs to.
    site: Option<Tile>,
    /// The pointer rests on its plate.
    is_looked_at: bool,
}

fn subject(places: &Places<'_>, pointed: Option<Offer>, view: HudView<'_>) -> Option<Subject> {
    let looked_at = places.plates.iter().find(|plate| plate.is_looked_at).map(|plate| plate.hand);
    let site = Ring::tile(view.game).filter(|_| looked_at.is_none() && places.ring.is_some());
    let card = match (looked_at, pointed, view.game.hand()) {
        (Some(hand), ..) => hand,
        (_, Some((Choice::Build(tower), _)), _) => Hand::Placing(tower),
        (.., Hand::Site(at)) if hand::terrain(at, view.world).is_some() => Hand::Terrain(at),
        (.., Hand::Empty | Hand::Site(_)) => return None,
        (.., hand) => hand,
    };
    Some(Subject { card, site, is_looked_at: looked_at.is_some() })
}

/// The compact layouts' card. That of something that waits for a place would hide the board, so it shows on request.
pub(super) fn docked_ui(ctx: &Context, places: &Places<'_>, pointed: Option<Offer>, view: HudView<'_>) -> Vec<Intent> {
    let (window, is_asked_for) = (ctx.screen_rect(), view.drawer == Drawer::Details);
    let away_from = |at| Dock::away_from(at, window, places.clear, view.layout);
    let Some(Subject { card, site, is_looked_at }) = subject(places, pointed, view) else {
        if is_asked_for {
            away_from(window.max).show(ctx, Order::Middle, Id::new("legend"), |ui| legend_ui(ui, view.skin));
        }
        return Vec::new();
    };
    if view.game.wants_place() && !is_looked_at && !is_asked_for {
        return Vec::new();
    }
    let plate = places.plates.iter().find(|plate| plate.is_looked_at).map(|plate| plate.rect);
    let about = plate.or(on_board(card, site, places.board, view)).map_or(window.max, |rect| rect.center());
    let subject = Id::new(format!("{card:?} {pointed:?}"));
    away_from(about).show(ctx, Order::Middle, subject, |ui| contents_ui(ui, card, site, pointed, view))
}

pub(super) fn card_ui(ctx: &Context, places: &Places<'_>, pointed: Option<Offer>, view: HudView<'_>) -> Vec<Intent> {
    let Some(Subject { card, site, is_looked_at }) = subject(places, pointed, view) else { return Vec::new() };
    let (id, clear) = (Id::new("card"), places.clear);
    let last = ctx.memory(|memory| memory.area_rect(id));
    let height = last.map_or(0.0, |rect| rect.height()).min(clear.height());
    let corner = match on_board(card, site, places.board, view) {
        Some(subject) => beside(subject, places, view),
        None => by_its_plate(card, height, places, view),
    };
    let is_solid = !is_looked_at && takes_the_pointer(card, site, view);
    // Its buttons must not slide from under the pointer when it gets shorter.
    let held = last.filter(|rect| is_solid && ctx.pointer_latest_pos().is_some_and(|at| rect.contains(at)));
    let corner = pos2(corner.x, held.map_or(corner.y, |rect| rect.top()).min(clear.bottom() - height).max(clear.top()));
    let area =
        Area::new(id).order(Order::Middle).fixed_pos(corner).default_size([WIDTH, 0.0]).constrain(false).fade_in(false);
    let frame = theme::dialog().inner_margin(Margin::same(PADDING)).outer_margin(Margin::same(MARGIN));
    let shown = area.interactable(is_solid).show(ctx, |ui| {
        ui.set_max_size(vec2(WIDTH, clear.height()));
        frame.show(ui, |ui| {
            ui.set_width(TEXT_WIDTH);
            let scroll = ScrollArea::vertical().max_height(clear.height() - 2.0 * BORDER).drag_to_scroll(false);
            scroll.show(ui, |ui| contents_ui(ui, card, site, pointed, view)).inner
        })
    });
    shown.inner.inner
}

/// The part of the screen that the card is about, unless it is about a plate.
fn on_board(card: Hand, site: Option<Tile>, board: View, view: HudView<'_>) -> Option<Rect> {
    let (at, reach) = match (card, site) {
        (Hand::Terrain(at), None) => (centre(at), 0.6),
        (Hand::Structure(at) | Hand::Rallying(at), _) | (_, Some(at)) => (centre(at), AROUND_A_TOWER),
        (Hand::Enemy(serial), _) => (point(view.world.enemy(serial)?.position(Factor::ZERO, Distance::ZERO)), 1.2),
        _ => return None,
    };
    Some(Rect::from_center_size(board.to_screen(at), Vec2::splat(2.0 * (reach * board.tile).min(160.0))))
}

/// Towards the keep if it fits there, since the enemies come from the other side.
fn beside(subject: Rect, places: &Places<'_>, view: HudView<'_>) -> Pos2 {
    let (clear, middle) = (places.clear, subject.center());
    let subject = places.ring.map_or(subject, |ring| ring.union(subject));
    let (left, right) = (subject.left() - WIDTH, subject.right());
    let (fits_left, fits_right) = (left >= clear.left(), right + WIDTH <= clear.right());
    let keep = view.world.level().map.paths.iter().find_map(|(_, path)| path.points.last());
    let is_keep_left = keep.is_some_and(|&keep| places.board.to_screen(centre(keep)).x < middle.x);
    let is_left = if fits_left == fits_right { is_keep_left } else { fits_left };
    pos2(if is_left { left } else { right }.min(clear.right() - WIDTH).max(clear.left()), middle.y - 130.0)
}

/// Next to its column, or across the board while the cursor needs that place.
fn by_its_plate(card: Hand, height: f32, places: &Places<'_>, view: HudView<'_>) -> Pos2 {
    let (clear, plate) = (places.clear, places.plates.iter().find(|plate| plate.hand == card));
    let plate = plate.map_or(Rect::from_pos(clear.left_bottom()), |plate| plate.rect);
    let (left, right) = (clear.left(), clear.right() - WIDTH);
    let (near, far) = if plate.center().x < clear.center().x { (left, right) } else { (right, left) };
    let home = Rect::from_min_size(pos2(near, (plate.top() - 8.0).min(clear.bottom() - height)), vec2(WIDTH, height));
    let cursor = view.game.viewport().cursor.map(|cursor| places.board.to_screen(cursor.point));
    let is_in_the_way = is_used_on_the_board(card, view) && cursor.is_some_and(|at| home.expand(SHYNESS).contains(at));
    pos2(if is_in_the_way { far } else { near }, home.top())
}

fn is_used_on_the_board(card: Hand, view: HudView<'_>) -> bool {
    match card {
        Hand::Aiming(power) => !can_attune(power, view) || view.world.check_power(power).is_ok(),
        Hand::Holding(holding) => holding.damage_type.is_some(),
        _ => true,
    }
}

/// A tool's card lets clicks through to the board, unless it has buttons.
fn takes_the_pointer(card: Hand, site: Option<Tile>, view: HudView<'_>) -> bool {
    match card {
        Hand::Aiming(power) => can_attune(power, view),
        Hand::Holding(_) | Hand::Structure(_) | Hand::Terrain(_) | Hand::Enemy(_) => true,
        _ => site.is_some(),
    }
}

fn contents_ui(ui: &mut Ui, card: Hand, site: Option<Tile>, pointed: Option<Offer>, view: HudView<'_>) -> Vec<Intent> {
    let pages = ui.input(|it| it.num_presses(Key::PageUp) as f32 - it.num_presses(Key::PageDown) as f32);
    if pages != 0.0 {
        ui.scroll_with_delta(Vec2::Y * pages * ui.clip_rect().height() / 2.0);
    }
    site.into_iter().for_each(|at| choice_ui(ui, pointed, at, view));
    let upgrade = if let Some((Choice::Upgrade(_, tier), _)) = pointed { Some(tier) } else { None };
    match card {
        Hand::Aiming(power) => return power_ui(ui, power, view).into_iter().collect(),
        Hand::Holding(holding) => return item_ui(ui, holding, view),
        Hand::Hero(seat) => hero_ui(ui, seat, view),
        Hand::Structure(at) | Hand::Rallying(at) => structure_ui(ui, at, upgrade, view),
        Hand::Terrain(at) => terrain_ui(ui, at, view),
        Hand::Razing => razing_ui(ui, view),
        Hand::Placing(tower) => offer_ui(ui, tower, site, view),
        Hand::Enemy(serial) => enemy_ui(ui, serial, view),
        Hand::Ability => ability_ui(ui, view),
        Hand::Empty | Hand::Site(_) => {}
    }
    Vec::new()
}
