//! One frame: input, the app's screens, the board, and the scale that they are drawn at.

use ninefold_editor::skin::theme;

use super::{Gpu, SIZE, input};
use crate::app::App;
use crate::art::Studio;
use crate::board::Batch;
use crate::failure::Failure;

/// The least in which the panels fit, in points. A smaller window gets a smaller scale, down to half.
const LEAST: egui::Vec2 = egui::vec2(1180.0, 660.0);

pub(super) struct Shell {
    app: App,
    pub(super) input: input::Adapter,
    gpu: Gpu,
    studio: Studio,
    batch: Batch,
    /// The player's own UI scale, on top of what the window's size gives.
    zoom: f32,
    /// Whether the screens fit the window. While they do not, nothing is laid out and the game waits.
    fits: bool,
}

impl Shell {
    pub(super) fn new(app: App) -> Result<Self, Failure> {
        macroquad::input::prevent_quit();
        egui_macroquad::cfg(|ctx| {
            theme::install(ctx);
            ctx.options_mut(|options| options.zoom_with_keyboard = false);
        });
        let gpu = Gpu::new()
            .map_err(|error| Failure::NoWindow(format!("its OpenGL is too old: {error}").replace('\n', " ")))?;
        let studio = Studio::new(app.library());
        Ok(Self { app, input: input::Adapter::new(), gpu, studio, batch: Batch::default(), zoom: 1.0, fits: true })
    }

    /// Returns whether to go on.
    pub(super) fn frame(&mut self) -> bool {
        if macroquad::input::is_quit_requested() {
            self.app.ask_to_quit();
        }
        self.app.advance(if self.fits { macroquad::time::get_frame_time() } else { 0.0 });
        self.studio.prepare(self.app.catalog());
        self.input.gather();

        let mut pixels_per_point = 1.0;
        egui_macroquad::ui(|ctx| {
            self.input.replace_events(ctx);
            pixels_per_point = ctx.pixels_per_point();
            self.rescale(ctx);
            self.fits = (ctx.screen_rect().size() - LEAST).min_elem() > -1.0;
            if self.fits {
                self.app.ui(ctx, self.studio.sprites());
                theme::focus_ui(ctx);
            } else if ctx.pixels_per_point() == self.scale() {
                let (middle, words) = (ctx.screen_rect().center(), "Make the window larger");
                ctx.debug_painter().text(
                    middle,
                    egui::Align2::CENTER_CENTER,
                    words,
                    theme::bold_font(28.0),
                    theme::TEXT,
                );
            }
            self.input.keep_clipboard(ctx);
        });

        self.gpu.begin(pixels_per_point);
        // Opening another level in this frame leaves the atlas a frame behind, and ids that it lacks show nothing.
        if let Some(scene) = self.app.scene().filter(|_| self.fits) {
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
                // A step past what the window allows would only have to be taken back.
                let most = ((window() / LEAST).min_elem() / growth()).clamp(1.0, 2.0);
                self.zoom = (self.zoom * factor).clamp(0.5, most);
            }
        }
        ctx.set_pixels_per_point(self.scale());
    }

    /// Pixels for each point, never so many that the panels no longer fit.
    fn scale(&self) -> f32 {
        let scale = (growth() * self.zoom).min((window() / LEAST).min_elem()).max(0.5);
        (scale * 20.0).floor() / 20.0 * macroquad::window::screen_dpi_scale()
    }
}

fn window() -> egui::Vec2 {
    egui::vec2(macroquad::window::screen_width(), macroquad::window::screen_height())
}

/// The UI grows more slowly than the window, which leaves more of a large one to the board.
fn growth() -> f32 {
    (window() / SIZE).min_elem().max(1.0).powf(0.65)
}
