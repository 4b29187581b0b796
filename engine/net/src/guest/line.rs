//! A guest's connection: making it, noticing that it is gone, and making it again.

use std::time::Duration;

use super::backlog::Backlog;
use super::requests::Requests;
use super::{Guest, GuestOutput, Standing};
use crate::farewell::Farewell;
use crate::limits::{FIRST_BACK_OFF, LAST_BACK_OFF, LOADING, QUOTE_CHARS, REJOIN_FOR, SILENCE};
use crate::name::plain;
use crate::wire::encode;

pub(super) enum Line {
    Waiting {
        until: Duration,
    },
    /// The hello has no answer yet.
    Knocking {
        since: Duration,
    },
    Open {
        since: Duration,
        heard_at: Duration,
    },
    Ended(Farewell),
}

impl Line {
    pub(super) fn is_up(&self) -> bool {
        matches!(self, Self::Knocking { .. } | Self::Open { .. })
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
        if !self.line.is_up() {
            return;
        }
        let line = match self.retries.as_mut().map(|retries| retries.next(now)) {
            None => Line::Ended(Farewell::CannotConnect(plain(why, QUOTE_CHARS))),
            Some(None) => Line::Ended(Farewell::ConnectionLost),
            Some(Some(until)) => Line::Waiting { until },
        };
        self.hang_up(line);
    }

    pub(super) fn tend_line(&mut self, now: Duration) {
        match self.line {
            Line::Waiting { until } if now >= until => {
                self.line = Line::Knocking { since: now };
                self.output.extend([GuestOutput::Connect, GuestOutput::Send(encode(&self.hello))]);
            }
            Line::Knocking { since: heard_at } | Line::Open { heard_at, .. } if now >= heard_at + SILENCE => {
                self.disconnected(now, "the host does not answer");
            }
            Line::Open { since, .. } if self.standing == Standing::Stale && now >= since + LOADING => {
                self.disconnected(now, "the game takes too long to arrive");
            }
            _ => {}
        }
    }

    /// What has been sent is still played.
    pub(super) fn hang_up(&mut self, line: Line) {
        if std::mem::replace(&mut self.line, line).is_up() {
            self.output.push(GuestOutput::Close);
        }
        self.requests = Requests::new();
    }

    /// Ends at once, with the world as it is.
    pub(crate) fn abandon(&mut self, farewell: Farewell) {
        if !matches!(self.line, Line::Ended(_)) || !self.backlog.is_empty() {
            self.hang_up(Line::Ended(farewell));
            self.backlog = Backlog::default();
        }
    }
}
