//! What covers a game: its menu, and the frame that all its dialogs share.

use egui::{Context, Frame, Grid, Id, Ui, vec2};
use ninefold_sim::Outcome;
use ninefold_ui::input::{Action, Intent, Keys, ScreenIntent};
use ninefold_ui::theme;

use super::boons::boons_ui;
use super::dialog_buttons::{Choice, WIDTH, choices_ui};
use super::hero_choice::heroes_ui;
use super::result::{self, result_ui};
use super::rewind::rewind_ui;

use super::view::HudView;
use super::wave_list::wave_list_ui;
use crate::gameplay::outlook::Outlook;

/// The width of the menu's column of buttons.
const MENU_BUTTONS: f32 = 220.0;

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
    let id = Id::new(std::mem::discriminant(modal));
    let usual = egui::Modal::new(id).frame(theme::dialog());
    let (dialog, width) = match modal {
        Modal::Result(_) => (usual.frame(Frame::NONE).area(result::area(ctx, id)), ninefold_guide::REPORT_WIDTH),
        Modal::Menu => (usual, MENU_BUTTONS + WIDTH + 50.0),
        _ => (usual, WIDTH),
    };
    let shown = dialog.show(ctx, |ui| {
        ui.set_width(width);
        match modal {
            Modal::Menu => menu_ui(ui, view),
            Modal::Rewind => rewind_ui(ui, view),
            Modal::Waves(outlook) => wave_list_ui(ui, outlook, view),
            Modal::Heroes(outlook) => heroes_ui(ui, outlook, view),
            Modal::Boons => boons_ui(ui, view),
            Modal::Result(outcome) => result_ui(ui, *outcome, view),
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
        (cursor + ", Enter", "Move over the board and round a ring; choose"),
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
    theme::title_ui(ui, view.world.level().name());
    ui.add_space(4.0);
    let restart = view.game.is_own().then_some(Choice::Restart);
    let (save, rewind) =
        ((!view.game.is_replay()).then_some(Choice::Save), view.game.can_rewind().then_some(Choice::Rewind));
    let choices =
        [Some(Choice::Resume), restart, save, rewind, Some(Choice::Guide), Some(Choice::Settings), Some(Choice::Leave)];
    let mut intent = None;
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(MENU_BUTTONS);
            ui.spacing_mut().item_spacing.y = 8.0;
            for (place, choice) in choices.into_iter().flatten().enumerate() {
                intent = choices_ui(ui, [Some(choice)], place == 0, view).or(intent.take());
            }
        });
        ui.add_space(10.0);
        theme::card().inner_margin(12).show(ui, |ui| {
            ui.set_width(ui.available_width());
            Grid::new("keys").min_row_height(18.0).spacing(vec2(16.0, 2.0)).show(ui, |ui| {
                for (keys, what) in key_list(&view.settings.keys) {
                    ui.label(theme::bold(keys, 12.5).color(theme::ACCENT));
                    ui.label(theme::faint(what));
                    ui.end_row();
                }
            });
        });
    });
    if let Some(team) = view.game.team() {
        let words = if team.session.is_host() {
            "The game goes on meanwhile. Leaving ends it for everyone."
        } else {
            "The game goes on meanwhile."
        };
        ui.label(theme::faint(words));
    }
    intent
}

fn disconnected_ui(ui: &mut Ui, reason: &str, view: HudView<'_>) -> Option<Intent> {
    theme::title_ui(ui, "The shared game is over");
    ui.label(reason);
    ui.label(theme::faint("It is kept under Saved games, where you can also host it yourself."));
    ui.add_space(10.0);
    choices_ui(ui, [Some(Choice::PlayAlone), Some(Choice::Leave)], true, view)
}
