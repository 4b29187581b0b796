//! A match with its level, its file and its score, and the ways in which one match gives way to another.

mod files;

use std::io::Write;
use std::sync::Arc;

use ninefold_balance::{Player, TowersByWave};
use ninefold_content::{Library, Ticks, WaveNumber};
use ninefold_platform::Home;
use ninefold_sim::{Command, World};
use ninefold_storage::LevelFile;
use ninefold_ui::describe;

use super::coaching::Coaching;
use super::level_source::{HasErrors, LevelSource};
use super::scoring::Scoring;
use crate::gameplay::{Match, Message};
use crate::saves::Autosave;
use crate::screens::request::GameStart;
use crate::screens::screen::Shared;
use crate::sharing::{self, Form};
use crate::{assets, summary};

pub(super) struct OpenGame {
    pub(super) current: Match,
    level: LevelSource,
    /// Absent for a picture, and once the game has been left.
    autosave: Option<Autosave>,
    /// As it was in the last frame.
    milestone: Milestone,
    /// What has stood on the board, for the editor.
    towers: TowersByWave,
    scoring: Scoring,
    coaching: Coaching,
}

/// A game saves itself whenever this changes.
#[derive(Clone, Copy, PartialEq)]
struct Milestone {
    waves_started: usize,
    has_ended: bool,
    is_disconnected: bool,
}

impl Milestone {
    fn of(game: &Match) -> Self {
        Self {
            waves_started: game.world().waves_started(),
            has_ended: game.world().outcome().is_some(),
            is_disconnected: game.team().is_some_and(|team| team.why_closed().is_some()),
        }
    }
}

impl OpenGame {
    pub(super) fn new(start: GameStart, home: &Home) -> Option<Self> {
        let stored = |game: Match| (LevelSource::within(game.world()), game);
        let ((level, current), file) = match start {
            GameStart::Playtest(world) => ((LevelSource::PLAYTEST, Match::own(*world)), None),
            GameStart::PlaytestAdvice(advice) => ((LevelSource::PLAYTEST, Match::advised(&advice)?), None),
            GameStart::Level(level, file) => {
                ((LevelSource::file(file), Match::own(World::new(Arc::clone(&level), level.seed()))), None)
            }
            GameStart::Resume(world, file) => (stored(Match::resumed(*world)), file),
            GameStart::Watch(world) => (stored(Match::replay(*world)), None),
            GameStart::Shared(session) => (stored(Match::shared(*session)?), None),
        };
        let mut autosave = Autosave::new(home.clone());
        file.into_iter().for_each(|file| autosave.continue_in(file, current.world()));
        Some(Self::of(current, level, Some(autosave)))
    }

    pub(super) fn picture(player: Player, tick: Ticks, file: LevelFile) -> Self {
        Self::of(Match::picture(player, tick), LevelSource::file(file), None)
    }

    fn of(current: Match, level: LevelSource, autosave: Option<Autosave>) -> Self {
        let (milestone, towers, scoring) = (Milestone::of(&current), TowersByWave::default(), Scoring::default());
        Self { current, level, autosave, milestone, towers, scoring, coaching: Coaching::default() }
    }

    pub(super) fn is_playtest(&self) -> bool {
        self.level.is_playtest()
    }

    pub(super) fn can_edit(&self) -> bool {
        self.current.is_own() || self.is_playtest()
    }

    pub(super) fn can_save(&self) -> bool {
        self.current.world().outcome().is_none() && !self.current.is_replay()
    }

    /// Nothing, for a playtest.
    pub(super) fn level_file(&self) -> Option<LevelFile> {
        self.level.latest()
    }

    pub(super) fn towers(&self) -> TowersByWave {
        self.towers.clone()
    }

    pub(super) fn scoring(&self) -> &Scoring {
        &self.scoring
    }

    pub(super) fn coaching(&self) -> &Coaching {
        &self.coaching
    }

    pub(super) fn toggle_coach(&mut self) {
        self.coaching.toggle(self.current.world());
    }

    /// That of the game as it ended, also from the middle of its replay.
    pub(super) fn copy_result(&mut self, ctx: &egui::Context, library: &Arc<Library>, form: Form) {
        let world = self.current.viewer().map_or(self.current.world(), |viewer| viewer.replay.last());
        match sharing::copy(ctx, world, library, form) {
            said if self.current.is_replay() => self.current.tell(said.map_or_else(Message::bad, Message::good)),
            said => self.scoring.contest.copied = Some(said),
        }
    }

    /// `is_held` stops any game but a shared one.
    pub(super) fn advance(&mut self, seconds: f32, is_held: bool, shared: &mut Shared) {
        self.current.advance(seconds, is_held, |world| self.towers.record(world));
        self.follow_saving(seconds);
        if self.current.is_replay() || self.current.is_picture() {
            return;
        }
        let before = std::mem::replace(&mut self.milestone, Milestone::of(&self.current));
        if before != self.milestone {
            self.autosave();
        }
        if self.milestone.has_ended && !before.has_ended {
            // A game started from a desktop has no output, and needs none.
            let _ = writeln!(std::io::stdout(), "{}", summary::line(self.current.world()));
        }
        self.coaching.follow(self.current.world());
        let counts = !self.is_playtest();
        if counts {
            self.scoring.contest.look_up(self.current.world(), &shared.profile.scores);
        }
        self.scoring
            .follow(&mut self.current, |world| counts.then(|| shared.profile.record(&shared.library, world))?);
    }

    /// Call it after the frame's intents.
    pub(super) fn end_frame(&mut self) {
        self.current.tell_team();
        self.towers.record(self.current.world());
    }
}

/// From one match to the next.
impl OpenGame {
    /// Goes on with another match, which is saved into the same file.
    fn replace(&mut self, next: Match) {
        self.autosave.iter_mut().for_each(Autosave::note_change);
        (self.milestone, self.scoring, self.current) = (Milestone::of(&next), Scoring::default(), next);
        self.coaching = Coaching::default();
    }

    /// Closes this match, which keeps its file, and goes on with another, which gets a new one.
    fn give_way_to(&mut self, next: Match) {
        self.close();
        self.autosave = self.autosave.as_ref().map(Autosave::for_another_game);
        self.replace(next);
    }

    pub(super) fn rewind(&mut self, wave: WaveNumber) {
        let Some(earlier) = self.current.world().rewound(wave) else { return };
        let next = Match::resumed(earlier).seen_as(&self.current);
        // A game that has ended keeps its file, as its replay.
        if self.current.world().outcome().is_some() {
            self.give_way_to(next);
        } else {
            self.keep_in_bin();
            self.replace(next);
        }
        self.current.tell(Message::good(format!("Back to just before wave {wave}.")));
    }

    pub(super) fn watch_replay(&mut self) {
        self.give_way_to(Match::replay(self.current.world().clone()).seen_as(&self.current));
    }

    pub(super) fn watch_advice(&mut self) {
        if let Some(mended) = self.coaching.advice().and_then(Match::advised) {
            self.give_way_to(mended.seen_as(&self.current));
        }
    }

    pub(super) fn play_alone(&mut self) {
        self.give_way_to(Match::resumed(self.current.world().clone()).seen_as(&self.current));
    }

    pub(super) fn take_over(&mut self) {
        let Some(viewer) = self.current.viewer() else { return };
        let Some(world) = viewer.replay.take_over() else {
            return self.current.tell(Message::bad("The game is over here. Go back a little to take over."));
        };
        self.give_way_to(Match::resumed(world).seen_as(&self.current));
        if self.current.news().message().is_none() {
            self.current.tell(Message::good("It is your game from here."));
        }
    }

    pub(super) fn restart(&mut self, library: &Library) {
        let played = self.current.world();
        let Some(beginning) = played.beginning() else { return };
        let reloaded = self.level.reload(played.level(), library);
        let world = match &reloaded {
            Ok(Some(level)) => World::new(Arc::clone(level), level.seed()),
            // A playtest may begin late, and with towers. Any other game begins as its level does, whenever it was joined.
            _ if self.is_playtest() => beginning,
            _ => World::new(Arc::clone(beginning.level()), played.seed()),
        };
        let (mut next, last) = (Match::own(world), self.current.viewport());
        next.lay_out(last.room, last.layout);
        if reloaded.is_err() {
            next.tell(Message::bad("The level now has errors, so this is it as it was."));
        }
        self.autosave();
        self.autosave.iter_mut().for_each(Autosave::abandon);
        self.give_way_to(next);
        self.towers = TowersByWave::default();
    }

    /// Takes the waves still to come from the level as the editor has it, saved or not.
    pub(super) fn revise(&mut self, edited: LevelFile, library: &Library) {
        let Some(world) = self.current.own_world().filter(|_| self.level.take_edit(&edited)) else { return };
        let level = assets::compile(library, &edited.document);
        let message = match level.map(|(level, _)| world.apply(Command::Revise(level), &mut ())) {
            Ok(Ok(())) => Message::good(format!("Your changes hold from wave {} on.", world.waves_started() + 1)),
            Ok(Err(refusal)) => {
                Message::bad(format!("{}. Restart from the menu to play your changes.", describe::refusal(refusal)))
            }
            Err(_) => Message::bad("The level has errors, so this game goes on as it was."),
        };
        self.current.tell(message);
    }

    /// Goes on from this moment under a mod that has changed. The game's recording begins again here.
    pub(super) fn follow_library(&mut self, library: &Library, earlier: &Library) {
        let world = self.current.world();
        if !self.current.is_own() {
            return;
        }
        match self.level.follow_library(world.level(), library, earlier).map(|it| Some(world.under(&it?))) {
            Ok(None) => {}
            Ok(Some(Ok(changed))) if world.outcome().is_none() => self.replace(self.current.continued_in(changed)),
            Ok(Some(_)) => {
                self.current.tell(Message::bad("This game cannot take the change. Restart it from the menu."))
            }
            Err(HasErrors) => {
                self.current.tell(Message::bad("With this mod the level has errors, so the game goes on as it was."))
            }
        }
    }
}

#[cfg(test)]
mod tests;
