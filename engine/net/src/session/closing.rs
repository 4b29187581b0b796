//! Links that are done with, and get a moment to deliver their last words.

use std::collections::VecDeque;
use std::time::Duration;

use super::link::Link;
use crate::limits::{CLOSING_LINKS, LINGER};

/// Each with its deadline, the oldest first.
#[derive(Default)]
pub(super) struct Closing(VecDeque<(Duration, Link)>);

impl Closing {
    pub(super) fn add(&mut self, now: Duration, mut link: Link) {
        if link.linger(now) {
            if self.0.len() == CLOSING_LINKS {
                self.0.pop_front();
            }
            self.0.push_back((now + LINGER, link));
        }
    }

    pub(super) fn update(&mut self, now: Duration) {
        self.0.retain_mut(|(deadline, link)| link.linger(now) && now < *deadline);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
