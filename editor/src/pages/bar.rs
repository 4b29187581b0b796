//! The row under the toolbar: the pages, and for a project its levels and its maps.

use egui::{Align, ComboBox, Label, Layout, Ui, WidgetInfo, WidgetType};
use ninefold_content::{FileShape, Pointer};
use ninefold_scores::LevelProof;
use ninefold_storage::file_name;
use ninefold_ui::{icon, theme};

use super::Page;
use crate::level::selection::Part;
use crate::level::tables::{id_refusal, typed_id};
use crate::level::{OpenLevel, as_text, problem_text};
use crate::project::{Project, fresh_level, id_of, level_file};
use crate::touch::Fit;
use crate::widgets::{ask_menu_ui, named};

pub(crate) fn bar_ui(ui: &mut Ui, page: &mut Page, open_level: &mut OpenLevel) {
    let project = open_level.project().cloned();
    let row = Layout::left_to_right(Align::Center).with_main_wrap(ui.is_tablet());
    ui.allocate_ui_with_layout(egui::vec2(ui.available_width(), ui.spacing().interact_size.y), row, |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        if ui.is_tablet() {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        }
        let pages = [
            (Page::Level, icon::WAVES, if project.is_some() { "Levels" } else { "Level" }),
            (Page::Tables, icon::TABLE, "Tables"),
            (Page::Art, icon::IMAGE, "Art"),
            (Page::Campaign, icon::MAP_TRIFOLD, "Campaign"),
            (Page::Pack, icon::PACKAGE, "Pack"),
        ];
        for (other, icon, words) in pages.into_iter().take(if project.is_some() { 5 } else { 3 }) {
            // An upright tablet needs the room for the levels' buttons.
            let is_short = ui.is_upright() && project.is_some() && *page == Page::Level && other != Page::Level;
            let shown = if is_short { icon.to_owned() } else { format!("{icon} {words}") };
            let button = ui.add(theme::switch(shown, *page == other).min_size(egui::Vec2::splat(ui.target(0.0))));
            button.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, format!("{words} page")));
            *page = if button.clicked() { other } else { *page };
        }
        ui.separator();
        match &project {
            Some(project) if *page == Page::Level => levels_ui(ui, project, open_level),
            Some(_) => {}
            None => drop(ui.label(theme::faint("What you change here is kept in this level."))),
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let mut errors = open_level
                .project_report()
                .problems()
                .iter()
                .filter(|it| it.severity() == ninefold_content::Severity::Error);
            if let Some(error) = errors.next() {
                let words =
                    theme::faint(format!("{} The board waits for this: {}", icon::WARNING, problem_text(error)))
                        .color(theme::BAD);
                *page = if ui.add(Label::new(words).truncate().sense(egui::Sense::click())).clicked() {
                    Page::Pack
                } else {
                    *page
                };
            }
        });
    });
}

fn title(project: &Project, file: &str) -> String {
    let name = project.files.document(file).and_then(|level| level.get(&Pointer::root().key("name")));
    name.map_or_else(|| id_of(file).to_owned(), |name| as_text(Some(name)))
}

fn levels_ui(ui: &mut Ui, project: &Project, open_level: &mut OpenLevel) {
    let levels = project.levels(&open_level.library);
    let menu = ComboBox::from_id_salt("levels")
        .selected_text(title(project, &project.level))
        .width(170.0)
        .height(480.0)
        .truncate();
    let menu = ui.allocate_ui([176.0, ui.target(26.0)].into(), |ui| {
        menu.show_ui(ui, |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            for (number, file) in (1..).zip(&levels) {
                if ui.selectable_label(*file == project.level, format!("{number}  {}", title(project, file))).clicked()
                {
                    open_level.open_project_level(file);
                }
            }
            maps_ui(ui, project, &levels, open_level);
        })
    });
    menu.inner.response.widget_info(|| WidgetInfo::labeled(WidgetType::ComboBox, true, "The pack's levels and maps"));

    let stem = |name: &str| file_name(name).trim_end_matches(".json").to_owned();
    let level_refusal = |id: &str| id_refusal(id, project.files.bytes(&level_file(id)).is_some());
    let name_refusal = |name: &str| {
        if name.trim().is_empty() { Some("Type a name first".to_owned()) } else { level_refusal(&stem(name)) }
    };
    let new = ask_menu_ui(ui, ["+ Level", "Add a level", "The new level's name"], "", name_refusal);
    let copy = ask_menu_ui(ui, [icon::COPY, "Duplicate this level", "The copy's name"], "", name_refusal);
    let fresh = new.map(|name| (name, fresh_level("", &open_level.library)));
    if let Some((name, mut level)) = fresh.or(copy.map(|name| (name, project.stored_level(&open_level.library)))) {
        level.set(&Pointer::root().key("name"), &name.trim().into());
        [LevelProof::pointer(), Pointer::root().key("export")].iter().for_each(|key| level.remove(key));
        open_level.add_project_level(&stem(&name), level);
    }
    ui.add_enabled_ui(levels.contains(&project.level), |ui| {
        let words = [
            icon::PENCIL_SIMPLE,
            "Rename this level's file",
            "Its id. Players' stars go by it, so keep it once the pack is out",
        ];
        if let Some(id) = ask_menu_ui(ui, words, id_of(&project.level), |id| level_refusal(&typed_id(id))) {
            open_level.rename_project_file(&project.level, &typed_id(&id));
        }
        if named(ui.button(icon::TRASH), "Delete this level").clicked() {
            open_level.remove_project_level(&project.level);
        }
    });
    if open_level.selection.part == Part::Map {
        map_file_ui(ui, project, open_level);
    }
}

/// A map is edited in a level that names it.
fn maps_ui(ui: &mut Ui, project: &Project, levels: &[String], open_level: &mut OpenLevel) {
    for map in project.files.of_shape(FileShape::Map) {
        if !ui.selectable_label(false, format!("{} Map {}", icon::MAP_TRIFOLD, id_of(map))).clicked() {
            continue;
        }
        let names_it = |file: &&String| {
            project.files.document(file).and_then(|level| project.map_of(level)).as_deref() == Some(map)
        };
        if let Some(user) = levels.iter().find(names_it) {
            open_level.open_project_level(user);
        } else {
            let mut level = fresh_level("", &open_level.library);
            level.set(&Pointer::root().key("map"), &id_of(map).into());
            let id = (1..)
                .map(|number| format!("{}_{number}", id_of(map)))
                .find(|id| project.files.bytes(&level_file(id)).is_none());
            open_level.add_project_level(&id.unwrap_or_default(), level);
        }
        open_level.choose(open_level.selection.with(Part::Map), None);
    }
}

fn map_file_ui(ui: &mut Ui, project: &Project, open_level: &mut OpenLevel) {
    let library = open_level.library.clone();
    let refusal = |id: &str| id_refusal(&typed_id(id), library.map_ids().any(|other| other == typed_id(id)));
    if let Some(map) = &project.map {
        let file = format!("{} {map}", icon::MAP_TRIFOLD);
        let words = [&*file, "Rename this map's file", "Every level that names this map shares your changes. Its id"];
        ask_menu_ui(ui, words, id_of(map), refusal)
            .into_iter()
            .for_each(|id| open_level.rename_project_file(map, &typed_id(&id)));
    } else if open_level.document().has(&Pointer::root().key("map").key("paths")) {
        let words = ["Share this map", "Let other levels use this map", "The map's id"];
        ask_menu_ui(ui, words, id_of(&project.level), refusal)
            .into_iter()
            .for_each(|id| open_level.share_map(&typed_id(&id)));
    }
}
