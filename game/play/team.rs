//! A shared game: what the player does goes to the team, and what the team does is shown.

use ninefold_net::{Notice, Phase, Session, Tempo};
use ninefold_sim::{Command, Position, Seat, World};

use super::gear::position;
use super::{Game, Origin, Play, Remark};
use crate::board::Effects;
use crate::coop;

/// Seconds for which a ping shows.
pub(super) const PING: f32 = 3.0;

pub(super) struct Team {
    pub(super) session: Session,
    /// Stands in for the session's world, should that ever have none.
    first: World,
    /// Each with the time at which it came.
    pub(super) pings: Vec<(Seat, Position, f32)>,
}

impl Team {
    pub(super) fn world(&self) -> &World {
        self.session.world().unwrap_or(&self.first)
    }

    /// Returns whether the world would take it as it stands here. The host has the last word.
    pub(super) fn command(&mut self, command: Command) -> bool {
        let is_possible = self.world().check(&command).is_ok();
        if is_possible {
            self.session.command(command);
        }
        is_possible
    }

    /// Why it is over, if it is.
    pub(super) fn farewell(&self) -> Option<String> {
        if let Phase::Closed(farewell) = self.session.phase() { Some(farewell.to_string()) } else { None }
    }
}

impl Play {
    pub(crate) fn together(session: Session) -> Option<Self> {
        let first = session.world()?.clone();
        let origin = Origin::within(&first);
        let mut play = Self::of(Game::Shared(Box::new(Team { session, first, pings: Vec::new() })), origin);
        play.advance_together();
        Some(play)
    }

    pub(super) fn advance_together(&mut self) {
        let Game::Shared(team) = &mut self.game else { return };
        let was_on = team.farewell().is_none();
        team.session.update(&mut self.effects);
        Tempo { speed: self.clock.speed, paused: self.clock.paused } = team.session.tempo();
        team.pings.retain(|&(.., since)| self.time - since < PING);
        for notice in team.session.take_notices() {
            match notice {
                Notice::Pinged(seat, at) => {
                    team.pings.push((seat, at, self.time));
                    self.effects.cues.add(ninefold_sound::Cue::Ping);
                }
                Notice::Replaced => {
                    (self.effects, self.hand, self.glance) = (Effects::default(), Default::default(), None)
                }
                _ => {}
            }
            if let Some((words, is_bad)) = coop::news(&team.session, &notice) {
                self.remark = Remark::news(words, is_bad);
            }
        }
        if was_on && team.farewell().is_some() {
            self.save_by_itself();
        }
    }

    /// After the HUD, which works the clock just as it does in one's own game.
    pub(super) fn tell_the_team(&mut self) {
        let Game::Shared(team) = &mut self.game else { return };
        let tempo = Tempo { speed: self.clock.speed, paused: self.clock.paused };
        if tempo != team.session.tempo() {
            team.session.set_tempo(tempo);
        }
        team.session.point(self.cursor.map(|cursor| position(cursor.point)));
    }

    pub(super) fn ping(&mut self) {
        if let (Game::Shared(team), Some(cursor)) = (&mut self.game, self.cursor) {
            team.session.ping(position(cursor.point));
        }
    }

    pub(super) fn play_alone(&mut self) {
        self.go_on_as(Self::resumed(self.game.clone()));
    }
}
