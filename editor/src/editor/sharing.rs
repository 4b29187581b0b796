//! The Share menu: a level as a link or a download, and its waves to and from other tools.

use std::path::Path;

use egui::Context;
use ninefold_content::write_atomically;
use ninefold_exchange::Dialect;
use ninefold_platform::IS_BROWSER;
use ninefold_platform::page;
use ninefold_storage::link;
use ninefold_ui::ChooserMode;

use super::questions::Question;
use super::{Editor, Notice};

impl Editor {
    pub(super) fn copy_link(&mut self, ctx: &Context) {
        ctx.copy_text(link::to(&page::address(), &self.text()));
        self.notice = Some(Notice::done("Copied a link that holds the whole level."));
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
            Some(level) => {
                write_atomically(path, &ninefold_exchange::export(level, dialect)).map_err(|it| it.to_string())
            }
        };
        self.notice = Some(match written {
            Ok(()) => Notice::done(format!("Exported {name}")),
            Err(why) => Notice::Failed(format!("Could not export {name}: {why}.")),
        });
    }
}
