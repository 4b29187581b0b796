//! The list of a map's paths. Groups follow a path that is renamed, and take the first when theirs is gone.

use std::sync::Arc;

use egui::{Button, Key, TextEdit, Ui, WidgetInfo, WidgetType};
use ninefold_content::{Document, Pointer, Tile, limits};
use ninefold_ui::{icon, theme};
use serde_json::Value;

use super::sketch::Sketch;
use super::{MapTool, Tool, pointer, route};
use crate::level::{OpenLevel, as_text, put, selection};
use crate::touch::Fit;
use crate::widgets::form::{Form, Number};
use crate::widgets::{named, select_on_entry};

const MOST_PATHS: usize = 40;
const FIRST_PATH: &str = "Groups take the first path by default, so it is for walkers and open from the start";

/// A path's name while its field has the focus.
#[derive(Clone)]
struct Typing {
    text: String,
    /// The name when the typing began, and the one that it has last written.
    first: String,
    written: String,
}

fn is_same(id: &str, other: &str) -> bool {
    id.trim().to_lowercase() == other.trim().to_lowercase()
}

impl Sketch {
    /// Leaves only the first path: a short road to draw on from, or a walk across the field.
    fn start_afresh(&mut self) {
        let (row, exit) = (self.size[1] / 2, if self.open { self.size[0] - 1 } else { 1 });
        self.erase(|_| true);
        self.paths.truncate(1);
        self.reshape(0, vec![Tile::new(0, row), Tile::new(exit, row)]);
    }

    fn set_air(&mut self, index: usize, air: bool) {
        let Some(path) = self.paths.get_mut(index) else { return };
        path.air = air;
        if !air && !self.open {
            path.points = route::squared(path.points.iter().copied());
        }
        self.clear_road();
    }
}

impl MapTool {
    pub(super) fn paths_ui(&mut self, ui: &mut Ui, open_level: &mut OpenLevel) {
        let sketch = self.sketch(open_level);
        for index in 0..sketch.paths.len().min(MOST_PATHS) {
            ui.push_id(("path", index), |ui| ui.horizontal(|ui| self.path_ui(ui, open_level, index, &sketch)));
        }
        ui.horizontal(|ui| {
            if ui.add(theme::switch("+ New path", matches!(self.tool, Tool::NewPath(_)))).clicked() {
                self.take(Tool::NewPath(None));
            }
            if ui
                .button("Start afresh")
                .on_hover_text("An empty map of this size, with one path to go on from")
                .clicked()
            {
                self.take(Tool::Paths);
                self.change(open_level, Sketch::start_afresh);
            }
        });
    }

    fn path_ui(&mut self, ui: &mut Ui, open_level: &mut OpenLevel, index: usize, sketch: &Arc<Sketch>) {
        let (path, object) = (&sketch.paths[index], pointer().key("paths").index(index));
        let id = &path.id;
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (3.0, ui.either(6.0, 10.0));
        if named(ui.add(theme::switch(icon::PENCIL_SIMPLE, index == self.path)), &format!("Work on {id}")).clicked() {
            self.path = index;
            self.take(Tool::Paths);
        }
        let mut form = self.form(open_level);
        name_ui(ui, &mut form, index, sketch);
        let opens = Number::whole("opens", "Opens", 1.0, 1..=limits::WAVES as u32, "The first wave that can take it");
        ui.add_enabled_ui(index > 0 || form.get(&object.key("opens")).is_some(), |ui| {
            let field = form.number_ui(ui, &object.key("opens"), &opens.prefixed("Wave "), 66.0);
            field.widget_info(|| WidgetInfo::labeled(WidgetType::DragValue, true, format!("{id} opens at wave")));
            field.on_disabled_hover_text(FIRST_PATH);
        });
        let air = ui.add_enabled(index > 0 || path.air, theme::switch(icon::BIRD, path.air));
        if named(air.on_disabled_hover_text(FIRST_PATH), &format!("Flyers only on {id}")).clicked() {
            self.change(open_level, |sketch| sketch.set_air(index, !path.air));
        }
        if named(ui.button(icon::ARROWS_LEFT_RIGHT), &format!("Reverse {id}")).clicked() {
            self.change(open_level, |sketch| sketch.reshape(index, path.points.iter().rev().copied().collect()));
        }
        let remove = ui.add_enabled(sketch.paths.len() > 1, Button::new(icon::TRASH));
        if named(remove.on_disabled_hover_text("A map needs a path"), &format!("Delete {id}")).clicked() {
            let catalog = Arc::clone(open_level.catalog());
            self.change(open_level, |new| {
                new.paths.retain(|other| other != path);
                new.drop_misplaced_towers(&catalog);
            });
        }
    }
}

/// The name is written as it is typed, except while it is not free: the groups of two paths could not be parted again.
fn name_ui(ui: &mut Ui, form: &mut Form<'_>, index: usize, sketch: &Sketch) {
    let paths = &sketch.paths;
    let (id, path, field) = (&paths[index].id, pointer().key("paths").index(index), ui.id().with("id"));
    let is_focused =
        ui.memory(|memory| memory.has_focus(field)) || ui.ctx().read_response(field).is_some_and(|it| it.lost_focus());
    let always_written =
        ui.data(|data| data.get_temp::<Typing>(field)).filter(|typing| is_focused && typing.written == *id);
    let mut typing =
        always_written.unwrap_or_else(|| Typing { text: id.clone(), first: id.clone(), written: id.clone() });
    let is_free = |name: &str| {
        let others = paths.iter().enumerate().filter(|&(other, _)| other != index).map(|(_, path)| path.id.as_str());
        others.chain(["", "all"]).all(|other| !is_same(name, other))
    };
    let color = (!is_free(&typing.text)).then_some(theme::BAD);
    let edit = TextEdit::singleline(&mut typing.text).id(field).text_color_opt(color);
    let edit = ui.add(
        edit.desired_width(if ui.is_upright() { 160.0 } else { ui.either(98.0, 60.0) }).margin(ui.field_margin(3.0)),
    );
    edit.widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, true, format!("Name of path {}", index + 1)));
    select_on_entry(&edit);
    form.focus_if_wanted(&path, &edit);
    if edit.has_focus() && !is_free(&typing.text) {
        edit.show_tooltip_text(match typing.text.trim() {
            "" => "A path needs a name.".to_owned(),
            name if is_same(name, "all") => "“all” stands for every path.".to_owned(),
            name => format!("There is a path “{name}” already."),
        });
    }

    if !edit.has_focus() && (!is_free(&typing.text) || ui.input(|input| input.key_pressed(Key::Escape))) {
        typing.written.clone_from(&typing.first);
    } else if is_free(&typing.text) {
        typing.written.clone_from(&typing.text);
    }
    if typing.written != *id {
        let (key, name) = (path.key("id"), typing.written.as_str());
        form.edit(Some(&key), |document| {
            document.set(&key, &name.into());
            reroute(document, id, Some(name));
        });
    }
    ui.data_mut(|data| data.insert_temp(field, typing));
}

pub(super) fn remove_path(document: &mut Document, index: usize) {
    let list = pointer().key("paths");
    let paths = super::paths(document.get(&list));
    // The others would take new names from their new places.
    for (later, (id, _)) in paths.iter().enumerate().skip(index + 1) {
        document.set(&list.index(later).key("id"), &id.as_str().into());
    }
    document.remove(&list.index(index));
    paths.get(index).into_iter().for_each(|(id, _)| reroute(document, id, None));
}

/// Sends the groups of the `old` path down `new`, or down the first path. Triggers that open it follow.
fn reroute(document: &mut Document, old: &str, new: Option<&str>) {
    let lists = (0..document.count(&selection::waves()))
        .map(selection::groups)
        .chain([selection::recurring(), Pointer::root().key("triggers")]);
    let fields = lists.flat_map(|list| (0..document.count(&list)).map(move |group| list.index(group).key("path")));
    let is_user = |field: &Pointer| document.has(field) && is_same(&as_text(document.get(field)), old);
    let users: Vec<_> = fields.filter(is_user).collect();
    users.iter().for_each(|field| put(document, field, new.map(Value::from)));
}
