//! One frame: input, the app's screens, the board, and the scale that they are drawn at.

use std::time::Duration;

use egui::epaint::ClippedShape;

#[cfg(not(windows))]
use macroquad::window::set_fullscreen;
use ninefold_platform::IS_BROWSER;
use ninefold_platform::clock::Instant;
use ninefold_platform::page::{self, Inbox};
use ninefold_render::{DrawCounts, Renderer};
use ninefold_sound::Speaker;
use ninefold_ui::theme;

use super::fallback_fonts::FallbackFonts;
use super::input::Input;
use super::painter::Painter;
use super::rest::{BoardState, Findings, Plan, Rest, SHORTEST_FRAME};
#[cfg(windows)]
use super::win32::set_fullscreen;
use crate::app::App;
use crate::failure::Failure;
use crate::profile::Scale;
use crate::scaling::WindowSize;

pub(super) struct Window {
    pub(super) app: App,
    /// Absent for a picture.
    speaker: Option<Speaker>,
    fonts: FallbackFonts,
    pub(super) ctx: egui::Context,
    pub(super) input: Input,
    painter: Painter,
    rest: Rest,
    opened: Instant,
    /// When the screens were last laid out, since the window opened.
    laid_out: Duration,
    /// The last frame had no sleep in it, so its length says how fast the machine is.
    was_hurried: bool,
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
        let (ctx, input) = (egui::Context::default(), Input::new());
        theme::install(&ctx);
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        let renderer = Renderer::new()
            .map_err(|error| Failure::NoWindow(format!("its OpenGL is too old: {error}").replace('\n', " ")))?;
        Ok(Self {
            app,
            speaker,
            fonts: FallbackFonts::default(),
            ctx,
            input,
            painter: Painter::new(),
            rest: Rest::default(),
            opened: Instant::now(),
            laid_out: Duration::ZERO,
            was_hurried: false,
            renderer,
            drawn: DrawCounts::default(),
            enemies: 0,
            is_full_screen: false,
            fits: true,
            cost: Duration::ZERO,
            panel_calls: None,
        })
    }

    /// Draws one frame, whether or not anything has changed.
    pub(super) fn frame(&mut self) {
        let started = Instant::now();
        let (shapes, _) = self.lay_out();
        self.draw_board();
        self.cost = started.elapsed();
        self.painter.paint(&self.ctx, shapes);
        self.app.end_frame();
    }

    /// Plays until miniquad has a new picture to show or events to read. Returns whether to go on.
    pub(super) fn play(&mut self) -> bool {
        if !IS_BROWSER {
            std::thread::sleep((self.laid_out + SHORTEST_FRAME).saturating_sub(self.opened.elapsed()));
        }
        if macroquad::input::is_quit_requested() {
            self.app.ask_to_quit();
        }
        // A page keeps its last picture. Elsewhere miniquad shows a blank one unless we draw, so a copy is drawn before
        // a rest, to be shown when that ends.
        let mut has_picture = IS_BROWSER;
        loop {
            let (shapes, plan) = self.lay_out();
            if plan.draws || !(has_picture || self.input.system.is_hidden()) {
                self.draw_board();
                self.painter.paint(&self.ctx, shapes);
                has_picture = true;
            }
            if !self.app.end_frame() {
                return false;
            }
            let left = (self.laid_out + plan.sleep).saturating_sub(self.opened.elapsed());
            if plan.draws && left.is_zero() {
                // A picture or a benchmark must not depend on the machine, so only play does this.
                if self.was_hurried {
                    self.renderer.keep_up(macroquad::time::get_frame_time(), self.enemies);
                }
                self.was_hurried = true;
                return true;
            }
            self.was_hurried = false;
            let has_events = self.input.system.wait(if plan.draws { left } else { plan.sleep });
            if plan.draws || (has_events && (has_picture || self.input.system.is_hidden())) {
                return true;
            }
        }
    }

    /// Moves the app on, and runs its screens and its sound.
    fn lay_out(&mut self) -> (Vec<ClippedShape>, Plan) {
        let (now, is_hidden) = (self.opened.elapsed(), self.input.system.is_hidden());
        let passed = now.saturating_sub(std::mem::replace(&mut self.laid_out, now));
        // One's own game does not run on unseen.
        let runs = self.app.is_online() || (self.fits && !is_hidden && !self.rest.was_hidden());
        self.app.advance(if runs { passed.as_secs_f32() } else { 0.0 });

        self.renderer.prepare(self.app.library(), self.app.catalog());

        let input = self.input.take(&self.ctx);
        let has_input = !input.events.is_empty() || macroquad::input::is_quit_requested();
        // A caret that blinked for ever would allow no rest.
        let blinks = has_input || !self.rest.is_left_alone(now);
        self.ctx.style_mut(|style| style.visuals.text_cursor.blink = blinks);
        let output = self.ctx.clone().run(input, |ctx| self.ui(ctx));
        self.input.answer(&output);
        self.painter.note(output.textures_delta, output.platform_output.cursor_icon);
        if let Some(speaker) = &mut self.speaker {
            let is_click = |event| matches!(event, &egui::output::OutputEvent::Clicked(_));
            self.app.sound(speaker, output.platform_output.events.iter().any(is_click));
        }
        self.follow_full_screen();

        let findings = Findings {
            has_input,
            size: macroquad::miniquad::window::screen_size().into(),
            board: self.app.scene().as_ref().map(BoardState::of),
            shapes: &output.shapes,
            wanted_in: output.viewport_output.values().map(|viewport| viewport.repaint_delay).min(),
            is_hidden,
            is_online: self.app.is_online(),
            is_menu: self.app.is_in_the_menus(),
        };
        let plan = self.rest.plan(now, findings);
        (output.shapes, plan)
    }

    fn draw_board(&mut self) {
        // Opening another level in this frame leaves the atlas a frame behind, and ids that it lacks show nothing.
        let scene = self.app.scene();
        self.enemies = scene.as_ref().map_or(0, |scene| scene.world.enemy_count());
        self.drawn = self.renderer.draw(scene.as_ref().filter(|_| self.fits), self.ctx.pixels_per_point());
    }

    fn ui(&mut self, ctx: &egui::Context) {
        self.rescale(ctx);
        self.fits = self.size().fits();
        if self.fits {
            self.app.ui(ctx, self.renderer.sprites());
            theme::finish(ctx);
        } else if ctx.pixels_per_point() == self.scale() {
            let (middle, words) = (ctx.screen_rect().center(), "Make the window larger");
            ctx.debug_painter().text(middle, egui::Align2::CENTER_CENTER, words, theme::bold_font(28.0), theme::TEXT);
        }
        super::crash::meet_planted_fault();
        #[cfg(windows)]
        super::win32::follow_typing(ctx);
        self.fonts.add_missing(ctx);
        super::layers::regroup(ctx);
        self.panel_calls = self.panel_calls.map(|_| super::layers::panel_calls(ctx));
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
            set_fullscreen(self.is_full_screen);
        }
    }
}
