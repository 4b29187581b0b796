//! Narrowing an open menu by typing. Enter takes the best match.

use egui::output::IMEOutput;
use egui::{Event, Key, Ui};
use ninefold_ui::{icon, theme};

use crate::action::note_typing;
use crate::touch::Fit;

pub(crate) struct Finder {
    typed: String,
    is_entered: bool,
}

impl Finder {
    /// The menu's first line. What was typed is forgotten once the menu has been closed.
    pub(crate) fn ui(ui: &mut Ui) -> Self {
        let (id, now) = (ui.id().with("finder"), ui.ctx().cumulative_pass_nr());
        let remembered =
            ui.data(|data| data.get_temp::<(u64, String, bool)>(id)).filter(|(shown, ..)| shown + 1 >= now);
        let ((_, mut typed, mut has_keyboard), mut is_entered) = (remembered.unwrap_or_default(), false);
        note_typing(ui.ctx());
        ui.input_mut(|input| {
            input.events.retain(|event| {
                match event {
                    Event::Text(text) => typed += &text.to_lowercase().replace(' ', "_"),
                    Event::Key { key: Key::Backspace, pressed: true, .. } => drop(typed.pop()),
                    Event::Key { key: Key::Enter, pressed: true, .. } => is_entered = true,
                    _ => return true,
                }
                false
            })
        });
        let hint = if ui.is_finger() && !has_keyboard { "Tap to search" } else { "Type to find" };
        let (words, color) = if typed.is_empty() { (hint, theme::FAINT) } else { (&*typed, theme::ACCENT) };
        let words = theme::faint(format!("{} {words}", icon::MAGNIFYING_GLASS)).color(color);
        let line =
            if ui.is_finger() || ui.is_tablet() { ui.button(words) } else { ui.add(egui::Label::new(words).extend()) };
        // The on-screen keyboard would hide much of the menu, so it comes only when it is asked for.
        has_keyboard |= line.clicked();
        if has_keyboard {
            ui.ctx().output_mut(|it| it.ime = Some(IMEOutput { rect: line.rect, cursor_rect: line.rect }));
        }
        ui.data_mut(|data| data.insert_temp(id, (now, typed.clone(), has_keyboard)));
        Self { typed, is_entered }
    }

    /// Those whose id holds what is typed, with those that begin with it first, and the one that Enter has taken.
    pub(crate) fn narrow<T: Clone>(&self, all: &[T], id: impl Fn(&T) -> &str) -> (Vec<T>, Option<T>) {
        let mut found: Vec<_> = all.iter().filter(|it| id(it).contains(&self.typed)).cloned().collect();
        found.sort_by_key(|it| (id(it) != self.typed, !id(it).starts_with(&self.typed)));
        let taken = found.first().filter(|_| self.is_entered && !self.typed.is_empty()).cloned();
        (found, taken)
    }
}
