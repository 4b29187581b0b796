//! The dialog that starts a pack.

use std::path::PathBuf;

use egui::{Context, Id, Key, Modal, TextEdit, WidgetInfo, WidgetType};
use ninefold_content::Archive;
use ninefold_storage::file_name;
use ninefold_ui::theme;

use crate::project::fresh_pack;
use crate::touch::Fit;

#[derive(Default)]
pub(crate) struct NewPack {
    /// An empty folder that the designer has named. Otherwise it goes among their projects.
    pub(crate) folder: Option<PathBuf>,
    name: String,
    is_blank: bool,
}

pub(crate) enum Answer {
    /// With its id.
    Make(String, Archive),
    Cancel,
}

impl NewPack {
    pub(crate) fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, ..Self::default() }
    }

    pub(crate) fn ui(&mut self, ctx: &Context) -> Option<Answer> {
        let modal = Modal::new(Id::new("new pack")).frame(theme::dialog()).show(ctx, |ui| {
            ui.set_width(440.0);
            ui.label(theme::bold("A new pack", 22.0));
            let is_entered = ui.input(|input| input.key_pressed(Key::Enter));
            let field = ui.add(
                TextEdit::singleline(&mut self.name)
                    .hint_text(theme::hint("Its name"))
                    .char_limit(40)
                    .margin(ui.either(egui::vec2(4.0, 2.0), egui::vec2(4.0, 12.0)))
                    .desired_width(f32::INFINITY),
            );
            field.widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, true, "The pack's name"));
            if !ctx.wants_keyboard_input() {
                field.request_focus();
            }
            ui.add_space(6.0);
            for (is_blank, title, about) in [
                (
                    false,
                    "Build on Ninefold",
                    "Its enemies, towers and nine damage types are there to use and to change.",
                ),
                (
                    true,
                    "Start blank",
                    "None of those. You get one plain type, enemy and tower of your own to start from.",
                ),
            ] {
                ui.radio_value(&mut self.is_blank, is_blank, title);
                ui.label(theme::faint(about));
            }
            ui.add_space(8.0);
            let (name, id) = (self.name.trim(), file_name(&self.name).trim_end_matches(".json").to_owned());
            ui.horizontal(|ui| {
                let is_made = (ui.add_enabled(!name.is_empty(), theme::primary("Make it")).clicked() || is_entered)
                    && !name.is_empty();
                let made = is_made.then(|| Answer::Make(id.clone(), fresh_pack(&id, name, self.is_blank)));
                ui.button("Cancel").clicked().then_some(Answer::Cancel).or(made)
            })
            .inner
        });
        modal.inner.or(ctx.input(|input| input.key_pressed(Key::Escape)).then_some(Answer::Cancel))
    }
}
