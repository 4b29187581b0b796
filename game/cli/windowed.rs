//! The commands that open a window. Their input is checked first, so its faults show without a display too.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ninefold_content::{Library, Ticks};
use ninefold_storage::{FileKind, UserFile};
use serde_json::json;

use super::output::Output;
use super::target::Target;
use crate::app::App;
use crate::failure::Failure;
use crate::profile::Profile;
use crate::screens::{GameStart, Lobby, Play, Screen, Shared};
use crate::{assets, window};

#[derive(clap::Args)]
pub(super) struct ShotArgs {
    level: PathBuf,
    #[command(flatten)]
    player: super::sim::Who,
    #[command(flatten)]
    variant: super::VariantArg,
    /// The moment to show, at 30 ticks a second
    #[arg(long, value_name = "N", default_value_t = 240)]
    tick: u64,
    /// Make an animated PNG of so many pictures, 15 a second
    #[arg(long, value_name = "N", conflicts_with = "editor", value_parser = clap::value_parser!(u16).range(1..=300))]
    frames: Option<u16>,
    /// Show the editor, with its playhead at that moment of the first wave
    #[arg(long, conflicts_with_all = ["difficulty", "challenge"])]
    editor: bool,
    /// Where to save the picture
    #[arg(short, long, value_name = "FILE.png")]
    output: PathBuf,
}

fn run(shared: Shared, first: Option<Box<dyn Screen>>) -> Result<(), Failure> {
    window::run(app(shared, first)?.watching_its_mod())
}

fn app(shared: Shared, first: Option<Box<dyn Screen>>) -> Result<App, Failure> {
    let pictures = ninefold_render::check_art(&shared.library);
    if !pictures.is_ok() {
        return Err(pictures.into());
    }
    crate::failure::tell(&pictures);
    Ok(App::new(shared, first))
}

/// A picture does not depend on the player's settings.
fn app_for_picture(library: Arc<Library>, screen: Box<dyn Screen>) -> Result<App, Failure> {
    app(Shared { library, home: assets::home(), profile: Profile::default() }, Some(screen))
}

pub(super) fn menu(library: Library) -> Result<(), Failure> {
    run(Shared::of_player(library.into()), None)
}

/// Opens on a screen over the title.
pub(super) fn show<S: Screen + 'static>(library: Library, screen: impl FnOnce(&Shared) -> S) -> Result<(), Failure> {
    let shared = Shared::of_player(library.into());
    let first = Box::new(screen(&shared));
    run(shared, Some(first))
}

pub(super) fn play(library: Library, name: &Path, variant: &super::VariantArg) -> Result<(), Failure> {
    let file = assets::find_level(&library, name)?;
    let level = variant.load(&library, name)?;
    open(library, GameStart::Level(level, file))
}

pub(super) fn resume(library: Library, file: &Path) -> Result<(), Failure> {
    let version = std::path::absolute(file).ok().map(|path| UserFile::at(&path));
    open(library, GameStart::Resume(super::sim::load(file)?.world.into(), version))
}

pub(super) fn watch(library: Library, file: &Path) -> Result<(), Failure> {
    open(library, GameStart::Watch(super::sim::load(file)?.world.into()))
}

fn open(library: Library, start: GameStart) -> Result<(), Failure> {
    let shared = Shared::of_player(library.into());
    let play = Play::new(start, &shared.home);
    run(shared, play.map(|play| Box::new(play) as _))
}

/// With no display, nothing is listened at or contacted.
pub(super) fn lobby(library: Library, open: impl FnOnce() -> Result<Lobby, Failure>) -> Result<(), Failure> {
    window::check_display()?;
    run(Shared::of_player(library.into()), Some(Box::new(open()?)))
}

pub(super) fn edit(library: Library, name: Option<&Path>) -> Result<(), Failure> {
    let library = Arc::new(library);
    let screen = super::editor::open(&library, name)?;
    run(Shared::of_player(library), Some(Box::new(screen)))
}

pub(super) fn shot(library: Library, args: &ShotArgs, out: Output) -> Result<(), Failure> {
    let target = Target::claim(&args.output, FileKind::Picture)?;
    let (library, tick) = (Arc::new(library), Ticks::from_raw(args.tick));
    let screen: Box<dyn Screen> = if args.editor {
        Box::new(super::editor::picture(&library, &args.level, &args.player, tick)?)
    } else {
        let file = assets::find_level(&library, &args.level)?;
        let player = args.player.start(super::sim::new_world(args.variant.load(&library, &args.level)?, None), None)?;
        Box::new(Play::picture(player, tick, file))
    };
    let picture = window::screenshot(app_for_picture(library, screen)?, args.frames.unwrap_or(1))?
        .map_err(|error| Failure::unwritable(&args.output, &error))?;
    target.write(&picture.png)?;
    let file = args.output.display().to_string();
    Ok(out.finish(
        &json!({ "file": file, "width": picture.width, "height": picture.height }),
        [format!("saved {file}")],
    )?)
}

pub(super) fn time_frames(library: Library, name: &Path, plan: &Path, tick: u64, out: Output) -> Result<(), Failure> {
    let (file, level) = (assets::find_level(&library, name)?, super::load_level(&library, name)?);
    let player = super::sim::Who { plan: Some(plan.to_owned()), ..Default::default() }
        .start(super::sim::new_world(level, None), None)?;
    let play = Play::picture(player, Ticks::from_raw(tick), file);
    let timings = json!(window::time_frames(app_for_picture(Arc::new(library), Box::new(play))?)?);
    Ok(out.finish(&timings, [timings.to_string()])?)
}
