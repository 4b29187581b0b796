//! The map tool in the inspector: size, theme, brushes and the list of paths.

use std::sync::Arc;

use egui::{Color32, Sense, Ui, Vec2};
use ninefold_content::{Pointer, TierId, limits};
use ninefold_ui::{Skin, theme};
use serde_json::Value;

use super::{Brush, MapTool, form, paths};
use crate::level::OpenLevel;
use crate::widgets::form::{Form, Number, WhenAbsent};
use crate::widgets::paint_tile;

/// Picks one of the library's maps in place of the present one.
pub(crate) fn library_map_ui(ui: &mut Ui, open_level: &mut OpenLevel) {
    let library = Arc::clone(&open_level.library);
    let mut form = Form::new(open_level, Pointer::root());
    // A map that the level holds itself has no id.
    let written = form.value("map");
    let present = written.as_ref().map_or(Some("meadow"), Value::as_str);
    // The map's own fields take the focus for its problems, and not this menu.
    let field_to_focus = form.open_level.field_to_focus.take_if(|wanted| wanted.steps().len() > 1);
    let ids = library.map_ids().map(Some);
    if let Some(id) = form.menu_ui(ui, "map", "Map", present, ids, |id| id.unwrap_or("this level's own")) {
        form.set("map", id.map(Value::from));
    }
    open_level.field_to_focus = field_to_focus.or(open_level.field_to_focus.take());
}

impl MapTool {
    pub(crate) fn panel_ui(&mut self, ui: &mut Ui, open_level: &mut OpenLevel, skin: Skin<'_>) {
        library_map_ui(ui, open_level);
        let mut form = form(open_level);
        if form.value("paths").is_none() && form.value("width").is_none() {
            return;
        }
        let paths = paths(form.value("paths"));
        let tip = "In tiles. If something no longer fits, you are offered a crop";
        let side = |key, label| Number::whole(key, label, 1.0, 2..=limits::MAP_SIDE, tip).always_written();
        form.numbers_ui(ui, &[side("width", "Width"), side("height", "Height")]);
        let themes: Vec<_> = skin.catalog.themes.ids().map(|id| skin.catalog.themes.name(id)).collect();
        let default = themes.first().copied().map_or(WhenAbsent::Text("the first"), WhenAbsent::Id);
        form.choice_ui(ui, "theme", "Theme", default, themes.iter().copied());

        form.section_ui(ui, "On the board");
        self.brushes_ui(ui, form.open_level.last_good().is_some_and(|level| level.hero.is_some()), skin);

        form.section_ui(ui, "Paths");
        self.paths_ui(ui, &mut form, &paths);
    }

    fn brushes_ui(&mut self, ui: &mut Ui, has_hero: bool, skin: Skin<'_>) {
        ui.horizontal_wrapped(|ui| {
            let first = skin.catalog.towers.ids().next().map(Brush::Tower);
            for (label, brush, on) in [
                ("Draw paths", Some(Brush::Paths), matches!(self.brush, Brush::Paths | Brush::NewPath(_))),
                ("Block tiles", Some(Brush::Blocks), self.brush == Brush::Blocks),
                ("Place towers", first, matches!(self.brush, Brush::Tower(_))),
            ] {
                self.brush = brush.filter(|_| ui.add(theme::switch(label, on)).clicked()).unwrap_or(self.brush);
            }
            if has_hero && ui.add(theme::switch("Place the hero", self.brush == Brush::Hero)).clicked() {
                self.brush = Brush::Hero;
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
            Brush::Hero => "Click the tile on which the hero starts and returns. Click it again for the keep.",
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
}
