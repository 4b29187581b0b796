//! What a button or a shortcut asks the editor to do.

use egui::{Context, Key, KeyboardShortcut, Modifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Leave,
    New,
    Open,
    Save,
    SaveAs,
    Undo,
    Redo,
    Playtest,
    AddWave,
    AddGroup,
    AddRecurring,
    Duplicate,
    Delete,
    MoveUp,
    MoveDown,
    PreviousWave,
    NextWave,
    TogglePreview,
}

const COMMAND_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

/// Those with Shift come first, since a shortcut without it also matches when Shift is held.
const SHORTCUTS: [(Modifiers, Key, Action); 18] = [
    (COMMAND_SHIFT, Key::S, Action::SaveAs),
    (Modifiers::COMMAND, Key::S, Action::Save),
    (COMMAND_SHIFT, Key::Z, Action::Redo),
    (Modifiers::COMMAND, Key::Y, Action::Redo),
    (Modifiers::COMMAND, Key::Z, Action::Undo),
    (Modifiers::COMMAND, Key::N, Action::New),
    (Modifiers::COMMAND, Key::O, Action::Open),
    (Modifiers::COMMAND, Key::T, Action::AddWave),
    (Modifiers::COMMAND, Key::G, Action::AddGroup),
    (Modifiers::COMMAND, Key::D, Action::Duplicate),
    (Modifiers::NONE, Key::F5, Action::Playtest),
    (Modifiers::NONE, Key::F2, Action::Leave),
    (Modifiers::NONE, Key::PageUp, Action::PreviousWave),
    (Modifiers::NONE, Key::PageDown, Action::NextWave),
    (Modifiers::ALT, Key::ArrowUp, Action::MoveUp),
    (Modifiers::ALT, Key::ArrowDown, Action::MoveDown),
    (Modifiers::NONE, Key::Delete, Action::Delete),
    (Modifiers::NONE, Key::Space, Action::TogglePreview),
];

impl Action {
    /// Takes the shortcuts out of this frame's input, before a text field can use Ctrl+Z for an undo of its own.
    pub(crate) fn pressed(ctx: &Context, wanted: impl Fn(Self) -> bool) -> Vec<Self> {
        let typing = ctx.wants_keyboard_input();
        let belongs_to_text = |action| typing && matches!(action, Self::Delete | Self::TogglePreview);
        let mut actions = Vec::new();
        ctx.input_mut(|input| {
            input.events.retain(|event| {
                let egui::Event::Key { key, pressed: true, modifiers, .. } = event else { return true };
                let shortcut =
                    SHORTCUTS.iter().find(|(held, other, _)| other == key && modifiers.matches_logically(*held));
                let action =
                    shortcut.map(|&(.., action)| action).filter(|&action| wanted(action) && !belongs_to_text(action));
                actions.extend(action);
                action.is_none()
            });
        });
        actions
    }

    /// `words`, followed by the shortcut if there is one.
    pub(crate) fn tip(self, ctx: &Context, words: &str) -> String {
        match SHORTCUTS.iter().find(|(.., action)| *action == self) {
            Some(&(held, key, _)) => format!("{words}  ({})", ctx.format_shortcut(&KeyboardShortcut::new(held, key))),
            None => words.to_owned(),
        }
    }

    /// A button that asks for this action. `unless` says why it cannot be used.
    pub(crate) fn button_ui(
        self,
        ui: &mut egui::Ui,
        button: egui::Button<'_>,
        tip: &str,
        unless: Option<&str>,
        actions: &mut Vec<Self>,
    ) {
        let response = ui.add_enabled(unless.is_none(), button);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, unless.is_none(), tip));
        if response.on_hover_text(self.tip(ui.ctx(), tip)).on_disabled_hover_text(unless.unwrap_or_default()).clicked()
        {
            actions.push(self);
        }
    }
}
