//! What covers a game: its menu, and the frame and the buttons that all its dialogs share.

use egui::{Button, Context, Grid, Id, Modal, Ui, vec2};
use ninefold_sim::Outcome;
use ninefold_ui::{Skin, icon, theme};

use crate::app::Change;
use crate::play::{Dialog, Play};
use crate::profile::Action;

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

impl Play {
    pub(super) fn dialogs_ui(&mut self, ctx: &Context, skin: Skin<'_>) {
        if self.is_covered {
            return;
        }
        let show = |id, contents: &mut dyn FnMut(&mut Ui)| {
            let modal = Modal::new(Id::new(id)).frame(theme::dialog());
            let shown = modal.show(ctx, |ui| {
                ui.set_width(WIDTH);
                contents(ui);
            });
            shown.backdrop_response.clicked()
        };
        let is_dismissed = match (self.dialog, self.shown_outcome(), self.game.team().and_then(|team| team.farewell()))
        {
            (Some(Dialog::Rewind), ..) => show("rewind", &mut |ui| self.rewind_ui(ui)),
            (_, Some(outcome), _) => show("result", &mut |ui| self.result_ui(ui, outcome, skin)),
            (_, _, Some(farewell)) => show("farewell", &mut |ui| self.farewell_ui(ui, &farewell)),
            (Some(Dialog::Menu), ..) => show("menu", &mut |ui| self.menu_ui(ui)),
            (None, ..) => false,
        };
        self.dialog.take_if(|_| is_dismissed);
    }

    /// The keys that matter most, as they are bound.
    fn crib(&self) -> [(String, &'static str); 13] {
        let keys = |actions: &[Action]| actions.iter().map(|&action| self.key(action)).collect::<Vec<_>>().join(", ");
        let cursor =
            keys(&[Action::Left, Action::Right, Action::Up, Action::Down]).replace("Left, Right, Up, Down", "Arrows");
        [
            (keys(&[0, 1, 2].map(Action::Tower)) + " …", "Pick a tower; hold Shift to build several"),
            (keys(&[0, 1, 2].map(Action::Power)), "Pick a power, to aim it"),
            (keys(&[Action::Loot]), "Pick the next piece of loot"),
            (cursor + ", Enter", "Move over the board; build, use or select"),
            (keys(&[Action::Upgrade, Action::Branch]), "Upgrade, take a branch, or forge an item"),
            (keys(&[Action::Target]), "Change a tower's target, or a power's type"),
            (keys(&[Action::Sell]), "Sell a tower or an item"),
            ("Tab, PgUp, PgDn".to_owned(), "Visit buttons and groups; scroll the card"),
            (keys(&[Action::Call]), "Call the next wave"),
            (keys(&[Action::Pause, Action::Faster, Action::Slower]), "Pause, faster, slower"),
            (keys(&[Action::Zoom]) + ", wheel", "Zoom; drag to pan"),
            (format!("Ctrl+S, {}", self.key(Action::Rewind)), "Save; rewind to an earlier wave"),
            (keys(&[Action::Ping]) + ", middle click", "Ping a place, in co-op"),
        ]
    }

    fn menu_ui(&mut self, ui: &mut Ui) {
        ui.add(egui::Label::new(theme::bold(self.level().name(), 22.0)).truncate());
        Grid::new("keys").min_row_height(18.0).spacing(vec2(16.0, 2.0)).show(ui, |ui| {
            for (keys, what) in self.crib() {
                ui.label(theme::bold(keys, 12.5));
                ui.label(theme::faint(what));
                ui.end_row();
            }
        });
        ui.add_space(10.0);
        let restart = self.game.is_own().then_some(Choice::Restart);
        self.choices_ui(ui, [Some(Choice::Resume), restart, Some(Choice::Leave)], true);
        self.choices_ui(
            ui,
            [(!self.game.is_replay()).then_some(Choice::Save), self.can_rewind().then_some(Choice::Rewind)],
            false,
        );
        self.choices_ui(ui, [Some(Choice::Guide), Some(Choice::Settings)], false);
        if let Some(team) = self.game.team() {
            let words = if team.session.is_host() {
                "The game goes on meanwhile. Leaving ends it for everyone."
            } else {
                "The game goes on meanwhile."
            };
            ui.label(theme::faint(words));
        }
    }

    fn farewell_ui(&mut self, ui: &mut Ui, farewell: &str) {
        ui.label(theme::bold("The shared game is over", 22.0));
        ui.label(farewell);
        ui.label(theme::faint("It is kept under Saved games, where you can also host it yourself."));
        ui.add_space(10.0);
        self.choices_ui(ui, [Some(Choice::PlayAlone), Some(Choice::Leave)], true);
    }

    fn label(&self, choice: Choice) -> String {
        match choice {
            Choice::Resume => "Resume".into(),
            Choice::Save => format!("{} Save", icon::FLOPPY_DISK),
            Choice::Rewind => format!("{} Rewind to a wave", icon::REWIND),
            Choice::Restart => "Restart".into(),
            Choice::Again(Outcome::Lost) if !self.is_playtest() => "Try again".into(),
            Choice::Again(_) => "Play again".into(),
            Choice::Watch => format!("{} Watch the replay", icon::FILM_STRIP),
            Choice::PlayAlone => "Play on alone".into(),
            Choice::Guide => format!("{} Guide", icon::BOOK_OPEN),
            Choice::Settings => format!("{} Settings", icon::GEAR),
            Choice::Leave if self.won_level().is_some() => "Continue".into(),
            Choice::Leave if self.is_playtest() => "Back to the editor".into(),
            Choice::Leave => "Leave".into(),
        }
    }

    /// A row of buttons. In the row that leads, Enter takes the first.
    pub(super) fn choices_ui<const N: usize>(&mut self, ui: &mut Ui, choices: [Option<Choice>; N], leads: bool) {
        let choices: Vec<_> = choices.into_iter().flatten().collect();
        let entered = theme::is_entered(ui);
        let (width, gap, count) = (ui.available_width(), ui.spacing().item_spacing.x, choices.len() as f32);
        let mut chosen = None;
        ui.horizontal(|ui| {
            for (i, &choice) in choices.iter().enumerate() {
                let (label, is_first) = (self.label(choice), leads && i == 0);
                let button = if is_first { theme::primary(label) } else { Button::new(label) };
                if ui.add_sized(vec2((width + gap) / count - gap, 34.0), button).clicked() || (is_first && entered) {
                    chosen = Some(choice);
                }
            }
        });
        match chosen {
            Some(Choice::Resume) => self.dialog = None,
            Some(Choice::Save) => self.save(),
            Some(Choice::Rewind) => self.dialog = Some(Dialog::Rewind),
            Some(Choice::Restart | Choice::Again(_)) => self.change = Some(Change::Restart),
            Some(Choice::Watch) => self.watch_again(),
            Some(Choice::PlayAlone) => self.play_alone(),
            Some(Choice::Guide) => self.look_up(),
            Some(Choice::Settings) => self.change = Some(Change::Settings),
            Some(Choice::Leave) => self.change = Some(Change::Back),
            None => {}
        }
    }
}
