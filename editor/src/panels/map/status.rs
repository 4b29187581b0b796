//! The line under the board: what is on the tile under the pointer, and the heat map's legend.

use egui::{Align, Label, Layout, Rect, RichText, Sense, Ui, UiBuilder, vec2};
use ninefold_content::{Catalog, Tile};
use ninefold_ui::theme;

use super::area::Area;
use super::heat::{self, Heat};
use super::ink::Ink;
use super::sketch::Sketch;
use super::{Drag, MapTool, Shape, Tool};

const LEGEND_STEPS: usize = 24;

impl MapTool {
    pub(super) fn status_ui(&self, ui: &mut Ui, board: Rect, over: Option<Tile>, sketch: &Sketch, catalog: &Catalog) {
        let rect = Rect::from_min_size(board.left_bottom(), vec2(board.width(), Self::STATUS_HEIGHT));
        ui.painter().rect_filled(rect, 0, theme::PANEL);
        let inner =
            UiBuilder::new().max_rect(rect.shrink2(vec2(10.0, 0.0))).layout(Layout::right_to_left(Align::Center));
        let (ui, heat) = (&mut ui.new_child(inner), self.heat.as_ref().filter(|_| self.shows_heat));
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().item_spacing.x) = (Self::STATUS_HEIGHT, 5.0);
        heat.into_iter().for_each(|heat| legend_ui(ui, heat));
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let words = over.map(|at| self.readout(at, heat, sketch, catalog)).unwrap_or_default();
            ui.add(Label::new(RichText::new(words).size(13.0)).truncate());
        });
    }

    fn readout(&self, at: Tile, heat: Option<&Heat>, sketch: &Sketch, catalog: &Catalog) -> String {
        let mut parts = vec![at.to_string()];
        parts.extend(Ink::all_at(sketch, at).iter().map(|ink| ink.name(catalog)));
        let dragged = match (&self.drag, self.tool) {
            (Some(Drag::Paint(through)), Tool::Paint(Shape::Line | Shape::Rectangle | Shape::Outline)) => {
                through.first().map(|&from| Area::between(from, at))
            }
            _ => self.selection,
        };
        parts.extend(dragged.map(Area::size).map(|[width, height]| format!("{width} × {height}")));
        if let Some(heat) = heat.filter(|heat| heat.is_done()) {
            parts.push(heat.worth(at).map_or("no tower can stand here".to_owned(), |it| format!("worth {it:.1}")));
        }
        parts.join("  ·  ")
    }
}

/// From right to left.
fn legend_ui(ui: &mut Ui, heat: &Heat) {
    let words = if heat.is_done() { format!("{:.1} tiles of road", heat.best) } else { "Measuring…".to_owned() };
    ui.label(theme::faint(words).size(12.0))
        .on_hover_text("The road that the level's average enemy walks within range");
    let (bar, _) = ui.allocate_exact_size(vec2(84.0, 10.0), Sense::hover());
    for share in (0..LEGEND_STEPS).map(|step| step as f32 / LEGEND_STEPS as f32) {
        ui.painter().rect_filled(bar.with_min_x(bar.left() + share * bar.width()), 0, heat::color(share));
    }
    ui.label(theme::faint("0").size(12.0));
}
