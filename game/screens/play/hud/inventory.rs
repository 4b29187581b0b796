//! The column at the left: the player's hero, its ability, the powers and the loot.

use egui::{Align2, Response, Sense, Stroke, Ui, Vec2, vec2};
use ninefold_content::{Id, PowerId};
use ninefold_sim::Holding;
use ninefold_ui::input::{Action, Hand};
use ninefold_ui::{short, theme};

use super::dial::{self, Dial};
use super::hero_plates::{PORTRAIT_HEIGHT, ability_dial, portrait_ui};
use super::panels::{PADDING, Panels, column_ui};

use super::view::HudView;
use super::widgets::paint_plate;
use crate::gameplay::hand;

const WIDTH: f32 = 56.0;
/// The lowest and the highest. With more loot than fits at the lowest, the column scrolls.
const ITEM_HEIGHT: [f32; 2] = [30.0, 44.0];
const SPACING: f32 = 2.0;

pub(super) fn inventory_ui(panels: &mut Panels<'_>, view: HudView<'_>) {
    let clear = panels.room.clear;
    // Its room is kept while it is empty, so that the first find does not move the map.
    panels.room.clear.min.x += WIDTH + 2.0 * PADDING;
    let dials = dials(view);
    let (hero, kinds) = (view.world.hero(view.world.seat()), view.world.satchel().count() as f32);
    let fixed = dials.len() as f32 * (dial::HEIGHT + SPACING) + hero.map_or(0.0, |_| PORTRAIT_HEIGHT + SPACING);
    let spare = clear.height() - 2.0 * PADDING - fixed;
    let item = (spare / kinds.max(1.0) - SPACING).floor().clamp(ITEM_HEIGHT[0], ITEM_HEIGHT[1]);
    let height = fixed + kinds * (item + SPACING) - SPACING;
    if height <= 0.0 {
        return;
    }
    // It grows upwards, so that loot and powers with charges come and go without moving the rest.
    let outer = (vec2(WIDTH, height) + Vec2::splat(2.0 * PADDING)).min(clear.size());
    let rect = Align2::LEFT_BOTTOM.align_size_within_rect(outer, clear);
    column_ui(&mut panels.column("inventory", rect), height, |ui| {
        let mut plates = Vec::new();
        for (holding, count) in view.world.satchel() {
            plates.push((Hand::Holding(holding), item_plate_ui(ui, holding, count, vec2(WIDTH, item), view)));
        }
        plates.extend(dials.into_iter().map(|dial| (dial.hand, dial.ui(ui, vec2(WIDTH, dial::HEIGHT), view))));
        plates.extend(hero.map(|(hero, career)| {
            (Hand::Hero(career.seat), portrait_ui(ui, hero, career, vec2(WIDTH, PORTRAIT_HEIGHT), view))
        }));
        for (hand, plate) in plates {
            if plate.gained_focus() {
                plate.scroll_to_me(None);
            }
            panels.offer(hand, &plate, view);
        }
    });
}

/// The powers that come and go, those that stay, and the hero's ability.
pub(super) fn dials(view: HudView<'_>) -> Vec<Dial<'_>> {
    let powers = view.skin.catalog.powers.ids().filter(|&power| hand::has_power(power, view.world));
    let mut powers: Vec<_> = powers.collect();
    powers.sort_by_key(|&power| view.skin.catalog.powers[power].recharge.is_some());
    powers.into_iter().filter_map(|it| power_dial(it, view)).chain(ability_dial(view)).collect()
}

fn power_dial(id: PowerId, view: HudView<'_>) -> Option<Dial<'_>> {
    let (power, state) = (&view.skin.catalog.powers[id], view.world.power(id)?);
    Some(Dial {
        hand: Hand::Aiming(id),
        action: Action::Power(id.index()),
        name: &power.name,
        picture: view.skin.sprites.power(id),
        damage_type: state.damage_type,
        recharge: (state.recharging, power.recharge.unwrap_or_default()),
        refusal: view.world.check_power(id).err(),
        status: power.recharge.is_none().then(|| (format!("{} left", short(state.charges as f64)), theme::ACCENT)),
    })
}

pub(super) fn item_plate_ui(ui: &mut Ui, holding: Holding, count: u64, size: Vec2, view: HudView<'_>) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let painter = ui.painter();
    paint_plate(painter, &response, view.game.hand() == Hand::Holding(holding), true);
    view.skin.paint_holding(painter, rect.center(), size.y - 4.0, holding);
    if view.game.news().is_new(holding) {
        let (corner, pulse) = (rect.right_top() + vec2(-6.0, 6.0), view.pulse(1.2));
        painter.circle_filled(corner, 4.0 + 7.0 * pulse, theme::ACCENT.gamma_multiply(0.8 * (1.0 - pulse)));
        painter.circle(corner, 4.0, theme::ACCENT, Stroke::new(1.5_f32, theme::BACKDROP));
    }
    if count > 1 {
        let galley = painter.layout_no_wrap(short(count as f64), theme::bold_font(view.layout.text(11.0)), theme::TEXT);
        let tag = Align2::RIGHT_BOTTOM.anchor_size(rect.max - vec2(1.0, 1.0), vec2(galley.size().x + 6.0, 13.0));
        painter.rect_filled(tag, 4, theme::BACKDROP);
        painter.galley(tag.center() - galley.size() / 2.0, galley, theme::TEXT);
    }
    response
}
