//! The strip under the board: the player's hero and powers, the loot, and the way to all the waves.

use egui::{Align, Align2, Layout, Response, ScrollArea, Sense, Stroke, Ui, Vec2, vec2};
use ninefold_content::{Id, PowerId};
use ninefold_sim::Holding;
use ninefold_ui::input::{Action, Dialog, Hand, Intent, ScreenIntent};
use ninefold_ui::{icon, short, theme};

use super::boons;
use super::dial::Dial;
use super::hero_plates::{PORTRAIT_WIDTH, ability_dial, portrait_ui};
use super::power_card::can_attune;
use super::view::HudView;
use super::widgets::{paint_plate, plate_intents};
use crate::gameplay::hand;

pub(super) const HEIGHT: f32 = 38.0;
/// The narrowest and the widest.
const DIAL_WIDTH: [f32; 2] = [96.0, 144.0];
/// Dials narrow to leave the loot this much.
const LOOT_WIDTH: f32 = 104.0;
/// With more loot than fits at this width, the inventory scrolls.
const NARROWEST_ITEM: f32 = 26.0;
const WAVES_WIDTH: f32 = 96.0;

pub(super) fn inventory_ui(ui: &mut Ui, view: HudView<'_>) -> Vec<Intent> {
    let mut intents = Vec::new();
    ui.horizontal_centered(|ui| {
        let (has_boons, gap) = (view.world.level().offering().is_some(), ui.spacing().item_spacing.x);
        let buttons = WAVES_WIDTH + gap + if has_boons { boons::BUTTON_WIDTH + gap } else { 0.0 };
        let room = vec2(ui.available_width() - buttons, HEIGHT);
        intents = ui.allocate_ui_with_layout(room, Layout::top_down(Align::Min), |ui| plates_ui(ui, view)).inner;
        ui.spacing_mut().button_padding.x = 2.0;
        intents.extend(has_boons.then(|| boons::button_ui(ui, HEIGHT, view)).flatten());
        let button = theme::switch(format!("{} All waves", icon::BINOCULARS), view.world.is_waiting());
        let button = ui.add_sized(vec2(WAVES_WIDTH, HEIGHT), button).on_hover_text(view.key(Action::Waves));
        intents.extend(button.clicked().then(|| ScreenIntent::Show(Dialog::Waves).into()));
    });
    intents
}

fn plates_ui(ui: &mut Ui, view: HudView<'_>) -> Vec<Intent> {
    let mut plates = Vec::new();
    let powers = view.skin.catalog.powers.ids().filter(|&power| hand::has_power(power, view.world));
    let dials: Vec<_> = ability_dial(view).into_iter().chain(powers.filter_map(|it| power_dial(it, view))).collect();
    let (hero, gap) = (view.world.hero(view.world.seat()), ui.spacing().item_spacing.x);
    let room = ui.available_width() - LOOT_WIDTH - hero.map_or(0.0, |_| PORTRAIT_WIDTH + gap);
    let size = Vec2::new((room / dials.len().max(1) as f32 - gap).floor().clamp(DIAL_WIDTH[0], DIAL_WIDTH[1]), HEIGHT);
    ui.style_mut().always_scroll_the_only_direction = true;
    ScrollArea::horizontal().auto_shrink(false).drag_to_scroll(false).show(ui, |ui| {
        ui.horizontal_centered(|ui| {
            if let Some((hero, career)) = hero {
                plates.push((Hand::Hero(career.seat), portrait_ui(ui, hero, career, HEIGHT, view)));
            }
            plates.extend(dials.into_iter().map(|dial| (dial.hand, dial.ui(ui, size, view))));
            ui.add_space(6.0);
            ui.label(theme::caption("Loot"));
            ui.spacing_mut().item_spacing.x = 3.0;
            let kinds = view.world.satchel().count();
            let room = ui.clip_rect().right() - ui.cursor().left() - 4.0;
            let width = (room / kinds.max(1) as f32 - 3.0).floor().clamp(NARROWEST_ITEM, HEIGHT);
            if kinds == 0 {
                ui.label(theme::faint(" none yet"));
            }
            for (holding, count) in view.world.satchel() {
                plates.push((Hand::Holding(holding), item_plate_ui(ui, holding, count, width, view)));
            }
            for (_, response) in plates.iter().filter(|(_, response)| response.gained_focus()) {
                response.scroll_to_me(None);
            }
        });
    });
    plates.iter().flat_map(|(hand, plate)| plate_intents(plate, *hand, view)).collect()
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
        status: match power.recharge {
            None => Some((format!("{} left", short(state.charges as f64)), theme::ACCENT)),
            Some(_) => can_attune(id, view).then(|| ("Choose type".to_owned(), theme::TEXT)),
        },
    })
}

fn item_plate_ui(ui: &mut Ui, holding: Holding, count: u64, width: f32, view: HudView<'_>) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::click());
    let painter = ui.painter();
    paint_plate(painter, &response, view.game.hand() == Hand::Holding(holding), true);
    view.skin.paint_holding(painter, rect.center(), width - 4.0, holding);
    if view.game.news().is_new(holding) {
        let (corner, pulse) = (rect.right_top() + vec2(-6.0, 6.0), (view.game.news().time() * 1.2).fract());
        painter.circle_filled(corner, 4.0 + 7.0 * pulse, theme::ACCENT.gamma_multiply(0.8 * (1.0 - pulse)));
        painter.circle(corner, 4.0, theme::ACCENT, Stroke::new(1.5_f32, theme::BACKDROP));
    }
    if count > 1 {
        let galley = painter.layout_no_wrap(short(count as f64), theme::bold_font(11.0), theme::TEXT);
        let tag = Align2::RIGHT_BOTTOM.anchor_size(rect.max - vec2(1.0, 1.0), vec2(galley.size().x + 6.0, 13.0));
        painter.rect_filled(tag, 4, theme::BACKDROP);
        painter.galley(tag.center() - galley.size() / 2.0, galley, theme::TEXT);
    }
    response
}
