//! Leaving a match: it is saved first, while frames go on, and if that fails the player is asked.

use egui::{Context, CursorIcon, Id, Modal, RichText, Ui};
use ninefold_content::WaveNumber;
use ninefold_platform::{IS_BROWSER, page};
use ninefold_sim::{Save, World};
use ninefold_storage::{file_name, plain_name};
use ninefold_ui::{sentence, theme};

use super::open_game::OpenGame;
use crate::saves::{EXTENSION, SaveState};

/// Seconds. A save that is quicker shows no dialog.
const PATIENCE: f32 = 0.25;

/// What the match is left for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Next {
    Leave,
    Quit,
    Restart,
    /// From the game's end.
    Rewind(WaveNumber),
    WatchReplay,
    WatchAdvice,
    PlayAlone,
}

pub(super) struct Departure {
    next: Next,
    /// Seconds.
    waited: f32,
}

#[derive(Clone, Copy)]
enum Answer {
    TryAgain,
    Stay,
    Download,
    GoAnyway,
}

impl Departure {
    pub(super) fn begin(next: Next, game: &mut OpenGame) -> Self {
        game.begin_saving();
        Self { next, waited: 0.0 }
    }

    pub(super) fn has_dialog(&self) -> bool {
        self.waited >= PATIENCE
    }
}

/// Call it once a frame. When the way is free, it ends the departure and returns what comes next.
pub(super) fn follow(slot: &mut Option<Departure>, ctx: &Context, game: &mut OpenGame) -> Option<Next> {
    let departure = slot.as_mut()?;
    let fault = match game.await_saving() {
        SaveState::Stored => return slot.take().map(|departure| departure.next),
        SaveState::Busy => None,
        SaveState::Failed(why) => Some(why),
    };
    if fault.is_none() {
        ctx.set_cursor_icon(CursorIcon::Wait);
    }
    if !departure.has_dialog() {
        departure.waited += if fault.is_some() { PATIENCE } else { ctx.input(|input| input.unstable_dt) };
        return None;
    }
    let modal = Modal::new(Id::new(("departure", fault.is_some()))).frame(theme::dialog());
    let shown = modal.show(ctx, |ui| match fault {
        Some(why) => question_ui(ui, why, departure.next),
        None => {
            ui.add(egui::Label::new(theme::bold("Saving…", 22.0)).extend());
            None
        }
    });
    // A second click on the button that began this would land beside the dialog, so only Escape closes it.
    let is_escaped = ctx.input(|input| input.key_pressed(egui::Key::Escape));
    match shown.inner.or(is_escaped.then_some(Answer::Stay))? {
        Answer::TryAgain => game.begin_saving(),
        Answer::Stay => *slot = None,
        Answer::Download => download(game.current.world()),
        Answer::GoAnyway => return slot.take().map(|departure| departure.next),
    }
    None
}

fn question_ui(ui: &mut Ui, why: &str, next: Next) -> Option<Answer> {
    ui.set_width(if IS_BROWSER { 480.0 } else { 400.0 });
    ui.label(theme::bold("The game is not saved", 22.0));
    ui.label(RichText::new(sentence(why) + ".").color(theme::BAD));
    ui.label(theme::faint("If you go now, you lose what you have played since its last save."));
    ui.add_space(10.0);
    let anyway = match next {
        Next::Leave => "Leave without saving",
        Next::Quit => "Quit without saving",
        _ => "Go on without saving",
    };
    let mut answer = theme::is_entered(ui).then_some(Answer::TryAgain);
    ui.horizontal(|ui| {
        ui.spacing_mut().interact_size.y = 34.0;
        answer = ui.add(theme::primary("Try again")).clicked().then_some(Answer::TryAgain).or(answer);
        answer = ui.button("Stay").clicked().then_some(Answer::Stay).or(answer);
        answer = (IS_BROWSER && ui.button("Download it").clicked()).then_some(Answer::Download).or(answer);
        // It may have come up under the button that began this, in the middle of a double click.
        let go = ui.button(anyway);
        answer = (go.clicked() && !go.double_clicked()).then_some(Answer::GoAnyway).or(answer);
    });
    answer
}

fn download(world: &World) {
    if let Ok(bytes) = (Save { world: world.clone(), autopilot: None }).to_bytes() {
        page::download(&plain_name(file_name(world.level().name()).trim_end_matches(".json"), EXTENSION), &bytes);
    }
}
