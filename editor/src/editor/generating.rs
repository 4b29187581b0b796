//! Taking a generated level in place of the open one.

use egui::Context;
use ninefold_content::Document;
use ninefold_storage::LevelFile;
use ninefold_ui::Sprites;

use super::files::UNTITLED;
use super::questions::Pending;
use super::{Editor, Notice};

impl Editor {
    pub(super) fn level_generator_ui(&mut self, ctx: &Context, sprites: &Sprites) {
        if let Some(generated) = self.level_generator.ui(ctx, &self.open_level.library, sprites) {
            self.ask_to_save_before(Pending::Generated(generated.document.to_text()));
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
