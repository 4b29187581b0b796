//! The Share menu: a level as a link or a download, and its waves to and from other tools.

use std::path::Path;

use egui::Context;
use ninefold_content::{Document, Pointer};
use ninefold_exchange::Dialect;
use ninefold_platform::IS_BROWSER;
use ninefold_platform::page;
use ninefold_storage::{FileKind, UserFile, link};
use ninefold_ui::ChooserMode;

use super::files::UNTITLED;
use super::questions::Question;
use super::{Editor, Notice};
use crate::level::report_text;

impl Editor {
    pub(super) fn copy_level(&mut self, ctx: &Context) {
        self.copy(ctx, self.text_to_send(), "Copied the level. In the game's menu, Paste level takes it.");
    }

    pub(super) fn copy_link(&mut self, ctx: &Context) {
        let link = self.text_to_send().and_then(|text| match link::to(&page::address(), &text) {
            link if link.len() <= link::MOST_BYTES => Ok(link),
            _ => Err("The level is too large for a link. Download it, and send the file.".to_owned()),
        });
        self.copy(ctx, link, "Copied a link that holds the whole level.");
    }

    fn copy(&mut self, ctx: &Context, text: Result<String, String>, done: &str) {
        let library = &self.open_level.library;
        let done = format!("{done}{}", if library.is_modded() { " It holds what it needs of your mod." } else { "" });
        self.notice = Some(match text.map(|text| ctx.copy_text(text)) {
            Err(why) => Notice::Failed(format!("Nothing was copied. {why}")),
            Ok(()) if library.has_mod_art() => {
                Notice::Warned(done, "A level cannot hold pictures, so your friend will not see the mod's.".to_owned())
            }
            Ok(()) => Notice::done(done),
        });
    }

    /// The level as a friend needs it, who has neither its file's name nor the mod. Or why they could not play it.
    fn text_to_send(&self) -> Result<String, String> {
        let Some(level) = self.open_level.level().filter(|_| self.raw.is_none()) else {
            return Err("The level has errors, so nobody could play it. Mend them first.".to_owned());
        };
        let alone = self.open_level.library.standalone(self.open_level.document());
        let mut document =
            alone.map_err(|report| format!("It does not work without your mod.\n{}", report_text(&report)))?;
        let name = Pointer::root().key("name");
        if !document.has(&name) && document.file() != UNTITLED {
            document.set(&name, &level.name().into());
        }
        let text = document.to_text();
        Document::parse("the copy", text.as_bytes()).map(|_| text).map_err(|report| report_text(&report))
    }

    pub(super) fn download(&self) {
        page::download(&self.name_to_offer(), self.text().as_bytes());
    }

    pub(super) fn export(&mut self, dialect: Dialect) {
        let name = Path::new(&self.name_to_offer()).with_extension("csv").display().to_string();
        if !IS_BROWSER {
            let chooser = self.files.chooser("Export the waves", &ChooserMode::Export(name));
            self.files.question = Some(Question::WhereToExport(chooser, dialect));
        } else if let Some(level) = self.open_level.level() {
            page::download(&name, &ninefold_exchange::export(level, dialect));
        }
    }

    /// Any other name than a sheet's could be the level's own.
    pub fn export_to(&mut self, path: &Path, dialect: Dialect) {
        let name = path.display();
        let is_sheet = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv"));
        let written = match self.open_level.level() {
            None => Err("the level has errors".to_owned()),
            Some(_) if !is_sheet => Err("its name must end in .csv".to_owned()),
            Some(level) => UserFile::claim(path, FileKind::Sheet)
                .and_then(|mut file| file.write(&ninefold_exchange::export(level, dialect)))
                .map_err(|error| error.to_string()),
        };
        self.notice = Some(match written {
            Ok(()) => Notice::done(format!("Exported {name}")),
            Err(why) => Notice::Failed(format!("Could not export {name}: {why}.")),
        });
    }
}
