//! What a guest sends, held to a rate that the host never takes for a flood.

use std::collections::VecDeque;

use ninefold_sim::{Command, Position};

use super::connection::Connection;
use super::{Guest, SyncState};
use crate::limits::{ACKNOWLEDGE_EVERY, CURSOR_EVERY, HEARTBEAT_EVERY, REQUESTS, WAITING_REQUESTS};
use crate::notice::Notice;
use crate::rate_limit::RateLimit;
use crate::tempo::{Pace, Tempo};
use crate::wire::{Point, ToHost, sendable};

/// Of one connection.
pub(super) struct Requests {
    waiting: VecDeque<ToHost>,
    limit: RateLimit,
    unanswered: usize,
    cursor: Option<Point>,
    told_cursor: Option<Point>,
    cursor_news: RateLimit,
    /// The steps played, and whether it had drifted.
    told_progress: (u64, bool),
    acknowledgements: RateLimit,
    pulses: RateLimit,
}

impl Requests {
    pub(super) fn new() -> Self {
        Self {
            waiting: VecDeque::new(),
            limit: RateLimit::new(REQUESTS),
            unanswered: 0,
            cursor: None,
            told_cursor: None,
            cursor_news: RateLimit::every(CURSOR_EVERY),
            told_progress: (0, false),
            acknowledgements: RateLimit::every(ACKNOWLEDGE_EVERY),
            pulses: RateLimit::every(HEARTBEAT_EVERY),
        }
    }

    pub(super) fn are_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub(super) fn count_answer(&mut self) {
        self.unanswered = self.unanswered.saturating_sub(1);
    }
}

impl Guest {
    /// Asks the host. The world changes when the host's echo is played.
    pub fn command(&mut self, command: Command) {
        let stored = self.world.as_ref().filter(|_| self.room.is_started).and_then(|world| sendable(&command, world));
        if stored.is_some_and(|stored| self.request(ToHost::Command(stored))) {
            self.requests.unanswered += 1;
        } else {
            self.room.notify(Notice::Unsent);
        }
    }

    /// Our commands that have been neither echoed nor refused. Those on a connection that broke are forgotten.
    pub fn unanswered(&self) -> usize {
        self.requests.unanswered
    }

    /// Takes effect when the host says so. A speed that there is not is ignored.
    pub fn set_tempo(&mut self, tempo: Tempo) {
        if tempo.is_valid() {
            self.request(ToHost::Tempo(tempo));
        }
    }

    pub fn point(&mut self, at: Option<Position>) {
        self.requests.cursor = at.map(Point::of);
    }

    pub fn ping(&mut self, at: Position) {
        self.request(ToHost::Ping(Point::of(at)));
    }

    fn request(&mut self, message: ToHost) -> bool {
        let is_in = matches!(self.connection, Connection::Open { .. }) && self.sync != SyncState::Stale;
        let is_taken = is_in && self.requests.waiting.len() < WAITING_REQUESTS;
        if is_taken {
            self.requests.waiting.push_back(message);
        }
        is_taken
    }

    pub(super) fn send_requests(&mut self) {
        while let Some(message) = self.requests.waiting.pop_front_if(|_| self.requests.limit.take(self.now)) {
            self.send(&message);
        }
    }

    pub(super) fn send_progress(&mut self) {
        let requests = &mut self.requests;
        let progress @ (steps, has_drifted) = (self.backlog.played(), self.sync == SyncState::Drifted);
        let is_news =
            progress != requests.told_progress && (self.pace == Pace::Flat || requests.acknowledgements.take(self.now));
        if requests.pulses.take(self.now) || is_news {
            requests.told_progress = progress;
            self.send(&ToHost::Reached { steps, has_drifted });
        }
        if self.requests.cursor != self.requests.told_cursor && self.requests.cursor_news.take(self.now) {
            self.requests.told_cursor = self.requests.cursor;
            self.send(&ToHost::Cursor(self.requests.cursor));
        }
    }
}
