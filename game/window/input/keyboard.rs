//! From strokes and characters to egui's events, remembering what is held.

use egui::{Event, Key, Modifiers};
use macroquad::miniquad::{KeyCode, KeyMods};
use ninefold_platform::IS_BROWSER;

use crate::window::keys::{Cap, Stroke};

const IS_MAC: bool = cfg!(target_os = "macos");

#[derive(Default)]
pub(super) struct Keyboard {
    pub(super) modifiers: Modifiers,
    /// Each with the key that egui was told of.
    down: Vec<(Cap, Key)>,
    /// The last key made a shortcut, so its character is not typed.
    is_shortcut: bool,
}

impl Keyboard {
    /// A paste comes without its text.
    pub(super) fn press(&mut self, stroke: &Stroke, repeat: bool, events: &mut Vec<Event>) {
        self.follow_modifiers(stroke, true);
        let Modifiers { ctrl, alt, command, .. } = self.modifiers;
        // macOS tells of no release while Command is down, and egui would take the next press for a repeat.
        if !repeat {
            self.lift(|cap| cap.is(stroke.cap), events);
        }
        // Ctrl with Alt is how Windows spells AltGr, and people press it for that elsewhere too.
        let only_types = matches!(stroke.cap, Cap::Writing { .. }) && (stroke.is_alt_graph || (ctrl && alt));
        match stroke.cap.key(command).filter(|_| !only_types) {
            Some(Key::C) if command => events.push(Event::Copy),
            Some(Key::X) if command => events.push(Event::Cut),
            Some(Key::V) if command => events.push(Event::Paste(String::new())),
            Some(key) => {
                self.down.retain(|&(_, other)| other != key);
                self.down.push((stroke.cap, key));
                events.push(Event::Key { key, physical_key: None, pressed: true, repeat, modifiers: self.modifiers });
            }
            None => {}
        }
        self.write(&stroke.text, events);
    }

    pub(super) fn release(&mut self, stroke: &Stroke, events: &mut Vec<Event>) {
        self.follow_modifiers(stroke, false);
        self.lift(|cap| cap.is(stroke.cap), events);
    }

    /// For when the focus goes, and the releases with it.
    pub(super) fn release_all(&mut self, events: &mut Vec<Event>) {
        (self.modifiers, self.is_shortcut) = (Modifiers::NONE, false);
        self.lift(|_| true, events);
    }

    pub(super) fn write(&self, text: &str, events: &mut Vec<Event>) {
        // macOS sends its function keys as private characters.
        let is_text = |letter: char| !letter.is_control() && !('\u{e000}'..='\u{f8ff}').contains(&letter);
        if !self.is_shortcut && !text.is_empty() && text.chars().all(is_text) {
            events.push(Event::Text(text.into()));
        }
    }

    fn lift(&mut self, is_up: impl Fn(Cap) -> bool, events: &mut Vec<Event>) {
        for (_, key) in self.down.extract_if(.., |(cap, _)| is_up(*cap)) {
            events.push(Event::Key {
                key,
                physical_key: None,
                pressed: false,
                repeat: false,
                modifiers: self.modifiers,
            });
        }
    }

    /// X11 reports the modifiers as they were before the event, which is wrong for a modifier's own key.
    fn follow_modifiers(&mut self, stroke: &Stroke, pressed: bool) {
        let KeyMods { mut shift, mut ctrl, mut alt, mut logo } = stroke.held;
        match stroke.cap {
            Cap::Named(KeyCode::LeftShift | KeyCode::RightShift) => shift = pressed,
            Cap::Named(KeyCode::LeftControl | KeyCode::RightControl) => ctrl = pressed,
            Cap::Named(KeyCode::LeftAlt | KeyCode::RightAlt) => alt = pressed,
            Cap::Named(KeyCode::LeftSuper | KeyCode::RightSuper) => logo = pressed,
            _ => {}
        }
        let (mac_cmd, command) = (IS_MAC && logo, if IS_MAC { logo } else { ctrl });
        let held = Modifiers { alt, ctrl, shift, mac_cmd, command };
        self.modifiers = if stroke.is_alt_graph { Modifiers { shift, ..Modifiers::NONE } } else { held };
        // On a Mac, Option types. A page sends only what is meant to be typed.
        self.is_shortcut = !IS_BROWSER && !stroke.is_alt_graph && (ctrl || logo || (alt && !IS_MAC));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NONE: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
    const COMMAND: KeyMods = KeyMods { ctrl: !IS_MAC, logo: IS_MAC, ..NONE };

    fn letter(place: char, held: KeyMods, text: &str) -> Stroke {
        Stroke { cap: Cap::at(place, Some), held, is_alt_graph: false, text: text.into() }
    }

    fn pressed(strokes: &[Stroke]) -> (Keyboard, Vec<Event>) {
        let (mut keyboard, mut events) = (Keyboard::default(), Vec::new());
        strokes.iter().for_each(|stroke| keyboard.press(stroke, false, &mut events));
        (keyboard, events)
    }

    fn key(key: Key, pressed: bool, modifiers: Modifiers) -> Event {
        Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }
    }

    #[test]
    fn a_shortcut_types_nothing_and_the_next_letter_is_not_lost() {
        let (_, events) = pressed(&[letter('a', COMMAND, "a"), letter('b', NONE, "b")]);
        assert!(matches!(events[0], Event::Key { key: Key::A, modifiers: Modifiers { command: true, .. }, .. }));
        assert_eq!(events[1..], [key(Key::B, true, Modifiers::NONE), Event::Text("b".into())]);
    }

    #[test]
    fn alt_graph_types_and_is_no_shortcut_however_the_system_spells_it() {
        let ctrl_alt = KeyMods { ctrl: true, alt: true, ..NONE };
        for held in [NONE, ctrl_alt] {
            let (keyboard, events) = pressed(&[Stroke { is_alt_graph: true, ..letter('c', held, "ć") }]);
            assert_eq!((keyboard.modifiers, events), (Modifiers::NONE, vec![Event::Text("ć".into())]));
        }
        assert_eq!(pressed(&[letter('z', ctrl_alt, "z")]).1, []);
    }

    #[test]
    fn a_modifier_counts_from_its_own_press_to_its_own_release() {
        let shift = |held| Stroke { cap: Cap::Named(KeyCode::LeftShift), ..letter('a', held, "") };
        let (mut keyboard, mut events) = pressed(&[shift(NONE)]);
        assert!(keyboard.modifiers.shift);
        keyboard.release(&shift(KeyMods { shift: true, ..NONE }), &mut events);
        assert!(!keyboard.modifiers.shift);
    }

    #[test]
    fn nothing_stays_held_when_the_focus_goes() {
        let (mut keyboard, mut events) = pressed(&[letter('s', COMMAND, "s")]);
        keyboard.release_all(&mut events);
        assert_eq!((keyboard.modifiers, &events[1..]), (Modifiers::NONE, &[key(Key::S, false, Modifiers::NONE)][..]));
    }

    #[test]
    fn a_key_whose_release_was_never_told_is_pressed_afresh() {
        let (_, events) = pressed(&[letter('s', NONE, ""), letter('s', NONE, "")]);
        assert_eq!(events, [true, false, true].map(|pressed| key(Key::S, pressed, Modifiers::NONE)));
    }
}
