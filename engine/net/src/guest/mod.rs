//! A guest's side of the lockstep: it plays the host's steps, and asks the host for everything else.

mod backlog;
mod line;
mod messages;
mod playout;
mod requests;

use std::path::PathBuf;
use std::time::Duration;

use ninefold_sim::World;

use self::backlog::Backlog;
use self::line::{Line, Retries};
use self::requests::Requests;
use crate::code::RoomCode;
use crate::farewell::Farewell;
use crate::name::Name;
use crate::room::{Phase, Room};
use crate::tempo::{Metronome, Pace};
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
enum Standing {
    /// There is none, or it is from an earlier connection.
    Stale,
    InStep,
    Drifted,
}

/// An update is: [`Guest::receive`] all that has come, [`Guest::tend`], [`Guest::play`] while it says so and there is
/// time, and [`Guest::take_output`].
pub struct Guest {
    world: Option<World>,
    standing: Standing,
    room: Room,
    hello: Hello,
    pace: Pace,
    /// As of the last `tend`.
    now: Duration,
    line: Line,
    /// From the first welcome on.
    retries: Option<Retries>,
    backlog: Backlog,
    metronome: Metronome,
    requests: Requests,
    output: Vec<GuestOutput>,
}

impl Guest {
    /// Connects at its first [`Guest::tend`].
    pub fn new(joining: &Joining, token: Token) -> Self {
        Self {
            world: None,
            standing: Standing::Stale,
            room: Room::new(joining.code.clone()),
            hello: Hello { version: Version::ours(), code: joining.code.clone(), name: joining.name.clone(), token },
            pace: Pace::Clock,
            now: Duration::ZERO,
            line: Line::Waiting { until: Duration::ZERO },
            retries: None,
            backlog: Backlog::default(),
            metronome: Metronome::default(),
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
        match &self.line {
            Line::Ended(farewell) if self.backlog.is_empty() => Phase::Closed(farewell.clone()),
            Line::Open { .. } | Line::Ended(_) if self.standing != Standing::Stale => self.room.phase(),
            _ if self.world.is_some() => Phase::Rejoining,
            _ => Phase::Connecting,
        }
    }

    pub fn tick_share(&self) -> f32 {
        self.metronome.share()
    }

    /// Lets time pass: connects or gives up, and works out how many ticks are due.
    pub fn tend(&mut self, now: Duration) {
        let passed = now.saturating_sub(std::mem::replace(&mut self.now, now));
        self.tend_line(now);
        match self.pace {
            Pace::Clock => self.metronome.follow(passed, self.room.tempo, self.backlog.ticks()),
            Pace::Flat => self.metronome.run_flat(),
        }
    }

    pub fn take_output(&mut self) -> Vec<GuestOutput> {
        if matches!(self.line, Line::Open { .. }) {
            self.send_requests();
            self.send_progress();
        }
        std::mem::take(&mut self.output)
    }

    /// Says goodbye, and stops where it is.
    pub fn leave(&mut self) {
        if self.line.is_up() {
            self.send_requests();
            self.send(&ToHost::Goodbye);
        }
        self.abandon(Farewell::Left);
    }

    fn send(&mut self, message: &ToHost) {
        self.output.push(GuestOutput::Send(encode(message)));
    }
}
