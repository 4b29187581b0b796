//! A boss's health across the screen, with what it is immune to now and next.

use egui::{Align2, Color32, FontId, Painter, Rect, Stroke, StrokeKind, vec2};
use ninefold_sim::EnemyView;
use ninefold_ui::{Skin, describe, short, theme};

const PITCH: f32 = 18.0;

pub(super) fn paint_boss(painter: &Painter, bar: Rect, boss: EnemyView<'_>, skin: Skin<'_>) {
    let (breed, font) = (boss.breed(), FontId::proportional(12.5));
    let share = (boss.health().to_f64() / breed.health.to_f64()) as f32;
    painter.rect(bar, theme::ROUNDING, theme::BACKDROP, Stroke::new(1.0_f32, theme::LINE), StrokeKind::Outside);
    painter.rect_filled(
        bar.with_max_x(bar.left() + bar.width() * share),
        theme::ROUNDING,
        Color32::from_rgb(128, 62, 62),
    );
    let health = format!("{} / {}", short(boss.health().to_f64().ceil()), short(breed.health.to_f64().ceil()));
    let health =
        painter.text(bar.right_center() - vec2(8.0, 0.0), Align2::RIGHT_CENTER, health, font.clone(), theme::TEXT);

    let painter = &painter.with_clip_rect(bar.with_max_x(health.left() - 8.0));
    skin.paint(painter, skin.sprites.crown, bar.left_center() + vec2(14.0, 0.0), 18.0, Color32::WHITE);
    let name: String = describe::title(breed, skin.catalog).chars().take(40).collect();
    let start = bar.left_center() + vec2(28.0, 0.0);
    let mut pen = painter.text(start, Align2::LEFT_CENTER, name, theme::bold_font(13.5), theme::TEXT).right_center();
    for damage_type in breed.immunities.iter() {
        pen.x += PITCH;
        skin.paint_badge(painter, pen - vec2(4.0, 0.0), 16.0, damage_type);
    }
    if let Some((left, next)) = boss.phase_left().zip(breed.next_phase()) {
        let words = format!("in {} s:{}", short(left.seconds().ceil()), if next.is_empty() { " nothing" } else { "" });
        pen = painter.text(pen + vec2(PITCH, 0.0), Align2::LEFT_CENTER, words, font, theme::TEXT).right_center();
        for damage_type in next.iter() {
            pen.x += PITCH - 2.0;
            skin.paint_badge(painter, pen - vec2(3.0, 0.0), 14.0, damage_type);
        }
    }
}
