//! A guest's side of the lockstep: it plays the host's steps, and asks the host for everything else.

mod backlog;
mod connection;
mod messages;
mod playout;
mod requests;

use std::path::PathBuf;
use std::time::Duration;

use ninefold_sim::World;

use self::backlog::Backlog;
use self::connection::{Connection, Retries};
use self::requests::Requests;
use crate::code::RoomCode;
use crate::name::Name;
use crate::reasons::CloseReason;
use crate::room::{Phase, Room};
use crate::tempo::{Pace, TickTimer};
use crate::wire::{Hello, ToHost, Token, Version, encode};

#[derive(Clone, Debug)]
pub struct Joining {
    pub name: Name,
    pub code: RoomCode,
    /// The folder for dumps, which is made when the first is written.
    pub dumps: PathBuf,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GuestOutput {
    /// Open a connection. What is sent meanwhile waits for it.
    Connect,
    Send(Vec<u8>),
    /// After what was sent before.
    Close,
}

/// What the guest's world is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum SyncState {
    /// There is none, or it is from an earlier connection.
    Stale,
    InStep,
    Drifted,
}

/// An update is: [`Guest::receive`] all that has come, [`Guest::update`], [`Guest::play`] while it says so and there is
/// time, and [`Guest::take_output`].
pub struct Guest {
    world: Option<World>,
    sync: SyncState,
    room: Room,
    hello: Hello,
    pace: Pace,
    /// As of the last `update`.
    now: Duration,
    connection: Connection,
    /// From the first welcome on.
    retries: Option<Retries>,
    backlog: Backlog,
    timer: TickTimer,
    requests: Requests,
    output: Vec<GuestOutput>,
}

impl Guest {
    /// Connects at its first [`Guest::update`].
    pub fn new(joining: &Joining, token: Token) -> Self {
        Self {
            world: None,
            sync: SyncState::Stale,
            room: Room::new(joining.code.clone()),
            hello: Hello { version: Version::ours(), code: joining.code.clone(), name: joining.name.clone(), token },
            pace: Pace::Clock,
            now: Duration::ZERO,
            connection: Connection::Waiting { until: Duration::ZERO },
            retries: None,
            backlog: Backlog::default(),
            timer: TickTimer::default(),
            requests: Requests::new(),
            output: Vec::new(),
        }
    }

    pub fn world(&self) -> Option<&World> {
        self.world.as_ref()
    }

    /// The world, to change behind the host's back. This is for proving that a drift is noticed.
    pub fn tamper(&mut self) -> Option<&mut World> {
        self.world.as_mut()
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    pub fn room_mut(&mut self) -> &mut Room {
        &mut self.room
    }

    /// It is closed only once it has played all that it was sent.
    pub fn phase(&self) -> Phase {
        match &self.connection {
            Connection::Ended(reason) if self.backlog.is_empty() => Phase::Closed(reason.clone()),
            Connection::Open { .. } | Connection::Ended(_) if self.sync != SyncState::Stale => self.room.phase(),
            _ if self.world.is_some() => Phase::Rejoining,
            _ => Phase::Connecting,
        }
    }

    pub fn tick_share(&self) -> f32 {
        self.timer.share()
    }

    /// Lets time pass: connects or gives up, and works out how many ticks are due.
    pub fn update(&mut self, now: Duration) {
        let passed = now.saturating_sub(std::mem::replace(&mut self.now, now));
        self.update_connection(now);
        match self.pace {
            Pace::Clock => self.timer.follow(passed, self.room.tempo, self.backlog.ticks()),
            Pace::Flat => self.timer.run_flat(),
        }
    }

    pub fn take_output(&mut self) -> Vec<GuestOutput> {
        if matches!(self.connection, Connection::Open { .. }) {
            self.send_requests();
            self.send_progress();
        }
        std::mem::take(&mut self.output)
    }

    /// Says goodbye, and stops where it is.
    pub fn leave(&mut self) {
        if self.connection.is_up() {
            self.send_requests();
            self.send(&ToHost::Goodbye);
        }
        self.abandon(CloseReason::Left);
    }

    fn send(&mut self, message: &ToHost) {
        self.output.push(GuestOutput::Send(encode(message)));
    }
}
