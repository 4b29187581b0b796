//! What covers a game: its menu, and the frame that all its dialogs share.

use egui::{Context, Grid, Id, Ui, vec2};
use ninefold_sim::Outcome;
use ninefold_ui::input::{Action, Intent, Keys, ScreenIntent};
use ninefold_ui::theme;

use super::boons::boons_ui;
use super::dialog_buttons::{Choice, WIDTH, choices_ui};
use super::hero_choice::heroes_ui;
use super::result::result_ui;
use super::rewind::rewind_ui;
use super::score::score_corners_ui;
use super::view::HudView;
use super::wave_list::wave_list_ui;
use crate::gameplay::outlook::Outlook;

/// A dialog over the board: one that the player has opened, or one that the game has brought.
pub(in crate::screens::play) enum Modal<'a> {
    Menu,
    Rewind,
    Waves(&'a Outlook),
    Heroes(&'a Outlook),
    Boons,
    Result(Outcome),
    /// With the reason.
    Disconnected(String),
}

pub(super) fn modal_ui(ctx: &Context, modal: &Modal<'_>, view: HudView<'_>) -> Option<Intent> {
    let shown = egui::Modal::new(Id::new(std::mem::discriminant(modal))).frame(theme::dialog()).show(ctx, |ui| {
        ui.set_width(WIDTH);
        match modal {
            Modal::Menu => menu_ui(ui, view),
            Modal::Rewind => rewind_ui(ui, view),
            Modal::Waves(outlook) => wave_list_ui(ui, outlook, view),
            Modal::Heroes(outlook) => heroes_ui(ui, outlook, view),
            Modal::Boons => boons_ui(ui, view),
            Modal::Result(outcome) => result_ui(ui, *outcome, view).or(score_corners_ui(ui, view)),
            Modal::Disconnected(reason) => disconnected_ui(ui, reason, view),
        }
    });
    shown.inner.or(shown.backdrop_response.clicked().then(|| ScreenIntent::CloseDialog.into()))
}

/// The keys that matter most, as they are bound.
fn key_list(bound: &Keys) -> [(String, &'static str); 16] {
    let (keys, steps) =
        (|actions: &[Action]| bound.names(actions), [Action::Left, Action::Right, Action::Up, Action::Down]);
    let cursor = if bound.are_usual(&steps) { "Arrows".to_owned() } else { keys(&steps) };
    [
        (keys(&[0, 1, 2].map(Action::Tower)) + " …", "Pick a tower; hold Shift to build several"),
        (keys(&[0, 1, 2].map(Action::Power)), "Pick a power, to aim it"),
        (keys(&[Action::Loot]), "Pick the next piece of loot"),
        (cursor + ", Enter", "Move over the board; build, use or select"),
        (keys(&[Action::Upgrade, Action::Branch]), "Upgrade, take a branch, or forge an item"),
        (keys(&[Action::Target]), "Change a tower's target, or a power's type"),
        (keys(&[Action::Sell]), "Sell a tower or an item"),
        ("Tab, PgUp, PgDn".to_owned(), "Visit buttons and groups; scroll the card"),
        (keys(&[Action::Hero, Action::SendHero, Action::Ability]), "Select the hero, send it, use its ability"),
        ("Shift+arrow".to_owned(), "Dodge; a right click also sends the hero"),
        (keys(&[Action::Rally, Action::TakeRune]), "Move a rally point; take a rune out"),
        (keys(&[Action::Call, Action::Waves, Action::Boons]), "Call the next wave; see all waves; boons"),
        (keys(&[Action::Pause, Action::Faster, Action::Slower]), "Pause, faster, slower"),
        (keys(&[Action::Zoom]) + ", wheel", "Zoom; drag to pan"),
        (format!("Ctrl+S, {}", bound.name(Action::Rewind)), "Save; rewind to an earlier wave"),
        (keys(&[Action::Ping]) + ", middle click", "Ping a place, in co-op"),
    ]
}

fn menu_ui(ui: &mut Ui, view: HudView<'_>) -> Option<Intent> {
    ui.add(egui::Label::new(theme::bold(view.world.level().name(), 22.0)).truncate());
    Grid::new("keys").min_row_height(18.0).spacing(vec2(16.0, 2.0)).show(ui, |ui| {
        for (keys, what) in key_list(&view.settings.keys) {
            ui.label(theme::bold(keys, 12.5));
            ui.label(theme::faint(what));
            ui.end_row();
        }
    });
    ui.add_space(10.0);
    let restart = view.game.is_own().then_some(Choice::Restart);
    let (save, rewind) =
        ((!view.game.is_replay()).then_some(Choice::Save), view.game.can_rewind().then_some(Choice::Rewind));
    let rows = [
        choices_ui(ui, [Some(Choice::Resume), restart, Some(Choice::Leave)], true, view),
        choices_ui(ui, [save, rewind], false, view),
        choices_ui(ui, [Some(Choice::Guide), Some(Choice::Settings)], false, view),
    ];
    if let Some(team) = view.game.team() {
        let words = if team.session.is_host() {
            "The game goes on meanwhile. Leaving ends it for everyone."
        } else {
            "The game goes on meanwhile."
        };
        ui.label(theme::faint(words));
    }
    rows.into_iter().flatten().next()
}

fn disconnected_ui(ui: &mut Ui, reason: &str, view: HudView<'_>) -> Option<Intent> {
    ui.label(theme::bold("The shared game is over", 22.0));
    ui.label(reason);
    ui.label(theme::faint("It is kept under Saved games, where you can also host it yourself."));
    ui.add_space(10.0);
    choices_ui(ui, [Some(Choice::PlayAlone), Some(Choice::Leave)], true, view)
}
