//! A guest's connection: making it, noticing that it is gone, and making it again.

use std::time::Duration;

use super::backlog::Backlog;
use super::requests::Requests;
use super::{Guest, GuestOutput, SyncState};
use crate::limits::{FIRST_BACK_OFF, LAST_BACK_OFF, LOADING, QUOTE_CHARS, REJOIN_FOR, SILENCE};
use crate::name::plain;
use crate::reasons::CloseReason;
use crate::wire::encode;

pub(super) enum Connection {
    Waiting {
        until: Duration,
    },
    /// The hello has no answer yet.
    AwaitingWelcome {
        since: Duration,
    },
    Open {
        since: Duration,
        heard_at: Duration,
    },
    Ended(CloseReason),
}

impl Connection {
    pub(super) fn is_up(&self) -> bool {
        matches!(self, Self::AwaitingWelcome { .. } | Self::Open { .. })
    }
}

pub(super) struct Retries {
    back_off: Duration,
    /// Set by the first loss.
    give_up_at: Option<Duration>,
}

impl Retries {
    pub(super) fn new() -> Self {
        Self { back_off: FIRST_BACK_OFF, give_up_at: None }
    }

    /// When to try again, if at all.
    fn next(&mut self, now: Duration) -> Option<Duration> {
        let at = now + self.back_off;
        self.back_off = (self.back_off * 2).min(LAST_BACK_OFF);
        (at <= *self.give_up_at.get_or_insert(now + REJOIN_FOR)).then_some(at)
    }
}

impl Guest {
    /// The connection broke, or could not be made. Only one who has been let in before tries again.
    pub fn disconnected(&mut self, now: Duration, why: &str) {
        if !self.connection.is_up() {
            return;
        }
        let connection = match self.retries.as_mut().map(|retries| retries.next(now)) {
            None => Connection::Ended(CloseReason::CannotConnect(plain(why, QUOTE_CHARS))),
            Some(None) => Connection::Ended(CloseReason::ConnectionLost),
            Some(Some(until)) => Connection::Waiting { until },
        };
        self.hang_up(connection);
    }

    pub(super) fn update_connection(&mut self, now: Duration) {
        match self.connection {
            Connection::Waiting { until } if now >= until => {
                self.connection = Connection::AwaitingWelcome { since: now };
                self.output.extend([GuestOutput::Connect, GuestOutput::Send(encode(&self.hello))]);
            }
            Connection::AwaitingWelcome { since: heard_at } | Connection::Open { heard_at, .. }
                if now >= heard_at + SILENCE =>
            {
                self.disconnected(now, "the host does not answer");
            }
            Connection::Open { since, .. } if self.sync == SyncState::Stale && now >= since + LOADING => {
                self.disconnected(now, "the game takes too long to arrive");
            }
            _ => {}
        }
    }

    /// What has been sent is still played.
    pub(super) fn hang_up(&mut self, connection: Connection) {
        if std::mem::replace(&mut self.connection, connection).is_up() {
            self.output.push(GuestOutput::Close);
        }
        self.requests = Requests::new();
    }

    /// Ends at once, with the world as it is.
    pub(crate) fn abandon(&mut self, reason: CloseReason) {
        if !matches!(self.connection, Connection::Ended(_)) || !self.backlog.is_empty() {
            self.hang_up(Connection::Ended(reason));
            self.backlog = Backlog::default();
        }
    }
}
