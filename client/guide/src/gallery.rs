//! The grid of portraits from which an entry is chosen.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Color32, FontId, Rect, Response, Sense, Ui, Vec2, vec2};
use ninefold_content::TierId;
use ninefold_ui::{Skin, theme};

use crate::cursor::{Cursor, Topic};
use crate::{layout, links};

pub(super) const WIDTH: f32 = 324.0;
/// The least width of a tile in a compact layout, where the gallery has the whole screen.
const COMPACT_TILE: f32 = 84.0;
const SPACING: f32 = 4.0;
/// Under a picture, for its name.
const CAPTION: f32 = 22.0;

/// Returns the entry that was clicked. `follows` scrolls to the chosen one.
pub(super) fn ui(ui: &mut Ui, cursor: &Cursor, follows: bool, skin: Skin<'_>) -> Option<Topic> {
    let (topics, columns) = (cursor.tab.topics(skin.catalog), cursor.tab.columns()?);
    let columns =
        if layout::is_compact(ui) { (ui.available_width() / COMPACT_TILE).max(1.0) as usize } else { columns };
    let fitting = (ui.available_height() + SPACING) / topics.len().div_ceil(columns).max(1) as f32 - SPACING;
    let mut clicked = None;
    ui.push_id(cursor.tab.name(), |ui| {
        layout::scrolled_ui(ui, 0.0, false, |ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(SPACING);
            let width = (ui.available_width() + SPACING) / columns as f32 - SPACING;
            let size = vec2(width, fitting.floor().clamp(width, width + CAPTION + 6.0));
            for (row, topics) in topics.chunks(columns).enumerate() {
                ui.horizontal(|ui| {
                    for (column, &topic) in topics.iter().enumerate() {
                        let is_chosen = row * columns + column == cursor.place();
                        let response = tile_ui(ui, topic, size, is_chosen, skin);
                        if is_chosen && follows {
                            response.scroll_to_me(None);
                        }
                        clicked = clicked.or(response.clicked().then_some(topic));
                    }
                });
            }
        });
    });
    clicked
}

fn tile_ui(ui: &mut Ui, topic: Topic, size: Vec2, is_chosen: bool, skin: Skin<'_>) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
    let name = topic.name(skin.catalog);
    links::set_accessible_label(&response, &name, is_chosen);
    if !ui.is_rect_visible(rect) {
        return response;
    }
    let (painter, picture) = (ui.painter(), rect.with_max_y(rect.bottom() - CAPTION + 4.0));
    links::paint_background(painter, &response, theme::CARD, is_chosen);
    // A tower's barrel sticks out of its square.
    let side = picture.size().min_elem() - if matches!(topic, Topic::Tower(..)) { 22.0 } else { 6.0 };
    layout::paint_glow(painter, picture.center(), side * 0.55, theme::FAINT.gamma_multiply(0.3));
    topic.paint(painter, Rect::from_center_size(picture.center(), Vec2::splat(side)), skin);
    let corner = rect.right_top() + vec2(-12.0, 12.0);
    match topic {
        Topic::Enemy(id) if skin.catalog.enemies[id].boss => {
            skin.paint(painter, skin.sprites.crown, corner, 20.0, Color32::WHITE);
        }
        Topic::Enemy(id) => {
            for (i, damage_type) in skin.catalog.enemies[id].resist.immunities().iter().take(3).enumerate() {
                skin.paint_badge(painter, corner + vec2(0.0, 16.0 * i as f32), 15.0, damage_type);
            }
        }
        Topic::Hero(id) => skin.paint_badge(painter, corner, 18.0, skin.catalog.heroes[id].strike.attack.damage_type),
        Topic::Tower(id, _) => {
            if let Some(attack) = skin.catalog.towers[id].tier(TierId::FIRST).and_then(|tier| tier.attack) {
                skin.paint_badge(painter, corner, 18.0, attack.damage_type);
            }
        }
    }
    let font = FontId::proportional(if size.x < 90.0 || layout::is_compact(ui) {
        ninefold_ui::Layout::of(ui.ctx()).text(11.0)
    } else {
        13.5
    });
    let mut job = LayoutJob::simple_singleline(name.clone(), font, theme::TEXT);
    // A single word must not break in its middle, so it keeps to one row and may fill that.
    let (max_rows, max_width) = if name.contains(' ') { (2, size.x - 10.0) } else { (1, size.x + SPACING) };
    (job.halign, job.wrap) = (Align::Center, TextWrapping { max_rows, max_width, ..job.wrap });
    job.sections.iter_mut().for_each(|section| section.format.line_height = Some(section.format.font_id.size));
    let words = painter.layout_job(job);
    let is_cut = words.elided;
    painter.galley(rect.center_bottom() - vec2(0.0, (CAPTION + words.size().y) / 2.0 + 4.0), words, theme::TEXT);
    if is_cut { response.on_hover_text(name) } else { response }
}
