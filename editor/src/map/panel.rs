//! The map tool in the inspector: size, theme, brushes and the list of paths.

use std::sync::Arc;

use egui::{Button, Color32, Sense, Ui, Vec2, vec2};
use ninefold_content::{Document, Pointer, TierId, Tile, limits};
use serde_json::{Value, json};

use super::{Brush, MapTool, form, paths, pointer, reshape, tiles};
use crate::form::{Form, Number, named};
use crate::inspector::paint_tile;
use crate::selection;
use crate::skin::{Skin, icon, theme};
use crate::workpiece::{Workpiece, put};

/// Picks one of the library's maps in place of the present one.
pub(crate) fn library_map_ui(ui: &mut Ui, work: &mut Workpiece) {
    let library = Arc::clone(&work.library);
    let mut form = Form::new(work, Pointer::root());
    let shown = match form.value("map") {
        Some(Value::String(id)) => id,
        Some(_) => "this level's own".to_owned(),
        None => "meadow".to_owned(),
    };
    // The map's own fields take the spotlight for its problems, and not this menu.
    let spotlight = form.work.spotlight.take_if(|wanted| wanted.steps().len() > 1);
    if let Some(id) = form.menu_ui(ui, "map", "Map", &shown, &library.map_ids().collect::<Vec<_>>()) {
        form.set("map", Some(id.into()));
    }
    work.spotlight = spotlight.or(work.spotlight.take());
}

impl MapTool {
    pub(crate) fn panel_ui(&mut self, ui: &mut Ui, work: &mut Workpiece, skin: Skin<'_>) {
        library_map_ui(ui, work);
        let mut form = form(work);
        if form.value("paths").is_none() && form.value("width").is_none() {
            return;
        }
        let paths = paths(&form);
        let used = paths.iter().flat_map(|(_, points)| points.iter().copied()).chain(tiles(form.value("blocked")));
        let least =
            used.fold(Tile::new(1, 1), |least, tile| Tile::new(least.x.max(tile.x + 1), least.y.max(tile.y + 1)));
        let side = |key, label, least: i32| {
            let range = (least as u32).min(limits::MAP_SIDE)..=limits::MAP_SIDE;
            Number::whole(key, label, 1.0, range, "Tiles. It shrinks as far as the paths and the blocked tiles allow")
                .kept()
        };
        form.numbers_ui(ui, &[side("width", "Width", least.x), side("height", "Height", least.y)]);
        let themes: Vec<_> = skin.catalog.themes.ids().map(|id| skin.catalog.themes.name(id)).collect();
        form.choice_ui(ui, "theme", "Theme", themes.first().unwrap_or(&"the first"), themes.iter().copied());

        form.section_ui(ui, "On the board");
        self.brushes_ui(ui, skin);

        form.section_ui(ui, "Paths");
        for (index, (id, points)) in paths.iter().enumerate().take(40) {
            ui.push_id(index, |ui| ui.horizontal(|ui| self.path_ui(ui, &mut form, index, id, points, paths.len())));
        }
        form.error_ui(ui, "paths");
        ui.horizontal(|ui| {
            if ui.add(theme::switch("+ New path", matches!(self.brush, Brush::NewPath(_)))).clicked() {
                self.brush = Brush::NewPath(None);
            }
            if ui
                .button("Start afresh")
                .on_hover_text("An empty map of this size, with a short path to draw on from")
                .clicked()
            {
                let row = form.number("height").unwrap_or(1.0) as u32 / 2;
                let first = json!([{ "id": paths.first().map(|path| &path.0), "points": [[0, row], [1, row]] }]);
                form.edit(None, |document| {
                    document.set(&pointer().key("paths"), &first);
                    document.remove(&pointer().key("blocked"));
                });
                self.brush = Brush::Paths;
            }
        });
        form.error_ui(ui, "blocked");
    }

    fn brushes_ui(&mut self, ui: &mut Ui, skin: Skin<'_>) {
        ui.horizontal(|ui| {
            let first = skin.catalog.towers.ids().next().map(Brush::Tower);
            for (label, brush, on) in [
                ("Draw paths", Some(Brush::Paths), matches!(self.brush, Brush::Paths | Brush::NewPath(_))),
                ("Block tiles", Some(Brush::Blocks), self.brush == Brush::Blocks),
                ("Place towers", first, matches!(self.brush, Brush::Tower(_))),
            ] {
                self.brush = brush.filter(|_| ui.add(theme::switch(label, on)).clicked()).unwrap_or(self.brush);
            }
        });
        ui.label(theme::faint(match self.brush {
            Brush::Paths => {
                "Click a tile to lead the path on to it. Drag a point to move it, and right-click one to remove it."
            }
            Brush::NewPath(None) => "Click the tile of its gate.",
            Brush::NewPath(Some(_)) => "Click where it goes first.",
            Brush::Blocks => "Click or drag to block tiles. Begin on a blocked one to free them.",
            Brush::Tower(_) => "Click a tile to put up a tower that stands from the start, or to take it away.",
        }));
        let Brush::Tower(chosen) = self.brush else { return ui.skip_ahead_auto_ids(1) };
        ui.horizontal_wrapped(|ui| {
            for (id, tower) in skin.catalog.towers.iter() {
                let (rect, response) = ui.allocate_exact_size(Vec2::splat(45.0), Sense::click());
                paint_tile(ui, &response, id == chosen, &tower.name);
                skin.paint_tower(ui.painter(), rect.shrink(3.0), id, TierId::FIRST, Color32::WHITE);
                if response.on_hover_text(&tower.name).clicked() {
                    self.brush = Brush::Tower(id);
                }
            }
        });
    }

    fn path_ui(&mut self, ui: &mut Ui, form: &mut Form<'_>, index: usize, id: &str, points: &[Tile], count: usize) {
        let path = pointer().key("paths").index(index);
        ui.spacing_mut().item_spacing.x = 3.0;
        if named(ui.add(theme::switch(icon::PENCIL_SIMPLE, index == self.path)), &format!("Work on {id}")).clicked() {
            (self.path, self.brush) = (index, Brush::Paths);
        }
        // The name is taken whole, since its groups follow it, and half of it may be another path's.
        let (remembered, field) = (ui.id().with("typed"), ui.id().with("id"));
        let mut typed = ui.data(|data| data.get_temp(remembered)).unwrap_or_else(|| id.to_owned());
        let edit = ui.add(egui::TextEdit::singleline(&mut typed).id(field).desired_width(150.0).margin(vec2(6.0, 3.0)));
        edit.widget_info(|| {
            egui::WidgetInfo::labeled(egui::WidgetType::TextEdit, true, format!("Name of path {}", index + 1))
        });
        form.spotlight(&path, &edit);
        if edit.has_focus() {
            ui.data_mut(|data| data.insert_temp(remembered, typed));
        } else {
            ui.data_mut(|data| data.remove::<String>(remembered));
            if typed != id && !ui.input(|input| input.key_pressed(egui::Key::Escape)) {
                rename(form, id, Some(&typed), |document| document.set(&path.key("id"), &typed.as_str().into()));
            }
        }
        if named(ui.button(icon::ARROWS_LEFT_RIGHT), &format!("Reverse {id}")).clicked() {
            reshape(form, index, points.iter().rev().copied().collect());
        }
        let remove = ui.add_enabled(count > 1, Button::new(icon::TRASH)).on_disabled_hover_text("A map needs a path");
        if named(remove, &format!("Delete {id}")).clicked() {
            // The others would take new names from their new places.
            let names = paths(form).into_iter().map(|path| path.0).enumerate().skip(index + 1);
            rename(form, id, None, |document| {
                names.for_each(|(later, id)| document.set(&pointer().key("paths").index(later).key("id"), &id.into()));
                document.remove(&path);
            });
        }
    }
}

/// Changes the map, and in the same step sends the groups of path `old` down `new`, or down the first path.
fn rename(form: &mut Form<'_>, old: &str, new: Option<&str>, change: impl FnOnce(&mut Document)) {
    let (work, document) = (&*form.work, form.work.document());
    let lists = (0..document.count(&selection::waves())).map(selection::groups).chain([selection::recurring()]);
    let fields = lists.flat_map(|list| (0..document.count(&list)).map(move |group| list.index(group).key("path")));
    let users: Vec<_> =
        fields.filter(|field| work.text(field).trim().to_lowercase() == old.trim().to_lowercase()).collect();
    form.edit(None, |document| {
        change(document);
        users.iter().for_each(|field| put(document, field, new.map(Value::from)));
    });
}
