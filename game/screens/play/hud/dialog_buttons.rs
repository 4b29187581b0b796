//! The buttons that a game's dialogs share.

use egui::{Align, Button, Layout, Ui};
use ninefold_sim::Outcome;
use ninefold_ui::input::{Dialog, Intent, ScreenIntent};
use ninefold_ui::{icon, theme};

use super::view::HudView;

/// Of a dialog.
pub(super) const WIDTH: f32 = 400.0;

#[derive(Clone, Copy)]
pub(super) enum Choice {
    Resume,
    Save,
    Rewind,
    Restart,
    Again(Outcome),
    Watch,
    PlayAlone,
    Guide,
    Settings,
    Leave,
}

impl Choice {
    fn intent(self) -> ScreenIntent {
        match self {
            Self::Resume => ScreenIntent::CloseDialog,
            Self::Save => ScreenIntent::Save,
            Self::Rewind => ScreenIntent::Show(Dialog::Rewind),
            Self::Restart | Self::Again(_) => ScreenIntent::Restart,
            Self::Watch => ScreenIntent::WatchReplay,
            Self::PlayAlone => ScreenIntent::PlayAlone,
            Self::Guide => ScreenIntent::OpenGuide,
            Self::Settings => ScreenIntent::OpenSettings,
            Self::Leave => ScreenIntent::Leave,
        }
    }
}

fn label(choice: Choice, is_short: bool, view: HudView<'_>) -> String {
    match choice {
        Choice::Rewind if is_short => format!("{} Rewind", icon::REWIND),
        Choice::Watch if is_short => format!("{} Replay", icon::FILM_STRIP),
        Choice::Resume => "Resume".into(),
        Choice::Save => format!("{} Save", icon::FLOPPY_DISK),
        Choice::Rewind => format!("{} Rewind to a wave", icon::REWIND),
        Choice::Restart => "Restart".into(),
        Choice::Again(Outcome::Lost) if !view.is_playtest => "Try again".into(),
        Choice::Again(_) => "Play again".into(),
        Choice::Watch => format!("{} Watch the replay", icon::FILM_STRIP),
        Choice::PlayAlone => "Play on alone".into(),
        Choice::Guide => format!("{} Guide", icon::BOOK_OPEN),
        Choice::Settings => format!("{} Settings", icon::GEAR),
        Choice::Leave if view.standing.aftermath.goes_on => "Next level".into(),
        Choice::Leave if view.scoring.won_level().is_some() => "Continue".into(),
        Choice::Leave if view.is_playtest => "Back to the editor".into(),
        Choice::Leave => "Leave".into(),
    }
}

/// A title with a hint, and the button that closes the dialog, which Enter takes.
pub(super) fn heading_ui(ui: &mut Ui, title: &str, hint: &str) -> Option<Intent> {
    let entered = theme::is_entered(ui);
    theme::title_ui(ui, title);
    let done = ui.horizontal(|ui| {
        ui.label(theme::faint(hint));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.add(theme::primary("Done")).clicked()).inner
    });
    ui.add_space(4.0);
    (done.inner || entered).then(|| ScreenIntent::CloseDialog.into())
}

/// A row of buttons. In the row that leads, Enter takes the first.
pub(super) fn choices_ui<const N: usize>(
    ui: &mut Ui,
    choices: [Option<Choice>; N],
    leads: bool,
    view: HudView<'_>,
) -> Option<Intent> {
    let choices: Vec<_> = choices.into_iter().flatten().collect();
    let entered = choices.first().copied().filter(|_| leads && theme::is_entered(ui));
    let is_short = ninefold_ui::Layout::of(ui.ctx()).is_compact();
    let button = |(place, choice): (usize, Choice)| {
        let label = label(choice, is_short, view);
        (choice, if leads && place == 0 { theme::primary(label) } else { Button::new(theme::bold(label, 14.5)) })
    };
    let clicked = theme::buttons_ui(ui, 40.0, choices.into_iter().enumerate().map(button).collect());
    clicked.or(entered).map(|choice| choice.intent().into())
}

/// A hint about keys, unless the player has a finger for a pointer.
pub(super) fn about_keys<'a>(ui: &Ui, words: &'a str) -> &'a str {
    if ninefold_ui::Pointer::of(ui.ctx()).is_finger() { "" } else { words }
}
