//! The list at the left: the level, its waves and its recurring groups.

mod row;

use egui::{Button, ComboBox, TextEdit, TopBottomPanel, Ui, vec2};
use ninefold_ui::{Skin, icon, theme};
use row::{recurring_ui, wave_ui};

use crate::action::Action;
use crate::level::OpenLevel;
use crate::level::selection::{self, Part, Selection};
use crate::level::variants::VariantSlot;
use crate::touch::{self, Fit};
use crate::widgets::named;
use crate::widgets::rows::{interact_ui, scroll_to_selected};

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
    pub(crate) fn ui(&mut self, ui: &mut Ui, open_level: &mut OpenLevel, skin: Skin<'_>, actions: &mut Vec<Action>) {
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.x = 4.0;
            for (part, icon, label, width) in
                [(Part::Level, icon::GEAR, "Settings", 86.0), (Part::Map, icon::MAP_TRIFOLD, "Map", 64.0)]
            {
                let button = ui.add_sized(
                    vec2(width, ui.target(28.0)),
                    theme::switch(format!("{icon} {label}"), open_level.selection.part == part),
                );
                let name = if part == Part::Level { "Level settings" } else { "Map tool" };
                button.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, name));
                if button.clicked() {
                    open_level.selection.part = part;
                }
            }
        });
        let bottom = TopBottomPanel::bottom("recurring").frame(egui::Frame::NONE).show_separator_line(false);
        bottom.show_inside(ui, |ui| recurring_list_ui(ui, open_level, skin, actions));
        let above = TopBottomPanel::bottom("variant").frame(egui::Frame::NONE).show_separator_line(false);
        above.show_inside(ui, |ui| variant_ui(ui, open_level));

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
        let hint = theme::hint(format!("{} Enemy, type, rank", icon::MAGNIFYING_GLASS));
        let search = ui.add(
            TextEdit::singleline(&mut open_level.query).id(search_id()).hint_text(hint).margin(ui.field_margin(3.0)),
        );
        search.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::TextEdit, true, "Search"));
        if search.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Escape)) {
            open_level.query.clear();
        } else if search.lost_focus()
            && ui.input(|input| input.key_pressed(egui::Key::Enter))
            && let Some(&wave) = open_level.found_waves().first().filter(|_| open_level.is_searching())
        {
            open_level.choose(Selection { wave, part: Part::Wave }, None);
        }
        self.waves_ui(ui, open_level, skin, actions);
    }

    fn waves_ui(&mut self, ui: &mut Ui, open_level: &mut OpenLevel, skin: Skin<'_>, actions: &mut Vec<Action>) {
        self.found.take_if(|(query, revision, _)| *query != open_level.query || *revision != open_level.revision());
        let search = || (open_level.query.clone(), open_level.revision(), open_level.found_waves());
        let found = open_level.is_searching().then(|| &self.found.get_or_insert_with(search).2);
        if let Some(found) = found
            && ui.add_enabled(!found.is_empty(), Button::new(format!("Select the {} found", found.len()))).clicked()
        {
            open_level.choose(open_level.selection.with(Part::Wave), found.iter().copied());
        }
        let count = found.map_or(open_level.document().count(&selection::waves()), Vec::len);
        let list = touch::list(ui, "waves").auto_shrink(false);
        list.show_rows(ui, ROW, count, |ui, rows| {
            let selected = open_level.selection.wave;
            scroll_to_selected(
                ui,
                found.map_or(Some(selected), |found| found.binary_search(&selected).ok()),
                &rows,
                ROW,
            );
            for wave in rows.map(|row| found.map_or(row, |found| found[row])) {
                let row = wave_ui(ui, open_level, skin, wave);
                let pitch = found.is_none().then_some(ROW + ui.spacing().item_spacing.y);
                interact_ui(ui, &row, Selection { wave, part: Part::Wave }, pitch, open_level, actions);
            }
        });
    }
}

/// The difficulty or the challenge that the board, the charts, the bots and a playtest play.
fn variant_ui(ui: &mut Ui, open_level: &mut OpenLevel) {
    ui.add_space(4.0);
    ui.label(theme::caption("Play as"));
    let row = vec2(ui.available_width(), ui.spacing().interact_size.y);
    ui.allocate_ui_with_layout(row, egui::Layout::right_to_left(egui::Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding.x = ui.either(5.0, 11.0);
        let edit = ui.add(theme::switch(icon::PENCIL_SIMPLE, open_level.selection.part == Part::Variants));
        if named(edit, "Edit difficulties and challenges").clicked() {
            open_level.selection.part = Part::Variants;
        }
        let viewed = open_level.viewed();
        let color = if viewed == VariantSlot::NORMAL { theme::TEXT } else { theme::ACCENT };
        let name = egui::RichText::new(viewed.name(open_level.document())).color(color);
        let menu = ComboBox::from_id_salt("variant").selected_text(name).width(ui.available_width()).truncate();
        let menu = menu.show_ui(ui, |ui| {
            for slot in open_level.variant_slots() {
                if ui.selectable_label(slot == viewed, slot.name(open_level.document())).clicked() {
                    open_level.view(slot);
                }
            }
        });
        menu.response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::ComboBox, true, "Play as"));
        menu.response.on_hover_text("What the board, the charts, the bots and a playtest play");
    });
}

fn recurring_list_ui(ui: &mut Ui, open_level: &mut OpenLevel, skin: Skin<'_>, actions: &mut Vec<Action>) {
    ui.add_space(4.0);
    if open_level.last_good().is_some_and(|level| level.endless) {
        ui.label(theme::faint(format!("{} Generated waves follow", icon::INFINITY)));
    }
    heading_ui(ui, "Recurring", |ui| {
        Action::AddRecurring.button_ui(ui, Button::new("+ Add"), "Add a group that repeats over waves", None, actions);
    });
    let (count, pitch) = (open_level.document().count(&selection::recurring()), ROW + ui.spacing().item_spacing.y);
    let height = (count as f32).min(ui.either(2.4, 1.4)) * pitch;
    let list = touch::list(ui, "recurring").min_scrolled_height(height).max_height(height);
    list.show_rows(ui, ROW, count, |ui, rows| {
        scroll_to_selected(
            ui,
            if let Part::Recurring(group) = open_level.selection.part { Some(group) } else { None },
            &rows,
            ROW,
        );
        for group in rows {
            let here = open_level.selection.with(Part::Recurring(group));
            let row = recurring_ui(ui, open_level, skin, here);
            interact_ui(ui, &row, here, Some(pitch), open_level, actions);
        }
    });
}

fn heading_ui(ui: &mut Ui, title: &str, buttons_ui: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.label(theme::caption(title));
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), buttons_ui);
    });
}
