//! The editor as `ninefold edit` and `ninefold shot --editor` set it up.

use std::path::Path;
use std::sync::Arc;

use ninefold_content::{Document, Library, Plan, Ticks};
use ninefold_editor::Editor;

use super::load_level;
use super::sim::Who;
use crate::assets;
use crate::failure::Failure;
use crate::screens::EditorScreen;

/// On a new level, if none is named or the file does not exist yet.
pub(super) fn open(library: &Arc<Library>, name: Option<&Path>) -> Result<EditorScreen, Failure> {
    editor(library, name).map(EditorScreen::new)
}

/// With its playhead at `tick` of the first wave, against the towers of a plan or a bot.
pub(super) fn picture(library: &Arc<Library>, name: &Path, player: &Who, tick: Ticks) -> Result<EditorScreen, Failure> {
    if !name.is_file() {
        assets::find_level(library, name)?;
    }
    let mut editor = editor(library, Some(name))?;
    if let Some(plan) = &player.plan {
        Plan::compile(&Document::open(plan)?, &*load_level(library, name)?)?;
        editor.use_plan(plan);
    }
    if let Some(bot) = &player.bot {
        editor = editor.without_threads();
        editor.watch_bot(player.effort.find_bot(bot, &*load_level(library, name)?)?);
        editor.finish_playing();
    }
    editor.seek(tick.seconds());
    Ok(EditorScreen::new(editor))
}

fn editor(library: &Arc<Library>, name: Option<&Path>) -> Result<Editor, Failure> {
    let mut editor = Editor::new(Arc::clone(library), assets::home());
    match name {
        // A folder that happens to share a level's name does not hide the level.
        Some(path)
            if path.is_dir()
                && (ninefold_storage::is_project(path) || library.level(&path.display().to_string()).is_none()) =>
        {
            editor.open(path)?
        }
        Some(path) if path.is_file() || assets::looks_like_a_path(path) => editor.open(path)?,
        Some(id) => editor.load(assets::find_level(library, id)?),
        None => {}
    }
    Ok(editor)
}
