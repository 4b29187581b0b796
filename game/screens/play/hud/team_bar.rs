//! The players of a shared game: their gold and gifts above the board, and their cursors and pings on it.

use egui::{
    Align, Align2, Button, Color32, FontId, Label, Layout, Painter, Rect, Shape, Stroke, TextWrapMode, Ui, UiBuilder,
    vec2,
};
use ninefold_content::Gold;
use ninefold_content::limits::grouped;
use ninefold_net::Session;
use ninefold_render::{paint_seat, point};
use ninefold_sim::{Command, Purse, Seat};
use ninefold_ui::input::Intent;
use ninefold_ui::{View, icon, theme};

use super::panels::PADDING;
use super::view::HudView;
use super::widgets::command_ui;
use crate::gameplay::PING_SECONDS;

const GIFTS: [u64; 3] = [25, 100, 500];

const PLAYER_WIDTH: f32 = 164.0;
const GIFT_WIDTH: f32 = 38.0;
const ROOM_FOR_A_COIN: f32 = 56.0;

fn hosted<'a>(view: HudView<'a>) -> Option<&'a Session> {
    view.game.team().map(|team| &team.session).filter(|session| session.is_host())
}

fn code_width(view: HudView<'_>) -> f32 {
    hosted(view).map_or(0.0, |_| view.layout.target(32.0))
}

/// It makes do with less.
pub(super) fn width(view: HudView<'_>) -> f32 {
    view.world.purses().count() as f32 * PLAYER_WIDTH + code_width(view) + 2.0 * PADDING
}

pub(super) fn team_bar_ui(ui: &mut Ui, view: HudView<'_>) -> Vec<Intent> {
    let (mut intents, height) = (Vec::new(), ui.available_height());
    let room = ui.available_width() - code_width(view);
    let size = vec2(room / view.world.purses().count().max(1) as f32, height);
    (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (0.0, 4.0);
    for (seat, purse) in view.world.purses() {
        let (_, rect) = ui.allocate_space(size);
        intents.extend(player_ui(ui, rect.shrink2(vec2(4.0, 0.0)), seat, purse, view));
    }
    if let Some(session) = hosted(view) {
        let tip = format!("Copy the code. With {}, a player can still join", session.code());
        if ui.add_sized([code_width(view), height], Button::new(icon::KEY)).on_hover_text(tip).clicked() {
            ui.ctx().copy_text(session.code().to_string());
        }
    }
    intents
}

/// The name over the gold, beside the seat's badge.
fn player_ui(ui: &mut Ui, rect: Rect, seat: Seat, purse: Purse, view: HudView<'_>) -> Option<Intent> {
    let mut part =
        |name, rect, layout| ui.new_child(UiBuilder::new().id_salt((seat.index(), name)).max_rect(rect).layout(layout));
    let (mut words, mut end) = (rect.with_min_x(rect.left() + 25.0), rect);
    if !view.layout.is_compact() {
        (words, end) = words.split_left_right_at_x(rect.right() - GIFT_WIDTH);
    }
    let gift = give_ui(&mut part("gift", end, Layout::left_to_right(Align::Center)), seat, purse, view);

    let words = Align2::LEFT_CENTER.align_size_within_rect(vec2(words.width(), words.height().min(32.0)), words);
    let mut ui = part("name", words, Layout::top_down(Align::Min));
    paint_seat(ui.painter(), rect.left_center() + vec2(12.0, 0.0), seat, purse.is_present);
    let color = if purse.is_present { theme::SEATS[seat.index()] } else { theme::FAINT };
    ui.add(Label::new(theme::bold(view.player_name(seat), 12.5).color(color)).truncate());
    let mut at = words.left_bottom() - vec2(0.0, 8.0);
    if words.width() >= ROOM_FOR_A_COIN {
        view.skin.paint(ui.painter(), view.skin.sprites.coin, at + vec2(6.0, 0.0), 14.0, Color32::WHITE);
        at.x += 15.0;
    }
    ui.painter().text(at, Align2::LEFT_CENTER, grouped(purse.gold.coins()), FontId::proportional(12.5), theme::TEXT);
    gift
}

/// A small window has no room beside a player's name, so there the button lies beneath it.
fn give_ui(ui: &mut Ui, to: Seat, purse: Purse, view: HudView<'_>) -> Option<Intent> {
    let (is_playing, is_compact) = (view.game.team().is_some(), view.layout.is_compact());
    ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
    if is_playing && purse.is_present && to != view.world.seat() {
        let button = if is_compact { Button::new("").min_size(ui.available_size()) } else { Button::new("Give") };
        return egui::menu::menu_custom_button(ui, button, |ui| gifts_ui(ui, to, view)).inner.flatten();
    }
    if !is_compact && (is_playing || !purse.is_present) {
        ui.label(theme::faint(if purse.is_present { "you" } else { "away" }));
    }
    None
}

fn gifts_ui(ui: &mut Ui, to: Seat, view: HudView<'_>) -> Option<Intent> {
    ui.label(theme::faint(format!("Give {}", view.player_name(to))));
    let mut chosen = None;
    let all = view.world.gold().coins();
    let sums = GIFTS.map(|coins| (format!("{coins} gold"), coins)).into_iter();
    for (words, coins) in sums.chain([("All that I have".to_owned(), all.max(1))]) {
        let gift = Command::Gift { to, gold: Gold::whole(coins) };
        chosen = command_ui(ui, Button::new(words), gift, view).1.or(chosen);
    }
    chosen.inspect(|_| ui.close_menu())
}

pub(super) fn paint_teammates(painter: &Painter, board: View, clear: Rect, view: HudView<'_>) {
    let Some(team) = view.game.team() else { return };
    for &(seat, at, since) in &team.pings {
        // One that is out of view shows at the edge.
        let (at, age) = (clear.shrink(14.0).clamp(board.to_screen(point(at))), view.game.news().time() - since);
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
        let name =
            painter.layout_no_wrap(member.name.to_string(), theme::bold_font(view.layout.text(11.5)), theme::BACKDROP);
        let plate = Rect::from_min_size(tip + vec2(10.0, 15.0), name.size() + vec2(8.0, 2.0));
        painter.rect_filled(plate, theme::ROUNDING, color);
        painter.galley(plate.min + vec2(4.0, 1.0), name, theme::BACKDROP);
    }
}
