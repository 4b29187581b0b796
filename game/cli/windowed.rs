//! The commands that open a window. Their input is checked first, so its faults show without a display too.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ninefold_content::{Document, Library, Plan, Ticks};
use ninefold_editor::Editor;
use serde_json::json;

use super::output::Output;
use crate::app::{App, Screen};
use crate::coop::Lobby;
use crate::failure::Failure;
use crate::play::{Origin, Play};
use crate::profile::Profile;
use crate::{art, assets, window};

#[derive(clap::Args)]
pub(super) struct ShotArgs {
    level: PathBuf,
    #[command(flatten)]
    player: super::sim::Who,
    #[command(flatten)]
    hardness: super::Hardness,
    /// The moment to show, at 30 ticks a second
    #[arg(long, value_name = "N", default_value_t = 240)]
    tick: u64,
    /// Make an animated PNG of so many pictures, 15 a second
    #[arg(long, value_name = "N", conflicts_with = "editor", value_parser = clap::value_parser!(u16).range(1..=300))]
    frames: Option<u16>,
    /// Show the editor, with its playhead at that moment of the first wave
    #[arg(long, conflicts_with = "difficulty")]
    editor: bool,
    /// Where to save the picture
    #[arg(short, long, value_name = "FILE.png")]
    output: PathBuf,
}

fn run(library: Arc<Library>, screen: Option<Screen>) -> Result<(), Failure> {
    window::run(app(library, Profile::of(&assets::home()), screen)?.watching_its_mod())
}

fn app(library: Arc<Library>, profile: Profile, screen: Option<Screen>) -> Result<App, Failure> {
    let pictures = art::check(&library);
    if !pictures.is_ok() {
        return Err(pictures.into());
    }
    Ok(App::new(library, profile, screen))
}

pub(super) fn menu(library: Library) -> Result<(), Failure> {
    run(Arc::new(library), None)
}

pub(super) fn play(library: Library, name: &Path, hardness: super::Hardness) -> Result<(), Failure> {
    let file = assets::find_level(&library, name)?;
    let level = hardness.load(&library, name)?;
    open(library, Play::of_level(level, Origin::File(file)).saved_in(assets::home(), None))
}

pub(super) fn resume(library: Library, file: &Path) -> Result<(), Failure> {
    open(library, Play::resumed(super::sim::load(file)?.world).saved_in(assets::home(), std::path::absolute(file).ok()))
}

pub(super) fn watch(library: Library, file: &Path) -> Result<(), Failure> {
    open(library, Play::watching(super::sim::load(file)?.world).saved_in(assets::home(), None))
}

/// With no display, nothing is listened at or contacted.
pub(super) fn lobby(library: Library, open: impl FnOnce() -> Result<Lobby, Failure>) -> Result<(), Failure> {
    window::check_display()?;
    run(Arc::new(library), Some(Screen::Lobby(Box::new(open()?))))
}

fn open(library: Library, play: Play) -> Result<(), Failure> {
    run(Arc::new(library), Some(Screen::Play(Box::new(play))))
}

pub(super) fn edit(library: Library, name: Option<&Path>) -> Result<(), Failure> {
    let library = Arc::new(library);
    let editor = editor(&library, name)?;
    run(library, Some(Screen::Editor(editor)))
}

fn editor(library: &Arc<Library>, name: Option<&Path>) -> Result<Box<Editor>, Failure> {
    let mut editor = Editor::new(Arc::clone(library), assets::home());
    match name {
        Some(path) if path.is_file() || assets::looks_like_a_path(path) => editor.open(path)?,
        Some(id) => editor.load(assets::find_level(library, id)?),
        None => {}
    }
    Ok(Box::new(editor))
}

pub(super) fn shot(library: Library, args: &ShotArgs, out: Output) -> Result<(), Failure> {
    let library = Arc::new(library);
    let screen = if args.editor {
        if !args.level.is_file() {
            assets::find_level(&library, &args.level)?;
        }
        let mut editor = editor(&library, Some(&args.level))?;
        if let Some(plan) = &args.player.plan {
            Plan::compile(&Document::open(plan)?, &*super::load_level(&library, &args.level)?)?;
            editor.use_plan(plan);
        }
        if let Some(name) = &args.player.bot {
            *editor = editor.without_threads();
            editor.watch_bot(super::sim::find_bot(name, &*super::load_level(&library, &args.level)?)?);
            editor.finish_playing();
        }
        editor.seek(Ticks::from_raw(args.tick).seconds());
        Screen::Editor(editor)
    } else {
        let origin = Origin::File(assets::find_level(&library, &args.level)?);
        let player = args.player.start(super::sim::new_world(args.hardness.load(&library, &args.level)?, None))?;
        Screen::Play(Box::new(Play::still(player, Ticks::from_raw(args.tick), origin)))
    };
    let picture = window::photograph(app(library, Profile::default(), Some(screen))?, args.frames.unwrap_or(1))?
        .map_err(|error| Failure::unwritable(&args.output, &error))?;
    ninefold_content::write_atomically(&args.output, &picture.png)
        .map_err(|error| Failure::unwritable(&args.output, &error))?;
    let file = args.output.display().to_string();
    Ok(out.finish(
        &json!({ "file": file, "width": picture.width, "height": picture.height }),
        [format!("saved {file}")],
    )?)
}

pub(super) fn time_frames(library: Library, name: &Path, plan: &Path, tick: u64, out: Output) -> Result<(), Failure> {
    let (origin, level) = (Origin::File(assets::find_level(&library, name)?), super::load_level(&library, name)?);
    let player =
        super::sim::Who { plan: Some(plan.to_owned()), bot: None }.start(super::sim::new_world(level, None))?;
    let play = Play::still(player, Ticks::from_raw(tick), origin);
    let timings =
        json!(window::time_frames(app(Arc::new(library), Profile::default(), Some(Screen::Play(Box::new(play))))?)?);
    Ok(out.finish(&timings, [timings.to_string()])?)
}
