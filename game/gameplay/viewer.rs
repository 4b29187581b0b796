//! Watching a replay, and moving its playhead.

use ninefold_balance::Advice;
use ninefold_content::{Ticks, Tile};
use ninefold_platform::clock::Instant;
use ninefold_sim::{Replay, World};

use super::clock::{Clock, FRAME_BUDGET};
use super::feedback::Feedback;

pub(crate) const ONLY_WATCHING: &str = "This is a replay. Take over to play from here.";

pub(crate) struct Viewer {
    pub(crate) replay: Replay,
    /// Where the playhead has been put, until the world has got there.
    goal: Option<Ticks>,
    /// Of the coach's mended game: what was changed, and where.
    pub(crate) advice: Option<(String, Vec<Tile>)>,
}

impl Viewer {
    pub(super) fn new(world: World) -> Self {
        let mut viewer = Self { replay: Replay::new(world), goal: None, advice: None };
        // The time that the player took to make a first move is not worth watching.
        let first = viewer.replay.last().journal().first().map(|it| it.tick - Ticks::SECOND);
        first.into_iter().for_each(|tick| viewer.seek(tick));
        viewer
    }

    pub(super) fn advised(advice: &Advice) -> Option<Self> {
        let mended = advice.mended()?;
        let mut viewer =
            Self { advice: Some((advice.in_words(), advice.tiles().collect())), ..Self::new(mended.game.clone()) };
        viewer.seek(mended.parting - Ticks::SECOND.times(2));
        Some(viewer)
    }

    pub(crate) fn playhead(&self) -> Ticks {
        self.goal.unwrap_or(self.replay.now())
    }

    pub(super) fn seek(&mut self, tick: Ticks) {
        self.goal = Some(tick.clamp(*self.replay.span().start(), *self.replay.span().end()));
    }

    pub(super) fn advance(&mut self, seconds: f32, clock: &mut Clock, feedback: &mut Feedback) {
        let Some(goal) = self.goal else {
            clock.advance(seconds, || self.replay.tick(feedback));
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
        feedback.clear();
    }
}
