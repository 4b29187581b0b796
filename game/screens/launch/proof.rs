//! What is said of a level that carries a winning game.

use egui::{Label, Ui};
use ninefold_scores::ProofStatus;
use ninefold_ui::{icon, theme};

pub(in crate::screens) fn proof_ui(ui: &mut Ui, status: &ProofStatus) {
    let line_ui = |ui: &mut Ui, words: String, color| ui.add(Label::new(theme::bold(words, 13.0).color(color)).wrap());
    match status {
        ProofStatus::Absent => {}
        ProofStatus::Checking(_) => {
            // In a page the replay goes on only while there are frames.
            ui.ctx().request_repaint();
            drop(line_ui(ui, format!("{} Replaying its proof…", icon::HOURGLASS), theme::FAINT))
        }
        ProofStatus::Disproved(why) => drop(line_ui(ui, format!("{} Not proved: {why}", icon::WARNING), theme::BAD)),
        ProofStatus::Proved(proved) => {
            let measure = proved.difficulty.map(|it| format!("  ·  Measured: {it}")).unwrap_or_default();
            line_ui(ui, format!("{} Proved winnable{measure}  ·  Par: {}", icon::SEAL_CHECK, proved.par), theme::GOOD).on_hover_text(
    "The level carries a winning game on normal, which your game has just replayed. Par is that game's score. \
     The margin is how many times the enemies' health the bot `mixed` could beat.");
        }
    }
}
