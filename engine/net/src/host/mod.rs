//! The host's side of the lockstep: the one world that counts, and the order of all that happens to it.

mod door;
mod peer;
mod relay;
mod requests;
mod seating;
mod snapshots;

use std::net::IpAddr;
use std::path::PathBuf;
use std::time::Duration;

use ninefold_content::Ticks;
use ninefold_sim::{Event, EventSink, Seat, World};

use self::door::Door;
use self::peer::Peer;
use self::seating::Chair;
use crate::allowance::Allowance;
use crate::code::RoomCode;
use crate::farewell::{Departure, Dismissal, Farewell};
use crate::limits::{CURSOR_EVERY, PINGS, PULSE_EVERY, SNAPSHOTS};
use crate::name::Name;
use crate::room::{Phase, Room};
use crate::tempo::{Metronome, Pace};
use crate::wire::{Cursors, ToGuest};

#[derive(Clone, Debug)]
pub struct Hosting {
    pub name: Name,
    pub code: RoomCode,
    /// The most that may play at once, the host included: 2 to 4.
    pub players: usize,
    pub pace: Pace,
    /// The folder for dumps, which is made when the first is written.
    pub dumps: PathBuf,
}

/// The caller's number for a connection, which it never uses again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ConnectionId(pub u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HostOutput {
    Send(ConnectionId, Vec<u8>),
    /// After what was sent before.
    Close(ConnectionId),
}

/// An update is: [`Host::receive`] all that has come, [`Host::tend`], [`Host::play`] while it says so and there is time,
/// and [`Host::take_output`].
pub struct Host {
    world: World,
    room: Room,
    name: Name,
    players: usize,
    pace: Pace,
    has_left: bool,
    /// As of the last `tend`.
    now: Duration,
    metronome: Metronome,
    last_tick: Ticks,
    last_wave: u32,
    door: Door,
    /// The guests', in the order in which they came.
    chairs: Vec<Chair>,
    /// By seat, so that coming back on a new connection does not renew them.
    snapshots: [Allowance; Seat::MOST],
    pings: [Allowance; Seat::MOST],
    pulses: Allowance,
    cursor_news: Allowance,
    told_cursors: Cursors,
    /// Played, and to be sent as one message.
    unsent_ticks: u16,
    /// The ticks since the last check, unless nothing at all has changed since.
    unchecked: Option<u32>,
    /// Of commands, until there is a sink for them.
    events: Vec<Event>,
    output: Vec<HostOutput>,
}

impl Host {
    /// Opens a lobby.
    pub fn new(world: World, hosting: &Hosting) -> Self {
        let mut host = Self {
            world,
            room: Room::new(hosting.code.clone()),
            name: hosting.name.clone(),
            players: hosting.players.clamp(2, Seat::MOST),
            pace: hosting.pace,
            has_left: false,
            now: Duration::ZERO,
            metronome: Metronome::default(),
            last_tick: Ticks::MAX,
            last_wave: u32::MAX,
            door: Door::new(),
            chairs: Vec::new(),
            snapshots: [Allowance::new(SNAPSHOTS); Seat::MOST],
            pings: [Allowance::new(PINGS); Seat::MOST],
            pulses: Allowance::every(PULSE_EVERY),
            cursor_news: Allowance::every(CURSOR_EVERY),
            told_cursors: Cursors::default(),
            unsent_ticks: 0,
            unchecked: None,
            events: Vec::new(),
            output: Vec::new(),
        };
        host.clear_seats();
        host
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    pub fn room_mut(&mut self) -> &mut Room {
        &mut self.room
    }

    pub fn phase(&self) -> Phase {
        if self.has_left { Phase::Closed(Farewell::Left) } else { self.room.phase() }
    }

    pub fn tick_share(&self) -> f32 {
        self.metronome.share()
    }

    /// Call it as soon as a connection is accepted, so that the time for its hello covers any handshake too.
    pub fn connected(&mut self, now: Duration, id: ConnectionId, from: IpAddr) {
        let unwanted = if self.has_left { Some(id) } else { self.door.open(now, id, from) };
        self.output.extend(unwanted.map(HostOutput::Close));
    }

    pub fn receive(&mut self, now: Duration, id: ConnectionId, bytes: &[u8]) {
        if let Some(stranger) = self.door.take(id) {
            self.greet(now, stranger, bytes);
        } else if let Some(seat) = self.seat_of(id)
            && let Err(why) = self.hear(now, seat, bytes)
        {
            self.drop_guest(now, seat, why);
        }
    }

    /// The connection broke, or broke a rule of whatever carries it.
    pub fn disconnected(&mut self, now: Duration, id: ConnectionId, why: Departure) {
        match self.seat_of(id) {
            Some(seat) => self.drop_guest(now, seat, why),
            None => self.output.extend(self.door.take(id).map(|_| HostOutput::Close(id))),
        }
    }

    /// Lets time pass: drops those who are overdue, sends what is owed, and works out how many ticks are due.
    pub fn tend(&mut self, now: Duration, sink: &mut dyn EventSink) {
        let passed = now.saturating_sub(std::mem::replace(&mut self.now, now));
        self.output.extend(self.door.take_overdue(now).into_iter().map(HostOutput::Close));
        while let Some((seat, why)) = self.first_overdue(now) {
            self.drop_guest(now, seat, why);
        }
        self.send_snapshots(now);
        if self.told_cursors != self.room.cursors && self.cursor_news.take(now) {
            self.told_cursors = self.room.cursors;
            self.tell_all(&ToGuest::Cursors(self.told_cursors));
        }
        if self.pulses.take(now) {
            self.tell_all(&ToGuest::Pulse);
        }
        match self.pace {
            _ if self.stands_still() => {}
            Pace::Clock => self.metronome.lead(passed, self.room.tempo),
            Pace::Flat => self.metronome.run_flat(),
        }
        self.hand_over_events(sink);
    }

    pub fn take_output(&mut self) -> Vec<HostOutput> {
        self.send_ticks();
        std::mem::take(&mut self.output)
    }

    /// Runs no further than this tick, or than the tick in which this many waves have been cleared.
    pub fn stop_at(&mut self, tick: Ticks, waves_cleared: u32) {
        (self.last_tick, self.last_wave) = (tick, waves_cleared);
    }

    /// Whether every guest who is present has played all that there is. While the game stands still, that includes a
    /// check of the world as it is now.
    pub fn is_settled(&self) -> bool {
        let is_pending = self.unsent_ticks > 0 || (self.stands_still() && self.unchecked.is_some());
        self.peers().all(|peer| !is_pending && peer.is_level())
    }

    /// Ends the game for all. The world stays as it is, with everyone in it, so that all sides keep the same one.
    pub fn leave(&mut self) {
        self.send_ticks();
        self.has_left = true;
        let peers: Vec<_> = self.chairs.iter_mut().filter_map(|chair| chair.peer.take()).collect();
        for peer in peers {
            self.dismiss(peer.id, Dismissal::HostLeft);
        }
        self.output.extend(self.door.take_overdue(Duration::MAX).into_iter().map(HostOutput::Close));
    }

    fn peers(&self) -> impl Iterator<Item = &Peer> {
        self.chairs.iter().filter_map(|chair| chair.peer.as_ref())
    }

    fn peer_mut(&mut self, seat: Seat) -> Option<&mut Peer> {
        self.chairs.iter_mut().find(|chair| chair.seat == seat)?.peer.as_mut()
    }

    fn seat_of(&self, id: ConnectionId) -> Option<Seat> {
        self.chairs.iter().find(|chair| chair.peer.as_ref().is_some_and(|peer| peer.id == id)).map(|chair| chair.seat)
    }

    fn first_overdue(&mut self, now: Duration) -> Option<(Seat, Departure)> {
        self.chairs.iter_mut().find_map(|chair| Some((chair.seat, chair.peer.as_mut()?.overdue(now)?)))
    }
}
