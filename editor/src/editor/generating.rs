//! Taking a generated level in place of the open one, or into the project.

use egui::Context;
use ninefold_content::{Document, Pointer};
use ninefold_storage::{LevelFile, file_name};
use ninefold_ui::Sprites;

use super::files::UNTITLED;
use super::questions::Pending;
use super::{Editor, Notice};
use crate::level::as_text;
use crate::project::level_file;

impl Editor {
    pub(super) fn level_generator_ui(&mut self, ctx: &Context, sprites: &Sprites) {
        if let Some(generated) = self.level_generator.ui(ctx, &self.open_level.library, sprites) {
            match self.open_level.project() {
                Some(project) => {
                    let name = file_name(&as_text(generated.document.get(&Pointer::root().key("name"))));
                    let ids = (1..).map(|number| {
                        format!(
                            "{}{}",
                            name.trim_end_matches(".json"),
                            if number > 1 { format!("_{number}") } else { String::new() }
                        )
                    });
                    let id = ids.into_iter().find(|id| project.files.bytes(&level_file(id)).is_none());
                    self.open_level.add_project_level(&id.unwrap_or_default(), generated.document);
                }
                None => self.ask_to_save_before(Pending::Generated(generated.document.to_text())),
            }
        }
    }

    /// It has no file yet, so it counts as unsaved.
    pub(super) fn load_generated(&mut self, text: &str) {
        let Ok(document) = Document::parse(UNTITLED, text.as_bytes()) else { return };
        self.load(LevelFile { document, path: None });
        (self.files.saved, self.files.has_other_level) = (None, true);
        self.notice = Some(Notice::done("Generated a level. The Balance tab shows how the bots fare in it."));
    }
}
