//! Rows of buttons for a thumb.

use egui::{Align2, Button, FontId, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};

use super::{ACCENT, BACKDROP, CARD, CHOSEN, FAINT, LINE, RAISED, ROUNDING, TEXT};
use crate::{LEAST_TEXT, TARGET};

/// A button with a word under its icon, which is as narrow as a button with a name can be.
#[derive(Clone, Copy)]
pub struct Tile<'a> {
    pub icon: &'a str,
    pub words: &'a str,
    pub look: Look,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Plain,
    Chosen,
    /// It still takes a tap, so that it can say why it does nothing.
    Refused,
}

impl<'a> Tile<'a> {
    pub fn new(icon: &'a str, words: &'a str) -> Self {
        Self { icon, words, look: Look::Plain }
    }

    pub fn chosen_if(self, is_chosen: bool) -> Self {
        if is_chosen { Self { look: Look::Chosen, ..self } } else { self }
    }

    pub fn refused_if(self, is_refused: bool) -> Self {
        if is_refused { Self { look: Look::Refused, ..self } } else { self }
    }

    fn least_width(self, ui: &Ui) -> f32 {
        let words = ui.painter().layout_no_wrap(self.words.to_owned(), FontId::proportional(LEAST_TEXT), TEXT);
        words.size().x.max(TARGET)
    }

    /// At its own size.
    pub fn ui(self, ui: &mut Ui) -> Response {
        let size = vec2((self.least_width(ui) + 12.0).round(), TARGET);
        let response = ui.allocate_response(size, Sense::click());
        self.paint(ui, &response);
        response
    }

    fn paint(self, ui: &Ui, response: &Response) {
        response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, self.look == Look::Chosen, self.words));
        let (fill, edge, sign, ink) = match self.look {
            Look::Chosen => (CHOSEN, ACCENT, ACCENT, TEXT),
            Look::Refused => (CARD, CARD, LINE, FAINT),
            Look::Plain if response.hovered() => (LINE, ACCENT, ACCENT, TEXT),
            Look::Plain => (RAISED, BACKDROP, ACCENT, TEXT),
        };
        let (painter, rect) = (ui.painter(), response.rect);
        painter.rect(rect, ROUNDING, fill, Stroke::new(1.0_f32, edge), StrokeKind::Inside);
        let (icon, middle) = (FontId::proportional((rect.height() * 0.42).round()), rect.center());
        painter.text(middle - vec2(0.0, 8.0), Align2::CENTER_CENTER, self.icon, icon, sign);
        let foot = middle + vec2(0.0, rect.height() * 0.22);
        painter.text(foot, Align2::CENTER_CENTER, self.words, FontId::proportional(LEAST_TEXT), ink);
    }
}

/// A row of the full width. The tiles are equally wide if their words allow it. Returns the key of the one tapped.
pub fn tiles_ui<K: Copy>(ui: &mut Ui, height: f32, tiles: &[(K, Tile<'_>)]) -> Option<K> {
    let (row, whole) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let (least, count): (Vec<_>, _) =
        (tiles.iter().map(|(_, tile)| tile.least_width(ui)).collect(), tiles.len() as f32);
    let spare = row.width() - least.iter().sum::<f32>();
    let gap = (spare / count / 3.0).clamp(1.0, 5.0).floor();
    let even = (row.width() + gap) / count - gap;
    let is_even = least.iter().all(|&width| width + 8.0 <= even);
    let (mut left, mut tapped) = (row.left(), None);
    for (index, (&(key, tile), least)) in tiles.iter().zip(&least).enumerate() {
        let width = if is_even { even } else { least + (spare + gap) / count - gap };
        let rect = Rect::from_x_y_ranges(left..=left + width, row.y_range());
        let response = ui.interact(rect, whole.id.with(index), Sense::click());
        tile.paint(ui, &response);
        tapped = response.clicked().then_some(key).or(tapped);
        left += width + gap;
    }
    tapped
}

/// A row of equally wide buttons. Returns the key of the one clicked.
pub fn buttons_ui<K>(ui: &mut Ui, height: f32, buttons: Vec<(K, Button<'_>)>) -> Option<K> {
    let gap = ui.spacing().item_spacing.x;
    let size =
        vec2((ui.available_width() + gap) / buttons.len() as f32 - gap, height.max(ui.spacing().interact_size.y));
    let row = ui.horizontal(|ui| {
        buttons.into_iter().filter_map(|(key, button)| ui.add_sized(size, button).clicked().then_some(key)).last()
    });
    row.inner
}
