//! The next three waves, and the button that calls the first of them.

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, Button, Color32, FontId, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use ninefold_content::{Gold, Group, Level, Tile, WaveNumber};
use ninefold_editor::skin::{Skin, icon, short, theme};
use ninefold_sim::{Breed, Command};

use super::enemy_card::breed_ui;
use crate::art::gates;
use crate::play::sights::{coming, routes};
use crate::play::{Glance, Play};

pub(super) const HEIGHT: f32 = 100.0;
const PREVIEWED: usize = 3;
const PORTRAIT: f32 = 42.0;
const BADGE: f32 = 14.0;

/// `A`, `B` … for the gates of a map that has several.
pub(super) fn gate_letter(index: usize) -> String {
    ('A'..='Z').nth(index).map_or_else(|| (index + 1).to_string(), String::from)
}

impl Play {
    /// Returns the routes of the group that the pointer is on.
    pub(super) fn waves_ui(&mut self, ui: &mut Ui, skin: Skin<'_>) -> Option<Glance> {
        let level = Arc::clone(self.world.level());
        let mut glance = None;
        ui.horizontal(|ui| {
            self.call_ui(ui);
            // With none left to come, the last stays in view while it is fought.
            let first = self.world.waves_started().min(level.waves.len() - 1);
            let cards = (level.waves.len() - first).clamp(2, PREVIEWED) as f32;
            let width = (ui.available_width() - (cards - 1.0) * ui.spacing().item_spacing.x) / cards;
            for index in (first..level.waves.len()).take(PREVIEWED) {
                let (rect, _) = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::hover());
                let card = Card { level: &level, wave: WaveNumber::from_index(index), gates: gates(&level.map), skin };
                glance = card.ui(ui, rect, index == self.world.waves_started()).or(glance.take());
            }
            if self.world.next_wave().is_none() && self.world.outcome().is_none() {
                ui.add_space(12.0);
                ui.label(theme::bold("This is the last wave. Hold the road.", 16.0).color(theme::FAINT));
            }
        });
        glance
    }

    fn call_ui(&mut self, ui: &mut Ui) {
        let is_callable = self.world.check(Command::CallWave).is_ok();
        let mut words = match self.world.next_wave() {
            None => "No more\nwaves".to_owned(),
            Some(WaveNumber::FIRST) => format!("{} Start  (N)", icon::PLAY),
            Some(wave) if is_callable => format!("Call wave {wave}  (N)"),
            Some(_) => format!("Wave {} is\narriving", self.world.waves_started()),
        };
        if is_callable && self.world.call_reward() > Gold::ZERO {
            words += &format!("\n+{} gold", short(self.world.call_reward().to_f64()));
        }
        if let Some(rest) = self.world.countdown() {
            words += &format!("\nComes in {} s", short(rest.seconds().ceil()));
        }
        let is_urged = is_callable && (self.world.waves_started() == 0 || self.world.countdown().is_some());
        let button = if is_urged { theme::primary(words) } else { Button::new(theme::bold(words, 14.5)) };
        let size = vec2(146.0, HEIGHT);
        let layout = egui::Layout::centered_and_justified(egui::Direction::TopDown);
        if ui.allocate_ui_with_layout(size, layout, |ui| self.command_ui(ui, button, Command::CallWave)).inner.clicked()
        {
            self.call_wave();
        }
    }
}

struct Card<'a> {
    level: &'a Level,
    wave: WaveNumber,
    gates: Vec<Tile>,
    skin: Skin<'a>,
}

impl Card<'_> {
    fn ui(&self, ui: &mut Ui, rect: Rect, is_next: bool) -> Option<Glance> {
        let wave = &self.level.waves[self.wave.index()];
        let edge = if is_next { theme::ACCENT.gamma_multiply(0.6) } else { theme::CARD };
        ui.painter().rect(rect, theme::ROUNDING, theme::CARD, Stroke::new(1.0_f32, edge), StrokeKind::Inside);
        let inner = rect.shrink2(vec2(8.0, 4.0));
        let title = format!("Wave {}  {}", self.wave, wave.name.as_deref().unwrap_or_default());
        line_ui(
            ui,
            &title,
            inner.left_top(),
            inner.width(),
            theme::bold_font(13.5),
            if is_next { theme::ACCENT } else { theme::TEXT },
            1,
        );
        if let Some(hint) = &wave.hint {
            line_ui(
                ui,
                hint,
                inner.left_bottom() - vec2(0.0, 31.0),
                inner.width(),
                FontId::proportional(11.5),
                theme::TEXT,
                2,
            );
        }

        let groups: Vec<_> = coming(self.level, self.wave).collect();
        let (mut corner, mut glance) = (inner.left_top() + vec2(-2.0, 19.0), None);
        for (i, group) in groups.iter().enumerate() {
            let immunities = group.spec.all_immunities(self.skin.catalog).len();
            let width = PORTRAIT
                + (immunities.min(5) as f32 * (BADGE + 1.0)).max(if self.gates.len() > 1 { 46.0 } else { 36.0 })
                + 2.0;
            if i > 0 && corner.x + width > inner.right() + if i + 1 < groups.len() { -26.0 } else { 8.0 } {
                self.rest_ui(ui, Rect::from_min_size(corner, vec2(28.0, PORTRAIT)), &groups[i..]);
                break;
            }
            glance = self.group_ui(ui, Rect::from_min_size(corner, vec2(width, PORTRAIT)), group, i).or(glance);
            corner.x += width;
        }
        glance
    }

    fn group_ui(&self, ui: &mut Ui, rect: Rect, group: &Group, index: usize) -> Option<Glance> {
        let (skin, painter) = (self.skin, ui.painter());
        let portrait = Rect::from_min_size(rect.min, Vec2::splat(PORTRAIT));
        skin.paint_enemy(painter, portrait, group.spec);
        if group.boss {
            skin.paint(painter, skin.sprites.crown, portrait.left_top() + vec2(8.0, 6.0), 17.0, Color32::WHITE);
        }
        let count = painter.text(
            portrait.right_top() + vec2(1.0, 3.0),
            Align2::LEFT_TOP,
            short(group.count.into()),
            theme::bold_font(14.0),
            theme::TEXT,
        );
        let paths = routes(group, self.level);
        let gates = self.gates_of(group);
        painter.text(
            count.right_bottom() + vec2(3.0, -1.0),
            Align2::LEFT_BOTTOM,
            gates.concat().chars().take(3).collect::<String>(),
            theme::bold_font(11.0),
            theme::FAINT,
        );
        let immunities = group.spec.all_immunities(skin.catalog);
        let pitch = (BADGE + 1.0) * (5.0 / immunities.len() as f32).min(1.0);
        for (i, damage_type) in immunities.iter().enumerate() {
            skin.paint_badge(
                painter,
                portrait.right_bottom() + vec2(8.0 + i as f32 * pitch, -11.0),
                BADGE,
                damage_type,
            );
        }

        let response = ui.interact(rect, ui.id().with((self.wave.index(), index)), Sense::hover()).on_hover_ui(|ui| {
            ui.set_width(230.0);
            breed_ui(ui, &Breed::new(group, self.wave, skin.catalog), None, skin);
            if !gates.is_empty() {
                super::numbers::row_ui(ui, "Gate", &gates.join(", "), None);
            }
        });
        response.hovered().then_some(Glance::Routes(paths))
    }

    /// The groups that the card has no room for.
    fn rest_ui(&self, ui: &mut Ui, rect: Rect, groups: &[Group]) {
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            format!("+{}", groups.len()),
            theme::bold_font(13.0),
            theme::FAINT,
        );
        ui.interact(rect, ui.id().with((self.wave.index(), "rest")), Sense::hover()).on_hover_ui(|ui| {
            for group in groups.iter().take(12) {
                ui.horizontal(|ui| {
                    self.skin.enemy_ui(ui, group.spec, 32.0);
                    ui.label(format!("{} × {}", short(group.count.into()), group.spec.print(self.skin.catalog)));
                    ui.label(theme::faint(self.gates_of(group).join(" ")));
                });
            }
        });
    }

    /// The letters of the gates that a group comes through; none if the map has only one.
    fn gates_of(&self, group: &Group) -> Vec<String> {
        let starts: Vec<_> =
            routes(group, self.level).into_iter().map(|path| self.level.map.paths[path].points[0]).collect();
        let used = self.gates.iter().enumerate().filter(|(_, gate)| self.gates.len() > 1 && starts.contains(gate));
        used.map(|(index, _)| gate_letter(index)).collect()
    }
}

/// Text cut off after some rows, and whole under the pointer.
fn line_ui(ui: &mut Ui, text: &str, corner: Pos2, width: f32, font: FontId, color: Color32, rows: usize) {
    let mut job = LayoutJob::simple(text.chars().take(400).collect(), font, color, width);
    job.wrap = TextWrapping { max_width: width, max_rows: rows, ..TextWrapping::default() };
    let galley = ui.painter().layout_job(job);
    if galley.elided {
        ui.interact(Rect::from_min_size(corner, galley.size()), ui.id().with((text, corner.x as i32)), Sense::hover())
            .on_hover_text(text);
    }
    ui.painter().galley(corner, galley, color);
}
