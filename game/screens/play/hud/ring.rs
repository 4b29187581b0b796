//! The ring as it is drawn: a round button for each choice, around the selected tile.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Context, Id, Layout, Painter, Pos2, Rect, Sense, Stroke, StrokeKind, Vec2, vec2};
use ninefold_content::{Gold, Placement, Targeting, TierId, Tile, TowerId};
use ninefold_render::centre;
use ninefold_ui::input::{Action, Inspected, UPGRADE_ACTIONS};
use ninefold_ui::{TARGET, View, describe, icon, sentence, short, theme};

use super::matchups::paint_tags;
use super::panels::ui_in;
use super::ring_places::{PITCH, WIDE_PITCH, places};
use super::shop::is_locked;
use super::view::HudView;
use super::widgets::{paint_key, paint_medallion};
use crate::gameplay::hand;
use crate::gameplay::matchup::Matchup;
use crate::screens::play::ring::{Choice, Offer, Ring};

/// A button is twice this wide, which is enough for a finger.
const RADIUS: f32 = 25.0;
/// How far from its middle a button reaches with its tag.
const REACH: Vec2 = vec2(RADIUS + 8.0, RADIUS + 10.0);
/// In seconds.
const OPENING: f32 = 0.09;

pub(super) struct Placed {
    at: Tile,
    centre: Pos2,
    offers: Vec<(Offer, Pos2)>,
    clear: Rect,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Answer {
    /// By the pointer, or else by the keys' mark.
    pub(super) pointed: Option<Offer>,
    pub(super) chosen: Option<Offer>,
}

impl Answer {
    pub(super) fn preview(self, view: HudView<'_>) -> Option<Inspected> {
        let (choice, _) = self.pointed?;
        choice.preview().or((choice == Choice::Sell && view.world.level().map.open).then_some(Inspected::Sale))
    }
}

/// Nothing, if there is nothing to choose. The ring of a tile that is panned out of view waits at the edge.
pub(super) fn lay_out(board: View, clear: Rect, view: HudView<'_>) -> Option<Placed> {
    let (at, offers) = (Ring::tile(view.game)?, view.ring.offers(view.game));
    let centre = clear.clamp(board.to_screen(centre(at)));
    let leading = offers.iter().filter(|(choice, _)| matches!(choice, Choice::Upgrade(..))).count();
    // Above a tower, there is room for its weapon and a tag.
    let least = (board.tile * 0.8 + RADIUS + 11.0).max(PITCH);
    let (least, pitch) = if view.layout.is_compact() { (WIDE_PITCH, WIDE_PITCH) } else { (least, PITCH) };
    let places = places(offers.len(), leading, centre, least, pitch, clear.shrink2(REACH));
    (!offers.is_empty()).then(|| Placed { at, centre, offers: offers.into_iter().zip(places).collect(), clear })
}

fn button(at: Pos2) -> Rect {
    Rect::from_center_size(at, Vec2::splat(2.0 * RADIUS))
}

impl Placed {
    pub(super) fn buttons(&self) -> impl Iterator<Item = Rect> {
        self.offers.iter().map(|&(_, at)| button(at))
    }

    pub(super) fn bounds(&self) -> Rect {
        self.buttons().fold(button(self.centre), Rect::union)
    }

    pub(super) fn ui(&self, ctx: &Context, view: HudView<'_>) -> Answer {
        let mut ui = ui_in(ctx, "ring", self.clear, Layout::default());
        ui.set_opacity(self.shown(ctx));
        let (mut hovered, mut chosen) = (None, None);
        let inset = if view.layout.is_compact() { RADIUS - TARGET / 2.0 } else { 0.0 };
        for (place, &(offer, at)) in self.offers.iter().enumerate() {
            // Tab passes them by, since the arrows go round the ring.
            let response = ui.interact(button(at).shrink(inset), ui.id().with(place), Sense::CLICK);
            hovered = view.controls.is_looking_at(&response).then_some(place).or(hovered);
            chosen = response.clicked().then_some(offer).or(chosen);
        }
        let pointed = hovered.or(view.ring.marked(self.offers.len()));
        self.paint_band(ui.painter());
        // From the bottom up, so that no tag lies under a neighbour.
        let mut order: Vec<_> = self.offers.iter().enumerate().collect();
        order.sort_by_key(|&(place, (_, at))| (Some(place) == pointed, -at.y as i32));
        for (place, &(offer, at)) in order {
            paint_button(ui.painter(), at, offer, Some(place) == pointed, self.at, view);
        }
        Answer { pointed: pointed.and_then(|place| self.offers.get(place)).map(|&(offer, _)| offer), chosen }
    }

    /// It fades in on each new tile.
    fn shown(&self, ctx: &Context) -> f32 {
        let (id, now, pass) = (Id::new("ring opened"), ctx.input(|input| input.time), ctx.cumulative_pass_nr());
        let last: Option<(Tile, u64, f64)> = ctx.data(|data| data.get_temp(id));
        let since = last.filter(|&(at, seen, _)| at == self.at && seen + 1 >= pass).map_or(now, |(.., since)| since);
        ctx.data_mut(|data| data.insert_temp(id, (self.at, pass, since)));
        (0.3 + (now - since) as f32 / OPENING).min(1.0)
    }

    /// It joins the buttons of each circle, and closes a circle that is wholly in view.
    fn paint_band(&self, painter: &Painter) {
        const STEPS: u8 = 48;
        let arms: Vec<_> = self.offers.iter().map(|&(_, at)| at - self.centre).collect();
        for circle in arms.chunk_by(|a, b| (a.length() - b.length()).abs() < 1.0) {
            let (first, last) = (circle[0], circle[circle.len() - 1]);
            let is_whole =
                self.clear.contains_rect(Rect::from_center_size(self.centre, Vec2::splat(2.0 * first.length())));
            let turn = if is_whole { TAU } else { (last.angle() - first.angle()).rem_euclid(TAU) };
            let angles = (0..=STEPS).map(|step| first.angle() + turn * f32::from(step) / f32::from(STEPS));
            let points: Vec<_> = angles.map(|angle| self.centre + Vec2::angled(angle) * first.length()).collect();
            // A strap with brass edges.
            for (width, color) in [(17.0_f32, theme::INK), (14.0, theme::TRIM), (10.0, theme::PANEL)] {
                painter.line(points.clone(), Stroke::new(width, color));
            }
        }
    }
}

/// What a button shows.
struct Face {
    picture: Picture,
    tag: String,
    key: Option<Action>,
    is_lit: bool,
}

enum Picture {
    Tower(TowerId, TierId),
    Sign(&'static str),
}

fn face(choice: Choice, at: Tile, view: HudView<'_>) -> Option<Face> {
    let (world, towers, structure) = (view.world, &view.skin.catalog.towers, view.world.structure(at));
    let gold = |gold: Gold| short(gold.to_f64());
    let tower = |id: TowerId, tier, key| Some((Picture::Tower(id, tier), gold(towers[id].tier(tier)?.cost), key));
    let sign = |sign, tag: &str, key| (Picture::Sign(sign), tag.to_owned(), key);
    let (picture, tag, key) = match choice {
        Choice::Build(id) => tower(id, TierId::FIRST, None)?,
        Choice::Upgrade(place, tier) => tower(structure?.tower, tier, UPGRADE_ACTIONS.get(place).copied())?,
        Choice::Targeting => sign(icon::CROSSHAIR, &sentence(structure?.targeting), Some(Action::Target)),
        Choice::Aim(targeting) => sign(aim_sign(targeting), &sentence(targeting), None),
        Choice::Rally => sign(icon::FLAG, "Rally", Some(Action::Rally)),
        Choice::TakeRune => sign(icon::DIAMOND, "Rune", Some(Action::TakeRune)),
        Choice::Sell if view.ring.asks_to_sell() => sign(icon::CHECK_FAT, "Sell?", Some(Action::Sell)),
        Choice::Sell if !world.level().selling => sign(icon::COINS, "No selling", None),
        Choice::Sell if towers[structure?.tower].placement == Placement::Blocker => {
            sign(icon::COINS, "Sell", Some(Action::Sell))
        }
        Choice::Sell => sign(icon::COINS, &format!("Sell {}", gold(world.refund(structure?))), Some(Action::Sell)),
        Choice::Clear => sign(icon::SHOVEL, &format!("Clear {}", gold(world.terrain(at)?.clear?)), Some(Action::Sell)),
        Choice::More => sign(icon::DOTS_THREE_OUTLINE, "More", None),
    };
    let is_lit = match choice {
        Choice::Aim(targeting) => structure?.targeting == targeting,
        _ => choice == Choice::Sell && view.ring.asks_to_sell(),
    };
    Some(Face { picture, tag, key, is_lit })
}

fn aim_sign(targeting: Targeting) -> &'static str {
    match targeting {
        Targeting::First => icon::FLAG_CHECKERED,
        Targeting::Last => icon::FOOTPRINTS,
        Targeting::Strong => icon::BARBELL,
        Targeting::Weak => icon::HEART_BREAK,
        Targeting::Close => icon::MAP_PIN,
        Targeting::Vulnerable => icon::TARGET,
    }
}

fn paint_button(
    painter: &Painter,
    at: Pos2,
    (choice, refusal): Offer,
    is_pointed: bool,
    tile: Tile,
    view: HudView<'_>,
) {
    let (Some(face), skin) = (face(choice, tile, view), view.skin) else { return };
    let (radius, rect) = (RADIUS + if is_pointed { 4.0 } else { 0.0 }, button(at));
    let hollow = match (face.is_lit, refusal) {
        (true, _) => theme::CLOTH,
        (false, Some(_)) => theme::PANEL,
        // No ground has this colour.
        (false, None) => theme::CHOSEN.lerp_to_gamma(theme::TEXT, if is_pointed { 0.32 } else { 0.0 }),
    };
    let rim = match (is_pointed, refusal) {
        (true, _) => theme::TEXT,
        (false, Some(_)) => theme::LINE,
        (false, None) => theme::ACCENT,
    };
    painter.add(theme::glow(at + vec2(2.0, 4.0), Vec2::splat(radius + 13.0), Color32::BLACK));
    paint_medallion(painter, at, radius, hollow, rim);
    let (tint, ink) =
        if refusal.is_none() { (Color32::WHITE, theme::TEXT) } else { (Color32::from_gray(150), theme::FAINT) };
    match face.picture {
        Picture::Tower(tower, tier) => {
            let picture = Rect::from_center_size(at - vec2(0.0, 3.0), Vec2::splat(radius * 1.58));
            skin.paint_tower(painter, picture, tower, tier, tint);
        }
        Picture::Sign(sign) => {
            _ = painter.text(at - Vec2::Y * 2.0, Align2::CENTER_CENTER, sign, theme::bold_font(26.0), ink)
        }
    }

    if is_pointed && view.pointer.is_finger() && refusal.is_none() && choice.needs_confirming() && !face.is_lit {
        painter.circle_filled(at, radius - 4.0, theme::CHOSEN.gamma_multiply(0.8));
        theme::paint_lettering(painter, at - Vec2::Y * 3.0, Align2::CENTER_CENTER, icon::CHECK_FAT, 28.0, theme::GOOD);
    }

    let is_price = matches!(face.picture, Picture::Tower(..));
    let color = if is_price && refusal.is_none() { theme::ACCENT } else { ink };
    let words =
        painter.layout_no_wrap(face.tag, theme::bold_font(if is_price { 13.0 } else { view.layout.text(11.5) }), color);
    let built =
        if let Choice::Build(tower) = choice { Some((tower, hand::footing(tower, tile, view.world))) } else { None };
    let attack = built.and_then(|(tower, footing)| describe::attack_on(&skin.catalog.towers[tower], footing));
    let lead = if is_price { 15.0 } else { 0.0 };
    let tag = Rect::from_center_size(at + Vec2::Y * (RADIUS - 1.0), vec2(words.size().x + lead + 9.0, 17.0));
    painter.rect(tag, 8, theme::BACKDROP, Stroke::new(1.0_f32, rim), StrokeKind::Outside);
    painter.galley(tag.center() - words.size() / 2.0 + vec2(lead / 2.0, 0.0), words, color);
    let first = tag.left_center() + vec2(8.5, 0.0);
    match attack {
        _ if is_locked(refusal) => {
            _ = painter.text(first + Vec2::X, Align2::CENTER_CENTER, icon::LOCK, theme::bold_font(13.0), color)
        }
        Some(attack) => skin.paint_badge(painter, first, 16.0, attack.damage_type),
        None if matches!(choice, Choice::Upgrade(..)) => {
            painter.text(first + Vec2::X, Align2::CENTER_CENTER, icon::ARROW_FAT_UP, theme::bold_font(13.0), color);
        }
        None if is_price => skin.paint(painter, skin.sprites.coin, first, 15.0, tint),
        None => {}
    }

    if let Some((tower, footing)) = built {
        let matchups = Matchup::of_tower(tower, footing, view.foes, view.world);
        paint_tags(painter, rect.expand2(vec2(3.0, 0.0)).with_max_y(tag.top()), &matchups, skin);
    }
    face.key.into_iter().for_each(|action| paint_key(painter, rect.min, view.key(action)));
}
