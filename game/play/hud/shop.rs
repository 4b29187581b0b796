//! The towers that can be built, each with its price, type and key.

use egui::{Align2, Color32, Rect, Response, Sense, Ui, Vec2, vec2};
use ninefold_content::{TierId, TowerId};
use ninefold_ui::{Skin, short, theme};

use super::widgets::{paint_futility, paint_plate};
use crate::play::{Hand, Play};
use crate::profile::Action;

const TILE: Vec2 = vec2(56.0, 64.0);

impl Play {
    /// Returns the tower that the pointer or the focus is on.
    pub(super) fn shop_ui(&mut self, ui: &mut Ui, skin: Skin<'_>) -> Option<TowerId> {
        let mut hovered = None;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(4.0);
            for (index, tower) in self.level().towers.clone().into_iter().enumerate() {
                let response = self.tile_ui(ui, tower, self.key(Action::Tower(index)), skin);
                if response.clicked() {
                    self.pick(Hand::Placing(tower));
                    response.surrender_focus();
                }
                if self.is_looking_at(&response) {
                    hovered = Some(tower);
                }
            }
            if self.level().towers.is_empty() {
                ui.label(theme::faint("This level allows no building."));
            }
        });
        hovered
    }

    fn tile_ui(&self, ui: &mut Ui, tower: TowerId, key: &str, skin: Skin<'_>) -> Response {
        let (rect, response) = ui.allocate_exact_size(TILE, Sense::click());
        let (painter, first) = (ui.painter(), &skin.catalog.towers[tower].levels[0]);
        let (chosen, available) = (self.hand == Hand::Placing(tower), self.game.check_tower(tower).is_ok());
        paint_plate(painter, &response, chosen, available);
        let picture = Rect::from_center_size(rect.center_top() + vec2(0.0, 26.0), Vec2::splat(46.0));
        skin.paint_tower(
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
            skin.paint_badge(painter, rect.left_bottom() + vec2(11.0, -10.0), 15.0, attack.damage_type);
        }
        if let Some(futility) = self.futility(tower) {
            paint_futility(painter, rect, futility);
        }
        response
    }
}
