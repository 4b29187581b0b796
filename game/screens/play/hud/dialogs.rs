//! What covers a game: its menu, and the frame that all its dialogs share.

use std::cmp::Ordering;

use egui::{Context, Frame, Grid, Id, Ui, vec2};
use ninefold_net::Tempo;
use ninefold_sim::Outcome;
use ninefold_ui::input::{Action, Intent, Keys, MatchIntent, ScreenIntent};
use ninefold_ui::theme::{Sheet, Tile};
use ninefold_ui::{Layout, Pointer, TARGET, icon, theme};

use super::boons::{boons_ui, compact_boons_ui};
use super::dialog_buttons::{Choice, WIDTH, choices_ui};
use super::hero_choice::{compact_heroes_ui, heroes_ui};
use super::result::{self, compact_result_ui, result_ui};
use super::rewind::{rewind_ui, waves_ui};
use super::top_bar::speed_words;
use super::view::HudView;
use super::wave_list::{wave_list_ui, wave_sheet};
use crate::gameplay::outlook::Outlook;

/// The width of the menu's column of buttons.
const MENU_BUTTONS: f32 = 220.0;

const OVER: &str = "The shared game is over";
const GESTURES: [(&str, &str); 5] = [
    ("Tap", "Select, or see what a choice would do"),
    ("Tap again", "Confirm it"),
    ("Hold", "Read about anything"),
    ("Drag", "Move over the board"),
    ("Pinch", "Zoom"),
];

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
    if Layout::of(ctx).is_compact() {
        return sheet_ui(ctx, id, modal, view);
    }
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
            Modal::Disconnected(reason) => {
                theme::title_ui(ui, OVER);
                disconnected_ui(ui, reason, view)
            }
        }
    });
    shown.inner.or(shown.backdrop_response.clicked().then(|| ScreenIntent::CloseDialog.into()))
}

/// The same dialogs in a compact layout. Escape is left to the game's own keys.
fn sheet_ui(ctx: &Context, id: Id, modal: &Modal<'_>, view: HudView<'_>) -> Option<Intent> {
    let shown = match modal {
        Modal::Result(outcome) => return compact_result_ui(ctx, *outcome, view),
        Modal::Waves(outlook) => wave_sheet(ctx, id, outlook, view),
        Modal::Menu => Sheet::new(id, view.world.level().name(), 440.0).show(ctx, |ui| compact_menu_ui(ui, view)),
        Modal::Rewind => {
            Sheet::new(id, "Rewind", 520.0).show(ctx, |ui| theme::list_ui(ui, id, 0.0, |ui| waves_ui(ui, view)))
        }
        Modal::Heroes(outlook) => {
            Sheet::new(id, "Choose your hero", 700.0).show(ctx, |ui| compact_heroes_ui(ui, outlook, view))
        }
        Modal::Boons => {
            let title = if view.world.offer().is_empty() { "Your boons" } else { "Choose a boon" };
            Sheet::new(id, title, 820.0).show(ctx, |ui| compact_boons_ui(ui, view))
        }
        Modal::Disconnected(reason) => {
            Sheet::new(id, OVER, WIDTH).without_close().show(ctx, |ui| disconnected_ui(ui, reason, view))
        }
    };
    shown.inner.or(shown.is_closed.then(|| ScreenIntent::CloseDialog.into()))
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

fn menu_choices(view: HudView<'_>) -> Vec<Choice> {
    let restart = view.game.is_own().then_some(Choice::Restart);
    let (save, rewind) =
        ((!view.game.is_replay()).then_some(Choice::Save), view.game.can_rewind().then_some(Choice::Rewind));
    let choices =
        [Some(Choice::Resume), restart, save, rewind, Some(Choice::Guide), Some(Choice::Settings), Some(Choice::Leave)];
    choices.into_iter().flatten().collect()
}

/// Resume, the others in rows, and every speed. What the player points with is explained beneath them.
fn compact_menu_ui(ui: &mut Ui, view: HudView<'_>) -> Option<Intent> {
    let choices = menu_choices(view);
    let (first, others) = choices.split_first()?;
    let resumed = choices_ui(ui, [Some(*first)], true, view);
    theme::list_ui(ui, "menu", 0.0, |ui| {
        let in_a_row = if view.layout == Layout::Upright { 2 } else { 3 };
        let rows = others.chunks(in_a_row);
        let chosen =
            rows.filter_map(|row| choices_ui(ui, [0, 1, 2].map(|it| row.get(it).copied()), false, view)).last();
        let speed = speeds_ui(ui, view.game.clock().speed);
        team_ui(ui, view);
        controls_ui(ui, view);
        chosen.or(speed).or(resumed)
    })
}

/// The panel's own button goes round only the usual ones.
fn speeds_ui(ui: &mut Ui, chosen: f32) -> Option<Intent> {
    let words = Tempo::SPEEDS.map(speed_words);
    let tiles = Tempo::SPEEDS.into_iter().zip(&words).map(|(speed, words)| {
        let sign = match speed.total_cmp(&1.0) {
            Ordering::Less => icon::HOURGLASS,
            Ordering::Equal => icon::PLAY,
            Ordering::Greater => icon::FAST_FORWARD,
        };
        (speed, Tile::new(sign, words).chosen_if(speed == chosen))
    });
    theme::tiles_ui(ui, TARGET, &tiles.collect::<Vec<_>>()).map(|speed| MatchIntent::SetSpeed(speed).into())
}

fn controls_ui(ui: &mut Ui, view: HudView<'_>) {
    let controls = match Pointer::of(ui.ctx()) {
        Pointer::Mouse => key_list(&view.settings.keys).to_vec(),
        Pointer::Finger => GESTURES.map(|(gesture, what)| (gesture.to_owned(), what)).to_vec(),
    };
    theme::card().inner_margin(12).show(ui, |ui| {
        ui.set_width(ui.available_width());
        let is_compact = Layout::of(ui.ctx()).is_compact();
        Grid::new("keys").num_columns(2).min_row_height(18.0).spacing(vec2(16.0, 2.0)).show(ui, |ui| {
            for (keys, what) in controls {
                ui.label(theme::bold(keys, 12.5).color(theme::ACCENT));
                let what = egui::Label::new(theme::faint(what));
                ui.add(if is_compact { what.wrap() } else { what });
                ui.end_row();
            }
        });
    });
}

fn menu_ui(ui: &mut Ui, view: HudView<'_>) -> Option<Intent> {
    theme::title_ui(ui, view.world.level().name());
    ui.add_space(4.0);
    let mut intent = None;
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(MENU_BUTTONS);
            ui.spacing_mut().item_spacing.y = 8.0;
            for (place, choice) in menu_choices(view).into_iter().enumerate() {
                intent = choices_ui(ui, [Some(choice)], place == 0, view).or(intent.take());
            }
        });
        ui.add_space(10.0);
        controls_ui(ui, view);
    });
    team_ui(ui, view);
    intent
}

fn team_ui(ui: &mut Ui, view: HudView<'_>) {
    if let Some(team) = view.game.team() {
        let words = if team.session.is_host() {
            "The game goes on meanwhile. Leaving ends it for everyone."
        } else {
            "The game goes on meanwhile."
        };
        ui.label(theme::faint(words));
    }
}

fn disconnected_ui(ui: &mut Ui, reason: &str, view: HudView<'_>) -> Option<Intent> {
    ui.label(reason);
    ui.label(theme::faint("It is kept under Saved games, where you can also host it yourself."));
    ui.add_space(10.0);
    choices_ui(ui, [Some(Choice::PlayAlone), Some(Choice::Leave)], true, view)
}
