//! Things that a key can name, shown by their pictures and their names.

use egui::{Align2, Color32, FontId, Rect, Sense, Ui, vec2};
use ninefold_content::{Named, Spec, TierId};
use ninefold_ui::{Skin, theme};

use crate::level::OpenLevel;
use crate::touch::Fit;
use crate::widgets::{Finder, paint_picture, paint_tile};

const ROW: f32 = 30.0;

/// Nothing is painted for what has no picture.
pub(crate) fn paint_named(
    ui: &Ui,
    rect: Rect,
    named: Named,
    id: &str,
    open_level: &OpenLevel,
    skin: Skin<'_>,
) -> Option<()> {
    let (painter, catalog) = (ui.painter(), skin.catalog);
    let sprite = |uv| skin.paint(painter, uv, rect.center(), rect.height(), Color32::WHITE);
    let badge = |damage_type| skin.paint_badge(painter, rect.center(), rect.height() * 0.8, damage_type);
    let disc = |color| _ = painter.circle_filled(rect.center(), rect.height() * 0.35, theme::color(color));
    match named {
        _ if !ui.is_rect_visible(rect) => {}
        Named::DamageType => badge(catalog.damage_types.find(id).ok()?),
        Named::Status => badge(catalog.statuses[catalog.statuses.find(id).ok()?].damage_type),
        Named::Enemy => skin.paint_enemy(painter, rect, Spec::plain(catalog.enemies.find(id).ok()?)),
        Named::Tower => skin.paint_tower(painter, rect, catalog.towers.find(id).ok()?, TierId::FIRST, Color32::WHITE),
        Named::Hero => skin.paint_hero(painter, rect, catalog.heroes.find(id).ok()?, Color32::WHITE),
        Named::Power => sprite(skin.sprites.power(catalog.powers.find(id).ok()?)),
        Named::Item => sprite(skin.sprites.item(catalog.items.find(id).ok()?)),
        Named::Terrain => skin.paint_terrain(painter, rect, catalog.terrain.find(id).ok()?),
        Named::Rank => disc(catalog.ranks[catalog.ranks.find(id).ok()?].color),
        Named::Theme => disc(catalog.themes[catalog.themes.find(id).ok()?].ground),
        _ => {
            let name = format!("{}/{id}", named.art_folder()?);
            let mut files = [&catalog.art, open_level.library.art()]
                .into_iter()
                .flat_map(|art| [art.get(&name), art.get(&format!("{name}_1"))]);
            paint_picture(ui, rect, files.find_map(|file| file)?, &[]);
        }
    }
    Some(())
}

/// A menu of ids, which typing narrows.
pub(crate) fn named_menu_ui(
    ui: &mut Ui,
    named: Named,
    ids: &[String],
    present: &str,
    open_level: &OpenLevel,
    skin: Skin<'_>,
) -> Option<String> {
    let (found, taken) = Finder::ui(ui).narrow(ids, |id| id);
    named_rows_ui(ui, named, &found, present, open_level, skin).or(taken)
}

/// A row for each id. Returns the one that is clicked.
pub(crate) fn named_rows_ui(
    ui: &mut Ui,
    named: Named,
    ids: &[String],
    present: &str,
    open_level: &OpenLevel,
    skin: Skin<'_>,
) -> Option<String> {
    let entries = skin.catalog.entries(named.table().unwrap_or_default());
    let width = ui.available_width().clamp(210.0, 300.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    if ids.is_empty() {
        ui.label(theme::faint("There are none."));
    }
    let mut is_clicked = |id: &&String| {
        let (rect, response) = ui.allocate_exact_size(vec2(width, ui.target(ROW)), Sense::click());
        paint_tile(ui, &response, *id == present, id);
        let name = entries.iter().find(|(other, _)| other == id).map_or(id.as_str(), |(_, name)| name);
        let picture =
            Rect::from_center_size(rect.left_center() + vec2(ROW / 2.0 + 2.0, 0.0), vec2(ROW - 3.0, ROW - 3.0));
        paint_named(ui, picture, named, id, open_level, skin);
        let (painter, font) = (ui.painter_at(rect), FontId::proportional(13.5));
        let words = painter.text(picture.right_center() + vec2(6.0, 0.0), Align2::LEFT_CENTER, name, font, theme::TEXT);
        if name.to_lowercase().replace(' ', "_") != **id {
            painter.text(
                words.right_center() + vec2(8.0, 0.0),
                Align2::LEFT_CENTER,
                id,
                FontId::proportional(ui.text_size(11.5)),
                theme::FAINT,
            );
        }
        response.clicked()
    };
    ids.iter().filter(|id| is_clicked(id)).last().cloned()
}
