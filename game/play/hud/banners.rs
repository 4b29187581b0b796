//! What floats over the board without taking its clicks: prompts, bosses, refusals and the letters of the gates.

use egui::{Align2, Color32, Context, FontId, LayerId, Painter, Pos2, Rect, Stroke, StrokeKind, vec2};
use ninefold_content::WaveNumber;
use ninefold_editor::skin::{Skin, icon, sentence, short, theme};
use ninefold_sim::{Command, EnemyView};

use super::enemy_card::name;
use crate::board::{centre, paint_gate_signs};
use crate::play::{Hand, Play};

const MOST_BOSSES: usize = 3;
const MOST_PROMPTS: usize = 4;

/// Seconds.
const ANNOUNCEMENT: f32 = 4.0;

impl Play {
    /// The name and the hint of a wave that has just started, since its card has left the preview.
    fn announcement(&self) -> Option<String> {
        let (number, since) = self.started;
        let index = number.checked_sub(1).filter(|_| self.time - since < ANNOUNCEMENT && !self.is_waiting())?;
        let wave = self.level().wave(WaveNumber::from_index(index), self.world.seed())?;
        let name = wave.name.as_ref().map(|name| format!(": {name}")).unwrap_or_default();
        let hint = wave.hint.as_ref().map(|hint| format!("  ·  {hint}")).unwrap_or_default();
        Some(format!("Wave {number}{name}{hint}"))
    }

    pub(super) fn banners_ui(&self, ctx: &Context, skin: Skin<'_>) {
        let painter = Painter::new(ctx.clone(), LayerId::background(), self.board);
        paint_gate_signs(&painter, self.view(), &self.level().map, false);

        let mut top = self.board.center_top() + vec2(0.0, 8.0);
        for boss in self.world.enemies().filter(|enemy| enemy.breed().boss).take(MOST_BOSSES) {
            paint_boss(
                &painter,
                Rect::from_center_size(top + vec2(0.0, 11.0), vec2(self.board.width() - 120.0, 22.0)),
                boss,
                skin,
            );
            top.y += 26.0;
        }
        if let Some(words) = self.announcement() {
            top.y += paint_note(&painter, top, Align2::CENTER_TOP, &words, theme::ACCENT).height() + 6.0;
        } else {
            for prompt in self.prompts().take(MOST_PROMPTS) {
                top.y += paint_note(&painter, top, Align2::CENTER_TOP, &prompt.text, theme::TEXT).height() + 6.0;
            }
        }
        if self.clock.paused && self.world.outcome().is_none() {
            paint_note(
                &painter,
                top,
                Align2::CENTER_TOP,
                &format!("{} Paused. You can still build.", icon::PAUSE),
                theme::ACCENT,
            );
        }
        if let Some((words, _)) = &self.complaint {
            paint_note(
                &painter,
                self.board.center_bottom() - vec2(0.0, 10.0),
                Align2::CENTER_BOTTOM,
                words,
                theme::BAD,
            );
        }

        if let (Hand::Placing(tower), Some(cursor)) = (self.hand, self.cursor) {
            let warning = match self.world.check(Command::Build { tower, at: cursor.tile }) {
                _ if self.world.structure(cursor.tile).is_some() => None,
                Err(refusal) => Some(sentence(refusal)),
                Ok(_) => self.futility(tower).map(|futility| futility.words(skin)),
            };
            if let Some(words) = warning {
                paint_note(
                    &painter,
                    self.view().to_screen(centre(cursor.tile) - vec2(0.0, 0.7)),
                    Align2::CENTER_BOTTOM,
                    &words,
                    theme::BAD,
                );
            }
        }
    }
}

/// Words on a dark plate, kept within the board. Returns the plate.
fn paint_note(painter: &Painter, at: Pos2, anchor: Align2, words: &str, color: Color32) -> Rect {
    let (board, padding) = (painter.clip_rect(), vec2(12.0, 5.0));
    let galley =
        painter.layout(words.chars().take(600).collect(), FontId::proportional(14.0), color, board.width() - 120.0);
    let plate = anchor.anchor_size(at, galley.size() + 2.0 * padding);
    let plate =
        plate.translate((board.min - plate.min).max(egui::Vec2::ZERO) + (board.max - plate.max).min(egui::Vec2::ZERO));
    painter.rect(
        plate,
        theme::ROUNDING,
        theme::PANEL.gamma_multiply(0.93),
        Stroke::new(1.0_f32, theme::LINE),
        StrokeKind::Inside,
    );
    painter.galley(plate.min + padding, galley, color);
    plate
}

fn paint_boss(painter: &Painter, bar: Rect, boss: EnemyView<'_>, skin: Skin<'_>) {
    let breed = boss.breed();
    let share = (boss.health().to_f64() / breed.health.to_f64()) as f32;
    painter.rect(bar, theme::ROUNDING, theme::BACKDROP, Stroke::new(1.0_f32, theme::LINE), StrokeKind::Outside);
    painter.rect_filled(
        bar.with_max_x(bar.left() + bar.width() * share),
        theme::ROUNDING,
        Color32::from_rgb(128, 62, 62),
    );
    skin.paint(painter, skin.sprites.crown, bar.left_center() + vec2(14.0, 0.0), 18.0, Color32::WHITE);
    let name: String = name(breed, skin).chars().take(48).collect();
    let title = painter.text(
        bar.left_center() + vec2(28.0, 0.0),
        Align2::LEFT_CENTER,
        name,
        theme::bold_font(13.5),
        theme::TEXT,
    );
    for (i, damage_type) in breed.immunities.iter().enumerate() {
        skin.paint_badge(painter, title.right_center() + vec2(14.0 + i as f32 * 18.0, 0.0), 16.0, damage_type);
    }
    let health = format!("{} / {}", short(boss.health().to_f64().ceil()), short(breed.health.to_f64().ceil()));
    painter.text(
        bar.right_center() - vec2(8.0, 0.0),
        Align2::RIGHT_CENTER,
        health,
        FontId::proportional(12.5),
        theme::TEXT,
    );
}
