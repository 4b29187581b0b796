//! Where on the map a bot's enemies die and leak.

use std::collections::BTreeMap;

use egui::{Align2, Color32, ComboBox, Painter, Stroke, Ui, pos2, vec2};
use ninefold_balance::WaveResult;
use ninefold_content::Tile;
use ninefold_ui::{View, icon, short, theme};

use super::graph::STALE;
use super::{Lab, Page};
use crate::touch::Fit;

/// A tile narrower than this, in points, has no room for a number.
const LEGIBLE: f32 = 17.0;

/// Whose deaths the board shows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum DeathScope {
    #[default]
    Wave,
    Level,
    Hidden,
}

impl DeathScope {
    const NAMES: [(Self, &str); 3] = [(Self::Wave, "This wave"), (Self::Level, "All waves"), (Self::Hidden, "Hidden")];

    pub(super) fn menu_ui(&mut self, ui: &mut Ui) {
        let menu = ComboBox::from_id_salt("deaths").selected_text(format!(
            "{} {}",
            icon::SKULL,
            Self::NAMES[*self as usize].1
        ));
        let menu = menu
            .show_ui(ui, |ui| Self::NAMES.into_iter().for_each(|(it, name)| drop(ui.selectable_value(self, it, name))));
        menu.response
            .widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::ComboBox, true, "Deaths on the board"));
        menu.response.on_hover_text("Mark on the board where this bot kills enemies, and where they leak");
    }
}

impl Lab {
    pub(crate) fn death_map_ui(&self, ui: &Ui, view: View, wave: usize, is_watched: bool) {
        let shown = match self.death_scope {
            _ if self.page != Page::Headroom => return,
            DeathScope::Hidden => return,
            DeathScope::Wave => wave..wave + 1,
            DeathScope::Level => 0..self.results().map_or(0, |results| results.waves),
        };
        let waves: Vec<_> = shown.filter_map(|wave| self.wave(self.bot, wave, false)).collect();
        let opacity = if waves.iter().any(|&(_, is_stale)| is_stale) { STALE } else { 1.0 };
        let by_tile = |list: fn(&WaveResult) -> &[(Tile, u64)]| {
            let mut sums = BTreeMap::<Tile, u64>::new();
            waves
                .iter()
                .flat_map(|(wave, _)| list(wave))
                .for_each(|&(tile, count)| *sums.entry(tile).or_default() += count);
            sums
        };
        let (deaths, leaks) = (by_tile(|wave| &wave.deaths), by_tile(|wave| &wave.leaks));
        let mut painter = ui.painter_at(view.rect);
        painter.multiply_opacity(opacity);
        let most = deaths.values().copied().max().unwrap_or(1) as f32;
        for (tile, &count) in &deaths {
            let (at, radius) = (
                view.to_screen(pos2(tile.x as f32, tile.y as f32)),
                view.tile * (0.24 + 0.28 * (count as f32 / most).sqrt()),
            );
            // The fight that is being watched must show through.
            let (fill, ink) = if is_watched {
                (Color32::from_black_alpha(60), theme::TEXT)
            } else {
                (theme::TEXT.gamma_multiply(0.8), theme::BACKDROP)
            };
            painter.circle(at, radius, fill, Stroke::new(1.0_f32, ink));
            if view.tile >= LEGIBLE {
                painter.text(
                    at,
                    Align2::CENTER_CENTER,
                    short(count as f64),
                    theme::bold_font((view.tile * 0.42).clamp(painter.text_size(9.0), 15.0)),
                    ink,
                );
            }
        }
        for (tile, &count) in &leaks {
            let at = view.to_screen(pos2(tile.x as f32, tile.y as f32));
            painter.circle_stroke(at, view.tile * 0.7, Stroke::new(2.5_f32, theme::BAD));
            paint_tag(
                &painter,
                at + vec2(0.0, view.tile * 0.7 + 11.0),
                format!("{} leaked", short(count as f64)),
                theme::BAD,
            );
        }
        let Some(results) = self.results().filter(|_| !waves.is_empty()) else { return };
        let [killed, leaked] = [deaths, leaks].map(|tiles| short(tiles.values().sum::<u64>() as f64));
        let scope =
            if self.death_scope == DeathScope::Wave { format!("wave {}", wave + 1) } else { "all waves".to_owned() };
        let words = format!(
            "{} in {scope}: {killed} killed (circles), {leaked} leaked",
            self.bot.name(results.level.catalog())
        );
        let rect = paint_tag(&painter, view.rect.left_bottom() - vec2(0.0, 14.0), words.clone(), theme::TEXT);
        let caption = ui.interact(rect, ui.id().with("deaths"), egui::Sense::hover());
        caption.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, &words));
    }
}

fn paint_tag(painter: &Painter, centre: egui::Pos2, words: String, color: Color32) -> egui::Rect {
    let text = painter.layout_no_wrap(words, theme::bold_font(12.0), color);
    let rect = egui::Rect::from_center_size(centre, text.size() + vec2(12.0, 4.0));
    let room = painter.clip_rect().shrink(4.0);
    let rect = rect.translate(vec2((room.right() - rect.right()).min(0.0) + (room.left() - rect.left()).max(0.0), 0.0));
    painter.rect_filled(rect, theme::ROUNDING, theme::PANEL.gamma_multiply(0.92));
    painter.galley(rect.center() - text.size() / 2.0, text, color);
    rect
}
