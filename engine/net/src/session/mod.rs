//! A host or a guest, with the sockets, the clock and the files that the state machines do without.

mod address;
mod closing;
mod connector;
mod dumps;
mod link;
mod listener;
mod metered;

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use ninefold_content::Ticks;
use ninefold_sim::{Command, EventSink, Position, Seat, World};

pub use self::address::DEFAULT_PORT;
use self::connector::Connector;
use self::listener::Listener;
use crate::code::RoomCode;
use crate::guest::{Guest, Joining};
use crate::host::{Host, Hosting};
use crate::limits::{LINGER, NAP, UPDATE_BUDGET};
use crate::notice::Notice;
use crate::reasons::CloseReason;
use crate::room::{Member, Phase, Room};
use crate::tempo::Tempo;
use crate::wire::Token;

/// One player's part in a game of co-op. Dropping it leaves the game.
pub struct Session {
    side: Side,
    opened: Instant,
    dumps: PathBuf,
}

enum Side {
    Host(Box<Host>, Listener),
    Guest(Box<Guest>, Box<Connector>),
}

/// Does the same with a host as with a guest.
macro_rules! either {
    ($side:expr, $machine:ident => $work:expr) => {
        match $side {
            Side::Host($machine, _) => $work,
            Side::Guest($machine, _) => $work,
        }
    };
}

impl Session {
    /// Listens at `host:port`, or at `host` and [`DEFAULT_PORT`], and opens a lobby.
    pub fn host(world: World, address: &str, hosting: Hosting) -> io::Result<Self> {
        let side = Side::Host(Box::new(Host::new(world, &hosting)), Listener::bind(address)?);
        Ok(Self { side, opened: Instant::now(), dumps: hosting.dumps })
    }

    /// Returns at once, and connects from the first update on. Whatever goes wrong shows in the phase.
    pub fn join(address: &str, joining: Joining) -> Self {
        let mut token = Token([0; 16]);
        let drawn = getrandom::fill(&mut token.0);
        let mut guest = Box::new(Guest::new(&joining, token));
        if let Err(error) = drawn {
            guest.abandon(CloseReason::CannotConnect(format!("the system gives no random numbers ({error})")));
        }
        let side = Side::Guest(guest, Box::new(Connector::new(address)));
        Self { side, opened: Instant::now(), dumps: joining.dumps }
    }

    /// Reads, plays the ticks that are due until its budget is spent, and writes. It never waits for the network.
    pub fn update(&mut self, sink: &mut dyn EventSink) {
        let (began, now) = (Instant::now(), self.opened.elapsed());
        match &mut self.side {
            Side::Host(host, listener) => {
                listener.read(now, host);
                host.update(now, sink);
            }
            Side::Guest(guest, connector) => {
                connector.read(now, guest);
                guest.update(now);
            }
        }
        either!(&mut self.side, machine => while machine.play(sink) && began.elapsed() < UPDATE_BUDGET {});
        self.write();
    }

    /// Sleeps for a moment, unless there is work for an update already.
    pub fn wait(&self, at_most: Duration) {
        if !either!(&self.side, machine => machine.is_busy()) {
            thread::sleep(at_most.min(NAP));
        }
    }

    /// Seen from our seat. A guest has none before its first snapshot.
    pub fn world(&self) -> Option<&World> {
        match &self.side {
            Side::Host(host, _) => Some(host.world()),
            Side::Guest(guest, _) => guest.world(),
        }
    }

    /// See [`Guest::tamper`].
    pub fn tamper(&mut self) -> Option<&mut World> {
        if let Side::Guest(guest, _) = &mut self.side { guest.tamper() } else { None }
    }

    /// How far it is from the last tick to the next, from 0 to 1.
    pub fn tick_share(&self) -> f32 {
        either!(&self.side, machine => machine.tick_share())
    }

    pub fn phase(&self) -> Phase {
        either!(&self.side, machine => machine.phase())
    }

    pub fn members(&self) -> &[Member] {
        self.room().members()
    }

    pub fn seat(&self) -> Option<Seat> {
        self.room().seat()
    }

    pub fn is_host(&self) -> bool {
        matches!(self.side, Side::Host(..))
    }

    /// Where the host listens. A guest does not say.
    pub fn address(&self) -> Option<SocketAddr> {
        if let Side::Host(_, listener) = &self.side { Some(listener.address()) } else { None }
    }

    pub fn code(&self) -> &RoomCode {
        &self.room().code
    }

    /// Ends the lobby. Only the host can.
    pub fn start(&mut self) {
        if let Side::Host(host, _) = &mut self.side {
            host.start();
        }
    }

    /// The host's takes effect at once, and a guest's when the host echoes it.
    pub fn command(&mut self, command: Command) {
        either!(&mut self.side, machine => machine.command(command));
    }

    /// Our commands that have been neither echoed nor refused.
    pub fn unanswered(&self) -> usize {
        if let Side::Guest(guest, _) = &self.side { guest.unanswered() } else { 0 }
    }

    pub fn tempo(&self) -> Tempo {
        self.room().tempo()
    }

    pub fn set_tempo(&mut self, tempo: Tempo) {
        either!(&mut self.side, machine => machine.set_tempo(tempo));
    }

    /// Moves our cursor. It may be called in every frame.
    pub fn point(&mut self, at: Option<Position>) {
        either!(&mut self.side, machine => machine.point(at));
    }

    pub fn ping(&mut self, at: Position) {
        either!(&mut self.side, machine => machine.ping(at));
    }

    /// See [`Host::stop_at`]. A guest goes wherever the host does.
    pub fn stop_at(&mut self, tick: Ticks, waves_cleared: u32) {
        if let Side::Host(host, _) = &mut self.side {
            host.stop_at(tick, waves_cleared);
        }
    }

    /// Also writes the dumps that the notices tell of.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        let room = either!(&mut self.side, machine => machine.room_mut());
        let mut notices = room.take_notices();
        for dump in room.take_dumps() {
            dumps::write(&self.dumps, &dump, &mut notices);
        }
        notices
    }

    /// See [`Host::is_settled`]. A guest cannot know, and says no.
    pub fn is_settled(&self) -> bool {
        matches!(&self.side, Side::Host(host, _) if host.is_settled())
    }

    /// Says goodbye, and waits a moment for that to be delivered. The world stays.
    pub fn leave(&mut self) {
        either!(&mut self.side, machine => machine.leave());
        let began = Instant::now();
        loop {
            self.write();
            let is_done = match &mut self.side {
                Side::Host(_, listener) => listener.shut(),
                Side::Guest(_, connector) => connector.is_idle(),
            };
            if is_done || began.elapsed() >= LINGER {
                return;
            }
            thread::sleep(NAP);
        }
    }

    fn room(&self) -> &Room {
        either!(&self.side, machine => machine.room())
    }

    fn write(&mut self) {
        let now = self.opened.elapsed();
        match &mut self.side {
            Side::Host(host, listener) => listener.write(now, host),
            Side::Guest(guest, connector) => connector.write(now, guest),
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.leave();
    }
}
