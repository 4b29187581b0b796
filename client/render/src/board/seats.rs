//! The badge by which a player of a shared game is known: their number, on their colour.

use egui::{Align2, Painter, Pos2, Stroke};
use ninefold_sim::Seat;
use ninefold_ui::theme;

use super::batch::Brush;

pub fn paint_seat(painter: &Painter, at: Pos2, seat: Seat, is_present: bool) {
    let color = if is_present { theme::SEATS[seat.index()] } else { theme::LINE };
    painter.circle(at, 10.0, color, Stroke::new(1.0_f32, theme::BACKDROP));
    painter.text(at, Align2::CENTER_CENTER, seat.index() + 1, theme::bold_font(13.0), theme::BACKDROP);
}

impl Brush<'_> {
    pub(super) fn seat(&mut self, at: Pos2, seat: Seat) {
        let size = self.lettering(0.34);
        self.sprite(self.art.disc, at, size + 0.12, theme::BACKDROP);
        self.sprite(self.art.disc, at, size + 0.05, theme::SEATS[seat.index()]);
        self.text(&(seat.index() + 1).to_string(), at, size, theme::TEXT);
    }
}
