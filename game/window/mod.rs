//! Opening the window, to play in or for a screenshot.

mod crash;
mod fallback_fonts;
mod frame;
#[cfg(not(target_arch = "wasm32"))]
mod icon;
mod input;
mod keys;
mod layers;
mod painter;
mod picture;
mod rest;
mod stopwatch;
mod system;
#[cfg(windows)]
mod win32;

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};

use frame::Window;
use macroquad::miniquad;
use ninefold_platform::{IS_BROWSER, page};
pub(crate) use picture::Picture;
use stopwatch::Timings;

use crate::app::App;
use crate::failure::Failure;
use crate::scaling::USUAL;

/// egui needs a few frames to learn its scale and the sizes of its windows.
const SETTLING_FRAMES: usize = 6;

/// Runs the app until the player quits. On a page it returns at once, and the browser calls for each frame.
pub(crate) fn run(app: App) -> Result<(), Failure> {
    if IS_BROWSER {
        let main = async { play(app).await.unwrap_or_else(|failure| page::show_fault(&failure.to_string())) };
        macroquad::Window::from_config(config(), main);
        return Ok(());
    }
    open(play(app))
}

async fn play(app: App) -> Result<(), Failure> {
    crash::listen();
    // X11 opens the window in pixels, which on a dense screen is a fraction of the size that was meant.
    if cfg!(target_os = "linux") && macroquad::window::screen_dpi_scale() > 1.0 {
        macroquad::window::request_new_screen_size(USUAL.x, USUAL.y);
    }
    #[cfg(windows)]
    win32::adopt();
    let mut window = Window::new(app, Some(ninefold_sound::Speaker::open()))?;
    page::show_game();
    while let Ok(goes_on) = panic::catch_unwind(AssertUnwindSafe(|| window.play())) {
        if !goes_on {
            return Ok(());
        }

        macroquad::window::next_frame().await;
    }
    crash::report(&mut window.app).await;
    Err(Failure::Panicked)
}

/// Shows the app just long enough to take its picture. With several frames, the picture moves.
pub(crate) fn screenshot(app: App, frames: u16) -> Result<Result<Picture, png::EncodingError>, Failure> {
    open(async move { Ok(Picture::take(&mut settled(app).await?, frames).await) })
}

pub(crate) fn time_frames(app: App) -> Result<Timings, Failure> {
    open(async move { Ok(Timings::take(&mut settled(app).await?).await) })
}

/// A window that is silent, takes no input, and has found its layout.
async fn settled(app: App) -> Result<Window, Failure> {
    let mut window = Window::new(app, None)?;
    window.ctx.style_mut(|style| style.animation_time = 0.0);
    window.input.ignore_everything();
    for _ in 0..SETTLING_FRAMES {
        window.frame();
        macroquad::window::next_frame().await;
    }
    Ok(window)
}

pub(crate) fn check_display() -> Result<(), Failure> {
    if cfg!(target_os = "linux") && std::env::var_os("DISPLAY").is_none_or(|display| display.is_empty()) {
        return Err(Failure::NoWindow("there is no display".into()));
    }
    Ok(())
}

/// miniquad panics when it finds no display or no OpenGL. Until the window is up, that becomes a one-line failure.
fn open<T: 'static>(main: impl Future<Output = Result<T, Failure>> + 'static) -> Result<T, Failure> {
    static IS_UP: AtomicBool = AtomicBool::new(false);
    check_display()?;
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if IS_UP.load(Ordering::Relaxed) {
            usual(panic);
        }
    }));

    let result = Rc::new(Cell::new(None));
    let slot = Rc::clone(&result);
    let ran = panic::catch_unwind(AssertUnwindSafe(|| {
        macroquad::Window::from_config(config(), async move {
            IS_UP.store(true, Ordering::Relaxed);
            slot.set(Some(main.await));
        });
    }));
    match ran {
        Ok(()) => result.take().unwrap_or_else(|| Err(Failure::NoWindow("it closed at once".into()))),
        Err(cause) if IS_UP.load(Ordering::Relaxed) => panic::resume_unwind(cause),
        Err(_) => Err(Failure::NoWindow("the display does not answer, or has no OpenGL".into())),
    }
}

fn config() -> macroquad::conf::Conf {
    macroquad::conf::Conf {
        miniquad_conf: miniquad::conf::Conf {
            window_title: "Ninefold".into(),
            window_width: USUAL.x as i32,
            window_height: USUAL.y as i32,
            high_dpi: true,
            #[cfg(not(target_arch = "wasm32"))]
            icon: icon::for_window(),
            // The first WebGL has no mipmaps for a picture of any size.
            platform: miniquad::conf::Platform {
                webgl_version: miniquad::conf::WebGLVersion::WebGL2,
                // As in `packaging/ninefold.desktop`, so that the dock matches the window to its launcher.
                linux_wm_class: "ninefold",
                ..Default::default()
            },
            ..Default::default()
        },
        draw_call_vertex_capacity: ninefold_render::VERTICES + 1,
        draw_call_index_capacity: ninefold_render::INDICES + 1,
        ..Default::default()
    }
}
