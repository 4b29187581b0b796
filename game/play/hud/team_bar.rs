//! The players of a shared game: their gold and gifts above the board, and their cursors and pings on it.

use egui::{Align, Align2, Button, FontId, Label, Layout, Painter, Shape, Stroke, Ui, vec2};
use ninefold_content::Gold;
use ninefold_content::limits::grouped;
use ninefold_sim::{Command, Purse, Seat};
use ninefold_ui::{Skin, icon, theme};

use crate::board::{paint_seat, point};
use crate::coop;
use crate::play::Play;
use crate::play::team::PING;

const GIFTS: [u64; 3] = [25, 100, 500];

impl Play {
    pub(super) fn player(&self, seat: Seat) -> String {
        coop::name(self.game.team().map(|team| &team.session), seat)
    }

    pub(super) fn team_bar_ui(&mut self, ui: &mut Ui, skin: Skin<'_>) {
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if let Some(session) = self.game.team().map(|team| &team.session).filter(|session| session.is_host()) {
                    let button = ui.button(format!("{} Copy the code", icon::KEY));
                    if button.on_hover_text(format!("With {}, a player can still join", session.code())).clicked() {
                        ui.ctx().copy_text(session.code().to_string());
                    }
                }
                let width = ui.available_width() / Seat::MOST as f32 - ui.spacing().item_spacing.x;
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    for (seat, purse) in self.game.purses().collect::<Vec<_>>() {
                        let layout = Layout::left_to_right(Align::Center);
                        ui.allocate_ui_with_layout(vec2(width, 26.0), layout, |ui| {
                            self.player_ui(ui, seat, purse, skin)
                        });
                    }
                });
            });
        });
    }

    fn player_ui(&mut self, ui: &mut Ui, seat: Seat, purse: Purse, skin: Skin<'_>) {
        let (_, badge) = ui.allocate_space(vec2(22.0, 22.0));
        paint_seat(ui.painter(), badge.center(), seat, purse.is_present);
        let color = if purse.is_present { theme::SEATS[seat.index()] } else { theme::FAINT };
        ui.scope(|ui| {
            ui.set_max_width(ui.available_width() - 140.0);
            ui.add(Label::new(theme::bold(self.player(seat), 14.0).color(color)).truncate());
        });
        skin.picture_ui(ui, skin.sprites.coin, 16.0);
        // A figure that grew would push the button from under the pointer.
        let (_, figure) = ui.allocate_space(vec2(44.0, 22.0));
        let gold = grouped(purse.gold.coins());
        ui.painter().text(figure.left_center(), Align2::LEFT_CENTER, gold, FontId::proportional(14.0), theme::TEXT);
        match self.game.team() {
            _ if !purse.is_present => _ = ui.label(theme::faint("away")),
            Some(_) if seat == self.game.seat() => _ = ui.label(theme::faint("you")),
            Some(_) => _ = ui.menu_button("Give", |ui| self.gifts_ui(ui, seat)),
            None => {}
        }
        ui.add_space(14.0);
    }

    fn gifts_ui(&mut self, ui: &mut Ui, to: Seat) {
        let all = self.game.gold().coins();
        let sums = GIFTS.map(|coins| (format!("{coins} gold"), coins)).into_iter();
        for (words, coins) in sums.chain([("All that I have".to_owned(), all.max(1))]) {
            let gift = Command::Gift { to, gold: Gold::whole(coins) };
            if self.command_ui(ui, Button::new(words), &gift).clicked() {
                self.command(gift);
                ui.close_menu();
            }
        }
    }

    pub(super) fn paint_teammates(&self, painter: &Painter) {
        let (Some(team), view) = (self.game.team(), self.view()) else { return };
        for &(seat, at, since) in &team.pings {
            // One that is out of view shows at the edge.
            let (at, age) = (self.board.shrink(14.0).clamp(view.to_screen(point(at))), self.time - since);
            for wave in [age, age + 0.5].map(f32::fract) {
                let color = theme::SEATS[seat.index()].gamma_multiply((1.0 - wave) * (PING - age).min(1.0));
                painter.circle_stroke(at, 12.0 + 40.0 * wave, Stroke::new(4.0_f32, color));
            }
            paint_seat(painter, at, seat, true);
        }
        for member in team.session.members().iter().filter(|member| member.seat != self.game.seat()) {
            let (Some(at), color) = (member.cursor.map(point), theme::SEATS[member.seat.index()]) else { continue };
            // It is sent fifteen times a second, and glides between.
            let glide = |axis: usize| {
                painter.ctx().animate_value_with_time(egui::Id::new((member.seat.index(), axis)), at[axis], 0.08)
            };
            let tip = view.to_screen(egui::pos2(glide(0), glide(1)));
            let arrow = vec![tip, tip + vec2(13.0, 11.0), tip + vec2(0.0, 17.0)];
            painter.add(Shape::convex_polygon(arrow, color, Stroke::new(1.5_f32, theme::BACKDROP)));
            let name = painter.layout_no_wrap(member.name.to_string(), theme::bold_font(11.5), theme::BACKDROP);
            let plate = egui::Rect::from_min_size(tip + vec2(10.0, 15.0), name.size() + vec2(8.0, 2.0));
            painter.rect_filled(plate, theme::ROUNDING, color);
            painter.galley(plate.min + vec2(4.0, 1.0), name, theme::BACKDROP);
        }
    }
}
