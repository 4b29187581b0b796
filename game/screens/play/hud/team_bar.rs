//! The players of a shared game: their gold and gifts above the board, and their cursors and pings on it.

use egui::{Align, Align2, Button, FontId, Label, Layout, Painter, Shape, Stroke, Ui, vec2};
use ninefold_content::Gold;
use ninefold_content::limits::grouped;
use ninefold_render::{paint_seat, point};
use ninefold_sim::{Command, Purse, Seat};
use ninefold_ui::input::Intent;
use ninefold_ui::{View, icon, theme};

use super::view::HudView;
use super::widgets::command_ui;
use crate::gameplay::PING_SECONDS;

const GIFTS: [u64; 3] = [25, 100, 500];

pub(super) fn team_bar_ui(ui: &mut Ui, view: HudView<'_>) -> Vec<Intent> {
    let mut intents = Vec::new();
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if let Some(session) = view.game.team().map(|team| &team.session).filter(|session| session.is_host()) {
                let button = ui.button(format!("{} Copy the code", icon::KEY));
                if button.on_hover_text(format!("With {}, a player can still join", session.code())).clicked() {
                    ui.ctx().copy_text(session.code().to_string());
                }
            }
            let width = ui.available_width() / Seat::MOST as f32 - ui.spacing().item_spacing.x;
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                for (seat, purse) in view.world.purses() {
                    let layout = Layout::left_to_right(Align::Center);
                    ui.allocate_ui_with_layout(vec2(width, 26.0), layout, |ui| {
                        intents.extend(player_ui(ui, seat, purse, view))
                    });
                }
            });
        });
    });
    intents
}

fn player_ui(ui: &mut Ui, seat: Seat, purse: Purse, view: HudView<'_>) -> Option<Intent> {
    let (_, badge) = ui.allocate_space(vec2(22.0, 22.0));
    paint_seat(ui.painter(), badge.center(), seat, purse.is_present);
    let color = if purse.is_present { theme::SEATS[seat.index()] } else { theme::FAINT };
    ui.scope(|ui| {
        ui.set_max_width(ui.available_width() - 140.0);
        ui.add(Label::new(theme::bold(view.player_name(seat), 14.0).color(color)).truncate());
    });
    view.skin.picture_ui(ui, view.skin.sprites.coin, 16.0);
    // A figure that grew would push the button from under the pointer.
    let (_, figure) = ui.allocate_space(vec2(44.0, 22.0));
    let gold = grouped(purse.gold.coins());
    ui.painter().text(figure.left_center(), Align2::LEFT_CENTER, gold, FontId::proportional(14.0), theme::TEXT);
    let mut gift = None;
    match view.game.team() {
        _ if !purse.is_present => _ = ui.label(theme::faint("away")),
        Some(_) if seat == view.world.seat() => _ = ui.label(theme::faint("you")),
        Some(_) => gift = ui.menu_button("Give", |ui| gifts_ui(ui, seat, view)).inner.flatten(),
        None => {}
    }
    ui.add_space(14.0);
    gift
}

fn gifts_ui(ui: &mut Ui, to: Seat, view: HudView<'_>) -> Option<Intent> {
    let mut chosen = None;
    let all = view.world.gold().coins();
    let sums = GIFTS.map(|coins| (format!("{coins} gold"), coins)).into_iter();
    for (words, coins) in sums.chain([("All that I have".to_owned(), all.max(1))]) {
        let gift = Command::Gift { to, gold: Gold::whole(coins) };
        chosen = command_ui(ui, Button::new(words), gift, view).1.or(chosen);
    }
    chosen.inspect(|_| ui.close_menu())
}

pub(super) fn paint_teammates(painter: &Painter, board: View, view: HudView<'_>) {
    let Some(team) = view.game.team() else { return };
    for &(seat, at, since) in &team.pings {
        // One that is out of view shows at the edge.
        let (at, age) = (board.rect.shrink(14.0).clamp(board.to_screen(point(at))), view.game.news().time() - since);
        for wave in [age, age + 0.5].map(f32::fract) {
            let color = theme::SEATS[seat.index()].gamma_multiply((1.0 - wave) * (PING_SECONDS - age).min(1.0));
            painter.circle_stroke(at, 12.0 + 40.0 * wave, Stroke::new(4.0_f32, color));
        }
        paint_seat(painter, at, seat, true);
    }
    for member in team.session.members().iter().filter(|member| member.seat != view.world.seat()) {
        let (Some(at), color) = (member.cursor.map(point), theme::SEATS[member.seat.index()]) else { continue };
        // It is sent fifteen times a second, and glides between.
        let glide = |axis: usize| {
            painter.ctx().animate_value_with_time(egui::Id::new((member.seat.index(), axis)), at[axis], 0.08)
        };
        let tip = board.to_screen(egui::pos2(glide(0), glide(1)));
        let arrow = vec![tip, tip + vec2(13.0, 11.0), tip + vec2(0.0, 17.0)];
        painter.add(Shape::convex_polygon(arrow, color, Stroke::new(1.5_f32, theme::BACKDROP)));
        let name = painter.layout_no_wrap(member.name.to_string(), theme::bold_font(11.5), theme::BACKDROP);
        let plate = egui::Rect::from_min_size(tip + vec2(10.0, 15.0), name.size() + vec2(8.0, 2.0));
        painter.rect_filled(plate, theme::ROUNDING, color);
        painter.galley(plate.min + vec2(4.0, 1.0), name, theme::BACKDROP);
    }
}
