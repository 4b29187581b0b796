//! Mends the keyboard, the wheel and the clipboard on their way from miniquad to egui.
//!
//! The bridge between the two lags modifiers by one key on X11 (Ctrl+A types an "a"), drops the function keys, and
//! scrolls a hundredth of a notch. So this reads miniquad's events too, and replaces the bridge's with its own.

use egui::{Context, Event, Key, Modifiers, OutputCommand, Vec2};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{self, EventHandler, KeyCode, KeyMods, MouseButton};
use ninefold_platform::IS_BROWSER;
use ninefold_platform::page::{self, Inbox};

/// What one notch of the wheel reports, and the points that it should scroll.
const NOTCH: f32 = if cfg!(windows) {
    120.0
} else if IS_BROWSER {
    100.0
} else if cfg!(target_os = "macos") {
    10.0
} else {
    1.0
};
const POINTS_PER_NOTCH: f32 = 40.0;

pub(super) struct Adapter {
    subscriber: usize,
    translator: Translator,
    /// What was last copied, for as long as macroquad may wipe it.
    copied: Option<String>,
    deaf: bool,
}

impl Adapter {
    pub(super) fn new() -> Self {
        Self { subscriber: register_input_subscriber(), translator: Translator::default(), copied: None, deaf: false }
    }

    /// For a screenshot, which must not depend on where the pointer happens to be.
    pub(super) fn ignore_everything(&mut self) {
        self.deaf = true;
    }

    /// Call once a frame, before egui runs.
    pub(super) fn gather(&mut self) {
        repeat_all_miniquad_input(&mut self.translator, self.subscriber);
    }

    /// Call first in the UI closure.
    pub(super) fn replace_events(&mut self, ctx: &Context) {
        let Translator { events, scroll, modifiers, .. } = &mut self.translator;
        for event in events.iter_mut() {
            if let Event::Paste(text) = event {
                *text = self.copied.clone().or_else(miniquad::window::clipboard_get).unwrap_or_default();
            }
        }
        events.extend(page::take(Inbox::Paste).map(|pasted| Event::Paste(pasted.name)));
        ctx.input_mut(|input| {
            let is_ours = |event: &Event| {
                matches!(
                    event,
                    Event::Key { .. } | Event::Text(_) | Event::Copy | Event::Cut | Event::MouseWheel { .. }
                )
            };
            input.events.retain(|event| !is_ours(event));
            input.events.append(events);
            input.modifiers = *modifiers;
            input.raw_scroll_delta = std::mem::take(scroll);
            input.smooth_scroll_delta = input.raw_scroll_delta;
            if self.deaf {
                input.events.clear();
                input.pointer = egui::PointerState::default();
            }
        });
    }

    /// Call last in the UI closure. macroquad's own UI empties the clipboard on every frame in which Ctrl+C or Ctrl+X
    /// is down, so the text is set again until the keys are up.
    pub(super) fn keep_clipboard(&mut self, ctx: &Context) {
        if ctx.viewport(|viewport| viewport.commands.contains(&egui::ViewportCommand::RequestPaste)) {
            if IS_BROWSER { page::ask_for_paste() } else { self.translator.events.push(Event::Paste(String::new())) }
        }
        let newly_copied = ctx.output(|output| {
            output.commands.iter().rev().find_map(|command| match command {
                OutputCommand::CopyText(text) => Some(text.clone()),
                _ => None,
            })
        });
        if IS_BROWSER {
            // miniquad would hold the text back until the next Ctrl+C, and panics on a NUL in it.
            ctx.output_mut(|output| output.commands.clear());
            return newly_copied.iter().for_each(|text| page::copy(text));
        }
        self.copied = newly_copied.or(self.copied.take());
        if let Some(text) = &self.copied {
            miniquad::window::clipboard_set(text);
        }
        self.copied.take_if(|_| !self.translator.is_copy_key_down);
    }
}

/// From miniquad's events to egui's.
#[derive(Default)]
struct Translator {
    /// A paste's text is filled in later.
    events: Vec<Event>,
    scroll: Vec2,
    modifiers: Modifiers,
    is_copy_key_down: bool,
}

impl Translator {
    /// X11 reports the modifiers as they were before the event, which is wrong for a modifier's own key.
    fn key(&mut self, code: KeyCode, mut held: KeyMods, pressed: bool, repeat: bool) {
        match code {
            KeyCode::LeftShift | KeyCode::RightShift => held.shift = pressed,
            KeyCode::LeftControl | KeyCode::RightControl => held.ctrl = pressed,
            KeyCode::LeftAlt | KeyCode::RightAlt => held.alt = pressed,
            KeyCode::LeftSuper | KeyCode::RightSuper => held.logo = pressed,
            KeyCode::C | KeyCode::X => self.is_copy_key_down = pressed,
            _ => {}
        }
        let modifiers = modifiers(held);
        self.modifiers = modifiers;
        self.events.extend(match code {
            KeyCode::C if pressed && modifiers.command => Some(Event::Copy),
            KeyCode::X if pressed && modifiers.command => Some(Event::Cut),
            KeyCode::V if pressed && modifiers.command && !IS_BROWSER => Some(Event::Paste(String::new())),
            _ => key(code).map(|key| Event::Key { key, physical_key: None, pressed, repeat, modifiers }),
        });
    }
}

impl EventHandler for Translator {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, held: KeyMods, repeat: bool) {
        self.key(code, held, true, repeat);
    }

    fn key_up_event(&mut self, code: KeyCode, held: KeyMods) {
        self.key(code, held, false, false);
    }

    fn char_event(&mut self, character: char, held: KeyMods, _repeat: bool) {
        // Windows reports AltGr as Ctrl with Alt, and macOS sends its function keys as private characters.
        let is_shortcut = modifiers(held).command && !held.alt;
        if !is_shortcut && !character.is_control() && !('\u{e000}'..='\u{f8ff}').contains(&character) {
            self.events.push(Event::Text(character.to_string()));
        }
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        self.scroll += Vec2::new(x, y) / NOTCH * POINTS_PER_NOTCH;
    }

    /// Alt+Tab takes the release of Alt to another window; a click shows that it is over.
    fn mouse_button_down_event(&mut self, _: MouseButton, _: f32, _: f32) {
        self.modifiers.alt = false;
    }
}

fn modifiers(held: KeyMods) -> Modifiers {
    let mac_cmd = cfg!(target_os = "macos") && held.logo;
    let command = if cfg!(target_os = "macos") { held.logo } else { held.ctrl };
    Modifiers { alt: held.alt, ctrl: held.ctrl, shift: held.shift, mac_cmd, command }
}

/// The two libraries give most keys the same name.
fn key(code: KeyCode) -> Option<Key> {
    let name = format!("{code:?}");
    Key::from_name(match code {
        KeyCode::LeftBracket => "[",
        KeyCode::RightBracket => "]",
        KeyCode::Apostrophe => "'",
        KeyCode::GraveAccent => "`",
        KeyCode::KpAdd => "=",
        KeyCode::KpSubtract => "-",
        KeyCode::KpDivide => "/",
        KeyCode::KpDecimal => ".",
        _ => name.trim_start_matches("Key").trim_start_matches("Kp"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const NONE: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
    const COMMAND: KeyMods = KeyMods { ctrl: !cfg!(target_os = "macos"), logo: cfg!(target_os = "macos"), ..NONE };

    #[test]
    fn a_shortcut_types_nothing_and_the_next_letter_is_not_lost() {
        let mut translator = Translator::default();
        translator.char_event('a', COMMAND, false);
        translator.key_down_event(KeyCode::A, COMMAND, false);
        translator.char_event('b', NONE, false);
        let [Event::Key { key: Key::A, modifiers, .. }, Event::Text(text)] = &translator.events[..] else {
            panic!("{:?}", translator.events);
        };
        assert!(modifiers.command);
        assert_eq!(text, "b");
    }

    #[test]
    fn a_modifier_counts_from_its_own_press_to_its_own_release() {
        let mut translator = Translator::default();
        translator.key_down_event(KeyCode::LeftShift, NONE, false);
        assert!(translator.modifiers.shift);
        translator.key_up_event(KeyCode::LeftShift, KeyMods { shift: true, ..NONE });
        assert!(!translator.modifiers.shift);
    }

    #[test]
    fn the_keys_that_the_bridge_drops_arrive() {
        let keys = [KeyCode::F5, KeyCode::KpEnter, KeyCode::Slash, KeyCode::Key7, KeyCode::Left, KeyCode::K].map(key);
        assert_eq!(keys, [Key::F5, Key::Enter, Key::Slash, Key::Num7, Key::ArrowLeft, Key::K].map(Some));
    }
}
