//! The list of a map's paths. Groups follow a path that is renamed, and take the first when theirs is gone.

use egui::{Button, Key, TextEdit, Ui, WidgetInfo, WidgetType, vec2};
use ninefold_content::{Document, Pointer, Tile};
use ninefold_ui::{icon, theme};
use serde_json::{Value, json};

use super::{Brush, MapTool, pointer, reshape};
use crate::level::{as_text, put, selection};
use crate::widgets::form::Form;
use crate::widgets::{named, select_on_entry};

const MOST_PATHS: usize = 40;

type Paths = [(String, Vec<Tile>)];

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

impl MapTool {
    pub(super) fn paths_ui(&mut self, ui: &mut Ui, form: &mut Form<'_>, paths: &Paths) {
        for index in 0..paths.len().min(MOST_PATHS) {
            ui.push_id(index, |ui| ui.horizontal(|ui| self.path_ui(ui, form, index, paths)));
        }
        ui.horizontal(|ui| {
            if ui.add(theme::switch("+ New path", matches!(self.brush, Brush::NewPath(_)))).clicked() {
                self.brush = Brush::NewPath(None);
            }
            let tip = "An empty map of this size, with a short path to draw on from";
            if ui.button("Start afresh").on_hover_text(tip).clicked() {
                let row = form.number("height").unwrap_or(1.0) as u32 / 2;
                let first = json!([{ "id": paths.first().map(|path| &path.0), "points": [[0, row], [1, row]] }]);
                form.edit(None, |document| {
                    reroute(document, paths.get(1..).unwrap_or_default(), None);
                    document.set(&pointer().key("paths"), &first);
                    document.remove(&pointer().key("blocked"));
                });
                self.brush = Brush::Paths;
            }
        });
    }

    fn path_ui(&mut self, ui: &mut Ui, form: &mut Form<'_>, index: usize, paths: &Paths) {
        let (id, points) = &paths[index];
        ui.spacing_mut().item_spacing.x = 3.0;
        if named(ui.add(theme::switch(icon::PENCIL_SIMPLE, index == self.path)), &format!("Work on {id}")).clicked() {
            (self.path, self.brush) = (index, Brush::Paths);
        }
        name_ui(ui, form, index, paths);
        if named(ui.button(icon::ARROWS_LEFT_RIGHT), &format!("Reverse {id}")).clicked() {
            reshape(form, index, points.iter().rev().copied().collect());
        }
        let remove = ui.add_enabled(paths.len() > 1, Button::new(icon::TRASH));
        if named(remove.on_disabled_hover_text("A map needs a path"), &format!("Delete {id}")).clicked() {
            form.edit(None, |document| remove_path(document, index));
        }
    }
}

/// The name is written as it is typed, except while it is not free: the groups of two paths could not be parted again.
fn name_ui(ui: &mut Ui, form: &mut Form<'_>, index: usize, paths: &Paths) {
    let (id, path, field) = (&paths[index].0, pointer().key("paths").index(index), ui.id().with("id"));
    let is_focused =
        ui.memory(|memory| memory.has_focus(field)) || ui.ctx().read_response(field).is_some_and(|it| it.lost_focus());
    let always_written =
        ui.data(|data| data.get_temp::<Typing>(field)).filter(|typing| is_focused && typing.written == *id);
    let mut typing =
        always_written.unwrap_or_else(|| Typing { text: id.clone(), first: id.clone(), written: id.clone() });
    let is_free = |name: &str| {
        let others = paths.iter().enumerate().filter(|&(other, _)| other != index).map(|(_, path)| path.0.as_str());
        others.chain(["", "all"]).all(|other| !is_same(name, other))
    };
    let color = (!is_free(&typing.text)).then_some(theme::BAD);
    let edit = TextEdit::singleline(&mut typing.text).id(field).text_color_opt(color);
    let edit = ui.add(edit.desired_width(150.0).margin(vec2(6.0, 3.0)));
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
            reroute(document, &paths[index..=index], Some(name));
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
    reroute(document, paths.get(index..=index).unwrap_or_default(), None);
}

/// Sends the groups of the `old` paths down `new`, or down the first path.
fn reroute(document: &mut Document, old: &Paths, new: Option<&str>) {
    let lists = (0..document.count(&selection::waves())).map(selection::groups).chain([selection::recurring()]);
    let fields = lists.flat_map(|list| (0..document.count(&list)).map(move |group| list.index(group).key("path")));
    let is_user =
        |field: &Pointer| document.has(field) && old.iter().any(|(id, _)| is_same(&as_text(document.get(field)), id));
    let users: Vec<_> = fields.filter(is_user).collect();
    users.iter().for_each(|field| put(document, field, new.map(Value::from)));
}
