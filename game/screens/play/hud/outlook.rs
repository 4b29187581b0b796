//! How much of what is still to come is immune, weak or resistant to each damage type.

use egui::{Align2, Color32, FontId, Rect, Sense, Ui, Vec2, vec2};
use ninefold_content::{DamageTypeId, Id, TierId};
use ninefold_ui::{Grade, Layout, Pointer, sentence, theme};

use super::matchups::{adjective, ink};
use super::view::HudView;
use super::widgets::tip_ui;
use crate::gameplay::outlook::{Outlook, Portion};

pub(super) const WIDTH: f32 = 3.0 * CELL.x + NAME + 20.0;
const CELL: Vec2 = vec2(62.0, 24.0);
/// The room for a type's name and its towers.
const NAME: f32 = 156.0;
/// Of the three shares together, on a narrow screen.
const LEAST_SHARES: f32 = 174.0;
const TOWER: f32 = 26.0;

/// "Waves 3 to 9".
pub(super) fn scope(outlook: &Outlook) -> String {
    match (outlook.waves.start + 1, outlook.waves.end) {
        (first, last) if first < last => format!("Waves {first} to {last}"),
        (_, last) => format!("Wave {last}"),
    }
}

/// A row for each damage type, with the level's towers that deal it.
pub(super) fn table_ui(ui: &mut Ui, outlook: &Outlook, view: HudView<'_>) {
    let (skin, towers) = (view.skin, &view.world.level().towers);
    let width = if Layout::of(ui.ctx()).is_compact() { ui.available_width() } else { WIDTH };
    let shares = (width - NAME - 20.0).clamp(LEAST_SHARES, WIDTH);
    let (_, head) = ui.allocate_space(vec2(width, 18.0));
    ui.painter().text(head.left_center(), Align2::LEFT_CENTER, scope(outlook), theme::bold_font(13.5), theme::TEXT);
    for (cell, grade) in cells(head.with_min_x(head.right() - shares)) {
        ui.painter().text(
            cell.center(),
            Align2::CENTER_CENTER,
            sentence(adjective(grade)),
            theme::bold_font(12.0),
            ink(grade),
        );
    }
    for (id, damage_type) in skin.catalog.damage_types.iter() {
        let (_, row) = ui.allocate_space(vec2(width, CELL.y + 6.0));
        let (name, shares) = row.split_left_right_at_x(row.right() - shares);
        let (painter, color) = (ui.painter_at(name), theme::legible(skin.color(id)));
        skin.paint_badge(&painter, name.left_center() + vec2(8.0, 0.0), 16.0, id);
        painter.text(
            name.left_center() + vec2(21.0, 0.0),
            Align2::LEFT_CENTER,
            &damage_type.name,
            FontId::proportional(13.0),
            color,
        );
        let dealers = towers
            .iter()
            .filter(|&&it| skin.catalog.towers[it].levels[0].attack.is_some_and(|it| it.damage_type == id));
        for (place, &tower) in dealers.take(((name.width() - 85.0) / (TOWER + 2.0)) as usize).enumerate() {
            let at = name.left_center() + vec2(102.0 + place as f32 * (TOWER + 2.0), 0.0);
            let picture = Rect::from_center_size(at, Vec2::splat(TOWER));
            skin.paint_tower(&painter, picture, tower, TierId::FIRST, Color32::WHITE);
            ui.interact(picture, ui.id().with(tower.index()), Sense::hover())
                .on_hover_text(&skin.catalog.towers[tower].name);
        }
        for (cell, grade) in cells(shares.shrink2(vec2(0.0, 3.0))) {
            cell_ui(ui, cell, (id, grade), "", outlook, view);
        }
    }
    let how = if Pointer::of(ui.ctx()).is_finger() { "Hold" } else { "Point at" };
    ui.label(theme::faint(format!(
        "Each wave counts alike, and within it each group by its health. {how} a share for its waves."
    )));
}

/// One type's three shares, each with its word.
pub(super) fn shares_ui(ui: &mut Ui, damage_type: DamageTypeId, outlook: &Outlook, view: HudView<'_>) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), CELL.y));
    for (cell, grade) in cells(row) {
        let word = if grade == Grade::Resistant { "resist" } else { adjective(grade) };
        cell_ui(ui, cell, (damage_type, grade), word, outlook, view);
    }
}

fn cells(row: Rect) -> impl Iterator<Item = (Rect, Grade)> {
    let size = vec2(row.width() / 3.0, row.height());
    let cell =
        move |place: usize| Rect::from_min_size(row.min + Vec2::X * size.x * place as f32, size).shrink2(Vec2::X);
    Grade::ALL.into_iter().enumerate().map(move |(place, grade)| (cell(place), grade))
}

/// A share, after the `word` for its grade or else its badge.
fn cell_ui(
    ui: &Ui,
    cell: Rect,
    (damage_type, grade): (DamageTypeId, Grade),
    word: &str,
    outlook: &Outlook,
    view: HudView<'_>,
) {
    let (painter, portion) = (ui.painter(), outlook.portion(damage_type, grade));
    painter.rect_filled(cell, 3, theme::BACKDROP);
    let Some(portion) = portion else {
        let words = if word.is_empty() { "–".to_owned() } else { format!("none {word}") };
        painter.text(cell.center(), Align2::CENTER_CENTER, words, FontId::proportional(12.0), theme::FAINT);
        return;
    };
    // A tint, since most shares are too small for a bar to show.
    painter.rect_filled(cell, 3, theme::BACKDROP.lerp_to_gamma(ink(grade), 0.05 + 0.45 * portion.share.sqrt() as f32));
    if word.is_empty() {
        view.skin.paint_grade(painter, cell.left_center() + vec2(12.0, 1.0), 12.0, damage_type, grade);
    }
    let share = format!("{:.0}% {word}", (portion.share * 100.0).max(1.0));
    painter.text(
        cell.right_center() - vec2(4.0, 0.0),
        Align2::RIGHT_CENTER,
        share.trim_end(),
        theme::bold_font(12.0),
        theme::TEXT,
    );
    let name = view.skin.catalog.damage_types[damage_type].name.to_lowercase();
    tip_ui(ui, cell, |ui| _ = ui.label(format!("{} to {name}: {}", sentence(adjective(grade)), waves(portion))));
}

fn waves(portion: &Portion) -> String {
    let numbers: Vec<_> = portion.waves.iter().map(ToString::to_string).collect();
    let (plural, more) =
        (if numbers.len() > 1 { "s" } else { "" }, if portion.has_more_waves { " and more" } else { "" });
    format!("wave{plural} {}{more}", numbers.join(", "))
}
