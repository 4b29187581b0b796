//! Lives, gold and the wave, in a row or one above another.

use egui::{Align2, Color32, Rect, Vec2};
use ninefold_ui::{icon, short, theme};

use crate::screens::play::hud::panels::Panels;
use crate::screens::play::hud::top_bar::wave_words;
use crate::screens::play::hud::view::HudView;
use crate::screens::play::hud::widgets::{paint_fitted, tip_ui};

/// Of a row: where the lives, the gold and the wave begin and end.
const SHARES: [f32; 4] = [0.0, 0.28, 0.63, 1.0];

pub(super) fn status_ui(panels: &mut Panels<'_>, rect: Rect, view: HudView<'_>) {
    let (ui, world, sprites) = (panels.row("status", rect), view.world, view.skin.sprites);
    let (inside, is_row) = (ui.max_rect(), rect.width() > 2.0 * rect.height());
    let entries = [
        (Some(sprites.heart), short(world.lives() as f64), theme::TEXT),
        (Some(sprites.coin), short(world.gold().coins() as f64), theme::ACCENT),
        (None, wave_words(world).replace(' ', ""), theme::TEXT),
    ];
    for (i, (picture, words, color)) in entries.into_iter().enumerate() {
        let [from, to] =
            [i, i + 1].map(|i| if is_row { Vec2::new(SHARES[i], 0.0) } else { Vec2::new(0.0, i as f32 / 3.0) });
        let across = if is_row { Vec2::Y } else { Vec2::X };
        let place = Rect::from_min_max(inside.lerp_inside(from), inside.lerp_inside(to + across));
        let (sign, rest) = place.split_left_right_at_x(place.left() + 20.0);
        match picture {
            Some(picture) => view.skin.paint(ui.painter(), picture, sign.center(), 22.0, Color32::WHITE),
            None => {
                _ = ui.painter().text(
                    sign.center(),
                    Align2::CENTER_CENTER,
                    icon::FLAG,
                    theme::bold_font(15.0),
                    theme::FAINT,
                )
            }
        }
        paint_fitted(ui.painter(), rest, &words, if is_row { 17.0 } else { 15.0 }, color);
    }
    tip_ui(&ui, rect, |ui| {
        let (level, variant) = (world.level(), world.level().variant());
        ui.label(theme::bold(level.name(), 15.5));
        ui.label(format!("Lives: {}\nGold: {}\nWave {}", world.lives(), world.gold().coins(), wave_words(world)));
        ui.label(theme::caption(&variant.name));
        for line in variant.description.iter().cloned().chain(ninefold_ui::describe::variant_changes(variant, level)) {
            ui.label(line);
        }
    });
}
