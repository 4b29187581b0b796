//! What one of a group comes to: its portrait with its halos, its numbers, and what it takes from each damage type.

use egui::{Align2, FontId, Sense, Ui, Vec2, vec2};
use ninefold_content::{Factor, Group, Spec, Standing, Ticks, WaveNumber};
use ninefold_sim::Breed;
use ninefold_ui::{Grade, Skin, describe, short, theme};

use crate::touch::Fit;
use crate::widgets::form::Form;
use crate::widgets::{paint_group, paint_type};

/// With the rank and the affixes that are set by hand. What is rolled differs from one to the next.
fn breed(form: &Form<'_>, spec: Spec, skin: Skin<'_>) -> Breed {
    let times = |key| Factor::from_f64(form.number(key).unwrap_or(1.0));
    let group = Group { health: times("health"), speed: times("speed"), ..Group::plain(spec, skin.catalog) };
    let written = form.value("affixes").and_then(|list| list.as_array().cloned()).unwrap_or_default();
    let affixes = written.iter().filter_map(|id| skin.catalog.affixes.find(id.as_str()?).ok()).collect();
    let standing = Standing { rank: form.open_level.rank(&form.object), affixes, ..Standing::default() };
    Breed::of(&group, standing, WaveNumber::from_index(form.open_level.selection.wave), skin.catalog)
}

pub(super) fn summary_ui(ui: &mut Ui, form: &Form<'_>, spec: Option<Spec>, skin: Skin<'_>) {
    let (rect, portrait) = ui.allocate_exact_size(Vec2::splat(70.0), Sense::hover());
    paint_group(ui.painter(), rect, spec, skin);
    ui.vertical(|ui| {
        ui.set_width(ui.available_width());
        // Nothing here is tapped, and the card must be no higher with a spec than without one.
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (1.0, 26.0);
        let Some(spec) = spec else { return drop(ui.label(theme::faint("Mend the spec, or pick an enemy below."))) };
        let breed = breed(form, spec, skin);
        portrait.on_hover_text(&skin.catalog.enemies[spec.base].description);
        let color = breed.standing().rank.map_or(theme::TEXT, |rank| theme::color(skin.catalog.ranks[rank].color));
        ui.add(egui::Label::new(theme::bold(describe::title(&breed, skin.catalog), 15.0).color(color)).truncate());
        let (health, speed) = (short(breed.health.to_f64()), short(breed.speed.tiles() * Ticks::PER_SECOND as f64));
        let armor =
            Some(breed.armor.to_f64()).filter(|&armor| armor > 0.0).map(|it| format!(" · {} armour", short(it)));
        ui.add(
            egui::Label::new(theme::faint(format!("{health} health · {speed} tiles/s{}", armor.unwrap_or_default())))
                .truncate(),
        );
        ui.horizontal_wrapped(|ui| takes_ui(ui, &breed, skin));
    });
}

/// Each type's grade over its multiplier. Only those that are not 1 stand out.
fn takes_ui(ui: &mut Ui, breed: &Breed, skin: Skin<'_>) {
    ui.spacing_mut().item_spacing.x = 0.0;
    let width =
        (ui.available_width() / skin.catalog.damage_types.len() as f32).floor().clamp(17.0, ui.either(23.0, 36.0));
    for (id, damage_type) in skin.catalog.damage_types.iter() {
        let takes = if breed.immunities.contains(id) { Factor::ZERO } else { breed.resist.factor(id) };
        let factor = takes.to_f64();
        let (rect, response) = ui.allocate_exact_size(vec2(width, 31.0), Sense::hover());
        let mut painter = ui.painter().clone();
        painter.multiply_opacity(if factor == 1.0 { 0.45 } else { 1.0 });
        paint_type(&painter, rect.center_top() + vec2(0.0, 10.0), 15.0, id, Grade::of(takes), skin);
        let size = ui.text_size(10.5);
        let font = if factor == 1.0 { FontId::proportional(size) } else { theme::bold_font(size) };
        painter.text(rect.center_bottom(), Align2::CENTER_BOTTOM, short(factor), font, theme::TEXT);
        let words = || format!("Takes ×{} from {}", short(factor), damage_type.name.to_lowercase());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, words()));
        response.on_hover_ui(|ui| drop(ui.label(words())));
    }
}
