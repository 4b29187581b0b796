//! Who may come in: newcomers, their hellos, and the count of wrong codes.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv6Addr};
use std::time::Duration;

use super::{ConnectionId, Host, HostOutput};
use crate::limits::{
    GUEST_MESSAGE_BYTES, HELLO_WITHIN, LOCK_OUT, NEWCOMERS, NEWCOMERS_PER_ADDRESS, TRIES, TRIES_PER_ADDRESS,
};
use crate::notice::Notice;
use crate::rate_limit::RateLimit;
use crate::reasons::Dismissal;
use crate::wire::{Hello, ToGuest, Version, decode};

/// What counts as one address. With IPv6 that is a /64, since any household has a whole one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Source(IpAddr);

impl Source {
    fn of(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

pub(super) struct Newcomer {
    id: ConnectionId,
    source: Source,
    deadline: Duration,
}

#[derive(Default)]
struct Tries {
    wrong: u32,
    forgotten_at: Duration,
}

pub(super) struct Admission {
    /// The oldest first.
    newcomers: Vec<Newcomer>,
    /// Small, since each entry costs one of `all_tries` and is soon forgotten.
    tries: BTreeMap<Source, Tries>,
    all_tries: RateLimit,
}

impl Admission {
    pub(super) fn new() -> Self {
        Self { newcomers: Vec::new(), tries: BTreeMap::new(), all_tries: RateLimit::new(TRIES) }
    }

    /// Returns the older newcomer that this one pushes out.
    pub(super) fn open(&mut self, now: Duration, id: ConnectionId, from: IpAddr) -> Option<ConnectionId> {
        let source = Source::of(from);
        self.newcomers.push(Newcomer { id, source, deadline: now + HELLO_WITHIN });
        let is_alike = |newcomer: &Newcomer| newcomer.source == source;
        let oldest = if self.newcomers.iter().filter(|newcomer| is_alike(newcomer)).count() > NEWCOMERS_PER_ADDRESS {
            self.newcomers.iter().position(is_alike)
        } else {
            (self.newcomers.len() > NEWCOMERS).then_some(0)
        };
        oldest.map(|place| self.newcomers.remove(place).id)
    }

    pub(super) fn take(&mut self, id: ConnectionId) -> Option<Newcomer> {
        let place = self.newcomers.iter().position(|newcomer| newcomer.id == id)?;
        Some(self.newcomers.remove(place))
    }

    pub(super) fn take_overdue(&mut self, now: Duration) -> Vec<ConnectionId> {
        self.newcomers.extract_if(.., |newcomer| newcomer.deadline <= now).map(|newcomer| newcomer.id).collect()
    }

    /// During a lock-out the right code gets the same answer as a wrong one, or guessing could go on.
    fn judge(&mut self, now: Duration, source: Source, is_right: bool) -> Result<(), Dismissal> {
        self.tries.retain(|_, tries| tries.forgotten_at > now);
        let is_locked_out = self.tries.get(&source).is_some_and(|tries| tries.wrong >= TRIES_PER_ADDRESS);
        if is_locked_out || !self.all_tries.has_one(now) {
            return Err(Dismissal::TooManyTries);
        }
        if is_right {
            return Ok(());
        }
        self.all_tries.take(now);
        let tries = self.tries.entry(source).or_default();
        *tries = Tries { wrong: tries.wrong + 1, forgotten_at: now + LOCK_OUT };
        Err(Dismissal::WrongCode)
    }
}

impl Host {
    /// Answers a newcomer's first message. What is not a hello at all gets no answer.
    pub(super) fn greet(&mut self, now: Duration, Newcomer { id, source, .. }: Newcomer, bytes: &[u8]) {
        if Version::of_hello(bytes).is_some_and(|version| version != Version::ours()) {
            self.tell(id, &ToGuest::OtherVersion(Version::ours()));
            self.output.push(HostOutput::Close(id));
            return self.room.notify(Notice::TurnedAway(Dismissal::OtherVersion));
        }
        let hello = Some(bytes).filter(|bytes| bytes.len() <= GUEST_MESSAGE_BYTES).and_then(decode::<Hello>);
        let Some(hello) = hello.filter(|hello| hello.version == Version::ours()) else {
            return self.output.push(HostOutput::Close(id));
        };
        let is_right = hello.code == self.room.code;
        // A token cannot be guessed, so others' guessing need not keep its owner from coming back.
        let is_known = is_right && self.guest_seats.iter().any(|guest_seat| guest_seat.token == hello.token);
        let admitted = if is_known { Ok(()) } else { self.admission.judge(now, source, is_right) };
        if let Err(why) = admitted.and_then(|()| self.admit(now, id, hello)) {
            self.dismiss(id, why);
            self.room.notify(Notice::TurnedAway(why));
        }
    }
}
