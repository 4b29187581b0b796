//! The map tool in the inspector: size, theme, kind, the palette and the list of paths.

use std::sync::Arc;

use egui::{Align, Layout, RichText, Ui, vec2};
use ninefold_content::{Pointer, limits};
use ninefold_ui::{Skin, theme};
use serde_json::Value;

use super::sketch::{List, Sketch};
use super::{MapTool, pointer};
use crate::action::Action;
use crate::level::OpenLevel;
use crate::project::id_of;
use crate::touch::Fit;
use crate::widgets::form::{Form, Number, WhenAbsent};

/// Two lines, whatever it says, so that nothing beneath it moves.
const HINT_HEIGHT: f32 = 34.0;

/// Picks one of the library's maps in place of the present one.
pub(crate) fn library_map_ui(ui: &mut Ui, open_level: &mut OpenLevel) {
    let library = Arc::clone(&open_level.library);
    let mut form = Form::new(open_level, Pointer::root());
    // A map that the level holds itself has no id.
    let linked = form.open_level.project().and_then(|project| project.map.as_deref()).map(|file| id_of(file).into());
    let written = linked.or_else(|| form.value("map"));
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
    /// The map's form. While the level only names a map, that is shown as the level's own would be.
    pub(super) fn form<'a>(&mut self, open_level: &'a mut OpenLevel) -> Form<'a> {
        let named = self.read(open_level).named_map.clone();
        Form::new(open_level, pointer()).with_fallback(named)
    }

    pub(crate) fn panel_ui(
        &mut self,
        ui: &mut Ui,
        open_level: &mut OpenLevel,
        skin: Skin<'_>,
        actions: &mut Vec<Action>,
    ) {
        let has_map =
            |sketch: &Sketch| ["paths", "width"].into_iter().any(|key| sketch.document().has(&pointer().key(key)));
        // Under an upright board few rows show, so the palette comes first.
        if ui.is_upright() && has_map(&self.sketch(open_level)) {
            self.tools_ui(ui, open_level, skin, actions);
        }
        library_map_ui(ui, open_level);
        let sketch = self.sketch(open_level);
        if !has_map(&sketch) {
            return;
        }
        let mut form = self.form(open_level);
        let tip = "In tiles. If something no longer fits, you are offered a crop";
        let side = |key, label| Number::whole(key, label, 1.0, 2..=limits::MAP_SIDE, tip).always_written();
        form.numbers_ui(ui, &[side("width", "Width"), side("height", "Height")]);
        let themes: Vec<_> = skin.catalog.themes.ids().map(|id| skin.catalog.themes.name(id)).collect();
        let default = themes.first().copied().map_or(WhenAbsent::Text("the first"), WhenAbsent::Id);
        form.choice_ui(ui, "theme", "Theme", default, themes.iter().copied());
        ui.horizontal(|ui| {
            form.label_ui(ui, "open", "Kind");
            self.kind_ui(ui, form.open_level, sketch.open);
        });

        ui.separator();
        if !ui.is_upright() {
            self.tools_ui(ui, open_level, skin, actions);
        }

        ui.label(theme::caption("Paths"));
        self.paths_ui(ui, open_level);
        if let Some(spot) = self.heat.as_ref().and_then(|heat| heat.hot_spot.as_ref()) {
            ui.label(RichText::new(&spot.words).size(12.5).color(theme::BAD));
        }
        ui.separator();
        let (art, by_theme) = (open_level.art(), WhenAbsent::Text("one of the theme's"));
        self.form(open_level).choice_ui(ui, "landmark", "Landmark", by_theme, art.names_in("props"));
    }

    /// The palette, and how to use the tool in hand.
    fn tools_ui(&mut self, ui: &mut Ui, open_level: &mut OpenLevel, skin: Skin<'_>, actions: &mut Vec<Action>) {
        let sketch = self.sketch(open_level);
        self.palette_ui(ui, open_level, skin, actions);
        let hint = self.hint(sketch.paths.get(self.path).is_none_or(|path| sketch.is_paved(path)), ui.is_finger());
        ui.allocate_ui_with_layout(vec2(ui.available_width(), HINT_HEIGHT), Layout::top_down(Align::Min), |ui| {
            ui.set_min_height(HINT_HEIGHT);
            ui.label(theme::faint(hint).size(12.0));
        });
    }

    fn kind_ui(&mut self, ui: &mut Ui, open_level: &mut OpenLevel, is_open: bool) {
        let roads = ui.add(theme::switch("Roads", !is_open)).on_hover_text("Walkers keep to the roads that you draw");
        let field = ui.add(theme::switch("Open field", is_open));
        let field =
            field.on_hover_text("Walkers take the shortest way between a path's points, and the player builds a maze");
        if !(if is_open { roads } else { field }).clicked() {
            return;
        }
        let (before, catalog) = (self.sketch(open_level), Arc::clone(open_level.catalog()));
        let is_done = match open_level.level().cloned() {
            _ if !is_open => self.change(open_level, |sketch| sketch.make_open(&catalog)),
            Some(level) => self.change(open_level, |sketch| sketch.pave(&level)),
            None => return self.note = Some("Roads follow the routes, so mend the level's errors first.".to_owned()),
        };
        if is_done {
            let after = self.sketch(open_level);
            let lost = |list| after.list(list).len() < before.list(list).len();
            let words = [
                (is_open, "Each route is now a road."),
                (!is_open, "Each path keeps its gate and its exit."),
                (!is_open && lost(List::Plots), "The plots are gone, so that a maze can be built."),
                (lost(List::Prebuilt), "Prebuilt structures that could not stay are gone."),
            ];
            self.note = Some(words.iter().filter(|it| it.0).map(|it| it.1).collect::<Vec<_>>().join(" "));
        }
    }
}
