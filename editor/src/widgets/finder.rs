//! Narrowing an open menu by typing. Enter takes the best match.

use egui::{Event, Key, Ui};
use ninefold_ui::{icon, theme};

pub(crate) struct Finder {
    typed: String,
    is_entered: bool,
}

impl Finder {
    /// The menu's first line. What was typed is forgotten once the menu has been closed.
    pub(crate) fn ui(ui: &mut Ui) -> Self {
        let (id, now) = (ui.id().with("finder"), ui.ctx().cumulative_pass_nr());
        let remembered = ui.data(|data| data.get_temp::<(u64, String)>(id)).filter(|(shown, _)| shown + 1 >= now);
        let (mut typed, mut is_entered) = (remembered.map(|(_, typed)| typed).unwrap_or_default(), false);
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
        ui.data_mut(|data| data.insert_temp(id, (now, typed.clone())));
        let (words, color) = if typed.is_empty() { ("Type to find", theme::FAINT) } else { (&*typed, theme::ACCENT) };
        ui.add(egui::Label::new(theme::faint(format!("{} {words}", icon::MAGNIFYING_GLASS)).color(color)).extend());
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
