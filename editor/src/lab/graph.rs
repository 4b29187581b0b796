//! Headroom by wave, on a logarithmic scale.

use egui::{Align2, Color32, FontId, Painter, Pos2, Rangef, Rect, Response, Sense, Shape, Stroke, Ui, pos2, vec2};
use ninefold_balance::{Headroom, WaveResult};
use ninefold_ui::{short, theme};

use crate::touch::Fit;

const MARKS: [f64; 13] = [1.0, 0.01, 0.1, 10.0, 100.0, 2.0, 0.5, 5.0, 0.2, 20.0, 50.0, 0.05, 0.02];
/// Less headroom than this is drawn at the foot, so that hopeless waves do not take the height.
const LEAST_SHOWN: f64 = 0.15;
/// What is left of a colour that shows something stale.
pub(super) const STALE: f32 = 0.28;
/// The strip above the lines, for marks on waves.
pub(super) const STRIP: f32 = 18.0;

pub(super) struct Graph {
    pub(super) painter: Painter,
    /// The strip and the lines.
    pub(super) area: Rect,
    waves: usize,
    /// The logarithms at the foot and at the top.
    span: Rangef,
}

/// One wave of a line.
#[derive(Clone, Copy)]
pub(super) struct Point {
    pub(super) headroom: Headroom,
    pub(super) is_stale: bool,
    /// The bot has lost before this wave.
    pub(super) is_past: bool,
}

impl Point {
    pub(super) fn plain(headroom: Headroom) -> Self {
        Self { headroom, is_stale: false, is_past: false }
    }

    pub(super) fn of(waves: &[WaveResult], is_stale: bool) -> impl Iterator<Item = Option<Self>> {
        waves.iter().enumerate().map(move |(index, wave)| {
            let is_past = index > 0 && waves[index - 1].lives == 0;
            Some(Self { headroom: wave.headroom?, is_stale: is_stale || wave.is_stale, is_past })
        })
    }
}

impl Graph {
    /// Takes the rest of the panel and draws the axes. The scale holds 0.5, 2 and all of `shown`.
    pub(super) fn ui(ui: &mut Ui, waves: usize, selected: usize, shown: impl Iterator<Item = f64>) -> Self {
        let (whole, _) = ui.allocate_exact_size(ui.available_size().max(vec2(120.0, 70.0)), Sense::hover());
        let [least, most] =
            shown.fold([0.5_f64, 2.0], |[least, most], it| [least.min(it.max(LEAST_SHOWN)), most.max(it)]);
        let area = Rect::from_min_max(whole.min + vec2(30.0, 0.0), whole.max - vec2(0.0, 16.0));
        let span = Rangef::new(least.ln() as f32 - 0.15, most.ln() as f32 + 0.15);
        let graph = Self { painter: ui.painter_at(whole), area, waves: waves.max(1), span };
        graph.paint_axes(selected);
        graph
    }

    pub(super) fn column(&self, wave: usize) -> Rect {
        let width = self.area.width() / self.waves as f32;
        Rect::from_min_size(self.area.min + vec2(wave as f32 * width, 0.0), vec2(width, self.area.height()))
    }

    fn heights(&self) -> Rangef {
        Rangef::new(self.area.bottom(), self.area.top() + STRIP)
    }

    fn y(&self, factor: f64) -> f32 {
        let Rangef { min: foot, max: top } = self.heights();
        foot + (top - foot) * egui::remap_clamp(factor.ln() as f32, self.span, 0.0..=1.0)
    }

    pub(super) fn place(&self, wave: usize, headroom: Headroom) -> Pos2 {
        pos2(self.column(wave).center().x, self.y(headroom.factor()))
    }

    /// The wave and the headroom under a point, or the nearest.
    pub(super) fn read(&self, at: Pos2) -> (usize, Headroom) {
        let wave = ((at.x - self.area.left()) / self.column(0).width()) as usize;
        let Rangef { min: foot, max: top } = self.heights();
        let logarithm = egui::lerp(self.span, ((at.y - foot) / (top - foot)).clamp(0.0, 1.0));
        (wave.min(self.waves - 1), Headroom::new(logarithm.exp().into()))
    }

    /// A widget over one wave, with a name for screen readers.
    pub(super) fn wave_ui(&self, ui: &Ui, wave: usize, rect: Rect, name: impl Fn() -> String) -> Response {
        let response = ui.interact(rect, ui.id().with(("wave", wave)), Sense::click());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, name()));
        if response.hovered() {
            self.painter.rect_filled(rect, 3, Color32::from_white_alpha(5));
        }
        response
    }

    fn paint_axes(&self, selected: usize) {
        let (painter, font) = (&self.painter, FontId::proportional(self.painter.text_size(11.0)));
        if selected < self.waves && self.waves > 1 {
            painter.rect_filled(self.column(selected), 3, theme::CHOSEN.gamma_multiply(0.6));
        }
        let leaking = self.area.with_min_y(self.y(1.0));
        painter.rect_filled(leaking, 0, theme::BAD.gamma_multiply(0.07));
        painter.text(
            leaking.right_top() + vec2(-4.0, 1.0),
            Align2::RIGHT_TOP,
            "leaks",
            font.clone(),
            theme::BAD.gamma_multiply(0.8),
        );
        let mut taken: Vec<f32> = Vec::new();
        for mark in MARKS.into_iter().filter(|mark| self.span.contains(mark.ln() as f32)) {
            let y = self.y(mark);
            if taken.iter().all(|other| (other - y).abs() > 13.0) {
                taken.push(y);
                let color = if mark == 1.0 { theme::BAD.gamma_multiply(0.6) } else { theme::RAISED };
                painter.hline(self.area.x_range(), y, Stroke::new(1.0_f32, color));
                painter.text(
                    pos2(self.area.left() - 5.0, y),
                    Align2::RIGHT_CENTER,
                    short(mark),
                    font.clone(),
                    theme::FAINT,
                );
            }
        }
        for wave in (0..self.waves).step_by((26.0 / self.column(0).width()).ceil().max(1.0) as usize) {
            painter.text(self.column(wave).center_bottom(), Align2::CENTER_TOP, wave + 1, font.clone(), theme::FAINT);
        }
    }

    /// A line is faint where it is stale, and broken after a defeat. A bold one has a dot for each wave.
    pub(super) fn paint_line(&self, points: impl Iterator<Item = Option<Point>>, color: Color32, is_bold: bool) {
        let (mut before, radius) = (None, (self.column(0).width() / 4.0).min(3.2));
        for (wave, point) in points.enumerate() {
            let Some(point) = point else {
                before = None;
                continue;
            };
            let (at, color) =
                (self.place(wave, point.headroom), color.gamma_multiply(if point.is_stale { STALE } else { 1.0 }));
            let stroke = Stroke::new(if is_bold { 2.2_f32 } else { 1.0 }, color);
            match before.replace(at) {
                Some(from) if point.is_past && is_bold => {
                    self.painter.extend(Shape::dashed_line(&[from, at], stroke, 3.0, 4.0))
                }
                Some(from) if !point.is_past => drop(self.painter.line_segment([from, at], stroke)),
                _ => {}
            }
            if is_bold || self.waves == 1 {
                self.painter.circle_filled(at, if point.is_past { radius * 0.6 } else { radius }, color);
            }
        }
    }
}
