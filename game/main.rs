//! The `ninefold` program: the command line, and the window with its menu, game and editor.

#![cfg_attr(
    target_arch = "wasm32",
    allow(dead_code, unused_imports, reason = "a page has no command line to call them")
)]
// The tests keep their console.
#![cfg_attr(not(any(test, feature = "console")), windows_subsystem = "windows")]

mod app;
mod assets;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(windows)]
mod console;
mod coop;
mod failure;
mod gameplay;
mod profile;
mod saves;
mod scaling;
mod screens;
mod sharing;
mod summary;
mod window;

use std::io::Write;
use std::process::ExitCode;

use crate::failure::Failure;

fn main() -> ExitCode {
    #[cfg(windows)]
    console::attach();
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading, such as `head`, has all that they wanted.
        Err(Failure::Output(error)) if error.kind() == std::io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Reported) => ExitCode::FAILURE,
        // As after any panic.
        Err(Failure::Panicked) => ExitCode::from(101),
        Err(failure) => {
            let _ = writeln!(std::io::stderr(), "{failure}");
            #[cfg(windows)]
            if matches!(failure, Failure::NoWindow(_)) {
                console::show_if_unseen(&failure.to_string());
            }
            ExitCode::FAILURE
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn run() -> Result<(), Failure> {
    cli::Cli::read().run()
}

#[cfg(target_arch = "wasm32")]
fn run() -> Result<(), Failure> {
    window::run(app::App::new(screens::Shared::of_player(assets::library(None)?.into()), None))
}
