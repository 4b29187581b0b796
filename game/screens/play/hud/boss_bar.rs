//! A boss's health at the top of the screen, with its grades and its stages, and what it will be next.

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Stroke, vec2};
use ninefold_content::{DamageTypeId, Factor};
use ninefold_sim::EnemyView;
use ninefold_ui::{Grade, Skin, describe, short, theme};

use crate::gameplay::matchup;

const PITCH: f32 = 18.0;
/// Of the line under the bar.
const STAGE_HEIGHT: f32 = 21.0;

/// Returns how far down it reaches.
pub(super) fn paint_boss(painter: &Painter, frame: Rect, boss: EnemyView<'_>, skin: Skin<'_>) -> f32 {
    let bar = frame.shrink(4.0);
    let (breed, font) = (boss.breed(), FontId::proportional(12.5));
    let share = (boss.health().to_f64() / breed.health.to_f64()) as f32;
    let bottom = paint_next_stage(painter, frame, boss, skin).unwrap_or(frame.bottom());
    theme::paint_plate(painter, frame);
    painter.rect_filled(bar, 3, theme::BACKDROP);
    let left = bar.with_max_x(bar.left() + bar.width() * share);
    painter.rect_filled(left, 3, theme::CLOTH);
    painter.rect_filled(left.with_max_y(left.top() + 6.0), 3, theme::CLOTH.lerp_to_gamma(theme::TEXT, 0.14));
    let (stages, entered) = breed.stages(skin.catalog);
    for stage in stages.iter().skip(entered) {
        let x = bar.left() + bar.width() * stage.below.to_f64() as f32;
        painter.vline(x, bar.y_range(), Stroke::new(1.0_f32, theme::ACCENT.gamma_multiply(0.5)));
        painter.vline(x, bar.bottom() - 5.0..=bar.bottom() + 2.0, Stroke::new(3.0_f32, theme::ACCENT));
    }

    let health = format!("{} / {}", short(boss.health().to_f64().ceil()), short(breed.health.to_f64().ceil()));
    let health =
        painter.text(bar.right_center() - vec2(8.0, 0.0), Align2::RIGHT_CENTER, health, font.clone(), theme::TEXT);

    let painter = &painter.with_clip_rect(bar.with_max_x(health.left() - 8.0));
    skin.paint(painter, skin.sprites.crown, bar.left_center() + vec2(14.0, 0.0), 18.0, Color32::WHITE);
    let name: String = describe::title(breed, skin.catalog).chars().take(40).collect();
    let start = bar.left_center() + vec2(28.0, 0.0);
    let mut pen = painter.text(start, Align2::LEFT_CENTER, name, theme::bold_font(13.5), theme::TEXT).right_center();
    pen = paint_grades(painter, pen, &Grade::all(&breed.resist, breed.immunities, skin.catalog), skin);
    if let Some((left, next)) = boss.phase_left().zip(breed.next_phase()) {
        let words = format!("in {} s:{}", short(left.seconds().ceil()), if next.is_empty() { " nothing" } else { "" });
        pen = painter.text(pen + vec2(PITCH, 0.0), Align2::LEFT_CENTER, words, font, theme::TEXT).right_center();
        for damage_type in next.iter() {
            pen.x += PITCH - 2.0;
            skin.paint_badge(painter, pen - vec2(3.0, 0.0), 14.0, damage_type);
        }
    }
    bottom
}

/// Returns the bottom of its plate, if there is a next stage.
fn paint_next_stage(painter: &Painter, bar: Rect, boss: EnemyView<'_>, skin: Skin<'_>) -> Option<f32> {
    let (stage, then) = matchup::next_stage(boss.breed(), skin.catalog)?;
    let grades = then.map_or_else(Vec::new, |spec| matchup::grades(spec, skin.catalog));
    let words = painter.layout_no_wrap(describe::stage(&stage, skin.catalog), FontId::proportional(12.0), theme::TEXT);
    let badges = grades.iter().map(|&(grade, ..)| grade.width() * (PITCH - 2.0) + 2.0).sum::<f32>();
    let size = vec2((words.size().x + badges + 20.0).min(bar.width()), STAGE_HEIGHT);
    let plate = Rect::from_min_size(bar.center_bottom() - vec2(size.x / 2.0, 1.0), size);
    theme::paint_plate(painter, plate);
    // Where several bosses share the width, the words give way to the badges.
    let room = plate.with_max_x(plate.right() - badges - 10.0);
    painter.with_clip_rect(room).galley(plate.left_center() + vec2(8.0, -words.size().y / 2.0), words, theme::TEXT);
    paint_grades(painter, room.right_center(), &grades, skin);
    Some(plate.bottom())
}

/// Returns where they end.
fn paint_grades(painter: &Painter, mut pen: Pos2, grades: &[(Grade, DamageTypeId, Factor)], skin: Skin<'_>) -> Pos2 {
    pen.x += 4.0;
    for &(grade, damage_type, _) in grades {
        let width = grade.width() * (PITCH - 2.0) + 2.0;
        skin.paint_grade(painter, pen + vec2(width / 2.0, 0.0), 14.0, damage_type, grade);
        pen.x += width;
    }
    pen
}
