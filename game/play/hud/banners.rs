//! What floats over the board without taking its clicks: prompts, bosses, finds, refusals and the letters of the gates.

use egui::{Align2, Color32, Context, FontId, LayerId, Painter, Pos2, Rect, Stroke, StrokeKind, vec2};
use ninefold_content::WaveNumber;
use ninefold_net::Phase;
use ninefold_sim::Outcome;
use ninefold_ui::{Skin, describe, icon, theme};

use super::boss_bar::paint_boss;
use crate::board::{centre, paint_gate_signs};
use crate::play::{Play, Remark};
use crate::profile::Action;

const MOST_BOSSES: usize = 3;
const MOST_PROMPTS: usize = 4;

/// Seconds.
const ANNOUNCEMENT: f32 = 4.0;

impl Play {
    /// The name and the hint of a wave that has just started, since its card has left the preview.
    fn announcement(&self) -> Option<String> {
        let (number, since) = self.started;
        let index = number.checked_sub(1).filter(|_| self.time - since < ANNOUNCEMENT && !self.is_waiting())?;
        let wave = self.level().wave(WaveNumber::from_index(index), self.game.seed())?;
        let name = wave.name.as_ref().map(|name| format!(": {name}")).unwrap_or_default();
        let hint = wave.hint.as_ref().map(|hint| format!("  ·  {hint}")).unwrap_or_default();
        Some(format!("Wave {number}{name}{hint}"))
    }

    /// Why nothing moves.
    fn standstill(&self) -> Option<String> {
        match self.game.outcome() {
            Some(Outcome::Won) if self.game.is_replay() => Some("The game was won.".into()),
            Some(Outcome::Lost) if self.game.is_replay() => Some("The keep fell.".into()),
            Some(_) => None,
            None if self.game.team().is_some_and(|team| team.session.phase() == Phase::Rejoining) => {
                Some("The connection has dropped. Rejoining…".into())
            }
            None => (self.clock.paused && !self.game.is_replay())
                .then(|| format!("{} Paused. You can still build and aim.", icon::PAUSE)),
        }
    }

    /// The times are means over the last second of play. In co-op the host keeps the clock.
    fn figures(&self) -> String {
        let lap = self.clock.lap;
        let times = (lap.ticks > 0).then(|| {
            let (tick, frame) = (lap.ticking.as_secs_f32() / lap.ticks as f32, lap.seconds / lap.frames as f32);
            format!("Tick {:.3} ms\nFrame {:.1} ms\n", tick * 1e3, frame * 1e3)
        });
        let (enemies, structures, shots) =
            (self.game.enemy_count(), self.game.structures().len(), self.game.missiles().count());
        format!("{}Enemies {enemies}\nStructures {structures}\nShots {shots}", times.unwrap_or_default())
    }

    /// Where several point at tiles, a number ties each to its tile. Returns where the next note may begin.
    fn paint_prompts(&self, painter: &Painter, mut top: Pos2) -> f32 {
        let is_numbered = self.prompts().filter(|prompt| prompt.at.is_some()).count() > 1;
        for (number, prompt) in (1..).zip(self.prompts().take(MOST_PROMPTS)) {
            let free = prompt.at.filter(|&at| is_numbered && self.game.structure(at).is_none());
            if let Some(at) = free {
                let view = self.view();
                let font = theme::bold_font((view.tile * 0.5).round().clamp(10.0, 40.0));
                painter.text(view.to_screen(centre(at)), Align2::CENTER_CENTER, number, font, theme::ACCENT);
            }
            let words = if is_numbered { format!("{number}.  {}", prompt.text) } else { prompt.text.clone() };
            top.y += paint_note(painter, top, Align2::CENTER_TOP, &words, theme::TEXT).height() + 6.0;
        }
        top.y
    }

    pub(super) fn banners_ui(&self, ctx: &Context, skin: Skin<'_>) {
        let painter = Painter::new(ctx.clone(), LayerId::background(), self.board);
        paint_gate_signs(&painter, self.view(), &self.level().map, false);

        let mut top = self.board.center_top() + vec2(0.0, 8.0);
        // Side by side, since rows of them would hide a road along the top of the map.
        let bosses: Vec<_> = self.game.bosses().take(MOST_BOSSES).collect();
        let pitch = (self.board.width() - 24.0) / bosses.len().max(1) as f32;
        for (i, &boss) in bosses.iter().enumerate() {
            let corner = self.board.min + vec2(15.0 + i as f32 * pitch, 6.0);
            paint_boss(&painter, Rect::from_min_size(corner, vec2(pitch - 6.0, 22.0)), boss, skin);
        }
        top.y += if bosses.is_empty() { 0.0 } else { 26.0 };
        if let Some(words) = self.announcement() {
            top.y += paint_note(&painter, top, Align2::CENTER_TOP, &words, theme::ACCENT).height() + 6.0;
        } else {
            top.y = self.paint_prompts(&painter, top);
        }
        if let Some(words) = self.standstill() {
            paint_note(&painter, top, Align2::CENTER_TOP, &words, theme::ACCENT);
        }
        self.paint_teammates(&painter);
        if self.shows_figures {
            paint_note(
                &painter,
                self.board.left_bottom() + vec2(8.0, -8.0),
                Align2::LEFT_BOTTOM,
                &self.figures(),
                theme::TEXT,
            );
        }
        if let Some(reached) = self.clock.shortfall().filter(|_| self.game.outcome().is_none()) {
            let words = format!("{} This machine reaches only {reached:.1}×", icon::HOURGLASS);
            paint_note(
                &painter,
                self.board.right_bottom() - vec2(8.0, 8.0),
                Align2::RIGHT_BOTTOM,
                &words,
                theme::FAINT,
            );
        }
        let mut bottom = self.board.center_bottom() - vec2(0.0, 10.0);
        if let Some(holding) = self.finds.announced(self.time) {
            let words = format!(
                "{} Found: {}  ({})",
                icon::TREASURE_CHEST,
                describe::holding(holding, skin.catalog),
                self.key(Action::Loot)
            );
            bottom.y -= paint_note(&painter, bottom, Align2::CENTER_BOTTOM, &words, theme::ACCENT).height() + 6.0;
        }
        if let Some(Remark { words, is_bad, .. }) = &self.remark {
            paint_note(&painter, bottom, Align2::CENTER_BOTTOM, words, if *is_bad { theme::BAD } else { theme::GOOD });
        }
        if let Some((words, color, above)) = self.cursor_note(skin) {
            paint_note(&painter, self.view().to_screen(above), Align2::CENTER_BOTTOM, &words, color);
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
