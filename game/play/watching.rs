//! Watching a replay: its playhead, and taking over from it.

use ninefold_content::Ticks;
use ninefold_platform::clock::Instant;
use ninefold_sim::{Replay, World};

use super::clock::{Clock, FRAME_BUDGET};
use super::{Game, Origin, Play, Remark};
use crate::board::Effects;

pub(super) const ONLY_WATCHING: &str = "This is a replay. Take over to play from here.";

pub(super) struct Viewer {
    pub(super) replay: Replay,
    /// Where the playhead has been put, until the world has got there.
    goal: Option<Ticks>,
}

impl Viewer {
    pub(super) fn playhead(&self) -> Ticks {
        self.goal.unwrap_or(self.replay.now())
    }

    pub(super) fn seek(&mut self, tick: Ticks) {
        self.goal = Some(tick.clamp(*self.replay.span().start(), *self.replay.span().end()));
    }

    pub(super) fn advance(&mut self, seconds: f32, clock: &mut Clock, effects: &mut Effects) {
        let Some(goal) = self.goal else {
            clock.advance(seconds, || self.replay.tick(effects));
            clock.paused |= self.replay.is_over();
            return;
        };
        // A long way is gone over several frames.
        let started = Instant::now();
        self.replay.skip_towards(goal);
        while self.replay.now() < goal && started.elapsed() < FRAME_BUDGET {
            self.replay.tick(&mut ());
        }
        self.goal.take_if(|_| self.replay.now() >= goal);
        *effects = Effects::default();
    }
}

impl Play {
    pub(crate) fn watching(world: World) -> Self {
        let origin = Origin::within(&world);
        let mut viewer = Viewer { replay: Replay::new(world), goal: None };
        // The time that the player took to make a first move is not worth watching.
        let first = viewer.replay.last().journal().first().map(|it| it.tick - Ticks::SECOND);
        first.into_iter().for_each(|tick| viewer.seek(tick));
        Self::of(Game::Replay(Box::new(viewer)), origin)
    }

    pub(super) fn watch_again(&mut self) {
        self.go_on_as(Self::watching(self.game.clone()));
    }

    pub(super) fn skip(&mut self, seconds: i64) {
        if let Game::Replay(viewer) = &mut self.game {
            viewer.seek(Ticks::from_raw(
                viewer.playhead().raw().saturating_add_signed(seconds * Ticks::PER_SECOND as i64),
            ));
        }
    }

    pub(super) fn take_over(&mut self) {
        let Game::Replay(viewer) = &self.game else { return };
        match viewer.replay.take_over() {
            Some(world) => {
                self.go_on_as(Self::resumed(world));
                self.remark = self.remark.take().or(Remark::news("It is your game from here.", false));
            }
            None => self.remark = Remark::news("The game is over here. Go back a little to take over.", true),
        }
    }
}
