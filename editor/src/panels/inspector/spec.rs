//! A group's spec, as text, as a row of enemies and as immunity chips. All three edit the one string.

use egui::text::{LayoutJob, TextFormat};
use egui::{FontId, RichText, Sense, Stroke, StrokeKind, TextEdit, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use ninefold_content::{Catalog, DamageTypeId, Spec, SpecError};
use ninefold_ui::{Skin, describe, sentence, theme};

use super::completion::Completion;
use super::summary::summary_ui;
use crate::widgets::form::Form;
use crate::widgets::{fixes_ui, paint_tile, select_on_entry};

pub(super) fn spec_ui(ui: &mut Ui, form: &mut Form<'_>, skin: Skin<'_>) {
    let field = form.object.key("enemy");
    let mut text = form.open_level.text(&field);
    let parsed = Spec::parse(&text, skin.catalog);
    let spec = parsed.as_ref().ok().copied();
    theme::card().show(ui, |ui| ui.horizontal_top(|ui| summary_ui(ui, form, spec, skin)));

    let id = ui.id().with("enemy");
    let completion = Completion::of(&text, skin.catalog);
    let mut new_text = completion.as_ref().and_then(|completion| completion.taken_by_tab(ui, id));
    // The field would pull its cursor back into the shorter text.
    text = new_text.clone().unwrap_or(text);
    ui.horizontal(|ui| {
        let label = form.label_ui(ui, "enemy", "Spec");
        let mut layouter = |ui: &Ui, text: &str, _| ui.fonts(|fonts| fonts.layout_job(underlined(text, skin.catalog)));
        let edit = TextEdit::singleline(&mut text).id(id).layouter(&mut layouter).margin(vec2(6.0, 5.0));
        let edit = edit.hint_text(theme::faint("enemy.immunity.immunity")).desired_width(f32::INFINITY);
        let response = ui.add(edit.lock_focus(completion.is_some())).labelled_by(label.id);
        if response.changed() {
            form.put(&field, Some(text.as_str().into()));
        }
        select_on_entry(&response);
        form.focus_if_wanted(&field, &response);
    });

    // Of one height whatever it holds, so that nothing below jumps as one types.
    ui.horizontal_wrapped(|ui| {
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().item_spacing.x) = (19.0, 3.0);
        ui.set_min_height(20.0);
        let errors = Spec::parse(&text, skin.catalog).err().unwrap_or_default();
        new_text = match (Completion::of(&text, skin.catalog), errors.first()) {
            (Some(completion), _) => completion.ui(ui, id),
            (None, Some(error)) => {
                fault_ui(ui, form, &text, error);
                None
            }
            (None, None) => {
                ui.label(theme::faint("Type an enemy and its immunities, or click them."));
                None
            }
        }
        .or(new_text.take());
    });
    let picked = bases_ui(ui, spec, skin);
    form.section_ui(ui, "Immune to");
    let toggled = ui.add_enabled_ui(spec.is_some(), |ui| chips_ui(ui, spec, skin)).inner;
    if let Some(text) = new_text.or(picked.or(toggled).map(|spec| spec.print(skin.catalog))) {
        form.open_level.edit(None, |document| document.set(&field, &text.into()));
    }
}

fn underlined(text: &str, catalog: &Catalog) -> LayoutJob {
    let plain = TextFormat::simple(FontId::monospace(13.5), theme::TEXT);
    let faulty = TextFormat { color: theme::BAD, underline: Stroke::new(1.5_f32, theme::BAD), ..plain.clone() };
    let (mut job, mut done) = (LayoutJob::default(), 0);
    for span in Spec::parse(text, catalog).err().unwrap_or_default().iter().map(SpecError::span) {
        job.append(&text[done..span.start], 0.0, plain.clone());
        done = span.end;
        job.append(&text[span], 0.0, faulty.clone());
    }
    job.append(&text[done..], 0.0, plain);
    job
}

/// Says what is wrong, and offers the id that was probably meant.
fn fault_ui(ui: &mut Ui, form: &mut Form<'_>, text: &str, error: &SpecError) {
    let advice = error.replacement().map_or_else(|| format!(". {}", sentence(error.suggestion())), |_| String::new());
    ui.label(RichText::new(sentence(error) + &advice).size(12.5).color(theme::BAD));
    let (field, span) = (form.object.key("enemy"), error.span());
    fixes_ui(ui, form.open_level, (&field, text), |open_level| {
        let id = error.replacement()?;
        let mended = [&text[..span.start], id, &text[span.end..]].concat();
        open_level.fix(format!("Use {id}"), |document| document.set(&field, &mended.into()))
    });
}

fn bases_ui(ui: &mut Ui, spec: Option<Spec>, skin: Skin<'_>) -> Option<Spec> {
    let mut picked = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(2.0);
        for (base, enemy) in skin.catalog.enemies.iter() {
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(31.0), Sense::click());
            paint_tile(ui, &response, spec.is_some_and(|spec| spec.base == base), &enemy.name);
            skin.paint_enemy(ui.painter(), rect.shrink(2.0), Spec::plain(base));
            let response = response.on_hover_ui(|ui| {
                ui.label(theme::bold(&enemy.name, 14.0));
                ui.label(&enemy.description);
                describe::kind_behaviours(enemy, skin.catalog)
                    .into_iter()
                    .for_each(|way| drop(ui.label(theme::faint(way))));
                skin.resistances_ui(ui, &enemy.resist, enemy.resist.immunities());
            });
            if response.clicked() {
                picked = Some(Spec { base, ..spec.unwrap_or_default() });
            }
        }
    });
    picked
}

fn chips_ui(ui: &mut Ui, spec: Option<Spec>, skin: Skin<'_>) -> Option<Spec> {
    let spec = spec.unwrap_or_default();
    let size = vec2(((ui.available_width() - 8.0) / 3.0).floor(), 25.0);
    let mut toggled = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(4.0);
        for damage_type in skin.catalog.damage_types.ids() {
            if chip_ui(ui, size, spec, damage_type, skin) {
                toggled = Some(Spec { immunities: spec.immunities.toggled(damage_type), ..spec });
            }
        }
    });
    toggled
}

fn chip_ui(ui: &mut Ui, size: Vec2, spec: Spec, damage_type: DamageTypeId, skin: Skin<'_>) -> bool {
    let enemy = &skin.catalog.enemies[spec.base];
    let (name, color) = (&skin.catalog.damage_types[damage_type].name, theme::legible(skin.color(damage_type)));
    let is_added = spec.immunities.contains(damage_type);
    let is_inborn = enemy.resist.immunities().contains(damage_type) && !is_added;
    let on = is_added || is_inborn;

    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, ui.is_enabled(), on, name));
    let painter = ui.painter_at(rect);
    let edge = Stroke::new(
        1.0_f32,
        if response.hovered() || response.has_focus() { theme::TEXT } else { color.gamma_multiply(0.3) },
    );
    painter.rect(rect, 12, if on { color } else { theme::CARD }, edge, StrokeKind::Inside);
    let (ink, font) =
        if on { (theme::BACKDROP, theme::bold_font(12.5)) } else { (theme::TEXT, FontId::proportional(12.5)) };
    skin.paint(
        &painter,
        skin.sprites.glyph(damage_type),
        rect.left_center() + vec2(14.0, 0.0),
        14.0,
        if on { ink } else { color },
    );
    painter.text(rect.left_center() + vec2(26.0, 0.0), egui::Align2::LEFT_CENTER, name, font, ink);

    let response = response.on_disabled_hover_text("Mend the spec first");
    if is_inborn {
        response.on_hover_text(format!("{} is born with this immunity", enemy.name));
        return false;
    }
    response.clicked()
}
