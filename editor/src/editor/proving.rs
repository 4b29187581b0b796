//! The level's proof: giving it a winning game, and saying what a friend's game will make of it.

use egui::{Button, ProgressBar, Ui};
use ninefold_balance::{WorkStatus, Worker};
use ninefold_content::Effort;
use ninefold_scores::{ExpertsGame, LevelProof, ProofStatus};
use ninefold_sim::World;
use ninefold_ui::{icon, sentence, theme};

use super::{Editor, Notice};
use crate::action::Action;
use crate::level::OpenLevel;

#[derive(Default)]
pub(super) struct Proving {
    /// The last playtest, if it was won.
    win: Option<World>,
    /// With its progress.
    search: Option<(Worker<ExpertsGame>, f32)>,
    /// With the revision of the work that it is of.
    status: Option<(u64, ProofStatus)>,
}

impl Editor {
    /// Keeps a playtest that was won, and offers it as the proof if it can be one.
    pub fn note_win(&mut self, game: World) {
        if LevelProof::of(&game, self.open_level.document()).is_ok() {
            self.notice =
                Some(Notice::Done("You won. The Share menu can keep that game as the level's proof.".into(), 8.0));
            self.proving.win = Some(game);
        }
    }

    pub(super) fn prove_by_win(&mut self) {
        self.proving.win.take().into_iter().for_each(|game| self.prove_by(&game, "Your win"));
    }

    pub(super) fn prove_by_expert(&mut self) {
        self.proving.search =
            self.open_level.level().map(|level| (Worker::start(ExpertsGame::new(level, Effort::default())), 0.0));
    }

    pub(super) fn remove_proof(&mut self) {
        self.open_level.edit(None, |level| level.remove(&LevelProof::pointer()));
    }

    fn prove_by(&mut self, game: &World, whose: &str) {
        let (mut stored, _) = self.open_level.as_stored();
        let proof = LevelProof::of(game, self.open_level.document());
        let written = proof
            .map_err(|why| why.to_string())
            .and_then(|proof| proof.write_into(&mut stored).map_err(|why| why.to_string()));
        let key = LevelProof::pointer();
        self.notice = Some(match written.map(|()| stored.get(&key).unwrap_or_default()) {
            Ok(proof) => {
                self.open_level.edit(None, |level| level.set(&key, &proof));
                Notice::done(format!("{whose} is now the level's proof. Any edit clears it."))
            }
            Err(why) => Notice::Failed(format!("{whose} is no proof, since {why}.")),
        });
    }

    pub(super) fn follow_proof(&mut self) {
        if let Some((worker, progress)) = &mut self.proving.search {
            match worker.poll() {
                WorkStatus::Working(latest) => *progress = latest,
                WorkStatus::Failed => self.proving.search = None,
                WorkStatus::Done(search) => {
                    self.proving.search = None;
                    search.game().into_iter().for_each(|game| self.prove_by(game, "The expert's game"));
                }
            }
        }
        self.proving.status.iter_mut().for_each(|(_, status)| status.poll());
    }

    /// The strip that shows while the expert searches.
    pub(super) fn search_ui(&mut self, ui: &mut Ui) {
        let Some(&(_, progress)) = self.proving.search.as_ref() else { return };
        ui.label("The expert is looking for a winning game. An edit would make it useless.");
        ui.add(ProgressBar::new(progress).desired_width(200.0).desired_height(8.0).fill(theme::ACCENT));
        self.proving.search.take_if(|_| ui.button("Stop").clicked());
    }
}

impl Proving {
    /// Its part of the Share menu. A proof is replayed when it is first looked at.
    pub(super) fn menu_ui(&mut self, ui: &mut Ui, open_level: &OpenLevel, actions: &mut Vec<Action>) {
        self.status.take_if(|(revision, _)| *revision != open_level.revision());
        let (_, status) = self.status.get_or_insert_with(|| {
            let (document, library) = open_level.as_stored();
            (
                open_level.revision(),
                library.compile(&document).level.map_or(ProofStatus::Absent, |level| ProofStatus::of(&level)),
            )
        });
        ui.label(match status {
            ProofStatus::Absent => theme::faint("It carries no winning game yet."),
            ProofStatus::Checking(_) => theme::faint("Replaying its proof…"),
            ProofStatus::Proved(proved) => {
                theme::faint(format!("{} {}", icon::SEAL_CHECK, sentence(proved))).color(theme::GOOD)
            }
            ProofStatus::Disproved(why) => theme::faint(format!("Not proved: {why}")).color(theme::BAD),
        });
        let has_errors = open_level.level().is_none().then_some("Mend the errors first");
        let is_endless =
            open_level.level().is_some_and(|level| level.endless).then_some("An endless level cannot be won");
        let no_win = self.win.is_none().then_some("Win a new game of it on normal first (Shift+F5)");
        let words = format!("{} Prove it with my win", icon::TROPHY);
        Action::ProveByWin.button_ui(
            ui,
            Button::new(words),
            "Keep your last win in the level",
            has_errors.or(no_win),
            actions,
        );
        let words = format!("{} Let the expert prove it", icon::ROBOT);
        Action::ProveByExpert.button_ui(
            ui,
            Button::new(words),
            "Search for a winning game, and keep it in the level",
            has_errors.or(is_endless),
            actions,
        );
        if open_level.document().has(&LevelProof::pointer()) {
            Action::RemoveProof.button_ui(
                ui,
                Button::new(format!("{} Remove the proof", icon::TRASH)),
                "Remove the proof",
                None,
                actions,
            );
        }
    }

    pub(super) fn is_searching(&self) -> bool {
        self.search.is_some()
    }
}
