//! Writing the waves with everything worked out, when asked and after each save.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ninefold_content::{Difficulty, Document, Level, Pointer};
use ninefold_exchange::{RESOLVED_SCHEMA, Resolved};
use ninefold_platform::{IS_BROWSER, page};
use ninefold_storage::{FileKind, UserFile};
use ninefold_ui::ChooserMode;

use super::questions::Question;
use super::{Editor, Notice};

/// The failures here read as clauses.
fn text(level: &Arc<Level>) -> Result<String, String> {
    Resolved::of(level, level.seed(), level.waves_to_play(None)).map(|it| it.to_text()).map_err(|why| why.to_string())
}

fn schema() -> String {
    format!("{:#}\n", Resolved::schema())
}

/// It replaces only an earlier export. The schema goes beside it.
fn write(level: Option<Arc<Level>>, path: &Path) -> Result<(), String> {
    if !ninefold_storage::is_level_name(path) || path.ends_with(RESOLVED_SCHEMA) {
        return Err("it needs a name of its own that ends in .json".into());
    }
    let files = [
        (path.to_owned(), FileKind::Resolved, text(&level.ok_or("the level has errors")?)?),
        (path.with_file_name(RESOLVED_SCHEMA), FileKind::Schema, schema()),
    ];
    let write = |(path, kind, text): (PathBuf, _, String)| {
        let mut file = UserFile::claim(&path, kind)?;
        file.make_folder()?;
        file.write(text.as_bytes())
    };
    files.into_iter().try_for_each(write).map_err(|error| error.to_string())
}

impl Editor {
    pub(super) fn ask_where_to_resolve(&mut self) {
        let name = Path::new(&self.name_to_offer()).with_extension("resolved.json").display().to_string();
        if !IS_BROWSER {
            self.files.question = Some(Question::WhereToResolve(
                self.files.chooser("Export the resolved waves", &ChooserMode::Export(name)),
            ));
        } else if let Some(level) = self.open_level.level() {
            match text(level) {
                Ok(text) => [(&*name, text), (RESOLVED_SCHEMA, schema())]
                    .iter()
                    .for_each(|(name, text)| page::download(name, text.as_bytes())),
                Err(why) => self.notice = Some(Notice::Failed(format!("Nothing was exported, since {why}."))),
            }
        }
    }

    /// In the difficulty or the challenge that is viewed.
    pub fn resolve_to(&mut self, path: &Path) {
        self.notice = Some(match write(self.open_level.level().cloned(), path) {
            Ok(()) => Notice::done(format!("Exported {}", path.display())),
            Err(why) => Notice::Failed(format!("Could not export {}: {why}.", path.display())),
        });
    }

    /// Exports each level that has the key `export`: a change to a project's tables changes them all.
    pub(super) fn export_after_saving(&self, saved: String) -> Notice {
        let (document, library) = self.open_level.as_stored();
        let (levels, folder): (Vec<Document>, _) = match self.open_level.project() {
            Some(project) => {
                let (levels, folder) = (project.levels(&library), project.files.folder());
                (
                    levels.iter().filter_map(|file| project.files.document(file).cloned()).collect(),
                    Some(folder).filter(|it| it.is_dir()).or(folder.parent()),
                )
            }
            None => (vec![document], self.files.path.as_deref().and_then(Path::parent)),
        };
        let is_sound = self.open_level.project_report().is_ok();
        let export = |level: &Document| {
            let path =
                folder.filter(|_| !IS_BROWSER)?.join(level.get(&Pointer::root().key("export"))?.as_str()?.trim());
            let level = library.compile(level).level.filter(|_| is_sound).map(|it| Arc::new(it.on(Difficulty::Normal)));
            Some(
                write(level, &path)
                    .map(|()| path.display().to_string())
                    .map_err(|why| format!("Could not export {}: {why}.", path.display())),
            )
        };
        let (done, failed): (Vec<_>, Vec<_>) = levels.iter().filter_map(export).partition(Result::is_ok);
        match (&done[..], failed.into_iter().find_map(Result::err)) {
            (_, Some(fault)) => Notice::Warned(saved, fault),
            ([], _) => Notice::done(saved),
            ([Ok(path)], _) => Notice::done(format!("{saved}, and exported {path}")),
            _ => Notice::done(format!("{saved}, and exported {} levels", done.len())),
        }
    }
}
