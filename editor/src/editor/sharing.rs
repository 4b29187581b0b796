//! The Share menu: a level as a link or a download, and its waves to and from other tools.

use std::path::Path;

use egui::Context;

use ninefold_exchange::Dialect;
use ninefold_platform::IS_BROWSER;
use ninefold_platform::{disk, page};
use ninefold_scores::for_a_friend;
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
        let done = format!(
            "{done}{}",
            if library.is_modded() { " It holds the content and the art that it needs." } else { "" }
        );
        self.notice = Some(match text.map(|text| ctx.copy_text(text)) {
            Err(why) => Notice::Failed(format!("Nothing was copied. {why}")),
            Ok(()) => Notice::done(done),
        });
    }

    /// The level as a friend needs it, who has neither its file's name nor the mod. Or why they could not play it.
    fn text_to_send(&self) -> Result<String, String> {
        let Some(level) = self.open_level.level().filter(|_| self.raw.is_none()) else {
            return Err("The level has errors, so nobody could play it. Mend them first.".to_owned());
        };
        let (document, library) = self.open_level.as_stored();
        let copy = for_a_friend(&document, Some(level.name()).filter(|_| document.file() != UNTITLED), &library);
        copy.map(|it| it.to_text()).map_err(|report| format!("It does not work by itself.\n{}", report_text(&report)))
    }

    /// A level with errors is downloaded as it is, since that may be the only way to keep it.
    pub(super) fn download(&mut self) {
        if IS_BROWSER {
            return page::download(
                &self.name_to_offer(),
                self.text_to_send().unwrap_or_else(|_| self.text()).as_bytes(),
            );
        }
        let name = Path::new(&self.name_to_offer()).with_extension("shared.json").display().to_string();
        self.files.question = Some(Question::WhereToShare(
            self.files.chooser("Write the level for a friend", &ChooserMode::Export(name)),
        ));
    }

    /// Writes it with all that it needs. It replaces no file of the work's own.
    pub fn share_to(&mut self, path: &Path) {
        let own = self.open_level.project().map(|project| project.files.folder()).or(self.files.path.as_deref());
        let is_own = own
            .and_then(|own| disk::absolute(own).ok())
            .zip(disk::absolute(path).ok())
            .is_some_and(|(own, path)| path.starts_with(own));
        let text = if is_own { Err("Choose a place outside the work itself.".to_owned()) } else { self.text_to_send() };
        let write = |text: String| {
            UserFile::claim(path, FileKind::Level)
                .and_then(|mut file| {
                    self.copy_to_bin(path);
                    file.write(text.as_bytes())
                })
                .map_err(|error| format!("{}.", ninefold_ui::sentence(error)))
        };
        self.notice = Some(match text.and_then(write) {
            Ok(()) => Notice::done(format!("Wrote {}. In the game's menu, Open file takes it.", path.display())),
            Err(why) => Notice::Failed(format!("Nothing was written. {why}")),
        });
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
