//! A shared game: what the player does goes to the team, and what the team does is shown.

use ninefold_net::{Notice, Phase, Session, Tempo};
use ninefold_render::position;
use ninefold_sim::{Command, Position, Seat, World};
use ninefold_sound::Cue;

use super::clock::Clock;
use super::feedback::Feedback;
use super::viewport::Cursor;

/// For which a ping shows.
pub(crate) const PING_SECONDS: f32 = 3.0;

pub(crate) struct Team {
    pub(crate) session: Session,
    /// Stands in for the session's world, should that ever have none.
    first: World,
    /// Each with the time at which it came.
    pub(crate) pings: Vec<(Seat, Position, f32)>,
}

impl Team {
    pub(super) fn new(session: Session) -> Option<Self> {
        Some(Self { first: session.world()?.clone(), session, pings: Vec::new() })
    }

    pub(super) fn world(&self) -> &World {
        self.session.world().unwrap_or(&self.first)
    }

    /// Plays what the host has sent, and sets the clock to the team's speed.
    pub(super) fn advance(&mut self, time: f32, clock: &mut Clock, feedback: &mut Feedback) -> Vec<Notice> {
        self.session.update(feedback);
        Tempo { speed: clock.speed, paused: clock.paused } = self.session.tempo();
        self.pings.retain(|&(.., since)| time - since < PING_SECONDS);
        let notices = self.session.take_notices();
        for notice in &notices {
            if let &Notice::Pinged(seat, at) = notice {
                self.pings.push((seat, at, time));
                feedback.cues.add(Cue::Ping);
            }
        }
        notices
    }

    /// Intents work the clock just as they do in one's own game, and the team then hears of any change.
    pub(super) fn tell(&mut self, clock: &Clock, cursor: Option<Cursor>) {
        let tempo = Tempo { speed: clock.speed, paused: clock.paused };
        if tempo != self.session.tempo() {
            self.session.set_tempo(tempo);
        }
        self.session.point(cursor.map(|cursor| position(cursor.point)));
    }

    /// Returns whether the world would take it as it stands here. The host has the last word.
    pub(super) fn command(&mut self, command: Command) -> bool {
        let is_possible = self.world().check(&command).is_ok();
        if is_possible {
            self.session.command(command);
        }
        is_possible
    }

    /// Why the connection has closed, if it has.
    pub(crate) fn why_closed(&self) -> Option<String> {
        if let Phase::Closed(reason) = self.session.phase() { Some(reason.to_string()) } else { None }
    }
}
