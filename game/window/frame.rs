//! One frame: input, the app's screens, the board, and the scale that they are drawn at.

use std::time::Duration;

use ninefold_platform::clock::Instant;
use ninefold_platform::page::{self, Inbox};
use ninefold_render::{DrawCounts, Renderer};
use ninefold_sound::Speaker;
use ninefold_ui::theme;

use super::fallback_fonts::FallbackFonts;
use super::input;
use crate::app::App;
use crate::failure::Failure;
use crate::profile::Scale;
use crate::scaling::WindowSize;

pub(super) struct Window {
    pub(super) app: App,
    /// Absent for a picture.
    speaker: Option<Speaker>,
    fonts: FallbackFonts,
    pub(super) input: input::Adapter,
    renderer: Renderer,
    /// Of the last frame's board.
    pub(super) drawn: DrawCounts,
    /// On the last frame's board.
    enemies: usize,
    is_full_screen: bool,
    /// Whether the screens fit the window. While they do not, nothing is laid out and the game waits.
    fits: bool,
    /// Of the last frame, until all of the board was submitted.
    pub(super) cost: Duration,
    /// Counted only if it is asked for.
    pub(super) panel_calls: Option<usize>,
}

impl Window {
    pub(super) fn new(app: App, speaker: Option<Speaker>) -> Result<Self, Failure> {
        macroquad::input::prevent_quit();
        egui_macroquad::cfg(|ctx| {
            theme::install(ctx);
            ctx.options_mut(|options| options.zoom_with_keyboard = false);
        });
        let renderer = Renderer::new()
            .map_err(|error| Failure::NoWindow(format!("its OpenGL is too old: {error}").replace('\n', " ")))?;
        Ok(Self {
            app,
            speaker,
            fonts: FallbackFonts::default(),
            input: input::Adapter::new(),
            renderer,
            drawn: DrawCounts::default(),
            enemies: 0,
            is_full_screen: false,
            fits: true,
            cost: Duration::ZERO,
            panel_calls: None,
        })
    }

    /// Returns whether to go on.
    pub(super) fn frame(&mut self) -> bool {
        let started = Instant::now();
        if macroquad::input::is_quit_requested() {
            self.app.ask_to_quit();
        }
        self.app.advance(if self.fits { macroquad::time::get_frame_time() } else { 0.0 });
        self.renderer.prepare(self.app.library(), self.app.catalog());
        self.input.gather();

        let (mut pixels_per_point, mut has_clicked) = (1.0, false);
        egui_macroquad::ui(|ctx| {
            self.input.replace_events(ctx);
            pixels_per_point = ctx.pixels_per_point();
            self.rescale(ctx);
            self.fits = self.size().fits();
            if self.fits {
                self.app.ui(ctx, self.renderer.sprites());
                theme::finish(ctx);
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
            super::crash::meet_planted_fault();
            self.input.keep_clipboard(ctx);
            self.fonts.add_missing(ctx);
            super::layers::regroup(ctx);
            self.panel_calls = self.panel_calls.map(|_| super::layers::panel_calls(ctx));
            has_clicked =
                ctx.output(|it| it.events.iter().any(|it| matches!(it, egui::output::OutputEvent::Clicked(_))));
        });
        if let Some(speaker) = &mut self.speaker {
            self.app.sound(speaker, has_clicked);
        }
        self.follow_full_screen();

        // Opening another level in this frame leaves the atlas a frame behind, and ids that it lacks show nothing.
        let scene = self.app.scene();
        self.enemies = scene.as_ref().map_or(0, |scene| scene.world.enemy_count());
        self.drawn = self.renderer.draw(scene.as_ref().filter(|_| self.fits), pixels_per_point);
        self.cost = started.elapsed();
        egui_macroquad::draw();
        self.app.end_frame()
    }

    /// Between two frames of play. A picture or a benchmark must not depend on the machine.
    pub(super) fn keep_up(&mut self) {
        self.renderer.keep_up(macroquad::time::get_frame_time(), self.enemies);
    }

    fn rescale(&mut self, ctx: &egui::Context) {
        let window = self.size();
        let scale = &mut self.app.settings_mut().scale;
        let steps = [
            (egui::Key::Equals, window.step(*scale, 1).unwrap_or(*scale)),
            (egui::Key::Minus, window.step(*scale, -1).unwrap_or(*scale)),
            (egui::Key::Num0, Scale::WHOLE),
        ];
        for (key, stepped) in steps {
            if ctx.input_mut(|input| input.consume_key(egui::Modifiers::COMMAND, key)) {
                *scale = stepped;
            }
        }
        window.share_with(ctx);
        ctx.set_pixels_per_point(self.scale());
    }

    fn size(&self) -> WindowSize {
        self.app
            .fit(egui::vec2(macroquad::window::screen_width(), macroquad::window::screen_height()), page::is_handheld())
    }

    /// Pixels for each point.
    fn scale(&self) -> f32 {
        self.size().zoom(self.app.settings().scale) * macroquad::window::screen_dpi_scale()
    }

    /// A browser may refuse full screen, or end it by itself. The setting then follows.
    fn follow_full_screen(&mut self) {
        while let Some(told) = page::take(Inbox::FullScreen) {
            self.is_full_screen = !told.bytes.is_empty();
            self.app.settings_mut().full_screen = self.is_full_screen;
        }
        if self.is_full_screen != self.app.settings().full_screen {
            self.is_full_screen ^= true;
            macroquad::window::set_fullscreen(self.is_full_screen);
        }
    }
}
