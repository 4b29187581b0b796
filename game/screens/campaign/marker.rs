//! A level on the campaign's map: its flag, its name, its stars and its boss.

use egui::{Align2, Color32, Painter, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, Vec2, vec2};
use ninefold_render::campaign_map::{BOSS, Stop};
use ninefold_ui::{Skin, icon, theme};

use crate::profile::{Lock, Progress};
use crate::screens::launch::Entry;
use crate::screens::stars::paint_stars;

/// Any more would not fit beside the stars.
const MOST_BADGES: usize = 4;

pub(super) struct Marker<'a> {
    pub(super) entry: &'a Entry,
    pub(super) stop: &'a Stop,
    pub(super) lock: Option<Lock>,
    /// The best on any difficulty.
    pub(super) stars: u8,
    /// How many of its challenges are won.
    badges: usize,
}

impl<'a> Marker<'a> {
    pub(super) fn of(entry: &'a Entry, stop: &'a Stop, lock: Option<Lock>, progress: &Progress) -> Self {
        let key = entry.key.as_deref();
        let stars = key.map_or(0, |key| progress.best_stars(key).count());
        let challenges = entry.level.iter().flat_map(|level| level.challenges());
        let badges =
            challenges.filter(|it| key.is_some_and(|key| progress.has_badge(key, it))).take(MOST_BADGES).count();
        Self { entry, stop, lock, stars, badges }
    }

    /// `unit` is the size of a tile of the map, or less on a crowded one. The chosen one pulses with the time in `chosen`.
    pub(super) fn ui(&self, ui: &mut Ui, at: Pos2, unit: f32, place: usize, chosen: Option<f32>) -> Response {
        let area = Rect::from_min_max(at - vec2(0.7, 1.1) * unit, at + vec2(0.7, 0.9) * unit);
        let response = ui.interact(area, ui.id().with(place), Sense::click());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, &self.entry.title));
        let (painter, is_lit) = (ui.painter(), chosen.is_some() || response.hovered());
        if is_lit {
            let radius = vec2(0.62, 0.34) * unit * (1.0 + 0.07 * chosen.map_or(0.0, |time| (time * 3.0).sin()));
            painter.add(theme::glow(
                at - Vec2::Y * unit * 0.45,
                Vec2::splat(unit * 1.25),
                theme::TEXT.gamma_multiply(0.55),
            ));
            painter.add(Shape::ellipse_stroke(at, radius, Stroke::new(5.0_f32, theme::INK)));
            painter.add(Shape::ellipse_stroke(at, radius, Stroke::new(3.0_f32, Color32::WHITE)));
        }
        paint_base(painter, at, unit);
        if self.lock.is_none() {
            self.paint_flag(painter, at, unit, place);
        } else {
            let size = (unit * 0.44).round().max(8.0);
            theme::paint_lettering(
                painter,
                at - Vec2::Y * unit * 0.2,
                Align2::CENTER_CENTER,
                icon::LOCK,
                size,
                theme::FAINT,
            );
        }
        if self.stars > 0 {
            self.paint_honours(painter, at + Vec2::Y * unit * 0.32, unit * 0.43);
        }
        // Clouds hide a locked level's name until it is asked for.
        if self.lock.is_none() || is_lit {
            let drop = if self.stars > 0 { 0.76 } else { 0.56 };
            self.paint_name(painter, at + Vec2::Y * unit * drop, unit, chosen.is_some());
        }
        response
    }

    fn paint_name(&self, painter: &Painter, at: Pos2, unit: f32, is_chosen: bool) {
        let font = theme::bold_font((unit * 0.28).round().clamp(9.0, 16.0));
        let mut name = egui::text::LayoutJob::simple_singleline(self.entry.title.clone(), font, theme::TEXT);
        name.wrap = egui::text::TextWrapping::truncate_at_width(unit * 3.1);
        let name = painter.layout_job(name);
        let plate = Rect::from_center_size(at, name.size() + vec2(10.0, 0.0));
        if is_chosen {
            theme::paint_ribbon(painter, plate.expand(2.0), theme::CLOTH);
        } else {
            painter.rect_filled(plate, 8, theme::PANEL.gamma_multiply(0.85));
        }
        painter.galley(at - name.size() / 2.0, name, theme::TEXT);
    }

    /// Its stars, and a medal for each challenge that is won.
    fn paint_honours(&self, painter: &Painter, at: Pos2, size: f32) {
        paint_stars(painter, at, size, self.stars);
        for index in 0..self.badges {
            let at = at + Vec2::X * size * (2.0 + 0.75 * index as f32);

            theme::paint_lettering(
                painter,
                at,
                Align2::CENTER_CENTER,
                icon::MEDAL,
                (size * 0.75).round().max(8.0),
                theme::GOOD,
            );
        }
    }

    /// Gold while the level waits, and the keep's red once it is won.
    fn paint_flag(&self, painter: &Painter, foot: Pos2, unit: f32, place: usize) {
        let (cloth, ink) = if self.stars > 0 { (theme::CLOTH, theme::TEXT) } else { (theme::ACCENT, theme::BACKDROP) };
        let (at, outline) =
            (|x: f32, up: f32| foot + vec2(x, -up) * unit, Stroke::new((unit * 0.04).max(1.0), theme::INK));
        let paint_pole = |ends: [Pos2; 2]| {
            painter.line_segment(ends, Stroke::new(unit * 0.13, theme::INK));
            painter.line_segment(ends, Stroke::new(unit * 0.06, theme::TRIM));
        };
        paint_pole([at(0.0, 0.02), at(0.0, 1.1)]);
        let corners = vec![at(-0.33, 0.98), at(0.33, 0.98), at(0.33, 0.4), at(0.0, 0.2), at(-0.33, 0.4)];
        painter.add(Shape::convex_polygon(corners, cloth, outline));
        paint_pole([at(-0.4, 0.98), at(0.4, 0.98)]);
        for knob in [at(-0.4, 0.98), at(0.4, 0.98), at(0.0, 1.12)] {
            painter.circle(knob, unit * 0.05, theme::ACCENT, Stroke::new(1.0_f32, theme::INK));
        }
        painter.text(
            at(0.0, 0.63),
            Align2::CENTER_CENTER,
            place + 1,
            theme::bold_font((unit * 0.4).round().max(8.0)),
            ink,
        );
    }

    /// It is only a shadow until its level opens.
    pub(super) fn paint_boss(&self, painter: &Painter, stop: Pos2, unit: f32, skin: Skin<'_>) {
        let Some(boss) = &self.stop.boss else { return };
        let (at, size) = (stop + (BOSS.center().to_vec2() + Vec2::Y * 0.15) * unit, BOSS.width() * unit * 1.2);
        // The pictures are those of the chosen level's content, which lacks a boss that another level defines.
        match skin.catalog.enemies.find(boss).map(|boss| skin.sprites.enemy(boss)) {
            Ok(art) if self.lock.is_none() => skin.paint(painter, art.body, at, size, Color32::WHITE),
            Ok(art) => skin.paint(painter, art.silhouette, at, size, theme::PANEL.gamma_multiply(0.85)),
            Err(_) => {}
        }
        skin.paint(painter, skin.sprites.crown, at - Vec2::Y * size * 0.56, size * 0.32, Color32::WHITE);
    }
}

/// The round stone that a flag stands on.
fn paint_base(painter: &Painter, at: Pos2, unit: f32) {
    let (radius, side) = (vec2(0.36, 0.17) * unit, Vec2::Y * unit * 0.07);
    for center in [at, at + side] {
        painter.add(Shape::ellipse_filled(center, radius + Vec2::splat(1.5), theme::INK));
    }
    painter.add(Shape::ellipse_filled(at + side, radius, theme::LINE));
    painter.add(Shape::ellipse_filled(at, radius, theme::FAINT));
}
