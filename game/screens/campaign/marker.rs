//! A level on the campaign's map: its number, its name, its stars and its boss.

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Response, Sense, Stroke, Ui, Vec2, pos2, vec2};
use ninefold_content::Level;
use ninefold_ui::{Skin, icon, theme};

use crate::profile::{Lock, Progress};
use crate::screens::launch::Entry;
use crate::screens::stars::paint_stars;

/// Any more would not fit beside the stars.
const MOST_BADGES: usize = 4;

pub(super) struct Marker<'a> {
    pub(super) entry: &'a Entry,
    /// Its id.
    pub(super) boss: Option<&'a str>,
    pub(super) lock: Option<Lock>,
    /// The best on any difficulty.
    pub(super) stars: u8,
    /// For each of its challenges, whether it is won.
    badges: Vec<bool>,
}

/// The id of the last enemy with stages that comes in a level.
pub(super) fn boss_of(level: &Level) -> Option<String> {
    let enemies = &level.catalog().enemies;
    let mut kinds = level.waves.iter().flat_map(|wave| wave.groups.iter()).map(|group| group.spec.base);
    kinds.rfind(|&kind| !enemies[kind].stages.is_empty()).map(|kind| enemies.name(kind).to_owned())
}

impl<'a> Marker<'a> {
    pub(super) fn of(entry: &'a Entry, boss: Option<&'a str>, lock: Option<Lock>, progress: &Progress) -> Self {
        let key = entry.key.as_deref();
        let stars = key.map_or(0, |key| progress.best_stars(key).count());
        let challenges = entry.level.iter().flat_map(|level| level.challenges()).take(MOST_BADGES);
        let badges = challenges.map(|it| key.is_some_and(|key| progress.has_badge(key, it))).collect();
        Self { entry, boss, lock, stars, badges }
    }

    /// `unit` is the size of a tile of the map, or less on a crowded one.
    pub(super) fn ui(
        &self,
        ui: &mut Ui,
        at: Pos2,
        unit: f32,
        place: usize,
        is_chosen: bool,
        skin: Skin<'_>,
    ) -> Response {
        let (radius, size) = (unit * 0.42, (unit * 0.31).round().clamp(9.0, 16.0));
        let (font, ink) = if self.lock.is_none() {
            (theme::bold_font(size), theme::TEXT)
        } else {
            (FontId::proportional(size), theme::FAINT)
        };
        let mut name = egui::text::LayoutJob::simple_singleline(self.entry.title.clone(), font, ink);
        name.wrap = egui::text::TextWrapping::truncate_at_width(unit * 3.1);
        let name = ui.painter().layout_job(name);
        let won = if self.stars > 0 { vec2(size * (3.4 + 1.2 * self.badges.len() as f32), size) } else { Vec2::ZERO };
        let inside = vec2(name.size().x.max(won.x), name.size().y + won.y);
        let plate = Align2::CENTER_TOP.anchor_size(at + vec2(0.0, radius + 3.0), inside + vec2(14.0, 5.0));

        let area = Rect::from_center_size(at, Vec2::splat(radius * 2.0)).union(plate);
        let response = ui.interact(area, ui.id().with(place), Sense::click());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, &self.entry.title));
        let painter = ui.painter();
        self.paint_boss(painter, at - vec2(0.0, unit * 1.05), unit * 1.65, skin);
        if is_chosen || response.hovered() {
            let swell = if is_chosen { 6.0 + 1.5 * (ui.input(|input| input.time) * 3.0).sin() as f32 } else { 5.0 };
            painter.circle(at, radius + swell, Color32::from_white_alpha(40), Stroke::new(2.0_f32, Color32::WHITE));
        }
        self.paint_disc(painter, at, radius, place);

        let edge = Stroke::new(1.0_f32, if is_chosen { theme::ACCENT } else { theme::LINE });
        painter.rect(plate, theme::ROUNDING, theme::PANEL, edge, egui::StrokeKind::Inside);
        painter.galley(pos2(plate.center().x - name.size().x / 2.0, plate.top() + 2.0), name, ink);
        if self.stars > 0 {
            let left = plate.center_bottom() - vec2(won.x / 2.0, size * 0.5 + 4.0);
            paint_stars(painter, left + Vec2::X * size * 1.7, size, self.stars);
            for (index, &is_won) in self.badges.iter().enumerate() {
                let color = if is_won { theme::GOOD } else { theme::FAINT.gamma_multiply(0.4) };
                let at = left + Vec2::X * size * (4.1 + 1.2 * index as f32);
                painter.text(at, Align2::CENTER_CENTER, icon::MEDAL, FontId::proportional(size), color);
            }
        }
        response
    }

    fn paint_disc(&self, painter: &Painter, at: Pos2, radius: f32, place: usize) {
        let (fill, edge, ink) = match (self.lock.is_none(), self.stars > 0) {
            (false, _) => (theme::PANEL, theme::LINE, theme::FAINT),
            (true, false) => (theme::ACCENT, theme::BACKDROP, theme::BACKDROP),
            (true, true) => (theme::CHOSEN, theme::ACCENT, theme::TEXT),
        };
        painter.circle_filled(at + vec2(0.0, 3.0), radius + 2.0, Color32::from_black_alpha(90));
        painter.circle(at, radius, fill, Stroke::new(2.5_f32, edge));
        let sign = if self.lock.is_none() { (place + 1).to_string() } else { icon::LOCK.to_owned() };
        painter.text(at, Align2::CENTER_CENTER, sign, theme::bold_font((radius * 0.95).round().max(8.0)), ink);
    }

    /// It is only a shadow until its level opens.
    fn paint_boss(&self, painter: &Painter, at: Pos2, size: f32, skin: Skin<'_>) {
        let Some(boss) = self.boss else { return };
        // The pictures are those of the chosen level's content, which lacks a boss that another level defines.
        match skin.catalog.enemies.find(boss).map(|boss| skin.sprites.enemy(boss)) {
            Ok(art) if self.lock.is_none() => skin.paint(painter, art.body, at, size, Color32::WHITE),
            Ok(art) => skin.paint(painter, art.silhouette, at, size, theme::PANEL),
            Err(_) => skin.paint(painter, skin.sprites.crown, at + Vec2::Y * size * 0.15, size * 0.4, Color32::WHITE),
        }
    }
}
