//! The list at the left: the level, its waves and its recurring groups.

mod row;

use egui::{Button, Rect, ScrollArea, TextEdit, TopBottomPanel, Ui, vec2};
use ninefold_ui::{Skin, icon, theme};
use row::{recurring_ui, wave_ui};

use crate::action::Action;
use crate::reorder::handle_ui;
use crate::selection::{self, Part, Selection};
use crate::workpiece::Workpiece;

const ROW: f32 = 56.0;

pub(crate) fn search_id() -> egui::Id {
    egui::Id::new("search")
}

#[derive(Default)]
pub(crate) struct Outline {
    /// The waves that the search has found, with the words and the revision that they were found for.
    found: Option<(String, u64, Vec<usize>)>,
}

impl Outline {
    pub(crate) fn ui(&mut self, ui: &mut Ui, work: &mut Workpiece, skin: Skin<'_>, actions: &mut Vec<Action>) {
        ui.horizontal(|ui| {
            for (part, icon, label) in [(Part::Level, icon::GEAR, "Settings"), (Part::Map, icon::MAP_TRIFOLD, "Map")] {
                let button = ui
                    .add_sized(vec2(91.0, 28.0), theme::switch(format!("{icon} {label}"), work.selection.part == part));
                let name = if part == Part::Level { "Level settings" } else { "Map tool" };
                button.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, name));
                if button.clicked() {
                    work.selection.part = part;
                }
            }
        });
        let bottom = TopBottomPanel::bottom("recurring").frame(egui::Frame::NONE).show_separator_line(false);
        bottom.show_inside(ui, |ui| recurring_list_ui(ui, work, skin, actions));

        heading_ui(ui, "Waves", |ui| {
            Action::AddWave.button_ui(ui, Button::new("+ Add"), "Add a wave", None, actions);
            Action::Generate.button_ui(
                ui,
                Button::new(icon::DICE_FIVE),
                "Generate waves from the roster",
                None,
                actions,
            );
        });
        let hint = theme::hint(format!("{} Enemy, type or rank", icon::MAGNIFYING_GLASS));
        let search =
            ui.add(TextEdit::singleline(&mut work.query).id(search_id()).hint_text(hint).margin(vec2(6.0, 3.0)));
        search.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::TextEdit, true, "Search"));
        if search.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Escape)) {
            work.query.clear();
        } else if search.lost_focus()
            && ui.input(|input| input.key_pressed(egui::Key::Enter))
            && let Some(&wave) = work.found_waves().first().filter(|_| work.is_searching())
        {
            work.choose(Selection { wave, part: Part::Wave }, None);
        }
        self.waves_ui(ui, work, skin, actions);
    }

    fn waves_ui(&mut self, ui: &mut Ui, work: &mut Workpiece, skin: Skin<'_>, actions: &mut Vec<Action>) {
        self.found.take_if(|(query, revision, _)| *query != work.query || *revision != work.revision());
        let search = || (work.query.clone(), work.revision(), work.found_waves());
        let found = work.is_searching().then(|| &self.found.get_or_insert_with(search).2);
        if let Some(found) = found
            && ui.add_enabled(!found.is_empty(), Button::new(format!("Select the {} found", found.len()))).clicked()
        {
            work.choose(work.selection.with(Part::Wave), found.iter().copied());
        }
        let count = found.map_or(work.document().count(&selection::waves()), Vec::len);
        let list = ScrollArea::vertical().id_salt("waves").auto_shrink(false).drag_to_scroll(false);
        list.show_rows(ui, ROW, count, |ui, rows| {
            let selected = work.selection.wave;
            follow(ui, found.map_or(Some(selected), |found| found.binary_search(&selected).ok()), &rows, ROW);
            for wave in rows.map(|row| found.map_or(row, |found| found[row])) {
                let row = wave_ui(ui, work, skin, wave);
                let pitch = found.is_none().then_some(ROW + ui.spacing().item_spacing.y);
                handle_ui(ui, &row, Selection { wave, part: Part::Wave }, pitch, work, actions);
            }
        });
    }
}

fn recurring_list_ui(ui: &mut Ui, work: &mut Workpiece, skin: Skin<'_>, actions: &mut Vec<Action>) {
    ui.add_space(4.0);
    if work.last_good().is_some_and(|level| level.endless) {
        ui.label(theme::faint(format!("{} Generated waves follow", icon::INFINITY)));
    }
    heading_ui(ui, "Recurring", |ui| {
        Action::AddRecurring.button_ui(ui, Button::new("+ Add"), "Add a group that repeats over waves", None, actions);
    });
    let (count, pitch) = (work.document().count(&selection::recurring()), ROW + ui.spacing().item_spacing.y);
    let height = (count as f32).min(2.4) * pitch;
    let list = ScrollArea::vertical().id_salt("recurring").min_scrolled_height(height).max_height(height);
    list.drag_to_scroll(false).show_rows(ui, ROW, count, |ui, rows| {
        follow(ui, if let Part::Recurring(group) = work.selection.part { Some(group) } else { None }, &rows, ROW);
        for group in rows {
            let here = work.selection.with(Part::Recurring(group));
            let row = recurring_ui(ui, work, skin, here);
            handle_ui(ui, &row, here, Some(pitch), work, actions);
        }
    });
}

/// Scrolls a list to its selected row whenever that changes. The row may be far outside those that are laid out.
pub(crate) fn follow(ui: &mut Ui, selected: Option<usize>, shown: &std::ops::Range<usize>, height: f32) {
    let id = ui.id().with("followed");
    let before = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, None), selected));
    if let Some(row) = selected.filter(|_| before != selected) {
        let below = (row as f32 - shown.start as f32) * (height + ui.spacing().item_spacing.y);
        ui.scroll_to_rect(Rect::from_min_size(ui.cursor().min + vec2(0.0, below), vec2(1.0, height)), None);
    }
}

fn heading_ui(ui: &mut Ui, title: &str, buttons_ui: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.label(theme::caption(title));
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), buttons_ui);
    });
}
