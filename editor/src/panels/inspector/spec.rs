//! A group's spec, as text, as a row of enemies and as chips for the damage types. All three edit the one string.

use egui::text::{LayoutJob, TextFormat};
use egui::{Align, FontId, RichText, Sense, Stroke, TextEdit, Ui, Vec2};
use ninefold_content::{Catalog, EnemyId, Named, Spec, SpecError};
use ninefold_ui::{Skin, describe, icon, sentence, theme};

use super::completion::Completion;
use super::grades::grades_ui;
use super::mending::mendings;
use super::summary::summary_ui;
use crate::level::OpenLevel;
use crate::level::grades::parts_of;
use crate::touch::Fit;
use crate::widgets::form::{Form, named_menu_ui};
use crate::widgets::{fixes_ui, named, paint_tile, select_on_entry};

/// Of the monospaced font, against its size.
const LETTER_WIDTH: f32 = 0.6;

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
        let (room, least) = (ui.available_width() - 14.0, ui.text_size(10.0));
        let mut layouter =
            |ui: &Ui, text: &str, _| ui.fonts(|it| it.layout_job(underlined(text, room, least, skin.catalog)));
        let edit = TextEdit::singleline(&mut text).id(id).layouter(&mut layouter).margin(ui.field_margin(5.0));
        let edit = edit.hint_text(theme::faint("enemy.immunity.weakness:200")).desired_width(f32::INFINITY);
        let edit = edit.vertical_align(Align::Center);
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
        ui.set_min_height(ui.dense_target(20.0));
        let errors = Spec::parse(&text, skin.catalog).err().unwrap_or_default();
        new_text = match (Completion::of(&text, skin.catalog), errors.first()) {
            (Some(completion), _) => completion.ui(ui, id),
            (None, Some(error)) => {
                fault_ui(ui, form, &text, error);
                None
            }
            (None, None) => {
                ui.label(theme::faint("Type a spec such as tank.fire.frost:200, or click."));
                None
            }
        }
        .or(new_text.take());
    });
    let parts = || spec.or_else(|| parts_of(&text, skin.catalog)).unwrap_or_default();
    let picked = bases_ui(ui, spec, form.open_level, skin).map(|base| Spec { base, ..parts() });
    grades_ui(ui, form, spec, skin);
    if let Some(text) = new_text.or(picked.map(|spec| spec.print(skin.catalog))) {
        form.open_level.edit(None, |document| document.set(&field, &text.into()));
    }
}

/// A long spec gets smaller letters, so that more of it fits in `room`.
fn underlined(text: &str, room: f32, least: f32, catalog: &Catalog) -> LayoutJob {
    let fitting = room / (LETTER_WIDTH * text.chars().count() as f32);
    let size = [13.5, 12.0].into_iter().find(|&size| size <= fitting).unwrap_or(least);
    let plain = TextFormat::simple(FontId::monospace(size), theme::TEXT);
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

/// Says what is wrong, and offers what was probably meant.
fn fault_ui(ui: &mut Ui, form: &mut Form<'_>, text: &str, error: &SpecError) {
    let advice = error.replacement().map_or_else(|| format!(". {}", sentence(error.suggestion())), |_| String::new());
    ui.label(RichText::new(sentence(error) + &advice).size(12.5).color(theme::BAD));
    let field = form.object.key("enemy");
    fixes_ui(ui, form.open_level, (&field, text), |open_level| {
        let fix = |(words, mended): (String, String)| open_level.fix(words, |it| it.set(&field, &mended.into()));
        mendings(text, error).into_iter().filter_map(fix).collect::<Vec<_>>()
    });
}

fn bases_ui(ui: &mut Ui, spec: Option<Spec>, open_level: &OpenLevel, skin: Skin<'_>) -> Option<EnemyId> {
    let mut picked = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(2.0);
        // A boss's later forms come with it, and would push the chips out of sight. They can still be typed.
        let stages = skin.catalog.enemies.iter().flat_map(|(_, enemy)| &enemy.stages);
        let forms: Vec<_> = stages.filter_map(|stage| stage.becomes).collect();
        let is_shown = |base| !forms.contains(&base) || spec.is_some_and(|spec| spec.base == base);
        for (base, enemy) in skin.catalog.enemies.iter().filter(|&(base, _)| is_shown(base)) {
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(ui.either(31.0, 40.0)), Sense::click());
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
                picked = Some(base);
            }
        }
        let menu = ui.menu_button(icon::MAGNIFYING_GLASS, |ui| {
            let (ids, present) =
                (open_level.ids(Named::Enemy), spec.map_or("", |spec| skin.catalog.enemies.name(spec.base)));
            let list = egui::ScrollArea::vertical().max_height(420.0).min_scrolled_height(420.0);
            list.show(ui, |ui| named_menu_ui(ui, Named::Enemy, &ids, present, open_level, skin))
                .inner
                .inspect(|_| ui.close_menu())
        });
        named(menu.response, "All enemies, by name");
        picked = menu.inner.flatten().and_then(|id| skin.catalog.enemies.find(&id).ok()).or(picked);
    });
    picked
}
