//! The towers that can be built, each with its price, type and key.

use egui::{Align2, Color32, Rect, Response, Sense, Ui, Vec2, vec2};
use ninefold_content::{TierId, TowerId};
use ninefold_ui::input::{Action, Hand, Intent};
use ninefold_ui::{short, theme};

use super::view::HudView;
use super::widgets::{paint_immunity, paint_plate, plate_intents};
use crate::gameplay::waves::Immunity;

const TILE: Vec2 = vec2(56.0, 64.0);

pub(super) fn shop_ui(ui: &mut Ui, view: HudView<'_>) -> Vec<Intent> {
    let mut intents = Vec::new();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(4.0);
        for (index, &tower) in view.world.level().towers.iter().enumerate() {
            let response = tile_ui(ui, tower, view.key(Action::Tower(index)), view);
            intents.extend(plate_intents(&response, Hand::Placing(tower), view));
        }
        if view.world.level().towers.is_empty() {
            ui.label(theme::faint("This level allows no building."));
        }
    });
    intents
}

fn tile_ui(ui: &mut Ui, tower: TowerId, key: &str, view: HudView<'_>) -> Response {
    let (rect, response) = ui.allocate_exact_size(TILE, Sense::click());
    let (painter, first) = (ui.painter(), &view.skin.catalog.towers[tower].levels[0]);
    let (chosen, available) = (view.game.hand() == Hand::Placing(tower), view.world.check_tower(tower).is_ok());
    paint_plate(painter, &response, chosen, available);
    let picture = Rect::from_center_size(rect.center_top() + vec2(0.0, 26.0), Vec2::splat(46.0));
    view.skin.paint_tower(
        painter,
        picture,
        tower,
        TierId::FIRST,
        if available { Color32::WHITE } else { Color32::from_gray(160) },
    );
    painter.text(rect.left_top() + vec2(4.0, 1.0), Align2::LEFT_TOP, key, theme::bold_font(10.5), theme::FAINT);

    let price = if available { theme::ACCENT } else { theme::FAINT };
    painter.text(
        rect.right_bottom() - vec2(6.0, 1.0),
        Align2::RIGHT_BOTTOM,
        short(first.cost.to_f64()),
        theme::bold_font(13.0),
        price,
    );
    if let Some(attack) = first.attack {
        view.skin.paint_badge(painter, rect.left_bottom() + vec2(11.0, -10.0), 15.0, attack.damage_type);
    }
    if let Some(immunity) = Immunity::to_tower(tower, view.foes, view.world) {
        paint_immunity(painter, rect, immunity);
    }
    response
}
