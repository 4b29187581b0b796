//! All of egui's input, made from miniquad's events and what the system adds to them.

mod clipboard;
mod keyboard;

use clipboard::Clipboard;
use egui::{
    Event, FullOutput, Modifiers, MouseWheelUnit, OutputCommand, PointerButton, Pos2, RawInput, Rect, Vec2,
    ViewportCommand, pos2, vec2,
};
use keyboard::Keyboard;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{self, EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};
use ninefold_platform::IS_BROWSER;
use ninefold_platform::clock::Instant;
use ninefold_platform::page::{self, Inbox};
use ninefold_ui::Pointer;
use ninefold_ui::input::Fingers;

use super::system::System;

/// egui spreads a longer step of the wheel over the next frames, where a widget that has used it cannot take it back.
const SCROLL_STEP: f32 = 7.0;
const LONGEST_SCROLL: f32 = 4_000.0;

pub(super) struct Input {
    pub(super) system: System,
    subscriber: usize,
    opened: Instant,
    keyboard: Keyboard,
    fingers: Fingers,
    clipboard: Clipboard,
    events: Vec<Event>,
    pixels_per_point: f32,
    is_deaf: bool,
}

impl Input {
    pub(super) fn new() -> Self {
        macroquad::input::simulate_mouse_with_touch(false);
        Self {
            system: System::open(),
            subscriber: register_input_subscriber(),
            opened: Instant::now(),
            keyboard: Keyboard::default(),
            fingers: Fingers::default(),
            clipboard: Clipboard::open(),
            events: Vec::new(),
            pixels_per_point: 1.0,
            is_deaf: false,
        }
    }

    /// For a screenshot, which must not depend on where the pointer happens to be.
    pub(super) fn ignore_everything(&mut self) {
        self.is_deaf = true;
    }

    /// What has happened since the last call.
    pub(super) fn take(&mut self, ctx: &egui::Context) -> RawInput {
        let pixels_per_point = ctx.pixels_per_point();
        self.pixels_per_point = pixels_per_point;
        let (subscriber, now) = (self.subscriber, self.opened.elapsed().as_secs_f64());
        repeat_all_miniquad_input(self, subscriber);
        if self.events.iter().any(|event| matches!(event, Event::PointerMoved(_) | Event::PointerButton { .. })) {
            Pointer::Mouse.apply(ctx);
        } else if ctx.cumulative_pass_nr() == 0 && page::is_handheld() {
            Pointer::Finger.apply(ctx);
        }
        self.events.extend(self.fingers.events(ctx, now));
        if self.fingers.is_busy() {
            ctx.request_repaint();
        }
        self.events.extend(page::take(Inbox::Paste).map(|pasted| Event::Paste(pasted.name)));
        if self.is_deaf {
            self.events.clear();
        }
        let size = Vec2::from(miniquad::window::screen_size()) / pixels_per_point;
        RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size)),
            time: Some(now),
            modifiers: self.keyboard.modifiers,
            events: std::mem::take(&mut self.events),
            ..RawInput::default()
        }
    }

    /// Copies and pastes, as a frame has asked.
    pub(super) fn answer(&mut self, output: &FullOutput) {
        for command in &output.platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.clipboard.copy(text);
            }
        }
        if output.viewport_output.values().any(|it| it.commands.contains(&ViewportCommand::RequestPaste)) {
            self.paste();
        }
    }

    fn paste(&mut self) {
        self.events.extend(self.clipboard.paste().map(Event::Paste));
    }

    fn point(&self, x: f32, y: f32) -> Pos2 {
        pos2(x, y) / self.pixels_per_point
    }

    fn click(&mut self, button: MouseButton, pos: Pos2, pressed: bool) {
        let button = match button {
            MouseButton::Left => PointerButton::Primary,
            MouseButton::Right => PointerButton::Secondary,
            MouseButton::Middle => PointerButton::Middle,
            // macroquad tells of a pointer that enters the window in this way.
            MouseButton::Unknown => return self.events.push(Event::PointerMoved(pos)),
        };
        self.events.push(Event::PointerButton { pos, button, pressed, modifiers: self.keyboard.modifiers });
    }
}

impl EventHandler for Input {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, held: KeyMods, repeat: bool) {
        self.keyboard.press(&self.system.stroke(code, held, true), repeat, &mut self.events);
        let is_paste = self.events.pop_if(|event| matches!(event, Event::Paste(text) if text.is_empty())).is_some();
        // A browser answers these keys by itself.
        if is_paste && !IS_BROWSER {
            self.paste();
        }
    }

    fn key_up_event(&mut self, code: KeyCode, held: KeyMods) {
        self.keyboard.release(&self.system.stroke(code, held, false), &mut self.events);
    }

    fn char_event(&mut self, character: char, _: KeyMods, _: bool) {
        if self.system.is_typed(character) {
            self.keyboard.write(character.encode_utf8(&mut [0; 4]), &mut self.events);
        }
    }

    /// miniquad means that the focus has gone.
    fn window_minimized_event(&mut self) {
        self.keyboard.release_all(&mut self.events);
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.events.push(Event::PointerMoved(self.point(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.system.forget_dead_key();
        self.click(button, self.point(x, y), true);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.click(button, self.point(x, y), false);
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => egui::TouchPhase::Start,
            TouchPhase::Moved => egui::TouchPhase::Move,
            TouchPhase::Ended => egui::TouchPhase::End,
            TouchPhase::Cancelled => egui::TouchPhase::Cancel,
        };
        self.fingers.touch(id, phase, self.point(x, y));
    }

    /// Without the modifiers, since each widget has its own idea of what they do to the wheel.
    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        let most = Vec2::splat(LONGEST_SCROLL);
        let points = (vec2(x, y) * self.system.points_per_scroll()).clamp(-most, most);
        let steps = (points.length() / SCROLL_STEP).ceil();
        let step = Event::MouseWheel { unit: MouseWheelUnit::Point, delta: points / steps, modifiers: Modifiers::NONE };
        self.events.extend(std::iter::repeat_n(step, steps as usize));
    }
}
