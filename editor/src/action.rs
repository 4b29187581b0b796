//! What a button or a shortcut asks the editor to do.

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};
use ninefold_exchange::Dialect;

use crate::touch::Fit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Leave,
    New,
    Open,
    /// By its place in the list of recent files.
    OpenRecent(usize),
    Save,
    SaveAs,
    CopyLevel,
    CopyLink,
    Download,
    Import,
    Export(Dialect),
    ExportResolved,
    ProveByWin,
    ProveByExpert,
    RemoveProof,
    WriteZip,
    PlayPack,
    SaveMod,
    ChoosePlan,
    Undo,
    Redo,
    Playtest,
    PlayFromStart,
    AddWave,
    AddGroup,
    AddRecurring,
    Generate,
    GenerateLevel,
    Cut,
    Copy,
    Paste,
    Duplicate,
    Delete,
    SelectAll,
    /// Switches the taps that stand for Ctrl+click on or off.
    SelectSeveral,
    Find,
    MoveUp,
    MoveDown,
    PreviousWave,
    NextWave,
    TogglePreview,
    FoldTabs,
    BoardOnly,
    Help,
}

/// Where leaving the editor leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Menu,
    /// A game that waits, in which this many waves have started.
    Game {
        started: usize,
    },
}

const COMMAND_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

/// Browsers keep Ctrl+N and Ctrl+T for themselves.
const NEW: Modifiers = if ninefold_platform::IS_BROWSER { Modifiers::ALT } else { Modifiers::COMMAND };

/// In the order of the help panel.
pub(crate) const SHORTCUTS: [(Modifiers, Key, Action, &str); 29] = [
    (Modifiers::NONE, Key::F5, Action::Playtest, "Playtest from this wave"),
    (Modifiers::SHIFT, Key::F5, Action::PlayFromStart, "Play a new game"),
    (Modifiers::NONE, Key::Space, Action::TogglePreview, "Run or pause the board"),
    (NEW, Key::N, Action::New, "New level"),
    (COMMAND_SHIFT, Key::G, Action::GenerateLevel, "Generate a level"),
    (Modifiers::COMMAND, Key::O, Action::Open, "Open"),
    (Modifiers::COMMAND, Key::S, Action::Save, "Save"),
    (COMMAND_SHIFT, Key::S, Action::SaveAs, "Save as"),
    (Modifiers::COMMAND, Key::Z, Action::Undo, "Undo"),
    (COMMAND_SHIFT, Key::Z, Action::Redo, "Redo"),
    (Modifiers::COMMAND, Key::Y, Action::Redo, "Redo"),
    (Modifiers::COMMAND, Key::F, Action::Find, "Search"),
    (Modifiers::NONE, Key::F1, Action::Help, "This help"),
    (Modifiers::NONE, Key::F2, Action::Leave, "Leave the editor"),
    (Modifiers::NONE, Key::F3, Action::FoldTabs, "Fold or open the lower panel"),
    (Modifiers::NONE, Key::F4, Action::BoardOnly, "Hide or show all panels"),
    (NEW, Key::T, Action::AddWave, "Add a wave"),
    (Modifiers::COMMAND, Key::G, Action::AddGroup, "Add a group"),
    (Modifiers::COMMAND, Key::R, Action::Generate, "Generate waves"),
    (Modifiers::COMMAND, Key::A, Action::SelectAll, "Select all"),
    (Modifiers::COMMAND, Key::X, Action::Cut, "Cut"),
    (Modifiers::COMMAND, Key::C, Action::Copy, "Copy"),
    (Modifiers::COMMAND, Key::V, Action::Paste, "Paste"),
    (Modifiers::COMMAND, Key::D, Action::Duplicate, "Duplicate"),
    (Modifiers::NONE, Key::Delete, Action::Delete, "Delete"),
    (Modifiers::ALT, Key::ArrowUp, Action::MoveUp, "Move earlier"),
    (Modifiers::ALT, Key::ArrowDown, Action::MoveDown, "Move later"),
    (Modifiers::NONE, Key::PageUp, Action::PreviousWave, "The wave before"),
    (Modifiers::NONE, Key::PageDown, Action::NextWave, "The next wave"),
];

/// The last pass in which a menu has read what is typed.
#[derive(Clone, Copy)]
struct MenuRead(u64);

/// For a menu that reads the keys as a field of text does, although it has no focus.
pub(crate) fn note_typing(ctx: &Context) {
    let now = MenuRead(ctx.cumulative_pass_nr());
    ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, now));
}

/// Whether the keys for editing belong to a field of text, or to such a menu.
pub(crate) fn is_typing(ctx: &Context) -> bool {
    let menu = ctx.data(|data| data.get_temp::<MenuRead>(egui::Id::NULL));
    menu.is_some_and(|MenuRead(pass)| pass + 1 >= ctx.cumulative_pass_nr())
        || ctx.memory(|memory| memory.focused()).is_some_and(|id| egui::TextEdit::load_state(ctx, id).is_some())
}

impl Action {
    /// Takes the shortcuts out of this frame's input, before a text field can use Ctrl+Z for an undo of its own.
    pub(crate) fn pressed(ctx: &Context, wanted: impl Fn(Self) -> bool) -> Vec<Self> {
        let (typing, focused) = (is_typing(ctx), ctx.wants_keyboard_input());
        let is_the_widgets = |action| match action {
            Self::TogglePreview => focused,
            Self::Delete | Self::SelectAll | Self::Cut | Self::Copy => typing,
            _ => false,
        };
        // A Mac's delete key is Backspace, and a page cannot be sure that it is on none.
        let backspace_deletes = ctx.os() == egui::os::OperatingSystem::Mac || ninefold_platform::IS_BROWSER;
        let mut actions = Vec::new();
        ctx.input_mut(|input| {
            input.events.retain(|event| {
                let action =
                    Self::of(event, backspace_deletes).filter(|&action| wanted(action) && !is_the_widgets(action));
                actions.extend(action);
                action.is_none()
            });
        });
        actions
    }

    /// The clipboard's keys arrive as events of their own, and a paste is taken where its text can be.
    fn of(event: &Event, backspace_deletes: bool) -> Option<Self> {
        match event {
            Event::Cut => Some(Self::Cut),
            Event::Copy => Some(Self::Copy),
            // Not when it is held, as to empty a field that has since lost the focus.
            Event::Key { key: Key::Backspace, pressed: true, repeat: false, modifiers: Modifiers::NONE, .. } => {
                backspace_deletes.then_some(Self::Delete)
            }
            Event::Key { key, pressed: true, modifiers, .. } => {
                let shortcut =
                    SHORTCUTS.iter().find(|(held, other, ..)| other == key && modifiers.matches_exact(*held));
                shortcut
                    .map(|shortcut| shortcut.2)
                    .filter(|action| !matches!(action, Self::Cut | Self::Copy | Self::Paste))
            }
            _ => None,
        }
    }

    /// Its name in a menu, if it has a shortcut.
    pub(crate) fn words(self) -> &'static str {
        SHORTCUTS.iter().find(|shortcut| shortcut.2 == self).map_or("", |shortcut| shortcut.3)
    }

    /// Its shortcut as text, or nothing.
    pub(crate) fn keys(self, ctx: &Context) -> String {
        let shortcut = SHORTCUTS.iter().find(|shortcut| shortcut.2 == self);
        shortcut.map(|&(held, key, ..)| ctx.format_shortcut(&KeyboardShortcut::new(held, key))).unwrap_or_default()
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
        let response = ui.add_enabled(unless.is_none(), button.min_size(egui::Vec2::splat(ui.target(0.0))));
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, unless.is_none(), tip));
        let response = response.on_hover_ui(|ui| match self.keys(ui.ctx()) {
            keys if keys.is_empty() || ui.is_finger() => drop(ui.label(tip)),
            keys => drop(ui.label(format!("{tip}  ({keys})"))),
        });
        if response.on_disabled_hover_text(unless.unwrap_or_default()).clicked() {
            actions.push(self);
        }
    }
}
