//! The title on a small screen: the name above the battle, and beneath it the ways to play and a row of the rest.

use egui::{Align2, CentralPanel, Context, FontId, Frame, Rect, Sense, TopBottomPanel, Ui, Vec2, pos2, vec2};
use ninefold_ui::theme::{self, Tile};
use ninefold_ui::{Pointer, Skin};

use super::{Row, emblem};
use crate::screens::bar::is_upright;

const LEAD: Vec2 = vec2(300.0, 58.0);
const TILE: f32 = 50.0;
const GAP: f32 = 8.0;
/// The most tiles in a row of an upright screen.
const ACROSS: usize = 5;

type Rows = [(Row, &'static str, String)];

/// Whether the battle has no room between the name and the buttons.
pub(super) fn is_low(screen: Rect) -> bool {
    screen.aspect_ratio() > 1.6
}

/// The word on its tile. The others are large buttons.
fn tile_word(row: Row) -> Option<&'static str> {
    Some(match row {
        Row::Continue | Row::OwnPack | Row::Campaign => return None,
        Row::Daily => "Daily",
        Row::Levels => "Levels",
        Row::Packs => "Packs",
        Row::Join => "Join",
        Row::Games => "Saved",
        Row::Make => "Editor",
        Row::Recover => "Recover",
        Row::Guide => "Guide",
        Row::Settings => "Settings",
        Row::Quit => "Quit",
    })
}

/// `chosen` is the row that Enter takes, and `progress` that of the game to continue. Returns the row that was tapped.
pub(super) fn ui(ctx: &Context, rows: &Rows, chosen: usize, progress: Option<&str>, skin: Skin<'_>) -> Option<Row> {
    let chosen = if Pointer::of(ctx).is_finger() { 0 } else { chosen };
    let tile = |(place, &(row, icon, _)): (usize, &(Row, &'static str, String))| {
        Some((row, Tile::new(icon, tile_word(row)?).chosen_if(place == chosen)))
    };
    let tiles: Vec<_> = rows.iter().enumerate().filter_map(tile).collect();
    let lines = if is_upright(ctx) { tiles.len().div_ceil(ACROSS) } else { 1 };
    let dock = TopBottomPanel::bottom("dock").frame(theme::panel().inner_margin(6)).show_separator_line(false);
    let dock = dock.exact_height(lines as f32 * (TILE + 5.0) + 7.0).show(ctx, |ui| {
        tiles.chunks(tiles.len().div_ceil(lines)).fold(None, |tapped, line| theme::tiles_ui(ui, TILE, line).or(tapped))
    });
    let leads = &rows[..rows.len() - tiles.len()];
    let above = CentralPanel::default().frame(Frame::NONE).show(ctx, |ui| {
        let room = ui.max_rect();
        ui.painter().hline(room.x_range(), room.bottom() - 1.0, (2.0, theme::TRIM));
        // The right of a low screen is left to the battle.
        let left =
            if is_low(ctx.screen_rect()) { room.with_max_x(room.lerp_inside(Vec2::splat(0.54)).x) } else { room };
        emblem::paint_head(ui.painter(), left, skin);
        let room = if leads.len() == 1 { left } else { room };
        leads.iter().enumerate().fold(None, |tapped, (place, row)| {
            let rect = lead_place(ctx, room, place, leads.len());
            lead_ui(ui, rect, row, place == chosen, progress).then_some(row.0).or(tapped)
        })
    });
    above.inner.or(dock.inner)
}

/// At the foot of `room`: side by side, or on an upright screen one above another.
fn lead_place(ctx: &Context, room: Rect, place: usize, count: usize) -> Rect {
    let (place, count, foot) = (place as f32, count as f32, room.bottom() - 14.0 - LEAD.y / 2.0);
    if is_upright(ctx) {
        return Rect::from_center_size(pos2(room.center().x, foot - (count - 1.0 - place) * (LEAD.y + GAP)), LEAD);
    }
    let width = ((room.width() - GAP) / count - GAP).min(LEAD.x);
    Rect::from_center_size(
        pos2(room.center().x + (place - (count - 1.0) / 2.0) * (width + GAP), foot),
        vec2(width, LEAD.y),
    )
}

/// Returns whether it was tapped.
fn lead_ui(
    ui: &Ui,
    rect: Rect,
    (row, icon, words): &(Row, &str, String),
    is_lit: bool,
    progress: Option<&str>,
) -> bool {
    let response = ui.interact(rect, ui.id().with(*row as u8), Sense::click());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, words));
    let (fill, ink) = if is_lit { (theme::ACCENT, theme::BACKDROP) } else { (theme::RAISED, theme::TEXT) };
    theme::paint_plate(ui.painter(), rect.expand(3.0));
    ui.painter().rect_filled(rect, theme::ROUNDING, fill);
    let (painter, progress) = (ui.painter_at(rect.shrink(6.0)), progress.filter(|_| matches!(row, Row::Continue)));
    let name = painter.layout_no_wrap(
        format!("{icon} {words}"),
        theme::bold_font(if progress.is_some() { 17.0 } else { 22.0 }),
        ink,
    );
    // A name that is too long keeps its start.
    let left = (rect.center().x - name.size().x / 2.0).max(rect.left() + 8.0);
    let middle = rect.center().y - if progress.is_some() { 11.0 } else { 2.0 };
    painter.galley(pos2(left, middle - name.size().y / 2.0), name, ink);
    painter.text(rect.center(), Align2::CENTER_TOP, progress.unwrap_or_default(), FontId::proportional(13.0), ink);
    response.clicked()
}
