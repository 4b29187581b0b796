//! The window and its frame loop.

mod gpu;
mod input;
mod picture;

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};

pub(crate) use gpu::{Gpu, Texture};
use macroquad::miniquad;
use ninefold_editor::skin::theme;
pub(crate) use picture::Picture;

use crate::app::App;
use crate::art::Studio;
use crate::board::Batch;
use crate::failure::Failure;

/// The size that the screens are laid out for, in points.
const SIZE: egui::Vec2 = egui::vec2(1280.0, 720.0);
/// egui needs a few frames to learn its scale and the sizes of its windows.
const SETTLING_FRAMES: usize = 6;

/// Runs the app until the player quits.
pub(crate) fn run(app: App) -> Result<(), Failure> {
    open(async move {
        let mut shell = Shell::new(app)?;
        while shell.frame() {
            macroquad::window::next_frame().await;
        }
        Ok(())
    })
}

/// Shows the app just long enough to take its picture.
pub(crate) fn photograph(app: App) -> Result<Picture, Failure> {
    open(async move {
        let mut shell = Shell::new(app)?;
        egui_macroquad::cfg(|ctx| ctx.style_mut(|style| style.animation_time = 0.0));
        shell.input.ignore_everything();
        for _ in 0..SETTLING_FRAMES {
            shell.frame();
            macroquad::window::next_frame().await;
        }
        shell.frame();
        Ok(Picture::of_screen())
    })
}

/// miniquad panics when it finds no display or no OpenGL. Until the window is up, that becomes a one-line failure.
fn open<T: 'static>(main: impl Future<Output = Result<T, Failure>> + 'static) -> Result<T, Failure> {
    static IS_UP: AtomicBool = AtomicBool::new(false);
    if cfg!(target_os = "linux") && std::env::var_os("DISPLAY").is_none_or(|display| display.is_empty()) {
        return Err(Failure::NoWindow("there is no display".into()));
    }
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
            window_width: SIZE.x as i32,
            window_height: SIZE.y as i32,
            high_dpi: true,
            ..Default::default()
        },
        draw_call_vertex_capacity: gpu::VERTICES + 1,
        draw_call_index_capacity: gpu::INDICES + 1,
        ..Default::default()
    }
}

struct Shell {
    app: App,
    input: input::Adapter,
    gpu: Gpu,
    studio: Studio,
    batch: Batch,
    /// The player's own UI scale, on top of what the window's size gives.
    zoom: f32,
}

impl Shell {
    fn new(app: App) -> Result<Self, Failure> {
        macroquad::input::prevent_quit();
        egui_macroquad::cfg(|ctx| {
            theme::install(ctx);
            ctx.options_mut(|options| options.zoom_with_keyboard = false);
        });
        let gpu = Gpu::new()
            .map_err(|error| Failure::NoWindow(format!("its OpenGL is too old: {error}").replace('\n', " ")))?;
        let studio = Studio::new(app.library());
        Ok(Self { app, input: input::Adapter::new(), gpu, studio, batch: Batch::default(), zoom: 1.0 })
    }

    /// Returns whether to go on.
    fn frame(&mut self) -> bool {
        if macroquad::input::is_quit_requested() {
            self.app.ask_to_quit();
        }
        self.app.advance(macroquad::time::get_frame_time());
        self.studio.prepare(self.app.catalog());
        self.input.gather();

        let mut pixels_per_point = 1.0;
        egui_macroquad::ui(|ctx| {
            self.input.replace_events(ctx);
            pixels_per_point = ctx.pixels_per_point();
            self.rescale(ctx);
            self.app.ui(ctx, self.studio.sprites());
            self.input.keep_clipboard(ctx);
        });

        self.gpu.begin(pixels_per_point);
        // Opening another level in this frame leaves the atlas a frame behind, and ids that it lacks show nothing.
        if let Some(scene) = self.app.scene() {
            crate::board::draw(&scene, &mut self.studio, &mut self.batch, &mut self.gpu);
        }
        egui_macroquad::draw();
        self.app.change_screen()
    }

    fn rescale(&mut self, ctx: &egui::Context) {
        for (key, factor) in
            [(egui::Key::Equals, 1.1), (egui::Key::Minus, 1.0 / 1.1), (egui::Key::Num0, 1.0 / self.zoom)]
        {
            if ctx.input_mut(|input| input.consume_key(egui::Modifiers::COMMAND, key)) {
                self.zoom = (self.zoom * factor).clamp(0.5, 2.0);
            }
        }
        let window = egui::vec2(macroquad::window::screen_width(), macroquad::window::screen_height());
        ctx.set_pixels_per_point(ui_scale(window, self.zoom) * macroquad::window::screen_dpi_scale());
    }
}

/// The UI grows more slowly than the window, and never so far that the panels no longer fit.
fn ui_scale(window: egui::Vec2, zoom: f32) -> f32 {
    let growth = (window / SIZE).min_elem();
    let most = (window / egui::vec2(1180.0, 660.0)).min_elem();
    ((growth.max(1.0).powf(0.65) * zoom).min(most).max(0.5) * 20.0).floor() / 20.0
}
